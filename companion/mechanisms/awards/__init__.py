from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, TypedDict

from pydantic import Field

from companion.core import Command, Extra, Id, Json, Pack, Paper, Turn, words
from companion.core.commands import GM, MAX_ITEMS, Amount, Ids, Numbers, Part, Query
from companion.core.errors import known
from companion.core.faults import Fault, Place, fault, wide_enough
from companion.core.mechanism import Mechanism, Party, Printed
from companion.core.model import TableId, TrackId


class AwardTerms(Part):
    finished: bool = True
    group: Amount = 0
    """The amount from the group's column. It counts only for a finished mission."""
    ratings: Annotated[dict[Id, Numbers], Field(max_length=MAX_ITEMS)] = {}
    """For a character, the amount from each playstyle's column."""
    characters: Ids | None = None
    """Who is awarded. Left out: everyone."""

    def points(self, turn: Turn) -> dict[str, int]:
        """The highest rating counts. The group's is among them only if the mission was finished."""
        rules = Awards.needed(turn)
        rows = turn.pack.rows_of(turn.pack.tables[rules.table])
        offered = ["0", *(str(int(row[0])) for row in rows if str(row[0]).isdecimal())]
        for id_, ratings in self.ratings.items():
            turn.character(id_)
            for style in ratings:
                known("option", style, rules.styles)
        for amount in (self.group, *(amount for ratings in self.ratings.values() for amount in ratings.values())):
            known("option", str(amount), offered)
        characters = turn.party() if self.characters is None else self.characters
        for id_ in characters:
            turn.character(id_)
        group = self.group if self.finished else 0
        return {id_: max([group, *self.ratings.get(id_, {}).values()]) for id_ in characters}


class Award(Command, AwardTerms):
    """Awards points for a game session."""

    type: Literal["award"]

    def play(self, turn: Turn) -> None:
        turn.log("award", words.message("log.award_finished" if self.finished else "log.award_unfinished"), tone="good")
        for id_, amount in self.points(turn).items():
            turn.add(("characters", id_, "tracks", Awards.needed(turn).track), amount)


class AwardQuery(Query, AwardTerms):
    seats = GM
    query: Literal["award"]

    def answer(self, turn: Turn) -> Iterator[Json]:
        yield {"points": self.points(turn)}


Styles = Annotated[list[Id], Field(max_length=2)]


class AwardsView(TypedDict):
    styles: list[str]


def _set_styles(turn: Turn, character: str, styles: list[str]) -> None:
    among = rules.styles if (rules := Awards.of(turn.pack)) else []
    turn.set(("characters", character, "styles"), [known("option", style, among) for style in styles] or None)


class Awards(Mechanism):
    """After a game session, the GM awards points from a table: for the group's deeds, or each player's playstyle."""

    key = "awards"
    commands = (Award,)
    queries = (AwardQuery,)
    extras = (Extra("sheet", "styles", Styles, _set_styles, "Primary and secondary playstyle."),)

    track: TrackId
    """The track that gains them."""
    table: TableId
    """Its rows begin with the amount. The next column is the group's."""
    styles: list[Id] = Field(min_length=1)
    """Ids for the remaining columns."""

    def faults(self, pack: Pack, place: Place) -> Iterable[Fault]:
        yield from wide_enough(pack, self.table, 2 + len(self.styles))
        for at, row in enumerate(pack.tables[self.table].rows if self.table in pack.tables else ()):
            if row and not isinstance(row[0], int):
                yield fault("want_number", ("tables", self.table, "rows", at, 0), found=row[0])

    @staticmethod
    def character_view(pack: Pack, character: AwardsView) -> AwardsView:
        return {"styles": character.get("styles", [])}

    @staticmethod
    def printed(paper: Paper, character: AwardsView, party: Party) -> Printed:
        rules, ranks = (
            Awards.of(paper.pack),
            dict(zip(character.get("styles", ()), ("primary", "secondary"), strict=False)),
        )
        names = zip(rules.styles, paper.pack.tables[rules.table].columns[2:], strict=False) if rules else ()
        ticks = [
            (paper.word(f"playstyle.{ranks[it]}", name=name) if it in ranks else name, it in ranks)
            for it, name in names
        ]
        return Printed({"styles": ticks}, left=(len(ticks) + 1) // 2)
