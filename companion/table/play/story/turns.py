"""Turn order: rolled, kept as a list, or only a record of who has had the spotlight.

The table's place in a fight is kept apart from the GM's, as ``shown``. It stays put while a secret NPC acts.
"""

from collections.abc import Iterable
from typing import Literal

from companion.core import Command, Id, Refusal, Sheet, Turn, Words, words
from companion.core.commands import Ids, Rolling
from companion.core.mechanism import TurnOrder
from companion.core.numbers import is_present
from companion.core.seats import EVERYONE, GM_ONLY
from companion.core.state import Point, Turns, in_order, sheet_of

MAX_FIGHTERS = 100


def _fight(turn: Turn) -> Turns:
    if "order" not in turn.state["turns"]:
        raise Refusal("no_fight")
    return turn.state["turns"]


def _is_open(turn: Turn, id_: str) -> bool:
    sheet = sheet_of(turn.state, id_)
    return is_present(turn.state, sheet) and turn.in_the_open(sheet)


def _can_act(turn: Turn, id_: str) -> bool:
    sheet = sheet_of(turn.state, id_)
    return is_present(turn.state, sheet) and not turn.is_dead(sheet)


def _ranked(turn: Turn, rules: TurnOrder, scores: dict[str, int]) -> list[str]:
    """Ties roll again. Only the GM sees that, since a secret NPC may be one of the tied."""
    ranked: list[str] = []
    for score in sorted(set(scores.values()), reverse=True):
        tied = [id_ for id_, its in scores.items() if its == score]
        if len(tied) > 1:
            again = {id_: rules.score(turn, sheet_of(turn.state, id_), GM_ONLY, tie=True) for id_ in tied}
            tied = _ranked(turn, rules, again)
        ranked += tied
    return ranked


def join(turn: Turn, ids: Iterable[str]) -> list[Sheet]:
    """Gives those who were not in the fight yet. Nobody who was changes places."""
    fight = turn.state["turns"]
    order = list(fight.get("order", ()))
    new = [turn.anyone(id_) for id_ in dict.fromkeys(ids) if id_ not in order]
    if len(order) + len(new) > MAX_FIGHTERS:
        raise Refusal("too_many_fighters", limit=MAX_FIGHTERS)
    if "had" in fight or (rules := TurnOrder.of(turn.pack)) is None:
        order += [sheet.id for sheet in new]
    else:
        rolled = {sheet.id: rules.score(turn, sheet, turn.audience(sheet, "numbers")) for sheet in new}
        scores = fight.get("scores", {}) | rolled
        for id_ in _ranked(turn, rules, rolled):
            slower = (place for place, other in enumerate(order) if scores.get(other, 0) < scores[id_])
            order.insert(next(slower, len(order)), id_)
        turn.set(("turns", "scores"), scores)
    turn.set(("turns", "order"), order)
    for sheet in new:
        turn.names(sheet.at())
    return new


def _begin(turn: Turn, id_: str) -> None:
    for rules in turn.pack.mechanisms.on:
        rules.turn_started(turn, sheet_of(turn.state, id_))


def _pass_to(turn: Turn, id_: str, round_: int) -> None:
    fight, sheet = turn.state["turns"], sheet_of(turn.state, id_)
    if (last := fight.get("now")) and _is_open(turn, last):  # It may have been revealed during its turn.
        turn.set(("turns", "shown"), Point(round=fight["round"], now=last))
    shown, point = turn.state["turns"]["shown"], Point(round=round_, now=id_)
    turn.set(("turns", "round"), round_)
    turn.set(("turns", "now"), id_)
    turn.set(("turns", "attacks"), None, soft=True)
    title = words.message("log.spotlight" if "had" in fight else "log.turn", who=sheet.name)
    if not _is_open(turn, id_) or point == shown:
        turn.log("turns", title, GM_ONLY, fight="turn", quiet=True)
    elif round_ == shown["round"]:
        turn.log("turns", title, fight="turn", quiet=True)
    else:
        turn.log("turns", words.titled(words.message("log.round", number=round_), title), fight="round", round=round_)
    if _is_open(turn, id_):
        turn.set(("turns", "shown"), point)
    if point != shown:
        prompts = turn.state["prompts"]
        _begin(turn, id_)
        if turn.state["prompts"] is not prompts or turn.data.get("details"):
            turn.data.pop("quiet", None)


def _next_in_order(turn: Turn, leaving: Iterable[str] = ()) -> tuple[str, int] | None:
    fight = turn.state["turns"]
    order, round_ = fight["order"], fight["round"]
    after = order.index(fight["now"]) + 1 if fight.get("now") in order else 0
    places = [*((id_, round_) for id_ in order[after:]), *((id_, round_ + 1) for id_ in order[:after])]
    return next((place for place in places if _can_act(turn, place[0]) and place[0] not in leaving), None)


class StartTurns(Rolling):
    """Starts a fight. Where the game has initiative, it is rolled in the order of `among`."""

    type: Literal["turns.start"]
    among: Ids | None = None
    """Characters and NPCs. Left out: the party, and the NPCs and groups that the table knows of."""
    spotlight: bool = False
    """Keep no order, but only who has acted in this round."""

    def play(self, turn: Turn) -> None:
        if "order" in turn.state["turns"]:
            raise Refusal("fight_running")
        npcs = turn.state["npcs"]
        known = [id_ for id_ in in_order(npcs) if npcs[id_]["kind"] != "vehicle" and _is_open(turn, id_)]
        among = [id_ for id_ in [*turn.party(), *known] if _can_act(turn, id_)] if self.among is None else self.among
        turn.log("turns", words.message("log.fight_started"), fight="start", round=1)
        turn.set(("turns", "round"), 1)
        turn.set(("turns", "attacks"), None, soft=True)
        turn.set(("turns", "had"), [] if self.spotlight else None)
        join(turn, among)
        able = [id_ for id_ in turn.state["turns"]["order"] if _can_act(turn, id_)]
        if not able:
            raise Refusal("nobody_can_act")
        shown = Point(round=1)
        if not self.spotlight:
            turn.set(("turns", "now"), able[0])
            if first := next((id_ for id_ in able if _is_open(turn, id_)), None):
                shown["now"] = first
            for id_ in dict.fromkeys((able[0], shown.get("now", able[0]))):
                _begin(turn, id_)
        turn.set(("turns", "shown"), shown)


class NextTurn(Command):
    """Passes the turn on, past the dead. With the spotlight, a round ends once all whom the table knows have had it."""

    type: Literal["turns.next"]
    to: Id | None = None
    """Whose turn it is, if not the next one's."""

    def play(self, turn: Turn) -> None:
        fight = _fight(turn)
        if self.to and turn.anyone(self.to).id not in fight["order"]:
            raise Refusal("not_in_fight", name=turn.anyone(self.to).name)
        if "had" in fight:
            self._spotlight(turn, fight)
        elif place := (self.to, fight["round"]) if self.to else _next_in_order(turn):
            _pass_to(turn, *place)
        else:
            raise Refusal("nobody_can_act")

    def _spotlight(self, turn: Turn, fight: Turns) -> None:
        able = [id_ for id_ in fight["order"] if _can_act(turn, id_)]
        had, round_ = fight["had"], fight["round"]
        waiting = [id_ for id_ in able if id_ not in had]
        known = [id_ for id_ in able if _is_open(turn, id_)]
        if (to := self.to or next(iter(waiting or known or able), None)) is None:
            raise Refusal("nobody_can_act")
        if set(known).isdisjoint(waiting) if _is_open(turn, to) else not (known or waiting):
            had, round_ = [], round_ + 1
        turn.set(("turns", "had"), list(dict.fromkeys([*had, to])))
        _pass_to(turn, to, round_)


def _log_about(turn: Turn, key: str, sheets: list[Sheet]) -> None:
    known = [sheet for sheet in sheets if turn.in_the_open(sheet)]
    names: Words = [sheet.name for sheet in known or sheets]
    turn.log("turns", words.message(key, who=names), EVERYONE if known else GM_ONLY, quiet=not turn.data.get("details"))


class JoinTurns(Rolling):
    """Brings latecomers into the fight."""

    type: Literal["turns.join"]
    among: Ids

    def play(self, turn: Turn) -> None:
        _fight(turn)
        if not (new := join(turn, self.among)):
            raise Refusal("needs_target")
        _log_about(turn, "log.fight_joined", new)


class LeaveTurns(Command):
    """Takes somebody out of the fight."""

    type: Literal["turns.leave"]
    character: Id
    """A character or an NPC."""

    def play(self, turn: Turn) -> None:
        fight, sheet = _fight(turn), turn.anyone(self.character)
        if sheet.id not in fight["order"]:
            raise Refusal("not_in_fight", name=sheet.name)
        theirs = fight.get("now") == sheet.id
        if theirs and "had" not in fight and (place := _next_in_order(turn, [sheet.id])):
            _pass_to(turn, *place)
        else:
            turn.set(("turns", "now"), None if theirs else fight.get("now"))
            _log_about(turn, "log.fight_left", [sheet])
        turn.set(("turns", "order"), [id_ for id_ in fight["order"] if id_ != sheet.id])


class MoveInTurns(Command):
    """Changes somebody's place in the order."""

    type: Literal["turns.move"]
    character: Id
    before: Id | None = None
    """Whom they go in front of. Left out: to the end."""

    def play(self, turn: Turn) -> None:
        order = _fight(turn)["order"]
        for id_ in filter(None, (self.character, self.before)):
            if turn.anyone(id_).id not in order:
                raise Refusal("not_in_fight", name=turn.anyone(id_).name)
        if self.before != self.character:
            order = [id_ for id_ in order if id_ != self.character]
            order.insert(order.index(self.before) if self.before else len(order), self.character)
            turn.set(("turns", "order"), order)
        turn.log("turns", words.message("log.order_changed"), GM_ONLY, quiet=True)


class EndTurns(Command):
    """Ends the fight."""

    type: Literal["turns.end"]

    def play(self, turn: Turn) -> None:
        for key in _fight(turn):
            turn.set(("turns", key), None, soft=key == "attacks")
        turn.log("turns", words.message("log.fight_ended"), fight="end")
