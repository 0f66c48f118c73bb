"""Blocks on pages: which go in columns, what may be split, and the type size that fills the fewest sheets best."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, groupby

from companion.handouts.blocks import Block, MoveBlock, TableBlock
from companion.handouts.layout.heights import block_height, glance_height, least_width, row_heights, tight_shares
from companion.handouts.layout.paging import TAIL, Placed, Run, flow, glue_tail
from companion.handouts.source import PAPERS, Options, Source

POINTS = 72 / 25.4
SIDE, TOP, FOOT, GUTTER, MASTHEAD, LOW_MASTHEAD = 13, 12, 17, 7, 25, 15
"""In millimetres. The page's CSS takes them from here."""
SIZES = {"standard": (11.0, 10.5, 10.0, 9.5, 9.25, 9.0), "large": (14.0, 13.5, 13.0)}
HEADING = 2.3
CAUTION = 1.015
"""Browsers set text a little differently from our estimate."""
GAP_COST = 6
"""A size that leaves half a page empty is chosen only if it is 3 points larger than one that leaves no gap."""


@dataclass(frozen=True)
class Part:
    """Begins on a new page, under a masthead."""

    title: str
    size: float
    runs: list[Run]
    pages: float
    gap: float

    @property
    def blocks(self) -> list[Block]:
        return [item.block for run in self.runs for item in run.items]


def paper_of(options: Options, landscape: bool) -> dict[str, float]:
    """The sheet and its margins, in millimetres."""
    width, height = PAPERS[options.paper][:: -1 if landscape else 1]
    margins = {"side": SIDE, "top": TOP, "foot": FOOT, "gutter": GUTTER}
    return {"width": width, "height": height, "masthead": LOW_MASTHEAD if landscape else MASTHEAD, **margins}


def under_headings(groups: Sequence[tuple[str, Sequence[Block]]]) -> list[Placed]:
    return [Placed(block, "" if at else heading) for heading, blocks in groups for at, block in enumerate(blocks)]


def lay_out(
    source: Source, options: Options, title: str, items: Sequence[Placed], landscape: bool = False, *, spare: float = 0
) -> Part:
    """Of the sizes that need the fewest pages, the largest that leaves no wide gaps. ``spare`` mm stay free."""
    paper, large = paper_of(options, landscape), options.style == "large"
    width, height = paper["width"] - 2 * SIDE, paper["height"] - TOP - FOOT - spare
    sizes = SIZES["large" if large else "standard"]

    def set_in(columns: int, size: float) -> Part:
        tall, masthead = height * POINTS / size, paper["masthead"] * POINTS / size
        measures = {count: (width - GUTTER * (count - 1)) / count * POINTS / size for count in (1, columns)}
        wide = [item.glance or _is_wide(item.block, measures[columns], measures[1], tall) for item in items]
        runs = _runs([replace(item) for item in items], wide, columns)
        for run in runs:
            for item in run.items:
                _measure(source, item, measures[run.columns], tall, masthead if item is runs[0].items[0] else 0)
        return Part(title, size, *flow(runs, tall, masthead))

    # Large print makes columns so narrow that one wide one can be as short, and is easier to read.
    counts = (1, 2) if large else (3,) if landscape else (2,)
    trials = [set_in(columns, size) for columns in counts for size in sizes]
    part = min(trials, key=lambda trial: (math.ceil(trial.pages), GAP_COST * trial.gap - trial.size))
    # A few tables that leave much of their one page empty are spread over it in a single column.
    if part.pages < 0.7 and not any(isinstance(item.block, MoveBlock) for item in items):
        singles = (set_in(1, size) for size in sizes[:3])
        part = next((single for single in singles if single.pages < 0.99), part)
    # Tying blocks together can unbalance columns, so there it is done only if the last page may turn out thin.
    if part.pages > 0.9 and (part.runs[-1].columns == 1 or not 0.4 < part.pages % 1 < 0.9):
        glue_tail([item for run in part.runs for item in run.items], height * POINTS / part.size)
    return part


def _measure(source: Source, item: Placed, measure: float, tall: float, above: float) -> None:
    """Fills in the item's height in a column ``measure`` by ``tall`` ems, and whether it must be split or squeezed."""
    block = item.block
    if item.glance and isinstance(block, MoveBlock):
        height = glance_height(source, block, measure)
    else:
        height = block_height(source, block, measure)
    item.height = height * CAUTION + HEADING * bool(item.heading)
    item.long = item.height > tall - above
    if isinstance(block, TableBlock) and least_width(block) > measure:
        item.tight = tight_shares(block)
    if isinstance(block, TableBlock) and item.long:
        item.tail = 1 + sum(rows < tall * TAIL for rows in accumulate(reversed(row_heights(block, measure))))


def _is_wide(block: Block, column: float, page: float, tall: float) -> bool:
    """Whether it is too wide for a column, or a table that would be much shorter across the page."""
    if not isinstance(block, TableBlock):
        return least_width(block) > column
    cramped = sum(row_heights(block, column)) > max(tall * 0.8, sum(row_heights(block, page)) * 1.5)
    return cramped or least_width(block) > column * 0.97


def _runs(items: list[Placed], wide: list[bool], columns: int) -> list[Run]:
    """Under each heading the wide blocks gather at one end, and a block that would stand alone is set wide too."""
    # For each block, the place of the first one under its heading.
    firsts = list(accumulate((at if item.heading else 0 for at, item in enumerate(items)), max))
    order = sorted(range(len(items)), key=lambda at: (firsts[at], wide[at] != wide[firsts[at]]))
    runs = [(is_wide, [items[at] for at in run]) for is_wide, run in groupby(order, lambda at: wide[at])]
    return [Run(1 if is_wide or len(run) == 1 else columns, run) for is_wide, run in runs]
