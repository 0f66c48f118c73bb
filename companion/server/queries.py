"""Answering queries so that no roll waits for one: long answers come in slices, or from a worker."""

import asyncio
import time
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field

from companion.campaign.live import Campaign
from companion.campaign.log import PAGE, Moment, as_page
from companion.core.commands import Part
from companion.core.model import Id
from companion.core.views import Entry
from companion.server.hub import Hub
from companion.server.limits import STATISTICS_COST
from companion.server.worker import jobs
from companion.server.worker.lanes import Answers
from companion.server.worker.sizes import has_large_odds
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
        self._counted = {"table": Answers[Json](8), "audience": Answers[Json](8)}
        self._has_large_odds = lru_cache(maxsize=1)(lambda game: has_large_odds(game.pack))

    def is_slow(self, raw: Any) -> bool:
        """Whether it is a query that a worker answers."""
        query, campaign = raw.get("query") if isinstance(raw, dict) else None, self._hub.campaign
        if query in ("odds", "moves") and campaign:
            return self._has_large_odds(campaign.game)
        return query == "statistics"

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
            return await self._statistics(campaign, seat, moment, None if session == "all" else session)
        if seat.role not in ("gm", "player"):
            raise ServerError("wrong_seat")
        if self.is_slow(raw):
            return await self._hub.workers.odds.run(jobs.odds, campaign.path, seat, moment, raw)
        parts = answer_in_parts(campaign.game.pack, moment.state, seat, raw, campaign.log, campaign.glossary)
        if raw.get("query") != "moves":
            return dict(next(parts))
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

        def entries() -> Iterator[Entry]:
            older = campaign.log.older(seat, self._hub.moment(seat), asked.before)
            if older is None:
                raise ServerError("no_such_entry")
            return islice(older, limit + 1)

        def while_unchanged(pending: Iterator[Entry]) -> Iterator[Entry]:
            while campaign.edition == edition and (entry := next(pending, None)):
                yield entry

        found = await self._sliced(campaign, while_unchanged(entries()))
        return as_page(found if campaign.edition == edition else list(entries()), limit)

    async def _statistics(self, campaign: Campaign, seat: Seat, moment: Moment, session: int | None) -> Json:
        """The table and the audience have a worker each, so that neither waits for the other."""

        async def count() -> Json:
            if seat == PUBLIC:
                await self._audience_pace.take_turn(STATISTICS_COST)
            worker = self._hub.workers.audience if seat == PUBLIC else self._hub.workers.table
            return await worker.run(jobs.statistics, campaign.path, seat, moment, session)

        counted = self._counted["audience" if seat == PUBLIC else "table"]
        return await counted.get((campaign.path, seat, moment.seq, session), count)
