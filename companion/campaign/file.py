"""The campaign file's format: recognising, making and copying one."""

import contextlib
import json
import re
import sqlite3
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from companion import disk
from companion.campaign.errors import CampaignError, reported_as
from companion.campaign.lock import held_here
from companion.campaign.names import numbered

SUFFIX = ".companion"
APPLICATION_ID = int.from_bytes(b"CMPN")
FORMAT = 1
SQLITE = b"SQLite format 3\0"
SECRET = "secret."
"""Settings whose name begins so are left out of a copy."""

SCHEMA = """
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE events (seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, author TEXT NOT NULL, parent TEXT,
                     body BLOB NOT NULL);
CREATE INDEX events_by_parent ON events (parent, seq) WHERE parent IS NOT NULL;
CREATE INDEX events_by_author ON events (author, seq);
CREATE TRIGGER events_stay BEFORE UPDATE ON events BEGIN SELECT RAISE(ABORT, 'events never change'); END;
CREATE TRIGGER events_remain BEFORE DELETE ON events BEGIN SELECT RAISE(ABORT, 'events never go'); END;
CREATE TABLE commands (seat TEXT, id TEXT, digest BLOB NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (seat, id))
    WITHOUT ROWID;
CREATE TABLE packs (revision TEXT NOT NULL UNIQUE, used INTEGER NOT NULL, body BLOB NOT NULL, glossaries BLOB);
CREATE TABLE pictures (id TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, owner TEXT NOT NULL, data BLOB NOT NULL);
CREATE TABLE players (id TEXT NOT NULL UNIQUE, digest BLOB NOT NULL);

-- What follows can be worked out again from the events.
CREATE TABLE amendments (seq INTEGER PRIMARY KEY, body BLOB NOT NULL);
CREATE TABLE audience (token TEXT, seq INTEGER, PRIMARY KEY (token, seq)) WITHOUT ROWID;
CREATE TABLE about (key TEXT, seq INTEGER, PRIMARY KEY (key, seq)) WITHOUT ROWID;
CREATE TABLE snapshots (seq INTEGER PRIMARY KEY, checksum INTEGER NOT NULL, state BLOB NOT NULL);
"""
IS_UNDO = """instr(body, CAST('"kind":"undo","author"' AS BLOB))"""
"""Quotes in people's text are escaped, so this matches nothing else."""
UNDO_INDEX = f"CREATE INDEX IF NOT EXISTS undos_by_author ON events (author, seq) WHERE {IS_UNDO}"
"""Added when a campaign is opened for play. Redo is slower without it, and gives the same."""
PAGES_PER_SYNC, STEPS_PER_SYNC = 256, 100_000
TABLES = frozenset(re.findall(r"CREATE TABLE (\w+)", SCHEMA))
REQUIRED = ("id", "name", "language", "game", "game_name", "revision")
DAMAGE = ("campaign_damaged", "not_a_campaign")
"""The codes of errors that a backup may cure."""
NONSENSE = (ValueError, LookupError, TypeError, AttributeError, OverflowError)
"""What is raised by stored data of the wrong shape."""
# A changed byte inside a value leaves SQLite's own structure sound.
UNSOUND = """
SELECT (SELECT count(*) != coalesce(max(seq), 0) FROM events)
    OR EXISTS (SELECT 1 FROM events WHERE NOT json_valid(CAST(body AS TEXT)))
    OR EXISTS (SELECT 1 FROM amendments WHERE NOT json_valid(CAST(body AS TEXT)))
"""


class Tip(NamedTuple):
    """Where a log ends. Events never change, so a campaign that holds this one holds all before it."""

    events: int
    newest: str


def is_private(setting: str) -> bool:
    return setting.startswith(SECRET) or setting == "address"


def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def remove_side_files(path: Path) -> None:
    """A log left by an earlier file of this name would be replayed into the new one."""
    for ending in ("-wal", "-shm", "-journal"):
        beside(path, ending).unlink(missing_ok=True)


def is_new(path: Path) -> bool:
    return not path.exists() or (path.is_file() and path.stat().st_size == 0)


@contextlib.contextmanager
def reading(path: Path) -> Iterator[None]:
    """Names the file in whatever goes wrong while it is read."""
    try:
        yield
    except (sqlite3.Error, *NONSENSE) as error:
        if any(cause in getattr(error, "sqlite_errorname", "") for cause in ("BUSY", "CANTOPEN", "READONLY", "IOERR")):
            raise CampaignError("campaign_unreadable", file=path, reason=str(error)) from error
        raise CampaignError("campaign_damaged", file=path) from error


def connect_read_only(path: Path) -> sqlite3.Connection:
    """Refuses what is not a campaign of this version, and writes nothing."""
    # On POSIX, closing any handle on a file drops the locks that SQLite holds on it in this process.
    if not held_here(path):
        _check_header(path)
    with reading(path):
        connection = _connect(path, "ro")
        try:
            # A newer version's mark may still be in the write-ahead log, where the header does not show it.
            check_format(path, connection.execute("PRAGMA user_version").fetchone()[0])
        except BaseException:
            connection.close()
            raise
    return connection


def connect_for_writing(path: Path) -> sqlite3.Connection:
    connection = _connect(path, "rw")
    try:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # On macOS, a plain sync stops at the drive's cache.
        # Only a connection that has read the write-ahead log removes it when it closes.
        connection.execute("PRAGMA user_version").fetchone()
        with contextlib.suppress(sqlite3.OperationalError):  # A full disk must not keep a campaign shut.
            connection.execute(UNDO_INDEX)
    except BaseException:
        connection.close()
        raise
    return connection


def _connect(path: Path, mode: str) -> sqlite3.Connection:
    # A network path's host must be part of the URI's path: SQLite takes no authority.
    uri = path.as_uri() if path.as_uri().startswith("file:///") else path.as_uri().replace("file://", "file:////", 1)
    connection = sqlite3.connect(f"{uri}?mode={mode}", uri=True, isolation_level=None, check_same_thread=False)
    connection.execute("PRAGMA trusted_schema = OFF")
    return connection


def _check_header(path: Path) -> None:
    with reported_as("campaign_unreadable", file=path):
        if not path.exists():
            raise CampaignError("campaign_missing", file=path)
        with path.open("rb") as file:
            header = file.read(100)
    ours = int.from_bytes(header[68:72]) == APPLICATION_ID
    if header.startswith(SQLITE) and len(header) == 100:
        if not ours:
            raise CampaignError("campaign_foreign", file=path)
        check_format(path, int.from_bytes(header[60:64]))
    elif ours or header.startswith(SQLITE):
        raise CampaignError("campaign_damaged", file=path)
    else:
        raise CampaignError("not_a_campaign", file=path)


def check_format(path: Path, found: int) -> None:
    if found > FORMAT:
        raise CampaignError("campaign_newer", file=path, found=found, known=FORMAT)


def check_pages(path: Path) -> None:
    """Reads the whole file."""
    with contextlib.closing(connect_read_only(path)) as connection, reading(path):
        if (
            connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok"
            or connection.execute(UNSOUND).fetchone()[0]
        ):
            raise CampaignError("campaign_damaged", file=path)


@contextlib.contextmanager
def appearing(path: Path) -> Iterator[Path]:
    """Gives a place to write a file, which appears under its name only once it is whole and on the disk."""
    with reported_as("campaign_unwritable", file=path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with disk.scratch(path.parent) as folder, known_as(partial := folder / "new", path):
            yield partial
            disk.sync_file(partial)
            remove_side_files(path)
            disk.move(partial, path)
            disk.sync_folder(path.parent)


@contextlib.contextmanager
def temporary(name: str) -> Iterator[Path]:
    """Gives a place for a file that only passes through, such as an upload."""
    with reported_as("not_saved"), disk.scratch() as folder:
        yield folder / name


@contextlib.contextmanager
def known_as(stand_in: Path, name: Path | str) -> Iterator[None]:
    """An error about a temporary file names the one that the user knows."""
    try:
        yield
    except CampaignError as error:
        if error.params.get("file") == stand_in:
            error.params["file"] = name
        raise


@contextlib.contextmanager
def building(path: Path) -> Iterator[sqlite3.Connection]:
    """The file is synced a little at a time as it grows, since a roll's own sync would wait behind one large one."""
    with appearing(path) as partial, contextlib.closing(sqlite3.connect(partial)) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        connection.set_progress_handler(lambda: disk.sync_file(partial), STEPS_PER_SYNC)
        yield connection
        connection.commit()


def lay_out(connection: sqlite3.Connection) -> None:
    marks = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT};"
    connection.executescript(f"BEGIN; {marks} {SCHEMA} COMMIT;")


def read_settings(connection: sqlite3.Connection) -> dict[str, Any]:
    settings = {name: json.loads(value) for name, value in connection.execute("SELECT name, value FROM settings")}
    tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    if missing := (TABLES - tables) | {name for name in REQUIRED if not isinstance(settings.get(name), str)}:
        raise KeyError(missing)
    return settings


def read_tip(connection: sqlite3.Connection, at_most: int = 2**62) -> Tip:
    query = "SELECT seq, id FROM events WHERE seq <= ? ORDER BY seq DESC LIMIT 1"
    row = connection.execute(query, (at_most,)).fetchone()
    return Tip(*row) if row else Tip(0, "")


def tip(path: Path, at_most: int = 2**62) -> Tip:
    with contextlib.closing(connect_read_only(path)) as connection, reading(path):
        return read_tip(connection, at_most)


def holds(path: Path, other: Tip) -> bool:
    return tip(path, other.events) == other


def write_settings(connection: sqlite3.Connection, settings: Mapping[str, Any]) -> None:
    rows = [(name, json.dumps(value)) for name, value in settings.items()]
    connection.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", rows)


def copy(source: Path, target: Path, **settings: Any) -> None:
    """One self-contained file, also while the campaign is played. It holds no secret setting and no address."""
    with contextlib.closing(connect_read_only(source)) as original:
        copy_open(original, source, target, **settings)


def copy_open(original: sqlite3.Connection, source: Path, target: Path, **settings: Any) -> None:
    """The same from a connection, which still reads a file that was deleted."""
    # VACUUM rewrites a whole file at once, so it is done in a temporary database, which is never synced.
    with building(target) as duplicate, contextlib.closing(sqlite3.connect("")) as draft:
        try:
            original.backup(draft)
            draft.execute("PRAGMA secure_delete = ON")
            private = [row for row in draft.execute("SELECT name FROM settings") if is_private(row[0])]
            draft.executemany("DELETE FROM settings WHERE name = ?", private)
            write_settings(draft, settings)
            draft.commit()
            if private:
                draft.execute("VACUUM")  # Earlier values may linger in free pages.
            growing = Path(duplicate.execute("PRAGMA database_list").fetchone()[2])
            draft.backup(duplicate, pages=PAGES_PER_SYNC, progress=lambda *_: disk.sync_file(growing))
            duplicate.execute("PRAGMA journal_mode = OFF")
        except sqlite3.DatabaseError as error:
            if any(cause in getattr(error, "sqlite_errorname", "") for cause in ("CORRUPT", "NOTADB")):
                raise CampaignError("campaign_damaged", file=source) from error
            raise


def set_aside(path: Path) -> Path:
    """Gives the file's new name. Its write-ahead log goes with it, since that may hold the newest events."""
    names = numbered(f"{path.name}.replaced-{time.strftime('%Y-%m-%d')}")
    aside = next(other for other in map(path.with_name, names) if not other.exists())
    for ending in ("-wal", "-journal"):
        if not is_new(beside(path, ending)):
            disk.move(beside(path, ending), beside(aside, ending))
    disk.move(path, aside)
    return aside
