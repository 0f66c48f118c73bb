"""Everybody who is connected, and the fan-out to those who watch."""

import asyncio
import itertools
import os
import sys
import time

from companion.relay import limits
from companion.relay.mirror import Mirror
from companion.serving.wire import framed, signal, text_frame

DIRECT = sys.platform != "win32"
"""Whether a frame may go straight to a socket's descriptor, which is quicker than through its transport."""
NO_DESCRIPTOR = itertools.count(-2, -1)
"""For polled sockets. A direct write to one of these fails, which leaves the frame to the transport."""
LIVE = {live: framed(signal("live", live=live)) for live in (True, False)}


class Connection(asyncio.Protocol):
    """It has no task and no timer of its own, which is what keeps a viewer small."""

    transport: asyncio.Transport
    descriptor: int

    def __init__(self, audience: "Audience") -> None:
        self.audience = audience
        self.heard = time.monotonic()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = transport  # type: ignore[assignment]
        socket = transport.get_extra_info("socket")
        self.descriptor = socket.fileno() if socket else next(NO_DESCRIPTOR)
        # Writing pauses as soon as the transport holds a byte back, so a direct write can never overtake one.
        self.transport.set_write_buffer_limits(0 if DIRECT else limits.MAX_UNSENT)
        self.audience.let_in(self)

    def connection_lost(self, error: Exception | None) -> None:
        self.audience.remove(self)

    def drop(self) -> None:
        self.audience.remove(self)
        self.transport.abort()

    def probe(self) -> None:
        """Asks for a sign of life."""


class Audience:
    def __init__(self, mirror: Mirror, *, max_viewers: int, max_guests: int) -> None:
        self.viewers: dict[Connection, int | None] = {}
        """With, for one who lags, how many messages there had been when the skipping began."""
        self.max_viewers, self._max_guests = max_viewers, max_guests
        self._guests: dict[Connection, None] = {}
        self._asking: set[Connection] = set()
        """The viewers who asked to be told whether the table is in reach."""
        self._ready: dict[int, asyncio.Transport] = {}
        """Of the viewers who do not lag, by descriptor."""
        self._mirror = mirror
        self._unsent: list[bytes] = []
        self._sent = mirror.count
        self._snapshot = (b"", b"")
        mirror.listeners.append(self._queue)
        mirror.status_listeners.append(self._tell_status)

    def let_in(self, guest: Connection) -> None:
        """Also renews a guest's time. The one idle longest makes room, so that idle ones cannot lock viewers out."""
        guest.heard = time.monotonic()
        self._guests.pop(guest, None)
        self._guests[guest] = None
        if len(self._guests) > self._max_guests:
            next(iter(self._guests)).drop()

    def seat(self, viewer: Connection) -> None:
        self._guests.pop(viewer, None)
        self.viewers[viewer] = -1
        self.resume(viewer)

    def keep_told(self, viewer: Connection) -> None:
        self._asking.add(viewer)
        if not self._mirror.online:
            viewer.transport.write(LIVE[False])

    def skip(self, viewer: Connection) -> None:
        if self._ready.pop(viewer.descriptor, None):
            self.viewers[viewer] = self._sent

    def resume(self, viewer: Connection) -> None:
        """A viewer who has missed anything gets the present in its place."""
        if (seen := self.viewers.get(viewer)) is None:
            return
        self._flush()
        self.viewers[viewer], self._ready[viewer.descriptor] = None, viewer.transport
        if seen != self._sent:
            if self._snapshot[0] is not (text := self._mirror.encoded):
                self._snapshot = text, text_frame(text)
            viewer.transport.write(self._snapshot[1])

    def remove(self, connection: Connection) -> None:
        self._guests.pop(connection, None)
        if connection in self.viewers:
            del self.viewers[connection]
            self._asking.discard(connection)
            self._ready.pop(connection.descriptor, None)

    async def sweep(self) -> None:
        """Keeps quiet viewers alive, and drops the dead, the stalled and the dawdling. At the end, drops everybody."""
        try:
            while True:
                await asyncio.sleep(limits.SWEEP_SECONDS)
                now = time.monotonic()
                for guest in [it for it in self._guests if now - it.heard > limits.GREETING_SECONDS]:
                    guest.drop()
                for viewer in [it for it in self.viewers if now - it.heard > limits.PING_SECONDS]:
                    if now - viewer.heard > limits.SILENT_SECONDS:
                        viewer.drop()
                    else:
                        viewer.probe()
        finally:
            for connection in [*self._guests, *self.viewers]:
                connection.drop()

    def _tell_status(self) -> None:
        for viewer in list(self._asking):
            if not viewer.transport.is_closing():
                viewer.transport.write(LIVE[self._mirror.online])

    def _queue(self, text: bytes) -> None:
        """Messages that arrive together leave in one write, so a relay that falls behind catches up."""
        if not self._unsent:
            asyncio.get_running_loop().call_soon(self._flush)
        self._unsent.append(text_frame(text))

    def _flush(self) -> None:
        if not self._unsent:
            return
        data, self._unsent, self._sent = b"".join(self._unsent), [], self._mirror.count
        for descriptor in list(self._ready):
            try:
                written = os.write(descriptor, data) if DIRECT else 0
            except OSError:
                written = 0  # Full or broken: the transport finds out which.
            if written < len(data):
                self._ready[descriptor].write(data[written:])
