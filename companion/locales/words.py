"""Words: a sentence in no language yet, so that each screen reads the log in its own.

The pages do the same in ``web/shared``. The forms are listed in docs/protocol.md.
"""

from collections.abc import Mapping
from typing import Any

from companion.locales import translate

NAMES = {"character": "characters", "npc": "npcs", "clock": "clocks", "progress": "progress"}


def say(words: Any, language: str, glossary: Mapping[str, str], view: Mapping[str, Any]) -> str:
    """``view`` gives today's names, and only those that its seat may know."""
    if words is None:
        return ""
    if isinstance(words, list):
        return ", ".join(say(part, language, glossary, view) for part in words)
    if not isinstance(words, dict):
        return str(words)
    if "key" in words:
        params = {
            name: value if isinstance(value, int | float) else say(value, language, glossary, view)
            for name, value in words.get("params", {}).items()
        }
        return translate(language, words["key"], **params)
    if "pack" in words:
        return glossary.get(words["pack"], "…")
    kind = next(kind for kind in NAMES if kind in words)
    thing = view.get(NAMES[kind], {}).get(words[kind])
    return str(thing["name"]) if thing else translate(language, f"log.unknown_{kind}")
