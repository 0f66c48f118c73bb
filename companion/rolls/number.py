"""The pack's dice plus a number that the player gives, and perhaps pays for."""

from companion.core import Move, Pack, Turn, Words, words
from companion.core.rolling import Plan, Terms, Way


class NumberRoll(Way):
    """The dice plus the asked `number`, which may be paid from a track."""

    name = "number"
    reads = (*Way.reads, "number")

    def plan(self, turn: Turn, plan: Plan, terms: Terms) -> None:
        said = words.name_of("moves", plan.cause.move or "", "number")
        plan.add(terms.number or 0, said if plan.move.number else words.message("mod.modifier"))

    def basis(self, pack: Pack, move: Move) -> list[Words]:
        return [move.number.name] if move.number else []
