"""The pack's dice plus the bond with another character."""

from companion.core import Move, Pack, Turn, Words, words
from companion.core.mechanism import Ties, bond_name
from companion.core.rolling import Plan, Terms, Way


class BondRoll(Way):
    """The dice plus the bond with the target."""

    name = "bond"
    needs_character = True

    def plan(self, turn: Turn, plan: Plan, terms: Terms) -> None:
        if plan.cause.character and (target := plan.cause.target):
            said = words.message("mod.bond", bond=bond_name(turn.pack), target=words.character(target))
            plan.add(turn.character(plan.cause.character).get("bonds", {}).get(target, 0), said)

    def basis(self, pack: Pack, move: Move) -> list[Words]:
        return [ties.name] if (ties := Ties.of(pack)) else []
