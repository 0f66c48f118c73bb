"""How tall a block will be, in ems, in a column ``measure`` ems wide.

The constants follow ``styles/blocks.css``. These are estimates that pick a type size and say what may be split:
pages still flow, so a wrong one costs looks and never text.
"""

import math
import re
from collections.abc import Sequence

from markupsafe import escape

from companion.handouts.blocks import Block, MoveBlock, TableBlock
from companion.handouts.fonts import BOLD, DISPLAY, Face
from companion.handouts.layout.prose import Word, count_lines, lines_of, paragraphs, width
from companion.handouts.odds import ChartBlock, GridBlock, OddsBlock
from companion.handouts.source import Source

LINE, GAP, BLOCK_GAP = 1.25, 0.25, 0.95
NAME_SIZE = 1.2
BADGE, BULLET = 3.5, 1.1
CELL_SIDES, TIGHT_SIDES, CELL_ENDS, SIDEWAYS_CELL = 0.9, 0.3, 0.45, 1.75
CLOCK, CHART = 12.5, 12.1
LONGEST_WORD = 10
"""In a tight table a longer one is broken, and does not starve the other columns."""
TICKED, TICK_BOX = re.compile("<span>(.*?)</span>"), "WW.."
"""Each name in a run of them stays whole, after a box that is as wide as these letters."""
GLANCE_NAME = 0.17
"""The part of a GM screen's width that the moves' names take."""


def as_heading(name: str, look: str) -> tuple[str, Face]:
    """A block's name in the case and the face that a look sets it in."""
    return name.upper() if look in ("neon", "rune") else name, DISPLAY[look]


def name_lines(name: str, look: str, measure: float) -> int:
    text, face = as_heading(name, look)
    return lines_of(escape(text), measure, face)


def prose_height(html: str, measure: float) -> float:
    found = paragraphs(TICKED.sub(lambda name: TICK_BOX + name[1].replace(" ", "\N{NO-BREAK SPACE}"), html))
    return sum(LINE * count_lines(p.words, measure - BULLET * bool(p.marker)) + GAP * (not p.marker) for p in found)


def block_height(source: Source, block: Block, measure: float) -> float:
    head = NAME_SIZE * 1.15 * name_lines(block.name, source.pack.look, (measure - 1) / NAME_SIZE) + 0.55
    height = head + prose_height(block.html, measure) + BLOCK_GAP
    if NAME_SIZE * width(*as_heading(block.name, source.pack.look)) + width(block.roll, BOLD) + 2 > measure:
        height += LINE * lines_of(escape(block.roll), measure, BOLD)  # The roll has no room beside the name.
    if block.ruling:
        height += prose_height(f"<strong>{source.word('ruling').upper()}</strong> {block.ruling}", measure - 0.8) + 0.1
    if isinstance(block, MoveBlock):
        height += prose_height(block.trigger, measure)
        height += sum(prose_height(band.html, measure - BADGE - 0.3) + 0.17 for band in block.bands)
        for choices in block.lists:
            height += GAP + LINE * lines_of(escape(choices.name), measure, BOLD)
            height += sum(LINE * lines_of(option, measure - BULLET) for option in choices.options)
    elif isinstance(block, TableBlock):
        height += sum(row_heights(block, measure)) + GAP + CLOCK * bool(block.clock)
    elif isinstance(block, OddsBlock):
        names_under_badges = 0 if block.bands[0].span else LINE
        height += (len(block.rows) + 1) * (LINE + CELL_ENDS) + names_under_badges
    elif isinstance(block, GridBlock):
        height += (len(block.rows) + 1) * (LINE + CELL_ENDS) + 0.25 * len(block.rows)
    elif isinstance(block, ChartBlock):
        height += CHART
    return height


def glance_height(source: Source, move: MoveBlock, measure: float) -> float:
    """A move's row on the GM screen."""
    side, rest = measure * GLANCE_NAME - CELL_SIDES, measure * (1 - GLANCE_NAME)
    name = name_lines(move.name, source.pack.look, side) + lines_of(escape(move.roll), side, BOLD)
    text, _, terms = str(move.html).removeprefix("<p>").partition('<ul class="terms">')
    lines = lines_of(f"{move.trigger} {text}", rest) + lines_of(re.sub("</?li>|</ul>", "  ", terms), rest)
    lines += max((lines_of(band.html, rest / len(move.bands) - BADGE - 0.8) for band in move.bands), default=0)
    lines += sum(lines_of(" — ".join([escape(each.name), *each.options]), rest) for each in move.lists)
    return LINE * max(name, lines) + 1.3 + GAP * len(move.lists)


def least_width(block: Block) -> float:
    """Narrower than this, a table's words have to be broken, or its bars are too short. Charts take the whole page."""
    if isinstance(block, TableBlock) and block.sideways:
        return max(width(column, BOLD) for column in block.columns) + CELL_SIDES + SIDEWAYS_CELL * len(block.rows)
    if isinstance(block, TableBlock):
        return sum(_column_widths(_cells(block))[0])
    if isinstance(block, OddsBlock):
        heads = [BADGE if band.span else max(width(band.name, BOLD), BADGE) for band in block.bands]
        heads += [width(name) for name in block.more]
        return width(block.corner, BOLD) + sum(heads) + CELL_SIDES * (len(heads) + 1) + 2.5
    return math.inf if isinstance(block, GridBlock | ChartBlock) else 0


def _cells(table: TableBlock) -> list[list[Sequence[Word]]]:
    """The head and the first column are bold."""
    head = [[f"<strong>{escape(column)}</strong>" for column in table.columns]] if table.columns else []
    body = [[cell if place else f"<strong>{cell}</strong>" for place, cell in enumerate(row)] for row in table.rows]
    return [[[word for found in paragraphs(cell) for word in found.words] for cell in row] for row in head + body]


def _column_widths(cells: list[list[Sequence[Word]]]) -> tuple[list[float], list[float]]:
    """For each column, its longest word and its longest cell."""
    columns = [[[word.width() for word in cell] for cell in column] for column in zip(*cells, strict=True)]
    least = [max(max(cell, default=0) for cell in column) + CELL_SIDES for column in columns]
    return least, [max(map(sum, column)) + CELL_SIDES + 0.01 for column in columns]


def tight_shares(table: TableBlock) -> tuple[float, ...]:
    """Each column's part of a width that is too small for the table, so that as few words as possible are broken."""
    needs = [min(least - CELL_SIDES, LONGEST_WORD) + TIGHT_SIDES for least in _column_widths(_cells(table))[0]]
    return tuple(need / sum(needs) for need in needs)


def row_heights(table: TableBlock, measure: float) -> list[float]:
    """Shares the width out as browsers do: each column its longest word, and the rest by need."""
    if table.sideways:
        return [LINE + CELL_ENDS] * len(table.columns)
    cells = _cells(table)
    least, most = _column_widths(cells)
    if sum(least) > measure:
        widths = [measure * share + CELL_SIDES - TIGHT_SIDES for share in tight_shares(table)]
    else:
        part = min((measure - sum(least)) / max(sum(most) - sum(least), 0.01), 1)
        widths = [low + (high - low) * part for low, high in zip(least, most, strict=True)]
    return [
        CELL_ENDS + LINE * max(1, *(count_lines(c, w - CELL_SIDES) for c, w in zip(row, widths, strict=True)))
        for row in cells
        if row
    ]
