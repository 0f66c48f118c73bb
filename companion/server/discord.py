"""Feeds the open campaign's Discord webhook with what the audience sees, when the audience sees it.

The URL is kept with the computer's settings, under the campaign's id, so a campaign file that is passed on holds none.
"""

import asyncio
import logging
import time
from typing import TYPE_CHECKING

from companion.campaign.live import Update
from companion.errors import CompanionError
from companion.locales import translate
from companion.server.delay import Delay
from companion.server.hub import Hub
from companion.server.landing import Landings
from companion.serving.errors import ServerError
from companion.serving.wire import Json
from companion.table import PUBLIC, view

if TYPE_CHECKING:
    from companion.interop.discord import Address, Channel, Feed

DEFAULTS = {"url": "", "rolls": True, "clocks": True}
AFTER_THE_ACK_SECONDS = 0.02

logger = logging.getLogger(__name__)


class Discord:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._settings: Json = DEFAULTS
        self._address: Address | None = None
        self._posting: tuple[Feed, Channel] | None = None
        self._turn = asyncio.Lock()
        self._landing = Delay(self._post, self._until_landed)
        self._landings = Landings()

    @property
    def idle(self) -> bool:
        """Nothing that the audience has seen is still to be posted."""
        if self._posting is None:
            return True
        caught_up = self._landing.moment(self._hub.playing.now).seq >= self._hub.moment(PUBLIC).seq
        return caught_up and self._posting[1].idle

    async def follow(self) -> None:
        """Takes up the settings of the campaign that has just opened."""
        await self._use(DEFAULTS | self._hub.machine.get(self._name, DEFAULTS))

    async def close(self) -> None:
        await self._use(DEFAULTS)

    @property
    def _name(self) -> str:
        return f"discord.{self._hub.playing.settings['id']}"

    def describe(self, language: str) -> Json:
        channel = self._posting[1] if self._posting else None
        trouble = channel.trouble if channel else None
        status = "off" if channel is None else "dead" if channel.dead else "failing" if trouble else "working"
        return {
            "connected": channel is not None,
            "hint": self._address.hint if self._address else "",
            "rolls": self._settings["rolls"],
            "clocks": self._settings["clocks"],
            "status": status,
            "message": trouble.message(language) if trouble else translate(language, f"discord.status.{status}"),
        }

    async def change(self, changes: Json, *, test: bool) -> None:
        """With ``test``, nothing is saved unless the webhook takes a greeting."""
        from companion.interop.discord import greet, parse_address

        async with self._turn:
            campaign, name, settings = self._hub.playing, self._name, self._settings | changes
            if settings["url"]:
                if self._hub.demo:
                    raise ServerError("discord_demo")
                address = parse_address(settings["url"])
                settings["url"] = address.url
                if test:
                    await greet(address, campaign.language, campaign.name)
            elif test:
                raise ServerError("discord_off")
            await asyncio.to_thread(self._hub.machine.set, name, settings)
            if self._hub.campaign is not campaign:
                return
            dead = self._posting is not None and self._posting[1].dead
            if settings["url"] != self._settings["url"] or (dead and (test or "url" in changes)):
                troubled = self._posting is not None and self._posting[1].trouble
                await self._use(settings)
                if troubled and test:
                    self._hub.screens.notify("discord_back")
            elif self._posting:
                self._posting[0].rolls, self._posting[0].clocks = settings["rolls"], settings["clocks"]
            self._settings = settings

    async def _use(self, settings: Json) -> None:
        old, self._posting, self._address, self._settings = self._posting, None, None, settings
        if old:
            self._hub.detach(self._landing)
        self._hub.screens.settle("discord_dead", "discord_failing")
        if settings["url"]:
            from companion.interop.discord import Channel, Feed, parse_address

            try:
                self._address = parse_address(str(settings["url"]))
            except CompanionError as error:
                self._hub.screens.notify("discord_dead", standing=True, reason=error)
            else:
                feed = Feed(rolls=settings["rolls"], clocks=settings["clocks"])
                self._posting = feed, Channel(self._address, self._hub.language, self._report)
                self._landings = Landings()
                self._hub.attach(self._landing)
        if old:
            await old[1].close()

    def _report(self) -> None:
        screens = self._hub.screens
        was_told = screens.settle("discord_failing")
        if self._posting and (channel := self._posting[1]).trouble:
            screens.notify("discord_dead" if channel.dead else "discord_failing", standing=True, reason=channel.trouble)
        elif was_told:
            screens.notify("discord_back")

    def _until_landed(self, update: Update) -> float:
        """Where dice are seen to tumble, the post waits until they have landed, and all that were thrown before."""
        hub, now = self._hub, time.monotonic()
        watched = any(not screen.preview for screen in hub.screens.of("overlay", "watch"))
        if not (watched and (frame := update.publication.frame(PUBLIC))):
            return AFTER_THE_ACK_SECONDS
        landed = self._landings.add(frame, due=now + hub.overlay_delay_ms / 1000, throw=hub.throw_ms / 1000)
        return landed - now + AFTER_THE_ACK_SECONDS

    def _post(self, update: Update) -> None:
        from companion.interop.discord import Wording

        try:
            if self._posting and (frame := update.publication.frame(PUBLIC)):
                feed, channel = self._posting
                language = channel.language = self._hub.language
                glossary = self._hub.playing.glossary(self._hub.playing.nearest_language(language))
                public = view(update.publication.pack, update.publication.after, PUBLIC)
                for card in feed.withdrawn(frame):
                    channel.cancel(card)
                for card, embed in feed.read(frame, Wording(language, glossary, public)):
                    channel.show(card, embed)
        except Exception:
            logger.exception("A frame could not be put into words for Discord")
