"""The fonts inside a handout, cut down to the scripts that it uses.

Subsetting is the slow step of an export, so a face is cut by script and not by letter: every handout in a language
shares one cut, and a file's bytes do not depend on what else was exported with it.
"""

import base64
import io
from functools import cache, lru_cache
from typing import NamedTuple

from fontTools import subset  # type: ignore[import-untyped, unused-ignore]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped, unused-ignore]
from markupsafe import Markup

from companion.fonts import font_path


class Face(NamedTuple):
    family: str
    file: str
    weight: int
    style: str = "normal"

    def open(self) -> TTFont:
        data = font_path(self.file).read_bytes()
        return TTFont(io.BytesIO(data), recalcTimestamp=False, recalcBBoxes=False, lazy=True)


REGULAR = Face("Sans", "sans", 400)
ITALIC = Face("Sans", "sans-italic", 400, "italic")
BOLD = Face("Sans", "sans-bold", 700)
BLACK = Face("Sans", "sans-black", 900)
SERIF = Face("Serif", "serif-bold", 700)
DISPLAY = {"edge": BLACK, "neon": BLACK, "signal": SERIF, "tome": SERIF, "soot": SERIF, "rune": BLACK, "plain": SERIF}

POLISH = "ĄąĆćĘęŁłŃńŚśŹźŻż"
MARKS = "ẞ‐–—‘’‚“”„•…‹›€№→−≤≥\u2009\u202f"
WESTERN = frozenset([*range(0x20, 0x7F), *range(0xA0, 0x100), *map(ord, POLISH + MARKS)])
CYRILLIC = frozenset([*range(0x400, 0x460), 0x490, 0x491])
BLOCK = 0x80


@cache
def advances(face: Face) -> dict[str, float]:
    """The width of each letter that a face has, in ems."""
    font = face.open()
    metrics, em = font["hmtx"].metrics, font["head"].unitsPerEm
    return {chr(code): metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}


def font_rules(text: str, look: str) -> Markup:
    """``@font-face`` rules that cover a page. Letters that the fonts lack are left to the reader's own fonts."""
    letters = _in_both_cases(text) & advances(REGULAR).keys()
    beyond = set(map(ord, letters)) - WESTERN
    codes = set(WESTERN | CYRILLIC if beyond & CYRILLIC else WESTERN)
    for start in {code - code % BLOCK for code in beyond - CYRILLIC}:
        codes.update(range(start, start + BLOCK))
    faces = [REGULAR, BOLD, DISPLAY[look]]
    # The italic has no Cyrillic or Greek. Without it, a browser slants the upright face.
    if all(letter in advances(ITALIC) for letter in letters):
        faces.append(ITALIC)
    return Markup("\n".join(_rule(face, frozenset(codes)) for face in faces))


def _in_both_cases(text: str) -> set[str]:
    """Headings are set in capitals."""
    letters = "".join(set(text))
    return set(letters + letters.upper())


@lru_cache(maxsize=64)
def _rule(face: Face, codes: frozenset[int]) -> str:
    # Name 13 and 14 are the font's licence, which travels with it.
    options = subset.Options(layout_features=["kern"], hinting=False, name_IDs=[0, 1, 2, 4, 6, 13, 14])
    options.drop_tables += ["GSUB", "BASE", "SVG "]
    font, cutter, saved = face.open(), subset.Subsetter(options), io.BytesIO()
    cutter.populate(unicodes=codes)
    cutter.subset(font)
    font.flavor = "woff"
    font.save(saved)
    return (
        f'@font-face {{ font-family: "Handout {face.family}"; font-weight: {face.weight}; font-style: {face.style}; '
        f"src: url(data:font/woff;base64,{base64.b64encode(saved.getvalue()).decode()}); }}"
    )
