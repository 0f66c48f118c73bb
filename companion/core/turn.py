"""One command while it is being decided: the state so far, and the entry that is taking shape."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Unpack, cast

from companion.core import words
from companion.core.errors import Refusal, room_for
from companion.core.events import Change, Data, Detail, Event, History, RollResult, Stamp
from companion.core.facts import Facts
from companion.core.lookup import Lookup
from companion.core.model import Conditional, Tone, throws_dice
from companion.core.numbers import ANY, Range, range_of
from companion.core.pack import Pack, Row
from companion.core.seats import EVERYONE, GM_ONLY, Audience, Seat, Told, clock_audience, npc_audience, private_to
from companion.core.state import Modifier, Path, Sheet, State, Words, assign, present, read
from companion.dice import Dice, Die, Result

if TYPE_CHECKING:
    from companion.core.mechanism import Effect
    from companion.core.prompts import Cause

NAMED_IN_TITLE = ("character", "seat")
TOLD_WITH: dict[str, Told] = {
    "dead": "name",
    "conditions": "state",
    "injuries": "state",
    "harm": "numbers",
    "hp": "numbers",
}
"""The parts of an NPC whose changes the table may read of."""


def is_private(pack: Pack, field: str) -> bool:
    """So is one that the pack no longer has."""
    return field not in pack.sheet_fields or pack.sheet_fields[field].private


class Turn(Lookup, ABC):
    def __init__(self, pack: Pack, state: State, seat: Seat, dice: Dice, history: History, stamp: Stamp) -> None:
        super().__init__(pack, state, seat, history)
        self.dice, self.stamp, self.id = dice, stamp, stamp.new_id()
        self.kind, self.author = "", seat.id
        self.parent: str | None = None
        self.readers: Audience = EVERYONE
        self.stub: Audience = ()
        self.data: Data = {"session": state["story"].get("session", 0), "revision": stamp.revision}
        if shown := state["turns"].get("shown"):
            self.data["round"] = shown["round"]
        self.changes: list[Change] = []
        self.outcome_of: tuple[str, ...] = ()
        self.standing: list[Detail] = []
        """What an amended roll's earlier outcome threw. Its new outcome keeps the dice that it needs too."""
        self.beyond: dict[Path, int] = {}
        """The tracks whose `full` or `empty` is under way, each with its value before it is brought into range."""
        self.set_off = self.last_amount = 0
        self.for_everyone = False
        """Whether an effect with `everyone` is under way."""

    def new_id(self, collection: str, wanted: str | None, limit: int, code: str = "too_many") -> str:
        if wanted in self.get((collection,)) or (collection in ("characters", "npcs") and wanted in self.pack.sheets):
            raise Refusal("id_taken", name=wanted)
        room_for(self.get((collection,)), limit, code)
        return wanted or self.stamp.new_id()

    @abstractmethod
    def run(self, cause: "Cause", effects: "Iterable[Effect]") -> None:
        """Lets effects happen."""

    @abstractmethod
    def unasked(self, sheet: Sheet, move: str, target: Sheet) -> list[Modifier]:
        """What a sheet adds to a move that is rolled for it, with nobody asked and nothing used up."""

    @abstractmethod
    def open_roll(self, character: str) -> Event | None:
        """The move's roll that can still be amended. ``character`` may be an NPC."""

    @abstractmethod
    def amend(self, roll: Event, changed: RollResult, between: Callable[[], object] | None = None) -> RollResult:
        """``between`` is called once an old outcome is taken back, and before the new one is settled.

        With it, the outcome is settled anew even if it is the same.
        """

    @abstractmethod
    def settle(self, cause: "Cause", result: RollResult) -> None:
        """Lets the outcome of a roll happen that a mechanism has deferred."""

    @abstractmethod
    def trial(self) -> "Turn":
        """A copy to try effects on, whose changes are thrown away."""

    def facts(self, cause: "Cause") -> Facts:
        data = self.data if cause.roll == self.id else self.entry(cause.roll).data if cause.roll else None
        facts = Facts(self.pack, self.state, cause, data, self.beyond)
        facts.amount = self.last_amount
        return facts

    def allows(self, cause: "Cause", part: Conditional) -> bool:
        return not (part.when or part.unless) or self.facts(cause).allow(part)

    def worked(self, cause: "Cause", value: int | str, about: Words = None) -> int:
        """A number of the pack's. Any dice in it go on the card."""
        if isinstance(value, int):
            return value
        facts = self.facts(cause)
        formula = facts.spelled(value)
        if not throws_dice(formula):
            return facts.reckon(formula)
        return ANY.clamp(self.amount(formula, about or words.message("log.roll")))

    @abstractmethod
    def draw(self, table: str, audience: Audience, cause: "Cause | None" = None) -> list[tuple[Row, Words]]:
        """Rolls on one of the pack's tables, and gives each row that is drawn with its words."""

    @property
    def local_pack(self) -> Pack:
        """In the campaign's language."""
        return self.stamp.translated(self.stamp.language) if self.stamp.translated else self.pack

    @abstractmethod
    def written(self, said: Words) -> str:
        """In the campaign's language, for a text that the GM may go on to edit."""

    # Changing things.

    def get(self, path: Path) -> Any:
        return self.entry(path[1]).field(path[2]) if path[0] == "log" else read(self.state, path)

    def set(self, path: Path, value: Any, why: Words = None, *, soft: bool = False, quiet: bool = False) -> None:
        before = self.get(path)
        if before == value:
            return
        if path[0] == "log":
            self._entries[path[1]] = self.entry(path[1]).marked(path[2], value)
        else:
            self.state = assign(self.state, path, value)
        name = limits.name if (limits := range_of(self.pack, self.state, path)) else None
        self.changes.append(Change(path, before, value, self.watchers(path), self.outcome_of, why, soft, quiet, name))

    def watchers(self, path: Path) -> Audience:
        owner = read(self.state, path[:2])
        if path[0] == "clocks":
            return clock_audience(owner, progress=True) if owner else GM_ONLY
        if path[0] == "npcs":
            part = TOLD_WITH.get(path[2]) if owner and len(path) > 2 else None
            return npc_audience(owner, part) if part else GM_ONLY
        if path[0] == "characters" and path[2:3] == ("fields",) and is_private(self.pack, path[3]):
            return private_to(path[1])
        return EVERYONE

    def range(self, path: Path) -> Range:
        limits = range_of(self.pack, self.state, path)
        assert limits is not None, path
        return limits

    def number(self, path: Path) -> int:
        limits, value = self.range(path), self.get(path)
        return limits.clamp(limits.usual if value is None else value)

    def put(self, path: Path, value: int, why: Words = None, *, quiet: bool = False) -> None:
        """Sets a number outright. One out of range is refused."""
        limits = self.range(path)
        if not limits.low <= value <= limits.high:
            name = limits.name or words.field_name(path[2:]) or path[-1]
            raise Refusal("out_of_range", name=name, low=limits.low, high=limits.high)
        if value != self.number(path):
            # The change must start from the number that was shown, which an absent or out-of-range one is not.
            if (self.get(path) or 0) != self.number(path):
                self.set(path, self.number(path), soft=True, quiet=True)
            self.set(path, value if value or limits.usual else None, why, quiet=quiet)

    def add(self, path: Path, by: int, why: Words = None) -> int:
        """Moves a number as far as its range allows, and gives how far that was."""
        before = self.number(path)
        after = self.range(path).clamp(before + by)
        self.put(path, after, why)
        return after - before

    def resize(self, path: Path, limit: Path, most: int) -> None:
        """Sets the maximum of hit points. Whoever was unhurt stays so."""
        left, unhurt = self.number(path), self.number(path) == self.range(path).high
        if most != self.range(path).high:
            self.set(path, left, soft=True, quiet=True)
            self.set(limit, most)
            self.set(path, most if unhurt else min(left, most))

    def as_one_change(self, since: int = 0) -> None:
        """A new thing is stored whole, so that its card lists nothing and an undo removes it whole."""
        first = self.changes[since]
        self.changes[since:] = [first._replace(after=self.get(first.path))]

    def pay(self, character: str, track: str, amount: int, why: Words = None) -> None:
        sheet, name = self.afford(character, track, amount)
        self.add(sheet.at("tracks", name), -amount, why)

    def afford(self, character: str, track: str, amount: int) -> tuple[Sheet, str]:
        """``track`` may be a shared sheet's. Gives where it is."""
        if (found := self.pack.find("tracks", track, Sheet(character))) is None:
            raise Refusal("unknown_track", name=track, known=", ".join(self.pack.tracks) or "–")
        path = found[0].at("tracks", found[1])
        theirs = found[0].is_shared or self.pack.has(found[0].of(self.state), "tracks", found[1])
        has = self.number(path) - max(0, self.range(path).low) if theirs else 0
        if amount > has:
            raise Refusal("cannot_afford", track=words.part(found[0], "tracks", found[1]), cost=amount, has=has)
        return found

    @contextmanager
    def outcome(self, roll: str | None) -> Iterator[None]:
        """Changes made inside are marked as caused by this roll's outcome, so that amending it reverses them."""
        outer, self.outcome_of = self.outcome_of, (roll,) if roll else ()
        yield
        self.outcome_of = outer

    @contextmanager
    def asking(self, audience: Audience) -> Iterator[None]:
        """Prompts opened here have this audience, whatever the entry's is."""
        readers, self.readers = self.readers, audience
        yield
        self.readers = readers

    # Writing the entry.

    def log(self, kind: str, title: Words, /, readers: Audience | None = None, **data: Unpack[Data]) -> None:
        self.kind = kind
        self.readers = readers or self.readers
        self.data.update(present(data | {"title": title}))
        if character := data.get("character"):
            self.names(Sheet(character).at())
            if kind not in NAMED_IN_TITLE:
                self.data.setdefault("who", words.character(character))

    def names(self, thing: Path) -> None:
        """Records that the entry refers to a thing, so that the making of that thing cannot be undone under it."""
        self.data["names"] = sorted({*self.data.get("names", ()), ":".join(thing)})

    def follow(self, parent: str) -> None:
        self.parent = parent
        self.data["card"] = self.entry(parent).data.get("card", parent)

    def detail(self, detail: Detail, audience: Audience = EVERYONE) -> None:
        detail |= {"place": len(self.changes), "audience": list(audience), "outcome_of": list(self.outcome_of)}
        self.data.setdefault("details", []).append(detail)

    def remark(self, said: Words, tone: Tone = "neutral", audience: Audience = EVERYONE) -> None:
        self.detail(Detail(kind="remark", words=said, tone=tone), audience)

    def chosen(self, said: Words, option: str | None = None) -> None:
        self.detail(present(Detail(kind="chosen", words=said, option=option)))

    def admit_no_change(self) -> None:
        """Puts "no change" on a card that would be empty. Never use it where the card may have secret changes."""
        if not self.changes and all(detail["kind"] != "remark" for detail in self.data.get("details", ())):
            self.remark(words.message("log.verdict.neutral"))

    def hush_if_idle(self) -> None:
        """A step that changed nothing, as at the end of a range, makes a quiet entry that says so."""
        if not (self.changes or self.data.get("details")):
            self.data["quiet"] = True
        self.admit_no_change()

    def side_roll(self, formula: str, about: Words, audience: Audience = EVERYONE) -> Result:
        return self.show_roll(self.throw(formula, about), about, audience)

    def throw(self, formula: str, about: Words, names: Mapping[str, object] | None = None) -> Result:
        for old in self.standing:
            if old["words"] == about and old.get("formula") == formula:
                self.standing.remove(old)
                return Result(formula, old["total"], tuple(Die(**die) for die in old["dice"]))
        return self.dice.roll(formula, names)

    def show_roll(self, result: Result, about: Words, audience: Audience = EVERYONE, *, damage: bool = False) -> Result:
        if result.dice:
            shown = Detail(kind="roll", words=about) | cast(Detail, result.to_json())
            self.detail(shown | {"damage": True} if damage else shown, audience)
        return result

    def amount(self, value: int | str, about: Words, audience: Audience = EVERYONE) -> int:
        """A number, or dice rolled for one."""
        return value if isinstance(value, int) else int(self.side_roll(value, about, audience).total)

    def speaker(self, character: str | None) -> Words:
        if character:
            return words.character(character)
        return words.message("log.gm" if self.is_gm else "log.player")

    def event(self) -> Event:
        if self.acts_for:
            self.data["acts_for"] = self.acts_for
        return Event(
            self.id,
            self.stamp.at,
            self.kind,
            self.author,
            self.parent,
            self.readers,
            self.stub,
            self.data,
            tuple(self.changes),
        )
