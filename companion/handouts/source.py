"""What a handout is made from, how it is asked for, and what comes back."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from companion.core import Sheet
from companion.core.views import Entry
from companion.handouts.errors import HandoutError
from companion.locales import translate
from companion.locales.words import say
from companion.rules.display import describe, glossary
from companion.rules.pack import Pack

Json = dict[str, Any]

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
"""Width and height in millimetres."""
STYLES = ("standard", "ink", "large")
MEDIA_TYPES = {"html": "text/html", "md": "text/markdown", "csv": "text/csv"}


@dataclass(frozen=True)
class Played:
    """A campaign as one seat sees it. A handout can hold no secret that this view lacks."""

    name: str
    view: Mapping[str, Any]
    glossary: Mapping[str, str]
    entries: Sequence[Entry] = ()
    """The seat's entry views, oldest first."""
    picture: Callable[[str], bytes | None] = lambda _: None

    @property
    def is_secret(self) -> bool:
        return bool(self.view["you"]["role"] == "gm")

    def listed(self, section: str) -> dict[str, Json]:
        """Those of a section of the view, such as its clocks, that are still in play, in the table's order."""
        things = sorted(self.view.get(section, {}).items(), key=lambda item: item[1].get("order", 0))
        return {name: thing for name, thing in things if not any(map(thing.get, ("retired", "archived", "closed")))}


@dataclass(frozen=True)
class Source:
    """A game in one language, and perhaps a campaign of it."""

    pack: Pack
    language: str
    machine_written: bool = False
    played: Played | None = None
    gm: bool = False
    """Asks for the GM's copy, with the GM's part of the pack. So does a campaign as the GM sees it."""

    @property
    def is_gms(self) -> bool:
        return self.gm or bool(self.played and self.played.is_secret)

    @property
    def shown(self) -> Pack:
        """The pack to list tables, rules and foes from."""
        return self.pack if self.gm else self.pack.public

    @cached_property
    def described(self) -> Json:
        return describe(self.pack, gm=self.gm)

    def word(self, key: str, /, **params: object) -> str:
        return translate(self.language, f"handouts.{key}", **params)

    def screen_word(self, key: str, /, **params: object) -> str:
        """One of the phone's own words, for what paper should call the same."""
        return translate(self.language, f"ui.{key}", **params)

    def track_name(self, ref: str) -> str:
        """Of a character's track or a shared sheet's."""
        found = self.pack.find("tracks", ref, Sheet(""))
        return self.pack.parts_of(found[0]).tracks[found[1]].name if found else ref

    def say(self, words: object) -> str:
        names = (self.played.glossary, self.played.view) if self.played else (self._glossary, {})
        return say(words, self.language, *names)

    @cached_property
    def _glossary(self) -> dict[str, str]:
        return glossary(self.pack, self.pack)

    @cached_property
    def _die(self) -> str:
        """The letter that the pack's own prose uses for a die, else the language's usual one."""
        pack = self.pack.public
        prose = [pack.about, *(move.text for move in pack.moves.values()), *(note.text for note in pack.notes.values())]
        letters = Counter(re.findall(r"\b\d*([dkкW])\d+\b", " ".join(prose)))
        return letters.most_common(1)[0][0] if letters else self.word("die")

    def dice(self, formula: str) -> str:
        """A formula as this pack spells it: 2d6, 2k6, 2W6."""
        return re.sub(r"(?<![^\W\d])d(?=\d)", self._die, formula)


@dataclass(frozen=True, kw_only=True)
class Options:
    paper: str = "a4"
    style: str = "standard"
    format: str = "html"
    only: tuple[str, ...] = ()
    session: int | None = None
    """The game session of a recap; ``None`` for the whole campaign."""
    filled: bool = True
    """Whether character, clock and threat sheets are filled in, given a campaign."""
    templates: Path | None = None
    """A folder that is searched before our own templates."""

    def __post_init__(self) -> None:
        for option, known in (("paper", PAPERS), ("style", STYLES), ("format", MEDIA_TYPES)):
            check_choice(option, getattr(self, option), list(known))

    @classmethod
    def from_query(cls, query: Mapping[str, str]) -> Self:
        """Read a URL's parameters. A URL can never name a templates folder."""
        session = query.get("session") or None
        if session and not re.fullmatch(r"[0-9]{1,9}", session):
            raise HandoutError("handout_no_session", session=session[:40])
        return cls(
            paper=(query.get("paper") or "a4").lower(),
            style=(query.get("style") or "standard").lower(),
            format=(query.get("format") or "html").lower(),
            only=split_ids(query.get("only", "")),
            session=int(session) if session else None,
            filled=query.get("filled", "1").lower() not in ("0", "false", "no"),
        )


@dataclass(frozen=True)
class Handout:
    title: str
    stem: str
    """A safe file name, without the game, the language or an extension."""
    format: str
    text: str
    game: str
    language: str
    secret: bool = False
    """The GM's copy, which no shareable folder may hold."""

    @property
    def filename(self) -> str:
        """For a download."""
        return f"{self.game}-{self.stem}-{self.language}.{self.format}"

    @property
    def media_type(self) -> str:
        return f"{MEDIA_TYPES[self.format]}; charset=utf-8"


def check_choice(option: str, value: str, known: Sequence[str]) -> None:
    if value not in known:
        raise HandoutError("handout_choice", option=option, found=value[:40], known=", ".join(known))


def split_ids(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(re.findall(r"[^\s,;]+", text)))
