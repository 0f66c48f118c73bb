"""What a blow leaves besides lost points: worn armour, and a critical injury."""

from companion.core import Sheet, Turn, words
from companion.core.harm import Blow
from companion.core.mechanism import attack_kinds
from companion.core.model import Model, TableId
from companion.core.numbers import worn
from companion.core.state import Injury

MOST_DRAWS = 20
"""Somebody may have every injury that a table holds."""


class InjuryTable(Model):
    shorthand = "table"

    table: TableId
    grave: list[int | str] = []
    """The rows, by their first cells, that make a Death Save harder."""


def wear_armor(turn: Turn, victim: Sheet, blow: Blow) -> None:
    """Every piece in that place wears, though only the best has counted."""
    pieces = [("items", id_, blow.place) for id_, item in worn(victim.of(turn.state)).items() if blow.place in item]
    for piece in [(blow.place,), *pieces]:
        intact = victim.at("intact", "/".join(piece))
        if victim.is_npc and attack_kinds(turn.pack) and turn.get(intact) is None:
            turn.set(intact, turn.get(victim.at(*piece)), soft=True, quiet=True)
        turn.add(victim.at(*piece), -(1 if blow.ablate is None else blow.ablate))


def injury_from(turn: Turn, victim: Sheet, blow: Blow, listed: InjuryTable | None) -> Injury:
    """One that the victim has already is drawn again. With no table, it waits for the GM to name it."""
    had = {injury.get("row") for injury in victim.of(turn.state).get("injuries", {}).values()}
    if listed is None or blow.name:
        return Injury(step=1, name=blow.name or None)
    for _ in range(MOST_DRAWS):
        for row, said in turn.draw(listed.table, turn.audience(victim, "state"))[:1]:
            if (key := words.row_key(listed.table, row)) not in had:
                return Injury(step=1, name=said, row=key, grave=str(row[0]) in map(str, listed.grave) or None)
    return Injury(step=1)
