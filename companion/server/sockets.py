"""The life of a socket: the greeting, then one message at a time."""

import asyncio
import time
from typing import Any

from starlette.types import Receive, Scope, Send

from companion.server import limits
from companion.server.hub import Hub
from companion.server.messages import Messages
from companion.server.screen import BAD_KEY, FLOODING, FOREIGN_ORIGIN, TRY_LATER, Screen
from companion.serving.errors import ServerError, worded
from companion.serving.pace import FLOOD_SECONDS, Pace
from companion.serving.wire import decode, framed, id_of, language_of
from companion.table import PUBLIC, Seat

PONG = framed({"type": "pong"})


class Sockets:
    def __init__(self, hub: Hub, messages: Messages) -> None:
        self._hub = hub
        self._messages = messages

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        await send({"type": "websocket.accept"})
        await self.attend(scope, receive, send)

    async def attend(self, scope: Scope, receive: Receive, send: Send) -> None:
        screen, screens = Screen(scope, send), self._hub.screens
        screens.strangers[screen] = None
        if len(screens.strangers) > limits.MAX_STRANGERS:
            # The one that has kept silent longest goes, so that idle sockets cannot lock the table out.
            oldest = next(iter(screens.strangers))
            oldest.close(TRY_LATER)
            screens.remove(oldest)
        patience = asyncio.get_running_loop().call_later(limits.HELLO_SECONDS, screen.close, TRY_LATER)
        try:
            greeting = await _next(receive)
            patience.cancel()
            if greeting is not None and screen.open and self._greet(screen, greeting, scope["companion.foreign"]):
                await self._listen(screen, receive)
        finally:
            screens.remove(screen)
        if screen.closing:
            await screen.closing

    def _greet(self, screen: Screen, data: str | bytes, foreign: bool) -> bool:
        hub = self._hub
        try:
            hello = decode(data)
        except ServerError:
            hello = None
        if not isinstance(hello, dict) or hello.get("type") != "hello":
            return _refuse(screen, ServerError("hello_first"), BAD_KEY, hello)
        screen.language = language_of(hello.get("language"))
        screen.key = hello["key"].strip() if isinstance(hello.get("key"), str) else ""
        screen.name = hello["socket"][:128] if isinstance(hello.get("socket"), str) else ""
        seat = hub.identify(screen.key)
        if foreign and seat != Seat("bridge"):
            return _refuse(screen, ServerError("foreign_origin"), FOREIGN_ORIGIN)
        if not isinstance(seat, Seat):
            if hello.get("page") == "overlay" and not hello.get("preview"):
                hub.screens.saw_dead_link()
            return _refuse(screen, ServerError("join_first" if seat else "bad_key"), BAD_KEY)
        if len(hub.screens.by_seat.get(seat, ())) >= limits.MAX_SOCKETS[seat.role]:
            return _refuse(screen, ServerError("too_many_screens", limit=limits.MAX_SOCKETS[seat.role]), TRY_LATER)
        if seat == PUBLIC and screen.proxied:
            try:
                hub.check_room_in_tunnel(for_relay=hello.get("page") != "watch")
            except ServerError as error:
                return _refuse(screen, error, FLOODING)  # A page waits longest after this code.
        screen.seat, screen.preview = seat, hello.get("preview") is True
        screen.unordered = hello.get("unordered") is True
        screen.send(hub.snapshot(seat))
        hub.screens.add(screen)
        return True

    async def _listen(self, screen: Screen, receive: Receive) -> None:
        """A fast sender is slowed down. One that keeps piling messages up meanwhile is cut off."""
        # An audience has little to say, and there may be thousands of it.
        pace = Pace(burst=500, rate=20) if screen.seat.role in ("watch", "overlay") else Pace()
        piled_up = 0.0
        while True:
            turned = asyncio.Event()
            asyncio.get_running_loop().call_soon(turned.set)
            data = await _next(receive)
            if turned.is_set():  # The event loop has turned, so this message had to be waited for.
                piled_up = 0.0
            elif piled_up > FLOOD_SECONDS:
                _refuse(screen, ServerError("flooding"), FLOODING)
            await turned.wait()  # Taking a queued message does not let anybody else in.
            if data is None or not screen.open:
                return
            if wait := pace.wait(await self._handle(screen, data) + len(data) / 2048):
                started = time.monotonic()
                await asyncio.sleep(wait)
                piled_up += time.monotonic() - started

    async def _handle(self, screen: Screen, data: str | bytes) -> int:
        """Gives what the message counts for against the sender's pace."""
        try:
            message = decode(data)
        except ServerError as error:
            screen.send(worded(error, screen.language) | {"id": None})
            return 1
        kind = message.get("type") if isinstance(message, dict) else None
        if kind == "ping":
            screen.write(PONG)
        elif kind == "language":
            screen.language = language_of(message.get("language"), screen.language)
        elif screen.unordered and len(screen.asking) < limits.MAX_ASKING and self._messages.queries.is_slow(message):
            screen.asking.add(task := asyncio.create_task(self._answer(screen, message, kind)))
            task.add_done_callback(screen.asking.discard)
        else:
            await self._answer(screen, message, kind)
        return limits.QUERY_COST if kind == "query" else 1

    async def _answer(self, screen: Screen, message: Any, kind: object) -> None:
        answer, fault = await self._messages.answer(screen.seat, message, screen.language)
        if fault or kind != "signal" or "id" in message:
            screen.send(answer)


async def _next(receive: Receive) -> str | bytes | None:
    message = await receive()
    if message["type"] != "websocket.receive":
        return None
    data: str | bytes = message.get("text") or message.get("bytes") or ""
    return data


def _refuse(screen: Screen, error: ServerError, code: int, message: Any = None) -> bool:
    screen.send(worded(error, screen.language) | id_of(message))
    screen.close(code)
    return False
