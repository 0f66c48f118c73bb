from collections.abc import Sequence
from typing import Literal, TypedDict

from companion.core import Command, State, Turn, words
from companion.core.mechanism import Mechanism
from companion.core.seats import GM_ONLY

LET = ("session.start", "session.end", "story.mark", "xcard.clear", "prompt.answer", "prompt.dismiss")


class GuideTable(Command):
    """Says whether this table has a GM after all. While it has, players may do no more than in any other game."""

    type: Literal["table.guide"]
    guided: bool = True

    def play(self, turn: Turn) -> None:
        NoGm.needed(turn)
        turn.set(("table", "guided"), self.guided or None)
        turn.log("settings", words.message("log.settings"), GM_ONLY, quiet=True)


class GuidedView(TypedDict, total=False):
    guided: bool


class NoGm(Mechanism):
    """The table can do without a GM: players run the game session, and answer what a GM would be asked."""

    key = "no_gm"
    only_setting = "allowed"
    commands = (GuideTable,)

    allowed: bool = False

    def lets_players(self, state: State) -> Sequence[str]:
        return () if "guided" in state["table"] else LET

    def shared_view(self, state: State) -> GuidedView:
        return {"guided": "guided" in state["table"]}
