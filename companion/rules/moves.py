"""A move: what is rolled, and what each outcome brings."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from companion.core import Id
from companion.core.mechanism import Effect
from companion.core.model import (
    Among,
    Conditional,
    Formula,
    Model,
    MoveId,
    Number,
    SkillId,
    StatId,
    Text,
    Tone,
    TrackId,
    TrackRef,
    Value,
    When,
)
from companion.core.pack import Difficulty
from companion.core.rolling import MAX_TERMS, Way
from companion.core.state import Progress
from companion.rolls import WAYS
from companion.rules.effects import AnyEffect, Assist, MarkProgress, TouchClocks, deals_weapon, nested
from companion.rules.reading import read_by
from companion.rules.terms import Term

if TYPE_CHECKING:
    Roll = str
else:
    Roll = Literal[*WAYS]


class Option(Conditional):
    shorthand = "text"
    upfront = "text effects"

    text: Text
    effects: list[AnyEffect] = []
    stops: bool = False
    """Picking it cancels the `then` of its choice."""


class OptionList(Model):
    upfront = "name options"

    name: Text = ""
    """Without one, it is headed by the totals that pick from it."""
    options: dict[Id, Option]
    own: bool = False
    """The options are examples: the one who picks may write their own."""


class Case(Conditional):
    upfront = "text when"

    text: Text


class Variant(Model):
    shorthand = "text"
    upfront = "text effects"

    text: Text = ""
    cases: list[Case] = Field([], max_length=30)
    """On the card, the first that holds takes the place of `text`."""
    effects: list[AnyEffect] = []


class Outcome(Variant):
    name: Text = ""
    """What this move calls it."""
    lowest: Number | None = Field(None, alias="from")
    """This move's own lower bound, in place of the pack's."""
    tone: Tone | None = None
    against_character: Variant | None = None
    """Takes this outcome's place when the target is a player character."""


class AskedNumber(Model):
    upfront = "name min max"

    name: Text
    min: Number = 0
    max: Number = 3
    start: Number = 0
    """What the form suggests."""
    spends: TrackId | None = None
    """A track that pays this number, whatever the result."""

    @property
    def usual(self) -> int:
        return max(self.min, min(self.max, self.start))


class OtherStat(Conditional):
    upfront = "stat when"

    stat: StatId


class CountsAs(Model):
    move: MoveId
    outcome: Annotated[Id, Among("outcomes", "moves.$move.outcomes")]


class Move(Model):
    upfront = "name trigger stat outcomes options text effects"

    name: Text
    trigger: Text = ""
    """When the move is made."""
    text: Text = ""
    """Whatever else there is to know, in Markdown."""
    ruling: Text = ""
    """What the pack decides where the book is silent."""
    group: Annotated[Id, Among("groups")] | None = None
    roll: Roll | None = None
    """Left out: `stat` if it names any, `number` if it asks for one, `flat` if it has outcomes, and else `none`."""
    stat: StatId | None = None
    """The one that it rolls."""
    stats: list[StatId] = []
    """The player picks one of these. A `stat` or `check` roll that names none takes any."""
    instead: list[OtherStat] = Field([], max_length=20)
    """The first that holds is rolled in place of the stat."""
    dice: Formula | None = None
    """In place of the pack's dice."""
    modifier: Value = 0
    label: Text = ""
    """Asks for a few words before it is made, such as “Which spell?”. They join its title on the card."""
    terms: dict[Id, Term] = Field({}, max_length=MAX_TERMS)
    values: dict[Id, Value] = Field({}, max_length=30)
    """Formulas that its other formulas read by name."""
    progress: list[Annotated[Id, Among("progress.kinds")]] | None = None
    """The kinds of progress track that it is made on."""
    less_target: TrackId | None = None
    """A track of the target's that is subtracted."""
    number: AskedNumber | None = None
    skill: SkillId | None = None
    """The skill that a check rolls unless another is named."""
    dv: Value | None = None
    dvs: dict[Id, Difficulty] = {}
    """Named difficulties to pick from."""
    free_above: Number | None = None
    """A check succeeds unrolled when stat and skill together are above this."""
    target: Literal["none", "optional", "character"] = "none"
    """`optional` takes a character or an NPC; `character` needs another player character."""
    weapons: list[Annotated[Id, Among("tags", free=True)]] = []
    """Tags. With no weapon named, the move takes the first at hand that has one of them."""
    on_self: bool = False
    """Whoever makes it may name themselves, which counts as no target. Effects with `who: target` do not reach them:
    give their share `when: {target: none}`."""
    cost: dict[TrackRef, Value] = {}
    """Tracks that pay for the move."""
    needs: When = {}
    """A player can make it only while these hold."""
    due: When = {}
    """While these hold, the sheet calls for it."""
    first: list[AnyEffect] = []
    """Happen before the roll, which sees what they did."""
    counts_as: CountsAs | None = None
    """Gives an outcome of another move without a roll."""
    high_is_bad: bool = False
    unmodified: bool = False
    """No help or bonus applies."""
    passive: bool = False
    """Always in force, and never made."""
    outcomes: dict[Annotated[Id, Among("@outcomes")], Outcome] = {}
    """What each outcome of its roll means in this move."""
    effects: list[AnyEffect] = []
    """Happen whatever the result."""
    options: dict[Id, Option] = {}
    lists: dict[Id, OptionList] = {}
    """Further lists of options, for a move that has several."""
    spend: Annotated[Id, Among(".lists", words=("options",))] = "options"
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

    @cached_property
    def help(self) -> Assist | None:
        return next((effect for effect in self.all_effects() if isinstance(effect, Assist)), None)

    @property
    def assists(self) -> bool:
        """Whether it can help or hinder another's roll."""
        return self.help is not None

    @cached_property
    def reads(self) -> frozenset[str]:
        """The first words of its `@` names, and the keys of its conditions."""
        return read_by(self)

    @cached_property
    def names_clock(self) -> bool:
        return any(isinstance(effect, TouchClocks) and effect.pick == "named" for effect in self.all_effects())

    @cached_property
    def needs_progress(self) -> bool:
        return "rank" in self.reads or (self.kind == "progress" and not (self.stat or self.stats))

    @cached_property
    def works_on_progress(self) -> bool:
        return self.needs_progress or any(isinstance(effect, MarkProgress) for effect in self.all_effects())

    @property
    def takes_progress(self) -> bool:
        return self.works_on_progress or self.progress is not None

    @cached_property
    def adjustable(self) -> list[str]:
        """The terms that neither add nor cost anything, which the GM may change after the roll."""
        return [
            id_ for id_, term in self.terms.items() if not any(it.adds or it.effects for it in term.choices.values())
        ]

    def suits(self, track: Progress) -> bool:
        """One of no kind serves any move."""
        fits = not self.progress or track.get("kind", self.progress[0]) in self.progress
        return self.takes_progress and fits and not track.get("closed")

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
        yield from nested([*self.first, *self.effects])
        for term in self.terms.values():
            yield from nested(effect for option in term.choices.values() for effect in option.effects)
        for outcome in self.outcomes.values():
            yield from nested(outcome.effects)
            if outcome.against_character:
                yield from nested(outcome.against_character.effects)
        for choices in self.all_lists.values():
            for option in choices.options.values():
                yield from nested(option.effects)
