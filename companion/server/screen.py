"""One open socket."""

import asyncio
import contextlib

from starlette.types import Scope, Send

from companion.server.limits import MAX_UNSENT
from companion.serving.wire import framed
from companion.table import PUBLIC

BAD_KEY = 4401
FOREIGN_ORIGIN = 4403
FLOODING = 4429
GOING_AWAY = 1001
FAULT = 1011
TRY_LATER = 1013
CLOSE_SECONDS = 5


class Screen:
    def __init__(self, scope: Scope, send: Send) -> None:
        self._transport: asyncio.Transport = scope["state"]["transport"]
        self._send = send
        self.closing: asyncio.Task[None] | None = None
        self.seat = PUBLIC
        self.key = ""
        self.language = "en"
        self.name = ""
        """Chosen by a console, so that it can point at its own socket over HTTP."""
        self.preview = False
        self.unordered = False
        """It lets its later messages overtake a query that waits for a worker."""
        self.asking: set[asyncio.Task[None]] = set()
        self.proxied: bool = scope["companion.proxied"]
        self.over_lan: bool = scope["companion.over_lan"]

    @property
    def open(self) -> bool:
        return not (self.closing or self._transport.is_closing())

    def send(self, message: object) -> None:
        self.write(framed(message))

    def write(self, frame: bytes) -> None:
        """Never waits. A screen that has stopped reading is dropped, and gets a snapshot when it comes back."""
        if not self.open:
            return
        if self._transport.get_write_buffer_size() > MAX_UNSENT:
            self._transport.abort()
        else:
            self._transport.write(frame)

    def close(self, code: int) -> None:
        """From now on nothing is sent to it, and nothing that it says is heard."""
        if self.open:
            self.closing = asyncio.create_task(self._say_goodbye(code))
            asyncio.get_running_loop().call_later(CLOSE_SECONDS, self._transport.abort)

    async def _say_goodbye(self, code: int) -> None:
        with contextlib.suppress(OSError, RuntimeError):  # It hung up first.
            await self._send({"type": "websocket.close", "code": code})
