"""From a backup, a copy or an export to a campaign that can be played. Nothing is ever deleted for it."""

import contextlib
import re
from collections.abc import Callable, Collection, Iterator
from itertools import count
from pathlib import Path

from companion.campaign import file, jsonl
from companion.campaign.errors import CampaignError
from companion.campaign.live import new_id
from companion.campaign.lock import Lock
from companion.campaign.reader import Reader, check_whole
from companion.core.commands import MAX_NAME
from companion.locales import translate


def restore(
    source: Path,
    place: Callable[[str], Path],
    *,
    overwrite: bool = False,
    edited: bool = False,
    taken: Collection[str] = (),
) -> tuple[Path, Path | None]:
    """Gives the new file, which ``place`` picks by the campaign's name, and where the one that it replaced is now.

    ``taken`` are the names of the campaigns that it must be told apart from.
    """
    with _as_database(source, edited) as database:
        check_whole(database)
        with Reader(database) as reader:
            name = _own_name(reader.name, reader.language, taken)
            target = place(name)
            # Merely looking at a network path tells its host who is asking, and the file may be a stranger's.
            game = reader.game.pack.id if re.match(r"[\\/]{2}", reader.game.source) else reader.game.source
        replacing = target.exists() if overwrite else not file.is_new(target)
        if replacing and (not overwrite or target.is_dir()):
            raise CampaignError("campaign_exists" if target.is_dir() else "file_exists", file=target)
        with Lock(target), file.appearing(target) as partial:
            # In its old place it keeps its id, and with that the join link and the webhook.
            identity = {} if replacing else {"id": new_id()}
            file.copy(database, partial, name=name, archived=False, game=game, stamp=[], **identity)
            return target, file.set_aside(target) if replacing else None


def _own_name(name: str, language: str, taken: Collection[str]) -> str:
    if name not in taken:
        return name
    restored = translate(language, "server.restored")
    marks = (f" ({restored})" if number == 1 else f" ({restored} {number})" for number in count(1))
    return next(new for mark in marks if (new := name[: MAX_NAME - len(mark)] + mark) not in taken)


@contextlib.contextmanager
def _as_database(source: Path, edited: bool) -> Iterator[Path]:
    if not jsonl.encoding_of(source):
        yield source
        return
    with file.temporary("loaded") as database:
        jsonl.load(source, database, edited=edited)
        with file.known_as(database, source):
            yield database
