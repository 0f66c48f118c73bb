"""A formula as people paste it: a chat command, ``[[ ]]``, ``@`` data and a label around the arithmetic."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from companion.dice.errors import DiceError, DiceWarning, printable
from companion.dice.labels import Stats, label_hints, no_stats
from companion.dice.limits import MAX_LENGTH, MAX_NUMBER
from companion.dice.parser import parse_tree
from companion.dice.pitfalls import pitfalls
from companion.dice.spellings import respellings
from companion.dice.tree import Node, has_dice

Data = Mapping[str, object]

MODES = {
    **dict.fromkeys(("r", "roll"), ""),
    **dict.fromkeys(("pr", "publicroll"), "public"),
    **dict.fromkeys(("gmr", "gmroll"), "gm"),
    **dict.fromkeys(("br", "broll", "blindroll"), "blind"),
    **dict.fromkeys(("sr", "selfroll"), "self"),
}
INLINE = re.compile(r"\s*\[\[(.*)\]\](?:\{([^}]*)\})?\s*", re.DOTALL)
COMMAND = re.compile(r"\s*[/!]([a-zA-Z]+)")
WORD_AFTER_SPACE = re.compile(r"(?<=\s)[^\W\d]")
# b[2d8] is 2d8kh, and w[2d8] is 2d8kl. With a space after it, each is as long as what was written.
BEST_OR_WORST = re.compile(r"\b([bBwW])\[(\d+d\d+)\]")
# Labels are matched too, so that a # or an @ inside one stays text.
MARKS = re.compile(r"\[[^\]]*\]?|#|@(?:\{([\w.-]+)\}|([\w.-]+))")


class Formula(NamedTuple):
    """``text`` is the bare formula. ``mode`` is the privacy that a chat command such as ``/gmr`` asks for, else ""."""

    text: str
    label: str
    mode: str
    tree: Node


class Source:
    """Reads one formula. As a context manager, it makes errors point into the text as it was written."""

    def __init__(self, written: str) -> None:
        self.written = written
        self.start, self.end = 0, len(written)
        self.label = self.mode = ""
        # Where each value begins in the parsed text, its length there, and the length of its @name.
        self.insertions: list[tuple[int, int, int]] = []

    def __enter__(self) -> "Source":
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, DiceError):
            error.point_at(self.written, self._written_position(error.position))

    def read(self, data: Data | None, stats: Stats | None = None) -> Formula:
        """With ``stats``, words after the dice are their label, unless they read as a stat or a modifier."""
        try:
            return self._read(data or {}, stats)
        except DiceError as error:
            if error.code in ("formula_unexpected", "formula_exclamation"):
                error.hints = self._respelled(data or {}) | error.hints
            raise

    def _read(self, data: Data, stats: Stats | None) -> Formula:
        text = self.written
        if len(text) > MAX_LENGTH:
            raise DiceError("formula_too_long", position=MAX_LENGTH, limit=MAX_LENGTH)
        if text.lstrip().startswith(("/", "!", "[[")):
            self._unwrap()
            text = text[self.start : self.end]
        if "@" in text or "#" in text:
            text = self._expand(data)
        if "[" in text:
            text = BEST_OR_WORST.sub(lambda found: f"{found[2]}{'kh' if found[1] in 'bB' else 'kl'} ", text)
        try:
            tree = parse_tree(text)
        except DiceError as error:
            if stats is None or not self._words_follow_dice(text, error):
                raise
            tree = parse_tree(text[: error.position])
            self._take_label(error, stats)
        return Formula(self.written[self.start : self.end].strip(), self.label, self.mode, tree)

    def _words_follow_dice(self, text: str, error: DiceError) -> bool:
        at = self._written_position(error.position)
        if error.code != "formula_unexpected" or not WORD_AFTER_SPACE.match(self.written, at):
            return False
        try:
            return has_dice(parse_tree(text[: error.position]))
        except DiceError:
            return False

    def _take_label(self, error: DiceError, stats: Stats) -> None:
        at = self._written_position(error.position)
        formula, words = self.written[self.start : at].strip(), printable(self.written[at : self.end]).strip()
        error.hints = label_hints(formula, words, stats)
        if error.hints:
            raise error
        self.end, self.label = at, f"{words} {self.label}".strip()

    def _respelled(self, data: Data) -> dict[str, str]:
        """Our spellings of the formula, by meaning: only those that roll, and with no warning."""
        hints = {}
        for meaning, formula in respellings(self.written[self.start : self.end].strip()).items():
            try:
                respelled = Source(formula)._read(data, no_stats)
            except DiceError:
                continue
            if not pitfalls(respelled.tree, respelled.label):
                hints[meaning] = formula
        return hints

    def _unwrap(self) -> None:
        if inline := INLINE.fullmatch(self.written):
            self.start, self.end = inline.span(1)
            self.label = printable(inline[2] or "").strip()
        if command := COMMAND.match(self.written, self.start, self.end):
            if command[1].lower() not in MODES:
                raise DiceError("formula_unknown_command", position=0, name=command[0].strip())
            self.start, self.mode = command.end(), MODES[command[1].lower()]

    def _expand(self, data: Data) -> str:
        text, copied = "", self.start
        for mark in MARKS.finditer(self.written, self.start, self.end):
            if mark[0] == "#":
                self.label = printable(self.written[mark.end() : self.end]).strip() or self.label
                self.end = mark.start()
                break
            if path := mark[1] or mark[2]:
                text += self.written[copied : mark.start()]
                value = _as_text(_look_up(data, path, len(text)), path, len(text))
                if text[-1:].isdigit():  # 2d6@cool must not become 2d62.
                    raise DiceError("formula_unexpected", position=len(text), found=mark[0])
                if len(text) + len(value) > MAX_LENGTH:
                    raise DiceError("formula_too_long", position=len(text), limit=MAX_LENGTH)
                self.insertions.append((len(text), len(value), len(mark[0])))
                text, copied = text + value, mark.end()
        return text + self.written[copied : self.end]

    def _written_position(self, position: int) -> int:
        shift = self.start
        for start, length, name_length in self.insertions:
            if position < start + length:
                return min(position, start) + shift
            shift += name_length - length
        return position + shift


def _look_up(data: Data, path: str, position: int) -> object:
    if path in data:
        return data[path]
    found: object = data
    for key in path.split("."):
        if isinstance(found, list | tuple):
            found = {str(index): item for index, item in enumerate(found)}
        if not isinstance(found, Mapping) or key not in found:
            code = "formula_hyphenated_data" if "-" in key else "formula_unknown_data"
            raise DiceError(code, position=position, name=path)
        found = found[key]
    return found


def _as_text(value: object, path: str, position: int) -> str:
    """Text goes in as it is, so that data can hold a formula such as ``2d8``."""
    if isinstance(value, str) and value.strip():
        return value.strip()
    if not isinstance(value, int | float) or not abs(value) <= MAX_NUMBER:
        raise DiceError("formula_bad_data", position=position, name=path)
    digits = str(int(value)) if isinstance(value, int) else format(Decimal(repr(value)).normalize(), "f")
    # Bare, a negative number after a modifier would be read as a subtraction.
    return f"({digits})" if digits.startswith("-") else digits


def parse(formula: str, data: Data | None = None) -> Formula:
    """Check a formula without rolling it. This is for rules, where "1d6 per level" must not pass as 1d6."""
    with Source(formula) as source:
        return source.read(data)


def warnings_for(formula: str, data: Data | None = None) -> list[DiceWarning]:
    """Where a formula that rolls probably means something else. No die is thrown, so they tell nothing of a roll."""
    with Source(formula) as source:
        parsed = source.read(data, no_stats)
    return pitfalls(parsed.tree, parsed.label)
