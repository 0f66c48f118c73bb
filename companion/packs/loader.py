"""From a pack's files to a game, or to all of its faults."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from companion.core.faults import UNDEFINED
from companion.core.state import assign, read
from companion.packs import folders
from companion.packs.checks import cross_check
from companion.packs.document import Document
from companion.packs.faults import Fault, PackError, fault
from companion.packs.game import Game, Translation
from companion.packs.shape import in_order, laid_over, shaped
from companion.packs.texts import Json, as_data, reworded
from companion.packs.translations import inherited, read_translation
from companion.packs.validation import salvaged, validated
from companion.rules.pack import FORMAT, Pack

MAX_ANCESTORS = 10
SECTIONS = """outcomes stats tracks edges groups playbooks moves tables notes fields conditions gear bestiary
gm_moves tags sheets""".split()


def read_game(main: Path, source: str, heirs: tuple[Path, ...] = ()) -> tuple[Game, list[Path]]:
    """The game, and the main files that it was made from: its own, then its ancestors'."""
    document = folders.read(main, main.parent)
    faults: list[Fault] = []
    rules = rules_of(document, faults)
    parent, ancestors = parent_of(document, rules.get("extends"), (*heirs, main))
    base = base_of(parent, rules.get("language"))
    pack, faults = judged(fitting(base, rules), [*faults, *_strays(base, rules)])
    located = [*document.faults, *map(document.locate, faults)]
    if pack is None:
        raise PackError(sorted(located, key=lambda found: found.line))
    game = Game(pack, source=source)
    translations = inherited(parent, pack.language, game.texts) if parent else {}
    located += _translate(game, main, translations)
    if located:
        raise PackError(sorted(located, key=lambda found: (found.file != document.file, found.file, found.line)))
    return Game(pack, dict(sorted(translations.items())), source), [main, *ancestors]


def judged(data: Json, known: list[Fault]) -> tuple[Pack | None, list[Fault]]:
    """The pack, if its values are valid, and all of its faults. The ``known`` ones are not reported twice."""
    pack, invalid = validated(data)
    reported = {place for found in known for place in (found.place, (*found.place, "name"))}
    faults = [*known, *(found for found in invalid if found.place not in reported)]
    return pack, faults + (cross_check(pack) if pack else _undefined_in_the_rest(data, invalid))


def fitting(base: Json, rules: Json) -> Json:
    """The whole game that a file's rules make. Their `order` moves the entries that they inherit."""
    if not isinstance(order := rules.get("order"), dict):
        return _detached(base, rules)
    data = _detached(base, assign(rules, ["order"], None))
    for path, ids in ((key.split("."), ids) for key, ids in order.items()):
        if isinstance(entries := read(data, path), dict) and isinstance(ids, list):
            data = assign(data, path, in_order(entries, ids))
    return data


def _detached(base: Json, rules: Json) -> Json:
    """House rules over their game, less those of its ``detachable`` parts that they leave without what they need.

    So house rules that were written before a game gained such a part still load, and a whole move of theirs under the
    same id stays as it was. If anything else is wrong, nothing is detached, and every fault is reported.
    """
    whole: Json = laid_over(base, rules)
    detachable = [tuple(path.split(".")) for path in base.get("detachable", ())]
    if not detachable or not whole.get("detachable"):
        return whole
    others = rules
    for path in detachable:
        if path[0] == "moves" and _is_whole_move(rules.get("moves"), path[-1]):
            base, others = assign(base, path, None), assign(others, path, None)
    while loose := _loose(base, others, detachable):
        for part in loose:
            base = assign(base, part, None)
    data: Json = laid_over(base, rules)
    return data if data == whole or not _faulty(data) else whole


def _is_whole_move(moves: Any, name: str) -> bool:
    move = moves.get(name) if isinstance(moves, dict) else None
    return isinstance(move, dict) and "name" in move and not move.keys().isdisjoint(("roll", "stat", "stats"))


def _faulty(data: Json) -> list[tuple[str, ...]]:
    pack, faults = validated(data)
    return [tuple(map(str, found.place)) for found in (cross_check(pack) if pack else faults)]


def _loose(base: Json, rules: Json, detachable: list[tuple[str, ...]]) -> list[tuple[str, ...]]:
    places = _faulty(laid_over(base, rules))
    parts = {place[: max(2, len(path))] for place in places for path in detachable if place[: len(path)] == path}
    return [part for part in parts if read(base, part) is not None]


def _strays(base: Json, rules: Json) -> Iterator[Fault]:
    """Entries that remove or change something that is not there, as a misspelt id in house rules does."""
    for section in SECTIONS:
        entries, known = rules.get(section), base.get(section, {})
        for name, entry in entries.items() if isinstance(entries, dict) else ():
            if name not in known and known and (entry is None or (isinstance(entry, dict) and "name" not in entry)):
                yield fault("not_inherited", (section, name), found=name, known=known)
            elif name not in known and entry is None:
                yield fault("missing", (section, name), found="name")


def _undefined_in_the_rest(data: Json, invalid: list[Fault]) -> list[Fault]:
    """Unknown ids in what is left once the invalid values are taken out, so that one run reports both."""
    pack, removed = salvaged(data, invalid)
    if pack is None:
        return []
    names = {step for place in removed for step in place[-2:]}
    return [
        found
        for found in cross_check(pack)
        if found.code in UNDEFINED and found.params["found"] not in names and found.params["section"] not in names
    ]


def rules_of(document: Document, faults: list[Fault] | None) -> Json:
    if not isinstance(document.data, dict):
        raise PackError([document.locate(fault("not_a_pack"))])
    rules: Json = shaped(document.data, Pack, faults)
    if isinstance(rules.get("format"), int) and rules["format"] > FORMAT:
        raise PackError([document.locate(fault("newer_format", ("format",), found=rules["format"], format=FORMAT))])
    return rules


def parent_of(document: Document, name: Any, heirs: tuple[Path, ...]) -> tuple[Game | None, list[Path]]:
    if name is None:
        return None, []
    games = folders.installed()
    if not isinstance(name, str) or name not in games:
        raise PackError([document.locate(fault("no_parent", ("extends",), found=name, known=games))])
    if games[name] in heirs or len(heirs) > MAX_ANCESTORS:
        raise PackError([document.locate(fault("extends_loop", ("extends",), found=name, limit=MAX_ANCESTORS))])
    return _builtin(games[name], name) if name in folders.builtin_ids() else read_game(games[name], name, heirs)


@lru_cache(maxsize=1)
def _builtin(main: Path, name: str) -> tuple[Game, list[Path]]:
    """House rules are read again at each save, and the game under them never changes."""
    return read_game(main, name)


def base_of(parent: Game | None, language: Any) -> Json:
    """What house rules are laid over: the parent in their language, without its id."""
    if parent is None:
        return {}
    translation = parent.translations.get(str(language), Translation({}))
    return {key: value for key, value in reworded(as_data(parent.written), translation.texts).items() if key != "id"}


def _translate(game: Game, main: Path, translations: dict[str, Translation]) -> list[Fault]:
    """Lays the pack's own language files over ``translations``."""
    faults: list[Fault] = []
    for language, file in folders.language_files(main).items():
        if not folders.LANGUAGE.fullmatch(language) or language == game.written.language:
            code = "own_language" if language == game.written.language else "language"
            faults.append(Fault(code, params={"found": language}, file=str(file)))
            continue
        try:
            document = folders.read(file, main.parent, language)
        except PackError as error:
            faults += error.faults
            continue
        own, found = read_translation(document, game)
        faults += [*document.faults, *map(document.locate, found)]
        older = translations.get(language, Translation({}))
        translations[language] = Translation(older.texts | own.texts, older.machine_written or own.machine_written)
    return faults
