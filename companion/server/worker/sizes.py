"""Games that are too much for the server's own process. No built-in one is."""

from companion.dice import DiceError, odds
from companion.packs import Game
from companion.rules.pack import Pack

SMALL_LETTERS = 50_000
SMALL_TEXTS = 1500
SMALL_ODDS_STEPS = 20_000
"""A few milliseconds."""
SMALL_CHECK_DIE = 20


def is_large(game: Game) -> bool:
    return len(game.texts) > SMALL_TEXTS or sum(map(len, game.texts.values())) > SMALL_LETTERS


def has_large_odds(pack: Pack) -> bool:
    formulas = {move.way.throw(pack, move).formula for move in pack.moves.values()} | {
        edge.dice for edge in pack.edges.values()
    }
    return pack.checks.die > SMALL_CHECK_DIE or any(map(_takes_long, formulas))


def _takes_long(formula: str) -> bool:
    try:
        odds(formula, steps=SMALL_ODDS_STEPS)
    except DiceError as error:
        return error.code == "odds_too_hard"
    return False
