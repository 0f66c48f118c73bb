from collections.abc import Iterable

from companion.core import Cause, Json, Pack, Sheet, Turn
from companion.core import Id as Id
from companion.core.faults import Fault, Place, defined
from companion.core.harm import Blow, HarmSystem, armour_stops
from companion.core.model import MoveId, TrackId
from companion.core.prompts import ask_for_move
from companion.core.tracks import shift


class Endurance(HarmSystem):
    """Harm lowers an ordinary track, and calls for a move. Healing raises it."""

    key = "endurance"

    lowers: TrackId
    move: MoveId | None = None
    """Asked for once the harm is taken. If it asks for a number, that is 0."""

    def faults(self, pack: Pack, place: Place) -> Iterable[Fault]:
        return defined((*place, "lowers"), self.lowers, pack.tracks, "tracks")

    def harm_in(self, track: str, step: int) -> int:
        return -step if track == self.lowers else 0

    def hurt(self, turn: Turn, victim: Sheet, blow: Blow) -> int:
        through = armour_stops(turn, victim, blow)
        shift(turn, Cause(victim.id), victim, self.lowers, -through)
        if self.move and blow.calls_for_move(through):
            terms: Json = {"number": 0} if turn.pack.moves[self.move].number else {}
            ask_for_move(turn, Cause(victim.id, self.move), victim.id, self.move, **terms)
        return through

    def heal(self, turn: Turn, character: str, amount: int) -> int:
        return shift(turn, Cause(character), Sheet(character), self.lowers, amount)
