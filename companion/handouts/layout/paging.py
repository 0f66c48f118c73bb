"""Where a browser will break columns and pages, given the heights of the blocks in ems."""

import math
from dataclasses import dataclass
from itertools import accumulate, combinations_with_replacement, pairwise, takewhile

from companion.handouts.blocks import Block

LOOK_AHEAD = 4
TAIL = 0.25
"""The least part of its height that a last page should be filled to."""


@dataclass
class Placed:
    block: Block
    heading: str = ""
    """Of the group that begins here."""
    glance: bool = False
    """A move as one row across the GM screen."""
    movable: bool = False
    """May move up a few places, to fill the foot of a column."""
    height: float = 0
    long: bool = False
    """Taller than a column, so it has to be split."""
    tight: tuple[float, ...] = ()
    """For a table that is too wide for the page, each column's share of it."""
    tail: int = 0
    """For a table that has to be split, how many rows stay together at its end."""
    glued: bool = False
    """Stays with the block before it, so that the last page is not nearly blank."""


@dataclass
class Run:
    """Blocks that follow each other through the same number of columns."""

    columns: int
    items: list[Placed]


def flow(runs: list[Run], tall: float, used: float) -> tuple[list[Run], float, float]:
    """Fills pages ``tall`` high, the first of which has lost ``used`` to the masthead.

    Gives the runs in their printed order, the pages that they fill, and the largest empty part of any but the last.
    """
    pages, gap, printed = 0, 0.0, []
    for run in runs:
        waiting, items = list(run.items), []
        column, filled, on_page = 0, 0.0, list[float]()
        while waiting:
            item = waiting.pop(_first_that_fits(waiting, tall - used - filled))
            items.append(item)
            slices = math.ceil(item.height / 2) if item.long else 1
            for height in [item.height / slices] * slices:
                if filled + height > tall - used:
                    column, filled = column + 1, 0
                    if column == run.columns or height > tall - used:
                        gap = max(gap, 1 - (used + sum(on_page) / run.columns) / tall)
                        pages, column, used, on_page = pages + 1, 0, 0, []
                filled += height
                on_page.append(height)
        # A last block that would have a page's columns to itself is set across them.
        alone = run.columns > 1 and len(on_page) == 1 and len(items) > 2
        printed += [Run(run.columns, items[:-1]), Run(1, items[-1:])] if alone else [Run(run.columns, items)]
        used += _balanced(on_page, run.columns)
    return printed, pages + min(used / tall, 1), gap


def _first_that_fits(waiting: list[Placed], room: float) -> int:
    near = takewhile(lambda item: item.movable and not item.heading and not item.long, waiting[:LOOK_AHEAD])
    return next((place for place, item in enumerate(near) if item.height <= room), 0)


def _balanced(heights: list[float], columns: int) -> float:
    """The height of the shortest columns that hold these blocks in order."""
    edges = [0, *accumulate(heights)]
    ways = ([0, *cuts, edges[-1]] for cuts in combinations_with_replacement(edges, columns - 1))
    return min(max(foot - top for top, foot in pairwise(way)) for way in ways)


def glue_tail(items: list[Placed], tall: float) -> None:
    """Ties the last blocks together until they fill ``TAIL`` of a page, or one more would not fit on it."""
    held = 0.0
    for item, before in pairwise(reversed(items)):
        held += item.height
        if held >= tall * TAIL or (held + before.height > tall and not before.long):
            break
        item.glued = True
