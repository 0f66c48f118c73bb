"""Where a character sheet's panels go: in either column, on a page of their own, or spread over two pages.

Heights are in millimetres, and mirror styles/sheets.css and styles/belongings.css.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape

from companion.core.mechanism import Printed
from companion.handouts.belongings import Carried, Mark, Written
from companion.handouts.fonts import BOLD, REGULAR, Face
from companion.handouts.gauges import Gauge
from companion.handouts.layout.fitting import FOOT, GUTTER, POINTS, SIDE, TOP
from companion.handouts.layout.prose import lines_of
from companion.handouts.source import PAPERS, Json, Options

EM = 9 / POINTS
LINE, RULED, PANEL = 1.25 * EM, 6.6, 8.4
"""A line of text, a line to write on, and a panel's heading with the space below the panel."""
MASTHEAD, PORTRAIT = 18.7, 22.0
SKILL_ROWS = 16
SPREAD = (1.1, 1.17)
"""How much taller a column comes out on a page of its own, in the usual type and in large print."""
CAUTION = 1.5


@dataclass
class Places:
    """The panels that can move are `conditions`, `carried`, `gear` and each long field."""

    left: list[str | Written] = field(default_factory=list)
    right: list[str | Written] = field(default_factory=list)
    annex: list[str | Written] = field(default_factory=list)
    two_pages: bool = False
    runs_on: bool = False
    """The left column may not fit the first of two pages, so the right one follows it without a break."""
    spare_skills: int = 0


def place(sheet: Json, parts: Sequence[Printed], options: Options) -> Places:
    """``parts`` are what the game's mechanisms add."""
    width, height = PAPERS[options.paper]
    width -= 2 * SIDE
    column = (width - GUTTER) / 2
    tall = height - TOP - FOOT - CAUTION - _top(sheet, width)
    room = {side: tall - used for side, used in _columns(sheet, parts, column).items()}
    short: dict[str, float] = {"conditions": _conditions(sheet["conditions"], column)} if sheet["conditions"] else {}
    short["carried"] = PANEL + sum(_ruled(text, column) for text in sheet["carried"] or [""])
    most_skills = max(SKILL_ROWS - len(sheet["skills"]), 0)

    places = Places()
    room["right"] -= PANEL + RULED  # The right column always ends in lines to write on.
    for name, needs in short.items():
        side = "left" if needs <= room["left"] or room["left"] > room["right"] else "right"
        getattr(places, side).append(name)
        room[side] -= needs
    if options.style == "large" or min(room.values()) < 0:
        first_page = _top(sheet, width) + _columns(sheet, parts, width * 0.75)["left"]
        runs_on = first_page * SPREAD[options.style == "large"] > height - TOP - FOOT
        return Places(
            right=[*short, *sheet["texts"], "gear"], two_pages=True, runs_on=runs_on, spare_skills=most_skills
        )

    if (gear := max(_gear(sheet["gear"], column) - RULED, 0)) <= room["right"]:
        room["right"] -= gear
    else:
        places.annex.append("gear")
    for text in sheet["texts"]:
        needs, side = _text(text, column), max(room, key=room.__getitem__)
        if needs <= room[side]:
            getattr(places, side).insert(0, text)
            room[side] -= needs
        else:
            places.annex.append(text)
    places.right += ["gear"] * ("gear" not in places.annex)
    # Empty rows for skills share what is left with the lines for gear.
    places.spare_skills = max(0, min(most_skills, int(max(room["right"] / 2, room["right"] - 5 * RULED) / RULED)))
    return places


def _lines(text: str, width: float, face: Face = REGULAR) -> int:
    return sum(max(lines_of(escape(line), width / EM, face), 1) for line in text.splitlines())


def _ruled(text: str, width: float) -> float:
    return max(RULED, _lines(text, width, BOLD) * LINE + 0.2)


def _top(sheet: Json, width: float) -> float:
    """All that stands above the two columns."""
    height = MASTHEAD + _identity(sheet, width)
    if sheet["alerts"]:
        height += 3.6 + LINE * _lines(" · ".join(sheet["alerts"]), width - 5, BOLD)
    if stats := sheet["stats"]:
        rows = -(-len(stats) // int((width + 1) // 18))
        each = width / -(-len(stats) // rows) - 3
        height += PANEL + rows * (18.3 + 1.15 * EM * max(_lines(stat["text"], each) for stat in stats)) - 1.5
    return height


def _identity(sheet: Json, width: float) -> float:
    look = sheet["look"].value if sheet["look"] else ""
    height = 3 + max(PORTRAIT, 8 + LINE * _lines(look, (width - 32) * 2 / 3 - 22, BOLD))
    own: list[Written] = sheet["fields"]
    for start in range(0, len(own), 3):
        lines = (_lines(it.value or it.hint, width / 3 - 5 - len(it.name) * 1.7, BOLD) for it in own[start : start + 3])
        height += max(7, LINE * max(lines) + 1.2) + 3 * (start == 0)
    return height


def _columns(sheet: Json, parts: Sequence[Printed], column: float) -> dict[str, float]:
    """What cannot move."""
    used = {
        "left": sum(PANEL + RULED * part.left for part in parts if part.left),
        "right": sum(PANEL + RULED * part.right for part in parts if part.right),
    }
    for track in sheet["tracks"].values():
        at_left = track.vital or track.style in ("clock", "hp") or sheet["led_by_skills"]
        used["left" if at_left else "right"] += _track(track, column)
    if sheet["lists_skills"]:
        rows = (_lines(f"{skill['name']} {skill['kind']}", column * 0.52 - 3, BOLD) for skill in sheet["skills"])
        used["right"] += PANEL + 5.6 + sum(max(LINE * lines + 1.2, 0 if sheet["filled"] else RULED) for lines in rows)
    if moves := sheet["moves"]:
        lines = [_lines(name, column / 2 - 6.5) for name, _ in moves]
        used["right"] += PANEL + sum(LINE * max(lines[at : at + 2]) + 1 for at in range(0, len(lines), 2))
    if sheet["rolls"] and not sheet["led_by_skills"]:
        used["right"] += PANEL + sum(LINE * _lines(" ".join(row), column - 8, BOLD) + 1.5 for row in sheet["rolls"])
    return used


def _track(track: Gauge, column: float) -> float:
    states = sum(1.15 * EM * _lines(f"{name}. {text}", column - 16) + 0.5 for _, name, text, _ in track.states)
    if track.style in ("clock", "hp"):
        return PANEL + states + (40 if track.style == "clock" else 23)
    if track.style != "boxes":
        return PANEL + states + 0.4 + max(8, LINE * _lines(track.text, column - 30))
    boxes = 7.6 * track.boxes
    if boxes + 32 < column:
        return PANEL + states + 0.5 + max(6.4, LINE * _lines(track.text, column - boxes - 2))
    return PANEL + states + 7.6 * -(-boxes // column) + 1 + LINE * _lines(track.text, column)


def _conditions(marks: Sequence[Mark], column: float) -> float:
    lines = [_lines(f"{mark.name} {mark.effect}", column / 2 - 6.5) for mark in marks]
    return PANEL + sum(LINE * max(lines[at : at + 2]) + 1 for at in range(0, len(lines), 2))


def _gear(items: Sequence[Carried], column: float) -> float:
    height = 0.0
    for item in items:
        details = " ".join(f"{detail} ·".replace(" ", "\N{NO-BREAK SPACE}") for detail in item.details)
        height += LINE * _lines(f"{item.name} ×{item.count} {details}\n{item.notes}", column - 6) + 1.3
    return height


def _text(text: Written, column: float) -> float:
    return PANEL + (LINE * _lines(text.value, column) if text.value else 2 * RULED + LINE * _lines(text.hint, column))
