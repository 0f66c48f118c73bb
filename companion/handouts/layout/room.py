"""Where a character sheet's panels go: in either column, on a page of their own, or spread over two pages.

Heights are in millimetres, and mirror styles/sheets.css and styles/belongings.css.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from markupsafe import escape

from companion.core.mechanism import Printed
from companion.handouts.belongings import Carried, Mark, Written
from companion.handouts.fonts import BOLD, REGULAR, Face
from companion.handouts.gauges import Gauge
from companion.handouts.layout.fitting import FOOT, GUTTER, POINTS, SIDE, TOP
from companion.handouts.layout.prose import lines_of
from companion.handouts.layout.prose import width as text_width
from companion.handouts.source import PAPERS, Json, Options

EM = 9 / POINTS
LINE, RULED, PANEL = 1.25 * EM, 6.6, 8.4
"""A line of text, a line to write on, and a panel's heading with the space below the panel."""
MASTHEAD, PORTRAIT = 18.7, 22.0
QUEST, CARD = 23.5, 30.0
USUAL_QUESTS = 4
SHORT_GEAR = 8
"""More items than this are set in two columns on a page of their own."""
LARGE = 12 / 9
SKILL_ROWS = 16
SPREAD = (1.1, 1.17)
"""How much taller a column comes out on a page of its own, in the usual type and in large print."""
CAUTION = 1.5


@dataclass
class Places:
    """The panels that can move are `conditions`, `carried`, `quests`, `gear` and each long field."""

    left: list[str | Written] = field(default_factory=list)
    right: list[str | Written] = field(default_factory=list)
    annex: list[str | Written] = field(default_factory=list)
    two_pages: bool = False
    runs_on: bool = False
    """The left column may not fit the first of two pages, so the right one follows it without a break."""
    spare_skills: int = 0
    spare_quests: int = 0
    spare_cards: int = 0


def place(sheet: Json, parts: Sequence[Printed], options: Options) -> Places:
    """``parts`` are what the game's mechanisms add. Cards go overleaf, and blank ones fill that page."""
    places = _place(sheet, parts, options)
    is_begun = sheet["filled"] or sheet["playbook"]
    if sheet["blank_card"] and (sheet["cards"] or places.annex or not is_begun):
        places.spare_cards = _spare_cards(sheet, places.annex, options)
    return places


def _spare_cards(sheet: Json, annex: Sequence[str | Written], options: Options) -> int:
    width, height = PAPERS[options.paper]
    column, scale = (width - 2 * SIDE - GUTTER) / 2, LARGE if options.style == "large" else 1
    heights = [_card(card, column / scale) * scale for card in sheet["cards"]]
    used = PANEL + sum(max(heights[at : at + 2]) + 3 for at in range(0, len(heights), 2))
    for name in annex:
        if isinstance(name, Written):
            used += _text(name, column) + 2
        elif name == "gear":
            used += PANEL + scale * _gear(sheet["gear"], column / scale) / (
                1.8 if len(sheet["gear"]) > SHORT_GEAR else 1
            )
        elif name == "quests":
            used += PANEL + QUEST * len(sheet["quests"])
        else:
            used += _short(sheet, 2 * column)[name] + 2
    page = height - TOP - FOOT - CAUTION
    rows = (page - (MASTHEAD + used) % page) // (_card(sheet["blank_card"], column) * scale + 3)
    return len(heights) % 2 + 2 * int(rows)


def _card(card: Json, column: float) -> float:
    texts = [card["notes"], card["ready"], card["track"] if card["most"] else ""]
    height = 16 + sum(LINE * _lines(text, column - 5) + 1.2 for text in texts if text)
    height += sum(LINE * _lines(text, column - 10) + 1.2 if text else 2 * RULED + 2 for text, _ in card["abilities"])
    return max(height, CARD) if card["name"] or card["abilities"] else height + 4 * RULED


def _place(sheet: Json, parts: Sequence[Printed], options: Options) -> Places:
    width, height = PAPERS[options.paper]
    width -= 2 * SIDE
    column = (width - GUTTER) / 2
    tall = height - TOP - FOOT - CAUTION - _top(sheet, width)
    room = {side: tall - used for side, used in _columns(sheet, parts, column).items()}
    short = _short(sheet, column)
    most_skills = max(SKILL_ROWS - len(sheet["skills"]), 0)

    places = Places()
    room["right"] -= PANEL + RULED  # The right column always ends in lines to write on.
    for name, needs in short.items():
        side = "left" if needs <= room["left"] or room["left"] > room["right"] else "right"
        if needs > room[side] and sheet["blank_card"]:  # A sheet with cards has a second page in any case.
            places.annex.append(name)
        else:
            getattr(places, side).append(name)
            room[side] -= needs
    if options.style == "large" or min(room.values()) < 0:
        first_page = _top(sheet, width) + _columns(sheet, parts, width * 0.75)["left"]
        if options.style == "large" and any(stat["under"] for stat in sheet["stats"]):
            first_page += _stats(sheet["stats"], width) / 2  # Their narrow columns take more lines, and taller ones.
        left = height - TOP - FOOT - first_page * SPREAD[options.style == "large"]
        places = Places(right=[*short, *sheet["texts"]], two_pages=True, runs_on=left < 0, spare_skills=most_skills)
        left = left / LARGE - CAUTION
        left -= _place_quests(sheet, places, places.left, left)
        if sheet["blank_card"] and 0 < short.get("conditions", 0) <= left:  # Such a sheet's second page is crowded.
            places.left.append(places.right.pop(0))
        is_long = _gear(sheet["gear"], width) > SHORT_GEAR * (LINE + 1.3)
        (places.annex if sheet["blank_card"] and is_long else places.right).append("gear")
        return places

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
    side = max(room, key=room.__getitem__)
    room[side] -= _place_quests(sheet, places, getattr(places, side), room[side])
    places.right += ["gear"] * ("gear" not in places.annex)
    # Empty rows for skills share what is left with the lines for gear.
    places.spare_skills = max(0, min(most_skills, int(max(room["right"] / 2, room["right"] - 5 * RULED) / RULED)))
    return places


def _place_quests(sheet: Json, places: Places, column: list[str | Written], room: float) -> float:
    """The character's progress tracks and a few blank ones, if they fit. Gives the room that they take."""
    own = len(sheet["quests"])
    count = min(int((room - PANEL) // QUEST), max(own + 1, USUAL_QUESTS))
    if not sheet["blank_quest"] or count < max(own, 1):
        places.annex += ["quests"] * bool(own)
        return 0
    column.insert(0, "quests")
    places.spare_quests = count - own
    return PANEL + QUEST * count


def _short(sheet: Json, column: float) -> dict[str, float]:
    heights = {"conditions": _conditions(sheet["conditions"], column)} if sheet["conditions"] else {}
    return heights | {"carried": PANEL + sum(_ruled(text, column) for text in sheet["carried"] or [""])}


def _lines(text: str, width: float, face: Face = REGULAR) -> int:
    return sum(max(lines_of(escape(line), width / EM, face), 1) for line in text.splitlines())


def _ruled(text: str, width: float) -> float:
    return max(RULED, _lines(text, width, BOLD) * LINE + 0.2)


def _top(sheet: Json, width: float) -> float:
    """All that stands above the two columns."""
    height = MASTHEAD + _identity(sheet, width)
    if sheet["alerts"]:
        height += 3.6 + LINE * _lines(" · ".join(sheet["alerts"]), width - 5, BOLD)
    return height + (PANEL + _stats(sheet["stats"], width) if sheet["stats"] else 0)


def _stats(stats: Sequence[Json], width: float) -> float:
    heads = [stat for stat in stats if any(it["under"] == stat["id"] for it in stats)]
    across = min(len(heads), int((width + 5) // 57)) or 1
    each, groups = (width + 5) / across - 5, []
    for head in heads:
        under = [it for it in stats if it["under"] == head["id"]]
        lines = [_lines(f"{it['name']}  {it['text']}", each - 4.3 * (len(it["dots"]) or 4) - 1) for it in under]
        top = max(9, 1.1 * EM * (1.2 + _lines(head["text"], each - 11)))
        groups.append(top + 2.3 + sum(max(1.1 * EM * count, 3.7) + 1.2 for count in lines))
    height = sum(max(groups[at : at + across]) for at in range(0, len(groups), across))
    if alone := [stat for stat in stats if not stat["under"] and stat not in heads]:
        least = 28 if any(stat["adds"] is not None for stat in alone) else 18
        rows = -(-len(alone) // int((width + 1) // least))
        each = width / -(-len(alone) // rows) - 3
        height += rows * (18.3 + 1.15 * EM * max(_lines(stat["text"], each) for stat in alone)) - 1.5
    return height


def _identity(sheet: Json, width: float) -> float:
    look = sheet["look"].value if sheet["look"] else ""
    height = 3 + max(PORTRAIT, 8 + LINE * _lines(look, (width - 32) * 2 / 3 - 22, BOLD))
    own: list[Written] = sheet["fields"]
    for start in range(0, len(own), 3):
        texts = {it.name: "" if it.explained else it.value or it.hint for it in own[start : start + 3]}
        lines = (_lines(text, width / 3 - 5 - len(name) * 1.7, BOLD) for name, text in texts.items())
        height += max(7, LINE * max(lines) + 1.2) + 3 * (start == 0)
    if hints := " ".join(f"{it.name}:  {it.hint}" for it in own if it.explained):
        height += 1 + 1.1 * EM * _lines(hints, width)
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
    used["left" if sheet["led_by_skills"] else "right"] += PANEL * any(it.row for it in sheet["tracks"].values())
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
    text = f"{track.text}\n{track.limit}".strip()
    if track.row:
        taken = (
            min(5.4 * track.boxes, column * 0.7) if track.style == "boxes" else 16 if track.style == "number" else 36
        )
        least = 5.4 * -(-5.4 * track.boxes // (column * 0.7)) - 0.8 if track.style == "boxes" else 6
        return 1.4 + max(least, 1.1 * EM * _lines(f"{track.name}  {track.text}", column - taken - 3))
    if track.style in ("scale", "progress"):
        return PANEL + states + 10 + LINE * _lines(text, column)
    if track.style != "boxes":
        return PANEL + states + 0.4 + max(8, LINE * _lines(text, column - (42 if track.maximum is None else 30)))
    boxes = 7.6 * track.boxes
    if boxes + 32 < column:
        return PANEL + states + 0.5 + max(6.4, LINE * _lines(text, column - boxes - 2))
    return PANEL + states + 7.6 * -(-boxes // column) + 1 + LINE * _lines(text, column)


def _conditions(marks: Sequence[Mark], column: float) -> float:
    height = PANEL
    for group, found in groupby(marks, lambda mark: mark.group):
        listed = list(found)
        height += (LINE + 0.6) * bool(group)
        if group and not any(mark.effect for mark in listed):
            across = sum(max(22, EM * text_width(mark.name) + 7) for mark in listed)
            height += (LINE + 1) * -(-across // (column + 1.5))
        else:
            lines = [_lines(f"{mark.name} {mark.effect}", column / 2 - 6.5) for mark in listed]
            height += sum(LINE * max(lines[at : at + 2]) + 1 for at in range(0, len(lines), 2))
    return height


def _gear(items: Sequence[Carried], column: float) -> float:
    height = 0.0
    for item in items:
        details = " ".join(f"{detail} ·".replace(" ", "\N{NO-BREAK SPACE}") for detail in item.details)
        height += LINE * _lines(f"{item.name} ×{item.count} {details}\n{item.notes}", column - 6) + 1.3
    return height


def _text(text: Written, column: float) -> float:
    return PANEL + (LINE * _lines(text.value, column) if text.value else 2 * RULED + LINE * _lines(text.hint, column))
