"""Threat sheets: a page for each front, or a blank one."""

from dataclasses import dataclass, field

from companion.core.pack import CLOCK_FACE
from companion.core.state import Danger, OpenQuestion
from companion.handouts.drawing import wedges
from companion.handouts.foes import standing
from companion.handouts.picking import pick
from companion.handouts.pictures import data_url
from companion.handouts.sheets import Clock, clock_of
from companion.handouts.source import Json, Options, Played, Source

BLANK_CLOCKS = (4, 6)
MOST_LINES = 8
"""A clock with no steps gets lines to write them on, unless it has more segments than this."""


@dataclass(frozen=True)
class Countdown:
    clock: Clock
    steps: list[tuple[str, bool]]
    """What each segment brings, and whether it has come."""
    hours: tuple[str, ...] = ()
    """What an unequal clock calls its segments."""


@dataclass(frozen=True)
class Member:
    """One of the cast."""

    name: str
    about: str
    portrait: str


@dataclass(frozen=True)
class Front:
    name: str = ""
    text: str = ""
    dangers: list[Danger] = field(default_factory=list)
    clocks: list[Countdown] = field(default_factory=list)
    cast: list[Member] = field(default_factory=list)
    questions: list[OpenQuestion] = field(default_factory=list)


def threat_sheets(source: Source, options: Options) -> list[Front]:
    played = source.played
    threats = played.listed("threats") if played else {}
    ids = pick({id_: id_ for id_ in threats}, options.only) if options.filled else []
    if played and ids:
        return [_front(source, played, id_, threats[id_]) for id_ in ids]
    return [Front(clocks=[Countdown(Clock("", wedges(size)), [("", False)] * size) for size in BLANK_CLOCKS])]


def _front(source: Source, played: Played, id_: str, threat: Json) -> Front:
    npcs = played.view["npcs"]
    return Front(
        name=threat["name"],
        text=threat.get("text", ""),
        dangers=threat.get("dangers", []),
        clocks=[_countdown(source, clock) for clock in played.listed("clocks").values() if clock.get("threat") == id_],
        cast=[_member(source, played, npcs[member]) for member in threat.get("cast", ()) if member in npcs],
        questions=threat.get("questions", []),
    )


def _member(source: Source, played: Played, npc: Json) -> Member:
    about = filter(None, [str(npc["fields"].get("look", "")), *standing(source, npc)])
    return Member(npc["name"], " · ".join(about), data_url(played, npc.get("portrait")))


def _countdown(source: Source, clock: Json) -> Countdown:
    """Steps that were written for segments that the clock has since lost are kept."""
    steps = clock.get("steps", [])
    steps = [*steps, *[""] * (clock["segments"] - len(steps))] if steps or clock["segments"] <= MOST_LINES else []
    hours = CLOCK_FACE[1 : clock["segments"] + 1] if clock.get("unequal") else ()
    return Countdown(clock_of(source, clock), [(text, at < clock["filled"]) for at, text in enumerate(steps)], hours)
