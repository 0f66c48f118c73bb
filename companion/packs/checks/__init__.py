"""What the models cannot see: whether a pack's parts fit each other."""

from companion.core.faults import Fault
from companion.packs.checks.basics import check_basics
from companion.packs.checks.effects import check_common_effects
from companion.packs.checks.formulas import check_formulas
from companion.packs.checks.mechanisms import check_mechanisms
from companion.packs.checks.moves import check_move
from companion.packs.checks.playbooks import check_playbooks
from companion.packs.checks.sheets import check_sheets
from companion.packs.checks.tables import check_table, gaps
from companion.rules.pack import Pack

__all__ = ["cross_check", "gaps"]


def cross_check(pack: Pack) -> list[Fault]:
    faults = [*check_basics(pack), *check_playbooks(pack), *check_mechanisms(pack), *check_sheets(pack)]
    faults += [*check_formulas(pack), *check_common_effects(pack)]
    for name in pack.moves:
        faults += check_move(pack, name)
    for name in pack.tables:
        faults += check_table(pack, name)
    return faults
