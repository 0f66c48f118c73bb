"""Answering and dismissing prompts."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from companion.core import Cause, Command, Id, Refusal, Sheet, Turn, words
from companion.core.commands import AT_TABLE, MAX_ITEMS, Line, Rolling, Signed
from companion.core.errors import known
from companion.core.prompts import Answer, close
from companion.core.seats import EVERYONE, TABLE, joined
from companion.core.state import Prompt
from companion.mechanisms import MECHANISMS
from companion.table.play.characters import bonuses, growth, harm, tracks
from companion.table.play.moves import choices
from companion.table.play.moves.making import make_move
from companion.table.play.moves.terms import MoveTerms
from companion.table.play.story import clocks, progress
from companion.table.views.prompts import is_live, options_of


def _declined(turn: Turn, answer: Answer) -> None:
    for rules in turn.pack.mechanisms.on:
        rules.missed(turn, answer.cause)


ANSWERS: dict[str, Callable[[Turn, Answer], None]] = {
    "roll": _declined,
    "choose": choices.options_picked,
    "ask": choices.yes_or_no_answered,
    "track": tracks.amount_given,
    "allies": bonuses.allies_picked,
    "condition": bonuses.condition_named,
    "harm": harm.harm_rated,
    "clocks": clocks.clocks_picked,
    "stat": growth.stat_picked,
    "learn": growth.moves_picked,
    "field": growth.field_written,
    "progress": progress.track_picked,
    **{kind: answered for mechanism in MECHANISMS for kind, answered in mechanism.answers.items()},
}
"""By the kind of prompt."""


def _open(turn: Turn, id_: str) -> Prompt:
    prompt = turn.state["prompts"].get(id_)
    if prompt is None or not is_live(turn.state, prompt) or not (turn.is_gm or turn.sees(prompt["readers"])):
        raise Refusal("no_such_prompt", name=id_)
    if not turn.holds(prompt.get("answerer")):
        raise Refusal("not_your_prompt")
    if answerer := prompt.get("answerer"):
        turn.own(answerer)
    for other in turn.state["prompts"].values():
        if other.get("goes_first") and other["entry"] == prompt["entry"] and not turn.holds(other["answerer"]):
            raise Refusal("wait_for_roller", name=words.character(other["answerer"] or ""))
    return prompt


def _close(turn: Turn, id_: str, kind: str, prompt: Prompt) -> None:
    readers = tuple(prompt["readers"])
    turn.follow(prompt["entry"])
    turn.log(
        kind,
        prompt["title"] if kind == "answer" else words.message("log.dismissed", what=prompt["title"]),
        readers if readers in (EVERYONE, TABLE) else joined(readers, [turn.seat.id]),
        character=prompt["cause"]["character"] or None,
        who=turn.speaker(None if turn.is_gm and kind == "dismiss" else prompt.get("answerer")),
        move=prompt["cause"].get("move"),
        quiet=kind == "dismiss" or None,
    )
    close(turn, id_)


class AnswerPrompt(Rolling):
    seats = AT_TABLE
    type: Literal["prompt.answer"]
    prompt: Id
    options: Annotated[list[Line], Field(max_length=MAX_ITEMS)] = []
    text: Line = ""
    value: Signed | None = None

    def play(self, turn: Turn) -> None:
        prompt = _open(turn, self.prompt)
        answer = _checked(turn, prompt, self)
        if prompt["kind"] == "roll" and answer.options == ["roll"]:
            make_move(turn, Sheet(prompt["answerer"] or ""), prompt["roll"]["move"], MoveTerms(prompt=self.prompt))
            return
        _close(turn, self.prompt, "answer", prompt)
        if (
            prompt["least"] == 0 < prompt["count"]
            and not (answer.options or answer.text)
            and prompt["kind"] != "clocks"
        ):
            turn.chosen(words.message("log.nothing_chosen"))
        ANSWERS[prompt["kind"]](turn, answer)


def _checked(turn: Turn, prompt: Prompt, command: AnswerPrompt) -> Answer:
    offered = [option["id"] for option in options_of(turn.state, prompt)]
    # A tag may be named bare.
    options = [f"tag:{id_}" if id_ not in offered and f"tag:{id_}" in offered else id_ for id_ in command.options]
    for id_ in options:
        known("option", id_, offered)
    if len(set(options)) < len(options):
        raise Refusal("repeated_option")
    text = command.text if "text" in prompt else ""
    if not prompt["least"] <= len(options) + bool(text) <= prompt["count"]:
        if prompt["least"] == prompt["count"]:
            raise Refusal("wrong_count", count=prompt["count"])
        raise Refusal("wrong_count_between", low=prompt["least"], high=prompt["count"])
    value = 0
    if number := prompt.get("number"):
        value = number["default"] if command.value is None else command.value
        if not number["min"] <= value <= number["max"]:
            raise Refusal("out_of_range", name=number["words"], low=number["min"], high=number["max"])
    cause = Cause.from_json(prompt["cause"])
    if cause.other and not cause.other.exists(turn.state):  # Its making has been undone.
        cause = replace(cause, target=None, npc=None)
    if cause.by_npc and not cause.actor.exists(turn.state):
        raise Refusal("no_such_prompt", name=command.prompt)
    return Answer(prompt, cause, options, text, value)


class DismissPrompt(Command):
    """The GM may dismiss any prompt, and a player their own optional ones."""

    seats = AT_TABLE
    type: Literal["prompt.dismiss"]
    prompt: Id

    def play(self, turn: Turn) -> None:
        prompt = _open(turn, self.prompt)
        if not (turn.is_gm or prompt.get("optional") or turn.pack.mechanisms.let_players(turn.state, self.type)):
            raise Refusal("only_the_gm_dismisses")
        _close(turn, self.prompt, "dismiss", prompt)
