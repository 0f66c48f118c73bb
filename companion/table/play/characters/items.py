"""Items on a sheet. `character` may be a shared sheet or, for the GM, an NPC, whose items are the GM's secret."""

from typing import Annotated, Literal, cast

from pydantic import Field

from companion.core import Cause, Id, Json, Refusal, Sheet, Turn, Words, words
from companion.core.commands import MAX_NAME, ForCharacter, Line, Name, Part, Prose, Signed
from companion.core.errors import found, known, room_for
from companion.core.mechanism import attack_kinds
from companion.core.numbers import carried, is_left, tags_of
from companion.core.pack import MAX_CARRIED, MAX_COUNT, MAX_TAGS, Count, Gear, ItemNumbers
from companion.core.seats import EVERYONE, GM_ONLY
from companion.core.state import Item, next_order, present
from companion.rules.effects import GiveGear, UseUp
from companion.table.play.characters.conditions import checked_modifiers, log_for
from companion.table.play.characters.merging import merged
from companion.table.play.characters.parts import check_dice, set_armor

MAX_ITEM_NOTES = 2_000


class ItemFields(Part, ItemNumbers):
    name: Name | None = None
    notes: Annotated[Prose, Field(max_length=MAX_ITEM_NOTES)] | None = None
    tags: Annotated[list[Name], Field(max_length=MAX_TAGS)] | None = None
    skill: Line | None = None
    max_uses: Count | None = None
    """Left out: as many as it has. 0: its uses are not counted."""

    def given(self) -> Json:
        return present({name: getattr(self, name) for name in ItemFields.model_fields})


class NewItem(ItemFields):
    gear: Id | None = None
    """The pack's gear to start from. Without it, `name` is needed."""


def gear_fields(gear: Gear) -> Json:
    own = gear.model_dump(exclude={"name", "text", "tags"}, exclude_none=True)
    tags = [it[:MAX_NAME] for it in gear.tags]
    return own | {"name": gear.name[:MAX_NAME], "notes": gear.text[:MAX_ITEM_NOTES], "tags": tags}


def items_of(turn: Turn, sheet: Sheet) -> dict[str, Item]:
    return sheet.of(turn.state).get("items", {})


def _holder(turn: Turn, id_: str) -> Sheet:
    return _stores(turn, id_) or turn.actor(id_)


def _stores(turn: Turn, id_: str) -> Sheet | None:
    shared = turn.shared(id_)
    return shared if shared and turn.pack.sheets[id_].items else None


def _place(turn: Turn, sheet: Sheet, item: Item, wanted: str | None = None) -> str:
    items = items_of(turn, sheet)
    if wanted in items:
        raise Refusal("id_taken", name=wanted)
    room_for(items, MAX_CARRIED, "too_many_items")
    id_ = wanted or turn.stamp.new_id()
    turn.set(sheet.at("items", id_), item | {"order": next_order(items.values())})
    return id_


def add_item(turn: Turn, sheet: Sheet, new: NewItem, wanted: str | None = None) -> str:
    listed = gear_fields(turn.local_pack.gear[known("gear", new.gear, turn.pack.gear)]) if new.gear else {}
    fields = listed | new.given()
    if "name" not in fields:
        raise Refusal("bad_field", field="name", reason=words.message("reason.empty"))
    item = Item(name=fields["name"], order=0, count=1, equipped=True)
    if new.gear and fields["name"] == listed["name"]:
        item["gear"] = new.gear
    id_ = _place(turn, sheet, item, wanted)
    _write(turn, sheet, id_, fields)
    return id_


def _write(turn: Turn, sheet: Sheet, id_: str, fields: Json) -> None:
    """0 and the empty text take a property off."""
    item, path = items_of(turn, sheet)[id_], sheet.at("items", id_)
    if fields.get("name", item["name"]) != item["name"]:
        turn.set((*path, "gear"), None)
    tags = (turn.pack.tags.get(tag) for tag in tags_of(fields) if tag not in tags_of(item))
    if (usual := next((tag.damage for tag in tags if tag and tag.damage), None)) and "damage" not in item:
        fields["damage"] = fields.get("damage") or usual
    _write_uses(turn, path, item, fields.pop("uses", None), fields.pop("max_uses", None))
    for key, value in fields.items():
        match key:
            case "count":
                turn.put((*path, key), value)
            case "armor" | "head_armor":
                set_armor(turn, sheet, key, value, "items", id_)
            case "equipped":
                turn.set((*path, key), value)
            case _:
                turn.set((*path, key), _checked(turn, sheet, key, value) or None)


def _write_uses(turn: Turn, path: tuple[str, ...], item: Item, uses: int | None, most: int | None) -> None:
    if most is None:
        most = max(item.get("max_uses", 0), uses or 0)
    if most != item.get("max_uses", 0):
        left = item.get("uses", 0)
        was_full = left == item.get("max_uses", 0)
        turn.set((*path, "max_uses"), most or None)
        turn.set((*path, "uses"), (most if was_full else min(left, most)) if most else None, soft=True, quiet=True)
    if uses is not None and most:
        turn.put((*path, "uses"), uses)


def _checked(turn: Turn, sheet: Sheet, key: str, value: object) -> object:
    if key == "damage" and value:
        return check_dice(turn, str(value).strip())
    if key == "attack" and value and (kinds := attack_kinds(turn.pack)):
        return known("option", str(value), kinds)
    if key == "modifies":
        return checked_modifiers(turn, cast(Json, value), sheet.of(turn.state).get("skills", ()))
    return value


def _log_edit(turn: Turn, sheet: Sheet, key: str, item: Item) -> None:
    log_for(turn, sheet, "item", words.message(key, item=words.item(item)))
    turn.data["quiet"] = True


class AddItem(ForCharacter, NewItem):
    """Adds an item. Here and in the other item commands, `character` may be a shared sheet or, for the GM, an NPC."""

    type: Literal["item.add"]
    item: Id | None = None

    def play(self, turn: Turn) -> None:
        sheet = _holder(turn, self.character)
        id_ = add_item(turn, sheet, self, self.item)
        turn.as_one_change()
        _log_edit(turn, sheet, "log.item_added", items_of(turn, sheet)[id_])


class ItemCommand(ForCharacter):
    item: Id

    def find(self, turn: Turn) -> tuple[Sheet, Item]:
        sheet = _holder(turn, self.character)
        return sheet, found("item", self.item, items_of(turn, sheet).get(self.item))


class SetItem(ItemCommand, ItemFields):
    """Changes an item. What is left out stays, and 0 or an empty text takes a property off."""

    type: Literal["item.set"]
    notes_were: Prose | None = None
    """What `notes` was typed over. Whatever somebody else has written there since is kept."""

    def play(self, turn: Turn) -> None:
        (sheet, item), fields = self.find(turn), self.given()
        if self.notes is not None:
            fields["notes"] = merged(self.notes_were, item.get("notes", ""), self.notes)
            if len(fields["notes"]) > MAX_ITEM_NOTES:
                raise Refusal("bad_field", field="notes", reason=words.message("reason.too_long", limit=MAX_ITEM_NOTES))
        key = "log.item_edited"
        if fields.keys() == {"equipped"}:
            key = "log.item_equipped" if self.equipped else "log.item_stowed"
        _write(turn, sheet, self.item, fields)
        _log_edit(turn, sheet, key, items_of(turn, sheet)[self.item])


class StepItem(ItemCommand):
    """Moves an item's count or uses from wherever it stands now, as far as its range allows."""

    type: Literal["item.step"]
    field: Literal["count", "uses"] = "count"
    by: Signed

    def play(self, turn: Turn) -> None:
        sheet, item = self.find(turn)
        if self.field == "uses" and "max_uses" not in item:
            raise Refusal("uses_not_counted", name=words.item(item))
        turn.add(sheet.at("items", self.item, self.field), self.by)
        _log_edit(turn, sheet, "log.item_edited", item)


def refusal_if_spent(item: Item) -> Refusal | None:
    return None if is_left(item) else Refusal("item_spent", name=words.item(item))


class UseItem(ItemCommand):
    """Spends one of an item's uses or, if those are not counted, one of the item."""

    type: Literal["item.use"]

    def play(self, turn: Turn) -> None:
        sheet, item = self.find(turn)
        if refusal := refusal_if_spent(item):
            raise refusal
        log_for(turn, sheet, "item", words.message("log.item_used", item=words.item(item)))
        turn.add(sheet.at("items", self.item, "uses" if "max_uses" in item else "count"), -1)


class RemoveItem(ItemCommand):
    """Takes an item off a sheet."""

    type: Literal["item.remove"]

    def play(self, turn: Turn) -> None:
        sheet, item = self.find(turn)
        turn.set(sheet.at("items", self.item), None)
        _log_edit(turn, sheet, "log.item_removed", item)


class GiveItem(ItemCommand):
    """Hands an item over. It arrives stowed if it protects or changes rolls."""

    type: Literal["item.give"]
    to: Id
    """A character, an NPC or a shared sheet."""
    count: Annotated[int, Field(ge=1, le=MAX_COUNT, strict=True)] | None = None
    """Left out: all."""

    def play(self, turn: Turn) -> None:
        (giver, item), taker = self.find(turn), _stores(turn, self.to) or turn.anyone(self.to)
        count = self.count or item["count"]
        if taker == giver:
            raise Refusal("needs_another_character")
        if count > item["count"]:
            raise Refusal("cannot_afford", track=words.item(item), cost=count, has=item["count"])
        if count == item["count"]:
            turn.set(giver.at("items", self.item), None)
        else:
            turn.put(giver.at("items", self.item, "count"), item["count"] - count, quiet=True)
        equipped = item["equipped"] and item.keys().isdisjoint(("armor", "head_armor", "extra_armor", "modifies"))
        free = self.item not in items_of(turn, taker) and not (giver.is_npc or taker.is_npc)
        _place(turn, taker, item | {"count": count, "equipped": equipped}, self.item if free else None)
        self._log(turn, giver, taker, words.item(item) if count == 1 else words.named(words.item(item), f"×{count}"))

    def _log(self, turn: Turn, giver: Sheet, taker: Sheet, what: Words) -> None:
        secret = giver.is_npc and taker.is_npc
        who, to = (it.name if secret else turn.named_in_public(it) for it in (giver, taker))
        title = words.message("log.item_given", item=what, to=to)
        character = giver.id if giver.collection == "characters" else None
        turn.log("item", title, GM_ONLY if secret else EVERYONE, who=who, character=character)
        turn.names(giver.at())
        turn.names(taker.at())


def use_up(effect: UseUp, turn: Turn, cause: Cause) -> None:
    sheet = cause.actor
    for _ in range(min(turn.worked(cause, effect.count), MAX_CARRIED) if sheet.id else 0):
        if (id_ := carried(sheet.of(turn.state), effect.use)) is None:
            name = words.name_of("gear", effect.use) if effect.use in turn.pack.gear else effect.use.replace("_", " ")
            turn.remark(
                words.titled(sheet.name, words.message("log.none_left", name=name)),
                "bad",
                turn.watchers(sheet.at("items")),
            )
            return
        turn.add(sheet.at("items", id_, "uses" if "max_uses" in items_of(turn, sheet)[id_] else "count"), -1)


def give_gear(effect: GiveGear, turn: Turn, cause: Cause) -> None:
    sheet = cause.sheet(effect.who)
    if sheet and sheet.id and effect.give in turn.pack.gear and len(items_of(turn, sheet)) < MAX_CARRIED:
        before = len(turn.changes)
        add_item(turn, sheet, NewItem(gear=effect.give))
        turn.as_one_change(before)
        said = words.message("log.item_added", item=words.name_of("gear", effect.give))
        turn.remark(words.titled(sheet.name, said), audience=turn.watchers(sheet.at("items")))
