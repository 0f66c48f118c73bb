"""One die under a reputation: has somebody heard of them?"""

from companion.core import Cause, Move, Pack, Paper, Sheet, Turn, Words, words
from companion.core.events import Against, RollResult
from companion.core.mechanism import Fame
from companion.core.numbers import track_value
from companion.core.rolling import Contest, OddsSheet, Plan, Terms, Throw


def fame_of(turn: Turn, sheet: Sheet) -> int:
    if sheet.is_npc:
        return turn.state["npcs"][sheet.id].get("reputation", 0)
    fame = Fame.of(turn.pack)
    return track_value(turn.pack, turn.character(sheet.id), fame.track) if fame else 0


class RecognitionRoll(Contest):
    """A die under a reputation."""

    name = "recognition"
    reads = ("number", "outcomes")
    modified = False
    rolls_under = True
    reads_target = True
    number_range = (-30, 30)

    def throw(self, pack: Pack, move: Move, edge: str | None = None) -> Throw:
        return Throw(f"1d{pack.checks.die}")

    def place(self, total: float, against: float) -> int:
        return total < abs(against)

    def plan(self, turn: Turn, plan: Plan, terms: Terms) -> None:
        """With neither a target nor a number, it asks whether a stranger has heard of the character."""
        if terms.number is not None and not plan.cause.other:
            fame = terms.number
        else:
            fame = fame_of(turn, plan.cause.other or plan.cause.actor)
        plan.against = Against(total=abs(fame), words=words.message("mod.reputation"), bad=fame < 0)

    def settle(self, turn: Turn, cause: Cause, result: RollResult) -> None:
        if result.get("outcome") == "success":
            bad = result["against"]["bad"]
            turn.remark(words.message("log.bad_name" if bad else "log.good_name"), "bad" if bad else "good")

    def basis(self, pack: Pack, move: Move) -> list[Words]:
        return [words.message("ui.move.number.recognition")]

    def caption(self, paper: Paper, move: Move) -> str:
        fame = Fame.of(paper.pack)
        reputation = paper.pack.tracks[fame.track].name if fame else paper.word("reputation")
        return f"{paper.dice(self.throw(paper.pack, move).formula)} < {reputation}"

    def odds_sheet(self, paper: Paper) -> OddsSheet:
        die = paper.pack.checks.die
        rows = [(str(fame), 0, fame) for fame in range(1, die + 1, die // 25 + 1)]
        return OddsSheet(paper.word("reputation"), paper.word("odds_reputation_about"), rows)
