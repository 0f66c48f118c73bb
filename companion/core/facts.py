"""What a move's formulas and its ``when`` read: the sheet, and then the move, its terms and its roll."""

import operator
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, cast

from companion.core.events import Data, RollResult
from companion.core.model import Conditional
from companion.core.names import Names, Reader, Source
from companion.core.numbers import carried, field_value, moves_of, tags_of
from companion.core.pack import Pack
from companion.core.state import Being, Character, Path, Sheet, State, read

if TYPE_CHECKING:
    from companion.core.prompts import Cause

TESTS: dict[str, Callable[[int, int], bool]] = {
    "<=": operator.le,
    ">=": operator.ge,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "=": operator.eq,
}
# A test needs spaces around it, since dice have their own, as in 4d6cs>4.
TEST = re.compile(rf" ({'|'.join(TESTS)}) ")
OF_THE_ROLL = ("roll", "outcome", "natural", "match")
"""The names and the keys of ``when`` that an amendment may change."""
WHEN_KEYS = (
    *OF_THE_ROLL[1:],
    "if",
    "condition",
    "carries",
    "stat",
    "move",
    "last",
    "playbook",
    "chose",
    "has",
    "target",
    "tag",
    "progress",
)
"""Any other key is a term, or a field that is picked from a list."""
OF_THE_MOVE = ("roll", "number", "stat", "rank", "shared", "amount")
OF_THE_ITEM = ("count", "uses", "weight", "armor", "damage", "rate")


@lru_cache(maxsize=1024)
def comparisons(test: str) -> list[list[str]]:
    """Each is a formula alone, which must be above 0, or two with a key of ``TESTS`` between them."""
    return [TEST.split(part) for part in test.split(" and ")]


class Facts(Reader):
    """``data`` is the entry of the roll. ``beyond`` has the tracks that are full or empty, by path, out of range."""

    amount = 0
    """What the last `track` effect came to."""

    def __init__(
        self, pack: Pack, state: State, cause: "Cause", data: Data | None = None, beyond: Mapping[Path, int] = {}
    ) -> None:
        being: Being = cause.actor.of(state) if cause.actor.exists(state) else {}
        self.pack, self.being, self.more, self.sheet = pack, being, cause.more, Names(pack, being, state, cause.more)
        self._values: dict[str, int] = {}
        self.table, self.cause, self.move = state, cause, pack.moves.get(cause.move or "")
        self.result: RollResult = data.get("result", {}) if data else {}
        self.rolled_stat = data["terms"].get("stat") if data and "terms" in data else None
        self.terms = pack.terms_of(cause.move)
        for (collection, id_, _, track), value in beyond.items():
            if collection == "sheets" or id_ == cause.character:
                self.sheet.known[Source("track", track, id_ if collection == "sheets" else None)] = value

    def __iter__(self) -> Iterator[str]:
        return iter(self.sheet)

    def __len__(self) -> int:
        return len(self.sheet)

    def __getitem__(self, name: str) -> int | str:
        if self.move and name in self.move.values:
            if name not in self._values:
                self._values[name] = self.reckon(self.move.values[name])
            return self._values[name]
        if name in self.terms:
            return self.terms[name].value_of(self.more.get("terms", {}).get(name))
        return self.sheet[name] if name in self.pack.sources else self._of_the_move(name)

    def _of_the_move(self, name: str) -> int | str:
        match name.split(".", 1):
            case ["roll"]:
                return int(self.result.get("total", 0))
            case ["outcome", outcome]:
                return int(self.result.get("outcome") == outcome)
            case ["amount"]:
                return self.amount
            case ["number"]:
                return int(self.more.get("number", 0))
            case ["stat"] if self.rolled_stat in self.pack.stats:
                return self.sheet.stat(self.rolled_stat)
            case ["rank"] if self.pack.progress:
                rank, listed = self._progress("rank"), list(self.pack.progress.ranks)
                return listed.index(rank) + 1 if rank in listed else 0
            case ["highest", kind] if self.pack.progress:
                tracks = (it for it in self.table["progress"].values() if it.get("kind") == kind and "closed" not in it)
                ranks, open_ = self.pack.progress.ranks, {it["rank"] for it in tracks}
                return max((place for place, rank in enumerate(ranks, 1) if rank in open_), default=0)
            case ["shared"]:
                return int("progress" in self.more and not self._progress("owner"))
            case ["item", key]:
                weapon = self.more.get("item", {})
                value: int | str = weapon.get(key) or read(self.being, ("items", weapon.get("id"), key)) or 0
                return value if isinstance(value, str) else int(value)
            case ["target", inner] if self.cause.target in self.table["characters"]:  # An NPC's numbers are secret.
                return Names(self.pack, self.table["characters"][self.cause.target], self.table)[inner]
        raise KeyError(name)

    def _progress(self, key: str) -> str | None:
        found: str | None = read(self.table, ("progress", self.more.get("progress", ""), key))
        return found

    def allow(self, part: Conditional) -> bool:
        return self.hold(part.when) and not (part.unless and self.hold(part.unless))

    def hold(self, when: Mapping[str, list[str]]) -> bool:
        return all(self._holds(key, wanted) for key, wanted in when.items())

    def _holds(self, key: str, wanted: list[str]) -> bool:
        match key:
            case "if":
                return any(all(self._compared(*parts) for parts in comparisons(test)) for test in wanted)
            case "condition":
                found = (self.pack.find("conditions", name, self.cause.actor) for name in wanted)
                return any(it and read(self.table, it[0].at("conditions", it[1])) is not None for it in found)
            case "carries":
                return any(carried(self.being, name) for name in wanted)
        return not set(wanted).isdisjoint(self._present(key))

    def _compared(self, left: str, test: str = ">", right: str = "0") -> bool:
        return TESTS[test](self.reckon(left), self.reckon(right))

    def _present(self, key: str) -> Collection[str | None]:
        cause, result = self.cause, self.result
        match key:
            case "outcome":
                return [result.get("outcome")]
            case "natural":
                return [str(die["face"]) for die in result.get("dice", ()) if not die.get("dropped")]
            case "match":
                return ["true" if result.get("match") else "false"]
            case "stat":
                return [self.rolled_stat]
            case "move":
                return [cause.move]
            case "last":
                return [self.being.get("open_roll", {}).get("move")]
            case "playbook":
                return [self.being.get("playbook")]
            case "chose":
                return [it for picks in cast(Character, self.being).get("choices", {}).values() for it in picks]
            case "has":
                return moves_of(self.pack, self.table, self.being)
            case "target":
                return ["character" if cause.target else "npc" if cause.npc else "none"]
            case "tag":
                return tags_of(self.more.get("item", {}))
            case "progress":
                return [self._progress("kind")]
        if found := key not in self.terms and self.pack.find("fields", key, cause.actor):
            sheet: Sheet = found[0]
            being = sheet.of(self.table) if sheet.is_shared else self.being
            return [str(field_value(self.pack, being, found[1], sheet.id if sheet.is_shared else None))]
        return [self.more.get("terms", {}).get(key, "no")]
