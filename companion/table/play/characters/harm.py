"""Harm, healing and death. What each does to a sheet is up to the game's ``HarmSystem``."""

from dataclasses import replace
from typing import Literal, cast

from companion.core import Cause, Command, Id, Refusal, Sheet, Turn, words
from companion.core.commands import Amount, DiceText, ForCharacter, Line, Rolling
from companion.core.errors import found
from companion.core.harm import Blow, hurt, npc_harm_throws_dice, pass_harm
from companion.core.prompts import Answer, as_options, ask
from companion.core.sheets import set_injury, treat
from companion.core.state import Injury, NumberField, Question, present
from companion.rules.effects import ChangeBlow, DealHarm


class HarmOrHeal(Rolling, ForCharacter):
    amount: Amount | DiceText
    by: Id | None = None

    def log(self, turn: Turn, kind: Literal["harm", "heal"]) -> int:
        """Opens the entry, and gives the amount."""
        turn.character(self.character)
        by = turn.anyone(self.by) if self.by else None
        healer = by.id if kind == "heal" and by and not by.is_npc and turn.holds(by.id) else None
        turn.able(healer or self.character)
        amount = max(0, turn.amount(self.amount, words.message(f"log.{kind}_dice")))
        title = words.message(f"log.{kind}", amount=amount)
        if by and turn.in_the_open(by):
            title = words.message(f"log.{kind}_by", what=title, by=by.name)
            turn.names(by.at())
        turn.log(kind, title, character=self.character, tone="bad" if kind == "harm" else "good")
        return amount


class Harm(HarmOrHeal):
    """`amount` is the rating before armour. A player marks only their own character's harm."""

    type: Literal["harm"]
    ap: bool = False
    critical: bool = False
    """With hit points: it comes with a critical injury."""
    name: Line = ""
    """The injury's name."""
    suffer: bool | None = None
    """GM only: waive the harm move, or call for it though nothing got through."""

    def play(self, turn: Turn) -> None:
        if self.suffer is not None and not turn.is_gm:
            raise Refusal("forbidden")
        amount, worst = self.log(turn, "harm"), turn.pack.harm.worst_injury
        if 0 < worst < amount:
            raise Refusal("out_of_range", name="amount", low=0, high=worst)
        hurt(turn, Sheet(self.character), Blow(amount, self.ap, self.by, self.critical, self.name, self.suffer))
        turn.admit_no_change()


class Heal(HarmOrHeal):
    """A player may heal their own character, or anyone `by` their own."""

    type: Literal["heal"]
    injury: Id | None = None
    """Which injury drops by `amount` steps. Left out: the worst."""

    def play(self, turn: Turn) -> None:
        amount, harm = self.log(turn, "heal"), turn.pack.harm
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
    injury: Id
    name: Line | None = None
    step: Amount | None = None
    """0 removes it."""
    dormant: bool | None = None
    """False makes a dormant injury flare up."""

    def play(self, turn: Turn) -> None:
        injury = found("injury", self.injury, turn.character(self.character)["injuries"].get(self.injury))
        flares, worst = injury.get("dormant") and self.dormant is False, turn.pack.harm.worst_injury or 1
        if self.step is not None and self.step > worst:
            raise Refusal("out_of_range", name="step", low=0, high=worst)
        changed = injury | present(Injury(name=self.name, dormant=self.dormant))
        kept = cast(Injury, {name: value for name, value in changed.items() if value})
        set_injury(turn, self.character, self.injury, kept, injury["step"] if self.step is None else self.step)
        title = words.message("log.flares_up" if flares else "log.injury")
        turn.log("injury", title, character=self.character, tone="bad" if flares else None)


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


def _victim(cause: Cause, who: str) -> Sheet | None:
    return Sheet(cause.character) if who == "self" else cause.other


def deal_harm(effect: DealHarm, turn: Turn, cause: Cause) -> None:
    if effect.harm != "ask":
        _land(turn, cause, effect.who, Blow(effect.harm, ap=effect.ap))
    elif victim := _victim(cause, effect.who):
        # The prompt is seen at the table, so it does not name a secret NPC.
        title, worst = words.message("prompt.harm", who=turn.named_in_public(victim)), turn.pack.harm.worst_injury
        number = NumberField(min=0, max=worst or 999, default=1, words=words.message("prompt.rating"))
        options = as_options([] if worst or effect.ap else [("ap", words.message("prompt.ap"))])
        question = Question(number=number, rolls=(victim.is_npc and npc_harm_throws_dice(turn.pack)) or None)
        kept = {"who": effect.who, "ap": effect.ap}
        ask(turn, "harm", cause, title, None, options, count=len(options), least=0, kept=kept, **question)


def harm_rated(turn: Turn, answer: Answer) -> None:
    _land(turn, answer.cause, answer.kept("who"), Blow(answer.value, ap=answer.kept("ap") or "ap" in answer.options))


def _land(turn: Turn, cause: Cause, who: str, blow: Blow) -> None:
    """In a game that keeps no harm, a character's is only announced."""
    victim, harm = _victim(cause, who), turn.pack.harm
    if victim and (victim.is_npc or harm.key or harm.kept_on in turn.pack.tracks):
        hurt(turn, victim, replace(blow, by=cause.target if who == "self" else cause.character))
    elif victim:
        turn.remark(words.titled(victim.name, words.message("log.harm", amount=blow.amount)), "bad")


def change_blow(effect: ChangeBlow, turn: Turn, cause: Cause) -> None:
    turn.pack.harm.change_blow(turn, cause, effect.blow)
