"""The ASGI application: the routes behind their keys, the socket and the static files."""

import contextlib
import logging
from collections.abc import Awaitable, Callable

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, WebSocketRoute
from starlette.routing import Route as Path
from starlette.types import ASGIApp

from companion.errors import CompanionError
from companion.server.guard import Guard
from companion.server.host import Host
from companion.server.messages import Messages
from companion.server.routes import ROUTES
from companion.server.routes.base import Call, Route, reply
from companion.server.routes.pages import WebFiles
from companion.server.sockets import Sockets
from companion.serving.errors import ServerError, status_of, worded
from companion.serving.pace import Pace
from companion.serving.wire import bearer, id_of, language_of
from companion.table import Seat

CORS = {
    "access-control-allow-origin": "*",
    "access-control-allow-headers": "authorization, content-type",
    "access-control-allow-private-network": "true",
    "access-control-max-age": "600",
}
MAX_PACES = 1_000

logger = logging.getLogger(__name__)


class Gate:
    """Lets a request through to its route if its key may use it."""

    def __init__(self, host: Host, messages: Messages) -> None:
        self._host = host
        self._messages = messages
        self._paces: dict[Seat | str, Pace] = {}

    def endpoint(self, route: Route) -> Callable[[Request], Awaitable[Response]]:
        async def handle(request: Request) -> Response:
            try:
                response = await self._run(route, request)
            except CompanionError as error:
                response = refusal(request, error)
            except ClientDisconnect:
                response = Response(status_code=400)
            except Exception:
                logger.exception("%s failed", route.path)
                response = refusal(request, ServerError("server_fault"))
            if route.any_origin:
                response.headers.update(CORS)
            return response

        return handle

    async def _run(self, route: Route, request: Request) -> Response:
        if request.method == "OPTIONS":
            return Response(status_code=204)
        call = Call(request, self._host, self._messages)
        if route.seats is not None:
            call.key = bearer(request.headers)
            if route.key_in_url:
                call.key = call.key or request.query_params.get("key", "").strip()
            try:
                call.check_key(route)
                await self._keep_pace(call.holder)
                call.check_key(route)
            except CompanionError as error:
                if not (route.takes_message and call.holder):
                    raise
                message = None
                with contextlib.suppress(CompanionError):
                    message = await call.json()
                return reply(worded(error, call.language) | id_of(message), status_of(error))
        result = await route.handler(call)
        return result if isinstance(result, Response) else reply(result)

    async def _keep_pace(self, holder: Seat | str) -> None:
        if len(self._paces) > MAX_PACES:
            self._paces.clear()
        pace = self._paces.get(holder) or self._paces.setdefault(holder, Pace())
        await pace.take_turn()


def refusal(request: Request, error: CompanionError) -> Response:
    return reply(worded(error, language_of(request.query_params.get("lang"))), status_of(error))


def _unrouted(request: Request, error: Exception) -> Response:
    wrong_method = isinstance(error, HTTPException) and error.status_code == 405
    return refusal(request, ServerError("wrong_method" if wrong_method else "no_such_page"))


def build_app(host: Host) -> ASGIApp:
    messages = Messages(host.hub)
    gate = Gate(host, messages)
    routes: list[BaseRoute] = [WebSocketRoute("/ws", Sockets(host.hub, messages))]
    for route in ROUTES:
        methods = [*route.methods, "OPTIONS"] if route.any_origin else list(route.methods)
        routes.append(Path(route.path, gate.endpoint(route), methods=methods))
    routes.append(Mount("/static", WebFiles()))
    app = Starlette(routes=routes, exception_handlers={HTTPException: _unrouted})
    app.router.redirect_slashes = False  # Its redirects are absolute, and would lose a proxy's prefix.
    return Guard(app, host.hub)
