"""Harm, healing and death. What each does to a sheet is up to the game's ``HarmSystem``."""

from dataclasses import replace
from typing import Literal, cast

from pydantic import StrictBool

from companion.core import Cause, Command, Id, Json, Refusal, Sheet, Turn, words
from companion.core.commands import Amount, DiceText, ForCharacter, Line, Rolling
from companion.core.errors import found
from companion.core.harm import Blow, hurt, npc_harm_throws_dice, pass_harm
from companion.core.prompts import Answer, as_options, ask
from companion.core.sheets import set_injury, treat
from companion.core.state import Injury, NumberField, Question, present
from companion.rules.effects import ChangeBlow, DealHarm, Fate
from companion.table.play.characters.conditions import log_for
from companion.table.play.extended import apply_extras, extended
from companion.table.play.moves.weapons import blow_of, dealt_with, spend_use, weapon_of


@extended("blow")
class BlowFields(Rolling):
    amount: Amount | DiceText
    """The rating before armour."""
    ap: bool = False
    """It ignores armour."""
    piercing: Amount | StrictBool = 0
    """Points of armour that it ignores. True stands for the game's armour-piercing ammunition."""
    ablate: Amount | None = None
    """Where armour wears: the points that it loses if anything gets through."""
    critical: bool = False
    """With hit points: it comes with a critical injury."""

    def blow(self, turn: Turn, *places: str) -> Blow:
        blow = Blow(0, self.ap, critical=self.critical, piercing=self.piercing, ablate=self.ablate)
        for place in (*places, "blow"):
            apply_extras(turn, place, blow, self)
        if isinstance(self.amount, int):
            return replace(blow, amount=self.amount)
        result = turn.side_roll(self.amount, words.message("log.harm_dice"))
        return replace(blow, amount=max(0, int(result.total)), dice=result.dice)


class HarmOrHeal(Rolling, ForCharacter):
    by: Id | None = None

    def check(self, turn: Turn, *, heals: bool) -> None:
        turn.character(self.character)
        by = turn.anyone(self.by) if self.by else None
        turn.able(by.id if heals and by and not by.is_npc and turn.holds(by.id) else self.character)

    def log(self, turn: Turn, kind: Literal["harm", "heal"], amount: int) -> None:
        title = words.message(f"log.{kind}", amount=amount)
        if self.by and turn.in_the_open(by := turn.anyone(self.by)):
            title = words.message(f"log.{kind}_by", what=title, by=by.name)
            turn.names(by.at())
        turn.log(kind, title, character=self.character, tone="bad" if kind == "harm" else "good")


class Harm(HarmOrHeal, BlowFields):
    """A player marks only their own character's harm."""

    type: Literal["harm"]
    name: Line = ""
    """The injury's name."""
    suffer: bool | None = None
    """GM only: waive the harm move, or call for it though nothing got through."""

    def play(self, turn: Turn) -> None:
        if self.suffer is not None and not turn.is_gm:
            raise Refusal("forbidden")
        self.check(turn, heals=False)
        blow, worst = (
            replace(self.blow(turn), by=self.by, name=self.name, suffer=self.suffer),
            turn.pack.harm.worst_blow,
        )
        self.log(turn, "harm", blow.amount)
        if 0 < worst < blow.amount:
            raise Refusal("out_of_range", name="amount", low=0, high=worst)
        hurt(turn, Sheet(self.character), blow)
        turn.admit_no_change()


class Heal(HarmOrHeal):
    """A player may heal their own character, or anyone `by` their own."""

    type: Literal["heal"]
    amount: Amount | DiceText
    injury: Id | None = None
    """Which injury drops by `amount` steps. Left out: the worst."""

    def play(self, turn: Turn) -> None:
        self.check(turn, heals=True)
        amount, harm = max(0, turn.amount(self.amount, words.message("log.heal_dice"))), turn.pack.harm
        self.log(turn, "heal", amount)
        if self.injury and not harm.worst_injury:
            turn.data["title"] = words.message("log.injury_treated")
        healed = (
            treat(turn, self.character, self.injury, amount) if self.injury else harm.heal(turn, self.character, amount)
        )
        pass_harm(turn, self.by, self.character, healed)
        turn.admit_no_change()


class SetInjury(Command):
    type: Literal["injury.set"]
    character: Id
    """A character or an NPC."""
    injury: Id
    name: Line | None = None
    step: Amount | None = None
    """0 removes it."""
    dormant: bool | None = None
    """False makes a dormant injury flare up."""
    grave: bool | None = None
    """It adds 1 to the penalty of a Death Save."""

    def play(self, turn: Turn) -> None:
        sheet = turn.anyone(self.character)
        injury = found("injury", self.injury, turn.get(sheet.at("injuries", self.injury)))
        flares, worst = injury.get("dormant") and self.dormant is False, turn.pack.harm.worst_injury or 1
        if self.step is not None and self.step > worst:
            raise Refusal("out_of_range", name="step", low=0, high=worst)
        changed = injury | present(Injury(name=self.name, dormant=self.dormant, grave=self.grave))
        kept = cast(Injury, {name: value for name, value in changed.items() if value})
        set_injury(turn, sheet, self.injury, kept, injury["step"] if self.step is None else self.step)
        title = words.message("log.flares_up" if flares else "log.injury")
        log_for(turn, sheet, "injury", title, "state")
        if flares:
            turn.data["tone"] = "bad"


class Revive(Command):
    type: Literal["character.revive"]
    character: Id

    def play(self, turn: Turn) -> None:
        turn.character(self.character)
        turn.pack.harm.decide_fate(turn, self.character, dead=False)
        turn.log("fate", words.message("log.revived"), character=self.character, tone="good")


class Die(Command):
    type: Literal["character.die"]
    character: Id

    def play(self, turn: Turn) -> None:
        turn.character(self.character)
        turn.pack.harm.decide_fate(turn, self.character, dead=True)
        turn.log("fate", words.message("log.died"), character=self.character, tone="bad")


def deal_harm(effect: DealHarm, turn: Turn, cause: Cause) -> None:
    if isinstance(effect.harm, int):
        _land(turn, cause, effect.who, Blow(effect.harm, ap=effect.ap))
    elif effect.harm != "ask" and (armed := _armed(turn, cause, effect)):
        move = turn.pack.moves.get(cause.move or "")
        if effect.harm == "weapon" and effect.who == "target" and move and not move.strikes:
            spend_use(turn, cause)  # A threat costs nothing until it is carried out.
        blow = blow_of(turn, *armed)
        _land(turn, cause, effect.who, replace(blow, ap=blow.ap or effect.ap))
    elif (victim := cause.sheet(effect.who)) and victim.id:
        # The prompt is seen at the table, so it does not name a secret NPC.
        title, worst = words.message("prompt.harm", who=turn.named_in_public(victim)), turn.pack.harm.worst_blow
        number = NumberField(min=0, max=worst or 999, default=1, words=words.message("prompt.rating"))
        options = as_options([] if worst or effect.ap else [("ap", words.message("prompt.ap"))])
        question = Question(number=number, rolls=(victim.is_npc and npc_harm_throws_dice(turn.pack)) or None)
        kept = {"who": effect.who, "ap": effect.ap}
        ask(turn, "harm", cause, title, None, options, count=len(options), least=0, kept=kept, **question)


def _armed(turn: Turn, cause: Cause, effect: DealHarm) -> tuple[Sheet, Json] | None:
    """The side that deals the blow, and its weapon. The effect's own formula stands for one."""
    if effect.harm != "weapon":
        return cause.actor, {"damage": turn.facts(cause).spelled(str(effect.harm)), "worked": True}
    wielder = cause.actor if effect.who == "target" else cause.other
    weapon = (
        cause.more.get("item") if effect.who == "target" else wielder and wielder.id and weapon_of(turn, wielder)
    ) or {}
    if wielder and not wielder.is_npc and "damage" not in weapon and effect.unarmed is not None:
        weapon = weapon | {"damage": str(effect.unarmed)}
    if not (wielder and wielder.id) or "damage" not in weapon:
        return None
    if effect.plus is not None:
        plus = turn.facts(cause).spelled(str(effect.plus))
        sign = "" if plus.startswith(("+", "-")) else "+"
        weapon = weapon | {"damage": f"{weapon['damage']} {sign}{plus}", "worked": True}
    return wielder, weapon


def meet_fate(effect: Fate, turn: Turn, cause: Cause) -> None:
    turn.pack.harm.decide_fate(turn, cause.character, dead=True)


def harm_rated(turn: Turn, answer: Answer) -> None:
    who, blow = answer.kept("who"), Blow(answer.value, ap=answer.kept("ap") or "ap" in answer.options)
    _land(turn, answer.cause, who, dealt_with(answer.cause.more.get("item", {}), blow) if who == "target" else blow)


def _land(turn: Turn, cause: Cause, who: str, blow: Blow) -> None:
    """In a game that keeps no harm, a character's is only announced."""
    victim, harm = cause.sheet(who), turn.pack.harm
    if not (victim and victim.id):
        return
    if victim.is_npc or harm.key or harm.kept_on in turn.pack.tracks:
        hurt(turn, victim, replace(blow, by=cause.target if who == "self" else cause.character))
    else:
        turn.remark(words.titled(victim.name, words.message("log.harm", amount=blow.amount)), "bad")


def change_blow(effect: ChangeBlow, turn: Turn, cause: Cause) -> None:
    turn.pack.harm.change_blow(turn, cause, effect.blow)
