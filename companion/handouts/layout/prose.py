"""Rendered Markdown as paragraphs of words, measured by the font's metrics."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from html.parser import HTMLParser
from typing import NamedTuple

from companion.handouts.fonts import BOLD, REGULAR, Face, advances

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
TAGS = {"em": "em", "s": "s"} | dict.fromkeys(("strong", "th", *HEADINGS), "strong")
BREAKS = {"p", "li", "tr", "pre", "br", "hr", "ul", "ol", "blockquote", *HEADINGS}
FOREIGN_WIDTH = 1.0
"""In ems, for a letter that another font will supply: right for Chinese and Japanese, and generous for most others."""
BREAKABLE = re.compile(r"[-–—/?)\]}>|]")
WORD = re.compile(r"[^ \n\t]{1,40}[ \n\t]*|[ \n\t]+")
"""A run of more than 40 letters counts as several words, so that it can be cut between cards."""


class Word(NamedTuple):
    text: str
    """With the space that follows it, if one does."""
    tags: tuple[str, ...] = ()

    def width(self, face: Face = REGULAR) -> float:
        return width(self.text, BOLD if face is REGULAR and "strong" in self.tags else face)


class Paragraph(NamedTuple):
    words: tuple[Word, ...]
    marker: str = ""
    """A list item's bullet or number."""


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.paragraphs: list[Paragraph] = []
        self.words: list[Word] = []
        self.open: list[str] = []
        self.counters: list[int | None] = []
        self.marker = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in BREAKS:
            self.end_paragraph()
        if tag in ("ul", "ol"):
            self.counters.append(int(dict(attrs).get("start") or 1) if tag == "ol" else None)
        elif tag == "li":
            number = self.counters[-1]
            self.marker = "•" if number is None else f"{number}."
            self.counters[-1] = None if number is None else number + 1
        elif tag in ("td", "th") and self.words:
            self.handle_data(" · ")
        if tag in TAGS:
            self.open.append(TAGS[tag])

    def handle_endtag(self, tag: str) -> None:
        if tag in TAGS:
            self.open.pop()
        if tag in ("ul", "ol"):
            self.counters.pop()
        if tag in BREAKS:
            self.end_paragraph()

    def handle_data(self, data: str) -> None:
        for found in WORD.findall(data):
            text = found.rstrip(" \n\t")
            if text or (self.words and not self.words[-1].text.endswith(" ")):
                self.words.append(Word(text + " " * (text != found), tuple(self.open)))

    def end_paragraph(self) -> None:
        if self.words:
            self.paragraphs.append(Paragraph(tuple(self.words), self.marker))
            self.words, self.marker = [], ""


@lru_cache(maxsize=16384)
def paragraphs(html: str) -> tuple[Paragraph, ...]:
    """Of what ``rules.markup`` rendered, or of escaped text."""
    reader = _Reader()
    reader.feed(str(html))
    reader.close()
    reader.end_paragraph()
    return tuple(reader.paragraphs)


@lru_cache(maxsize=65536)
def width(text: str, face: Face = REGULAR) -> float:
    """In ems, without kerning, which nearly always makes a word narrower."""
    known = advances(face)
    return sum(known[letter] if letter in known else _foreign_width(letter) for letter in text)


def _foreign_width(letter: str) -> float:
    if unicodedata.combining(letter):
        return 0
    return FOREIGN_WIDTH * (1.3 if unicodedata.category(letter) == "So" else 1)


def line_numbers(words: Iterable[Word], measure: float, face: Face = REGULAR) -> list[int]:
    """The line, from 1, on which each word ends when set in a column ``measure`` ems wide."""
    lines: list[int] = []
    line, used, joined = 1, 0.0, 0.0
    measure, space = max(measure, 1), width(" ")
    for word in words:
        advance, ends = word.width(face), word.text.endswith(" ")
        ink = advance - space * ends
        # A word in two styles, such as a bold one and its comma, moves down as a whole.
        if used + ink > measure and used > joined:
            line, used = line + 1, joined
        used, joined = used + advance, 0 if ends else joined + advance
        while used - space * ends > measure:
            # A word that is longer than a line breaks early where it has a hyphen, a slash or a bracket.
            kept = measure / 2 if BREAKABLE.search(word.text) else measure - FOREIGN_WIDTH
            line, used = line + 1, used - max(kept, 1)
            joined = 0 if ends else used
        lines.append(line)
    return lines


def count_lines(words: Sequence[Word], measure: float, face: Face = REGULAR) -> int:
    return line_numbers(words, measure, face)[-1] if words else 0


def lines_of(html: str, measure: float, face: Face = REGULAR) -> int:
    return sum(count_lines(paragraph.words, measure, face) for paragraph in paragraphs(html))
