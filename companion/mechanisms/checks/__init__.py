from collections.abc import Iterable

from companion.core import Pack, Paper
from companion.core.checks import CheckRules, SkillKinds
from companion.core.faults import Fault, Place, defined
from companion.core.mechanism import Party, Printed
from companion.core.pack import Row, Table
from companion.core.views import CharacterView
from companion.core.words import signed


class Checks(CheckRules):
    """The die, skills, circumstances and difficulties of the moves that have `roll: check`."""

    common = True
    sources = ("circumstances",)

    def faults(self, pack: Pack, place: Place) -> Iterable[Fault]:
        ladders = kinds.names() if (kinds := SkillKinds.of(pack)) else ()
        for key, skills in (("skills", self.skills), ("catalogue", self.catalogue)):
            for name, skill in skills.items():
                yield from defined((*place, key, name, "stat"), skill.stat, pack.stats, "stats")
                yield from defined((*place, key, name, "ladder"), skill.ladder, ladders, "mechanisms.ladders.kinds")

    def rows(self, pack: Pack, table: Table) -> list[Row]:
        return [[case.name, signed(case.value)] for case in self.circumstances.values()]

    @staticmethod
    def printed(paper: Paper, character: CharacterView, party: Party) -> Printed:
        return Printed({"lists_skills": True, "led_by_skills": True} if Checks.of(paper.pack) else {})
