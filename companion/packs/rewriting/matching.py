"""Which entry of the file each new entry comes from, so that its comments go with it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import takewhile
from typing import Any

from companion.packs.texts import Json

NEARBY = 20  # How far a changed item of a list is looked for.


def map_order(keys: list[str], old: Json, new: Json) -> tuple[list[tuple[int | None, Any]], set[int]]:
    """Each entry to write, as its source among the file's entries and its key; and the sources that do not move."""
    sources = {key: at for at, key in enumerate(keys)}
    order: list[tuple[int | None, Any]] = [(sources.get(key), key) for key in new]
    staying = _staying(order)
    for at, key in enumerate(keys):
        if key not in old and key not in new:
            earlier = (to + 1 for to, (source, _) in enumerate(order) if source in staying and source < at)
            order.insert(max(earlier, default=0), (at, key))
            staying.add(at)
    return order, staying


def list_order(old: list[Any], new: list[Any]) -> tuple[list[tuple[int | None, Any]], set[int]]:
    """Equal items are matched first, and then those that share most words."""
    before, after = [repr(item) for item in old], [repr(item) for item in new]
    head = sum(takewhile(bool, map(str.__eq__, before, after)))  # So a copy comes after its original.
    blocks = SequenceMatcher(None, before[head:], after[head:]).get_matching_blocks()
    sources = {at: at for at in range(head)}
    sources |= {head + to + step: head + at + step for at, to, size in blocks for step in range(size)}
    free = defaultdict(list)
    for at in sorted(set(range(len(old))) - set(sources.values())):
        free[before[at]].append(at)
    sources |= {to: free[item].pop(0) for to, item in enumerate(after) if to not in sources and free[item]}
    left = sorted(at for equal in free.values() for at in equal)
    pairs = [
        (-len(set(re.findall(r"\w+", before[at])) & set(re.findall(r"\w+", after[to]))), abs(at - to), at, to)
        for rank, to in enumerate(to for to in range(len(new)) if to not in sources)
        for at in left[max(0, rank - NEARBY) : rank + NEARBY]
    ]
    unmatched = set(left)
    for *_, at, to in sorted(pairs):
        if at in unmatched and to not in sources:
            sources[to] = at
            unmatched.remove(at)
    order: list[tuple[int | None, Any]] = [(sources.get(to), to) for to in range(len(new))]
    return order, _staying(order)


def _staying(order: list[tuple[int | None, Any]]) -> set[int]:
    sources = [source for source, _ in order if source is not None]
    blocks = SequenceMatcher(None, sources, sorted(sources), autojunk=False).get_matching_blocks()
    return {source for at, _, size in blocks for source in sources[at : at + size]}


def slots_taken(sources: list[int | None], staying: set[int]) -> Iterator[slice]:
    """The slots that go above each entry, and then those left over.

    A slot stays between the entries that did not move. An entry that comes to lie there goes above it, as the last of
    its section, unless it came from below or is the very first.
    """
    used, waiting = 0, set(staying)
    for source in sources:
        start = used
        if source in waiting:
            waiting.remove(source)
            used = source + 1
        elif used - 1 not in waiting and (not used or used not in staying or (source or 0) > used):
            used += 1
        yield slice(start, used)
    yield slice(used, None)
