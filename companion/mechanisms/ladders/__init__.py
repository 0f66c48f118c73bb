from typing import Annotated, NotRequired, TypedDict, cast

from pydantic import Field

from companion.core.commands import MAX_ITEMS, Name
from companion.core.mechanism import Extra, Party, Printed
from companion.core.model import Id
from companion.core.numbers import track_value
from companion.core.pack import Pack, Paper
from companion.core.state import Json
from companion.core.turn import Turn
from companion.mechanisms.ladders.play import RaiseSkill, raise_allowed, set_ladders
from companion.mechanisms.ladders.settings import Settings, Trained

BySkill = Annotated[dict[Name, Id], Field(max_length=MAX_ITEMS)]


class LaddersView(TypedDict):
    ladders: dict[str, str]
    next_cost: dict[str, int]
    can_raise: NotRequired[list[str]]


class Ladders(Settings):
    """Skills are bought a level at a time, each level dearer than the last."""

    commands = (RaiseSkill,)
    extras = (
        Extra("sheet", "ladders", BySkill, set_ladders, "For a skill, the kind of ladder that it is raised on.", {}),
    )
    answers = {"raise": raise_allowed}
    maps = ("ladders", "raised")

    def end_session(self, turn: Turn) -> None:
        for id_, character in turn.state["characters"].items():
            for skill in cast(Trained, character)["raised"]:
                turn.set(("characters", id_, "raised", skill), None, soft=True)

    @staticmethod
    def character_view(pack: Pack, character: Trained) -> LaddersView:
        shown = LaddersView(ladders={}, next_cost={})
        if rules := Settings.of(pack):
            for skill, level in character["skills"].items():
                kind = shown["ladders"][skill] = rules.ladder_of(pack, character, skill)
                if level < pack.checks.skill_max:
                    shown["next_cost"][skill] = rules.kinds[kind].cost * (level + 1)
            funds = track_value(pack, character, rules.track) - max(0, pack.tracks[rules.track].min)
            shown["can_raise"] = [skill for skill, cost in shown["next_cost"].items() if cost <= funds]
        return shown

    @staticmethod
    def printed(paper: Paper, character: LaddersView, party: Party) -> Printed:
        if (rules := Settings.of(paper.pack)) is None:
            return Printed({})
        return Printed(
            {"lists_skills": True, "cost_heading": paper.word("next_cost", track=paper.pack.tracks[rules.track].name)}
        )

    def on_skill_row(self, character: LaddersView, skill: str, usual: str | None) -> Json:
        kind = character.get("ladders", {}).get(skill, usual)
        name = self.kinds[kind].name if kind and kind in list(self.kinds)[1:] else ""
        return {"kind": name, "cost": character.get("next_cost", {}).get(skill, "")}
