"""The campaigns on this computer: those in the data folder, and files elsewhere that were played."""

import contextlib
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from companion import disk
from companion.campaign import file, lock
from companion.campaign.backups import Backup, Backups
from companion.campaign.errors import CampaignError, reported_as
from companion.campaign.lock import Lock
from companion.campaign.machine import Machine
from companion.campaign.names import file_stem, handle, numbered
from companion.campaign.reader import check_whole
from companion.campaign.restoring import restore

REMEMBERED = 50


def peek(path: Path) -> dict[str, Any]:
    """A campaign's settings alone."""
    with contextlib.closing(file.connect_read_only(path)) as connection, file.reading(path):
        return file.read_settings(connection)


def plays(settings: dict[str, Any], game: str | None) -> bool:
    """A campaign that was given house rules in the console is still found by the game that it began with."""
    return game in (None, settings["game"], settings.get("began_with"))


@dataclass(frozen=True)
class Shelved:
    path: Path
    played: float
    size: int
    settings: dict[str, Any]
    fault: CampaignError | None = None


class Library:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self.folder = machine.home / "campaigns"
        self._faults: dict[tuple[Path, float], CampaignError] = {}
        """Damage that was found deeper in a file than the list looks, until the file changes."""

    def recent(self) -> list[Path]:
        """The files that were opened, latest first."""
        known: list[str] = self._machine.get("campaigns", [])
        return [Path(path) for path in known if isinstance(path, str) and Path(path).is_file()]

    def remember(self, path: Path) -> None:
        def to_front(known: list[str]) -> list[str]:
            return [str(path), *(other for other in known if other != str(path))][:REMEMBERED]

        self._machine.change("campaigns", list[str](), to_front)

    def paths(self) -> list[Path]:
        # On a memory stick or in a ZIP, macOS puts a ._NAME beside each file.
        stored = sorted(self.folder.glob(f"[!.]*{file.SUFFIX}"), key=lambda path: -path.stat().st_mtime)
        return list(dict.fromkeys([*self.recent(), *(path.resolve() for path in stored)]))

    def describe(self, path: Path) -> Shelved:
        stats = [part.stat() for part in (path, file.beside(path, "-wal")) if part.exists()]
        played, size = max((stat.st_mtime for stat in stats), default=0), sum(stat.st_size for stat in stats)
        try:
            return Shelved(path, played, size, peek(path), self._faults.get((path, _modified(path))))
        except CampaignError as error:
            return Shelved(path, played, size, {}, error)

    def find(self, wanted: str) -> Path:
        for path in self.paths():
            if handle(path) == wanted:
                return path
        raise CampaignError("no_such_campaign")

    def last(self, game: str | None = None) -> Path | None:
        """The campaign to reopen. If the latest is damaged it is given, to be named and not passed over in silence."""
        for place, shelved in enumerate(map(self.describe, self.paths())):
            if shelved.fault and place == 0:
                return shelved.path
            settings = shelved.settings
            if settings and not shelved.fault and not settings.get("archived") and plays(settings, game):
                return shelved.path
        return None

    def names(self) -> set[str]:
        return {shelved.settings["name"] for shelved in map(self.describe, self.paths()) if shelved.settings}

    def finish_saves(self) -> None:
        """Those of games that a crash cut short. Only for the start, when no editor is at work."""
        for unfinished in self._machine.home.glob(f"packs/*/{disk.REPLACING}"):
            with contextlib.suppress(OSError):  # The editor tries again, and says why it fails.
                disk.finish_replacing(unfinished.parent)

    def sweep(self) -> None:
        """Removes what killed programs left unfinished, wherever Companion has written."""
        home = self._machine.home
        ours = [self.folder, *home.glob("backups/*"), home / "packs", *home.glob("packs/*"), disk.temporary_folder()]
        for folder in {*ours, *(path.parent for path in self.recent())}:
            disk.sweep(folder)
        for left in self.folder.glob(f"*{file.SUFFIX}{lock.SUFFIX}"):
            if not (campaign := left.with_suffix("")).exists():
                with contextlib.suppress(CampaignError):  # It is being made right now.
                    Lock(campaign).release()

    def free_path(self, name: str) -> Path:
        paths = (self.folder / f"{stem}{file.SUFFIX}" for stem in numbered(file_stem(name)))
        return next(path for path in paths if not path.exists())

    def archive(self, path: Path, archived: bool) -> None:
        peek(path)
        unwritable = reported_as("campaign_unwritable", file=path)
        with Lock(path), unwritable, contextlib.closing(sqlite3.connect(path)) as connection, connection:
            file.write_settings(connection, {"archived": archived})

    def backups(self, path: Path) -> Backups:
        return Backups(self._machine.home, path)

    def offered_backups(self, path: Path) -> list[tuple[Backup, bool]]:
        return self.backups(path).offered(self.describe(path).settings.get("id", ""))

    @contextlib.contextmanager
    def advising(self, path: Path) -> Iterator[None]:
        """Damage that is met meanwhile is reported together with the newest good backup."""
        try:
            yield
        except CampaignError as error:
            if error.code in file.DAMAGE:
                self._faults[path, _modified(path)] = error
            raise self.backups(path).advise(error) from None

    def restore(self, source: Path) -> Path:
        """Adds a copy as a campaign of its own, under a name of its own. Nothing is overwritten."""
        return restore(source, self.free_path, taken=self.names())[0]

    def restore_backup(self, path: Path, name: str, *, is_open: bool) -> Path:
        """In place of a campaign that is damaged or has lost its end, which is set aside. Beside any other."""
        source = self._backup(path, name)
        if not is_open and (self.is_cut_short(path, name) or _is_damaged(path)):
            return restore(source, lambda _: path, overwrite=True)[0]
        return self.restore(source)

    def is_cut_short(self, path: Path, backup: str) -> bool:
        """Whether a backup holds every event of its campaign, and more."""
        source = self._backup(path, backup)
        try:
            tip = file.tip(path)
            return peek(source)["id"] == peek(path)["id"] and file.holds(source, tip) and file.tip(source) != tip
        except CampaignError:
            return False

    def _backup(self, path: Path, name: str) -> Path:
        for backup in self.backups(path).all():
            if backup.path.name == name:
                return backup.path
        raise CampaignError("no_such_backup")


def _is_damaged(path: Path) -> bool:
    try:
        check_whole(path)
    except CampaignError as error:
        return error.code in file.DAMAGE
    return False


def _modified(path: Path) -> float:
    return path.stat().st_mtime if path.exists() else 0.0
