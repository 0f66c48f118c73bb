"""The GM's NPCs, groups and vehicles."""

from itertools import islice
from typing import Annotated, Literal

from pydantic import Field

from companion.core import Id, Refusal, Sheet, Turn, words
from companion.core.commands import Amount, Ids, Name, Rolling
from companion.core.errors import known
from companion.core.harm import hurt
from companion.core.pack import MAX_CARRIED
from companion.core.seats import GM_ONLY, npc_audience
from companion.core.sheets import MAX_NPCS, add_npc
from companion.core.state import Exposure, NpcKind
from companion.table.parsing import parse_part
from companion.table.play.characters.harm import BlowFields
from companion.table.play.characters.items import NewItem, add_item
from companion.table.play.characters.parts import (
    BeingFields,
    grant_moves,
    notice_stats,
    set_armor,
    set_fields,
    set_skills,
    set_stats,
)
from companion.table.play.extended import apply_extras, extended
from companion.table.play.story.foes import fitted, free_names, listed_recipe, recipe
from companion.table.play.story.turns import join

Count = Annotated[int, Field(ge=1, le=20, strict=True)]


@extended("npc")
class NpcFields(BeingFields):
    visibility: Exposure | None = None
    """What the table sees: nothing, its name (`veiled`), its state in words (`described`), or its numbers."""
    harm: Amount | None = None
    hp: Amount | None = None
    """With hit points: what is left. A vehicle's structural points."""
    max_hp: Amount | None = None
    passengers: Ids | None = None
    """Characters and NPCs inside a vehicle."""
    dead: bool | None = None


class CreateNpc(NpcFields):
    """Secret unless said otherwise."""

    type: Literal["npc.create"]
    npc: Id | None = None
    name: Name | None = None
    kind: NpcKind = "npc"
    items: Annotated[list[NewItem], Field(max_length=MAX_CARRIED)] = []
    foe: Id | None = None
    """The bestiary's entry to start from. Without it, `name` is needed."""
    count: Count | None = None
    """So many alike. With this or `foe`, a name that is in use gets a number."""

    def play(self, turn: Turn) -> None:
        if self.foe:
            listed = listed_recipe(turn.local_pack.bestiary[known("foe", self.foe, turn.pack.bestiary)])
            given = self.model_dump(exclude={"foe"}, exclude_unset=True)
            maps = {key: listed[key] | given.get(key, {}) for key in ("stats", "skills", "fields")}
            parse_part(CreateNpc, listed | given | maps | {"count": self.count or 1}).play(turn)
        else:
            self.make(turn)

    def make(self, turn: Turn) -> list[str]:
        if self.name is None:
            raise Refusal("bad_field", field="name", reason=words.message("reason.empty"))
        free = free_names(turn, self.name, secret=self.visibility in (None, "secret"))
        names = list(islice(free, self.count)) if self.count else [self.name]
        ids = [self._make_one(turn, name, None if place else self.npc) for place, name in enumerate(names)]
        who = [words.npc(id_) for id_ in ids] if len(ids) > 1 else words.npc(ids[0])
        turn.log("npc", words.message("log.npc_created", who=who), npc_audience(turn.state["npcs"][ids[0]]))
        return ids

    def _make_one(self, turn: Turn, name: str, wanted: str | None) -> str:
        id_, before = turn.new_id("npcs", wanted, MAX_NPCS, "too_many_npcs"), len(turn.changes)
        if id_ in turn.state["characters"]:
            raise Refusal("id_taken", name=id_)
        add_npc(turn, id_, name, self.kind, "secret")
        _fill(turn, id_, self.model_copy(update={"max_hp": self.max_hp or self.hp}))
        for item in self.items:
            add_item(turn, Sheet(id_, "npcs"), item)
        turn.as_one_change(before)
        return id_


class CopyNpc(Rolling):
    """Adds more of an NPC, numbered, unhurt, and as visible as it is. They join a fight that it is in."""

    type: Literal["npc.copy"]
    npc: Id
    count: Count = 1

    def play(self, turn: Turn) -> None:
        npc = turn.npc(self.npc)
        more = {"id": self.id, "type": "npc.create", "visibility": npc["visibility"], "count": self.count}
        ids = parse_part(CreateNpc, fitted(turn.pack, recipe(npc)) | more).make(turn)
        if self.npc in turn.state["turns"].get("order", ()):
            join(turn, ids)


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
        elif self.dead is not None and self.npc in turn.state["turns"].get("order", ()):
            turn.log("npc", who, after)
        else:
            turn.log("npc", words.message("log.edited", what=who), GM_ONLY, quiet=True)


def _fill(turn: Turn, id_: str, command: NpcFields) -> None:
    sheet, npc = Sheet(id_, "npcs"), ("npcs", id_)
    if command.max_hp is not None and turn.get((*npc, "max_hp")) is not None:
        turn.resize((*npc, "hp"), (*npc, "max_hp"), command.max_hp)
    for place in ("armor", "head_armor"):
        if (value := getattr(command, place)) is not None:
            set_armor(turn, sheet, place, value)
    for name in ("harm", "hp"):
        if (value := getattr(command, name)) is not None:
            turn.put((*npc, name), value)
    before = set_stats(turn, sheet, command.stats)
    if command.max_hp is None:
        notice_stats(turn, sheet, before)
    set_skills(turn, sheet, command.skills)
    set_fields(turn, sheet, command.fields, command.were)
    if command.moves is not None:
        grant_moves(turn, sheet, command.moves)
    if command.passengers is not None:
        for passenger in command.passengers:
            if turn.get(turn.anyone(passenger).at("kind")) == "vehicle":
                raise Refusal("vehicle_as_passenger")
        turn.set((*npc, "passengers"), list(dict.fromkeys(command.passengers)) or None)
    apply_extras(turn, "npc", id_, command)
    apply_extras(turn, "being", sheet, command)
    for name in ("portrait", "dead", "visibility"):
        if (value := getattr(command, name)) is not None:
            turn.set((*npc, name), value or None)


@extended("npc.harm")
class HarmNpc(BlowFields):
    type: Literal["npc.harm"]
    npc: Id

    def play(self, turn: Turn) -> None:
        npc, audience = Sheet(self.npc, "npcs"), npc_audience(turn.npc(self.npc))
        blow = self.blow(turn, "npc.harm")
        turn.log("npc", words.message("log.harm", amount=blow.amount), audience, who=npc.name, npc=self.npc)
        turn.names(npc.at())
        hurt(turn, npc, blow)
