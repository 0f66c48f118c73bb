"""The moments in a frame that a screen may mark. They are read from views, and so tell no secret."""

from collections.abc import Iterator

from companion.core import Json
from companion.core.events import Event
from companion.core.views import CharacterView, ClockView, Cue, Entry
from companion.rules.pack import Pack

Pairs = list[tuple[Entry | None, Entry | None]]


def cues(pack: Pack, event: Event, entry: Entry | None, pairs: Pairs, was: Json, now: Json) -> Iterator[Cue]:
    for before, after in pairs:
        if before and (after is None or (after["undone"] and not before["undone"])):
            yield {"kind": "undone", "entry": before["id"]}
        elif after and event.kind == "reveal" and after["id"] == event.data["entry"]:
            yield {"kind": "revealed", "entry": after["id"]}
        elif before and after and event.kind not in ("undo", "redo") and _reading(before) != _reading(after):
            yield {"kind": "amended", "entry": after["id"]}
    if event.kind in ("undo", "redo"):
        return
    if entry and entry["kind"] in ("story", "xcard"):
        yield {"kind": entry["kind"]}
    for id_, character in now.get("characters", {}).items():
        if before := was["characters"].get(id_):
            full = (it["path"] for it in (entry.get("set_off", ()) if entry else ()) if it["full"])
            broke = any(path[:2] == ["characters", id_] and pack.tracks[path[3]].high_is_bad for path in full)
            yield from (Cue(kind=kind, character=id_) for kind in _character(pack, before, character, broke=broke))
    for id_, clock in now.get("clocks", {}).items():
        yield from (Cue(kind=kind, clock=id_) for kind in _clock(was["clocks"].get(id_, {}), clock, event))
    for id_, track in now.get("progress", {}).items():
        if track["ticks"] > was["progress"].get(id_, track)["ticks"]:
            yield {"kind": "progress", "progress": id_}


def _reading(entry: Entry) -> object:
    own = (entry.get("dice"), entry.get("challenge"), entry.get("terms_picked")) if "way" in entry else None
    return entry.get("total"), entry.get("outcome"), own


def _hurt(pack: Pack, character: CharacterView) -> int:
    total = sum(injury["step"] for injury in character["injuries"].values() if not injury["dormant"])
    for name in character["tracks"]:
        track = pack.tracks[name]
        if pack.harm.harm_in(name, -1) > 0:
            total += character["maxima"][name] - character["tracks"][name]
        elif name == pack.harm.kept_on or (track.vital and track.high_is_bad):
            total += character["tracks"][name]
    return total


def _character(pack: Pack, before: CharacterView, after: CharacterView, *, broke: bool) -> Iterator[str]:
    """``broke``: a harmful track filled, which is a blow though it may have been emptied."""
    if all(before.get(part) == after.get(part) for part in ("tracks", "injuries", "status")):
        return
    old, new = before["status"].get("fate"), after["status"].get("fate")
    step = _hurt(pack, after) - _hurt(pack, before)
    if step > 0 or broke:
        yield "blow"
    elif old and not new:
        yield "revival"
    elif step < 0:
        yield "heal"
    if new and new != old:
        yield "down" if new == "down" else "death"


def _clock(before: ClockView, after: ClockView, event: Event) -> Iterator[str]:
    if "filled" not in after:
        return
    if "filled" not in before or before["visibility"] != "public" == after["visibility"]:
        if not any(len(change.path) == 2 for change in event.changes if change.path[0] == "clocks"):
            yield "clock_revealed"
    elif before["filled"] != after["filled"]:
        yield "tick"
        if after["filled"] == after["segments"]:
            yield "filled"
