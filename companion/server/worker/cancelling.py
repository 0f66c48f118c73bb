"""A caller cancels a job by hanging up, so that closing the console's tab stops it too."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import TypeVar

from starlette.requests import ClientDisconnect, Request

from companion.serving.errors import ServerError

T = TypeVar("T")


async def while_connected(
    request: Request, job: Coroutine[None, None, T], sweep: Callable[[], None] | None = None
) -> T:
    """``sweep`` removes what the worker was writing, if it is stopped or dies."""

    async def watch() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        working.cancel()

    working, watching = asyncio.create_task(job), asyncio.create_task(watch())
    await asyncio.wait([working])
    watching.cancel()
    if sweep and (working.cancelled() or isinstance(working.exception(), ServerError)):
        await asyncio.to_thread(sweep)
    if working.cancelled():
        raise ClientDisconnect
    return working.result()
