from collections.abc import Iterable

from companion.core import Cause, Id, Pack, Turn
from companion.core.faults import Fault, Place, defined
from companion.core.mechanism import Mechanism
from companion.core.prompts import ask_for_move


class SessionEnd(Mechanism):
    """A move that each character is asked to make when a game session ends."""

    key = "session_end"
    only_setting = "asked"

    asked: Id | None = None

    def faults(self, pack: Pack, place: Place) -> Iterable[Fault]:
        return defined(place, self.asked, pack.moves, "moves")

    def end_session(self, turn: Turn) -> None:
        move, living = self.asked or "", turn.living()
        waiting = {
            it.get("answerer") for it in turn.state["prompts"].values() if it.get("roll", {}).get("move") == move
        }
        if len(living) > 1 or turn.pack.moves[move].target != "character":
            for id_ in living:
                if id_ not in waiting:
                    ask_for_move(turn, Cause(id_, move), id_, move, optional=True)
