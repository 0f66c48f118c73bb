from companion.core import Extra, Turn
from companion.core.commands import Signed
from companion.core.mechanism import Fame


def _set_reputation(turn: Turn, npc: str, value: int) -> None:
    turn.set(("npcs", npc, "reputation"), value or None)


class Reputation(Fame):
    """How widely somebody is known, for the moves that have `roll: recognition` or `roll: opposed`."""

    key = "reputation"
    extras = (Extra("npc", "reputation", Signed, _set_reputation),)
