"""Conditions: marks on a sheet, which may change its rolls."""

from collections.abc import Collection
from typing import Literal

from companion.core import Cause, Id, Refusal, Sheet, Turn, Words, words
from companion.core.commands import ForCharacter, Name
from companion.core.errors import known
from companion.core.pack import Modifiers
from companion.core.seats import GM_ONLY
from companion.core.sheets import set_condition
from companion.core.state import Marked, Modifies
from companion.rules.effects import ClearCondition, MarkCondition
from companion.rules.modifies import modifiable, takes_dice
from companion.table.play.characters.parts import check_dice


def checked_modifiers(turn: Turn, modifies: Modifies, skills: Collection[str]) -> Modifies:
    among = [*modifiable(turn.pack), *skills]
    for name, change in modifies.items():
        known("option", name, among)
        if isinstance(change, str):
            if not takes_dice(turn.pack, name):
                raise Refusal("only_a_number", name=name)
            if change not in turn.pack.edges:
                check_dice(turn, change)
                if "@" in change:
                    raise Refusal("only_a_number", name=name)
    return {name: change for name, change in modifies.items() if change}


def log_for(turn: Turn, sheet: Sheet, kind: str, title: Words, part: Literal["state"] | None = None) -> None:
    """An NPC's entry is the GM's alone, unless the table is told that ``part`` of it."""
    if sheet.is_npc:
        turn.log(kind, title, turn.audience(sheet, part) if part else GM_ONLY, who=sheet.name, npc=sheet.id)
        turn.names(sheet.at())
    elif sheet.is_shared:
        turn.log(kind, title, who=sheet.name)
    else:
        turn.log(kind, title, character=sheet.id)


class SetCondition(ForCharacter):
    """Marks or clears a condition. `character` may be a shared sheet or, for the GM, an NPC."""

    type: Literal["condition.set"]
    condition: Id
    on: bool = True
    name: Name | None = None
    """GM only: makes one up, under an id that the pack does not have. Only the GM clears such a one."""
    modifies: Modifiers = {}
    """With `name`. For a move, a skill, a stat or `all`: a number, an edge, or dice."""

    def play(self, turn: Turn) -> None:
        sheet = turn.holder(self.character)
        had = sheet.of(turn.state).get("conditions", {})
        if not turn.is_gm and (self.name or self.modifies or "name" in had.get(self.condition, {})):
            raise Refusal("only_the_gm_dismisses" if not self.on else "forbidden")
        log_for(turn, sheet, "condition", words.message("log.conditions"), "state")
        if self.on:
            set_condition(turn, sheet, self.condition, self._marked(turn, sheet))
        elif self.condition in had:
            set_condition(turn, sheet, self.condition, None)
        turn.hush_if_idle()
        if all(change.quiet for change in turn.changes):
            turn.data["quiet"] = True

    def _marked(self, turn: Turn, sheet: Sheet) -> Marked:
        being, listed = sheet.of(turn.state), turn.pack.parts_of(sheet).conditions
        if self.name is None or sheet.is_shared:
            known("condition", self.condition, {**listed, **being.get("conditions", {})})
            return {}
        if self.condition in listed:
            raise Refusal("id_taken", name=self.condition)
        return Marked(name=self.name, modifies=checked_modifiers(turn, self.modifies, being.get("skills", ())))


def _set(turn: Turn, cause: Cause, who: str, ref: str, marked: Marked | None) -> None:
    if (found := turn.pack.find("conditions", ref, cause.sheet(who) or Sheet(""))) and found[0].id:
        set_condition(turn, *found, marked)


def mark(effect: MarkCondition, turn: Turn, cause: Cause) -> None:
    _set(turn, cause, effect.who, effect.mark, {})


def clear(effect: ClearCondition, turn: Turn, cause: Cause) -> None:
    _set(turn, cause, effect.who, effect.clear, None)
