"""What follows from a sheet's numbers: which move by steps, how far they may go, and the moves that it has."""

from typing import Literal, NamedTuple

from companion.core import words
from companion.core.pack import MAX_COUNT, Pack
from companion.core.state import Being, Character, Item, Npc, Path, Sheet, State, Words, read, sheet_of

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
    track = pack.tracks.get(name)
    if track is None:
        return ANY
    if pack.harm.counts_down and pack.harm.kept_on == name:
        most = character.get("max_hp") or track.start or track.max
        return Range(track.min, most, most)
    most = max(track.min, character.get("maxima", {}).get(name, track.max))
    return Range(track.min, most, max(track.min, min(most, track.start)))


def track_value(pack: Pack, character: Character, name: str) -> int:
    """In range even after the pack has been edited."""
    limits = track_range(pack, character, name)
    return limits.clamp(character["tracks"].get(name, limits.usual))


def range_of(pack: Pack, state: State, path: Path) -> Range | None:
    """None for whatever is not such a number, or belongs to something that is gone."""
    owner = read(state, path[:2])
    if owner is None and len(path) > 2:
        return None
    match path:
        case ("characters", _, "tracks", name):
            return track_range(pack, owner, name)
        case ("characters" | "npcs", _, "stats", name):
            stat = pack.stats.get(name)
            return Range(min(stat.min, 0), max(stat.max, 0)) if stat else ANY
        case ("characters" | "npcs", _, "items", id_, key):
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


def protection(being: Being, place: Place = "armor") -> int:
    """Pieces in one place do not add up. The best counts, be it the sheet's own number."""
    return max([being.get(place, 0), *(item.get(place, 0) for item in worn(being).values())])


def own_moves(pack: Pack, character: Character) -> set[str]:
    book = pack.playbooks.get(character.get("playbook", ""))
    return {*character.get("granted", ()), *(book.moves if book else ())}


def moves_of(pack: Pack, state: State, character: Character) -> list[str]:
    own, off, basic = own_moves(pack, character), state["settings"].get("groups_off", ()), pack.basic_moves
    return [name for name, move in pack.moves.items() if name in own or (name in basic and move.group not in off)]


def is_present(state: State, sheet: Sheet) -> bool:
    return sheet.exists(state) and not any(map(sheet.of(state).get, ("retired", "archived")))


def aboard(state: State, vehicle: Npc) -> list[Sheet]:
    inside = (sheet_of(state, id_) for id_ in vehicle.get("passengers", ()))
    return [it for it in inside if is_present(state, it)]
