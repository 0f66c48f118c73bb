"""Text that remembers, letter by letter, its emphasis and the line that it came from."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby, pairwise

PLAIN, BOLD, ITALIC = 0, 1, 2

_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u00ad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060\ufeff\ud800-\udfff\ufffe\uffff]"
)
_SPACES = re.compile("[\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\x0b\x0c]")
_LETTERS = str.maketrans("‐‑−‒―＋", "---–—+") | str.maketrans({"ﬁ": "fi", "ﬂ": "fl", "ﬀ": "ff", "ﬃ": "ffi", "ﬄ": "ffl"})
_NUMERIC_DASH = re.compile(r"(?<=\d)[–—](?![^\W\d])|(?<![^\s(/])[–—](?=\d)")
_STRAY_SPACE = re.compile(r"(?<=[^\W_]) (?=[.,](?: (?!\.)|$))")
_SPACED_DASH = re.compile(r"(?<= )[-—](?= )")
_SENTENCE_END = re.compile(r"""[.!?…][)"”»’]{0,2} (?=[^-–—])""")
_MARKUP = re.compile(r"~(?=~)|[\\`*]|(?<=[^\s_])_+(?!\w)|<(?=[A-Za-z/!?])|&(?=#?\w+;)")
_BLOCK_MARKUP = re.compile(r"^(\d+(?=[.)] )|(?=[>#]|[-+] ))")


def clean(raw: str) -> str:
    """Undo what editors and typesetters do to letters and spaces."""
    return unicodedata.normalize("NFC", _SPACES.sub(" ", _INVISIBLE.sub("", raw)).translate(_LETTERS))


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def _escaped(text: str) -> str:
    return _MARKUP.sub(lambda found: "".join(f"\\{sign}" for sign in found[0]), text)


@dataclass(frozen=True, slots=True)
class Text:
    plain: str = ""
    styles: bytes = b""
    lines: tuple[int, ...] = ()

    @classmethod
    def of(cls, plain: str, line: int, style: int = PLAIN) -> "Text":
        return cls(plain, bytes([style]) * len(plain), (line,) * len(plain))

    @classmethod
    def join(cls, parts: Iterable["Text"], separator: str = "") -> "Text":
        pieces: list[Text] = []
        for part in filter(None, parts):
            if pieces and separator:
                pieces.append(cls.of(separator, part.line, pieces[-1].styles[-1] & part.styles[0]))
            pieces.append(part)
        return cls(
            "".join(piece.plain for piece in pieces),
            b"".join(piece.styles for piece in pieces),
            tuple(line for piece in pieces for line in piece.lines),
        )

    def __len__(self) -> int:
        return len(self.plain)

    def __add__(self, ending: str) -> "Text":
        return Text.join([self, Text.of(ending, self.lines[-1] if self else 0)])

    def __getitem__(self, span: slice) -> "Text":
        return Text(self.plain[span], self.styles[span], self.lines[span])

    @property
    def line(self) -> int:
        return self.lines[0] if self.lines else 0

    def strip(self, left: str = " ", right: str = " ") -> "Text":
        return self[len(self) - len(self.plain.lstrip(left)) : len(self.plain.rstrip(right))]

    def split(self, gaps: Iterable[tuple[int, int]]) -> list["Text"]:
        """What is left between the gaps, each of which is a start and an end."""
        return [self[start:end] for (_, start), (end, _) in pairwise([(0, 0), *gaps, (len(self), 0)])]

    def in_style(self, style: int) -> "Text":
        return Text(self.plain, bytes([style]) * len(self), self.lines)

    def tidy(self) -> "Text":
        """Single spaces, and one dash for each purpose, so that the typist's habits do not reach the pack."""
        text = self
        if re.search(r"\s\s|[^\S ]", text.plain):
            text = Text.join((text[word.start() : word.end()] for word in re.finditer(r"\S+", text.plain)), " ")
        text = Text.join(text.split(found.span() for found in _STRAY_SPACE.finditer(text.plain))).strip()
        return Text(_SPACED_DASH.sub("–", _NUMERIC_DASH.sub("-", text.plain)), text.styles, text.lines)

    def sentences(self) -> list["Text"]:
        ends = [found.end() for found in _SENTENCE_END.finditer(self.plain) if not self.plain[found.end()].islower()]
        return [self[start:end].strip() for start, end in pairwise([0, *ends, len(self)]) if end > start]

    def capitalized(self) -> "Text":
        first = self.plain[:1].upper()
        return Text(first + self.plain[1:], self.styles, self.lines) if len(first) == 1 else self

    def emphasis(self, style: int = BOLD) -> tuple[int, int] | None:
        """Where the first words in this style start and end."""
        start = next((at for at, own in enumerate(self.styles) if own & style and self.plain[at] != " "), None)
        if start is None:
            return None
        rest = (at for at in range(start, len(self)) if not self.styles[at] & style and self.plain[at] != " ")
        return start, next(rest, len(self))

    def markdown(self, *, inline: bool = False) -> str:
        """Markdown that shows this text and its emphasis, and can hold no link, picture or tag."""
        out, start = [], 0
        for style, run in groupby(self.styles, lambda style: style & BOLD or style):
            end = start + len(list(run))
            piece = _escaped(self.plain[start:end])
            # Stars next to punctuation do not always count as emphasis, so they go around the words only.
            if style and (words := re.search(r"(?:(?<!\S)[-+])?[^\W_](?:.*[^\W_])?", piece)):
                before = (self.plain[start - 1 : start] + piece[: words.start()])[-1:]
                after = (piece[words.end() :] + self.plain[end : end + 1])[:1]
                if not (before.isalnum() or after.isalnum()):
                    stars = "**" if style == BOLD else "*"
                    piece = f"{piece[: words.start()]}{stars}{words[0]}{stars}{piece[words.end() :]}"
            out.append(piece)
            start = end
        text = re.sub(r"(?<=\])\(", r"\\(", "".join(out))
        return text if inline else _BLOCK_MARKUP.sub(r"\1\\", text, count=1)
