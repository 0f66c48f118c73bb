from collections.abc import Iterable

from pydantic import Field

from companion.core import Cause, Id, Pack, Paper, Sheet, Turn, Words, words
from companion.core.faults import Fault, Place, defined
from companion.core.harm import Blow, HarmSystem, armour_stops
from companion.core.mechanism import Effect, Party, Printed
from companion.core.model import Model, Text, Value
from companion.core.names import Names
from companion.core.sheets import add_injury, set_injury, treat
from companion.core.state import Being, Character, Injury
from companion.core.views import CharacterView, Status


class Level(Model):
    name: Text
    slots: int = Field(2, ge=1, le=10)
    text: Text = ""
    """Its penalty."""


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
    effects = (EaseHarm,)

    levels: list[Level] = Field(min_length=1, max_length=9)
    """From the lightest up. `@harm.1` is how many slots of the first are taken."""
    beyond: Text
    """What the card says of harm above the last level. It is the GM's to settle."""
    healing: Id | None = None
    """A track that new harm empties."""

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
        if not (dealt := armour_stops(turn, victim, blow)):
            return 0
        rows = enumerate(self.levels[dealt - 1 :], dealt)
        level = next((level for level, row in rows if _count(victim.of(turn.state), level) < row.slots), None)
        if level is None:
            turn.remark(words.titled(victim.name, words.packed("mechanisms", self.key, "beyond")), "bad")
            return 0
        if level > dealt:
            turn.remark(words.message("log.harm_climbs", level=dealt), "bad")
        add_injury(turn, victim, Injury(step=level, levelled=True, name=blow.name or None))
        if self.healing:
            turn.put(path := victim.at("tracks", self.healing), turn.range(path).low)
        return level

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
