"""AsciiDoc, BBCode, Org and wiki text, rewritten as Markdown lines that keep their numbers."""

import re
from itertools import groupby

from companion.interop.importer.blocks import finished
from companion.interop.importer.read.tables import Line

_BB_NAMES = "b|i|u|s|list|ul|ol|li|size|color|colour|font|center|left|right|justify|quote|spoiler|url|img|code|indent"
_BB_TAG = re.compile(
    rf"\[(/?)({_BB_NAMES}|h[1-6r]|heading|table|tr|td|th|\*)((?:=| \w+=)[^\[\]\n]{{0,300}})?\]|\n", re.I
)
_ADOC_SIGNS = re.compile(
    r"^(?:\|===|:[a-z][\w-]+:(?: |$)|\[(?:cols|options|%header|NOTE|horizontal)|\*\* \S[^*]*$)", re.M
)
_ADOC_SKIP = re.compile(
    r":!?[a-z][\w-]*!?:(?: .*)?|//.*|\[[^\[\]]*\]|\[\[[^\[\]]*\]\]|\+|--|<<<|(?:ifn?def|endif|toc)::.*"
)
_STARRED = re.compile(r"(?<![\w*])\*(?=[^\s*])([^*]{1,500})\*(?![\w*])")
_TEXTILE = re.compile(r"^h([1-6])(?:\([^()]{0,40}\))?\. ")
_HTML_BLOCK = re.compile(r"<(/?)(ul|ol|li|h[1-6]|br|dl|dt|dd|blockquote)\b[^<>]{0,300}>", re.I)


def markdown_lines(text: str, suffix: str) -> list[Line]:
    lines = list(enumerate(text.split("\n"), 1))
    if any(found[1] or found[2] == "*" for found in _BB_TAG.finditer(text)):
        return _bbcode(text)
    if suffix in (".adoc", ".asciidoc", ".asc") or (suffix != ".md" and _ADOC_SIGNS.search(text)):
        return _asciidoc(lines)
    if re.search(r"'''\w|^\{\|", text, re.M) and re.search(r"^==.*==\s*$|^\{\|", text, re.M):
        return _wiki(lines)
    if suffix == ".org" or re.match(r"#\+(?i:title):", text):
        return _org(lines)
    lines = [(at, _TEXTILE.sub(lambda found: "#" * int(found[1]) + " ", line)) for at, line in _without_asides(text)]
    return [part for line in lines for part in _without_blocks(*line)] if _HTML_BLOCK.search(text) else lines


def _without_blocks(number: int, line: str) -> list[Line]:
    """Markdown may hold lists, headings and tables as HTML."""
    if line.lstrip()[:1] == "|":
        return [(number, _HTML_BLOCK.sub(lambda tag: " • " if tag[0].lower() == "<li>" else " ", line))]

    def rewritten(tag: re.Match[str]) -> str:
        closing, name = bool(tag[1]), tag[2].lower()
        if name == "br" or closing:
            return "\n"
        return "\n- " if name == "li" else f"\n{'#' * int(name[1])} " if name[0] == "h" else "\n"

    parts = _HTML_BLOCK.sub(rewritten, line).split("\n")
    return [(number, part) for part in parts if part.strip() or len(parts) == 1]


def _org(lines: list[Line]) -> list[Line]:
    out: list[Line] = []
    for number, raw in lines:
        line = re.sub(r"^\*{1,6}(?= )", lambda stars: "#" * len(stars[0]), raw)
        line = _STARRED.sub(r"**\1**", re.sub(r"^\s*(?:#\+\w+.*|:[A-Z_]+:.*)", "", line))
        out.append((number, line.replace("-+-", "-|-").replace(" :: ", ": ")))
    return out


def _without_asides(text: str) -> list[Line]:
    """Blank the front matter, comments and styles, which no reader of the page sees."""
    lines = text.split("\n")
    if front := re.match(r"---\n((?:(?:[\w-]+:|[ -]).*\n){1,40}?)---\n", text):
        title = re.search(r"^title: *['\"]?(.*?)['\"]?$", front[1], re.M)
        count = front[0].count("\n")
        if re.match(r"[a-z][\w-]*:", front[1]):
            lines[:count] = [f"# {title[1]}" if title else "", *[""] * (count - 1)]
    closing = ""
    for at, line in enumerate(lines):
        closing = closing or {"<!--": "-->", "<sty": "</style>"}.get(line.lstrip()[:4], "")
        if closing:
            _, found, lines[at] = line.partition(closing)
            closing = "" if found else closing
    return list(enumerate(text.split("\n") if closing else lines, 1))


def _bbcode(text: str) -> list[Line]:
    lines: list[Line] = []
    number, line, start = 1, "", 0
    lists: list[int | None] = []  # For each open list, the last number given, if it is numbered.
    in_table = False

    def new_line(opening: str = "") -> None:
        nonlocal line
        if line.strip():
            lines.append((number, line))
        line = opening

    for tag in _BB_TAG.finditer(text):
        line += text[start : tag.start()]
        start = tag.end()
        closing, name = bool(tag[1]), (tag[2] or "").lower()
        if not name:
            wrapped = lists and line.strip() and not finished(line) and re.match(r" *[^\W\d]", text[start : start + 9])
            if in_table or wrapped or re.fullmatch(r" *(?:-|\d+\.|#+) +", line):
                line += " "
            else:
                if line.strip() or not (lists or text[tag.start() - 1 : tag.start()] == "]"):
                    lines.append((number, line))
                line = ""
            number += 1
        elif name in ("b", "i"):
            line += "**" if name == "b" else "*"
        elif name in ("list", "ul", "ol"):
            new_line()
            lists = lists[:-1] if closing else [*lists, 0 if name == "ol" or tag[3] else None]
            if closing and not lists:
                lines.append((number, ""))
        elif name in ("*", "li") and not closing:
            if lists and lists[-1] is not None:
                lists[-1] += 1
            new_line("  " * len(lists[:20]) + (f"{lists[-1]}. " if lists and lists[-1] else "- "))
        elif re.fullmatch(r"h\d|heading", name):
            new_line("" if closing else "#" * (int(name[1]) if len(name) == 2 else 2) + " ")
        elif name in ("table", "quote", "spoiler", "hr"):
            in_table = (name == "table" and not closing) or (in_table and name != "table")
            new_line()
            lines.append((number, "***" if name == "hr" else ""))
            if name == "spoiler" and tag[3]:
                lines.append((number, "#### " + tag[3].partition("=")[2].strip("\"'")))
        elif name == "tr":
            new_line("" if closing else "|")
        elif name in ("td", "th") and closing:
            line += " |"
    line += text[start:]
    new_line()
    return lines


def _asciidoc(lines: list[Line]) -> list[Line]:
    out: list[Line] = []
    cells: list[Line] | None = None
    width = count = 0
    for number, raw in lines:
        line = _STARRED.sub(r"**\1**", raw.rstrip().removesuffix(" +"))
        line = re.sub(r"(?:link:|xref:|https?://)[^\s\[]{1,300}\[([^\[\]]{0,300})\]", r"\1", line)
        line = re.sub(r"<<(?:[^<>,]{1,99}, ?)?([^<>]{1,200})>>", r"\1", line).replace("{plus}", "+")
        line = re.sub(r"\[\.?[\w.-]{1,30}\]#([^#]{1,300})#", r"\1", line).replace("{nbsp}", " ")
        if line.startswith("|==="):
            out += _rows(cells, width) if cells else []
            cells, width = ([], width) if cells is None else (None, 0)
            out.append((number, ""))
        elif cells is not None:
            rest, *opened = re.split(r"(?:(?<!\S)[\d.+*<>^]{0,5}[adehlms]?)?(?<!\\)\|", line)
            if cells and rest.strip():
                cells[-1] = (cells[-1][0], f"{cells[-1][1]} {rest}")
            cells += [(number, cell) for cell in opened]
            width = width or len(opened)
        elif _ADOC_SKIP.fullmatch(line):
            if columns := re.search(r'cols="?([^"\]]+)', line):
                repeats = (re.match(r" ?(\d{1,2})\*", column) for column in re.split("[,;]", columns[1]))
                width = int(columns[1]) if re.fullmatch(r"\d\d?", columns[1]) else 0
                width = width or sum(int(repeat[1]) if repeat else 1 for repeat in repeats)
        elif item := re.match(r"(\*{1,5}|\.{1,5}) +(.*)", line):
            count = count + 1 if item[1][0] == "." else 0
            out.append((number, "  " * len(item[1]) + (f"{count}. " if count else "- ") + item[2]))
        elif re.fullmatch(r"([-=*_.])\1{3,}", line) and not (out and abs(len(out[-1][1]) - len(line)) < 2):
            out.append((number, ""))
        else:
            count = 0
            line = re.sub(r"^\.(?=[^\s.])", "###### ", line)
            out.append((number, re.sub(r"^([^:]{1,80})::+(?: |$)", lambda term: f"**{term[1].strip('*')}:** ", line)))
    return out + (_rows(cells, width) if cells else [])


def _rows(cells: list[Line], width: int) -> list[Line]:
    rows = [list(row) for _, row in groupby(enumerate(cells), lambda pair: pair[0] // max(width, 1))]
    return [(row[0][1][0], "| " + " | ".join(cell for _, (_, cell) in row) + " |") for row in rows]


def _wiki(lines: list[Line]) -> list[Line]:
    out: list[Line] = []
    row: list[Line] | None = None
    count = 0
    for number, raw in lines:
        line = re.sub(r"\[\[(?:[^\[\]|]{1,200}\|)?([^\[\]|]{1,200})\]\]", r"\1", raw)
        item = re.match(r"([*#:]+) *(.*)", line)
        line = (item[2] if item else line).replace("'''", "**").replace("''", "*")
        count = count + 1 if item and item[1][-1] == "#" else 0
        if line.startswith(("{|", "|-", "|}")):
            out += _rows(row, len(row)) if row else []
            row = None if line.startswith("|}") else []
        elif row is not None and line.startswith("|+"):
            out.append((number, "###### " + line[2:]))
        elif row is not None:
            row += [(number, cell.rpartition("|")[2]) for cell in re.split(r"\|\||!!", line.lstrip("|!")) if line]
        elif item and item[1][-1] != ":":
            out.append((number, "  " * len(item[1]) + (f"{count}. " if count else "- ") + line))
        else:
            out.append((number, line))
    return out + (_rows(row, len(row)) if row else [])
