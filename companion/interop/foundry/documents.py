"""A pack as documents for Foundry's Import Data and its CLI: pbta moves, RollTables, and a journal of the handouts."""

import hashlib
import json
import math
from collections import Counter
from html import escape
from typing import Any

from companion.dice import DiceError, odds
from companion.interop.foundry.wording import Wording, table_html
from companion.locales import translate
from companion.rules.markup import to_html, to_inline_html
from companion.rules.moves import Move
from companion.rules.pack import Pack, Table
from companion.rules.tables import rows_of, span_of

Json = dict[str, Any]

# Foundry migrates a document by its core version, and takes one without any to be older than v10.
VERSIONS = {11: "11.315", 12: "12.331", 13: "13.346", 14: "14.360"}
_COLLECTIONS = {"move": "items", "table": "tables", "journal": "journal"}


def export_documents(pack: Pack, version: int = 12) -> dict[str, bytes]:
    """File name to content, one document in each. A later Foundry migrates an earlier version's documents.

    The GM's part of the pack is left out: players can read a compendium, whatever its documents say of their owners.
    """
    pack = pack.public
    documents = {f"move-{name}": _move(pack, name, move) for name, move in pack.moves.items()}
    rollable = {name: table for name, table in pack.tables.items() if _is_rollable(pack, table)}
    documents |= {f"table-{name}": _table(pack, name, table, version) for name, table in rollable.items()}
    documents |= _journals(pack, [table for name, table in pack.tables.items() if name not in rollable])
    files = {}
    spellings: Counter[str] = Counter()
    for name, document in documents.items():
        document = {"_id": _id(pack, name), **document, "_stats": {"coreVersion": VERSIONS[version]}}
        _add_keys(document, _COLLECTIONS[name.partition("-")[0]])
        spellings[name.casefold()] += 1  # To Windows and macOS, names that differ in case are one file.
        stem = name if spellings[name.casefold()] == 1 else f"{name}.{spellings[name.casefold()]}"
        files[f"{stem}.json"] = (json.dumps(document, ensure_ascii=False, indent=2) + "\n").encode("utf-8", "replace")
    return files


def _id(pack: Pack, *path: object) -> str:
    return hashlib.sha256(repr((pack.id, *path)).encode()).hexdigest()[:16]


def _add_keys(document: Json, collection: str) -> None:
    """Where a compendium stores the document and its children. Foundry's CLI skips a file that does not say."""
    document["_key"] = f"!{collection}!{document['_id']}"
    for embedded in ("results", "pages"):
        for child in document.get(embedded, ()):
            child["_key"] = f"!{collection}.{embedded}!{document['_id']}.{child['_id']}"


def _move(pack: Pack, name: str, move: Move) -> Json:
    wording = Wording(pack, name)
    kind, formula = _roll(pack, move)
    results = {
        key: {"key": f"system.moveResults.{key}.value", "label": label, "value": value}
        for key, (label, value) in wording.results().items()
    }
    group = pack.groups.get(move.group or "")
    flags = {
        "id": name,
        "group": group.name if group else "",
        "stat": pack.stats[move.stat].name if move.stat in pack.stats else "",
        "stats": {stat: pack.stats[stat].name for stat in move.stats if stat in pack.stats},
        "number": move.number.name if move.number else "",
    }
    return {
        "name": move.name or name,
        "type": "move",
        "system": {
            "description": wording.description(),
            "choices": wording.choices(),
            "moveType": "basic" if pack.is_basic(name) else "playbook",
            "actorType": "character",
            "rollType": kind,
            "rollFormula": formula,
            "rollMod": move.modifier if isinstance(move.modifier, int) else 0,
            "moveResults": results,
            "uses": 0,
        },
        "effects": [],
        "flags": {"companion": {key: value for key, value in flags.items() if value}},
    }


def _roll(pack: Pack, move: Move) -> tuple[str, str]:
    """pbta's ``rollType`` and ``rollFormula``. It has no checks, pools or challenge dice: those are text."""
    match move.kind:
        case "stat" if move.stat and move.dice:
            return "formula", f"{move.dice}+@stats.{move.stat}.value"
        case "stat":
            return move.stat or "ask", ""
        case "bond" | "number" | "harm":
            return "prompt", ""
        case "flat":
            return "formula", move.dice or pack.dice
    return "", ""


def _is_rollable(pack: Pack, table: Table) -> bool:
    rows = rows_of(pack, table)
    return bool(table.roll and rows) and all(row and span_of(row[0]) for row in rows)


def _table(pack: Pack, name: str, table: Table, version: int) -> Json:
    try:
        totals = odds(table.roll or "").distribution
        least, most = min(totals), max(totals)
    except DiceError:
        least, most = -999, 999
    results = []
    for at, row in enumerate(rows_of(pack, table)):
        low, high = span_of(row[0]) or (0, 0)
        bounds = [int(min(least, high) if math.isinf(low) else low), int(max(most, low) if math.isinf(high) else high)]
        text = " · ".join(to_inline_html(str(cell)) for cell in row[1:] if cell != "")
        result: Json = {"_id": _id(pack, name, at), "type": 0 if version == 11 else "text"}
        result |= {"name": "", "description": text} if version >= 13 else {"text": text}
        result |= {"range": sorted(bounds), "weight": abs(bounds[1] - bounds[0]) + 1, "drawn": False}
        noted = {"cells": [str(cell) for cell in row], "as": [result["range"], text]}
        results.append(result | {"flags": {"companion": noted}})
    return {
        "name": table.name or name,
        "description": to_html(table.text),
        "formula": table.roll,
        "replacement": True,
        "displayRoll": True,
        "results": results,
        "flags": {"companion": {"id": name, "columns": table.columns}},
    }


def _journals(pack: Pack, tables: list[Table]) -> dict[str, Json]:
    """The handouts: a sheet of moves, the tables that are looked up and not rolled, and the rules."""
    sheets: dict[str, str] = {}
    for name, move in pack.moves.items():
        group = pack.groups.get(move.group or "")
        title = group.name if group else translate(pack.language, "importer.foundry.moves")
        sheets[title] = sheets.get(title, "") + f"<h2>{escape(move.name)}</h2>{Wording(pack, name).whole()}"
    books = {
        "moves": list(sheets.items()),
        "tables": [(table.name, table_html(pack, table)) for table in tables],
        "notes": [(note.name, to_html(note.text)) for note in pack.notes.values()],
    }
    return {
        f"journal-{kind}": {
            "name": f"{pack.name}: {translate(pack.language, f'importer.foundry.{kind}')}",
            "pages": [_page(pack, kind, at, title, html) for at, (title, html) in enumerate(pages)],
            "flags": {},
        }
        for kind, pages in books.items()
        if pages
    }


def _page(pack: Pack, kind: str, at: int, title: str, html: str) -> Json:
    return {
        "_id": _id(pack, kind, at),
        "name": title or pack.name,
        "type": "text",
        "title": {"show": True, "level": 1},
        "sort": (at + 1) * 100_000,
        "text": {"format": 1, "content": html},
        "flags": {"companion": {"holds": kind}},
    }
