"""A recap as Markdown and as CSV. In both, people's text stays text."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from companion.handouts.moments import Moment, numeral
from companion.handouts.recap import Recap
from companion.handouts.source import Source

DEPTHS = {"act": "###", "sequence": "####", "scene": "####"}
LINE_BREAK = "  \n  "
"""Inside a list item."""
COLUMNS = "session time scene kind who target title formula dice modifiers total against outcome text consequences"
FORMULA = re.compile(r"""(?:^|[,;|] ?)(?=[ "]*[-=+@])|[ :](?="*(?:=\S|[-+@]\S*[(|!]))""")
"""A match ends where a spreadsheet could begin a formula. Spreadsheets split rows at different separators, and quotes
protect only against the comma. After a space or a colon signs are common, so there only a likely formula matches."""


def as_markdown(source: Source, recap: Recap, colophon: str) -> str:
    return "\n".join(_lines(source, recap, colophon)) + "\n"


def plain(text: object) -> str:
    """One line in which Markdown finds no markup, and a chat that it is pasted into no link or mention."""
    line = re.sub(r"[\\`*_\[\]<>|~#&$@]|:(?=//)", r"\\\g<0>", " ".join(str(text).split()))
    return re.sub(r"^(\d+(?=[.)])|(?=[-+=]))", r"\1\\", line)


def _lines(source: Source, recap: Recap, colophon: str) -> Iterator[str]:
    yield f"# {plain(recap.campaign)}: {plain(recap.title)}"
    if recap.secret:
        yield from ("", f"> **{source.word('gm_copy')}**")
    for sitting in recap.sittings:
        yield from ("", f"## {plain(sitting.name)}", "", f"*{sitting.date}*")
        listing = False
        for moment in sitting.moments:
            if moment.opens_round:
                yield from ("", f"##### {plain(moment.opens_round)}")
                listing = False
            if moment.says_nothing:
                continue
            if moment.level or not listing:
                yield ""
            listing = not moment.level
            yield from _moment(moment)
    if not recap.sittings:
        yield from ("", source.word("recap_empty"))
    if recap.clocks:
        yield from ("", f"## {source.word('kind.clocks')}", "")
        yield from (f"- **{plain(clock.name)}** {plain(clock.caption)}" for clock in recap.clocks)
    if recap.progress:
        yield from ("", f"## {source.word('kind.progress')}", "")
        yield from (f"- **{plain(track.name)}** {plain(track.caption)}" for track in recap.progress)
    yield from ("", f"## {source.word('statistics')}", "")
    counts = [(outcome["name"], outcome["count"]) for outcome in recap.outcomes]
    yield from (f"- {plain(name)}: {plain(value)}" for name, value in [*recap.figures, *counts, *recap.records])
    if recap.characters:
        yield from ("", _row(recap.columns), "|---" + "|--:" * (len(recap.columns) - 1) + "|")
        yield from map(_row, recap.characters)
    if colophon:
        yield from ("", "---", "", plain(colophon))


def _row(cells: Iterable[object]) -> str:
    return "| " + " | ".join(map(plain, cells)) + " |"


def _moment(moment: Moment) -> Iterator[str]:
    if moment.level:
        yield f"{DEPTHS[moment.level]} {plain(moment.title)}"
        if moment.consequences:
            yield from ("", *(f"- {plain(line)}" for line in moment.consequences))
        return
    title = plain(moment.title) + (f" → {plain(moment.target)}" if moment.target else "")
    title += f" ({plain(', '.join(moment.terms))})" if moment.terms else ""
    parts = [f"**{plain(moment.who)}**" if moment.who else "", title]
    if moment.total is not None:
        dice = [" ".join(moment.dice), *moment.added] if moment.shows_dice else []
        thrown = ", ".join(filter(None, [*dice, moment.opposition]))
        parts.append(f"**{numeral(moment.total)}**" + (f" ({plain(thrown)})" if thrown else ""))
    said = LINE_BREAK.join(plain(line) for line in moment.text.splitlines() if line.strip())
    parts += [plain(moment.verdict), said, *(f"*{mark}*" for mark in (moment.privacy, *moment.marks) if mark)]
    yield f"- `{moment.elapsed}` " + " · ".join(filter(None, parts))
    if not moment.round:
        yield from (f"  - {plain(line)}" for line in moment.consequences)
    elif told := [*map(plain, moment.brief), *(f"**{plain(line)}**" for line in moment.fallen)]:
        yield "  - " + " · ".join(told)


def as_csv(source: Source, recap: Recap) -> str:
    """A row for each entry. It begins with a byte-order mark, without which Excel misreads Polish and Russian."""
    written = io.StringIO()
    writer = csv.writer(written, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([*COLUMNS.split(), *(["visibility", "copy"] if recap.secret else []), "marks", "round"])
    for sitting in recap.sittings:
        for m in sitting.moments:
            dice = " ".join(m.dice).replace("−", "-")  # A program reads only this minus as one.
            cells = [sitting.number, f"{m.at:%Y-%m-%dT%H:%M:%SZ}", m.scene, m.kind, m.who, m.target, m.title]
            cells += [m.formula, dice, "; ".join([*m.terms, *m.modifiers]), m.total, m.against, m.verdict, m.text]
            cells += ["; ".join(m.consequences), *([m.privacy, source.word("gm_copy")] if recap.secret else [])]
            cells += ["; ".join(m.marks), m.round]
            writer.writerow(inert(cell) if isinstance(cell, str) else cell for cell in cells)
    return "\ufeff" + written.getvalue()


def inert(text: str) -> str:
    """One line with no tab, and with an apostrophe wherever a spreadsheet might begin a cell with a formula."""
    line = " ".join(text.split())
    cuts = [found.end() for found in FORMULA.finditer("".join(map(_as_read, line)))]
    return "'".join(line[start:end] for start, end in pairwise([0, *cuts, len(line)]))


@lru_cache(maxsize=4096)
def _as_read(letter: str) -> str:
    """A spreadsheet may read a wide sign as the usual one, and drop an invisible letter as it does a quote."""
    return '"' if unicodedata.category(letter).startswith("C") else unicodedata.normalize("NFKC", letter)[0]
