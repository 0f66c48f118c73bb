"""A file as a tree in which each value knows its text, and the comments around it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from companion.packs.document import NULLS, PARSER, Plain

BLANK = r"(?:[ \t\n\x85\u2028\u2029]|#.*)*+"
GAP = re.compile(rf"({BLANK}),?({BLANK})")
PROPERTIES = re.compile(rf"(?:{BLANK}[&!]\S*)*")
LINE_END = re.compile(r"(?:[ \t]*(?:#.*)?$)?", re.MULTILINE)
COMMA = re.compile(r"(?:[ \t]*,)?")


@dataclass(eq=False)
class Node:
    """A value. Its span starts after its colon or dash, so it holds the space and the anchor before it."""

    start: int
    end: int
    data: Any
    anchor: str | None
    style: str = ""  # A scalar's quote, | or >, or a collection's [ if it is in brackets.
    opening: int = 0  # Where its text or its entries begin, after any header and comments.
    closing: str = ""  # From the last entry to the closing bracket.
    entries: list["Entry"] = field(default_factory=list)
    target: "Node | None" = None  # What an alias stands for.
    links: list["Node"] = field(default_factory=list)  # The anchors and aliases in it.


@dataclass(eq=False)
class Entry:
    """A key or a dash with its value, and the text around them. Each line of that text starts with its line break."""

    slot: str  # Blank lines and detached comments, which stay when the entry goes.
    above: str  # The comment lines directly above.
    indent: str
    start: int
    lacks_colon: bool
    value: Node
    has_comma: bool
    tail: str  # The rest of its last line, and the comments indented under it.


class Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.events: Iterator[Any] = yaml.parse(text, PARSER)
        self.anchors: dict[str, Node] = {}

    def root(self) -> Node:
        root = Node(len(self.text), len(self.text), None, None)
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent) and root.data is None:
                # The comment that opens a file is about the file, not about its first key.
                start = self.after(LINE_END, _end(event)) if event.explicit else self.after(r"(?:\n#.*)*", 0)
                root = self.node(next(self.events), start)
        return root

    def node(self, event: Any, start: int) -> Node:
        node = Node(start, _end(event), None, event.anchor)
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

    def scalar(self, node: Node, event: Any) -> None:
        node.style = event.style or ""
        node.data = event.value if node.style or event.tag else None if event.value in NULLS else Plain(event.value)
        if event.start_mark.index == node.end:
            node.end = node.opening = node.start
        elif node.style in ("|", ">"):
            node.end = node.start + len(self.text[node.start : node.end].rstrip(" \n"))
            node.opening = self.after(".*", node.opening)
            node.end = max(node.end, node.opening)

    def collection(self, node: Node, event: Any) -> None:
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

    def entry(self, event: Any, at: int, is_map: bool, *, flow: bool) -> tuple[Entry, int]:
        gap, start = self.gap(at)
        lines = (gap if flow else without_tabs(gap)).split("\n")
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
            end = self.after(rf"(?:(?:\n *)*\n {{{column_at(self.text, start) + 1},}}#.*)*", end)
        around = comma > value.end, self.text[comma:end]
        return Entry("\n".join(lines), above, indent, start, is_map and value.start == _end(event), value, *around), end

    def gap(self, at: int) -> tuple[str, int]:
        """The blanks and comments from here on, without the comma among them, and where they end."""
        found = GAP.match(self.text, at)
        assert found
        return found[1] + found[2], found.end()

    def after(self, pattern: str | re.Pattern[str], at: int, limit: int | None = None) -> int:
        found = re.compile(pattern).match(self.text, at, limit or len(self.text))
        return found.end() if found else at


def without_tabs(lines: str) -> str:
    """libyaml takes a tab in the indentation of a blank line or a comment only after text without quotes."""
    return re.sub(r"\n *\t[ \t]*", lambda indent: indent[0].replace("\t", " "), lines)


def column_at(text: str, at: int) -> int:
    return at - text.rfind("\n", 0, at) - 1


def _end(event: Any) -> int:
    return int(event.end_mark.index)
