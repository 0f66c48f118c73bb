from collections.abc import Iterable
from typing import Any, TypedDict

from companion.core import Cause, Extra, Json, Pack, Paper, Refusal, Sheet, Turn, Words, words
from companion.core import Id as Id
from companion.core.commands import Amount
from companion.core.events import Taken
from companion.core.faults import Fault, Place, defined
from companion.core.mechanism import Mechanism, Party, Printed
from companion.core.model import StatId
from companion.core.numbers import Range
from companion.core.rolling import Plan
from companion.core.state import Path

LEFT = "luck_left"
"""Absent while the pool is full."""
BLANK_POOL = 10
"""The points that a blank sheet draws."""


def _offer(turn: Turn, plan: Plan, points: int) -> None:
    rules = Luck.needed(turn)
    if not Luck.form(turn.pack, plan.cause.move or ""):
        raise Refusal("out_of_range", name=rules.said, low=0, high=0)
    plan.cause.more["luck"] = points


def _set_left(turn: Turn, sheet: Sheet, points: int) -> None:
    Luck.needed(turn)
    turn.put(sheet.at(LEFT), points)


class LuckView(TypedDict, total=False):
    luck: int


class LuckForm(TypedDict, total=False):
    luck: bool


class Luck(Mechanism):
    """A pool of points, each spent before a check for +1. It refills as a game session starts."""

    key = "luck"
    extras = (
        Extra("move", "luck", Amount, _offer, "Points of luck to spend, for +1 each.", 0),
        Extra("being", "luck", Amount, _set_left, "The points of luck that are left."),
    )

    stat: StatId
    """The size of the pool."""

    @property
    def said(self) -> Words:
        return words.name_of("stats", self.stat)

    def faults(self, pack: Pack, place: Place) -> Iterable[Fault]:
        return defined((*place, "stat"), self.stat, pack.stats, "stats")

    def _too_few(self, turn: Turn, cause: Cause) -> Refusal | None:
        points, has = cause.more["luck"], turn.number(cause.actor.at(LEFT))
        return Refusal("cannot_afford", track=self.said, cost=points, has=has) if points > has else None

    def modify(self, turn: Turn, plan: Plan) -> None:
        if points := plan.cause.more.get("luck"):
            plan.add(points, words.message("mod.luck"))
            plan.missing = plan.missing or self._too_few(turn, plan.cause)

    def rolled(self, turn: Turn, cause: Cause, terms: Taken) -> None:
        if points := cause.more.get("luck"):
            if refusal := self._too_few(turn, cause):
                raise refusal
            turn.add(cause.actor.at(LEFT), -points)

    def start_session(self, turn: Turn) -> None:
        for sheet in (*map(Sheet, turn.state["characters"]), *(Sheet(id_, "npcs") for id_ in turn.state["npcs"])):
            turn.put(sheet.at(LEFT), turn.range(sheet.at(LEFT)).high)
            turn.set(sheet.at(LEFT), None, soft=True, quiet=True)

    def being_view(self, pack: Pack, being: Any) -> LuckView:
        most = being["stats"].get(self.stat, 0)
        return {"luck": min(being.get(LEFT, most), most)} if most > 0 else {}

    @staticmethod
    def form(pack: Pack, move_id: str) -> LuckForm:
        move = pack.moves[move_id]
        return {"luck": True} if Luck.of(pack) and move.way.modified and not move.unmodified else {}

    @staticmethod
    def printed(paper: Paper, character: Json, party: Party) -> Printed:
        if (rules := Luck.of(paper.pack)) is None:
            return Printed({})
        most = character["stats"].get(rules.stat, min(paper.pack.stats[rules.stat].max, BLANK_POOL))
        return Printed({"luck_pool": {"left": character.get("luck"), "most": most}})

    @staticmethod
    def limits(pack: Pack, path: Path, owner: Any) -> Range | None:
        if path[2:] != (LEFT,) or (rules := Luck.of(pack)) is None:
            return None
        most = max(0, owner["stats"].get(rules.stat, 0))
        return Range(0, most, most, rules.said)
