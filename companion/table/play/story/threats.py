"""Threats: a front's dangers, cast and open questions. Only the GM ever sees one. Its clocks name it."""

from copy import deepcopy
from typing import Annotated, Literal

from pydantic import Field

from companion.core import Command, Id, Turn, words
from companion.core.commands import Amount, Ids, Line, Name, Part, Prose
from companion.core.errors import found
from companion.core.seats import GM_ONLY
from companion.core.state import Threat, next_order

MAX_THREATS = 200
MAX_ROWS = 20
Paragraph = Annotated[Prose, Field(max_length=2_000)]


class Portent(Part):
    text: Line
    done: bool = False


class Danger(Part):
    name: Name
    text: Paragraph = ""
    """What it wants, and what it does if nobody stops it."""
    portents: Annotated[list[Portent], Field(max_length=MAX_ROWS)] | None = None
    """The signs that it is getting its way."""
    doom: Line | None = None
    """What happens once all of them have come to pass."""


class OpenQuestion(Part):
    text: Line
    answer: Line = ""


class ThreatFields(Command):
    text: Prose | None = None
    dangers: Annotated[list[Danger], Field(max_length=MAX_ROWS)] | None = None
    questions: Annotated[list[OpenQuestion], Field(max_length=MAX_ROWS)] | None = None
    cast: Ids | None = None
    """NPCs."""

    def fill(self, turn: Turn, id_: str) -> None:
        for npc in self.cast or ():
            turn.npc(npc)
            turn.names(("npcs", npc))
        for name, value in self.model_dump(exclude={"id", "type", "threat"}, exclude_none=True).items():
            turn.set(("threats", id_, name), (list(dict.fromkeys(value)) if name == "cast" else value) or None)
        turn.log("threat", words.message("log.threat_written"), GM_ONLY, quiet=True)


class CreateThreat(ThreatFields):
    """Adds a threat. A clock joins it by its own `threat`."""

    type: Literal["threat.create"]
    threat: Id | None = None
    name: Name

    def play(self, turn: Turn) -> None:
        id_ = turn.new_id("threats", self.threat, MAX_THREATS)
        turn.set(("threats", id_), Threat(name=self.name, order=next_order(turn.state["threats"].values())))
        self.fill(turn, id_)
        turn.as_one_change()


class SetThreat(ThreatFields):
    """Changes or archives a threat. A list that is given replaces the old one."""

    type: Literal["threat.set"]
    threat: Id
    name: Name | None = None
    archived: bool | None = None

    def play(self, turn: Turn) -> None:
        found("threat", self.threat, turn.state["threats"].get(self.threat))
        self.fill(turn, self.threat)


class TickPortent(Command):
    """Ticks one of a danger's portents, in any order. With the last, the GM is told of its doom."""

    type: Literal["threat.portent"]
    threat: Id
    danger: Amount
    portent: Amount
    """Both are counted from 0."""
    done: bool = True

    def play(self, turn: Turn) -> None:
        dangers = deepcopy(found("threat", self.threat, turn.state["threats"].get(self.threat)).get("dangers", []))
        portents = dangers[self.danger].get("portents", []) if self.danger < len(dangers) else []
        found("portent", str(self.portent), portents[self.portent :] or None)[0]["done"] = self.done
        turn.set(("threats", self.threat, "dangers"), dangers)
        danger = dangers[self.danger]
        turn.log("threat", words.titled(danger["name"], portents[self.portent]["text"]), GM_ONLY, quiet=not self.done)
        if all(it["done"] for it in portents):
            turn.remark(words.titled(words.message("log.doom"), danger.get("doom") or danger["name"]), "bad", GM_ONLY)
