from collections.abc import Sequence

from companion.core import State
from companion.core.mechanism import Mechanism


class Rerolls(Mechanism):
    """A player may throw a move's dice again, once. The GM always may."""

    key = "rerolls"
    only_setting = "allowed"

    allowed: bool = False

    def lets_players(self, state: State) -> Sequence[str]:
        return ("reroll",)
