"""Handouts, imports and exports. A worker makes them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from starlette.responses import Response, StreamingResponse

from companion.server.limits import MAX_IMPORT
from companion.server.routes.base import GM, Call, Route, attachment
from companion.server.worker import documents
from companion.serving.wire import language_of
from companion.table import PUBLIC

HANDOUT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:"


async def _made(call: Call, job: Callable[[], documents.Document], disposition: str = "attachment") -> Response:
    chunks, media_type, filename = await call.job(call.hub.workers.documents, job)
    headers = {"content-length": str(sum(map(len, chunks)))} | (attachment(filename, disposition) if filename else {})
    return StreamingResponse(chunks, media_type=media_type, headers=headers)


def _subject(call: Call) -> Path | str:
    """The open campaign; or, if ``game`` names another game than its own, that one by itself."""
    named, campaign = call.query.get("game"), call.hub.campaign
    return named if named and not (campaign and named == campaign.game.pack.id) else call.hub.playing.path


def _language(call: Call) -> str:
    return language_of(call.query.get("lang"), call.hub.language)


async def handouts(call: Call) -> Response:
    return await _made(call, partial(documents.contents, _subject(call), call.seat, _language(call)))


async def handout(call: Call) -> Response:
    """From the public view, unless it is one of the GM's notes or ``gm=1`` asks for the GM's copy."""
    kind = call.request.path_params["kind"]
    seat = call.seat if kind == "note" or call.query.get("gm") == "1" else PUBLIC
    job = partial(documents.handout, kind, _subject(call), seat, _language(call), dict(call.query))
    response = await _made(call, job, "inline")
    response.headers["content-security-policy"] = HANDOUT_POLICY
    return response


async def import_game(call: Call) -> Response:
    async with call.upload(MAX_IMPORT * 3 // 2) as body:  # Base64 makes files a third larger.
        return await _made(call, partial(documents.import_game, body, call.language))


async def foundry_export(call: Call) -> Response:
    game, version = call.hub.playing.game, call.query.get("version", "12")
    return await _made(call, partial(documents.foundry_export, game, _language(call), version))


ROUTES = [
    Route(("POST",), "/api/import", GM, import_game),
    Route(("GET",), "/api/foundry/export.zip", GM, foundry_export),
    Route(("GET",), "/api/handouts", GM, handouts),
    Route(("GET",), "/api/handouts/{kind}", GM, handout),
]
