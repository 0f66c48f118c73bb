"""A pack: one game, as data."""

from functools import cached_property
from typing import TYPE_CHECKING, Literal

from pydantic import Field

from companion.core import Id
from companion.core.checks import CheckRules
from companion.core.harm import HarmSystem
from companion.core.model import Formula, Model, Named, SheetFormula, Text
from companion.core.pack import CLOCK_FACE, Band, Edge, Group, Playbook, Row, Stat, Track
from companion.mechanisms import MECHANISMS
from companion.rules.mechanisms import Mechanisms
from companion.rules.moves import Move

FORMAT = 1
if TYPE_CHECKING:
    RowSource = str
else:
    RowSource = Literal["dvs", "states", *(source for kind in MECHANISMS for source in kind.sources)]


class Table(Model):
    name: Text
    text: Text = ""
    ruling: Text = ""
    columns: list[Text] = []
    rows: list[list[int | Text]] = []
    roll: SheetFormula | None = None
    """Makes it rollable. Each row then begins with a total or a range: `3`, `4-6`, `7+`.
    `@` names read the sheet of whoever draws."""
    source: RowSource | None = None
    """Takes the rows from the rules themselves. `sudden_death` and `passengers` add a last cell to the rows given."""
    of: Id | None = None
    """The move for `dvs`, the track for `states`, one kind for `ladders`."""


def _usual_bands() -> dict[str, Band]:
    return {
        "miss": Band(name="Miss"),
        "weak": Band.model_validate({"name": "Weak hit", "from": 7}),
        "strong": Band.model_validate({"name": "Strong hit", "from": 10}),
    }


class Pack(Model):
    format: Literal[1]
    id: Id
    name: Text
    language: str = Field("en", pattern=r"^[a-z]{2,3}$")
    extends: str | None = None
    """The game that these house rules are laid over."""
    about: Text = ""
    credit: Text = ""
    """Whose game this is."""
    look: Literal["plain", "edge", "neon", "signal"] = "plain"
    """The theme of its overlay and handouts."""
    dice: Formula = "2d6"
    outcomes: dict[Id, Band] = Field(default_factory=_usual_bands)
    stats: dict[Id, Stat] = {}
    tracks: dict[Id, Track] = {}
    edges: dict[Id, Edge] = {}
    """Other dice that a roll may use, such as advantage."""
    groups: dict[Id, Group] = {}
    playbooks: dict[Id, Playbook] = {}
    mechanisms: Mechanisms = Field(default_factory=Mechanisms)
    moves: dict[Id, Move] = {}
    tables: dict[Id, Table] = {}
    notes: dict[Id, Named] = {}
    """Rules that are neither a move nor a table, in Markdown."""

    @cached_property
    def basic_moves(self) -> frozenset[str]:
        """The moves that every character has."""
        special = {name for name, group in self.groups.items() if not group.basic}
        in_playbooks = {name for book in self.playbooks.values() for name in book.moves}
        return frozenset(name for name, move in self.moves.items() if move.group not in special) - in_playbooks

    @cached_property
    def harm(self) -> HarmSystem:
        return HarmSystem.of(self) or HarmSystem.model_construct()

    @cached_property
    def checks(self) -> CheckRules:
        return CheckRules.of(self) or CheckRules.model_construct()

    def rows_of(self, table: Table) -> list[Row]:
        """As written, or worked out from the rules that the server plays."""
        if table.source == "dvs":
            difficulties = self.moves[table.of].dvs if table.of else self.checks.difficulties
            described = any(entry.text for entry in difficulties.values())
            return [[entry.name, entry.dv, *([entry.text] if described else [])] for entry in difficulties.values()]
        if table.source == "states" and table.of:
            track = self.tracks[table.of]
            marks = dict(enumerate(CLOCK_FACE if track.style == "clock" else ()))
            return [[marks.get(value, value), state.name, state.text] for value, state in sorted(track.states.items())]
        rules = next((rules for rules in self.mechanisms.on if table.source in rules.sources), None)
        return rules.rows(self, table) if rules else [list(row) for row in table.rows]

    def is_basic(self, move_id: str) -> bool:
        return move_id in self.basic_moves
