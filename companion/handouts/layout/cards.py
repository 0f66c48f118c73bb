"""Moves on poker cards. A move that is too long for one card goes on over further ones.

The constants follow ``styles/cards.css``, and err on the roomy side: a card has a fixed size.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from textwrap import shorten

from markupsafe import Markup, escape

from companion.handouts.blocks import Band, MoveBlock
from companion.handouts.fonts import BOLD, REGULAR
from companion.handouts.layout.fitting import POINTS
from companion.handouts.layout.heights import BULLET, name_lines
from companion.handouts.layout.prose import Word, line_numbers, lines_of, paragraphs
from companion.handouts.source import Source

WIDTH, HEIGHT, PADDING, FOOT = 63, 88, 4, 4.6
"""In millimetres."""
SHEET = 9
SIZES = {"standard": (10.0, 9.5, 9.0), "large": (12.0,)}
LINE, GAP, ITEM_GAP, NAME_SIZE = 1.2, 0.3, 0.05, 1.2
INDENTS = {"band": 3.4, "ruling": 0.8}
SLACK = 0.98
LONGEST_TITLE = 48


@dataclass(frozen=True)
class Piece:
    """A paragraph on a card, or the part of one that fits there."""

    kind: str
    """One of trigger, text, band, label and ruling."""
    words: tuple[Word, ...]
    marker: str = ""
    band: Band | None = None
    """The badge to draw beside it."""

    @property
    def html(self) -> Markup:
        runs = []
        for tags, words in groupby(self.words, lambda word: word.tags):
            opening, closing = "".join(f"<{tag}>" for tag in tags), "".join(f"</{tag}>" for tag in reversed(tags))
            runs.append(f"{opening}{escape(''.join(word.text for word in words))}{closing}")
        return Markup("".join(runs).strip())

    @property
    def indent(self) -> float:
        """The room for its marker, in ems."""
        return round(max(BULLET, 0.55 * len(self.marker) + 0.3), 2) if self.marker else 0

    @property
    def gap(self) -> float:
        """The space above it."""
        return ITEM_GAP if self.marker else GAP

    def lines(self, measure: float) -> list[int]:
        face = BOLD if self.kind == "label" else REGULAR
        return line_numbers(self.words, measure - INDENTS.get(self.kind, 0) - self.indent, face)

    def cut(self, words: int) -> "tuple[Piece, Piece]":
        """The second part keeps the indent of a list, and has no bullet or badge."""
        return replace(self, words=self.words[:words]), Piece(self.kind, self.words[words:], " " * len(self.marker))


@dataclass(frozen=True)
class Card:
    name: str
    roll: str
    group: str
    size: float
    pieces: list[Piece]
    number: int = 1
    count: int = 1


def cards_of(source: Source, move: MoveBlock, style: str) -> list[Card]:
    """The fewest cards; then with outcomes and lists unbroken, if they can be; then in the largest type."""
    sections, look = [section for section in _sections(source, move) if section], source.pack.look
    sizes = SIZES["large" if style == "large" else "standard"]
    loose = [[piece for section in sections for piece in section]]
    fewest = len(_deal(move, loose, sizes[-1], look))
    dealt = (_deal(move, way, size, look) for way in (sections, loose) for size in sizes)
    best = next(cards for cards in dealt if len(cards) <= fewest)
    return [replace(card, number=number, count=len(best)) for number, card in enumerate(best, 1)]


def _short(text: str) -> str:
    """What is too long for a card's head is cut there, and printed whole in its text."""
    if len(text) <= LONGEST_TITLE:
        return text
    short = shorten(text, LONGEST_TITLE, placeholder="…")
    return short if len(short) > 1 else text[: LONGEST_TITLE - 1] + "…"


def _sections(source: Source, move: MoveBlock) -> Iterator[list[Piece]]:
    def of(kind: str, html: str) -> list[Piece]:
        return [Piece(kind, *paragraph) for paragraph in paragraphs(html)]

    cut_short = [
        piece for title in (move.name, move.roll) if _short(title) != title for piece in of("label", escape(title))
    ]
    yield cut_short + of("trigger", move.trigger) + of("text", move.html)
    outcomes = []
    for band in move.bands:
        first, *rest = of("band", band.html) or [Piece("band", (Word(band.name),))]
        # A case may begin the next card, so each has the badge.
        outcomes += [replace(first, band=band), *(replace(it, band=band if band.has_cases else None) for it in rest)]
    yield outcomes
    for choices in move.lists:
        items = "".join(f"<li>{option}</li>" for option in choices.options)
        yield of("label", escape(choices.name)) + of("text", f"<ul>{items}</ul>")
    if move.ruling:
        yield of("ruling", f"<strong>{escape(source.word('ruling'))}:</strong> {move.ruling}")


def _deal(move: MoveBlock, sections: Sequence[Sequence[Piece]], size: float, look: str) -> list[Card]:
    """Fills cards in order. A section begins a new card if that keeps it in one piece."""
    measure = (WIDTH - 2 * PADDING) * POINTS / size * SLACK
    name, roll = _short(move.name), _short(move.roll)
    head = NAME_SIZE * 1.1 * name_lines(name, look, measure / NAME_SIZE) + 0.5
    room = (HEIGHT - 2 * PADDING - FOOT) * POINTS / size - head
    left = room - LINE * lines_of(escape(roll), measure, BOLD)
    filled: list[list[Piece]] = [[]]
    for section in sections:
        if filled[-1] and left < sum(piece.gap + LINE * piece.lines(measure)[-1] for piece in section) <= room:
            filled, left = [*filled, []], room
        waiting = list(reversed(section))
        while waiting:
            piece, card = waiting.pop(), filled[-1]
            lines, fitting = piece.lines(measure), int((left - piece.gap) / LINE)
            if lines[-1] <= fitting:
                card.append(piece)
                left -= piece.gap + LINE * lines[-1]
                continue
            # A short piece moves over whole, with its list's name. A long one leaves two lines or more on each card.
            if not card or (lines[-1] > 5 and fitting >= 3):
                start, piece = piece.cut(max(sum(line <= min(fitting, lines[-1] - 2) for line in lines), 1))
                card.append(start)
            waiting += [piece] if piece.words else []
            if waiting:
                waiting += [card.pop()] if len(card) > 1 and card[-1].kind == "label" else []
                filled.append([])
            left = room if waiting else 0
    return [Card(name, "" if at else roll, move.group, size, pieces) for at, pieces in enumerate(filled)]
