"""The lists of options that are printed under a move."""

from dataclasses import dataclass

from markupsafe import Markup, escape

from companion.core.graded import Graded
from companion.handouts.captions import effect_caption, span_of
from companion.handouts.source import Source
from companion.rules.display import outcome_name
from companion.rules.effects import Choose, nested
from companion.rules.markup import to_inline_html
from companion.rules.moves import Move, OptionList
from companion.rules.outcomes import steps
from companion.rules.reading import read_by


@dataclass(frozen=True)
class Choices:
    name: str
    options: list[Markup]


def lists_of(source: Source, move_id: str) -> list[Choices]:
    """Its own, those of the pack's that it picks from, and its named DVs."""
    move, shown = source.pack.moves[move_id], source.described["moves"][move_id]["lists"]
    picks = [effect for effect in move.all_effects() if isinstance(effect, Choose)]
    common = {it.source: source.pack.lists[it.source] for it in picks if it.source in source.pack.lists}
    lists: list[Choices] = []
    for key, listed in (move.all_lists | {key: it for key, it in common.items() if key not in move.all_lists}).items():
        counts = {it.choose for it in picks if it.source == key}
        narrowed = all(option.when for option in listed.options.values())
        if narrowed and (counts == {"all"} or key not in move.all_lists):
            continue  # It only sorts out what happens, or names what is on the sheet.
        always = any(isinstance(it, Choose) and it.source == key for it in move.effects)
        when = "" if "outcome" in read_by(listed) or (always and listed.name) else _picked_on(source, move, key)
        name = " · ".join(filter(None, (listed.name, when))) or shown.get(key, {}).get("name", "")
        options = options_of(source, listed)
        if key in move.all_lists or all(options != other.options for other in lists):
            lists.append(Choices(name, options))
    if move.dvs:
        line = Markup("<strong>{}</strong> {}")
        difficulties = [line.format(source.word("dv", dv=entry.dv), entry.name) for entry in move.dvs.values()]
        lists.append(Choices("", difficulties))
    return lists


def options_of(source: Source, listed: OptionList) -> list[Markup]:
    options = [Markup(to_inline_html(it.text)) + effect_caption(source, it.effects) for it in listed.options.values()]
    # A named list usually says in its name that players may make up an option, so an ellipsis is enough.
    return options + [escape("…" if listed.name else source.word("own_option"))] * listed.own


def _picked_on(source: Source, move: Move, key: str) -> str:
    """Such as "Weak hit: choose 1", for outcomes that are not known by their totals alone."""
    counts: dict[str, list[str]] = {}
    for step in reversed(steps(source.pack, move)) if isinstance(move.way, Graded) else ():
        always = (it for it in move.effects if step.id in it.when.get("outcome", [step.id]))
        effects = nested([*always, *(move.outcomes[step.id].effects if step.id in move.outcomes else ())])
        if pick := next((it for it in effects if isinstance(it, Choose) and it.source == key), None):
            count = pick.choose if isinstance(pick.choose, int) else 0
            said = source.word("may_choose" if pick.optional else "choose", number=count) if count else ""
            counts.setdefault(said, []).append(
                span_of(move.kind, step.id, step.span) or outcome_name(source.pack, move, step)
            )
    return "; ".join(": ".join(filter(None, (", ".join(names), said))) for said, names in counts.items())
