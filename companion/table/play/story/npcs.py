"""The GM's NPCs, groups and vehicles."""

from typing import Literal

from companion.core import Command, Id, Refusal, Sheet, Turn, words
from companion.core.commands import Amount, DiceText, Ids, Name, Numbers, Rolling
from companion.core.harm import Blow, hurt
from companion.core.seats import GM_ONLY, npc_audience
from companion.core.sheets import MAX_NPCS, add_npc
from companion.core.state import NpcKind
from companion.table.play.characters.sheets import set_stats
from companion.table.play.extended import apply_extras, extended


@extended("npc")
class NpcFields(Command):
    visibility: Literal["public", "secret"] | None = None
    armor: Amount | None = None
    harm: Amount | None = None
    hp: Amount | None = None
    """With hit points: what is left. A vehicle's structural points."""
    max_hp: Amount | None = None
    stats: Numbers = {}
    passengers: Ids | None = None
    """Characters and NPCs inside a vehicle."""
    dead: bool | None = None


class CreateNpc(NpcFields):
    """Secret unless said otherwise."""

    type: Literal["npc.create"]
    npc: Id | None = None
    name: Name
    kind: NpcKind = "npc"

    def play(self, turn: Turn) -> None:
        id_ = turn.new_id("npcs", self.npc, MAX_NPCS)
        if id_ in turn.state["characters"]:
            raise Refusal("id_taken", name=id_)
        add_npc(turn, id_, self.name, self.kind, "secret")
        _fill(turn, id_, self.model_copy(update={"max_hp": self.max_hp or self.hp}))
        turn.as_one_change()
        turn.log("npc", words.message("log.npc_created", who=words.npc(id_)), npc_audience(turn.state["npcs"][id_]))


class SetNpc(NpcFields):
    type: Literal["npc.set"]
    npc: Id
    name: Name | None = None
    archived: bool | None = None

    def play(self, turn: Turn) -> None:
        before = npc_audience(turn.npc(self.npc))
        if self.name is not None:
            turn.set(("npcs", self.npc, "name"), self.name)
        if self.archived is not None:
            turn.set(("npcs", self.npc, "archived"), self.archived or None)
        _fill(turn, self.npc, self)
        who, after = words.npc(self.npc), npc_audience(turn.state["npcs"][self.npc])
        turn.names(("npcs", self.npc))
        if before == GM_ONLY != after:
            turn.log("npc", words.message("log.npc_created", who=who), after)
        else:
            turn.log("npc", words.message("log.edited", what=who), GM_ONLY, quiet=True)


def _fill(turn: Turn, id_: str, command: NpcFields) -> None:
    npc = ("npcs", id_)
    if command.max_hp is not None and turn.get((*npc, "max_hp")) is not None:
        turn.resize((*npc, "hp"), (*npc, "max_hp"), command.max_hp)
    for name in ("armor", "harm", "hp"):
        if (value := getattr(command, name)) is not None:
            turn.put((*npc, name), value)
    set_stats(turn, Sheet(id_, "npcs"), command.stats)
    if command.passengers is not None:
        for passenger in command.passengers:
            if turn.get(turn.anyone(passenger).at("kind")) == "vehicle":
                raise Refusal("vehicle_as_passenger")
        turn.set((*npc, "passengers"), list(dict.fromkeys(command.passengers)) or None)
    apply_extras(turn, "npc", id_, command)
    for name in ("dead", "visibility"):
        if (value := getattr(command, name)) is not None:
            turn.set((*npc, name), value or None)


@extended("npc.harm")
class HarmNpc(Rolling):
    type: Literal["npc.harm"]
    npc: Id
    amount: Amount | DiceText
    ap: bool = False
    critical: bool = False

    def play(self, turn: Turn) -> None:
        npc, blow = Sheet(self.npc, "npcs"), Blow(0, ap=self.ap, critical=self.critical)
        audience = npc_audience(turn.npc(self.npc))
        apply_extras(turn, "npc.harm", blow, self)
        blow.amount = max(0, turn.amount(self.amount, words.message("log.harm_dice")))
        turn.log("npc", words.message("log.harm", amount=blow.amount), audience, who=npc.name, npc=self.npc)
        turn.names(npc.at())
        hurt(turn, npc, blow)
