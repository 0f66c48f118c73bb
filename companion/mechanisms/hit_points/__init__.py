from collections.abc import Iterable, Mapping
from typing import Annotated

from pydantic import Field

from companion.core import Extra, Id, Pack, Paper, Sheet, Turn, Words, words
from companion.core.faults import Fault, Place, fault
from companion.core.harm import Blow, HarmSystem, armour_stops
from companion.core.mechanism import Party, Printed
from companion.core.model import Number
from companion.core.numbers import Range, track_range, track_value
from companion.core.rolling import Plan
from companion.core.sheets import add_injury
from companion.core.state import Character, Injury
from companion.core.views import CharacterView, Status

MAX_HIT_POINTS = 10_000
Maximum = Annotated[int, Field(ge=1, le=MAX_HIT_POINTS, strict=True)]


def _resize(turn: Turn, character: str, most: int) -> None:
    turn.resize(HitPoints.needed(turn).path(turn, character), ("characters", character, "max_hp"), most)


def _step(turn: Turn, character: str, by: int) -> None:
    most = turn.range(HitPoints.needed(turn).path(turn, character)).high
    _resize(turn, character, Range(1, MAX_HIT_POINTS).clamp(most + by))


class HitPoints(HarmSystem):
    """Points to lose, penalties when few are left, and armour that wears down."""

    key = "hit_points"
    extras = (Extra("sheet", "hp", Maximum, _resize, "The maximum of hit points.", step=_step),)
    counts_down = True

    track: Id = "hp"
    """Its `start` is the default maximum."""
    wounded: Number = -2
    """The penalty below half the maximum."""
    mortal: Number = -4
    """The penalty below 1."""
    critical: Number = 5
    """What a critical injury costs, ignoring armour."""

    def faults(self, pack: Pack, place: Place) -> Iterable[Fault]:
        if self.track in pack.tracks and pack.tracks[self.track].max < 1:
            yield fault("too_low", ("tracks", self.track, "max"), limit=1)

    def hurt(self, turn: Turn, victim: Sheet, blow: Blow) -> int:
        path = victim.at("hp") if victim.is_npc else self.path(turn, victim.id)
        through = armour_stops(turn, victim, blow)
        turn.add(path, -through * blow.multiplier, f"×{blow.multiplier}" if blow.multiplier > 1 else None)
        if through and not blow.ap:
            turn.add(victim.at("armor"), -1)
        if blow.critical and turn.get(victim.at("kind")) != "vehicle":
            turn.add(path, -self.critical, words.message("log.critical_injury"))
            if not victim.is_npc:
                add_injury(turn, victim.id, Injury(step=1, name=blow.name or None))
        if not victim.is_npc and (through or blow.critical) and turn.number(path) < 1:
            turn.remark(words.titled(victim.name, words.message("status.death_save")), "bad")
        return 0

    def hurt_npc(self, turn: Turn, npc: Sheet, blow: Blow) -> None:
        """An NPC made before the pack switched hit points on has none, and counts its harm up."""
        (self.hurt if "max_hp" in npc.of(turn.state) else super().hurt_npc)(turn, npc, blow)

    def heal(self, turn: Turn, character: str, amount: int) -> int:
        turn.add(self.path(turn, character), amount)
        return 0

    def level(self, pack: Pack, character: Character) -> int:
        """0 below 1, 1 below half the maximum (rounded up), 2 hurt, 3 unhurt."""
        left, most = track_value(pack, character, self.track), track_range(pack, character, self.track).high
        return 0 if left < 1 else 1 if left < (most + 1) // 2 else 2 if left < most else 3

    def modify(self, turn: Turn, plan: Plan) -> None:
        level = self.level(turn.pack, turn.character(plan.cause.character))
        if level < 2 and plan.move.way.is_action:
            plan.add(self.wounded if level else self.mortal, words.message("mod.wounded" if level else "mod.mortal"))

    def status_alive(self, pack: Pack, character: Character) -> Status:
        level = self.level(pack, character)
        return Status(words=words.track_state(pack, self.track, level), tone=("bad", "bad", "mixed", "good")[level])

    def alerts(self, pack: Pack, character: Character) -> Mapping[str, Words]:
        if character.get("dead") or (level := self.level(pack, character)) > 1:
            return {}
        penalty = {
            "wounded": words.message("status.penalty", value=words.signed(self.wounded if level else self.mortal))
        }
        return penalty if level else penalty | {"death_save": words.message("status.death_save")}

    @staticmethod
    def printed(paper: Paper, character: CharacterView, party: Party) -> Printed:
        injuries = character.get("injuries", {}).values() if HitPoints.of(paper.pack) else ()
        return Printed({"critical_injuries": [paper.say(it["words"]) for it in injuries]}, max(len(injuries) - 2, 0))
