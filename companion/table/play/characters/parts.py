"""The parts that characters and NPCs both have, as `….create` and `….set` write them."""

from random import Random
from typing import Annotated, Literal

from pydantic import Field

from companion.core import Command, Id, Refusal, Sheet, Turn, Words, words
from companion.core.commands import MAX_ITEMS, MAX_LINE, Amount, Ids, Name, Numbers, Prose, Signed
from companion.core.errors import known, room_for
from companion.core.numbers import Place
from companion.dice import roll
from companion.rules.pack import MAX_FIELDS, USUAL_FIELDS
from companion.rules.sheet_names import blank_names
from companion.table.play.characters.merging import merged
from companion.table.play.extended import extended

MAX_LONG = 8_000
Skills = Annotated[dict[Name, Amount], Field(max_length=MAX_ITEMS)]
Values = Annotated[dict[Id, Signed | Prose], Field(max_length=MAX_FIELDS + len(USUAL_FIELDS))]


@extended("being")
class BeingFields(Command):
    portrait: Id | Literal[""] | None = None
    """An uploaded picture's id."""
    stats: Numbers = {}
    skills: Skills = {}
    """Levels, by the pack's id or by any name. 0 removes one."""
    armor: Amount | None = None
    """The sheet's own, apart from any item's."""
    head_armor: Amount | None = None
    fields: Values = {}
    """By the pack's ids, or `pronouns`, `look` and `notes`. An empty text clears one."""
    were: Values = {}
    """The texts that `fields` were typed over. Whatever somebody else has written there since is kept."""
    moves: Ids | None = None
    """GM only: the moves granted beyond the basic ones, or those that an NPC rolls in one tap."""


def stat_path(turn: Turn, sheet: Sheet, stat: str) -> tuple[str, ...]:
    if turn.pack.stats[known("stat", stat, turn.pack.stats)].formula:
        raise Refusal("stat_derived", name=words.name_of("stats", stat))
    return sheet.at("stats", stat)


def set_stats(turn: Turn, sheet: Sheet, stats: dict[str, int]) -> dict[str, int]:
    """Gives them as they were."""
    before = sheet.of(turn.state)["stats"]
    for stat, value in stats.items():
        turn.put(stat_path(turn, sheet, stat), value)
    return before


def notice_stats(turn: Turn, sheet: Sheet, before: dict[str, int]) -> None:
    """Lets what is worked out from the stats follow them."""
    for rules in turn.pack.mechanisms.on if before != sheet.of(turn.state)["stats"] else ():
        rules.stats_changed(turn, sheet, before)


def set_skills(turn: Turn, sheet: Sheet, levels: dict[str, int]) -> None:
    for skill, level in levels.items():
        being = sheet.of(turn.state)
        if (key := turn.pack.checks.skill_key(being, skill)) not in being.get("skills", {}) and level:
            room_for(being.get("skills", {}), MAX_ITEMS)
        turn.put(sheet.at("skills", key), level)


def set_armor(turn: Turn, sheet: Sheet, place: Place, value: int, *within: str) -> None:
    """``within`` leads to an item."""
    turn.put(sheet.at(*within, place), value)
    if sheet.is_npc:
        turn.set(sheet.at("intact", "/".join((*within, place))), None, soft=True)


def grant_moves(turn: Turn, sheet: Sheet, moves: list[str]) -> None:
    if not turn.is_gm:
        raise Refusal("forbidden")
    among = {*turn.pack.moves, *sheet.of(turn.state).get("granted", ())}
    turn.set(sheet.at("granted"), [known("move", move, among) for move in dict.fromkeys(moves)] or None)


def check_dice(turn: Turn, formula: str) -> str:
    """Raises what rolling it for a sheet would."""
    roll(formula, dict.fromkeys(blank_names(turn.pack), 1), rng=Random(0))
    return formula


def set_fields(turn: Turn, sheet: Sheet, values: dict[str, int | str], were: dict[str, int | str]) -> None:
    for id_, value in values.items():
        path = sheet.at("fields", known("field", id_, turn.pack.fields_of(sheet)))
        kind, was = turn.pack.fields_of(sheet)[id_].kind, were.get(id_)
        if kind in ("text", "long"):
            value = merged(None if was is None else str(was), str(turn.get(path) or ""), str(value))
        turn.set(path, None if value == "" else _fitting(turn, sheet, id_, value))


def field_name(turn: Turn, sheet: Sheet, id_: str) -> Words:
    return words.part(sheet, "fields", id_) if sheet.is_shared else words.sheet_field(turn.pack, id_)


def _fitting(turn: Turn, sheet: Sheet, id_: str, value: int | str) -> int | str:
    field, name = turn.pack.fields_of(sheet)[id_], field_name(turn, sheet, id_)
    if field.kind == "number":
        if not isinstance(value, int):
            raise Refusal("bad_field", field=name, reason=words.message("reason.not_whole"))
        return value
    text = str(value) if field.kind == "long" else " / ".join(str(value).splitlines())
    if len(text) > (limit := MAX_LONG if field.kind == "long" else MAX_LINE):
        raise Refusal("bad_field", field=name, reason=words.message("reason.too_long", limit=limit))
    if field.kind == "pick":
        return known("option", text, field.options)
    return check_dice(turn, text) if field.kind == "dice" else text
