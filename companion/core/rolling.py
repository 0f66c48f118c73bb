"""What a way of rolling may do. Each is a subclass of ``Way``, which by default uses the pack's dice and outcomes."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product
from typing import Annotated, ClassVar, Literal, NamedTuple

from pydantic import Field

from companion.core import words
from companion.core.commands import Amount, Ids, Name, Part, Signed
from companion.core.errors import Refusal, known
from companion.core.events import Against, RollResult
from companion.core.facts import Facts
from companion.core.faults import Fault, Place
from companion.core.model import Id, Tone
from companion.core.names import Names
from companion.core.pack import Move, Pack, Paper
from companion.core.prompts import Cause
from companion.core.state import Modifier, State, Words, present
from companion.core.turn import Turn
from companion.core.views import MoveForm, Offered
from companion.dice import Dice, odds

CHECK_OUTCOMES = ("failure", "tie", "success")
MAX_TERMS = 30
Spread = Mapping[float, Fraction]
Chances = dict[str, Fraction]


class Terms(Part):
    """All that decides a move's odds. The move's `form` says which of these to ask for."""

    target: Id | None = None
    """A character or an NPC."""
    modifier: Signed = 0
    stat: Id | None = None
    number: Signed | None = None
    """The asked number, the harm taken, or, with no target, the stranger's reputation or base."""
    skill: Name | None = None
    dv: Signed | None = None
    difficulty: Id | None = None
    """A named DV, in place of `dv`."""
    circumstances: Ids = []
    bonuses: Ids = []
    """Which of the offered bonuses apply. Automatic ones always do."""
    unticked: Ids | None = None
    """If given, the offers that are `ticked` apply too, but for these."""
    injury: Amount | None = None
    """For the injuries' own move, made with no blow open: the step of the harm that it is rolled against."""
    edge: Id | None = None
    when: Literal["last", "next"] | None = None
    """Which roll of the target's is helped. Left out: the one just made if it is still open."""
    item: Id | Literal[""] | None = None
    """The weapon, for a move that deals its damage. Left out: the only one that is equipped. Empty: none."""
    prompt: Id | None = None
    """The prompt that asked for this move. Left out: the newest that asks for it."""
    terms: Annotated[dict[Id, Id | Literal[""]], Field(max_length=MAX_TERMS)] = {}
    """The option picked for each of the move's terms, or `yes` for one that is ticked. Left out: its default."""
    progress: Id | None = None
    """The progress track that it rolls or marks."""
    clock: Id | None = None
    """The clock that it works on."""


@dataclass
class Plan:
    """A move, ready for its dice."""

    move: Move
    cause: Cause
    prompt: str | None = None
    stat: str | None = None
    dice: str | None = None
    modifiers: list[Modifier] = field(default_factory=list)
    offers: list[Offered] = field(default_factory=list)
    bonuses: list[str] = field(default_factory=list)
    costs: dict[str, int] = field(default_factory=dict)
    injury: int | None = None
    against: Against | None = None
    defence: list[Modifier] | None = None
    """What the target adds to dice of their own, which are then the number to beat."""
    skill: str | None = None
    unasked: bool = False
    """It is rolled for somebody in passing, and uses nothing up."""
    on_target: bool = False
    """Whether the number to beat may depend on the target's sheet, though the way of rolling does not say so."""
    free: bool = False
    """It succeeds unrolled."""
    missing: Refusal | None = None
    """What must still be asked before rolling. Odds are shown without it."""
    void: int | None = None
    """The face on which an action die counts for nothing."""
    state: State | None = None
    """As the move's `first` effects will leave it."""
    open_terms: dict[str, list[str]] = field(default_factory=dict)
    """The options that can be picked now, by term."""

    @property
    def modifier(self) -> int:
        return sum(part["value"] for part in self.modifiers)

    @property
    def reads_npc(self) -> bool:
        return bool(self.cause.npc) and (self.move.way.reads_target or self.on_target)

    def add(self, value: int, said: Words, helper: str | None = None, miss_marks: str | None = None) -> None:
        self.modifiers.append(present(Modifier(value=value, words=said, helper=helper, miss_marks=miss_marks)))

    def facts(self, turn: Turn) -> Facts:
        return Facts(turn.pack, turn.state, self.cause, {"terms": {"stat": self.stat}})

    def add_stat(self, turn: Turn, stat: str | None) -> None:
        """The move's `instead` may put another in its place."""
        if stat:
            known("stat", stat, self.move.stats or self.move.way.stats_to_pick(turn.pack, self.move) or turn.pack.stats)
        self.stat = stat
        self.stat = stat = next((it.stat for it in self.move.instead if self.facts(turn).allow(it)), stat)
        if stat:
            names = Names(turn.pack, self.cause.actor.of(turn.state), turn.state, self.cause.more)
            self.add(names.stat(stat), words.name_of("stats", stat))
        elif self.move.way.stats_to_pick(turn.pack, self.move):
            self.missing = Refusal("needs_stat")


class Step(NamedTuple):
    """An outcome as one move has it."""

    id: str
    lowest: int | None
    highest: int | None
    tone: Tone

    @property
    def span(self) -> str:
        """As a rulebook prints it: 6−, 7–9, 10+. Empty for the outcome of a check."""
        if self.lowest is None:
            return "" if self.highest is None else f"{self.highest}−"
        if self.highest is None:
            return f"{self.lowest}+"
        return str(self.lowest) if self.lowest == self.highest else f"{self.lowest}–{self.highest}"


@dataclass(frozen=True)
class Throw:
    """The dice of a move. Equal throws share their odds."""

    formula: str

    def roll(self, dice: Dice) -> RollResult:
        result = dice.roll(self.formula)
        return RollResult(formula=self.formula, dice=result.to_json()["dice"], rolled=result.total)

    def spread(self) -> Spread:
        return odds(self.formula).distribution


def margins(spread: Spread) -> Spread:
    """Of one throw less another like it."""
    found: dict[float, Fraction] = defaultdict(Fraction)
    for (mine, chance), (theirs, other) in product(spread.items(), repeat=2):
        found[mine - theirs] += chance * other
    return found


class Way:
    name: ClassVar[str]
    """The value of a move's `roll`."""
    reads: Sequence[str] = ("dice", "outcomes")
    """The fields of a move that only some ways read. Giving another is a fault."""
    banded = True
    """Whether it rolls the pack's dice, and reads their total on the pack's outcomes."""
    contest = False
    rolls = True
    modified = True
    """Whether anything is added to its dice."""
    rolls_under = False
    is_action = True
    """Whether a wound hinders it."""
    reads_target = False
    """Whether the result depends on the target's numbers, which are secret for an NPC."""
    takes_target = True
    needs_character = False
    picks_stat = False
    number_range: tuple[int, int] | None = None
    """For a way that asks for a number even where the move does not."""

    def steps(self, pack: Pack, move: Move) -> list[Step]:
        """A move's outcomes, from the lowest total up."""
        bounds: dict[str, int | None] = {}
        for name, band in pack.outcomes.items():
            own = move.outcomes.get(name)
            if name in pack.bands and (own or not band.optional):
                bounds[name] = own.lowest if own and own.lowest is not None else band.lowest
        order = sorted(bounds.items(), key=lambda bound: (bound[1] is not None, bound[1] or 0))
        ladder = []
        for place, (name, lowest) in enumerate(order):
            above = order[place + 1][1] if place + 1 < len(order) else None
            usual: Tone = "bad" if place == 0 else "mixed" if place == 1 and len(order) > 2 else "good"
            highest = None if above is None else above - 1
            ladder.append(Step(name, lowest if place else None, highest, tone_of(pack, move, name, usual)))
        return ladder

    def judge(self, ladder: Sequence[Step], total: float, against: float | None) -> Step | None:
        return next((step for step in reversed(ladder) if step.lowest is None or total >= step.lowest), None)

    def read(self, turn: Turn, move: Move, result: RollResult) -> tuple[RollResult, Step | None]:
        """The result with the total that its dice and modifiers give, and its outcome."""
        total = result["rolled"] + modifier_of(result)
        return result | {"total": total}, self.judge(self.steps(turn.pack, move), total, self.bar(turn.pack, result))

    def again(self, turn: Turn, move: Move, result: RollResult, keep: Collection[int]) -> RollResult:
        """New dice for a roll. ``keep`` has the places of those that stay."""
        if keep:
            raise Refusal("reroll_is_whole")
        return self.throw(turn.pack, move, result["formula"]).roll(turn.dice)

    def bar(self, pack: Pack, result: RollResult) -> int | None:
        """What a roll that has been made is judged against."""
        return to_beat(result.get("against"))

    def plan(self, turn: Turn, plan: Plan, terms: Terms) -> None:
        """Adds the roll's base, and sets what it must beat."""

    def finish_plan(self, turn: Turn, plan: Plan) -> None:
        """Once every modifier is known."""

    def throw(self, pack: Pack, move: Move, edge: str | None = None) -> Throw:
        return Throw(edge or move.dice or pack.dice)

    def roll(self, turn: Turn, plan: Plan) -> RollResult:
        thrown = self.throw(turn.pack, plan.move, plan.dice).roll(turn.dice)
        result = thrown | {"modifiers": plan.modifiers} | ({"against": plan.against} if plan.against else {})
        if plan.against and plan.defence is not None:
            theirs = self.throw(turn.pack, plan.move).roll(turn.dice)
            result["against"] = plan.against | {"dice": theirs["dice"]}
            result["against"]["total"] += int(theirs["rolled"])
        return result

    def spread(self, throw: Throw) -> Spread:
        return throw.spread()

    def settle(self, turn: Turn, cause: Cause, result: RollResult) -> None:
        """What the outcome does before the move's own effects."""

    def stats_to_pick(self, pack: Pack, move: Move) -> list[str]:
        return [] if move.stat or not self.picks_stat else move.stats or pack.own_stats

    def fill_form(self, pack: Pack, move: Move, form: MoveForm) -> None: ...

    def basis(self, pack: Pack, move: Move) -> list[Words]:
        """What a phone's list of moves says is added to the dice."""
        return []

    def added(self, paper: Paper, move: Move) -> str:
        """What a handout says is added to the dice."""
        return " + ".join(map(paper.say, self.basis(paper.pack, move)))

    def caption(self, paper: Paper, move: Move) -> str:
        """Such as "2d6 + Cool"."""
        return summed(paper, move, paper.dice(self.throw(paper.pack, move).formula), self.added(paper, move))

    def faults(self, pack: Pack, move: Move, place: Place) -> Iterable[Fault]:
        return ()


class OddsSheet(NamedTuple):
    """A contest's table on the printed odds. Each row is its label, the modifier and the number to beat."""

    corner: str
    about: str
    rows: list[tuple[str, int, int]]


class Contest(Way):
    """A total is set against a number, and succeeds or fails. Without that number it has no outcome."""

    banded = False
    contest = True
    tones: Mapping[str, Tone] = {"failure": "bad", "success": "good"}

    def steps(self, pack: Pack, move: Move) -> list[Step]:
        return [Step(name, None, None, tone_of(pack, move, name, tone)) for name, tone in self.tones.items()]

    def judge(self, ladder: Sequence[Step], total: float, against: float | None) -> Step | None:
        return None if against is None else ladder[self.place(total, against)]

    def place(self, total: float, against: float) -> int:
        """Which of ``tones`` it is."""
        return total > against

    def odds_sheet(self, paper: Paper) -> OddsSheet:
        raise NotImplementedError


def modifier_of(result: RollResult) -> int:
    return sum(part["value"] for part in result["modifiers"])


def tone_of(pack: Pack, move: Move, name: str, usual: Tone) -> Tone:
    own, band = move.outcomes.get(name), pack.outcomes.get(name)
    if own and own.tone:
        return own.tone
    tone = band.tone if band and band.tone else usual
    flipped: dict[Tone, Tone] = {"good": "bad", "bad": "good"}
    return flipped.get(tone, tone) if move.high_is_bad else tone


def to_beat(against: Against | None) -> int | None:
    return against.get("bar", against["total"]) if against else None


def summed(paper: Paper, move: Move, *terms: str) -> str:
    """A caption's terms, and then what the move itself adds and subtracts."""
    caption = " + ".join(filter(None, terms))
    if move.modifier and isinstance(move.modifier, int):
        caption += f" {words.signed(move.modifier)[0]} {abs(move.modifier)}"
    if move.less_target:
        caption += " − " + paper.word("of_target", track=paper.pack.tracks[move.less_target].name)
    return caption


def stat_basis(pack: Pack, move: Move) -> Words:
    return pack.stats[move.stat].name if move.stat else words.message("ui.move.stat")


def stat_names(paper: Paper, move: Move, *, short: bool = False) -> str:
    stats = [paper.pack.stats[name] for name in ([move.stat] if move.stat else move.stats)]
    return " / ".join((short and stat.short) or stat.name for stat in stats) or paper.word("any_stat")
