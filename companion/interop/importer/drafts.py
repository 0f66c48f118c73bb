"""What has been found, on its way into a pack."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from companion.interop.importer.phrases.rolls import Roll

Data = dict[str, Any]
Doubt = tuple[str, Data]  # The code of a message in the report, and its parameters.


@dataclass(slots=True)
class Draft:
    section: str  # The part of the pack that it goes to: moves, tables or notes; or "skipped".
    data: Data  # Its fields, as in a pack's YAML.
    lines: tuple[int, int] = (1, 1)
    doubts: list[Doubt] = field(default_factory=list)
    roll: Roll | None = None
    group: str = ""
    id: str = ""  # Only where the source gives one.
    derived: bool = False  # From our Foundry export's sheet of all moves, which repeats the moves' own files.

    @property
    def name(self) -> str:
        return str(self.data["name"])


def skipped(name: str, code: str, lines: tuple[int, int] = (1, 1), **params: object) -> Draft:
    """Something that stays out of the pack, and the code of the report's reason."""
    return Draft("skipped", {"name": name}, lines, [(code, params)])


def filled(fields: Data) -> Data:
    return {key: value for key, value in fields.items() if value}


def slug(name: str, fallback: str, taken: Collection[str] = (), words: int = 6) -> str:
    """An id in the name's own letters, unlike any that is taken."""
    letters = (sign if sign.isalpha() or sign.isdecimal() else " " for sign in re.sub("['’]", "", name[:200].lower()))
    stem = "_".join("".join(letters).split()[:words])[:56] or fallback
    candidate, count = stem, len(taken) if f"{stem}_9" in taken else 1
    while candidate in taken:
        count += 1
        candidate = f"{stem}_{count}"
    return candidate


def shortened(text: str, limit: int = 60) -> str:
    return text if len(text) <= limit else text[:limit].rsplit(" ", 1)[0].rstrip(" ,;:–") + "…"
