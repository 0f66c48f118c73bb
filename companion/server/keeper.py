"""Looks after the open campaign's file, and tells the GM what happens to it.

A backup is made soon after it opens, when a game session ends, at intervals, and as it closes.
"""

import asyncio
import contextlib
import logging

from companion.campaign import file
from companion.campaign.backups import Backups
from companion.campaign.errors import CampaignError
from companion.campaign.live import Campaign, Update
from companion.errors import CompanionError
from companion.server.hub import Hub
from companion.server.worker.sizes import is_large

FIRST_SECONDS = 2.0
"""The pages load first."""
EVERY_SECONDS = 600.0

logger = logging.getLogger(__name__)


class Keeper:
    """Play never waits for it, and never stops because of it."""

    def __init__(self, campaign: Campaign, backups: Backups, hub: Hub) -> None:
        self._campaign = campaign
        self._backups = backups
        self._screens = hub.screens
        self._worker = hub.workers.campaigns
        self._saved = 0
        self._due = asyncio.Event()
        self._closing = False
        self._gone = False
        campaign.subscribers.append(self._hear)
        self._task = asyncio.create_task(self._run())

    async def report_losses(self) -> None:
        """Says if the campaign has fewer events than it once had."""
        campaign, events = self._campaign, self._campaign.now.seq
        fuller = await asyncio.to_thread(self._backups.fuller, campaign.settings["id"], events)
        if fuller:
            self._saved = events  # Until play goes on, a new backup would only be a worse one.
            counts = {"events": events, "fuller": fuller.events}
            offer = CampaignError("campaign_short", **counts, time=fuller.local_time, backup=fuller.path)
            self._screens.notify("fuller_backup", standing=True, reason=offer)
        if (missing := events + campaign.lost - (fuller.events if fuller else events)) > 0:
            self._screens.notify("entries_lost", standing=True, number=missing)

    async def look(self) -> None:
        custody = self._campaign.custody
        try:
            await self._campaign.tend()
        except CampaignError as error:
            if not custody.overwritten:
                self._screens.notify("file_gone", standing=True, **error.params)
                if not self._gone:
                    self._due.set()
                self._gone = True
            return
        self._gone = False
        self._screens.settle("file_gone")
        while custody.rescues:
            aside = custody.rescues.popleft()
            self._screens.settle("file_put_back", "file_replaced")
            if aside:
                self._screens.notify("file_replaced", standing=True, file=aside.name)
            else:
                self._screens.notify("file_put_back", standing=True, file=self._campaign.path.name)

    def _hear(self, update: Update) -> None:
        if update.before.state["story"].get("running") and not self._campaign.now.state["story"].get("running"):
            self._due.set()

    async def close(self) -> None:
        """Waits for the last backup, whose reading would keep the campaign from closing as one file."""
        self._closing = True
        self._due.set()
        await self._task

    async def _run(self) -> None:
        seconds, last = FIRST_SECONDS, False
        while not last:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._due.wait(), seconds)
            self._due.clear()
            seconds, last = EVERY_SECONDS, self._closing
            if self._campaign.now.seq != self._saved and not self._campaign.custody.overwritten:
                try:
                    await self._back_up()
                except Exception:
                    logger.exception("A backup failed")

    async def _back_up(self) -> None:
        campaign, events = self._campaign, self._campaign.now.seq
        try:
            # SQLite copies without the interpreter's lock. Only reading a large pack back would stall the dice.
            if is_large(campaign.game) and not (self._gone or self._closing):
                await self._worker.run(self._backups.make, campaign.settings["id"], events)
            else:
                await asyncio.to_thread(self._backups.make, campaign.settings["id"], events, campaign.copy)
        except CompanionError as error:
            if error.code in file.DAMAGE:
                advice = await asyncio.to_thread(self._backups.advise, error)
                self._screens.notify("damaged", standing=not self._closing, reason=advice)
            else:
                reason = error.params["reason"] if error.code == "campaign_unwritable" else error
                self._screens.notify("backup_failed", standing=not self._closing, reason=reason)
        else:
            self._saved = events
            if self._screens.settle("backup_failed"):
                self._screens.notify("backup_again")
