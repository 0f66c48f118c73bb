"""A blocking socket client that keeps every raw frame."""

import contextlib
import json
import socket
import uuid

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect


class Socket:
    def __init__(self, url, **options):
        self._stack = contextlib.ExitStack()
        opening = connect(url, proxy=None, max_size=None, max_queue=None, open_timeout=60, **options)
        self.connection = self._stack.enter_context(opening)
        self.raw = []
        """The text of every message received so far."""

    def hello(self, key, **fields):
        self.send({"type": "hello", "key": key, **fields})
        self.greeting = self.receive()
        return self.greeting

    @property
    def messages(self):
        return [json.loads(text) for text in self.raw]

    def send(self, message):
        self.connection.send(message if isinstance(message, str | bytes) else json.dumps(message))

    def receive(self):
        self.raw.append(self.connection.recv(timeout=30))
        return json.loads(self.raw[-1])

    def expect(self, type, **fields):
        """The next message of this type with these fields. Others are passed over."""
        while True:
            message = self.receive()
            if message["type"] == type and all(message.get(name) == value for name, value in fields.items()):
                return message

    def drain(self):
        """Every message that the server has sent so far and that was not yet read."""
        start = len(self.raw)
        self.send({"type": "ping"})
        self.expect("pong")
        self.raw.pop()
        return self.messages[start:]

    def frames(self):
        return [message for message in self.drain() if message["type"] == "frame"]

    def ask(self, type, /, **fields):
        """Sends a command or a query, and gives its ack, result or error."""
        message = {"id": uuid.uuid4().hex, "type": type, **fields}
        self.send(message)
        while (answer := self.receive()).get("id") != message["id"]:
            pass
        return answer

    def close_code(self):
        """Reads on until the server closes the socket."""
        try:
            while True:
                self.receive()
        except ConnectionClosed as closed:
            return closed.rcvd.code if closed.rcvd else None

    def abandon(self):
        """Hangs up without a goodbye, as a phone that lost its signal does."""
        with contextlib.suppress(OSError):
            self.connection.socket.shutdown(socket.SHUT_RDWR)
        self.connection.recv_events_thread.join(5)  # Closing a socket that is still being read can crash Wine.
        self._stack.close()
