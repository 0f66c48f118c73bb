from typing import TypedDict

from companion.core import words
from companion.core.mechanism import Party, Printed, bond_name
from companion.core.numbers import Range
from companion.core.pack import Pack, Paper
from companion.core.state import Character, Path
from companion.core.turn import Turn
from companion.mechanisms.bonds.play import ChangeBond, SetBond, StepBond, change_bond
from companion.mechanisms.bonds.settings import USUAL_LIMIT, Settings


class BondsView(TypedDict):
    bonds: dict[str, int]


class Bonds(Settings):
    """A number between each two characters, which a move may roll."""

    commands = (SetBond, StepBond)
    effects = (ChangeBond,)
    maps = ("bonds",)

    def harm_passed(self, turn: Turn, character: str, other: str, amount: int) -> None:
        if self.from_harm:
            change_bond(turn, character, other, amount)

    @staticmethod
    def limits(pack: Pack, path: Path) -> Range | None:
        if len(path) != 4 or path[2] != "bonds":
            return None
        limit = rules.limit if (rules := Settings.of(pack)) else USUAL_LIMIT
        return Range(
            -limit, limit, name=words.message("mod.bond", bond=bond_name(pack), target=words.character(path[3]))
        )

    @staticmethod
    def character_view(pack: Pack, character: Character) -> BondsView:
        return {"bonds": character.get("bonds", {})}

    @staticmethod
    def printed(paper: Paper, character: BondsView, party: Party) -> Printed:
        bonds = [(other["name"], character["bonds"].get(id_, 0)) for id_, other in party.items()]
        return Printed({"bonds": bonds}, right=max(len(bonds), 5))
