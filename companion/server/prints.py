"""The sheets that players print from their phones, between being made and being opened."""

import asyncio
import secrets
import time

from companion.server.worker.documents import Document
from companion.serving.pace import Pace
from companion.table import Seat

PRINT_BURST, PRINT_RATE = 8, 0.2
"""For one phone: after the first few, a page every 5 s or a PDF every 15 s."""
PRINT_SECONDS = 1_800
MAX_PRINTS = 32
MAX_PACES = 1_000


class Prints:
    """What phones have had made. A link cannot carry a key, so each waits for a while at an unguessable address."""

    def __init__(self) -> None:
        self.turn = asyncio.Lock()
        """Phones queue here and not at the worker, so that a job of the GM's waits for one of theirs at most."""
        self._paces: dict[Seat, Pace] = {}
        self._kept: dict[str, tuple[float, Document]] = {}

    async def keep_pace(self, seat: Seat, cost: int) -> None:
        if len(self._paces) > MAX_PACES:
            self._paces.clear()
        await self._paces.setdefault(seat, Pace(burst=PRINT_BURST, rate=PRINT_RATE)).take_turn(cost)

    def keep(self, document: Document) -> str:
        ticket = secrets.token_urlsafe(18)
        self._kept = dict([*self._kept.items(), (ticket, (time.monotonic(), document))][-MAX_PRINTS:])
        return ticket

    def find(self, ticket: str) -> Document | None:
        made, document = self._kept.get(ticket, (0, None))
        return document if time.monotonic() - made < PRINT_SECONDS else None
