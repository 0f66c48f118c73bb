"""What follows from a sheet's numbers: which move by steps, how far they may go, and the moves that it has."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, cast

from companion.core import words
from companion.core.pack import MAX_COUNT, Pack
from companion.core.state import Being, Character, Item, Npc, Path, Sheet, State, Words, in_order, read, sheet_of

LARGEST = 1_000_000
Place = Literal["armor", "head_armor"]


class Range(NamedTuple):
    low: int
    high: int
    usual: int = 0
    """What an absent value stands for."""
    name: Words = None
    """What the number is called, where its path alone does not tell."""

    def clamp(self, value: int) -> int:
        return max(self.low, min(self.high, value))


ANY = Range(-LARGEST, LARGEST)
NOT_NEGATIVE = Range(0, LARGEST)


def track_range(pack: Pack, character: Being, name: str) -> Range:
    return pack.names(character).range(name) if name in pack.tracks else ANY


def track_value(pack: Pack, character: Character, name: str) -> int:
    """In range even after the pack has been edited."""
    limits = track_range(pack, character, name)
    return limits.clamp(character["tracks"].get(name, limits.usual))


def range_of(pack: Pack, state: State, path: Path) -> Range | None:
    """None for whatever is not such a number, or belongs to something that is gone."""
    owner: Any = state["sheets"].get(path[1], {}) if path[0] == "sheets" else read(state, path[:2])
    if owner is None and len(path) > 2:
        return None
    match path:
        case ("characters", _, "tracks", name):
            return track_range(pack, owner, name)
        case ("sheets", id_, "tracks", name):
            if id_ not in pack.sheets or name not in pack.sheets[id_].tracks:
                return ANY
            return pack.names({}, state).range(name, id_)._replace(name=words.name_of("sheets", id_, "tracks", name))
        case ("progress", _, "ticks") if pack.progress:
            return Range(
                0, pack.progress.boxes * pack.progress.ticks, name=words.message("log.boxes", ticks=pack.progress.ticks)
            )
        case ("characters" | "npcs", _, "stats", name):
            stat = pack.stats.get(name)
            return Range(min(stat.min, 0), max(stat.max, 0)) if stat else ANY
        case (_, _, "items", id_, key):
            return _item_range(item, key) if (item := owner.get("items", {}).get(id_)) else None
        case ("characters" | "npcs", _, "skills", key):
            return Range(0, pack.checks.skill_max, name=pack.checks.skill_name(key))
        case ("characters", _, "hold", _) | ("characters" | "npcs", _, "armor" | "head_armor") | ("npcs", _, "harm"):
            return NOT_NEGATIVE
        case ("npcs", _, "hp"):
            return Range(0, owner.get("max_hp", 0), owner.get("max_hp", 0))
        case ("clocks", _, "filled"):
            return Range(0, owner["segments"])
    return next(filter(None, (kind.limits(pack, path, owner) for kind in pack.mechanisms.kinds)), None)


def _item_range(item: Item, key: str) -> Range | None:
    match key:
        case "count":
            return Range(0, MAX_COUNT, 1, words.item(item))
        case "uses" if most := item.get("max_uses"):
            return Range(0, most, most, words.named(words.item(item), words.message("log.field.uses")))
        case "armor" | "head_armor":
            return Range(0, MAX_COUNT, name=words.named(words.item(item), words.message(f"log.field.{key}")))
    return None


def is_weapon(item: Item) -> bool:
    return "damage" in item or "attack" in item


def worn(being: Being) -> dict[str, Item]:
    """The items that are equipped, and of which any is left."""
    return {id_: item for id_, item in being.get("items", {}).items() if item["equipped"] and item["count"]}


def protection(pack: Pack, being: Being, place: Place = "armor") -> int:
    """Of the pieces in one place, the best counts. In most games the sheet's own number is one of them."""
    pieces, own = worn(being).values(), being.get(place, 0)
    best = max((item.get(place, 0) for item in pieces), default=0)
    extra = sum(item.get("extra_armor", 0) for item in pieces) if place == "armor" else 0
    return (best + own if pack.harm.own_armor_adds else max(best, own)) + extra


def weight_of(being: Being, *, equipped: bool = False) -> float:
    items = worn(being) if equipped else being.get("items", {})
    return round(sum(item.get("weight", 0) * item["count"] for item in items.values()), 3)


def tags_of(item: Mapping[str, Any]) -> list[str]:
    """As ids: `Ignores armor` is `ignores_armor`."""
    return [tag.casefold().replace(" ", "_") for tag in item.get("tags", ())]


def is_left(item: Item) -> bool:
    """An undo may take away its `max_uses` and leave its `uses`, which then count for nothing."""
    return bool(item["count"] and ("max_uses" not in item or item.get("uses", 1)))


def carried(being: Being, wanted: str) -> str | None:
    """The first item, of which any is left, with this tag, of this gear, or with a word of its name starting so."""
    items = being.get("items", {})
    for id_ in in_order(items):
        item = items[id_]
        fits = wanted in (item.get("gear"), *tags_of(item)) or f" {wanted}" in f" {item['name'].casefold()}"
        if fits and is_left(item):
            return id_
    return None


def field_value(pack: Pack, being: Being, id_: str, shared: str | None = None) -> int | str | None:
    """What is written there, or else the playbook's value of that name, or else the field's ``start``."""
    usual = (pack.sheets[shared].fields if shared else pack.sheet_fields)[id_].start
    return being.get("fields", {}).get(id_, usual if (value := playbook_value(pack, being, id_)) is None else value)


def playbook_value(pack: Pack, being: Being, name: str) -> int | str | None:
    book = pack.playbook_of(being)
    return book.value(name, cast(Character, being).get("choices", {})) if book else None


def own_moves(pack: Pack, character: Being) -> set[str]:
    moves = set(character.get("granted", ()))
    if book := pack.playbook_of(character):
        picked = book.picked(cast(Character, character).get("choices", {}))
        moves.update(book.moves, *(option.moves for option in picked))
    return moves


def moves_of(pack: Pack, state: State, character: Being) -> list[str]:
    own, off, basic = own_moves(pack, character), state["settings"].get("groups_off", ()), pack.basic_moves
    return [name for name, move in pack.moves.items() if name in own or (name in basic and move.group not in off)]


def is_present(state: State, sheet: Sheet) -> bool:
    return sheet.exists(state) and not any(map(sheet.of(state).get, ("retired", "archived")))


def aboard(state: State, vehicle: Npc) -> list[Sheet]:
    inside = (sheet_of(state, id_) for id_ in vehicle.get("passengers", ()))
    return [it for it in inside if is_present(state, it)]
