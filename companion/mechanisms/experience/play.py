"""Highlighting stats, and taking advances."""

from typing import Literal, cast

from companion.core import words
from companion.core.commands import ForCharacter, Line
from companion.core.errors import Refusal, known
from companion.core.mechanism import Effect
from companion.core.model import Id
from companion.core.numbers import moves_of
from companion.core.pack import Pack
from companion.core.prompts import Answer, Cause, as_options, ask
from companion.core.state import Sheet, Words
from companion.core.turn import Turn
from companion.mechanisms.experience.settings import Learner, Settings, most_highlights


class TakeAdvance(ForCharacter):
    """Takes an advance."""

    type: Literal["advance"]
    advance: Id | None = None
    """One of the pack's advances."""
    stat: Id | None = None
    move: Id | None = None
    text: Line = ""

    def play(self, turn: Turn) -> None:
        character, rules, sheet = turn.own(self.character), Settings.needed(turn), Sheet(self.character)
        turn.pay(self.character, rules.track, rules.advance_at)
        gives = "stat" if self.stat else "move" if self.move else "other"
        said: list[Words] = []
        if self.advance:
            gives = rules.advances[known("advance", self.advance, rules.advances)].gives
            said.append(rules.name_of("advances", self.advance))
        if gives == "stat":
            if self.stat is None:
                raise Refusal("needs_stat")
            path = sheet.at("stats", known("stat", self.stat, turn.pack.stats))
            turn.put(path, turn.number(path) + 1)
            said.append(words.name_of("stats", self.stat))
        elif gives == "move" and self.move:
            if known("move", self.move, turn.pack.moves) in moves_of(turn.pack, turn.state, character):
                raise Refusal("move_known_already")
            turn.set(sheet.at("granted"), [*character.get("granted", ()), self.move])
            said.append(words.name_of("moves", self.move))
        said += [self.text] if self.text else []
        turn.set(sheet.at("advances", turn.id), said or words.message("log.advance"))
        turn.log("advance", words.message("log.advance"), character=self.character, tone="good")
        if said:
            turn.chosen(said)


def set_highlights(turn: Turn, character: str, stats: list[str]) -> None:
    highlights = [known("stat", stat, turn.pack.stats) for stat in dict.fromkeys(stats)]
    if len(highlights) > most_highlights(turn.pack):
        raise Refusal("too_many_highlights", limit=most_highlights(turn.pack))
    turn.set(("characters", character, "highlights"), highlights or None)


def newest_highlights(pack: Pack, stats: list[str]) -> list[str]:
    return stats[-most_highlights(pack) :]


class NewHighlights(Effect):
    highlights: Literal["new"]
    """The GM highlights one stat, and the player whom the character knows best another."""

    def lacks(self, pack: Pack) -> str | None:
        return None if most_highlights(pack) else "mechanisms.experience.highlights"

    def happen(self, turn: Turn, cause: Cause) -> None:
        bonds = turn.character(cause.character).get("bonds", {})
        others = (id_ for id_ in turn.living() if id_ != cause.character)
        closest = max(others, key=lambda id_: bonds.get(id_, 0), default=None)
        title = words.message("prompt.highlight", who=words.character(cause.character))
        options = as_options((stat, words.name_of("stats", stat)) for stat in turn.pack.stats)
        turn.set(("characters", cause.character, "highlights"), None)
        for slot in range(most_highlights(turn.pack)):
            ask(turn, "highlight", cause, title, closest if slot == 1 else None, options)


def highlight_picked(turn: Turn, answer: Answer) -> None:
    before = cast(Learner, turn.character(answer.cause.character)).get("highlights", [])
    if answer.options[0] in before:
        raise Refusal("highlighted_already")
    kept = [*before, answer.options[0]][-(most_highlights(turn.pack) or 1) :]
    turn.set(("characters", answer.cause.character, "highlights"), kept)
