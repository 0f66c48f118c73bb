"""Writes docs/reference.md and the index in docs/mechanisms.md from the models: ``python docs/make_reference.py``."""

import re
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

from companion import packs
from companion.core.mechanism import Effect
from companion.core.model import Among, Formula, Id, SheetFormula, Translatable, When, docstrings
from companion.editor.wording import Wording
from companion.mechanisms import MECHANISMS
from companion.packs.schema import ALSO, ORDER
from companion.packs.shape import alternatives, fields_of, is_model
from companion.rolls import WAYS
from companion.rules.effects import KINDS
from companion.rules.mechanisms import Mechanisms
from companion.rules.pack import Pack

DOCS = Path(__file__).parent
GENERATED = re.compile(r"(?<=<!-- generated -->\n).*?(?=<!-- /generated -->)", re.DOTALL)
WORDING = Wording("en")
HEADS = ("key", "in the editor", "takes", "default", "means")
UNBOUNDED = 1_000_000
INTRODUCTION = """\
# Reference of `pack.yaml`

Every key of a game's file, beside its name in [the editor](making-a-game.md). [A game in a text editor](packs.md) has
examples. `python docs/make_reference.py` writes this page from the models.

[The top level](#the-top-level) · [Parts](#parts) · [Ways of rolling](#ways-of-rolling) · [Effects](#effects) ·
[Mechanisms](#mechanisms)

| type | is |
|---|---|
| id | Up to 64 letters, digits, `_` and `-`. A part of a shared sheet is `SHEET.ID`, or its id alone. |
| text | Words that a translation may replace. Prose is Markdown, and `{ID}` is that stat's or track's name. |
| label | An id in the move's or the pack's `texts`, where it can be translated, or the words themselves. |
| number | A whole number, within a million of zero. |
| boolean | `true` or `false`; also `yes` or `no`. |
| dice | A [dice formula](dice.md), such as `2d6`. |
| formula | One that may read the sheet with [`@` names](formulas.md#formulas). |
| tests | A map of [what must hold](formulas.md#when). |
| map | Its keys are ids of your choosing, unless it says otherwise. |

One id or one effect may be written without its list. Where a key's name in the editor says all, it has no other
description.
"""


def table(heads, rows):
    cells = ([" ".join(cell.split()).replace("|", "\\|") for cell in row] for row in (heads, *rows))
    head, *lines = (f"| {' | '.join(row)} |" for row in cells)
    return "\n".join([head, "|---" * len(heads) + "|", *lines])


def prose(docstring):
    return " ".join((docstring or "").replace("``", "`").split())


def quoted(values):
    return ", ".join(f"`{str(value).lower()}`" for value in values)


def either(values):
    return " or ".join(quoted(values).rsplit(", ", 1))


def title(model):
    return re.sub(r"(?<=.)(?=[A-Z])", " ", model.__name__).capitalize()


def link(model):
    words = "mechanisms" if model is Mechanisms else title(model).lower()
    return f"[{words}](#{words.replace(' ', '-')})"


def marks_of(extras):
    return [mark for extra in extras for mark in getattr(extra, "metadata", [extra])]


def bound(marks, name):
    return next((getattr(mark, name) for mark in marks if hasattr(mark, name)), None)


def takes(annotation, marks=()):
    """A type in words. ``marks`` are the constraints that stand around it."""
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return takes(inner[0], [*marks, *marks_of(inner[1:])])
    if annotation == get_args(When)[0]:
        return "tests"
    if alternatives(annotation) == list(KINDS):
        return "[effect](#effects)"
    if origin in (Union, UnionType):
        return " or ".join(dict.fromkeys(takes(it, marks) for it in inner if it not in (NoneType, Literal[""])))
    if origin is Literal:
        return "a [way of rolling](#ways-of-rolling)" if inner == tuple(WAYS) else either(inner)
    if origin in (list, dict):
        key = takes(inner[0]) if origin is dict else "id"
        key, value = (f"({it})" if ", or " in it else it for it in (key, takes(inner[-1])))
        most = f", at most {bound(marks, 'max_length'):,}" if bound(marks, "max_length") else ""
        return f"{'map' if origin is dict else 'list'} {'of' if key == 'id' else f'from {key} to'} {value}{most}"
    if annotation in (int, float):
        low, high = bound(marks, "ge"), bound(marks, "le")
        span = "number" if high in (None, UNBOUNDED) else f"{low} to {high:,}"
        return "a fraction" if annotation is float else span
    if annotation is bool:
        return "boolean"
    return link(annotation) if is_model(annotation) else takes_string(marks)


def takes_string(marks):
    def is_(alias):
        return all(mark in marks for mark in marks_of(get_args(alias)[1:2]))

    if among := next((mark for mark in marks if isinstance(mark, Among)), None):
        maps = dict.fromkeys(re.sub(r"^(.*[~*@]|.*\$\w+|mechanisms)?\.?", "", path) for path in among.paths)
        others = [f"the word {either(among.words)}"] * bool(among.words) + ["any other"] * among.free
        return "label" if "texts" in maps else ", or ".join([f"id in {either(maps)}", *others])
    if Translatable in marks:
        return "text"
    named = {"formula": SheetFormula, "dice": Formula, "id": Id}
    return next((name for name, alias in named.items() if is_(alias)), "string")


def usual(field):
    if field.is_required():
        return "required"
    return quoted([field.default]) if isinstance(field.default, int | str) and field.default != "" else ""


def keys(model, left_out=()):
    rows = []
    for (name, field), (key, annotation) in zip(model.model_fields.items(), fields_of(model).items(), strict=True):
        words = WORDING.of_key(model, key, "")
        label = "" if model is Pack and key in ("format", "id", "extends") else words["label"]
        means = prose(docstrings(model).get(name)) or words["hint"]
        if key not in left_out:
            rows.append((f"`{key}`", label, takes(annotation, field.metadata), usual(field), means))
    return table(HEADS, rows)


def models_in(annotation):
    for kind in alternatives(annotation):
        if is_model(kind):
            yield kind
        elif get_origin(kind) in (list, dict):
            yield from models_in(get_args(kind)[-1])


def parts():
    """Each model that is no effect and no mechanism, with the keys that it stands under."""
    found, waiting = {}, [(Pack, ())]
    for model, path in waiting:
        for key, annotation in fields_of(model).items():
            for inner in models_in(annotation):
                if inner not in found:
                    waiting.append((inner, (*path, key)))
                found.setdefault(inner, []).append(".".join((*path, key)))
    return {it: paths for it, paths in found.items() if it not in (*KINDS, *MECHANISMS, Mechanisms)}


def part(model, paths):
    notes = [f"Under {quoted(paths)}.", prose(model.__doc__)]
    notes += [f"A bare text is its `{model.shorthand}`."] if model.shorthand else []
    return [f"### {title(model)}", " ".join(filter(None, notes)), keys(model)]


def ways():
    rows = [(f"`{key}`", WORDING.of_value("roll", key)["label"], prose(type(way).__doc__)) for key, way in WAYS.items()]
    return ["## Ways of rolling", "The values of a move's `roll`.", table(("`roll`", "in the editor", "is"), rows)]


def effect(kind):
    words, owners = WORDING.of_effect(kind), [it.key for it in MECHANISMS if kind in it.effects]
    notes = [f"**{words['label']}.**", words["hint"], *(f"It comes with [`{key}`](#{key})." for key in owners)]
    notes += ["An NPC's move leaves it out."] * kind.personal
    return [f"### Effect `{kind.key()}`", " ".join(notes), keys(kind, fields_of(Effect))]


def effects():
    index = " · ".join(f"[`{key}`](#effect-{key})" for key in sorted(kind.key() for kind in KINDS))
    common = "An effect is a map with one of those keys, as in `{track: xp, by: 2}`. Every effect also takes these:"
    each = (block for kind in sorted(KINDS, key=lambda it: it.key()) for block in effect(kind))
    return ["## Effects", index, common, keys(Effect), *each]


def label_of(kind):
    return WORDING.of_key(Mechanisms, kind.key, "")["label"]


def mechanism(kind):
    notes = [f"**{label_of(kind)}.**", prose(kind.__doc__)]
    notes += [f"Its effect is [`{it.key()}`](#effect-{it.key()})." for it in kind.effects]
    notes += [f"A table's `source` may be {either(kind.sources)}."] if kind.sources else []
    body = f"Written as one value: {takes(fields_of(kind)[kind.only_setting])}." if kind.only_setting else keys(kind)
    return [f"### `{kind.key}`", " ".join(notes), body]


def reference():
    house_rules = [("`also`", "beside any `effects`", ALSO), ("`order`", "at the top level", ORDER)]
    blocks = [INTRODUCTION.strip(), "## The top level", keys(Pack)]
    blocks += ["[House rules](packs.md#house-rules) add two keys:", table(("key", "stands", "means"), house_rules)]
    blocks += ["## Parts", " · ".join(map(link, found := sorted(places := parts(), key=title)))]
    blocks += [block for model in found for block in part(model, places[model])]
    blocks += [*ways(), *effects(), "## Mechanisms", "Under `mechanisms`. [Mechanisms](mechanisms.md) lists them."]
    blocks += [block for kind in MECHANISMS for block in mechanism(kind)]
    return "\n\n".join(blocks) + "\n"


def index():
    """Each mechanism with the built-in games that use it or, if none does, the manual's examples."""
    games = {f"`{id_}`": packs.load(id_).pack for id_ in packs.builtin_ids()}
    folders = [file.parent for file in sorted(DOCS.glob("examples/*/pack.yaml"))]
    examples = {f"[{it.name}](examples/{it.name}/pack.yaml)": packs.load(it).pack for it in folders}

    def users(kind, among):
        return ", ".join(name for name, pack in among.items() if kind.of(pack))

    def row(kind):
        named = f'<a id="{kind.key}"></a>[`{kind.key}`](reference.md#{kind.key})'
        return named, label_of(kind), users(kind, games) or users(kind, examples)

    return table(("mechanism", "in the editor", "for an example, see"), map(row, MECHANISMS)) + "\n"


def generated():
    """Each file's text as it should be."""
    listing = DOCS / "mechanisms.md"
    listed = GENERATED.sub(lambda _: index(), listing.read_text(encoding="utf-8"))
    return {DOCS / "reference.md": reference(), listing: listed}


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8", newline="\n")
