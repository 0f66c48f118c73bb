"""Opening, making and swapping campaigns, and the work that goes on beside the open one."""

import asyncio
import contextlib
import logging
import shutil
from collections.abc import Callable, Coroutine
from pathlib import Path

from companion import packs
from companion.campaign import file
from companion.campaign.errors import CampaignError
from companion.campaign.library import Library
from companion.campaign.live import CHECKED_AT_ONCE, Campaign, new_id
from companion.campaign.lock import Lock
from companion.locales import translate
from companion.packs import Game
from companion.server.discord import Discord
from companion.server.hub import Hub
from companion.server.keeper import Keeper
from companion.server.limits import MAX_UNSENT, MAX_UPLOADS
from companion.server.pack_watch import PackWatch
from companion.server.pairing import Pairing
from companion.server.prints import Prints
from companion.server.screen import GOING_AWAY
from companion.server.tunnel import Tunnel
from companion.server.worker.lanes import Answers
from companion.serving.errors import ServerError
from companion.serving.polling import Polling
from companion.serving.wire import Json

LOOK_SECONDS = 1.0
DEMO = f"demo{file.SUFFIX}"

logger = logging.getLogger(__name__)


class Host:
    def __init__(self, hub: Hub) -> None:
        self.hub = hub
        self.library = Library(hub.machine)
        self.discord = Discord(hub)
        self.described = Answers[Json](8)
        """The open game as the pages get it, by language."""
        self.uploads = asyncio.Semaphore(MAX_UPLOADS)
        self.prints = Prints()
        self.polling = Polling(MAX_UNSENT)
        self.pairing = Pairing()
        self.tunnel = Tunnel(hub)
        self._turn = asyncio.Lock()
        self._tasks: list[asyncio.Task[None]] = []
        self._keeper: Keeper | None = None
        self._watch: PackWatch | None = None
        self._demos = hub.machine.home / "demos"
        _sweep(self._demos)
        self.library.sweep()
        self.library.finish_saves()

    async def open(self, path: Path, *, game: Game | None = None) -> None:
        """``game`` takes the place of the campaign's pack. If this fails, the open campaign stays open."""
        async with self._turn:
            if not self.hub.campaign or self.hub.campaign.path != path:
                await self._play(await asyncio.to_thread(self._load, path), game=game)

    async def reopen(self, path: Path) -> None:
        """If it cannot be played, the console is told, so that a backup can be restored without a command line."""
        async with self._turn:
            await self._reopen(path)

    async def _reopen(self, path: Path) -> None:
        try:
            campaign = await asyncio.to_thread(self._load, path)
        except CampaignError as error:
            self.hub.screens.settle_all()
            self.hub.expel()
            self.hub.refresh()
            if error.code == "campaign_open":
                raise
            self.hub.screens.notify("damaged", standing=True, reason=error)
        else:
            await self._play(campaign)

    async def restore_backup(self, path: Path, name: str) -> Path:
        """Gives the restored file. If that takes the place of the open campaign, every screen stays with it."""
        worker = self.hub.workers.campaigns
        async with self._turn:
            is_open = bool(self.hub.campaign and self.hub.campaign.path == path)
            if not is_open or not await asyncio.to_thread(self.library.is_cut_short, path, name):
                return await worker.run(self.library.restore_backup, path, name, is_open=is_open)
            await self._let_go()
            try:
                return await worker.run(self.library.restore_backup, path, name, is_open=False)
            finally:
                await self._reopen(path)

    async def _let_go(self) -> None:
        """Closes the campaign for a moment. The screens are told nothing until one opens."""
        await self._stop_tasks()
        campaign, self.hub.campaign = self.hub.campaign, None
        await self._put_away(campaign, throwaway=False)

    def _load(self, path: Path) -> Campaign:
        with self.library.advising(path):
            return Campaign.open(path)

    async def create(self, game: Game, *, name: str, language: str, path: Path | None = None) -> None:
        async with self._turn:
            path = path or self.library.free_path(name)
            await self._play(await asyncio.to_thread(Campaign.create, path, game, name=name, language=language))

    async def demonstrate(self, language: str, game_id: str | None = None) -> None:
        """Opens a throwaway campaign of a built-in game, which plays by itself."""
        from companion.server import demo

        game_id = game_id or demo.GAME
        async with self._turn:
            await asyncio.to_thread(demo.script, game_id, language)  # Refuses any other game.
            game = await asyncio.to_thread(packs.load, game_id)
            path = self._demos / new_id() / DEMO
            name = translate(language, "demo.name")
            campaign = await asyncio.to_thread(Campaign.create, path, game, name=name, language=language)
            await self._play(campaign, demo=demo.play)

    async def _play(
        self,
        campaign: Campaign,
        *,
        game: Game | None = None,
        demo: Callable[[Campaign], Coroutine[None, None, None]] | None = None,
    ) -> None:
        try:
            if game:
                await campaign.change_game(game)
            if not demo:
                self.library.remember(campaign.path)
                await campaign.change_settings({"archived": False, "address": self.hub.network.bases()})
        except CampaignError as error:
            trouble = error.params
        else:
            trouble = {}
        await self._stop_tasks()
        old, was_demo = self.hub.campaign, self.hub.demo
        self.hub.swap(campaign, demo=bool(demo))
        await self.discord.follow()
        if trouble:
            self.hub.screens.notify("not_saved", standing=True, **trouble)
        await self._put_away(old, was_demo)
        if not demo:
            self._keeper = Keeper(campaign, self.library.backups(campaign.path), self.hub)
            await self._keeper.report_losses()
        watch = self._watch = PackWatch(self.hub, campaign)
        await watch.look()
        jobs = [self._keep_watch(campaign, watch), demo(campaign) if demo else self._check_pages(campaign.path)]
        self._tasks = [asyncio.create_task(job) for job in jobs]

    async def change_game(self, source: str) -> None:
        """The open campaign takes up its edited game, or other house rules for it."""
        async with self._turn:
            if not (self._watch and self.hub.campaign):
                raise ServerError("no_campaign")
            await self._watch.follow(source)

    async def let_phones_in(self, lan: bool) -> None:
        await self.hub.network.set_lan(lan)
        for screen in self.hub.screens:
            if screen.over_lan and not self.hub.network.lan:
                screen.close(GOING_AWAY)

    async def note_address(self) -> None:
        """Keeps the address in the campaign, where ``companion links`` finds it."""
        if self.hub.campaign:
            with contextlib.suppress(CampaignError):
                await self.hub.campaign.change_settings({"address": self.hub.network.bases()})

    def tell_news(self) -> None:
        """Tells the GM if this computer's settings were found damaged, by this program or by another."""
        if news := self.hub.machine.take_news():
            self.hub.screens.notify(news, standing=True)

    async def _keep_watch(self, campaign: Campaign, watch: PackWatch) -> None:
        while self.hub.campaign is campaign:
            await asyncio.sleep(LOOK_SECONDS)
            try:
                if self.hub.keys.refresh():
                    self.hub.expel()
                self.tell_news()
                await watch.look()
                # An overwritten file is read again one look later, since the other program may not have finished.
                if self._keeper and campaign.custody.overwritten:
                    await self._read_afresh(campaign)
                elif self._keeper:
                    await self._keeper.look()
            except Exception:
                logger.exception("The campaign's files could not be checked")

    async def _read_afresh(self, campaign: Campaign) -> None:
        async with self._turn:
            await self._let_go()
            await self._reopen(campaign.path)
        self.hub.screens.notify("file_overwritten", standing=True, events=campaign.now.seq)

    async def _check_pages(self, path: Path) -> None:
        """Checks a file that was too large to read whole before play began."""
        if path.stat().st_size > CHECKED_AT_ONCE:
            await asyncio.sleep(5 * LOOK_SECONDS)
            try:
                await asyncio.to_thread(file.check_pages, path)
            except CampaignError as error:
                advice = await asyncio.to_thread(self.library.backups(path).advise, error)
                self.hub.screens.notify("damaged", standing=True, reason=advice)

    async def _stop_tasks(self) -> None:
        # The watch may be the caller, and then ends by itself.
        others = [task for task in self._tasks if task is not asyncio.current_task()]
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    async def close(self) -> None:
        async with self._turn:
            await self._stop_tasks()
            await self.tunnel.stop()
            await self.discord.close()
            await self.hub.workers.close()
            await self._put_away(self.hub.campaign, self.hub.demo)

    async def _put_away(self, campaign: Campaign | None, throwaway: bool) -> None:
        keeper, self._keeper = self._keeper, None
        if keeper:
            await keeper.close()
        if campaign:
            await campaign.close()
            if throwaway:
                shutil.rmtree(campaign.path.parent, ignore_errors=True)


def _sweep(demos: Path) -> None:
    """Removes the demos of servers that were killed. One that is playing holds its lock."""
    for folder in demos.glob("*"):
        with contextlib.suppress(CampaignError):
            Lock(folder / DEMO).release()
            shutil.rmtree(folder, ignore_errors=True)
