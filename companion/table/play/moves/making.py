"""Making a move, and letting it take effect."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from companion.core import Cause, Command, Id, Refusal, Sheet, Turn, words
from companion.core.commands import ForCharacter, Ids, Line, Mode, Rolling
from companion.core.errors import known
from companion.core.events import Data, RollResult, Taken
from companion.core.graded import Graded
from companion.core.harm import Blow
from companion.core.numbers import moves_of
from companion.core.prompts import LAPSES, ask_for_move, close, close_roll, close_roll_of, drop_prompts
from companion.core.rolling import Plan
from companion.core.seats import EVERYONE, TABLE, clock_audience
from companion.core.sheets import wound
from companion.core.state import OpenRoll, present
from companion.core.tracks import keep_under_maxima, shift
from companion.rules.effects import Lift
from companion.rules.outcomes import steps
from companion.table.play.log.privacy import set_mode
from companion.table.play.moves.choices import pick
from companion.table.play.moves.picks import shown_clock, shown_terms, term_effects
from companion.table.play.moves.terms import MoveTerms, plan_move
from companion.table.play.moves.veils import veil_names, veil_numbers
from companion.table.play.moves.verdicts import judged, variant_of, verdict
from companion.table.play.moves.weapons import spend_use


class MakeMove(Rolling, ForCharacter, MoveTerms):
    type: Literal["move"]
    move: Id
    mode: Mode = "public"
    label: Line = ""
    """What it is for, or the question put to an oracle. It joins the title."""

    def play(self, turn: Turn) -> None:
        make_move(turn, turn.actor(self.character), self.move, self, self.mode, self.label)


def make_move(turn: Turn, actor: Sheet, move_id: str, terms: MoveTerms, mode: str = "public", label: str = "") -> None:
    plan = plan_move(turn, actor, move_id, terms)
    _check(turn, plan, mode)
    move, cause = plan.move, replace(plan.cause, roll=turn.id)
    if plan.injury:
        cause = replace(cause, blow=f"{turn.id}/{turn.id}")  # The injury will have its roll's id.
    set_mode(turn, mode, cause.who("self"))
    if parent := cause.assists or (plan.prompt and turn.state["prompts"][plan.prompt]["entry"]):
        turn.follow(parent)
    if cause.other:
        turn.names(cause.other.at())
    turn.names(actor.at())
    if "progress" in cause.more:
        turn.names(("progress", cause.more["progress"]))
    title, weapon = words.name_of("moves", move_id), cause.more.get("item")
    label = label or (turn.state["prompts"][plan.prompt].get("label", "") if plan.prompt else "")
    named = words.named(title, weapon["name"]) if weapon else title
    turn.log(
        "move",
        words.titled(named, label) if label else named,
        character=cause.who("self"),
        npc=cause.by_npc,
        who=actor.name,
        target=cause.target or cause.npc,
        whom=cause.other and cause.other.name,
        label=move.name,
        move=move_id,
        clock=shown_clock(turn, cause),
        progress=cause.more.get("progress"),
        terms_picked=shown_terms(turn, cause) or None,
        cause=cause.to_json(),
        result=_result(turn, plan, cause),
        terms=present(
            Taken(stat=plan.stat, costs=plan.costs, bonuses=plan.bonuses, prompt=plan.prompt, injury=plan.injury)
        ),
    )
    veil_names(turn, cause, title)
    veil_numbers(turn, plan)
    if mode == "public":
        take_effect(turn, turn.data, public=True)
    else:
        turn.data["pending"] = True


def _check(turn: Turn, plan: Plan, mode: str) -> None:
    """The GM may make any move for anyone."""
    cause = plan.cause
    _refuse_passive(plan)
    if not turn.is_gm and not plan.prompt:
        sheet = turn.able(cause.character)
        if cause.move not in moves_of(turn.pack, turn.state, sheet):
            raise Refusal("move_not_theirs", name=sheet["name"])
    if plan.missing:
        raise plan.missing
    if mode == "public":
        refuse_secret_target(turn, cause)
    if mode == "self" and (plan.reads_npc or "clock" in cause.more) and not turn.is_gm:
        raise Refusal("gm_must_see")
    for track, cost in plan.costs.items():
        turn.afford(cause.character, track, cost)


def _refuse_passive(plan: Plan) -> None:
    if plan.move.passive:
        raise Refusal("passive_move", name=words.name_of("moves", plan.cause.move or ""))


def refuse_secret_target(turn: Turn, cause: Cause) -> None:
    """A blow may land on somebody unseen, and NPCs may deal with each other."""
    if "item" in cause.more or cause.by_npc:
        return
    if cause.other and cause.other.exists(turn.state) and not turn.in_the_open(cause.other):
        raise Refusal("target_secret")


def _result(turn: Turn, plan: Plan, cause: Cause) -> RollResult:
    move = plan.move
    if move.counts_as:
        return verdict(turn, move.counts_as.move, cause, move.counts_as.outcome)
    if not move.way.rolls:
        return {}
    if plan.free:
        turn.remark(words.message("log.no_check_needed"), "good")
        return verdict(turn, cause.move or "", cause, "success")
    return judged(turn, move, cause, move.way.roll(turn, plan), plan.state)


def take_effect(turn: Turn, data: Data, *, public: bool) -> None:
    """Costs and experience belong to the roll. Only what ``settle`` does is worked out anew by an amendment."""
    cause, terms, result = Cause.from_json(data["cause"]), data["terms"], data["result"]
    move = turn.pack.moves[known("move", cause.move or "", turn.pack.moves)]
    sheet = turn.npc(cause.by_npc) if cause.by_npc else turn.character(cause.character)
    if cause.other:
        (turn.npc if cause.other.is_npc else turn.character)(cause.other.id)
    if (prompt := terms.get("prompt")) and prompt in turn.state["prompts"]:
        if any(isinstance(effect, Lift) for effect in move.effects):  # The roll that offered it stays open for it.
            turn.set(("prompts", prompt), None)
        else:
            close(turn, prompt)
    elif prompt and "injury" not in terms:
        # The prompt was answered while this move was private, so the move loses what it had from the prompt.
        own = {name: value for name, value in cause.more.items() if name in MoveTerms.model_fields}
        cause = replace(cause, blow=None, more=own)
        turn.set(("log", cause.roll or "", "cause"), cause.to_json())
    for track, cost in terms["costs"].items():
        shift(turn, cause, *turn.afford(cause.character, track, cost), -cost)
    turn.run(cause, [*move.first, *term_effects(turn, cause)])
    if step := terms.get("injury"):
        wound(turn, cause.character, Blow(step), cause.roll or "")
    rolled = "dice" in result
    if rolled and public:
        drop_prompts(turn, lambda it: LAPSES in it and it["answerer"] == cause.character, soft=True)
    for id_ in terms["bonuses"] if rolled else ():
        if (bonus := sheet["bonuses"].get(id_, {})).get("lasts") == "next":
            turn.set(cause.actor.at("bonuses", id_), None, quiet=True)
            close_roll_of(turn, bonus.get("roll"))
    if move.strikes:
        spend_use(turn, cause)
    for rules in turn.pack.mechanisms.on if rolled else ():
        rules.rolled(turn, cause, terms)
    turn.run(cause, turn.pack.settling(cause.move or "", rolled=rolled).staying)
    keep_under_maxima(turn)
    if rolled and public and cause.character:
        unmodified = move.unmodified or not move.way.modified
        open_roll = OpenRoll(entry=cause.roll, move=cause.move, unmodified=unmodified or None, assists=cause.assists)
        close_roll(turn, cause.character, opening=present(open_roll))
    elif rolled and public:
        turn.set(cause.actor.at("open_roll"), OpenRoll(entry=cause.roll, move=cause.move), soft=True)
    settle(turn, cause, result)


def settle(turn: Turn, cause: Cause, result: RollResult) -> None:
    rolled = "dice" in result
    turn.last_amount = 0  # As it will be for an amendment.
    with turn.outcome(cause.roll):
        for rules in turn.pack.mechanisms.on if rolled else ():
            rules.judged(turn, cause, result)
        turn.run(cause, turn.pack.settling(cause.move or "", rolled=rolled).settled)
    if not any(rules.defers(cause) for rules in turn.pack.mechanisms.on):
        settle_outcome(turn, cause, result)


def settle_outcome(turn: Turn, cause: Cause, result: RollResult) -> None:
    move, outcome, rolled = turn.pack.moves[cause.move or ""], result.get("outcome"), "dice" in result
    with turn.outcome(cause.roll):
        if other := move.counts_as:
            move, cause = turn.pack.moves[other.move], replace(cause, move=other.move)
        move.way.settle(turn, cause, result)
        if rolled and not move.high_is_bad and (band := turn.pack.outcomes.get(outcome or "")):
            turn.run(cause, band.effects)
        if variant := variant_of(move, cause, outcome):
            turn.run(cause, variant.effects)
        if outcome and outcome == steps(turn.pack, move)[0].id:
            _miss(turn, cause, result)
        keep_under_maxima(turn)


def _miss(turn: Turn, cause: Cause, result: RollResult) -> None:
    """What follows the worst outcome besides the move's own effects."""
    for part in result.get("modifiers", ()):
        if (track := part.get("miss_marks")) and track in turn.pack.tracks and cause.character:
            shift(turn, cause, cause.actor, track, 1, part["words"])
    for rules in turn.pack.mechanisms.on:
        rules.missed(turn, cause)


class RequestRoll(Command, MoveTerms):
    """Asks characters for a move. The terms are filled in for them."""

    type: Literal["roll.request"]
    characters: Annotated[Ids, Field(min_length=1)]
    move: Id
    label: Line = ""

    def play(self, turn: Turn) -> None:
        asked = list(dict.fromkeys(self.characters))
        terms = self.model_dump(
            include=set(MoveTerms.model_fields) - {"prompt", "bonuses", "unticked"}, exclude_defaults=True
        )
        if self.clock and clock_audience(turn.clock(self.clock), progress=False) not in (EVERYONE, TABLE):
            raise Refusal("clock_secret")
        move = words.name_of("moves", self.move)
        move = words.named(move, self.label) if self.label else move
        title = words.message("prompt.make_move", move=move)
        turn.log("request", words.message("log.request", move=move, who=[words.character(id_) for id_ in asked]), TABLE)
        for character in asked:
            turn.character(character)
            plan = plan_move(turn, Sheet(character), self.move, MoveTerms.model_construct(**terms))
            refuse_secret_target(turn, replace(plan.cause, more={}))  # The player could not name it.
            _refuse_passive(plan)
            kept = {"label": self.label or None} if isinstance(plan.move.way, Graded) else None
            ask_for_move(turn, Cause(character, self.move), character, self.move, title=title, kept=kept, **terms)


class SpendHold(Rolling, ForCharacter):
    type: Literal["hold.spend"]
    move: Id
    option: Id | None = None
    text: Line = ""

    def play(self, turn: Turn) -> None:
        sheet, move = turn.able(self.character), turn.pack.moves[known("move", self.move, turn.pack.moves)]
        if not sheet["hold"].get(self.move):
            raise Refusal("no_hold", name=words.name_of("moves", self.move))
        title = words.message("log.hold_spent", move=words.name_of("moves", self.move))
        turn.log("hold", title, character=self.character)
        turn.add(("characters", self.character, "hold", self.move), -1)
        if sheet.get("open_roll", {}).get("move") == self.move:
            close_roll(turn, self.character)
        if self.text:
            turn.chosen(self.text)
        if self.option:
            options = move.all_lists[move.spend].options if move.spend in move.all_lists else {}
            aimed = sheet["hold_on"].get(self.move, {})
            cause = Cause(self.character, self.move, aimed.get("target"), aimed.get("npc"))
            pick(turn, cause, move.spend, [known("option", self.option, options)])
