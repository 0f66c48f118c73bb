"""Whether effects may throw dice of their own, so that a screen can offer real ones."""

from collections.abc import Iterable

from companion.core.mechanism import Effect
from companion.rules.effects import Choose, nested
from companion.rules.moves import Move
from companion.rules.pack import Pack


def option_effects(pack: Pack, move: Move | None, source: str) -> list[Effect]:
    listed = (pack.lists | (move.all_lists if move else {})).get(source)
    return [effect for option in listed.options.values() for effect in option.effects] if listed else []


def may_roll(pack: Pack, move: Move | None, effects: Iterable[Effect]) -> bool:
    """Dice that wait for a prompt's answer do not count: they are that prompt's."""
    at_once: list[Effect] = []
    for effect in effects:
        at_once.append(effect)
        if isinstance(effect, Choose) and effect.choose == "all":
            at_once.extend(nested([*option_effects(pack, move, effect.source), *effect.then]))
    return any(effect.throws_dice(pack) for effect in at_once)
