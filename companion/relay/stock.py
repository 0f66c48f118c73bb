"""What the watch page asks for besides the stream: the pack, pictures and statistics.

The public view alone decides what is fetched, and when. A viewer's request can wait for an item, but never causes one.
"""

import asyncio
import contextlib
import zlib
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from companion.locales import LANGUAGES
from companion.relay import limits
from companion.relay.errors import RelayError
from companion.relay.mirror import Mirror
from companion.serving.wire import Json, encode

STATISTICS = "statistics"
RETRY_SECONDS = (0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 5.0)
REST_SECONDS = 1.0
"""Between two fetches of one item. Statistics on show change with every roll."""
AT_ONCE = 4

Fetch = Callable[[str, str], Awaitable[bytes | None]]
"""Given an item's name and version. None: not now."""


class Item(NamedTuple):
    version: str
    data: bytes


def needs(snapshot: Json) -> dict[str, str]:
    """The name and the version of each item that goes with a view."""
    state, campaign = snapshot["state"], snapshot["campaign"]
    if not state:
        return {}
    found = {f"pack/{language}": f"{campaign['id']} {campaign['revision']}" for language in LANGUAGES}
    for kind, field in (("characters", "portrait"), ("npcs", "portrait"), ("notes", "picture")):
        found |= {f"picture/{it[field]}": "" for it in state[kind].values() if field in it}
    if state["showing"].get("stream", {}).get("what") == STATISTICS:
        # The same on every relay, whenever it joined, and new with each entry, undo or amendment.
        found[STATISTICS] = str(zlib.crc32(encode([campaign["id"], campaign["revision"], state["log"][-10:]])))
    return found


class Stock:
    def __init__(self, mirror: Mirror, fetch: Fetch) -> None:
        self.items: dict[str, Item] = {}
        self.listeners: list[Callable[[], None]] = []
        """Each is called when an item arrives."""
        self._mirror, self._fetch = mirror, fetch
        self._needs: dict[str, str] = {}
        self._fetching: dict[str, asyncio.Task[None]] = {}
        self._arrivals: dict[str, asyncio.Event] = {}
        self._turns = asyncio.Semaphore(AT_ONCE)
        mirror.listeners.append(self._review)

    async def get(self, name: str) -> bytes | None:
        """None if the view has no such item."""
        if name in self._needs and not self._is_fresh(name):
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(limits.QUERY_SECONDS if name == STATISTICS else limits.STOCK_SECONDS):
                    await self._arrivals.setdefault(name, asyncio.Event()).wait()
            if name in self._needs and name not in self.items:
                raise RelayError("relay_waiting")
        return self.items[name].data if name in self.items else None

    async def close(self) -> None:
        tasks = list(self._fetching.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _is_fresh(self, name: str) -> bool:
        return name in self.items and self.items[name].version == self._needs[name]

    def _review(self, _: bytes) -> None:
        before, self._needs = self._needs, needs(self._mirror.snapshot)
        if before == self._needs:
            return
        for name, version in before.items():
            if name not in self._needs or (name != STATISTICS and version != self._needs[name]):
                self.items.pop(name, None)
            if name not in self._needs:
                if task := self._fetching.pop(name, None):
                    task.cancel()
                self._wake(name)
        for name in self._needs.keys() - self._fetching.keys():
            if not self._is_fresh(name):
                self._fetching[name] = asyncio.create_task(self._keep_fresh(name))

    async def _keep_fresh(self, name: str) -> None:
        failures = 0
        while not self._is_fresh(name):
            async with self._turns:
                version = self._needs[name]
                data = await self._fetch(name, version)
            # Statistics that are a roll behind will do, or a busy table would keep them from ever arriving.
            if data is not None and (name == STATISTICS or version == self._needs[name]):
                failures, self.items[name] = 0, Item(version, data)
                self._wake(name)
                for listener in self.listeners:
                    listener()
                if name == STATISTICS:
                    await asyncio.sleep(REST_SECONDS)
            else:
                await asyncio.sleep(RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)])
                failures += 1
        del self._fetching[name]

    def _wake(self, name: str) -> None:
        if arrival := self._arrivals.pop(name, None):
            arrival.set()
