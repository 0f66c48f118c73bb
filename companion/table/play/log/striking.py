"""Striking typed text out of the log, and out of the places in the state that hold it.

The state remembers each strike under ``table.struck``: its ``texts``, and the ``places`` that held them. So an undo
can tell a struck text from one that was changed, and never puts one back.
"""

import json
from collections.abc import Collection, Iterator
from typing import Any, Literal

from companion.core import Command, Id, Refusal, Turn, Words, words
from companion.core.commands import AT_TABLE
from companion.core.events import Event
from companion.core.seats import EVERYONE, GM_ONLY, TABLE, joined
from companion.core.state import Path, assign, read
from companion.core.turn import is_private
from companion.mechanisms import MECHANISMS

NAMED = {"character": "characters", "npc": "npcs", "clock": "clocks", "progress": "progress"}
"""The kinds of entry that tell of a thing by its name. Words refer to the thing under the same key."""
ITEM_TEXTS = ("name", "notes", "tags")
ROWS = {"items": ITEM_TEXTS, **{name: keys for kind in MECHANISMS for name, keys in kind.typed_rows.items()}}
"""A sheet's maps of rows, each with the keys that hold typed text."""
TYPED = [key for kind in MECHANISMS for key in kind.typed]


class StrikeEntry(Command):
    """Hides an entry's typed text from every screen and recap. Its numbers stand."""

    seats = AT_TABLE
    type: Literal["entry.strike"]
    entry: Id

    def play(self, turn: Turn) -> None:
        event = turn.readable(self.entry)
        if not (turn.is_gm or turn.wrote(event)):
            raise Refusal("forbidden")
        readers = joined(
            [turn.seat.id], GM_ONLY if not set(event.readers).isdisjoint(("public", "table", "gm")) else ()
        )
        turn.log("strike", words.message("log.strike"), readers, entry=event.id, quiet=True)
        turn.set(("log", event.id, "struck"), True)
        parts = (part for found in _written(turn, event) for part in _parts(turn, *found))
        written = [(place, text) for place, value in parts for text in words.typed_in(_text(place, value))]
        if not written:
            return
        places, texts = [place for place, _ in written], sorted({text for _, text in written})
        if any(place[2:3] == ("items",) for place in places):
            places += _handed_on(turn, texts)
        things = sorted({":".join(place[:2]) for place in places})
        for id_, prompt in turn.state["prompts"].items():
            if f"characters:{prompt['cause']['character']}" in things:
                places.append(("prompts", id_))
        for place in places:
            turn.set(place, _blanked(turn, place, turn.get(place), texts), soft=True, quiet=True)
        for thing in things:
            _strike_copies(turn, event, thing, texts)
        turn.set(("table", "struck", turn.id), {"texts": texts, "places": [list(place) for place in places]}, soft=True)


def _written(turn: Turn, event: Event) -> Iterator[tuple[Path, Any]]:
    """What the entry put into the state; or, if it made nothing, the name of what it tells the table of."""
    made = False
    for change in event.changes if event.kind not in ("undo", "redo", "strike") else ():
        collection, id_, *rest = change.path
        if collection == "characters" and id_ in turn.state["characters"] and not turn.holds(id_):
            continue
        if collection in NAMED.values() and not rest:
            made = True
            yield from (((collection, id_, part), value) for part, value in change.after.items())
        else:
            yield change.path, change.after
    if turn.is_gm and event.kind in NAMED and event.readers in (EVERYONE, TABLE) and not made:
        for said in (event.data.get("who"), *event.data["title"].get("params", {}).values()):
            if isinstance(said, dict) and event.kind in said:
                place = (NAMED[event.kind], said[event.kind], "name")
                yield place, turn.get(place)


def _parts(turn: Turn, place: Path, value: Any) -> Iterator[tuple[Path, Any]]:
    """A sheet's items and fields, text by text. A private field was never on show, and stays."""
    match place[2:], value:
        case (rows, _), dict() if rows in ROWS:
            yield from (((*place, key), value.get(key)) for key in ROWS[rows])
        case (rows,), dict() if rows in ROWS:
            yield from (part for id_, row in value.items() for part in _parts(turn, (*place, id_), row))
        case ("fields",), dict():
            yield from (part for name, text in value.items() for part in _parts(turn, (*place, name), text))
        case ("fields", name), _:
            shared = turn.pack.sheets.get(place[1]) if place[0] == "sheets" else None
            field = shared.fields.get(name) if shared else turn.pack.sheet_fields.get(name)
            shown = shared or (place[0] == "characters" and not is_private(turn.pack, name))
            if shown and field and field.kind in ("text", "long"):
                yield place, value
        case _:
            yield place, value


def _handed_on(turn: Turn, texts: list[str]) -> Iterator[Path]:
    """Wherever a struck item has got to since."""
    for collection in ("characters", "npcs", "sheets"):
        for id_, sheet in turn.get((collection,)).items():
            for key, item in sheet.get("items", {}).items():
                if item["name"] in texts:
                    yield from ((collection, id_, "items", key, part) for part in ITEM_TEXTS)


def _text(place: Path, value: Any) -> Words:
    """The part of a value that may have been typed."""
    match place, value:
        case ("story", "title") | (_, _, "name") | (_, _, "fields", _), _:
            return value
        case (_, _, rows, _, key), _ if rows in ROWS:
            return value if key in ROWS[rows] else None
        case (_, _, key, _), _ if key in TYPED:
            return value
        case ("story" | "prompts", _), dict():
            return value["title"]
        case (_, _, "bonuses", _), dict():
            return value["words"]
        case ("characters", _, _) | ("characters", _, _, _) | ("npcs", _, "conditions", _), dict():
            return value.get("name")
    return None


def _blanked(turn: Turn, place: Path, value: Any, texts: Collection[str]) -> Any:
    if place[0] == "prompts" and value is not None:
        options = [option | {"words": words.scrubbed(option["words"], texts)} for option in value["options"]]
        kept = assign(value, ["label"], None) if value.get("label") in texts else value
        return kept | {"title": words.scrubbed(value["title"], texts), "options": options}
    if set(texts).isdisjoint(words.typed_in(_text(place, value))):
        return value
    match place:
        case ("story", "title") | (_, _, "fields", _):
            return None
        case (_, _, rows, _, key) if rows in ROWS and key != "name":
            return None
        case ("story", _):
            return value | {"title": ""}
        case (*_, "name"):
            return turn.written(words.message("log.struck"))
        case (_, _, "bonuses", _):
            return value | {"words": words.scrubbed(value["words"], texts)}
        case (_, _, "injuries", _):
            return assign(value, ["name"], None)
        case (_, _, key, _) if key in TYPED:
            return words.scrubbed(value, texts)
    return value | {"name": "…"}


def _strike_copies(turn: Turn, event: Event, thing: str, texts: list[str]) -> None:
    """Later entries repeat a text: a bonus among a roll's modifiers, an injury as it heals."""
    for later in turn.history.about(thing):
        if later.at <= event.at:
            return
        stored = json.dumps(later.to_json())
        if copied := [text for text in texts if json.dumps(text) in stored]:
            path = ("log", later.id, "struck_texts")
            turn.set(path, sorted({*(turn.get(path) or ()), *copied}), soft=True)


def without_struck(turn: Turn, path: Path, value: Any) -> Any:
    """A value of the past, as the strikes since then would have left it."""
    for strike in turn.state["table"].get("struck", {}).values() if value is not None else ():
        for place in map(tuple, strike["places"]):
            inner = place[len(path) :]
            if place == path:
                value = _blanked(turn, place, value, strike["texts"])
            elif place[: len(path)] == path and (part := read(value, inner)) is not None:
                value = assign(value, inner, _blanked(turn, place, part, strike["texts"]))
    return value
