"""The list of commands, and the one way in from JSON. Saved actions are here because they hold a command."""

from collections.abc import Sequence
from typing import Any, Literal, get_args

from companion.core import Command, Id, Refusal, Turn, words
from companion.core.commands import Name
from companion.core.errors import found, room_for
from companion.core.seats import GM_ONLY
from companion.mechanisms import MECHANISMS
from companion.table.parsing import parse_part as parse_part
from companion.table.play.characters import bonuses, claims, conditions, harm, items, leftovers, sheets, tracks
from companion.table.play.log import chat, revealing, striking, undo
from companion.table.play.moves import amending, answers, attacks, making
from companion.table.play.story import clocks, evening, notes, npcs, progress, shared_sheets, threats, turns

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
    items.AddItem, items.SetItem, items.StepItem, items.UseItem, items.GiveItem, items.RemoveItem,
    conditions.SetCondition, attacks.Attack, npcs.CopyNpc, threats.CreateThreat, threats.SetThreat,
    turns.StartTurns, turns.NextTurn, turns.JoinTurns, turns.LeaveTurns, turns.MoveInTurns, turns.EndTurns,
    shared_sheets.SetSheet, progress.CreateProgress, progress.SetProgress, progress.StepProgress, threats.TickPortent,
    leftovers.ForgetOrphans,
)
# fmt: on
COMMANDS: dict[str, type[Command]] = {
    get_args(model.model_fields["type"].annotation)[0]: model
    for model in (*COMMON, *(command for kind in MECHANISMS for command in kind.commands))
}


def parse_command(raw: Any) -> Command:
    if not isinstance(raw, dict):
        raise Refusal("not_an_object")
    name = raw.get("type")
    if not isinstance(name, str) or name not in COMMANDS:
        raise Refusal("unknown_command", name=ascii(name)[:80])
    return parse_part(COMMANDS[name], raw)
