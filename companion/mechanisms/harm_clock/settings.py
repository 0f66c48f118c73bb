"""What a pack says about the harm clock, and the tables that are printed from it."""

from collections.abc import Iterable

from pydantic import Field

from companion.core import Id, Pack
from companion.core.faults import Fault, Place, defined, fault
from companion.core.harm import HarmSystem
from companion.core.model import Model, MoveId, StatId, Text, TrackId
from companion.core.pack import Row, Table
from companion.core.state import Character

# The rulebook's "Rany i leczenie": 12:00 can be undone, and past it cannot.
DOWN, DEAD = 6, 7


class Debility(Model):
    name: Text
    stat: StatId


class Wound(Model):
    name: Text
    harm: int = Field(ge=0, le=100)
    ap: bool = False


class Settings(HarmSystem):
    key = "harm_clock"
    common = True
    upfront = "track move debilities"
    sources = ("wound_scale", "debilities")

    track: TrackId = "harm"
    """It must run from 0 to 7."""
    settles_at: int = Field(3, ge=1, le=5)
    """Less heals with time and more gets worse. A debility stops the clock here."""
    move: MoveId | None = None
    """Rolled on taking harm."""
    debilities: dict[Id, Debility] = {}
    """Each lowers its stat by 1 for good."""
    scale: dict[Id, Wound] = {}
    """Examples of harm, for the picker and the table."""
    piercing: Text = "ap"
    """The short word for armour-piercing."""

    def faults(self, pack: Pack, place: Place) -> Iterable[Fault]:
        for name, loss in self.debilities.items():
            yield from defined((*place, "debilities", name, "stat"), loss.stat, pack.stats, "stats")
        for end, wanted in (("min", 0), ("max", DEAD)):
            if self.track in pack.tracks and getattr(pack.tracks[self.track], end) != wanted:
                yield fault("exactly", ("tracks", self.track, end), wanted=wanted, other=self.key)

    def rows(self, pack: Pack, table: Table) -> list[Row]:
        if table.source == "debilities":
            return [[loss.name, f"−1 {pack.stats[loss.stat].name}"] for loss in self.debilities.values()]
        examples: dict[int, list[str]] = {}
        for example in sorted(self.scale.values(), key=lambda example: example.harm):
            examples.setdefault(example.harm, []).append(example.name + (f" ({self.piercing})" if example.ap else ""))
        return [[f"{harm}+" if harm == max(examples) else harm, "; ".join(row)] for harm, row in examples.items()]


class Wounded(Character, total=False):
    debilities: list[str]
    stabilized: bool
