"""A table's source, shape and ranges."""

from collections.abc import Iterator

from companion.core.faults import Fault, Place, defined, fault, rollable
from companion.dice import DiceError, odds
from companion.mechanisms import MECHANISMS
from companion.packs.checks.mechanisms import check_mechanism
from companion.rules.pack import Pack, Table
from companion.rules.sheet_names import blank_names
from companion.rules.tables import rows_of, span_of

FILLED_BY = {source: kind for kind in MECHANISMS for source in kind.sources}
WRITTEN_ROWS = (None, *(source for source, kind in FILLED_BY.items() if kind.extends_rows))


def check_table(pack: Pack, name: str) -> Iterator[Fault]:
    table, place = pack.tables[name], ("tables", name)
    yield from rollable((*place, "roll"), table.roll, blank_names(pack))
    if faults := list(_source(pack, table, place)):
        yield from faults
        return
    if any(table.source in rules.sources and any(check_mechanism(pack, rules)) for rules in pack.mechanisms.on):
        return  # Its rows cannot be worked out, and the mechanism's own fault says why.
    rows = rows_of(pack, table)
    width = len(table.columns) or (len(rows[0]) if rows else 0)
    if table.roll and not rows:
        yield fault("empty", (*place, "rows"))
    if rows and table.source not in WRITTEN_ROWS and len(rows[0]) != width:
        yield fault("columns", (*place, "columns"), found=width, wanted=len(rows[0]))
        return
    for at, row in enumerate(rows):
        if not row:
            yield fault("empty", (*place, "rows", at))
        elif len(row) != width:
            yield fault("row_width", (*place, "rows", at), found=len(row), wanted=width)
        elif table.roll and (len(str(row[0])) > 40 or not (span := span_of(row[0])) or span[0] > span[1]):
            yield fault("row_range", (*place, "rows", at, 0), found=row[0])


def _source(pack: Pack, table: Table, place: Place) -> Iterator[Fault]:
    if (kind := FILLED_BY.get(table.source or "")) and not kind.of(pack):
        yield fault("needs", (*place, "source"), needed=f"mechanisms.{kind.key}")
    if table.rows and table.source not in WRITTEN_ROWS:
        yield fault("unused", (*place, "rows"), other=f"source: {table.source}")
    match table.source:
        case "dvs":
            yield from defined((*place, "of"), table.of, pack.moves, "moves")
        case "states" if table.of is None:
            yield fault("missing", (*place, "of"), found="of")
        case "states":
            yield from defined((*place, "of"), table.of, pack.tracks, "tracks")


def gaps(pack: Pack) -> Iterator[Fault]:
    """The first total of each rollable table that draws nothing. That may be meant, so it only warns."""
    for name, table in pack.tables.items():
        try:
            totals = odds(table.roll, blank_names(pack)).distribution if table.roll else {}
        except DiceError:
            continue
        spans = [span for row in rows_of(pack, table) if totals and (span := span_of(row[0]))]
        for total in totals:
            if not any(low <= total <= high for low, high in spans):
                yield fault("row_gap", ("tables", name, "roll"), dice=table.roll, found=total)
                break
