"""Why a command is refused, and the checks that refuse the most."""

from collections.abc import Callable, Collection
from typing import Any, TypeVar

from companion.core.state import Words
from companion.errors import CompanionError
from companion.locales import translate
from companion.locales.words import say

T = TypeVar("T")


class Refusal(CompanionError):
    """The command changes nothing. A hidden thing is refused exactly as a missing one is.

    A parameter may be Words, so that a stat or a move is named in the reader's language, by ``say``.
    """

    def __init__(self, code: str, /, **params: object) -> None:
        super().__init__(code, **params)
        self.say: Callable[[Words, str], str] = lambda words, language: say(words, language, {}, {})

    def message(self, language: str = "en") -> str:
        said = {name: self.say(it, language) if isinstance(it, dict | list) else it for name, it in self.params.items()}
        return translate(language, f"error.{self.code}", **said)


def needed(mechanism: T | None) -> T:
    if not mechanism:
        raise Refusal("not_in_this_game")
    return mechanism


def known(kind: str, name: str, among: Collection[str]) -> str:
    """Checks an id against the pack's own."""
    if name not in among:
        raise Refusal(f"unknown_{kind}", name=name, known=", ".join(list(among)[:30]) or "–")
    return name


def found(kind: str, id_: str, thing: T | None) -> T:
    if thing is None:
        raise Refusal(f"no_such_{kind}", name=id_)
    return thing


def room_for(things: Collection[Any], limit: int, code: str = "too_many") -> None:
    if len(things) >= limit:
        raise Refusal(code, limit=limit)
