"""The parts of a sheet that effects hang on, shared sheets, and playbooks."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from pydantic import Field

from companion.core import Id
from companion.core.model import (
    Among,
    FieldId,
    GearId,
    Model,
    MoveId,
    Named,
    Number,
    Reckoning,
    SheetFormula,
    StatId,
    Text,
    TrackId,
    Value,
)
from companion.core.pack import MAX_CARRIED, MAX_COUNT, MAX_TAGS, Advance, Condition, SheetField
from companion.rules.effects import AnyEffect

MAX_FIELDS = 40
Counts = Annotated[dict[GearId, Annotated[int, Field(ge=1, le=MAX_COUNT)]], Field(max_length=MAX_CARRIED)]


class Track(Named):
    upfront = "name style max start vital"

    style: Literal["boxes", "clock", "bar", "number", "progress"] = "boxes"
    """`clock` is the harm clock's unequal face. `progress` has four ticks to a box."""
    min: Number = 0
    max: Value = 5
    segments: int | None = Field(None, ge=1, le=100)
    """The boxes drawn, where the track can run past them."""
    start: Number | Literal["max"] | Reckoning = 0
    vital: bool = False
    """Shown for the whole party, and on the overlay."""
    high_is_bad: bool = False
    flag_full: bool = False
    """Tell the GM when it is full."""
    flag_over: Value | None = None
    """Tell the table when it is above this."""
    states: dict[int, Named] = {}
    """The track in words, by lower bound. For hit points: 0 below 1, 1 below half, 2 hurt, 3 unhurt."""
    full: list[AnyEffect] = []
    """Happen when it rises to its `max` or past it. They see the value before it is brought into range."""
    empty: list[AnyEffect] = []
    """Likewise, when it falls to its `min` or past it."""

    @property
    def usual_most(self) -> int | str:
        """Of hit points, whose `start` may be the maximum."""
        return self.max if self.start in (0, "max") else self.start


class SheetRules(Named):
    """A crew, a ship or a party: one for the whole table, which every player may change."""

    upfront = "name text tracks"

    tracks: dict[Id, Track] = Field({}, max_length=40)
    fields: dict[Id, SheetField] = Field({}, max_length=MAX_FIELDS)
    conditions: dict[Id, Condition] = Field({}, max_length=100)
    items: bool = False
    """It can hold gear."""


class Improvement(Model):
    """Its numbers are added to the gear's, and its tags join them."""

    upfront = "damage tags"

    name: Text = ""
    tags: list[Text] = Field([], max_length=MAX_TAGS)
    damage: Number = 0
    weight: Number = 0
    piercing: Number = 0


class StartingOption(Named):
    """One that has a ``text`` stays on the sheet."""

    upfront = "name text"

    moves: list[MoveId] = []
    gear: Counts = {}
    improves: dict[GearId, Improvement] = {}
    """By the id of starting gear."""
    values: dict[Id, Number] = Field({}, max_length=100)
    """Added to the playbook's."""


class StartingChoice(Named):
    upfront = "name count options"

    count: int = Field(1, ge=1, le=20)
    """How many are picked."""
    options: dict[Id, StartingOption] = Field(min_length=1, max_length=100)


class Playbook(Named):
    upfront = "name text stats moves optional_moves gear"

    moves: list[MoveId] = []
    """Only characters of this playbook have them, unless they are granted."""
    optional_moves: list[MoveId] = []
    """Those that its characters may pick at the start, or learn."""
    starts_with: int = Field(0, ge=0, le=20)
    """How many of the optional moves a new character picks."""
    stats: dict[StatId, Number] = {}
    stat_lines: list[dict[StatId, Number]] = Field([], max_length=20)
    """Sets of stats, of which a new character picks one."""
    values: dict[Id, Number | SheetFormula] = Field({}, max_length=100)
    """Numbers or dice for formulas to read. One with a field's id is what that field starts as."""
    gear: Counts = {}
    """What a new character gets, and how many of each."""
    choices: dict[Id, StartingChoice] = Field({}, max_length=20)
    """What else a new character picks."""
    tracks: list[TrackId] = []
    """Only characters of a playbook that lists such a track have it."""
    fields: list[Annotated[Id, Among("fields")]] = []
    """Only characters of a playbook that lists such a field have it."""
    advances: dict[Id, Advance] = {}
    """They need the mechanism `experience`, and are offered beside its own."""

    def picked(self, choices: Mapping[str, Iterable[str]]) -> list[StartingOption]:
        listed = ((choice.options, choices.get(id_, ())) for id_, choice in self.choices.items())
        return [options[pick] for options, picks in listed for pick in picks if pick in options]

    def value(self, name: str, choices: Mapping[str, Iterable[str]]) -> int | str | None:
        own = self.values.get(name)
        if not (added := [option.values[name] for option in self.picked(choices) if name in option.values]):
            return own
        return f"{own}{sum(added):+}" if isinstance(own, str) else (own or 0) + sum(added)

    @property
    def options(self) -> list[tuple[str, StartingOption]]:
        return [pair for choice in self.choices.values() for pair in choice.options.items()]

    @property
    def all_moves(self) -> list[str]:
        return [*self.moves, *self.optional_moves, *(move for _, option in self.options for move in option.moves)]


class Creation(Model):
    """How the walk that makes a character hands out stats. It guides, and the sheet can be changed afterwards."""

    upfront = "scores points"

    text: Text = ""
    scores: list[Number] = Field([], max_length=40)
    """Shared out among the stats, one each."""
    points: int | None = Field(None, ge=1, le=1000)
    """Spent on the stats, one for one."""
    most: Number | None = None
    """The highest that `points` may buy."""
    fields: list[FieldId] = []
    """Those that the walk asks for."""
