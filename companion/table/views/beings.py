"""The parts that characters and NPCs both have."""

from typing import cast

from companion.core import Json, words
from companion.core.numbers import field_value, is_weapon, protection, weight_of
from companion.core.state import Being, Injury, in_order, present
from companion.core.views import BeingView, BonusView, ConditionsView, InjuryView
from companion.rules.pack import Pack

MOST_KEPT = 400
_KEPT: dict[tuple[int, int, bool], tuple[BeingView, Pack, Being]] = {}
"""Each holds its pack and its sheet, so that their ids stay theirs."""


def view_conditions(pack: Pack, being: Being) -> ConditionsView:
    had = being.get("conditions", {})
    made_up = {id_: marked for id_, marked in had.items() if "name" in marked}
    ids = [id_ for id_ in in_order(had) if id_ in made_up or id_ in pack.conditions]
    return present(ConditionsView(conditions=ids, made_up=made_up or None))


def view_being(pack: Pack, being: Being, *, private: bool) -> BeingView:
    """``private`` adds the fields that only the GM and the character's player see.

    A sheet is never changed in place, and most stay as they are from one view to the next, so the last ones are kept.
    Do not change what this gives.
    """
    key = id(pack), id(being), private
    if (kept := _KEPT.get(key)) is None:
        if len(_KEPT) >= MOST_KEPT:
            _KEPT.clear()
        kept = _KEPT[key] = _view_being(pack, being, private=private), pack, being
    return kept[0]


def _view_being(pack: Pack, being: Being, *, private: bool) -> BeingView:
    items, fields, stats = being.get("items", {}), pack.sheet_fields, being["stats"]
    names = pack.names(being)
    own = {"armor": being.get("armor", 0), "head_armor": being.get("head_armor", 0)}
    seen = BeingView(
        stats={name: names.score(name) if stat.formula else stats.get(name, 0) for name, stat in pack.stats.items()},
        skills=being.get("skills", {}),
        fields={
            id_: it
            for id_, field in fields.items()
            if (it := field_value(pack, being, id_)) is not None
            and (private or not field.private)
            and ("kind" not in being or id_ in being.get("fields", ()))
            and pack.has(being, "fields", id_)
        },
        items=items,
        armor=protection(pack, being) if items else own["armor"],
        head_armor=protection(pack, being, "head_armor") if items else own["head_armor"],
        bonuses=_bonuses(being),
        injuries={key: _injury(injury) for key, injury in being.get("injuries", {}).items()},
        conditions=[],
    )
    if being.get("conditions"):
        cast(Json, seen).update(view_conditions(pack, being))
    if (seen["armor"], seen["head_armor"]) != tuple(own.values()):
        seen["own_armor"] = own
    suited = ((id_, pack.attack_move_with(item)) for id_, item in items.items() if "tags" in item and is_weapon(item))
    if others := {id_: move for id_, move in suited if move and move != pack.attack_move}:
        seen["attack_moves"] = others
    if weight := weight_of(being):
        seen["weight"] = weight
    for rules in pack.mechanisms.on:
        cast(Json, seen).update(rules.being_view(pack, being))
    return seen


def _bonuses(being: Being) -> dict[str, BonusView]:
    return {
        key: BonusView(
            value=it["value"],
            lasts=it["lasts"],
            words=it["words"],
            automatic=bool(it.get("automatic")),
            imposed=bool(it.get("imposed")),
        )
        for key, it in being["bonuses"].items()
    }


def _injury(injury: Injury) -> InjuryView:
    name = injury["name"] if isinstance(injury.get("name"), str) else ""
    seen = InjuryView(name=name, step=injury["step"], dormant=bool(injury.get("dormant")), words=words.injury(injury))
    return present(seen | {"grave": injury.get("grave")})
