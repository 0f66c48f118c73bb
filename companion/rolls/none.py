"""A move that is made without dice."""

from companion.core.pack import Move, Pack, Paper
from companion.core.rolling import Step, Way


class NoRoll(Way):
    name = "none"
    reads = ()
    rolls = modified = False

    def steps(self, pack: Pack, move: Move) -> list[Step]:
        return []

    def caption(self, paper: Paper, move: Move) -> str:
        return paper.word("passive" if move.passive else "no_roll")
