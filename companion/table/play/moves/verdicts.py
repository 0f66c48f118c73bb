"""What a move's total means."""

from typing import cast

from companion.core import Cause, Turn, words
from companion.core.events import RollResult, Verdict
from companion.core.model import Tone
from companion.core.state import present
from companion.rules.moves import Move, Variant
from companion.rules.outcomes import judge, steps


def judged(turn: Turn, move: Move, cause: Cause, result: RollResult) -> RollResult:
    """The result with its total and outcome worked out from its dice and modifiers."""
    total = result["rolled"] + sum(part["value"] for part in result["modifiers"])
    step = judge(turn.pack, move, total, move.way.bar(turn.pack, result))
    kept = cast(RollResult, {name: value for name, value in result.items() if name not in Verdict.__annotations__})
    return kept | {"total": total} | (verdict(turn, cause.move or "", cause, step.id, step.tone) if step else {})


def verdict(turn: Turn, move_id: str, cause: Cause, outcome: str, tone: Tone | None = None) -> RollResult:
    move, band = turn.pack.moves[move_id], turn.pack.outcomes.get(outcome)
    own, variant = move.outcomes.get(outcome), variant_of(move, cause, outcome)
    text = None
    if variant and variant.text:
        text = words.packed(
            "moves", move_id, "outcomes", outcome, *(() if variant is own else ["against_character"]), "text"
        )
    elif band and band.text:
        text = words.packed("outcomes", outcome, "text")
    tone = tone or next((step.tone for step in steps(turn.pack, move) if step.id == outcome), "neutral")
    missed = tone == "bad" and bool(turn.pack.gm_moves and cause.character) and not move.high_is_bad
    said = words.outcome(turn.pack, move, outcome, tone)
    return present(RollResult(outcome=outcome, verdict=said, text=text, tone=tone, missed=missed or None))


def variant_of(move: Move, cause: Cause, outcome: str | None) -> Variant | None:
    own = move.outcomes.get(outcome or "")
    return own.against_character if own and own.against_character and cause.target else own
