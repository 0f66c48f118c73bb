"""Playbooks, and the walk that makes a character."""

from collections.abc import Iterator, Mapping

from companion.core.faults import Fault, Place, all_defined, defined, fault, within
from companion.core.model import names_in
from companion.rules.pack import Pack
from companion.rules.sheets import Playbook


def check_playbooks(pack: Pack) -> Iterator[Fault]:
    for name, book in pack.playbooks.items():
        yield from _playbook(pack, book, ("playbooks", name))
    if creation := pack.creation:
        yield from all_defined(("creation", "fields"), creation.fields, pack.sheet_fields, "fields")
        if creation.scores and len(creation.scores) != len(pack.own_stats):
            yield fault("one_each", ("creation", "scores"), found=len(creation.scores), wanted=len(pack.own_stats))
        if creation.scores and creation.points:
            yield fault("unused", ("creation", "points"), other="scores")


def _playbook(pack: Pack, book: Playbook, place: Place) -> Iterator[Fault]:
    for key, among in (("moves", "moves"), ("optional_moves", "moves"), ("gear", "gear"), ("tracks", "tracks")):
        yield from all_defined((*place, key), getattr(book, key), getattr(pack, among), among)
    yield from all_defined((*place, "fields"), book.fields, pack.fields, "fields")
    yield from _stats(pack, book.stats, (*place, "stats"))
    for at, line in enumerate(book.stat_lines):
        yield from _stats(pack, line, (*place, "stat_lines", at))
    if book.starts_with > len(book.optional_moves):
        yield fault(
            "too_few_options", (*place, "starts_with"), count=book.starts_with, available=len(book.optional_moves)
        )
    for name, value in book.values.items():
        if names_in(value):
            yield fault("no_names", (*place, "values", name))
    for name, choice in book.choices.items():
        if choice.count > len(choice.options):
            at_count = (*place, "choices", name, "count")
            yield fault("too_few_options", at_count, count=choice.count, available=len(choice.options))
        for id_, option in choice.options.items():
            inner = (*place, "choices", name, "options", id_)
            yield from all_defined((*inner, "moves"), option.moves, pack.moves, "moves")
            yield from all_defined((*inner, "gear"), option.gear, pack.gear, "gear")
            yield from all_defined((*inner, "improves"), option.improves, pack.gear, "gear")
    for name, advance in book.advances.items():
        yield from defined((*place, "advances", name, "stat"), advance.stat, pack.own_stats, "stats")
    if book.advances and not any(rules.takes_advances for rules in pack.mechanisms.on):
        yield fault("needs", (*place, "advances"), needed="mechanisms.experience")


def _stats(pack: Pack, stats: Mapping[str, int], place: Place) -> Iterator[Fault]:
    yield from all_defined(place, stats, pack.own_stats, "stats")
    for key, value in stats.items():
        if (limits := pack.stats.get(key)) and limits.min <= limits.max:
            yield from within((*place, key), value, limits.min, limits.max)
