"""A move that is made without dice."""

from companion.core import Move, Pack, Paper, Words, words
from companion.core.rolling import Step, Way


class NoRoll(Way):
    """No roll."""

    name = "none"
    reads = ("number",)
    rolls = modified = False

    def steps(self, pack: Pack, move: Move) -> list[Step]:
        return []

    def basis(self, pack: Pack, move: Move) -> list[Words]:
        return [words.message("ui.move.no_roll")]

    def caption(self, paper: Paper, move: Move) -> str:
        return paper.word("passive" if move.passive else "no_roll")
