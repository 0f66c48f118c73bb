"""The socket over plain requests. Its hello holds the key, and the later requests a ticket in the key's place."""

from starlette.responses import Response
from starlette.types import Message

from companion.server.limits import MAX_MESSAGE
from companion.server.routes.base import Call, Route
from companion.server.sockets import Sockets
from companion.server.worker.cancelling import while_connected
from companion.serving.polling import PolledSocket
from companion.serving.wire import bearer


async def open_socket(call: Call) -> Response:
    sockets, scope = Sockets(call.hub, call.messages), call.request.scope

    async def serve(socket: PolledSocket) -> None:
        async def receive() -> Message:
            data = await socket.next_message()
            return {"type": "websocket.disconnect"} if data is None else {"type": "websocket.receive", "bytes": data}

        async def close(message: Message) -> None:
            socket.close(message["code"])

        await sockets.attend({**scope, "state": {"transport": socket}}, receive, close)

    answer = await call.host.polling.open(await call.body(MAX_MESSAGE), serve)
    return Response(answer, media_type="application/json")


async def send(call: Call) -> Response:
    await call.host.polling.send(bearer(call.request.headers), await call.body(MAX_MESSAGE))
    return Response(status_code=204)


async def receive(call: Call) -> Response:
    waiting = call.host.polling.receive(bearer(call.request.headers), call.query.get("turn", ""))
    return Response(await while_connected(call.request, waiting), media_type="application/json")


ROUTES = [
    Route(("POST",), "/api/polling", None, open_socket),
    Route(("POST",), "/api/polling/send", None, send),
    Route(("POST",), "/api/polling/receive", None, receive),
]
