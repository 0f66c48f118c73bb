"""Loading games by id or path, listing them, and noticing edits."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from companion.packs import folders
from companion.packs.checks import gaps
from companion.packs.faults import Fault, PackError
from companion.packs.game import Game, Stamp
from companion.packs.loader import read_game


@dataclass(frozen=True)
class Listing:
    id: str
    names: dict[str, str]
    """By language, the game's own first."""
    about: dict[str, str]
    look: str
    source: str
    builtin: bool


_builtins: dict[str, Game] = {}


def load(id_or_path: str | Path) -> Game:
    """A built-in or installed game by its id, or the pack in a folder or file. Raises ``PackError``."""
    main, source = folders.find(id_or_path)
    if source in _builtins:
        return _builtins[source]
    # Taken before reading, so that a file saved meanwhile counts as changed.
    stamp = stamp_of([main])
    game, mains = read_game(main, source)
    game.stamp = stamp + stamp_of(mains[1:])
    if source in folders.builtin_ids():
        _builtins[source] = game
    return game


def warnings(game: Game) -> list[Fault]:
    """What plays, but may not be meant: texts cut short by a #, totals that draw no row, and gaps in translations."""
    main, _ = folders.find(game.source)
    document = folders.read(main, main.parent)
    found = [*document.warnings, *map(document.locate, gaps(game.pack))]
    for language, file in folders.language_files(main).items():
        found += folders.read(file, main.parent, language).warnings
        if missing := game.untranslated(language):
            found.append(Fault("untranslated", params={"number": len(missing), "first": missing[0]}, file=str(file)))
    return found


def available() -> list[Listing]:
    """The built-in games, then those of the user's packs that load."""
    listings = []
    for source in folders.installed():
        with suppress(PackError):
            game = load(source)
            names, about = _in_each_language(game, "name"), _in_each_language(game, "about")
            listings.append(Listing(game.written.id, names, about, game.written.look, source, source in _builtins))
    return listings


def _in_each_language(game: Game, key: str) -> dict[str, str]:
    own = game.texts.get(key, "")
    return {game.written.language: own} | {code: other.texts.get(key, own) for code, other in game.translations.items()}


def changed_on_disk(game: Game) -> bool:
    """Whether loading it again would give another game, or faults. A pack that is gone has not changed.

    While its files keep their times and sizes, none is read.
    """
    try:
        main, _ = folders.find(game.source)
    except PackError:
        return False
    try:
        if files_now(game, main) == game.stamp:
            return False
        fresh = load(game.source)
    except PackError:
        return True
    if fresh.revision != game.revision:
        return True
    game.stamp = fresh.stamp
    return False


def files_now(game: Game, main: Path) -> Stamp:
    """Today's times and sizes of a game's files, with its ancestors'. ``main`` is where it is found today."""
    mains = [Path(file) for file, _, _ in game.stamp if Path(file).parent.name != "lang"]
    return stamp_of([main, *mains[1:]])


def stamp_of(mains: Iterable[Path]) -> Stamp:
    stamps = []
    for main in mains:
        for file in (main, *folders.language_files(main).values()):
            with suppress(OSError):
                status = file.stat()
                stamps.append((str(file), status.st_mtime_ns, status.st_size))
    return tuple(stamps)
