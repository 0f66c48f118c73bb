"""Answering queries so that no roll waits for one: long answers come in slices, and statistics from a worker."""

import asyncio
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field

from companion.campaign.live import Campaign
from companion.campaign.log import PAGE, Moment, as_page
from companion.campaign.reader import count_statistics
from companion.core.commands import Part
from companion.core.model import Id
from companion.server.hub import Hub
from companion.server.limits import STATISTICS_COST
from companion.serving.errors import ServerError
from companion.serving.pace import Pace
from companion.serving.wire import Json
from companion.table import PUBLIC, Seat, view
from companion.table.commands import parse_part
from companion.table.queries import answer_in_parts

SLICE_SECONDS = 0.0003

T = TypeVar("T")


class Message(Part):
    id: Any = None
    type: str = ""


class OlderLog(Message):
    query: str
    before: Id | None = None
    limit: Annotated[int, Field(ge=1)] = PAGE


class Statistics(Message):
    query: str
    session: Annotated[int, Field(ge=0)] | Literal["all"] | None = None


class Queries:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._audience_pace = Pace(burst=200, rate=20)
        """Anybody may hold the watch link, so all who do share this for reading old entries."""
        self._slicing = asyncio.Lock()
        self._counting = (asyncio.Lock(), asyncio.Lock())
        """The table's turn and the audience's, so that neither waits for the other."""
        self._counted: dict[tuple[object, ...], Json] = {}

    async def answer(self, seat: Seat, raw: Json) -> Json:
        if seat.role == "bridge":
            raise ServerError("wrong_seat")
        if seat == PUBLIC and raw.get("query") == "log":
            await self._audience_pace.take_turn()
        campaign, moment = self._hub.playing, self._hub.moment(seat)
        if raw.get("query") == "log":
            return await self._older(campaign, seat, parse_part(OlderLog, raw))
        if raw.get("query") == "statistics":
            session = parse_part(Statistics, raw).session
            if session is None:
                session = view(campaign.game.pack, moment.state, seat)["story"]["session"]
            return await self._statistics(campaign.path, seat, moment, None if session == "all" else session)
        if seat.role not in ("gm", "player"):
            raise ServerError("wrong_seat")
        parts = answer_in_parts(campaign.game.pack, moment.state, seat, raw, campaign.log, campaign.glossary)
        if raw.get("query") != "moves":
            return next(parts)
        return {name: odds for part in await self._sliced(campaign, parts) for name, odds in part.items()}

    async def _sliced(self, campaign: Campaign, items: Iterator[T]) -> list[T]:
        """However many screens ask at once, a command waits for one slice at most."""
        found: list[T] = []
        while True:
            async with self._slicing:
                await asyncio.sleep(0)
                await campaign.between_commands()
                until = time.perf_counter() + SLICE_SECONDS
                for item in items:
                    found.append(item)
                    if time.perf_counter() > until:
                        break
                else:
                    return found

    async def _older(self, campaign: Campaign, seat: Seat, asked: OlderLog) -> Json:
        """If an entry is struck, revealed or undone meanwhile, the page is read again in one go."""
        limit, edition = min(asked.limit, PAGE if seat == PUBLIC else 4 * PAGE), campaign.edition

        def entries() -> Iterator[Json]:
            older = campaign.log.older(seat, self._hub.moment(seat), asked.before)
            if older is None:
                raise ServerError("no_such_entry")
            return islice(older, limit + 1)

        def while_unchanged(pending: Iterator[Json]) -> Iterator[Json]:
            while campaign.edition == edition and (entry := next(pending, None)):
                yield entry

        found = await self._sliced(campaign, while_unchanged(entries()))
        return as_page(found if campaign.edition == edition else list(entries()), limit)

    async def _statistics(self, path: Path, seat: Seat, moment: Moment, session: int | None) -> Json:
        """Counted once for a whole audience."""
        key, worker = (path, seat, moment.seq, session), self._hub.counters[seat == PUBLIC]
        if key in self._counted:
            return self._counted[key]
        async with self._counting[seat == PUBLIC]:
            if key not in self._counted:
                if seat == PUBLIC:
                    await self._audience_pace.take_turn(STATISTICS_COST)
                counted = await worker.run(count_statistics, path, seat, moment, session)
                self._counted = dict(list(self._counted.items())[-15:]) | {key: counted}
            return self._counted[key]
