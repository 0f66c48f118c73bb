"""Character and clock sheets, blank or filled in from a campaign's view."""

from dataclasses import dataclass
from functools import partial
from itertools import cycle, islice
from typing import cast

from markupsafe import Markup

from companion.core.checks import Skill, SkillKinds
from companion.core.mechanism import Party
from companion.core.pack import Stat
from companion.core.words import signed
from companion.handouts.belongings import Written, conditions_of, decimal, fields_of, gear_of, listed_gear
from companion.handouts.captions import roll_caption
from companion.handouts.drawing import Wedge, wedges
from companion.handouts.gauges import gauges_of
from companion.handouts.layout.room import place
from companion.handouts.picking import pick
from companion.handouts.pictures import data_url
from companion.handouts.progress import blank_track, tracks_of
from companion.handouts.source import Json, Options, Source
from companion.handouts.wording import worded
from companion.mechanisms import MECHANISMS
from companion.paths import PACKAGE
from companion.rules.markup import to_plain
from companion.rules.sheets import Playbook

MOST_ROLLS = 12
"""A game with this few moves lists them on the sheet."""
MOST_TICKED = 20
"""Of a game's gear, for a sheet that lists it all."""
MOST_DOTS = 6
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
    return [sheet_of(source, character, options) for character in characters or [NOBODY]]


def sheet_of(source: Source, character: Json, options: Options) -> Json:
    """A ``character`` with no name gives a blank sheet, which may have a playbook."""
    everyone = source.played.listed("characters") if source.played and character["name"] else {}
    party = cast(Party, {id_: other for id_, other in everyone.items() if other is not character})
    parts = {kind.key: kind.printed(source, character, party) for kind in MECHANISMS}
    sheet = _character(source, character) | {name: it for part in parts.values() for name, it in part.names.items()}
    sheet |= _belongings(source, character, sheet["rolled_with"], ticks_gear=sheet["ticks_gear"])
    sheet["quests"] = [it for id_ in everyone.keys() - party.keys() for it in tracks_of(source, id_)]
    places = place(sheet, [parts[rules.key] for rules in source.pack.mechanisms.on], options)
    return sheet | {"panels": panel_files(source), "places": places, "two_pages": places.two_pages}


def panel_files(source: Source) -> list[str]:
    own = (f"mechanisms/{rules.key}/panel.html" for rules in source.pack.mechanisms.on)
    return [name for name in own if (PACKAGE / name).is_file()]


def _belongings(source: Source, character: Json, rolled_with: dict[str, str], *, ticks_gear: bool) -> Json:
    fields, book = fields_of(source, character), source.pack.playbook_of(character)
    gear = gear_of(source, character, rolled_with)
    if book and not character["name"]:
        gear = listed_gear(source, book.gear, character)
    if ticks_gear and len(source.pack.gear) <= MOST_TICKED:
        offered = listed_gear(source, dict.fromkeys(source.pack.gear, 1), character, equipped=False)
        gear += [item for item in offered if all(item.name != had.name for had in gear)]
    short = {field.id: field for field in fields if not field.long}
    return {
        "pronouns": short.pop("pronouns", None),
        "look": short.pop("look", None),
        "fields": list(short.values()),
        # Empty notes need no panel of their own, since the gear's has lines for them.
        "texts": [field for field in fields if field.long and (field.value or field.id != "notes")]
        + (_choices(book, character) if book else []),
        "gear": gear,
        "weight": decimal(source, character["weight"]) if character.get("weight") else "",
        "conditions": conditions_of(source, character),
    }


def _choices(book: Playbook, character: Json) -> list[Written]:
    """What was picked in the playbook, as one long field. An option that only gave gear is among the gear."""
    line, lines = Markup('<strong class="label">{}:</strong> <strong>{}{}</strong> {}'), []
    for id_, choice in book.choices.items():
        for option in book.picked({id_: character.get("choices", {}).get(id_, ())}):
            if option.text or not (option.gear or option.values or option.improves):
                lines.append(line.format(choice.name, option.name, "." * bool(option.text), to_plain(option.text)))
    return [Written("choices", book.name, Markup("\n").join(lines), "", long=True, private=False)] * bool(lines)


def _character(source: Source, character: Json) -> Json:
    pack, played, filled = source.pack, source.played, bool(character["name"])
    playbook = pack.playbook_of(character)
    has = character.get("moves", [name for name in pack.moves if pack.is_basic(name)])
    offered = getattr(pack.harm, "move", None)  # Harm calls for it, so nobody learns it.
    further = [name for name in pack.moves if not pack.is_basic(name) and name != offered]
    if pack.playbooks and (filled or playbook or len(further) > MOST_ROLLS):
        further = [name for name in further if name in has]  # The playbooks' sheets have the others.
    rolls = [(move.name, roll_caption(source, move)) for name, move in pack.moves.items() if name in has]
    return {
        "filled": filled,
        "name": character["name"],
        "playbook": playbook.name if playbook else "",
        "portrait": data_url(played, character.get("portrait")) if played else "",
        "stats": stats_of(source, character, filled=filled),
        "tracks": gauges_of(source, character),
        "armor": character.get("armor", ""),
        "skills": skills_of(source, character),
        "injuries": list(character.get("injuries", {}).values()),
        "alerts": _alerts(source, character) if filled else [],
        "moves": [(pack.moves[name].name, name in has) for name in further],
        "rolls": rolls if len(rolls) <= MOST_ROLLS else [],
        "carried": _carried(source, character),
        "worded": partial(worded, source, being=character),
        "blank_quest": blank_track(source) if pack.progress else None,
        "rolled_with": {},
        "ticks_gear": False,
        "cards": [],
        "blank_card": None,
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
    shown, stats = {name: stat for name, stat in source.pack.stats.items() if not stat.hidden}, []
    for name, stat in shown.items():
        value = being["stats"].get(name, 0)
        adds = being.get("adds", {}).get(name, stat.added(value))
        stats.append(
            {
                "id": name,
                "name": stat.name,
                "short": stat.short,
                "text": stat.text,
                "value": stat_value(stat, value) if filled else "",
                "adds": (signed(adds) if filled else "") if stat.adds else None,
                "dots": [dot < value for dot in range(stat.max)] if stat.dots and stat.max <= MOST_DOTS else [],
                "under": stat.under if stat.under in shown and not shown[stat.under].under else None,
                "highlighted": name in being.get("highlights", ()),
            }
        )
    return stats


def stat_value(stat: Stat, value: int) -> str:
    return signed(value) if value and stat.min < 0 and not stat.formula else str(value).replace("-", "−")


def skills_of(source: Source, character: Json) -> list[Json]:
    """The character's own; on a blank sheet, those that the pack's moves refer to."""
    pack, listed, kinds = source.pack, source.pack.checks.skills, SkillKinds.of(source.pack)
    offered, rows = pack.checks.offered(), []
    for name in character["skills"] if character["name"] else listed:
        skill = offered.get(name) or Skill.model_construct(name=name)
        stat = pack.stats.get(skill.stat or "")
        row = {
            "name": skill.name,
            "stat": stat.short or stat.name if stat else "",
            "level": character["skills"].get(name, ""),
        }
        rows.append(row | (kinds.on_skill_row(character, name, skill.ladder) if kinds else {"kind": "", "cost": ""}))
    return sorted(rows, key=lambda row: str(row["name"]).casefold()) if character["name"] else rows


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
