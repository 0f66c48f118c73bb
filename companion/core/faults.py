"""What is wrong with a pack, where, and what to try; and the checks that many parts share."""

import difflib
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random

from companion.core.pack import Pack
from companion.dice import DiceError, roll
from companion.locales import translate

Place = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""

LISTED = 12
QUOTED = 100
SUGGESTED = 500
UNDEFINED = ("undefined", "none_defined")


@dataclass(frozen=True)
class Fault:
    """Its words are under ``pack.fault.<code>``. ``known`` are the names that would have done for ``found``."""

    code: str
    place: Place = ()
    params: Mapping[str, object] = field(default_factory=dict)
    known: Sequence[str] = ()
    file: str = ""
    line: int = 0

    def message(self, language: str = "en") -> str:
        params = {name: _printable(value) for name, value in self.params.items()}
        where = f"{self.file}:{self.line}" if self.line else self.file
        path = ".".join(_printable(step + 1 if isinstance(step, int) else step) for step in self.place)
        words = f"{translate(language, f'pack.fault.{self.code}', **params)} {self._suggestion(language)}"
        return ": ".join(part for part in (where, path, words.strip()) if part)

    def _suggestion(self, language: str) -> str:
        if not self.known:
            return ""
        found = str(self.params.get("found", ""))[:QUOTED].casefold()
        if close := difflib.get_close_matches(found, self.known, n=1):
            return translate(language, "pack.did_you_mean", name=_printable(close[0]))
        names = ", ".join(map(_printable, self.known[:LISTED])) + (", …" if len(self.known) > LISTED else "")
        return translate(language, "pack.choose_from", names=names)


def fault(code: str, place: Place = (), /, *, known: Iterable[str] = (), **params: object) -> Fault:
    return Fault(code, place, params, tuple(known))


def _printable(value: object) -> str:
    """A stranger's pack must not write control codes to the terminal."""
    text = str(value)
    shown = "".join(letter if letter.isprintable() else " " for letter in text[: 2 * QUOTED])
    return shown + ("…" if len(text) > 2 * QUOTED else "")


def defined(place: Place, name: str | None, known: Collection[str], section: str) -> Iterator[Fault]:
    if name is not None and name not in known:
        among = known if len(known) <= SUGGESTED else ()
        yield fault("undefined" if among else "none_defined", place, found=name, section=section, known=among)


def all_defined(place: Place, names: Iterable[str], known: Collection[str], section: str) -> Iterator[Fault]:
    for at, name in enumerate(names):
        yield from defined((*place, name if isinstance(names, dict) else at), name, known, section)


def within(place: Place, value: int, low: int, high: int) -> Iterator[Fault]:
    if low > high:
        yield fault("too_low", (*place[:-1], "max"), limit=low)
    elif not low <= value <= high:
        yield fault("range", place, found=value, low=low, high=high)


def wide_enough(pack: Pack, name: str, columns: int) -> Iterator[Fault]:
    """A table that a mechanism reads must have rows, and this many columns."""
    if (table := pack.tables.get(name)) is None:
        return
    if not table.rows:
        yield fault("empty", ("tables", name, "rows"))
    elif len(table.columns) < columns:
        yield fault("columns", ("tables", name, "columns"), found=len(table.columns), wanted=columns)


def rollable(place: Place, formula: str | None, names: Iterable[str] = ()) -> Iterator[Fault]:
    """Some formulas parse and still never roll, as when they divide by zero."""
    if formula is not None and (problem := _problem(formula, frozenset(names))):
        yield fault("dice", place, problem=problem)


@lru_cache(maxsize=256)
def _problem(formula: str, names: frozenset[str]) -> DiceError | None:
    try:
        roll(formula, dict.fromkeys(names, 1), rng=Random(0))
    except DiceError as error:
        return error.with_traceback(None)
    return None
