"""Moves and tables as HTML. Foundry runs no effects, so what they ask for is put into words."""

import re
from collections.abc import Iterable
from html import escape

from companion.core.mechanism import Effect
from companion.core.rolling import Step
from companion.locales import translate
from companion.rules.display import outcome_name
from companion.rules.effects import Choose, Hold, nested
from companion.rules.markup import to_html, to_inline_html
from companion.rules.moves import Move
from companion.rules.outcomes import UNBANDED, steps
from companion.rules.pack import Pack, Table
from companion.rules.tables import rows_of

_TIERS = ("failure", "partial", "success", "critical")


class Wording:
    def __init__(self, pack: Pack, move: Move) -> None:
        self.pack, self.move = pack, move
        self.steps = steps(pack, move)
        # pbta has three tiers and sometimes a fourth. Any other ladder is written out in the description.
        self.tiered = move.kind not in UNBANDED and len(self.steps) in (3, 4)

    def description(self) -> str:
        move = self.move
        parts = [f"<p>{to_inline_html(move.trigger)}</p>" if move.trigger else "", to_html(move.text)]
        parts += [self._asked(move.effects, move.text), "" if self.tiered else self._outcomes()]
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
        return "".join(map(self._list, names))

    def whole(self) -> str:
        return self.description() + (self._outcomes() if self.tiered else "") + self.choices()

    def _word(self, key: str, **params: object) -> str:
        return escape(translate(self.pack.language, f"importer.foundry.{key}", **params))

    def _label(self, step: Step) -> str:
        return outcome_name(self.pack, self.move, step)

    def _outcomes(self) -> str:
        worded = ((escape(step.span or self._label(step)), self._outcome(step)) for step in reversed(self.steps))
        return "".join(f"<p><strong>{label}:</strong></p>{text}" for label, text in worded if text)

    def _outcome(self, step: Step) -> str:
        own, band = self.move.outcomes.get(step.id), self.pack.outcomes.get(step.id)
        if own is None:
            return to_html(band.text) if band else ""
        html = to_html(own.text) + self._asked(own.effects, own.text)
        if other := own.against_character:
            html += f"<p><em>{self._word('against_character')}</em> {to_inline_html(other.text)}</p>"
            html += self._asked(other.effects, other.text)
        return html

    def _asked(self, effects: Iterable[Effect], text: str) -> str:
        html = ""
        for effect in nested(effects):
            if isinstance(effect, Hold) and not re.search(rf"\b{effect.hold}\b", text):
                html += f"<p>{self._word('hold', count=effect.hold)}</p>"
            elif isinstance(effect, Choose) and effect.source in self.move.all_lists:
                count = len(self.move.all_lists[effect.source].options) if effect.choose == "all" else effect.choose
                order = self._word("choose" if effect.by == "player" else f"choose_{effect.by}", count=count)
                if html or order.rstrip(":").casefold() not in text.casefold():
                    html += f"<p>{order}</p>"
                html += self._list(effect.source)
        return html

    def _list(self, name: str) -> str:
        choices = self.move.all_lists[name]
        items = "".join(f"<li>{to_inline_html(option.text)}</li>" for option in choices.options.values())
        return (f"<h4>{escape(choices.name)}</h4>" if choices.name else "") + f"<ul>{items}</ul>"


def table_html(pack: Pack, table: Table) -> str:
    head = "".join(f"<th>{escape(column)}</th>" for column in table.columns)
    rows = ("".join(f"<td>{to_inline_html(str(cell))}</td>" for cell in row) for row in rows_of(pack, table))
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    html = f"<table>{f'<thead><tr>{head}</tr></thead>' if head else ''}<tbody>{body}</tbody></table>"
    return html + to_html(table.text) + to_html(table.ruling)
