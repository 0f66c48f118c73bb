"""From a command to its event."""

from companion.core import Command, Refusal, State
from companion.core.events import Event, History, Stamp
from companion.core.seats import Seat, held
from companion.core.tracks import keep_under_maxima
from companion.dice import Dice
from companion.rules.pack import Pack
from companion.table.turn import TableTurn
from companion.table.views.wording import sayer


def decide(
    pack: Pack, state: State, seat: Seat, command: Command, dice: Dice | None = None, *, history: History, stamp: Stamp
) -> Event:
    """Gives the command's one event, or raises a Refusal or a DiceError."""
    if seat.role not in command.seats and not (held(state, seat) and pack.mechanisms.let_players(state, command.type)):
        raise Refusal("forbidden")
    turn = TableTurn(pack, state, seat, dice or Dice(faces=getattr(command, "faces", ())), history, stamp)
    try:
        command.play(turn)
    except Refusal as refusal:
        refusal.say = sayer(pack, state, seat, stamp.glossaries)
        raise
    if turn.kind not in ("undo", "redo"):
        keep_under_maxima(turn)
        for rules in pack.mechanisms.on:
            rules.finish(turn, state)
    return turn.event()
