"""One viewer's socket: websockets' Sans-I/O protocol on a bare transport. Nothing that it says leaves the relay."""

import asyncio
import contextlib
import socket
import time
from typing import Any

from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import Protocol, Side, State

from companion.errors import CompanionError
from companion.relay import limits
from companion.relay.audience import Audience, Connection
from companion.relay.errors import RelayError
from companion.relay.stock import STATISTICS, Stock
from companion.serving.errors import ServerError, worded
from companion.serving.pace import Pace
from companion.serving.polling import PolledSocket
from companion.serving.wire import decode, encode, framed, id_of, language_of, text_frame

PONG = framed({"type": "pong"})
PROBE = Frame(Opcode.PING, b"").serialize(mask=False)
FLOODING = 4429


class Viewer(Connection):
    def __init__(self, audience: Audience, stock: Stock) -> None:
        super().__init__(audience)
        self._stock = stock
        self._socket = Protocol(Side.SERVER, max_size=limits.MAX_MESSAGE)
        self._pace = Pace(burst=limits.INPUT_BURST, rate=limits.INPUT_RATE)
        self._language = ""
        """Empty until the hello."""
        self._partial = b""
        self._probed = False
        self._answering: frozenset[asyncio.Task[None]] = frozenset()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        if real := transport.get_extra_info("socket"):
            with contextlib.suppress(OSError):
                # Left alone, the system would queue megabytes for each stalled viewer.
                real.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, limits.MAX_UNSENT)

    async def attend(self, polled: PolledSocket) -> None:
        self.connection_made(polled)
        try:
            while (text := await polled.next_message()) is not None:
                self.data_received(Frame(Opcode.TEXT, text).serialize(mask=True))
        finally:
            self.connection_lost(None)

    def pause_writing(self) -> None:
        """It is not listened to meanwhile, so one that never catches up is dropped as silent."""
        self.audience.skip(self)
        self.transport.pause_reading()

    def resume_writing(self) -> None:
        if not self.transport.is_closing():
            self.heard = time.monotonic()
            self.transport.resume_reading()
            self.audience.resume(self)

    def probe(self) -> None:
        if not self._probed:
            self._probed = True
            self._write(PROBE)

    def data_received(self, data: bytes) -> None:
        if self._pace.wait(len(data)):
            return self._refuse(ServerError("flooding"), FLOODING)
        self._socket.receive_data(data)
        for frame in self._socket.events_received():
            if self._pace.wait(limits.MESSAGE_COST):
                return self._refuse(ServerError("flooding"), FLOODING)
            if isinstance(frame, Frame) and frame.opcode in (Opcode.TEXT, Opcode.BINARY, Opcode.CONT):
                self._partial += frame.data
                if frame.fin and self._socket.state is State.OPEN:
                    text, self._partial = self._partial, b""
                    self._hear(text)
        if self in self.audience.viewers:
            self.heard, self._probed = time.monotonic(), False
        return self._send_control_frames()

    def _hear(self, text: bytes) -> None:
        try:
            message = decode(text)
        except ServerError as error:
            if self._language:
                return self._write(framed(worded(error, self._language) | {"id": None}))
            message = None
        kind = message.get("type") if isinstance(message, dict) else None
        if not self._language:
            self._greet(message if kind == "hello" else None)
        elif kind == "ping":
            self._write(PONG)
        elif kind == "language":
            self._language = language_of(message.get("language"), self._language)
        elif kind == "query" and message.get("query") == STATISTICS and message.get("session") is None:
            task = asyncio.create_task(self._answer(message))
            self._answering = frozenset(it for it in (*self._answering, task) if not it.done())
        else:
            error_ = RelayError("relay_not_shown") if kind == "query" else ServerError("wrong_seat")
            self._write(framed(worded(error_, self._language) | id_of(message)))
        return None

    def _greet(self, hello: Any) -> None:
        """Any key will do, or none: it is never looked at."""
        if hello is None:
            return self._refuse(ServerError("hello_first"), CloseCode.POLICY_VIOLATION)
        self._language = language_of(hello.get("language"))
        if len(self.audience.viewers) >= self.audience.max_viewers:
            # A page waits longest after this code, and a full relay does not want it back at once.
            return self._refuse(RelayError("relay_full"), FLOODING)
        self.audience.seat(self)
        if hello.get("live") is True:
            self.audience.keep_told(self)
        return None

    async def _answer(self, query: Any) -> None:
        try:
            if (result := await self._stock.get(STATISTICS)) is None:
                raise RelayError("relay_not_shown")
            self._write(text_frame(b'{"type":"result","id":%s,"result":%s}' % (encode(id_of(query)["id"]), result)))
        except RelayError as error:
            self._write(framed(worded(error, self._language) | id_of(query)))

    def _write(self, frame: bytes) -> None:
        if not self.transport.is_closing():
            self.transport.write(frame)

    def _refuse(self, error: CompanionError, code: int) -> None:
        if self._socket.state is State.OPEN:
            self._write(framed(worded(error, self._language or "en")))
            self._socket.fail(code)
        self._send_control_frames()

    def _send_control_frames(self) -> None:
        for data in self._socket.data_to_send():
            if data:
                self._write(data)
            else:
                # As a guest it has a short while to take what is still unsent.
                self.audience.remove(self)
                self.audience.let_in(self)
                self.transport.close()
