"""A pack's moves, tables and rules, as the templates print them. Fields of type ``Markup`` are already safe."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup, escape

from companion.handouts.captions import effect_caption, roll_caption
from companion.handouts.drawing import Wedge, wedges
from companion.handouts.picking import folded
from companion.handouts.source import Source
from companion.rules.markup import to_inline_html

FIGURE = re.compile(r"[-+−–—:×%≤≥.,/\d\s]*")


@dataclass(frozen=True)
class Band:
    """One outcome of a move."""

    id: str
    name: str
    span: str
    """Such as 7–9. The outcomes of a check have none, and are known by their names."""
    tone: str
    html: Markup
    usual: bool = False
    """The move has no text for this outcome, so the game's usual text is printed."""


@dataclass(frozen=True)
class Choices:
    name: str
    options: list[Markup]


@dataclass(frozen=True, kw_only=True)
class Block:
    id: str
    name: str
    html: Markup
    roll: str = ""
    ruling: Markup = Markup()  # noqa: RUF009
    kind: str = "rule"


@dataclass(frozen=True, kw_only=True)
class MoveBlock(Block):
    kind: str = "move"
    trigger: Markup
    bands: list[Band]
    lists: list[Choices]
    group: str
    basic: bool


@dataclass(frozen=True, kw_only=True)
class TableBlock(Block):
    kind: str = "table"
    columns: list[str]
    rows: list[list[Markup]]
    figures: list[bool]
    """Whether each column holds only numbers."""
    clock: list[Wedge]
    """The face to draw, for the states of a harm clock."""

    @property
    def sideways(self) -> bool:
        """A short ladder of numbers is printed with its rows as columns."""
        short = 4 < len(self.rows) <= 10 and all(len(cell) <= 3 for row in self.rows for cell in row)
        return short and all(self.figures) and 1 < len(self.columns) <= 4 and max(map(len, self.columns)) <= 8


def move_blocks(source: Source) -> list[MoveBlock]:
    return [_move(source, name) for name in source.pack.moves]


def table_blocks(source: Source) -> list[TableBlock]:
    return [_table(source, name) for name in source.shown.tables]


def rule_blocks(source: Source) -> list[Block]:
    notes = source.described["notes"]
    return [Block(id=name, name=note["name"], html=Markup(note["html"])) for name, note in notes.items()]


def gm_move_blocks(source: Source) -> list[Block]:
    """The game's GM moves as one list, for the GM's copy."""
    line = Markup("<li><strong>{}{}</strong> {}</li>")
    moves = source.shown.gm_moves.values()
    items = Markup().join(line.format(it.name, "." * bool(it.text), Markup(to_inline_html(it.text))) for it in moves)
    return [Block(id="gm_moves", name=source.word("gm_moves"), html=Markup("<ul>{}</ul>").format(items))] * bool(moves)


def all_blocks(source: Source) -> list[Block]:
    return [*table_blocks(source), *move_blocks(source), *rule_blocks(source)]


def named_blocks(source: Source, only: Sequence[str]) -> list[Block]:
    """Whatever this game has of the ids. Where a move and a table share one, both are meant."""
    order = {folded(name): place for place, name in enumerate(only)}
    named = [block for block in all_blocks(source) if folded(block.id) in order]
    return sorted(named, key=lambda block: order[folded(block.id)])


def block_ids(source: Source) -> list[str]:
    return [*source.shown.tables, *source.pack.moves, *source.shown.notes]


def _move(source: Source, name: str) -> MoveBlock:
    move, shown = source.pack.moves[name], source.described["moves"][name]
    bands = []
    for outcome in shown["outcomes"]:
        html = Markup(outcome["html"])
        if variant := outcome["against_character_html"]:
            html += _lead_in(Markup("<em>{}:</em> ").format(source.word("against_character")), Markup(variant))
        usual = bool(html and outcome["span"]) and outcome["id"] not in move.outcomes
        if own := move.outcomes.get(outcome["id"]):
            html = _add(html, effect_caption(source, own.effects))
        if not outcome["span"] or not html:
            html = _lead_in(Markup("<strong>{}.</strong> ").format(outcome["name"]), html)
        bands.append(Band(outcome["id"], outcome["name"], outcome["span"], outcome["tone"], html, usual))
    lists = []
    for key, choices in shown["lists"].items():
        effects = [effect_caption(source, option.effects) for option in move.all_lists[key].options.values()]
        options = [
            Markup(option["html"]) + caption for option, caption in zip(choices["options"], effects, strict=True)
        ]
        # A named list usually says in its name that players may make up an option, so an ellipsis is enough.
        named = move.all_lists[key].name
        own_option = [escape("…" if named else source.word("own_option"))] if choices["own"] else []
        lists.append(Choices(choices["name"], options + own_option))
    if move.dvs:
        line = Markup("<strong>{}</strong> {}")
        difficulties = [line.format(source.word("dv", dv=entry.dv), entry.name) for entry in move.dvs.values()]
        lists.append(Choices("", difficulties))
    group = source.pack.groups.get(move.group or "")
    books = ", ".join(book.name for book in source.pack.playbooks.values() if name in book.moves)
    return MoveBlock(
        id=name,
        name=move.name,
        html=_add(Markup(shown["html"]), effect_caption(source, move.effects)),
        ruling=Markup(shown["ruling_html"]),
        roll=roll_caption(source, move),
        trigger=Markup(shown["trigger_html"]),
        bands=bands,
        lists=lists,
        group=books or (group.name if group else ""),
        basic=shown["basic"],
    )


def _lead_in(lead: Markup, html: Markup) -> Markup:
    return Markup("<p>") + lead + (html[3:] if html.startswith("<p>") else Markup("</p>") + html)


def _add(html: Markup, end: Markup) -> Markup:
    if not end:
        return html
    return (html[:-4] if html.endswith("</p>") else html + Markup("<p>")) + end + Markup("</p>")


def _table(source: Source, name: str) -> TableBlock:
    table, shown = source.pack.tables[name], source.described["tables"][name]
    count = max(map(len, [table.columns, *shown["rows_html"]]))
    rows = [[Markup(cell) for cell in [*row, *[""] * (count - len(row))]] for row in shown["rows_html"]]
    track = source.pack.tracks.get(table.of or "") if table.source == "states" else None
    return TableBlock(
        id=name,
        name=table.name,
        html=Markup(shown["html"]),
        ruling=Markup(shown["ruling_html"]),
        roll=source.dice(table.roll or ""),
        columns=[*table.columns, *[""] * (count - len(table.columns))] if table.columns else [],
        rows=rows,
        figures=[all(len(row[at]) < 12 and FIGURE.fullmatch(row[at]) for row in rows) for at in range(count)],
        clock=wedges(6, unequal=True) if track and track.style == "clock" else [],
    )
