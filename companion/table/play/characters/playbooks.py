"""What a playbook gives a character, and what its player picks in it."""

from collections import Counter
from typing import Annotated

from pydantic import Field

from companion.core import Id, Json, Refusal, Sheet, Turn
from companion.core.commands import MAX_NAME, Ids
from companion.core.errors import known
from companion.core.pack import MAX_TAGS, Gear
from companion.rules.sheets import Improvement, Playbook
from companion.table.play.characters.items import NewItem, add_item

Picks = Annotated[dict[Id, Ids], Field(max_length=20)]


def _book(turn: Turn, sheet: Sheet) -> Playbook:
    return turn.local_pack.playbook_of(sheet.of(turn.state)) or Playbook(name="")


def set_choices(turn: Turn, sheet: Sheet, picks: dict[str, list[str]]) -> None:
    """Fewer than a choice allows may be picked, and the rest later."""
    choices = _book(turn, sheet).choices
    for id_, picked in picks.items():
        choice = choices[known("option", id_, choices)]
        options = [known("option", option, choice.options) for option in dict.fromkeys(picked)]
        if len(options) > choice.count:
            raise Refusal("wrong_count_between", low=0, high=choice.count)
        turn.set(sheet.at("choices", id_), options or None)


def learn_at_start(turn: Turn, sheet: Sheet, moves: list[str]) -> None:
    book = _book(turn, sheet)
    picked = [known("move", move, book.optional_moves) for move in dict.fromkeys(moves)]
    if len(picked) > book.starts_with and not turn.is_gm:
        raise Refusal("wrong_count_between", low=0, high=book.starts_with)
    turn.set(sheet.at("granted"), list(dict.fromkeys([*(turn.get(sheet.at("granted")) or ()), *picked])) or None)


def give_starting_gear(turn: Turn, sheet: Sheet) -> None:
    """Gear that comes in a bundle, such as arrows, comes in so many bundles."""
    book, counts = _book(turn, sheet), Counter[str]()
    picked = book.picked(turn.get(sheet.at("choices")) or {})
    for gear in (book.gear, *(option.gear for option in picked)):
        counts.update(gear)
    for id_, count in counts.items():
        listed = turn.local_pack.gear[id_]
        new = _improved(NewItem(gear=id_), listed, [it.improves[id_] for it in picked if id_ in it.improves])
        for _ in range(count if listed.uses else 1):
            add_item(turn, sheet, new if listed.uses else new.model_copy(update={"count": count * (listed.count or 1)}))


def _improved(new: NewItem, gear: Gear, changes: list[Improvement]) -> NewItem:
    if not changes:
        return new
    fields: Json = {
        key: max(0, (getattr(gear, key) or 0) + sum(getattr(it, key) for it in changes))
        for key in ("weight", "piercing")
    }
    if more := sum(it.damage for it in changes):
        fields["damage"] = f"{gear.damage or 0} {'+' if more > 0 else '-'} {abs(more)}"
    fields["name"] = next((it.name[:MAX_NAME] for it in changes if it.name), None)
    tags = (tag[:MAX_NAME] for tags in (gear.tags, *(it.tags for it in changes)) for tag in tags)
    return new.model_copy(update=fields | {"tags": list(dict.fromkeys(tags))[:MAX_TAGS]})
