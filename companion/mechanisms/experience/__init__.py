from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, NotRequired, TypedDict, cast

from pydantic import Field

from companion.core import Cause, Extra, Id, Pack, Paper, Refusal, Sheet, Turn, Words, words
from companion.core.commands import ForCharacter, Ids, Line
from companion.core.errors import known
from companion.core.events import Change, Taken
from companion.core.faults import Fault, Place, defined, fault
from companion.core.mechanism import Effect, Mechanism, Party, Printed
from companion.core.model import Reckoning, Tone, TrackId
from companion.core.numbers import moves_of, own_moves, track_value
from companion.core.pack import Advance
from companion.core.prompts import Answer, as_options, ask
from companion.core.state import Character
from companion.core.tracks import shift


class Learner(Character, total=False):
    highlights: list[str]
    advances: dict[str, Words]


def most_highlights(pack: Pack) -> int:
    return rules.highlights if (rules := Experience.of(pack)) else 0


class TakeAdvance(ForCharacter):
    """Takes an advance."""

    type: Literal["advance"]
    advance: Id | None = None
    """One of the pack's advances, or of the character's playbook's."""
    stat: Id | None = None
    move: Id | None = None
    text: Line = ""

    def play(self, turn: Turn) -> None:
        character, rules, sheet = turn.own(self.character), Experience.needed(turn), Sheet(self.character)
        turn.pay(self.character, rules.track, rules.cost(turn.pack, character))
        gives, stat = "stat" if self.stat else "move" if self.move else "other", self.stat
        said: list[Words] = []
        if self.advance:
            offered = rules.offered(turn.pack, cast(Learner, character))
            advance, name = offered[known("advance", self.advance, offered)]
            gives, stat = "stat" if advance.stat else advance.gives, advance.stat or stat
            said.append(name)
        if gives == "stat":
            if stat is None:
                raise Refusal("needs_stat")
            path = sheet.at("stats", known("stat", stat, turn.pack.own_stats))
            turn.put(path, turn.number(path) + 1)
            said.append(words.name_of("stats", stat))
            for other in turn.pack.mechanisms.on:
                other.stats_changed(turn, sheet, character["stats"])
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
    personal = True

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


class ExperienceView(TypedDict):
    highlights: list[str]
    advances: dict[str, Words]
    can_advance: NotRequired[dict[Literal["stats", "moves", "advances"], list[str]]]
    """While one is due: the stats that can still rise, the moves that can be learnt, and the advances on offer."""


class Experience(Mechanism):
    """A track that fills by rolling highlighted stats, and is spent on advances."""

    key = "experience"
    common = True
    upfront = "track advance_at advances"
    commands = (TakeAdvance,)
    extras = (Extra("sheet", "highlights", Ids, set_highlights, toggle=newest_highlights),)
    effects = (NewHighlights,)
    answers = {"highlight": highlight_picked}
    takes_advances = True
    maps = typed = ("advances",)

    track: TrackId = "xp"
    """The track that experience is marked on."""
    highlights: int = Field(0, ge=0, le=10)
    """How many stats are highlighted. Rolling one marks experience."""
    advance_at: Annotated[int, Field(ge=1, le=1000)] | Reckoning = 5
    """What an advance costs."""
    advances: dict[Id, Advance] = {}
    """What there is to pick from. Without any, the player words their own."""

    def faults(self, pack: Pack, place: Place) -> Iterable[Fault]:
        if self.highlights > len(pack.stats):
            yield fault("too_high", (*place, "highlights"), limit=len(pack.stats))
        most = track.max if (track := pack.tracks.get(self.track)) else None
        if isinstance(most, int) and isinstance(self.advance_at, int) and most < self.advance_at:
            yield fault("too_low", ("tracks", self.track, "max"), limit=self.advance_at)
        for name, advance in self.advances.items():
            yield from defined((*place, "advances", name, "stat"), advance.stat, pack.own_stats, "stats")

    def cost(self, pack: Pack, character: Character) -> int:
        return max(1, pack.names(character).reckon(self.advance_at))

    def offered(self, pack: Pack, character: Learner) -> dict[str, tuple[Advance, Words]]:
        """The game's and the playbook's, each with its name, less those that were taken as often as they may be."""
        listed = {id_: (it, self.name_of("advances", id_)) for id_, it in self.advances.items()}
        if book := pack.playbooks.get(name := character.get("playbook", "")):
            listed |= {
                id_: (it, words.name_of("playbooks", name, "advances", id_)) for id_, it in book.advances.items()
            }
        taken = [said[0] for said in character.get("advances", {}).values() if isinstance(said, list)]
        return {id_: (it, said) for id_, (it, said) in listed.items() if not it.times or taken.count(said) < it.times}

    def mark_experience(self, turn: Turn, character: str, why: Words) -> None:
        shift(turn, Cause(character), Sheet(character), self.track, 1, why)

    def rolled(self, turn: Turn, cause: Cause, terms: Taken) -> None:
        stat = terms.get("stat")
        if stat and cause.character and stat in cast(Learner, turn.character(cause.character)).get("highlights", ()):
            why = words.message("log.why.highlight", stat=words.name_of("stats", stat))
            self.mark_experience(turn, cause.character, why)

    def alerts(self, pack: Pack, character: Learner) -> Mapping[str, Words]:
        due = track_value(pack, character, self.track) >= self.cost(pack, character)
        return {"advance_due": words.message("status.advance_due")} if due else {}

    @staticmethod
    def character_view(pack: Pack, character: Learner) -> ExperienceView:
        shown = ExperienceView(highlights=character.get("highlights", []), advances=character.get("advances", {}))
        if (rules := Experience.of(pack)) and rules.alerts(pack, character):
            had = own_moves(pack, character) | pack.basic_moves
            stats = [name for name in pack.own_stats if character["stats"].get(name, 0) < pack.stats[name].max]
            moves = [name for name in pack.moves if name not in had]
            shown["can_advance"] = {"stats": stats, "moves": moves, "advances": list(rules.offered(pack, character))}
        return shown

    @staticmethod
    def printed(paper: Paper, character: ExperienceView, party: Party) -> Printed:
        advances = [paper.say(said) for said in character.get("advances", {}).values()]
        return Printed({"advances": advances}, right=max(len(advances), 1))

    @staticmethod
    def explain(change: Change) -> tuple[Words, Tone] | None:
        if change.path[2] != "highlights" or not change.after:
            return None
        return words.message("log.highlights", stats=[words.name_of("stats", it) for it in change.after]), "neutral"
