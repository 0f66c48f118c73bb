"""Reading the log. Every look-up goes through an index, so none slows down as the campaign grows."""

import heapq
import sqlite3
import zlib
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby, islice, takewhile
from typing import Any

from pydantic_core import from_json

from companion.campaign.file import IS_UNDO
from companion.core.views import Entry
from companion.table import Event, Seat, State, apply, empty_state, tokens, view_entry

Json = dict[str, Any]
PAGE = 50
END = 2**62
SESSION = ("story", "session")
BODY = "SELECT coalesce(a.body, e.body) FROM events e LEFT JOIN amendments a ON a.seq = e.seq"
BY_AUTHOR = "SELECT seq FROM events WHERE author = ? AND seq < ? ORDER BY seq DESC LIMIT ?"
BY_KEY = "SELECT seq FROM about WHERE key = ? AND seq < ? ORDER BY seq DESC LIMIT ?"
BY_TOKEN = "SELECT seq FROM audience WHERE token = ? AND seq < ? ORDER BY seq DESC LIMIT ?"
BY_SENDER = """SELECT seq FROM commands c CROSS JOIN events e ON e.id = c.entry WHERE c.seat = ? AND seq < ?
    ORDER BY seq DESC LIMIT ?"""
STANDING_UNDOS = f"""SELECT seq FROM events WHERE author = ? AND seq < ? AND {IS_UNDO}
    AND NOT EXISTS (SELECT 1 FROM amendments a WHERE a.seq = events.seq AND instr(a.body, CAST('"undone_by":' AS BLOB)))
    ORDER BY seq DESC LIMIT ?"""


@dataclass(frozen=True)
class Moment:
    """The campaign after its first ``seq`` events. ``earlier`` holds entries as they were, if amended since."""

    seq: int
    state: State
    earlier: Mapping[str, Event] = field(default_factory=dict)


def decode(body: bytes) -> Event:
    return Event.from_json(from_json(body))


def as_page(newest_first: list[Entry], limit: int) -> Json:
    """Oldest first. An entry beyond the limit only tells that there are more."""
    return {"entries": newest_first[:limit][::-1], "more": len(newest_first) > limit}


class Log:
    """The table's ``History``, which gives entries in their amended form."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection.execute

    def get(self, entry: str) -> Event | None:
        row = self._sql(f"{BODY} WHERE e.id = ?", (entry,)).fetchone()
        return decode(row[0]) if row else None

    def children(self, entry: str) -> list[Event]:
        return [decode(body) for (body,) in self._sql(f"{BODY} WHERE e.parent = ? ORDER BY e.seq", (entry,))]

    def by_author(self, author: str) -> Iterator[Event]:
        return map(self._at, self._places(BY_AUTHOR, author, END))

    def about(self, key: str) -> Iterator[Event]:
        return map(self._at, self._places(BY_KEY, key, END))

    def undos_by(self, author: str) -> Iterator[Event]:
        return map(self._at, self._places(STANDING_UNDOS, author, END))

    def public(self) -> Iterator[Event]:
        return map(self._at, self._places(BY_TOKEN, "public", END))

    def pressed(self) -> Iterator[Event]:
        return map(self._at, self._places(BY_SENDER, "buttons", END))

    def newest(self) -> Event | None:
        seq = self._sql("SELECT max(seq) FROM events").fetchone()[0]
        return self._at(seq) if seq else None

    def receipt(self, seat: str, command: str) -> tuple[bytes, str] | None:
        """The digest and the entry of an accepted command."""
        row = self._sql("SELECT digest, entry FROM commands WHERE seat = ? AND id = ?", (seat, command)).fetchone()
        return (row[0], row[1]) if row else None

    def replay(self) -> Moment:
        """The present: the latest sound snapshot, if there is one, and the events after it."""
        seq, state = 0, empty_state()
        for at, checksum, body in self._sql("SELECT seq, checksum, state FROM snapshots ORDER BY seq DESC").fetchall():
            if isinstance(body, bytes) and zlib.crc32(body) == checksum:
                seq, state = at, state | from_json(body)  # An older version had fewer collections.
                break
        for at, body in self._sql("SELECT seq, body FROM events WHERE seq > ? ORDER BY seq", (seq,)):
            if at != seq + 1:
                raise ValueError(f"event {seq + 1} is missing")
            seq, state = at, apply(state, decode(body))
        return Moment(seq, state)

    def entries(self, seat: Seat, moment: Moment, within: range = range(END)) -> Iterator[Entry]:
        """What a seat may see, newest first. ``within`` holds the places in the log to look at."""
        below = min(within.stop, moment.seq + 1)
        places = [self._places(BY_TOKEN, token, below) for token in tokens(moment.state, seat)]
        for seq, _ in groupby(takewhile(within.__contains__, heapq.merge(*places, reverse=True))):
            event = self._at(seq)
            if entry := view_entry(moment.earlier.get(event.id, event), moment.state, seat):
                yield entry

    def of_sessions(self, seat: Seat, moment: Moment, sessions: Container[int]) -> Iterator[Entry]:
        """As ``entries``, for some game sessions. Of the others, only the events that began them are read.

        A session whose start was undone and redone lies in several stretches of the log.
        """
        below = moment.seq + 1
        for seq in self._places(BY_KEY, ":".join(SESSION), below):
            event = self._at(seq)
            number = next(change.after or 0 for change in reversed(event.changes) if change.path == SESSION)
            if number in sessions:
                yield from self.entries(seat, moment, range(seq + 1, below))
            if event.data["session"] in sessions:
                yield from self.entries(seat, moment, range(seq, seq + 1))
            below = seq
        if 0 in sessions:
            yield from self.entries(seat, moment, range(below))

    def older(self, seat: Seat, moment: Moment, before: str | None) -> Iterator[Entry] | None:
        """Newest first. None if ``before`` is not an entry that this seat may see."""
        if before is None:
            return self.entries(seat, moment)
        row = self._sql("SELECT seq FROM events WHERE id = ? AND seq <= ?", (before, moment.seq)).fetchone()
        if not row or not view_entry(moment.earlier.get(before) or self._at(row[0]), moment.state, seat):
            return None
        return self.entries(seat, moment, range(row[0]))

    def page(self, seat: Seat, moment: Moment, *, before: str | None = None, limit: int = PAGE) -> Json | None:
        older = self.older(seat, moment, before)
        return None if older is None else as_page(list(islice(older, limit + 1)), limit)

    def _at(self, seq: int) -> Event:
        return decode(self._sql(f"{BODY} WHERE e.seq = ?", (seq,)).fetchone()[0])

    def _places(self, query: str, key: str, below: int) -> Iterator[int]:
        """In batches, since a cursor left open would hold this connection in the past."""
        while batch := self._sql(query, (key, below, 64)).fetchall():
            yield from (seq for (seq,) in batch)
            below = batch[-1][0]
