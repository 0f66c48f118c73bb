"""Finding things, as one seat may. A hidden thing is refused exactly as a missing one is."""

from collections.abc import Collection
from functools import cached_property

from companion.core import words
from companion.core.errors import Refusal, found
from companion.core.events import Event, History
from companion.core.pack import Pack
from companion.core.seats import EVERYONE, Audience, Seat, Told, clock_audience, npc_audience, tokens
from companion.core.state import Character, Clock, Npc, Sheet, State, Words, in_order, read, sheet_of


class Lookup:
    def __init__(self, pack: Pack, state: State, seat: Seat, history: History) -> None:
        self.pack, self.state, self.seat, self.history = pack, state, seat, history
        self.is_gm = seat.role == "gm"
        self.acts_for: str | None = None
        self._start = state
        self._entries: dict[str, Event] = {}

    @cached_property
    def tokens(self) -> frozenset[str]:
        return tokens(self._start, self.seat)

    def sees(self, audience: Collection[str]) -> bool:
        return not self.tokens.isdisjoint(audience)

    def wrote(self, event: Event) -> bool:
        return self.sees(event.owners)

    def character(self, id_: str) -> Character:
        return found("character", id_, self.state["characters"].get(id_))

    def npc(self, id_: str) -> Npc:
        npc = self.state["npcs"].get(id_)
        return found("npc", id_, npc if npc and self.sees(npc_audience(npc)) else None)

    def clock(self, id_: str) -> Clock:
        clock = self.state["clocks"].get(id_)
        return found("clock", id_, clock if clock and self.sees(clock_audience(clock, progress=False)) else None)

    def holds(self, id_: str | None) -> bool:
        return self.is_gm or read(self.state, ("characters", id_ or "", "player")) == (self.seat.player or "")

    def own(self, id_: str) -> Character:
        """A character that this seat may act for."""
        character = self.character(id_)
        if not self.holds(id_):
            raise Refusal("not_your_character", name=character["name"])
        if not self.is_gm:
            self.acts_for = id_
        return character

    def able(self, id_: str) -> Character:
        """A character that this seat may act for, and that is still in play. The GM may act for any."""
        character = self.own(id_)
        if not self.is_gm and character.get("retired"):
            raise Refusal("character_retired", name=character["name"])
        if not self.is_gm and self.fate(id_):
            raise self.pack.harm.refuse_the_dead(character["name"])
        return character

    def fate(self, id_: str) -> str | None:
        return self.pack.harm.fate(self.pack, self.state, id_)

    def anyone(self, id_: str) -> Sheet:
        """A character, or an NPC that this seat knows of."""
        sheet = sheet_of(self.state, id_)
        return found("character", id_, sheet if sheet.exists(self.state) and self.sees(self.audience(sheet)) else None)

    def actor(self, id_: str) -> Sheet:
        """A character that this seat may act for or, for the GM, an NPC."""
        sheet = self.anyone(id_)
        if not sheet.is_npc:
            self.own(id_)
        elif not self.is_gm:
            raise Refusal("forbidden")
        return sheet

    def holder(self, id_: str) -> Sheet:
        """As ``actor``, or a shared sheet, which is everybody's."""
        return self.shared(id_) or self.actor(id_)

    def shared(self, id_: str) -> Sheet | None:
        return Sheet(id_, "sheets") if id_ in self.pack.sheets and id_ not in self.state["characters"] else None

    def audience(self, sheet: Sheet, part: Told = "name") -> Audience:
        return npc_audience(self.state["npcs"][sheet.id], part) if sheet.is_npc else EVERYONE

    def in_the_open(self, sheet: Sheet, part: Told = "name") -> bool:
        return self.audience(sheet, part) == EVERYONE

    def is_dead(self, sheet: Sheet) -> bool:
        return bool(sheet.of(self.state).get("dead")) if sheet.is_npc else self.fate(sheet.id) == "dead"

    def named_in_public(self, sheet: Sheet) -> Words:
        return sheet.name if self.in_the_open(sheet) else words.message("log.unknown_npc")

    def party(self) -> list[str]:
        return [id_ for id_ in in_order(self.state["characters"]) if not self.character(id_).get("retired")]

    def living(self) -> list[str]:
        return [id_ for id_ in self.party() if self.fate(id_) != "dead"]

    def entry(self, id_: str) -> Event:
        """An older entry with this turn's updates, whoever may see it."""
        self._entries[id_] = found("entry", id_, self._entries.get(id_) or self.history.get(id_))
        return self._entries[id_]

    def readable(self, id_: str) -> Event:
        event = self.entry(id_)
        return found("entry", id_, event if self.sees(event.readers) else None)
