"""The pack's dice plus a number that the player gives, and perhaps pays for."""

from companion.core import Move, Pack, Refusal, Turn, Words, words
from companion.core.rolling import Plan, Terms, Way


class NumberRoll(Way):
    name = "number"
    reads = (*Way.reads, "number")

    def plan(self, turn: Turn, plan: Plan, terms: Terms) -> None:
        asked = plan.move.number
        if asked is None:
            plan.add(terms.number or 0, words.message("mod.modifier"))
            return
        value = max(asked.min, min(asked.max, 0)) if terms.number is None else terms.number
        said = words.name_of("moves", plan.cause.move or "", "number")
        if not asked.min <= value <= asked.max:
            raise Refusal("out_of_range", name=said, low=asked.min, high=asked.max)
        plan.add(value, said)
        if asked.spends:
            plan.costs[asked.spends] = plan.costs.get(asked.spends, 0) + max(0, value)

    def basis(self, pack: Pack, move: Move) -> list[Words]:
        return [move.number.name] if move.number else []
