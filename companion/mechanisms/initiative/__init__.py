from collections.abc import Iterable

from companion.core import Id as Id
from companion.core import Pack, Sheet, Turn, words
from companion.core.events import Detail
from companion.core.faults import Fault, Place, defined
from companion.core.mechanism import TurnOrder
from companion.core.model import StatId
from companion.core.seats import Audience
from companion.rolls.check import CheckDie


class Initiative(TurnOrder):
    """A fight's order is rolled: a stat and a check's die, with no other modifier. Ties roll again."""

    key = "initiative"

    stat: StatId
    """What is added to the die."""
    criticals: bool = True
    """The top face adds one more die and a 1 subtracts one."""

    def faults(self, pack: Pack, place: Place) -> Iterable[Fault]:
        return defined((*place, "stat"), self.stat, pack.stats, "stats")

    def score(self, turn: Turn, sheet: Sheet, audience: Audience, *, tie: bool = False) -> int:
        sides, stat = turn.pack.checks.die, sheet.of(turn.state)["stats"].get(self.stat, 0)
        thrown = CheckDie(f"1d{sides}", sides, self.criticals).roll(turn.dice)
        total, formula = int(thrown["rolled"]) + stat, thrown["formula"] + words.signed(stat)
        who = words.named(sheet.name, words.message("log.tie_break")) if tie else sheet.name
        turn.detail(Detail(kind="roll", words=who, formula=formula, total=total, dice=thrown["dice"]), audience)
        return total
