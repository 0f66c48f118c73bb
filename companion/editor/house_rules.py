"""What a file must say for its game to be the wanted one, keeping as much as possible of what it says now."""

from collections.abc import Iterator
from typing import Any, get_args, get_origin

from companion.core.state import Json, assign
from companion.packs.faults import Place
from companion.packs.loader import fitting
from companion.packs.shape import alternatives, fields_of, in_order, is_model, laid_over
from companion.packs.texts import key_of
from companion.rules.pack import Pack


def rules_for(wanted: Json, base: Json, own: Json) -> Json:
    """``base`` is the game that the file extends, or empty."""
    rules = _over(base, own, wanted, ())
    if fitting(base, rules) != wanted:  # A detachable move that is given a name and a roll would be replaced whole.
        rules["detachable"] = []
    order = dict(_moved(laid_over(base, rules), wanted, Pack, (), own.get("order") or {}))
    return in_order(assign(rules, ["order"], order or None), own if base else ())


def _over(base: Any, own: Any, wanted: Json, place: Place) -> Json:
    inherited, old = (it if isinstance(it, dict) else {} for it in (base, own))
    # A blank key stays, but not a blank entry: that would be taken for a misspelt removal.
    blanks = [key for key, it in old.items() if it is None and len(place) != 1]
    rules: Json = {key: None for key in (*inherited, *blanks) if key not in wanted}
    for key, value in wanted.items():
        if isinstance(value, dict):
            inner = _over(inherited.get(key), old.get(key), value, (*place, key))
            if inner or not isinstance(inherited.get(key), dict):
                rules[key] = inner
        elif key == "effects" and isinstance(value, list):
            rules |= _effects(inherited.get(key, []), old, value)
        elif key in old and laid_over(None, old[key]) == value:
            rules[key] = old[key]
        elif value != inherited.get(key):
            rules[key] = value
    placed = {key: rules[key] for key in old | rules if key in rules}
    return in_order(placed, (key for key in wanted if key not in inherited))


def _effects(inherited: list[Any], old: Json, wanted: list[Any]) -> Json:
    """Added ones go under `also`, so that they follow later changes to the game's own."""
    said: Json = {key: old[key] for key in ("effects", "also") if key in old}
    if laid_over({"effects": inherited}, said).get("effects") == wanted and (said or inherited):
        return said
    if wanted[: len(inherited)] != inherited or not (inherited or "also" in said):
        return {"effects": wanted}
    return {"also": wanted[len(inherited) :]} if wanted != inherited else {}


def _moved(found: Any, wanted: Any, annotation: Any, place: Place, old: Json) -> Iterator[tuple[str, list[str]]]:
    """The maps whose order the rules alone do not give."""
    if not isinstance(wanted, dict):
        return
    kind = alternatives(annotation)[0]
    if get_origin(kind) is dict and list(found) != list(wanted):
        listed = old.get(key_of(place), [])
        yield key_of(place), listed if list(in_order(found, listed)) == list(wanted) else list(wanted)
    for key, inner in wanted.items():
        of_key = fields_of(kind)[key] if is_model(kind) else get_args(kind)[1]
        yield from _moved(found[key], inner, of_key, (*place, key), old)
