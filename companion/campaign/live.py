"""The open campaign: decide, commit, apply, publish, one command at a time."""

import asyncio
import contextlib
import hashlib
import json
import secrets
import sqlite3
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from companion.campaign import copies, file
from companion.campaign.errors import CampaignError
from companion.campaign.lock import Lock
from companion.campaign.log import Log, Moment
from companion.campaign.players import Players
from companion.campaign.reader import Reader
from companion.campaign.writer import Receipt, Writer, append
from companion.packs import Game
from companion.table import Command, Event, Publication, Seat, Stamp, amended, apply, decide, parse_command

CHECKED_AT_ONCE = 16 * 2**20
"""A larger file is not read whole before play begins."""
MAX_PICTURES = 2_000
MAX_PLAYER_PICTURES = 50
ANONYMOUS_RECEIPTS = 1_000
CANONICAL = json.JSONEncoder(sort_keys=True, check_circular=False).encode


@dataclass(frozen=True)
class Update:
    """One committed command. Subscribers send on only what ``publication.frame(seat)`` gives."""

    publication: Publication
    before: Moment
    amended: list[tuple[Event, Event]]
    removed: str | None
    """The player whose key it ended."""


def new_id() -> str:
    return secrets.token_hex(8)


class Campaign(Reader):
    """Holds the campaign's lock until it is closed."""

    def __init__(self, path: Path, lock: Lock) -> None:
        super().__init__(path)
        self.edition = 0
        """Grows when an entry is amended or the file is put back, so that a slow reader knows to start again."""
        try:
            with file.reading(self.path):
                newest = self.log.newest()
                self.view(Seat("gm"))
                known = self._connection.execute("SELECT digest, id FROM players ORDER BY rowid").fetchall()
            self._writer = Writer(self.path, lock, self._read_with)
        except BaseException:
            self._connection.close()
            raise
        self.players = Players(known, self._writer)
        self.subscribers: list[Callable[[Update], None]] = []
        """Each is called once a command is on disk and applied."""
        self.prepare: Callable[[Update], Callable[[], None]] | None = None
        """Called while the disk syncs. It gives what publishes the update, which is called if the commit succeeds."""
        self.custody = self._writer.custody
        self.lost = max(lock.noted - self.now.seq, 0)
        """How many events that were saved before a kill are no longer in the file."""
        self._lock = lock
        self._turn = asyncio.Lock()
        self._closed = False
        self._last_at = newest.at if newest else 0.0
        self._anonymous: dict[tuple[str, str], tuple[bytes, str]] = {}

    @classmethod
    def open(cls, path: Path) -> Self:
        path = path.expanduser().resolve()
        file.connect_read_only(path).close()
        lock = Lock(path)
        try:
            if path.stat().st_size <= CHECKED_AT_ONCE:
                file.check_pages(path)
            return cls(path, lock)
        except BaseException:
            lock.release()
            raise

    @classmethod
    def create(cls, path: Path, game: Game, *, name: str, language: str) -> Self:
        path = path.expanduser().resolve()
        with Lock(path):
            if not file.is_new(path):
                raise CampaignError("campaign_exists", file=path)
            with file.building(path) as connection:
                file.lay_out(connection)
                file.write_settings(connection, {"id": new_id(), "name": name, "language": language})
                copies.write(connection, game)
        return cls.open(path)

    def _read_with(self, connection: sqlite3.Connection) -> None:
        self._connection.close()
        self._connection, self.log = connection, Log(connection)
        self.edition += 1

    async def between_commands(self) -> None:
        """Waits until the commands that have arrived are done."""
        async with self._turn:
            if self._closed:
                raise CampaignError("no_campaign")

    async def tend(self) -> None:
        """Looks after the file; call it about once a second. It raises if the file is gone and cannot be put back."""
        async with self._turn:
            if not self._closed:
                await self._writer.tend()

    def copy(self, target: Path) -> None:
        """As ``file.copy``, but also if the file is gone. Call it from another thread."""
        self._writer.copy(target)

    async def close(self) -> None:
        async with self._turn:
            if self._closed:
                return
            self._closed = True
            with contextlib.suppress(CampaignError):  # Only a backup or a copy can help now.
                await self._writer.tend()
            if self.custody.overwritten:
                # The write-ahead log no longer fits the file. A reader that closes last does not fold it in.
                self._writer.close()
                self._connection.close()
                with contextlib.suppress(OSError):  # Windows: another program is reading it.
                    file.remove_side_files(self.path)
            else:
                self._connection.close()
                self._writer.close()
            self._lock.release()

    async def submit(self, seat: Seat, raw: Any, *, sender: Seat | None = None) -> str:
        """Runs a command, and gives its entry's id. ``sender`` is the button box, if one sent it for the GM."""
        command = parse_command(raw)
        digest = hashlib.sha256(CANONICAL(raw).encode()).digest()[:16]
        receipt = Receipt((sender or seat).id, json.dumps(command.id), digest)
        async with self._turn:
            if self._closed:
                raise CampaignError("no_campaign")
            if known := self._anonymous.get(receipt[:2]) or self.log.receipt(receipt.seat, receipt.command):
                if known[0] != digest:
                    raise CampaignError("id_reused")
                return known[1]
            return await self._run(seat, command, receipt)

    async def _run(self, seat: Seat, command: Command, receipt: Receipt) -> str:
        pack, before = self.game.pack, self.now
        at = max(time.time(), self._last_at + 1e-5)
        stamp = Stamp(at, new_id, self.game.revision, self.language, self.glossary, self.game.translated)
        event = decide(pack, before.state, seat, command, history=self.log, stamp=stamp)
        self._check_picture(command)
        after = Moment(before.seq + 1, apply(before.state, event))
        pairs = [(old, new) for new in amended(event, self.log) if (old := self.log.get(new.id))]
        removed = getattr(command, "player", None) if command.type == "player.remove" else None

        update = Update(Publication(pack, before.state, after.state, event, pairs), before, pairs, removed)

        def commit(connection: sqlite3.Connection) -> None:
            append(connection, after, event, pairs)
            if event.author:
                connection.execute("INSERT INTO commands VALUES (?, ?, ?, ?)", (*receipt, event.id))
            if removed:
                connection.execute("DELETE FROM players WHERE id = ?", (removed,))

        # The commit reaches the file a moment before it is published. Until then, readers get entries as they were.
        self.now = Moment(before.seq, before.state, {old.id: old for old, _ in pairs})
        committed = self._writer.write(commit)
        publish = self.prepare(update) if self.prepare else None
        await committed
        self.now, self._last_at = after, event.at
        self.edition += bool(pairs)
        if removed:
            self.players.forget({removed})
        if not event.author:
            # The file must not tell who raised the X-card, so its receipt is kept in memory only.
            self._anonymous[receipt[:2]] = (receipt.digest, event.id)
            if len(self._anonymous) > ANONYMOUS_RECEIPTS:
                del self._anonymous[next(iter(self._anonymous))]
        if publish:
            publish()
        for subscriber in self.subscribers:
            subscriber(update)
        return event.id

    def _check_picture(self, command: Command) -> None:
        """The picture must exist. A portrait is public, so a note's picture cannot become one."""
        for name, kinds in (("portrait", ("portrait",)), ("picture", ("portrait", "note"))):
            if picture := command.__dict__.get(name):
                row = self._connection.execute("SELECT kind FROM pictures WHERE id = ?", (picture,)).fetchone()
                if not row or row[0] not in kinds:
                    raise CampaignError("no_such_picture")

    async def _write(self, work: Callable[[sqlite3.Connection], object]) -> None:
        async with self._turn:
            if self._closed:
                raise CampaignError("no_campaign")
            await self._writer.write(work)

    async def add_picture(self, seat: Seat, kind: str, data: bytes) -> str:
        picture = secrets.token_hex(12)

        def store(connection: sqlite3.Connection) -> None:
            total, own = connection.execute("SELECT count(*), total(owner = ?) FROM pictures", (seat.id,)).fetchone()
            if total >= MAX_PICTURES:
                raise CampaignError("too_many_pictures", limit=MAX_PICTURES)
            if seat.role != "gm" and own >= MAX_PLAYER_PICTURES:
                raise CampaignError("too_many_pictures", limit=MAX_PLAYER_PICTURES)
            connection.execute("INSERT INTO pictures VALUES (?, ?, ?, ?)", (picture, kind, seat.id, data))

        await self._write(store)
        return picture

    async def change_settings(self, settings: dict[str, Any]) -> None:
        if any(self.settings.get(name) != value for name, value in settings.items()):
            await self._write(lambda connection: file.write_settings(connection, settings))
            self.settings.update(settings)

    async def change_game(self, game: Game, old_words: bytes | None = None) -> None:
        """Plays on with an edited pack. The copy of the old one stays, to word old entries.

        ``old_words`` are its ``copies.glossaries``, if they have been worked out already.
        """
        if game.revision == self.settings["revision"]:
            await self.change_settings(copies.settings_for(game))
        else:
            await self._write(
                lambda connection: copies.write(connection, game, old_words or copies.glossaries(self.game))
            )
            self.settings.update(copies.settings_for(game))
        if game is not self.game:
            self.game, self._glossaries = game, {}
