"""From a total to an outcome, and the chance of each."""

from fractions import Fraction
from functools import lru_cache

from companion.core.graded import Graded
from companion.core.rolling import Chances as Chances
from companion.core.rolling import Spread, Step, Throw, Way, margins
from companion.rolls import WAYS
from companion.rules.moves import Move
from companion.rules.pack import Pack

UNBANDED = tuple(name for name, way in WAYS.items() if not way.banded)


def steps(pack: Pack, move: Move) -> list[Step]:
    """A move's outcomes, from the lowest total up."""
    return move.way.steps(pack, move)


def judge(pack: Pack, move: Move, total: float, against: float | None = None) -> Step | None:
    """``against`` is the DV, the reputation or the opponent's total. A check without one has no outcome."""
    return move.way.judge(steps(pack, move), total, against)


def chances(
    pack: Pack,
    move: Move,
    modifier: int,
    *,
    against: int | None = None,
    dice: str | None = None,
    defended: bool = False,
    void: int | None = None,
) -> Chances:
    """The exact chance of each outcome, given the sum of all modifiers.

    ``against`` is the DV, the reputation, or what the opponent adds to their die. A ``defended`` check has an
    opponent. An action die counts for nothing on the face ``void``.
    """
    way = move.way
    if isinstance(way, Graded):
        return dict(_graded(way, tuple(steps(pack, move)), modifier, against, void))
    if not way.rolls or (against is None and not way.banded):
        return {}
    return dict(_chances(way, way.throw(pack, move, dice), tuple(steps(pack, move)), modifier, against, defended))


@lru_cache(maxsize=256)
def _graded(way: Graded, ladder: tuple[Step, ...], modifier: int, against: int | None, void: int | None) -> Chances:
    return way.chances(ladder, modifier, against, void)


@lru_cache(maxsize=64)
def _spread(way: Way, throw: Throw, defended: bool) -> Spread:
    return margins(throw.spread()) if defended else way.spread(throw)


@lru_cache(maxsize=1024)
def _chances(
    way: Way, throw: Throw, ladder: tuple[Step, ...], modifier: int, against: int | None, defended: bool
) -> Chances:
    """Most of a game's moves share these arguments, so a long list of them costs little more than a short one."""
    summed = {step.id: Fraction(0) for step in ladder}
    for total, chance in _spread(way, throw, defended).items():
        if step := way.judge(ladder, total + modifier, against):
            summed[step.id] += chance
    return summed
