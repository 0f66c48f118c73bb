from companion.core import Extra, Turn, words
from companion.core import Id as Id
from companion.core.commands import Amount, DiceText
from companion.core.mechanism import Mechanism
from companion.core.model import Formula, Text, TrackId


def _pay_for_reroll(turn: Turn, character: str, amount: int | str) -> None:
    rules = Sacrifice.needed(turn)
    cost = abs(turn.amount(amount, words.name_of("tracks", rules.track)))
    turn.pay(character, rules.track, cost, rules.name_of())


class Sacrifice(Mechanism):
    """A track that can be lost or given up from the sheet."""

    key = "sacrifice"
    extras = (
        Extra(
            "reroll",
            "sacrifice",
            Amount | DiceText,
            _pay_for_reroll,
            "What is given up for it, from the pack's sacrifice track.",
        ),
    )

    name: Text
    """What the game calls giving some up."""
    text: Text = ""
    """Shown when a player does."""
    track: TrackId
    """What is given up."""
    dice: Formula = "1d6"
    """How much, unless the player says otherwise."""
