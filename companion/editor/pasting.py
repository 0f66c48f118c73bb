"""Pasted text as a move of the game that is being edited, or as a table's rows."""

import csv
import io

from companion.core.state import Json
from companion.editor.errors import EditorError
from companion.interop.importer import import_documents
from companion.packs.shape import shaped
from companion.rules.moves import Move
from companion.rules.pack import Pack


def move_from(text: str, pack: Pack | None, language: str) -> Json:
    """The first ``move`` in it, and the importer's ``doubts``. Stats and outcomes become the game's own."""
    imported = import_documents([("move.txt", text.encode())], name="-")
    if not (moves := imported.data.get("moves")):
        raise EditorError("no_move_found")
    id_, move = next(iter(moves.items()))
    move = shaped({key: it for key, it in move.items() if key != "group"}, Move, [])
    unsure = [entry for entry in imported.entries if entry.heading == "unsure" and entry.id in (id_, "")]
    doubts = [entry.worded(language)["message"] for entry in unsure]
    stats = {name: _stat(pack, name, stat.name) for name, stat in imported.pack.stats.items()}
    if "stat" in move:
        move["stat"] = stats[move["stat"]] or move["stat"]
    if "stats" in move:
        move["stats"] = [stats[name] or name for name in move["stats"]]
    if pack and "outcomes" in move:
        theirs = {band.lowest: name for name, band in reversed(pack.bands.items())}
        own = {name: theirs.get(band.lowest, name) for name, band in imported.pack.outcomes.items()}
        move["outcomes"] = {own.get(name, name): it for name, it in move["outcomes"].items()}
    return {"move": move, "doubts": doubts, "others": len(moves) - 1}


def _stat(pack: Pack | None, id_: str, name: str) -> str | None:
    wanted = {id_.casefold(), name.casefold()}
    stats = pack.stats.items() if pack else ()
    return next((own for own, it in stats if wanted & {own.casefold(), it.name.casefold(), it.short.casefold()}), None)


def rows_from(text: str) -> list[list[str]]:
    """As a spreadsheet puts them on the clipboard."""
    try:
        rows = [[cell.strip() for cell in row] for row in csv.reader(io.StringIO(text, newline=""), csv.excel_tab)]
    except csv.Error as error:
        raise EditorError("rows_unreadable") from error
    return [row for row in rows if any(row)]
