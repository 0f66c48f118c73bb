"""Playing over HTTP: joining, the view, commands, the pack, pictures and saved actions."""

from typing import Any

from starlette.responses import PlainTextResponse, Response

from companion.locales import translate
from companion.server.limits import MAX_PICTURE
from companion.server.routes.base import SEATS, TABLE, Call, Route, reply
from companion.server.worker import jobs
from companion.server.worker.sizes import is_large
from companion.serving.errors import ServerError, status_of
from companion.serving.pages import pack_part
from companion.serving.wire import Json, language_of


async def join(call: Call) -> Json:
    player, key = await call.hub.playing.players.join(call.hub.holdings())
    call.hub.expel()
    return {"key": key, "player": player}


async def state(call: Call) -> Json:
    return call.hub.view(call.seat)


async def _answer(call: Call, message: Any) -> Response:
    answer, fault = await call.messages.answer(call.seat, message, call.language)
    return reply(answer, status_of(fault) if fault else 200)


async def command(call: Call) -> Response:
    return await _answer(call, await call.json())


async def query(call: Call) -> Response:
    message = await call.json()
    return await _answer(call, message | {"type": "query"} if isinstance(message, dict) else message)


async def run_action(call: Call) -> Response:
    """Link checkers and browsers look at an address before anybody presses it."""
    headers = call.request.headers
    if call.request.method == "HEAD" or "prefetch" in headers.get("sec-purpose", "") + headers.get("purpose", ""):
        return Response(status_code=200 if call.request.method == "HEAD" else 412)
    language = language_of(call.query.get("lang"), call.hub.language)
    message = {"type": "action.run", "action": call.request.path_params["action"]}
    answer, fault = await call.messages.answer(call.seat, message, language)
    if fault is None:
        return reply(answer)
    if fault.code == "no_such_action":
        answer["message"] = translate(language, "server.notice.no_such_action")
    if "text/html" in headers.get("accept", ""):  # A person has opened the address in a browser.
        return PlainTextResponse(answer["message"], status_of(fault))
    return reply(answer, status_of(fault))


async def pack(call: Call) -> Json:
    campaign = call.hub.playing
    game, language = campaign.game, campaign.nearest_language(call.query.get("lang", campaign.language))
    revision, gm = campaign.settings["revision"], call.seat.role == "gm"

    async def describe() -> Json:
        await campaign.between_commands()
        # A table may have become the GM's since an older pack gave its rows to everyone.
        secret = tuple(f"rows.{name}." for name, table in game.pack.tables.items() if table.gm and not gm)
        older = {key: text for key, text in campaign.older_words(language).items() if not key.startswith(secret)}
        described, words = await call.hub.workers.by_size(is_large(game), jobs.describe_game, game, language, gm)
        about = {"revision": revision, "language": language, "languages": game.languages}
        return about | {"machine_written": game.machine_written(language), "glossary": older | words, "pack": described}

    return pack_part(
        await call.host.described.get((campaign.path, game, language, gm), describe), call.query.get("part", "")
    )


async def add_picture(call: Call) -> Json:
    campaign, kind = call.hub.playing, call.query.get("kind", "portrait")
    if kind != "portrait" and (kind != "note" or call.seat.role != "gm"):
        raise ServerError("wrong_seat")
    if call.host.uploads.locked():
        raise ServerError("flooding")
    async with call.host.uploads, call.upload(MAX_PICTURE) as upload:
        picture = await call.hub.workers.table.run(jobs.picture, upload, kind)
    return {"picture": await campaign.add_picture(call.seat, kind, picture)}


async def picture(call: Call) -> Response:
    data = call.hub.playing.picture(call.request.path_params["picture"], call.seat, call.hub.moment(call.seat))
    if data is None:
        raise ServerError("no_such_picture")
    return Response(data, media_type="image/webp")


ROUTES = [
    Route(("POST",), "/api/join", frozenset({"join"}), join),
    Route(("GET",), "/api/state", SEATS, state, any_origin=True),
    Route(("POST",), "/api/commands", SEATS, command, any_origin=True, takes_message=True),
    Route(("POST",), "/api/queries", SEATS - {"bridge"}, query, takes_message=True),
    Route(("GET",), "/api/pack", SEATS, pack),
    Route(("POST",), "/api/pictures", TABLE, add_picture),
    Route(("GET",), "/api/pictures/{picture}", SEATS - {"bridge"}, picture),
    Route(("GET", "POST"), "/do/{action}", frozenset({"buttons"}), run_action, key_in_url=True),
]
