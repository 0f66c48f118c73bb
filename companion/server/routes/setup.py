"""The GM's links, keys, network and overlay layout."""

import io
from typing import Annotated, Literal

from pydantic import Field
from starlette.responses import Response

from companion.core.commands import Part
from companion.server import addresses
from companion.server.keys import ROLES
from companion.server.limits import MAX_LAYOUT, MAX_TUNNEL_VIEWERS
from companion.server.links import for_phones
from companion.server.routes.base import GM, Call, Route
from companion.serving.errors import ServerError
from companion.serving.wire import DEEPEST, Json, decode, encode
from companion.table import Refusal

Short = Annotated[str, Field(max_length=2_000)]


class Replacement(Part):
    seats: list[Literal["gm", "join", "overlay", "watch", "buttons", "bridge"]] | None = None
    keep_overlays: bool = True
    socket: Short = ""


class NetworkChange(Part):
    lan: bool | None = None
    address: Short | None = None
    public_url: str | None = None
    """It may be all that a tunnel's program has printed."""


class TunnelStart(Part):
    install: bool = False


async def links(call: Call) -> Json:
    await call.host.note_address()
    return call.hub.links()


async def qr_code(call: Call) -> Response:
    import segno

    role = call.request.path_params["role"]
    if not (url := for_phones(call.hub.links(), role, remote=call.query.get("remote") == "1")):
        raise ServerError("no_such_page")
    picture = io.BytesIO()
    segno.make(url, error="m", micro=False).save(picture, kind="svg", scale=8, dark="#000", light="#fff", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


async def replace_keys(call: Call) -> Json:
    asked = await call.form(Replacement)
    roles = ROLES if asked.seats is None else asked.seats
    await call.hub.replace_keys(roles, asker=asked.socket, keep_overlays=asked.keep_overlays)
    return call.hub.links()


async def network(call: Call) -> Json:
    now = call.hub.network
    return {
        "lan": now.lan,
        "fixed": now.fixed,
        "address": now.pick or None,
        "addresses": [address._asdict() for address in addresses.local_addresses()],
        "public_url": now.public_url or None,
        "port": now.port,
        "viewers": MAX_TUNNEL_VIEWERS if now.is_quick_tunnel else None,
        "tunnel": call.host.tunnel.describe(),
    }


async def change_network(call: Call) -> Json:
    asked, now = await call.form(NetworkChange), call.hub.network
    if "public_url" in asked.model_fields_set:
        now.set_public_url(asked.public_url or "")
        await call.host.tunnel.stop()
    if "address" in asked.model_fields_set:
        now.set_pick(asked.address or "")
    if asked.lan is not None:
        await call.host.let_phones_in(asked.lan)
    await call.host.note_address()
    return await network(call)


async def start_tunnel(call: Call) -> Json:
    asked = await call.form(TunnelStart)
    if call.hub.network.is_quick_tunnel and call.host.tunnel.state == "off":
        call.hub.network.set_public_url("")  # A pasted one would come back when the new one ends.
    call.host.tunnel.start(install=asked.install)
    return await network(call)


async def stop_tunnel(call: Call) -> Json:
    await call.host.tunnel.stop()
    return await network(call)


async def layout(call: Call) -> Json:
    return call.hub.layout


async def change_layout(call: Call) -> Json:
    asked = await call.json(MAX_LAYOUT)
    if not isinstance(asked, dict):
        raise Refusal("not_an_object")
    # A number too large for a float becomes null. Messages will hold the layout, so it leaves them room in depth.
    await call.hub.set_layout(decode(encode(asked), deepest=DEEPEST // 2))
    return call.hub.layout


ROUTES = [
    Route(("GET",), "/api/links", GM, links),
    Route(("GET",), "/api/links/{role}.svg", GM, qr_code),
    Route(("POST",), "/api/keys/replace", GM, replace_keys),
    Route(("GET",), "/api/network", GM, network),
    Route(("PUT",), "/api/network", GM, change_network),
    Route(("POST",), "/api/tunnel", GM, start_tunnel),
    Route(("DELETE",), "/api/tunnel", GM, stop_tunnel),
    Route(("GET",), "/api/overlay", GM, layout),
    Route(("PUT",), "/api/overlay", GM, change_layout),
]
