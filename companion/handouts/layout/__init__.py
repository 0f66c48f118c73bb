"""What a browser cannot decide without a script: the type size, what may be split, and where a card's text is cut."""

from companion.handouts.layout.fitting import FOOT, POINTS, TOP

__all__ = ["FOOT", "POINTS", "TOP"]
