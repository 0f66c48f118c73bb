"""Everything that goes into a move before its dice are thrown. Rolling and odds both start here."""

from dataclasses import replace

from companion.core import Cause, Json, Refusal, Sheet, Turn, words
from companion.core.errors import known
from companion.core.rolling import Plan, Terms
from companion.rules.effects import ChangeStat
from companion.table.play.extended import apply_extras, extended
from companion.table.play.moves.modifiers import add_modifiers, subtract_target
from companion.table.play.moves.picks import asked_number, name_things, take_terms
from companion.table.play.moves.weapons import arm
from companion.table.views.prompts import BINDING, DIFFICULTY


@extended("move")
class MoveTerms(Terms):
    pass


def plan_move(turn: Turn, actor: Sheet, move_id: str, terms: MoveTerms, *, unasked: bool = False) -> Plan:
    move = turn.pack.moves[known("move", move_id, turn.pack.moves)]
    plan = Plan(move, Cause.of(actor, move_id), unasked=unasked)
    terms = terms if unasked else _take_prompt(turn, plan, terms)
    _aim(turn, plan, terms)
    arm(turn, plan, terms.item)
    apply_extras(turn, "move", plan, terms)
    for rules in turn.pack.mechanisms.on:
        if filled := rules.prepare(turn, plan, terms):
            terms = terms.model_copy(update=filled)
    if terms.injury and not (plan.cause.blow or actor.is_npc) and turn.pack.harm.is_rolled_against_injury(move_id):
        plan.injury = terms.injury
    if move.number:
        terms = terms.model_copy(update={"number": asked_number(plan, terms)})
    name_things(turn, plan, terms)
    plan.stat = terms.stat or move.stat
    take_terms(turn, plan, terms)
    for track, cost in move.cost.items():
        plan.costs[track] = plan.costs.get(track, 0) + max(0, plan.facts(turn).reckon(cost))
    if move.needs and not (turn.is_gm or plan.prompt or plan.facts(turn).hold(move.needs)):
        plan.missing = _lacking(turn, plan) or Refusal("move_not_now", name=words.name_of("moves", move_id))
    if move.first:
        turn = turn.trial()
        turn.run(plan.cause, move.first)
        plan.state = turn.state
    plan.stat = None
    move.way.plan(turn, plan, terms)
    if actor.is_npc:
        plan.costs = {}  # It has no tracks to pay from.
    if move.way.modified:
        subtract_target(turn, plan)
        if terms.edge:
            plan.dice = turn.pack.edges[known("option", terms.edge, turn.pack.edges)].dice
        add_modifiers(turn, plan, terms)
    move.way.finish_plan(turn, plan)
    if terms.stat and not move.way.rolls and any(isinstance(it, ChangeStat) for it in move.effects):
        plan.cause.more["stat"] = known("stat", terms.stat, turn.pack.own_stats)
    elif "stat" in move.reads and plan.stat:
        plan.cause.more["stat"] = plan.stat
    return plan


def _lacking(turn: Turn, plan: Plan) -> Refusal | None:
    """A cost that cannot be paid says more than a need that is not met."""
    try:
        for track, cost in plan.costs.items():
            turn.afford(plan.cause.character, track, cost)
    except Refusal as refusal:
        return refusal
    return None


def _take_prompt(turn: Turn, plan: Plan, terms: MoveTerms) -> MoveTerms:
    """A move that was asked for answers its prompt, and takes the terms set there."""
    asking = {
        id_: prompt
        for id_, prompt in turn.state["prompts"].items()
        if "roll" in prompt
        and prompt["answerer"] == plan.cause.character
        and prompt["roll"]["move"] == plan.cause.move
        and (turn.is_gm or turn.sees(prompt["readers"]))
    }
    if terms.prompt and terms.prompt not in asking:
        raise Refusal("no_such_prompt", name=terms.prompt)
    if not asking:
        return terms
    given = terms.model_dump(include=set(MoveTerms.model_fields), exclude_defaults=True)
    fitting = [
        id_
        for id_, prompt in asking.items()
        if all(key == "terms" or given.get(key, set_) == set_ for key, set_ in prompt["roll"].items())
    ]
    plan.prompt = terms.prompt or max(fitting, key=lambda id_: asking[id_]["order"], default=None)
    if plan.prompt is None:
        return terms
    prompt = asking[plan.prompt]
    if not (asked := Cause.from_json(prompt["cause"])).roll:  # A move offered by another roll answers no blow.
        plan.cause = replace(plan.cause, blow=asked.blow, more=dict(asked.more))
    preset = {key: value for key, value in prompt["roll"].items() if key != "move"}
    set_terms = preset.get("terms", {})
    given["terms"] = set_terms | given.get("terms", {}) | ({} if turn.is_gm or asked.roll else set_terms)
    return MoveTerms.model_construct(
        **(_overlaid(preset, given) if turn.is_gm or asked.roll else _bound(preset, given))
    )


def _overlaid(under: Json, over: Json) -> Json:
    """A DV and a named one are two ways to say one thing, so either replaces both."""
    replaced = DIFFICULTY if DIFFICULTY & over.keys() else ()
    return {key: value for key, value in under.items() if key not in replaced} | over


def _bound(preset: Json, given: Json) -> Json:
    """A player may add to the terms that they were set, but not ease them."""
    binding = {key: value for key, value in preset.items() if key in BINDING}
    circumstances = [*preset.get("circumstances", ()), *given.get("circumstances", ())]
    return _overlaid(preset | given, binding) | {"circumstances": circumstances}


def _aim(turn: Turn, plan: Plan, terms: MoveTerms) -> None:
    move, cause = plan.move, plan.cause
    needs_character = move.target == "character" or move.way.needs_character
    if terms.target is None or (move.on_self and terms.target == cause.actor.id):
        if needs_character or move.less_target:
            plan.missing = Refusal("needs_target")
        return
    if turn.anyone(terms.target).is_npc:
        if needs_character or terms.target == cause.by_npc:
            raise Refusal("needs_another_character")
        plan.cause = replace(cause, npc=terms.target)
        return
    if terms.target == cause.character and not move.less_target:
        raise Refusal("needs_another_character")
    plan.cause = replace(cause, target=terms.target)
    if move.help and cause.character:
        _aim_help(turn, plan, terms.target, terms.when or (None if move.help.roll == "last" else "next"))


def _aim_help(turn: Turn, plan: Plan, target: str, when: str | None) -> None:
    """Help that is certain, and counts once, is refused where it would be wasted."""
    sheet, help_ = turn.character(target), plan.move.help
    open_roll = sheet.get("open_roll", {})
    if when != "next" and (entry := open_roll.get("entry")) and not open_roll.get("unmodified"):
        plan.cause = replace(plan.cause, assists=entry)
        counted = turn.entry(entry).data["result"]["modifiers"]
    elif when == "last":
        raise Refusal("no_open_roll", name=sheet["name"])
    else:
        counted = list(sheet["bonuses"].values())
    if any(part.get("helper") == plan.cause.character for part in counted):
        plan.missing = Refusal("helped_already", name=sheet["name"])
    elif help_ and help_.once and not plan.move.way.rolls and any("helper" in part for part in counted):
        plan.missing = Refusal("has_help", name=sheet["name"])
