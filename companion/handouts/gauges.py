"""A sheet's tracks, as paper draws them."""

from dataclasses import dataclass, field
from typing import cast

from companion.core.model import names_in
from companion.core.pack import CLOCK_FACE, Track
from companion.core.state import Being
from companion.handouts.drawing import Wedge, wedges
from companion.handouts.progress import strokes
from companion.handouts.source import Json, Source
from companion.handouts.wording import worded
from companion.rules.pack import Pack

MOST_BOXES = 20
MOST_PANELS = 3
"""With more tracks than this beside the vital ones, those are rows of one panel."""


@dataclass(frozen=True)
class Gauge:
    name: str
    text: str
    style: str
    """The track's, or `hp`, or `scale` for a short one that runs below zero."""
    value: int | None
    maximum: int | None
    boxes: int
    states: list[tuple[str, str, str, bool]]
    """Each with its mark, name and text, and whether it is the present one."""
    wedges: list[Wedge]
    vital: bool
    limit: str = ""
    """How a maximum that is a formula comes about."""
    marks: list[int] = field(default_factory=list)
    """A scale's numbers, or the strokes in each box of a progress track."""
    row: bool = False


def gauges_of(source: Source, character: Json) -> dict[str, Gauge]:
    """Only the character's own."""
    pack = source.pack
    own = {name: track for name, track in pack.tracks.items() if pack.has(cast(Being, character), "tracks", name)}
    small = [name for name, it in own.items() if not (it.vital or it.states or it.style in ("clock", "progress"))]
    rows = small if len(small) > MOST_PANELS else []
    return {name: gauge_of(source, name, track, character, row=name in rows) for name, track in own.items()}


def is_known(pack: Pack, formula: int | str, being: Json) -> bool:
    """Whether a blank sheet can say what it comes to. Marks and tracks count as they start."""
    book = pack.playbook_of(being)
    for kind, id_, _ in (pack.sources[name] for name in names_in(formula) if name in pack.sources):
        if kind in ("stat", "score", "value"):
            inner = pack.stats[id_].formula if kind != "value" else book.values.get(id_, 0) if book else None
            if inner is None or not is_known(pack, inner, being):
                return False
    return True


def gauge_of(source: Source, name: str, track: Track, sheet: Json, *, shared: bool = False, row: bool = False) -> Gauge:
    pack = source.pack
    is_hp = not shared and pack.harm.counts_down and pack.harm.kept_on == name
    formula = track.usual_most if is_hp else track.max
    usual = pack.names({"playbook": sheet.get("playbook", "")}).reckon(track.max)
    known = name in sheet["maxima"] or is_known(pack, formula, sheet)
    value, most = sheet["tracks"].get(name), sheet["maxima"].get(name, usual)
    boxes = track.segments or usual if most == usual else min(track.segments or most, most)
    style: str = track.style
    marks: list[int] = []
    if style == "progress" and 0 < most <= 4 * MOST_BOXES:
        marks = strokes(value or 0, -(-most // 4))
    elif style in ("boxes", "bar") and track.min < 0 and known and max(most, usual) - track.min <= MOST_BOXES:
        style, marks = "scale", list(range(track.min, max(most, usual) + 1))
    elif style == "progress" or (style == "boxes" and not (known and 0 < boxes <= MOST_BOXES)):
        style = "number" if known else "bar"
    if style == "number" and most != usual:
        style = "bar"  # Which says the character's own maximum.
    hours = dict(enumerate(CLOCK_FACE)) if style == "clock" else {}
    present = max((bound for bound in track.states if value is not None and bound <= value), default=None)
    states = [
        (hours.get(bound, str(bound)), state.name, state.text, bound == present)
        for bound, state in sorted(track.states.items())
    ]
    if is_hp:
        # The view names the state, since it depends on the character's own maximum.
        now = source.say(sheet["status"].get("words")) if "status" in sheet else None
        states = [("", state, text, state == now) for _, state, text, _ in reversed(states)]
    return Gauge(
        name=track.name,
        text=track.text,
        style="hp" if is_hp else style,
        value=value,
        maximum=sheet["maxima"].get(name, usual if known and not is_hp else None),
        boxes=boxes,
        states=states,
        wedges=wedges(min(boxes, 6) or 6, value or 0, unequal=True) if style == "clock" else [],
        vital=track.vital,
        limit=worded(source, formula, sheet) if names_in(formula) else "",
        marks=marks,
        row=row and not is_hp and style != "scale",
    )
