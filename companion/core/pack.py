"""The parts of a pack that no mechanism adds to."""

from typing import TYPE_CHECKING, Literal, Protocol

from pydantic import Field

from companion.core.model import Formula, Id, Model, Named, Number, Text, Tone

if TYPE_CHECKING:
    from companion.rules.moves import Move as Move
    from companion.rules.pack import Pack as Pack
    from companion.rules.pack import Table as Table
else:
    # These three are assembled from the mechanisms and the ways of rolling, which name them only in annotations.
    Move = Pack = Table = object

Row = list[int | str]
CLOCK_FACE = ("0:00", "3:00", "6:00", "9:00", "10:00", "11:00", "12:00", "12:00+")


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


class Paper(Protocol):
    """The handout that is being made, in its language."""

    @property
    def pack(self) -> Pack: ...
    def word(self, key: str, /, **params: object) -> str: ...
    def screen_word(self, key: str, /, **params: object) -> str: ...
    def say(self, words: object) -> str: ...
    def dice(self, formula: str) -> str: ...
