"""Who is connected, and what the GM is told about it."""

import asyncio
from collections.abc import Callable, Iterator, Mapping

from companion.errors import CompanionError
from companion.locales import translate
from companion.server.screen import Screen
from companion.serving.on_screen import params_on_screen
from companion.serving.wire import Json, framed, signal
from companion.table import Seat

SETTLE_SECONDS = 0.05
DEAD_LINK_SECONDS = 30
"""How long the console is told of an overlay with a dead link. Such an overlay tries again well within this."""


class Screens:
    def __init__(self, holdings: Callable[[], Mapping[str, list[str]]]) -> None:
        self.by_seat: dict[Seat, set[Screen]] = {}
        self.strangers: dict[Screen, None] = {}
        self.reveal_ms = 0
        self.phones_seen = False
        self._holdings = holdings
        self._dead_link: asyncio.TimerHandle | None = None
        self._pending: asyncio.TimerHandle | None = None
        self._told: dict[Screen, Json] = {}
        self._standing: dict[str, dict[str, object]] = {}

    def __iter__(self) -> Iterator[Screen]:
        return iter([screen for screens in self.by_seat.values() for screen in screens])

    def of(self, *roles: str) -> list[Screen]:
        return [screen for seat, screens in self.by_seat.items() if seat.role in roles for screen in screens]

    def add(self, screen: Screen) -> None:
        self.strangers.pop(screen, None)
        self.by_seat.setdefault(screen.seat, set()).add(screen)
        self.phones_seen |= screen.over_lan
        if screen.seat.role in ("gm", "player"):
            self._tell_presence([screen])
        self.remind(screen)
        self.changed()

    def remind(self, screen: Screen) -> None:
        """A console forgets its notices at each snapshot, so those that still stand follow it."""
        if screen.seat.role == "gm":
            for code, params in self._standing.items():
                screen.send(_notice(code, params, screen.language))

    def remove(self, screen: Screen) -> None:
        self.strangers.pop(screen, None)
        self._told.pop(screen, None)
        if screen in self.by_seat.get(screen.seat, ()):
            self.by_seat[screen.seat].remove(screen)
            if not self.by_seat[screen.seat]:
                del self.by_seat[screen.seat]
            self.changed()

    def broadcast(self, message: Json, *roles: str) -> None:
        """To every screen, or to those of some roles."""
        frame = framed(message)
        for screen in self.of(*roles) if roles else self:
            screen.write(frame)

    def notify(self, code: str, /, *, standing: bool = False, **params: object) -> None:
        """Tells the GM. A standing notice is said once, and again to each console that connects until it is over."""
        if standing:
            if code in self._standing and _notice(code, self._standing[code], "en") == _notice(code, params, "en"):
                return
            self._standing[code] = params
        for screen in self.of("gm"):
            screen.send(_notice(code, params, screen.language))

    def settle(self, *codes: str) -> bool:
        """Ends standing notices. True if there was one."""
        return bool([code for code in codes if self._standing.pop(code, None) is not None])

    def settle_all(self) -> None:
        self._standing.clear()

    def standing(self, language: str) -> list[str]:
        """For the terminal, with whole paths."""
        return [_words(code, params, language) for code, params in self._standing.items()]

    def saw_phone(self) -> None:
        if not self.phones_seen:
            self.phones_seen = True
            self.changed()

    def saw_dead_link(self) -> None:
        def forget() -> None:
            self._dead_link = None
            self.changed()

        if self._dead_link:
            self._dead_link.cancel()
        self._dead_link = asyncio.get_running_loop().call_later(DEAD_LINK_SECONDS, forget)
        self.changed()

    def changed(self) -> None:
        """Presence is sent a moment later, so that a crowd arriving makes one signal."""

        def tell() -> None:
            self._pending = None
            self._tell_presence(self.of("gm", "player"))

        self._pending = self._pending or asyncio.get_running_loop().call_later(SETTLE_SECONDS, tell)

    def _tell_presence(self, screens: list[Screen]) -> None:
        if not screens:
            return
        counts = {seat: sum(not screen.preview for screen in group) for seat, group in self.by_seat.items()}
        holdings = self._holdings()
        seats = [
            {"role": seat.role, "characters": holdings.get(seat.player or "", []), "count": count}
            | ({"player": seat.player} if seat.player else {})
            for seat, count in counts.items()
            if count
        ]
        brief = signal("presence", overlay=bool(counts.get(Seat("overlay"))), reveal_ms=self.reveal_ms)
        full = brief | {"seats": seats, "dead_link": bool(self._dead_link), "phones_seen": self.phones_seen}
        for screen in screens:
            message = full if screen.seat.role == "gm" else brief
            if self._told.get(screen) != message:
                self._told[screen] = message
                screen.send(message)


def _notice(code: str, params: Mapping[str, object], language: str) -> Json:
    return signal("notice", code=code, message=_words(code, params_on_screen(params, language), language))


def _words(code: str, params: Mapping[str, object], language: str) -> str:
    said = {name: it.message(language) if isinstance(it, CompanionError) else it for name, it in params.items()}
    return translate(language, f"server.notice.{code}", **said)
