"""Keeps the open campaign's file whole and in its place, whatever other programs do to it.

Linux and macOS let an open file be deleted, renamed or replaced, and SQLite then writes on to a file that nobody will
find. Windows allows none of those. Any system may let another program write over the file's bytes.
"""

import contextlib
import os
import sqlite3
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path

from companion.campaign import file
from companion.campaign.errors import CampaignError, reported_as
from companion.campaign.lock import Lock
from companion.disk import stat_if_same, stat_or_none


class Custody:
    """Holds the connection that writes. Use it from one thread at a time."""

    def __init__(self, path: Path, lock: Lock) -> None:
        self._path = path
        self._lock = lock
        self.readers: deque[sqlite3.Connection] = deque()
        """A read-only connection for each time that it has connected. Those made earlier are then stale."""
        self.rescues: deque[Path | None] = deque()
        """An item for each time that the file was put back: where a file that had taken its place is now."""
        self.overwritten = False
        self._connect(path.stat())

    def _connect(self, expected: os.stat_result) -> None:
        """Changes nothing unless both connections lead to the expected file."""
        with contextlib.ExitStack() as stack:
            connection = stack.enter_context(contextlib.closing(file.connect_for_writing(self._path)))
            reader = stack.enter_context(contextlib.closing(file.connect_read_only(self._path)))
            tip, seen = file.read_tip(connection), stat_if_same(self._path, expected)
            if seen is None:
                raise CampaignError("campaign_missing", file=self._path)
            uses_log = connection.execute("PRAGMA journal_mode").fetchone()[0] == "wal"
            side_files = [file.beside(self._path, ending) for ending in ("-wal", "-shm") if uses_log]
            self._side_files = {path: path.stat() for path in side_files}
            stack.pop_all()
        self._connection, self._seen, self._tip, self._failed = connection, seen, tip, False
        self.readers.append(reader)

    def _reconnect(self, expected: os.stat_result) -> None:
        """The old connection stays until there is a new one, since it may be the last way to the events."""
        old = self._connection
        self._connect(expected)
        old.close()

    def transact(self, work: Callable[[sqlite3.Connection], object], before_sync: Callable[[], None]) -> None:
        self.secure()
        if self._failed:  # A connection that was opened read-only stays so, even once the file can be written.
            with _as_not_saved():
                self._reconnect(self._seen)
        try:
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE")
                work(self._connection)
                tip = file.read_tip(self._connection)
                before_sync()
        except sqlite3.Error as error:
            self._failed = True
            raise CampaignError("not_saved", reason=str(error)) from error
        self._tip = tip
        self._lock.note(tip.events)
        self._note_own_writing(emptied=False)

    def checkpoint(self) -> bool:
        """Moves the write-ahead log into the file, so that a plain copy is whole. False if it must be tried again."""
        try:
            self._connection.execute("PRAGMA busy_timeout = 0")  # Commands must not queue behind a reader.
            busy, _, _ = self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        except sqlite3.Error:  # The disk is full. The events are safe in the log.
            busy = True
        self._connection.execute("PRAGMA busy_timeout = 5000")
        self._note_own_writing(emptied=True)
        return not busy

    def _note_own_writing(self, *, emptied: bool) -> None:
        """So that ``secure`` does not take it for another program's."""
        self._seen = self._our_file() or self._seen
        # On a FAT drive, a file's number may change when it grows from nothing or is emptied.
        for path, seen in self._side_files.items():
            if emptied or not seen.st_size:
                found = stat_or_none(path) or seen  # If it is gone, ``secure`` finds that.
                self._side_files[path] = seen if bool(found.st_size) == bool(seen.st_size) else found

    def _our_file(self) -> os.stat_result | None:
        return stat_if_same(self._path, self._seen)

    def _is_in_place(self, found: os.stat_result | None) -> bool:
        side_files = (stat_if_same(path, seen) for path, seen in self._side_files.items())
        return bool(found) and self._lock.is_in_place() and all(side_files)

    def secure(self) -> None:
        """Makes sure that what is written next will be found again, or refuses."""
        found, seen = self._our_file(), self._seen
        in_place = self._is_in_place(found)
        touched = found and (found.st_mtime_ns, found.st_size) != (seen.st_mtime_ns, seen.st_size)
        if in_place and not (touched or self.overwritten):
            return
        with _as_not_saved():
            # A new time on the file may mean nothing, so its contents decide.
            if self.overwritten or (touched and not (in_place and self._is_intact())):
                self.overwritten = True
                raise CampaignError("campaign_overwritten")
            if in_place:
                self._reconnect(seen)  # The same events may now lie on other pages.
            else:
                self._put_back()

    def _is_intact(self) -> bool:
        try:
            file.check_pages(self._path)
            return file.tip(self._path) == self._tip
        except CampaignError as error:
            if error.code == "campaign_unreadable":
                raise
            return False

    def _put_back(self) -> None:
        self._lock.renew()
        self.checkpoint()  # A file that was renamed is left whole.
        with file.appearing(self._path) as partial:
            with contextlib.closing(sqlite3.connect(partial)) as duplicate:
                self._connection.backup(duplicate)
            written = partial.stat()
            intruder = self._path.exists() and not self._our_file()
            aside = file.set_aside(self._path) if intruder else None
        self._reconnect(written)
        self.rescues.append(aside)

    def copy_if_displaced(self, target: Path) -> bool:
        """Copies from the open connection, if the file cannot be put back to be read. False if it is in its place."""
        try:
            self.secure()
        except CampaignError:
            if self.overwritten:
                raise
            file.copy_open(self._connection, self._path, target)
            return True
        return False

    def close(self) -> None:
        """Folds the write-ahead log in, so that a closed campaign is one file."""
        if self._is_in_place(self._our_file()) and not self.overwritten:
            with contextlib.suppress(sqlite3.Error):  # Somebody is still reading it.
                self._connection.execute("PRAGMA busy_timeout = 0")
                self._connection.execute("PRAGMA journal_mode = DELETE")
        self._connection.close()


@contextlib.contextmanager
def _as_not_saved() -> Iterator[None]:
    try:
        with reported_as("not_saved"):
            yield
    except CampaignError as error:
        raise CampaignError("not_saved", reason=error.params.get("reason", error)) from error
