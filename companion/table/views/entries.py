"""A log entry, as one seat sees it."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any, cast

from companion.core import Json, State, words
from companion.core.events import Against, Change, Event, Heading
from companion.core.seats import Seat, tokens
from companion.core.state import Modifier, present
from companion.core.views import CardLine, Entry, EntryAction, ModifierView, Secrecy, SideRoll
from companion.table.views.lines import explain, is_number

FIELDS = tuple(Heading.__annotations__)
RESULT = (
    "formula",
    "total",
    "dice",
    "outcome",
    "verdict",
    "text",
    "tone",
    "missed",
    "way",
    "challenge",
    "match",
    "burned",
    "lifted",
)
REVEALABLE = ("roll", "move", "draw", "chat")
LABELS = re.compile(r"\s*(\[[^\]]*\]|#.*)")


def view_entry(event: Event, state: State, seat: Seat) -> Entry | None:
    return entry_for(event, seat, tokens(state, seat))


def entry_for(event: Event, seat: Seat, seen: frozenset[str], card: Entry | None = None) -> Entry | None:
    """``card`` is what ``card_for`` gave another reader with the same part in the event's audiences."""
    if not seen.isdisjoint(event.readers):
        entry = (card or card_for(event, seen)) | {"mine": not seen.isdisjoint(event.owners)}
    elif not seen.isdisjoint(event.stub):
        entry = _stub(event, seat, mine=not seen.isdisjoint(event.owners))
    else:
        return None
    prompt = event.data.get("pending") and event.data["terms"].get("prompt")
    if prompt and (entry["mine"] or not entry["hidden"]):
        entry["answers"] = prompt
    if (seat.role == "gm" or entry["mine"]) and entry["kind"] not in ("undo", "redo", "xcard"):
        entry["can"] = _offered(entry, gm=seat.role == "gm")
    return entry


def _offered(entry: Entry, *, gm: bool) -> list[EntryAction]:
    """Worked out from what the seat sees, so that it tells no secret. What has happened since may still refuse one."""
    standing, move = not entry["undone"], entry.get("move")
    typed = entry["kind"] == "chat" or bool(entry.get("label") and not move) or str in map(type, entry["chosen"])
    typed |= entry["kind"] in ("move", "item", "attack") and bool(words.typed_in(entry.get("title")))
    private = entry["mode"] not in ("public", "table") and not entry["hidden"]
    allowed: dict[EntryAction, object] = {
        "reveal": standing and private and entry["kind"] in REVEALABLE,
        "apply": standing and entry.get("pending"),
        "undo": standing,
        "redo": not standing,
        "strike": (typed or (gm and not move)) and not entry["struck"],
    }
    return [action for action, yes in allowed.items() if yes]


def _blank(event: Event) -> Entry:
    return Entry(
        id=event.id,
        at=event.at,
        kind=event.kind,
        session=event.data["session"],
        mode=next((token for token in ("public", "table") if token in event.readers), event.data.get("mode", "secret")),
        mine=False,
        undone=event.undone,
        tone=event.data.get("tone") or "neutral",
        quiet=False,
        struck=False,
        hidden=False,
        chosen=[],
        side_rolls=[],
        lines=[],
        effects=[],
    )


def _stub(event: Event, seat: Seat, *, mine: bool) -> Entry:
    """Only that a private roll was made. Not even the kind is told: a move, a draw and a free roll look alike."""
    entry, data = _blank(event) | {"kind": "roll", "tone": "neutral", "hidden": True, "mine": mine}, event.data
    who = data.get("veiled", {}).get("who", data["who"])
    entry |= {"title": words.message("log.private_roll"), "who": who, "character": data.get("character")}
    entry["lines"] = [] if data.get("struck") else _warnings(event, seat)
    return present(entry | {"mode": "blind" if seat.id in event.stub or mine else "secret"})


def card_for(event: Event, seen: frozenset[str]) -> Entry:
    entry, data = _blank(event), event.data
    entry |= cast(Entry, _only(FIELDS, data) | present({"parent": event.parent}))
    if (result := data.get("result")) is not None:
        entry |= cast(Entry, _only(RESULT, result))
        entry["modifiers"] = view_modifiers(result.get("modifiers", ()))
        entry |= {"amended": bool(result.get("amended")), "pending": bool(data.get("pending"))}
        if "withheld" in result:
            entry["waits"] = True
        if against := result.get("against"):
            entry["against"] = cast(Against, _only(("total", "words", "dice"), against))
    _consequences(entry, event, seen)
    if veiled := data.get("veiled"):
        entry = entry | {"veiled": veiled} if "gm" in seen else present(cast(Entry, entry | veiled))
    entry["quiet"] = bool(data.get("quiet")) and not (event.kind == "sheet" and entry["lines"])
    if data.get("struck"):
        return _struck(entry, "log.struck") | {"struck": True}
    if event.kind == "chat" and event.undone:
        return _struck(entry, "log.withdrawn")
    return cast(Entry, _scrubbed(entry, data["struck_texts"])) if "struck_texts" in data else entry


def _only(names: Iterable[str], stored: Mapping[str, object]) -> Json:
    return {name: stored[name] for name in names if name in stored}


def view_modifiers(modifiers: Iterable[Modifier]) -> list[ModifierView]:
    return [{"value": part["value"], "words": part["words"]} for part in modifiers]


def _warnings(event: Event, seat: Seat) -> list[CardLine]:
    """What a blind roller is told about their own formula. It never depends on the dice."""
    own = [detail for detail in event.data.get("details", ()) if detail["audience"] == [seat.id]]
    return [
        {"words": detail["words"], "tone": detail["tone"], "secret": True}
        for detail in own
        if detail["kind"] == "remark" and detail["words"].get("key", "").startswith("warning.")
    ]


def _consequences(entry: Entry, event: Event, seen: frozenset[str]) -> None:
    """A public card omits its secret changes, and those of an outcome that no longer stands."""
    gone = set(event.data.get("superseded", ()))
    lines: list[tuple[float, CardLine]] = []
    for place, change in _net(event):
        if gone.isdisjoint(change.outcome_of) and not seen.isdisjoint(change.audience) and (told := explain(change)):
            secret = _secrecy(change.audience)
            lines.append((place + 0.5, {"words": told[0], "tone": told[1], **secret}))
            if is_number(change):
                entry["effects"].append(
                    {"path": list(change.path), "before": change.before or 0, "after": change.after or 0, **secret}
                )
    for detail in event.data.get("details", ()):
        if not gone.isdisjoint(detail["outcome_of"]) or seen.isdisjoint(detail["audience"]):
            continue
        secret = _secrecy(detail["audience"])
        if detail["kind"] == "remark":
            lines.append((detail["place"], {"words": detail["words"], "tone": detail["tone"], **secret}))
        elif detail["kind"] == "set_off":
            entry["set_off"] = [*entry.get("set_off", ()), detail["track"]]
        elif detail["kind"] == "roll":
            entry["side_rolls"].append(
                cast(SideRoll, {**_only(("words", "formula", "total", "dice", "damage", "by"), detail), **secret})
            )
        else:
            entry["chosen"].append(detail["words"])
    entry["lines"] = [line for _, line in sorted(lines, key=lambda line: line[0])]


def _secrecy(audience: Collection[str]) -> Secrecy:
    return {} if "public" in audience else {"secret": True}


def _net(event: Event) -> list[tuple[int, Change]]:
    """An undo may move one number several times, as may a track that fills. The card shows where each one ends."""
    undoes = event.kind in ("undo", "redo")
    wrapped = [it["track"]["path"] for it in event.data.get("details", ()) if it["kind"] == "set_off"]
    if not (undoes or wrapped):
        return list(enumerate(event.changes))
    net: dict[object, tuple[int, Change]] = {}
    for place, change in enumerate(event.changes):
        if not (change.quiet and change.soft):
            alike = (change.path, change.outcome_of, change.quiet) if list(change.path) in wrapped else place
            key = change.path if undoes else alike
            first, earlier = net.get(key, (place, change))
            quiet, why = change.quiet and earlier.quiet, change.why or earlier.why
            net[key] = first, change._replace(before=earlier.before, quiet=quiet, why=why)
    return [(place, change) for place, change in net.values() if change.before != change.after]


def _scrubbed(entry: Mapping[str, Any], only: list[str] | None = None) -> Json:
    scrubbed = dict(entry) | {
        name: words.scrubbed(entry[name], only) for name in ("title", "who", "chosen") if name in entry
    }
    for name in ("lines", "modifiers", "side_rolls"):
        if name in entry:
            scrubbed[name] = [part | {"words": words.scrubbed(part["words"], only)} for part in entry[name]]
    return scrubbed


def _struck(entry: Entry, in_place_of_a_message: str) -> Entry:
    struck = _scrubbed(entry)
    struck["side_rolls"] = [_plain_dice(roll) for roll in struck["side_rolls"]]
    struck["effects"] = [effect for effect in entry["effects"] if "skills" not in effect["path"]]
    if entry["kind"] == "roll":
        struck["label"] = ""
    if "parts" in entry:
        struck["parts"] = [_plain_dice(dict(part)) for part in entry["parts"] if isinstance(part, dict)]
        struck["title"] = words.message(in_place_of_a_message)
    return cast(Entry, _plain_dice(struck))


def _plain_dice(roll: Json) -> Json:
    if "dice" not in roll:
        return roll
    dice = [{name: value for name, value in die.items() if name != "label"} for die in roll["dice"]]
    return roll | {"dice": dice, "formula": LABELS.sub("", roll["formula"])}
