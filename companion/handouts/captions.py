"""Short captions for what a pack gives as data: a move's roll, its effects, a chance."""

from collections.abc import Iterable
from fractions import Fraction

from markupsafe import Markup

from companion.core.mechanism import Effect
from companion.core.words import signed
from companion.handouts.source import Source
from companion.handouts.wording import worded
from companion.rules.effects import MoveTrack, TouchClocks
from companion.rules.moves import Move
from companion.rules.reading import read_by

CRITICAL_SPAN = "6·6"


def roll_caption(source: Source, move: Move) -> str:
    """Such as "2d6 + Cool", and what the move costs."""
    # Where the move lists its DVs, the one that a form starts with is not the number to beat.
    parts = [move.way.caption(source, move.model_copy(update={"dv": None}) if move.dvs else move)]
    if move.high_is_bad:
        parts.append(source.word("high_is_bad"))
    for track, amount in move.cost.items():
        name = source.track_name(track)
        if isinstance(amount, int):
            parts.append(f"{signed(-amount)} {name}")
        else:
            said = worded(source, amount)
            parts.append(source.word("costs", what=f"{name}: {said}" if said else name))
    return " · ".join(dict.fromkeys(parts))


def span_of(kind: str, outcome: str, span: str) -> str:
    """A pool's critical is known by its two sixes."""
    return CRITICAL_SPAN if (kind, outcome) == ("pool", "critical") else span


def effect_caption(source: Source, effects: Iterable[Effect]) -> Markup:
    """Only under house rules, which can change what a result does to tracks and clocks without rewording it."""
    captions = []
    for effect in effects if source.pack.extends else ():
        if effect.when or effect.unless or read_by(effect):
            continue
        if isinstance(effect, MoveTrack) and effect.to is None:
            track = source.track_name(effect.track)
            track = source.word("of_target", track=track) if effect.who == "target" else track
            by = signed(effect.by) if isinstance(effect.by, int) else source.dice(effect.by).replace("-", "−")
            captions.append(f"{track} {'±' if effect.by == 'ask' else by}")
        elif isinstance(effect, TouchClocks) and isinstance(effect.clocks, int):
            tag = f" ({effect.tag})" if effect.tag else ""
            captions.append(f"{source.word('clock')}{tag} {signed(effect.clocks)}")
    return Markup(" <strong>[{}]</strong>").format("; ".join(captions)) if captions else Markup()


def percent(chance: Fraction | float) -> str:
    """Only a certainty reads as 100%, and nothing that can happen reads as 0%."""
    whole = int(chance * 100 + Fraction(1, 2))
    if whole == 0 and chance > 0:
        return "<1%"
    return ">99%" if whole == 100 and chance < 1 else f"{whole}%"
