"""Whom a whisper is for. One that could be for either of two people is refused."""

import re
import unicodedata
from collections import defaultdict

from companion.core import Refusal, Turn

GM = ""
GM_NAMES = ("gm", "mg", "sl", "dm", "гм", "мастер", "ведущий")
# A name may hold brackets of its own: [Vex [2], Mara].
LISTED = re.compile(r"\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\s*(.*)", re.DOTALL)
MOST_WORDS_IN_A_NAME = 8


def folded(name: str) -> str:
    """Names that look alike on a screen compare as equal."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def addressed(turn: Turn, text: str) -> tuple[list[str], str]:
    """The listeners and the message of ``Name text`` or ``[Name, Other Name] text``. The GM is the empty id."""
    people = People(turn)
    if listed := LISTED.fullmatch(text):
        listeners, rest = people.listed(listed[1]), listed[2]
    else:
        listener, rest = people.leading(text)
        listeners = [listener]
    if not rest:
        raise Refusal("empty_whisper")
    return listeners, rest


class People:
    """Who answers to a full name, and who to a short one: a first name or an id."""

    def __init__(self, turn: Turn) -> None:
        self.names = {GM: GM_NAMES[0]} | {id_: turn.character(id_)["name"] for id_ in turn.party()}
        self.full = defaultdict(set, {name: {GM} for name in GM_NAMES})
        self.short: defaultdict[str, set[str]] = defaultdict(set)
        for id_ in turn.party():
            name = folded(self.names[id_])
            self.full[name].add(id_)
            self.short[name.partition(" ")[0].rstrip(":,")].add(id_)
            self.short[folded(id_)].add(id_)

    def listed(self, names: str) -> list[str]:
        """Brackets say where a name ends, so a full name wins over another's first name."""
        parts = [part.strip() for part in names.split(",")]
        if len(parts) > 1 and (whole := self.full[folded(names)]):
            if all(map(self._called, parts)):  # One name with a comma in it reads the same as a list of others.
                raise Refusal("whisper_same_name", name=names[:80])
            return [self._only(names, whole)]
        return list(dict.fromkeys(self._only(part, self._called(part)) for part in parts))

    def leading(self, text: str) -> tuple[str, str]:
        """Without brackets, "Vex Red alert" could be for Vex or for Vex Red."""
        ends = [word.end() for word in re.finditer(r"\S+", text)][:MOST_WORDS_IN_A_NAME] or [0]
        names = {end: folded(text[:end]).rstrip(":,") for end in ends}
        end = max((end for end, name in names.items() if self.full[name]), default=ends[0])
        matches = self.short[names[end]].union(*(self.full[name] for name in names.values()))
        return self._only(text[:end].rstrip(":,"), matches), text[end:].strip()

    def _called(self, name: str) -> set[str]:
        return self.full[folded(name)] or self.short[folded(name)]

    def _only(self, name: str, matches: set[str]) -> str:
        if not matches:
            raise Refusal("no_such_character", name=name[:80])
        if len(matches) == 1:
            return next(iter(matches))
        if len(self.full[folded(name)]) > 1 or any(len(self.full[folded(self.names[id_])]) > 1 for id_ in matches):
            raise Refusal("whisper_same_name", name=name[:80])
        raise Refusal("whisper_ambiguous", name=name[:80], choices=sorted(f"/w [{self.names[id_]}]" for id_ in matches))
