"""The latest time by which the overlay will have shown a frame. It follows web/overlay/queue.js at its slowest."""

import math

from companion.core.views import Entry, Frame

READ_SECONDS = 2.4
MOST_WAVES = 4
ROLLS = ("move", "roll", "draw")
DEEDS = ("attack", "harm", "heal", "time", "fate", "injury", "npc", "hold", "advance", "award", "raise")


class Landings:
    def __init__(self) -> None:
        self._card = -math.inf
        """When the last card came up."""
        self._frame = -math.inf

    def add(self, frame: Frame, *, due: float, throw: float) -> float:
        """When a frame lands that reaches the overlay's queue at ``due``, if one throw takes ``throw`` seconds."""
        self._frame = max(self._frame, due)
        entry = _subject(frame)
        if entry and ((waves := _waves(entry) + _is_attack(entry) + _rereads(frame, entry)) or _has_card(entry)):
            self._frame = self._card = max(self._frame, self._card + READ_SECONDS) + waves * throw
        return self._frame


def _subject(frame: Frame) -> Entry | None:
    revealed = [cue["entry"] for cue in frame["cues"] if cue["kind"] == "revealed"]
    entry: Entry | None = next((it for it in frame["updates"] if it["id"] in revealed), frame.get("entry"))
    return None if entry is None or entry["quiet"] or entry["undone"] else entry


def _has_card(entry: Entry) -> bool:
    return entry["kind"] in ROLLS or ((entry["kind"] in DEEDS or "set_off" in entry) and "parent" not in entry)


def _rereads(frame: Frame, entry: Entry) -> bool:
    """The dice of a pool or a challenge that is amended are laid out again, for a throw."""
    amended = [cue["entry"] for cue in frame["cues"] if cue["kind"] == "amended"]
    return "dice" not in entry and any("way" in it and it["id"] in amended for it in frame["updates"])


def _is_attack(entry: Entry) -> bool:
    """The pauses between its roll, its damage and the bar add up to a throw at most."""
    keys = [line["words"].get("key") for line in entry["lines"] if isinstance(line["words"], dict)]
    damage = "log.harm" in keys or any(roll.get("damage") for roll in entry["side_rolls"])
    return entry["kind"] in ("move", "attack") and damage


def _waves(entry: Entry) -> int:
    """At most: each extra die may be a throw of its own."""
    inline = [die for part in entry.get("parts", ()) if isinstance(part, dict) for die in part["dice"]]
    sides = (entry.get("dice", inline), entry.get("against", {}).get("dice", []), entry.get("challenge", []))
    throws = max((1 + sum(bool(die.get("extra")) for die in dice) for dice in sides if dice), default=0)
    return min(throws, MOST_WAVES) + min(len(entry["side_rolls"]), MOST_WAVES - 1)
