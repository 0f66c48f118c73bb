"""What needs no key: the pages, their code, words and fonts. None of it tells anything about a campaign."""

import asyncio
import mimetypes
import re
from collections.abc import Awaitable, Callable
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from companion.fonts import FACES, web_font
from companion.locales import LANGUAGES
from companion.paths import PACKAGE
from companion.server.routes.base import Call, Route
from companion.serving.errors import ServerError, status_of
from companion.serving.pages import (
    TYPES,
    audience_files,
    mechanism_files,
    minified,
    page_html,
    page_words,
    policy,
    sentence_html,
)
from companion.serving.wire import Json, language_of

PAGES = ("gm", "play", "overlay", "watch")
FILE = re.compile(r"(\w[\w-]*[/\\])*\w[\w.-]*", re.ASCII)
"""Nothing else is looked up: on Windows, a path may name a drive, a device or another computer."""


class WebFiles(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=PACKAGE / "web")
        # Windows takes these from its registry, where .js is often plain text, which a browser refuses to run.
        for suffix, media_type in TYPES.items():
            mimetypes.add_type(media_type, suffix)

    async def get_response(self, path: str, scope: Scope) -> Response:
        if not FILE.fullmatch(path):
            raise HTTPException(404)
        path = path.replace("\\", "/")
        folder, _, rest = path.partition("/")
        if folder == "mechanisms" and (file := mechanism_files().get(rest)):
            response = self.file_response(file, file.stat(), scope)
        else:
            response = await super().get_response(path, scope)
        if response.status_code == 200 and (file := audience_files().get(path)):
            response = Response(
                minified(file), headers={"etag": response.headers["etag"]}, media_type=TYPES[file.suffix]
            )
        response.headers["cache-control"] = "no-cache"
        if path.endswith("probe.js"):  # A worker obeys its own file's policy, and the overlay's asks for /health.
            response.headers["content-security-policy"] = "default-src 'none'; connect-src 'self'"
        return response


def _page(name: str) -> Callable[[Call], Awaitable[Response]]:
    async def page(call: Call) -> Response:
        if name == "watch" and call.request.scope["companion.proxied"]:
            try:
                call.hub.check_room_in_tunnel()
            except ServerError as error:  # The page would ask for dozens of files.
                language = language_of(call.request.headers.get("accept-language"))
                return HTMLResponse(sentence_html(error.message(language), language), status_of(error))
        authorities = [call.request.headers.get("host", ""), urlsplit(call.hub.network.public_url).netloc]
        headers = {"content-security-policy": policy(name, list(dict.fromkeys(authorities)))}
        return HTMLResponse(page_html(name), headers=headers)

    return page


async def front_door(call: Call) -> Response:
    return RedirectResponse("play")


async def health(call: Call) -> Json:
    return {"status": "ok"}


async def no_icon(call: Call) -> Response:
    """Browsers ask unprompted, and a 404 would go into OBS's log."""
    return Response(status_code=204)


async def words(call: Call) -> Json:
    language = call.request.path_params["language"]
    if language not in LANGUAGES:
        raise ServerError("no_such_page")
    return page_words(language, call.query.get("only", ""))


async def font(call: Call) -> Response:
    face = call.request.path_params["face"]
    if face not in FACES:
        raise ServerError("no_such_page")
    data = await asyncio.to_thread(web_font, face)
    return Response(data, media_type="font/woff2", headers={"cache-control": "max-age=604800"})


ROUTES = [
    Route(("GET",), "/", None, front_door),
    *(Route(("GET",), f"/{name}", None, _page(name)) for name in PAGES),
    Route(("GET",), "/health", None, health, any_origin=True),
    Route(("GET",), "/favicon.ico", None, no_icon),
    Route(("GET",), "/locales/{language}.json", None, words),
    Route(("GET",), "/fonts/{face}.woff2", None, font),
]
