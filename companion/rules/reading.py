"""Finding the formulas and the conditions in any part of a pack."""

from collections.abc import Iterator, Mapping

from companion.core.facts import comparisons
from companion.core.faults import Place
from companion.core.model import Model, Worked, names_in

WHEN_FIELDS = ("when", "unless", "needs", "due")


def formulas(value: object, place: Place = ()) -> Iterator[tuple[Place, str]]:
    """Those in an `if` too."""
    for at, found in _leaves(value, place):
        if isinstance(found, Worked):
            yield at, found
        elif isinstance(found, dict):
            sides = (side for test in found.get("if", ()) for parts in comparisons(test) for side in parts[::2])
            yield from (((*at, "if"), side) for side in sides)


def conditions(value: object, place: Place = ()) -> Iterator[tuple[Place, dict[str, list[str]]]]:
    return ((at, found) for at, found in _leaves(value, place) if isinstance(found, dict))


def _leaves(value: object, place: Place) -> Iterator[tuple[Place, object]]:
    if isinstance(value, Model):
        fields = type(value).model_fields
        for name in sorted(value.model_fields_set, key=list(fields).index):
            inner, at = getattr(value, name), (*place, fields[name].alias or name)
            yield from [(at, inner)] if name in WHEN_FIELDS and isinstance(inner, dict) else _leaves(inner, at)
    elif isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(inner, (*place, step))
    elif isinstance(value, Worked):
        yield place, value


def read_by(part: object) -> frozenset[str]:
    """The first words of its `@` names, and the keys of its conditions."""
    names = {name.partition(".")[0] for _, formula in formulas(part) for name in names_in(formula)}
    return frozenset(names.union(*(when for _, when in conditions(part))))


def read_with(part: object, values: Mapping[str, int | str]) -> set[str]:
    """As ``read_by``, with what it reads through its move's ``values``."""
    read = set(read_by(part))
    for _ in values:
        read |= {name.partition(".")[0] for it in read & values.keys() for name in names_in(values[it])}
    return read
