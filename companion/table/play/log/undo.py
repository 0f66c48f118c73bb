"""Undo and redo: the opposite changes are appended, and nothing is erased."""

import heapq
from collections.abc import Callable, Iterable, Iterator
from typing import Literal

from companion.core import Command, Id, Refusal, Turn, words
from companion.core.commands import AT_TABLE
from companion.core.events import Event
from companion.core.seats import EVERYONE, clock_audience, joined, npc_audience
from companion.table.play.log.reversing import keep_in_range, reverse
from companion.table.play.story.notes import take_down_withdrawn

DRAWN = frozenset(
    {"name", "colour", "portrait", "tracks", "hp", "max_hp", "harm", "dead", "segments", "filled", "ticks"}
)
"""The parts of a character, an NPC or a clock that the overlay draws."""
HIDING = frozenset({"visibility", "off_stream", "archived"})


def _visible(turn: Turn, id_: str) -> Event:
    """Whoever made a blind roll may take it back unseen."""
    event = turn.entry(id_)
    return event if turn.wrote(event) else turn.readable(id_)


def _newest(refusal: str, *sources: Iterable[Event]) -> Event:
    """Each source goes from its newest entry back."""
    for event in heapq.merge(*sources, key=lambda event: -event.at):
        return event
    raise Refusal(refusal)


def _own(turn: Turn, by: Callable[[str], Iterator[Event]]) -> list[Iterator[Event]]:
    """The sender's entries, from this phone and from each that they have moved from."""
    phones = {token.partition("/")[0] for token in turn.tokens if token.startswith("player:")} | {turn.seat.id}
    return [filter(turn.wrote, by(author)) for author in phones]


def _undoable(events: Iterable[Event]) -> Iterator[Event]:
    return (event for event in events if not (event.kind in ("undo", "redo") or event.undone or "final" in event.data))


def _on_stream(turn: Turn, event: Event) -> bool:
    """Whether the overlay showed it. What has been taken off the stream since does not count."""
    if event.kind == "show":
        return bool(turn.get(("showing", "stream", "entry")) == event.id)
    if event.kind == "chat" and all(isinstance(part, str) for part in event.data["parts"]):
        return False
    clock, npc = (event.kind == kind and turn.get((f"{kind}s", event.field(kind))) for kind in ("clock", "npc"))
    if (clock and clock_audience(clock, progress=False) != EVERYONE) or (npc and npc_audience(npc) != EVERYONE):
        return False
    if not event.data.get("quiet") or event.kind == "turns":
        return "public" in event.readers
    parts = {part for change in event.changes for part in change.path[2:3]}
    drawn = any("public" in change.audience and not DRAWN.isdisjoint(change.path[2:3]) for change in event.changes)
    return event.kind in ("sheet", "clock", "npc", "progress") and drawn and HIDING.isdisjoint(parts)


def _last_on_stream(turn: Turn) -> Event:
    if not turn.is_gm:
        raise Refusal("forbidden")
    candidates = heapq.merge(turn.history.public(), turn.history.by_author("gm"), key=lambda event: -event.at)
    seen = (event for event in _undoable(candidates) if _on_stream(turn, event))
    return _newest("nothing_to_undo", seen, _undoable(turn.history.pressed()))


def descendants(turn: Turn, event: Event) -> list[Event]:
    """The entries that stand on this one, newest first."""
    family, waiting = [], [event]
    while waiting:
        children = [child for child in turn.history.children(waiting.pop().id) if not child.undone]
        family += children
        waiting += children
    return sorted(family, key=lambda child: -child.at)


def undo_target(turn: Turn, id_: str | None) -> Event:
    event = (
        _visible(turn, id_) if id_ else _newest("nothing_to_undo", *map(_undoable, _own(turn, turn.history.by_author)))
    )
    return turn.entry(event.data["entry"]) if event.kind == "redo" else event


def _log(turn: Turn, kind: str, target: Event) -> None:
    """It copies no words from its target, which may be struck later."""
    readers = target.readers if turn.sees(target.readers) else joined(target.readers, [turn.seat.id])
    turn.log(kind, words.message(f"log.{kind}"), readers, entry=target.id, who=turn.speaker(None), quiet=True)
    if not turn.is_gm:
        turn.acts_for = target.actor


def _beyond_the_player(turn: Turn, event: Event) -> bool:
    """Whether only the GM may undo it: it is another's, or changed a character that the player no longer holds.

    Another's entry that the player cannot see does not count, or the refusal would tell of it. The exception is the
    GM's applying of the player's own blind move.
    """
    if not turn.wrote(event):
        return turn.sees(event.readers) or (event.kind == "apply" and turn.wrote(turn.entry(event.parent or "")))
    character = event.data.get("acts_for")
    changed = event.kind != "seat" and not all(change.soft for change in event.changes)
    return bool(character and changed and not turn.holds(character))


class Undo(Command):
    """Takes an entry back, with its children. Left out: the sender's newest that stands."""

    seats = AT_TABLE
    type: Literal["undo"]
    entry: Id | None = None
    stream: bool = False
    """GM only, in place of `entry`: the last thing that the stream saw or that a button did, whoever's it was."""

    def play(self, turn: Turn) -> None:
        target = _last_on_stream(turn) if self.stream and not self.entry else undo_target(turn, self.entry)
        if target.kind == "undo":
            _bring_back(turn, target)
            return
        if target.undone:
            raise Refusal("undone_already")
        if target.data.get("final"):
            raise Refusal("cannot_undo")
        family = [*descendants(turn, target), target]
        if not turn.is_gm and any(_beyond_the_player(turn, event) for event in family):
            raise Refusal("only_the_gm_undoes")
        _log(turn, "undo", target)
        for event in family:
            for change in reversed(event.changes):
                # What was revealed has been seen: only undoing the reveal itself hides it again.
                if event is target or change.path[2:] != ("readers",):
                    reverse(turn, event, change)
            turn.set(("log", event.id, "undone_by"), turn.id)
        keep_in_range(turn)
        take_down_withdrawn(turn)


class Redo(Command):
    """Brings an undone entry back. Left out: the one that the sender undid last."""

    seats = AT_TABLE
    type: Literal["redo"]
    entry: Id | None = None

    def play(self, turn: Turn) -> None:
        event = (
            _visible(turn, self.entry) if self.entry else _newest("nothing_to_redo", *_own(turn, turn.history.undos_by))
        )
        if event.kind != "undo":
            if not event.undone:
                raise Refusal("nothing_to_redo")
            event = turn.entry(event.data["undone_by"])
        _bring_back(turn, event)


def _bring_back(turn: Turn, undone: Event) -> None:
    target = turn.entry(undone.data["entry"])
    if undone.undone:
        raise Refusal("nothing_to_redo")
    if not turn.is_gm and (not turn.wrote(undone) or _beyond_the_player(turn, target)):
        raise Refusal("only_the_gm_undoes")
    if target.parent and turn.entry(target.parent).undone:
        raise Refusal("redo_parent_first")
    _log(turn, "redo", target)
    for change in reversed(undone.changes):
        reverse(turn, undone, change)
    turn.set(("log", undone.id, "undone_by"), turn.id)
    keep_in_range(turn)
    take_down_withdrawn(turn)
