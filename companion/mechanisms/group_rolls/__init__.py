from dataclasses import replace
from typing import TypedDict

from companion.core import Cause, Extra, Json, Pack, Refusal, Sheet, State, Turn, words
from companion.core import Id as Id
from companion.core.commands import Ids
from companion.core.events import Event, Taken
from companion.core.mechanism import Mechanism
from companion.core.model import MoveId, Number, TrackId
from companion.core.prompts import Answer, ask, ask_for_move, close_roll_of, drop_prompts
from companion.core.rolling import Plan, Terms
from companion.core.state import Choice, present
from companion.core.tracks import shift

GROUP = "group"
FOLLOWS = "follows"


def _lead(turn: Turn, plan: Plan, members: list[str]) -> None:
    others = [id_ for id_ in dict.fromkeys(members) if turn.character(id_) and id_ != plan.cause.character]
    others = [id_ for id_ in others if id_ in turn.living()]
    if others and (FOLLOWS in plan.cause.more or not plan.cause.character):
        raise Refusal("cannot_lead")
    if others and GroupRolls.needed(turn).move == plan.cause.move:
        plan.cause.more[GROUP] = others


def _rolls(turn: Turn, lead: Event) -> list[Event]:
    """The leader's first. A private one counts once it is applied."""
    answers = (turn.entry(child.id) for child in turn.history.children(lead.id))
    made = (it for it in answers if it.kind == "move" and it.data["cause"].get(FOLLOWS) == lead.id)
    return [lead, *(it for it in made if not (it.undone or it.data.get("pending")))]


def _count(turn: Turn, answer: Answer) -> None:
    """The best result serves all, on the leader's terms. The leader pays for each miss."""
    rules, lead = GroupRolls.needed(turn), turn.entry(answer.cause.roll or "")
    if (move := turn.pack.moves.get(answer.cause.move or "")) is None:
        return
    rolls, ladder = _rolls(turn, lead), [step.id for step in move.way.steps(turn.pack, move)]
    places = [ladder.index(it) if (it := roll.data["result"].get("outcome")) in ladder else 0 for roll in rolls]
    best = rolls[places.index(max(places))]
    for roll in rolls:
        close_roll_of(turn, roll.id)
    for roll in rolls[1:]:
        turn.set(("log", roll.id, "final"), True)  # Until the count is undone.
    result = best.data["result"]
    said = words.message("log.group_result", outcome=result.get("verdict"))
    turn.data |= {"tone": result.get("tone"), "title": words.message("log.group_action")}
    turn.remark(said, result.get("tone", "neutral"))
    if text := result.get("withheld"):
        turn.remark(text)
    shift(turn, answer.cause, Sheet(answer.cause.character), rules.track, rules.per_miss * places.count(0))
    more = {name: value for name, value in answer.cause.more.items() if name != GROUP}
    turn.settle(replace(answer.cause, roll=best.id, more=more), result)


class GroupForm(TypedDict, total=False):
    group: bool


class GroupRolls(Mechanism):
    """Several characters roll one move together, and the best result counts for all."""

    key = "group_rolls"
    extras = (Extra("move", GROUP, Ids, _lead, "The characters who roll along, led by this one."),)
    answers = {GROUP: _count}

    move: MoveId
    track: TrackId
    """What the leader marks."""
    per_miss: Number = 1

    def defers(self, cause: Cause) -> bool:
        return GROUP in cause.more or FOLLOWS in cause.more

    def prepare(self, turn: Turn, plan: Plan, terms: Terms) -> Json:
        """Only an outsider helps a group."""
        for prompt in turn.state["prompts"].values() if plan.move.assists else ():
            lead = Cause.from_json(prompt["cause"])
            group = {lead.character, *lead.more[GROUP]} if prompt["kind"] == GROUP else set()
            if {plan.cause.character, plan.cause.target} <= group and turn.sees(prompt["readers"]):
                plan.missing = Refusal("in_the_group")
        return {}

    def rolled(self, turn: Turn, cause: Cause, terms: Taken) -> None:
        """The others are asked for the same stat, on the terms that every roll of the move has."""
        if GROUP not in cause.more:
            return
        move_id, picked = cause.move or "", cause.more.get("terms", {})
        shared = {id_: picked[id_] for id_, it in turn.pack.terms_of(move_id).items() if it.default and id_ in picked}
        preset: Json = present({"stat": terms.get("stat"), "terms": shared or None})
        about = words.message("prompt.led_by", who=cause.actor.name)
        for member in (id_ for id_ in cause.more[GROUP] if id_ in turn.state["characters"]):
            asked = Cause(member, move_id, more={FOLLOWS: cause.roll})
            ask_for_move(
                turn, asked, member, move_id, about=about, kept={"entry": cause.roll, "fixes": ["clock"]}, **preset
            )
        count = Choice(id="count", words=words.message("prompt.group_count"))
        ask(turn, GROUP, cause, words.message("prompt.group"), cause.character, [count])

    def finish(self, turn: Turn, before: State) -> None:
        """Nobody is asked to follow once the rolls have been counted, or the count dismissed."""
        counting = {None, *(it["entry"] for it in turn.state["prompts"].values() if it["kind"] == GROUP)}
        drop_prompts(turn, lambda prompt: prompt["kind"] == "roll" and prompt["cause"].get(FOLLOWS) not in counting)

    @staticmethod
    def form(pack: Pack, move_id: str) -> GroupForm:
        return {"group": True} if (rules := GroupRolls.of(pack)) and rules.move == move_id else {}
