from collections.abc import Iterable
from functools import partial
from typing import Any, Literal, TypedDict

from pydantic import Field

from companion.core import Cause, Extra, Json, Pack, Paper, Sheet, State, Turn, words
from companion.core import Id as Id
from companion.core.commands import Amount
from companion.core.events import Against
from companion.core.faults import Fault, Place, all_defined, defined, fault
from companion.core.harm import Blow
from companion.core.mechanism import Effect, Mechanism, Party, Printed
from companion.core.model import ConditionId, MoveId, Number, SkillId
from companion.core.numbers import Range
from companion.core.prompts import ask_for_move, drop_prompts
from companion.core.rolling import Plan, Terms
from companion.core.seats import GM_ONLY
from companion.core.sheets import set_condition
from companion.core.state import Being, Path, Prompt

GROWN = "death_grown"
"""The part of the penalty that stabilising takes away. The rest comes from injuries."""


def _base(being: Being) -> int:
    return sum(bool(injury.get("grave")) for injury in being.get("injuries", {}).values())


def _penalty(being: Any) -> int:
    return _base(being) + int(being.get(GROWN, 0))


def _is_dying(pack: Pack, being: Being) -> bool:
    return pack.harm.level(pack, being) == 0 and not being.get("dead") and being.get("kind") != "vehicle"


def _grow(turn: Turn, sheet: Sheet, to: int) -> None:
    """The card tells of the whole penalty."""
    before = _penalty(sheet.of(turn.state))
    turn.put(sheet.at(GROWN), turn.range(sheet.at(GROWN)).clamp(to), quiet=True)
    if (after := _penalty(sheet.of(turn.state))) != before:
        said = words.message("log.number", what=words.message("mod.death_penalty"), before=before, after=after)
        turn.remark(words.titled(sheet.name, said), audience=turn.audience(sheet, "numbers"))


def _set_penalty(turn: Turn, sheet: Sheet, penalty: int) -> None:
    DeathSaves.needed(turn)
    _grow(turn, sheet, penalty - _base(sheet.of(turn.state)))


class SettleDeathSave(Effect):
    death_save: Literal["passed", "failed", "stabilized"]
    """`passed` makes the next save harder. `stabilized` is for the move's target, or for whoever makes a move that has
    none."""

    def happen(self, turn: Turn, cause: Cause) -> None:
        sheet = cause.actor
        if self.death_save == "passed":
            _grow(turn, sheet, turn.number(sheet.at(GROWN)) + 1)
        elif self.death_save == "stabilized":
            DeathSaves.needed(turn).stabilize_patient(turn, cause.other or sheet)
        elif _is_dying(turn.pack, sheet.of(turn.state)):
            turn.set(sheet.at("dead"), True)
        else:
            turn.remark(words.message("log.not_dying"), audience=turn.audience(sheet, "state"))


class DeathSavesView(TypedDict, total=False):
    dying: bool
    death_penalty: int


class DeathSaves(Mechanism):
    """Below 1 hit point, a save each turn that gets harder, until somebody stabilises them. It needs `hit_points`."""

    key = "death_saves"
    upfront = "move stabilize dvs"
    effects = (SettleDeathSave,)
    extras = (Extra("being", "death_penalty", Amount, _set_penalty, "All of it. Injuries' part is the least."),)

    move: MoveId
    """The save. A player is asked for it as their turn starts."""
    stabilize: MoveId
    """The check that stabilises."""
    skills: list[SkillId] = []
    """It rolls the best of these, unless another is named."""
    dvs: list[Number] = Field(min_length=3, max_length=3)
    """Its DV for a patient below 1, one below half, and any other."""
    wakes_as: ConditionId | None = None
    """The condition of somebody who is brought back to 1."""

    def faults(self, pack: Pack, place: Place) -> Iterable[Fault]:
        yield from defined((*place, "stabilize"), self.stabilize, pack.moves, "moves")
        yield from all_defined((*place, "skills"), self.skills, pack.checks.offered(), "mechanisms.checks")
        yield from defined((*place, "wakes_as"), self.wakes_as, pack.conditions, "conditions")
        if not any(getattr(rules, "counts_down", False) for rules in pack.mechanisms.on):
            yield fault("needs", place, needed="mechanisms.hit_points")

    def prepare(self, turn: Turn, plan: Plan, terms: Terms) -> Json:
        cause, checks = plan.cause, turn.pack.checks
        being = cause.actor.of(turn.state)
        if cause.move == self.move and (penalty := _penalty(being)):
            plan.add(penalty, words.message("mod.death_penalty"))
        if cause.move != self.stabilize:
            return {}
        if terms.dv is None:
            level = turn.pack.harm.level(turn.pack, (cause.other or cause.actor).of(turn.state))
            plan.against = Against(total=self.dvs[min(level, 2)], words=words.message("mod.dv"))
            plan.on_target = bool(cause.other) and not turn.in_the_open(cause.other or cause.actor, "numbers")
        levels = {skill: being.get("skills", {}).get(checks.skill_key(being, skill), 0) for skill in self.skills}
        return {"skill": terms.skill or max(levels, key=levels.__getitem__, default=None)}

    def stabilize_patient(self, turn: Turn, patient: Sheet) -> None:
        dying = _is_dying(turn.pack, patient.of(turn.state))
        if dying:
            turn.put(turn.pack.harm.path_of(turn, patient), 1)
            _grow(turn, patient, 0)
            if self.wakes_as:
                set_condition(turn, patient, self.wakes_as, {})
        key = "log.brought_back" if dying else "log.too_late" if turn.is_dead(patient) else "log.healing_begins"
        turn.remark(words.titled(patient.name, words.message(key)), "good", turn.audience(patient, "state"))

    def shape_blow(self, turn: Turn, victim: Sheet, blow: Blow) -> None:
        being = victim.of(turn.state)
        if blow.attack and _is_dying(turn.pack, being) and (blow.critical or blow.gets_through(turn.pack, being)):
            blow.critical = True
            _grow(turn, victim, turn.number(victim.at(GROWN)) + 1)

    def _asks(self, prompt: Prompt, character: str) -> bool:
        return prompt.get("answerer") == character and prompt.get("roll", {}).get("move") == self.move

    def turn_started(self, turn: Turn, sheet: Sheet) -> None:
        if not _is_dying(turn.pack, sheet.of(turn.state)):
            return
        if sheet.is_npc:
            said = words.titled(sheet.name, words.name_of("moves", self.move))
            turn.remark(words.message("log.save_due", what=said), "bad", GM_ONLY)
        elif not any(self._asks(prompt, sheet.id) for prompt in turn.state["prompts"].values()):
            ask_for_move(turn, Cause(sheet.id, self.move), sheet.id, self.move)

    def finish(self, turn: Turn, before: State) -> None:
        """Whoever falls below 1 or gets back above it starts from the base penalty, unless that was just set."""
        touched = {change.path[:2] for change in turn.changes if change.path[2:3] in (("tracks",), ("hp",), ("dead",))}
        for collection, id_ in sorted(touched):
            sheet = Sheet(id_, "npcs" if collection == "npcs" else "characters")
            was_dying = sheet.exists(before) and _is_dying(turn.pack, sheet.of(before))
            if was_dying != _is_dying(turn.pack, sheet.of(turn.state)):
                drop_prompts(turn, partial(self._asks, character=id_))
                if not turn.is_dead(sheet) and all(change.path != sheet.at(GROWN) for change in turn.changes):
                    _grow(turn, sheet, 0)

    def being_view(self, pack: Pack, being: Being) -> DeathSavesView:
        dying, penalty = _is_dying(pack, being), _penalty(being)
        return {"dying": dying, "death_penalty": penalty} if dying or penalty else {}

    @staticmethod
    def form(pack: Pack, move_id: str) -> Json:
        """The patient's wound settles the DV."""
        return {"dv": None} if (rules := DeathSaves.of(pack)) and move_id == rules.stabilize else {}

    @staticmethod
    def printed(paper: Paper, character: DeathSavesView, party: Party) -> Printed:
        return Printed({"death_penalty": character.get("death_penalty", 0)})

    @staticmethod
    def limits(pack: Pack, path: Path, owner: object) -> Range | None:
        return Range(0, 99) if path[2:] == (GROWN,) else None
