"""The geometry of clock faces. The templates turn it into SVG, on a circle of radius 50 around the origin."""

import math
from itertools import pairwise
from typing import NamedTuple

from companion.core.pack import CLOCK_FACE

RADIUS = 50
LABEL_RADII = (72, 66)
"""Labels are wider than they are tall, so they stand on an ellipse."""


class Wedge(NamedTuple):
    path: str
    filled: bool
    label: str
    x: float
    y: float
    """Where the label goes: outside the rim, at the wedge's end."""


def wedges(segments: int, filled: int = 0, unequal: bool = False) -> list[Wedge]:
    """``unequal`` is the harm clock's face, whose marks are the hours that name its segments."""
    labels = CLOCK_FACE[1:7] if unequal and segments == 6 else ("",) * segments
    ends = [int(label.split(":")[0]) / 12 if label else place / segments for place, label in enumerate(labels, 1)]
    return [
        Wedge(_sector(start, end), place < filled, labels[place], *_point(end, *LABEL_RADII))
        for place, (start, end) in enumerate(pairwise([0, *ends]))
    ]


def _point(turn: float, across: float = RADIUS, down: float = RADIUS) -> tuple[float, float]:
    # Adding zero turns -0.0 into 0.0, so that the bytes do not depend on the platform's sine.
    return round(across * math.sin(turn * math.tau), 2) + 0, round(-down * math.cos(turn * math.tau), 2) + 0


def _sector(start: float, end: float) -> str:
    """In two arcs, since one arc cannot draw a whole circle."""
    first, middle, last = ("{:g} {:g}".format(*_point(turn)) for turn in (start, (start + end) / 2, end))
    arc = f"A{RADIUS} {RADIUS} 0 0 1"
    return f"M0 0L{first}{arc} {middle}{arc} {last}Z"
