from typing import Annotated, Literal, NotRequired, TypedDict, cast

from pydantic import Field

from companion.core import Cause, Id, Pack, Paper, Refusal, Sheet, Turn, words
from companion.core.commands import ForCharacter, Line, Signed
from companion.core.errors import found, needed, room_for
from companion.core.mechanism import Effect, Party, Printed, Ties, Who, bond_name
from companion.core.model import Value
from companion.core.numbers import Range
from companion.core.state import Character, Path

MOST_LINES = 30
USUAL_SLOTS = 4
LINE_LETTERS = 80
"""About so many take one ruled line's height on paper."""
USUAL_LIMIT = 3
"""A game without the mechanism may still set bonds."""


class BondLine(TypedDict):
    target: str
    name: str
    """The sentence."""


class Bound(Character, total=False):
    bond_lines: dict[str, BondLine]


def change_bond(turn: Turn, character: str, target: str, by: int) -> None:
    """A point at a time, since each may roll over (the rulebook's "Cechy pomocnicze")."""
    path, rules = ("characters", character, "bonds", target), Bonds.of(turn.pack)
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


class WriteBond(BondCommand):
    """Writes a bond as a sentence about `target`, which adds 1 to the bond with them."""

    type: Literal["bond.write"]
    text: Annotated[Line, Field(min_length=1)]

    def play(self, turn: Turn) -> None:
        rules, character = Bonds.needed(turn), cast(Bound, turn.own(self.character))
        self.log(turn)
        room_for(character.get("bond_lines", {}), needed(rules.room(turn.pack, character)), "no_bond_slot")
        turn.set(("characters", self.character, "bond_lines", turn.id), BondLine(target=self.target, name=self.text))
        turn.chosen(self.text)
        turn.add(("characters", self.character, "bonds", self.target), 1)


class EraseBond(ForCharacter):
    """Takes a written bond off the sheet, and 1 off the bond with its subject."""

    type: Literal["bond.erase"]
    bond: Id

    def play(self, turn: Turn) -> None:
        line = found("bond", self.bond, cast(Bound, turn.own(self.character)).get("bond_lines", {}).get(self.bond))
        turn.log("bond", bond_name(turn.pack), character=self.character)
        turn.set(("characters", self.character, "bond_lines", self.bond), None)
        path = ("characters", self.character, "bonds", line["target"])
        turn.add(path, -min(1, max(0, turn.number(path))))


class ChangeBond(Effect):
    personal = True

    bond: Value
    who: Who = "self"
    """Whose bond with the other changes."""

    def lacks(self, pack: Pack) -> None:
        return None

    def aims_at_target(self) -> bool:
        return True

    def happen(self, turn: Turn, cause: Cause) -> None:
        if cause.target and cause.target != cause.character:
            pair = (cause.character, cause.target) if self.who == "self" else (cause.target, cause.character)
            change_bond(turn, *pair, turn.worked(cause, self.bond))


class BondsView(TypedDict):
    bonds: dict[str, int]
    bond_lines: NotRequired[dict[str, BondLine]]
    bond_slots: NotRequired[int]


class Bonds(Ties):
    """A number between each two characters, which a move may roll."""

    key = "bonds"
    common = True
    upfront = "name limit"
    commands = (SetBond, StepBond, WriteBond, EraseBond)
    effects = (ChangeBond,)
    maps = ("bonds",)

    limit: int = Field(USUAL_LIMIT, ge=1, le=100)
    """Bonds run from minus this to plus this."""
    rollover: bool = False
    """Past the limit a bond returns to +1 or -1, and marks experience."""
    from_harm: bool = False
    """Each segment marked or healed adds to the victim's or the healer's bond."""
    slots: Value = 0
    """Bonds are written as sentences, so many at most. A bond's number is how many name that character."""

    def room(self, pack: Pack, character: Character) -> int:
        return min(MOST_LINES, max(1, pack.names(character).reckon(self.slots))) if self.slots else 0

    def harm_passed(self, turn: Turn, character: str, other: str, amount: int) -> None:
        if self.from_harm:
            change_bond(turn, character, other, amount)

    @staticmethod
    def limits(pack: Pack, path: Path, owner: object) -> Range | None:
        if len(path) != 4 or path[2] != "bonds":
            return None
        limit = rules.limit if (rules := Bonds.of(pack)) else USUAL_LIMIT
        return Range(
            -limit, limit, name=words.message("mod.bond", bond=bond_name(pack), target=words.character(path[3]))
        )

    @staticmethod
    def character_view(pack: Pack, character: Bound) -> BondsView:
        shown = BondsView(bonds=character.get("bonds", {}))
        if (rules := Bonds.of(pack)) and rules.slots:
            shown |= {"bond_lines": character.get("bond_lines", {}), "bond_slots": rules.room(pack, character)}
        return shown

    @staticmethod
    def printed(paper: Paper, character: BondsView, party: Party) -> Printed:
        if (rules := Bonds.of(paper.pack)) and rules.slots:
            written = character.get("bond_lines", {}).values()
            lines = [(paper.say(words.character(line["target"])), line["name"]) for line in written]
            slots = rules.room(paper.pack, cast(Character, character)) if "playbook" in character else USUAL_SLOTS
            spare = max(character.get("bond_slots", slots) - len(lines), 0)
            rows = spare + sum(1 + len(name + text) // LINE_LETTERS for name, text in lines)
            return Printed({"bonds": lines, "spare_bonds": spare}, left=rows)
        bonds = [(other["name"], character["bonds"].get(id_, 0)) for id_, other in party.items()]
        spare = max((3 if party else 5) - len(bonds), 0)
        return Printed({"bonds": bonds, "spare_bonds": spare}, right=len(bonds) + spare)
