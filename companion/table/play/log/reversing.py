"""The opposite of a change, for undoing and amending."""

from collections.abc import Iterator

from companion.core import Json, Refusal, Sheet, Turn, Words, words
from companion.core.events import Change, Event
from companion.core.numbers import range_of
from companion.core.state import Path
from companion.table.play.log.striking import ROWS, without_struck
from companion.table.views.entries import view_entry
from companion.table.views.outline import outline

THINGS = ("characters", "npcs", "clocks", "notes", "threats", "sheets", "progress")


def reverse(turn: Turn, event: Event, change: Change, *, amending: bool = False) -> None:
    """A number moves back by what was applied. Anything else goes back only if it is as the event left it."""
    path = change.path
    now, was, became = (without_struck(turn, path, value) for value in (turn.get(path), change.before, change.after))
    change = change._replace(before=was, after=became)
    limits = range_of(turn.pack, turn.state, path)
    # A player is not stopped by what they cannot see, or the refusal would tell of it.
    unseen = not turn.is_gm and (path[0] in ("notes", "clocks", "npcs") or not turn.sees(change.audience))
    lenient = change.soft or unseen or amending
    owner = path[:4] if len(path) > 4 and path[2] in ROWS else path[:2]
    if path[0] in THINGS and len(path) > 2 and turn.get(owner) is None:
        if not lenient:
            raise _blocked(turn, event, path)
        return
    if not lenient and path[2:3] == ("tracks",) and _wrapped_since(turn, event, path):
        raise _blocked(turn, event, path)
    value = change.before
    if limits and not change.soft:
        usual = limits.usual
        before, after, current = (usual if n is None else n for n in (change.before, change.after, now))
        if current != after:
            value = current + before - after
            value = value if value or usual else None
    elif path[0] in THINGS and len(path) == 2 and change.before is None and not lenient:
        if _later(turn, event, path):
            raise _blocked(turn, event, path)
    elif path[2:3] == ("items",) and len(path) == 4 and change.before is None and now != change.after and unseen:
        if now is None:  # A gift that its taker no longer has would come back as a second one.
            raise Refusal("undo_blocked_since")
    elif now != change.after:
        if not lenient:
            raise _blocked(turn, event, path)
        return
    turn.set(path, value, soft=change.soft, quiet=change.quiet or amending)


def keep_in_range(turn: Turn) -> None:
    """Done last, since a limit may itself have just been moved back."""
    paths = dict.fromkeys(change.path for change in turn.changes)
    for collection, id_, *rest in list(paths):
        if rest == ["segments"]:
            paths[collection, id_, "filled"] = None
        elif rest == ["max_hp"]:
            left = ("hp",) if collection == "npcs" else ("tracks", turn.pack.harm.kept_on)
            paths[collection, id_, *left] = None
        elif rest[:1] == ["maxima"]:
            paths[collection, id_, "tracks", rest[1]] = None
        elif len(rest) == 3 and rest[0] in ROWS:
            row = (collection, id_, *rest[:2])
            paths |= dict.fromkeys((*row, key) for key in turn.get(row) or ())
    sheets = dict.fromkeys(path[:2] for path in paths if path[0] in ("characters", "sheets"))
    for sheet in sheets if turn.pack.has_moving_maxima else ():
        paths |= dict.fromkeys((*sheet, "tracks", name) for name in turn.get((*sheet, "tracks")) or ())
    for path in paths:
        limits, value = range_of(turn.pack, turn.state, path), turn.get(path)
        if limits and value is not None and limits.clamp(value) != value:
            value = limits.clamp(value)
            turn.set(
                path,
                value if value or limits.usual else None,
                quiet=not any(c.path == path and not c.quiet for c in turn.changes),
            )


def _since(turn: Turn, event: Event, path: Path) -> Iterator[Event]:
    """The standing entries after ``event`` that touched this path or, for a whole thing, named it. Newest first."""
    for stored in turn.history.about(":".join(path[:2])):
        if stored.at <= event.at:
            break
        entry = turn.entry(stored.id)
        overlaps = len(path) == 2 or any(c.path[: len(path)] == path[: len(c.path)] for c in entry.changes)
        if overlaps and not entry.undone and entry.kind not in ("undo", "redo") and turn.sees(entry.readers):
            yield entry


def _later(turn: Turn, event: Event, path: Path) -> Event | None:
    return next(_since(turn, event, path), None)


def _wrapped_since(turn: Turn, event: Event, path: Path) -> bool:
    """Steps cannot be taken back out of order on a track that one of them has filled or emptied."""
    found = turn.pack.find("tracks", path[3], Sheet(path[1], "sheets" if path[0] == "sheets" else "characters"))
    track = turn.pack.parts_of(found[0]).tracks[found[1]] if found else None
    later = list(_since(turn, event, path)) if track and (track.full or track.empty) else []
    details = (detail for entry in (event, *later) for detail in entry.data.get("details", ()))
    return bool(later) and any(
        detail["kind"] == "set_off" and detail["track"]["path"] == list(path) for detail in details
    )


def _blocked(turn: Turn, event: Event, path: Path) -> Refusal:
    if later := _later(turn, event, path):
        seen: Json = dict(view_entry(later, turn.state, turn.seat) or {})
        what: Words = [seen[part] for part in ("who", "title") if seen.get(part)]
        if (
            seen["quiet"]
            and not {"struck", "struck_texts"} & later.data.keys()
            and (details := outline(turn.state, later.changes, turn.seat))
        ):
            what = words.named(what, details[:3])
        return Refusal("undo_blocked", entry=later.id, what=what)
    return Refusal("undo_blocked_since")
