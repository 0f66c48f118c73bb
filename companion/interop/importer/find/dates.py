"""Ranges that a spreadsheet took for dates: it saves 7-9 as ``09-Jul``, ``07.wrz``, ``7/9/2026`` or ``46212``."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from itertools import pairwise, zip_longest

from babel.dates import get_month_names

from companion.interop.importer.blocks import Block
from companion.interop.importer.drafts import Draft, skipped
from companion.interop.importer.find.dice_tables import Span, follows, names_a_roll, span_in
from companion.interop.importer.phrases.lexicon import Lexicon, languages
from companion.interop.importer.phrases.outcomes import whole_mark
from companion.interop.importer.text import Text

_TIME = re.compile(r"[ T]\d\d?:00(?::00)?(?: AM)?$")
_NUMERIC = re.compile(r"\d{1,4}([-/.]) ?\d\d?\1 ?\d{1,4}\.?|\d\d?/\d\d?|\d\d\.\d\d\.?")
_NAMED = re.compile(r"(?:(\d\d?)(?:[-/. ]+| de ))?([^\W\d]+)\.?(?:[-/. ]+(\d\d?))?(?:[-/., ]+(\d{4}|\d\d))?")
_DAY_ZERO = date(1899, 12, 30)  # A cell that loses its date format shows the days since then.
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")


def without_dates(block: Block, words: Lexicon) -> tuple[Block, list[Draft]]:
    """The table with its ranges back, and what the report says of each. A date that fits no pattern stays."""
    if not any(_ranges_behind(cell.plain) for row in block.rows for cell in row):
        return block, []
    ranges = _outcomes(block.rows[0], words)
    doubtful: list[Text] = []
    headed = block.headed
    for at, column in enumerate(zip_longest(*block.rows, fillvalue=Text())):
        numbers = [cell for cell in column if span_in(cell.plain) or _ranges_behind(cell.plain)]
        rolled = at == 0 or names_a_roll(column[0].plain, words)
        found = (_consecutive(numbers) or _outcomes(column, words)) if rolled else {}
        ranges |= found
        headed = headed and column[0] not in found
        if any(span_in(cell.plain) for cell in numbers):
            doubtful += [cell for cell in numbers if _is_plainly_a_date(cell.plain) and cell not in ranges][:1]
    rows = tuple(tuple(Text.of(ranges[c], c.line) if c in ranges else c for c in row) for row in block.rows)
    notes = [skipped(cell.plain, "date_as_range", (cell.line,) * 2, range=text) for cell, text in ranges.items()]
    notes += [skipped(cell.plain, "date_among_numbers", (cell.line,) * 2) for cell in doubtful]
    return replace(block, rows=rows, headed=headed), notes


def _outcomes(cells: Sequence[Text], words: Lexicon) -> dict[Text, str]:
    """The dates that name an outcome, beside one that is written out (``10+``) or as a whole ladder of three."""
    found = {
        cell: (low, high)
        for cell in cells
        for low, high in _ranges_behind(cell.plain)
        if whole_mark(f"{low}-{high}", words)
    }
    ladder = len(found) > 2 and all(follows(*step) for step in pairwise(sorted(found.values())))
    sure = ladder or any(whole_mark(cell.plain, words) for cell in cells)
    return {cell: f"{low}-{high}" for cell, (low, high) in found.items() if sure}


def _consecutive(cells: Sequence[Text]) -> dict[Text, str]:
    """The dates of a column, if with them each row takes up where the one before left off."""
    readings = [[*_ranges_behind(cell.plain), *filter(None, [span_in(cell.plain)])] for cell in cells]
    for first in readings[0] if len(cells) > 1 else ():
        spans = [first]
        for options in readings[1:]:
            if not (fitting := [span for span in options if follows(spans[-1], span)]):
                break
            spans.append(fitting[0])
        else:
            dated = ((cell, span) for cell, span in zip(cells, spans, strict=True) if span != span_in(cell.plain))
            return {cell: f"{low}-{high}" for cell, (low, high) in dated}
    return {}


def _is_plainly_a_date(text: str) -> bool:
    """Whether it can only be a date, and not a large number, a fraction or a price."""
    return bool(_ranges_behind(text)) and not re.fullmatch(r"\d+(?:[/.]\d+)?", text)


def _ranges_behind(text: str) -> list[Span]:
    """The ranges that a date may have been. 7 September and 9 July are both 7-9, and 1 November 1950 is 11-50."""
    found: list[Span] = []
    for one, other, year in _dates(_TIME.sub("", text)) if len(text) < 30 else ():
        low, high = sorted((one, other))
        found += [(low, high), (high, year % 100)] if low == 1 else [(low, high)]
    return [(low, high) for low, high in found if 1 <= low <= 12 and low < high]


def _dates(text: str) -> list[tuple[int, int, int]]:
    """Day and month in either order, then the year or 0."""
    if re.fullmatch(r"[1-5][0-9]{4}", text):
        day = _DAY_ZERO + timedelta(int(text))
        return [(day.day, day.month, day.year)]
    if _NUMERIC.fullmatch(text):
        first, second, third, *_ = *map(int, re.findall(r"\d+", text)), 0
        return [(second, third, first) if first > 99 else (first, second, third)]
    found = _NAMED.fullmatch(text)
    numbers = [int(number) for number in found.group(1, 3, 4) if number] if found else []
    if not found or not numbers:
        return []
    months = sorted(_months().get(found[2].casefold(), ()))
    if numbers[0] > 99:
        return [(1, month, numbers[0]) for month in months]
    return [(numbers[0], month, numbers[1] if numbers[1:] else 0) for month in months]


@cache
def _months() -> dict[str, set[int]]:
    """By name, or by its first three letters or more. Excel writes Mrz in German, and Roman numerals in Czech."""
    months = {numeral: {month} for month, numeral in enumerate(_ROMAN, 1)} | {"mrz": {3}, "mrt": {3}}
    for code in languages():
        for names in (get_month_names("wide", "format", code), get_month_names("wide", "stand-alone", code)):
            for month, name in names.items():
                for length in range(3, len(name) + 1):
                    months.setdefault(name[:length].casefold(), set()).add(month)
    return months
