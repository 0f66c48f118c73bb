"""The protocol of whatever gives a game its skills and difficulties. A game without one has these defaults."""

from collections.abc import Collection
from functools import cached_property
from typing import Annotated, Any

from pydantic import Field

from companion.core.mechanism import Mechanism
from companion.core.model import Among, Id, Model, Number, StatId, Text
from companion.core.pack import Difficulty
from companion.core.state import Being, Json, Words


class Circumstance(Model):
    upfront = "name value"

    name: Text
    value: Number
    group: Id | None = None
    """Of one group, only the worst counts."""


class Skill(Model):
    shorthand = "name"
    upfront = "name stat"

    name: Text
    stat: StatId | None = None
    ladder: Annotated[Id, Among("mechanisms.ladders.kinds")] | None = None


class CheckRules(Mechanism):
    key = "checks"
    upfront = "die criticals skills difficulties"

    die: int = Field(10, ge=2, le=100)
    """The sides of the one die that a check rolls."""
    criticals: bool = True
    """The top face adds one more die and a 1 subtracts one. Neither chains."""
    skill_max: int = Field(10, ge=1, le=100)
    """A skill's highest level."""
    skills: dict[Id, Skill] = {}
    """The skills and role abilities that the pack refers to. Players name the rest."""
    catalogue: dict[Id, Skill] = {}
    """Further skills, which the pages offer by name. A skill that is typed does not become one of these."""
    circumstances: dict[Id, Circumstance] = {}
    """Modifiers to tick before a check."""
    difficulties: dict[Id, Difficulty] = {}
    """Named DVs, for the moves that have none of their own."""

    def skill_name(self, key: str) -> Words:
        if key in self.skills:
            return self.name_of("skills", key)
        return self.name_of("catalogue", key) if key in self.catalogue else key

    @cached_property
    def _catalogued(self) -> dict[str, str]:
        return {name.casefold(): key for key, skill in self.catalogue.items() for name in (skill.name, key)}

    def skill_key(self, character: Being, name: str) -> str:
        """The key that a skill is kept under, however it was capitalised, and whether it was picked or typed."""
        had, wanted = character.get("skills", {}), name.casefold()
        spellings = {skill.name.casefold(): key for key, skill in self.skills.items()}
        spellings |= {key.casefold(): key for key in (*self.skills, *had)}
        if wanted not in spellings and (meant := self._catalogued.get(wanted)):
            return next((key for key in had if self._catalogued.get(key.casefold()) == meant), name)
        return spellings.get(wanted, name)

    def offered(self) -> dict[str, Skill]:
        return self.catalogue | self.skills


class SkillKinds(Mechanism):
    """The protocol of whatever defines the kinds that a skill's `ladder` names."""

    def names(self) -> Collection[str]:
        return ()

    def on_skill_row(self, character: Any, skill: str, usual: str | None) -> Json:
        """The ``kind`` and ``cost`` to print beside a skill."""
        return {}
