"""Bonuses and lasting conditions, granted by a move or by hand."""

from dataclasses import replace
from typing import Literal

from companion.core import Cause, Command, Id, Refusal, Sheet, Turn, words
from companion.core.commands import AT_TABLE, ForCharacter, Name, Signed
from companion.core.errors import found
from companion.core.prompts import Answer, as_options, ask
from companion.core.seats import GM_ONLY
from companion.core.sheets import grant_bonus
from companion.core.state import Bonus, NumberField
from companion.rules.effects import GiveBonus, NameCondition
from companion.table.play.moves.effects import decided, label, stored


class GrantBonus(ForCharacter):
    type: Literal["bonus.grant"]
    name: Name
    value: Signed
    lasts: Literal["next", "ongoing"] = "next"

    def play(self, turn: Turn) -> None:
        turn.own(self.character)
        turn.log("bonus", words.message("log.bonus"), character=self.character)
        grant_bonus(turn, Sheet(self.character), Bonus(value=self.value, lasts=self.lasts, words=self.name))


class RemoveBonus(Command):
    seats = AT_TABLE
    type: Literal["bonus.remove"]
    character: Id
    """A character or an NPC."""
    bonus: Id

    def play(self, turn: Turn) -> None:
        holder = turn.anyone(self.character)
        if not holder.is_npc:
            turn.own(self.character)
            turn.log("bonus", words.message("log.bonus"), character=self.character)
        elif turn.is_gm:
            turn.log("bonus", words.message("log.bonus"), GM_ONLY, quiet=True)
        else:
            raise Refusal("forbidden")
        if (
            found("bonus", self.bonus, holder.of(turn.state)["bonuses"].get(self.bonus)).get("imposed")
            and not turn.is_gm
        ):
            raise Refusal("only_the_gm_dismisses")
        turn.set(holder.at("bonuses", self.bonus), None)


def give_bonus(effect: GiveBonus, turn: Turn, cause: Cause) -> None:
    said, value = label(turn, cause, effect.label), turn.worked(cause, effect.bonus)
    if effect.to == "allies":
        if allies := as_options((id_, words.character(id_)) for id_ in turn.living() if id_ != cause.character):
            title, kept = (
                words.message("prompt.allies", value=words.signed(value), name=said),
                {"effect": stored([effect.model_copy(update={"bonus": value})])},
            )
            ask(
                turn,
                "allies",
                cause,
                title,
                cause.who("self"),
                allies,
                count=len(allies),
                least=0,
                optional=True,
                kept=kept,
            )
        return
    bonus = Bonus(value=value, lasts=effect.lasts, words=said, miss_marks=effect.miss_marks)
    bonus |= {"moves": effect.moves or None, "stats": effect.stats or None, "automatic": effect.automatic or None}
    roller = cause.actor
    holder, foe = (roller, cause.other) if effect.to == "self" else (cause.other, roller)
    if effect.lasts == "until_beaten" and foe:
        # A sheet is public, so it does not name a secret NPC.
        bonus |= {"against": foe.id, "words": words.named(said, foe.name) if turn.in_the_open(foe) else said}
    if holder and holder.id and (value or effect.bonus == 0):
        grant_bonus(turn, holder, bonus)


def allies_picked(turn: Turn, answer: Answer) -> None:
    for ally in answer.options:
        turn.character(ally)
        turn.run(replace(answer.cause, target=ally, npc=None), decided(answer, to="target"))


def ask_for_condition(effect: NameCondition, turn: Turn, cause: Cause) -> None:
    number = NumberField(min=-10, max=10, default=0, words=words.message("prompt.condition_modifier"))
    title = label(turn, cause, effect.condition)
    ask(turn, "condition", cause, title, None, text=words.message("prompt.condition_name"), number=number)


def condition_named(turn: Turn, answer: Answer) -> None:
    condition = Bonus(value=answer.value, lasts="ongoing", words=answer.text, imposed=True)
    grant_bonus(turn, Sheet(answer.cause.character), condition)
