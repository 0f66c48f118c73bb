"""What all effects need, and the small ones."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from pydantic import TypeAdapter

from companion.core import Cause, Json, Turn, Words, words
from companion.core.mechanism import Effect
from companion.core.prompts import LAPSES, Answer, ask_for_move
from companion.core.seats import EVERYONE, GM_ONLY
from companion.core.state import present
from companion.rules.effects import AnyEffect, DrawRow, Hold, LeaveNote, Offer, Say
from companion.rules.moves import Move
from companion.table.play.story.notes import MAX_NOTES, write_note


@cache
def _codec() -> TypeAdapter[list[Effect]]:
    return TypeAdapter(list[AnyEffect])


def stored(effects: Iterable[Effect]) -> list[Json] | None:
    """A prompt keeps what follows its answer, so that an edit of the pack does not change an open choice."""
    return [effect.model_dump(mode="json", by_alias=True, exclude_unset=True) for effect in effects] or None


def restored(effects: list[Json] | None) -> list[Effect]:
    return _codec().validate_python(effects) if effects else []


def decided(answer: Answer, **filled: object) -> list[Effect]:
    """The effect that a prompt kept, as a person has filled it in. Its conditions were met when it asked."""
    return restored([answer.kept("effect")[0] | {"when": {}, "unless": {}, "everyone": False} | filled])


def move_of(turn: Turn, cause: Cause) -> Move | None:
    return turn.pack.moves.get(cause.move or "")


def label(turn: Turn, cause: Cause, text: str) -> Words:
    return words.label(turn.pack, cause.move, text)


def gain_hold(effect: Hold, turn: Turn, cause: Cause) -> None:
    sheet, move = ("characters", cause.character), cause.move or ""
    if effect.hold == "none":
        turn.put((*sheet, "hold", move), 0)
        return
    turn.add((*sheet, "hold", move), max(0, turn.worked(cause, effect.hold)))
    turn.set((*sheet, "hold_on", move), present({"target": cause.target, "npc": cause.npc}) or None, soft=True)


def offer_move(effect: Offer, turn: Turn, cause: Cause) -> None:
    if (who := cause.who(effect.to)) and effect.offer in turn.pack.moves:
        terms: Json = {"terms": effect.terms} if effect.terms else {}
        offered, track = turn.pack.moves[effect.offer], turn.state["progress"].get(cause.more.get("progress", ""))
        if track and offered.suits(track):
            terms["progress"] = cause.more["progress"]
        if effect.number is not None and (asked := offered.number):
            terms["number"] = max(asked.min, min(asked.max, turn.worked(cause, effect.number)))
        cause = replace(cause, roll=cause.roll or turn.id)
        ask_for_move(
            turn, cause, who, effect.offer, optional=effect.optional, kept={LAPSES: effect.optional or None}, **terms
        )


def say(effect: Say, turn: Turn, cause: Cause) -> None:
    said = label(turn, cause, effect.say)
    said = words.titled(cause.actor.name, said) if effect.everyone else said
    turn.remark(said, effect.tone, GM_ONLY if effect.gm else EVERYONE)


def draw_row(effect: DrawRow, turn: Turn, cause: Cause) -> None:
    if (table := turn.pack.tables.get(effect.draw)) and table.roll:
        audience = GM_ONLY if table.gm else EVERYONE
        for _, said in turn.draw(effect.draw, audience, cause):
            turn.remark(said, audience=audience)


def leave_note(effect: LeaveNote, turn: Turn, cause: Cause) -> None:
    said = label(turn, cause, effect.note)
    turn.remark(words.message("log.note_left", note=said), audience=GM_ONLY)
    if (move_of(turn, cause) or not cause.move) and len(turn.state["notes"]) < MAX_NOTES:
        who = words.character(cause.character)
        title = words.titled(who, words.name_of("moves", cause.move)) if cause.move else who
        write_note(turn, turn.stamp.new_id(), turn.written(title), turn.written(said))
