from typing import TypedDict

from companion.core import Pack
from companion.core.mechanism import Mechanism
from companion.core.state import Character


class RerollsView(TypedDict):
    can_reroll: bool


class Rerolls(Mechanism):
    """A player may throw a move's dice again, once. The GM always may."""

    key = "rerolls"
    only_setting = "allowed"
    lets_players = ("reroll",)

    allowed: bool = False

    @staticmethod
    def character_view(pack: Pack, character: Character) -> RerollsView:
        roll = character.get("open_roll")
        return {"can_reroll": bool(roll and not roll.get("rerolled") and Rerolls.of(pack))}
