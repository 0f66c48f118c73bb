"""The GM's campaigns."""

import asyncio
import contextlib
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field
from starlette.background import BackgroundTask
from starlette.responses import FileResponse, Response

from companion.campaign import file
from companion.campaign.library import Shelved, peek
from companion.campaign.names import file_stem, handle
from companion.core.commands import Name, Part
from companion.packs import folders
from companion.server.limits import MAX_CAMPAIGN
from companion.server.routes.base import GM, Call, Route, attachment, game_id
from companion.server.worker import jobs
from companion.serving.errors import ServerError
from companion.serving.on_screen import on_screen
from companion.serving.wire import Json

Language = Literal["en", "pl", "ru", "de"]


class NewCampaign(Part):
    game: Annotated[str, Field(max_length=64)]
    name: Name
    language: Language = "en"
    lan: bool | None = None


class Renaming(Part):
    name: Name | None = None
    language: Language | None = None


class Archiving(Part):
    archived: bool = True


class Demo(Part):
    game: Annotated[str, Field(max_length=64)] | None = None
    language: Language | None = None


def _listed(call: Call, shelved: Shelved) -> Json:
    settings, campaign = shelved.settings, call.hub.campaign
    is_open = bool(campaign and campaign.path == shelved.path)
    return {
        "id": handle(shelved.path),
        "name": settings.get("name", shelved.path.stem),
        "game": settings.get("game_name", ""),
        "source": game_id(settings.get("game", "")),
        "language": settings.get("language", "en"),
        "played": shelved.played,
        "size": shelved.size,
        "file": shelved.path.name,
        "open": is_open,
        "archived": bool(settings.get("archived")),
        "demo": is_open and call.hub.demo,
    } | ({"broken": on_screen(shelved.fault, call.language)} if shelved.fault else {})


async def campaigns(call: Call) -> Json:
    library, campaign = call.host.library, call.hub.campaign
    paths = dict.fromkeys([*([campaign.path] if campaign else []), *library.paths()])
    return {"campaigns": [_listed(call, it) for it in await asyncio.to_thread(list, map(library.describe, paths))]}


def _opened(call: Call) -> Json:
    return {"campaign": call.hub.describe_campaign(), "key": call.hub.keys.of("gm")}


def _named(call: Call) -> Path:
    wanted, campaign = call.request.path_params["campaign"], call.hub.campaign
    return campaign.path if campaign and handle(campaign.path) == wanted else call.host.library.find(wanted)


async def create(call: Call) -> Json:
    """Only an installed game: a page is never allowed to name a path on this computer."""
    asked = await call.form(NewCampaign)
    if asked.game not in folders.installed():
        raise ServerError("no_such_game")
    game = await call.hub.workers.table.run(jobs.load_game, asked.game)
    if asked.lan is not None:
        await call.host.let_phones_in(asked.lan)
    await call.host.create(game, name=asked.name, language=asked.language)
    return _opened(call)


async def switch(call: Call) -> Json:
    await call.host.open(_named(call))
    return _opened(call)


async def demonstrate(call: Call) -> Json:
    asked = await call.form(Demo)
    await call.host.demonstrate(asked.language or call.language, asked.game)
    return _opened(call)


async def rename(call: Call) -> Json:
    asked = await call.form(Renaming)
    if _named(call) != call.hub.playing.path:
        raise ServerError("campaign_closed")
    await call.hub.playing.change_settings(asked.model_dump(exclude_none=True))
    call.hub.refresh()
    return await campaigns(call)


async def archive(call: Call) -> Json:
    asked, path = await call.form(Archiving), _named(call)
    if call.hub.campaign and call.hub.campaign.path == path:
        raise ServerError("campaign_in_use")
    await asyncio.to_thread(call.host.library.archive, path, asked.archived)
    return await campaigns(call)


async def download(call: Call) -> Response:
    path, campaign = _named(call), call.hub.campaign
    with contextlib.ExitStack() as stack:
        copy = stack.enter_context(file.temporary("copy"))
        if campaign and campaign.path == path:
            await asyncio.to_thread(campaign.copy, copy)
        else:
            await asyncio.to_thread(file.copy, path, copy)
        headers = attachment(f"{file_stem(peek(copy)['name'])}{file.SUFFIX}")
        tidy = BackgroundTask(stack.pop_all().close)
    return FileResponse(copy, headers=headers, media_type="application/vnd.sqlite3", background=tidy)


async def restore(call: Call) -> Json:
    async with call.upload(MAX_CAMPAIGN) as upload:
        with file.known_as(upload, call.query.get("name", f"*{file.SUFFIX}")[:200]):
            path = await call.job(call.hub.workers.campaigns, partial(call.host.library.restore, upload))
    return {"campaign": _listed(call, call.host.library.describe(path))}


async def backups(call: Call) -> Json:
    library, path = call.host.library, _named(call)
    offered = await asyncio.to_thread(library.offered_backups, path)
    return {
        "backups": [
            {"id": backup.path.name, "made": backup.made.timestamp(), "events": backup.events, "ahead": ahead}
            for backup, ahead in offered
        ]
    }


async def restore_backup(call: Call) -> Json:
    path = _named(call)
    restored = await call.host.restore_backup(path, call.request.path_params["backup"])
    if restored == path:
        call.hub.screens.settle("damaged")
    return {"campaign": _listed(call, call.host.library.describe(restored)), "replaced": restored == path}


ROUTES = [
    Route(("GET",), "/api/campaigns", GM, campaigns),
    Route(("POST",), "/api/campaigns", GM, create),
    Route(("POST",), "/api/campaigns/restore", GM, restore),
    Route(("PATCH",), "/api/campaigns/{campaign}", GM, rename),
    Route(("POST",), "/api/campaigns/{campaign}/open", GM, switch),
    Route(("POST",), "/api/campaigns/{campaign}/archive", GM, archive),
    Route(("GET",), "/api/campaigns/{campaign}/file", GM, download),
    Route(("GET",), "/api/campaigns/{campaign}/backups", GM, backups),
    Route(("POST",), "/api/campaigns/{campaign}/backups/{backup}", GM, restore_backup),
    Route(("POST",), "/api/demo", GM, demonstrate),
]
