"""Shared sheets: a crew, a ship, a party. They exist from the start, and every player may change them."""

from typing import Literal

from companion.core import Command, Id, Sheet, Turn, words
from companion.core.commands import AT_TABLE, Numbers
from companion.core.errors import known
from companion.table.play.characters.parts import Values, set_fields


class SetSheet(Command):
    """Sets a shared sheet's tracks outright, and its fields. Nothing is set off."""

    seats = AT_TABLE
    type: Literal["sheet.set"]
    sheet: Id
    tracks: Numbers = {}
    fields: Values = {}
    """An empty text clears one."""
    were: Values = {}
    """The texts that `fields` were typed over. Whatever somebody else has written there since is kept."""

    def play(self, turn: Turn) -> None:
        sheet = Sheet(known("sheet", self.sheet, turn.pack.sheets), "sheets")
        listed = turn.pack.sheets[sheet.id].tracks
        for track in self.tracks:
            known("track", track, listed)
        # Those whose maximum is a formula come last, since it may read the others.
        for track in sorted(self.tracks, key=lambda name: isinstance(listed[name].max, str)):
            turn.put(sheet.at("tracks", track), self.tracks[track])
        set_fields(turn, sheet, self.fields, self.were)
        turn.log("sheet", words.message("log.sheet"), who=sheet.name, quiet=True)
