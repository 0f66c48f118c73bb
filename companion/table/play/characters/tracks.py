"""Tracks that move in play, by hand or by an effect."""

from typing import Literal

from companion.core import Cause, Id, Turn, words
from companion.core.commands import DiceText, ForCharacter, Line, Rolling, Signed
from companion.core.errors import known
from companion.core.prompts import Answer, ask
from companion.core.state import NumberField
from companion.rules.effects import MoveTrack
from companion.table.play.moves.effects import restored, stored


class ChangeTrack(Rolling, ForCharacter):
    type: Literal["track.change"]
    track: Id
    by: Signed | DiceText
    """A signed number, or dice such as `-1d6`."""
    reason: Literal["", "lose", "sacrifice", "spend"] = ""
    """Nobody can `sacrifice` or `spend` what they lack."""
    label: Line = ""

    def play(self, turn: Turn) -> None:
        turn.own(self.character)
        track = words.name_of("tracks", known("track", self.track, turn.pack.tracks))
        turn.pack.harm.guard(turn, self.character, self.track)
        title = words.message(f"log.track.{self.reason}", track=track) if self.reason else track
        turn.log("track", title, character=self.character)
        by, why = turn.amount(self.by, track), self.label or None
        if self.reason in ("sacrifice", "spend"):
            turn.pay(self.character, self.track, abs(by), why)
        else:
            turn.pack.harm.change_track(turn, self.character, self.track, -abs(by) if self.reason else by, why)
        turn.hush_if_idle()


def move_track(effect: MoveTrack, turn: Turn, cause: Cause) -> None:
    who, track = cause.who(effect.who), words.name_of("tracks", effect.track)
    if who is None or effect.track not in turn.pack.tracks:
        return
    if effect.by != "ask":
        turn.pack.harm.change_track(turn, who, effect.track, turn.amount(effect.by, track))
        return
    limits = turn.range(("characters", who, "tracks", effect.track))
    title = words.message("prompt.how_much", track=track, who=words.character(who))
    number = NumberField(min=limits.low - limits.high, max=limits.high - limits.low, default=0, words=track)
    ask(turn, "track", cause, title, None, count=0, number=number, kept={"effect": stored([effect])})


def amount_given(turn: Turn, answer: Answer) -> None:
    turn.run(answer.cause, restored([answer.kept("effect")[0] | {"by": answer.value}]))
