"""The GM's notes and pictures, and whatever is being shown."""

from typing import Literal

from companion.core import Command, Id, Refusal, Turn, words
from companion.core.commands import Name, Prose
from companion.core.errors import found, known
from companion.core.seats import EVERYONE, GM_ONLY, TABLE, player_of, tenure_of
from companion.core.state import Note, Shown, next_order, present

MAX_NOTES = 1_000


def write_note(turn: Turn, id_: str, title: str, text: str, picture: str | None = None) -> None:
    order = next_order(turn.state["notes"].values())
    turn.set(("notes", id_), present(Note(title=title, text=text, picture=picture, order=order)))


def take_down_withdrawn(turn: Turn) -> None:
    """Empties each slot whose note has been taken back from its audience."""
    for slot, shown in turn.state["showing"].items():
        if shown["what"] == "note":
            audience = turn.get(("notes", shown["item"] or "", "shown")) or ()
            if not any(token.partition("/")[0] == slot for token in audience):
                turn.set(("showing", slot), None)


class CreateNote(Command):
    """Secret until it is shown."""

    type: Literal["note.create"]
    note: Id | None = None
    title: Name
    text: Prose = ""
    picture: Id | None = None

    def play(self, turn: Turn) -> None:
        write_note(turn, turn.new_id("notes", self.note, MAX_NOTES), self.title, self.text, self.picture)
        turn.log("note", words.message("log.note_written"), GM_ONLY, quiet=True)


class SetNote(Command):
    type: Literal["note.set"]
    note: Id
    title: Name | None = None
    text: Prose | None = None
    picture: Id | Literal[""] | None = None
    secret: Literal[True] | None = None
    """Takes it back from everyone who was shown it."""
    archived: bool | None = None

    def play(self, turn: Turn) -> None:
        note = ("notes", self.note)
        found("note", self.note, turn.state["notes"].get(self.note))
        for name, value in present({"title": self.title, "text": self.text}).items():
            turn.set((*note, name), value)
        for name, given in present({"picture": self.picture, "archived": self.archived}).items():
            turn.set((*note, name), given or None)
        if self.secret or self.archived:
            turn.set((*note, "shown"), None)
            take_down_withdrawn(turn)
        turn.log("note", words.message("log.note_written"), GM_ONLY, quiet=True)


class Show(Command):
    """Puts something in front of one character's player, the table, or the table and the stream."""

    type: Literal["show"]
    what: Literal["note", "table", "move", "statistics"]
    item: Id | None = None
    to: Literal["character", "table", "stream"] = "table"
    character: Id | None = None

    def play(self, turn: Turn) -> None:
        """Each audience has its own slot, so that showing something to one changes nothing for the others."""
        slot = token = str(self.to)
        readers = EVERYONE if self.to == "stream" else TABLE
        if self.to == "character":
            if self.character is None:
                raise Refusal("needs_target")
            turn.character(self.character)
            slot, token = player_of(self.character), tenure_of(turn.state, self.character)
            readers = (*GM_ONLY, token)
        item = self.item or ""
        if self.what == "note":
            # The log does not copy the title, since the note may be taken back.
            shown, what = (
                found("note", item, turn.state["notes"].get(item)).get("shown", []),
                words.message("log.a_note"),
            )
            turn.set(("notes", item, "archived"), None)
            turn.set(("notes", item, "shown"), list(dict.fromkeys([*shown, token])))
        elif self.what == "statistics":
            item, what = "", words.message("log.statistics")
        else:
            among = turn.pack.tables if self.what == "table" else turn.pack.moves
            what = words.name_of(f"{self.what}s", known(self.what, item, among))
            if self.what == "table" and turn.pack.tables[item].gm:
                raise Refusal("gm_table")
        turn.set(("showing", slot), present(Shown(what=self.what, item=item or None, entry=turn.id)))
        turn.log("show", words.message("log.shown", what=what), readers, quiet=True)


class ClearShown(Command):
    """Players keep the notes that they were shown."""

    type: Literal["show.clear"]

    def play(self, turn: Turn) -> None:
        for slot in turn.state["showing"]:
            turn.set(("showing", slot), None)
        turn.log("show", words.message("log.shown_cleared"), GM_ONLY, quiet=True)
