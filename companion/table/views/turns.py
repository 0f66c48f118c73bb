"""The turn order. The table's has no trace of a secret NPC."""

from typing import cast

from companion.core import State
from companion.core.numbers import is_present
from companion.core.seats import EVERYONE, Told, npc_audience
from companion.core.state import Point, present, sheet_of
from companion.core.views import FightView, TurnsView


def _known(state: State, id_: str, part: Told) -> bool:
    return id_ in state["characters"] or npc_audience(state["npcs"][id_], part) == EVERYONE


def _fight(state: State, *, gm: bool) -> FightView:
    fight = state["turns"]
    there = (id_ for id_ in fight["order"] if is_present(state, sheet_of(state, id_)))
    order = [id_ for id_ in there if gm or _known(state, id_, "name")]
    point: Point = fight["shown"]
    if gm or fight.get("now") in order:
        point = {"round": fight["round"], "now": fight.get("now", "")}
    scores = fight.get("scores", {})
    seen = FightView(
        round=point["round"],
        order=order,
        now=point["now"] if point.get("now") in order else None,
        scores={id_: scores[id_] for id_ in order if id_ in scores and (gm or _known(state, id_, "numbers"))},
        had=[id_ for id_ in fight["had"] if id_ in order] if "had" in fight else None,
    )
    return present(seen)


def view_turns(state: State, *, gm: bool) -> TurnsView:
    if "order" not in state["turns"]:
        return {}
    table = _fight(state, gm=False)
    return cast(TurnsView, {**_fight(state, gm=True), "open": table} if gm else table)
