"""Follows a pack that is edited in mid-campaign. While it is broken or gone, the campaign's copy plays on."""

import asyncio
import contextlib
from pathlib import Path

from companion.campaign import copies
from companion.campaign.errors import CampaignError
from companion.campaign.live import Campaign
from companion.errors import CompanionError
from companion.packs import Game, PackError, folders
from companion.packs.catalogue import files_now
from companion.packs.game import Stamp
from companion.server.hub import Hub
from companion.server.worker import jobs
from companion.server.worker.sizes import is_large
from companion.serving.errors import ServerError
from companion.table import orphans


def check_successor(path: Path, played: Game, asked: Game) -> None:
    """The same pack in a new place, or house rules for the same game. Another game would not fit the characters."""
    one, other = ({it.source, it.pack.id, it.pack.extends} - {None, ""} for it in (played, asked))
    if one.isdisjoint(other):
        raise ServerError("other_game", file=path, played=played.pack.name, asked=asked.pack.name)


class PackWatch:
    def __init__(self, hub: Hub, campaign: Campaign) -> None:
        self._hub = hub
        self._campaign = campaign
        self._broken: Stamp | None = None
        self._turn = asyncio.Lock()

    async def look(self) -> None:
        async with self._turn:
            await self._look()

    async def follow(self, source: str) -> None:
        """Plays on with that game: at once, and with no notice, since the GM has just asked for it."""
        async with self._turn:
            campaign, workers, played = self._campaign, self._hub.workers, self._campaign.game
            game = await workers.editor.run(jobs.load_game, source)
            if source != played.source:
                check_successor(campaign.path, played, game)
                await campaign.change_settings({"began_with": campaign.settings.get("began_with", played.source)})
            await campaign.change_game(game, await workers.editor.run(copies.glossaries, played))
            for notice in ("pack_broken", "orphans"):
                self._hub.screens.settle(notice)
            self._hub.refresh()
            await self._look()

    async def _look(self) -> None:
        campaign, screens = self._campaign, self._hub.screens
        try:
            files = await asyncio.to_thread(self._files)
        except PackError:
            screens.notify("pack_missing", standing=True, source=campaign.game.source)
            return
        screens.settle("pack_missing")
        if files == self._broken:
            return
        try:
            game, old_words = await self._reload(files)
        except CompanionError as error:
            self._broken = files if isinstance(error, PackError) else None  # After a worker's death, try again.
            screens.notify("pack_broken", standing=True, faults=error)
            return
        self._broken = None
        edited = game.revision != campaign.game.revision
        with contextlib.suppress(CampaignError):  # It cannot be saved now, and is tried again at the next look.
            await campaign.change_game(game, old_words)
            mended = screens.settle("pack_broken")
            if edited and self._hub.campaign is campaign:
                screens.settle("orphans")
                self._hub.refresh()
            if mended or edited:
                screens.notify("pack_changed")
        if lost := orphans(campaign.game.pack, campaign.now.state):
            known = campaign.glossary(campaign.nearest_language(campaign.language))
            names = dict.fromkeys(known.get(f"{kind}s.{id_}.name", id_) for kind, id_ in lost)
            screens.notify("orphans", standing=True, names=", ".join(names))
        else:
            screens.settle("orphans")

    def _files(self) -> Stamp:
        """Times and sizes, so that a pack is not parsed again until it is saved again."""
        game = self._campaign.game
        return files_now(game, folders.find(game.source)[0])

    async def _reload(self, files: Stamp) -> tuple[Game, bytes | None]:
        """The game as its files now have it and, if that is another version, the words to keep of the one in play."""
        game, workers = self._campaign.game, self._hub.workers
        if files == game.stamp:
            return game, None
        fresh = await workers.table.run(jobs.load_game, game.source)
        if fresh.revision == game.revision:
            game.stamp = fresh.stamp
            return game, None
        return fresh, await workers.by_size(is_large(game), copies.glossaries, game)
