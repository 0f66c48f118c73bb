"""A move's effects: what they name, and that they end."""

import re
from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter

from companion.core import Sheet
from companion.core.facts import OF_THE_MOVE, OF_THE_ROLL, WHEN_KEYS
from companion.core.faults import Fault, Place, all_defined, defined, fault, rollable
from companion.core.mechanism import Effect
from companion.core.model import names_in
from companion.packs.checks.formulas import every_track, refs
from companion.rules.effects import (
    Ask,
    Assist,
    ChangeStat,
    Choose,
    ClearCondition,
    DealHarm,
    DrawRow,
    GiveBonus,
    GiveGear,
    Hold,
    Lift,
    MarkCondition,
    MoveTrack,
    Offer,
    Reroll,
    SetField,
    nested,
)
from companion.rules.moves import Move
from companion.rules.pack import Pack
from companion.rules.reading import read_with

MAX_EFFECTS = 200
MAX_LISTS = 20
LOOKS_LIKE_ID = re.compile(r"[a-z][a-z0-9_-]*")


def check_effects(pack: Pack, move: Move, place: Place) -> Iterator[Fault]:
    if move.options and "options" in move.lists:
        yield fault("unused", (*place, "options"), other="lists.options")
    if len(move.lists) > MAX_LISTS:
        yield fault("too_long", (*place, "lists"), limit=MAX_LISTS)
        return
    if "spend" in move.model_fields_set:
        yield from defined((*place, "spend"), move.spend, move.all_lists, "lists")
    for at, effect in _placed((*place, "first"), move.first):
        if isinstance(effect, Choose | Ask | Offer | Assist | Reroll | Lift | DrawRow | DealHarm):
            yield fault("not_first", at)
    yield from _check(pack, move, place, list(_holders(move, place)))


def check_common_effects(pack: Pack) -> Iterator[Fault]:
    """Those outside any move. They are checked as a move that has the pack's lists and terms, and any target."""
    move = Move.model_construct(name="", lists=pack.lists, terms=pack.terms, effects=pack.effects, target="optional")
    holders = list(_holders(move, ()))
    holders += [(("outcomes", name, "effects"), band.effects) for name, band in pack.outcomes.items()]
    for _, _, place, track in every_track(pack):
        holders += [((*place, "full"), track.full), ((*place, "empty"), track.empty)]
    yield from _check(pack, move, (), holders)


def _check(pack: Pack, move: Move, place: Place, holders: list[tuple[Place, list[Effect]]]) -> Iterator[Fault]:
    for name, listed in move.lists.items():
        if not listed.options and not listed.own:
            yield fault("empty", (*place, "lists", name, "options"))
    for name, term in move.terms.items():
        yield from defined((*place, "terms", name, "default"), term.default, term.choices, "options")
        for key in term.model_fields_set & {"adds", "value", "effects"} if term.options else ():
            yield fault("unused", (*place, "terms", name, key), other="options")
        if name in (*WHEN_KEYS, *OF_THE_MOVE):
            yield fault("id_reserved", (*place, "terms", name), found=name)
    for at, effects in holders:
        for inner, effect in _placed(at, effects):
            yield from _names(pack, move, effect, inner)
            yield from _needs(pack, move, effect, inner)
            if isinstance(effect, Hold | Assist) and (at[-1] in ("full", "empty") or at[0] == "lists"):
                yield fault("needs_move", inner)
            if "terms" in at[:3:2] and not read_with(effect, move.values).isdisjoint(OF_THE_ROLL):
                yield fault("before_the_roll", inner)
    yield from _ends(pack, move, place, holders)


def _holders(move: Move, place: Place) -> Iterator[tuple[Place, list[Effect]]]:
    yield (*place, "effects"), move.effects
    yield (*place, "first"), move.first
    for name, term in move.terms.items():
        yield (*place, "terms", name, "effects"), term.effects
        for id_, picked in term.options.items():
            yield (*place, "terms", name, "options", id_, "effects"), picked.effects
    for name, outcome in move.outcomes.items():
        yield (*place, "outcomes", name, "effects"), outcome.effects
        if outcome.against_character:
            yield (*place, "outcomes", name, "against_character", "effects"), outcome.against_character.effects
    for name, listed in move.all_lists.items():
        for id_, option in listed.options.items():
            yield (*place, *_list_place(move, name), id_, "effects"), option.effects


def _list_place(move: Move, name: str) -> Place:
    return ("lists", name, "options") if name in move.lists else ("options",)


def _placed(place: Place, effects: list[Effect]) -> Iterator[tuple[Place, Effect]]:
    for at, effect in enumerate(effects):
        yield (*place, at), effect
        for branch in ("then", "otherwise"):
            yield from _placed((*place, at, branch), getattr(effect, branch, []))


def _names(pack: Pack, move: Move, effect: Effect, place: Place) -> Iterator[Fault]:
    match effect:
        case Choose(choose=count, source=source):
            lists = pack.lists | move.all_lists
            yield from defined((*place, "from"), source, lists, "lists" if move.lists or pack.lists else "options")
            listed = lists.get(source)
            if listed and isinstance(count, int) and count > len(listed.options) + listed.own:
                yield fault("too_few_options", (*place, "choose"), count=count, available=len(listed.options))
        case MoveTrack(track=track):
            yield from defined((*place, "track"), track, refs(pack, "tracks"), "tracks")
            if effect.to is not None and "by" in effect.model_fields_set:
                yield fault("unused", (*place, "by"), other="to")
        case ChangeStat(stat=stat):
            yield from defined((*place, "stat"), stat, [*pack.own_stats, "ask"], "stats")
            yield from all_defined((*place, "among"), effect.among, pack.own_stats, "stats")
        case SetField():
            yield from _field(pack, effect, place)
        case DrawRow(draw=table):
            yield from defined((*place, "draw"), table, [id_ for id_, it in pack.tables.items() if it.roll], "tables")
        case GiveGear(give=gear):
            yield from defined((*place, "give"), gear, pack.gear, "gear")
        case GiveBonus():
            yield from all_defined((*place, "moves"), effect.moves, pack.moves, "moves")
            yield from all_defined((*place, "stats"), effect.stats, pack.stats, "stats")
            yield from defined((*place, "miss_marks"), effect.miss_marks, pack.tracks, "tracks")
        case MarkCondition(mark=name) | ClearCondition(clear=name):
            yield from defined(place, name, refs(pack, "conditions"), "conditions")
        case Offer(offer=offered):
            yield from defined((*place, "offer"), offered, pack.moves, "moves")
            terms = pack.terms_of(offered)
            yield from all_defined((*place, "terms"), effect.terms, terms, "terms")
            for id_ in effect.terms.keys() & terms.keys():
                yield from defined((*place, "terms", id_), effect.terms[id_], terms[id_].choices, "options")
            if offered in pack.moves and pack.moves[offered].passive:
                yield fault("unused", (*place, "offer"), other="passive: true")
    for field in ("label", "ask", "note", "condition", "say"):
        label = getattr(effect, field, "")
        # One lower-case word may be the words themselves, unless this move keeps its words in `texts`.
        if LOOKS_LIKE_ID.fullmatch(label) and (move.texts or "_" in label):
            yield from defined((*place, field), label, pack.texts | move.texts, "texts")


def _field(pack: Pack, effect: SetField, place: Place) -> Iterator[Fault]:
    yield from defined((*place, "field"), effect.field, [*pack.sheet_fields, *refs(pack, "fields")], "fields")
    if found := pack.find("fields", effect.field, Sheet("")):
        field = pack.fields_of(found[0])[found[1]]
        if field.kind == "pick":
            yield from defined((*place, "to"), str(effect.to), field.options, "options")
        elif field.kind in ("number", "dice") and effect.to != "ask":
            yield from rollable((*place, "to"), str(effect.to), names_in(effect.to))


def _needs(pack: Pack, move: Move, effect: Effect, place: Place) -> Iterator[Fault]:
    # The form of a check asks for a target anyway.
    if effect.aims_at_target() and move.target == "none" and not move.way.contest:
        yield fault("needs", place, needed="target: optional")
    if lacking := effect.lacks(pack):
        yield fault("needs", place, needed=lacking)


def _ends(pack: Pack, move: Move, place: Place, holders: list[tuple[Place, list[Effect]]]) -> Iterator[Fault]:
    """No list leads back to itself, and lists that lead to each other do not multiply without bound."""
    lists = pack.lists | move.all_lists
    effects = {
        name: [e for option in listed.options.values() for e in option.effects] for name, listed in lists.items()
    }
    leads = {name: {e.source for e in nested(effects[name]) if isinstance(e, Choose)} & lists.keys() for name in lists}
    try:
        order = list(TopologicalSorter(leads).static_order())
    except CycleError as error:
        if ring := [it for it in error.args[1] if it in move.all_lists]:
            yield fault("option_loop", (*place, *_list_place(move, ring[0])), found=ring[0])
        return
    sizes: dict[str, list[int]] = {}

    def size(some: Iterable[Effect]) -> int:
        total = 0
        for effect in nested(some):
            picked = sizes.get(effect.source, []) if isinstance(effect, Choose) else []
            total += 1 + sum(picked[: count if isinstance(count := getattr(effect, "choose", None), int) else None])
        return total

    for name in order:
        sizes[name] = sorted((1 + size(option.effects) for option in lists[name].options.values()), reverse=True)
    if any(size(some) > MAX_EFFECTS for _, some in holders):
        yield fault("too_many_effects", place, limit=MAX_EFFECTS)
