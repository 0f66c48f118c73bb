"""What the ``@`` names of a formula read."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from random import Random
from typing import NamedTuple, cast

from companion.core.model import NAME
from companion.core.numbers import ANY, Range, field_value, playbook_value, protection, weight_of
from companion.core.pack import Pack
from companion.core.state import Being, Json, State
from companion.dice import DiceError, roll


class Source(NamedTuple):
    """Where a name leads."""

    kind: str
    id: str = ""
    sheet: str | None = None
    """A shared one, in place of the roller's."""


def sources(pack: Pack) -> dict[str, Source]:
    """Every name that a sheet of this game answers to. Of two parts with one id, the later has the bare name."""
    found: dict[str, Source] = {}

    def add(group: str, kind: str, id_: str, sheet: str | None) -> None:
        spellings = [id_, f"{sheet}.{id_}"] if sheet else [id_, id_.upper(), f"{group}.{id_}", f"{group}.{id_}.value"]
        found.update(dict.fromkeys(spellings, Source(kind, id_, sheet)))
        if part := {"track": "max", "stat": "score"}.get(kind):
            found.update((f"{name}.{part}", Source(part, id_, sheet)) for name in spellings[: 2 if sheet else 1])

    for sheet in (*reversed(pack.sheets), None):
        parts = pack.sheets[sheet] if sheet else pack
        if sheet is None:
            for book in pack.playbooks.values():
                added = (name for _, option in book.options for name in option.values)
                found |= {name: Source("value", name) for name in (*book.values, *added)}
        for id_ in parts.conditions:
            add("conditions", "condition", id_, sheet)
        for id_, field in parts.fields.items():
            if field.kind in ("number", "dice") and not field.private:
                add("fields", "field", id_, sheet)
        if sheet is None:
            found |= {"armor": Source("armor"), "weight": Source("weight")}
            found |= {name: Source(rules.key, name) for rules in pack.mechanisms.on for name in rules.formula_names()}
            for id_ in pack.checks.skills:
                add("skills", "skill", id_, None)
        for id_ in parts.tracks:
            add("tracks", "track", id_, sheet)
    for id_ in pack.stats:
        add("stats", "stat", id_, None)
    return found


class Reader(Mapping[str, int | str]):
    """Works formulas out with its own names."""

    def spelled(self, formula: str) -> str:
        return spelled(formula, self)

    def reckon(self, value: int | str) -> int:
        """For a formula with no dice. Fractions are dropped, and one that has no value, such as 1/0, is 0."""
        return value if isinstance(value, int) else _total(self.spelled(value))


class Names(Reader):
    """One sheet's names, each worked out when it is first read. Without the ``state``, shared sheets are as new."""

    def __init__(self, pack: Pack, being: Being, state: State | None = None, more: Json | None = None) -> None:
        self.pack, self.being, self.state = pack, being, state
        self.more = more or {}
        """Mechanisms' own keys of the move that is being made."""
        self.known: dict[Source, int | str] = {}

    def __iter__(self) -> Iterator[str]:
        return iter(self.pack.sources)

    def __len__(self) -> int:
        return len(self.pack.sources)

    def __getitem__(self, name: str) -> int | str:
        return self.read(self.pack.sources[name])

    def read(self, source: Source) -> int | str:
        if source not in self.known:
            self.known[source] = self._read(source)
        return self.known[source]

    def _sheet(self, shared: str | None) -> Being:
        return self.being if shared is None else self.state["sheets"].get(shared, {}) if self.state else {}

    def _read(self, source: Source) -> int | str:
        kind, id_, shared = source
        pack, being = self.pack, self._sheet(shared)
        match kind:
            case "stat":
                return pack.stats[id_].added(self.score(id_))
            case "score":
                return self.score(id_)
            case "track" if not (shared or pack.has(being, "tracks", id_)):
                return 0
            case "track":
                limits = self.range(id_, shared)
                return (
                    0
                    if not shared and "tracks" not in being
                    else limits.clamp(being.get("tracks", {}).get(id_, limits.usual))
                )
            case "max":
                return self.range(id_, shared).high
            case "condition":
                return int(id_ in being.get("conditions", {}))
            case "field":
                return field_value(pack, being, id_, shared) or 0
            case "value":
                return playbook_value(pack, being, id_) or 0
            case "skill":
                return being.get("skills", {}).get(id_, 0)
            case "armor":
                return protection(pack, being)
            case "weight":
                return int(weight_of(being))
        return next(rules for rules in pack.mechanisms.on if rules.key == kind).read_name(self, id_)

    def score(self, stat: str) -> int:
        formula = self.pack.stats[stat].formula
        return self.reckon(formula) if formula else self.being.get("stats", {}).get(stat, 0)

    def stat(self, stat: str) -> int:
        """What it adds to a roll."""
        return cast(int, self.read(Source("stat", stat)))

    def range(self, name: str, shared: str | None = None) -> Range:
        pack, being = self.pack, self._sheet(shared)
        track = (pack.sheets[shared] if shared else pack).tracks[name]
        if not shared and pack.harm.counts_down and pack.harm.kept_on == name:
            most = being.get("max_hp") or max(1, self.reckon(track.usual_most))
            return Range(track.min, most, most)
        most = max(track.min, being.get("maxima", {}).get(name, self.reckon(track.max)))
        start = most if track.start == "max" else self.reckon(track.start)
        return Range(track.min, most, max(track.min, min(most, start)))


def spelled(formula: str, names: Mapping[str, int | str]) -> str:
    """With each name's value in its place. A name that an edit of the pack has taken away is 0."""

    def value(found: re.Match[str]) -> str:
        text = str(names.get(found[1] or found[2], 0))
        text = NAME.sub(lambda inner: f"({names.get(inner[1] or inner[2], 0)})", text)
        return text if text.isalnum() else f"({text})"

    sum_, mark, label = formula.partition("#")
    return NAME.sub(value, sum_) + mark + label


@lru_cache(maxsize=2048)
def _total(formula: str) -> int:
    try:
        return ANY.clamp(int(roll(formula, rng=Random(0)).total))
    except DiceError:
        return 0
