"""Moves and tables as HTML. Foundry runs no effects, so what they ask for is put into words."""

import re
from collections.abc import Iterable, Iterator
from html import escape

from companion.core.graded import Graded
from companion.core.mechanism import Effect
from companion.core.model import Conditional
from companion.core.rolling import Step
from companion.locales import translate
from companion.rolls.oracle import EVEN_ODDS
from companion.rules.display import outcome_name
from companion.rules.effects import Choose, Hold, nested
from companion.rules.markup import to_html, to_inline_html
from companion.rules.moves import OptionList
from companion.rules.outcomes import UNBANDED, steps
from companion.rules.pack import Pack, Table
from companion.rules.tables import rows_of
from companion.rules.terms import TermOption, titled

_TIERS = ("failure", "partial", "success", "critical")


def _spoken(value: int | str) -> str:
    """A formula, without the marks that only Companion reads."""
    return str(value).replace("@", "").replace("_", " ")


class Wording:
    def __init__(self, pack: Pack, id_: str) -> None:
        move = pack.moves[id_]
        self.pack, self.id, self.move, self.terms = pack, id_, move, pack.terms_of(id_)
        self.steps = steps(pack, move)
        # pbta has three tiers and sometimes a fourth. Any other ladder is written out in the description.
        self.tiered = move.kind not in UNBANDED and len(self.steps) in (3, 4)

    def description(self) -> str:
        move = self.move
        parts = [f"<p>{to_inline_html(move.trigger)}</p>" if move.trigger else "", to_html(move.text)]
        parts += [f"<p>{line}</p>" for line in dict.fromkeys(self._rolling())]
        parts += [self._terms(), self._asked(move.effects, move.text), "" if self.tiered else self._outcomes()]
        if move.ruling:
            parts.append(f"<p><em>{self._word('ruling')}</em> {to_inline_html(move.ruling)}</p>")
        return "".join(parts)

    def results(self) -> dict[str, tuple[str, str]]:
        """Each tier's label and text."""
        if not self.tiered:
            return dict.fromkeys(_TIERS[:3], ("", ""))
        return {tier: (self._label(step), self._outcome(step)) for tier, step in zip(_TIERS, self.steps, strict=False)}

    def choices(self) -> str:
        """The lists that no outcome shows, such as the one that hold is spent on."""
        variants = [each for own in self.move.outcomes.values() for each in (own, own.against_character) if each]
        effects = nested([*self.move.effects, *(effect for variant in variants for effect in variant.effects)])
        shown = {effect.source for effect in effects if isinstance(effect, Choose)}
        names = sorted(self.move.all_lists.keys() - shown, key=lambda name: (name != self.move.spend, name))
        return "".join(self._list(self.move.all_lists[name]) for name in names)

    def whole(self) -> str:
        return self.description() + (self._outcomes() if self.tiered else "") + self.choices()

    def _word(self, key: str, **params: object) -> str:
        return escape(translate(self.pack.language, f"importer.foundry.{key}", **params))

    def _phrase(self, key: str, **params: object) -> str:
        return escape(translate(self.pack.language, f"foundry_export.{key}", **params))

    def _rolling(self) -> Iterator[str]:
        """What pbta's fields cannot hold of how the move is rolled."""
        move, stats = self.move, self.pack.stats
        if isinstance(move.way, Graded):
            yield self._phrase(move.kind, base=self._base(), dv=_spoken(EVEN_ODDS if move.dv is None else move.dv))
        elif isinstance(move.modifier, str):
            yield self._phrase("add", amount=_spoken(move.modifier))
        for other in move.instead:
            yield self._only(other) + self._phrase("instead", stat=stats[other.stat].name)

    def _base(self) -> str:
        """What makes a pool or a score."""
        move = self.move
        stats = [move.stat] if move.stat else move.way.stats_to_pick(self.pack, move)
        parts = [" / ".join(self.pack.stats[id_].name for id_ in stats)]
        if move.kind == "progress" and not stats:
            parts.append(translate(self.pack.language, "foundry_export.boxes"))
        if move.number:
            parts.append(move.number.name)
        if move.modifier not in (0, "@number"):
            parts.append(_spoken(move.modifier))
        return " + ".join(filter(None, parts)) or "0"

    def _terms(self) -> str:
        items = []
        for id_, term in self.terms.items():
            options = " / ".join(self._option(it.name or titled(key), it) for key, it in term.options.items())
            name = term.name or titled(id_)
            items.append(f"{name}: {options}" if options else self._option(name, term))
        listed = "".join(f"<li>{escape(item)}</li>" for item in items)
        return listed and f"<p>{self._phrase('terms')}</p><ul>{listed}</ul>"

    def _option(self, name: str, option: TermOption) -> str:
        """With what it adds to the roll or, where nothing is added, the value that the move reads."""
        if isinstance(option.adds, int) and option.adds:
            return f"{name} ({option.adds:+})"
        return f"{name} ({option.value})" if self.move.kind == "oracle" else name

    def _only(self, part: Conditional) -> str:
        """What leads a part that does not always hold."""
        if not (part.when or part.unless):
            return ""
        cases = [self._case(key, wanted) for key, wanted in part.when.items()]
        said = self._phrase("sometimes") if part.unless or not all(cases) else f"{escape(', '.join(cases))}:"
        return f"<em>{said}</em> "

    def _case(self, key: str, wanted: Iterable[str]) -> str:
        """Only a comparison and a term's options have words of their own."""
        if key == "if":
            return " / ".join(_spoken(it) for it in wanted if re.search("[<=>]", it))
        options = self.terms[key].options if key in self.terms else {}
        return " / ".join(options[id_].name for id_ in wanted if id_ in options)

    def _label(self, step: Step) -> str:
        return outcome_name(self.pack, self.move, step)

    def _heading(self, step: Step) -> str:
        if step.span and isinstance(self.move.way, Graded):
            return f"{self._label(step)} ({step.span})"
        return step.span or self._label(step)

    def _outcomes(self) -> str:
        worded = ((escape(self._heading(step)), self._outcome(step)) for step in reversed(self.steps))
        return "".join(f"<p><strong>{label}:</strong></p>{text}" for label, text in worded if text)

    def _outcome(self, step: Step) -> str:
        own, band = self.move.outcomes.get(step.id), self.pack.outcomes.get(step.id)
        if own is None:
            return to_html(band.text) if band else ""
        cases = "".join(f"<p>{self._only(case)}{to_inline_html(case.text)}</p>" for case in own.cases)
        html = to_html(own.text) + cases + self._asked(own.effects, own.text)
        if other := own.against_character:
            html += f"<p><em>{self._word('against_character')}</em> {to_inline_html(other.text)}</p>"
            html += self._asked(other.effects, other.text)
        return html

    def _asked(self, effects: Iterable[Effect], text: str) -> str:
        html = ""
        for effect in nested(effects):
            only = self._only(effect)
            if isinstance(effect, Hold) and effect.hold == "none":
                html += f"<p>{only}{self._phrase('no_hold')}</p>"
            elif isinstance(effect, Hold) and not re.search(rf"\b{re.escape(str(effect.hold))}\b", text):
                html += f"<p>{only}{self._word('hold', count=_spoken(effect.hold))}</p>"
            elif isinstance(effect, Choose) and (choices := self.pack.list_of(self.id, effect.source)[1]):
                order = self._order(effect, choices)
                if html or only or order.rstrip(":").casefold() not in text.casefold():
                    html += f"<p>{only}{order}</p>"
                html += self._list(choices)
        return html

    def _order(self, effect: Choose, choices: OptionList) -> str:
        if effect.choose == "all" and any(option.when or option.unless for option in choices.options.values()):
            return self._phrase("whichever")
        count = len(choices.options) if effect.choose == "all" else _spoken(effect.choose)
        if effect.by != "player":
            return self._word(f"choose_{effect.by}", count=count)
        return self._phrase("may_choose", count=count) if effect.optional else self._word("choose", count=count)

    def _list(self, choices: OptionList) -> str:
        items = "".join(f"<li>{to_inline_html(option.text)}</li>" for option in choices.options.values())
        return (f"<h4>{escape(choices.name)}</h4>" if choices.name else "") + f"<ul>{items}</ul>"


def table_html(pack: Pack, table: Table) -> str:
    head = "".join(f"<th>{escape(column)}</th>" for column in table.columns)
    rows = ("".join(f"<td>{to_inline_html(str(cell))}</td>" for cell in row) for row in rows_of(pack, table))
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    html = f"<table>{f'<thead><tr>{head}</tr></thead>' if head else ''}<tbody>{body}</tbody></table>"
    return html + to_html(table.text) + to_html(table.ruling)
