from collections.abc import Iterable, Mapping
from random import Random
from typing import Annotated, Any, Literal

from pydantic import Field

from companion.core import Cause, Extra, Pack, Paper, Refusal, Sheet, Turn, Words, words
from companion.core import Id as Id
from companion.core.faults import Fault, Place, defined, fault, rollable, wide_enough
from companion.core.harm import Blow, HarmSystem, armour_stops
from companion.core.mechanism import Party, Printed
from companion.core.model import Number, SheetFormula, TrackId, names_in
from companion.core.numbers import Range, track_range, track_value
from companion.core.rolling import Plan
from companion.core.sheets import add_injury
from companion.core.state import Being, Character, Npc
from companion.core.tracks import shift
from companion.core.views import CharacterView, Status
from companion.dice import roll
from companion.mechanisms.hit_points.wounds import InjuryTable, injury_from, wear_armor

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
    common = True
    upfront = "track wounded mortal armor at_zero"
    extras = (Extra("sheet", "hp", Maximum, _resize, "The maximum of hit points.", step=_step),)
    counts_down = True

    track: TrackId = "hp"
    """Its `start` is the default maximum."""
    wounded: Number = -2
    """The penalty below half the maximum."""
    mortal: Number = -4
    """The penalty below 1."""
    critical: Number = 5
    """What a critical injury costs, ignoring armour."""
    maximum: SheetFormula | None = None
    """Works the maximum out from stats, once all that it names are above 0. One set to something else stays."""
    injuries: dict[Literal["body", "head"], InjuryTable] = {}
    """Tables that an attack's critical injury is drawn from. `grave` lists the rows, by their first cells,
    that make a Death Save harder."""
    armor: Literal["wears", "adds"] = "wears"
    """With `adds`, armour never wears, and a sheet's own number comes on top of what is worn."""
    at_zero: Literal["saves", "out"] = "saves"
    """With `out`, an NPC dies at 0, and what becomes of a character is up to the track's `empty`."""
    npc: Maximum | None = None
    """A new NPC's maximum, if not the track's."""
    joint: int = Field(0, ge=0, le=100)
    """Lets several NPCs strike one blow: the strongest one's, plus this for each of the others."""

    @property
    def own_armor_adds(self) -> bool:
        return self.armor == "adds"

    @property
    def joint_harm(self) -> int:
        return self.joint

    def npc_points(self, pack: Pack) -> int:
        return self.npc or super().npc_points(pack)

    def faults(self, pack: Pack, place: Place) -> Iterable[Fault]:
        if self.track in pack.tracks and isinstance(most := pack.tracks[self.track].max, int) and most < 1:
            yield fault("too_low", ("tracks", self.track, "max"), limit=1)
        for name in names_in(self.maximum):
            yield from defined((*place, "maximum"), name, pack.stats, "stats")
        yield from rollable((*place, "maximum"), self.maximum, names_in(self.maximum))
        for part, name in ((part, listed.table) for part, listed in self.injuries.items()):
            yield from defined((*place, "injuries", part), name, pack.tables, "tables")
            yield from wide_enough(pack, name, 2)
            if name in pack.tables and not pack.tables[name].roll:
                yield fault("missing", ("tables", name, "roll"), found="roll")

    def _worked_out(self, stats: Mapping[str, int]) -> int | None:
        names = names_in(self.maximum)
        if self.maximum is None or not all(stats.get(name, 0) > 0 for name in names):
            return None
        return Range(1, MAX_HIT_POINTS).clamp(int(roll(self.maximum, stats, rng=Random(0)).total))

    def stats_changed(self, turn: Turn, sheet: Sheet, before: Mapping[str, int]) -> None:
        being = sheet.of(turn.state)
        if self.track in being.get("tracks", {}):  # A maximum that grows with a stat brings the new points with it.
            was, now = (track_range(turn.pack, it, self.track).high for it in (being | {"stats": dict(before)}, being))
            turn.add(sheet.at("tracks", self.track), max(0, now - was))
        if (most := self._worked_out(being["stats"])) and (not sheet.is_npc or "max_hp" in being):
            path, usual = self.path_of(turn, sheet), track_range(turn.pack, {}, self.track).high
            if turn.range(path).high == (self._worked_out(before) or usual):
                turn.resize(path, sheet.at("max_hp"), most)

    def set_maximum(self, turn: Turn, character: str, track: str, most: int) -> None:
        if track != self.track:
            super().set_maximum(turn, character, track, most)
        elif not 1 <= most <= MAX_HIT_POINTS:
            raise Refusal("out_of_range", name=words.name_of("tracks", track), low=1, high=MAX_HIT_POINTS)
        else:
            _resize(turn, character, most)

    def hurt(self, turn: Turn, victim: Sheet, blow: Blow) -> int:
        path, through = self.path_of(turn, victim), armour_stops(turn, victim, blow)
        self._lose(turn, victim, through * blow.multiplier, f"×{blow.multiplier}" if blow.multiplier > 1 else None)
        if through and not blow.ap and self.armor == "wears":
            wear_armor(turn, victim, blow)
        if blow.critical and turn.get(victim.at("kind")) != "vehicle":
            self._lose(turn, victim, self.critical, words.message("log.critical_injury"))
            if blow.attack or not victim.is_npc:
                table = self.injuries.get("head" if blow.place == "head_armor" else "body") if blow.attack else None
                add_injury(turn, victim, injury_from(turn, victim, blow, table))
        if (through or blow.critical) and turn.number(path) < 1:
            if self.at_zero == "saves" and not victim.is_npc:
                turn.remark(words.titled(victim.name, words.message("status.death_save")), "bad")
            elif self.at_zero == "out" and victim.is_npc:
                turn.set(victim.at("dead"), True)
        return 0

    def _lose(self, turn: Turn, victim: Sheet, points: int, why: Words) -> None:
        if victim.is_npc:
            turn.add(victim.at("hp"), -points, why)
        else:
            shift(turn, Cause(victim.id), victim, self.track, -points, why)

    def hurt_npc(self, turn: Turn, npc: Sheet, blow: Blow) -> None:
        """An NPC made before the pack switched hit points on has none, and counts its harm up."""
        (self.hurt if "max_hp" in npc.of(turn.state) else super().hurt_npc)(turn, npc, blow)

    def heal(self, turn: Turn, character: str, amount: int) -> int:
        shift(turn, Cause(character), Sheet(character), self.track, amount)
        return 0

    def level(self, pack: Pack, being: Any) -> int:
        if "kind" in being:
            most = being.get("max_hp", 1)
            left = being.get("hp", most)
        else:
            left, most = track_value(pack, being, self.track), track_range(pack, being, self.track).high
        return 0 if left < 1 else 1 if left < (most + 1) // 2 else 2 if left < most else 3

    def modify(self, turn: Turn, plan: Plan) -> None:
        level = self.level(turn.pack, plan.cause.actor.of(turn.state))
        if level < 2 and plan.move.way.is_action and (penalty := self.wounded if level else self.mortal):
            plan.add(penalty, words.message("mod.wounded" if level else "mod.mortal"))

    def status_alive(self, pack: Pack, character: Being) -> Status:
        level = self.level(pack, character)
        return Status(words=words.track_state(pack, self.track, level), tone=("bad", "bad", "mixed", "good")[level])

    def npc_status(self, pack: Pack, npc: Npc) -> Status:
        if "max_hp" not in npc:
            return super().npc_status(pack, npc)
        status = self.status_alive(pack, npc)
        if npc["kind"] == "vehicle" or not status["words"]:
            status["words"] = words.message(f"status.damage.{self.level(pack, npc)}")
        return status

    def alerts(self, pack: Pack, character: Character) -> Mapping[str, Words]:
        if character.get("dead") or (level := self.level(pack, character)) > 1:
            return {}
        value, alerts = self.wounded if level else self.mortal, {}
        if value:
            alerts["wounded"] = words.message("status.penalty", value=words.signed(value))
        if not level and self.at_zero == "saves":
            alerts["death_save"] = words.message("status.death_save")
        return alerts

    @staticmethod
    def printed(paper: Paper, character: CharacterView, party: Party) -> Printed:
        rules = HitPoints.of(paper.pack)
        injuries = [paper.say(it["words"]) for it in character.get("injuries", {}).values()] if rules else []
        rows = max(len(injuries), 2) if injuries or (rules and rules.at_zero == "saves") else 0
        return Printed({"critical_injuries": injuries, "lists_injuries": bool(rows)}, rows)
