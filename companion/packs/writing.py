"""Plain data as YAML that is pleasant to edit, and that ``folders.read`` gives back unchanged.

PyYAML's emitter in Python writes it. libyaml's cannot indent a list under its key, and escapes every emoji.
"""

import io
import json
import re
import unicodedata
from collections.abc import Iterator
from typing import Any

import yaml

from companion.packs.document import NULLS, Plain
from companion.packs.faults import Place
from companion.packs.folders import LAYOUT
from companion.packs.shape import WHOLE
from companion.packs.texts import Json

SPACED = (("moves",), ("tables",), ("notes",))
SHORT = 100
FOLD_AT = 100
UNPRINTABLE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff\U0010ffff]")
# Double quotes would need escapes for these.
LIKES_SINGLE_QUOTES = re.compile(r'["\\\U00010000-\U0010ffff]')
RESOLVER = yaml.resolver.Resolver()


def as_yaml(data: Json) -> str:
    """A whole file."""
    return _emitted(_collection(data, (), flow=False)) + "\n"


def as_key(key: str, *, flow: bool) -> str:
    """With its colon."""
    return _entry(_key(key), [_scalar(0)], flow).removesuffix(" 0")


def as_value(value: Any, place: Place, *, flow: bool, style: str = "", step: int = 2) -> str:
    """What follows the colon or the dash of an entry in the first column. Text takes the ``style`` if it can."""
    events = list(_events(value, place, style))
    if isinstance(place[-1], int) and not flow:
        return _emitted([_start([], flow), *events, yaml.SequenceEndEvent()], step, style).removeprefix("-")
    return _entry(_key("k"), events, flow, step, style).removeprefix("k:")


def is_spaced(place: Place, value: Any) -> bool:
    """Whether a blank line sets this entry apart."""
    return place[:-1] in SPACED or (len(place) == 1 and isinstance(value, dict))


def _entry(key: yaml.Event, value: list[yaml.Event], flow: bool, step: int = 2, style: str = "") -> str:
    text = _emitted([_start({}, flow), key, *value, yaml.MappingEndEvent()], step, style)
    return text[1:-1] if flow else text


def _events(value: Any, place: Place, style: str = "") -> Iterator[yaml.Event]:
    if isinstance(value, dict | list):
        yield from _collection(value, place, flow=_is_one_line(value, place))
    else:
        yield _scalar(value, style)


def _collection(value: Json | list[Any], place: Place, *, flow: bool) -> Iterator[yaml.Event]:
    yield _start(value, flow)
    if isinstance(value, list):
        for at, inner in enumerate(value):
            yield from _events(inner, (*place, at))
        yield yaml.SequenceEndEvent()
        return
    after_spaced = False
    for key, inner in value.items():
        spaced = is_spaced((*place, key), inner)
        yield _key(key, _SpacedKey if spaced or after_spaced else yaml.ScalarEvent)
        yield from _events(inner, (*place, key))
        after_spaced = spaced
    yield yaml.MappingEndEvent()


def _is_one_line(value: Json | list[Any], place: Place) -> bool:
    if is_spaced(place, value) or place[-1] == "rows":
        return False
    if isinstance(place[-1], int):  # An effect or a row.
        return True
    inner = value.values() if isinstance(value, dict) else value
    if isinstance(value, dict) and any(isinstance(each, dict | list) for each in inner):
        return False
    if isinstance(value, list) and all(isinstance(each, str) and len(each.split()) == 1 for each in inner):  # Ids.
        return True
    written = json.dumps(value, ensure_ascii=False).replace('"', "")
    return len(written) <= SHORT and "\\n" not in written


def _start(value: Json | list[Any], flow: bool) -> yaml.Event:
    event = yaml.MappingStartEvent if isinstance(value, dict) else yaml.SequenceStartEvent
    return event(None, None, True, flow_style=flow)


def _key(key: str, event: type[yaml.ScalarEvent] = yaml.ScalarEvent) -> yaml.Event:
    """A key is always text, so `1` and `no` need no quotes."""
    style = '"' if "\n" in key or _needs_escapes(key) else None
    return event(None, None, (key not in NULLS, True), _encodable(key), style=style)


def _scalar(value: Any, style: str = "") -> yaml.Event:
    if not isinstance(value, str):
        return yaml.ScalarEvent(None, None, (True, True), json.dumps(value))
    text = _encodable(value)
    body = text.removesuffix("\n")
    if _needs_escapes(text) or body != body.strip() or not body:
        style = '"'
    elif "\n" in text or style == ">":
        style = ">" if style == ">" and "\n" not in body and "\xa0" not in body else "|"
    return yaml.ScalarEvent(None, None, (isinstance(value, Plain) or _is_only_text(text), True), text, style=style)


def _encodable(text: str) -> str:
    """No file can hold half of a surrogate pair."""
    return text.encode(errors="replace").decode()


def _is_only_text(text: str) -> bool:
    """Whether no reader of YAML would take it for a number, a boolean or nothing."""
    tag = RESOLVER.resolve(yaml.ScalarNode, text, (True, False))
    return tag == RESOLVER.DEFAULT_SCALAR_TAG and not WHOLE.fullmatch(text)


def _needs_escapes(text: str) -> bool:
    """Reading composes accents, and turns no-break spaces in a line's layout into spaces."""
    if "\xa0" in text and any("\xa0" in layout for layout in LAYOUT.findall(text)):
        return True
    return bool(UNPRINTABLE.search(text)) or not unicodedata.is_normalized("NFC", text)


def _emitted(events: Iterator[yaml.Event] | list[yaml.Event], step: int = 2, style: str = "") -> str:
    # A folded line is harder to edit than a long one, so only text that was folded is folded again.
    emitter = _Emitter(out := io.StringIO(), allow_unicode=True, width=FOLD_AT if style == ">" else 10**9)
    emitter.step = step
    for event in (yaml.StreamStartEvent(), yaml.DocumentStartEvent(), *events, yaml.DocumentEndEvent()):
        emitter.emit(event)
    return out.getvalue().removesuffix("\n")


class _SpacedKey(yaml.ScalarEvent):
    """A key with a blank line above it."""


class _Emitter(yaml.emitter.Emitter):
    step = 2

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        self.best_indent = 2 if self.sequence_context else self.step
        super().increase_indent(flow, indentless=False)

    def expect_block_mapping_key(self, first: bool = False) -> None:
        if isinstance(self.event, _SpacedKey) and not first:
            self.write_line_break("\n\n" if self.column else "\n")
        super().expect_block_mapping_key(first)

    def choose_scalar_style(self) -> str:
        style: str = super().choose_scalar_style()
        assert isinstance(self.event, yaml.ScalarEvent)
        text = self.event.value
        if style == "'" and ("\n" in text or not (self.event.style == "'" or LIKES_SINGLE_QUOTES.search(text))):
            return '"'
        return style

    def write_single_quoted(self, text: str, split: bool = True) -> None:
        super().write_single_quoted(text, split=False)

    def write_double_quoted(self, text: str, split: bool = True) -> None:
        # Reading would compose a loose accent with the letter before it, even with the n of a \n.
        self.allow_unicode = unicodedata.is_normalized("NFC", text) and not any(map(unicodedata.combining, text))
        super().write_double_quoted(text, split=False)
        self.allow_unicode = True
