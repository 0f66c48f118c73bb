"""Playbook sheets: a character sheet to begin on, and then the playbook's choices and moves."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import ceil
from typing import cast

from markupsafe import Markup

from companion.core.model import names_in
from companion.core.state import Being
from companion.handouts.belongings import listed_gear
from companion.handouts.blocks import Block, as_list, move_blocks, named_line
from companion.handouts.gauges import is_known
from companion.handouts.layout.fitting import lay_out, under_headings
from companion.handouts.picking import pick
from companion.handouts.sheets import NOBODY, sheet_of, stat_value
from companion.handouts.source import Json, Options, Source
from companion.rules.markup import to_html, to_inline_html
from companion.rules.sheets import Playbook, StartingChoice, StartingOption

SPARE = 6
"""In millimetres. A playbook that ran over its page would put all the later ones on the wrong side of the paper."""


def playbook_sheets(source: Source, options: Options) -> list[Json]:
    ids = pick({id_: id_ for id_ in source.pack.playbooks}, options.only)
    moves, sheets = {block.id: block for block in move_blocks(source)}, []
    for id_ in ids:
        book = source.pack.playbooks[id_]
        being = NOBODY | {"playbook": id_, "fields": book.values}
        learnt = source.word("playbook.optional")
        learnt += f" · {source.word('playbook.at_start', number=book.starts_with)}" * bool(book.starts_with)
        choices = [_choice(source, name, choice, being) for name, choice in book.choices.items()]
        groups: list[tuple[str, Sequence[Block]]] = [
            ("", [*_beginning(source, book, being), *choices, *_advances(source, book)]),
            (source.word("playbook.moves"), [replace(moves[name], ticked=True) for name in book.moves]),
            *((it.name, [replace(moves[name], ticked=False) for name in _given(it)]) for it in book.choices.values()),
            (learnt, [replace(moves[name], ticked=False) for name in book.optional_moves]),
        ]
        items = under_headings(groups)
        tried = (lay_out(source, options, book.name, items, spare=spare) for spare in (SPARE, 0))
        parts = [min(tried, key=lambda part: ceil(part.pages))] if items else []
        sheets.append(sheet_of(source, being, options) | {"parts": parts})
    return sheets


def _given(choice: StartingChoice) -> list[str]:
    return list(dict.fromkeys(move for option in choice.options.values() for move in option.moves))


def _beginning(source: Source, book: Playbook, being: Json) -> Iterator[Block]:
    creation, word, html = source.pack.creation, source.word, Markup(to_html(book.text))
    bold, handed_out = Markup("<p><strong>{}</strong> {}</p>"), ""
    if creation and creation.scores:
        handed_out = word("playbook.scores", scores=", ".join(map(str, creation.scores)))
    elif creation and creation.points:
        handed_out = word("playbook.points", points=creation.points)
        handed_out += f", {word('playbook.most', most=creation.most)}" * (creation.most is not None)
    html += bold.format(handed_out, "") if handed_out else Markup()
    html += Markup(to_html(creation.text)) if creation else Markup()
    if book.stat_lines:
        html += bold.format(word("playbook.or_line" if handed_out else "playbook.line"), "")
        html += as_list(
            (Markup("<li>{}</li>").format(_stats(source, book.stats | it)) for it in book.stat_lines), "pick"
        )
    elif book.stats:
        html += bold.format(f"{word('stats')}:", _stats(source, book.stats))
    starts = {it.name: it.start for it in source.pack.tracks.values() if names_in(it.start)}
    for name, start in starts.items():
        if is_known(source.pack, start, being) and (value := source.pack.names(cast(Being, being)).reckon(start)):
            html += bold.format(f"{name}:", value)
    if html:
        yield Block(id="start", name=word("playbook.start"), html=html)


def _stats(source: Source, line: Mapping[str, int]) -> str:
    stats = ((source.pack.stats[name], value) for name, value in line.items())
    return ", ".join(f"{stat.short or stat.name}\N{NO-BREAK SPACE}{stat_value(stat, value)}" for stat, value in stats)


def _choice(source: Source, id_: str, choice: StartingChoice, being: Json) -> Block:
    """Bare names run on in one paragraph."""
    abouts = [_about(source, option, being) for option in choice.options.values()]
    names = [option.name for option in choice.options.values()]
    if any(abouts):
        line = Markup("<li><strong>{}{}</strong> {}</li>")
        html = as_list((line.format(name, "." * bool(it), it) for name, it in zip(names, abouts, strict=True)), "pick")
    else:
        html = Markup('<p class="pick">{}</p>').format(Markup(" ").join(map(Markup("<span>{}</span>").format, names)))
    return Block(id=id_, name=choice.name, html=html, roll=source.word("choose", number=choice.count))


def _about(source: Source, option: StartingOption, being: Json) -> Markup:
    """Its text, or else the numbers of its gear."""
    items = [item for item in listed_gear(source, option.gear, being) if item.details]
    named = len(option.gear) > 1
    numbers = "; ".join(f"{item.name}: " * named + ", ".join(item.details) for item in items)
    return Markup(to_inline_html(option.text)) or (
        Markup('<span class="aside">{}</span>').format(numbers) if items else Markup()
    )


def _advances(source: Source, book: Playbook) -> Iterator[Block]:
    """One that may be taken a few times is listed as often."""
    lines = [named_line(it.name, "") for it in book.advances.values() for _ in range(min(it.times or 1, 4))]
    if lines:
        yield Block(id="advances", name=source.word("playbook.advances"), html=as_list(lines, "pick"))
