"""Free rolls, typed lines, draws from tables, and rolls made elsewhere."""

import re
from functools import partial
from typing import Annotated, Literal, cast

from pydantic import Field

from companion.core import Command, Id, Json, Refusal, Sheet, Turn, Words, words
from companion.core.commands import AT_TABLE, DiceText, Line, Message, Mode, Part, Rolling, Signed
from companion.core.errors import known
from companion.core.events import DieView, RollResult, Thrown
from companion.core.pack import Row
from companion.core.prompts import close_roll
from companion.core.seats import EVERYONE, GM_ONLY, joined, tenure_of
from companion.core.words import row_key
from companion.dice import Result, warnings_for
from companion.dice.parser import DIE
from companion.locales import LANGUAGES
from companion.rules.display import row_text
from companion.rules.sheet_names import blank_names
from companion.rules.tables import drawn_rows
from companion.table.play.log.privacy import own_tokens, set_mode, speaking_as
from companion.table.play.log.whispers import addressed, folded
from companion.table.play.names import roll_data

MAX_INLINE_ROLLS = 20
# fmt: off
ROLL_COMMANDS = {
    "r": None, "roll": None, "pr": "public", "publicroll": "public", "gmr": "gm", "gmroll": "gm",
    "br": "blind", "broll": "blind", "blindroll": "blind", "sr": "self", "selfroll": "self",
}
# fmt: on
SLASH = re.compile(r"/([^\W\d_]+)\s*(.*)", re.DOTALL)
# Dice bots are called with !roll. Without dice after it, as in "!roll call", it is only text.
BOT_COMMAND = re.compile(rf"(?is)!({'|'.join(ROLL_COMMANDS)})\s+((?:.*\b)?\d*(?:{DIE.pattern})(?:[\d%]|f\b).*)")
# A third bracket closes a label: [[1d6[fire]]].
INLINE = re.compile(r"\[\[(.+?\]*)\]\]")


def _roll_data(turn: Turn, character: str | None) -> Json:
    return roll_data(turn, Sheet(character) if character else None)


def _stats(turn: Turn) -> dict[str, str]:
    """The game's stats by every name that they have, in any language."""
    glossaries = [turn.stamp.glossaries(language) for language in LANGUAGES] if turn.stamp.glossaries else []
    ids: dict[str, str] = {}
    for id_, stat in turn.pack.stats.items():
        translated = [names.get(f"stats.{id_}.{field}", "") for names in glossaries for field in ("name", "short")]
        ids |= dict.fromkeys((id_, stat.name, stat.short, *translated), id_)
    return ids


def _roll_typed(turn: Turn, formula: str, data: Json) -> Result:
    """Only the roller is told where the formula probably means something else."""
    result = turn.dice.roll(formula, data, stats=partial(_stats, turn))
    for warning in warnings_for(formula, data):
        turn.remark(words.message(f"warning.{warning.code}", **warning.params), "mixed", (turn.seat.id,))
    return result


def _log_roll(turn: Turn, result: Result, label: str, character: str | None, mode: str) -> None:
    label = (label or result.label)[:200]
    # Whichever of the two asks for privacy has it.
    set_mode(turn, mode if result.mode in ("", "public") else result.mode, character)
    title = label or words.message("log.roll")
    turn.log(
        "roll",
        title,
        character=character,
        who=turn.speaker(character),
        label=label,
        result=cast(RollResult, result.to_json()),
    )
    if character and turn.readers == EVERYONE:
        close_roll(turn, character)


class Roll(Rolling):
    seats = AT_TABLE
    type: Literal["roll"]
    formula: DiceText
    label: Line = ""
    mode: Mode = "public"
    character: Id | None = None
    """Who rolls, and whose numbers `@` names read. For a player, it defaults to their character."""

    def play(self, turn: Turn) -> None:
        character = speaking_as(turn, self.character)
        result = _roll_typed(turn, self.formula, _roll_data(turn, character))
        _log_roll(turn, result, self.label, character, self.mode)


class Chat(Rolling):
    """A line typed into the log: text with `[[2d6]]`, `/r`, `/gmr`, `/br`, `/sr` or `/w NAME text`."""

    seats = AT_TABLE
    type: Literal["chat"]
    text: Message
    character: Id | None = None
    mode: Mode = "public"

    def play(self, turn: Turn) -> None:
        character, text, mode = speaking_as(turn, self.character), self.text, str(self.mode)
        data, listeners = _roll_data(turn, character), None
        if typed := SLASH.fullmatch(text) or BOT_COMMAND.fullmatch(text):
            name, text = typed[1].casefold(), typed[2]
            if name in ROLL_COMMANDS:
                _log_roll(turn, _roll_typed(turn, text, data), "", character, ROLL_COMMANDS[name] or mode)
                return
            if name not in ("w", "whisper"):
                # A mistyped /gmr must not reach the table as public text.
                raise Refusal("unknown_chat_command", name=name[:30])
            listeners, text = addressed(turn, text)
        pieces = INLINE.split(text)
        if len(pieces) // 2 > MAX_INLINE_ROLLS:
            raise Refusal("too_many", limit=MAX_INLINE_ROLLS)
        parts: list[str | Thrown] = []
        for place, piece in enumerate(pieces):
            if place % 2:
                result = _roll_typed(turn, piece, data)
                mode = mode if result.mode in ("", "public") else result.mode
                parts.append(cast(Thrown, result.to_json()))
            elif piece:
                parts.append(piece)
        rolled = len(pieces) > 1
        title = None
        if listeners is None or (mode == "blind" and rolled):
            set_mode(turn, "gm" if mode == "blind" and not rolled else mode, character, rolled=rolled)
        else:
            heard = [tenure_of(turn.state, id_) if id_ else GM_ONLY[0] for id_ in listeners]
            turn.readers, turn.data["mode"] = joined(own_tokens(turn, character), heard), "whisper"
            names = [words.character(id_) if id_ else words.message("log.gm") for id_ in listeners]
            title = words.message("log.whisper", to=names)
        turn.log("chat", title, character=character, who=turn.speaker(character), parts=parts)


def table_words(turn: Turn, name: str) -> Words:
    return turn.local_pack.tables[name].name if turn.pack.tables[name].gm else words.name_of("tables", name)


def row_words(turn: Turn, name: str, row: Row) -> Words:
    """A GM's table is in no glossary, so what is drawn from it is written out."""
    if not turn.pack.tables[name].gm:
        return {"pack": row_key(name, row)}
    place = turn.pack.rows_of(turn.pack.tables[name]).index(row)
    return row_text(turn.local_pack.rows_of(turn.local_pack.tables[name])[place][1:])


class Draw(Rolling):
    seats = AT_TABLE
    type: Literal["table.draw"]
    table: Id
    mode: Mode = "public"
    character: Id | None = None

    def play(self, turn: Turn) -> None:
        character = speaking_as(turn, self.character)
        table = turn.pack.tables[known("table", self.table, (turn.pack if turn.is_gm else turn.pack.public).tables)]
        name = table_words(turn, self.table)
        if table.roll is None:
            raise Refusal("not_rollable", name=name)
        result = turn.dice.roll(table.roll, _roll_data(turn, character) or blank_names(turn.pack))
        rows = [row_words(turn, self.table, row) for row in drawn_rows(turn.pack, table, result.total)]
        set_mode(turn, self.mode, character)
        turn.log(
            "draw",
            name,
            character=character,
            who=turn.speaker(character),
            label=table.name,
            table=self.table,
            result=cast(RollResult, result.to_json()) | {"text": rows or words.message("log.no_row")},
        )


class BridgedDie(Part):
    sides: Annotated[int, Field(ge=1, le=1_000_000)] | Literal["f", "c"]
    face: Signed
    dropped: bool = False
    exploded: bool = False
    subtracted: bool = False


class BridgeRoll(Command):
    """A public roll that was made elsewhere."""

    seats = frozenset({"bridge"})
    type: Literal["bridge.roll"]
    speaker: Line = ""
    """Shown as the character of that name, if there is one."""
    label: Line = ""
    formula: DiceText
    total: Signed | Annotated[float, Field(allow_inf_nan=False)]
    dice: Annotated[list[BridgedDie], Field(max_length=1000)] = []

    def play(self, turn: Turn) -> None:
        named = [id_ for id_ in turn.party() if folded(turn.character(id_)["name"]) == folded(self.speaker)]
        character = named[0] if len(named) == 1 else None
        dice = [
            die.model_dump(exclude_defaults=True, exclude={"subtracted"})
            | {"value": 0 if die.dropped else -die.face if die.subtracted else die.face, "term": 0}
            for die in self.dice
        ]
        turn.log(
            "roll",
            self.label or words.message("log.roll"),
            character=character,
            who=words.character(character) if character else self.speaker or words.message("log.unknown_character"),
            label=self.label,
            result={"formula": self.formula, "total": self.total, "dice": cast(list[DieView], dice)},
        )
