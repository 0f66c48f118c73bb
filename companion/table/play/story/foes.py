"""An NPC as the fields of `npc.create` that make another: for copies, and for the bestiaries."""

import re
from collections.abc import Iterator
from itertools import count

from companion.core import Json, Pack, Sheet, Turn
from companion.core.commands import MAX_NAME
from companion.core.pack import Foe
from companion.core.state import Npc, assign, in_order, present, read
from companion.rules.modifies import modifiable
from companion.table.play.characters.items import gear_fields
from companion.table.play.extended import extras_of

KEPT = ("name", "kind", "portrait", "max_hp", "armor", "head_armor", "stats", "skills", "fields")


def recipe(npc: Npc) -> Json:
    """As it was before any fight: unhurt, its armour whole and its weapons loaded."""
    for place, armor in npc.get("intact", {}).items():
        if read(npc, place.split("/")[:-1]):
            npc = assign(npc, place.split("/"), armor)
    items = npc.get("items", {})
    carried = [{key: it for key, it in items[id_].items() if key not in ("order", "uses")} for id_ in in_order(items)]
    carried = [item | {"count": item["count"] or 1} for item in carried]
    names = (*KEPT, *(extra.name for extra in extras_of("npc", "being")))
    return present({name: npc.get(name) for name in names}) | {"items": carried, "moves": npc.get("granted", [])}


def listed_recipe(foe: Foe) -> Json:
    fields = foe.model_dump(include={"kind", "armor", "head_armor", "stats", "skills", "moves"}, exclude_none=True)
    fields |= {"name": foe.name[:MAX_NAME], "fields": {"notes": foe.text} | foe.fields}
    return present(fields | {"max_hp": foe.hp, "items": [gear_fields(gear) for gear in foe.items]})


def fitted(pack: Pack, fields: Json) -> Json:
    """Without what the game does not have, or no longer has."""
    rolls, kinds = {*modifiable(pack), *fields.get("skills", ())}, pack.sheet_fields
    items = [
        assign(item, ["gear"], item["gear"] if item.get("gear") in pack.gear else None)
        | {"modifies": {name: by for name, by in item.get("modifies", {}).items() if name in rolls}}
        for item in fields.get("items", ())
    ]
    written = {id_: it for id_, it in fields.get("fields", {}).items() if id_ in kinds}
    return fields | {
        "stats": {id_: it for id_, it in fields.get("stats", {}).items() if id_ in pack.stats},
        "fields": {id_: it for id_, it in written.items() if kinds[id_].kind != "pick" or it in kinds[id_].options},
        "items": items,
        "moves": [move for move in fields.get("moves", ()) if move in pack.moves],
    }


def free_names(turn: Turn, name: str, *, secret: bool) -> Iterator[str]:
    """The name, then "name 2", and so on. Among those that the table knows, no gap tells of a secret one."""
    rivals = (Sheet(id_, "npcs") for id_, npc in turn.state["npcs"].items() if not npc.get("archived"))
    taken = {it.of(turn.state)["name"] for it in rivals if secret or turn.in_the_open(it)}
    stem = re.sub(r" \d+$", "", name)[: MAX_NAME - 5]
    for number in count(1):
        if (free := f"{stem} {number}" if number > 1 else name) not in taken:
            taken.add(free)
            yield free
