"""One HTTP connection, with keep-alive. It becomes a viewer's socket, or is answered from the site."""

import asyncio
import logging
from http import HTTPStatus

import h11
from websockets.datastructures import Headers
from websockets.http11 import Request
from websockets.server import ServerProtocol

from companion.relay import limits
from companion.relay.audience import Audience, Connection
from companion.relay.site import POSTED, Reply, Site, refusal
from companion.relay.viewer import Viewer
from companion.serving.errors import ServerError
from companion.serving.pages import HEADERS

logger = logging.getLogger(__name__)


class Visitor(Connection):
    def __init__(self, audience: Audience, site: Site) -> None:
        super().__init__(audience)
        self._site = site
        self._http = h11.Connection(h11.SERVER, max_incomplete_event_size=limits.MAX_HEAD)
        self._request: h11.Request | None = None
        self._body = b""
        self._answering: asyncio.Task[None] | None = None
        self._room: asyncio.Future[None] | None = None

    def connection_lost(self, error: Exception | None) -> None:
        super().connection_lost(error)
        if self._answering:
            self._answering.cancel()

    def pause_writing(self) -> None:
        self._room = asyncio.get_running_loop().create_future()

    def resume_writing(self) -> None:
        if self._room and not self._room.done():
            self._room.set_result(None)
        self._room = None

    def data_received(self, data: bytes) -> None:
        self._http.receive_data(data)
        if self._answering:
            self.transport.pause_reading()
        else:
            self._next()

    def _next(self) -> None:
        try:
            request = self._read()
        except h11.RemoteProtocolError as error:
            status = HTTPStatus(error.error_status_hint)
            self.transport.write(f"HTTP/1.1 {status.value} {status.phrase}\r\nconnection: close\r\n\r\n".encode())
            self.transport.close()
            return
        if request is None:
            return
        self.audience.let_in(self)
        headers = {name.decode(): value.decode("latin-1") for name, value in request.headers}
        if request.method == b"GET" and request.target.partition(b"?")[0] == b"/ws" and not self._room:
            self._upgrade(headers)
        else:
            self._answering = asyncio.create_task(self._answer(request, headers))

    def _read(self) -> h11.Request | None:
        """The next request, once all its body has come."""
        while True:
            event = self._http.next_event()
            if isinstance(event, h11.Request):
                self._request, self._body = event, b""
                size = int(dict(event.headers).get(b"content-length", 0))
            elif isinstance(event, h11.Data):
                self._body += event.data
                size = len(self._body)
            else:
                return self._request if isinstance(event, h11.EndOfMessage) else None
            if size > limits.MAX_MESSAGE:
                takes_body = self._request and self._request.target.decode().startswith(POSTED)
                raise h11.RemoteProtocolError("too large", 413 if takes_body else 405)

    def _upgrade(self, headers: dict[str, str]) -> None:
        """Any origin may watch: there is no key for a foreign page to borrow."""
        wanted = {name: value for name, value in headers.items() if value.isascii() and value.isprintable()}
        response = ServerProtocol().accept(Request("/ws", Headers(wanted)))
        self.transport.write(response.serialize())
        if response.status_code != HTTPStatus.SWITCHING_PROTOCOLS:
            self.transport.close()
            return
        viewer = Viewer(self.audience, self._site.stock)
        self.audience.remove(self)
        self.transport.set_protocol(viewer)
        viewer.connection_made(self.transport)
        if early := self._http.trailing_data[0]:
            viewer.data_received(early)

    async def _answer(self, request: h11.Request, headers: dict[str, str]) -> None:
        try:
            reply = await self._site.answer(request.method.decode(), request.target.decode(), headers, self._body)
        except Exception:
            logger.exception("A request could not be answered")
            reply = refusal(ServerError("server_fault"), "en")
        await self._send(reply, headers, with_body=request.method != b"HEAD")
        self._answering = None
        if self._http.our_state is h11.DONE and self._http.their_state is h11.DONE:
            self._http.start_next_cycle()
            self.transport.resume_reading()
            self._next()
        else:
            self.transport.close()

    async def _send(self, reply: Reply, asked: dict[str, str], *, with_body: bool) -> None:
        status, body, headers = reply.status, reply.body, HEADERS | reply.headers
        if reply.zipped and "gzip" in asked.get("accept-encoding", ""):
            body, headers["content-encoding"] = reply.zipped, "gzip"
        if "etag" in headers and headers["etag"] in asked.get("if-none-match", ""):
            status, with_body = HTTPStatus.NOT_MODIFIED, False
        headers["content-length"] = str(len(body))
        response = h11.Response(status_code=status, reason=HTTPStatus(status).phrase, headers=list(headers.items()))
        data = self._http.send(response) or b""
        # In parts, so that a crowd of slow readers does not each hold a copy of a large picture.
        for start in range(0, (with_body and len(body)) or 1, limits.MAX_UNSENT):
            if self.transport.is_closing():
                return
            if with_body:
                data += self._http.send(h11.Data(body[start : start + limits.MAX_UNSENT])) or b""
            self.audience.let_in(self)
            self.transport.write(data)
            data = b""
            if self._room:
                await self._room
        self._http.send(h11.EndOfMessage())
