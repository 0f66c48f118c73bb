"""A turn that knows every effect and every command."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from companion.core import Cause, Command, Sheet, Turn, Words
from companion.core.mechanism import Effect
from companion.core.pack import Row
from companion.core.seats import PUBLIC, Audience, Seat
from companion.core.state import Modifier
from companion.rules.effects import (
    Ask,
    Assist,
    ChangeBlow,
    Choose,
    ClearCondition,
    DealHarm,
    GiveBonus,
    Hold,
    LeaveNote,
    MarkCondition,
    MoveTrack,
    NameCondition,
    Offer,
    Reroll,
    TouchClocks,
)
from companion.rules.sheet_names import blank_names
from companion.rules.tables import drawn_rows
from companion.table.commands import COMMANDS
from companion.table.play.characters import bonuses, conditions, harm, tracks
from companion.table.play.log.chat import row_words, table_words
from companion.table.play.moves import amending, choices, effects
from companion.table.play.moves.terms import MoveTerms, plan_move
from companion.table.play.story import clocks
from companion.table.views.wording import sayer

EFFECTS: dict[type[Effect], Callable[[Any, Turn, Cause], None]] = {
    Choose: choices.choose,
    Ask: choices.ask_yes_or_no,
    Hold: effects.gain_hold,
    Offer: effects.offer_move,
    LeaveNote: effects.leave_note,
    Assist: amending.assist,
    Reroll: amending.reroll,
    MoveTrack: tracks.move_track,
    GiveBonus: bonuses.give_bonus,
    NameCondition: bonuses.ask_for_condition,
    DealHarm: harm.deal_harm,
    ChangeBlow: harm.change_blow,
    MarkCondition: conditions.mark,
    ClearCondition: conditions.clear,
    TouchClocks: clocks.touch_clocks,
}
"""The common ones. A mechanism's effect has its own ``happen``."""
HANDLERS: dict[type[Command], Callable[[Turn, Any], None]] = {
    kind: lambda turn, command: command.play(turn) for kind in COMMANDS.values()
}
"""Public at this path."""


class TableTurn(Turn):
    def run(self, cause: Cause, effects: Iterable[Effect]) -> None:
        for effect in effects:
            if not (effect.personal and cause.by_npc):
                EFFECTS.get(type(effect), type(effect).happen)(effect, self, cause)

    def unasked(self, sheet: Sheet, move: str, target: Sheet) -> list[Modifier]:
        # As the GM, since a player's attack may ask this about an NPC.
        gm = TableTurn(self.pack, self.state, Seat("gm"), self.dice, self.history, replace(self.stamp, new_id=str))
        return plan_move(gm, sheet, move, MoveTerms(target=target.id, unticked=[]), unasked=True).modifiers

    def draw(self, table: str, audience: Audience) -> list[tuple[Row, Words]]:
        listed, name = self.pack.tables[table], table_words(self, table)
        result = self.show_roll(self.dice.roll(listed.roll or "0", blank_names(self.pack)), name, audience)
        return [(row, row_words(self, table, row)) for row in drawn_rows(self.pack, listed, result.total)]

    def written(self, said: Words) -> str:
        return sayer(self.pack, self.state, PUBLIC, self.stamp.glossaries)(said, self.stamp.language)
