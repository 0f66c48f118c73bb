"""What a pack says about attacks."""

from collections.abc import Collection, Iterable
from typing import Annotated

from pydantic import Field

from companion.core import Id, Pack
from companion.core.faults import Fault, Place, defined, fault, rollable
from companion.core.mechanism import AttackKinds
from companion.core.model import Among, ConditionId, Formula, Model, MoveId, Number, SkillId, StatId, Text
from companion.core.state import Being


class AttackKind(Model):
    upfront = "name stat skill defended"

    name: Text
    stat: StatId
    skill: SkillId | None = None
    """For a weapon that names none."""
    defended: bool = False
    """It must beat the target's defence roll, and not a DV."""
    halves_armor: bool = False
    """Half of the armour counts, rounded up."""
    by_strength: bool = False
    """Its damage goes by `strength`. A weapon's own is then the least that it deals."""
    rate: int = Field(1, ge=1, le=100)


class Settings(AttackKinds):
    key = "attacks"
    upfront = "move defence kinds"

    move: MoveId
    """The check that attacks. Its DVs are the ranges."""
    defence: MoveId
    """The check that a target defends with. A tie goes to them."""
    kinds: dict[Id, AttackKind] = Field(min_length=1)
    """The first is that of a weapon that names none."""
    unarmed: Annotated[Id, Among(".kinds")]
    """The kind of an attack with no weapon."""
    strength: StatId
    """The stat that unarmed damage goes by."""
    strength_damage: dict[int, Formula] = Field(min_length=1)
    """By the lowest value of that stat."""
    dodge: StatId
    """The stat that lets a target defend against any attack."""
    dodge_from: Number = 8
    """The least value of it that does."""
    helpless: list[ConditionId] = []
    """Conditions that leave a target no defence."""
    aimed: Number = -8
    """Added to an attack at the head."""
    head: int = Field(2, ge=1, le=10)
    """Multiplies what gets past the head's armour."""
    piercing: int = Field(2, ge=0, le=100)
    """The armour that armour-piercing ammunition wears away."""
    sixes: int = Field(2, ge=1, le=100)
    """So many 6s among the damage dice make a critical injury."""

    def names(self) -> Collection[str]:
        return self.kinds

    def can_dodge(self, being: Being) -> bool:
        return being["stats"].get(self.dodge, 0) >= self.dodge_from

    def faults(self, pack: Pack, place: Place) -> Iterable[Fault]:
        yield from defined((*place, "defence"), self.defence, pack.moves, "moves")
        yield from defined((*place, "unarmed"), self.unarmed, self.kinds, "mechanisms.attacks.kinds")
        for key in ("strength", "dodge"):
            yield from defined((*place, key), getattr(self, key), pack.stats, "stats")
        for key in ("move", "defence"):
            if (move := pack.moves.get(getattr(self, key))) and move.kind != "check":
                yield fault("needs", (*place, key), needed="roll: check")
        for lowest, dice in self.strength_damage.items():
            yield from rollable((*place, "strength_damage", str(lowest)), dice)
        for name, kind in self.kinds.items():
            yield from defined((*place, "kinds", name, "stat"), kind.stat, pack.stats, "stats")
            yield from defined((*place, "kinds", name, "skill"), kind.skill, pack.checks.offered(), "mechanisms.checks")
        if not any(getattr(rules, "counts_down", False) for rules in pack.mechanisms.on):
            yield fault("needs", place, needed="mechanisms.hit_points")
