"""Formulas and conditions: the names in them, dice where none can be thrown, and cycles."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from companion.core import Sheet
from companion.core.facts import OF_THE_ITEM, OF_THE_MOVE, comparisons
from companion.core.faults import Fault, Place, all_defined, fault, rollable
from companion.core.model import names_in
from companion.core.names import Source
from companion.rules.outcomes import steps
from companion.rules.pack import Pack
from companion.rules.reading import conditions, formulas
from companion.rules.sheets import Track

MAX_DEPTH = 20
"""Formulas that read each other, in one chain."""
THROWN_IN = ("effects", "full", "empty")
"""Only a formula in one of these lists of effects may have dice."""
FREE_KEYS = ("if", "natural", "tag", "carries")


def check_formulas(pack: Pack) -> Iterator[Fault]:
    names_at = cache(lambda move: {*pack.sources, *_of_a_move(pack, move)})
    keys_at = cache(lambda move: keys_of_when(pack, move))
    for place, formula in (*formulas(pack), *_modifiers(pack)):
        in_play = _is_in_effect(place) or place[0] in ("moves", "terms", "lists", "tags", "conditions")
        known = names_at(_move_at(place)) if in_play else pack.sources
        if unknown := next((name for name in names_in(formula) if name not in known), None):
            offered = sorted(name for name in known if name == name.lower() and name.count(".") < 2)
            yield fault("unknown_name", place, found=unknown, known=offered)
        elif pack.may_throw(formula) and (not _is_in_effect(place) or place[-1] in ("if", "most")):
            yield fault("no_dice", place)
        else:
            yield from rollable(place, formula, names_in(formula))
    for place, when in conditions(pack):
        yield from _condition(place, when, keys_at(_move_at(place)))
    yield from _chains(pack)


def _modifiers(pack: Pack) -> Iterator[tuple[Place, str]]:
    for section, listed in (("conditions", pack.conditions), ("tags", pack.tags)):
        for id_, part in listed.items():
            changes = part.modifies.items()
            yield from (((section, id_, "modifies", key), str(it)) for key, it in changes if names_in(it))


def _is_in_effect(place: Place) -> bool:
    return any(step in THROWN_IN and isinstance(after, int) for step, after in pairwise(place))


def _move_at(place: Place) -> str | None:
    """None for what is outside a move, and so may serve any."""
    return str(place[1]) if place[0] == "moves" else None


def _outcomes(pack: Pack, moves: Iterable[str]) -> list[str]:
    own = (pack.moves[name] for name in moves)
    return list(dict.fromkeys([*pack.outcomes, *(step.id for move in own for step in steps(pack, move))]))


def _of_a_move(pack: Pack, move_id: str | None) -> Iterator[str]:
    moves = [move_id] if move_id else list(pack.moves)
    yield from OF_THE_MOVE
    yield from (f"highest.{kind}" for kind in (pack.progress.kinds if pack.progress else ()))
    yield from (f"item.{key}" for key in OF_THE_ITEM)
    yield from (f"target.{name}" for name in pack.sources)
    yield from (f"outcome.{name}" for name in _outcomes(pack, moves))
    yield from (name for move in moves for name in (*pack.terms_of(move), *pack.moves[move].values))


def keys_of_when(pack: Pack, move_id: str | None) -> dict[str, Collection[str]]:
    """The keys of a condition that take listed values."""
    moves = [move_id] if move_id else list(pack.moves)
    among: dict[str, Collection[str]] = {
        "outcome": _outcomes(pack, moves),
        "match": ("true", "false"),
        "stat": pack.stats,
        "playbook": pack.playbooks,
        "chose": [id_ for book in pack.playbooks.values() for id_, _ in book.options],
        "target": ("character", "npc", "none"),
        "progress": pack.progress.kinds if pack.progress else (),
        "condition": refs(pack, "conditions"),
        **dict.fromkeys(("move", "last", "has"), pack.moves),
    }
    for ref in refs(pack, "fields"):
        sheet, id_ = pack.find("fields", ref, Sheet("")) or (Sheet(""), "")
        if (field := pack.parts_of(sheet).fields[id_]).options and not field.private:
            among.setdefault(ref, field.options)
    terms: dict[str, list[str]] = {}
    for id_, term in (pair for move in moves for pair in pack.terms_of(move).items()):
        terms.setdefault(id_, ["no"]).extend(term.choices)
    return among | terms


def _condition(place: Place, when: Mapping[str, list[str]], among: Mapping[str, Collection[str]]) -> Iterator[Fault]:
    for key, wanted in when.items():
        if key == "last" and place[-1] == "due":
            yield fault("unused", (*place, key), other="due")
        elif key in among:
            yield from all_defined((*place, key), wanted, among[key], key)
        elif key not in FREE_KEYS:
            yield fault("unknown_key", (*place, key), found=key, known=[*among, *FREE_KEYS])
        elif key == "if" and any(len(parts) > 3 for test in wanted for parts in comparisons(test)):
            yield fault("two_tests", (*place, key))


def refs(pack: Pack, kind: str) -> list[str]:
    """The names by which an effect finds one of ``tracks``, ``fields`` or ``conditions``."""
    shared = [(name, id_) for name, sheet in pack.sheets.items() for id_ in getattr(sheet, kind)]
    return [*getattr(pack, kind), *(id_ for _, id_ in shared), *(f"{name}.{id_}" for name, id_ in shared)]


def every_track(pack: Pack) -> Iterator[tuple[str | None, str, Place, Track]]:
    """A character's, and then each shared sheet's: that sheet, the track's id and its place."""
    yield from ((None, name, ("tracks", name), track) for name, track in pack.tracks.items())
    for id_, sheet in pack.sheets.items():
        yield from ((id_, name, ("sheets", id_, "tracks", name), track) for name, track in sheet.tracks.items())


def _definitions(pack: Pack) -> Iterator[tuple[Source, Place, int | str | None]]:
    """Each name that is worked out from others, with where and how."""
    for name, stat in pack.stats.items():
        yield from ((Source(kind, name), ("stats", name, "is"), stat.formula) for kind in ("stat", "score"))
    for sheet, name, place, track in every_track(pack):
        for kind in ("track", "max"):
            yield Source(kind, name, sheet), (*place, "max"), track.max
            yield Source(kind, name, sheet), (*place, "start"), track.start


def _chains(pack: Pack) -> Iterator[Fault]:
    reads: dict[Source, set[Source]] = {}
    places: dict[Source, Place] = {}
    for source, place, formula in _definitions(pack):
        if found := {pack.sources[name] for name in names_in(formula) if name in pack.sources}:
            reads.setdefault(source, set()).update(found)
            places.setdefault(source, place)
    if faults := list(_cycle(reads, places)):
        yield from faults
        return
    sheets: dict[Source, set[str | None]] = {}
    for source in TopologicalSorter(reads).static_order():
        sheets[source] = set().union(*(sheets[it] for it in reads[source])) if source in reads else set()
        if source.kind == "max" and sheets[source] - {source.sheet}:
            yield fault("own_sheet", places[source])
        sheets[source].add(source.sheet)
    for place, formula in formulas(pack.mechanisms, ("mechanisms",)):
        read = (pack.sources[name] for name in names_in(formula) if name in pack.sources)
        if any(sheets.get(source, {source.sheet}) != {None} for source in read):
            yield fault("own_sheet", place)
    for name, move in pack.moves.items():
        own = {Source("", it): {Source("", n) for n in names_in(value)} for it, value in move.values.items()}
        yield from _cycle(own, {it: ("moves", name, "values", it.id) for it in own})


def _cycle(reads: Mapping[Source, set[Source]], places: Mapping[Source, Place]) -> Iterator[Fault]:
    depths: dict[Source, int] = {}
    try:
        for source in TopologicalSorter({it: sorted(others, key=str) for it, others in reads.items()}).static_order():
            depths[source] = 1 + max((depths[it] for it in reads.get(source, ())), default=0)
            if depths[source] == MAX_DEPTH + 1:
                yield fault("long_chain", places[source], limit=MAX_DEPTH)
                return
    except CycleError as error:
        ring: list[Source] = error.args[1][::-1]
        yield fault("cycle", places[ring[0]], ring=" → ".join(f"@{it.id}" for it in ring))
