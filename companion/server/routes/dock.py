"""The console as an OBS dock: pairing it, and opening a real browser for what a dock cannot do."""

import asyncio
import threading
import webbrowser
from typing import Annotated
from urllib.parse import urlencode

from pydantic import Field

from companion.core.commands import Part
from companion.server.routes.base import GM, Call, Route
from companion.serving.errors import ServerError
from companion.serving.wire import Json, bearer

Short = Annotated[str, Field(max_length=64)]


class Code(Part):
    code: Short


class Page(Part):
    place: Short = ""
    on_air: bool = False


def _refuse_from_afar(call: Call) -> None:
    if call.request.scope["companion.foreign"]:
        raise ServerError("foreign_origin")
    if call.request.scope["companion.proxied"]:
        raise ServerError("pairing_from_afar")


async def ask(call: Call) -> Json:
    _refuse_from_afar(call)
    device = call.request.client.host if call.request.client else ""
    return call.host.pairing.ask(bearer(call.request.headers), device)


async def confirm(call: Call) -> Json:
    _refuse_from_afar(call)
    call.host.pairing.confirm((await call.form(Code)).code, call.hub.keys.of("gm"))
    return {}


async def open_browser(call: Call) -> Json:
    """A dock's own links open in another of OBS's windows. The address holds a ticket, as it may be seen on stream."""
    asked, scope = await call.form(Page), call.request.scope
    if scope["companion.proxied"] or scope["companion.over_lan"]:
        return {"opened": False}
    try:
        await asyncio.to_thread(webbrowser.get)
    except webbrowser.Error:
        return {"opened": False}
    terms = {"ticket": call.host.pairing.grant(call.key), "place": asked.place, "air": int(asked.on_air)}
    address = f"{call.hub.network.bases()['local']}/gm?{urlencode(terms)}"
    threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()  # It may wait for the browser's end.
    return {"opened": True}


ROUTES = [
    Route(("POST",), "/api/pairing", None, ask),
    Route(("POST",), "/api/pairing/confirm", GM, confirm),
    Route(("POST",), "/api/browser", GM, open_browser),
]
