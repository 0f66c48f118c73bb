"""What a pack says about experience, and what a character keeps of it."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from companion.core.faults import Fault, Place, fault
from companion.core.mechanism import Mechanism
from companion.core.model import Id, Model, Text
from companion.core.pack import Pack
from companion.core.state import Character, Words


class Advance(Model):
    name: Text
    gives: Literal["stat", "move", "other"] = "other"


class Settings(Mechanism):
    key = "experience"

    track: Id = "xp"
    """The track that experience is marked on."""
    highlights: int = Field(0, ge=0, le=10)
    """How many stats are highlighted. Rolling one marks experience."""
    advance_at: int = Field(5, ge=1, le=1000)
    """What an advance costs."""
    advances: dict[Id, Advance] = {}
    """What there is to pick from. Without any, the player words their own."""

    def faults(self, pack: Pack, place: Place) -> Iterable[Fault]:
        if self.highlights > len(pack.stats):
            yield fault("too_high", (*place, "highlights"), limit=len(pack.stats))
        if (track := pack.tracks.get(self.track)) and track.max < self.advance_at:
            yield fault("too_low", ("tracks", self.track, "max"), limit=self.advance_at)


class Learner(Character, total=False):
    highlights: list[str]
    advances: dict[str, Words]


def most_highlights(pack: Pack) -> int:
    return rules.highlights if (rules := Settings.of(pack)) else 0
