"""What a route is, and what its handler is given."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import Response

from companion.campaign import file
from companion.campaign.names import handle
from companion.core.commands import Part
from companion.packs import folders
from companion.server.host import Host
from companion.server.limits import MAX_MESSAGE
from companion.server.messages import Messages
from companion.server.worker.cancelling import while_connected
from companion.server.worker.process import Progress, Worker
from companion.serving.errors import ServerError
from companion.serving.wire import Json, decode, encode, language_of, signal
from companion.table import Seat
from companion.table.commands import parse_part

GM = frozenset({"gm"})
TABLE = GM | {"player"}
SEATS = TABLE | {"overlay", "watch", "buttons", "bridge"}

P = TypeVar("P", bound=Part)
T = TypeVar("T")


@dataclass(frozen=True)
class Route:
    methods: tuple[str, ...]
    path: str
    seats: frozenset[str] | None
    """Roles, or "join" for the join key. None: no key is needed."""
    handler: Callable[["Call"], Awaitable[Response | Json]]
    any_origin: bool = False
    """Pages of other sites may call it: with no key, or with the bridge's."""
    key_in_url: bool = False
    takes_message: bool = False
    """Its body is a message, whose id any refusal of a known key gives back."""


class Call:
    def __init__(self, request: Request, host: Host, messages: Messages) -> None:
        self.request = request
        self.host = host
        self.hub = host.hub
        self.messages = messages
        self.query = request.query_params
        self.key = ""
        self.holder: Seat | str = ""

    @property
    def seat(self) -> Seat:
        if not isinstance(self.holder, Seat):
            raise ServerError("wrong_seat")
        return self.holder

    @property
    def language(self) -> str:
        return language_of(self.query.get("lang"))

    def check_key(self, route: Route) -> None:
        holder = self.hub.identify(self.key)
        role = holder.role if isinstance(holder, Seat) else holder
        if self.request.scope["companion.foreign"] and not (route.any_origin and role in ("bridge", None)):
            raise ServerError("foreign_origin")
        if holder is None:
            raise ServerError("bad_key")
        self.holder = holder
        if role not in (route.seats or ()):
            raise ServerError("wrong_seat")

    async def chunks(self, limit: int) -> AsyncIterator[bytes]:
        too_large = ServerError(
            "body_too_large", limit=f"{limit // 2**20} MB" if limit >= 2**20 else f"{limit >> 10} KB"
        )
        if int(self.request.headers.get("content-length", 0)) > limit:
            raise too_large
        size = 0
        async for chunk in self.request.stream():
            size += len(chunk)
            if size > limit:
                raise too_large
            yield chunk
        # A body may take long to arrive, and its key may have been replaced meanwhile.
        if self.holder and self.hub.identify(self.key) != self.holder:
            raise ServerError("bad_key")

    async def body(self, limit: int) -> bytes:
        return b"".join([chunk async for chunk in self.chunks(limit)])

    async def json(self, limit: int = MAX_MESSAGE) -> Any:
        return decode(await self.body(limit))

    async def form(self, model: type[P]) -> P:
        """An empty body counts as an empty object."""
        return parse_part(model, decode(await self.body(MAX_MESSAGE) or b"{}"))

    @contextlib.asynccontextmanager
    async def upload(self, limit: int) -> AsyncIterator[Path]:
        """A large body, as a file that a worker can read."""
        with contextlib.ExitStack() as stack:
            upload = await asyncio.to_thread(stack.enter_context, file.temporary("upload"))
            with upload.open("wb") as stream:
                async for chunk in self.chunks(limit):
                    stream.write(chunk)
            try:
                yield upload
            finally:
                await asyncio.to_thread(stack.close)

    async def job(self, worker: Worker, job: Callable[[], T]) -> T:
        """A caller cancels it by hanging up. If they named it with ``?job=``, the consoles are told its progress."""

        def show(progress: Progress) -> None:
            if name := self.query.get("job", "")[:64]:
                self.hub.screens.broadcast(signal("progress", job=name, **progress._asdict()), "gm")

        return await while_connected(self.request, worker.follow(job, show), self.host.library.sweep)


def game_id(source: str) -> str:
    """A game that the server was started with by its path is named without telling where it is."""
    return source if folders.ID.fullmatch(source) else f"~{handle(Path(source))}"


def reply(message: object, status: int = 200) -> Response:
    return Response(encode(message), status, media_type="application/json")


def attachment(filename: str, disposition: str = "attachment") -> dict[str, str]:
    plain = "".join(
        letter if letter.isascii() and (letter.isalnum() or letter in ".-_") else "_" for letter in filename
    )
    return {"content-disposition": f"{disposition}; filename=\"{plain}\"; filename*=UTF-8''{quote(filename, safe='')}"}
