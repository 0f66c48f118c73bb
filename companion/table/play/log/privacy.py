"""One rule of privacy for every way of rolling."""

from companion.core import Turn
from companion.core.seats import EVERYONE, GM_ONLY, held, joined, tenure_of


def speaking_as(turn: Turn, character: str | None) -> str | None:
    if character is None:
        return next((id_ for id_ in turn.party() if id_ in held(turn.state, turn.seat)), None)
    turn.own(character)
    return character


def own_tokens(turn: Turn, character: str | None) -> tuple[str, ...]:
    return (turn.seat.id, tenure_of(turn.state, character)) if character and not turn.is_gm else (turn.seat.id,)


def set_mode(turn: Turn, mode: str, character: str | None, *, rolled: bool = True) -> None:
    """Only a blind roll is hidden from its roller. The others learn of a private roll only if the GM says so."""
    if mode == "public":
        return
    own = own_tokens(turn, character)
    turn.data["mode"] = mode
    turn.readers = {"gm": joined(GM_ONLY, own), "blind": GM_ONLY, "self": own}[mode]
    turn.stub = own if mode == "blind" else ()
    if rolled and mode != "self" and turn.state["settings"].get("announce"):
        turn.stub = EVERYONE
