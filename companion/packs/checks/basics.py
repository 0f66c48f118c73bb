"""Outcomes, stats and tracks."""

from collections.abc import Iterator, Mapping

from companion.core.faults import Fault, Place, defined, fault, rollable, within
from companion.core.graded import Graded
from companion.core.model import Model
from companion.core.pack import Stat
from companion.core.rolling import CHECK_OUTCOMES
from companion.rules.pack import Pack
from companion.rules.sheets import Track

MOST_DOTS = 10


def check_basics(pack: Pack) -> Iterator[Fault]:
    yield from rollable(("dice",), pack.dice)
    for name, edge in pack.edges.items():
        yield from rollable(("edges", name, "dice"), edge.dice)
    yield from _blanks(pack, ())
    yield from _bands(pack)
    for name, stat in pack.stats.items():
        yield from _stat(pack, stat, ("stats", name))
    for name, track in pack.tracks.items():
        yield from check_track(track, ("tracks", name))


def _stat(pack: Pack, stat: Stat, place: Place) -> Iterator[Fault]:
    if stat.min > stat.max:
        yield fault("too_low", (*place, "max"), limit=stat.min)
    elif stat.start:
        yield from within((*place, "start"), stat.start, stat.min, stat.max)
    if stat.dots and stat.max > MOST_DOTS:
        yield fault("too_high", (*place, "max"), limit=MOST_DOTS)
    yield from defined((*place, "under"), stat.under, [it for it in pack.stats if it != place[-1]], "stats")


def check_track(track: Track, place: Place) -> Iterator[Fault]:
    if isinstance(track.max, str):
        return
    yield from within(
        (*place, "start"), track.start if isinstance(track.start, int) else track.min, track.min, track.max
    )
    if track.style in ("boxes", "clock", "progress") and (track.segments or track.max) > 100:
        yield fault("needs", (*place, "max"), needed="style: bar")


def _blanks(value: object, place: Place) -> Iterator[Fault]:
    """A name or an option with no words would leave a hole on a card."""
    if isinstance(value, Model):
        for name, field in type(value).model_fields.items():
            inner = getattr(value, name)
            if inner or field.is_required():
                yield from _blanks(inner, (*place, name)) if name not in ("rows", "columns", "to") else ()
    elif isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _blanks(inner, (*place, step))
    elif value == "":
        yield fault("blank", place)


def _bands(pack: Pack) -> Iterator[Fault]:
    bands, ways = pack.bands, {move.way for move in pack.moves.values()}
    graded = any(isinstance(way, Graded) for way in ways)
    for name, band in pack.outcomes.items():
        if name in CHECK_OUTCOMES and band.lowest is not None:
            yield fault("check_outcome", ("outcomes", name, "from"), found=name)
    if any(way.rolls and way.banded for way in ways) or (bands and not graded):
        worst = [name for name, band in bands.items() if band.lowest is None]
        if len(worst) != 1 or bands[worst[0]].optional:
            banded = [name for name, move in pack.moves.items() if move.way.rolls and move.way.banded and not move.roll]
            if banded and graded:  # The outcomes may be meant for the other ways alone.
                yield from (fault("missing", ("moves", name), found="roll") for name in banded)
            else:
                yield fault("lowest_band", ("outcomes", *worst[-1:]))
    yield from distinct_bounds(("outcomes",), {name: band.lowest for name, band in bands.items()})


def distinct_bounds(place: Place, bounds: Mapping[str, int | None]) -> Iterator[Fault]:
    seen: dict[int, str] = {}
    for name, lowest in bounds.items():
        if lowest is not None and seen.setdefault(lowest, name) != name:
            yield fault("same_bound", (*place, name, "from"), found=lowest, other=seen[lowest])
