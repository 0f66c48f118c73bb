"""Starting and stopping the server."""

import asyncio
import contextlib
import gc
import logging
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import uvicorn
from websockets.exceptions import InvalidState

from companion.campaign.errors import CampaignError
from companion.campaign.library import peek
from companion.campaign.lock import Lock
from companion.campaign.machine import Machine
from companion.server import limits
from companion.server.app import build_app
from companion.server.choice import open_chosen
from companion.server.connections import Arrival, Connections
from companion.server.host import Host
from companion.server.hub import Hub
from companion.server.network import Network
from companion.serving import loop
from companion.serving.errors import ServerError
from companion.serving.system import allow_open_files, on_window_closed


@dataclass(frozen=True, kw_only=True)
class Options:
    game: str | None = None
    campaign: Path | None = None
    host: str | None = None
    port: int | None = None
    lan: bool | None = None
    public_url: str | None = None
    demo: bool = False
    language: str = "en"


class Server(uvicorn.Server):
    """Uvicorn, with the listening sockets left to ``Network``, which can rebind them."""

    def __init__(self, host: Host, ready: Callable[[Hub], None]) -> None:
        self._connections = Connections(build_app(host))
        config = uvicorn.Config(
            self._connections,
            http="h11",
            ws="websockets-sansio",
            ws_max_size=limits.MAX_MESSAGE,
            ws_per_message_deflate=False,
            ws_ping_interval=30,
            ws_ping_timeout=60,
            lifespan="off",
            proxy_headers=False,
            server_header=False,
            access_log=False,
            log_config=None,
            # Lower levels quote requests, and a saved action's URL holds a key.
            log_level=logging.ERROR,
            timeout_keep_alive=30,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        logging.getLogger("uvicorn.error").addFilter(_is_our_fault)
        self.host = host
        self._ready = ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        protocol: Callable[..., asyncio.Protocol] = self.config.http_protocol_class
        http = partial(protocol, config=self.config, server_state=self.server_state)
        await super().startup(sockets=[])
        await self.host.hub.network.listen(lambda: Arrival(self._connections, http))
        self._ready(self.host.hub)

    def stop(self) -> None:
        self.should_exit = True

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.host.hub.network.close()
        self.host.polling.close()
        await self.host.hub.workers.close()  # Otherwise uvicorn would wait for a long job's request.
        with suppress(InvalidState):  # Uvicorn trips over a socket that is closing just then.
            await super().shutdown()
        await self.host.close()


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Uvicorn prints a traceback for a frame of bad UTF-8, with which anybody could flood the GM's terminal."""
    return not str(record.msg).startswith("Invalid UTF-8 sequence")


async def prepare(options: Options, machine: Machine, ready: Callable[[Hub], None]) -> Server:
    """Takes the port and opens the campaign. If either fails, nothing is left open or made."""
    network = Network(machine, host=options.host, port=options.port, lan=options.lan, public_url=options.public_url)
    host = Host(Hub(machine, network))
    try:
        network.reserve()
    except ServerError:
        _blame_open_campaign(host, options)
        raise
    try:
        if options.demo:
            await host.demonstrate(options.language, options.game)
        else:
            await open_chosen(host, game=options.game, path=options.campaign, language=options.language)
        host.tell_news()
    except BaseException:
        network.close()
        await host.close()
        raise
    return Server(host, ready)


def _blame_open_campaign(host: Host, options: Options) -> None:
    """When Companion is started twice, the campaign being open is the cause, and the port only the symptom."""
    path = options.campaign.expanduser().resolve() if options.campaign else host.library.last(options.game)
    try:
        if path and not options.demo and peek(path):
            Lock(path).release()
    except CampaignError as error:
        if error.code == "campaign_open":
            raise


def serve(options: Options, ready: Callable[[Hub], None]) -> None:
    """Runs until it is interrupted."""

    async def main() -> None:
        server = await prepare(options, Machine(), ready)
        gc.freeze()  # What start-up made stays for good, so collections need not walk it.
        with on_window_closed(server.stop):
            try:
                await server.serve()
            finally:
                await server.host.close()

    allow_open_files(8192)
    sys.setswitchinterval(0.0005)  # A command takes the interpreter's lock some twenty times, and may wait this long.
    with contextlib.suppress(KeyboardInterrupt):
        loop.run(main())
