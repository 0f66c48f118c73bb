"""Both sides add a stat and their reputation to a check's die, and the higher wins."""

from companion.core import Cause, Move, Pack, Paper, Refusal, Turn, Words, words
from companion.core.events import Against, RollResult
from companion.core.mechanism import Fame
from companion.core.rolling import (
    Contest,
    OddsSheet,
    Plan,
    Spread,
    Terms,
    Throw,
    margins,
    stat_basis,
    stat_names,
    summed,
)
from companion.rolls.check import CheckDie
from companion.rolls.recognition import fame_of


class OpposedRoll(Contest):
    """Against the target's roll: `success`, `tie` or `failure`."""

    name = "opposed"
    reads = ("stat", "number", "outcomes")
    tones = {"failure": "bad", "tie": "neutral", "success": "good"}
    is_action = False
    reads_target = True
    number_range = (-30, 30)

    def throw(self, pack: Pack, move: Move, edge: str | None = None) -> Throw:
        return CheckDie.of(pack)

    def place(self, total: float, against: float) -> int:
        return (total >= against) + (total > against)

    def spread(self, throw: Throw) -> Spread:
        return margins(throw.spread())

    def plan(self, turn: Turn, plan: Plan, terms: Terms) -> None:
        roller = plan.cause.actor
        plan.add_stat(turn, terms.stat or plan.move.stat)
        if fame := Fame.of(turn.pack):
            plan.add(fame_of(turn, roller), words.name_of("tracks", fame.track))
        if other := plan.cause.other:
            sheet = other.of(turn.state)
            cowed = sum(bonus["value"] for bonus in sheet["bonuses"].values() if bonus.get("against") == roller.id)
            stat = turn.pack.names(sheet, turn.state).stat(plan.stat) if plan.stat else 0
            base = stat + fame_of(turn, other) + cowed
            plan.against = Against(total=base, words=other.name)
        elif terms.number is not None:
            plan.against = Against(total=terms.number, words=words.message("mod.opponent"))
        else:
            plan.missing = Refusal("needs_target")

    def roll(self, turn: Turn, plan: Plan) -> RollResult:
        result, theirs = super().roll(turn, plan), CheckDie.of(turn.pack).roll(turn.dice)
        result["against"] = result["against"] | {"dice": theirs["dice"]}
        result["against"]["total"] += int(theirs["rolled"])
        return result

    def settle(self, turn: Turn, cause: Cause, result: RollResult) -> None:
        """Beating someone once ends the penalty against them."""
        if cause.other and result.get("outcome") in ("success", "failure"):
            roller = cause.actor
            winner, loser = (roller, cause.other) if result["outcome"] == "success" else (cause.other, roller)
            for id_, bonus in (turn.get(winner.at("bonuses")) or {}).items():
                if bonus.get("against") == loser.id:
                    turn.set(winner.at("bonuses", id_), None)

    def basis(self, pack: Pack, move: Move) -> list[Words]:
        return [stat_basis(pack, move)] if move.stat else []

    def caption(self, paper: Paper, move: Move) -> str:
        fame, die = Fame.of(paper.pack), paper.dice(CheckDie.of(paper.pack).formula)
        reputation = paper.pack.tracks[fame.track].name if fame else ""
        return summed(paper, move, stat_names(paper, move, short=True), reputation, die)

    def odds_sheet(self, paper: Paper) -> OddsSheet:
        return OddsSheet(
            paper.word("lead"), paper.word("odds_lead_about"), [(words.signed(it), it, 0) for it in range(-5, 6)]
        )
