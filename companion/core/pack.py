"""The parts of a pack that no mechanism adds to."""

from typing import TYPE_CHECKING, Annotated, Literal, Protocol

from pydantic import Field, StrictBool

from companion.core.model import Described, Formula, Id, Model, Named, Number, Text, Tone
from companion.core.state import NpcKind

if TYPE_CHECKING:
    from companion.rules.moves import Move as Move
    from companion.rules.pack import Pack as Pack
    from companion.rules.pack import Table as Table
else:
    # These three are assembled from the mechanisms and the ways of rolling, which name them only in annotations.
    Move = Pack = Table = object

Row = list[int | str]
CLOCK_FACE = ("0:00", "3:00", "6:00", "9:00", "10:00", "11:00", "12:00", "12:00+")
MAX_COUNT = 9_999
MAX_TAGS = 20
MAX_CARRIED = 100
"""Different items on one sheet."""


class Stat(Named):
    short: Text = ""
    min: Number = -3
    max: Number = 3


class Track(Named):
    style: Literal["boxes", "clock", "bar", "number"] = "boxes"
    """`clock` is the harm clock's unequal face."""
    min: Number = 0
    max: Number = 5
    segments: int | None = Field(None, ge=1, le=100)
    """The boxes drawn, where the track can run past them."""
    start: Number = 0
    vital: bool = False
    """Shown for the whole party, and on the overlay."""
    high_is_bad: bool = False
    flag_full: bool = False
    """Tell the GM when it is full."""
    states: dict[int, Named] = {}
    """The track in words, by lower bound. For hit points: 0 below 1, 1 below half, 2 hurt, 3 unhurt."""


class Band(Named):
    """``text`` stands in for a move that does not word this outcome."""

    lowest: Number | None = Field(None, alias="from")
    """The lowest total that gives it. The worst outcome has none, nor have `success`, `failure` and `tie`."""
    tone: Tone | None = None
    optional: bool = False
    """Counts only for the moves that word it, as a 12+ often does."""


class Group(Named):
    basic: bool = True
    """Everyone has these moves. Otherwise they are granted one by one, or by a playbook."""
    optional: bool = False
    """The GM may switch them off."""


class Playbook(Named):
    moves: list[Id] = []
    """Only characters of this playbook have them, unless they are granted."""
    stats: dict[Id, Number] = {}


class Edge(Model):
    name: Text
    dice: Formula


class Difficulty(Model):
    name: Text
    dv: Number
    text: Text = ""


class Note(Named):
    gm: bool = False
    """Only the GM's seat gets it."""


class SheetField(Named):
    """``text`` is a hint at what to write."""

    kind: Literal["text", "long", "number", "dice", "pick"] = "text"
    options: dict[Id, Text] = Field({}, max_length=100)
    """What a `pick` offers."""
    private: bool = False
    """Only the character's player and the GM see it."""


Modifiers = Annotated[
    dict[Annotated[str, Field(max_length=80)], Number | Annotated[str, Field(max_length=80)]], Field(max_length=40)
]
Count = Annotated[int, Field(ge=0, le=MAX_COUNT, strict=True)]


class Condition(Named):
    modifies: Modifiers = {}
    """For a move, a skill, a stat or `all`: a number, an edge, dice to roll instead, or dice to add such as `-1d4`.
    Only the most particular of them counts."""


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
    modifies: Modifiers | None = None
    """As a condition's."""
    damage: Count | Annotated[str, Field(max_length=80)] | None = None
    """A number or dice. It makes the item a weapon."""
    attack: Id | Literal[""] | None = None
    """One of the game's kinds of attack."""
    skill: Annotated[str, Field(max_length=80)] | None = None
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

    tags: list[Text] = Field([], max_length=MAX_TAGS)


class Foe(Named):
    """``text`` becomes the GM's notes on it."""

    kind: NpcKind = "npc"
    hp: Count | None = None
    armor: Count | None = None
    head_armor: Count | None = None
    stats: dict[Id, Number] = {}
    skills: dict[Id, Count] = {}
    fields: dict[Id, Number | Text] = {}
    items: list[Gear] = Field([], max_length=MAX_CARRIED)
    moves: list[Id] = []
    """The pack's moves that the GM rolls for it in one tap."""


class Paper(Protocol):
    """The handout that is being made, in its language."""

    @property
    def pack(self) -> Pack: ...
    def word(self, key: str, /, **params: object) -> str: ...
    def screen_word(self, key: str, /, **params: object) -> str: ...
    def say(self, words: object) -> str: ...
    def dice(self, formula: str) -> str: ...
