"""The list of commands, and the one way in from JSON. Saved actions are here because they hold a command."""

from collections.abc import Sequence
from typing import Any, Literal, TypeVar, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from companion.core import Command, Id, Refusal, Turn, Words, words
from companion.core.commands import Name, Part
from companion.core.errors import found, room_for
from companion.core.seats import GM_ONLY
from companion.mechanisms import MECHANISMS
from companion.table.play.characters import bonuses, claims, harm, sheets, tracks
from companion.table.play.log import chat, revealing, striking, undo
from companion.table.play.moves import amending, answers, making
from companion.table.play.story import clocks, evening, notes, npcs

MAX_ACTIONS = 200


class SaveAction(Command):
    """A button for a button box. It runs as the GM."""

    type: Literal["action.save"]
    action: Id | None = None
    name: Name
    command: dict[str, Any]
    """Any command of the GM's without its `id`, or `{"type": "overlay.clear"}`."""

    def play(self, turn: Turn) -> None:
        body = {name: value for name, value in self.command.items() if name != "id"}
        if body != {"type": "overlay.clear"}:
            inner = parse_command(body | {"id": "saved"})
            if "gm" not in inner.seats or isinstance(inner, SaveAction):
                raise Refusal("forbidden")
            body = inner.model_dump(mode="json", exclude={"id"}, exclude_unset=True)
        if self.action not in turn.state["actions"]:
            room_for(turn.state["actions"], MAX_ACTIONS)
        turn.set(("actions", self.action or turn.id), {"name": self.name, "command": body})
        turn.log("settings", words.message("log.action"), GM_ONLY, quiet=True)


class DeleteAction(Command):
    type: Literal["action.delete"]
    action: Id

    def play(self, turn: Turn) -> None:
        found("action", self.action, turn.state["actions"].get(self.action))
        turn.set(("actions", self.action), None)
        turn.log("settings", words.message("log.action"), GM_ONLY, quiet=True)


# fmt: off
COMMON: Sequence[type[Command]] = (
    sheets.CreateCharacter, sheets.SetCharacter, sheets.StepCharacter, sheets.ToggleCharacter, sheets.RetireCharacter,
    claims.ClaimCharacter, claims.RequestCharacter, claims.AnswerRequest, claims.ReleaseCharacter, claims.RemovePlayer,
    tracks.ChangeTrack, bonuses.GrantBonus, bonuses.RemoveBonus,
    harm.Harm, harm.Heal, harm.SetInjury, harm.Revive, harm.Die,
    making.MakeMove, making.RequestRoll, making.SpendHold, amending.RerollMove, amending.AdjustRoll,
    answers.AnswerPrompt, answers.DismissPrompt,
    chat.Roll, chat.Chat, chat.Draw, chat.BridgeRoll,
    undo.Undo, undo.Redo, revealing.RevealEntry, revealing.ApplyEntry, striking.StrikeEntry,
    clocks.CreateClock, clocks.SetClock, clocks.TickClock, clocks.RevealClock, clocks.MoveClock,
    npcs.CreateNpc, npcs.SetNpc, npcs.HarmNpc, notes.CreateNote, notes.SetNote, notes.Show, notes.ClearShown,
    evening.StartSession, evening.EndSession, evening.MarkStory, evening.SetSettings,
    evening.RaiseXCard, evening.ClearXCard, SaveAction, DeleteAction,
)
# fmt: on
COMMANDS: dict[str, type[Command]] = {
    get_args(model.model_fields["type"].annotation)[0]: model
    for model in (*COMMON, *(command for kind in MECHANISMS for command in kind.commands))
}
REASONS = {
    "string_too_long": "too_long",
    "too_long": "too_many",
    "less_than_equal": "too_high",
    "greater_than_equal": "too_low",
    "int_type": "not_whole",
    "int_from_float": "not_whole",
    "value_error": "empty",
    "too_short": "empty",
    "missing": "empty",
}
"""By Pydantic's name for the fault."""

P = TypeVar("P", bound=Part)


def parse_command(raw: Any) -> Command:
    if not isinstance(raw, dict):
        raise Refusal("not_an_object")
    name = raw.get("type")
    if not isinstance(name, str) or name not in COMMANDS:
        raise Refusal("unknown_command", name=ascii(name)[:80])
    return parse_part(COMMANDS[name], raw)


def parse_part(model: type[P], raw: Any) -> P:
    try:
        return model.model_validate(raw)
    except ValidationError as error:
        fault = error.errors(include_url=False, include_input=False)[0]
        field = ".".join(str(step) for step in fault["loc"][:2] if "[" not in str(step) and "-int" not in str(step))
        raise Refusal("bad_field", field=field[:80], reason=_reason(fault)) from None


def _reason(fault: ErrorDetails) -> Words:
    """What people can cause from a form is said in their language. The rest is for programmers."""
    if fault["type"] not in REASONS:
        return fault["msg"]
    limit = next((value for name, value in fault.get("ctx", {}).items() if name in ("max_length", "le", "ge")), None)
    return words.message(f"reason.{REASONS[fault['type']]}", limit=limit)
