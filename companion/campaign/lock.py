"""One server at a time plays a campaign. The lock is the operating system's, so a kill releases it."""

import logging
from contextlib import AbstractContextManager
from pathlib import Path

from companion.campaign.errors import CampaignError, reported_as
from companion.disk import FileLock

SUFFIX = ".lock"
DIGITS = 20

_held: set[Path] = set()
logger = logging.getLogger(__name__)


def held_here(path: Path) -> bool:
    return path in _held


class Lock(AbstractContextManager["Lock"]):
    """Taken on a file beside the campaign, since SQLite has locks of its own on the campaign itself."""

    def __init__(self, campaign: Path) -> None:
        self._campaign = campaign
        self._lock = self._take()
        left = self._lock.file.read(DIGITS).strip()
        self.noted = int(left) if left.isdigit() else 0
        """How many events the last holder had saved, if it was killed."""
        _held.add(campaign)

    def _take(self) -> FileLock:
        with reported_as("campaign_unwritable", file=self._campaign):
            self._campaign.parent.mkdir(parents=True, exist_ok=True)
            try:
                return FileLock(self._campaign.with_name(self._campaign.name + SUFFIX))
            except BlockingIOError:
                raise CampaignError("campaign_open", file=self._campaign) from None

    def note(self, events: int) -> None:
        """Leaves the count outside SQLite's files, so that the next holder can tell if they have lost some."""
        try:
            self._lock.file.seek(0)
            self._lock.file.write(b"%-*d" % (DIGITS, events))
        except OSError as error:  # The events are saved, so this must not refuse them.
            logger.warning("The number of saved events could not be noted in %s: %s", self._lock.path, error)

    def is_in_place(self) -> bool:
        return self._lock.is_in_place()

    def renew(self) -> None:
        """Takes the lock afresh if its file was deleted or moved."""
        if not self.is_in_place():
            old, self._lock = self._lock, self._take()
            old.release()

    def __exit__(self, *_: object) -> None:
        self.release()

    def release(self) -> None:
        _held.discard(self._campaign)
        self._lock.release()
