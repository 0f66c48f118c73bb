"""A move's roll and outcomes."""

from collections.abc import Iterator

from companion.core.faults import Fault, Place, all_defined, defined, fault, rollable, within
from companion.packs.checks.basics import distinct_bounds
from companion.packs.checks.effects import check_effects
from companion.packs.checks.formulas import refs
from companion.rolls import WAYS
from companion.rolls.pool import SIDES, USUAL_BOUNDS
from companion.rules.moves import Move
from companion.rules.outcomes import steps
from companion.rules.pack import Pack

READ_BY_SOME = tuple(dict.fromkeys(name for way in WAYS.values() for name in way.reads))


def check_move(pack: Pack, name: str) -> Iterator[Fault]:
    move, place = pack.moves[name], ("moves", name)
    yield from defined((*place, "group"), move.group, pack.groups, "groups")
    yield from defined((*place, "stat"), move.stat, pack.stats, "stats")
    yield from all_defined((*place, "stats"), move.stats, pack.stats, "stats")
    yield from defined((*place, "less_target"), move.less_target, pack.tracks, "tracks")
    yield from all_defined((*place, "cost"), move.cost, refs(pack, "tracks"), "tracks")
    yield from all_defined(
        (*place, "progress"), move.progress or (), pack.progress.kinds if pack.progress else (), "progress.kinds"
    )
    for at, other in enumerate(move.instead):
        yield from defined((*place, "instead", at, "stat"), other.stat, pack.stats, "stats")
    yield from defined((*place, "skill"), move.skill, pack.checks.offered(), "mechanisms.checks.skills")
    yield from rollable((*place, "dice"), move.dice)
    yield from (
        fault("too_low", (*place, "cost", track), limit=0)
        for track, cost in move.cost.items()
        if isinstance(cost, int) and cost < 0
    )
    if move.number:
        yield from defined((*place, "number", "spends"), move.number.spends, pack.tracks, "tracks")
        if move.number.min > move.number.max:
            yield fault("too_low", (*place, "number", "max"), limit=move.number.min)
    yield from _roll(pack, move, place)
    yield from _outcomes(pack, move, place)
    yield from check_effects(pack, move, place)


def _roll(pack: Pack, move: Move, place: Place) -> Iterator[Fault]:
    for name in READ_BY_SOME:
        if getattr(move, name) not in (None, [], {}) and name not in move.way.reads:
            yield fault("unused", (*place, name), other=f"roll: {move.kind}")
    adds_number = move.kind == "number" or move.way.number_range or "number" not in move.way.reads
    if move.number and not (adds_number or move.number.spends or "number" in move.reads):
        yield fault("unused", (*place, "number"), other=f"roll: {move.kind}")
    if move.stat and move.stats:
        yield fault("unused", (*place, "stats"), other="stat")
    yield from move.way.faults(pack, move, place)
    if move.target == "none" and (move.way.needs_character or move.less_target):
        yield fault("needs", (*place, "less_target" if move.less_target else "roll"), needed="target: character")
    if other := move.counts_as:
        yield from defined((*place, "counts_as", "move"), other.move, pack.moves, "moves")
        if move.way.rolls:
            yield fault("unused", (*place, "counts_as"), other=f"roll: {move.kind}")
        if other.move in pack.moves:
            outcomes = [step.id for step in steps(pack, pack.moves[other.move])]
            yield from defined((*place, "counts_as", "outcome"), other.outcome, outcomes, f"{other.move}.outcomes")


def _outcomes(pack: Pack, move: Move, place: Place) -> Iterator[Fault]:
    if not move.way.rolls:
        return
    ladder, place = steps(pack, move), (*place, "outcomes")
    own = [step.id for step in ladder]
    optional = [name for name, band in pack.outcomes.items() if band.optional and move.way.banded]
    yield from all_defined(place, move.outcomes, list(dict.fromkeys(own + optional)), "outcomes")
    bounded = [name for name, outcome in move.outcomes.items() if outcome.lowest is not None and name in own]
    for name in bounded:
        if not move.way.banded and (move.kind != "pool" or name not in USUAL_BOUNDS):
            yield fault("unused", (*place, name, "from"), other=f"roll: {move.kind}")
        elif move.kind == "pool":
            yield from within((*place, name, "from"), move.outcomes[name].lowest or 0, 2, SIDES)
        elif pack.outcomes[name].lowest is None:
            yield fault("lowest_band", (*place, name, "from"))
    if bounded:
        yield from distinct_bounds(
            place, {step.id: step.lowest for step in sorted(ladder, key=lambda s: s.id in bounded)}
        )
