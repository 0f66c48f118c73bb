"""Who is asking, and which audiences they belong to."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from companion.core.state import Character, Clock, Exposure, Npc, State

Audience = tuple[str, ...]
EVERYONE: Audience = ("public",)
TABLE: Audience = ("table",)
GM_ONLY: Audience = ("gm",)
Told = Literal["name", "state", "numbers"]
TOLD: dict[Exposure, tuple[Told, ...]] = {
    "secret": (),
    "veiled": ("name",),
    "described": ("name", "state"),
    "public": ("name", "state", "numbers"),
}


@dataclass(frozen=True, slots=True)
class Seat:
    role: str
    player: str | None = None

    @property
    def id(self) -> str:
        return f"player:{self.player}" if self.role == "player" else self.role

    @property
    def at_table(self) -> bool:
        return self.role in ("gm", "player")


PUBLIC = Seat("watch")


def held(state: State, seat: Seat) -> list[str]:
    if seat.role != "player":
        return []
    return [id_ for id_, character in state["characters"].items() if character.get("player", "") == seat.player]


def tokens(state: State, seat: Seat) -> frozenset[str]:
    """A seat sees whatever names one of these in its audience."""
    if not seat.at_table:
        return frozenset(EVERYONE)
    found = {*EVERYONE, *TABLE, seat.id}
    for id_ in held(state, seat):
        found.update((holder_of(id_), tenure_of(state, id_), *inherited(state["characters"][id_], seat.player)))
    return frozenset(found)


def player_of(character: str) -> str:
    """The key in ``showing`` for one character. It is also the token of that character's first tenure."""
    return f"character:{character}"


def holder_of(character: str) -> str:
    """Whoever holds the character when it is read: for what is the character's own, such as a clock."""
    return f"holder:{character}"


def tenure_of(state: State, character: str) -> str:
    """Whoever holds the character now, or takes it next if it is free: for what is told to a person."""
    tenure = state["characters"][character].get("tenure")
    return f"{player_of(character)}/{tenure}" if tenure else player_of(character)


def inherited(sheet: Character, player: str | None) -> list[str]:
    """The character's earlier tenures whose secrets this player may read while they hold it."""
    return list(sheet.get("inherited", {}).get(player or "", ()))


def acting_as(author: str, character: str) -> str:
    """The token for the entries that one phone wrote as one character."""
    return f"{author}/{character}"


def joined(*audiences: Iterable[str]) -> Audience:
    return tuple(dict.fromkeys(token for audience in audiences for token in audience))


def clock_audience(clock: Clock, *, progress: bool) -> Audience:
    """Who sees that a clock exists or, with ``progress``, how full it is."""
    if clock.get("archived"):
        return GM_ONLY
    if clock["visibility"] == "public" or (clock["visibility"] == "veiled" and not progress):
        return TABLE if clock.get("off_stream") else EVERYONE
    return private_to(clock["owner"]) if "owner" in clock else GM_ONLY


def npc_audience(npc: Npc, part: Told = "name") -> Audience:
    """Who knows of an NPC, who is told its state in words, or who sees its numbers."""
    return EVERYONE if part in TOLD[npc["visibility"]] and not npc.get("archived") else GM_ONLY


def private_to(character: str) -> Audience:
    return (*GM_ONLY, holder_of(character))
