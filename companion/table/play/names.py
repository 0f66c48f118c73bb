"""What the ``@`` names of a typed formula read."""

from companion.core import Json, Sheet, Turn
from companion.rules.sheet_names import sheet_names


def roll_data(turn: Turn, sheet: Sheet | None) -> Json:
    return sheet_names(turn.pack, sheet.of(turn.state), turn.state) if sheet else {}
