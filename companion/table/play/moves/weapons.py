"""The weapon that a move is made with, and the blow that it deals."""

from dataclasses import replace

from companion.core import Cause, Json, Refusal, Sheet, Turn, words
from companion.core.errors import found
from companion.core.harm import Blow
from companion.core.model import names_in
from companion.core.names import spelled
from companion.core.numbers import is_weapon, tags_of, worn
from companion.core.rolling import Plan
from companion.core.state import Item, in_order
from companion.dice.tidying import tidied
from companion.table.play.characters.items import items_of, refusal_if_spent
from companion.table.play.names import roll_data

KEPT = ("damage", "attack", "skill", "rate", "dv", "ap", "piercing", "ablate", "tags")


def at_hand(turn: Turn, sheet: Sheet) -> dict[str, Item]:
    return {id_: item for id_, item in worn(sheet.of(turn.state)).items() if is_weapon(item)}


def weapon_of(turn: Turn, sheet: Sheet, wanted: str | None = None) -> Json | None:
    """A cause keeps this copy, so that the blow is the same whatever becomes of the item before it lands."""
    if wanted is None:
        loaded = [id_ for id_, item in at_hand(turn, sheet).items() if not refusal_if_spent(item)]
        wanted = loaded[0] if len(loaded) == 1 else ""
    if not wanted:
        return None
    item = found("item", wanted, items_of(turn, sheet).get(wanted))
    if not is_weapon(item):
        raise Refusal("not_a_weapon", name=words.item(item))
    return {"id": wanted, "name": words.item(item)} | {key: item.get(key) for key in KEPT if key in item}


def fitting(turn: Turn, plan: Plan) -> list[str]:
    """For a move that names its `weapons`: those at hand with such a tag, then those with none that any move names."""
    named, items = {tag for move in turn.pack.moves.values() for tag in move.weapons}, at_hand(turn, plan.cause.actor)
    tags = {id_: set(tags_of(items[id_])) for id_ in in_order(items) if not refusal_if_spent(items[id_])}
    return [*(it for it in tags if tags[it] & set(plan.move.weapons)), *(it for it in tags if not tags[it] & named)]


def arm(turn: Turn, plan: Plan, wanted: str | None) -> None:
    if wanted is None and plan.move.weapons:
        wanted = next(iter(fitting(turn, plan)), "")
    if plan.move.is_armed and (weapon := weapon_of(turn, plan.cause.actor, wanted)):
        plan.cause.more["item"] = weapon
        plan.missing = plan.missing or refusal_if_spent(items_of(turn, plan.cause.actor)[weapon["id"]])
    elif plan.move.is_armed and wanted is None and plan.move.way.contest and at_hand(turn, plan.cause.actor):
        plan.missing = plan.missing or Refusal("needs_weapon")  # Or somebody with two guns would throw a punch.


def spend_use(turn: Turn, cause: Cause) -> None:
    path = cause.actor.at(
        "items",
        cause.more.get("item", {}).get("id", ""),
    )
    if turn.get((*path, "max_uses")) and turn.get((*path, "uses")):
        turn.add((*path, "uses"), -1)


def damage_of(turn: Turn, wielder: Sheet, weapon: Json) -> str:
    """With the wielder's numbers in the place of their names."""
    names = roll_data(turn, wielder) if names_in(weapon["damage"]) and wielder.exists(turn.state) else {}
    formula = spelled(weapon["damage"], names)
    return tidied(formula) if names or weapon.get("worked") else formula


def blow_of(turn: Turn, wielder: Sheet, weapon: Json) -> Blow:
    about, tags = words.message("log.damage"), turn.pack.tags
    if harmless := next((tags[tag] for tag in tags_of(weapon) if tag in tags and tags[tag].harmless), None):
        turn.remark(words.titled(harmless.name, words.message("log.harmless")))
        return Blow(0)
    result = turn.show_roll(turn.throw(damage_of(turn, wielder, weapon), about), about, damage=True)
    if result.dice and wielder.id != (turn.data.get("character") or turn.data.get("npc")):
        turn.data["details"][-1]["by"] = turn.named_in_public(wielder) if wielder.exists(turn.state) else None
    blow = Blow(max(0, int(result.total)), dice=result.dice)
    if not result.dice:
        turn.remark(words.message("log.harm", amount=blow.amount), "bad")
    return dealt_with(weapon, blow)


def dealt_with(weapon: Json, blow: Blow) -> Blow:
    shape = {key: weapon[key] for key in ("attack", "place", "piercing", "ablate") if key in weapon}
    return replace(blow, ap=blow.ap or weapon.get("ap", False), **shape)
