"""Short captions for what a pack gives as data: a move's roll, its effects, a chance."""

from collections.abc import Iterable
from fractions import Fraction

from markupsafe import Markup

from companion.core import Sheet
from companion.core.mechanism import Effect
from companion.core.words import signed
from companion.handouts.source import Source
from companion.rules.effects import MoveTrack, TouchClocks
from companion.rules.moves import Move
from companion.rules.reading import read_by


def roll_caption(source: Source, move: Move) -> str:
    """Such as "2d6 + Cool", and what the move costs."""
    # Where the move lists its DVs, the one that a form starts with is not the number to beat.
    parts = [move.way.caption(source, move.model_copy(update={"dv": None}) if move.dvs else move)]
    if move.high_is_bad:
        parts.append(source.word("high_is_bad"))
    for track, amount in move.cost.items():
        if isinstance(amount, int):  # A formula is for the move's text to word.
            parts.append(f"{signed(-amount)} {_track_name(source, track)}")
    return " · ".join(parts)


def _track_name(source: Source, ref: str) -> str:
    found = source.pack.find("tracks", ref, Sheet(""))
    return source.pack.parts_of(found[0]).tracks[found[1]].name if found else ref


def effect_caption(source: Source, effects: Iterable[Effect]) -> Markup:
    """Only under house rules, which can change what a result does to tracks and clocks without rewording it."""
    captions = []
    for effect in effects if source.pack.extends else ():
        if effect.when or effect.unless or read_by(effect):
            continue
        if isinstance(effect, MoveTrack) and effect.to is None:
            track = _track_name(source, effect.track)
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
