"""Which work goes to which worker."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, ParamSpec, TypeVar

from companion.server.worker.process import Worker

P = ParamSpec("P")
T = TypeVar("T")


class Workers:
    """A job waits only for those of its own kind, so that a long import never holds up a portrait."""

    def __init__(self) -> None:
        self.documents = Worker()
        """The GM's imports, handouts and exports."""
        self.campaigns = Worker()
        """Backing up and restoring."""
        self.table = Worker()
        """Jobs of a few seconds at most: pictures, packs, and the table's statistics."""
        self.odds = Worker()
        self.audience = Worker()
        self.editor = Worker(patience=30)
        """The game editor's. It alone writes drafts and games, so they need no lock."""

    async def close(self) -> None:
        for worker in (self.documents, self.campaigns, self.table, self.odds, self.audience, self.editor):
            await worker.close()

    async def by_size(self, large: bool, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Small work waits for no process: a thread does it, unless the worker is ready."""
        if large or self.table.ready:
            return await self.table.run(work, *args, **kwargs)
        return await asyncio.to_thread(work, *args, **kwargs)


class Answers(Generic[T]):
    """The latest results of a job, so that a crowd that asks the same thing has it worked out once."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._known: dict[Hashable, T] = {}
        self._turn = asyncio.Lock()

    async def get(self, key: Hashable, work_out: Callable[[], Awaitable[T]]) -> T:
        if key in self._known:
            return self._known[key]
        async with self._turn:
            if key not in self._known:
                self._known[key] = await work_out()
                self._known = dict(list(self._known.items())[-self._most :])
            return self._known[key]
