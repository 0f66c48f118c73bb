"""A move's effects: what they name, and that they end."""

import re
from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter

from companion.core.faults import Fault, Place, all_defined, defined, fault, rollable
from companion.core.mechanism import Effect
from companion.rules.effects import Choose, ClearCondition, GiveBonus, MarkCondition, MoveTrack, Offer, nested
from companion.rules.moves import Move
from companion.rules.pack import Pack

MAX_EFFECTS = 200
MAX_LISTS = 20
LOOKS_LIKE_ID = re.compile(r"[a-z][a-z0-9_-]*")


def check_effects(pack: Pack, move: Move, place: Place) -> Iterator[Fault]:
    if move.options and "options" in move.lists:
        yield fault("unused", (*place, "options"), other="lists.options")
    if len(move.lists) > MAX_LISTS:
        yield fault("too_long", (*place, "lists"), limit=MAX_LISTS)
        return
    for name, listed in move.lists.items():
        if not listed.options and not listed.own:
            yield fault("empty", (*place, "lists", name, "options"))
    if "spend" in move.model_fields_set:
        yield from defined((*place, "spend"), move.spend, move.all_lists, "lists")
    for at, effects in _holders(move, place):
        for inner, effect in _placed((*at, "effects"), effects):
            yield from _names(pack, move, effect, inner)
            yield from _needs(pack, move, effect, inner)
    yield from _ends(move, place)


def _holders(move: Move, place: Place) -> Iterator[tuple[Place, list[Effect]]]:
    yield place, move.effects
    for name, outcome in move.outcomes.items():
        yield (*place, "outcomes", name), outcome.effects
        if outcome.against_character:
            yield (*place, "outcomes", name, "against_character"), outcome.against_character.effects
    for name, listed in move.all_lists.items():
        for id_, option in listed.options.items():
            yield (*place, *_list_place(move, name), id_), option.effects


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
            yield from defined((*place, "from"), source, move.all_lists, "lists" if move.lists else "options")
            listed = move.all_lists.get(source)
            if listed and count != "all" and count > len(listed.options) + listed.own:
                yield fault("too_few_options", (*place, "choose"), count=count, available=len(listed.options))
        case MoveTrack(track=track, by=by):
            yield from defined((*place, "track"), track, pack.tracks, "tracks")
            yield from rollable((*place, "by"), by if isinstance(by, str) and by != "ask" else None)
        case GiveBonus():
            yield from all_defined((*place, "moves"), effect.moves, pack.moves, "moves")
            yield from all_defined((*place, "stats"), effect.stats, pack.stats, "stats")
            yield from defined((*place, "miss_marks"), effect.miss_marks, pack.tracks, "tracks")
        case MarkCondition(mark=name) | ClearCondition(clear=name):
            yield from defined(place, name, pack.conditions, "conditions")
        case Offer(offer=offered):
            yield from defined((*place, "offer"), offered, pack.moves, "moves")
            if offered in pack.moves and pack.moves[offered].passive:
                yield fault("unused", (*place, "offer"), other="passive: true")
    for field in ("label", "ask", "note", "condition"):
        label = getattr(effect, field, "")
        # One lower-case word may be the words themselves, unless this move keeps its words in `texts`.
        if LOOKS_LIKE_ID.fullmatch(label) and (move.texts or "_" in label):
            yield from defined((*place, field), label, move.texts, "texts")


def _needs(pack: Pack, move: Move, effect: Effect, place: Place) -> Iterator[Fault]:
    # The form of a check asks for a target anyway.
    if effect.aims_at_target() and move.target == "none" and move.way.banded:
        yield fault("needs", place, needed="target: optional")
    if lacking := effect.lacks(pack):
        yield fault("needs", place, needed=lacking)


def _ends(move: Move, place: Place) -> Iterator[Fault]:
    """No list leads back to itself, and lists that lead to each other do not multiply without bound."""
    lists = move.all_lists
    effects = {
        name: [e for option in listed.options.values() for e in option.effects] for name, listed in lists.items()
    }
    leads = {name: {e.source for e in nested(effects[name]) if isinstance(e, Choose)} & lists.keys() for name in lists}
    try:
        order = list(TopologicalSorter(leads).static_order())
    except CycleError as error:
        name = error.args[1][0]
        yield fault("option_loop", (*place, *_list_place(move, name)), found=name)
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
    if any(size(some) > MAX_EFFECTS for _, some in _holders(move, place)):
        yield fault("too_many_effects", place, limit=MAX_EFFECTS)
