"""A progress track's full boxes, or a stat, against two challenge dice."""

from collections.abc import Iterable

from companion.core import Move, Pack, Turn, Words, words
from companion.core.faults import Fault, Place, fault
from companion.core.rolling import Plan, Terms
from companion.rolls.challenge import ChallengeRoll


class ProgressRoll(ChallengeRoll):
    """A progress track's full boxes, or the `stat`, against two d10."""

    name = "progress"
    picks_stat = False
    action_dice = 0

    def plan(self, turn: Turn, plan: Plan, terms: Terms) -> None:
        if plan.move.stat or plan.move.stats:
            super().plan(turn, plan, terms)
        elif (id_ := plan.cause.more.get("progress")) and turn.pack.progress:
            plan.add(turn.number(("progress", id_, "ticks")) // turn.pack.progress.ticks, words.progress(id_))

    def basis(self, pack: Pack, move: Move) -> list[Words]:
        return super().basis(pack, move) or [words.message("log.progress")]

    def faults(self, pack: Pack, move: Move, place: Place) -> Iterable[Fault]:
        if not (move.stat or move.stats or pack.progress):
            yield fault("needs", (*place, "roll"), needed="progress")
