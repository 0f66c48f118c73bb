"""A table in memory. The same steps give the same table, so the page keeps the steps and the server keeps nothing."""

import time
from collections.abc import Iterable
from contextlib import suppress
from copy import copy
from itertools import count
from random import Random
from typing import Annotated, Any, Self

from pydantic import Field

from companion.core import Json, Refusal
from companion.core.commands import Part
from companion.dice import Dice
from companion.errors import CompanionError
from companion.rules.pack import Pack
from companion.table import (
    Event,
    MemoryHistory,
    Seat,
    Stamp,
    answer_query,
    apply,
    decide,
    empty_state,
    parse_command,
    view,
    view_entry,
)

MOST_THROWS = 400
"""In search of an outcome. One with a chance of 1 in 36 is missed once in 78,000 searches."""
GM, PLAYER = Seat("gm"), Seat("player", "trial")


class Step(Part):
    command: dict[str, Any] | None = None
    """Without its `id`. Left out: the test roll, as the game has it by now."""
    seed: Annotated[int, Field(ge=0, lt=2**53)]
    """Gives its dice and its ids, which therefore outlast an edit to the game."""


class TrialTable:
    def __init__(self, pack: Pack, glossary: dict[str, str], test: Json | None) -> None:
        self.pack, self.state, self.history = pack, empty_state(), MemoryHistory()
        self._glossary = glossary
        self._began = time.time()
        self.test = test
        """The command of its test roll."""

    def after(self, steps: Iterable[Step], seat: Seat | None = None) -> Self:
        """Another table, where they have been played. Those that the game refuses are skipped."""
        other = copy(self)
        other.history = MemoryHistory()
        other.history.entries.update(self.history.entries)
        for step in steps:
            with suppress(CompanionError):
                other.play(step, seat)
        return other

    def play(self, step: Step, seat: Seat | None = None) -> Event:
        event = self.decide(step, seat)
        self.state = apply(self.state, event)
        self.history.add(event)
        return event

    def decide(self, step: Step, seat: Seat | None = None) -> Event:
        """What would come of it."""
        if (raw := self.test if step.command is None else step.command) is None:
            raise Refusal("trial_nothing_to_roll")
        command, ids = parse_command(raw | {"id": "trial"}), count()
        at = self._began + len(self.history.entries) / 1000
        stamp = Stamp(at, lambda: f"t{step.seed}-{next(ids):02}", "", self.pack.language, lambda _: self._glossary)
        dice = Dice(Random(step.seed), getattr(command, "faces", ()))
        seat = seat or self._sender(step)
        return decide(self.pack, self.state, seat, command, dice, history=self.history, stamp=stamp)

    def roll_with(self, outcome: str, seed: int) -> Step:
        """A test roll whose dice give the outcome."""
        for throw in range(MOST_THROWS):
            step = Step(seed=seed + throw)
            if self.decide(step).data.get("result", {}).get("outcome") == outcome:
                return step
        raise Refusal("trial_too_rare")

    def _sender(self, step: Step) -> Seat:
        """The GM makes the test roll, whatever the move `needs`, and answers the GM's prompts."""
        if step.command is None:
            return GM
        prompt = self.state["prompts"].get(str(step.command.get("prompt")))
        return GM if prompt and not prompt.get("answerer") else PLAYER

    def query(self, query: Json, seat: Seat = PLAYER) -> Json:
        return answer_query(self.pack, self.state, seat, query, self.history)

    def odds(self, modifier: int = 0) -> Json | None:
        """Of the test roll, if it is a move. Where there are none, making the roll says why."""
        if self.test and "move" in self.test:
            with suppress(CompanionError):
                return self.query(self.test | {"query": "odds", "modifier": modifier}, GM)
        return None

    def seen_by(self, seat: Seat) -> Json:
        log = [seen for event in self.history.entries.values() if (seen := view_entry(event, self.state, seat))]
        return {**view(self.pack, self.state, seat), "log": log}
