from collections.abc import Collection, Iterable

from companion.core import Cause, Extra, Pack, Sheet, Turn, Words, words
from companion.core import Id as Id
from companion.core.faults import Fault, Place, defined, fault, wide_enough
from companion.core.harm import Blow, NpcWounds, hurt
from companion.core.model import TableId
from companion.core.numbers import aboard
from companion.core.pack import Row, Table
from companion.core.prompts import Answer, as_options, ask
from companion.core.seats import EVERYONE, GM_ONLY
from companion.core.state import Npc, NpcKind, NumberField


def _passengers_hit(turn: Turn, answer: Answer) -> None:
    hit = [sheet for sheet in map(turn.anyone, answer.options) if not turn.get(sheet.at("retired"))]
    if any(map(turn.in_the_open, hit)):
        # Who was aboard is the GM's to know, but harm that shows on a sheet belongs in the log too.
        turn.log("answer", words.message("log.passengers_hit", amount=answer.value), EVERYONE, tone="bad")
    for sheet in hit:
        hurt(turn, sheet, Blow(answer.value))


def _direct(turn: Turn, blow: Blow, direct: bool) -> None:
    blow.direct = direct


class NpcHarm(NpcWounds):
    """What harm does to NPCs, groups and vehicles. Its description goes by the total, and the rest by each blow."""

    key = "npc_harm"
    extras = (Extra("npc.harm", "direct", bool, _direct, "The whole blow may reach a vehicle's passengers.", False),)
    answers = {"passengers": _passengers_hit}
    sources = ("sudden_death", "passengers")
    extends_rows = True

    tables: dict[NpcKind, TableId] = {}
    """For each kind, the table whose rows describe 1, 2, 3... harm in all, in their second cell."""
    sudden_death: list[int] = []
    """The d6 that kills an NPC outright, for a blow of 1, 2, 3... A heavier blow always does."""
    passengers: list[int] = []
    """What may reach a vehicle's passengers from a blow of 1, 2, 3... All of a heavier blow may."""

    def faults(self, pack: Pack, place: Place) -> Iterable[Fault]:
        for kind, name in self.tables.items():
            yield from defined((*place, "tables", kind), name, pack.tables, "tables")
            yield from wide_enough(pack, name, 2)
            if name in pack.tables and pack.tables[name].gm:
                yield fault("unused", ("tables", name, "gm"), other=self.key)
        for at, face in enumerate(self.sudden_death):
            if not 1 <= face <= 6:
                code, limit = ("too_low", 1) if face < 1 else ("too_high", 6)
                yield fault(code, (*place, "sudden_death", at), limit=limit)
        for at, harm in enumerate(self.passengers):
            if harm < 0:
                yield fault("too_low", (*place, "passengers", at), limit=0)

    def rows(self, pack: Pack, table: Table) -> list[Row]:
        """Adds a last cell. Rows past the settings' numbers ("always", "all of it") write their own."""
        faces = [str(face) if face == 6 else f"{face}+" for face in self.sudden_death]
        cells = faces if table.source == "sudden_death" else list(map(str, self.passengers))
        return [[*row, *cells[at : at + 1]] for at, row in enumerate(table.rows)]

    def described_by(self) -> Collection[str]:
        return self.tables.values()

    def describe(self, pack: Pack, npc: Npc) -> Words:
        name = self.tables.get(npc["kind"])
        if not (name and npc.get("harm") and (rows := pack.rows_of(pack.tables[name]))):
            return None
        return {"pack": words.row_key(name, rows[min(npc["harm"], len(rows)) - 1])}

    def throws_dice(self) -> bool:
        return bool(self.sudden_death)

    def struck(self, turn: Turn, npc: Sheet, blow: Blow, taken: int) -> None:
        now, audience = turn.state["npcs"][npc.id], turn.audience(npc, "numbers")
        if taken and (said := self.describe(turn.pack, now)):
            turn.remark(said, audience=turn.audience(npc, "state"))
        if now["kind"] == "npc" and taken and self.sudden_death and not now.get("dead"):
            needs = self.sudden_death[taken - 1] if taken <= len(self.sudden_death) else None
            about = words.message("log.sudden_death", face=needs)
            if needs is None or turn.side_roll("1d6", about, audience).total >= needs:
                turn.set(npc.at("dead"), True)
            else:
                turn.remark(words.message("log.survives", who=npc.name), audience=audience)
        reach = self.passengers[taken - 1] if 0 < taken <= len(self.passengers) else taken
        if now["kind"] == "vehicle" and (harm := blow.amount if blow.direct else reach):
            turn.remark(words.message("log.passengers", amount=harm), "bad", audience)
            if inside := aboard(turn.state, now):
                self._ask_who_is_hit(turn, npc, inside, harm)

    def _ask_who_is_hit(self, turn: Turn, vehicle: Sheet, inside: list[Sheet], harm: int) -> None:
        """The GM may add to the harm, for a crash or an explosion."""
        options = as_options((sheet.id, sheet.name) for sheet in inside)
        number = NumberField(min=0, max=99, default=min(harm, 99), words=words.message("prompt.rating"))
        title = words.message("prompt.passengers", vehicle=vehicle.name)
        rolls = (self.throws_dice() and any(sheet.is_npc for sheet in inside)) or None
        with turn.asking(GM_ONLY):
            ask(
                turn,
                "passengers",
                Cause(""),
                title,
                None,
                options,
                count=len(inside),
                least=0,
                number=number,
                rolls=rolls,
            )
