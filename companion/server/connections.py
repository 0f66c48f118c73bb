"""What ASGI cannot do with a connection: drop it, and write ready bytes to it.

Each connection is noted here before uvicorn gets it, and its transport reaches the application in ``scope["state"]``.
"""

import asyncio
from collections.abc import Callable
from typing import cast

from starlette.types import ASGIApp, Receive, Scope, Send

from companion.server import limits


class Connections:
    """Past the limit, the oldest idle HTTP connection makes room, so that idle ones cannot lock the table out."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._busy: dict[asyncio.Transport, bool] = {}
        """The HTTP connections, oldest first."""

    def admit(self, transport: asyncio.Transport) -> None:
        self._busy = {other: busy for other, busy in self._busy.items() if not other.is_closing()} | {transport: False}
        if len(self._busy) > limits.MAX_REQUESTS:
            min(self._busy, key=self._busy.__getitem__).abort()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        transport = scope["state"]["transport"]
        self._busy[transport] = True
        if scope["type"] == "websocket":  # Sockets have limits of their own.
            del self._busy[transport]
        try:
            await self._app(scope, receive, send)
        finally:
            self._busy[transport] = False


class Arrival(asyncio.Protocol):
    """Hands a new connection to the protocol that ``http`` makes."""

    def __init__(self, connections: Connections, http: Callable[..., asyncio.Protocol]) -> None:
        self._connections, self._http = connections, http

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        protocol = self._http(app_state={"transport": transport})
        transport.set_protocol(protocol)
        protocol.connection_made(transport)
        self._connections.admit(cast(asyncio.Transport, transport))
