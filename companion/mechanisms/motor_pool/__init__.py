from collections.abc import Iterable
from itertools import pairwise
from typing import Literal, TypedDict

from pydantic import Field

from companion.core import Id, Pack, Paper, Refusal, Turn, words
from companion.core.commands import ForCharacter, Name
from companion.core.errors import known
from companion.core.faults import Fault, Place, defined
from companion.core.mechanism import Mechanism, Party, Printed
from companion.core.model import Model, SkillId, Text
from companion.core.pack import Row, Table
from companion.core.sheets import MAX_NPCS, add_npc
from companion.core.state import Character


class TakeVehicle(ForCharacter):
    """Puts a vehicle from the motor pool on the table, and sends back the one that was out."""

    type: Literal["motor_pool.take"]
    vehicle: Id
    name: Name | None = None

    def play(self, turn: Turn) -> None:
        """The pack gives no figures for these, so the GM sets their points and armour."""
        character, pool = turn.own(self.character), MotorPool.needed(turn)
        vehicle = pool.vehicles[known("option", self.vehicle, pool.vehicles)]
        if self.vehicle not in pool.open_to(character):
            raise Refusal("rank_too_low", rank=vehicle.rank)
        # One is out at a time, so that a phone cannot fill the table.
        taken = ("characters", self.character, "pool_vehicle")
        if turn.get(taken) in turn.state["npcs"]:
            turn.set(("npcs", turn.get(taken), "archived"), True)
        id_, name = turn.new_id("npcs", None, MAX_NPCS), pool.name_of("vehicles", self.vehicle)
        add_npc(turn, id_, self.name or turn.written(name), "vehicle", "public")
        turn.set(("npcs", id_, "passengers"), [self.character])
        turn.set(taken, id_)
        turn.log("npc", words.message("log.vehicle_taken", name=name), character=self.character)


class PoolVehicle(Model):
    name: Text
    rank: int = Field(ge=1, le=100)


class MotorPoolView(TypedDict):
    motor_pool: list[str]


class MotorPool(Mechanism):
    """Vehicles that a character may borrow, by their rank in a role."""

    key = "motor_pool"
    commands = (TakeVehicle,)
    sources = ("motor_pool",)

    role: SkillId
    """The role ability whose rank opens it."""
    vehicles: dict[Id, PoolVehicle]
    """Each with the lowest rank that may take it."""

    def faults(self, pack: Pack, place: Place) -> Iterable[Fault]:
        return defined((*place, "role"), self.role, pack.checks.skills, "mechanisms.checks.skills")

    def rows(self, pack: Pack, table: Table) -> list[Row]:
        ranks = sorted({vehicle.rank for vehicle in self.vehicles.values()})
        return [
            [f"{rank}–{above - 1}", ", ".join(it.name for it in self.vehicles.values() if it.rank == rank)]
            for rank, above in pairwise([*ranks, pack.checks.skill_max + 1])
        ]

    def open_to(self, character: Character) -> list[str]:
        return [id_ for id_, it in self.vehicles.items() if it.rank <= character["skills"].get(self.role, 0)]

    @staticmethod
    def character_view(pack: Pack, character: Character) -> MotorPoolView:
        return {"motor_pool": pool.open_to(character) if (pool := MotorPool.of(pack)) else []}

    @staticmethod
    def printed(paper: Paper, character: MotorPoolView, party: Party) -> Printed:
        vehicles = pool.vehicles if (pool := MotorPool.of(paper.pack)) else {}
        names = [vehicles[id_].name for id_ in character.get("motor_pool", ()) if id_ in vehicles]
        return Printed({"motor_pool": names}, len(names) // 5 + 1)
