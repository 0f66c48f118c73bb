"""A turn that knows every effect and every command."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import count
from random import Random
from typing import Any

from companion.core import Cause, Command, Sheet, Turn, Words
from companion.core.events import Event, RollResult
from companion.core.mechanism import Effect
from companion.core.names import spelled
from companion.core.pack import Row
from companion.core.seats import PUBLIC, Audience, Seat
from companion.core.state import Modifier
from companion.dice import Dice
from companion.rules.effects import (
    Ask,
    Assist,
    ChangeBlow,
    ChangeStat,
    Choose,
    ClearCondition,
    DealHarm,
    DrawRow,
    Fate,
    GiveBonus,
    GiveGear,
    Hold,
    Learn,
    LeaveNote,
    Lift,
    MarkCondition,
    MarkProgress,
    MoveTrack,
    NameCondition,
    Offer,
    Reroll,
    Say,
    SetField,
    TouchClocks,
    UseUp,
)
from companion.rules.sheet_names import blank_names
from companion.rules.tables import drawn_rows
from companion.table.commands import COMMANDS
from companion.table.play.characters import bonuses, conditions, growth, harm, items, tracks
from companion.table.play.log.chat import row_words, table_words
from companion.table.play.moves import amending, choices, effects, making
from companion.table.play.moves.terms import MoveTerms, plan_move
from companion.table.play.story import clocks, progress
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
    ChangeStat: growth.change_stat,
    SetField: growth.set_field,
    Learn: growth.learn,
    Say: effects.say,
    DrawRow: effects.draw_row,
    MarkProgress: progress.mark_progress,
    UseUp: items.use_up,
    GiveGear: items.give_gear,
    Fate: harm.meet_fate,
    Lift: amending.lift,
}
"""The common ones. A mechanism's effect has its own ``happen``."""
HANDLERS: dict[type[Command], Callable[[Turn, Any], None]] = {
    kind: lambda turn, command: command.play(turn) for kind in COMMANDS.values()
}
"""Public at this path."""


class TableTurn(Turn):
    def run(self, cause: Cause, effects: Iterable[Effect]) -> None:
        for effect in effects:
            if cause.by_npc and self._is_the_partys(effect):
                continue
            if effect.everyone and not self.for_everyone:
                self.for_everyone = True  # Within it, `everyone` does not multiply.
                for id_ in self.living():
                    self.run(replace(cause, character=id_, by_npc=None), [effect])
                self.for_everyone = False
            elif (cause.character or not effect.personal) and self.allows(cause, effect):
                EFFECTS.get(type(effect), type(effect).happen)(effect, self, cause)

    def _is_the_partys(self, effect: Effect) -> bool:
        """An NPC's move leaves alone what the players share."""
        match effect:
            case MoveTrack(track=ref):
                found = self.pack.find("tracks", ref, Sheet(""))
            case MarkCondition(mark=ref) | ClearCondition(clear=ref):
                found = self.pack.find("conditions", ref, Sheet(""))
            case SetField(field=ref):
                found = self.pack.find("fields", ref, Sheet(""))
            case _:
                found = None
        return effect.everyone or isinstance(effect, MarkProgress) or bool(found and found[0].is_shared)

    def open_roll(self, character: str) -> Event | None:
        return amending.open_roll(self, character)

    def amend(self, roll: Event, changed: RollResult, between: Callable[[], object] | None = None) -> RollResult:
        return amending.amend(self, roll, changed, between)

    def settle(self, cause: Cause, result: RollResult) -> None:
        making.settle_outcome(self, cause, result)

    def trial(self) -> Turn:
        return self._copy(self.seat, Dice(Random(0)))

    def _copy(self, seat: Seat, dice: Dice) -> Turn:
        ids = map(str, count())
        return TableTurn(self.pack, self.state, seat, dice, self.history, replace(self.stamp, new_id=ids.__next__))

    def unasked(self, sheet: Sheet, move: str, target: Sheet) -> list[Modifier]:
        # As the GM, since a player's attack may ask this about an NPC.
        gm = self._copy(Seat("gm"), self.dice)
        return plan_move(gm, sheet, move, MoveTerms(target=target.id, unticked=[]), unasked=True).modifiers

    def draw(self, table: str, audience: Audience, cause: Cause | None = None) -> list[tuple[Row, Words]]:
        listed, name = self.pack.tables[table], table_words(self, table)
        names = self.facts(cause) if cause else blank_names(self.pack)
        result = self.show_roll(self.throw(spelled(listed.roll or "0", names), name), name, audience)
        self.last_amount = int(result.total)
        return [(row, row_words(self, table, row)) for row in drawn_rows(self.pack, listed, result.total)]

    def written(self, said: Words) -> str:
        return sayer(self.pack, self.state, PUBLIC, self.stamp.glossaries)(said, self.stamp.language)
