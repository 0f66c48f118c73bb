"""Where the server listens, and the addresses that its links hold. All of it can change without a restart."""

import asyncio
import contextlib
import errno
import socket
import sys
from collections.abc import Callable
from urllib.parse import urlsplit

from companion.campaign.machine import Machine
from companion.server import addresses
from companion.serving.errors import ServerError

DEFAULT_PORT = 8620
LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
BACKLOG = 1024
SPARE_PORTS = 200
OVERLAPS = sys.platform != "linux"
"""Whether one program may have a port on loopback while another has it everywhere. The first then gets OBS's calls."""


def bind(host: str, port: int) -> list[socket.socket]:
    """Listens on ``host``, and on loopback too, since OBS's links point there."""
    first = _bind(host, port)
    if first.getsockname()[0] in (LOOPBACK, EVERYWHERE, "::"):
        return [first]
    try:
        return [first, _bind(LOOPBACK, first.getsockname()[1])]
    except ServerError:
        first.close()
        raise


def _bind(host: str, port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET, proto=socket.IPPROTO_TCP)
    try:
        # On Windows this option would let two servers share the port.
        if sys.platform != "win32":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if host == "::":
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        listener.bind((host, port))
    except (OSError, UnicodeError, TypeError) as error:
        listener.close()
        if getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES):
            raise _taken(port) from None
        raise ServerError("cannot_listen", host=host, reason=getattr(error, "strerror", error)) from None
    return listener


def _taken(port: int) -> ServerError:
    return ServerError("port_taken", port=port, other=port + 1 if 1024 <= port < 65535 else DEFAULT_PORT)


class Network:
    """Flags hold for one run. What is chosen in the console is remembered, and so is the port."""

    def __init__(
        self,
        machine: Machine,
        *,
        host: str | None = None,
        port: int | None = None,
        lan: bool | None = None,
        public_url: str | None = None,
    ) -> None:
        self._machine = machine
        self.fixed = host is not None
        self.lan = not addresses.is_loopback(host) if host else machine.get("lan", False) if lan is None else lan
        self.host = host or (EVERYWHERE if self.lan else LOOPBACK)
        self.pick = machine.get("address", "")
        self.public_url = addresses.public_url(public_url) if public_url else machine.get("public_url", "")
        self._lasting_url = self.public_url
        self.port = machine.get("port", DEFAULT_PORT) if port is None else port
        self._asked_port = port
        self._asked_url = self.public_url if public_url else None
        self._sockets: list[socket.socket] = []
        self._servers: list[asyncio.Server] = []
        self._factory: Callable[[], asyncio.Protocol] = asyncio.Protocol
        self._turn = asyncio.Lock()

    def reserve(self) -> None:
        """Takes the port. Nobody can connect until ``listen``."""
        # Once a port has been used, OBS's links hold it, so another is never taken unasked.
        first_run = self._asked_port is None and not self._machine.get("port", 0)
        ports = range(self.port, min(self.port + (SPARE_PORTS if first_run else 1), 2**16))
        for port in ports:
            try:
                if OVERLAPS and port:
                    for host in (LOOPBACK, EVERYWHERE):
                        _bind(host, port).close()
                self._sockets = bind(self.host, port)
                break
            except ServerError:
                if port == ports[-1]:
                    raise
        self.port = self._sockets[0].getsockname()[1]

    async def listen(self, factory: Callable[[], asyncio.Protocol]) -> None:
        self._factory = factory
        if self._asked_port != 0:
            self._machine.set("port", self.port)
        await self._accept()

    async def _accept(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            self._servers = [await loop.create_server(self._factory, sock=it, backlog=BACKLOG) for it in self._sockets]
        except OSError:  # Another server that started at the same moment was quicker.
            raise _taken(self.port) from None

    def close(self) -> None:
        """Open connections stay."""
        for server in self._servers:
            server.close()
        for listener in self._sockets:
            with contextlib.suppress(OSError):
                listener.close()

    async def set_lan(self, lan: bool) -> None:
        if self.fixed:
            return
        async with self._turn:
            if lan != self.lan:
                self.close()
                try:
                    self._sockets = bind(EVERYWHERE if lan else LOOPBACK, self.port)
                    self.lan, self.host = lan, EVERYWHERE if lan else LOOPBACK
                except ServerError:
                    self._sockets = bind(self.host, self.port)
                    raise
                finally:
                    await self._accept()
            self._machine.set("lan", lan)

    def set_pick(self, address: str) -> None:
        if address and address not in [it.address for it in addresses.local_addresses()]:
            raise ServerError("bad_address")
        self._machine.set("address", address)
        self.pick = address

    def set_public_url(self, pasted: str) -> None:
        url = addresses.public_url(pasted) if pasted.strip() else ""
        self._machine.set("public_url", url)
        self.public_url = self._lasting_url = url

    def use_tunnel(self, url: str | None) -> None:
        """The console's own tunnel stands in for the public address while it lasts, and is not remembered."""
        self.public_url = url or self._lasting_url

    @property
    def is_quick_tunnel(self) -> bool:
        return bool(addresses.QUICK_TUNNEL.match(self.public_url))

    def bases(self) -> dict[str, str]:
        """How this computer, the room and the world reach the server."""
        room = LOOPBACK
        if self.host in (EVERYWHERE, "::"):
            known = [it.address for it in addresses.local_addresses()]
            room = self.pick if self.pick in known else next(iter(known), LOOPBACK)
        elif self.lan:
            room = self.host
        found = {"local": addresses.base_url(LOOPBACK, self.port), "room": addresses.base_url(room, self.port)}
        if not self.lan and self.public_url == self._asked_url:
            found["room"] = self.public_url  # Started for a proxy alone: a loopback link would help no player.
        return found | ({"remote": self.public_url} if self.public_url else {})

    def knows_host(self, authority: str) -> bool:
        name = addresses.host_name(authority)
        return bool(name) and (
            addresses.is_local_name(name) or name in (self.host.lower(), urlsplit(self.public_url).hostname)
        )

    def is_own_origin(self, origin: str, authority: str) -> bool:
        """A proxy may put its own name in Host, so the public address counts as well."""
        public = urlsplit(self.public_url)
        own = [f"http://{authority}", f"https://{authority}", f"{public.scheme}://{public.netloc}"]
        return origin.lower() in [candidate.lower() for candidate in own]
