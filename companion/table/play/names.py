"""What the ``@`` names of a formula read."""

from companion.core import Json, Sheet, Turn
from companion.core.numbers import protection, track_value
from companion.rules.sheet_names import sheet_names


def roll_data(turn: Turn, sheet: Sheet | None) -> Json:
    if sheet is None:
        return {}
    tracks = () if sheet.is_npc else turn.pack.tracks
    values = {name: track_value(turn.pack, turn.character(sheet.id), name) for name in tracks}
    being = sheet.of(turn.state)
    return sheet_names(turn.pack, being["stats"], values, being.get("skills", {}), protection(being))
