"""What a skill's next level costs."""

from collections.abc import Collection, Iterable

from pydantic import Field

from companion.core.checks import SkillKinds
from companion.core.faults import Fault, Place, defined
from companion.core.model import Id, Model, Text
from companion.core.pack import Pack, Row, Table
from companion.core.state import Character


class Ladder(Model):
    name: Text
    cost: int = Field(ge=1, le=100_000)
    """Level N costs N times this."""


class Trained(Character, total=False):
    ladders: dict[str, str]
    raised: dict[str, int]
    """For a skill, the game session in which it was last raised."""


class Settings(SkillKinds):
    key = "ladders"
    sources = ("ladders",)

    track: Id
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
