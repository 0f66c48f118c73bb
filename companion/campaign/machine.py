"""Settings that belong to this computer and outlast a campaign: keys, the port, the overlay's layout.

Several servers may share them, so they are rows in SQLite, where each change is atomic. Each change also goes to a
spare file, since links in OBS would go dead if the keys were lost.
"""

import contextlib
import json
import os
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from companion import disk
from companion.campaign.errors import CampaignError, reported_as
from companion.paths import data_dir

NEWS = "news"
"""The setting that holds the code of a notice that the GM has not had yet."""
SUM = "sum"
NOT_DAMAGE = ("SQLITE_BUSY", "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN", "SQLITE_READONLY_")

T = TypeVar("T")
Rows = dict[str, str]


class Machine:
    def __init__(self, home: Path | None = None) -> None:
        self.home = (home or data_dir()).resolve()
        self.path = self.home / "settings.db"
        self._spare = self.home / "settings.spare"
        self._damaged = self.home / "settings.damaged"

    def get(self, name: str, default: T) -> T:
        """``default`` also stands in for a value that cannot be read, or is of another type."""
        rows = _load(self.path)
        if not rows and (rows := _load(self._spare)):
            with contextlib.suppress(CampaignError):  # The spare serves until the file can be written again.
                self.change(NEWS, "", lambda news: news)
        return _value(rows, name, default)

    def set(self, name: str, value: Any) -> None:
        self.change(name, value, lambda _: value)

    def change(self, name: str, default: T, work: Callable[[T], T]) -> T:
        """Reads, works out and writes a value, while no other server can."""
        with reported_as("settings_unwritable", file=self.path):
            self.home.mkdir(parents=True, exist_ok=True)
            with _editing(self.path, self._set_aside) as rows:
                if not rows and (spared := _load(self._spare)):
                    rows.update(spared | {NEWS: json.dumps("settings_recovered")})
                value = work(_value(rows, name, default))
                rows[name] = json.dumps(value)
                with _editing(self._spare, self._spare.unlink) as spare:
                    spare.clear()
                    spare.update(rows)
        return value

    def _set_aside(self) -> None:
        disk.move(self.path, self._damaged)

    def was_used(self) -> bool:
        """Whether links may have been given out from here."""
        return self._damaged.exists() or (self.home / "backups").exists() or bool(self.get("campaigns", []))

    def take_news(self) -> str:
        """Gives it once, to whichever program asks first."""
        if news := self.get(NEWS, ""):
            self.set(NEWS, "")
        return news


def _value(rows: Rows, name: str, default: T) -> T:
    try:
        value = json.loads(rows[name])
    except (KeyError, ValueError, TypeError):
        return default
    return value if isinstance(value, type(default)) else default


def _load(path: Path) -> Rows:
    """Nothing, if the file is missing or damaged."""
    if not path.exists():
        return {}
    try:
        with contextlib.closing(sqlite3.connect(path)) as connection:
            return _read(connection)
    except (sqlite3.Error, UnicodeError):
        return {}


def _read(connection: sqlite3.Connection) -> Rows:
    rows = connection.execute("SELECT name, value FROM settings ORDER BY rowid").fetchall()
    # The first release keeps no sum. Rows that it has changed come after the sum, which is then not checked.
    wrong_sum = rows and rows[-1][0] == SUM and rows[-1][1] != _sum(rows[:-1])
    if wrong_sum or connection.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise sqlite3.DatabaseError("the settings are damaged")
    return {name: value for name, value in rows if name != SUM}


def _sum(rows: list[tuple[str, str]]) -> str:
    return str(zlib.crc32(ascii(rows).encode()))


@contextlib.contextmanager
def _editing(path: Path, discard: Callable[[], None]) -> Iterator[Rows]:
    """The rows, which are saved afterwards. ``discard`` gets a damaged file out of the way."""
    try:
        connection, rows = _begin(path)
    except (sqlite3.DatabaseError, UnicodeError) as error:
        # A damaged header can make SQLite take a file for read-only, so the system is asked about that.
        if getattr(error, "sqlite_errorname", "").startswith(NOT_DAMAGE) or not os.access(path, os.W_OK):
            raise
        discard()
        connection, rows = _begin(path)
    with contextlib.closing(connection), connection:
        yield rows
        written = list(rows.items())
        connection.executemany("INSERT INTO settings VALUES (?, ?)", [*written, (SUM, _sum(written))])


def _begin(path: Path) -> tuple[sqlite3.Connection, Rows]:
    """Takes the rows out of the file, in a transaction."""
    if not path.exists():
        path.touch(mode=0o600)
    connection = sqlite3.connect(path, isolation_level=None)
    try:
        connection.execute("BEGIN IMMEDIATE")
        connection.execute("CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)")
        rows = _read(connection)
        connection.execute("DELETE FROM settings")
    except BaseException:
        connection.close()
        raise
    return connection, rows
