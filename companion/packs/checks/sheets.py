"""Fields, conditions, gear and the bestiary."""

from collections.abc import Iterator, Mapping

from companion.core.faults import Fault, Place, all_defined, defined, fault, rollable, within
from companion.core.mechanism import attack_kinds
from companion.core.model import names_in
from companion.core.pack import Foe, Gear
from companion.packs.checks.basics import check_track
from companion.packs.checks.formulas import refs
from companion.rules.modifies import modifiable, takes_dice
from companion.rules.pack import Pack
from companion.rules.sheet_names import blank_names
from companion.rules.sheets import SheetRules


def check_sheets(pack: Pack) -> Iterator[Fault]:
    yield from _parts(pack, pack, ())
    for name, sheet in pack.sheets.items():
        yield from _parts(pack, sheet, ("sheets", name))
        for id_, track in sheet.tracks.items():
            yield from check_track(track, ("sheets", name, "tracks", id_))
        for id_ in (id_ for id_, field in sheet.fields.items() if field.private):
            yield fault("unused", ("sheets", name, "fields", id_, "private"), other="sheets")
    for name, tag in pack.tags.items():
        yield from _modifiers(pack, tag.modifies, ("tags", name, "modifies"), formulas=True)
        yield from rollable(("tags", name, "damage"), tag.damage, blank_names(pack))
    for name, gear in pack.gear.items():
        yield from _gear(pack, gear, ("gear", name))
    for name, foe in pack.bestiary.items():
        yield from _foe(pack, foe, ("bestiary", name))


def _parts(pack: Pack, sheet: Pack | SheetRules, place: Place) -> Iterator[Fault]:
    for name, field in sheet.fields.items():
        at = (*place, "fields", name)
        if field.kind == "pick" and not field.options:
            yield fault("empty", (*at, "options"))
        elif field.kind != "pick" and field.options:
            yield fault("needs", (*at, "options"), needed="kind: pick")
        elif field.kind == "pick" and field.start is not None:
            yield from defined((*at, "start"), str(field.start), field.options, "options")
        elif field.kind == "number" and isinstance(field.start, str):
            yield fault("want_number", (*at, "start"), found=field.start)
        elif field.kind == "dice" and field.start is not None:
            yield from rollable((*at, "start"), str(field.start))
    for name, condition in sheet.conditions.items():
        at = (*place, "conditions", name)
        yield from _modifiers(pack, condition.modifies, (*at, "modifies"), formulas=sheet is pack)
        yield from all_defined((*at, "blocks"), condition.blocks, refs(pack, "tracks"), "tracks")


def _modifiers(
    pack: Pack, modifies: Mapping[str, int | str], place: Place, *, formulas: bool = False
) -> Iterator[Fault]:
    yield from all_defined(place, modifies, modifiable(pack) if modifies else (), "stats, moves")
    for name, change in modifies.items():
        if formulas and names_in(change):
            continue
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
    yield from all_defined((*place, "stats"), foe.stats, pack.own_stats, "stats")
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
