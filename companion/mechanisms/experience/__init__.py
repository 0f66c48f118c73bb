from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict, cast

from companion.core import words
from companion.core.commands import Ids
from companion.core.events import Change, Taken
from companion.core.mechanism import Extra, Party, Printed
from companion.core.model import Tone
from companion.core.numbers import own_moves, track_value
from companion.core.pack import Pack, Paper
from companion.core.prompts import Cause
from companion.core.state import Words
from companion.core.turn import Turn
from companion.mechanisms.experience.play import (
    NewHighlights,
    TakeAdvance,
    highlight_picked,
    newest_highlights,
    set_highlights,
)
from companion.mechanisms.experience.settings import Learner, Settings


class ExperienceView(TypedDict):
    highlights: list[str]
    advances: dict[str, Words]
    can_advance: NotRequired[dict[Literal["stats", "moves"], list[str]]]
    """While one is due: the stats that can still rise, and the moves that can be learnt."""


class Experience(Settings):
    """A track that fills by rolling highlighted stats, and is spent on advances."""

    commands = (TakeAdvance,)
    extras = (Extra("sheet", "highlights", Ids, set_highlights, toggle=newest_highlights),)
    effects = (NewHighlights,)
    answers = {"highlight": highlight_picked}
    maps = typed = ("advances",)

    def mark_experience(self, turn: Turn, character: str, why: Words) -> None:
        turn.add(("characters", character, "tracks", self.track), 1, why)

    def rolled(self, turn: Turn, cause: Cause, terms: Taken) -> None:
        stat = terms.get("stat")
        if stat and stat in cast(Learner, turn.character(cause.character)).get("highlights", ()):
            why = words.message("log.why.highlight", stat=words.name_of("stats", stat))
            self.mark_experience(turn, cause.character, why)

    def alerts(self, pack: Pack, character: Learner) -> Mapping[str, Words]:
        due = track_value(pack, character, self.track) >= self.advance_at
        return {"advance_due": words.message("status.advance_due")} if due else {}

    @staticmethod
    def character_view(pack: Pack, character: Learner) -> ExperienceView:
        shown = ExperienceView(highlights=character.get("highlights", []), advances=character.get("advances", {}))
        if (rules := Experience.of(pack)) and rules.alerts(pack, character):
            had = own_moves(pack, character) | pack.basic_moves
            stats = [name for name, stat in pack.stats.items() if character["stats"].get(name, 0) < stat.max]
            shown["can_advance"] = {"stats": stats, "moves": [name for name in pack.moves if name not in had]}
        return shown

    @staticmethod
    def printed(paper: Paper, character: ExperienceView, party: Party) -> Printed:
        advances = [paper.say(said) for said in character.get("advances", {}).values()]
        return Printed({"advances": advances}, right=len(advances))

    @staticmethod
    def explain(change: Change) -> tuple[Words, Tone] | None:
        if change.path[2] != "highlights" or not change.after:
            return None
        return words.message("log.highlights", stats=[words.name_of("stats", it) for it in change.after]), "neutral"
