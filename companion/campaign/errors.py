"""What can go wrong with a campaign's file."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from companion.errors import CompanionError


class CampaignError(CompanionError):
    """The file is left as it was."""


@contextmanager
def reported_as(code: str, **params: object) -> Iterator[None]:
    """A failure of the system or of SQLite becomes this error, with their own words as its ``reason``."""
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise CampaignError(code, **params, reason=getattr(error, "strerror", str(error))) from error
