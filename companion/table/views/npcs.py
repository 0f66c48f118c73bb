"""An NPC: as much as the GM lets the table see, or all of it."""

from typing import cast

from companion.core import Json, State
from companion.core.harm import NpcWounds
from companion.core.numbers import aboard
from companion.core.seats import TOLD
from companion.core.state import Npc, present
from companion.core.views import NpcView
from companion.rules.pack import Pack
from companion.table.views.beings import view_being, view_conditions


def view_npc(pack: Pack, state: State, npc: Npc, place: int, *, gm: bool) -> NpcView:
    told = TOLD["public" if gm else npc["visibility"]]
    seen = NpcView(name=npc["name"], kind=npc["kind"], order=place, dead=bool(npc.get("dead")))
    seen["portrait"] = npc.get("portrait")
    if "state" in told:
        if not seen["dead"]:
            seen["status"] = pack.harm.npc_status(pack, npc)
        seen["words"] = wounds.describe(pack, npc) if (wounds := NpcWounds.of(pack)) else None
        cast(Json, seen).update(view_being(pack, npc, private=True) if gm else view_conditions(pack, npc))
    if "numbers" in told and "max_hp" in npc:
        seen |= {"hp": npc.get("hp", npc["max_hp"]), "max_hp": npc["max_hp"]}
    elif "numbers" in told:
        seen["harm"] = npc.get("harm", 0)
    if gm:
        seen |= {
            "visibility": npc["visibility"],
            "reputation": npc.get("reputation", 0),
            "moves": [move for move in npc.get("granted", ()) if move in pack.moves] or None,
            "open_roll": npc.get("open_roll", {}).get("entry"),
            "passengers": [it.id for it in aboard(state, npc)] if "passengers" in npc else [],
            "archived": bool(npc.get("archived")),
        }
    return present(seen)
