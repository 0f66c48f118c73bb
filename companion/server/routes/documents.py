"""Handouts, imports and exports. Their code is loaded on first use, and runs off the event loop."""

import asyncio
import io
import zipfile
from collections.abc import Callable
from itertools import count
from typing import TYPE_CHECKING, Annotated, TypeVar

from pydantic import Base64Bytes, Field
from starlette.responses import Response

from companion import packs
from companion.campaign.names import file_stem
from companion.campaign.reader import Reader
from companion.core.commands import Line, Part
from companion.packs import folders
from companion.rules.display import describe
from companion.server.limits import MAX_IMPORT
from companion.server.routes.base import GM, Call, Route, attachment, written_in
from companion.serving.wire import Json, language_of
from companion.table import PUBLIC, Refusal, Seat

if TYPE_CHECKING:
    from companion.handouts import Played, Source

HANDOUT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:"

T = TypeVar("T")


class Upload(Part):
    name: Annotated[str, Field(max_length=1_000)]
    data: Base64Bytes


class Import(Part):
    files: Annotated[list[Upload], Field(min_length=1)]
    name: Line | None = None
    install: bool = False


async def _off_the_loop(call: Call, work: Callable[[], T]) -> T:
    async with call.host.heavy_work:
        return await asyncio.to_thread(work)


async def _with_source(call: Call, seat: Seat, work: Callable[["Source"], T], *, whole_log: bool) -> T:
    """The open campaign; or, if ``game`` names another game than its own, that one by itself."""
    language, campaign = language_of(call.query.get("lang"), call.hub.language), call.hub.campaign
    named = call.query.get("game")
    if named and not (campaign and named == campaign.game.pack.id):
        return await _off_the_loop(call, lambda: work(_source(_installed(named), language)))
    path = call.hub.playing.path

    def run() -> T:
        from companion.handouts import Played

        with Reader(path) as reader:
            glossary = reader.glossary(written_in(reader.game, language))
            entries = reader.entries(seat) if whole_log else []
            played = Played(reader.name, reader.view(seat), glossary, entries, lambda it: reader.picture(it, seat))
            return work(_source(reader.game, language, played))

    return await _off_the_loop(call, run)


def _installed(game: str) -> packs.Game:
    """By its id alone: a URL never names a folder."""
    from companion.handouts.source import check_choice

    check_choice("game", game, list(folders.installed()))
    return packs.load(game)


def _source(game: packs.Game, language: str, played: "Played | None" = None) -> "Source":
    from companion.handouts import Source

    words = written_in(game, language)
    return Source(game.translated(words), language, game.machine_written(words), played)


async def handouts(call: Call) -> Json:
    def listed(source: "Source") -> Json:
        from companion.handouts import contents

        return contents(source)

    return await _with_source(call, call.seat, listed, whole_log=False)


async def handout(call: Call) -> Response:
    """From the public view, unless it is one of the GM's notes or ``gm=1`` asks for the GM's copy."""
    kind = call.request.path_params["kind"]

    def rendered(source: "Source") -> Response:
        from companion.handouts import Options, render

        made = render(kind, source, Options.from_query(call.query))
        headers = attachment(made.filename, "inline") | {"content-security-policy": HANDOUT_POLICY}
        return Response(made.text, media_type=made.media_type, headers=headers)

    seat = call.seat if kind == "note" or call.query.get("gm") == "1" else PUBLIC
    return await _with_source(call, seat, rendered, whole_log=kind == "recap")


async def import_game(call: Call) -> Json:
    """A preview; with ``install``, also a new game among the user's packs. No game is overwritten."""
    asked = await call.form(Import, MAX_IMPORT * 3 // 2)  # Base64 makes files a third larger.

    def run() -> Json:
        from companion.interop.importer import import_documents

        imported = import_documents([(file.name, file.data) for file in asked.files], name=asked.name or None)
        preview = imported.report(call.language) | {"pack": describe(imported.pack)}
        if asked.install:
            taken, stem = folders.installed(), file_stem(imported.pack.id)
            names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
            game = next(name for name in names if name not in taken and not (folders.user_packs() / name).exists())
            written = imported.write(folders.user_packs() / game, language=call.language)
            return preview | {"game": game, "folder": str(written.parent)}
        return preview

    return await _off_the_loop(call, run)


async def foundry_export(call: Call) -> Response:
    game, version = call.hub.playing.game, call.query.get("version", "12")
    language = language_of(call.query.get("lang"), call.hub.language)

    def run() -> bytes:
        from companion.interop.foundry import VERSIONS, export_documents

        if version not in map(str, VERSIONS):
            raise Refusal("bad_field", field="version", reason=", ".join(map(str, VERSIONS)))
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in export_documents(game.translated(language), version=int(version)).items():
                archive.writestr(name, data)
        return packed.getvalue()

    headers = attachment(f"{game.pack.id}-foundry.zip")
    return Response(await _off_the_loop(call, run), media_type="application/zip", headers=headers)


ROUTES = [
    Route(("POST",), "/api/import", GM, import_game),
    Route(("GET",), "/api/foundry/export.zip", GM, foundry_export),
    Route(("GET",), "/api/handouts", GM, handouts),
    Route(("GET",), "/api/handouts/{kind}", GM, handout),
]
