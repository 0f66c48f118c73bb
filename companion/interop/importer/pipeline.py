"""An import from end to end: read each file, find what it holds, and build one pack of it all."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from companion.interop.importer import limits
from companion.interop.importer.blocks import Block
from companion.interop.importer.build import Builder
from companion.interop.importer.build.result import Imported
from companion.interop.importer.drafts import Draft, skipped
from companion.interop.importer.errors import DocumentError
from companion.interop.importer.find import find
from companion.interop.importer.find.dates import without_dates
from companion.interop.importer.find.headings import is_group
from companion.interop.importer.find.sections import shared_words
from companion.interop.importer.limits import check_length, check_totals
from companion.interop.importer.phrases.lexicon import lexicon_for
from companion.interop.importer.read import read, suffix
from companion.interop.importer.read.files import unpacked
from companion.interop.importer.text import Text, capitalized, clean
from companion.rules.pack import Pack


@dataclass(slots=True)
class _Source:
    file: str
    title: str
    drafts: list[Draft]
    pages: list[int] = field(default_factory=list)


def import_documents(files: Sequence[tuple[str, bytes]], *, name: str | None = None) -> Imported:
    """Read (file name, content) pairs. Raises ``DocumentError`` for a file that cannot be read."""
    check_totals([len(data) for _, data in files])
    several = len(files) > 1 or any(suffix(file) == ".zip" for file, _ in files)
    sources = [_source(clean(file), data, several=several) for packed in files for file, data in unpacked(*packed)]
    builder = Builder([draft for source in sources for draft in source.drafts])
    for source in sources:
        for draft in source.drafts:
            builder.add(draft, source.file, source.pages)
    if not any(builder.parts.values()):
        foreign = any(each.code == "other_document" for each in builder.entries)
        code = "import_not_foundry" if foreign else "import_empty"
        raise DocumentError(code, file=", ".join(clean(file) for file, _ in files[:3]) or "–")
    data = builder.pack(" ".join(clean(name or "").split())[:200] or sources[0].title)
    flat = json.dumps(data, ensure_ascii=False)
    if len(flat.encode("utf-8", "replace")) > limits.PACK_BYTES or flat.count('"') > 2 * limits.PACK_VALUES:
        raise DocumentError("import_pack_too_large")
    return Imported(Pack.model_validate(data), data, tuple(builder.entries))


def _names_its_move(stem: str, blocks: list[Block], drafts: list[Draft], *, several: bool) -> bool:
    """Whether the file holds one move and no heading, so that the file's name is the move's, as in Obsidian."""
    moves = [draft for draft in drafts if draft.section == "moves"]
    if len(moves) != 1 or len(blocks) > 40 or any(block.kind == "heading" for block in blocks):
        return False
    trigger = moves[0].data.get("trigger", "")
    echoed = " " in stem and shared_words(stem, trigger) > 0.6
    unnamed = any(code == "unnamed" for code, _ in moves[0].doubts)
    return (unnamed and several) or (echoed and (unnamed or shared_words(moves[0].name, trigger) < 0.6))


def _source(file: str, data: bytes, *, several: bool) -> _Source:
    stem = re.sub(r"[-_\s]+", " ", PurePosixPath(file.replace("\\", "/")).name.partition(".")[0]).strip()[:200]
    stem = capitalized(stem) or "Imported"
    try:
        document = read(file, data)
        if isinstance(document, str):
            from companion.interop.importer.foundry import read_foundry  # It brings in the HTML parser.

            return _Source(file, stem, read_foundry(file, document))
    except RecursionError as error:
        raise DocumentError("import_too_deep", file=file) from error
    blocks = document.blocks
    check_length(file, len(blocks), "\n".join(block.plain for block in blocks))
    if any(len(row) > limits.COLUMNS for block in blocks for row in block.rows if any(row[limits.COLUMNS :])):
        raise DocumentError("import_too_wide", file=file, limit=limits.COLUMNS)
    cells = (cell.plain for block in blocks for row in block.rows for cell in row)
    words = lexicon_for("\n".join([*(block.plain for block in blocks), *cells]))
    mended = [without_dates(block, words) for block in blocks]
    blocks = [block for block, _ in mended]
    drafts = find(blocks, stem, words)
    if _names_its_move(stem, blocks, drafts, several=several) and not is_group(stem, words):
        drafts = find([Block("heading", Text.of(stem, 1), 1), *blocks], stem, words)
    for draft in drafts if document.pages else ():
        draft.doubts += [("table_from_pdf", {})] * (draft.section == "tables")
    drafts += [note for _, notes in mended for note in notes]
    left_out = [*document.doubts, *(("struck", line) for line in dict.fromkeys(document.struck))]
    drafts += [skipped(stem, code, (line, line)) for code, line in left_out]
    drafts += [skipped(text, "margin", (line, line)) for text, line in document.margins.items()]
    headings = [block for block in blocks if block.kind == "heading"]
    titled = len(headings) > 1 and headings[0] is blocks[0] and all(h.level > blocks[0].level for h in headings[1:])
    return _Source(file, (blocks[0].plain if titled else document.title or stem)[:200], drafts, document.pages)
