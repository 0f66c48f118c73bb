"""What characters and foes both have, in words: fields, gear and conditions."""

from collections.abc import Mapping
from dataclasses import dataclass

from babel.numbers import format_decimal

from companion.core import words
from companion.core.numbers import is_weapon
from companion.core.state import Item, Modifies, in_order
from companion.handouts.source import Json, Source
from companion.locales import LANGUAGES


@dataclass(frozen=True)
class Written:
    """A field of a sheet."""

    id: str
    name: str
    value: str
    hint: str
    long: bool
    private: bool


@dataclass(frozen=True)
class Carried:
    name: str
    count: int
    equipped: bool
    weapon: bool
    details: list[str]
    notes: str


@dataclass(frozen=True)
class Mark:
    """A condition, and whether the sheet has it."""

    name: str
    effect: str
    on: bool


def fields_of(source: Source, being: Json) -> list[Written]:
    """A private field is left empty, except in the GM's copy."""
    fields = []
    for id_, field in source.pack.sheet_fields.items():
        value = str(being.get("fields", {}).get(id_, "")) if source.gm or not field.private else ""
        if field.kind == "pick":
            value = field.options.get(value, value)
        elif field.kind == "dice":
            value = source.dice(value)
        name = field.name or source.say(words.sheet_field(source.pack, id_))
        hint = " / ".join(field.options.values()) or field.text
        fields.append(Written(id_, name, value, hint, field.kind == "long", field.private))
    return fields


def gear_of(source: Source, being: Json, rolled_with: Mapping[str, str]) -> list[Carried]:
    """``rolled_with`` is what a mechanism says of some items' attacks, by their ids."""
    items: dict[str, Item] = being.get("items", {})
    return [
        Carried(
            name=source.say(words.item(item)),
            count=item["count"],
            equipped=item["equipped"],
            weapon=is_weapon(item),
            details=_details(source, item, rolled_with.get(id_, "")),
            notes=item.get("notes", ""),
        )
        for id_, item in ((id_, items[id_]) for id_ in in_order(items))
    ]


def _details(source: Source, item: Item, rolled_with: str) -> list[str]:
    def told(key: str) -> str:
        value = item.get(key)
        return source.word(f"item.{key}", value=value) if value else ""

    details = [
        source.word("item.damage", value=source.dice(item["damage"])) if "damage" in item else "",
        rolled_with or source.say(source.pack.checks.skill_name(item.get("skill", ""))),
        source.word("dv", dv=item["dv"]) if "dv" in item else "",
        *map(told, ("rate", "ap")),
        source.word("item.piercing_rounds") if item.get("piercing") is True else told("piercing"),
        *map(told, ("ablate", "armor", "head_armor")),
        source.word("item.uses", left=item.get("uses", 0), most=item["max_uses"]) if "max_uses" in item else "",
        _effect(source, item.get("modifies", {})),
        source.word("item.weight", value=decimal(source, item["weight"])) if "weight" in item else "",
        ", ".join(item.get("tags", ())),
    ]
    return [detail for detail in details if detail]


def decimal(source: Source, number: float) -> str:
    return format_decimal(number, locale=source.language if source.language in LANGUAGES else "en")


def conditions_of(source: Source, being: Json) -> list[Mark]:
    """All of the pack's, and those that the GM made up for this sheet."""
    had, listed = being.get("conditions", ()), source.pack.conditions
    marks = [Mark(it.name, _effect(source, it.modifies), id_ in had) for id_, it in listed.items()]
    made_up = being.get("made_up", {}).values()
    return marks + [Mark(it["name"], _effect(source, it.get("modifies", {})), True) for it in made_up]


def _effect(source: Source, modifies: Modifies) -> str:
    pack, parts = source.pack, []
    names = {id_: it.name for known in (pack.checks.offered(), pack.stats, pack.moves) for id_, it in known.items()}
    names["all"] = source.word("every_roll")
    for target, change in modifies.items():
        if isinstance(change, int):
            by = words.signed(change)
        else:
            by = pack.edges[change].name if change in pack.edges else source.dice(change).replace("-", "−")
        parts.append(f"{names.get(target, target)} {by}")
    return ", ".join(parts)
