"""The parts of a pack that no mechanism adds to."""

from typing import TYPE_CHECKING, Annotated, Literal, Protocol

from pydantic import Field, StrictBool

from companion.core.model import (
    SKILLS,
    Among,
    Conditional,
    Described,
    FieldId,
    Formula,
    Id,
    Model,
    MoveId,
    Named,
    Number,
    Reckoning,
    StatId,
    Text,
    Tone,
    TrackRef,
)
from companion.core.state import NpcKind

if TYPE_CHECKING:
    from companion.rules.moves import Move as Move
    from companion.rules.pack import Pack as Pack
    from companion.rules.pack import Table as Table
    from companion.rules.sheets import Track as Track
else:
    # These are assembled from the mechanisms and the ways of rolling, which name them only in annotations.
    Move = Pack = Table = Track = object

Row = list[int | str]
CLOCK_FACE = ("0:00", "3:00", "6:00", "9:00", "10:00", "11:00", "12:00", "12:00+")
MAX_COUNT = 9_999
MAX_TAGS = 20
MAX_CARRIED = 100
"""Different items on one sheet."""


class Stat(Named):
    upfront = "name min max"

    short: Text = ""
    min: Number = -3
    max: Number = 3
    start: Number = 0
    """A new character's."""
    adds: dict[int, Number] = Field({}, max_length=100)
    """For a score: what it adds to a roll, by lower bound. No condition takes that below the lowest."""
    formula: Reckoning | None = Field(None, alias="is")
    """Makes it derived: it is worked out, and never set."""
    hidden: bool = False
    """It is only rolled, or read by formulas, and no sheet shows it."""
    under: StatId | None = None
    """Another stat, which heads it on the sheet."""
    dots: bool = False
    """It is drawn as so many dots out of `max`."""

    def added(self, score: int) -> int:
        reached = (bound for bound in self.adds if bound <= score)
        return self.adds[max(reached, default=min(self.adds))] if self.adds else score


class Group(Named):
    upfront = "name basic"

    basic: bool = True
    """Everyone has these moves. Otherwise they are granted one by one, or by a playbook."""
    optional: bool = False
    """The GM may switch them off."""


class Advance(Model):
    upfront = "name gives"

    name: Text
    gives: Literal["stat", "move", "other"] = "other"
    stat: StatId | None = None
    """The one that it raises. Left out: the player picks."""
    times: int | None = Field(None, ge=1, le=100)
    """How often one character may take it."""


class Rank(Named):
    upfront = "name ticks"

    ticks: int = Field(ge=1, le=1000)
    """What one mark is worth."""


class ProgressRules(Model):
    upfront = "ranks kinds"

    boxes: int = Field(10, ge=1, le=20)
    ticks: int = Field(4, ge=1, le=4)
    """In one box."""
    ranks: dict[Id, Rank] = Field(min_length=1, max_length=20)
    """From the easiest up. `@rank` is the place in this list, from 1."""
    kinds: dict[Id, Named] = Field({}, max_length=20)
    """What a track may stand for, such as a vow or a fight."""


class Edge(Model):
    name: Text
    dice: Formula


class Difficulty(Model):
    upfront = "name dv"

    name: Text
    dv: Number
    text: Text = ""


class Note(Named):
    gm: bool = False
    """Only the GM's seat gets it."""


class SheetField(Named):
    """``text`` is a hint at what to write."""

    upfront = "name kind private"

    kind: Literal["text", "long", "number", "dice", "pick"] = "text"
    options: dict[Id, Text] = Field({}, max_length=100)
    """What a `pick` offers."""
    private: bool = False
    """Only the character's player and the GM see it."""
    start: Number | Annotated[str, Field(max_length=80), Among(".options", free=True)] | None = None
    """What it holds while nothing is written in it."""


Modified = Annotated[str, Field(max_length=80), Among("stats", "moves", *SKILLS, words=("all",))]
Modifier = Number | Annotated[str, Field(max_length=80), Among("edges", free=True)]
Modifiers = Annotated[dict[Modified, Modifier], Field(max_length=40)]
Count = Annotated[int, Field(ge=0, le=MAX_COUNT, strict=True)]


class Condition(Named):
    upfront = "name text modifies"

    modifies: Modifiers = {}
    """For a move, a skill, a stat or `all`: a number or a formula, an edge, dice to roll instead, or dice to add
    such as `-1d4`. A check takes only a number. Only the most particular of them counts."""
    blocks: list[TrackRef] = []
    """Tracks that cannot rise while it is marked."""
    shared: bool = False
    """It is marked and cleared for the whole party at once."""
    tone: Tone = "bad"
    quiet: bool = False
    """It is bookkeeping: on the sheet, but on no card and not on air."""
    group: Text = ""
    """A heading for it on the sheet."""


class Tag(Named, Conditional):
    """What a tag on an equipped item does."""

    upfront = "name text modifies"

    modifies: Modifiers = {}
    """As a condition's."""
    damage: Annotated[str, Field(max_length=80)] | None = None
    """What an item that is given this tag deals, unless it says."""
    harmless: bool = False
    """A weapon with it costs its victim nothing."""


class ItemNumbers(Described):
    """What a pack's gear and the item commands share."""

    count: Count | None = None
    uses: Count | None = None
    """Charges, doses or shots. An attack spends one."""
    weight: Annotated[int | float, Field(ge=0, le=MAX_COUNT, allow_inf_nan=False)] | None = None
    """Of one."""
    equipped: bool | None = None
    """Its armour and its modifiers count only while it is. A new item is."""
    armor: Count | None = None
    head_armor: Count | None = None
    extra_armor: Count | None = None
    """Added to the best armour, as a shield is."""
    modifies: Modifiers | None = None
    """As a condition's."""
    damage: Count | Annotated[str, Field(max_length=80)] | None = None
    """A number or dice. It makes the item a weapon."""
    attack: Annotated[Id, Among("mechanisms.attacks.kinds", free=True)] | Literal[""] | None = None
    """One of the game's kinds of attack."""
    skill: Annotated[str, Field(max_length=80), Among(*SKILLS, free=True)] | None = None
    """What it is rolled with."""
    rate: Count | None = None
    """Attacks in one action."""
    dv: Count | None = None
    """At its usual range."""
    ap: bool | None = None
    """It ignores armour."""
    piercing: Count | StrictBool | None = None
    """Points of armour that it ignores. True stands for the game's armour-piercing ammunition."""
    ablate: Count | None = None
    """Points of armour that a hit wears away, if not the usual."""


class Gear(Named, ItemNumbers):
    """``text`` becomes the item's notes."""

    upfront = "name text tags damage"

    tags: list[Text] = Field([], max_length=MAX_TAGS)


class Foe(Named):
    """``text`` becomes the GM's notes on it."""

    upfront = "name text hp armor items"

    kind: NpcKind = "npc"
    hp: Count | None = None
    armor: Count | None = None
    head_armor: Count | None = None
    stats: dict[StatId, Number] = {}
    skills: dict[Annotated[Id, Among(*SKILLS, free=True)], Count] = {}
    fields: dict[FieldId, Number | Text] = {}
    items: list[Gear] = Field([], max_length=MAX_CARRIED)
    moves: list[MoveId] = []
    """The pack's moves that the GM rolls for it in one tap."""


class Paper(Protocol):
    """The handout that is being made, in its language."""

    @property
    def pack(self) -> Pack: ...
    def word(self, key: str, /, **params: object) -> str: ...
    def screen_word(self, key: str, /, **params: object) -> str: ...
    def say(self, words: object) -> str: ...
    def dice(self, formula: str) -> str: ...
