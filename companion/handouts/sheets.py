"""Character and clock sheets, blank or filled in from a campaign's view."""

from dataclasses import dataclass
from itertools import cycle, islice
from typing import cast

from companion.core.checks import Skill, SkillKinds
from companion.core.mechanism import Party
from companion.core.words import signed
from companion.handouts.belongings import conditions_of, decimal, fields_of, gear_of
from companion.handouts.captions import roll_caption
from companion.handouts.drawing import Wedge, wedges
from companion.handouts.gauges import gauge_of
from companion.handouts.layout.room import place
from companion.handouts.picking import pick
from companion.handouts.pictures import data_url
from companion.handouts.source import Json, Options, Source
from companion.mechanisms import MECHANISMS
from companion.paths import PACKAGE

MOST_ROLLS = 12
"""A game with this few moves lists them on the sheet."""
CLOCKS_A_PAGE = 12
BLANK_CLOCKS = (4, 6, 8)
NOBODY: Json = {"name": "", "stats": {}, "tracks": {}, "maxima": {}, "skills": {}}


@dataclass(frozen=True)
class Clock:
    name: str
    wedges: list[Wedge]
    caption: str = ""
    veiled: bool = False


def character_sheets(source: Source, options: Options) -> list[Json]:
    played = source.played
    characters = pick(played.listed("characters"), options.only) if played and options.filled else []
    return [_sheet(source, character, options) for character in characters or [NOBODY]]


def _sheet(source: Source, character: Json, options: Options) -> Json:
    everyone = source.played.listed("characters") if source.played and character is not NOBODY else {}
    party = cast(Party, {id_: other for id_, other in everyone.items() if other is not character})
    parts = {kind.key: kind.printed(source, character, party) for kind in MECHANISMS}
    sheet = _character(source, character) | {name: it for part in parts.values() for name, it in part.names.items()}
    sheet |= _belongings(source, character, sheet["rolled_with"])
    places = place(sheet, [parts[rules.key] for rules in source.pack.mechanisms.on], options)
    return sheet | {"panels": panel_files(source), "places": places, "two_pages": places.two_pages}


def panel_files(source: Source) -> list[str]:
    own = (f"mechanisms/{rules.key}/panel.html" for rules in source.pack.mechanisms.on)
    return [name for name in own if (PACKAGE / name).is_file()]


def _belongings(source: Source, character: Json, rolled_with: dict[str, str]) -> Json:
    fields = fields_of(source, character)
    short = {field.id: field for field in fields if not field.long}
    return {
        "pronouns": short.pop("pronouns", None),
        "look": short.pop("look", None),
        "fields": list(short.values()),
        # Empty notes need no panel of their own, since the gear's has lines for them.
        "texts": [field for field in fields if field.long and (field.value or field.id != "notes")],
        "gear": gear_of(source, character, rolled_with),
        "weight": decimal(source, character["weight"]) if character.get("weight") else "",
        "conditions": conditions_of(source, character),
    }


def _character(source: Source, character: Json) -> Json:
    pack, played, filled = source.pack, source.played, character is not NOBODY
    playbook = pack.playbooks.get(character.get("playbook", ""))
    has = character.get("moves", [name for name in pack.moves if pack.is_basic(name)])
    rolls = [(move.name, roll_caption(source, move)) for name, move in pack.moves.items() if name in has]
    return {
        "filled": filled,
        "name": character["name"],
        "playbook": playbook.name if playbook else "",
        "portrait": data_url(played, character.get("portrait")) if played else "",
        "stats": stats_of(source, character, filled=filled),
        "tracks": {name: gauge_of(source, name, track, character) for name, track in pack.tracks.items()},
        "armor": character.get("armor", ""),
        "skills": skills_of(source, character),
        "injuries": list(character.get("injuries", {}).values()),
        "alerts": _alerts(source, character) if filled else [],
        "moves": [
            (move.name, name in has)
            for name, move in pack.moves.items()
            if not pack.is_basic(name) and (name in has or not (filled and pack.playbooks))
        ],
        "rolls": rolls if len(rolls) <= MOST_ROLLS else [],
        "carried": _carried(source, character),
        "rolled_with": {},
        # Mechanisms may set these three, which rearrange the columns.
        "lists_skills": False,
        "led_by_skills": False,
        "tall": False,
    }


def _alerts(source: Source, character: Json) -> list[str]:
    """What heads the phone's sheet, and a state that no track tells, such as being dead."""
    status = character["status"]
    state = status.get("words")
    # A pack's states are in its tracks' tables, and injuries have a panel.
    told = not isinstance(state, dict) or "pack" in state or (source.pack.harm.worst_injury and "fate" not in status)
    untold = [] if told else [state]
    return [source.say(words) for words in (*untold, *(alert["words"] for alert in status["alerts"]))]


def stats_of(source: Source, being: Json, *, filled: bool) -> list[Json]:
    return [
        {
            "name": stat.name,
            "short": stat.short,
            "text": stat.text,
            "value": _stat(being["stats"].get(name, 0), stat.min) if filled else "",
            "highlighted": name in being.get("highlights", ()),
        }
        for name, stat in source.pack.stats.items()
    ]


def _stat(value: int, lowest: int) -> str:
    return signed(value) if value and lowest < 0 else str(value)


def skills_of(source: Source, character: Json) -> list[Json]:
    """The character's own; on a blank sheet, those that the pack's moves refer to."""
    pack, listed, kinds = source.pack, source.pack.checks.skills, SkillKinds.of(source.pack)
    offered, rows = pack.checks.offered(), []
    for name in listed if character is NOBODY else character["skills"]:
        skill = offered.get(name) or Skill.model_construct(name=name)
        stat = pack.stats.get(skill.stat or "")
        row = {
            "name": skill.name,
            "stat": stat.short or stat.name if stat else "",
            "level": character["skills"].get(name, ""),
        }
        rows.append(row | (kinds.on_skill_row(character, name, skill.ladder) if kinds else {"kind": "", "cost": ""}))
    return rows if character is NOBODY else sorted(rows, key=lambda row: str(row["name"]).casefold())


def _carried(source: Source, character: Json) -> list[str]:
    """Hold and bonuses."""
    moves = source.pack.moves
    held = [(moves[name].name, count) for name, count in character.get("hold", {}).items() if count and name in moves]
    return [source.word("hold", move=move, amount=count) for move, count in held] + [
        f"{signed(bonus['value'])} {source.say(bonus['words'])} · {source.screen_word('bonus.' + bonus['lasts'])}"
        for bonus in character.get("bonuses", {}).values()
    ]


def clock_pages(source: Source, options: Options) -> list[list[Clock]]:
    """The campaign's clocks, and blank ones to the end of the page."""
    played = source.played
    clocks = (
        [clock_of(source, c) for c in pick(played.listed("clocks"), options.only)] if played and options.filled else []
    )
    blanks = [Clock("", wedges(segments)) for segments in BLANK_CLOCKS]
    last_row = [Clock("", wedges(segments)) for segments in (10, 12)]
    unequal = any(track.style == "clock" for track in source.pack.tracks.values())
    last_row.append(Clock("", wedges(6, unequal=True) if unequal else wedges(3)))
    spare = -len(clocks) % CLOCKS_A_PAGE if clocks else CLOCKS_A_PAGE
    clocks += islice(cycle([*blanks * 3, *last_row]), CLOCKS_A_PAGE - spare, CLOCKS_A_PAGE)
    return [clocks[start : start + CLOCKS_A_PAGE] for start in range(0, len(clocks), CLOCKS_A_PAGE)]


def clock_of(source: Source, clock: Json) -> Clock:
    filled = clock.get("filled")
    notes = [f"{'?' if filled is None else filled} / {clock['segments']}"]
    if clock["visibility"] != "public":
        notes.append(source.word(f"visibility.{clock['visibility']}"))
    face = wedges(clock["segments"], filled or 0, clock.get("unequal", False))
    return Clock(clock["name"], face, " · ".join([*notes, *clock.get("tags", ())]), veiled=filled is None)
