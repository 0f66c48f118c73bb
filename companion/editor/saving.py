"""Writing a game. Nothing is written until the new files have been loaded as a game, in a folder of their own."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from companion import disk
from companion.campaign.names import file_stem, numbered
from companion.core.state import Json, assign
from companion.editor.bundles import MAIN, Files, files_of, language_file, places
from companion.editor.changes import same
from companion.editor.checking import Draft
from companion.editor.errors import EditorError, writing
from companion.editor.house_rules import rules_for
from companion.editor.opening import USUAL_OUTCOMES, File
from companion.editor.store import Store
from companion.editor.translating import outline
from companion.packs import Game, folders
from companion.packs.loader import read_game
from companion.packs.rewriting import rewritten
from companion.packs.texts import as_data, reworded
from companion.packs.writing import as_yaml

REMOVED = ".removed"


def save(draft: Draft) -> str:
    """Gives the game's source, which is a new one for the first house rules over a built-in game."""
    opened = draft.opened
    if draft.clashes:
        raise EditorError("draft_clashes")
    if draft.faults or draft.pack is None:
        raise EditorError("draft_faulty", count=len(draft.faults))
    if same(draft.work, opened.data):
        return opened.source
    wanted = draft.data
    if wanted["outcomes"] == USUAL_OUTCOMES and "outcomes" not in opened.rules.own | opened.base:
        wanted = assign(wanted, ["outcomes"], None)
    said = {MAIN: rules_for(wanted, opened.base, opened.rules.own)}
    olds = {MAIN: opened.rules} | {language_file(code): file for code, file in opened.languages.items()}
    worded = reworded(as_data(draft.pack), draft.texts)
    for code, language in draft.work["lang"].items():
        old = opened.languages.get(code, File("", {}))
        said[language_file(code)] = outline(language, worded, draft.texts, old.own)
    if opened.main is None:
        said[MAIN]["id"] = free_id(f"{opened.source} house rules")
        return install({name: as_yaml(data).encode() for name, data in said.items()}, said[MAIN]["id"])
    before = files_of(opened.main)
    files = {name: _file(data, olds.get(name), before.get(name, b"")) for name, data in said.items()}
    with staged(files) as folder:
        if as_data(loaded(folder, opened.main).written) != as_data(draft.pack):
            raise EditorError("game_not_rewritten")
    replace(opened.source, opened.main, files, [change.path for change in draft.changes])
    return opened.source


def _file(data: Json, old: File | None, before: bytes) -> bytes:
    """A changed file becomes UTF-8, and keeps its line ends and its byte-order mark."""
    if old is None:
        return as_yaml(data).encode()
    if same(data, old.own):
        return before
    text = rewritten(old.text, old.own, data)
    text = text.replace("\n", "\r\n") if b"\r\n" in before else text
    return text.encode("utf-8-sig" if before.startswith(codecs.BOM_UTF8) else "utf-8")


@contextmanager
def staged(files: Files) -> Iterator[Path]:
    home = folders.user_packs()
    with writing(), disk.making(home), disk.scratch(home) as scratch:
        disk.write_files(scratch / "game", files, lasting=True)
        yield scratch / "game"


def loaded(folder: Path, *in_place_of: Path) -> Game:
    return read_game(folder / MAIN, "", in_place_of)[0]


def replace(source: str, main: Path, files: Files, places_changed: list[list[str]]) -> None:
    """The files that were there become an earlier version."""
    before, paths = files_of(main), places(main)
    changed = {name: files.get(name, b"") for name in before | files if files.get(name) != before.get(name)}
    if changed:
        with writing():
            Store(source).remember(before, places_changed)
            within = {name: paths[name].relative_to(main.parent).as_posix() for name in paths}
            disk.replace_together(main.parent, {within.get(name, name): data for name, data in changed.items()})


def free_id(name: str) -> str:
    """It is also the name of the game's folder."""
    home, stem = folders.user_packs(), file_stem(name, "game")
    taken = {id_.casefold() for id_ in folders.installed()}
    unused = (it for it in numbered(stem) if not (home / it).exists() and not (home / REMOVED / it).exists())
    return next(id_ for id_ in unused if id_.casefold() not in taken)


def install(files: Files, id_: str) -> str:
    """A new game appears whole, or not at all."""
    with staged(files) as folder:
        loaded(folder)
        disk.move(folder, folders.user_packs() / id_)
    return id_
