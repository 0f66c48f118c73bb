"""Tree to exact odds."""

import math
import operator
from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from companion.dice.arithmetic import Function, Number, bounded, calculate, plain
from companion.dice.errors import DiceError
from companion.dice.formula import Data, Source
from companion.dice.labels import Stats, stats_in
from companion.dice.limits import MAX_ODDS_DIGITS, MAX_ODDS_STEPS
from companion.dice.plan import Select, make_plan
from companion.dice.spread import FRACTION_STEPS, Spread, Work, certain, number_cost
from companion.dice.term_odds import Hand, TermOdds, hand_tally, select
from companion.dice.tree import Call, Chain, Labelled, Node, Pool, Term, inputs


class Odds(NamedTuple):
    """The chance of each total, lowest first.

    Open-ended dice are followed only so far. ``cut_off`` is the chance of all that was left out,
    and ``min``, ``max`` and ``mean`` describe the rest.
    """

    distribution: dict[int | float, Fraction]
    min: int | float
    max: int | float
    mean: float
    cut_off: Fraction

    def to_json(self) -> dict[str, Any]:
        chances = {str(total): _ratio(chance) for total, chance in self.distribution.items()}
        shape = {"min": self.min, "max": self.max, "mean": self.mean, "distribution": chances}
        return shape | ({"cut_off": _ratio(self.cut_off)} if self.cut_off else {})


def _ratio(chance: Fraction) -> str:
    return f"{chance.numerator}/{chance.denominator}"


def odds(formula: str, data: Data | None = None, *, stats: Stats | None = None, steps: int = MAX_ODDS_STEPS) -> Odds:
    """The exact distribution of a formula's total, or a DiceError if that would take more than ``steps``."""
    work = Work(steps)
    with Source(formula) as source:
        exact = _spread(source.read(data, stats or stats_in(data)).tree, work)
        work.spend(len(exact.weights) * FRACTION_STEPS, exact.whole)
        weights, whole = work.map(exact, plain)
        if math.log10(whole) >= MAX_ODDS_DIGITS:
            raise DiceError("odds_too_fine", position=0, limit=MAX_ODDS_DIGITS)
    covered = sum(weights.values())
    distribution = {total: Fraction(weights[total], whole) for total in sorted(weights)}
    # Summed from the rounded totals: exact ones could need a vast common denominator.
    mean = sum(Fraction(total) * weight for total, weight in weights.items())
    return Odds(distribution, min(weights), max(weights), float(mean / covered), Fraction(whole - covered, whole))


def _spread(node: Node, work: Work) -> Spread[Number]:
    if isinstance(node, Labelled):
        return _spread(node.inner, work)
    if isinstance(node, Chain):
        total = _spread(node.first, work)
        for function, operand, position in node.links:
            total = _paired(function, total, _spread(operand, work), position, work)
        return total
    if isinstance(node, Call):
        return _call(node, work)
    if isinstance(node, Term):
        return work.then(_together(inputs(node), work), partial(_term, node, work))
    if isinstance(node, Pool):
        members = [_spread(member, work) for member in node.members]
        return work.then(_together(inputs(node), work), partial(_pool, node, members, work))
    return certain(node)


def _paired(function: Function, left: Spread[Number], right: Spread[Number], at: int, work: Work) -> Spread[Number]:
    cost = 2 * max(number_cost(left.weights), number_cost(right.weights), function.cost)
    return work.join(left, right, lambda first, second: calculate(function, (first, second), at), cost)


def _call(call: Call, work: Work) -> Spread[Number]:
    function, arguments, position = call
    if function.folds:
        total = _spread(arguments[0], work)
        for argument in arguments[1:]:
            total = _paired(function, total, _spread(argument, work), position, work)
        return total
    cost = function.cost + FRACTION_STEPS * len(arguments)
    return work.map(_together(arguments, work), lambda values: calculate(function, values, position), cost)


def _together(nodes: Sequence[Node], work: Work) -> Spread[Hand]:
    """Every combination of the nodes' totals, in order."""
    combined: Spread[Hand] = certain(())
    cost = 1
    for node in nodes:
        part = _spread(node, work)
        cost += number_cost(part.weights)
        combined = work.join(combined, part, lambda values, value: (*values, value), cost)
    return combined


def _term(term: Term, work: Work, values: Hand) -> Spread[Number]:
    work.spend(20 * len(values))
    plan = make_plan(term, values)
    sums = TermOdds(plan, work).total()
    cost = 2 * number_cost([plan.offset, *sums.weights])
    return work.map(sums, lambda total: bounded(plan.sign * total + plan.offset, term.position), cost)


def _pool(pool: Pool, members: list[Spread[Number]], work: Work, values: Hand) -> Spread[Number]:
    work.spend(20 * len(values) + sum(len(member.weights) for member in members))
    plan = make_plan(pool, values)
    cost = max(number_cost(values), *(number_cost(member.weights) for member in members))
    scoring = cost * (1 + 2 * len(plan.scores))
    sums: Spread[Number] = certain(0)
    if not plan.steps:
        for member in members:
            sums = work.join(sums, work.map(member, lambda total: plan.score(total)[0], scoring), operator.add, cost)
    else:
        tally = hand_tally(plan.steps, len(members), cost)
        hands = certain(tally.nothing)
        for member in members:
            hands = work.join(hands, work.map(member, lambda total: (total,), cost), tally.merge, tally.cost)
        for step in plan.steps:
            assert isinstance(step, Select)
            hands = select(hands, step, work, tally.cost)
        work.spend(sum(map(len, hands.weights)) * scoring)
        sums = work.map(hands, lambda hand: sum(plan.score(total)[0] for total in hand))
    return work.map(sums, lambda total: bounded(total, pool.position), cost)
