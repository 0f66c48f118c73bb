"""Outcomes, stats, tracks and playbooks."""

from collections.abc import Iterator, Mapping

from companion.core.faults import Fault, Place, all_defined, fault, rollable, within
from companion.core.model import Model
from companion.core.rolling import CHECK_OUTCOMES
from companion.rules.pack import Pack


def check_basics(pack: Pack) -> Iterator[Fault]:
    yield from rollable(("dice",), pack.dice)
    for name, edge in pack.edges.items():
        yield from rollable(("edges", name, "dice"), edge.dice)
    yield from _blanks(pack, ())
    yield from _bands(pack)
    for name, stat in pack.stats.items():
        if stat.min > stat.max:
            yield fault("too_low", ("stats", name, "max"), limit=stat.min)
    for name, track in pack.tracks.items():
        yield from within(("tracks", name, "start"), track.start, track.min, track.max)
        if track.style in ("boxes", "clock") and (track.segments or track.max) > 100:
            yield fault("needs", ("tracks", name, "max"), needed="style: bar")
    for name, book in pack.playbooks.items():
        yield from all_defined(("playbooks", name, "moves"), book.moves, pack.moves, "moves")
        yield from all_defined(("playbooks", name, "stats"), book.stats, pack.stats, "stats")
        for key, value in book.stats.items():
            if (limits := pack.stats.get(key)) and limits.min <= limits.max:
                yield from within(("playbooks", name, "stats", key), value, limits.min, limits.max)


def _blanks(value: object, place: Place) -> Iterator[Fault]:
    """A name or an option with no words would leave a hole on a card."""
    if isinstance(value, Model):
        for name, field in type(value).model_fields.items():
            inner = getattr(value, name)
            if inner or field.is_required():
                yield from _blanks(inner, (*place, name)) if name not in ("rows", "columns") else ()
    elif isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _blanks(inner, (*place, step))
    elif value == "":
        yield fault("blank", place)


def _bands(pack: Pack) -> Iterator[Fault]:
    bands = {name: band for name, band in pack.outcomes.items() if name not in CHECK_OUTCOMES}
    for name, band in pack.outcomes.items():
        if name in CHECK_OUTCOMES and band.lowest is not None:
            yield fault("check_outcome", ("outcomes", name, "from"), found=name)
    if bands or any(move.way.rolls and move.way.banded for move in pack.moves.values()):
        worst = [name for name, band in bands.items() if band.lowest is None]
        if len(worst) != 1 or bands[worst[0]].optional:
            yield fault("lowest_band", ("outcomes", *worst[-1:]))
    yield from distinct_bounds(("outcomes",), {name: band.lowest for name, band in bands.items()})


def distinct_bounds(place: Place, bounds: Mapping[str, int | None]) -> Iterator[Fault]:
    seen: dict[int, str] = {}
    for name, lowest in bounds.items():
        if lowest is not None and seen.setdefault(lowest, name) != name:
            yield fault("same_bound", (*place, name, "from"), found=lowest, other=seen[lowest])
