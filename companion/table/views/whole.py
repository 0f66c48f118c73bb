"""The state, as one seat sees it."""

from collections.abc import Callable, Iterable, Mapping
from typing import cast

from companion.core import Json, State
from companion.core.seats import (
    Seat,
    clock_audience,
    held,
    inherited,
    npc_audience,
    player_of,
    private_to,
    tenure_of,
    tokens,
)
from companion.core.state import (
    COLLECTIONS,
    Action,
    Clock,
    Note,
    Request,
    Settings,
    Shown,
    Story,
    Threat,
    in_order,
    present,
)
from companion.core.views import (
    CharacterView,
    ClockView,
    NoteView,
    NpcView,
    ProgressView,
    PromptView,
    SharedSheetView,
    SharedView,
    TurnsView,
    View,
    You,
)
from companion.rules.markup import to_html
from companion.rules.pack import Pack
from companion.table.views.characters import view_character
from companion.table.views.npcs import view_npc
from companion.table.views.prompts import view_prompt
from companion.table.views.shared import view_progress, view_shared_sheet
from companion.table.views.turns import view_turns


class Viewer:
    """Has a method for each collection of the state. ``only`` asks for some of a collection's items."""

    def __init__(self, pack: Pack, state: State, seat: Seat, known: frozenset[str] | None = None) -> None:
        self.pack, self.state, self.seat = pack, state, seat
        self.gm, self.tokens = seat.role == "gm", known or tokens(state, seat)

    def sees(self, audience: Iterable[str]) -> bool:
        return not self.tokens.isdisjoint(audience)

    def collection(self, name: str) -> Json:
        method: Callable[[], Json] = getattr(self, name)
        return method()

    def characters(self, only: Iterable[str] | None = None) -> dict[str, CharacterView]:
        all_ = self.state["characters"]
        return {
            id_: view_character(self.pack, self.state, id_, gm=self.gm, private=self.sees(private_to(id_)))
            for id_ in (all_ if only is None else only)
            if id_ in all_
        }

    def prompts(self, only: Iterable[str] | None = None) -> dict[str, PromptView]:
        prompts = self.state["prompts"]
        ids = prompts if only is None else [id_ for id_ in only if id_ in prompts]
        return {
            id_: seen
            for id_ in ids
            if (seen := view_prompt(self.pack, self.state, prompts[id_], self.seat, self.tokens))
        }

    # Clocks, NPCs and notes are numbered among those that the seat sees, so that no gap tells of a secret one.

    def clocks(self) -> dict[str, ClockView]:
        seen = {id_: it for id_, it in self.state["clocks"].items() if self.sees(clock_audience(it, progress=False))}
        return {id_: present(self._clock(seen[id_], place)) for place, id_ in enumerate(in_order(seen))}

    def _clock(self, clock: Clock, place: int) -> ClockView:
        return ClockView(
            name=clock["name"],
            segments=clock["segments"],
            unequal=bool(clock.get("unequal")),
            filled=clock.get("filled", 0) if self.sees(clock_audience(clock, progress=True)) else None,
            visibility=clock["visibility"],
            order=place,
            colour=clock.get("colour"),
            owner=clock.get("owner"),
            stream=not clock.get("off_stream") if self.seat.at_table else None,
            tags=clock.get("tags", []) if self.gm else None,
            archived=bool(clock.get("archived")) if self.gm else None,
            threat=clock.get("threat") if self.gm else None,
            steps=clock.get("steps") if self.gm else None,
        )

    def npcs(self, only: Iterable[str] | None = None) -> dict[str, NpcView]:
        seen = {id_: npc for id_, npc in self.state["npcs"].items() if self.gm or self.sees(npc_audience(npc))}
        wanted = seen.keys() if only is None else set(only)
        places = ((place, id_) for place, id_ in enumerate(in_order(seen)) if id_ in wanted)
        return {id_: view_npc(self.pack, self.state, seen[id_], place, gm=self.gm) for place, id_ in places}

    def requests(self) -> dict[str, Request]:
        requests = self.state["requests"].items()
        return {id_: request for id_, request in requests if self.gm or request["player"] == self.seat.player}

    def _sees_slot(self, slot: str) -> bool:
        return self.gm or slot == "stream" or slot in self.tokens or slot in map(player_of, held(self.state, self.seat))

    def _shown_to(self, note: Note) -> list[str]:
        """As keys of ``showing``. A character's earlier players are left out."""
        slots = {"table": "table", "stream": "stream"}
        for id_, sheet in self.state["characters"].items() if note.get("shown") else ():
            slots |= dict.fromkeys((tenure_of(self.state, id_), *inherited(sheet, sheet.get("player"))), player_of(id_))
        return list(dict.fromkeys(slots[token] for token in note.get("shown", ()) if token in slots))

    def _sees_note(self, id_: str, note: Note) -> bool:
        """The audience sees a note only while it is on the stream."""
        if self.seat.at_table:
            shown = note.get("shown", ())
            return self.gm or (not note.get("archived") and ("stream" in shown or self.sees(shown)))
        on_air = self.state["showing"].get("stream")
        return bool(
            on_air and (on_air["what"], on_air.get("item")) == ("note", id_) and "stream" in note.get("shown", ())
        )

    def notes(self) -> dict[str, NoteView]:
        seen = {id_: note for id_, note in self.state["notes"].items() if self._sees_note(id_, note)}
        return {id_: present(self._note(seen[id_], place)) for place, id_ in enumerate(in_order(seen))}

    def _note(self, note: Note, place: int) -> NoteView:
        html = to_html(note["text"], breaks=True)
        seen = NoteView(title=note["title"], html=html, picture=note.get("picture"), order=place)
        if self.gm:
            seen |= {"text": note["text"], "shown": self._shown_to(note), "archived": bool(note.get("archived"))}
        return seen

    def showing(self) -> dict[str, Shown]:
        return {
            slot: shown
            for slot, shown in self.state["showing"].items()
            if self._sees_slot(slot) and self._exists(shown)
        }

    def _exists(self, shown: Shown) -> bool:
        item = shown.get("item") or ""
        if shown["what"] == "note":
            return item in self.state["notes"] and self._sees_note(item, self.state["notes"][item])
        return bool(
            shown["what"] == "statistics"
            or item in (self.pack.public.tables if shown["what"] == "table" else self.pack.moves)
        )

    def story(self) -> Story:
        return {"session": 0, "running": False, **self.state["story"]}

    def settings(self) -> Settings:
        return {
            "announce": False,
            "wait_for_dice": True,
            "groups_off": [],
            "own_defence": False,
            **self.state["settings"],
        }

    def table(self) -> Mapping[str, object]:
        shared = {key: it for rules in self.pack.mechanisms.on for key, it in rules.shared_view(self.state).items()}
        return {**shared, **SharedView(xcard=self.seat.at_table and bool(self.state["table"].get("xcard")))}

    def actions(self) -> dict[str, Action]:
        return dict(self.state["actions"]) if self.gm else {}

    def turns(self) -> TurnsView:
        return view_turns(self.state, gm=self.gm)

    def threats(self) -> dict[str, Threat]:
        return self.state["threats"] if self.gm else {}

    def sheets(self) -> dict[str, SharedSheetView]:
        return {id_: view_shared_sheet(self.pack, self.state, id_) for id_ in self.pack.sheets}

    def progress(self) -> dict[str, ProgressView]:
        return view_progress(self.pack, self.state)


def view(pack: Pack, state: State, seat: Seat) -> View:
    """Everything but the log."""
    viewer = Viewer(pack, state, seat)
    you = present(You(role=seat.role, player=seat.player, characters=held(state, seat)))
    return cast(View, {"you": you} | {name: viewer.collection(name) for name in COLLECTIONS})


def departed(state: State) -> dict[str, NpcView]:
    """For a story told afterwards: the names of the NPCs that the table knew, and that are archived now."""
    return {
        id_: NpcView(name=npc["name"], kind=npc["kind"], order=0, dead=False, archived=True)
        for id_, npc in state["npcs"].items()
        if npc.get("archived") and npc["visibility"] != "secret"
    }


def visible_pictures(pack: Pack, state: State, seat: Seat) -> set[str]:
    portraits = {character["portrait"] for character in state["characters"].values() if "portrait" in character}
    viewer = Viewer(pack, state, seat)
    portraits |= {
        it for npc in state["npcs"].values() if (it := npc.get("portrait")) and viewer.sees(npc_audience(npc))
    }
    return portraits | {it for note in viewer.notes().values() if (it := note.get("picture"))}
