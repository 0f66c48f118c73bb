"""Tables typed as text, with pipes, tabs or columns of spaces, and the cells of tables in HTML and Word."""

import re
from collections.abc import Sequence

from companion.interop.importer.blocks import Block
from companion.interop.importer.phrases.lexicon import Lexicon
from companion.interop.importer.phrases.outcomes import find_marks
from companion.interop.importer.read.markdown import styled
from companion.interop.importer.text import Text

Line = tuple[int, str]

_RULER = re.compile(r"(?=.*[-–—=─]{2}|.*\|)(?=.*[-–—=─])[-–—=─:|+┼├┤┌┐└┘┬┴ \t]+")
_PIPE = re.compile(r"(?<!\\)[|│]")
_GAP = re.compile(r" *\t[ \t]*| {2,}")


def read_grid(lines: Sequence[Line], start: int) -> tuple[Block, int] | None:
    """The table that starts at this line, and the index of the line after it."""
    return _piped(lines, start) or _spaced(lines, start)


def with_whole_headers(lines: Sequence[Line]) -> list[Line]:
    """Join a header that was wrapped (it has as many pipes as the ruler under it), and a last pipe to its row."""
    out: list[Line] = []
    for number, line in lines:
        if line.strip() == "|" and out and out[-1][1].strip()[-1:] not in "|":
            out[-1] = (out[-1][0], out[-1][1] + " |")
            continue
        if line.lstrip()[:1] == "|" and _is_ruler(line.strip()):
            for size in range(2, min(len(out), 12) + 1):
                header = " ".join(text.strip() for _, text in out[-size:])
                if out[-size][1].lstrip()[:1] == "|" and out[-1][1].count("|") < header.count("|") == line.count("|"):
                    out[-size:] = [(out[-size][0], header)]
                    break
        out.append((number, line))
    return out


def _line(lines: Sequence[Line], at: int) -> str:
    return lines[at][1].strip() if at < len(lines) else ""


def _is_ruler(line: str) -> bool:
    return bool(_RULER.fullmatch(line[:400]))


def _cells(line: Line) -> list[Text]:
    number, text = line[0], line[1].strip()
    cells = _PIPE.split(text)
    return [styled([(number, cell)]) for cell in cells[text[0] in "|│" : -1 if not cells[-1] else None]]


def _piped(lines: Sequence[Line], start: int) -> tuple[Block, int] | None:
    first, second = _line(lines, start), _line(lines, start + 1)
    boxed = first[:1] in ("+", "┌") and _is_ruler(first) and bool(_PIPE.match(second))
    if boxed:
        start += 1
        first, second = second, _line(lines, start + 1)
    if not _PIPE.search(first) or _is_ruler(first) or not (_PIPE.search(second) or (boxed and _is_ruler(second))):
        return None
    fenced, ruled = bool(_PIPE.match(first)), _is_ruler(second)
    if not (fenced or ruled or first.count("|") == second.count("|") == _line(lines, start + 2).count("|")):
        return None
    rows, mended = [_cells(lines[start])], []
    closed = bool(_PIPE.match(first[-1]))
    width, at, last = len(rows[0]), start + 1, first
    while at < len(lines):
        line, following = _line(lines, at), _line(lines, at + 1)
        hanging = closed and not _PIPE.match(last[-1])  # The row before stopped inside a cell.
        if not line:
            ends_row = following.endswith("|") and not following.startswith("|")
            if not (fenced and ends_row and (hanging or len(rows[-1]) < width)):
                break
        elif _is_ruler(line):
            if not _PIPE.search(line) and line[0] not in "+├└":
                break
        elif not boxed and not hanging and at > start + 2 and _is_ruler(following) and "|" in following:
            break  # The next table's header, with no blank line before it.
        elif fenced and not _PIPE.match(line):
            rest = _until_row(lines, at)
            closes = any("|" in _line(lines, ahead) for ahead in rest) or (hanging and bool(_line(lines, rest.stop)))
            if not (closes and (hanging or len(rows[-1]) < width)):
                break
            cells = _cells(lines[at])
            if hanging and rows[-1]:
                rows[-1][-1] = Text.join([rows[-1][-1], cells.pop(0)], " ").tidy()
            rows[-1] += cells
            mended.append(lines[at][0])
            last = line
        elif not _PIPE.search(line):
            break
        elif len(rows) > 1 and (hanging or not ruled) and len(rows[-1]) + len(_cells(lines[at])) <= width:
            rows[-1] += _cells(lines[at])
            mended.append(lines[at][0])
            last = line
        else:
            rows.append(_cells(lines[at]))
            last = line
        at += 1
    return table(rows, headed=ruled, mended=mended), at


def _until_row(lines: Sequence[Line], start: int) -> range:
    """The lines from here that could be the rest of a broken row."""
    stops = (at for at in range(start, start + 40) if not _line(lines, at) or _PIPE.match(_line(lines, at)))
    return range(start, next(stops, start + 40))


def _spaced(lines: Sequence[Line], start: int) -> tuple[Block, int] | None:
    rows: list[list[Text]] = []
    at = start
    while line := _line(lines, at):
        cells = _GAP.split(line)
        if len(rows) == 1 and _is_ruler(line):
            at += 1
            continue
        # A tab after a bullet makes no table, nor do two spaces after a full stop.
        prose = "\t" not in line and any(cell[-1:] in ".!?,:" for cell in cells[:-1]) and "   " not in line
        prose = prose or bool(re.match(r"[-*•] \S", line))
        if len(cells) < 2 or prose or re.fullmatch(r"\W+|\w{1,3}[.)]|o", cells[0]):
            break
        if "\t" in line and rows and line.count("\t") == len(rows[0]) - 1:
            cells = line.split("\t")
        if rows and len(cells) != len(rows[0]):
            break
        rows.append([styled([(lines[at][0], cell)]) for cell in cells])
        at += 1
    return (table(rows), at) if len(rows) >= 3 else None


def table(rows: Sequence[Sequence[Text]], *, headed: bool = False, mended: Sequence[int] = ()) -> Block:
    """Even where no markup says ``headed``, the first row is a header unless it starts with a number."""
    numbered = rows[0] and re.fullmatch(r"[-+]?\d+(?: ?[-–] ?\d+|[-+])?\.?", rows[0][0].plain)
    return Block("table", rows=tuple(map(tuple, rows)), headed=headed or not numbered, mended=tuple(mended))


def table_or_layout(grid: list[list[list[Block]]], words: Lexicon, *, headed: bool) -> list[Block]:
    """A table of data, or its cells' contents in turn where it only lays out a page."""
    cells = [cell for row in grid for cell in row if cell]
    if not cells:
        return []

    def is_page(cell: list[Block]) -> bool:
        outcomes = sum(len(find_marks(block.text, words)) for block in cell)
        structured = any(block.kind in ("heading", "table") for block in cell)
        return (len(cell) > 1 and (structured or outcomes > 1)) or cell[0].kind == "table"

    if len(grid) == 1 or max(map(len, grid)) == 1 or any(map(is_page, cells)):
        return [block for cell in cells for block in cell]
    return [table([[Text.join(map(_flat, cell), " ") for cell in row] for row in grid], headed=headed)]


def _flat(block: Block) -> Text:
    return Text.join([Text.of("• ", block.text.line), block.text]) if block.kind == "item" else block.text
