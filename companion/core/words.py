"""Builds Words: sentences in no language yet. ``companion.locales.words`` says them."""

import hashlib
import re
from collections.abc import Collection, Sequence

from companion.core.pack import Pack, Row
from companion.core.state import Injury, Item, Json, Marked, Sheet, Words
from companion.locales import catalogue

FIGURE = re.compile(r"[+−]\d{1,7}|\d\d?:00\+?")


def message(key: str, /, **params: Words) -> Json:
    return {"key": key, "params": params} if params else {"key": key}


def packed(*path: str | int) -> Json:
    return {"pack": ".".join(map(str, path))}


def name_of(*path: str) -> Json:
    return packed(*path, "name")


def character(id_: str) -> Json:
    return {"character": id_}


def npc(id_: str) -> Json:
    return {"npc": id_}


def clock(id_: str) -> Json:
    return {"clock": id_}


def progress(id_: str) -> Json:
    return {"progress": id_}


def shared_sheet(id_: str) -> Json:
    return name_of("sheets", id_)


THINGS = {"characters": character, "npcs": npc, "clocks": clock, "progress": progress, "sheets": shared_sheet}


def part(sheet: Sheet, kind: str, id_: str) -> Json:
    """A track, a field or a condition that the pack gives this sheet."""
    return name_of("sheets", sheet.id, kind, id_) if sheet.is_shared else name_of(kind, id_)


def item(thing: Item) -> Words:
    return name_of("gear", thing["gear"]) if "gear" in thing else thing["name"]


def sheet_field(pack: Pack, id_: str) -> Words:
    return name_of("fields", id_) if id_ in pack.fields else message(f"log.field.{id_}")


def condition(id_: str, marked: Marked) -> Words:
    return marked.get("name") or name_of("conditions", id_)


def label(pack: Pack, move_id: str | None, text: str) -> Words:
    """An effect's label: one of the move's texts or the pack's, the words themselves, or else the move's name."""
    if move_id and move_id in pack.moves and text in pack.moves[move_id].texts:
        return packed("moves", move_id, "texts", text)
    if text in pack.texts:
        return packed("texts", text)
    return text or (name_of("moves", move_id) if move_id else message("log.bonus"))


def option(move_id: str | None, source: str, id_: str) -> Json:
    """Without a move, the list is the pack's."""
    within = ("options",) if source == "options" and move_id else ("lists", source, "options")
    return packed(*(("moves", move_id) if move_id else ()), *within, id_, "text")


def titled(title: Words, text: Words) -> Json:
    """Reads as "title: text"."""
    return message("log.titled", title=title, text=text)


def named(what: Words, why: Words) -> Json:
    """Reads as "what (why)"."""
    return message("log.named", what=what, why=why)


def signed(value: float) -> str:
    return f"{value:+}".replace("-", "−")


def figure(value: int | None) -> Words:
    """A number with a true minus sign."""
    return signed(value) if value and value < 0 else value or 0


def row_key(table: str, row: Row) -> str:
    """A row is known by its content, so that an old draw reads the same after the table is edited."""
    return f"rows.{table}.{hashlib.sha256(repr(row).encode('utf-8', 'replace')).hexdigest()[:12]}"


def track_state(pack: Pack, track: str, value: int, part: str = "name", sheet: str | None = None) -> Words:
    states = (pack.sheets[sheet] if sheet else pack).tracks[track].states
    reached = max((bound for bound in states if bound <= value), default=None)
    if reached is None or not getattr(states[reached], part):
        return None
    return packed(*(("sheets", sheet) if sheet else ()), "tracks", track, "states", reached, part)


def injury(wound: Injury) -> Words:
    """An injury in a game without steps has only its name."""
    if wound.get("levelled"):
        level = message("log.harm_level", level=wound["step"])
        return named(wound["name"], level) if wound.get("name") else level
    if not wound.get("stepped"):
        return wound.get("name") or message("log.critical_injury")
    step = packed("mechanisms", "injuries", "steps", wound["step"] - 1)
    said = named(wound["name"], step) if wound.get("name") else step
    return message("log.dormant", injury=said) if wound.get("dormant") else said


def outcome(pack: Pack, move_id: str, id_: str, tone: str) -> Json:
    """Where high is bad, "strong hit" would mislead."""
    move = pack.moves[move_id]
    if id_ in move.outcomes and move.outcomes[id_].name:
        return name_of("moves", move_id, "outcomes", id_)
    if move.high_is_bad:
        return message(f"log.verdict.{tone}")
    return name_of("outcomes", id_) if id_ in pack.outcomes else message(f"log.verdict.{id_}")


def typed_in(said: Words) -> list[str]:
    """The texts that people typed."""
    if isinstance(said, str):
        return [said] if said and not FIGURE.fullmatch(said) else []
    if isinstance(said, dict):
        said = list(said.get("params", {}).values())
    return [text for part in said for text in typed_in(part)] if isinstance(said, list) else []


def scrubbed(said: Words, only: Collection[str] | None = None) -> Words:
    """The same words with all typed text left out, or ``only`` some."""
    if isinstance(said, str):
        return message("log.struck") if typed_in(said) and (only is None or said in only) else said
    if isinstance(said, list):
        return [scrubbed(part, only) for part in said]
    if isinstance(said, dict) and "params" in said:
        return said | {"params": {name: scrubbed(value, only) for name, value in said["params"].items()}}
    return said


def field_name(rest: Sequence[str]) -> Words:
    """A number of a character or an NPC, by its path within them."""
    match rest:
        case ["tracks" | "stats" as kind, name]:
            return name_of(kind, name)
        case ["hold", move]:
            return message("log.hold", move=name_of("moves", move))
        case [name] if f"log.field.{name}" in catalogue("en"):
            return message(f"log.field.{name}")
    return None
