"""What characters and foes both have, in words: fields, gear and conditions."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import cast

from babel.numbers import format_decimal

from companion.core import words
from companion.core.numbers import is_weapon
from companion.core.state import Being, Item, Modifies, in_order
from companion.handouts.source import Json, Source
from companion.handouts.wording import damage, worded
from companion.locales import LANGUAGES
from companion.rules.sheets import SheetRules

LONGEST_HINT = 12


@dataclass(frozen=True)
class Written:
    """A field of a sheet."""

    id: str
    name: str
    value: str
    hint: str
    long: bool
    private: bool
    explained: bool = False
    """Its hint would leave no room to write on its line, so it stands below the fields."""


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
    group: str = ""


def fields_of(source: Source, being: Json, shared: SheetRules | None = None) -> list[Written]:
    """Only the sheet's own. A private field is left empty, except in the GM's copy."""
    pack, fields = source.pack, []
    for id_, field in (shared.fields if shared else pack.sheet_fields).items():
        if not (shared or pack.has(cast(Being, being), "fields", id_)):
            continue
        value = str(being.get("fields", {}).get(id_, "")) if source.gm or not field.private else ""
        if field.kind == "pick":
            value = field.options.get(value, value)
        elif field.kind == "dice":
            value = damage(source, value, being)
        name = field.name or source.say(words.sheet_field(pack, id_))
        hint = " / ".join(field.options.values()) or field.text
        explained = not (value or field.options) and len(hint) > LONGEST_HINT
        fields.append(Written(id_, name, value, hint, field.kind == "long", field.private, explained))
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
            details=_details(source, item, being, rolled_with.get(id_, "")),
            notes=item.get("notes", ""),
        )
        for id_, item in ((id_, items[id_]) for id_ in in_order(items))
    ]


def listed_gear(source: Source, counts: Mapping[str, int], being: Json, *, equipped: bool = True) -> list[Carried]:
    """So many of each of the pack's gear."""
    carried = []
    for id_, count in counts.items():
        gear = source.pack.gear[id_]
        item = cast(Item, gear.model_dump(exclude_none=True) | ({"max_uses": gear.uses} if gear.uses else {}))
        details = _details(source, item, being, "")
        carried.append(Carried(gear.name, count * (gear.count or 1), equipped, is_weapon(item), details, gear.text))
    return carried


def _details(source: Source, item: Item, being: Json, rolled_with: str) -> list[str]:
    def told(key: str) -> str:
        value = item.get(key)
        return source.word(f"item.{key}", value=value) if value else ""

    dealt = damage(source, item.get("damage", ""), being)
    details = [
        source.word("item.damage", value=dealt) if dealt else "",
        rolled_with or source.say(source.pack.checks.skill_name(item.get("skill", ""))),
        source.word("dv", dv=item["dv"]) if "dv" in item else "",
        *map(told, ("rate", "ap")),
        source.word("item.piercing_rounds") if item.get("piercing") is True else told("piercing"),
        *map(told, ("ablate", "armor", "extra_armor", "head_armor")),
        source.word("item.uses", left=item.get("uses", 0), most=item["max_uses"]) if "max_uses" in item else "",
        _effect(source, item.get("modifies", {})),
        source.word("item.weight", value=decimal(source, item["weight"])) if "weight" in item else "",
        ", ".join(item.get("tags", ())),
    ]
    return [detail for detail in details if detail]


def decimal(source: Source, number: float) -> str:
    return format_decimal(number, locale=source.language if source.language in LANGUAGES else "en")


def conditions_of(source: Source, being: Json, shared: SheetRules | None = None) -> list[Mark]:
    """All of the pack's, and those that the GM made up for this sheet. Those without a group come first."""
    had, marks = being.get("conditions", ()), []
    for id_, it in (shared or source.pack).conditions.items():
        blocks = [source.word("blocks", track=source.track_name(track)) for track in it.blocks]
        effect = ", ".join(filter(None, [_effect(source, it.modifies), *blocks]))
        marks.append(Mark(it.name, effect or it.text * bool(shared), id_ in had, it.group))
    marks += [
        Mark(it["name"], _effect(source, it.get("modifies", {})), True) for it in being.get("made_up", {}).values()
    ]
    groups = list(dict.fromkeys(["", *(mark.group for mark in marks)]))
    return sorted(marks, key=lambda mark: groups.index(mark.group))


def _effect(source: Source, modifies: Modifies) -> str:
    pack, parts = source.pack, []
    names = {id_: it.name for known in (pack.checks.offered(), pack.stats, pack.moves) for id_, it in known.items()}
    names["all"] = source.word("every_roll")
    for target, change in modifies.items():
        if isinstance(change, int):
            by = words.signed(change)
        elif "@" in change:
            by = worded(source, change) or source.word("varies")
        else:
            by = pack.edges[change].name if change in pack.edges else source.dice(change).replace("-", "−")
        parts.append(f"{names.get(target, target)} {by}")
    return ", ".join(parts)
