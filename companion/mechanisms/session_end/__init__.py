from collections.abc import Iterable
from itertools import takewhile

from companion.core import Cause, Pack, Turn
from companion.core import Id as Id
from companion.core.faults import Fault, Place, defined
from companion.core.mechanism import Mechanism
from companion.core.model import MoveId
from companion.core.prompts import ask_for_move
from companion.core.seats import EVERYONE


def _has_made(turn: Turn, character: str, move: str) -> bool:
    """Openly, in this game session. A move about another character is asked for anyway, since there may be others."""
    session = takewhile(
        lambda it: it.data["session"] == turn.data["session"], turn.history.about(f"characters:{character}")
    )
    made = (it for it in session if it.kind == "move" and not it.undone and it.data.get("character") == character)
    return turn.pack.moves[move].target != "character" and any(
        it.data["move"] == move and it.readers == EVERYONE for it in made
    )


class SessionEnd(Mechanism):
    """A move that each character is asked to make when a game session ends."""

    key = "session_end"
    only_setting = "asked"

    asked: MoveId | None = None

    def faults(self, pack: Pack, place: Place) -> Iterable[Fault]:
        return defined(place, self.asked, pack.moves, "moves")

    def end_session(self, turn: Turn) -> None:
        move, living = self.asked or "", turn.living()
        waiting = {
            it.get("answerer") for it in turn.state["prompts"].values() if it.get("roll", {}).get("move") == move
        }
        if len(living) > 1 or turn.pack.moves[move].target != "character":
            for id_ in living:
                if id_ not in waiting and not _has_made(turn, id_, move):
                    ask_for_move(turn, Cause(id_, move), id_, move, optional=True)
