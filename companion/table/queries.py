"""Questions about the table. They pass the same gate as commands, and are never stored."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Literal, cast, get_args

from companion.core import Cause, Id, Json, Refusal, Sheet, State, Turn, words
from companion.core.commands import Ids, Query
from companion.core.events import Against, Glossaries, History, MemoryHistory, RollResult, Stamp
from companion.core.graded import Graded
from companion.core.numbers import moves_of
from companion.core.rolling import Plan, to_beat
from companion.core.seats import PUBLIC, Seat
from companion.core.views import Chance, Odds
from companion.dice import Dice, DiceError
from companion.mechanisms import MECHANISMS
from companion.rules.outcomes import chances, steps
from companion.rules.pack import Pack
from companion.table.commands import parse_part
from companion.table.play.log.undo import Undo, descendants, undo_target
from companion.table.play.moves.picks import shown_terms, take_terms
from companion.table.play.moves.terms import MoveTerms, plan_move
from companion.table.play.moves.verdicts import judged
from companion.table.play.moves.weapons import fitting
from companion.table.turn import TableTurn
from companion.table.views.entries import view_entry, view_modifiers
from companion.table.views.outline import outline
from companion.table.views.wording import sayer

TRIED = ("stat", "flat", "check", "pool", "challenge")
"""The ways of rolling that make a good test roll."""


class OddsQuery(Query, MoveTerms):
    query: Literal["odds"]
    character: Id
    move: Id

    def answer(self, turn: Turn) -> Iterator[Mapping[str, object]]:
        actor = turn.anyone(self.character)
        yield _odds(turn, plan_move(turn, turn.actor(actor.id) if actor.is_npc else actor, self.move, self))


class MovesQuery(Query):
    query: Literal["moves"]
    character: Id
    moves: Ids | None = None
    """Left out: all that the character has."""
    ticked: bool = False
    """Count the bonuses that a move's form would have ticked."""

    def answer(self, turn: Turn) -> Iterator[Mapping[str, object]]:
        terms = MoveTerms(unticked=[] if self.ticked else None)
        for name in moves_of(turn.pack, turn.state, turn.character(self.character)):
            if self.moves is None or name in self.moves:
                odds = _odds(turn, plan_move(turn, Sheet(self.character), name, terms))
                yield {name: {"modifier": odds["modifier"], "outcomes": odds["outcomes"]}}


class UndoQuery(Query):
    query: Literal["undo"]
    entry: Id | None = None

    def answer(self, turn: Turn) -> Iterator[Mapping[str, object]]:
        state, target = turn.state, undo_target(turn, self.entry)
        children = [
            seen for child in reversed(descendants(turn, target)) if (seen := view_entry(child, state, turn.seat))
        ]
        Undo(id="query", type="undo", entry=self.entry).play(turn)
        # The preview lists what was done, as the cards do, and not what the undo does.
        done = [change._replace(before=change.after, after=change.before) for change in turn.changes]
        changes = outline(state, done, turn.seat)
        yield {"entry": view_entry(target, state, turn.seat), "children": children, "changes": changes}


COMMON: Sequence[type[Query]] = (OddsQuery, MovesQuery, UndoQuery)
QUERIES = {
    get_args(model.model_fields["query"].annotation)[0]: model
    for model in (*COMMON, *(query for kind in MECHANISMS for query in kind.queries))
}
AwardQuery = QUERIES.get("award")
"""Public at this path."""


def answer_query(
    pack: Pack, state: State, seat: Seat, raw: Json, history: History, glossaries: Glossaries | None = None
) -> Json:
    parts = answer_in_parts(pack, state, seat, raw, history, glossaries)
    return {key: value for part in parts for key, value in part.items()}


def answer_in_parts(
    pack: Pack, state: State, seat: Seat, raw: Json, history: History, glossaries: Glossaries | None = None
) -> Iterator[Mapping[str, object]]:
    if not seat.at_table:
        raise Refusal("forbidden")
    # A form may send all that it would send with the move.
    body = {name: value for name, value in raw.items() if name not in ("id", "type", "mode", "faces")}
    if (model := QUERIES.get(str(body.get("query")))) is None:
        raise Refusal("unknown_command", name=ascii(body.get("query"))[:80])
    if seat.role not in model.seats:
        raise Refusal("forbidden")
    try:
        yield from parse_part(model, body).answer(
            TableTurn(pack, state, seat, Dice(), history, Stamp(0, lambda: "query"))
        )
    except Refusal as refusal:
        refusal.say = sayer(pack, state, seat, glossaries)
        raise


def _odds(turn: Turn, plan: Plan) -> Odds:
    move, exact = plan.move, {}
    # An NPC's numbers are the GM's, and odds would give them away.
    secret = plan.reads_npc and not turn.is_gm
    if plan.free:
        exact = {"success": Fraction(1), "failure": Fraction(0)}
    elif not (plan.missing or secret or move.counts_as):
        try:
            against, defended = to_beat(plan.against), plan.defence is not None
            exact = chances(
                turn.pack, move, plan.modifier, against=against, dice=plan.dice, defended=defended, void=plan.void
            )
        except DiceError:
            exact = {}  # Dice too many to count out can still be rolled.
    outcomes = [
        Chance(
            id=step.id,
            words=words.outcome(turn.pack, plan.cause.move or "", step.id, step.tone),
            span=step.span,
            tone=step.tone,
            chance=float(exact[step.id]),
            exact="{}/{}".format(*exact[step.id].as_integer_ratio()),
        )
        for step in reversed(steps(turn.pack, move))
        if step.id in exact
    ]
    modifiers = view_modifiers(plan.modifiers)
    odds = Odds(modifiers=modifiers, modifier=plan.modifier, offers=plan.offers, free=plan.free, outcomes=outcomes)
    if move.weapons:
        odds["weapons"] = fitting(turn, plan)
    if any(plan.costs.values()):
        odds["costs"] = plan.costs
    if plan.missing:
        odds["missing"] = words.message(f"error.{plan.missing.code}", **plan.missing.params)
    return odds | {"terms": plan.open_terms} if turn.pack.terms_of(plan.cause.move) else odds


def test_entry(pack: Pack, state: State, stamp: Stamp, formula: str | None = None) -> Json:
    """A roll for trying out the overlay, by the first character. It is not logged."""
    turn = TableTurn(pack, state, Seat("gm"), Dice(), MemoryHistory(), stamp)
    character = next(iter(turn.party()), None)
    name = next((name for name, move in pack.moves.items() if move.kind in TRIED), None)
    if formula or name is None:
        result = cast(RollResult, turn.dice.roll(formula or pack.dice).to_json())
    else:
        plan = Plan(pack.moves[name], Cause("", name))
        stats = plan.move.way.stats_to_pick(pack, plan.move) if isinstance(plan.move.way, Graded) else []
        said = words.name_of("stats", stats[0]) if stats else words.message("mod.modifier")
        plan.add(3 if plan.move.kind == "pool" else 1, said)
        take_terms(turn, plan, MoveTerms())
        turn.data |= {"terms_picked": picked} if (picked := shown_terms(turn, plan.cause)) else {}
        plan.against = Against(total=6, words=words.message("mod.dv")) if plan.move.way.contest else None
        result = judged(turn, plan.move, plan.cause, plan.move.way.roll(turn, plan))
    kind = "move" if "outcome" in result else "roll"
    turn.log(
        kind, words.message("log.test_roll"), character=character, who=turn.speaker(character), label="", result=result
    )
    return dict(view_entry(turn.event(), state, PUBLIC) or {})
