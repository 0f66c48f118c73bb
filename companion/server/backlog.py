"""Updates that the audience has yet to see. What is taken back while they wait never reaches it.

A thing that a later update undoes, strikes or withdraws stays as the audience last saw it, until that update's turn.
"""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from companion.campaign.live import Update
from companion.campaign.log import Moment
from companion.core.state import assign, read
from companion.core.views import ChangeView
from companion.table import PUBLIC, Change, Event, Publication, State

Thing = tuple[str, ...]
"""A collection and an id: ``("clocks", "alarm")``."""

SHOWN = ("characters", "clocks", "npcs", "notes", "showing")
CONTENT = ("name", "portrait", "title", "html", "picture", "entry")
"""The fields of those whose old value is withdrawn by a new one. A number that moves on withdraws nothing."""


@dataclass(eq=False)
class Waiting:
    update: Update
    things: set[Thing] = field(default_factory=set)
    """These stay as they are when the update is released."""
    entries: set[str] = field(default_factory=set)
    """And so do these entries of the log."""

    @property
    def event(self) -> Event:
        return self.update.publication.event

    @cached_property
    def exposed(self) -> set[Thing]:
        return self._changed("after")

    @property
    def withdrawn(self) -> set[Thing]:
        return self._changed("before")

    def _changed(self, side: str) -> set[Thing]:
        frame = self.update.publication.frame(PUBLIC)
        changes = frame["changes"] if frame else []
        return {tuple(change["path"][:2]) for change in changes if side in change and _is_content(change)}


class Backlog:
    def __init__(self) -> None:
        self._waiting: deque[Waiting] = deque()
        self._things: dict[Thing, Any] = {}
        """The audience's version of each thing that is being withheld. None: it has not seen the thing at all."""
        self._entries: dict[str, Event] = {}

    def __len__(self) -> int:
        return len(self._waiting)

    def moment(self, now: Moment) -> Moment:
        """The campaign as the audience knows it."""
        if not self._waiting:
            return now
        earlier = {old.id: old for waiting in reversed(self._waiting) for old, _ in waiting.update.amended}
        before = self._waiting[0].update.before
        return Moment(before.seq, _with(before.state, self._things), {**now.earlier, **earlier, **self._entries})

    def add(self, update: Update) -> None:
        newest = Waiting(update)
        if self._waiting:
            self._withhold_withdrawn(newest)
            self._withhold_cancelled(update)
        self._waiting.append(newest)

    def pop(self) -> Update:
        """The oldest update, as the audience is to get it."""
        oldest = self._waiting.popleft()
        update, event, things, entries = oldest.update, oldest.event, self._things, self._entries
        if not (things or entries or oldest.things or oldest.entries):
            return update
        before = Moment(update.before.seq, _with(update.before.state, things))
        unseen = {old.id: old for old, _ in update.amended} | {event.id: _unseen(event)} | entries
        self._things = {thing: read(before.state, thing) for thing in oldest.things}
        self._entries = {id_: unseen[id_] for id_ in oldest.entries}
        after = _with(update.publication.after, self._things)
        pairs = [(unseen[new.id], self._entries.get(new.id, new)) for _, new in update.amended]
        # A frame looks only at what its event changed, so the event must name all that now catches up.
        catching_up = [
            Change(thing, old, new, soft=True, quiet=True)
            for thing, old in things.items()
            if old != (new := read(after, thing))
        ]
        event = replace(self._entries.get(event.id, event), changes=(*event.changes, *catching_up))
        return _retold(update, before, after, event, pairs)

    def hurry_strike(self) -> Update | None:
        """If the newest update strikes what the audience has seen, an update that does so now: it spoils nothing."""
        if not self._waiting or (strike := self._waiting[-1]).event.kind != "strike":
            return None
        before = self.moment(strike.update.before)
        unaired = {waiting.event.id for waiting in self._waiting}
        after, changes = before.state, []
        entries: dict[str, Event] = {}
        for change in strike.event.changes:
            collection, id_, *within = change.path
            if collection == "log" and id_ not in unaired:
                entries[id_] = entries.get(id_, before.earlier[id_]).marked(within[0], change.after)
            elif change.before is not None and read(after, change.path) == change.before:
                after = assign(after, change.path, change.after)
                changes.append(change)
        if not (entries or changes):
            return None
        things = _things_of(strike.event)
        self._things |= {thing: read(after, thing) for thing in things}
        self._entries |= entries
        self._withhold(0, things, set(entries), until=-1)
        pairs = [(before.earlier[id_], entry) for id_, entry in entries.items()]
        event = replace(_unseen(strike.event), changes=tuple(changes))
        return _retold(strike.update, before, after, event, pairs)

    def _withhold_withdrawn(self, newest: Waiting) -> None:
        """A note, a picture or a name that is taken off the stream before its turn to be put on."""
        for thing in newest.withdrawn:
            for place, waiting in enumerate(self._waiting):
                if thing in waiting.exposed and thing not in waiting.things:
                    self._withhold(place, {thing}, set())
                    break

    def _withhold_cancelled(self, update: Update) -> None:
        """An entry that is undone or struck before its turn, with all that it did."""
        strikes = update.publication.event.kind == "strike"
        cancelled = {new.id for old, new in update.amended if strikes or (new.undone and not old.undone)}
        if not cancelled:
            return
        amended = {new.id for _, new in update.amended}
        for place, waiting in enumerate(self._waiting):
            if waiting.event.id in cancelled:
                entries = {waiting.event.id, *(new.id for _, new in waiting.update.amended)}
                self._withhold(place, _things_of(waiting.event), entries & amended)

    def _withhold(self, start: int, things: set[Thing], entries: set[str], *, until: int | None = None) -> None:
        for waiting in list(self._waiting)[start:until]:
            waiting.things |= things
            waiting.entries |= entries


def _retold(update: Update, before: Moment, after: State, event: Event, pairs: list[tuple[Event, Event]]) -> Update:
    return Update(Publication(update.publication.pack, before.state, after, event, pairs), before, pairs, None)


def _is_content(change: ChangeView) -> bool:
    """Of a public frame: a whole thing comes or goes, its words or picture change, or a clock is veiled or unveiled."""
    collection, _, *within = change["path"]
    if collection not in SHOWN:
        return False
    if within == ["filled"]:
        return not ("before" in change and "after" in change)
    return not within or within[0] in CONTENT


def _things_of(event: Event) -> set[Thing]:
    return {change.path[:2] for change in event.changes if change.path[0] != "log"}


def _unseen(event: Event) -> Event:
    return replace(event, readers=(), stub=())


def _with(state: State, things: Mapping[Thing, Any]) -> State:
    for thing, value in things.items():
        state = assign(state, thing, value)
    return state
