"""The interface's words: ``<language>/<area>.json``, read by Python and by the pages.

A mechanism keeps its own in ``mechanisms/<name>/locales/<language>.json``.
A value is a text with ``{name}`` placeholders, or a map of CLDR plural forms chosen by ``count``.
Polish, Russian and German are machine-written.
"""

import json
import re
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "pl", "ru", "de")
FOLDER = Path(__file__).parent
PLACEHOLDER = re.compile(r"\{(\w+)\}")

Message = str | dict[str, str]


@cache
def catalogue(language: str) -> dict[str, Message]:
    """Every message of one language; English for a language that the interface lacks."""
    code = language if language in LANGUAGES else "en"
    messages: dict[str, Message] = {}
    for path in sorted([*FOLDER.glob(f"{code}/*.json"), *FOLDER.parent.glob(f"mechanisms/*/locales/{code}.json")]):
        messages.update(json.loads(path.read_text(encoding="utf-8")))
    return messages


def translate(language: str, key: str, /, **params: object) -> str:
    """Put a message into words. Parameters are inserted once, and never read as placeholders."""
    if language not in LANGUAGES or key not in catalogue(language):
        language = "en"
    message = catalogue(language).get(key, key)
    if isinstance(message, dict):
        message = message.get(_plural_form(language, params.get("count")), message["other"])
    return PLACEHOLDER.sub(lambda found: str(params.get(found[1], found[0])), message)


def _plural_form(language: str, count: object) -> str:
    from babel import Locale  # Slow to import, and most messages have no plural.

    return Locale(language).plural_form(count) if isinstance(count, int | float) else "other"
