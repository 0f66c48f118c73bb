"""What a command leaves behind. This is the stored format: add fields, and never change what one means."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, NotRequired, Protocol, Required, TypedDict

from companion.core.model import Tone
from companion.core.pack import Pack
from companion.core.seats import EVERYONE, Audience, acting_as, joined
from companion.core.state import Json, Modifier, Path, State, StoredCause, Words, assign

Glossaries = Callable[[str], Mapping[str, str]]


class DieView(TypedDict, total=False):
    """See ``dice.Die``."""

    sides: Required[int | Literal["f", "c"]]
    face: Required[int]
    value: Required[float]
    term: Required[int]
    dropped: bool
    rerolled: bool
    exploded: bool
    extra: bool
    typed: bool
    success: bool
    failure: bool
    label: str


class Thrown(TypedDict):
    formula: str
    total: float
    dice: list[DieView]


class Against(TypedDict):
    """A DV, a reputation, or an opponent's total."""

    total: int
    words: Words
    dice: NotRequired[list[DieView]]
    bad: NotRequired[bool]
    bar: NotRequired[int]
    """What the roll is really compared with, where a tie or a natural face shifts that."""


class Verdict(TypedDict, total=False):
    outcome: str
    verdict: Words
    text: Words
    tone: Tone
    withheld: Words
    """In place of ``text``, while the outcome waits for other rolls."""
    missed: bool | None
    """The GM may make one of the game's GM moves."""


class RollResult(Verdict, total=False):
    formula: str
    dice: list[DieView]
    rolled: float
    """What the dice alone add up to."""
    modifiers: list[Modifier]
    total: float
    against: Against
    amended: bool
    rerolled: bool
    lifted: int
    """By how many steps its outcome is better than the dice say."""
    way: str
    """For a way of rolling whose total is not the dice plus the modifiers."""
    thrown: list[DieView]
    """Of a pool, with those that an amendment has set aside."""
    challenge: list[DieView]
    """The dice to beat. Those that are beaten have ``success``."""
    match: bool | None
    void: int | None
    """The face on which the action die counts for nothing."""
    burned: int
    """Challenge dice below this count as beaten."""


class Taken(TypedDict, total=False):
    """What a move uses up or answers once it takes effect."""

    stat: str | None
    costs: dict[str, int]
    bonuses: list[str]
    prompt: str | None
    injury: int | None


class Detail(TypedDict, total=False):
    """A remark, a side roll, a chosen option or a track that set effects off. ``place`` changes came before it."""

    kind: Literal["remark", "roll", "chosen", "set_off"]
    place: int
    audience: list[str]
    outcome_of: list[str]
    words: Words
    tone: Tone
    option: str | None
    formula: str
    total: float
    dice: list[DieView]
    damage: bool
    by: Words
    """Whose damage it is, on somebody else's card."""
    track: "SetOff"


class PickedTerm(TypedDict):
    id: str
    option: str
    words: Words
    tone: Tone


class SetOff(TypedDict):
    """A track whose `full` or `empty` happened."""

    path: list[str]
    full: bool


class Heading(TypedDict, total=False):
    """The fields that an entry's readers see as they are stored."""

    title: Words
    who: Words
    whom: Words
    character: str | None
    target: str | None
    label: str
    move: str | None
    table: str
    parts: list[str | Thrown]
    level: Literal["act", "sequence", "scene"]
    number: int
    entry: str
    card: str
    clock: str | None
    progress: str | None
    terms_picked: list[PickedTerm] | None
    """Those that add nothing, and so are not among the modifiers."""
    npc: str | None
    round: int
    fight: Literal["start", "round", "turn", "end"]


class Data(Heading, total=False):
    session: int
    revision: str
    tone: Tone | None
    mode: str
    quiet: bool | None
    final: bool
    """It cannot be undone."""
    acts_for: str
    names: list[str]
    details: list[Detail]
    cause: StoredCause
    terms: Taken
    result: RollResult
    pending: bool
    """A private move that has not taken effect."""
    settled_by: str
    superseded: list[str]
    undone_by: str
    struck: bool
    struck_texts: list[str]
    veiled: Json
    """What all but the GM read in place of some of the entry's fields. None leaves one out."""


class Change(NamedTuple):
    """A path that begins with "log" updates a field of an older entry."""

    path: Path
    before: Any
    after: Any
    audience: Audience = EVERYONE
    outcome_of: tuple[str, ...] = ()
    """The roll whose outcome caused it, if any. Amending that roll reverses it."""
    why: Words = None
    soft: bool = False
    """An undo leaves it alone if it has changed since."""
    quiet: bool = False
    """Not listed on the card."""
    name: Words = None
    """What the number is called, where the path alone does not tell."""

    def to_json(self) -> Json:
        fields = ((name, value) for name, value in zip(self._fields, self, strict=True))
        kept = {name: value for name, value in fields if value != self._field_defaults.get(name)}
        return {name: list(value) if isinstance(value, tuple) else value for name, value in kept.items()}

    @classmethod
    def from_json(cls, stored: Json) -> "Change":
        return cls(
            tuple(stored["path"]),
            stored.get("before"),
            stored.get("after"),
            tuple(stored.get("audience", EVERYONE)),
            tuple(stored.get("outcome_of", ())),
            stored.get("why"),
            stored.get("soft", False),
            stored.get("quiet", False),
            stored.get("name"),
        )


@dataclass(frozen=True, slots=True)
class Event:
    """One command's entry in the log. Those in ``stub`` learn only that a private roll was made."""

    id: str
    at: float
    kind: str
    author: str
    parent: str | None
    readers: Audience
    stub: Audience
    data: Data
    changes: tuple[Change, ...]

    @property
    def audience(self) -> Audience:
        return joined(self.readers, self.stub)

    @property
    def undone(self) -> bool:
        return "undone_by" in self.data

    @property
    def about(self) -> frozenset[str]:
        """The things that it changed or named, as ``collection:id``."""
        keys = {":".join(change.path[:2]) for change in self.changes if not change.soft}
        return frozenset(keys.union(self.data.get("names", ())))

    @property
    def actor(self) -> str | None:
        """The character that its author acted as."""
        return self.data.get("acts_for") or self.data.get("character")

    @property
    def owners(self) -> Audience:
        """Its author, and the phone that the author has moved to with its character."""
        if self.actor and self.kind != "seat":
            return self.author, acting_as(self.author, self.actor)
        return (self.author,)

    def field(self, name: str) -> Any:
        return list(self.readers) if name == "readers" else self.data.get(name)

    def marked(self, name: str, value: Any) -> "Event":
        if name == "readers":
            return replace(self, readers=tuple(value))
        return replace(self, data=assign(self.data, (name,), value))

    def to_json(self) -> Json:
        return {
            "id": self.id,
            "at": self.at,
            "kind": self.kind,
            "author": self.author,
            "parent": self.parent,
            "readers": list(self.readers),
            "stub": list(self.stub),
            "data": self.data,
            "changes": [change.to_json() for change in self.changes],
        }

    @classmethod
    def from_json(cls, stored: Json) -> "Event":
        return cls(
            stored["id"],
            stored["at"],
            stored["kind"],
            stored["author"],
            stored["parent"],
            tuple(stored["readers"]),
            tuple(stored["stub"]),
            stored["data"],
            tuple(Change.from_json(change) for change in stored["changes"]),
        )


@dataclass(frozen=True, slots=True)
class Stamp:
    """What a command needs from the world outside. ``at`` rises strictly from one command to the next."""

    at: float
    new_id: Callable[[], str]
    revision: str = ""
    language: str = "en"
    """The campaign's, for the few texts that are stored as they read."""
    glossaries: Glossaries | None = None
    """The pack's texts by language. Left out: as the pack is written."""
    translated: Callable[[str], Pack] | None = None
    """The pack in a language, for the GM's part of it, which is in no glossary."""


class History(Protocol):
    """Older entries, with all their updates. The iterators go from the newest back, lazily."""

    def get(self, entry: str, /) -> Event | None: ...
    def children(self, entry: str, /) -> list[Event]: ...
    def by_author(self, author: str, /) -> Iterator[Event]: ...
    def about(self, key: str, /) -> Iterator[Event]: ...
    def undos_by(self, author: str, /) -> Iterator[Event]:
        """Those that have not been redone."""

    def public(self) -> Iterator[Event]: ...
    def pressed(self) -> Iterator[Event]:
        """Those that a button box made."""


def apply(state: State, event: Event) -> State:
    for change in event.changes:
        if change.path[0] != "log":
            state = assign(state, change.path, change.after)
    return state


def amended(event: Event, history: History) -> list[Event]:
    """The older entries that an event updates, as they are afterwards."""
    entries: dict[str, Event] = {}
    for change in event.changes:
        if change.path[0] == "log" and (older := entries.get(change.path[1]) or history.get(change.path[1])):
            entries[older.id] = older.marked(change.path[2], change.after)
    return list(entries.values())


class MemoryHistory:
    """A history with no file behind it."""

    def __init__(self) -> None:
        self.entries: dict[str, Event] = {}

    def add(self, event: Event) -> None:
        self.entries.update({entry.id: entry for entry in (*amended(event, self), event)})

    def get(self, entry: str, /) -> Event | None:
        return self.entries.get(entry)

    def children(self, entry: str, /) -> list[Event]:
        return [event for event in self.entries.values() if event.parent == entry]

    def by_author(self, author: str, /) -> Iterator[Event]:
        return (event for event in reversed(self.entries.values()) if event.author == author)

    def about(self, key: str, /) -> Iterator[Event]:
        return (event for event in reversed(self.entries.values()) if key in event.about)

    def undos_by(self, author: str, /) -> Iterator[Event]:
        return (event for event in self.by_author(author) if event.kind == "undo" and not event.undone)

    def public(self) -> Iterator[Event]:
        return (event for event in reversed(self.entries.values()) if "public" in event.audience)

    def pressed(self) -> Iterator[Event]:
        return iter(())
