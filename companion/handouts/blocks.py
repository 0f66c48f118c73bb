"""A pack's moves, tables and rules, as the templates print them. Fields of type ``Markup`` are already safe."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from markupsafe import Markup, escape

from companion.handouts.belongings import listed_gear
from companion.handouts.captions import effect_caption, roll_caption, span_of
from companion.handouts.drawing import Wedge, wedges
from companion.handouts.move_lists import Choices, lists_of, options_of
from companion.handouts.picking import folded
from companion.handouts.source import Source
from companion.handouts.terms import term_line, terms_html
from companion.handouts.wording import when_said
from companion.rules.markup import to_html, to_inline_html
from companion.rules.moves import Case, Move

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
    has_cases: bool = False


@dataclass(frozen=True, kw_only=True)
class Block:
    id: str
    name: str
    html: Markup
    roll: str = ""
    ruling: Markup = Markup()  # noqa: RUF009
    kind: str = "rule"
    ticked: bool | None = None
    """For one with a box before its name."""


@dataclass(frozen=True, kw_only=True)
class MoveBlock(Block):
    kind: str = "move"
    trigger: Markup
    bands: list[Band]
    lists: list[Choices]
    group: str
    basic: bool
    playbooks: list[str]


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
    return [*(_table(source, name) for name in source.shown.tables), *_gear_table(source)]


def _gear_table(source: Source) -> list[TableBlock]:
    """For a game whose gear is a rule of its own, with tags that the pack explains."""
    if not (source.pack.tags and source.pack.gear):
        return []
    line = Markup('{} <span class="aside">{}</span>')
    gear = listed_gear(source, dict.fromkeys(source.pack.gear, 1), {})
    rows = [
        [escape(item.name), line.format(" · ".join([*item.details, *[""] * bool(item.notes)]).strip(), item.notes)]
        for item in gear
        if item.details or item.notes
    ]
    name, figures = source.word("gear"), [False, False]
    return [TableBlock(id="gear", name=name, html=Markup(), columns=[], rows=rows, figures=figures, clock=[])]


def rule_blocks(source: Source) -> list[Block]:
    notes = source.described["notes"]
    written = [Block(id=name, name=note["name"], html=Markup(note["html"])) for name, note in notes.items()]
    return written + _common_blocks(source)


def _common_blocks(source: Source) -> list[Block]:
    """The terms of every roll, the tags, and the named lists that no move prints."""
    pack, lines = source.pack, {}
    if rolled := next((name for name, move in pack.moves.items() if move.way.modified and not move.unmodified), None):
        lines["terms"] = source.word("any_roll"), [term_line(source, rolled, *term) for term in pack.terms.items()]
    lines["tags"] = source.word("tags"), [named_line(tag.name, tag.text) for tag in pack.tags.values() if tag.text]
    under_moves = {getattr(effect, "source", "") for move in pack.moves.values() for effect in move.all_effects()}
    for name, listed in pack.lists.items():
        if listed.name and name not in under_moves:
            lines[name] = listed.name, [Markup("<li>{}</li>").format(it) for it in options_of(source, listed)]
    return [Block(id=id_, name=name, html=as_list(items)) for id_, (name, items) in lines.items() if items]


def named_line(name: str, text: str) -> Markup:
    return Markup("<li><strong>{}{}</strong> {}</li>").format(name, "." * bool(text), Markup(to_inline_html(text)))


def as_list(lines: Iterable[Markup], style: str = "") -> Markup:
    opening = Markup('<ul class="{}">').format(style) if style else Markup("<ul>")
    return opening + Markup().join(lines) + Markup("</ul>")


def gm_move_blocks(source: Source) -> list[Block]:
    """The game's GM moves as one list, for the GM's copy."""
    lines = [named_line(it.name, it.text) for it in source.shown.gm_moves.values()]
    return [Block(id="gm_moves", name=source.word("gm_moves"), html=as_list(lines))] * bool(lines)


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
    for outcome in shown["outcomes"] if move.outcomes or move.kind != "oracle" else ():
        own, span = move.outcomes.get(outcome["id"]), span_of(move.kind, outcome["id"], outcome["span"])
        cases: list[Case] = []
        html = Markup() if own and _covers_a_term(move, own.cases) else Markup(outcome["html"])
        if variant := outcome["against_character_html"]:
            html += _lead_in(Markup("<em>{}:</em> ").format(source.word("against_character")), Markup(variant))
        usual = bool(html and outcome["span"]) and outcome["id"] not in move.outcomes
        if own:
            html = _add(html, effect_caption(source, own.effects))
            cases = [case for case in own.cases if not (html and case.text in own.text)]
            for case in cases:
                said = when_said(source, case.when, name) or source.word("sometimes")
                html += _lead_in(Markup("<em>{}:</em> ").format(said), Markup(to_html(case.text)))
        if not span or not html:
            html = _lead_in(Markup("<strong>{}.</strong> ").format(outcome["name"]), html)
        bands.append(Band(outcome["id"], outcome["name"], span, outcome["tone"], html, usual, bool(cases)))
    group = source.pack.groups.get(move.group or "")
    books = [book.name for book in source.pack.playbooks.values() if name in book.all_moves]
    return MoveBlock(
        id=name,
        name=move.name,
        html=_add(Markup(shown["html"]), effect_caption(source, move.effects)) + terms_html(source, name),
        ruling=Markup(shown["ruling_html"]),
        roll=roll_caption(source, move),
        trigger=Markup(shown["trigger_html"]),
        bands=bands,
        lists=lists_of(source, name),
        group=", ".join(books) or (group.name if group else ""),
        playbooks=books,
        basic=shown["basic"],
    )


def _covers_a_term(move: Move, cases: Sequence[Case]) -> bool:
    """Whether there is a case for each option of some term, so that the outcome's own text would only repeat them."""
    return any(
        term.options
        and term.options.keys() <= {it for case in cases if len(case.when) == 1 for it in case.when.get(id_, ())}
        for id_, term in move.terms.items()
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
