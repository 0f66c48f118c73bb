"""The quick tunnel that the console starts for remote players. Its address lasts only as long as it does."""

import asyncio
import contextlib
from typing import Literal

from companion.campaign.errors import CampaignError
from companion.server import cloudflared
from companion.server.addresses import QUICK_TUNNEL
from companion.server.hub import Hub
from companion.serving.wire import Json, signal

START_SECONDS = 60.0
MAX_DETAIL = 300
OPEN_ON = "tunnel_port"
"""The setting that names the port of an open tunnel. If it is there at the start, a crash has cut players off."""

State = Literal["off", "missing", "installing", "not_installed", "starting", "failed", "open", "reconnecting", "died"]


class Tunnel:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._was_open = hub.machine.get(OPEN_ON, 0) == hub.network.port != 0
        self.state: State = "died" if self._was_open else "off"
        self._last_line = ""
        self._task: asyncio.Task[None] | None = None

    def describe(self) -> Json:
        """``detail`` is the last thing that a program said before it failed."""
        detail = self._last_line[-MAX_DETAIL:] if self.state in ("not_installed", "failed", "died") else ""
        return {"state": self.state, "detail": detail, "installer": cloudflared.installer()}

    def start(self, *, install: bool) -> None:
        if self._task and not self._task.done():
            return
        installer = cloudflared.installer() if install else None
        if cloudflared.find("cloudflared"):
            self._become("starting")
            self._task = asyncio.create_task(self._run())
        elif installer:
            self._become("installing")
            self._task = asyncio.create_task(self._install_and_run(installer))
        else:
            self._become("missing")

    async def stop(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
        self._become("off")

    async def _install_and_run(self, installer: str) -> None:
        self._last_line = ""
        with contextlib.suppress(OSError):
            async with cloudflared.running(installer, cloudflared.INSTALLERS[installer].split()) as lines:
                async for line in lines:
                    self._last_line = line or self._last_line
        if cloudflared.find("cloudflared"):
            self._become("starting")
            await self._run()
        else:
            self._become("not_installed")

    async def _run(self) -> None:
        self._last_line = ""
        try:
            with contextlib.suppress(TimeoutError, OSError):
                async with asyncio.timeout(START_SECONDS) as patience:
                    await self._follow(patience)
        finally:
            self._hub.network.use_tunnel(None)
        self._become("failed" if self.state == "starting" else "died")

    async def _follow(self, patience: asyncio.Timeout) -> None:
        network, address = self._hub.network, None
        async with cloudflared.running("cloudflared", cloudflared.arguments(network.bases()["local"])) as lines:
            async for line in lines:
                self._last_line = line or self._last_line
                if not address and (found := QUICK_TUNNEL.search(line)):
                    address = found[0].lower()
                elif address and cloudflared.CONNECTED.search(line):
                    patience.reschedule(None)
                    network.use_tunnel(address)
                    self._become("open")
                elif self.state == "open" and cloudflared.DISCONNECTED.search(line):
                    self._become("reconnecting")
                elif self.state != "starting" and cloudflared.FORGOTTEN.search(line):
                    return

    def _become(self, state: State) -> None:
        self.state = state
        if state == "open" or (state == "off" and self._was_open):
            self._was_open = state == "open"
            with contextlib.suppress(CampaignError):
                self._hub.machine.set(OPEN_ON, self._hub.network.port if self._was_open else 0)
        self._hub.screens.broadcast(signal("tunnel", state=state), "gm")
