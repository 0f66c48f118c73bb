"""Two people's edits of one text, both kept."""

from difflib import SequenceMatcher


def _edits(base: list[str], text: str) -> tuple[set[int], dict[int, list[str]]]:
    """The lines of ``base`` that went, and what was put in before each of its lines."""
    lines, gone, added = text.splitlines(), set[int](), {}
    for kind, start, end, low, high in SequenceMatcher(None, base, lines).get_opcodes():
        if kind != "equal":
            gone.update(range(start, end))
            added[start] = lines[low:high]
    return gone, added


def merged(was: str | None, now: str, mine: str) -> str:
    """``mine`` was typed over ``was``, which has since become ``now``. A line that both changed stands twice."""
    if was is None or now in (was, mine):
        return mine
    base, lines = was.splitlines(), []
    (they_cut, they_added), (i_cut, i_added) = _edits(base, now), _edits(base, mine)
    for place in range(len(base) + 1):
        theirs, own = they_added.get(place, []), i_added.get(place, [])
        lines += own if own[: len(theirs)] == theirs else theirs if theirs[: len(own)] == own else theirs + own
        if place < len(base) and place not in they_cut | i_cut:
            lines.append(base[place])
    return "\n".join(lines)
