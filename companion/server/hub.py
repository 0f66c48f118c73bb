"""Joins the open campaign to the screens: who a key is, and what each screen is sent."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import Any, cast

from companion.campaign.errors import CampaignError
from companion.campaign.live import Campaign, Update
from companion.campaign.log import Moment
from companion.campaign.machine import Machine
from companion.campaign.names import handle
from companion.core.views import CampaignView, Snapshot, StateView
from companion.server.delay import Delay
from companion.server.keys import Keys, new_key, same
from companion.server.limits import MAX_TUNNEL_VIEWERS, MAX_WATCH_DELAY_MS, TUNNEL_RELAYS
from companion.server.links import links
from companion.server.network import Network
from companion.server.screen import BAD_KEY, FAULT, Screen
from companion.server.screens import Screens
from companion.server.worker.lanes import Workers
from companion.serving.errors import ServerError, worded
from companion.serving.wire import Json, framed, signal
from companion.table import PUBLIC, Seat, view

GM = Seat("gm")
DICE_MS = 1400
QUICKEST_DICE_MS = 400

logger = logging.getLogger(__name__)


class Frames:
    """One update as the sockets take it. Seats with the same rights share the bytes."""

    def __init__(self, update: Update) -> None:
        self.update = update
        self._by_seat: dict[Seat, bytes] = {}
        self._by_frame = {id(None): b""}

    def of(self, seat: Seat) -> bytes:
        """Empty if nothing changed for the seat."""
        if seat not in self._by_seat:
            frame = self.update.publication.frame(seat)
            if frame and id(frame) not in self._by_frame:
                self._by_frame[id(frame)] = framed(frame)
            self._by_seat[seat] = self._by_frame[id(frame)]
        return self._by_seat[seat]


class Hub:
    def __init__(self, machine: Machine, network: Network) -> None:
        self.machine = machine
        self.network = network
        self.keys = Keys(machine)
        self.setup_key: str | None = new_key()
        """Opens the console until the first campaign opens."""
        self.campaign: Campaign | None = None
        self.demo = False
        self.screens = Screens(self.holdings)
        self.workers = Workers()
        self._full_tunnel = ""
        """The last one that the GM was told is full."""
        self._public_views: dict[Seat, tuple[object, Json]] = {}
        self._delay = Delay(self._release)
        self._delays = [self._delay]
        self._use_layout(machine.get("overlay", {}))

    @property
    def playing(self) -> Campaign:
        if self.campaign is None:
            raise ServerError("no_campaign")
        return self.campaign

    @property
    def language(self) -> str:
        return self.campaign.language if self.campaign else "en"

    @property
    def _campaign_id(self) -> str | None:
        return self.campaign.settings["id"] if self.campaign else None

    def attach(self, delay: Delay) -> None:
        """From now on it is given every update, and holds each for the audience's delay."""
        delay.set(self._watch_delay)
        self._delays.append(delay)

    def detach(self, delay: Delay) -> None:
        delay.clear()
        self._delays.remove(delay)

    def identify(self, key: str) -> Seat | str | None:
        """A key's seat, or "join" for the join key, which is traded for a player's."""
        role = self.keys.role(key, self._campaign_id)
        if role:
            return role if role == "join" else Seat(role)
        if self.setup_key and same(key, self.setup_key):
            return GM
        player = self.campaign.players.find(key) if self.campaign else None
        return Seat("player", player) if player else None

    def links(self) -> Json:
        return links(self.keys.all(self._campaign_id), self.network.bases())

    def check_room_in_tunnel(self, *, for_relay: bool = False) -> None:
        """The audience shares a quick tunnel with the players, and must leave most of it to them."""
        room = MAX_TUNNEL_VIEWERS + (TUNNEL_RELAYS if for_relay else 0)
        if self.network.is_quick_tunnel and sum(screen.proxied for screen in self.screens.of("watch")) >= room:
            if self._full_tunnel != self.network.public_url:
                self._full_tunnel = self.network.public_url
                self.screens.notify("audience_full", limit=MAX_TUNNEL_VIEWERS)
            raise ServerError("audience_full")

    def holdings(self) -> dict[str, list[str]]:
        """The characters of each seated player."""
        held: dict[str, list[str]] = {}
        characters = view(self.campaign.game.pack, self.campaign.now.state, GM)["characters"] if self.campaign else {}
        for name, character in characters.items():
            if player := character.get("player"):
                held.setdefault(player, []).append(name)
        return held

    def moment(self, seat: Seat) -> Moment:
        return self._delay.moment(self.playing.now) if seat == PUBLIC else self.playing.now

    def view(self, seat: Seat) -> Json:
        """A public seat's view is made once for each event, however large the crowd that asks."""
        campaign, moment = self.playing, self.moment(seat)
        if seat.at_table:
            return campaign.view(seat, moment)
        made_for = (campaign, campaign.game, moment.seq)
        if seat not in self._public_views or self._public_views[seat][0] != made_for:
            self._public_views[seat] = made_for, campaign.view(seat, moment)
        return self._public_views[seat][1]

    def describe_campaign(self) -> CampaignView | None:
        if (campaign := self.campaign) is None:
            return None
        pack, id_, revision = campaign.game.pack, handle(campaign.path), campaign.settings["revision"]
        about = CampaignView(
            id=id_, name=campaign.name, game=pack.id, language=campaign.language, look=pack.look, revision=revision
        )
        return about | {"demo": self.demo}

    def snapshot(self, seat: Seat) -> Snapshot:
        state = cast(StateView, self.view(seat)) if self.campaign else None
        return {"type": "snapshot", "state": state, "campaign": self.describe_campaign(), "overlay": self.shown_layout}

    def refresh(self, seats: Collection[Seat] | None = None) -> None:
        """Sends a fresh snapshot to every screen, or to those of some seats."""
        for seat in list(self.screens.by_seat) if seats is None else seats:
            frame = framed(self.snapshot(seat))
            for screen in self.screens.by_seat.get(seat, ()):
                screen.write(frame)
                self.screens.remind(screen)
        self.screens.changed()

    def swap(self, campaign: Campaign, *, demo: bool) -> None:
        """Moves every screen to another campaign. The old one's players are turned away, since their keys end."""
        if self.campaign:
            self.campaign.prepare = None
        self.campaign, self.demo = campaign, demo
        campaign.prepare = self._prepare
        for delay in self._delays:
            delay.clear()
        self.screens.settle_all()
        for screen in self.screens.of("gm"):
            if screen.key == self.setup_key:
                self._hand_key(screen)
        self.setup_key = None
        self.expel()
        self.refresh()

    def _prepare(self, update: Update) -> Callable[[], None]:
        """Makes a command's frames, and gives what sends them."""
        frames = Frames(update)
        for seat in list(self.screens.by_seat):
            with self._reconnecting_on_a_fault(seat):
                frames.of(seat)
        return partial(self._publish, frames, self.campaign)

    def _publish(self, frames: Frames, campaign: Campaign | None) -> None:
        if campaign is not self.campaign:  # Another was opened while the disk synced.
            return
        for seat in [seat for seat in self.screens.by_seat if seat != PUBLIC]:
            with self._reconnecting_on_a_fault(seat):
                self._deliver(frames, seat)
        for delay in self._delays:
            with self._reconnecting_on_a_fault(PUBLIC, delay):
                delay.add(frames.update)

    def _release(self, update: Update) -> None:
        self._public_views.pop(PUBLIC, None)  # A strike that skips the delay changes the view, but not its ``seq``.
        if PUBLIC in self.screens.by_seat:
            with self._reconnecting_on_a_fault(PUBLIC):
                self._deliver(Frames(update), PUBLIC)

    def _deliver(self, frames: Frames, seat: Seat) -> None:
        if seat.player and seat.player == frames.update.removed:
            self.expel()
        elif frames.update.publication.needs_snapshot(seat):
            self.refresh([seat])
        elif data := frames.of(seat):
            for screen in self.screens.by_seat.get(seat, ()):
                screen.write(data)

    @contextlib.contextmanager
    def _reconnecting_on_a_fault(self, seat: Seat, delay: Delay | None = None) -> Iterator[None]:
        """A saved command must be acknowledged even if it cannot be shown, so the seat starts from a snapshot."""
        try:
            yield
        except Exception:
            logger.exception("A command could not be published")
            if delay:
                delay.clear()
            for screen in list(self.screens.by_seat.get(seat, ())):
                screen.close(FAULT)

    def expel(self) -> None:
        """Closes every socket whose key no longer holds."""
        seats = {key: self.identify(key) for key in {screen.key for screen in self.screens}}
        for screen in self.screens:
            if seats[screen.key] != screen.seat:
                screen.send(worded(ServerError("bad_key"), screen.language))
                screen.close(BAD_KEY)
                self.screens.remove(screen)

    def _hand_key(self, screen: Screen) -> None:
        key = self.keys.of(screen.seat.role)
        if screen.key != key:
            screen.key = key
            screen.send(signal("key", key=key))

    async def replace_keys(self, roles: Collection[str], *, asker: str, keep_overlays: bool) -> None:
        """The asking console is handed its new key. So is OBS, which never comes through a tunnel."""
        self.keys.replace(roles)
        for screen in self.screens:
            is_obs = screen.seat.role == "overlay" and keep_overlays and not screen.proxied
            if is_obs or (screen.seat == GM and asker and same(asker, screen.name)):
                self._hand_key(screen)
        if "gm" in roles:
            self.setup_key = None
        self.expel()
        if "join" in roles and self.campaign:
            try:
                await self.campaign.players.dismiss(self.campaign.players.unseated(self.holdings()))
            except CampaignError as error:
                self.screens.notify("not_saved", standing=True, **error.params)
            self.expel()

    async def set_layout(self, layout: Json) -> None:
        await asyncio.to_thread(self.machine.set, "overlay", layout)
        self._use_layout(layout)
        self.screens.broadcast(signal("overlay.layout", overlay=self.shown_layout))
        self.screens.changed()

    def _use_layout(self, layout: Json) -> None:
        self.layout = layout
        self.shown_layout = {name: value for name, value in layout.items() if name != "actions"}
        self.overlay_delay_ms = _milliseconds(layout.get("delay_ms"), 0)
        dice_ms = _milliseconds(layout.get("dice_ms"), DICE_MS)
        self.screens.reveal_ms = self.overlay_delay_ms + dice_ms
        self.throw_ms = max(dice_ms, QUICKEST_DICE_MS)
        self._watch_delay = _milliseconds(layout.get("watch_delay_ms"), 0) / 1000
        for delay in self._delays:
            delay.set(self._watch_delay)


def _milliseconds(value: Any, default: int) -> int:
    return int(min(max(value, 0), MAX_WATCH_DELAY_MS)) if isinstance(value, int | float) else default
