"""An action die plus a stat, against two challenge dice. Each that the score is above is beaten."""

from collections import Counter
from collections.abc import Collection, Sequence
from fractions import Fraction
from itertools import product

from companion.core import Move, Paper, Turn, words
from companion.core.events import DieView, RollResult
from companion.core.graded import Graded, one_die, plain_die, thrown_again
from companion.core.rolling import Chances, Plan, Step, modifier_of, summed
from companion.core.state import present

ACTION_SIDES = 6
CHALLENGE_SIDES = 10
HIGHEST_SCORE = 10


class ChallengeRoll(Graded):
    """A d6 plus the stat, 10 at most, against two d10.

    It is a `miss`, `weak` or `strong` by how many it beats. Equal d10 are a match.
    """

    name = "challenge"
    picks_stat = True
    action_dice = 1

    def _score(self, face: int, modifier: int, void: int | None) -> int:
        return min(HIGHEST_SCORE, (0 if face == void else face) + modifier)

    def roll(self, turn: Turn, plan: Plan) -> RollResult:
        dice = [one_die(turn.dice, ACTION_SIDES) for _ in range(self.action_dice)]
        challenge = [one_die(turn.dice, CHALLENGE_SIDES, 1) for _ in range(2)]
        result = RollResult(way=self.name, formula=f"1d{ACTION_SIDES}" if dice else "", dice=dice, challenge=challenge)
        return present(result | {"modifiers": plan.modifiers, "void": plan.void if dice else None})

    def read(self, turn: Turn, move: Move, result: RollResult) -> tuple[RollResult, Step]:
        face, void = sum(die["face"] for die in result["dice"]), result.get("void")
        score = self._score(face, modifier_of(result), void)
        dice = [plain_die(die) | {"value": 0 if face == void else face} for die in result["dice"]]
        challenge: list[DieView] = []
        for die in map(plain_die, result["challenge"]):
            beaten = die["face"] < max(score, result.get("burned", 0))
            challenge.append(die | {"success": True} if beaten else die)
        match = challenge[0]["face"] == challenge[1]["face"]
        result = result | {"dice": dice, "challenge": challenge, "rolled": face, "total": score, "match": match}
        return result, self.steps(turn.pack, move)[sum("success" in die for die in challenge)]

    def again(self, turn: Turn, move: Move, result: RollResult, keep: Collection[int]) -> RollResult:
        thrown = thrown_again(turn.dice, [*result["dice"], *result["challenge"]], keep)
        return {"dice": thrown[:-2], "challenge": thrown[-2:]}

    def chances(self, ladder: Sequence[Step], modifier: int, against: int | None, void: int | None) -> Chances:
        faces = range(1, ACTION_SIDES + 1) if self.action_dice else [0]
        scores, sides = [self._score(face, modifier, void) for face in faces], range(1, CHALLENGE_SIDES + 1)
        beaten = Counter((score > one) + (score > other) for score, one, other in product(scores, sides, sides))
        return {step.id: Fraction(beaten[count], beaten.total()) for count, step in enumerate(ladder)}

    def caption(self, paper: Paper, move: Move) -> str:
        score = summed(paper, move, paper.dice(f"1d{ACTION_SIDES}") * self.action_dice, self.added(paper, move))
        return paper.say(words.message("log.way.challenge", score=score, dice=paper.dice(f"2d{CHALLENGE_SIDES}")))
