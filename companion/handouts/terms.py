"""What is picked before a roll, as lines of a move."""

from markupsafe import Markup

from companion.core.model import names_in
from companion.core.words import message, signed
from companion.handouts.graded import oracle_numbers
from companion.handouts.source import Source
from companion.handouts.wording import when_said, worded
from companion.rolls.oracle import EVEN_ODDS
from companion.rules.effects import MoveTrack
from companion.rules.markup import to_plain
from companion.rules.terms import Term, TermOption, titled


def terms_html(source: Source, move_id: str) -> Markup:
    """The move's own terms, and the stats that it rolls instead of its usual one."""
    move, lines = source.pack.moves[move_id], []
    borrowed = {id_ for id_, term in move.terms.items() if "has" in term.when}  # The move that it needs words it.
    for other in move.instead:
        if borrowed.isdisjoint(other.when) and not _is_named(source, other.stat, move.text):
            said = source.word("instead", stat=source.pack.stats[other.stat].name)
            lines.append(_line(when_said(source, other.when, move_id) or source.word("sometimes"), said))
    if move.kind == "oracle" and (number := worded(source, EVEN_ODDS if move.dv is None else move.dv, move=move_id)):
        lines.append(_line(source.say(message("mod.yes_from")), number))
    terms = {id_: term for id_, term in move.terms.items() if id_ not in borrowed}
    bare = [id_ for id_, term in terms.items() if not (term.options or _about(source, move_id, term))]
    if len(bare) == 1:  # It only tells the server which case this is. Several are a list of things to check.
        del terms[bare[0]]
    lines += [term_line(source, move_id, id_, term) for id_, term in terms.items()]
    return Markup('<ul class="terms">{}</ul>').format(Markup().join(lines)) if lines else Markup()


def _is_named(source: Source, stat: str, text: str) -> bool:
    """Whether a text names it, or all the stats that it is derived from."""
    stats = source.pack.stats
    parts = [name for name in names_in(stats[stat].formula) if name in stats] or [stat]
    return all(stats[name].name in text for name in parts)


def _line(name: str, text: str) -> Markup:
    return Markup("<li><strong>{}{}</strong> {}</li>").format(name, ":" * bool(text), text)


def term_line(source: Source, move_id: str, id_: str, term: Term) -> Markup:
    name = term.name or titled(id_)
    if not term.options:
        return _line(name, _about(source, move_id, term))
    numbers = oracle_numbers(source.pack, move_id) if source.pack.moves[move_id].kind == "oracle" else {}
    options = []
    for option in term.options.values():
        about = f"{numbers[option.name]}+" if option.name in numbers else _about(source, move_id, option)
        options.append(f"{option.name} ({about})" if about else option.name)
    return _line(name, " ".join([to_plain(term.text), " · ".join(options)]).strip())


def _about(source: Source, move_id: str, option: TermOption) -> str:
    """What it adds and what its text says. With no text, what it does to tracks."""
    pool = source.pack.moves[move_id].kind == "pool"
    if isinstance(option.adds, int):
        adds = signed(option.adds) + source.word("die") * pool if option.adds else ""
    else:
        adds = (said := worded(source, option.adds, move=move_id)) and (said if said[0] == "−" else f"+{said}")
    prices = [
        f"{source.track_name(effect.track)} {signed(effect.by)}"
        for effect in option.effects
        if isinstance(effect, MoveTrack) and isinstance(effect.by, int) and effect.to is None and not effect.when
    ]
    text = to_plain(option.text).removesuffix(".")
    only = adds and (said := when_said(source, option.when, move_id)) and source.word("only_with", what=said)
    return ", ".join(filter(None, [adds, *([text] if text else prices or [only])]))
