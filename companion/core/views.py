"""What a seat is sent. docs/protocol.md describes each field, and the pages' types are generated from these.

A key that is not required is left out, never sent as null. A mechanism types the keys that it adds in its own folder.
"""

from typing import Any, Literal, NotRequired, Required, TypedDict

from companion.core.events import Against, DieView, Heading, SetOff, Thrown
from companion.core.model import Tone
from companion.core.state import (
    Action,
    Choice,
    Exposure,
    Item,
    Json,
    Lasts,
    Marked,
    NpcKind,
    NumberField,
    Request,
    Settings,
    Shown,
    Story,
    Threat,
    Visibility,
    Words,
)

EntryAction = Literal["reveal", "apply", "undo", "redo", "strike"]


class Status(TypedDict, total=False):
    tone: Required[Tone]
    words: Words
    text: Words
    fate: Literal["down", "dead"] | None
    revivable: bool | None


class StatusView(Status):
    alerts: list[Choice]


class BonusView(TypedDict):
    value: int
    lasts: Lasts
    words: Words
    automatic: bool
    imposed: bool


class InjuryView(TypedDict):
    name: str
    step: int
    dormant: bool
    words: Words
    grave: NotRequired[bool | None]


class OpenRollView(TypedDict):
    open_roll: NotRequired[str | None]
    can_reroll: bool


class ConditionsView(TypedDict):
    conditions: list[str]
    made_up: NotRequired[dict[str, Marked] | None]
    """Those of the conditions that are not the pack's."""


class BeingView(ConditionsView):
    """What a character's view shares with the GM's view of an NPC."""

    stats: dict[str, int]
    skills: dict[str, int]
    fields: dict[str, str | int]
    items: dict[str, Item]
    attack_moves: NotRequired[dict[str, str]]
    """By weapon, where that is not the pack's `attack_move`."""
    weight: NotRequired[float | None]
    armor: int
    """What protects: the sheet's own number, or the best that is worn."""
    head_armor: int
    own_armor: NotRequired[dict[str, int] | None]
    """The sheet's own numbers, while a worn piece is better."""
    bonuses: dict[str, BonusView]
    injuries: dict[str, InjuryView]


class CharacterView(OpenRollView, BeingView):
    name: str
    colour: str
    portrait: NotRequired[str | None]
    order: int
    retired: bool
    claimed: bool
    player: NotRequired[str | None]
    tracks: dict[str, int]
    maxima: dict[str, int]
    track_states: dict[str, Words]
    playbook: NotRequired[str | None]
    choices: NotRequired[dict[str, list[str]] | None]
    adds: NotRequired[dict[str, int] | None]
    """What each stat that is a score adds to a roll, with its conditions."""
    moves: list[str]
    granted: list[str]
    hold: dict[str, int]
    status: StatusView


class SharedSheetView(ConditionsView):
    tracks: dict[str, int]
    maxima: dict[str, int]
    track_states: dict[str, Words]
    fields: dict[str, str | int]
    items: dict[str, Item]
    alerts: list[Choice]


class ProgressView(TypedDict):
    name: str
    order: int
    rank: str
    ticks: int
    boxes: int
    """Those that are full."""
    kind: NotRequired[str | None]
    owner: NotRequired[str | None]
    closed: bool


class NpcView(TypedDict, total=False):
    """The GM's also has the keys of ``BeingView``."""

    name: Required[str]
    kind: Required[NpcKind]
    order: Required[int]
    dead: Required[bool]
    portrait: str | None
    words: Words
    status: Status
    harm: int
    hp: int
    max_hp: int
    visibility: Exposure
    reputation: int
    moves: list[str] | None
    """Those that the GM rolls for it in one tap."""
    open_roll: str | None
    passengers: list[str]
    archived: bool


class ClockView(TypedDict, total=False):
    name: Required[str]
    segments: Required[int]
    unequal: Required[bool]
    visibility: Required[Visibility]
    order: Required[int]
    filled: int | None
    colour: str | None
    owner: str | None
    stream: bool | None
    tags: list[str] | None
    archived: bool | None
    threat: str | None
    steps: list[str] | None


class FightView(TypedDict, total=False):
    """Empty outside a fight."""

    round: int
    order: list[str]
    now: str | None
    scores: dict[str, int] | None
    had: list[str] | None


class TurnsView(FightView, total=False):
    open: FightView
    """For the GM: what the table sees."""


class PromptView(TypedDict):
    character: str | None
    move: str | None
    entry: str
    order: int
    by: Literal["player", "gm"]
    answerer: NotRequired[str | None]
    mine: bool
    secret: bool
    title: Words
    context: Words
    optional: bool
    least: int
    count: int
    options: list[Choice]
    text: NotRequired[Words]
    number: NotRequired[NumberField | None]
    roll: NotRequired[Json | None]
    fixed: NotRequired[list[str] | None]
    rolls: NotRequired[bool | None]
    opposed: NotRequired[bool | None]
    can: list[Literal["dismiss"]]


class NoteView(TypedDict, total=False):
    title: Required[str]
    html: Required[str]
    order: Required[int]
    picture: str | None
    text: str
    shown: list[str]
    archived: bool


class SharedView(TypedDict):
    xcard: bool


class You(TypedDict):
    role: str
    player: NotRequired[str | None]
    characters: list[str]


class View(TypedDict):
    you: You
    characters: dict[str, CharacterView]
    npcs: dict[str, NpcView]
    clocks: dict[str, ClockView]
    prompts: dict[str, PromptView]
    requests: dict[str, Request]
    notes: dict[str, NoteView]
    showing: dict[str, Shown]
    story: Story
    settings: Settings
    table: SharedView
    actions: dict[str, Action]
    turns: TurnsView
    threats: dict[str, Threat]
    sheets: dict[str, SharedSheetView]
    progress: dict[str, ProgressView]


class ModifierView(TypedDict):
    value: int
    words: Words


class Offered(ModifierView):
    id: str
    ticked: bool


class Chance(Choice):
    span: str
    tone: Tone
    chance: float
    exact: str


class Odds(TypedDict):
    modifiers: list[ModifierView]
    modifier: int
    offers: list[Offered]
    free: bool
    outcomes: list[Chance]
    terms: NotRequired[dict[str, list[str]]]
    """The options that can be picked now, by term. A term that is not offered is left out."""
    weapons: NotRequired[list[str]]
    """For a move whose form has `fits`: the items to offer. With none named, it takes the first."""
    costs: NotRequired[dict[str, int]]
    """By track."""
    missing: NotRequired[Words]
    """Why it would be refused as it stands."""


class Secrecy(TypedDict, total=False):
    secret: bool


class SideRoll(Thrown, Secrecy):
    words: Words
    damage: NotRequired[bool]
    by: NotRequired[Words]


class CardLine(Secrecy):
    words: Words
    tone: Tone


class ChangeView(Secrecy, total=False):
    path: Required[list[str]]
    before: Any
    after: Any


class Entry(Heading, total=False):
    id: Required[str]
    at: Required[float]
    kind: Required[str]
    session: Required[int]
    mode: Required[str]
    mine: Required[bool]
    undone: Required[bool]
    tone: Required[Tone]
    quiet: Required[bool]
    struck: Required[bool]
    hidden: Required[bool]
    chosen: Required[list[Words]]
    side_rolls: Required[list[SideRoll]]
    lines: Required[list[CardLine]]
    effects: Required[list[ChangeView]]
    parent: str | None
    formula: str
    total: float
    dice: list[DieView]
    modifiers: list[ModifierView]
    against: Against
    outcome: str
    verdict: Words
    text: Words
    missed: bool
    way: str
    challenge: list[DieView]
    match: bool
    burned: int
    lifted: int
    set_off: list[SetOff]
    waits: bool
    veiled: Json
    """For the GM: what the others read in place of some fields. Null leaves one out."""
    amended: bool
    pending: bool
    answers: str
    can: list[EntryAction]


class Cue(TypedDict, total=False):
    kind: Required[str]
    character: str
    clock: str
    progress: str
    entry: str


class Frame(TypedDict):
    type: Literal["frame"]
    entry: NotRequired[Entry]
    updates: list[Entry]
    removed: list[str]
    changes: list[ChangeView]
    cues: list[Cue]


class StateView(View):
    log: list[Entry]


class CampaignView(TypedDict):
    id: str
    name: str
    game: str
    language: str
    look: str
    revision: str
    demo: NotRequired[bool]


class Snapshot(TypedDict):
    type: Literal["snapshot"]
    state: StateView | None
    campaign: CampaignView | None
    overlay: Json


class AskedNumberView(TypedDict):
    name: str
    min: int
    max: int
    spends: str | None


class TermOptionView(TypedDict):
    id: str
    name: str
    text: str
    adds: int | None
    tone: Tone


class TermView(TypedDict):
    """One that is only ticked has the single option `yes`."""

    id: str
    name: str
    text: str
    default: str | None
    adjustable: bool
    """`roll.adjust` can change it."""
    options: list[TermOptionView]


class DvChoice(TypedDict):
    id: str
    name: str
    dv: int


class DvField(TypedDict):
    default: int | None
    choices: list[DvChoice]


class MoveForm(TypedDict):
    """What to ask before a move is made. The keys are the ``move`` command's."""

    target: Literal["none", "optional", "character"]
    stat: list[str]
    number: AskedNumberView | None
    skill: dict[Literal["default"], str | None] | None
    dv: DvField | None
    circumstances: bool
    injury: bool
    edge: list[str]
    when: bool
    modifier: bool
    faces: bool
    defaults: Json
    """The terms that the form starts with."""
    target_replaces_number: bool
    item: bool
    fits: bool
    """Only some weapons suit it, and its odds list them."""
    on_self: bool
    terms: list[TermView]
    progress: list[str] | None
    """The kinds of progress track that it may name. Empty: any."""
    needs_progress: bool
    starts_progress: bool
    """It neither marks nor rolls the track that it names, which is then usually a new one."""
    clock: bool
    label: bool
    """A few words are worth asking for: the oracle's question, or what `label_words` says."""
    label_words: str
