"""What a condition or an item may change: the keys of its `modifies`."""

from companion.rules.pack import Pack

ALL = "all"


def modifiable(pack: Pack) -> list[str]:
    return [ALL, *pack.stats, *pack.moves, *pack.checks.offered()]


def takes_dice(pack: Pack, name: str) -> bool:
    """Only a roll of the pack's dice can be made with others. A check's die is fixed."""
    moves = [pack.moves[name]] if name in pack.moves else pack.moves.values()
    return any(move.way.rolls and move.way.banded for move in moves)
