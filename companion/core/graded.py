"""What the ways of rolling share that have dice and outcomes of their own."""

from collections.abc import Collection, Mapping, Sequence
from typing import cast

from companion.core.errors import Refusal
from companion.core.events import DieView
from companion.core.model import Tone
from companion.core.pack import Move, Pack, Paper
from companion.core.rolling import Chances, Plan, Step, Terms, Way, stat_basis, stat_names, tone_of
from companion.core.state import Words
from companion.core.turn import Turn
from companion.dice import Dice


class Graded(Way):
    """It counts its own odds."""

    reads: Sequence[str] = ("stat", "stats", "instead", "number", "outcomes")
    banded = False
    tones: Mapping[str, Tone] = {"miss": "bad", "weak": "mixed", "strong": "good"}

    def steps(self, pack: Pack, move: Move) -> list[Step]:
        return [Step(name, None, None, tone_of(pack, move, name, tone)) for name, tone in self.tones.items()]

    def judge(self, ladder: Sequence[Step], total: float, against: float | None) -> Step | None:
        """A total alone decides nothing: see ``read``."""
        return None

    def chances(self, ladder: Sequence[Step], modifier: int, against: int | None, void: int | None) -> Chances:
        raise NotImplementedError

    def stats_to_pick(self, pack: Pack, move: Move) -> list[str]:
        """A move that has a number or a modifier of its own, and names no stat, rolls none."""
        own = move.number or move.modifier
        return move.stats or ([] if own else super().stats_to_pick(pack, move))

    def plan(self, turn: Turn, plan: Plan, terms: Terms) -> None:
        plan.add_stat(turn, terms.stat or plan.move.stat)

    def basis(self, pack: Pack, move: Move) -> list[Words]:
        if move.stat or self.stats_to_pick(pack, move):
            return [stat_basis(pack, move)]
        return [move.number.name] if move.number else []

    def added(self, paper: Paper, move: Move) -> str:
        named = move.stat or self.stats_to_pick(paper.pack, move)
        return stat_names(paper, move) if named else super().added(paper, move)


def one_die(dice: Dice, sides: int, term: int = 0) -> DieView:
    return cast(DieView, dice.roll(f"1d{sides}").dice[0]._replace(term=term).to_json())


def thrown_again(dice: Dice, thrown: Sequence[DieView], keep: Collection[int]) -> list[DieView]:
    if not set(keep) < set(range(len(thrown))):
        raise Refusal("out_of_range", name="keep", low=0, high=len(thrown) - 1)
    return [it if at in keep else one_die(dice, int(it["sides"]), it["term"]) for at, it in enumerate(thrown)]


def plain_die(die: DieView) -> DieView:
    """As it fell, before it was read."""
    plain = DieView(sides=die["sides"], face=die["face"], value=die["face"], term=die["term"])
    return plain | {"typed": True} if die.get("typed") else plain
