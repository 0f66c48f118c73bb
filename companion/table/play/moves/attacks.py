"""An attack in any game: its attack move or, where none is rolled, the weapon's damage outright."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from companion.core import Cause, Id, Refusal, Sheet, Turn, words
from companion.core.commands import ForCharacter, Mode, Rolling
from companion.core.errors import needed
from companion.dice import odds
from companion.rules.effects import DealHarm
from companion.table.play.characters.items import items_of, refusal_if_spent
from companion.table.play.moves.making import make_move
from companion.table.play.moves.terms import MoveTerms
from companion.table.play.moves.veils import veil_names
from companion.table.play.moves.weapons import at_hand, damage_of, spend_use, weapon_of


class Attack(Rolling, ForCharacter, MoveTerms):
    """Makes the game's attack move with a weapon, as `move` would. `faces` are the attack's, the defence's, then the
    damage's. Where the game has no such move, and for an NPC in a game whose foes do not roll, the damage is dealt
    outright."""

    type: Literal["attack"]
    move: Id | None = None
    """Another of the moves that deal a weapon's damage."""
    mode: Mode = "public"
    joined: Annotated[list[Id], Field(max_length=50)] = []
    """GM only, in a game that allows it: other NPCs who strike the same blow. Without `item`, the weapon that does the
    most on average leads."""

    def play(self, turn: Turn) -> None:
        actor = turn.actor(self.character)
        if self.joined:
            self._strike_together(turn, actor)
        elif move := self.move or self._usual_move(turn, actor):
            make_move(turn, actor, move, self, self.mode)
        else:
            self._strike(turn, actor)

    def _usual_move(self, turn: Turn, actor: Sheet) -> str | None:
        if actor.is_npc:
            return turn.pack.npc_attack_move
        item = items_of(turn, actor).get(self.item or "")
        return turn.pack.attack_move_with(item) if item else turn.pack.attack_move

    def _strike_together(self, turn: Turn, actor: Sheet) -> None:
        needed(turn.pack.harm.joint_harm and actor.is_npc)
        group = list(dict.fromkeys([actor, *(Sheet(id_, "npcs") for id_ in self.joined if turn.npc(id_))]))
        armed = [(it, id_) for it in group for id_, item in at_hand(turn, it).items() if "damage" in item]
        lead, item = actor, self.item
        if item is None and armed:
            lead, item = max(armed, key=lambda pair: _average(turn, *pair))
        self.model_copy(update={"item": item})._strike(turn, lead, (len(group) - 1) * turn.pack.harm.joint_harm)
        for other in group:
            turn.names(other.at())
        turn.remark(words.message("log.joint_blow", count=len(group)))

    def _strike(self, turn: Turn, actor: Sheet, plus: int = 0) -> None:
        if not actor.is_npc:
            turn.able(actor.id)
        weapon = weapon_of(turn, actor, self.item)
        if weapon is None or "damage" not in weapon:
            raise Refusal("needs_weapon")
        if self.mode != "public":
            raise Refusal("attack_is_public")
        if self.target is None or (other := turn.anyone(self.target)) == actor:
            raise Refusal("needs_target")
        if refusal := refusal_if_spent(items_of(turn, actor)[weapon["id"]]):
            raise refusal
        aimed = replace(Cause.of(actor), npc=other.id) if other.is_npc else replace(Cause.of(actor), target=other.id)
        cause, title = replace(aimed, more={"item": weapon}), words.message("log.attack")
        named = words.named(title, weapon["name"])
        turn.log("attack", named, character=cause.who("self"), npc=cause.by_npc, who=actor.name, tone="bad")
        turn.data |= {"target": other.id, "whom": other.name}
        turn.names(actor.at())
        turn.names(other.at())
        veil_names(turn, cause, title)
        spend_use(turn, cause)
        turn.run(cause, [DealHarm(harm="weapon", plus=plus or None)])


def _average(turn: Turn, wielder: Sheet, item: str) -> float:
    spread = odds(damage_of(turn, wielder, dict(items_of(turn, wielder)[item]))).distribution
    return float(sum(total * chance for total, chance in spread.items()))
