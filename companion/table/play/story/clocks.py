"""Progress clocks."""

from typing import Annotated, Literal

from pydantic import Field

from companion.core import Cause, Command, Id, Json, Refusal, Turn, words
from companion.core.commands import AT_TABLE, Amount, Colour, Line, Name, Signed
from companion.core.errors import found
from companion.core.prompts import Answer, ask
from companion.core.seats import GM_ONLY, Audience, clock_audience
from companion.core.state import Clock, Visibility, in_order, next_order
from companion.rules.effects import TouchClocks
from companion.table.statistics import CLOCK_FULL
from companion.table.views.prompts import running_clocks

MAX_CLOCKS = 2_000
UNEQUAL_SEGMENTS = 6
USUAL_SEGMENTS = 6
Segments = Annotated[int, Field(ge=2, le=24, strict=True)]
Tags = Annotated[list[Name], Field(max_length=20)]


class ClockFields(Command):
    segments: Segments | None = None
    unequal: bool | None = None
    """The harm clock's face, which has six segments."""
    filled: Amount | None = None
    visibility: Visibility | None = None
    stream: bool | None = None
    """False keeps it off the overlay and the watch page."""
    tags: Tags | None = None
    owner: Id | Literal[""] | None = None
    """A character, whose player always sees it and may tick it."""
    colour: Colour | Literal[""] | None = None
    threat: Id | Literal[""] | None = None
    """The threat that it belongs to. Only the GM sees this."""
    steps: Annotated[list[Line], Field(max_length=24)] | None = None
    """What happens as each segment fills. Only the GM sees these, and is reminded of each."""


def _add(turn: Turn, id_: str, name: str, segments: int, visibility: Visibility) -> None:
    order = next_order(turn.state["clocks"].values())
    turn.set(("clocks", id_), Clock(name=name, segments=segments, visibility=visibility, order=order))


def _audience(turn: Turn, id_: str, *, progress: bool) -> Audience:
    return clock_audience(turn.state["clocks"][id_], progress=progress)


def _log(turn: Turn, key: str, id_: str, readers: Audience, *, quiet: bool | None = None) -> None:
    turn.log("clock", words.message(key, what=words.clock(id_)), readers, clock=id_, quiet=quiet)
    turn.names(("clocks", id_))


class CreateClock(ClockFields):
    type: Literal["clock.create"]
    clock: Id | None = None
    name: Name

    def play(self, turn: Turn) -> None:
        id_ = turn.new_id("clocks", self.clock, MAX_CLOCKS)
        _add(turn, id_, self.name, USUAL_SEGMENTS, "public")
        _fill(turn, id_, self)
        turn.as_one_change()
        _log(turn, "log.clock_created", id_, _audience(turn, id_, progress=False))


class SetClock(ClockFields):
    type: Literal["clock.set"]
    clock: Id
    name: Name | None = None
    archived: bool | None = None

    def play(self, turn: Turn) -> None:
        id_, before = self.clock, turn.clock(self.clock)
        if self.name is not None:
            turn.set(("clocks", id_, "name"), self.name)
        if self.archived is not None:
            turn.set(("clocks", id_, "archived"), self.archived or None)
        _fill(turn, id_, self)
        if before["visibility"] != "public" == self.visibility:
            _log(turn, "log.clock_revealed", id_, _audience(turn, id_, progress=True))
        elif [change.path[2] for change in turn.changes] == ["filled"]:
            _log(turn, "log.clock", id_, _audience(turn, id_, progress=True))
        else:
            _log(turn, "log.edited", id_, GM_ONLY, quiet=True)


def _fill(turn: Turn, id_: str, command: ClockFields) -> None:
    """Who may see it is set last, so that the other changes stay with those who saw it before."""
    clock = ("clocks", id_)
    if command.unequal and command.segments not in (None, UNEQUAL_SEGMENTS):
        raise Refusal("unequal_is_six")
    if segments := UNEQUAL_SEGMENTS if command.unequal else command.segments:
        turn.put((*clock, "filled"), min(segments, turn.number((*clock, "filled"))))
        turn.set((*clock, "segments"), segments)
    if command.unequal is not None or segments not in (None, UNEQUAL_SEGMENTS):
        turn.set((*clock, "unequal"), command.unequal or None)
    if command.filled is not None:
        turn.put((*clock, "filled"), command.filled)
    if command.tags is not None:
        turn.set((*clock, "tags"), list(dict.fromkeys(tag.lower() for tag in command.tags)) or None)
    if command.owner:
        turn.character(command.owner)
        turn.names(("characters", command.owner))
    if command.threat:
        found("threat", command.threat, turn.state["threats"].get(command.threat))
        turn.names(("threats", command.threat))
    if command.steps is not None:
        turn.set((*clock, "steps"), command.steps if any(command.steps) else None)
    for name in ("threat", "colour", "owner", "visibility"):
        if (value := getattr(command, name)) is not None:
            turn.set((*clock, name), value or None)
    if command.stream is not None:
        turn.set((*clock, "off_stream"), not command.stream or None)


def _advance(turn: Turn, id_: str, by: int) -> None:
    path = ("clocks", id_, "filled")
    before = turn.number(path)
    after = before + turn.add(path, by)
    for step in filter(None, turn.state["clocks"][id_].get("steps", [])[before:after]):
        turn.remark(words.titled(words.clock(id_), step), "bad", GM_ONLY)
    if before < after == turn.range(path).high:
        turn.remark(words.message(CLOCK_FULL, what=words.clock(id_)), audience=_audience(turn, id_, progress=True))


class TickClock(Command):
    seats = AT_TABLE
    type: Literal["clock.tick"]
    clock: Id
    by: Signed = 1

    def play(self, turn: Turn) -> None:
        owner = turn.clock(self.clock).get("owner")
        if not turn.holds(owner):
            raise Refusal("not_your_clock")
        if not turn.is_gm:
            turn.acts_for = owner
        _advance(turn, self.clock, self.by)
        turn.hush_if_idle()
        _log(turn, "log.clock", self.clock, _audience(turn, self.clock, progress=True))


class RevealClock(Command):
    type: Literal["clock.reveal"]
    clock: Id

    def play(self, turn: Turn) -> None:
        SetClock(id=self.id, type="clock.set", clock=self.clock, visibility="public").play(turn)


class MoveClock(Command):
    type: Literal["clock.move"]
    clock: Id
    before: Id | None = None
    """The clock that it goes in front of. Left out: to the end."""

    def play(self, turn: Turn) -> None:
        turn.clock(self.clock)
        if self.before != self.clock:
            ids = [id_ for id_ in in_order(turn.state["clocks"]) if id_ != self.clock]
            if self.before:
                turn.clock(self.before)
            ids.insert(ids.index(self.before) if self.before else len(ids), self.clock)
            for place, id_ in enumerate(ids, 1):
                turn.set(("clocks", id_, "order"), place, soft=True)
        _log(turn, "log.edited", self.clock, GM_ONLY, quiet=True)


def _tagged(turn: Turn, tag: str) -> list[str]:
    return [id_ for id_, clock in running_clocks(turn.state) if tag.lower() in clock.get("tags", ())]


def _meant(turn: Turn, option: str) -> list[str]:
    match option.split(":", 1):
        case ["tag", tag]:
            return _tagged(turn, tag)
        case ["threat", threat]:
            return [id_ for id_, clock in running_clocks(turn.state) if clock.get("threat") == threat]
    return [option]


def touch_clocks(effect: TouchClocks, turn: Turn, cause: Cause) -> None:
    """The GM is asked whether or not there are clocks, or the prompt would tell of secret ones."""
    by = turn.worked(cause, effect.clocks)
    if effect.tag:
        for id_ in _tagged(turn, effect.tag):
            _advance(turn, id_, by)
        return
    if effect.pick == "named":
        turn.remark(words.message("log.ticks", count=by))
        if cause.more.get("clock") in turn.state["clocks"]:
            _advance(turn, cause.more["clock"], by)
        return
    more: Json = {"count": MAX_CLOCKS if effect.pick == "many" else 1, "least": 0, "kept": {"by": by}}
    if effect.create:
        more["text"] = words.message("prompt.new_clock")
        more["number"] = {"min": 2, "max": 24, "default": USUAL_SEGMENTS, "words": words.message("prompt.segments")}
    ask(
        turn,
        "clocks",
        cause,
        words.message(f"prompt.clocks_{effect.pick}", by=words.signed(by)),
        None,
        **more,
    )


def clocks_picked(turn: Turn, answer: Answer) -> None:
    picked = [id_ for pick in answer.options for id_ in _meant(turn, pick)]
    if answer.text:
        picked.append(turn.new_id("clocks", None, MAX_CLOCKS))
        _add(turn, picked[-1], answer.text[:80], answer.value or USUAL_SEGMENTS, "secret")
    for id_ in dict.fromkeys(picked):
        _advance(turn, id_, answer.kept("by"))
