"""What one command changes on each screen.

A frame is the difference between two views, so it can hold nothing that a view would not.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from companion.core import Json, State
from companion.core.events import Event
from companion.core.seats import GM_ONLY, TABLE, Seat, holder_of, private_to, tokens
from companion.core.state import Character
from companion.core.views import ChangeView, Entry, Frame
from companion.rules.pack import Pack
from companion.table.views.characters import view_open_roll
from companion.table.views.cues import cues
from companion.table.views.entries import card_for, entry_for
from companion.table.views.whole import Viewer

# A collection whose view also depends on another.
DEPENDENTS = {"notes": ("showing",), "showing": ("notes",)}
# A change to these parts of a character cannot change an open prompt.
APART_FROM_PROMPTS = Character.__annotations__.keys() - {"player"}


class Publication:
    def __init__(
        self, pack: Pack, before: State, after: State, event: Event, amended: list[tuple[Event, Event]]
    ) -> None:
        self.pack, self.before, self.after, self.event, self.amended = pack, before, after, event, amended
        self._frames: dict[object, Frame | None] = {}
        self._characters: dict[object, tuple[Json, Json, list[ChangeView]]] = {}
        self._cards: dict[frozenset[str], Entry] = {}
        self._audiences = {token for change in event.changes for token in change.audience}
        self._audiences.update(token for detail in event.data.get("details", ()) for token in detail["audience"])
        self._audiences.update(GM_ONLY if "veiled" in event.data else ())
        self._touched: dict[str, dict[str, None]] = {}
        self._rollers: dict[str, None] = {}
        self._all_prompts = self._all_npcs = self._seats_moved = self._private = False
        for change in event.changes:
            self._note(change.path, change.before or change.after)
        self._touched.pop("log", None)

    def _note(self, path: tuple[str, ...], value: Any) -> None:
        collection, id_ = path[:2]
        if collection == "characters" and path[2:] == ("open_roll",):
            self._rollers[id_] = None  # Most moves change no more of a sheet, so the rest is not compared.
            return
        self._touched.setdefault(collection, {})[id_] = None
        for other in DEPENDENTS.get(collection, ()):
            self._touched.setdefault(other, {})
        characters: list[str] = []
        if collection in ("settings", "sheets") or (collection == "progress" and self.pack.due_moves):
            characters = list(self.after["characters"])
        elif collection == "prompts" and len(path) == 2 and value["cause"].get("blow"):
            characters = [value["cause"]["character"]]
        elif (
            collection in ("clocks", "threats")
            or path == ("table", "guided")
            or (collection == "characters" and (len(path) == 2 or path[2] not in APART_FROM_PROMPTS))
        ):
            self._all_prompts = True
            self._seats_moved |= collection == "characters" and path[2:] in ((), ("player",))
            self._touched.setdefault("prompts", {})
        if collection == "characters" and (len(path) == 2 or path[2] == "retired"):
            self._touch_cast()
        if collection == "npcs" and (len(path) == 2 or path[2] in ("visibility", "archived")):
            self._touch_cast()
        self._private |= path[2:3] == ("fields",)
        if collection == "characters" and (len(path) == 2 or path[2] == "tenure"):
            self._touched.setdefault("notes", {})  # Their lists of who was shown them.
        if characters:
            self._touched.setdefault("characters", {}).update(dict.fromkeys(characters))

    def _touch_cast(self) -> None:
        """Somebody came or went: the NPCs' numbering, their passengers and the turn order may change."""
        self._all_npcs = True
        self._touched.setdefault("npcs", {})
        self._touched.setdefault("turns", {})

    def needs_snapshot(self, seat: Seat) -> bool:
        """True when the seat has gained or lost a character, and with it older secrets."""
        return self._seats_moved and tokens(self.before, seat) != tokens(self.after, seat)

    def frame(self, seat: Seat) -> Frame | None:
        """None if nothing changed for this seat. Seats with the same rights get the same object."""
        key: object = seat.id if seat.at_table else "public"
        seen = tokens(self.after, seat)
        if seat.role != "gm" and self._named is not None:
            key = seen & self._named
        if key not in self._frames:
            self._frames[key] = self._frame(seat, seen)
        return self._frames[key]

    @cached_property
    def _named(self) -> frozenset[str] | None:
        """The audiences on which the frames of all but the GM depend, or None if the command is not a simple one."""
        event = self.event
        if self.amended or self._all_prompts or not self._touched.keys() <= {"characters", "prompts"}:
            return None
        named = {*event.owners, *event.audience, *self._audiences, *(TABLE if "prompts" in self._touched else ())}
        for id_ in self._touched.get("prompts", ()):
            for state in (self.before, self.after):
                if prompt := state["prompts"].get(id_):
                    named.update(prompt["readers"], [holder_of(prompt.get("answerer") or "")])
        return frozenset(named)

    @cached_property
    def _roll_changes(self) -> list[ChangeView]:
        # A delayed stream may be told of a roll by somebody who is being withheld from it.
        touched, known = self._touched.get("characters", ()), self.after["characters"]
        ids = [id_ for id_ in self._rollers if id_ in known and id_ not in touched]
        was, now = (
            {id_: view_open_roll(self.pack, state, state["characters"][id_]) for id_ in ids}
            for state in (self.before, self.after)
        )
        return list(differences(["characters"], was, now))

    def _frame(self, seat: Seat, seen: frozenset[str]) -> Frame | None:
        old = Viewer(self.pack, self.before, seat, None if self._seats_moved else seen)
        new = Viewer(self.pack, self.after, seat, seen)
        was: Json = {}
        now: Json = {}
        changes = list(self._roll_changes)
        for name in sorted(self._touched):
            was[name], now[name], differing = self._compare(name, old, new)
            changes += differing
        part = seen & self._audiences
        if part not in self._cards:
            self._cards[part] = card_for(self.event, part)
        entry = entry_for(self.event, seat, seen, self._cards[part])
        pairs = [(entry_for(a, seat, old.tokens), entry_for(b, seat, new.tokens)) for a, b in self.amended]
        updates = [after for before, after in pairs if after and after != before]
        removed = [before["id"] for before, after in pairs if before and not after]
        if not (entry or changes or updates or removed):
            return None
        marked = list(cues(self.pack, self.event, entry, pairs, was, now))
        frame = Frame(type="frame", updates=updates, removed=removed, changes=changes, cues=marked)
        return frame | {"entry": entry} if entry else frame

    def _compare(self, name: str, old: Viewer, new: Viewer) -> tuple[Json, Json, list[ChangeView]]:
        ids = self._touched[name]
        was: Json
        now: Json
        if name == "characters":
            # Seats' sheets differ only in who holds them and in their private fields.
            apart = (new.gm, *(new.sees(private_to(id_)) for id_ in ids)) if self._seats_moved or self._private else ()
            if apart not in self._characters:
                was, now = old.characters(ids), new.characters(ids)
                self._characters[apart] = was, now, list(differences([name], was, now))
            return self._characters[apart]
        if name == "prompts" and not self._all_prompts:
            was, now = old.prompts(ids), new.prompts(ids)
        elif name == "npcs" and not self._all_npcs:
            was, now = old.npcs(ids), new.npcs(ids)
        else:
            was, now = old.collection(name), new.collection(name)
        return was, now, list(differences([name], was, now))


def differences(path: list[str], before: Json, after: Json) -> Iterator[ChangeView]:
    for key, value in after.items():
        if key not in before:
            yield {"path": [*path, key], "after": value}
        elif value != (old := before[key]):
            if isinstance(value, dict) and isinstance(old, dict) and key not in ("words", "title"):
                yield from differences([*path, key], old, value)
            else:
                yield {"path": [*path, key], "before": old, "after": value}
    for key, value in before.items():
        if key not in after:
            yield {"path": [*path, key], "before": value}
