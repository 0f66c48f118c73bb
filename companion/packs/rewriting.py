"""Changed data written into a hand-written file, so that only the lines of what changed differ.

The text is spliced at the marks of libyaml's events, which count characters. ruamel.yaml's round trip would not do: it
lays out the whole file anew, hangs a comment on the entry before it, shares aliased values, and takes a second for
a large game.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import takewhile
from typing import Any

import yaml

from companion.packs.document import NULLS, PARSER, Plain
from companion.packs.faults import Place
from companion.packs.texts import Json
from companion.packs.writing import as_key, as_value, as_yaml, is_spaced

BLANK = r"(?:[ \t\n\x85\u2028\u2029]|#.*)*+"
GAP = re.compile(rf"({BLANK}),?({BLANK})")
PROPERTIES = re.compile(rf"(?:{BLANK}[&!]\S*)*")
LINE_END = re.compile(r"(?:[ \t]*(?:#.*)?$)?", re.MULTILINE)
COMMA = re.compile(r"(?:[ \t]*,)?")
COMMENT = re.compile(r"\n?[ \t]*#.*")
NEARBY = 20  # How far a changed item of a list is looked for.


@dataclass(eq=False)
class _Node:
    """A value. Its span starts after its colon or dash, so it holds the space and the anchor before it."""

    start: int
    end: int
    data: Any
    anchor: str | None
    style: str = ""  # A scalar's quote, | or >, or a collection's [ if it is in brackets.
    opening: int = 0  # Where its text or its entries begin, after any header and comments.
    closing: str = ""  # From the last entry to the closing bracket.
    entries: list["_Entry"] = field(default_factory=list)
    target: "_Node | None" = None  # What an alias stands for.
    links: list["_Node"] = field(default_factory=list)  # The anchors and aliases in it.


@dataclass(eq=False)
class _Entry:
    """A key or a dash with its value, and the text around them. Each line of that text starts with its line break."""

    slot: str  # Blank lines and detached comments, which stay when the entry goes.
    above: str  # The comment lines directly above.
    indent: str
    start: int
    lacks_colon: bool
    value: _Node
    has_comma: bool
    tail: str  # The rest of its last line, and the comments indented under it.


def rewritten(text: str, old: Json, new: Json) -> str:
    """``text`` means ``old`` once it is shaped, and the result means ``new``. Keys that ``old`` lacks stay."""
    if _same(old, new):
        return text
    text = "\n" + text  # Now the first line starts with a line break, like any other.
    root = _Reader(text).root()
    before, after = text[: root.start], _under(_without_tabs(text[root.end :]), 0)
    if root.entries and (new or root.data.keys() - old.keys()):
        return (before + _Writer(text, root).collection(root, old, new, ()) + after)[1:]
    kept = "".join(f"\n{comment.strip()}" for comment in _comments(text, root, deep=False))
    if not root.entries and not after.strip():
        after = "\n"
    return ((before + kept).rstrip(" ").removesuffix("\n") + "\n" + as_yaml(new)[:-1] + after)[1:]


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.events: Iterator[Any] = yaml.parse(text, PARSER)
        self.anchors: dict[str, _Node] = {}

    def root(self) -> _Node:
        root = _Node(len(self.text), len(self.text), None, None)
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent) and root.data is None:
                # The comment that opens a file is about the file, not about its first key.
                start = self.after(LINE_END, _end(event)) if event.explicit else self.after(r"(?:\n#.*)*", 0)
                root = self.node(next(self.events), start)
        return root

    def node(self, event: Any, start: int) -> _Node:
        node = _Node(start, _end(event), None, event.anchor)
        node.opening = self.after(PROPERTIES.pattern + BLANK, start, node.end)
        if isinstance(event, yaml.AliasEvent):
            node.target = self.anchors[str(event.anchor)]
            node.data = node.target.data
        elif isinstance(event, yaml.ScalarEvent):
            self.scalar(node, event)
        else:
            self.collection(node, event)
        if node.anchor:
            node.links.append(node)
            self.anchors[node.anchor] = node.target or node
        return node

    def scalar(self, node: _Node, event: Any) -> None:
        node.style = event.style or ""
        node.data = event.value if node.style or event.tag else None if event.value in NULLS else Plain(event.value)
        if event.start_mark.index == node.end:
            node.end = node.opening = node.start
        elif node.style in ("|", ">"):
            node.end = node.start + len(self.text[node.start : node.end].rstrip(" \n"))
            node.opening = self.after(".*", node.opening)
            node.end = max(node.end, node.opening)

    def collection(self, node: _Node, event: Any) -> None:
        is_map = isinstance(event, yaml.MappingStartEvent)
        node.data, at = {} if is_map else [], node.end
        if not event.flow_style:
            at = self.after(PROPERTIES, node.start, at)
        elif self.text[at - 1] in "[{" and event.start_mark.index < at:
            node.style = "["
        else:  # The map in [key: value] has no brackets of its own.
            node.style, at = ":", event.start_mark.index
        at = node.opening = self.after(LINE_END, at)
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            entry, at = self.entry(event, at, is_map, flow=bool(node.style))
            node.entries.append(entry)
            node.links += entry.value.links
            if is_map:
                node.data[event.value] = entry.value.data
            else:
                node.data.append(entry.value.data)
        node.end = _end(event) if node.style == "[" else node.entries[-1].value.end if node.style else at
        if node.style == "[":
            node.closing = self.gap(at)[0] + self.text[node.end - 1]

    def entry(self, event: Any, at: int, is_map: bool, *, flow: bool) -> tuple[_Entry, int]:
        gap, start = self.gap(at)
        lines = (gap if flow else _without_tabs(gap)).split("\n")
        indent = ("\n" if len(lines) > 1 else "") + lines.pop()
        above = ""
        while len(lines) > 1 and "#" in lines[-1]:
            above = "\n" + lines.pop() + above
        if is_map:
            value = self.node(next(self.events), self.after(rf"{BLANK}:", _end(event)))
        else:
            value = self.node(event, start if flow else start + 1)
        comma = self.after(COMMA, value.end) if flow else value.end
        end = self.after(LINE_END, comma)
        if not flow:
            end = self.after(rf"(?:(?:\n *)*\n {{{_column(self.text, start) + 1},}}#.*)*", end)
        around = comma > value.end, self.text[comma:end]
        return _Entry(
            "\n".join(lines), above, indent, start, is_map and value.start == _end(event), value, *around
        ), end

    def gap(self, at: int) -> tuple[str, int]:
        """The blanks and comments from here on, without the comma among them, and where they end."""
        found = GAP.match(self.text, at)
        assert found
        return found[1] + found[2], found.end()

    def after(self, pattern: str | re.Pattern[str], at: int, limit: int | None = None) -> int:
        found = re.compile(pattern).match(self.text, at, limit or len(self.text))
        return found.end() if found else at


@dataclass
class _Piece:
    """An entry as it will be written."""

    source: int | None
    text: str
    tail: str
    spaced: bool


class _Writer:
    def __init__(self, text: str, root: _Node) -> None:
        self.text = text
        self.intact: dict[str | None, _Node | None] = {}  # What each anchor written so far stands for.
        nested = (each for each in root.entries if isinstance(each.value.data, dict) and not each.value.style)
        steps = (self.column(each.value) - self.column(root) for each in nested if each.value.entries)
        self.step = next(steps, 2)

    def column(self, node: _Node) -> int:
        return _column(self.text, node.entries[0].start)

    def is_copied(self, node: _Node) -> bool:
        """Whether its aliases still mean what they did. If so, its anchors count as written."""
        own: dict[str | None, _Node | None] = {}
        for link in node.links:
            if link.target and own.get(link.anchor, self.intact.get(link.anchor)) is not link.target:
                return False
            own[link.anchor] = link.target or link
        self.intact |= own
        return True

    def entry(self, parent: _Node, entry: _Entry, old: Any, new: Any, place: Place) -> tuple[str, str]:
        """Its text and its tail."""
        node = entry.value
        if unchanged := _same(old, new):
            if self.is_copied(node):
                return self.text[entry.start : node.end], entry.tail
            old = new = node.data
        if not _is_spliced(node, old, new):
            return self.replaced(parent, entry, old, new, place)
        text = self.text[entry.start : node.start] + self.collection(node, old, new, place)
        self.intact[node.anchor] = node if unchanged else None
        return text, entry.tail

    def replaced(self, parent: _Node, entry: _Entry, old: Any, new: Any, place: Place) -> tuple[str, str]:
        """The entry with its value written afresh. The comments that were in the old value go below it."""
        node, flow, column = entry.value, bool(parent.style), self.column(parent)
        head = self.text[entry.start : node.start]
        if entry.lacks_colon:
            head += ":" if flow else _indented("\n:", column)
        style = node.style if isinstance(new, str) and isinstance(node.data, str) else ""
        if style in ("|", ">") and node.data == f"{old}\n":
            new += "\n"  # Block text keeps its header.
        value = as_value(_with_unknown(node.data, old, new), place, flow=flow, style=style, step=self.step)
        first, rest = _first_line(_indented(value, column))
        padding = self.text[node.start : node.opening]
        if not head or (isinstance(place[-1], str) and first and padding and not padding.strip(" ")):
            first = padding * bool(head) + first.lstrip(" ")
        line_end, below = _first_line(entry.tail)
        comments = _comments(self.text, node, deep=new not in ({}, []))
        if "#" not in line_end and "#" in _first_line(padding)[0]:
            line_end = comments.pop(0)
        line_end = f" {line_end}" if line_end.startswith("#") else line_end
        lines = (each if each.startswith("\n") else _indented("\n" + each.lstrip(), column) for each in comments)
        below = _without_tabs("".join(lines)) + below
        return (head + first + line_end + rest, _under(below, column)) if rest else (head + first, line_end + below)

    def collection(self, node: _Node, old: Any, new: Any, place: Place) -> str:
        flow, is_map = bool(node.style), isinstance(new, dict)
        order, staying = _map_order(list(node.data), old, new) if is_map else _list_order(old, new)
        pieces = []
        for source, key in order:
            inner = (*place, key)
            value = node.data[key] if is_map and key not in new else new[key]
            if source is None:
                text = as_value(value, inner, flow=flow, step=self.step)
                text = as_key(key, flow=flow) + text if is_map else text[1:] if flow else "-" + text
                text, tail = _indented(text, self.column(node)), ""
            else:
                was = old.get(key, node.data[key]) if is_map else old[source]
                text, tail = self.entry(node, node.entries[source], was, value, inner)
            pieces.append(_Piece(source, text, tail, is_spaced(inner, value)))
        return self.text[node.start : node.opening] + self.joined(node, pieces, staying, is_root=not place)

    def joined(self, node: _Node, pieces: list[_Piece], staying: set[int], *, is_root: bool) -> str:
        entries, flow, column = node.entries, bool(node.style), self.column(node)
        new_line = "\n" + " " * column
        usual = new_line if not flow else entries[-1].indent if len(entries) > 1 or "\n" in entries[0].indent else " "
        kept = {piece.source for piece in pieces}
        slots = [each.slot + ("" if at in kept else each.above) for at, each in enumerate(entries)]
        *taken, left_over = _slots_taken([piece.source for piece in pieces], staying)
        out, after_comment = "", False
        for piece, own in zip(pieces, taken, strict=True):
            if indents := [entry.indent for entry in entries[own]]:
                lead = _merged(slots[own], is_first=not out)
                indent = next((each for each in indents if "\n" in each or not out), indents[0])
            else:
                lead, indent = "\n" if self.is_set_apart(node, piece, is_root) else "", usual
            if piece.source is not None:
                lead += entries[piece.source].above
            if (lead or after_comment) and "\n" not in indent:
                indent = new_line
            out += (_under(lead, column) if out and not flow else lead) + indent + piece.text
            if flow:
                out += " " if piece.text.endswith(":") else ""
                out += "," if piece is not pieces[-1] or entries[-1].has_comma else ""
            out += piece.tail
            after_comment = "#" in piece.tail
        left = _merged(slots[left_over], is_first=False).rstrip()
        if flow and (left or after_comment) and "\n" not in node.closing:
            left += new_line
        return out + (left if flow else _under(left, column)) + node.closing

    def is_set_apart(self, node: _Node, piece: _Piece, is_root: bool) -> bool:
        """Whether most of its siblings, or of those as tall as it is, have a blank line above them."""
        siblings = node.entries[1:]
        alike = [each for each in siblings if ("\n" in self.text[each.start : each.value.end]) == ("\n" in piece.text)]
        votes = [bool(each.slot) for each in alike or ([] if is_root else siblings)]
        return sum(votes) * 2 > len(votes) if votes else piece.spaced and not node.style


def _same(old: Any, new: Any) -> bool:
    """Unlike ==, this tells true from 1, and one order of keys from another."""
    return json.dumps(old) == json.dumps(new)


def _is_spliced(node: _Node, old: Any, new: Any) -> bool:
    """Whether the file spells out this collection as ``old`` does, and some entries will be left."""
    if not node.entries or node.style == ":" or not type(node.data) is type(old) is type(new):
        return False
    return (
        bool(new or node.data.keys() - old.keys())
        if isinstance(new, dict)
        else bool(new) and len(old) == len(node.data)
    )


def _with_unknown(data: Any, old: Any, new: Any) -> Any:
    """An alias that is written out keeps the keys that ``old`` lacks."""
    if not (isinstance(data, dict) and isinstance(old, dict) and isinstance(new, dict)):
        return new
    known = {key: _with_unknown(data.get(key), old.get(key), inner) for key, inner in new.items()}
    return known | {key: inner for key, inner in data.items() if key not in old and key not in new}


def _map_order(keys: list[str], old: Json, new: Json) -> tuple[list[tuple[int | None, Any]], set[int]]:
    """Each entry to write, as its source among the file's entries and its key; and the sources that do not move."""
    sources = {key: at for at, key in enumerate(keys)}
    order: list[tuple[int | None, Any]] = [(sources.get(key), key) for key in new]
    staying = _staying(order)
    for at, key in enumerate(keys):
        if key not in old and key not in new:
            earlier = (to + 1 for to, (source, _) in enumerate(order) if source in staying and source < at)
            order.insert(max(earlier, default=0), (at, key))
            staying.add(at)
    return order, staying


def _list_order(old: list[Any], new: list[Any]) -> tuple[list[tuple[int | None, Any]], set[int]]:
    """Equal items are matched first, and then those that share most words."""
    before, after = [repr(item) for item in old], [repr(item) for item in new]
    head = sum(takewhile(bool, map(str.__eq__, before, after)))  # So a copy comes after its original.
    blocks = SequenceMatcher(None, before[head:], after[head:]).get_matching_blocks()
    sources = {at: at for at in range(head)}
    sources |= {head + to + step: head + at + step for at, to, size in blocks for step in range(size)}
    free = defaultdict(list)
    for at in sorted(set(range(len(old))) - set(sources.values())):
        free[before[at]].append(at)
    sources |= {to: free[item].pop(0) for to, item in enumerate(after) if to not in sources and free[item]}
    left = sorted(at for equal in free.values() for at in equal)
    pairs = [
        (-len(set(re.findall(r"\w+", before[at])) & set(re.findall(r"\w+", after[to]))), abs(at - to), at, to)
        for rank, to in enumerate(to for to in range(len(new)) if to not in sources)
        for at in left[max(0, rank - NEARBY) : rank + NEARBY]
    ]
    unmatched = set(left)
    for *_, at, to in sorted(pairs):
        if at in unmatched and to not in sources:
            sources[to] = at
            unmatched.remove(at)
    order: list[tuple[int | None, Any]] = [(sources.get(to), to) for to in range(len(new))]
    return order, _staying(order)


def _staying(order: list[tuple[int | None, Any]]) -> set[int]:
    sources = [source for source, _ in order if source is not None]
    blocks = SequenceMatcher(None, sources, sorted(sources), autojunk=False).get_matching_blocks()
    return {source for at, _, size in blocks for source in sources[at : at + size]}


def _slots_taken(sources: list[int | None], staying: set[int]) -> Iterator[slice]:
    """The slots that go above each entry, and then those left over.

    A slot stays between the entries that did not move. An entry that comes to lie there goes above it, as the last of
    its section, unless it came from below or is the very first.
    """
    used, waiting = 0, set(staying)
    for source in sources:
        start = used
        if source in waiting:
            waiting.remove(source)
            used = source + 1
        elif used - 1 not in waiting and (not used or used not in staying or (source or 0) > used):
            used += 1
        yield slice(start, used)
    yield slice(used, None)


def _comments(text: str, node: _Node, *, deep: bool) -> list[str]:
    """Those in a value. Unless ``deep``, only those that would outlive the deletion of its entries."""
    found = COMMENT.findall(text, node.start, node.opening)
    for entry in node.entries:
        found += COMMENT.findall(entry.slot + entry.above)
        if deep:
            found += _comments(text, entry.value, deep=True) + COMMENT.findall(entry.tail)
    return found + COMMENT.findall(node.closing)


def _merged(slots: list[str], *, is_first: bool) -> str:
    """Slots that come together, without doubling their blank lines."""
    merged = "".join(slots[:1])
    for slot in slots[1:]:
        is_parted = merged.endswith("\n") or (is_first and not merged)
        merged += re.sub(r"\A\n*(?=\n|\Z)", "", slot) if is_parted else slot
    return merged


def _under(lines: str, column: int) -> str:
    """After block text, a comment that is indented past the column would be read as more of the text."""
    return re.sub(rf"\A((?:\n *)*\n {{{column}}})[ \t]+#", r"\1#", lines)


def _without_tabs(lines: str) -> str:
    """libyaml takes a tab in the indentation of a blank line or a comment only after text without quotes."""
    return re.sub(r"\n *\t[ \t]*", lambda indent: indent[0].replace("\t", " "), lines)


def _first_line(text: str) -> tuple[str, str]:
    first, line_break, rest = text.partition("\n")
    return first, line_break + rest


def _indented(text: str, column: int) -> str:
    return re.sub(r"\n(?=.)", "\n" + " " * column, text)


def _column(text: str, at: int) -> int:
    return at - text.rfind("\n", 0, at) - 1


def _end(event: Any) -> int:
    return int(event.end_mark.index)
