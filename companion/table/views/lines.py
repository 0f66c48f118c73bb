"""A change, explained for its card."""

from companion.core import Words, words
from companion.core.events import Change
from companion.core.model import Tone
from companion.core.state import Bonus, Injury
from companion.core.words import message
from companion.mechanisms import MECHANISMS


def is_number(change: Change) -> bool:
    return all(value is None or type(value) is int for value in (change.before, change.after))


def explain(change: Change) -> tuple[Words, Tone] | None:
    """None for bookkeeping that no card lists."""
    if change.quiet:
        return None
    collection, id_, *rest = change.path
    if collection == "table" and change.name:
        said, tone = _number(change, change.name)
    elif collection in words.THINGS and rest and (told := _explain(change, rest)):
        said, tone = words.titled(words.THINGS[collection](id_), told[0]), told[1]
    else:
        return None
    return (words.named(said, change.why) if change.why else said), tone


def _explain(change: Change, rest: list[str]) -> tuple[Words, Tone] | None:
    before, after = change.before, change.after
    match rest:
        case ["filled"]:
            return message("log.step", before=before or 0, after=after or 0), "neutral"
        case ["ticks"]:
            return _boxes(change)
        case ["rank"]:
            return words.name_of("progress", "ranks", after), "mixed"
        case ["closed"]:
            return message("log.progress_closed" if after else "log.progress_opened"), "neutral"
        case ["bonuses", _]:
            return _bonus(after or before, "log.bonus_gone" if after is None else f"log.bonus_{after['lasts']}")
        case ["injuries", _]:
            return _injury(before, after)
        case ["conditions", id_]:
            return _condition(change, id_)
        case ["dead"]:
            return message("log.npc_dead" if after else "log.npc_alive"), "neutral"
    if what := change.name or words.field_name(rest):
        return _number(change, what)
    return next(filter(None, (kind.explain(change) for kind in MECHANISMS)), None)


def _condition(change: Change, id_: str) -> tuple[Words, Tone]:
    marked, (collection, sheet, *_) = change.after or change.before, change.path
    said = words.name_of("sheets", sheet, "conditions", id_) if collection == "sheets" else words.condition(id_, marked)
    if change.after:
        return message("log.marked", name=said), marked.get("tone", "bad")
    if "tone" in marked:
        return message("log.cleared", name=said), "neutral"
    return message("log.injury_gone", injury=said), "good"


def _boxes(change: Change) -> tuple[Words, Tone]:
    """Ticks are told as boxes. The change's name says how many make one."""
    per_box = change.name["params"]["ticks"] if change.name else 1
    before, after = (
        round(it / per_box, 2) if it % per_box else it // per_box for it in (change.before or 0, change.after or 0)
    )
    return message("log.number", what=change.name, before=before, after=after), "neutral"


def _number(change: Change, what: Words) -> tuple[Words, Tone]:
    return message(
        "log.number", what=what, before=words.figure(change.before), after=words.figure(change.after)
    ), "neutral"


def _injury(before: Injury | None, after: Injury | None) -> tuple[Words, Tone]:
    if after is None:
        return message("log.injury_healed", injury=words.injury(before or {})), "good"
    said, lighter = words.injury(after), before is not None and after["step"] < before["step"]
    if before and before["step"] != after["step"]:
        said = message("log.step", before=words.injury(before), after=said)
    return message("log.injured", injury=said) if after.get("stepped") else said, "good" if lighter else "bad"


def _bonus(bonus: Bonus, key: str) -> tuple[Words, Tone]:
    if not bonus["value"]:
        return (
            message("log.injury_gone", injury=bonus["words"]) if key == "log.bonus_gone" else bonus["words"]
        ), "neutral"
    tone: Tone = "neutral" if key == "log.bonus_gone" else "good" if bonus["value"] > 0 else "bad"
    return message(key, value=words.signed(bonus["value"]), name=bonus["words"]), tone
