"""Changed data written into a hand-written file, so that only the lines of what changed differ.

The text is spliced at the marks of libyaml's events, which count characters. ruamel.yaml's round trip would not do: it
lays out the whole file anew, hangs a comment on the entry before it, shares aliased values, and takes a second for
a large game.
"""

import json
import re
from dataclasses import dataclass
from typing import Any

from companion.packs.faults import Place
from companion.packs.rewriting.matching import list_order, map_order, slots_taken
from companion.packs.rewriting.spans import Entry, Node, Reader, column_at, without_tabs
from companion.packs.texts import Json
from companion.packs.writing import as_key, as_value, as_yaml, is_spaced

COMMENT = re.compile(r"\n?[ \t]*#.*")


def rewritten(text: str, old: Json, new: Json) -> str:
    """``text`` means ``old`` once it is shaped, and the result means ``new``. Keys that ``old`` lacks stay."""
    if same(old, new):
        return text
    text = "\n" + text  # Now the first line starts with a line break, like any other.
    root = Reader(text).root()
    before, after = text[: root.start], _under(without_tabs(text[root.end :]), 0)
    if root.entries and (new or root.data.keys() - old.keys()):
        return (before + _Writer(text, root).collection(root, old, new, ()) + after)[1:]
    kept = "".join(f"\n{comment.strip()}" for comment in _comments(text, root, deep=False))
    if not root.entries and not after.strip():
        after = "\n"
    return ((before + kept).rstrip(" ").removesuffix("\n") + "\n" + as_yaml(new)[:-1] + after)[1:]


@dataclass
class _Piece:
    """An entry as it will be written."""

    source: int | None
    text: str
    tail: str
    spaced: bool


class _Writer:
    def __init__(self, text: str, root: Node) -> None:
        self.text = text
        self.intact: dict[str | None, Node | None] = {}  # What each anchor written so far stands for.
        nested = (each for each in root.entries if isinstance(each.value.data, dict) and not each.value.style)
        steps = (self.column(each.value) - self.column(root) for each in nested if each.value.entries)
        self.step = next(steps, 2)

    def column(self, node: Node) -> int:
        return column_at(self.text, node.entries[0].start)

    def is_copied(self, node: Node) -> bool:
        """Whether its aliases still mean what they did. If so, its anchors count as written."""
        own: dict[str | None, Node | None] = {}
        for link in node.links:
            if link.target and own.get(link.anchor, self.intact.get(link.anchor)) is not link.target:
                return False
            own[link.anchor] = link.target or link
        self.intact |= own
        return True

    def entry(self, parent: Node, entry: Entry, old: Any, new: Any, place: Place) -> tuple[str, str]:
        """Its text and its tail."""
        node = entry.value
        if unchanged := same(old, new):
            if self.is_copied(node):
                return self.text[entry.start : node.end], entry.tail
            old = new = node.data
        if not _is_spliced(node, old, new):
            return self.replaced(parent, entry, old, new, place)
        text = self.text[entry.start : node.start] + self.collection(node, old, new, place)
        self.intact[node.anchor] = node if unchanged else None
        return text, entry.tail

    def replaced(self, parent: Node, entry: Entry, old: Any, new: Any, place: Place) -> tuple[str, str]:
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
        below = without_tabs("".join(lines)) + below
        return (head + first + line_end + rest, _under(below, column)) if rest else (head + first, line_end + below)

    def collection(self, node: Node, old: Any, new: Any, place: Place) -> str:
        flow, is_map = bool(node.style), isinstance(new, dict)
        order, staying = map_order(list(node.data), old, new) if is_map else list_order(old, new)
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

    def joined(self, node: Node, pieces: list[_Piece], staying: set[int], *, is_root: bool) -> str:
        entries, flow, column = node.entries, bool(node.style), self.column(node)
        new_line = "\n" + " " * column
        usual = new_line if not flow else entries[-1].indent if len(entries) > 1 or "\n" in entries[0].indent else " "
        kept = {piece.source for piece in pieces}
        slots = [each.slot + ("" if at in kept else each.above) for at, each in enumerate(entries)]
        *taken, left_over = slots_taken([piece.source for piece in pieces], staying)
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

    def is_set_apart(self, node: Node, piece: _Piece, is_root: bool) -> bool:
        """Whether most of its siblings, or of those as tall as it is, have a blank line above them."""
        siblings = node.entries[1:]
        alike = [each for each in siblings if ("\n" in self.text[each.start : each.value.end]) == ("\n" in piece.text)]
        votes = [bool(each.slot) for each in alike or ([] if is_root else siblings)]
        return sum(votes) * 2 > len(votes) if votes else piece.spaced and not node.style


def same(old: Any, new: Any) -> bool:
    """Unlike ==, this tells true from 1, and one order of keys from another."""
    return json.dumps(old) == json.dumps(new)


def _is_spliced(node: Node, old: Any, new: Any) -> bool:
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


def _comments(text: str, node: Node, *, deep: bool) -> list[str]:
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


def _first_line(text: str) -> tuple[str, str]:
    first, line_break, rest = text.partition("\n")
    return first, line_break + rest


def _indented(text: str, column: int) -> str:
    return re.sub(r"\n(?=.)", "\n" + " " * column, text)
