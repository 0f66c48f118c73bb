"""The pack's dice plus the harm just taken."""

from companion.core import Move, Pack, Paper, Turn, Words, words
from companion.core.rolling import Plan, Terms, Way


class HarmRoll(Way):
    """The dice plus the harm just taken."""

    name = "harm"
    reads = (*Way.reads, "number")
    number_range = (0, 30)

    def plan(self, turn: Turn, plan: Plan, terms: Terms) -> None:
        plan.add(max(0, terms.number or 0), words.message("mod.harm_taken"))

    def basis(self, pack: Pack, move: Move) -> list[Words]:
        return [words.message("ui.move.number.harm")]

    def added(self, paper: Paper, move: Move) -> str:
        return paper.word("harm_taken")
