"""Saving foes, and placing saved ones."""

import asyncio
import secrets

from starlette.responses import Response

from companion.core.commands import Part
from companion.core.errors import found
from companion.core.model import Id
from companion.core.state import Exposure, assign
from companion.server.bestiary import Bestiary
from companion.server.routes.base import GM, Call, Route, reply
from companion.serving.errors import status_of
from companion.serving.wire import Json
from companion.table.commands import parse_command
from companion.table.play.story.foes import fitted, recipe
from companion.table.play.story.npcs import Count


class Saving(Part):
    npc: Id


class Placing(Part):
    count: Count = 1
    visibility: Exposure = "secret"


def _bestiary(call: Call) -> Bestiary:
    return Bestiary(call.hub.machine.home, call.hub.playing.game.pack)


async def listed(call: Call) -> Json:
    return {"foes": await asyncio.to_thread(_bestiary(call).listed)}


async def save(call: Call) -> Json:
    id_, campaign = (await call.form(Saving)).npc, call.hub.playing
    fields = recipe(found("npc", id_, campaign.now.state["npcs"].get(id_)))
    portrait = campaign.picture(fields.pop("portrait", ""), call.seat)
    return {"foe": await asyncio.to_thread(_bestiary(call).save, fields, portrait)}


async def place(call: Call) -> Response:
    wanted, campaign = await call.form(Placing), call.hub.playing
    foe = await asyncio.to_thread(_bestiary(call).read, call.request.path_params["foe"])
    command = (
        assign(foe.fields, ["portrait"], None)
        | wanted.model_dump()
        | {"type": "npc.create", "id": secrets.token_hex(8)}
    )
    parse_command(command)
    if foe.portrait:
        command["portrait"] = await campaign.add_picture(call.seat, "portrait", foe.portrait)
    answer, fault = await call.messages.answer(call.seat, fitted(campaign.game.pack, command), call.language)
    return reply(answer, status_of(fault) if fault else 200)


async def remove(call: Call) -> Json:
    await asyncio.to_thread(_bestiary(call).remove, call.request.path_params["foe"])
    return {}


ROUTES = [
    Route(("GET",), "/api/bestiary", GM, listed),
    Route(("POST",), "/api/bestiary", GM, save),
    Route(("POST",), "/api/bestiary/{foe}", GM, place),
    Route(("DELETE",), "/api/bestiary/{foe}", GM, remove),
]
