"""Words, said on the server: in a refusal, or in a text that is stored as it reads."""

from collections.abc import Callable

from companion.core import State, Words
from companion.core.events import Glossaries
from companion.core.seats import Seat
from companion.locales.words import say
from companion.rules.display import glossary
from companion.rules.pack import Pack
from companion.table.views.whole import view


def sayer(pack: Pack, state: State, seat: Seat, glossaries: Glossaries | None) -> Callable[[Words, str], str]:
    """Says Words in a language, with only the names that the seat may know."""

    def said(words: Words, language: str) -> str:
        known = glossaries(language) if glossaries else glossary(pack, pack)
        return say(words, language, known, view(pack, state, seat))

    return said
