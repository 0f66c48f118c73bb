"""What a mechanism may do. Each is a subclass of ``Mechanism``, whose fields are its settings in a pack."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple, Self

from companion.core import words
from companion.core.commands import Command, Query
from companion.core.errors import needed
from companion.core.events import Change, RollResult, Taken
from companion.core.faults import Fault, Place
from companion.core.model import Conditional, Model, Text, Tone, TrackId, Worked
from companion.core.names import Names
from companion.core.numbers import Range
from companion.core.pack import Pack, Paper, Row, Table
from companion.core.prompts import Answer, Cause
from companion.core.rolling import Plan, Terms
from companion.core.seats import Audience
from companion.core.state import Json, Path, Prompt, Sheet, State, Words
from companion.core.turn import Turn
from companion.core.views import CharacterView

if TYPE_CHECKING:
    from companion.core.harm import Blow

Who = Literal["self", "target"]
Party = Mapping[str, CharacterView]


class Effect(Conditional):
    """Something that a move, an outcome or an option does. It is known by the key of its first own field."""

    personal: ClassVar[bool] = False
    """It needs a player's character, and is left out of an NPC's move."""

    everyone: bool = False
    """It happens for each character in play, as if they had made the move."""

    @classmethod
    @cache
    def key(cls) -> str:
        return next(name for name in cls.model_fields if name not in Effect.model_fields)

    def lacks(self, pack: Pack) -> str | None:
        """What the pack must have for it, and has not. A mechanism's effect needs that mechanism."""
        owner = next((kind for kind in pack.mechanisms.kinds if type(self) in kind.effects), None)
        return f"mechanisms.{owner.key}" if owner and not owner.of(pack) else None

    def happen(self, turn: Turn, cause: Cause) -> None:
        raise NotImplementedError

    def aims_at_target(self) -> bool:
        return "target" in (getattr(self, "who", None), getattr(self, "to", None))

    def throws_dice(self, pack: Pack) -> bool:
        return any(isinstance(value, Worked) and pack.may_throw(value) for _, value in self)


class Extra(NamedTuple):
    """A field that a mechanism adds to one of the common commands."""

    to: Literal["sheet", "gm_sheet", "npc", "being", "npc.harm", "blow", "move", "reroll"]
    """``sheet`` is `character.create` and `character.set`; ``gm_sheet`` is the GM's `character.set` alone. ``being`` is
    ``sheet`` and ``npc`` both, and ``blow`` is `harm` and `npc.harm`."""
    name: str
    kind: Any
    apply: Callable[[Turn, Any, Any], object]
    """Is given the subject (a character's or an NPC's id, a Sheet, the Blow or the Plan), and the field's value."""
    about: str | None = None
    default: Any = None
    step: Callable[[Turn, str, int], object] | None = None
    """Lets `character.step` move it."""
    toggle: Callable[[Pack, list[str]], list[str]] | None = None
    """Lets `character.toggle` change it. Is given the changed list, and may trim it."""


class Printed(NamedTuple):
    """What a mechanism adds to ``character`` in the sheet's template, and its lines in each column, ruled too."""

    names: Json
    left: int = 0
    right: int = 0


class Mechanism(Model):
    """Every hook does nothing until it is overridden."""

    key: ClassVar[str] = ""
    """Its name in a pack, and its folder's. The class has the same name in CamelCase."""
    common: ClassVar[bool] = False
    """Whether many games have it, so that the editor shows it unasked."""
    only_setting: ClassVar[str] = ""
    """For one that a pack writes as a single value, the field that takes it."""
    commands: ClassVar[Sequence[type[Command]]] = ()
    queries: ClassVar[Sequence[type[Query]]] = ()
    extras: ClassVar[Sequence[Extra]] = ()
    effects: ClassVar[Sequence[type[Effect]]] = ()
    answers: ClassVar[Mapping[str, Callable[[Turn, Answer], None]]] = {}
    """By the kind of prompt."""
    sources: ClassVar[Sequence[str]] = ()
    """The values of a table's `source` that ``rows`` fills."""
    extends_rows: ClassVar[bool] = False
    """Whether such a table also has rows of its own."""
    takes_advances: ClassVar[bool] = False
    """Whether it offers a playbook's `advances`."""
    maps: ClassVar[Sequence[str]] = ()
    """The keys of a new character that start as empty maps. Older characters lack them."""
    typed: ClassVar[Sequence[str]] = ()
    """The ``maps`` that hold what people typed. Striking an entry blanks what it put there."""
    typed_rows: ClassVar[Mapping[str, Sequence[str]]] = {}
    """Likewise for maps of rows that have a `name`, each with the keys that hold typed text."""

    @classmethod
    def of(cls, pack: Pack) -> Self | None:
        """The game's settings for it, or for whichever mechanism fills in this protocol."""
        return pack.mechanisms.by_class.get(cls)

    @classmethod
    def needed(cls, turn: Turn) -> Self:
        return needed(cls.of(turn.pack))

    @classmethod
    def name_of(cls, *path: str) -> Words:
        return words.name_of("mechanisms", cls.key, *path)

    # Called only where the game has the mechanism on.

    def faults(self, pack: Pack, place: Place) -> Iterable[Fault]:
        """Settings called ``track``, ``table``, ``move`` and ``dice`` are checked already."""
        return ()

    def lets_players(self, state: State) -> Sequence[str]:
        """The commands that are otherwise the GM's alone."""
        return ()

    def rows(self, pack: Pack, table: Table) -> list[Row]:
        return []

    def prepare(self, turn: Turn, plan: Plan, terms: Terms) -> Json:
        """Gives the terms that it fills in, before the way of rolling reads them."""
        return {}

    def modify(self, turn: Turn, plan: Plan) -> None:
        """Adds to a move that is about to be rolled, or whose odds are asked for."""

    def rolled(self, turn: Turn, cause: Cause, terms: Taken) -> None:
        """A move's roll takes effect. An amendment does not reverse what is done here."""

    def judged(self, turn: Turn, cause: Cause, result: RollResult) -> None:
        """A roll's outcome is about to happen. An amendment reverses what is done here, and calls it again."""

    def defers(self, cause: Cause) -> bool:
        """Whether the outcome of this roll waits for the mechanism to settle it."""
        return False

    def formula_names(self) -> Iterable[str]:
        """The `@` names that ``read_name`` answers."""
        return ()

    def read_name(self, names: Names, name: str) -> int:
        raise NotImplementedError

    def missed(self, turn: Turn, cause: Cause) -> None:
        """A move came out at its worst, or the player chose not to roll it."""

    def mark_experience(self, turn: Turn, character: str, why: Words) -> None: ...

    def harm_passed(self, turn: Turn, character: str, other: str, amount: int) -> None:
        """``character`` was hurt by another character, or healed them."""

    def shape_blow(self, turn: Turn, victim: Sheet, blow: "Blow") -> None:
        """Changes a blow that is about to land."""

    def stats_changed(self, turn: Turn, sheet: Sheet, before: Mapping[str, int]) -> None: ...

    def turn_started(self, turn: Turn, sheet: Sheet) -> None:
        """In a fight."""

    def start_session(self, turn: Turn) -> None: ...

    def end_session(self, turn: Turn) -> None: ...

    def finish(self, turn: Turn, before: State) -> None:
        """The last step of every command but an undo or a redo."""

    def alerts(self, pack: Pack, character: Any) -> Mapping[str, Words]:
        return {}

    def being_view(self, pack: Pack, being: Any) -> Mapping[str, object]:
        """Keys for a character's view, and for the GM's view of an NPC."""
        return {}

    def shared_view(self, state: State) -> Mapping[str, object]:
        """Keys for the view's ``table``, which every seat sees."""
        return {}

    # Called for every game: a campaign keeps a mechanism's state when its pack switches the mechanism off.

    @staticmethod
    def character_view(pack: Pack, character: Any) -> Mapping[str, object]:
        """Keys for a character's view, which every seat sees."""
        return {}

    @staticmethod
    def form(pack: Pack, move_id: str) -> Mapping[str, object]:
        """Keys for a move's form."""
        return {}

    @staticmethod
    def printed(paper: Paper, character: Any, party: Party) -> Printed:
        """``character`` is its view, and ``party`` the others'. For a blank sheet, both are empty."""
        return Printed({})

    @staticmethod
    def limits(pack: Pack, path: Path, owner: Any) -> Range | None:
        """The range of a number of its own. ``owner`` is the sheet or other thing that the path leads into."""
        return None

    @staticmethod
    def explain(change: Change) -> tuple[Words, Tone] | None:
        """A card's line for a change of its own that is not a number."""
        return None

    @staticmethod
    def still_offers(prompt: Prompt, character: Any, option: str) -> bool:
        """Whether an open prompt's option can still be picked, as its character is now."""
        return True


class Ties(Mechanism):
    """The protocol of whatever names the bonds that `roll: bond` adds."""

    name: Text
    """What the game calls a bond."""


class Fame(Mechanism):
    """The protocol of whatever keeps the reputation that `roll: recognition` and `roll: opposed` read."""

    track: TrackId
    """Negative for a bad name."""


class TurnOrder(Mechanism):
    """The protocol of whatever rolls for who goes first in a fight."""

    def score(self, turn: Turn, sheet: Sheet, audience: Audience, *, tie: bool = False) -> int:
        """Rolls, and puts the dice on the card. The highest goes first."""
        raise NotImplementedError


class AttackKinds(Mechanism):
    """The protocol of whatever defines the kinds that a weapon's `attack` names."""

    def names(self) -> Collection[str]:
        return ()


def attack_kinds(pack: Pack) -> Collection[str]:
    return kinds.names() if (kinds := AttackKinds.of(pack)) else ()


class Switches(Model):
    """The base of a pack's ``mechanisms``, which has a field for each of ``kinds``."""

    kinds: ClassVar[Sequence[type[Mechanism]]] = ()

    @cached_property
    def on(self) -> list[Mechanism]:
        values = ((kind, getattr(self, kind.key)) for kind in self.kinds)
        return [kind(**{kind.only_setting: it}) if kind.only_setting else it for kind, it in values if it]

    def let_players(self, state: State, command: str) -> bool:
        return any(command in rules.lets_players(state) for rules in self.on)

    @cached_property
    def by_class(self) -> dict[type, Any]:
        """Those that are on, under their own classes and their protocols."""
        return {base: rules for rules in reversed(self.on) for base in type(rules).__mro__}


def bond_name(pack: Pack) -> Words:
    ties = Ties.of(pack)
    return ties.name_of() if ties else words.message("log.bond_name")
