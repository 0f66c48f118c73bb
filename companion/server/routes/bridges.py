"""The tools that a table already uses: the Discord webhook, and the module for Foundry."""

import asyncio
from typing import Annotated

from pydantic import Field
from starlette.responses import Response

from companion.core.commands import Part
from companion.server.routes.base import GM, Call, Route, attachment
from companion.serving.wire import Json


class DiscordChange(Part):
    url: Annotated[str, Field(max_length=2_000)] | None = None
    rolls: bool = True
    clocks: bool = True
    test: bool = False


async def discord(call: Call) -> Json:
    return call.host.discord.describe(call.language)


async def change_discord(call: Call) -> Json:
    asked = await call.form(DiscordChange)
    changes = asked.model_dump(exclude_unset=True, exclude={"test"})
    if "url" in changes:
        changes["url"] = (asked.url or "").strip()
    await call.host.discord.change(changes, test=asked.test)
    return await discord(call)


async def foundry_module(call: Call) -> Response:
    """It holds no key: Foundry serves a module's files to every player."""
    from companion.interop.foundry_module import ID, module_zip

    return Response(await asyncio.to_thread(module_zip), media_type="application/zip", headers=attachment(f"{ID}.zip"))


ROUTES = [
    Route(("GET",), "/api/discord", GM, discord),
    Route(("PUT",), "/api/discord", GM, change_discord),
    Route(("GET",), "/api/foundry/module.zip", GM, foundry_module),
]
