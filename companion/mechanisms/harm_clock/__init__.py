from companion.core import Extra
from companion.core.commands import Ids
from companion.mechanisms.harm_clock import blows, play
from companion.mechanisms.harm_clock.play import Play
from companion.mechanisms.harm_clock.view import Standing


class HarmClock(Play, Standing):
    """Six unequal segments: the sixth is a death that can be undone, and past it is one that cannot."""

    commands = (play.PassTime,)
    extras = (
        Extra("gm_sheet", "stabilized", bool, play.set_stabilized, "GM only."),
        Extra(
            "gm_sheet",
            "debilities",
            Ids,
            blows.set_debilities,
            "GM only. Stats are left as they are.",
            toggle=lambda _, ids: ids,
        ),
    )
    effects = (play.Stabilize,)
    answers = {"debility": blows.take_debility, "worsen": play.worsen}
