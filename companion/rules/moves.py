"""A move: what is rolled, and what each outcome brings."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from pydantic import Field

from companion.core import Id
from companion.core.mechanism import Effect
from companion.core.model import Formula, Model, Number, Text, Tone
from companion.core.pack import Difficulty
from companion.core.rolling import Way
from companion.rolls import WAYS
from companion.rules.effects import AnyEffect, Assist, deals_weapon, nested

if TYPE_CHECKING:
    Roll = str
else:
    Roll = Literal[*WAYS]


class Option(Model):
    shorthand = "text"

    text: Text
    effects: list[AnyEffect] = []
    stops: bool = False
    """Picking it cancels the `then` of its choice."""


class OptionList(Model):
    name: Text = ""
    options: dict[Id, Option]
    own: bool = False
    """The options are examples: the one who picks may write their own."""


class Variant(Model):
    shorthand = "text"

    text: Text = ""
    effects: list[AnyEffect] = []


class Outcome(Variant):
    lowest: Number | None = Field(None, alias="from")
    """This move's own lower bound, in place of the pack's."""
    tone: Tone | None = None
    against_character: Variant | None = None
    """Takes this outcome's place when the target is a player character."""


class AskedNumber(Model):
    name: Text
    min: Number = 0
    max: Number = 3
    spends: Id | None = None
    """A track that pays this number, whatever the result."""


class CountsAs(Model):
    move: Id
    outcome: Id


class Move(Model):
    name: Text
    trigger: Text = ""
    """When the move is made."""
    text: Text = ""
    """Whatever else there is to know, in Markdown."""
    ruling: Text = ""
    """What the pack decides where the book is silent."""
    group: Id | None = None
    roll: Roll | None = None
    """What is added to the dice. Left out: the `stat`; nothing if there are only outcomes; else no roll at all.
    `bond` is the bond with the target, `number` an asked number, `harm` the harm just taken.
    `check` beats a DV, `recognition` rolls under a reputation, `opposed` beats the target's roll,
    `save` rolls under a stat."""
    stat: Id | None = None
    stats: list[Id] = []
    """The player picks one of these. A `stat` or `check` roll that names none takes any."""
    dice: Formula | None = None
    """In place of the pack's dice."""
    modifier: Number = 0
    less_target: Id | None = None
    """A track of the target's that is subtracted."""
    number: AskedNumber | None = None
    skill: Id | None = None
    """The skill that a check rolls unless another is named."""
    dv: Number | None = None
    dvs: dict[Id, Difficulty] = {}
    """Named difficulties to pick from."""
    free_above: Number | None = None
    """A check succeeds unrolled when stat and skill together are above this."""
    target: Literal["none", "optional", "character"] = "none"
    """`optional` takes a character or an NPC; `character` needs another player character."""
    on_self: bool = False
    """With no target, the move is aimed at whoever makes it."""
    cost: dict[Id, Number] = {}
    """Tracks that pay for the move."""
    counts_as: CountsAs | None = None
    """Gives an outcome of another move without a roll."""
    high_is_bad: bool = False
    unmodified: bool = False
    """No help or bonus applies."""
    passive: bool = False
    """Always in force, and never made."""
    outcomes: dict[Id, Outcome] = {}
    effects: list[AnyEffect] = []
    """Happen whatever the result."""
    options: dict[Id, Option] = {}
    lists: dict[Id, OptionList] = {}
    """Further lists of options, for a move that has several."""
    spend: Id = "options"
    """The list that hold is spent on."""
    texts: dict[Id, Text] = {}
    """The questions, notes and names of bonuses that effects refer to."""

    @property
    def kind(self) -> Roll:
        if self.roll:
            return self.roll
        if self.stat or self.stats:
            return "stat"
        if self.number:
            return "number"
        return "flat" if self.outcomes else "none"

    @property
    def way(self) -> Way:
        return WAYS[self.kind]

    @property
    def assists(self) -> bool:
        """Whether it can help or hinder another's roll."""
        return any(isinstance(effect, Assist) for effect in self.all_effects())

    @cached_property
    def is_armed(self) -> bool:
        """Whether it may deal the damage of a weapon."""
        return any(map(deals_weapon, self.all_effects()))

    @property
    def strikes(self) -> bool:
        """Whether it deals that damage with nobody's choice in between."""
        of_outcomes = (effect for outcome in self.outcomes.values() for effect in outcome.effects)
        return any(map(deals_weapon, (*self.effects, *of_outcomes)))

    @property
    def all_lists(self) -> dict[str, OptionList]:
        """``lists``, led by the plain ``options`` as a list of that name."""
        plain = {"options": OptionList.model_construct(options=self.options)} if self.options else {}
        return plain | self.lists

    def all_effects(self) -> Iterator[Effect]:
        yield from nested(self.effects)
        for outcome in self.outcomes.values():
            yield from nested(outcome.effects)
            if outcome.against_character:
                yield from nested(outcome.against_character.effects)
        for choices in self.all_lists.values():
            for option in choices.options.values():
                yield from nested(option.effects)
