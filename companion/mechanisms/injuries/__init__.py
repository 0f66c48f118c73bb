from typing import Literal

from pydantic import Field

from companion.core import Cause, Pack, Paper, Sheet, Turn, words
from companion.core import Id as Id
from companion.core.harm import Blow, HarmSystem
from companion.core.mechanism import Party, Printed
from companion.core.model import MoveId, Text
from companion.core.prompts import ask_for_move
from companion.core.sheets import set_injury, treat, wound
from companion.core.state import Character
from companion.core.views import CharacterView, Status


class Injuries(HarmSystem):
    """Harm kept as named injuries, each at one of the pack's steps."""

    key = "injuries"
    common = True
    reworks_blows = True

    steps: list[Text] = Field(min_length=1, max_length=10)
    """Their names, from the lightest up."""
    move: MoveId | None = None
    """Rolled on taking harm."""

    @property
    def worst_injury(self) -> int:
        return len(self.steps)

    def is_rolled_against_injury(self, move_id: str) -> bool:
        return move_id == self.move

    def hurt(self, turn: Turn, victim: Sheet, blow: Blow) -> int:
        """The injury shows at once, and the harm move may then lighten it."""
        id_ = turn.stamp.new_id()
        step = wound(turn, victim.id, blow, id_)
        if self.move and blow.calls_for_move(step):
            about = words.injury({"step": step, "stepped": True}) if step else None
            ask_for_move(turn, Cause(victim.id, self.move, blow=f"{turn.id}/{id_}"), victim.id, self.move, about=about)
        return step

    def heal(self, turn: Turn, character: str, amount: int) -> int:
        """Treats the worst injury, and a dormant one last."""
        all_ = turn.character(character)["injuries"]
        worst = max(all_, key=lambda id_: (not all_[id_].get("dormant"), all_[id_]["step"], id_), default=None)
        return treat(turn, character, worst, amount) if worst else 0

    def change_blow(self, turn: Turn, cause: Cause, by: int | Literal["dormant"]) -> None:
        id_ = (cause.blow or "").partition("/")[2]
        if injury := turn.character(cause.character)["injuries"].get(id_):
            if by == "dormant":
                set_injury(turn, cause.actor, id_, injury | {"dormant": True}, injury["step"])
            else:
                set_injury(turn, cause.actor, id_, injury, injury["step"] + by)

    def status_alive(self, pack: Pack, character: Character) -> Status:
        worst = max((it["step"] for it in character["injuries"].values() if not it.get("dormant")), default=0)
        if not worst:
            return Status(words=words.message("status.unhurt"), tone="good")
        said = words.injury({"stepped": True, "step": worst})
        return Status(words=said, tone="bad" if worst >= len(self.steps) else "mixed")

    @staticmethod
    def printed(paper: Paper, character: CharacterView, party: Party) -> Printed:
        return Printed({}, left=2 * max(len(character.get("injuries", ())), 4))
