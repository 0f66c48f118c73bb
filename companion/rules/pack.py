"""A pack: one game, as data."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field

from companion.core import Id, Sheet, State
from companion.core.checks import CheckRules
from companion.core.graded import Graded
from companion.core.harm import HarmSystem
from companion.core.model import Among, Formula, Model, Named, Number, SheetFormula, Text, Tone, names_in, throws_dice
from companion.core.names import Names, Source, sources
from companion.core.numbers import tags_of
from companion.core.pack import (
    CLOCK_FACE,
    Condition,
    Edge,
    Foe,
    Gear,
    Group,
    Note,
    ProgressRules,
    Row,
    SheetField,
    Stat,
    Tag,
)
from companion.core.rolling import CHECK_OUTCOMES, MAX_TERMS
from companion.core.state import Being, Item
from companion.mechanisms import MECHANISMS
from companion.rules.effects import AnyEffect
from companion.rules.mechanisms import Mechanisms
from companion.rules.moves import Move, OptionList
from companion.rules.settling import Settling, settling
from companion.rules.sheets import MAX_FIELDS as MAX_FIELDS
from companion.rules.sheets import Creation, Playbook, SheetRules, Track
from companion.rules.terms import Term

FORMAT = 1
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


class Band(Named):
    """``text`` stands in for a move that does not word this outcome."""

    upfront = "name from text effects"

    lowest: Number | None = Field(None, alias="from")
    """The lowest total of the pack's dice that gives it. The worst outcome has none, nor have those of other ways of
    rolling, such as `success` and `critical`."""
    tone: Tone | None = None
    optional: bool = False
    """Counts only for the moves that word it, as a 12+ often does."""
    effects: list[AnyEffect] = []
    """Happen on every roll with this outcome, before the move's own, unless high is bad in that move."""


class Table(Model):
    upfront = "name roll columns rows gm"

    name: Text
    text: Text = ""
    ruling: Text = ""
    columns: list[Text] = []
    rows: list[list[int | Text]] = []
    roll: SheetFormula | None = None
    """Makes it rollable. Each row then begins with a total or a range: `3`, `4-6`, `7+`.
    `@` names read the sheet of whoever draws, and are 0 when the GM draws for nobody."""
    source: RowSource | None = None
    """Takes the rows from the rules themselves. `sudden_death` and `passengers` add a last cell to the rows given."""
    of: Annotated[Id, Among("moves", "tracks", "mechanisms.ladders.kinds")] | None = None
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
    upfront = "name about look dice outcomes stats tracks conditions moves playbooks tables mechanisms"

    format: Literal[1]
    """The version of the file format. House rules may leave it out."""
    id: Id
    """It stays when the game is renamed."""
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
    outcomes: dict[Annotated[Id, Among("@outcomes", free=True)], Band] = Field(default_factory=_usual_bands)
    """The results that a roll can have. Left out: `miss`, `weak` from 7 and `strong` from 10."""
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
    effects: list[AnyEffect] = []
    """Happen on every move that is rolled, before its own."""
    terms: dict[Id, Term] = Field({}, max_length=MAX_TERMS)
    """Offered on every roll that takes modifiers."""
    lists: dict[Id, OptionList] = Field({}, max_length=100)
    """Options that any effect may choose from."""
    texts: dict[Id, Text] = {}
    """Labels that any effect may refer to."""
    tags: dict[Id, Tag] = Field({}, max_length=200)
    sheets: dict[Id, SheetRules] = Field({}, max_length=10)
    progress: ProgressRules | None = None
    """Switches progress tracks on."""
    spotlight: bool = False
    """Its fights have no turn order, so the console suggests the spotlight."""
    creation: Creation | None = None
    detachable: list[str] = []
    """Parts, such as `moves.evade`, that house rules lose without a fault if they take away what the part needs.
    House rules that empty this list detach nothing."""

    @cached_property
    def sheet_fields(self) -> dict[str, SheetField]:
        """The notes come last, and stay private."""
        merged = USUAL_FIELDS | self.fields
        notes = merged.pop("notes").model_copy(update={"kind": "long", "private": True})
        return merged | {"notes": notes}

    @cached_property
    def bands(self) -> dict[str, Band]:
        """The outcomes that the total of the pack's dice is read on."""
        graded = {name for move in self.moves.values() if isinstance(move.way, Graded) for name in move.way.tones}
        others = {*CHECK_OUTCOMES, *(graded - Graded.tones.keys())}
        return {
            name: band
            for name, band in self.outcomes.items()
            if name not in others or (band.lowest is not None and name not in CHECK_OUTCOMES)
        }

    @cached_property
    def own_stats(self) -> list[str]:
        """Those that are not derived."""
        return [name for name, stat in self.stats.items() if not stat.formula]

    @cached_property
    def due_moves(self) -> list[str]:
        return [name for name, move in self.moves.items() if move.due]

    @cached_property
    def sources(self) -> dict[str, Source]:
        return sources(self)

    def names(self, being: Being, state: State | None = None) -> Names:
        return Names(self, being, state)

    def may_throw(self, formula: str) -> bool:
        """Whether it has dice, or a name that may stand for some."""
        return throws_dice(formula) or any(
            name.removeprefix("target.") in self._dice_names for name in names_in(formula)
        )

    @cached_property
    def _dice_names(self) -> set[str]:
        values = {name for book in self.playbooks.values() for name, it in book.values.items() if throws_dice(it)}
        return {"item.damage"} | {
            name
            for name, (kind, id_, sheet) in self.sources.items()
            if (kind == "value" and id_ in values)
            or (kind == "field" and (self.sheets[sheet] if sheet else self).fields[id_].kind == "dice")
        }

    @cached_property
    def has_moving_maxima(self) -> bool:
        holders: list[Pack | SheetRules] = [self, *self.sheets.values()]
        return any(isinstance(track.max, str) for holder in holders for track in holder.tracks.values())

    def parts_of(self, sheet: Sheet) -> "Pack | SheetRules":
        return self.sheets[sheet.id] if sheet.is_shared else self

    def fields_of(self, sheet: Sheet) -> dict[str, SheetField]:
        return self.sheets[sheet.id].fields if sheet.is_shared else self.sheet_fields

    def playbook_of(self, being: Mapping[str, Any]) -> Playbook | None:
        return self.playbooks.get(being.get("playbook", ""))

    def find(self, kind: str, ref: str, own: Sheet) -> tuple[Sheet, str] | None:
        """The sheet and id of one of ``tracks``, ``fields`` or ``conditions``. A bare id is ``own``'s, if it can be."""
        named, _, id_ = ref.rpartition(".")
        for sheet in (Sheet(named, "sheets"),) if named else (own, *(Sheet(it, "sheets") for it in self.sheets)):
            if sheet.is_shared and sheet.id in self.sheets and id_ in getattr(self.sheets[sheet.id], kind):
                return sheet, id_
            if not sheet.is_shared and id_ in (self.sheet_fields if kind == "fields" else getattr(self, kind)):
                return sheet, id_
        return None

    def terms_of(self, move_id: str | None) -> dict[str, Term]:
        if (move := self.moves.get(move_id or "")) is None:
            return {}
        common = self.terms if move.way.modified and not move.unmodified else {}
        return move.terms | {id_: term for id_, term in common.items() if id_ not in move.terms}

    def settling(self, move_id: str, *, rolled: bool) -> Settling:
        if (move_id, rolled) not in self._settlings:
            self._settlings[move_id, rolled] = settling(self, move_id, rolled=rolled)
        return self._settlings[move_id, rolled]

    @cached_property
    def _settlings(self) -> dict[tuple[str, bool], Settling]:
        return {}

    def list_of(self, move_id: str | None, source: str) -> tuple[str | None, OptionList | None]:
        """The move's own or, with no move named beside it, the pack's."""
        own = move.all_lists if (move := self.moves.get(move_id or "")) else {}
        return (None, self.lists[source]) if source in self.lists.keys() - own else (move_id, own.get(source))

    def has(self, being: Being, kind: Literal["tracks", "fields"], id_: str) -> bool:
        """A track or a field that some playbooks list is theirs alone."""
        books = self.owners[kind].get(id_)
        return books is None or being.get("playbook") in books

    @cached_property
    def owners(self) -> dict[str, dict[str, list[str]]]:
        found: dict[str, dict[str, list[str]]] = {"tracks": {}, "fields": {}}
        for name, book in self.playbooks.items():
            for kind, ids in (("tracks", book.tracks), ("fields", book.fields)):
                for id_ in ids:
                    found[kind].setdefault(id_, []).append(name)
        return found

    @cached_property
    def attack_move(self) -> str | None:
        """The first move whose outcome deals a weapon's damage outright, or else the first that may deal it."""
        armed = [name for name, move in self.moves.items() if move.is_armed]
        return min(armed, key=lambda name: not self.moves[name].strikes, default=None)

    def attack_move_with(self, item: Item) -> str | None:
        """The first move that such a weapon suits, or else the usual one."""
        suited = (name for name, move in self.moves.items() if not set(move.weapons).isdisjoint(tags_of(item)))
        return next(suited, self.attack_move)

    @property
    def npc_attack_move(self) -> str | None:
        """Foes roll only in games of contests. Where outcomes are bands, the dice are the players'."""
        return self.attack_move if self.attack_move and self.moves[self.attack_move].way.contest else None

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
        in_playbooks = {name for book in self.playbooks.values() for name in book.all_moves}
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
