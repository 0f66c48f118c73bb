"""A socket carried by plain HTTP requests, for a browser whose WebSockets fail.

The code that serves a real socket serves this one too, so keys, secrets and limits are the same. Nothing is sent twice:
when an answer goes astray the socket ends, and its page reconnects as after any other drop.
"""

import asyncio
import contextlib
import secrets
from collections import deque
from collections.abc import Callable, Coroutine

from websockets.frames import Close, CloseCode, Frame, Opcode
from websockets.protocol import Protocol, Side

from companion.serving.errors import ServerError

HOLD_SECONDS = 10.0
"""How long a request waits for news. Proxies, and the relay itself, end a request that is silent for much longer."""
ABSENT_SECONDS = 20.0


class PolledSocket(asyncio.Transport):
    """To the serving side it is a transport that takes WebSocket frames, and a source of messages."""

    def __init__(self, max_unsent: int) -> None:
        super().__init__()
        self.turn = 0
        self.code: int | None = None
        """Why it closed."""
        self._max_unsent = max_unsent
        self._unsent = bytearray()
        self._unheard: deque[bytes] = deque()
        self._changed = asyncio.Event()

    def write(self, data: bytes | bytearray | memoryview) -> None:
        if len(self._unsent) > self._max_unsent:
            self.abort()
        elif not self.code:
            self._unsent += data
            self._wake()

    def get_write_buffer_size(self) -> int:
        return len(self._unsent)

    def set_write_buffer_limits(self, high: int | None = None, low: int | None = None) -> None:
        """It never asks a writer to pause. A reader that is too far behind is dropped."""

    def is_closing(self) -> bool:
        return self.code is not None

    def close(self, code: int = CloseCode.NORMAL_CLOSURE) -> None:
        self.code = self.code or int(code)
        self._wake()

    def abort(self) -> None:
        self.close(CloseCode.ABNORMAL_CLOSURE)

    async def next_message(self) -> bytes | None:
        """None once it is closed."""
        await self._until(lambda: self._unheard)
        self._wake()
        return None if self.code else self._unheard.popleft()

    async def put(self, body: bytes) -> None:
        """Takes a message from each line. It waits until they are read, so that a sender cannot pile them up."""
        if self._unheard:
            return self.abort()
        self._unheard.extend(body.splitlines())
        self._wake()
        return await self._until(lambda: not self._unheard)

    async def take(self) -> list[bytes]:
        """Waits a while for messages."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(HOLD_SECONDS):
                await self._until(lambda: self._unsent)
        await asyncio.sleep(0)  # A refusal's close follows its words by one turn of the loop.
        reader = Protocol(Side.CLIENT, max_size=None)
        reader.receive_data(bytes(self._unsent))
        self._unsent.clear()
        frames = [event for event in reader.events_received() if isinstance(event, Frame)]
        if frames and frames[-1].opcode is Opcode.CLOSE:
            self.code = Close.parse(frames[-1].data).code
        return [bytes(frame.data) for frame in frames if frame.opcode is Opcode.TEXT]

    def _wake(self) -> None:
        self._changed.set()
        self._changed.clear()

    async def _until(self, condition: Callable[[], object]) -> None:
        while not (self.code or condition()):
            await self._changed.wait()


class Polling:
    """The polled sockets. Each is found by a ticket, which is as secret as its key."""

    def __init__(self, max_unsent: int) -> None:
        self._max_unsent = max_unsent
        self._sockets: dict[str, PolledSocket] = {}
        self._deadlines: dict[str, asyncio.TimerHandle] = {}
        self._serving: set[asyncio.Task[None]] = set()

    async def open(self, hello: bytes, serve: Callable[[PolledSocket], Coroutine[None, None, None]]) -> bytes:
        """Gives the first answer, as ``receive`` does the later ones."""
        ticket, socket = secrets.token_hex(16), PolledSocket(self._max_unsent)
        self._sockets[ticket] = socket
        self._expect(ticket)
        task = asyncio.create_task(serve(socket))
        self._serving.add(task)
        task.add_done_callback(self._serving.discard)
        task.add_done_callback(lambda _: socket.abort())
        await socket.put(hello or b"\n")
        return await self.receive(ticket, "0")

    async def send(self, ticket: str, body: bytes) -> None:
        await self._find(ticket).put(body)

    async def receive(self, ticket: str, turn: str) -> bytes:
        """``turn`` counts the answers so far. A browser may repeat a request unasked, and would then miss one."""
        socket = self._find(ticket)
        if turn != str(socket.turn):
            self._forget(ticket)
            raise ServerError("socket_closed")
        socket.turn += 1
        self._expect(ticket)
        try:
            messages = b",".join(await socket.take())
        except asyncio.CancelledError:  # The page has gone.
            self._forget(ticket)
            raise
        if socket.code:
            self._forget(ticket)
            return b'{"messages":[%s],"closed":%d}' % (messages, socket.code)
        return b'{"messages":[%s],"ticket":"%s"}' % (messages, ticket.encode())

    def close(self) -> None:
        for socket in self._sockets.values():
            socket.close(CloseCode.SERVICE_RESTART)

    def _find(self, ticket: str) -> PolledSocket:
        if ticket not in self._sockets:
            raise ServerError("socket_closed")
        return self._sockets[ticket]

    def _expect(self, ticket: str) -> None:
        if ticket in self._deadlines:
            self._deadlines[ticket].cancel()
        self._deadlines[ticket] = asyncio.get_running_loop().call_later(ABSENT_SECONDS, self._forget, ticket)

    def _forget(self, ticket: str) -> None:
        if ticket in self._sockets:
            self._sockets.pop(ticket).abort()
            self._deadlines.pop(ticket).cancel()
