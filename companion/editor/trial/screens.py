"""The trial table as a phone and the overlay get it."""

from contextlib import suppress
from functools import lru_cache
from typing import Annotated, Any

from pydantic import Field

from companion.core import Id, Json, Refusal
from companion.core.commands import Line
from companion.editor.trial.sample import HERO, set_table
from companion.editor.trial.subject import Focused
from companion.editor.trial.table import GM, PLAYER, Step, TrialTable
from companion.errors import CompanionError
from companion.packs import Game
from companion.rules.display import describe, glossary
from companion.serving.pages import pack_part
from companion.table import PUBLIC, view
from companion.table.parsing import parse_part

MAX_STEPS = 100
MAX_QUERIES = 20
CURVE_ROWS = 5
SAMPLE_SEED = 1_000
"""Smaller ones set the table, and the page picks far larger ones."""


class Asked(Focused):
    steps: Annotated[list[Step], Field(max_length=MAX_STEPS)] = []
    """All that has been played so far, as the last answer gave it."""
    command: dict[str, Any] | None = None
    """One more, from the phone."""
    roll: Id | bool = False
    """Or a test roll of the subject, which may name the outcome that it must have."""
    seed: Annotated[int, Field(ge=0, le=2**48)] = 1_000_000
    """For either, and new each time."""
    queries: Annotated[list[dict[str, Any]], Field(max_length=MAX_QUERIES)] = []
    """With any, the answer holds only their `answers`."""
    revision: Line = ""
    """That of the game that the page has, which is then not sent again."""


def trial(game: Game, asked: Json, language: str) -> Json:
    request, pack, shown = parse_part(Asked, asked), game.pack, _shown(game)
    subject = request.subject(pack)
    untouched = set_table(pack, shown, subject, language)
    if request.queries:
        table = untouched.after(request.steps)
        return {"answers": [_answer(table, query, language) for query in request.queries]}
    steps, answer = request.steps, Json()
    if request.roll or request.command is not None:
        try:
            steps, entry = _extended(untouched, request)
            answer["reply"] = {"type": "ack", "entry": entry}
        except CompanionError as error:
            answer["reply"] = _failure(error, language)
    if request.revision != game.revision:
        answer["game"] = pack_part(shown, "") | {"on_air": pack_part(shown, "overlay")["pack"]}
    table = untouched.after(steps)
    return answer | {
        "revision": game.revision,
        "steps": [step.model_dump(exclude_none=True) for step in steps],
        "subject": subject._asdict() | {"secret": subject.is_secret(pack)},
        "character": HERO,
        "rolls": bool(table.test),
        "phone": _phone(table),
        "air": _on_air(table),
        "odds": _curve(untouched, table) or _curve(untouched, untouched),
    }


@lru_cache(maxsize=1)
def _shown(game: Game) -> Json:
    return {"pack": describe(game.pack), "glossary": glossary(game.pack, game.pack)}


def _failure(error: CompanionError, language: str) -> Json:
    return {"type": "error", "code": error.code, "message": error.message(language)}


def _answer(table: TrialTable, query: Json, language: str) -> Json:
    try:
        return {"type": "result", "result": table.query(query)}
    except CompanionError as error:
        return _failure(error, language)


def _extended(untouched: TrialTable, request: Asked) -> tuple[list[Step], str]:
    """The steps with the new one, and its entry. A test roll takes the last one's place, so it can be made again."""
    steps = [step for step in request.steps if not request.roll or step.command is not None]
    if len(steps) == MAX_STEPS:
        raise Refusal("trial_full")
    table = untouched.after(steps)
    step = Step(command=None if request.roll else request.command, seed=request.seed)
    if isinstance(request.roll, str):
        step = table.roll_with(request.roll, request.seed)
    return [*steps, step], table.decide(step).id


def _phone(table: TrialTable) -> Json:
    """The one phone makes the GM's choices too, or they would wait for ever."""
    seen, prompts = table.seen_by(PLAYER), view(table.pack, table.state, GM)["prompts"]
    seen["prompts"] |= {id_: prompt for id_, prompt in prompts.items() if prompt["mine"]}
    return seen


def _on_air(table: TrialTable) -> Json:
    """Until something is rolled, its log has a roll that changes nothing, so that there is a card to look at."""
    seen = table.seen_by(PUBLIC)
    if not any(entry["kind"] in ("move", "draw") and not entry.get("undone") for entry in seen["log"]):
        seen["log"] = table.after([_sample_roll(table)]).seen_by(PUBLIC)["log"]
    return seen


def _sample_roll(table: TrialTable) -> Step:
    """With the likeliest outcome that is not bad, since a miss seldom has words of its own."""
    outcomes = (table.odds() or {}).get("outcomes", ())
    if usual := max(outcomes, key=lambda it: (it["tone"] != "bad" and it["chance"] > 0, it["chance"]), default=None):
        with suppress(CompanionError):  # The test roll says why.
            return table.roll_with(usual["id"], SAMPLE_SEED)
    return Step(seed=SAMPLE_SEED)


def _curve(untouched: TrialTable, table: TrialTable) -> list[Json]:
    """The odds at a few sums of modifiers. The rows stay while the sheet is tapped, and `now` moves among them."""
    usual, now = untouched.odds(), table.odds()
    if not (table.test and usual and now and now["outcomes"]):
        return []
    stride = 2 if table.pack.moves[table.test["move"]].way.contest or "progress" in table.test else 1
    found = (table.odds(usual["modifier"] + stride * step - now["modifier"]) for step in range(-2, CURVE_ROWS))
    # Where fewer cannot be worse, as in an empty pool, or nothing is added at all, one row stands for several.
    distinct = list({str(row["outcomes"]): row for row in found if row}.values())[:CURVE_ROWS]
    rows = [now, *(row for row in distinct if row["outcomes"] != now["outcomes"])]
    return [
        {"modifier": row["modifier"], "outcomes": row["outcomes"], "now": row is now}
        for row in sorted(rows, key=lambda row: row["modifier"])
    ]
