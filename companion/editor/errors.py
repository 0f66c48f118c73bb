"""The editor's refusals."""

from collections.abc import Iterator
from contextlib import contextmanager

from companion.errors import CompanionError


class EditorError(CompanionError):
    """The game is as it was."""


@contextmanager
def writing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise EditorError("game_not_saved", reason=error.strerror) from error
