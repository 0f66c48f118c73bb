"""Fields, conditions, gear and the bestiary."""

from collections.abc import Iterator, Mapping

from companion.core.faults import Fault, Place, all_defined, defined, fault, rollable, within
from companion.core.mechanism import attack_kinds
from companion.core.pack import Foe, Gear
from companion.rules.modifies import modifiable, takes_dice
from companion.rules.pack import Pack
from companion.rules.sheet_names import blank_names


def check_sheets(pack: Pack) -> Iterator[Fault]:
    for name, field in pack.fields.items():
        if field.kind == "pick" and not field.options:
            yield fault("empty", ("fields", name, "options"))
        elif field.kind != "pick" and field.options:
            yield fault("needs", ("fields", name, "options"), needed="kind: pick")
    for name, condition in pack.conditions.items():
        yield from _modifiers(pack, condition.modifies, ("conditions", name, "modifies"))
    for name, gear in pack.gear.items():
        yield from _gear(pack, gear, ("gear", name))
    for name, foe in pack.bestiary.items():
        yield from _foe(pack, foe, ("bestiary", name))


def _modifiers(pack: Pack, modifies: Mapping[str, int | str], place: Place) -> Iterator[Fault]:
    yield from all_defined(place, modifies, modifiable(pack) if modifies else (), "stats, moves")
    for name, change in modifies.items():
        if isinstance(change, str) and not takes_dice(pack, name):
            yield fault("want_number", (*place, name), found=change)
        elif isinstance(change, str) and change not in pack.edges:
            yield from rollable((*place, name), change)


def _gear(pack: Pack, gear: Gear, place: Place) -> Iterator[Fault]:
    yield from _modifiers(pack, gear.modifies or {}, (*place, "modifies"))
    if isinstance(gear.damage, str):
        yield from rollable((*place, "damage"), gear.damage, blank_names(pack))
    if kinds := attack_kinds(pack):
        yield from defined((*place, "attack"), gear.attack or None, kinds, "mechanisms.attacks.kinds")


def _foe(pack: Pack, foe: Foe, place: Place) -> Iterator[Fault]:
    yield from all_defined((*place, "stats"), foe.stats, pack.stats, "stats")
    yield from all_defined((*place, "fields"), foe.fields, pack.sheet_fields, "fields")
    yield from all_defined((*place, "moves"), foe.moves, pack.moves, "moves")
    if foe.hp is not None and not pack.harm.counts_down:
        yield fault("needs", (*place, "hp"), needed="mechanisms.hit_points")
    for name, value in foe.stats.items():
        if stat := pack.stats.get(name):
            yield from within((*place, "stats", name), value, min(stat.min, 0), max(stat.max, 0))
    for name, level in foe.skills.items():
        yield from within((*place, "skills", name), level, 0, pack.checks.skill_max)
    for at, gear in enumerate(foe.items):
        yield from _gear(pack, gear, (*place, "items", at))
