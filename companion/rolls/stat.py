"""The pack's dice plus a stat."""

from collections.abc import Iterable

from companion.core import Move, Pack, Paper, Turn, Words
from companion.core.faults import Fault, Place, fault
from companion.core.rolling import Plan, Terms, Way, stat_basis, stat_names


class StatRoll(Way):
    """The dice plus the move's `stat`, one of its `stats`, or any stat."""

    name = "stat"
    reads = (*Way.reads, "stat", "stats", "instead", "number")
    picks_stat = True

    def plan(self, turn: Turn, plan: Plan, terms: Terms) -> None:
        plan.add_stat(turn, terms.stat or plan.move.stat)

    def basis(self, pack: Pack, move: Move) -> list[Words]:
        return [stat_basis(pack, move)]

    def added(self, paper: Paper, move: Move) -> str:
        return stat_names(paper, move)

    def faults(self, pack: Pack, move: Move, place: Place) -> Iterable[Fault]:
        if not (pack.stats or move.stat or move.stats):
            yield fault("needs", (*place, "roll"), needed="stats")
