from typing import TypedDict, cast

from companion.core import Extra, Id, Json, Pack, Paper, Refusal, Sheet, Turn, words
from companion.core.harm import Blow
from companion.core.mechanism import Party, Printed
from companion.core.numbers import is_weapon
from companion.core.rolling import Plan
from companion.core.state import Being
from companion.mechanisms.attacks.play import Play


def _aim(turn: Turn, plan: Plan, _: bool) -> None:
    if plan.cause.move != Attacks.needed(turn).move:
        raise Refusal("not_in_this_game")
    plan.cause.more["head"] = True


def _dodge(turn: Turn, plan: Plan, dodge: bool) -> None:
    plan.cause.more["dodge"] = dodge


def _set_dodges(turn: Turn, sheet: Sheet, dodges: bool) -> None:
    Attacks.needed(turn)
    turn.set(sheet.at("dodges"), dodges or None)


def _kind(turn: Turn, blow: Blow, kind: str) -> None:
    blow.attack = kind


def _head(turn: Turn, blow: Blow, _: bool) -> None:
    Attacks.needed(turn)
    blow.place = "head_armor"


class AttacksView(TypedDict, total=False):
    dodges: bool
    """Only for somebody who is quick enough to."""


class AttacksForm(TypedDict, total=False):
    head: bool


class Attacks(Play):
    """Attacks by kind of weapon, against a DV or a defence roll, at the body or the head. It needs `hit_points`."""

    extras = (
        Extra("move", "head", bool, _aim, "An attack is aimed at the head, or at a vehicle's weak point.", False),
        Extra("move", "dodge", bool, _dodge, "False: the target is unaware. True (GM only): they defend in any case."),
        Extra("being", "dodges", bool, _set_dodges, "Whether they dodge shots, if they are quick enough to."),
        Extra(
            "blow", "attack", Id, _kind, "The kind of attack. With one, sixes among the dice make a critical injury."
        ),
        Extra("blow", "head", bool, _head, "It hits the head.", False),
    )

    def being_view(self, pack: Pack, being: Being) -> AttacksView:
        return {"dodges": bool(being.get("dodges"))} if self.can_dodge(being) else {}

    @staticmethod
    def form(pack: Pack, move_id: str) -> AttacksForm:
        """The weapon settles the stat and the skill."""
        rules = Attacks.of(pack)
        settled: Json = {"stat": [], "skill": None, "defaults": {}, "head": True}
        return cast(AttacksForm, settled) if rules and move_id == rules.move else {}

    @staticmethod
    def printed(paper: Paper, character: Json, party: Party) -> Printed:
        """Each weapon's skill, and what its bearer's stat and skill add to an attack."""
        if (rules := Attacks.of(paper.pack)) is None:
            return Printed({})
        checks, rolled_with = paper.pack.checks, {}
        for id_, item in character.get("items", {}).items():
            if is_weapon(item):
                kind = rules.kind_of(item)
                skill = checks.skill_key(cast(Being, character), item.get("skill") or kind.skill or "")
                base = character["stats"].get(kind.stat, 0) + character["skills"].get(skill, 0)
                rolled_with[id_] = f"{paper.say(checks.skill_name(skill)) or kind.name} {words.signed(base)}"
        return Printed({"head_armor": character.get("head_armor", ""), "rolled_with": rolled_with})
