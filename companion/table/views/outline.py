"""What bookkeeping changes, in words. A card lists only numbers, which is too little to decide an undo by."""

from collections.abc import Iterable

from companion.core import State, Words, words
from companion.core.events import Change
from companion.core.seats import Seat
from companion.core.state import Shown, read
from companion.core.words import message
from companion.locales import catalogue
from companion.table.views.lines import explain


def outline(state: State, changes: Iterable[Change], seat: Seat) -> list[Words]:
    """A player is told only of sheets, which are public."""
    seen = (change for change in changes if seat.role == "gm" or change.path[0] in ("characters", "sheets", "progress"))
    unlisted = (change for change in seen if not (change.soft or change.quiet or explain(change)))
    return [said for change in unlisted if (said := _outlined(state, change))]


def _outlined(state: State, change: Change) -> Words:
    collection, id_, *rest = change.path
    if collection == "settings":
        return message(f"part.{id_}")
    if collection == "showing":
        before, after = (_shown(state, slot) for slot in (change.before, change.after))
        return message("log.number", what=message("part.showing"), before=before, after=after)
    subject: Words
    if collection in words.THINGS:
        subject = words.THINGS[collection](id_)
    elif collection in ("notes", "actions", "threats"):
        thing = read(state, change.path[:2]) or ({} if rest else change.before or change.after)
        subject = thing.get("title") or thing.get("name")
    else:
        return None
    if not rest:
        what = message("part.removed" if change.after is None else "part.changed" if change.before else "part.added")
    elif f"part.{rest[0]}" not in catalogue("en"):
        return None
    elif rest[0] in ("name", "title", "segments", "max_hp") and change.before and change.after:
        what = message("log.number", what=message(f"part.{rest[0]}"), before=change.before, after=change.after)
    else:
        what = message(f"part.{rest[0]}")
    return words.titled(subject, what)


def _shown(state: State, slot: Shown | None) -> Words:
    if not slot:
        return "–"
    item = slot.get("item") or ""
    if slot["what"] == "note":
        return read(state, ("notes", item, "title")) or message("log.a_note")
    return words.name_of(f"{slot['what']}s", item) if item else message("log.statistics")
