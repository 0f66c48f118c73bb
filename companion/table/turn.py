"""A turn that knows every effect and every command."""

from collections.abc import Callable, Iterable
from typing import Any

from companion.core import Cause, Command, Turn, Words
from companion.core.mechanism import Effect
from companion.core.seats import PUBLIC
from companion.rules.effects import (
    Ask,
    Assist,
    ChangeBlow,
    Choose,
    DealHarm,
    GiveBonus,
    Hold,
    LeaveNote,
    MoveTrack,
    NameCondition,
    Offer,
    Reroll,
    TouchClocks,
)
from companion.table.commands import COMMANDS
from companion.table.play.characters import bonuses, harm, tracks
from companion.table.play.moves import amending, choices, effects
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
            EFFECTS.get(type(effect), type(effect).happen)(effect, self, cause)

    def written(self, said: Words) -> str:
        return sayer(self.pack, self.state, PUBLIC, self.stamp.glossaries)(said, self.stamp.language)
