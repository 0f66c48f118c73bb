"""Opening and closing prompts, and the rolls that are still open."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Unpack, cast

from companion.core import words
from companion.core.seats import EVERYONE, TABLE, joined, tenure_of
from companion.core.state import (
    Choice,
    Json,
    OpenRoll,
    Prompt,
    Question,
    Sheet,
    StoredCause,
    Words,
    in_order,
    next_order,
    present,
)
from companion.core.turn import Turn

MAX_OPEN_PROMPTS = 30
"""For one character. Past it the oldest lapses, so that a prompt never blocks the table."""
LAPSES = "lapses"
"""On an offer that may be declined: it is gone once its character rolls something else."""


@dataclass(frozen=True, slots=True)
class Cause:
    """Whom and what effects happen for. A prompt keeps it until it is answered."""

    character: str
    """Empty for an NPC's move, and for a prompt that is about nobody in particular."""
    move: str | None = None
    target: str | None = None
    npc: str | None = None
    """The target, when that is no player character."""
    roll: str | None = None
    blow: str | None = None
    """The entry and its field, as ``entry/field``."""
    assists: str | None = None
    by_npc: str | None = None
    more: Json = field(default_factory=dict)
    """Mechanisms' own keys. A prompt passes them on to the move that answers it."""

    @classmethod
    def of(cls, actor: Sheet, move: str | None = None) -> "Cause":
        return cls("", move, by_npc=actor.id) if actor.is_npc else cls(actor.id, move)

    @property
    def actor(self) -> Sheet:
        return Sheet(self.by_npc, "npcs") if self.by_npc else Sheet(self.character)

    @property
    def other(self) -> Sheet | None:
        return Sheet(self.target) if self.target else Sheet(self.npc, "npcs") if self.npc else None

    def who(self, which: str) -> str | None:
        """A player's character, if that side is one."""
        return (self.character if which == "self" else self.target) or None

    def sheet(self, which: str) -> Sheet | None:
        return self.actor if which == "self" else self.other

    def to_json(self) -> StoredCause:
        own = {name: getattr(self, name) for name in StoredCause.__annotations__} | self.more
        return cast(StoredCause, {"character": ""} | {name: value for name, value in own.items() if value})

    @classmethod
    def from_json(cls, stored: StoredCause) -> "Cause":
        more: Json = dict(stored)
        return cls(**{name: more.pop(name) for name in StoredCause.__annotations__ if name in more}, more=more)


class Answer(NamedTuple):
    """An answer that fits its prompt."""

    prompt: Prompt
    cause: Cause
    options: list[str]
    text: str
    value: int

    def kept(self, name: str) -> Any:
        """One of the values that ``ask`` was given to keep."""
        return self.prompt.get(name)


def as_options(options: Iterable[tuple[str, Words]]) -> list[Choice]:
    return [{"id": id_, "words": said} for id_, said in options]


YES_OR_NO = as_options((answer, words.message(f"prompt.{answer}")) for answer in ("yes", "no"))


def agreed(turn: Turn, answer: Answer) -> bool:
    """Puts a yes-or-no answer on the card."""
    picked = words.message(f"prompt.{answer.options[0]}")
    turn.chosen(words.message("log.answered", question=answer.prompt["title"], answer=picked), answer.options[0])
    return answer.options == ["yes"]


def ask(
    turn: Turn,
    kind: str,
    cause: Cause,
    title: Words,
    answerer: str | None,
    options: Sequence[Choice] = (),
    *,
    count: int = 1,
    least: int | None = None,
    kept: Json | None = None,
    **question: Unpack[Question],
) -> None:
    """``answerer`` is a character, or None for the GM. ``kept`` is stored on the prompt, for its answer to read."""
    if answerer is None and kind != "clocks" and turn.pack.mechanisms.let_players(turn.state, "prompt.answer"):
        answerer = cause.character or None  # Only the GM can pick among clocks, since some are secret.
    readers = turn.readers
    if readers not in (EVERYONE, TABLE) and answerer:
        readers = joined(readers, [tenure_of(turn.state, answerer)])
    prompts = turn.state["prompts"]
    # Only public prompts are counted, or the order would tell of private ones.
    order = next_order(prompt for prompt in prompts.values() if "public" in prompt["readers"])
    alike = {
        id_: prompt
        for id_, prompt in prompts.items()
        if prompt["cause"]["character"] == cause.character and prompt["readers"] == list(readers)
    }
    if len(alike) >= MAX_OPEN_PROMPTS:
        turn.set(("prompts", in_order(alike)[0]), None)
    prompt = Prompt(kind=kind, cause=cause.to_json(), title=title, answerer=answerer, options=list(options))
    prompt |= {"count": count, "least": count if least is None else least, "order": order}
    prompt |= {"entry": cause.roll or turn.id, "readers": list(readers)}
    turn.set(("prompts", turn.stamp.new_id()), present({**prompt, **question, **(kept or {})}))
    if cause.character in turn.state["characters"]:
        turn.names(Sheet(cause.character).at())


def ask_for_move(
    turn: Turn,
    cause: Cause,
    character: str,
    move: str,
    *,
    title: Words = None,
    about: Words = None,
    optional: bool = False,
    instead: Choice | None = None,
    opposed: bool | None = None,
    kept: Json | None = None,
    **terms: Any,
) -> None:
    """``instead`` offers not to roll, which counts as a miss."""
    options = [Choice(id="roll", words=words.message("prompt.roll")), *([instead] if instead else [])]
    title = title or words.message("prompt.make_move", move=words.name_of("moves", move))
    question = Question(optional=optional, about=about, roll={"move": move, **terms}, rolls=bool(instead) or None)
    ask(turn, "roll", cause, title, character, options, kept=kept, **question | {"opposed": opposed})


def drop_prompts(turn: Turn, matches: Callable[[Prompt], bool], *, soft: bool = False) -> bool:
    """Withdraws them unanswered, and tells whether there were any."""
    dropped = [id_ for id_, prompt in turn.state["prompts"].items() if matches(prompt)]
    for id_ in dropped:
        turn.set(("prompts", id_), None, soft=soft)
    return bool(dropped)


def close(turn: Turn, id_: str) -> None:
    entry = turn.state["prompts"][id_]["entry"]
    turn.set(("prompts", id_), None)
    close_roll_of(turn, entry)


def close_roll_of(turn: Turn, entry: str | None) -> None:
    """Once a choice of a roll is made or its help is used, that roll can no longer be helped or thrown again."""
    for id_, sheet in turn.state["characters"].items():
        if "open_roll" in sheet and sheet["open_roll"]["entry"] == entry:
            close_roll(turn, id_)
    for id_, npc in turn.state["npcs"].items():
        if "open_roll" in npc and npc["open_roll"]["entry"] == entry:
            turn.set(("npcs", id_, "open_roll"), None, soft=True)


def close_roll(turn: Turn, character: str, *, opening: OpenRoll | None = None) -> None:
    """The rolls that helped it close with it. ``opening`` is the character's next roll."""
    closed = turn.state["characters"][character].get("open_roll")
    turn.set(("characters", character, "open_roll"), opening, soft=True)
    for id_, sheet in turn.state["characters"].items():
        if closed and id_ != character and sheet.get("open_roll", {}).get("assists") == closed["entry"]:
            close_roll(turn, id_)
