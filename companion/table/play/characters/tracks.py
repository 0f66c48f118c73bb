"""Tracks that move in play, by hand or by an effect."""

from typing import Literal

from companion.core import Cause, Id, Refusal, Sheet, Turn, words
from companion.core.commands import AT_TABLE, DiceText, Line, Rolling, Signed
from companion.core.errors import known
from companion.core.prompts import Answer, ask
from companion.core.state import NumberField
from companion.core.tracks import shift
from companion.rules.effects import MoveTrack
from companion.table.play.log.privacy import speaking_as
from companion.table.play.moves.effects import decided, stored


class ChangeTrack(Rolling):
    seats = AT_TABLE
    type: Literal["track.change"]
    character: Id | None = None
    sheet: Id | None = None
    """A shared sheet, in place of `character`."""
    track: Id
    by: Signed | DiceText
    """A signed number, or dice such as `-1d6`."""
    reason: Literal["", "lose", "sacrifice", "spend"] = ""
    """Nobody can `sacrifice` or `spend` what they lack."""
    label: Line = ""

    def play(self, turn: Turn) -> None:
        if not (self.sheet or self.character):
            raise Refusal("bad_field", field="character", reason=words.message("reason.empty"))
        character = speaking_as(turn, self.character) if self.sheet else self.character
        own = Sheet(known("sheet", self.sheet, turn.pack.sheets), "sheets") if self.sheet else Sheet(character or "")
        if not self.sheet:
            turn.own(own.id)
        if not (found := turn.pack.find("tracks", self.track, own)) or (self.sheet and found[0] != own):
            known("track", self.track, turn.pack.parts_of(own).tracks)
        sheet = found[0] if found else own
        track = words.part(sheet, "tracks", self.track)
        if not sheet.is_shared:
            turn.pack.harm.guard(turn, sheet.id, self.track)
        title = words.message(f"log.track.{self.reason}", track=track) if self.reason else track
        turn.log("track", title, character=character, who=words.character(character) if character else sheet.name)
        by, why = turn.amount(self.by, track), self.label or None
        if self.reason in ("sacrifice", "spend"):
            turn.afford(character or "", f"{sheet.id}.{self.track}" if sheet.is_shared else self.track, abs(by))
        shift(turn, Cause(character or ""), sheet, self.track, -abs(by) if self.reason else by, why)
        turn.hush_if_idle()


def move_track(effect: MoveTrack, turn: Turn, cause: Cause) -> None:
    found = turn.pack.find("tracks", effect.track, Sheet(cause.who(effect.who) or ""))
    if found is None:
        return
    sheet, name = found
    if not sheet.id:
        _on_no_character(effect, turn, cause)
        return
    track, path = words.part(sheet, "tracks", name), sheet.at("tracks", name)
    if effect.to is not None:
        by = turn.worked(cause, effect.to, track) - turn.beyond.get(path, turn.number(path))
        shift(turn, cause, sheet, name, by)
    elif effect.by != "ask":
        turn.last_amount = turn.worked(cause, effect.by, track)
        shift(turn, cause, sheet, name, turn.last_amount)
    else:
        limits = turn.range(path)
        title = words.message("prompt.how_much", track=track, who=sheet.name)
        number = NumberField(min=limits.low - limits.high, max=limits.high - limits.low, default=0, words=track)
        ask(turn, "track", cause, title, None, count=0, number=number, kept={"effect": stored([effect])})


def _on_no_character(effect: MoveTrack, turn: Turn, cause: Cause) -> None:
    """Hit points may be an NPC's too. With nobody named, the dice are thrown for the GM to use."""
    harm, npc = turn.pack.harm, cause.sheet(effect.who)
    if harm.counts_down and effect.track == harm.kept_on and effect.to is None and effect.by != "ask":
        turn.last_amount = turn.worked(cause, effect.by, words.name_of("tracks", effect.track))
        if npc and npc.is_npc and turn.get(npc.at("max_hp")):
            turn.add(npc.at("hp"), turn.last_amount)


def amount_given(turn: Turn, answer: Answer) -> None:
    turn.run(answer.cause, decided(answer, by=answer.value))
