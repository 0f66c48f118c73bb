"""A pack: one game, as data."""

from functools import cached_property
from typing import TYPE_CHECKING, Literal

from pydantic import Field

from companion.core import Id
from companion.core.checks import CheckRules
from companion.core.harm import HarmSystem
from companion.core.model import Formula, Model, Named, SheetFormula, Text
from companion.core.pack import (
    CLOCK_FACE,
    Band,
    Condition,
    Edge,
    Foe,
    Gear,
    Group,
    Note,
    Playbook,
    Row,
    SheetField,
    Stat,
    Track,
)
from companion.mechanisms import MECHANISMS
from companion.rules.mechanisms import Mechanisms
from companion.rules.moves import Move

FORMAT = 1
MAX_FIELDS = 40
MAX_LISTED = 1_000
"""Of a pack's gear, and of its bestiary."""
USUAL_FIELDS = {
    "pronouns": SheetField.model_construct(name=""),
    "look": SheetField.model_construct(name=""),
    "notes": SheetField.model_construct(name="", kind="long", private=True),
}
"""Every game has these. They are named by the interface, unless the pack lists them."""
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
    gm: bool = False
    """Only the GM's seat gets it."""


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
    look: Literal["plain", "edge", "neon", "signal", "tome", "soot", "rune"] = "plain"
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
    notes: dict[Id, Note] = {}
    """Rules that are neither a move nor a table, in Markdown."""
    fields: dict[Id, SheetField] = Field({}, max_length=MAX_FIELDS)
    """What a sheet holds besides its numbers. Every game has `pronouns`, `look` and the private `notes`."""
    conditions: dict[Id, Condition] = Field({}, max_length=100)
    gear: dict[Id, Gear] = Field({}, max_length=MAX_LISTED)
    """Items to pick from."""
    bestiary: dict[Id, Foe] = Field({}, max_length=MAX_LISTED)
    """NPCs ready to place. Only the GM's seat gets them."""
    gm_moves: dict[Id, Named] = Field({}, max_length=100)
    """What the console suggests after a miss. Only the GM's seat gets them."""
    detachable: list[str] = []
    """Parts, such as `moves.evade`, that house rules lose without a fault if they take away what the part needs."""

    @cached_property
    def sheet_fields(self) -> dict[str, SheetField]:
        """The notes come last, and stay private."""
        merged = USUAL_FIELDS | self.fields
        notes = merged.pop("notes").model_copy(update={"kind": "long", "private": True})
        return merged | {"notes": notes}

    @cached_property
    def attack_move(self) -> str | None:
        """The first move whose outcome deals a weapon's damage outright, or else the first that may deal it."""
        armed = [name for name, move in self.moves.items() if move.is_armed]
        return min(armed, key=lambda name: not self.moves[name].strikes, default=None)

    @property
    def npc_attack_move(self) -> str | None:
        """Foes roll only in games of contests. Where outcomes are bands, the dice are the players'."""
        return self.attack_move if self.attack_move and not self.moves[self.attack_move].way.banded else None

    @cached_property
    def public(self) -> "Pack":
        """Without the GM's part."""
        tables = {name: table for name, table in self.tables.items() if not table.gm}
        notes = {name: note for name, note in self.notes.items() if not note.gm}
        return self.model_copy(update={"bestiary": {}, "gm_moves": {}, "tables": tables, "notes": notes})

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
