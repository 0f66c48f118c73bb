"""Clearing away what the game no longer has."""

from typing import Literal

from companion.core import Turn, words
from companion.core.commands import Command
from companion.core.prompts import drop_prompts
from companion.table.orphans import orphans_of


class ForgetOrphans(Command):
    """Takes whatever the game no longer has off the characters' sheets, and withdraws the choices that wait on it."""

    type: Literal["orphans.forget"]

    def play(self, turn: Turn) -> None:
        turn.log("sheet", words.message("log.orphans_forgotten"), quiet=True)
        for id_, character in turn.state["characters"].items():
            lost, at = orphans_of(turn.pack, character), ("characters", id_)
            for kind, name in lost:
                turn.set((*at, "hold" if kind == "move" else f"{kind}s", name), None, quiet=True)
            if granted := character.get("granted"):
                turn.set((*at, "granted"), [move for move in granted if ("move", move) not in lost], quiet=True)
        drop_prompts(turn, lambda prompt: prompt["cause"].get("move") not in (None, *turn.pack.moves))
