"""Game sessions, the story's cuts, the X-card and settings."""

from typing import Literal

from companion.core import Command, Refusal, Turn, Words, words
from companion.core.commands import AT_TABLE, Ids, Line
from companion.core.errors import known
from companion.core.prompts import close_roll
from companion.core.seats import GM_ONLY, TABLE
from companion.core.state import Mark

LEVELS = ("act", "sequence", "scene")


def _titled(heading: Words, title: str) -> Words:
    return words.titled(heading, title) if title else heading


def _end_scene(turn: Turn) -> None:
    """Help is for one roll in one scene."""
    for id_, character in turn.state["characters"].items():
        close_roll(turn, id_)
        for key, bonus in character["bonuses"].items():
            if "helper" in bonus:
                turn.set(("characters", id_, "bonuses", key), None)


class StartSession(Command):
    type: Literal["session.start"]
    title: Line = ""

    def play(self, turn: Turn) -> None:
        if turn.state["story"].get("running"):
            raise Refusal("session_running")
        number = turn.state["story"].get("session", 0) + 1
        for name, value in {"session": number, "running": True, "title": self.title or None}.items():
            turn.set(("story", name), value)
        _end_scene(turn)
        turn.log("session", _titled(words.message("log.session_started", number=number), self.title), session=number)
        for rules in turn.pack.mechanisms.on:
            rules.start_session(turn)


class EndSession(Command):
    type: Literal["session.end"]

    def play(self, turn: Turn) -> None:
        """A table that never pressed "start" can still end its evening."""
        turn.set(("story", "running"), None)
        _end_scene(turn)
        turn.log("session", words.message("log.session_ended"))
        for rules in turn.pack.mechanisms.on:
            rules.end_session(turn)


class MarkStory(Command):
    type: Literal["story.mark"]
    level: Literal["act", "sequence", "scene"] = "scene"
    title: Line = ""

    def play(self, turn: Turn) -> None:
        number = (turn.get(("story", self.level, "number")) or 0) + 1
        turn.set(("story", self.level), Mark(number=number, title=self.title))
        for inner in LEVELS[LEVELS.index(self.level) + 1 :]:
            turn.set(("story", inner), None)
        _end_scene(turn)
        title = _titled(words.message(f"log.{self.level}", number=number), self.title)
        turn.log("story", title, level=self.level, number=number)


class SetSettings(Command):
    type: Literal["settings.set"]
    announce: bool | None = None
    """Let the table see that a private roll was made."""
    wait_for_dice: bool | None = None
    """Phones hold a public roll back until the overlay's dice land."""
    groups_off: Ids | None = None
    """Optional groups of moves that are switched off."""
    own_defence: bool | None = None
    """Where an attack meets a roll of the target's, a player is asked to make it."""

    def play(self, turn: Turn) -> None:
        optional = [name for name, group in turn.pack.groups.items() if group.optional]
        for group in self.groups_off or ():
            known("option", group, optional)
        for name, value in self.model_dump(exclude={"id", "type"}, exclude_none=True).items():
            turn.set(("settings", name), value)
        turn.log("settings", words.message("log.settings"), GM_ONLY, quiet=True)


class RaiseXCard(Command):
    """Stored with no trace of its sender."""

    seats = AT_TABLE
    type: Literal["xcard"]

    def play(self, turn: Turn) -> None:
        turn.author = ""
        turn.set(("table", "xcard"), True)
        turn.log("xcard", words.message("log.xcard"), TABLE, final=True)


class ClearXCard(Command):
    type: Literal["xcard.clear"]

    def play(self, turn: Turn) -> None:
        turn.set(("table", "xcard"), None)
        turn.log("settings", words.message("log.xcard_cleared"), TABLE, quiet=True, final=True)
