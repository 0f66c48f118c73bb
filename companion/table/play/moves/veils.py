"""What a public card must not tell of the NPCs in it."""

from companion.core import Cause, Json, Turn, Words, words
from companion.core.events import Event
from companion.core.rolling import Plan
from companion.core.seats import GM_ONLY


def veil_names(turn: Turn, cause: Cause, plain_title: Words) -> None:
    """Call it once the entry is logged. Whatever has only secret NPCs in it is the GM's alone."""
    sides = [sheet for sheet in (cause.actor, cause.other) if sheet]
    someone = words.message("log.unknown_npc")
    if not turn.in_the_open(cause.actor):
        _veil(turn, {"who": someone, "npc": None, "title": plain_title})
    if cause.other and not turn.in_the_open(cause.other):
        _veil(turn, {"whom": someone, "target": None})
    if not any(map(turn.in_the_open, sides)):
        turn.readers, turn.stub = GM_ONLY, ()


def veil_numbers(turn: Turn, plan: Plan) -> None:
    """The total stays. Beside the dice, it would give the modifiers away."""
    cause, result = plan.cause, turn.data["result"]
    own = not turn.in_the_open(cause.actor, "numbers")
    theirs = cause.other and not turn.in_the_open(cause.other, "numbers")
    if "dice" in result and (own or (theirs and plan.move.less_target)):
        _veil(turn, {"dice": [], "modifiers": []} | ({"formula": ""} if "thrown" in result else {}))
    if (theirs and plan.reads_npc) or (own and plan.move.way.rolls_under):
        _veil(turn, {"against": None})


def lift_veil(turn: Turn, event: Event) -> None:
    """For an entry that is revealed after its NPCs have been."""
    if "veiled" in event.data:
        cause = Cause.from_json(event.data["cause"])
        sides = [sheet for sheet in (cause.actor, cause.other) if sheet]
        if all(sheet.exists(turn.state) and turn.in_the_open(sheet, "numbers") for sheet in sides):
            turn.set(("log", event.id, "veiled"), None)


def _veil(turn: Turn, fields: Json) -> None:
    turn.data["veiled"] = turn.data.get("veiled", {}) | fields
