"""A percentile die, which says yes from the move's `dv` up. Doubles are a match."""

from collections.abc import Collection, Sequence
from fractions import Fraction

from companion.core import Move, Paper, Turn, words
from companion.core.events import Against, RollResult
from companion.core.graded import Graded, one_die, thrown_again
from companion.core.rolling import Chances, Plan, Step, Terms, modifier_of

SIDES = 100
EVEN_ODDS = 51


class OracleRoll(Graded):
    """A d100: `yes` from the `dv` up, else `no`. Doubles are a match."""

    name = "oracle"
    reads = ("dv", "outcomes")
    tones = {"no": "mixed", "yes": "good"}
    modified = is_action = False

    def plan(self, turn: Turn, plan: Plan, terms: Terms) -> None:
        lowest = EVEN_ODDS if plan.move.dv is None else plan.facts(turn).reckon(plan.move.dv)
        plan.against = Against(total=lowest, words=words.message("mod.yes_from"))

    def roll(self, turn: Turn, plan: Plan) -> RollResult:
        result = RollResult(way=self.name, formula=f"1d{SIDES}", dice=[one_die(turn.dice, SIDES)], modifiers=[])
        return result | {"against": plan.against} if plan.against else result

    def read(self, turn: Turn, move: Move, result: RollResult) -> tuple[RollResult, Step]:
        face = result["dice"][0]["face"]
        total, match = face + modifier_of(result), face % 11 == 0 or face == SIDES
        step = self.steps(turn.pack, move)[total >= result["against"]["total"]]
        return result | {"rolled": face, "total": total, "match": match}, step

    def again(self, turn: Turn, move: Move, result: RollResult, keep: Collection[int]) -> RollResult:
        return {"dice": thrown_again(turn.dice, result["dice"], keep)}

    def chances(self, ladder: Sequence[Step], modifier: int, against: int | None, void: int | None) -> Chances:
        no = Fraction(max(0, min(SIDES, (EVEN_ODDS if against is None else against) - 1)), SIDES)
        return {"no": no, "yes": 1 - no}

    def caption(self, paper: Paper, move: Move) -> str:
        return paper.dice(f"1d{SIDES}")
