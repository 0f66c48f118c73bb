"""Lets a console in with no key in its address: it shows a code, which the GM types into a console that works.

The code may be seen on stream, as it opens nothing. The key goes to whoever holds the ticket that came with it.
"""

import secrets
import time
from dataclasses import dataclass, field

from companion.serving.errors import ServerError
from companion.serving.wire import Json

CODE_SECONDS = 300
CODE_DIGITS = 6
MAX_TRIES = 5
"""Wrong codes within ``TRIES_SECONDS``."""
TRIES_SECONDS = 60
MAX_WAITING = 200
MAX_FROM_ONE_DEVICE = 8


@dataclass
class Request:
    device: str
    code: str
    key: str = ""
    made: float = field(default_factory=time.monotonic)


class Pairing:
    def __init__(self) -> None:
        self._by_ticket: dict[str, Request] = {}
        self._wrong_tries: list[float] = []

    def ask(self, ticket: str, device: str) -> Json:
        """The key once it is granted, and until then the code. A ticket that has expired is replaced."""
        self._expire()
        if ticket not in self._by_ticket:
            ticket = self._add(Request(device, self._new_code()))
        if self._by_ticket[ticket].key:
            return {"key": self._by_ticket.pop(ticket).key}
        return {"ticket": ticket, "code": self._by_ticket[ticket].code}

    def confirm(self, typed: str, key: str) -> None:
        self._expire()
        if len(self._wrong_tries) >= MAX_TRIES:
            raise ServerError("pairing_tries")
        code = "".join(filter(str.isdigit, typed))
        request = next((it for it in self._by_ticket.values() if code and it.code == code), None)
        if request is None:
            self._wrong_tries.append(time.monotonic())
            raise ServerError("pairing_code")
        request.key = key

    def grant(self, key: str) -> str:
        """A ticket that needs no code."""
        self._expire()
        return self._add(Request("", "", key))

    def _new_code(self) -> str:
        while True:
            code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
            if all(code != request.code for request in self._by_ticket.values()):
                return code

    def _add(self, request: Request) -> str:
        """A device that keeps asking loses its own oldest code, and never another's."""
        own = [ticket for ticket, other in self._by_ticket.items() if other.device == request.device]
        if len(own) >= MAX_FROM_ONE_DEVICE:
            del self._by_ticket[own[0]]
        if len(self._by_ticket) >= MAX_WAITING:
            raise ServerError("flooding")
        ticket = secrets.token_hex(16)
        self._by_ticket[ticket] = request
        return ticket

    def _expire(self) -> None:
        now = time.monotonic()
        self._by_ticket = {ticket: it for ticket, it in self._by_ticket.items() if now - it.made < CODE_SECONDS}
        self._wrong_tries = [at for at in self._wrong_tries if now - at < TRIES_SECONDS]
