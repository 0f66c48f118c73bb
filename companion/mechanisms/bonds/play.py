"""Setting a bond, and moving it by steps that may roll over (Krawędź, "Cechy pomocnicze")."""

from typing import Annotated, Literal

from pydantic import Field

from companion.core import words
from companion.core.commands import ForCharacter, Signed
from companion.core.errors import Refusal
from companion.core.mechanism import Effect, Who, bond_name
from companion.core.model import Id, Number
from companion.core.pack import Pack
from companion.core.prompts import Cause
from companion.core.state import Sheet
from companion.core.turn import Turn
from companion.mechanisms.bonds.settings import Settings


def change_bond(turn: Turn, character: str, target: str, by: int) -> None:
    """A point at a time, since each may roll over."""
    path, rules = ("characters", character, "bonds", target), Settings.of(turn.pack)
    step, value, limits, rollovers = 1 if by > 0 else -1, turn.number(path), turn.range(path), 0
    for _ in range(min(abs(by), 100)):
        if abs(value + step) <= limits.high:
            value += step
        elif rules and rules.rollover:
            value, rollovers = step, rollovers + 1
    if rollovers and value == turn.number(path):
        # A bond that rolls over to where it was makes no change, and would be missing from the card.
        said = words.message("log.number", what=limits.name, before=words.figure(value), after=words.figure(value))
        turn.remark(words.named(words.titled(words.character(character), said), words.signed(by)))
    turn.put(path, value, words.signed(by) if rollovers else None)
    for _ in range(rollovers):
        for other in turn.pack.mechanisms.on:
            other.mark_experience(turn, character, words.message("log.why.rollover", bond=bond_name(turn.pack)))


class BondCommand(ForCharacter):
    target: Id

    def log(self, turn: Turn) -> None:
        turn.own(self.character)
        turn.character(self.target)
        if self.character == self.target:
            raise Refusal("needs_another_character")
        turn.log("bond", bond_name(turn.pack), character=self.character, target=self.target)
        turn.names(Sheet(self.target).at())


class SetBond(BondCommand):
    """Sets `character`'s bond with `target` outright."""

    type: Literal["bond.set"]
    value: Signed

    def play(self, turn: Turn) -> None:
        self.log(turn)
        turn.put(("characters", self.character, "bonds", self.target), self.value)
        turn.hush_if_idle()


class StepBond(BondCommand):
    """Moves a bond by a step. Unlike `bond.set`, this rolls over."""

    type: Literal["bond.change"]
    by: Annotated[int, Field(ge=-100, le=100, strict=True)]

    def play(self, turn: Turn) -> None:
        self.log(turn)
        change_bond(turn, self.character, self.target, self.by)
        turn.hush_if_idle()


class ChangeBond(Effect):
    bond: Number
    who: Who = "self"
    """Whose bond with the other changes."""

    def lacks(self, pack: Pack) -> None:
        return None

    def aims_at_target(self) -> bool:
        return True

    def happen(self, turn: Turn, cause: Cause) -> None:
        if cause.target and cause.target != cause.character:
            pair = (cause.character, cause.target) if self.who == "self" else (cause.target, cause.character)
            change_bond(turn, *pair, self.bond)
