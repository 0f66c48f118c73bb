"""Which of a move's effects an amendment works out anew."""

from typing import TYPE_CHECKING, NamedTuple

from companion.core.facts import OF_THE_ROLL
from companion.core.mechanism import Effect
from companion.rules.effects import Choose, nested
from companion.rules.reading import read_by, read_with

if TYPE_CHECKING:
    from companion.rules.pack import Pack


class Settling(NamedTuple):
    """The pack's effects and the move's that hang on no outcome."""

    staying: list[Effect]
    settled: list[Effect]
    """They read what an amendment may change, and so go with the outcome."""
    reads_dice: bool
    """Whether the same outcome may do something else with other dice."""


def settling(pack: "Pack", move_id: str, *, rolled: bool) -> Settling:
    move, staying, settled = pack.moves[move_id], list[Effect](), list[Effect]()
    changeable = {*OF_THE_ROLL, *(move.adjustable if rolled else ())}
    for effect in (*(pack.effects if rolled else ()), *move.effects):
        lists = [pack.list_of(move_id, it.source)[1] for it in nested([effect]) if isinstance(it, Choose)]
        read = read_with([effect, *lists], move.values)
        (settled if read & changeable or (settled and "amount" in read) else staying).append(effect)
    common = read_by([pack.effects, *(band.effects for band in pack.outcomes.values())])
    return Settling(staying, settled, not (move.reads | common).isdisjoint(("roll", "natural", "match")))
