"""The GM's long jobs. Only a worker imports the handouts and the importer, which keeps the server small."""

import io
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

from pydantic import Base64Bytes, Field

from companion import disk, packs
from companion.campaign.names import file_stem, numbered
from companion.campaign.reader import Reader
from companion.core.commands import Line, Part
from companion.core.views import Entry
from companion.packs import Game, folders
from companion.rules.display import describe
from companion.server.worker.jobs import written_in
from companion.server.worker.process import report
from companion.serving.wire import decode, encode
from companion.table import PUBLIC, Refusal, Seat
from companion.table.commands import parse_part

if TYPE_CHECKING:
    from companion.handouts import Source
    from companion.interop.importer import Imported

CHUNK = 2**16
EVENTS_AT_ONCE = 1_000


class Upload(Part):
    name: Annotated[str, Field(max_length=1_000)]
    data: Base64Bytes


class Import(Part):
    files: Annotated[list[Upload], Field(min_length=1)]
    name: Line | None = None
    install: bool = False


class Document(NamedTuple):
    """In chunks, so that the server never copies a large one in a single step."""

    chunks: list[bytes]
    media_type: str
    filename: str


def _document(data: bytes, media_type: str = "application/json", filename: str = "") -> Document:
    return Document([data[start : start + CHUNK] for start in range(0, len(data), CHUNK)], media_type, filename)


def contents(subject: Path | str, seat: Seat, language: str) -> Document:
    from companion import handouts

    with _source(subject, seat, language) as source:
        return _document(encode(handouts.contents(source)))


def handout(kind: str, subject: Path | str, seat: Seat, language: str, query: Mapping[str, str]) -> Document:
    from companion.handouts import Options, render

    options = Options.from_query(query)
    with _source(subject, seat, language, with_log=kind == "recap", session=options.session) as source:
        report("layout")
        made = render(kind, source, options)
    return _document(made.text.encode(), made.media_type, made.filename)


def own_print(campaign: Path, character: str, language: str, paper: str, *, as_pdf: bool) -> tuple[Document, bool]:
    """A character's sheet and moves, from the public view; and whether this computer has a browser to make PDFs."""
    from companion.handouts import HandoutError, Options
    from companion.handouts.pages import render_own
    from companion.handouts.pdf import find_browser, open_printer

    with _source(campaign, PUBLIC, language) as source:
        made = render_own(source, character, Options(paper=paper))
    page = _document(made.text.encode(), made.media_type, made.filename)
    try:
        browser = find_browser()
        if not as_pdf:
            return page, True
        with open_printer(browser) as printer:
            return _document(printer.print(made.text), "application/pdf", replace(made, format="pdf").filename), True
    except HandoutError as error:  # Its own words are for the GM, and may name a path on their computer.
        if as_pdf:
            raise HandoutError("handout_no_pdf") from error
        return page, False


@contextmanager
def _source(
    subject: Path | str, seat: Seat, language: str, *, with_log: bool = False, session: int | None = None
) -> Iterator["Source"]:
    """``subject`` is a campaign's file, or the id of a game that is printed by itself."""
    from companion.handouts import Played, Source
    from companion.handouts.source import check_choice

    def source(game: Game, played: Played | None) -> Source:
        words = written_in(game, language)
        return Source(game.translated(words), language, game.machine_written(words), played, seat.role == "gm")

    if isinstance(subject, str):
        check_choice("game", subject, list(folders.installed()))  # A URL must never name a folder.
        yield source(packs.load(subject), None)
        return
    with Reader(subject) as reader:
        entries: list[Entry] = []
        if with_log:
            entries = list(_whole_log(reader, seat)) if session is None else reader.entries(seat, session)
        glossary = reader.glossary(written_in(reader.game, language))
        played = Played(reader.name, reader.story_view(seat), glossary, entries, lambda it: reader.picture(it, seat))
        yield source(reader.game, played)


def _whole_log(reader: Reader, seat: Seat) -> Iterator[Entry]:
    for start in range(0, reader.now.seq, EVENTS_AT_ONCE):
        report("log", round(start / reader.now.seq, 2))
        part = range(start + 1, start + 1 + EVENTS_AT_ONCE)
        yield from reversed(list(reader.log.entries(seat, reader.now, part)))


def import_game(body: Path, language: str) -> Document:
    """A preview; with ``install``, also a new game among the user's packs."""
    from companion.interop.importer import import_documents

    asked = parse_part(Import, decode(body.read_bytes() or b"{}"))
    report("documents")
    imported = import_documents([(file.name, file.data) for file in asked.files], name=asked.name or None)
    report("preview")
    preview = imported.report(language) | {"pack": describe(imported.pack)}
    if asked.install:
        report("install")
        folder = _install(imported, language)
        preview |= {"game": folder.name, "folder": str(folder)}
    return _document(encode(preview))


def _install(imported: "Imported", language: str) -> Path:
    """No game is overwritten, and the new one appears whole or not at all."""
    from companion.interop.importer import DocumentError

    home, taken, stem = folders.user_packs(), folders.installed(), file_stem(imported.pack.id)
    folder = next(home / name for name in numbered(stem) if name not in taken and not (home / name).exists())
    try:
        with disk.making(home), disk.scratch(home) as staging:
            imported.write(staging / folder.name, language=language)
            disk.move(staging / folder.name, folder)
    except OSError as error:
        raise DocumentError("import_unwritable", path=str(folder), reason=error.strerror or "") from error
    return folder


def foundry_export(game: Game, language: str, version: str) -> Document:
    from companion.interop.foundry import VERSIONS, export_documents

    if version not in map(str, VERSIONS):
        raise Refusal("bad_field", field="version", reason=", ".join(map(str, VERSIONS)))
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in export_documents(game.translated(language), version=int(version)).items():
            archive.writestr(name, data)
    return _document(packed.getvalue(), "application/zip", f"{game.pack.id}-foundry.zip")
