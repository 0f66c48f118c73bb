"""Which campaign ``companion serve`` opens for its flags."""

from pathlib import Path

from companion import packs
from companion.campaign import file
from companion.campaign.library import peek, plays
from companion.campaign.reader import Reader
from companion.packs import Game, PackError, folders
from companion.server.host import Host
from companion.server.pack_watch import check_successor


async def open_chosen(host: Host, *, game: str | None, path: Path | None, language: str) -> None:
    """With neither a game nor a file, and nothing played before, no campaign opens."""
    source = _source(game) if game is not None else None
    path = path.expanduser().resolve() if path else None
    if path is None and (last := host.library.last(source)):
        await host.reopen(last)
    elif path and (not file.is_new(path) or _was_emptied(host, path)):
        with host.library.advising(path):
            differs = not plays(peek(path), source)
        await host.open(path, game=_successor(path, game) if game and differs else None)
    elif game is not None or path:
        loaded = packs.load(game if game is not None else packs.builtin_ids()[0])
        name = path.stem if path else loaded.translated(language).name
        await host.create(loaded, name=name[:80], language=language, path=path)


def _was_emptied(host: Host, path: Path) -> bool:
    """An empty file is taken for a new campaign, unless its backups show that it has been played."""
    return path.exists() and bool(host.library.backups(path).all())


def _source(game: str) -> str:
    """A folder that is gone still names the campaign that was played with it."""
    try:
        return folders.find(game)[1]
    except PackError:
        return str(Path(game).expanduser().absolute())


def _successor(path: Path, game: str) -> Game:
    loaded = packs.load(game)
    with Reader(path) as reader:
        check_successor(path, reader.game, loaded)
    return loaded
