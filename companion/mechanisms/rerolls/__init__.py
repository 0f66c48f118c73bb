from companion.core.mechanism import Mechanism


class Rerolls(Mechanism):
    """A player may throw a move's dice again, once. The GM always may."""

    key = "rerolls"
    only_setting = "allowed"
    lets_players = ("reroll",)

    allowed: bool = False
