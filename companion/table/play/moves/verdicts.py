"""What a move's total means."""

from dataclasses import replace
from typing import cast

from companion.core import Cause, State, Turn, words
from companion.core.events import Data, RollResult, Verdict
from companion.core.facts import Facts
from companion.core.model import Tone
from companion.core.state import present
from companion.rules.moves import Move, Variant
from companion.rules.outcomes import steps


def judged(turn: Turn, move: Move, cause: Cause, result: RollResult, state: State | None = None) -> RollResult:
    """The result with its total and outcome worked out. Its wording reads ``state``, if that is not today's."""
    result, step = move.way.read(turn, move, result)
    if step and (lifted := result.get("lifted")):
        ladder = steps(turn.pack, move)
        step = ladder[max(0, min(len(ladder) - 1, ladder.index(step) + lifted))]
    kept = cast(RollResult, {name: value for name, value in result.items() if name not in Verdict.__annotations__})
    if step is None:
        return kept
    data = Data(result=kept | {"outcome": step.id}, terms={"stat": cause.more.get("stat")})
    facts = Facts(turn.pack, state or turn.state, cause, data)
    return kept | verdict(turn, cause.move or "", cause, step.id, step.tone, facts)


def verdict(
    turn: Turn, move_id: str, cause: Cause, outcome: str, tone: Tone | None = None, facts: Facts | None = None
) -> RollResult:
    move, band = turn.pack.moves[move_id], turn.pack.outcomes.get(outcome)
    own, variant = move.outcomes.get(outcome), variant_of(move, cause, outcome)
    text, path = None, ("moves", move_id, "outcomes", outcome, *(() if variant is own else ["against_character"]))
    cases = enumerate(variant.cases if variant else ())
    case = next(
        (place for place, it in cases if (turn.facts(replace(cause, roll=None)) if facts is None else facts).allow(it)),
        None,
    )
    if case is not None:
        text = words.packed(*path, "cases", case, "text")
    elif variant and variant.text:
        text = words.packed(*path, "text")
    elif band and band.text:
        text = words.packed("outcomes", outcome, "text")
    tone = tone or next((step.tone for step in steps(turn.pack, move) if step.id == outcome), "neutral")
    missed = tone == "bad" and bool(turn.pack.gm_moves and cause.character) and not move.high_is_bad
    said = words.outcome(turn.pack, move_id, outcome, tone)
    if any(rules.defers(cause) for rules in turn.pack.mechanisms.on):
        return present(RollResult(outcome=outcome, verdict=said, withheld=text or "", tone=tone))
    return present(RollResult(outcome=outcome, verdict=said, text=text, tone=tone, missed=missed or None))


def variant_of(move: Move, cause: Cause, outcome: str | None) -> Variant | None:
    own = move.outcomes.get(outcome or "")
    return own.against_character if own and own.against_character and cause.target else own
