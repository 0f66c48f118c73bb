"""The open format: a whole campaign as JSON Lines. It is described in docs/campaigns.md."""

import base64
import codecs
import contextlib
import json
import re
import sqlite3
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic_core import from_json, to_json

from companion import decoding
from companion.campaign import file
from companion.campaign.errors import CampaignError, reported_as
from companion.campaign.log import Json, Log, Moment
from companion.campaign.writer import append
from companion.packs import Game, PackError
from companion.table import Event, Seat, amended, apply, empty_state, view_entry

SUFFIX = ".jsonl"
MARK = "companion-campaign"
MAX_LINE = 64 * 2**20
LINE_BREAKS = re.compile("[\x85\u2028\u2029]")
"""JSON allows these unescaped, but some programs end a line at them."""


def _summed(kind: str, data: Any, before: int) -> int:
    """Runs on from line to line. It is of the values, so spacing, escapes and line endings do not count."""
    return zlib.crc32(json.dumps([kind, data], separators=(",", ":")).encode(), before)


def _records(connection: sqlite3.Connection) -> Iterator[tuple[str, Any]]:
    sql = connection.execute
    yield MARK, {"format": file.FORMAT}
    settings = file.read_settings(connection)
    yield "settings", {name: it for name, it in settings.items() if name != "stamp" and not file.is_private(name)}
    for revision, body, words in sql("SELECT revision, body, glossaries FROM packs ORDER BY used"):
        yield "pack", {"revision": revision, "game": from_json(body), "glossaries": words and from_json(words)}
    for player, digest in sql("SELECT id, digest FROM players ORDER BY rowid"):
        yield "player", {"id": player, "digest": digest.hex()}
    for picture, kind, owner, data in sql("SELECT id, kind, owner, data FROM pictures ORDER BY rowid"):
        yield "picture", {"id": picture, "kind": kind, "owner": owner, "webp": base64.b64encode(data).decode()}
    for (body,) in sql("SELECT body FROM events ORDER BY seq"):
        yield "event", from_json(body)
    for seat, command, digest, entry in sql("SELECT seat, id, digest, entry FROM commands ORDER BY seat, id"):
        yield "command", {"seat": seat, "id": json.loads(command), "digest": digest.hex(), "entry": entry}
    yield "end", {}


def export(source: Path, target: Path) -> None:
    """The campaign at one moment, also while it is played."""
    file.check_pages(source)
    with (
        contextlib.closing(file.connect_read_only(source)) as connection,
        file.appearing(target) as partial,
        partial.open("w", encoding="utf-8", newline="\n") as stream,
        file.reading(source),
    ):
        connection.execute("BEGIN")
        total = 0
        for kind, data in _records(connection):
            total = _summed(kind, data, total)
            line = to_json({"type": kind, "data": data, "sum": f"{total:08x}"}).decode()
            stream.write(LINE_BREAKS.sub(lambda found: f"\\u{ord(found[0]):04x}", line) + "\n")


def encoding_of(path: Path) -> str | None:
    """None unless it begins like JSON. Windows PowerShell saves UTF-16, and Notepad may add a byte order mark."""
    try:
        with path.open("rb") as stream:
            start = stream.read(1024)
    except OSError:
        return None
    encoding = decoding.encoding_of(start)
    return encoding if start.decode(encoding, "ignore").lstrip().startswith(("{", "\ufeff")) else None


def load(source: Path, target: Path, *, edited: bool = False) -> None:
    """Makes a campaign file, or refuses the first line at fault. ``edited`` does without the sums."""
    with file.building(target) as connection:
        file.lay_out(connection)
        loader, total, number, kind = Loader(connection, edited=edited), 0, 0, None
        for number, record in _lines(source):
            if kind == "end":
                raise CampaignError("line_after_end", file=source, line=number)
            try:
                if kind is None:
                    _check_mark(source, record)
                kind, data = record["type"], record["data"]
                total = _summed(kind, data, total)
                if not edited and record.get("sum") != f"{total:08x}":
                    raise CampaignError("line_edited", file=source, line=number)
                loader.take(kind, data)
            except (*file.NONSENSE, PackError, sqlite3.IntegrityError, sqlite3.ProgrammingError) as error:
                raise CampaignError("line_unusable", file=source, line=number) from error
        if kind != "end":
            raise CampaignError("lines_cut_short", file=source, line=number)


def _lines(source: Path) -> Iterator[tuple[int, Any]]:
    with reported_as("campaign_unreadable", file=source):
        encoding = encoding_of(source) or "utf-8"
        # Bad bytes become lone surrogates, which the parser refuses at their line.
        errors = "surrogateescape" if codecs.lookup(encoding).name.startswith("utf-8") else "replace"
        with source.open(encoding=encoding, errors=errors) as stream:
            for number, line in enumerate(iter(lambda: stream.readline(MAX_LINE), ""), 1):
                if text := line.strip("\ufeff\x1a \t\n"):
                    try:
                        yield number, from_json(text.encode(), allow_inf_nan=False)
                    except ValueError:
                        code = "line_not_json" if line.endswith("\n") else "lines_cut_short"
                        raise CampaignError(code, file=source, line=number) from None


def _check_mark(source: Path, record: Any) -> None:
    if not isinstance(record, dict) or record.get("type") != MARK:
        raise CampaignError("not_a_campaign", file=source)
    file.check_format(source, record["data"]["format"])


class Loader:
    """Stores records as play would have, so that the indexes and amended entries are worked out afresh."""

    def __init__(self, connection: sqlite3.Connection, *, edited: bool) -> None:
        self._connection = connection
        self._edited = edited
        self._log = Log(connection)
        self._now = Moment(0, empty_state())

    def take(self, kind: str, data: Json) -> None:
        sql = self._connection.execute
        if kind == "settings":
            file.write_settings(self._connection, {name: it for name, it in data.items() if not file.is_private(name)})
        elif kind == "pack":
            Game.from_json(data["game"])
            row = (data["revision"], to_json(data["game"]), to_json(data["glossaries"]) if data["glossaries"] else None)
            sql("INSERT INTO packs VALUES (?, (SELECT count(*) + 1 FROM packs), ?, ?)", row)
        elif kind == "player":
            sql("INSERT INTO players VALUES (?, ?)", (data["id"], bytes.fromhex(data["digest"])))
        elif kind == "picture":
            webp = base64.b64decode(data["webp"], validate=True)
            sql("INSERT INTO pictures VALUES (?, ?, ?, ?)", (data["id"], data["kind"], data["owner"], webp))
        elif kind == "event":
            self._append(Event.from_json(data))
        elif kind == "command":
            receipt = (data["seat"], json.dumps(data["id"]), bytes.fromhex(data["digest"]), data["entry"])
            sql("INSERT INTO commands VALUES (?, ?, ?, ?)", receipt)
        elif kind not in (MARK, "end"):
            raise ValueError(kind)

    def _append(self, event: Event) -> None:
        self._now = Moment(self._now.seq + 1, apply(self._now.state, event))
        pairs = [(old, new) for new in amended(event, self._log) if (old := self._log.get(new.id))]
        if self._edited:
            view_entry(event, self._now.state, Seat("gm"))
        append(self._connection, self._now, event, pairs)
