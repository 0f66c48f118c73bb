from collections.abc import Iterable
from typing import Literal, TypedDict, cast

from pydantic import Field

from companion.core import Cause, Command, Extra, Pack, Paper, Refusal, State, Turn
from companion.core.commands import Amount, Signed
from companion.core.events import Taken
from companion.core.faults import Fault, Place, within
from companion.core.mechanism import Effect, Mechanism, Party, Printed
from companion.core.model import Text, Value
from companion.core.numbers import Range
from companion.core.rolling import Plan
from companion.core.state import Path
from companion.core.views import CharacterView

POOL = ("table", "tokens")


class ChangeTokens(Command):
    """Adds tokens to the table's pool, or takes some out. It stops at its ends."""

    type: Literal["tokens.change"]
    by: Signed

    def play(self, turn: Turn) -> None:
        turn.log("tokens", TokenPool.needed(turn).name_of(), who=turn.speaker(None))
        turn.add(POOL, self.by)
        turn.hush_if_idle()


class AddTokens(Effect):
    personal = True

    tokens: Value
    """Added to the table's pool; negative to take some out."""

    def happen(self, turn: Turn, cause: Cause) -> None:
        if TokenPool.of(turn.pack):  # An open prompt may outlast the house rule.
            turn.add(POOL, turn.worked(cause, self.tokens))


def _offer(turn: Turn, plan: Plan, tokens: int) -> None:
    if not tokens:
        return
    rules = TokenPool.needed(turn)
    most = rules.per_roll if TokenPool.form(turn.pack, plan.cause.move or "") else 0
    if tokens > most:
        raise Refusal("out_of_range", name=rules.name_of(), low=0, high=most)
    plan.cause.more["tokens"] = tokens


class TokensView(TypedDict, total=False):
    tokens: int


class TokenPool(Mechanism):
    """Tokens that the whole table shares. A player may spend some before a move, for +1 each."""

    key = "token_pool"
    common = True
    commands = (ChangeTokens,)
    effects = (AddTokens,)
    extras = (Extra("move", "tokens", Amount, _offer, "How many of the table's tokens are spent, for +1 each."),)

    name: Text
    """What the game calls them."""
    start: int = Field(3, ge=0, le=20)
    """How many a new campaign has."""
    max: int = Field(6, ge=1, le=20)
    """The most that the pool holds."""
    per_roll: int = Field(1, ge=1, le=20)
    """The most that one roll may spend."""

    def faults(self, pack: Pack, place: Place) -> Iterable[Fault]:
        return within((*place, "start"), self.start, 0, self.max)

    def modify(self, turn: Turn, plan: Plan) -> None:
        if tokens := plan.cause.more.get("tokens"):
            plan.add(tokens, self.name_of())
            plan.missing = plan.missing or self._too_few(turn, tokens)

    def rolled(self, turn: Turn, cause: Cause, terms: Taken) -> None:
        """A private move pays only when it is applied, and others may have spent the tokens by then."""
        if refusal := self._too_few(turn, cause.more.get("tokens", 0)):
            raise refusal
        turn.add(POOL, -cause.more.get("tokens", 0))

    def _too_few(self, turn: Turn, tokens: int) -> Refusal | None:
        has = turn.number(POOL)
        return Refusal("cannot_afford", track=self.name_of(), cost=tokens, has=has) if tokens > has else None

    def shared_view(self, state: State) -> TokensView:
        return {"tokens": min(cast(TokensView, state["table"]).get("tokens", self.start), self.max)}

    @staticmethod
    def limits(pack: Pack, path: Path, owner: object) -> Range | None:
        rules = TokenPool.of(pack) if path == POOL else None
        return Range(0, rules.max, rules.start, rules.name_of()) if rules else None

    @staticmethod
    def form(pack: Pack, move_id: str) -> TokensView:
        """The most that may be spent on a move that takes modifiers."""
        rules, move = TokenPool.of(pack), pack.moves[move_id]
        return {"tokens": rules.per_roll} if rules and move.way.modified and not move.unmodified else {}

    @staticmethod
    def printed(paper: Paper, character: CharacterView, party: Party) -> Printed:
        return Printed({}, left=1)
