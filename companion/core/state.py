"""The table's state: a JSON tree that is never changed in place. An absent value and None are one thing.

These types are the stored format. A mechanism types its own keys in a subclass of ``Character`` or ``Prompt``.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, Literal, NamedTuple, NotRequired, Required, TypedDict, TypeVar, cast

from companion.core.model import Tone

Json = dict[str, Any]
Path = tuple[str, ...]
Words = Annotated[Any, "Words"]
"""A sentence in no language yet: see ``words``."""
Lasts = Literal["next", "ongoing", "until_beaten"]
Visibility = Literal["public", "veiled", "secret"]
Exposure = Literal["public", "described", "veiled", "secret"]
"""What the table sees of an NPC: its numbers, its state in words, its name, or nothing."""
Modifies = dict[str, int | str]
"""By stat, skill, move or ``all``: a number to add, or other dice."""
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
    grave: bool | None
    """It makes a Death Save harder."""
    row: str
    """The row of a table that it was drawn as."""
    levelled: bool
    """Its step is said as a number."""


class Item(TypedDict, total=False):
    """Stored as it is shown. See ``pack.ItemNumbers``."""

    name: Required[str]
    order: Required[int]
    count: Required[int]
    equipped: Required[bool]
    gear: str
    """The pack's gear that it is, for as long as it keeps that name."""
    notes: str
    tags: list[str]
    weight: float
    uses: int
    max_uses: int
    armor: int
    head_armor: int
    extra_armor: int
    modifies: Modifies
    damage: str
    attack: str
    skill: str
    rate: int
    dv: int
    ap: bool
    piercing: int | bool
    ablate: int


class Marked(TypedDict, total=False):
    """A condition on a sheet. Only one that the GM made up has a name and modifiers of its own."""

    order: int
    name: str
    modifies: Modifies
    tone: Tone
    """Unless it is bad."""


class OpenRoll(TypedDict, total=False):
    """A move's roll that can still be helped, adjusted or thrown again."""

    entry: str | None
    move: str | None
    assists: str | None
    unmodified: bool | None
    rerolled: bool


class Being(TypedDict, total=False):
    """What every sheet has. Of the maps, characters and NPCs always have ``stats`` and ``bonuses``."""

    name: str
    order: int
    portrait: str
    playbook: str
    stats: dict[str, int]
    tracks: dict[str, int]
    skills: dict[str, int]
    granted: list[str]
    bonuses: dict[str, Bonus]
    injuries: dict[str, Injury]
    fields: dict[str, str | int]
    items: dict[str, Item]
    conditions: dict[str, Marked]
    maxima: dict[str, int]
    armor: int
    head_armor: int
    max_hp: int
    dead: bool
    open_roll: OpenRoll


class Character(Being, total=False):
    colour: str
    retired: bool
    player: str
    tenure: str
    inherited: dict[str, list[str]]
    choices: dict[str, list[str]]
    """The options that were picked in its playbook."""
    bonds: dict[str, int]
    hold: dict[str, int]
    hold_on: dict[str, dict[Literal["target", "npc"], str]]


class Npc(Being, total=False):
    kind: NpcKind
    visibility: Exposure
    harm: int
    hp: int
    reputation: int
    passengers: list[str]
    archived: bool
    intact: dict[str, int]
    """Its armour before any wore away, by the path within the sheet. A copy starts from this."""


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
    threat: str
    steps: list[str]


class Progress(TypedDict, total=False):
    name: str
    order: int
    rank: str
    ticks: int
    kind: str
    owner: str
    closed: bool


class Portent(TypedDict):
    text: str
    done: bool


class Danger(TypedDict):
    name: str
    text: str
    portents: NotRequired[list[Portent]]
    doom: NotRequired[str]


class OpenQuestion(TypedDict):
    text: str
    answer: str


class Threat(TypedDict, total=False):
    """Stored as the GM is shown it. Its clocks name it."""

    name: Required[str]
    order: Required[int]
    text: str
    dangers: list[Danger]
    questions: list[OpenQuestion]
    cast: list[str]
    archived: bool


class Point(TypedDict):
    round: int
    now: NotRequired[str]


class Turns(TypedDict, total=False):
    """Empty outside a fight."""

    round: int
    order: list[str]
    now: str
    shown: Point
    """Where the table thinks the fight stands. It waits there while secret NPCs act."""
    scores: dict[str, int]
    had: list[str]
    """Only without an order: who has had the spotlight in this round."""
    attacks: int
    """Those made in this turn."""


class StoredCause(TypedDict, total=False):
    """See ``prompts.Cause``."""

    character: str
    move: str
    target: str
    npc: str
    by_npc: str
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
    opposed: bool | None
    """Its roll meets one that has been made, and takes no DV or target."""
    goes_first: bool
    """It may change the roll, so other players' prompts of that roll wait for it."""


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
    fixes: list[str]
    """The terms of its move that count for nothing, and so are not asked for."""
    label: str
    """What the move that it asks for is for."""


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
    own_defence: bool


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
    """``story``, ``settings`` and ``sheets`` hold only what has been set."""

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
    turns: Turns
    threats: dict[str, Threat]
    sheets: dict[str, Being]
    progress: dict[str, Progress]


COLLECTIONS = tuple(State.__annotations__)


class Sheet(NamedTuple):
    """A character, an NPC or a shared sheet. They may share an id, so an id alone does not say which."""

    id: str
    collection: Literal["characters", "npcs", "sheets"] = "characters"

    @property
    def is_shared(self) -> bool:
        return self.collection == "sheets"

    @property
    def is_npc(self) -> bool:
        return self.collection == "npcs"

    @property
    def name(self) -> Words:
        if self.is_shared:
            return {"pack": f"sheets.{self.id}.name"}
        return {"npc" if self.is_npc else "character": self.id}

    def at(self, *rest: str) -> Path:
        return (self.collection, self.id, *rest)

    def of(self, state: State) -> Being:
        return state["sheets"].get(self.id, {}) if self.is_shared else state[self.collection][self.id]

    def exists(self, state: State) -> bool:
        return self.is_shared or self.id in state[self.collection]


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


Ordered = Being | Bonus | Clock | Item | Marked | Note | Progress | Prompt | Threat


def next_order(things: Iterable[Ordered]) -> int:
    return 1 + max((thing["order"] for thing in things), default=0)


def in_order(things: Mapping[str, Ordered]) -> list[str]:
    return sorted(things, key=lambda id_: (things[id_]["order"], id_))
