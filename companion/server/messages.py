"""Commands, queries and signals: the same JSON and the same answers on the socket and over HTTP."""

import logging
import time
from typing import Any, Literal

from companion.campaign.errors import CampaignError
from companion.campaign.live import new_id
from companion.core.commands import DiceText
from companion.core.model import Id
from companion.errors import CompanionError
from companion.server.hub import GM, Hub
from companion.server.queries import Message, Queries
from companion.server.queries import OlderLog as OlderLog
from companion.server.queries import Statistics as Statistics
from companion.serving.errors import ServerError, worded
from companion.serving.wire import Json, id_of, signal
from companion.table import Seat, Stamp, test_entry, view
from companion.table.commands import parse_part

BUILT_IN_ACTIONS: dict[str, Json] = {"clear": {"type": "overlay.clear"}, "undo": {"type": "undo"}}
SIGNALS = ("overlay.clear", "overlay.test")

logger = logging.getLogger(__name__)


class Signal(Message):
    signal: Literal["overlay.clear", "overlay.test"]
    formula: DiceText | None = None


class RunAction(Message):
    action: Id


class Messages:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self.queries = Queries(hub)

    async def answer(self, seat: Seat, raw: Any, language: str) -> tuple[Json, CompanionError | None]:
        """An ack, a result or an error. Whatever was sent, this does not raise."""
        try:
            kind = raw.get("type") if isinstance(raw, dict) else None
            if kind == "query":
                return {"type": "result", **id_of(raw), "result": await self.queries.answer(seat, raw)}, None
            if kind == "action.run":
                await self.run_action(seat, parse_part(RunAction, raw))
                return {"type": "ack", **id_of(raw)}, None
            if kind == "signal":
                self._signal(seat, parse_part(Signal, raw))
                return {"type": "ack", **id_of(raw)}, None
            return {"type": "ack", **id_of(raw), "entry": await self._command(seat, raw)}, None
        except CompanionError as error:
            fault = error
        except Exception:
            logger.exception("A message could not be handled")
            fault = ServerError("server_fault")
        return worded(fault, language) | id_of(raw), fault

    async def _command(self, seat: Seat, raw: Any, sender: Seat | None = None) -> str:
        if seat.role in ("overlay", "watch", "buttons"):
            raise ServerError("wrong_seat")
        screens, campaign = self._hub.screens, self._hub.playing
        before = campaign.now.seq
        try:
            entry = await campaign.submit(seat, raw, sender=sender)
        except CampaignError as error:
            if error.code == "not_saved":
                screens.notify("not_saved", standing=True, **error.params)
            raise
        if campaign.now.seq != before and screens.settle("not_saved"):
            screens.notify("saving_again")
        return entry

    def _signal(self, seat: Seat, asked: Signal) -> None:
        if seat != GM:
            raise ServerError("wrong_seat")
        if asked.signal == "overlay.clear":
            self._hub.screens.broadcast(signal(asked.signal), "overlay")
            return
        campaign = self._hub.playing
        stamp = Stamp(time.time(), new_id, campaign.settings["revision"])
        entry = test_entry(campaign.game.pack, campaign.now.state, stamp, asked.formula or None)
        self._hub.screens.broadcast(signal(asked.signal, entry=entry), "overlay")

    async def run_action(self, seat: Seat, asked: RunAction) -> None:
        """Runs as the GM. Why it was refused may name a secret, so only the GM's console is told."""
        if seat.role not in ("buttons", "gm"):
            raise ServerError("wrong_seat")
        campaign = self._hub.playing
        saved = view(campaign.game.pack, campaign.now.state, GM)["actions"].get(asked.action)
        command = saved["command"] if saved else BUILT_IN_ACTIONS.get(asked.action)
        if command is None:
            self._hub.screens.notify("no_such_action")
            raise ServerError("no_such_action")
        if command == BUILT_IN_ACTIONS["undo"]:
            command = command | {"stream": True}  # A button has no preview, so it leaves the GM's unseen work alone.
        try:
            if command.get("type") in SIGNALS:
                self._signal(GM, parse_part(Signal, command | {"signal": command["type"]}))
            else:
                await self._command(GM, command | {"id": new_id() if asked.id is None else asked.id}, seat)
        except CompanionError as error:
            if seat == GM:
                raise
            self._hub.screens.notify("action_refused", name=saved["name"] if saved else asked.action, reason=error)
            raise ServerError("action_refused") from None
