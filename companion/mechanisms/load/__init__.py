from collections.abc import Mapping
from typing import Literal, TypedDict

from companion.core import Cause, Pack, Paper, Turn, Words, words
from companion.core.events import Taken
from companion.core.mechanism import Effect, Mechanism, Party, Printed
from companion.core.model import Number, Text, Value
from companion.core.numbers import weight_of, worn
from companion.core.rolling import Plan
from companion.core.state import Being, Character


class Stow(Effect):
    personal = True

    stow: Literal["all"]
    """Nothing that the character has is equipped any more."""

    def happen(self, turn: Turn, cause: Cause) -> None:
        for id_ in worn(turn.character(cause.character)):
            turn.set(cause.actor.at("items", id_, "equipped"), False)


class Burden(TypedDict):
    carried: float
    limit: int


class LoadView(TypedDict, total=False):
    load: Burden


class Load(Mechanism):
    """How much a character can carry, and what more costs."""

    key = "load"
    common = True
    upfront = "name limit penalty"
    effects = (Stow,)

    name: Text
    """What the game calls it."""
    limit: Value
    extra: Value = 0
    """Weight that is no item's, such as that of coins on a track."""
    equipped: bool = False
    """Only what is equipped counts: the rest was left at home."""
    penalty: Number = 0
    """To every roll, while over the limit."""
    spare: Number = 0
    """How far over the limit one can go before `beyond` holds."""
    beyond: Text = ""
    """What the sheet, and the card of each roll, then say."""

    def burden(self, pack: Pack, being: Being) -> Burden:
        names = pack.names(being)
        carried = weight_of(being, equipped=self.equipped) + names.reckon(self.extra)
        return Burden(carried=carried, limit=max(0, names.reckon(self.limit)))

    def _over(self, pack: Pack, being: Being) -> float:
        burden = self.burden(pack, being)
        return burden["carried"] - burden["limit"]

    def _warning(self, pack: Pack, being: Being) -> Words:
        too_much = self.beyond and self._over(pack, being) > self.spare
        return words.packed("mechanisms", self.key, "beyond") if too_much else None

    def modify(self, turn: Turn, plan: Plan) -> None:
        if self.penalty and plan.cause.character and self._over(turn.pack, plan.cause.actor.of(turn.state)) > 0:
            plan.add(self.penalty, self.name_of())

    def rolled(self, turn: Turn, cause: Cause, terms: Taken) -> None:
        hindered = self.penalty and cause.character and not turn.pack.moves[cause.move or ""].unmodified
        if hindered and (warning := self._warning(turn.pack, cause.actor.of(turn.state))):
            turn.remark(warning, "bad")

    def alerts(self, pack: Pack, character: Character) -> Mapping[str, Words]:
        if self._over(pack, character) <= 0:
            return {}
        over = words.message("status.over", track=self.name_of(), most=self.burden(pack, character)["limit"])
        return {"load": self._warning(pack, character) or over}

    @staticmethod
    def character_view(pack: Pack, character: Character) -> LoadView:
        return {"load": rules.burden(pack, character)} if (rules := Load.of(pack)) else {}

    @staticmethod
    def printed(paper: Paper, character: LoadView, party: Party) -> Printed:
        """Where only what is equipped counts, the sheet lists the game's gear, to tick what is taken along."""
        if (rules := Load.of(paper.pack)) is None:
            return Printed({})
        burden = {"carried": f"{load['carried']:g}", "limit": load["limit"]} if (load := character.get("load")) else {}
        return Printed({"load": {"carried": "", "limit": ""} | burden, "ticks_gear": rules.equipped}, right=2)
