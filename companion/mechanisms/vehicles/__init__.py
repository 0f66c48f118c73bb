from collections.abc import Iterable
from typing import TypedDict

from companion.core import Extra, Pack, Paper, Turn, words
from companion.core import Id as Id
from companion.core.commands import Amount, Line, Part, Signed
from companion.core.faults import Fault, Place, all_defined
from companion.core.mechanism import Mechanism, Party, Printed
from companion.core.model import MoveId
from companion.core.numbers import moves_of
from companion.core.rolling import Plan

QUALITIES = ("power", "looks", "weakness")


class Vehicle(Part):
    name: Line = ""
    power: Signed = 0
    looks: Signed = 0
    weakness: Signed = 0
    armor: Amount = 0
    driving: bool = False


class VehicleView(TypedDict):
    name: str
    power: int
    looks: int
    weakness: int
    armor: int
    driving: bool


class VehiclesView(TypedDict, total=False):
    vehicle: VehicleView


def _set_vehicle(turn: Turn, character: str, vehicle: Vehicle) -> None:
    path = ("characters", character, "vehicle")
    turn.set(path, (turn.get(path) or vehicle.model_dump()) | vehicle.model_dump(exclude_unset=True))


class Vehicles(Mechanism):
    """A character's own vehicle, which adds to rolls while they drive."""

    key = "vehicles"
    extras = (Extra("sheet", "vehicle", Vehicle, _set_vehicle),)

    move: MoveId
    """The move that gives a character one."""
    power: list[MoveId] = []
    """Moves that gain its power."""
    looks: list[MoveId] = []
    """Moves that gain its looks."""
    weakness: list[MoveId] = []
    """Moves that gain the weakness when made against the driver."""

    def faults(self, pack: Pack, place: Place) -> Iterable[Fault]:
        for quality in QUALITIES:
            yield from all_defined((*place, quality), getattr(self, quality), pack.moves, "moves")

    def modify(self, turn: Turn, plan: Plan) -> None:
        for quality in QUALITIES:
            driver = plan.cause.target if quality == "weakness" else plan.cause.character
            if driver and plan.cause.move in getattr(self, quality):
                vehicle = turn.get(("characters", driver, "vehicle")) or {}
                drives = vehicle.get("driving") and self.move in moves_of(turn.pack, turn.state, turn.character(driver))
                if drives and vehicle[quality]:
                    plan.add(vehicle[quality], words.message(f"mod.{quality}"))

    @staticmethod
    def character_view(pack: Pack, character: VehiclesView) -> VehiclesView:
        return {"vehicle": character["vehicle"]} if "vehicle" in character else {}

    @staticmethod
    def printed(paper: Paper, character: VehiclesView, party: Party) -> Printed:
        return Printed({"vehicle": character.get("vehicle", {})}, left=2)
