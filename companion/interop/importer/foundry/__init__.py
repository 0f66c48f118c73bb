"""Foundry's documents, v11 to v14: pbta moves, actors' moves, RollTables and journal entries."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from companion.interop.importer.blocks import Block, markdown
from companion.interop.importer.drafts import Data, Doubt, Draft, filled, skipped
from companion.interop.importer.errors import DocumentError
from companion.interop.importer.find import find, notes
from companion.interop.importer.find.dice_tables import span_in
from companion.interop.importer.find.tables import find_tables
from companion.interop.importer.foundry.fields import (
    foundry_blocks,
    is_formula,
    map_at,
    maps_at,
    our_flags,
    system_of,
    text_at,
    whole_number,
)
from companion.interop.importer.foundry.moves import read_move
from companion.interop.importer.phrases.lexicon import Lexicon, lexicon_for
from companion.interop.importer.text import Text, clean


def read_foundry(file: str, text: str) -> list[Draft]:
    documents = [document for document in _load(file, text) if isinstance(document, dict)]
    words = lexicon_for(re.sub(r"<[^<>]*>", " ", " ".join(re.findall(r"[^\n\"]{30,}", text)) or text))
    drafts = []
    start = 0
    for document in (inner for outer in documents for inner in _with_embedded(outer)):
        found = list(_drafts(document, words))
        named = re.compile(rf"name\"?: *[\"']?{re.escape(text_at(document, 'name')[:40])}").search(text, start)
        start = named.start() if named else start
        first = text.count("\n", 0, start) + 1
        for draft in found:
            page = text.find(draft.name, start) if len(found) > 1 else -1
            line = first + text.count("\n", start, max(page, start))
            draft.lines = (line, line)
            draft.doubts = [(code, params | {"line": line}) for code, params in draft.doubts]
        drafts += found
    # A compendium's folders and gear are passed over, and must not stop the import of its moves.
    if not any(_kind(each) or "items" in each or {"name", "_id"} <= each.keys() for each in documents):
        raise DocumentError("import_not_foundry", file=file)
    return drafts


def _load(file: str, text: str) -> list[Any]:
    try:
        if text.lstrip()[:1] in ("{", "["):
            loaded, at = [], 0
            while rest := re.compile(r"\S").search(text, at):  # Old compendiums have a document on each line.
                value, at = json.JSONDecoder(strict=False).raw_decode(text, rest.start())
                loaded.append(value)
        else:
            loaded = list(YAML(typ="safe", pure=True).load_all(text))
            if len(re.findall(r"(?:^|: |- |[\[,] ?)\*\w+\s*(?:$|[,\]])", text, re.MULTILINE)) > 20:
                raise DocumentError("import_not_foundry", file=file)  # Aliases can stand for any amount of text.
    except json.JSONDecodeError as error:
        raise DocumentError("import_syntax", file=file, line=error.lineno) from error
    except (YAMLError, ValueError, TypeError) as error:
        line = getattr(getattr(error, "problem_mark", None), "line", 0) + 1
        raise DocumentError("import_syntax", file=file, line=line) from error
    return [document for value in loaded for document in (value if isinstance(value, list) else [value])]


def _with_embedded(document: Data) -> list[Data]:
    """An actor's moves, or an adventure's contents."""
    inner = [each for key in ("items", "tables", "journal") for each in maps_at(document, key)]
    return [document, *inner]


def _kind(document: Data) -> str:
    if text_at(document, "name").startswith("#[CF_"):  # A folder, as the Compendium Folders module saves one.
        return ""
    if document.get("type") in ("move", "npcMove"):
        return "move"
    if document.get("type") == "playbook":
        return "playbook"
    if isinstance(document.get("results"), list):
        return "table"
    is_old_journal = "content" in document and "name" in document and "speaker" not in document
    return "journal" if isinstance(document.get("pages"), list) or is_old_journal else ""


def _drafts(document: Data, words: Lexicon) -> Iterator[Draft]:
    name, kind = " ".join(text_at(document, "name").split())[:200] or "?", _kind(document)
    has_secrets = False

    def blocks(source: str) -> list[Block]:
        nonlocal has_secrets
        found, secret = foundry_blocks(source, words)
        has_secrets = has_secrets or secret
        return found

    if kind == "move":
        drafts = [read_move(name, document, blocks, words)]
    elif kind == "playbook":
        about = blocks(text_at(system_of(document), "description"))
        drafts = list(notes(name, about, words)) or [skipped(name, "no_text")]
    elif kind == "table":
        drafts = [_table(name, document, blocks)]
    elif kind == "journal":
        drafts = []
        pages = maps_at(document, "pages") or [{"name": name, "text": {"content": document.get("content")}}]
        for page in sorted(pages, key=lambda page: whole_number(page.get("sort")) or 0):
            title, body = text_at(page, "name")[:200] or name, map_at(page, "text")
            content = blocks(text_at(body, "content") or text_at(body, "markdown"))
            holds = text_at(our_flags(page), "holds")
            if holds in ("tables", "notes"):  # Our own export says what a page is.
                found, content = find_tables(content, title, words) if holds == "tables" else ([], content)
                if found and content:
                    found[0].data = {"name": title, "text": markdown(content)} | found[0].data
                found = found or list(notes(title, content, words))
            else:
                found = find([Block("heading", Text.of(title, 1), 0), *content], title, words) if content else []
            for draft in found:
                draft.derived = holds == "moves"
            drafts += found or [skipped(title, "no_text")]
    else:
        drafts = [skipped(name, "other_document")]
    if kind in ("move", "table"):
        drafts[0].id = text_at(our_flags(document), "id")
    yield from drafts
    if has_secrets:
        yield skipped(name, "secret")


def _bounds(result: Data) -> list[int]:
    """Its range's two ends, the one number that it gives, or nothing."""
    given = result.get("range")
    ends = given if isinstance(given, list) else re.split(r"(?<=\d) ?[-–,] ?", str(given).strip("[]"))
    numbers = [number for end in ends if (number := whole_number(end)) is not None]
    return numbers if len(numbers) == len(ends) <= 2 else []


def _exported_row(result: Data) -> list[str]:
    """The cells that our own export noted, unless the result has been edited in Foundry since."""
    noted = our_flags(result)
    cells = noted.get("cells")
    if noted.get("as") != [result.get("range"), result.get("text", result.get("description"))]:
        return []
    row = [clean(str(cell)) for cell in cells] if isinstance(cells, list) else []
    return row if row and span_in(row[0]) else []


def _table(name: str, document: Data, blocks: Callable[[str], list[Block]]) -> Draft:
    flagged = our_flags(document).get("columns")
    columns = [str(column) for column in flagged] if isinstance(flagged, list) else []
    rows, doubts, last = [], list[Doubt](), 0
    for result in maps_at(document, "results"):
        bounds = _bounds(result) or [last + 1, last + max(whole_number(result.get("weight")) or 1, 1)]
        low, last = min(bounds), max(bounds)
        parts = [blocks(text_at(result, key)) for key in ("name", "text", "description")]
        texts = [Text.join((block.text for block in part), " ").markdown(inline=True) for part in parts]
        text = ": ".join(dict.fromkeys(filter(None, texts))) or text_at(result, "documentUuid")
        rows.append((low, _exported_row(result) or [str(low) if low == last else f"{low}-{last}", text]))
    typed = text_at(document, "formula") or (f"1d{last}" if last > 0 else "")
    if typed and not is_formula(typed):
        doubts.append(("formula", {"formula": typed[:80]}))
    width = max((len(row) for _, row in rows), default=0)
    ordered = [row + [""] * (width - len(row)) for _, row in sorted(rows, key=lambda row: row[0])]
    data = {
        "text": markdown(blocks(text_at(document, "description"))),
        "columns": columns if len(columns) == width else [],
        "roll": "" if doubts or not rows else typed,
        "rows": ordered,
    }
    die = re.fullmatch(r"([0-9]{1,3})?d([0-9]{1,4})", typed)
    if die and rows and max(low for low, _ in rows) > int(die[1] or 1) * int(die[2]):
        doubts.append(("rows_out_of_reach", {"formula": typed}))
    if not all(map(_bounds, maps_at(document, "results"))):
        doubts.append(("rows_by_weight", {}))
    return Draft("tables", {"name": name} | filled(data), doubts=doubts)
