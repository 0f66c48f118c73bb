"""One die, with any penalty, under a stat. The die's top face always fails."""

from collections.abc import Iterable

from companion.core import Move, Pack, Paper, Turn, Words, words
from companion.core.events import Against, RollResult
from companion.core.faults import Fault, Place, fault
from companion.core.rolling import Contest, OddsSheet, Plan, Throw, stat_basis, stat_names


class SaveRoll(Contest):
    """A die under the `stat`."""

    name = "save"
    reads = ("stat", "outcomes")
    rolls_under = True
    is_action = takes_target = False

    def throw(self, pack: Pack, move: Move, edge: str | None = None) -> Throw:
        return Throw(f"1d{pack.checks.die}")

    def place(self, total: float, against: float) -> int:
        return total < against

    def finish_plan(self, turn: Turn, plan: Plan) -> None:
        stat = plan.move.stat or ""
        value = plan.facts(turn).sheet.stat(stat)
        top = turn.pack.checks.die + plan.modifier
        plan.against = Against(total=value, words=words.name_of("stats", stat), bar=min(value, top))

    def bar(self, pack: Pack, result: RollResult) -> int | None:
        against = result.get("against")
        top = pack.checks.die + sum(part["value"] for part in result["modifiers"])
        return min(against["total"], top) if against else None

    def basis(self, pack: Pack, move: Move) -> list[Words]:
        return [words.message("ui.move.under", stat=stat_basis(pack, move))]

    def caption(self, paper: Paper, move: Move) -> str:
        return f"{paper.dice(self.throw(paper.pack, move).formula)} < {stat_names(paper, move, short=True)}"

    def odds_sheet(self, paper: Paper) -> OddsSheet:
        die = paper.pack.checks.die
        rows = [(f"{value}+" if value == die else str(value), 0, value) for value in range(2, die + 1, die // 25 + 1)]
        return OddsSheet(paper.word("save_margin"), paper.word("odds_save_about"), rows)

    def faults(self, pack: Pack, move: Move, place: Place) -> Iterable[Fault]:
        if not move.stat:
            yield fault("missing", (*place, "stat"), found="stat")
