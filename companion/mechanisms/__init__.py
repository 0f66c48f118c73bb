"""Rules that span moves. A pack switches one on by naming it, and tunes its settings.

Each is a folder here and a line below. It reaches the others only through ``core``.
"""

from importlib import import_module

from companion.core.mechanism import Mechanism

# New ones go last: a pack's revision is a digest of its settings in this order.
NAMES = (
    "experience",
    "bonds",
    "harm_clock",
    "hit_points",
    "injuries",
    "npc_harm",
    "projects",
    "vehicles",
    "checks",
    "ladders",
    "awards",
    "reputation",
    "ramming",
    "motor_pool",
    "sacrifice",
    "rerolls",
    "session_end",
    "token_pool",
    "attacks",
    "death_saves",
    "luck",
    "initiative",
    "momentum",
    "harm_slots",
    "load",
    "assets",
    "group_rolls",
    "no_gm",
    "endurance",
)
MECHANISMS: list[type[Mechanism]] = [
    getattr(import_module(f"{__name__}.{name}"), name.title().replace("_", "")) for name in NAMES
]
"""The folder ``harm_clock`` gives the class ``HarmClock``."""
