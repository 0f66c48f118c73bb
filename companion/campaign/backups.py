"""A campaign's automatic backups: whole campaign files, thinned out as they age."""

import contextlib
import re
import shutil
import time
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from companion.campaign import file
from companion.campaign.errors import CampaignError
from companion.campaign.names import file_stem, handle
from companion.campaign.reader import check_whole
from companion.errors import CompanionError

LATEST, DAYS, MONTHS = 6, 7, 6
"""Kept: so many of the newest, and the last of each of so many days and months on which there was play."""
SPARE_BYTES = 50 * 2**20
"""A backup must not take the room that play needs."""
TIME = "%Y-%m-%dT%H-%M-%SZ"
NAME = re.compile(rf"(\d{{4}}-\d\d-\d\dT\d\d-\d\d-\d\dZ)_(\d+)_(\w+){re.escape(file.SUFFIX)}")


class Backup(NamedTuple):
    made: datetime
    events: int
    campaign: str
    """Made from the campaign's id. A later campaign may get the same file name, and must not push these out."""
    path: Path

    @property
    def local_time(self) -> str:
        return f"{self.made.astimezone():%Y-%m-%d %H:%M}"


def worth_keeping(backups: Sequence[Backup]) -> set[Backup]:
    """``backups`` come newest first."""
    kept = set(backups[:LATEST])
    for period, count in (("%Y-%m-%d", DAYS), ("%Y-%m", MONTHS)):
        last: dict[str, Backup] = {}
        for backup in backups:
            last.setdefault(backup.made.astimezone().strftime(period), backup)
        kept.update(list(last.values())[:count])
    return kept


class Backups:
    """Found by the campaign's path, since a damaged file cannot tell its id."""

    def __init__(self, home: Path, campaign: Path) -> None:
        self._campaign = campaign
        self.folder = home / "backups" / f"{file_stem(campaign.stem)}-{handle(campaign)[:8]}"

    def all(self) -> list[Backup]:
        """Newest first. Other files in the folder are not touched."""
        found = []
        with contextlib.suppress(OSError):
            for path in self.folder.iterdir():
                if named := NAME.fullmatch(path.name):
                    with contextlib.suppress(ValueError):
                        made = datetime.strptime(named[1], TIME).replace(tzinfo=UTC)
                        found.append(Backup(made, int(named[2]), named[3], path))
        return sorted(found, reverse=True)

    def newest_good(self) -> Backup | None:
        return next((backup for backup in self.all() if _is_sound(backup.path)), None)

    def advise(self, error: CompanionError) -> CompanionError:
        """For a damaged campaign, an error that names its newest good backup. Any other error as it is."""
        if error.code in file.DAMAGE and (backup := self.newest_good()):
            return CampaignError("campaign_has_backup", file=self._campaign, backup=backup.path, time=backup.local_time)
        return error

    def offered(self, campaign_id: str) -> list[tuple[Backup, bool]]:
        """Each backup, and whether it has events that the campaign lacks. The fullest leads, then the newest."""
        ahead = {backup for backup in self._of(campaign_id) if _is_ahead(backup.path, self._campaign)}
        fuller = self.fuller(campaign_id, file.tip(self._campaign).events) if ahead else None
        return [(backup, backup in ahead) for backup in sorted(self.all(), key=lambda it: it != fuller)]

    def fuller(self, campaign_id: str, events: int) -> Backup | None:
        """The sound one with the most events, if it has more than the campaign."""
        longer = [backup for backup in self._of(campaign_id) if backup.events > events]
        return next((it for it in sorted(longer, key=lambda it: -it.events) if _is_sound(it.path)), None)

    def _of(self, campaign_id: str) -> list[Backup]:
        return [backup for backup in self.all() if backup.campaign == _mark(campaign_id)]

    def make(self, campaign_id: str, events: int, copy: Callable[[Path], None] | None = None) -> Backup:
        """None is made if nothing was played since the last. ``copy`` writes the campaign, in place of its file.

        Older ones go only once the new one is found sound, and only if it holds all their events.
        """
        earlier, mark = self._of(campaign_id), _mark(campaign_id)
        last = earlier[0].path if earlier and earlier[0].events == events else None
        if last and _is_sound(last) and not _is_ahead(last, self._campaign):
            return earlier[0]
        now = datetime.fromtimestamp(int(time.time()), UTC)
        backup = Backup(now, events, mark, self.folder / f"{now.strftime(TIME)}_{events}_{mark}{file.SUFFIX}")
        with file.appearing(backup.path) as partial:
            self._check_room()
            if copy:
                copy(partial)
            else:
                file.copy(self._campaign, partial)
            if not _is_sound(partial):
                raise CampaignError("campaign_damaged", file=self._campaign)
        for old in set(earlier) - worth_keeping([backup, *earlier]) - {backup}:
            if not _is_ahead(old.path, backup.path):
                with contextlib.suppress(OSError):
                    old.path.unlink()
        return backup

    def _check_room(self) -> None:
        size = self._campaign.stat().st_size if self._campaign.exists() else 0
        # Twice its size, since the copy is rewritten to drop the private settings.
        if shutil.disk_usage(self.folder).free < 2 * size + SPARE_BYTES:
            raise CampaignError("no_room", folder=self.folder)


def _mark(campaign_id: str) -> str:
    return handle(Path(campaign_id))[:8]


def _is_ahead(backup: Path, campaign: Path) -> bool:
    try:
        return not file.holds(campaign, file.tip(backup))
    except CampaignError:
        return False


def _is_sound(path: Path) -> bool:
    try:
        check_whole(path)
    except CampaignError:
        return False
    return True
