"""Shared sheets and progress tracks. All of both is public."""

from companion.core import Sheet, State, words
from companion.core.numbers import field_value
from companion.core.prompts import as_options
from companion.core.state import in_order, present
from companion.core.views import ProgressView, SharedSheetView
from companion.rules.pack import Pack
from companion.table.views.characters import track_alerts


def view_shared_sheet(pack: Pack, state: State, id_: str) -> SharedSheetView:
    sheet, listed, names = Sheet(id_, "sheets"), pack.sheets[id_], pack.names({}, state)
    being, ranges = sheet.of(state), {name: names.range(name, id_) for name in listed.tracks}
    tracks = {name: it.clamp(being.get("tracks", {}).get(name, it.usual)) for name, it in ranges.items()}
    return SharedSheetView(
        tracks=tracks,
        maxima={name: limits.high for name, limits in ranges.items()},
        track_states=present({name: words.track_state(pack, name, it, sheet=id_) for name, it in tracks.items()}),
        fields={name: it for name in listed.fields if (it := field_value(pack, being, name, id_)) is not None},
        conditions=[name for name in in_order(being.get("conditions", {})) if name in listed.conditions],
        items=being.get("items", {}),
        alerts=as_options(track_alerts(names, sheet, tracks).items()),
    )


def view_progress(pack: Pack, state: State) -> dict[str, ProgressView]:
    if (rules := pack.progress) is None:
        return {}
    seen = {}
    for id_, track in state["progress"].items():
        ticks = min(track.get("ticks", 0), rules.boxes * rules.ticks)
        seen[id_] = present(
            ProgressView(
                name=track["name"],
                order=track["order"],
                rank=track["rank"] if track["rank"] in rules.ranks else next(iter(rules.ranks)),
                ticks=ticks,
                boxes=ticks // rules.ticks,
                kind=track.get("kind") if track.get("kind") in rules.kinds else None,
                owner=track.get("owner"),
                closed=bool(track.get("closed")),
            )
        )
    return seen
