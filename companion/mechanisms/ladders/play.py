"""Buying a skill's next level."""

from typing import Literal, cast

from companion.core import words
from companion.core.commands import MAX_ITEMS, Amount, ForCharacter, Name
from companion.core.errors import Refusal, known, room_for
from companion.core.model import Id
from companion.core.prompts import YES_OR_NO, Answer, Cause, agreed, ask, drop_prompts
from companion.core.state import Prompt, Sheet
from companion.core.turn import Turn
from companion.mechanisms.ladders.settings import Settings, Trained


class RaiseSkill(ForCharacter):
    """Buys a skill's next level. A player's second raise of one skill in a game session becomes a prompt for the GM."""

    type: Literal["skill.raise"]
    skill: Name
    to: Amount | None = None
    """If given, it must be the next level."""
    ladder: Id | None = None

    def play(self, turn: Turn) -> None:
        id_, sheet = self.character, cast(Trained, turn.own(self.character))
        skill = turn.pack.checks.skill_key(sheet, self.skill)
        if skill not in sheet["skills"]:
            room_for(sheet["skills"], MAX_ITEMS)
        ladder = self.ladder or Settings.needed(turn).ladder_of(turn.pack, sheet, skill)
        said, level = turn.pack.checks.skill_name(skill), sheet["skills"].get(skill, 0) + 1
        if turn.is_gm or sheet["raised"].get(skill) != turn.data["session"]:
            turn.log("raise", words.message("log.raise", skill=said), character=id_, tone="good")
            _raise(turn, id_, skill, ladder, self.to)
            return
        _price(turn, id_, skill, ladder, self.to)
        turn.log("raise", words.message("log.raise_asked", skill=said), character=id_)
        if any(_asks_to_raise(prompt, id_, skill) for prompt in turn.state["prompts"].values()):
            turn.remark(words.message("log.asked_already"))
            turn.data["quiet"] = True
            return
        title = words.message("prompt.raise", who=words.character(id_), skill=said, level=level)
        ask(turn, "raise", Cause(id_), title, None, YES_OR_NO, kept={"skill": skill, "ladder": ladder, "level": level})


def _price(turn: Turn, character: str, skill: str, ladder: str, to: int | None) -> int:
    """No level can be skipped."""
    rules, checks = Settings.needed(turn), turn.pack.checks
    level = turn.number(("characters", character, "skills", skill)) + 1
    if level > checks.skill_max:
        raise Refusal("out_of_range", name=checks.skill_name(skill), low=0, high=checks.skill_max)
    if to not in (None, level):
        raise Refusal("one_level_at_a_time", level=level)
    cost = rules.kinds[known("option", ladder, rules.kinds)].cost * level
    turn.afford(character, rules.track, cost)
    return cost


def _asks_to_raise(prompt: Prompt, character: str, skill: str) -> bool:
    return prompt.get("skill") == skill and prompt["cause"]["character"] == character


def _raise(turn: Turn, character: str, skill: str, ladder: str, to: int | None) -> None:
    sheet = Sheet(character)
    turn.pay(character, Settings.needed(turn).track, _price(turn, character, skill, ladder, to))
    turn.add(sheet.at("skills", skill), 1)
    turn.set(sheet.at("ladders", skill), ladder, soft=True)
    turn.set(sheet.at("raised", skill), turn.data["session"], soft=True)
    drop_prompts(turn, lambda prompt: _asks_to_raise(prompt, character, skill))


def raise_allowed(turn: Turn, answer: Answer) -> None:
    if agreed(turn, answer):
        _raise(turn, answer.cause.character, *map(answer.kept, ("skill", "ladder", "level")))


def set_ladders(turn: Turn, id_: str, ladders: dict[str, str]) -> None:
    for name, ladder in ladders.items():
        character, kinds = cast(Trained, turn.character(id_)), Settings.needed(turn).kinds
        key = turn.pack.checks.skill_key(character, name)
        if key not in character["ladders"]:
            room_for(character["ladders"], MAX_ITEMS)
        turn.set(("characters", id_, "ladders", key), known("option", ladder, kinds))
