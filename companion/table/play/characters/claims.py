"""Which player holds which character.

A tenure is the time for which one phone holds a character. Whispers and private rolls are addressed to a tenure, so the
character's next player cannot read them. For each player, a sheet lists the past tenures that they may still read
(``inherited``): their own, those of the phone that they moved from, and the time when the character was free for them.
"""

from collections.abc import Callable
from typing import Literal

from companion.core import Command, Id, Refusal, Turn, words
from companion.core.commands import PLAYER, ForCharacter
from companion.core.errors import found
from companion.core.seats import GM_ONLY, TABLE, Seat, acting_as, inherited, player_of, tenure_of
from companion.core.state import Character, Request

MAX_INHERITED = 50
"""For one player and character. Past it, the oldest lapse."""


def _log(turn: Turn, key: str, character: str, readers: tuple[str, ...] = TABLE) -> None:
    turn.log("seat", words.message(key, who=words.character(character)), readers, character=character, quiet=True)


def _drop_requests(turn: Turn, matches: Callable[[Request], bool]) -> None:
    for id_, request in turn.state["requests"].items():
        if matches(request):
            turn.set(("requests", id_), None)


def _playable(turn: Turn, id_: str) -> Character:
    character = turn.character(id_)
    if character.get("retired"):
        raise Refusal("character_retired", name=character["name"])
    return character


def _hand_over(turn: Turn, id_: str, player: str | None, *, same_person: bool = False) -> None:
    sheet, ending = turn.character(id_), [tenure_of(turn.state, id_)]
    holder = sheet.get("player")
    if holder == player:
        return
    heir = holder or player
    if holder and same_person:
        heir, ending = player, [*inherited(sheet, holder), acting_as(Seat("player", holder).id, id_), *ending]
    elif holder:
        turn.set(("showing", player_of(id_)), None, soft=True)
    elif "tenure" not in sheet and _was_held(turn, id_):
        ending = []
    tokens = list(dict.fromkeys([*inherited(sheet, heir), *ending]))[-MAX_INHERITED:]
    turn.set(("characters", id_, "inherited", heir or ""), tokens or None)
    turn.set(("characters", id_, "tenure"), turn.id)
    turn.set(("characters", id_, "player"), player)


def _was_held(turn: Turn, id_: str) -> bool:
    """A campaign from before tenures has only one for each character, whoever held it."""
    for event in turn.history.about(f"characters:{id_}"):
        changed = {change.path[2:] for change in event.changes if change.path[:2] == ("characters", id_)}
        if ("player",) in changed and ("tenure",) not in changed:
            return True
    return False


class ClaimCharacter(Command):
    """Refused with `character_taken` if another player holds it: send `character.request`."""

    seats = PLAYER
    type: Literal["character.claim"]
    character: Id

    def play(self, turn: Turn) -> None:
        character = _playable(turn, self.character)
        if character.get("player", turn.seat.player) != turn.seat.player:
            raise Refusal("character_taken", name=character["name"])
        _drop_requests(turn, lambda request: request["player"] == turn.seat.player)
        _hand_over(turn, self.character, turn.seat.player)
        _log(turn, "log.seat_taken", self.character)


class RequestCharacter(Command):
    """Asks the GM to move a character to this phone."""

    seats = PLAYER
    type: Literal["character.request"]
    character: Id

    def play(self, turn: Turn) -> None:
        """A phone has one request at a time."""
        _playable(turn, self.character)
        _drop_requests(turn, lambda request: request["player"] == turn.seat.player)
        turn.set(("requests", turn.id), {"character": self.character, "player": turn.seat.player})
        _log(turn, "log.seat_asked", self.character, (*GM_ONLY, turn.seat.id))


class AnswerRequest(Command):
    type: Literal["request.answer"]
    request: Id
    approve: bool = True
    someone_else: bool = False
    """The phone is another person's, so the earlier player's secrets and entries do not follow."""

    def play(self, turn: Turn) -> None:
        request = found("request", self.request, turn.state["requests"].get(self.request))
        turn.set(("requests", self.request), None)
        turn.set(("log", self.request, "final"), True)
        if self.approve:
            _hand_over(turn, request["character"], request["player"], same_person=not self.someone_else)
            _log(turn, "log.seat_moved", request["character"])
        else:
            _log(turn, "log.seat_refused", request["character"], (*GM_ONLY, Seat("player", request["player"]).id))


class ReleaseCharacter(ForCharacter):
    type: Literal["character.release"]

    def play(self, turn: Turn) -> None:
        turn.own(self.character)
        _hand_over(turn, self.character, None)
        _log(turn, "log.seat_freed", self.character)


class RemovePlayer(Command):
    """Frees their characters and ends their key."""

    type: Literal["player.remove"]
    player: Id

    def play(self, turn: Turn) -> None:
        """Final, since the player's key ends with it."""
        _drop_requests(turn, lambda request: request["player"] == self.player)
        for id_, character in turn.state["characters"].items():
            if character.get("player") == self.player:
                _hand_over(turn, id_, None)
        turn.log("seat", words.message("log.player_removed"), GM_ONLY, quiet=True, final=True)
