from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Literal

from pydantic import Field

from companion.core import Cause, Extra, Id, Pack, Refusal, Sheet, Turn, Words, words
from companion.core.commands import Rolling
from companion.core.faults import Fault, Place, defined, fault
from companion.core.harm import Blow, HarmSystem, hurt
from companion.core.mechanism import Mechanism
from companion.core.model import Formula, MoveId, Text
from companion.core.numbers import aboard
from companion.core.prompts import ask_for_move
from companion.core.seats import EVERYONE, GM_ONLY


class Ram(Rolling):
    """Drives a vehicle into something."""

    type: Literal["npc.ram"]
    npc: Id
    """The vehicle."""
    target: Id | None = None
    """A character on foot, who may try to dodge first, or an NPC. Left out: scenery."""
    dodge: bool = True
    """False gives a character no chance to dodge."""

    def play(self, turn: Turn) -> None:
        rules, kind, vehicle = Ramming.needed(turn), turn.npc(self.npc)["kind"], Sheet(self.npc, "npcs")
        target = turn.anyone(self.target) if self.target else None
        if kind != "vehicle" or target == vehicle:
            raise Refusal("needs_vehicle")
        _log(turn, vehicle, target)
        if target and not target.is_npc and self.dodge and rules.dodge:
            cause, be_hit = Cause(target.id, rules.dodge, more={"ram": self.npc}), words.message("prompt.be_hit")
            ask_for_move(turn, cause, target.id, rules.dodge, instead={"id": "hit", "words": be_hit})
        else:
            rules.collide(turn, vehicle, target)


def _log(turn: Turn, vehicle: Sheet, target: Sheet | None) -> None:
    """The table hears of it if anyone whom it knows is involved. Only the GM reads the names of the secret ones."""

    def title(name: Callable[[Sheet], Words]) -> Words:
        return words.message("log.ram_into", target=name(target)) if target else words.message("log.ram")

    parties, in_full = [vehicle, target] if target else [vehicle], attrgetter("name")
    public = any(map(turn.in_the_open, [*parties, *_shaken(turn, vehicle, target)]))
    name = turn.named_in_public if public else in_full
    turn.log("npc", title(name), EVERYONE if public else GM_ONLY, who=name(vehicle), tone="bad")
    if public and not all(map(turn.in_the_open, parties)):
        turn.remark(words.titled(vehicle.name, title(in_full)), audience=GM_ONLY)
    turn.names(vehicle.at())


def _is_vehicle(turn: Turn, sheet: Sheet) -> bool:
    return bool(turn.get(sheet.at("kind")) == "vehicle")


def _shaken(turn: Turn, vehicle: Sheet, target: Sheet | None) -> list[Sheet]:
    """Everyone in either vehicle, and whoever is hit on foot."""
    people = aboard(turn.state, turn.state["npcs"][vehicle.id])
    if target:
        people += aboard(turn.state, turn.state["npcs"][target.id]) if _is_vehicle(turn, target) else [target]
    return list(dict.fromkeys(people))


def _weak_point(turn: Turn, blow: Blow, _: bool) -> None:
    blow.multiplier = Ramming.needed(turn).weak_point


class Ramming(Mechanism):
    """A vehicle runs into something, and everyone involved is injured. It needs `hit_points`."""

    key = "ramming"
    upfront = "dice injury"
    commands = (Ram,)
    extras = (Extra("npc.harm", "weak_point", bool, _weak_point, default=False),)

    dice: Formula = "6d6"
    """The damage to the vehicle and to what it hits."""
    injury: Text
    """The critical injury that everyone involved takes."""
    dodge: MoveId | None = None
    """The check that a pedestrian may try."""
    weak_point: int = Field(2, ge=1, le=10)
    """Multiplies damage that gets past the armour at a weak point."""

    def faults(self, pack: Pack, place: Place) -> Iterable[Fault]:
        yield from defined((*place, "dodge"), self.dodge, pack.moves, "moves")
        if not any(isinstance(rules, HarmSystem) and rules.counts_down for rules in pack.mechanisms.on):
            yield fault("needs", place, needed="mechanisms.hit_points")

    def missed(self, turn: Turn, cause: Cause) -> None:
        if cause.more.get("ram") in turn.state["npcs"]:
            self.collide(turn, Sheet(cause.more["ram"], "npcs"), Sheet(cause.character))

    def collide(self, turn: Turn, vehicle: Sheet, target: Sheet | None) -> None:
        """One roll serves the vehicle and what it hits (the rulebook's "Таран")."""
        damage = Blow(turn.amount(self.dice, words.message("log.ram")))
        for struck in filter(None, (vehicle, target)):
            hurt(turn, struck, damage)
        for person in _shaken(turn, vehicle, target):
            hurt(turn, person, Blow(0, critical=True, name=words.packed("mechanisms", self.key, "injury")))
        if target and not _is_vehicle(turn, target):
            key = "log.ram_pedestrian"
        elif target and turn.number(target.at("hp")) == 0:
            key = "log.ram_through"
        else:
            key = "log.ram_stops"
        turn.remark(words.message(key), audience=turn.audience(target, "state") if target else EVERYONE)
