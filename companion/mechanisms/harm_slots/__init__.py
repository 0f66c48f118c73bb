from collections.abc import Iterable
from typing import Literal, TypedDict

from pydantic import Field

from companion.core import Cause, Pack, Paper, Sheet, Turn, Words, words
from companion.core import Id as Id
from companion.core.faults import Fault, Place, defined
from companion.core.harm import Blow, HarmSystem, armour_stops
from companion.core.mechanism import Effect, Party, Printed
from companion.core.model import Model, MoveId, Text, TrackId, Value
from companion.core.names import Names
from companion.core.prompts import LAPSES, ask_for_move
from companion.core.sheets import add_injury, set_injury, treat
from companion.core.state import Being, Character, Injury
from companion.core.views import CharacterView, Status


class Level(Model):
    name: Text
    slots: int = Field(2, ge=1, le=10)
    text: Text = ""
    """Its penalty."""


class Dealt(TypedDict):
    """Harm before it has climbed."""

    id: str
    level: int
    name: Words
    healing: int
    """As it stood before."""


def _count(being: Being, level: int) -> int:
    return sum(injury["step"] == level for injury in being.get("injuries", {}).values())


class EaseHarm(Effect):
    personal = True

    ease: Value
    """Every harm of the character's drops so many levels."""

    def happen(self, turn: Turn, cause: Cause) -> None:
        by = max(0, turn.worked(cause, self.ease))
        for id_, injury in turn.character(cause.character)["injuries"].items():
            set_injury(turn, cause.actor, id_, injury, injury["step"] - by)


class HarmSlots(HarmSystem):
    """Named harm, in rows of slots. Harm that meets a full row climbs until it fits."""

    key = "harm_slots"
    common = True
    upfront = "levels beyond"
    effects = (EaseHarm,)
    reworks_blows = True

    levels: list[Level] = Field(min_length=1, max_length=9)
    """From the lightest up. `@harm.1` is how many slots of the first are taken."""
    beyond: Text
    """What the card says of harm above the last level. It is the GM's to settle."""
    healing: TrackId | None = None
    """A track that new harm empties."""
    move: MoveId | None = None
    """Offered on taking harm. Its effect `blow` changes the harm as it was dealt, before it climbed."""

    @property
    def worst_injury(self) -> int:
        return len(self.levels)

    @property
    def worst_blow(self) -> int:
        return len(self.levels) + 1

    def faults(self, pack: Pack, place: Place) -> Iterable[Fault]:
        return defined((*place, "healing"), self.healing, pack.tracks, "tracks")

    def formula_names(self) -> Iterable[str]:
        return (f"harm.{level}" for level in range(1, len(self.levels) + 1))

    def read_name(self, names: Names, name: str) -> int:
        return _count(names.being, int(name.partition(".")[2]))

    def hurt(self, turn: Turn, victim: Sheet, blow: Blow) -> int:
        if not (level := armour_stops(turn, victim, blow)):
            return 0
        healing = turn.number(victim.at("tracks", self.healing)) if self.healing else 0
        dealt = Dealt(id=turn.stamp.new_id(), level=level, name=blow.name or None, healing=healing)
        self._record(turn, victim, dealt)
        if self.move and blow.calls_for_move(level):
            about = words.injury(Injury(step=level, levelled=True))
            cause = Cause(victim.id, self.move, more={"dealt": dealt})
            ask_for_move(turn, cause, victim.id, self.move, about=about, optional=True, kept={LAPSES: True})
        return level

    def _record(self, turn: Turn, victim: Sheet, dealt: Dealt) -> None:
        rows = enumerate(self.levels[dealt["level"] - 1 :], dealt["level"])
        level = next((level for level, row in rows if _count(victim.of(turn.state), level) < row.slots), None)
        if level is None:
            turn.remark(words.titled(victim.name, words.packed("mechanisms", self.key, "beyond")), "bad")
            return
        if level > dealt["level"]:
            turn.remark(words.message("log.harm_climbs", level=dealt["level"]), "bad")
        add_injury(turn, victim, Injury(step=level, levelled=True, name=dealt["name"]), dealt["id"])
        if self.healing:
            turn.put(path := victim.at("tracks", self.healing), turn.range(path).low)

    def change_blow(self, turn: Turn, cause: Cause, by: int | Literal["dormant"]) -> None:
        """Several changes in one move add up. Harm that is avoided gives the healing back."""
        if "dealt" not in cause.more or by == "dormant":
            return
        victim, was = cause.actor, cause.more["dealt"]
        path = victim.at("injuries", was["id"])
        name = (turn.get(path) or was).get("name")
        dealt = cause.more["dealt"] = was | {"level": max(0, was["level"] + by), "name": name}
        turn.set(path, None, quiet=dealt["level"] > 0)
        if dealt["level"]:
            self._record(turn, victim, dealt)
        elif self.healing and was["level"]:
            turn.add(victim.at("tracks", self.healing), dealt["healing"])

    def heal(self, turn: Turn, character: str, amount: int) -> int:
        """Treats the worst."""
        all_ = turn.character(character)["injuries"]
        worst = max(all_, key=lambda id_: (all_[id_]["step"], id_), default=None)
        return treat(turn, character, worst, amount) if worst else 0

    def status_alive(self, pack: Pack, character: Character) -> Status:
        worst = min(max((it["step"] for it in character["injuries"].values()), default=0), len(self.levels))
        if not worst:
            return Status(words=words.message("status.unhurt"), tone="good")
        return Status(words=self.step_words(worst), tone="bad" if worst == len(self.levels) else "mixed")

    def step_words(self, step: int) -> Words:
        return self.name_of("levels", str(step - 1))

    @staticmethod
    def printed(paper: Paper, character: CharacterView, party: Party) -> Printed:
        rules = HarmSlots.of(paper.pack)
        return Printed({}, left=len(rules.levels) * 3 // 2 if rules else 0)
