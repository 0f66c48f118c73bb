"""What the mechanisms name."""

from collections.abc import Iterator

from companion.core.faults import Fault, defined, fault, rollable
from companion.core.harm import HarmSystem
from companion.core.mechanism import Mechanism
from companion.rules.pack import Pack


def check_mechanisms(pack: Pack) -> Iterator[Fault]:
    for rules in pack.mechanisms.on:
        yield from check_mechanism(pack, rules)
    harm = [rules.key for rules in pack.mechanisms.on if isinstance(rules, HarmSystem)]
    yield from (fault("unused", ("mechanisms", name), other=harm[0]) for name in harm[1:])


def check_mechanism(pack: Pack, rules: Mechanism) -> Iterator[Fault]:
    place = ("mechanisms", rules.key)
    for name in ("track", "table", "move"):
        yield from defined((*place, name), getattr(rules, name, None), getattr(pack, f"{name}s"), f"{name}s")
    yield from rollable((*place, "dice"), getattr(rules, "dice", None))
    yield from rules.faults(pack, place)
