"""A draft is a list of changes, not a copy, so it still applies after the files were edited elsewhere."""

from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import Field

from companion.core.commands import Part
from companion.core.state import Json, assign, read
from companion.packs.document import MAX_DEPTH
from companion.packs.shape import in_order


class Change(Part):
    """A list is changed whole. None stands for a key that is not there."""

    path: Annotated[list[str], Field(min_length=2, max_length=MAX_DEPTH)]
    was: Any = None
    now: Any = None
    order: list[str] | None = None
    """In place of `was` and `now`: the new order of a map."""


def applied(data: Json, changes: Iterable[Change]) -> tuple[Json, list[Change]]:
    """The changed data; and the changes that were left out, since their value is no longer what it was."""
    clashes = []
    for change in changes:
        path, current = change.path, read(data, change.path)
        if change.order is not None:
            data = assign(data, path, in_order(current, change.order)) if isinstance(current, dict) else data
        elif current == change.now:
            continue
        elif current == change.was and isinstance(read(data, path[:-1]), dict):
            data = assign(data, path, change.now)
        elif change.was is None and _is_section(current) and _is_section(change.now):
            data, inner = applied(data, (Change(path=[*path, key], now=now) for key, now in change.now.items()))
            clashes += inner
        else:
            clashes.append(change)
    return data, clashes


def _is_section(value: Any) -> bool:
    """Two first lists of moves are joined. Two moves under one id are not."""
    return isinstance(value, dict) and not isinstance(value.get("name"), str)
