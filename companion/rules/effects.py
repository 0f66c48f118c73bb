"""What a move, an outcome or an option can do in every game, joined with the mechanisms' own effects.

An effect is known by its first field's key. It holds no text of its own: a ``label`` is an id in the move's or the
pack's ``texts`` or, in a pack with one language, the words themselves.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import AfterValidator, Discriminator, Field, Tag

from companion.core import Id, Pack
from companion.core.harm import npc_harm_throws_dice
from companion.core.mechanism import Effect, Who
from companion.core.model import (
    Among,
    ConditionRef,
    GearId,
    Label,
    MoveId,
    Number,
    Reckoning,
    Ref,
    StatId,
    Tone,
    TrackId,
    TrackRef,
    Value,
    Worked,
)
from companion.mechanisms import MECHANISMS

Person = Literal["player", "gm", "target"]


class Choose(Effect):
    choose: Annotated[int, Field(ge=1, le=50)] | Literal["all"] | Reckoning
    """How many different options are picked. With `all`, every one happens and nobody is asked."""
    source: Annotated[Id, Among("moves.~.lists", "lists", words=("options",))] = Field("options", alias="from")
    """The move's `options`, or one of its `lists` or the pack's."""
    by: Person = "player"
    """Who picks. The GM picks for a target that is no player character."""
    optional: bool = False
    """Fewer, or none, may be picked."""
    then: "list[AnyEffect]" = []
    """Follows once something is picked, unless a picked option `stops` it."""


class Hold(Effect):
    personal = True

    hold: Annotated[int, Field(ge=1, le=50)] | Literal["none"] | Reckoning
    """Hold gained, to spend one for one on the move's `spend` list. `none` drops what is left."""


class MoveTrack(Effect):
    track: TrackRef
    by: Number | Literal["ask"] | Reckoning = 1
    """A signed number, dice such as `-1d6`, or `ask` for a number that the GM sets."""
    to: Value | None = None
    """Sets it, in place of `by`."""
    who: Who = "self"


class ChangeStat(Effect):
    personal = True

    stat: Annotated[Id, Among("stats", words=("ask",))]
    """With `ask`, the player picks one."""
    by: Value = 1
    among: list[StatId] = []
    """What there is to pick from. Left out: all."""
    most: Value | None = None
    """It rises no further than this."""


def _formula_or_words(text: str) -> str:
    return Worked(text) if re.search(r"(?<!\w)@\w", text) else text


class SetField(Effect):
    field: Annotated[Ref, Among("fields", "sheets.*.fields", words=("pronouns", "look", "notes"))]
    to: (
        Number
        | Annotated[str, AfterValidator(_formula_or_words), Among("fields.$field.options", words=("ask",), free=True)]
    )
    """An option, a formula for a number, or a label. With `ask`, the player writes it, and a long text gains a line."""


class GiveBonus(Effect):
    bonus: Value
    lasts: Literal["next", "ongoing", "until_beaten"] = "next"
    """`until_beaten` counts against the move's other party, until an opposed roll is won against them."""
    to: Literal["self", "target", "allies"] = "self"
    """With `allies`, the player names who gets it."""
    label: Label = ""
    """When it applies."""
    moves: list[MoveId] = []
    """Offer it only on these moves."""
    stats: list[StatId] = []
    """Offer it only on rolls of these stats."""
    automatic: bool = False
    """Add it without asking."""
    miss_marks: TrackId | None = None
    """A track that its holder marks on missing a roll made with it."""


class TouchClocks(Effect):
    clocks: Value
    """Segments to advance; negative to wind back."""
    tag: str = ""
    """Every clock with this tag moves by itself. Without a tag the GM picks."""
    pick: Literal["one", "many", "named"] = "one"
    """With `named`, the move's form asks for the clock before the roll, and without one the card only says how much."""
    create: bool = False
    """The GM may start a new clock instead."""


class Offer(Effect):
    offer: MoveId
    """A move to be made next."""
    to: Who = "self"
    optional: bool = False
    """The player may decline, and it lapses at that character's next roll."""
    number: Value | None = None
    """The number that it asks for."""
    terms: dict[
        Annotated[Id, Among("moves.$offer.terms", "terms")],
        Annotated[Id, Among("moves.$offer.terms.*.options", "terms.*.options", words=("yes",))],
    ] = {}
    """The options that it starts with."""


class Say(Effect):
    say: Label
    """A reminder on the card."""
    tone: Tone = "neutral"
    gm: bool = False
    """It is on the GM's card alone, though its words are no secret."""


class DrawRow(Effect):
    draw: Annotated[Id, Among("tables", having="roll")]
    """A table that has a `roll`."""

    def throws_dice(self, pack: Pack) -> bool:
        return True


class MarkProgress(Effect):
    progress: Number | Literal["recommit", "close"] | Reckoning
    """Marks on the move's progress track. `recommit` raises its rank and leaves one full box."""

    def lacks(self, pack: Pack) -> str | None:
        return None if pack.progress else "progress"


class UseUp(Effect):
    use: Annotated[Id, Among("gear", "tags", free=True)]
    """Spends one use of an item, or one of it: the first with this tag, of this gear, or so named."""
    count: Value = 1


class GiveGear(Effect):
    give: GearId
    """One of the pack's gear."""
    who: Who = "self"


class Learn(Effect):
    personal = True

    learn: Annotated[int, Field(ge=1, le=50)]
    """The player picks so many of their playbook's `optional_moves`, if any are left."""


class Fate(Effect):
    personal = True

    fate: Literal["dead"]


class Lift(Effect):
    personal = True

    lift: Value
    """Makes the outcome of the character's last roll so many steps better."""


class Ask(Effect):
    upfront = "then otherwise"

    ask: Label
    """A yes-or-no question."""
    by: Person = "gm"
    then: "list[AnyEffect]" = []
    otherwise: "list[AnyEffect]" = []


class ChangeBlow(Effect):
    personal = True

    blow: Number | Literal["dormant"]
    """Makes the blow that this move answers heavier or lighter, or its injury dormant."""

    def lacks(self, pack: Pack) -> str | None:
        return None if pack.harm.reworks_blows else "mechanisms.injuries"


class Assist(Effect):
    personal = True

    assist: Value
    """Added to the target's roll: the one just made, else the next."""
    once: bool = False
    """However many help, or hinder, a roll counts one of them."""
    roll: Literal["last", "next"] = "last"
    """Which roll it is usually for."""

    def throws_dice(self, pack: Pack) -> bool:
        return super().throws_dice(pack) or any(move.kind == "pool" for move in pack.moves.values())

    def aims_at_target(self) -> bool:
        return True


class DealHarm(Effect):
    harm: Annotated[int, Field(ge=0, le=1000)] | Literal["ask", "weapon"] | Reckoning
    """The rating before armour, or `ask` for one that the GM sets. `weapon` is the damage of the other side's weapon,
    and is asked for if they have none. A weapon's button opens the first move that deals `weapon` harm."""
    who: Who = "target"
    ap: bool = False
    unarmed: Value | None = None
    """What `weapon` deals for a character who has none, in place of asking."""
    plus: Value | None = None
    """Added to a weapon's damage."""

    def throws_dice(self, pack: Pack) -> bool:
        wounds = self.harm != "ask" and self.who == "target" and npc_harm_throws_dice(pack)
        return self.harm == "weapon" or wounds or super().throws_dice(pack)


def deals_weapon(effect: Effect) -> bool:
    return isinstance(effect, DealHarm) and effect.harm == "weapon" and effect.who == "target"


class MarkCondition(Effect):
    mark: ConditionRef
    """One of the pack's conditions."""
    who: Who = "self"


class ClearCondition(Effect):
    clear: ConditionRef
    who: Who = "self"


class LeaveNote(Effect):
    personal = True

    note: Label
    """A secret reminder among the GM's notes."""


class NameCondition(Effect):
    personal = True

    condition: Label
    """Asks the GM to name a lasting effect, and the modifier that it may put on rolls."""


class Reroll(Effect):
    reroll: Who
    """Throws the dice of the roll just made again."""

    def aims_at_target(self) -> bool:
        return self.reroll == "target"

    def throws_dice(self, pack: Pack) -> bool:
        return True


# fmt: off
KINDS: Sequence[type[Effect]] = (
    Choose, Hold, MoveTrack, GiveBonus, TouchClocks, Offer, Ask, ChangeBlow, Assist, DealHarm, LeaveNote, NameCondition,
    Reroll, MarkCondition, ClearCondition, ChangeStat, SetField, Say, DrawRow, MarkProgress, UseUp, GiveGear, Learn,
    Fate, Lift, *(effect for kind in MECHANISMS for effect in kind.effects),
)
# fmt: on
KEYS = tuple(kind.key() for kind in KINDS)


def _key(value: Any) -> str | None:
    if isinstance(value, Effect):
        return value.key()
    return next((key for key in KEYS if key in value), None) if isinstance(value, dict) else None


if TYPE_CHECKING:
    AnyEffect = Effect
else:
    AnyEffect = Annotated[
        reduce(or_, (Annotated[kind, Tag(key)] for kind, key in zip(KINDS, KEYS, strict=True))),
        Discriminator(
            _key, custom_error_type="unknown_effect", custom_error_message=f"An effect is one of: {', '.join(KEYS)}"
        ),
    ]


def nested(effects: Iterable[Effect]) -> Iterator[Effect]:
    """These effects, and all that follow from them."""
    for effect in effects:
        yield effect
        if isinstance(effect, Choose | Ask):
            yield from nested(effect.then)
        if isinstance(effect, Ask):
            yield from nested(effect.otherwise)
