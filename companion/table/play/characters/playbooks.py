"""What a playbook gives a character, and what its player picks in it."""

from collections import Counter
from typing import Annotated

from pydantic import Field

from companion.core import Id, Refusal, Sheet, Turn
from companion.core.commands import Ids
from companion.core.errors import known
from companion.rules.sheets import Playbook
from companion.table.play.characters.items import NewItem, add_item

Picks = Annotated[dict[Id, Ids], Field(max_length=20)]


def _book(turn: Turn, sheet: Sheet) -> Playbook:
    return turn.pack.playbooks.get(sheet.of(turn.state).get("playbook", "")) or Playbook(name="")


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
    for gear in (book.gear, *(it.gear for it in book.picked(turn.get(sheet.at("choices")) or {}))):
        counts.update(gear)
    for id_, count in counts.items():
        listed = turn.pack.gear[id_]
        for new in (
            [NewItem(gear=id_)] * count if listed.uses else [NewItem(gear=id_, count=count * (listed.count or 1))]
        ):
            add_item(turn, sheet, new)
