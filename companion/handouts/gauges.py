"""A character's tracks, as a sheet draws them."""

from dataclasses import dataclass

from companion.core.pack import CLOCK_FACE, Track
from companion.handouts.drawing import Wedge, wedges
from companion.handouts.source import Json, Source

MOST_BOXES = 20


@dataclass(frozen=True)
class Gauge:
    name: str
    text: str
    style: str
    value: int | None
    maximum: int | None
    boxes: int
    states: list[tuple[str, str, str, bool]]
    """Each with its mark, name and text, and whether it is the present one."""
    wedges: list[Wedge]
    vital: bool


def gauge_of(source: Source, name: str, track: Track, character: Json) -> Gauge:
    usual = source.pack.names({}).reckon(track.max)
    value, most = character["tracks"].get(name), character["maxima"].get(name, usual)
    boxes = track.segments or usual if most == usual else min(track.segments or most, most)
    is_hp = source.pack.harm.counts_down and source.pack.harm.kept_on == name
    style = "number" if track.style == "boxes" and not 0 < boxes <= MOST_BOXES else track.style
    if style == "number" and most != usual:
        style = "bar"  # Which says the character's own maximum.
    marks = dict(enumerate(CLOCK_FACE)) if style == "clock" else {}
    present = max((bound for bound in track.states if value is not None and bound <= value), default=None)
    states = [
        (marks.get(bound, str(bound)), state.name, state.text, bound == present)
        for bound, state in sorted(track.states.items())
    ]
    if is_hp:
        # The view names the state, since it depends on the character's own maximum.
        now = source.say(character["status"].get("words")) if "status" in character else None
        states = [("", state, text, state == now) for _, state, text, _ in reversed(states)]
    return Gauge(
        name=track.name,
        text=track.text,
        style="hp" if is_hp else style,
        value=value,
        maximum=character["maxima"].get(name, None if is_hp else usual),
        boxes=boxes,
        states=states,
        wedges=wedges(min(boxes, 6) or 6, value or 0, unequal=True) if style == "clock" else [],
        vital=track.vital,
    )
