"""Exact distributions as whole-number weights, and the allowance of work that may be spent on them."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import Generic, NamedTuple, TypeVar

from companion.dice.arithmetic import Number
from companion.dice.errors import DiceError
from companion.dice.limits import MAX_ODDS_STEPS

A = TypeVar("A", bound=Hashable)
B = TypeVar("B", bound=Hashable)
C = TypeVar("C", bound=Hashable)

# Arithmetic on weights of this many bits takes about as long as one step on small ones.
BITS_PER_STEP = 600
# Python's fractions are this much slower than its whole numbers.
FRACTION_STEPS = 16


class Spread(NamedTuple, Generic[A]):
    """An outcome's chance is its weight over ``whole``. The weights fall short of it by what was cut off."""

    weights: dict[A, int]
    whole: int


def certain(outcome: A) -> Spread[A]:
    return Spread({outcome: 1}, 1)


def number_cost(numbers: Iterable[Number]) -> int:
    """The steps that one sum or comparison of such numbers takes."""
    return 1 if all(isinstance(number, int) for number in numbers) else FRACTION_STEPS


class Work:
    """Every operation is paid for before it is done, so a refusal comes quickly."""

    def __init__(self, steps: int = MAX_ODDS_STEPS) -> None:
        self.left = self._limit = steps

    def spend(self, steps: int, whole: int = 1) -> None:
        self.left -= steps * (1 + int((whole.bit_length() / BITS_PER_STEP) ** 1.5))
        if self.left < 0:
            raise DiceError("odds_too_hard", position=0, limit=self._limit)

    def map(self, spread: Spread[A], change: Callable[[A], B], cost: int = 1) -> Spread[B]:
        self.spend(len(spread.weights) * cost)
        weights: dict[B, int] = defaultdict(int)
        for outcome, weight in spread.weights.items():
            weights[change(outcome)] += weight
        return Spread(weights, spread.whole)

    def join(self, left: Spread[A], right: Spread[B], merge: Callable[[A, B], C], cost: int = 1) -> Spread[C]:
        """Two independent things, merged."""
        whole = left.whole * right.whole
        self.spend(4 + len(left.weights) * len(right.weights) * cost, whole)
        weights: dict[C, int] = defaultdict(int)
        for first, first_weight in left.weights.items():
            for second, second_weight in right.weights.items():
                weights[merge(first, second)] += first_weight * second_weight
        return Spread(weights, whole)

    def then(self, spread: Spread[A], follow: Callable[[A], Spread[B]]) -> Spread[B]:
        """Each outcome leads to a distribution of its own."""
        self.spend(6 * len(spread.weights))
        branches = []
        for outcome, weight in spread.weights.items():
            branch = follow(outcome)
            self.spend(len(branch.weights), branch.whole * spread.whole)
            branches.append((weight, branch))
        common = 1
        for whole in {branch.whole for _, branch in branches}:
            common = math.lcm(common, whole)
            self.spend(1, common)
        self.spend(sum(len(branch.weights) for _, branch in branches), common)
        weights: dict[B, int] = defaultdict(int)
        for weight, branch in branches:
            scale = weight * (common // branch.whole)
            for result, share in branch.weights.items():
                weights[result] += scale * share
        return Spread(weights, spread.whole * common)
