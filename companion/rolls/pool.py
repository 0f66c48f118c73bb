"""Some six-sided dice, of which the highest is read. Modifiers count dice."""

from collections.abc import Collection, Sequence
from fractions import Fraction

from companion.core import Move, Pack, Paper, Turn, words
from companion.core.events import DieView, RollResult
from companion.core.graded import Graded, one_die, plain_die, thrown_again
from companion.core.rolling import Chances, Plan, Step, modifier_of

SIDES = 6
MOST_DICE = 20
USUAL_BOUNDS = {"weak": 4, "strong": 6}


def _count(size: int) -> int:
    """An empty pool is two dice, of which the lower is read."""
    return min(size, MOST_DICE) if size > 0 else 2


class PoolRoll(Graded):
    """As many d6 as the stat and modifiers, 20 at most, of which the highest is read.

    It is a `miss`, `weak` from 4, `strong` on 6, and `critical` on two. An empty pool reads the lower of two dice.
    """

    name = "pool"
    tones = {**Graded.tones, "critical": "good"}
    picks_stat = True

    def steps(self, pack: Pack, move: Move) -> list[Step]:
        miss, weak, strong, critical = super().steps(pack, move)
        own = {name: outcome.lowest for name, outcome in move.outcomes.items() if outcome.lowest is not None}
        low, high = ((USUAL_BOUNDS | own)[name] for name in USUAL_BOUNDS)
        spans = ((miss, 1, low - 1), (weak, low, high - 1), (strong, high, SIDES))
        return [*(step._replace(lowest=first, highest=last) for step, first, last in spans), critical]

    def judge(self, ladder: Sequence[Step], total: float, against: float | None) -> Step:
        return next((step for step in reversed(ladder) if step.lowest and total >= step.lowest), ladder[0])

    def roll(self, turn: Turn, plan: Plan) -> RollResult:
        return {"way": self.name, "thrown": [], "modifiers": plan.modifiers}

    def read(self, turn: Turn, move: Move, result: RollResult) -> tuple[RollResult, Step]:
        """A pool that has grown gets more dice. One that has shrunk sets its last ones aside."""
        size, ladder = modifier_of(result), self.steps(turn.pack, move)
        thrown = result["thrown"] + [one_die(turn.dice, SIDES) for _ in range(_count(size) - len(result["thrown"]))]
        faces = [die["face"] for die in thrown[: _count(size)]]
        face = max(faces) if size > 0 else min(faces)
        critical = size > 0 and faces.count(SIDES) > 1
        dice: list[DieView] = []
        for place, die in enumerate(thrown[: len(faces)]):
            lit = die["face"] == face and (critical or place == faces.index(face))
            dice.append(die | {"value": face if place == faces.index(face) else 0} | ({} if lit else {"dropped": True}))
        formula = f"{len(faces)}d{SIDES}{'kh' if size > 0 else 'kl'}"
        result = result | {"formula": formula, "thrown": thrown, "dice": dice, "rolled": face, "total": face}
        return result, ladder[-1] if critical else self.judge(ladder, face, None)

    def again(self, turn: Turn, move: Move, result: RollResult, keep: Collection[int]) -> RollResult:
        return {"thrown": thrown_again(turn.dice, [plain_die(die) for die in result["dice"]], keep)}

    def chances(self, ladder: Sequence[Step], modifier: int, against: int | None, void: int | None) -> Chances:
        count, found = _count(modifier), {step.id: Fraction(0) for step in ladder}
        for face in range(1, SIDES + 1):
            reach = face if modifier > 0 else SIDES + 1 - face
            found[self.judge(ladder, face, None).id] += Fraction(reach**count - (reach - 1) ** count, SIDES**count)
        if modifier > 0:
            several = 1 - Fraction((SIDES - 1) ** count + count * (SIDES - 1) ** (count - 1), SIDES**count)
            found[self.judge(ladder, SIDES, None).id] -= several
            found[ladder[-1].id] = several
        return found

    def caption(self, paper: Paper, move: Move) -> str:
        own = move.modifier if isinstance(move.modifier, int) else 0
        dice = " + ".join(filter(None, (self.added(paper, move), str(own or ""))))
        return paper.say(words.message("log.way.pool", dice=dice))
