"""The table's state: a JSON tree that is never changed in place. An absent value and None are one thing.

These types are the stored format. A mechanism types its own keys in a subclass of ``Character`` or ``Prompt``.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, Literal, NamedTuple, NotRequired, Required, TypedDict, TypeVar, cast

Json = dict[str, Any]
Path = tuple[str, ...]
Words = Annotated[Any, "Words"]
"""A sentence in no language yet: see ``words``."""
Lasts = Literal["next", "ongoing", "until_beaten"]
Visibility = Literal["public", "veiled", "secret"]
NpcKind = Literal["npc", "group", "vehicle"]
T = TypeVar("T")


class Modifier(TypedDict, total=False):
    value: int
    words: Words
    helper: str | None
    miss_marks: str | None


class Bonus(Modifier, total=False):
    lasts: Lasts
    order: int
    moves: list[str] | None
    stats: list[str] | None
    against: str
    roll: str | None
    automatic: bool | None
    imposed: bool | None


class Injury(TypedDict, total=False):
    step: int
    name: Words
    stepped: bool
    dormant: bool | None


class OpenRoll(TypedDict, total=False):
    """A move's roll that can still be helped, adjusted or thrown again."""

    entry: str | None
    move: str | None
    assists: str | None
    unmodified: bool | None
    rerolled: bool


class Being(TypedDict, total=False):
    """What characters and NPCs both have."""

    name: str
    order: int
    stats: dict[str, int]
    bonuses: dict[str, Bonus]
    armor: int
    max_hp: int
    dead: bool


class Character(Being, total=False):
    colour: str
    portrait: str
    playbook: str
    granted: list[str]
    retired: bool
    player: str
    tenure: str
    inherited: dict[str, list[str]]
    tracks: dict[str, int]
    skills: dict[str, int]
    bonds: dict[str, int]
    hold: dict[str, int]
    hold_on: dict[str, dict[Literal["target", "npc"], str]]
    injuries: dict[str, Injury]
    open_roll: OpenRoll


class Npc(Being, total=False):
    kind: NpcKind
    visibility: Literal["public", "secret"]
    harm: int
    hp: int
    reputation: int
    passengers: list[str]
    archived: bool


class Clock(TypedDict, total=False):
    name: str
    order: int
    segments: int
    filled: int
    unequal: bool
    visibility: Visibility
    off_stream: bool
    colour: str
    owner: str
    tags: list[str]
    archived: bool


class StoredCause(TypedDict, total=False):
    """See ``prompts.Cause``."""

    character: str
    move: str
    target: str
    npc: str
    roll: str
    blow: str
    assists: str


class Choice(TypedDict):
    id: str
    words: Words


class NumberField(TypedDict):
    min: int
    max: int
    default: int
    words: Words


class Question(TypedDict, total=False):
    """What a prompt asks for besides its options."""

    optional: bool
    text: Words
    number: NumberField | None
    about: Words
    roll: Json
    rolls: bool | None


class Prompt(Question, total=False):
    kind: str
    cause: StoredCause
    entry: str
    order: int
    readers: list[str]
    answerer: str | None
    title: Words
    options: list[Choice]
    least: int
    count: int


class Request(TypedDict):
    character: str
    player: str


class Note(TypedDict, total=False):
    title: str
    text: str
    picture: str | None
    order: int
    shown: list[str]
    archived: bool


class Shown(TypedDict):
    what: Literal["note", "table", "move", "statistics"]
    item: NotRequired[str | None]
    entry: str


class Mark(TypedDict):
    number: int
    title: str


class Story(TypedDict, total=False):
    session: Required[int]
    running: Required[bool]
    title: str
    act: Mark
    sequence: Mark
    scene: Mark


class Settings(TypedDict):
    announce: bool
    wait_for_dice: bool
    groups_off: list[str]


class Strike(TypedDict):
    texts: list[str]
    places: list[list[str]]


class Shared(TypedDict, total=False):
    xcard: bool
    struck: dict[str, Strike]


class Action(TypedDict):
    name: str
    command: Json


class State(TypedDict):
    """``story`` and ``settings`` hold only what has been set."""

    characters: dict[str, Character]
    npcs: dict[str, Npc]
    clocks: dict[str, Clock]
    prompts: dict[str, Prompt]
    requests: dict[str, Request]
    notes: dict[str, Note]
    showing: dict[str, Shown]
    story: Story
    settings: Settings
    table: Shared
    actions: dict[str, Action]


COLLECTIONS = tuple(State.__annotations__)


class Sheet(NamedTuple):
    """A character or an NPC. The two may share an id, so an id alone does not say which."""

    id: str
    collection: Literal["characters", "npcs"] = "characters"

    @property
    def is_npc(self) -> bool:
        return self.collection == "npcs"

    @property
    def name(self) -> Words:
        return {"npc" if self.is_npc else "character": self.id}

    def at(self, *rest: str) -> Path:
        return (self.collection, self.id, *rest)

    def of(self, state: State) -> Being:
        return state[self.collection][self.id]

    def exists(self, state: State) -> bool:
        return self.id in state[self.collection]


def sheet_of(state: State, id_: str) -> Sheet:
    """For a bare id, as a command or a list of passengers gives it. A character goes before an NPC."""
    return Sheet(id_, "characters" if id_ in state["characters"] else "npcs")


def empty_state() -> State:
    return cast(State, {name: {} for name in COLLECTIONS})


def read(tree: Any, path: Sequence[str]) -> Any:
    for key in path:
        if not isinstance(tree, dict):
            return None
        tree = tree.get(key)
    return tree


def assign(tree: T, path: Sequence[str], value: Any) -> T:
    """A new tree that shares every untouched branch with the old one."""
    key, copy = path[0], cast(Json, tree).copy()
    if len(path) > 1:
        copy[key] = assign(copy.get(key, {}), path[1:], value)
    elif value is None:
        copy.pop(key, None)
    else:
        copy[key] = value
    return cast(T, copy)


def present(fields: T) -> T:
    """The same dict without its Nones."""
    return cast(T, {name: value for name, value in cast(Json, fields).items() if value is not None})


def next_order(things: Iterable[Being | Bonus | Clock | Note | Prompt]) -> int:
    return 1 + max((thing["order"] for thing in things), default=0)


def in_order(things: Mapping[str, Being | Bonus | Clock | Note | Prompt]) -> list[str]:
    return sorted(things, key=lambda id_: (things[id_]["order"], id_))
