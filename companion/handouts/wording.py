"""A pack's formulas and conditions in words. What would not read plainly comes back empty, and is left to its text."""

import re
from collections.abc import Iterator, Mapping

from companion.core import Sheet
from companion.core.facts import comparisons
from companion.core.model import NAME
from companion.handouts.source import Json, Source
from companion.rules.terms import TICKED, titled

PLAIN = re.compile(r"(\d*d\d+|[-+*/()\d\s])+")
FLOORED = re.compile(r"(^|\+ )max\(-?\d+, ?([^,()]+)\)(?=$| [-+])")
"""A lower bound in a sum, which paper leaves unsaid."""
KEPT = re.compile(r"\b(\d+d\d+)k([hl])1?\b|\b([bw])\[(\d+d\d+)\]")
SIGNS = {"-": " − ", "+": " + ", "*": " × ", "/": " / "}
TESTS = {"<=": "≤", ">=": "≥", "!=": "≠"}


def worded(source: Source, formula: int | str, being: Json | None = None, move: str | None = None) -> str:
    """Such as "10 + Constitution". What the ``being``'s playbook or dice fields say stands in place of their names."""
    text = FLOORED.sub(r"\1\2", str(formula))
    parts = NAME.sub(lambda found: f"\0{found[1] or found[2]}\0", text).split("\0")
    names = [_name(source, name, being or {}, move) for name in parts[1::2]]
    if not (all(names) and PLAIN.fullmatch("1".join(parts[::2]))):
        return ""
    parts[::2] = [source.dice(re.sub(r"[-+*/]", lambda sign: SIGNS[sign[0]], part)) for part in parts[::2]]
    parts[1::2] = names
    return re.sub(r"^− ", "−", " ".join("".join(parts).split()))


def _name(source: Source, name: str, being: Json, move: str | None) -> str:
    pack = source.pack
    if move and name in pack.moves[move].values:
        return worded(source, pack.moves[move].values[name], being, move)
    if name not in pack.sources or name in pack.terms_of(move):
        return ""
    kind, id_, shared = pack.sources[name]
    parts, book = pack.sheets[shared] if shared else pack, pack.playbook_of(being)
    values: Mapping[str, int | str] = book.values if book and not shared else {}
    match kind:
        case "stat" if pack.stats[id_].adds:
            return source.word("modifier_of", stat=pack.stats[id_].name)
        case "stat" | "score":
            return pack.stats[id_].name
        case "track":
            return parts.tracks[id_].name
        case "condition":
            return parts.conditions[id_].name
        case "field":
            value = being.get("fields", {}).get(id_, values.get(id_)) if parts.fields[id_].kind == "dice" else None
            return source.dice(str(value)) if value and "@" not in str(value) else parts.fields[id_].name
        case "value" if id_ in values:
            return worded(source, values[id_], being)
        case "armor":
            return source.word("armor")
    return ""


def damage(source: Source, formula: int | str, being: Json) -> str:
    """Such as "best of 2d8". Of a sheet's own die that is not known, only what is added to it is said."""

    def kept(found: re.Match[str]) -> str:
        key = "best_of" if (found[2] or found[3]) in "hb" else "worst_of"
        return source.word(key, dice=found[1] or found[4])

    if "@" in str(formula):
        said = worded(source, formula, being) or source.word("varies")
        dice = (it.name for it in source.pack.fields.values() if it.kind == "dice" and said.startswith(it.name))
        return re.sub(r" ([+−]) (?=\d)", r"\1", said.removeprefix(next(dice, "")))
    return source.dice(KEPT.sub(kept, str(formula)))


def when_said(source: Source, when: Mapping[str, list[str]], move: str) -> str:
    """Such as "Desperate, Heat ≥ 6". A box that is not ticked is the usual case, and is not said."""
    keys = [list(_options(source, key, wanted, move)) for key, wanted in when.items() if wanted != ["no"]]
    return ", ".join(" / ".join(options) for options in keys) if all(it and all(it) for it in keys) else ""


def _options(source: Source, key: str, wanted: list[str], move: str) -> Iterator[str]:
    pack, terms = source.pack, source.pack.terms_of(move)
    named: dict[str, Mapping[str, object]] = {
        "stat": pack.stats,
        "outcome": pack.outcomes,
        "playbook": pack.playbooks,
        "chose": {id_: it for book in pack.playbooks.values() for id_, it in book.options},
        "progress": pack.progress.kinds if pack.progress else {},
        **dict.fromkeys(("has", "move", "last"), pack.moves),
        "tag": pack.tags,
        "carries": {**pack.gear, **pack.tags},
    }
    for value in wanted:
        if key == "if":
            tests = [_compared(source, move, *parts) for parts in comparisons(value)]
            yield ", ".join(tests) if all(tests) else ""
        elif key in named:
            yield getattr(named[key].get(value), "name", titled(value))
        elif key in terms and value in terms[key].choices:
            yield terms[key].choices[value].name or titled(key if value == TICKED else value)
        elif key in ("match", "target"):
            yield source.word(f"when.{key}.{value}")
        elif key == "natural":
            yield source.word("when.natural", face=value)
        elif found := pack.find("conditions", value, Sheet("")) if key == "condition" else None:
            yield pack.parts_of(found[0]).conditions[found[1]].name
        elif found := pack.find("fields", key, Sheet("")):
            yield pack.parts_of(found[0]).fields[found[1]].options.get(value, "")


def _compared(source: Source, move: str, left: str, test: str = "", right: str = "0") -> str:
    name, terms = left.strip().removeprefix("@"), source.pack.terms_of(move)
    if not test and name.startswith("target."):
        said = _compared(source, move, "@" + name.removeprefix("target."))
        return said and source.word("when.target", what=said)
    if not test and name in terms:
        return terms[name].name
    if not test:
        return worded(source, left, move=move)
    sides = worded(source, left, move=move), worded(source, right, move=move)
    return f" {TESTS.get(test, test)} ".join(sides) if all(sides) else ""
