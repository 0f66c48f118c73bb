"""Revealing and applying what is private in the log."""

from typing import Literal

from companion.core import Cause, Command, Id, Refusal, Turn, words
from companion.core.commands import AT_TABLE, Rolling
from companion.core.events import Event
from companion.core.seats import EVERYONE
from companion.table.play.log.undo import descendants
from companion.table.play.moves.making import refuse_secret_target, take_effect
from companion.table.play.moves.veils import lift_veil
from companion.table.views.entries import REVEALABLE


def _standing(turn: Turn, id_: str) -> Event:
    """The GM's or the sender's own."""
    event = turn.readable(id_)
    if not (turn.is_gm or turn.wrote(event)):
        raise Refusal("forbidden")
    if event.undone:
        raise Refusal("undone_already")
    return event


def _apply(turn: Turn, event: Event, *, public: bool) -> None:
    if character := event.data.get("character"):
        # A move that was asked for is made whatever state its character is in.
        (turn.own if event.data["terms"].get("prompt") in turn.state["prompts"] else turn.able)(character)
    turn.set(("log", event.id, "pending"), None)
    turn.set(("log", event.id, "settled_by"), turn.id)
    take_effect(turn, event.data, public=public)


class ApplyEntry(Rolling):
    """Lets a private move take effect, and keeps its roll private."""

    seats = AT_TABLE
    type: Literal["entry.apply"]
    entry: Id

    def play(self, turn: Turn) -> None:
        event = _standing(turn, self.entry)
        if not event.data.get("pending"):
            raise Refusal("nothing_to_apply")
        turn.follow(event.id)
        turn.log(
            "apply",
            words.message("log.applied"),
            event.readers,
            character=event.data.get("character"),
            mode=event.data["mode"],
        )
        _apply(turn, event, public=False)


class RevealEntry(Command):
    """Makes a private entry public, and applies it if it is a move."""

    seats = AT_TABLE
    type: Literal["entry.reveal"]
    entry: Id

    def play(self, turn: Turn) -> None:
        event = _standing(turn, self.entry)
        if event.kind not in REVEALABLE or event.readers == EVERYONE:
            raise Refusal("nothing_to_reveal")
        if event.kind == "move":
            refuse_secret_target(turn, Cause.from_json(event.data["cause"]))
        turn.follow(event.id)
        turn.log("reveal", words.message("log.revealed"), entry=event.id, character=event.data.get("character"))
        # A private move made in answer to this one stays its maker's secret.
        shown = [
            event.id,
            *(child.id for child in descendants(turn, event) if child.parent == event.id and child.kind != "move"),
        ]
        for id_ in shown:
            turn.set(("log", id_, "readers"), list(EVERYONE))
        for id_, prompt in turn.state["prompts"].items():
            if prompt["entry"] in shown:
                turn.set(("prompts", id_, "readers"), list(EVERYONE))
        if event.data.get("pending"):
            _apply(turn, event, public=True)
        lift_veil(turn, event)
