from collections.abc import Collection, Iterable
from typing import Annotated, Literal, NotRequired, TypedDict, cast

from pydantic import Field

from companion.core import Cause, Extra, Id, Json, Pack, Paper, Refusal, Sheet, Turn, words
from companion.core.checks import SkillKinds
from companion.core.commands import MAX_ITEMS, Amount, ForCharacter, Name
from companion.core.errors import known, room_for
from companion.core.faults import Fault, Place, defined
from companion.core.mechanism import Party, Printed
from companion.core.model import Model, Text, TrackId
from companion.core.numbers import track_value
from companion.core.pack import Row, Table
from companion.core.prompts import YES_OR_NO, Answer, agreed, ask, drop_prompts
from companion.core.state import Character, Prompt


class Ladder(Model):
    name: Text
    cost: int = Field(ge=1, le=100_000)
    """Level N costs N times this."""


class Trained(Character, total=False):
    ladders: dict[str, str]
    raised: dict[str, int]
    """For a skill, the game session in which it was last raised."""


class RaiseSkill(ForCharacter):
    """Buys a skill's next level. A player's second raise of one skill in a game session becomes a prompt for the GM."""

    type: Literal["skill.raise"]
    skill: Name
    to: Amount | None = None
    """If given, it must be the next level."""
    ladder: Id | None = None

    def play(self, turn: Turn) -> None:
        id_, sheet = self.character, cast(Trained, turn.own(self.character))
        skill = turn.pack.checks.skill_key(sheet, self.skill)
        if skill not in sheet["skills"]:
            room_for(sheet["skills"], MAX_ITEMS)
        ladder = self.ladder or Ladders.needed(turn).ladder_of(turn.pack, sheet, skill)
        said, level = turn.pack.checks.skill_name(skill), sheet["skills"].get(skill, 0) + 1
        if turn.is_gm or sheet["raised"].get(skill) != turn.data["session"]:
            turn.log("raise", words.message("log.raise", skill=said), character=id_, tone="good")
            _raise(turn, id_, skill, ladder, self.to)
            return
        _price(turn, id_, skill, ladder, self.to)
        turn.log("raise", words.message("log.raise_asked", skill=said), character=id_)
        if any(_asks_to_raise(prompt, id_, skill) for prompt in turn.state["prompts"].values()):
            turn.remark(words.message("log.asked_already"))
            turn.data["quiet"] = True
            return
        title = words.message("prompt.raise", who=words.character(id_), skill=said, level=level)
        ask(turn, "raise", Cause(id_), title, None, YES_OR_NO, kept={"skill": skill, "ladder": ladder, "level": level})


def _price(turn: Turn, character: str, skill: str, ladder: str, to: int | None) -> int:
    """No level can be skipped."""
    rules, checks = Ladders.needed(turn), turn.pack.checks
    level = turn.number(("characters", character, "skills", skill)) + 1
    if level > checks.skill_max:
        raise Refusal("out_of_range", name=checks.skill_name(skill), low=0, high=checks.skill_max)
    if to not in (None, level):
        raise Refusal("one_level_at_a_time", level=level)
    cost = rules.kinds[known("option", ladder, rules.kinds)].cost * level
    turn.afford(character, rules.track, cost)
    return cost


def _asks_to_raise(prompt: Prompt, character: str, skill: str) -> bool:
    return prompt.get("skill") == skill and prompt["cause"]["character"] == character


def _raise(turn: Turn, character: str, skill: str, ladder: str, to: int | None) -> None:
    sheet = Sheet(character)
    turn.pay(character, Ladders.needed(turn).track, _price(turn, character, skill, ladder, to))
    turn.add(sheet.at("skills", skill), 1)
    turn.set(sheet.at("ladders", skill), ladder, soft=True)
    turn.set(sheet.at("raised", skill), turn.data["session"], soft=True)
    drop_prompts(turn, lambda prompt: _asks_to_raise(prompt, character, skill))


def raise_allowed(turn: Turn, answer: Answer) -> None:
    if agreed(turn, answer):
        _raise(turn, answer.cause.character, *map(answer.kept, ("skill", "ladder", "level")))


def set_ladders(turn: Turn, id_: str, ladders: dict[str, str]) -> None:
    for name, ladder in ladders.items():
        character, kinds = cast(Trained, turn.character(id_)), Ladders.needed(turn).kinds
        key = turn.pack.checks.skill_key(character, name)
        if key not in character["ladders"]:
            room_for(character["ladders"], MAX_ITEMS)
        turn.set(("characters", id_, "ladders", key), known("option", ladder, kinds))


BySkill = Annotated[dict[Name, Id], Field(max_length=MAX_ITEMS)]


class LaddersView(TypedDict):
    ladders: dict[str, str]
    next_cost: dict[str, int]
    can_raise: NotRequired[list[str]]


class Ladders(SkillKinds):
    """Skills are bought a level at a time, each level dearer than the last."""

    key = "ladders"
    sources = ("ladders",)
    commands = (RaiseSkill,)
    extras = (
        Extra("sheet", "ladders", BySkill, set_ladders, "For a skill, the kind of ladder that it is raised on.", {}),
    )
    answers = {"raise": raise_allowed}
    maps = ("ladders", "raised")

    track: TrackId
    """The track that pays."""
    kinds: dict[Id, Ladder] = Field(min_length=1)
    """The first is the default."""

    def names(self) -> Collection[str]:
        return self.kinds

    def faults(self, pack: Pack, place: Place) -> Iterable[Fault]:
        for name, table in pack.tables.items():
            if table.source == "ladders":
                yield from defined(("tables", name, "of"), table.of, self.kinds, "mechanisms.ladders.kinds")

    def rows(self, pack: Pack, table: Table) -> list[Row]:
        kinds = [kind for name, kind in self.kinds.items() if table.of in (None, name)]
        return [[level, *(kind.cost * level for kind in kinds)] for level in range(1, pack.checks.skill_max + 1)]

    def ladder_of(self, pack: Pack, character: Trained, skill: str) -> str:
        listed = pack.checks.skills.get(skill)
        wanted = (character["ladders"].get(skill), listed.ladder if listed else None, *self.kinds)
        return next(kind for kind in wanted if kind and kind in self.kinds)

    def end_session(self, turn: Turn) -> None:
        for id_, character in turn.state["characters"].items():
            for skill in cast(Trained, character)["raised"]:
                turn.set(("characters", id_, "raised", skill), None, soft=True)

    @staticmethod
    def character_view(pack: Pack, character: Trained) -> LaddersView:
        shown = LaddersView(ladders={}, next_cost={})
        if rules := Ladders.of(pack):
            for skill, level in character["skills"].items():
                kind = shown["ladders"][skill] = rules.ladder_of(pack, character, skill)
                if level < pack.checks.skill_max:
                    shown["next_cost"][skill] = rules.kinds[kind].cost * (level + 1)
            funds = track_value(pack, character, rules.track) - max(0, pack.tracks[rules.track].min)
            shown["can_raise"] = [skill for skill, cost in shown["next_cost"].items() if cost <= funds]
        return shown

    @staticmethod
    def printed(paper: Paper, character: LaddersView, party: Party) -> Printed:
        if (rules := Ladders.of(paper.pack)) is None:
            return Printed({})
        return Printed(
            {"lists_skills": True, "cost_heading": paper.word("next_cost", track=paper.pack.tracks[rules.track].name)}
        )

    def on_skill_row(self, character: LaddersView, skill: str, usual: str | None) -> Json:
        kind = character.get("ladders", {}).get(skill, usual)
        name = self.kinds[kind].name if kind and kind in list(self.kinds)[1:] else ""
        return {"kind": name, "cost": character.get("next_cost", {}).get(skill, "")}
