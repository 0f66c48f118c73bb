"""Writing to a campaign: whole transactions, one at a time, off the event loop."""

import asyncio
import sqlite3
import threading
import zlib
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from typing import Generic, NamedTuple, TypeVar

from pydantic_core import to_json

from companion.campaign import file
from companion.campaign.custody import Custody
from companion.campaign.errors import CampaignError, reported_as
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


class Job(Generic[T]):
    """Work for the writing thread. An executor's futures would add a tenth to a command's time."""

    def __init__(self, work: Callable[[], T]) -> None:
        self._work = work
        self._error: Exception | None = None
        self.running = threading.Lock()
        self.running.acquire()

    def __call__(self) -> None:
        try:
            self._result = self._work()
        except Exception as error:
            self._error = error
        self.running.release()

    def result(self) -> T:
        """Waits for it, and raises what the work raised."""
        with self.running:
            if self._error:
                raise self._error
            return self._result


class Writer:
    def __init__(self, path: Path, lock: Lock, use_reader: Callable[[sqlite3.Connection], None]) -> None:
        """``use_reader`` is given a connection for reading: now, and whenever the last one has gone stale."""
        self._path = path
        self._use_reader = use_reader
        with reported_as("campaign_unwritable", file=path):
            self.custody = Custody(path, lock)
        self._hand_over_readers()
        self._writes_since_tended = 0
        self._folded = self._closed = False
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="campaign", daemon=True)
        self._thread.start()

    def _serve(self) -> None:
        while job := self._jobs.get():
            job()

    def write(self, work: Callable[[sqlite3.Connection], object]) -> Awaitable[None]:
        """Once the result has been awaited, the work is on disk. If that raises, none of it is.

        It returns when the rows are written, so that the caller can work while the disk syncs. Returning earlier would
        gain nothing, since writing the rows holds the interpreter's lock.
        """
        self._writes_since_tended += 1
        self._folded = False
        writing_rows = threading.Lock()
        writing_rows.acquire()
        job = self._start(partial(self.custody.transact, work, writing_rows.release))
        writing_rows.acquire(timeout=BRIEF_SECONDS)
        return self._result(job, BRIEF_SECONDS)

    async def tend(self) -> None:
        """Puts the file back if it is gone, and makes it whole by itself if nothing was written since the last call."""
        await self._result(self._start(self.custody.secure))
        if not self._writes_since_tended and not self._folded:
            self._folded = await self._result(self._start(self.custody.checkpoint)) and not self._writes_since_tended
        self._writes_since_tended = 0

    def copy(self, target: Path) -> None:
        """Blocks its own thread, and holds up no write unless the file is gone."""
        if not self._start(partial(self.custody.copy_if_displaced, target)).result():
            file.copy(self._path, target)

    def _start(self, work: Callable[[], T]) -> Job[T]:
        if self._closed:
            raise CampaignError("no_campaign")
        self._jobs.put(job := Job(work))
        return job

    async def _result(self, job: Job[T], in_place: float = 0) -> T:
        if job.running.acquire(timeout=in_place):
            job.running.release()
        else:
            reached: Future[None] = Future()
            reached.set_running_or_notify_cancel()
            self._jobs.put(partial(reached.set_result, None))  # The thread gets to this once the job is done.
            await asyncio.wrap_future(reached)
        self._hand_over_readers()
        return job.result()

    def _hand_over_readers(self) -> None:
        while self.custody.readers:
            self._use_reader(self.custody.readers.popleft())

    def close(self) -> None:
        self._closed = True
        self._jobs.put(None)
        self._thread.join()
        self.custody.close()
