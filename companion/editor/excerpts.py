"""The part of a draft that the previews play: nothing that has a fault, and of a large game only some moves."""

from collections.abc import Iterator
from typing import Any

from companion.core.state import Json, assign, read
from companion.packs import Game
from companion.packs.loader import judged
from companion.packs.validation import SALVAGE_ROUNDS

MOST_MOVES = 100
FIRST_MOVES = 30
OWN_MOVES = ("moves", "optional_moves")


def playable(data: Json, focus: list[str]) -> Game | None:
    """None if the entry in focus has a fault, or too much else has."""
    data = _fewer_moves(data, focus)
    for _ in range(SALVAGE_ROUNDS + 1):
        pack, faults = judged({"name": "…"} | data, [])
        if pack and not faults:
            return Game(pack)
        for found in faults:
            section = data.get(str(found.place[0])) if found.place else None
            path = [*map(str, found.place[: 2 if isinstance(section, dict) else 1])]
            if not path or (len(path) == 2 and path == focus[:2]):
                return None
            data = assign(data, path, None)
    return None


def _fewer_moves(data: Json, focus: list[str]) -> Json:
    """The first few, and those that the focus or the rest of the game names. Playbooks do without the others."""
    moves, books = data.get("moves"), data.get("playbooks", {})
    if not (isinstance(moves, dict) and isinstance(books, dict) and len(moves) > MOST_MOVES):
        return data
    listing = {id_: book for id_, book in books.items() if isinstance(book, dict)}
    unlisted = {id_: book | dict.fromkeys(OWN_MOVES) for id_, book in listing.items()}
    rest = data | {"moves": None, "playbooks": unlisted}
    named = _words([rest, focus, read(data, focus[:2]) if focus[1:] else None, list(moves)[:FIRST_MOVES]])
    kept: set[str] = set()
    while new := moves.keys() & set(named) - kept:
        kept |= new
        named = _words([moves[id_] for id_ in new])
    for id_, book in listing.items():
        lists = {key: [it for it in _words(book.get(key)) if it in kept] for key in OWN_MOVES}
        picks = book.get("starts_with", 0) if len(lists["optional_moves"]) == len(book.get("optional_moves", ())) else 0
        data = assign(data, ["playbooks", id_], book | lists | {"starts_with": picks})
    return data | {"moves": {id_: move for id_, move in moves.items() if id_ in kept}}


def _words(value: Any) -> Iterator[str]:
    """Every key and text in it."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for inner in (*value, *value.values()) if isinstance(value, dict) else value:
            yield from _words(inner)
