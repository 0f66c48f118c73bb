"""Writing to a campaign: whole transactions, one at a time, off the event loop."""

import asyncio
import sqlite3
import threading
import zlib
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path
from typing import NamedTuple, TypeVar

from pydantic_core import to_json

from companion.campaign import file
from companion.campaign.custody import Custody
from companion.campaign.errors import reported_as
from companion.campaign.lock import Lock
from companion.campaign.log import Moment
from companion.table import Event

SNAPSHOT_EVERY = 200
BRIEF_SECONDS = 0.002
"""A write that takes less is waited for in place, which is quicker than a turn of the event loop."""

T = TypeVar("T")


class Receipt(NamedTuple):
    """What makes a repeated command recognisable."""

    seat: str
    command: str
    digest: bytes


def append(connection: sqlite3.Connection, after: Moment, event: Event, amended: Sequence[tuple[Event, Event]]) -> None:
    """Adds an event, and brings the caches up to date. ``amended`` pairs older entries before and after it."""
    row = (after.seq, event.id, event.author, event.parent, to_json(event.to_json()))
    connection.execute("INSERT INTO events VALUES (?, ?, ?, ?, ?)", row)
    _index(connection, after.seq, event)
    for old, new in amended:
        (seq,) = connection.execute("SELECT seq FROM events WHERE id = ?", (new.id,)).fetchone()
        connection.execute("INSERT OR REPLACE INTO amendments VALUES (?, ?)", (seq, to_json(new.to_json())))
        gone = [(token, seq) for token in old.audience if token not in new.audience]
        connection.executemany("DELETE FROM audience WHERE token = ? AND seq = ?", gone)
        _index(connection, seq, new)
    if after.seq % SNAPSHOT_EVERY == 0:
        body = to_json(after.state)
        connection.execute("DELETE FROM snapshots")
        connection.execute("INSERT INTO snapshots VALUES (?, ?, ?)", (after.seq, zlib.crc32(body), body))


def _index(connection: sqlite3.Connection, seq: int, event: Event) -> None:
    connection.executemany("INSERT OR IGNORE INTO audience VALUES (?, ?)", [(token, seq) for token in event.audience])
    connection.executemany("INSERT OR IGNORE INTO about VALUES (?, ?)", [(key, seq) for key in event.about])


class Writer:
    def __init__(self, path: Path, lock: Lock, use_reader: Callable[[sqlite3.Connection], None]) -> None:
        """``use_reader`` is given a connection for reading: now, and whenever the last one has gone stale."""
        self._path = path
        self._use_reader = use_reader
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="campaign")
        with reported_as("campaign_unwritable", file=path):
            self.custody = Custody(path, lock)
        self._hand_over_readers()
        self._writes_since_tended = 0
        self._folded = False

    def write(self, work: Callable[[sqlite3.Connection], object]) -> Awaitable[None]:
        """Once the result has been awaited, the work is on disk. If that raises, none of it is.

        It returns when the rows are written, so that the caller can use the time that the disk takes to sync. Any
        sooner, and the two threads would only take turns at the interpreter's lock.
        """
        self._writes_since_tended += 1
        self._folded = False
        syncing = threading.Lock()
        syncing.acquire()
        job = self._thread.submit(self.custody.transact, work, syncing.release)
        syncing.acquire(timeout=BRIEF_SECONDS)
        return self._result(job, BRIEF_SECONDS)

    async def tend(self) -> None:
        """Puts the file back if it is gone, and makes it whole by itself if nothing was written since the last call."""
        await self._result(self._thread.submit(self.custody.secure))
        if not self._writes_since_tended and not self._folded:
            folded = await self._result(self._thread.submit(self.custody.checkpoint))
            self._folded = folded and not self._writes_since_tended
        self._writes_since_tended = 0

    def copy(self, target: Path) -> None:
        """Blocks its own thread, and holds up no write unless the file is gone."""
        if not self._thread.submit(self.custody.copy_if_displaced, target).result():
            file.copy(self._path, target)

    async def _result(self, job: Future[T], in_place: float = 0) -> T:
        try:
            return job.result() if wait([job], in_place).done else await asyncio.wrap_future(job)
        finally:
            self._hand_over_readers()

    def _hand_over_readers(self) -> None:
        while self.custody.readers:
            self._use_reader(self.custody.readers.popleft())

    def close(self) -> None:
        self._thread.shutdown()
        self.custody.close()
