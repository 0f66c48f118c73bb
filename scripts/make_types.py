"""Writes the pages' types from Python's: python scripts/make_types.py"""

import json
import textwrap
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Required,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from pydantic import BaseModel

from companion.core import views
from companion.core.model import Tone
from companion.mechanisms import MECHANISMS
from companion.rules.display import EFFECT_LISTS, UNSENT, Rendered
from companion.rules.pack import Pack
from companion.table.play.moves.terms import MoveTerms
from companion.table.statistics import Statistics

TARGET = Path(__file__).parents[1] / "companion" / "web" / "shared" / "types.d.ts"
HEAD = """// What the server sends. Written by scripts/make_types.py: change the Python types, and run it.
export type ById<T> = Record<string, T>;
export type Words = string | number | null | undefined | Words[] | { key: string; params?: ById<Words> }
  | { pack: string } | { character: string } | { npc: string } | { clock: string } | { progress: string };
"""
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null", Any: "any"}
HOOKS = {
    views.CharacterView: ("character_view", "being_view"),
    views.NpcView: ("being_view",),
    views.SharedView: ("shared_view",),
    views.MoveForm: ("form",),
}


class Types:
    def __init__(self) -> None:
        self.declared: dict[type, str] = {}

    def of(self, kind: Any) -> str:
        origin, inner = get_origin(kind), get_args(kind)
        if kind == Tone:
            return "Tone"
        if origin is Annotated:
            return "Words" if "Words" in inner[1:] else self.of(inner[0])
        if origin in (Required, NotRequired):
            return self.of(inner[0])
        if origin in (Union, UnionType, Literal):
            return " | ".join(dict.fromkeys(map(json.dumps if origin is Literal else self.of, inner)))
        if origin is list:
            return f"Array<{self.of(inner[0])}>"
        if origin is dict and get_origin(inner[0]) is Literal:
            return f"Record<{self.of(inner[0])}, {self.of(inner[1])}>"
        if origin is dict:
            return f"ById<{self.of(inner[1])}>"
        return PLAIN.get(kind) or self.declare(kind)

    def declare(self, kind: type) -> str:
        name = "NpcStatus" if kind is views.Status else kind.__name__.removesuffix("View")
        if kind not in self.declared:
            self.declared[kind] = ""
            hooks = [getattr(it, hook) for hook in HOOKS.get(kind, ()) for it in MECHANISMS]
            added = filter(is_typeddict, (get_type_hints(hook)["return"] for hook in hooks))
            fields = " ".join(field for part in (kind, *added) for field in self.fields(part))
            base = f"Partial<{self.declare(views.BeingView)}> & " if kind is views.NpcView else ""
            lines = textwrap.wrap(
                f"export type {name} = {base}{{ {fields} }};", 120, subsequent_indent="  ", break_long_words=False
            )
            self.declared[kind] = "\n".join(lines).replace("\0", " ")
        return name

    def fields(self, kind: Any) -> list[str]:
        if issubclass(kind, BaseModel):
            sent = kind.model_config.get(
                "populate_by_name"
            )  # A pack's part is sent whole, and a command's need not be.
            hints = {it.alias or name: (it.annotation, sent) for name, it in kind.model_fields.items()}
            hints = {name: it for name, it in hints.items() if name not in (UNSENT if kind is Pack else EFFECT_LISTS)}
            hints |= {name: (it, True) for name, it in get_type_hints(Rendered).items() if kind is Pack}
        else:
            hints = {
                name: (it, name in kind.__required_keys__)
                for name, it in get_type_hints(kind, include_extras=True).items()
            }
        fields = (
            f"{name}: {self.of(it)};" if needed else f"{name}?: {self.of(it).removesuffix(' | null')};"
            for name, (it, needed) in hints.items()
        )
        return [field.replace(" ", "\0") for field in fields]


def generated() -> str:
    types = Types()
    for root in (views.Snapshot, views.Frame, views.Odds, Statistics, MoveTerms, Pack):
        types.of(root)
    tone = f"export type Tone = {' | '.join(map(json.dumps, get_args(Tone)))};\n"
    return HEAD + tone + "".join(f"{text}\n" for text in types.declared.values())


if __name__ == "__main__":
    TARGET.write_text(generated(), encoding="utf-8", newline="\n")
