from typing import Literal, TypedDict

from companion.core import Cause, Pack, Paper, Refusal, Sheet, State, Turn, words
from companion.core import Id as Id
from companion.core.commands import ForCharacter, Rolling
from companion.core.events import Event, RollResult
from companion.core.mechanism import Mechanism, Party, Printed
from companion.core.model import TrackId, Value
from companion.core.numbers import track_range
from companion.core.prompts import Answer, ask, drop_prompts
from companion.core.rolling import Plan
from companion.core.state import Character, Choice

BURN = "burn"


def _beaten(result: RollResult, momentum: int = 0) -> int:
    return sum("success" in die or die["face"] < momentum for die in result.get("challenge", ()))


def _would_help(result: RollResult, momentum: int) -> bool:
    """A roll with no action die takes no momentum."""
    return bool(result["dice"]) and "burned" not in result and _beaten(result, momentum) > _beaten(result)


def _burn(turn: Turn, character: str, roll: Event) -> None:
    """What the roll's own outcome did to the momentum does not count, and the reset comes before the new one's."""
    rules = Momentum.needed(turn)
    path = Sheet(character).at("tracks", rules.track)
    changes = turn.entry(roll.data.get("settled_by", roll.id)).changes
    own = (it for it in changes if it.path == path and roll.id in it.outcome_of and not it.soft)
    momentum = turn.number(path) - sum((it.after or 0) - (it.before or 0) for it in own)
    if not _would_help(roll.data["result"], momentum):
        raise Refusal("burn_is_useless", track=words.name_of("tracks", rules.track))
    title = words.message("log.burn", track=words.name_of("tracks", rules.track), value=words.signed(momentum))
    turn.log("answer", title, roll.readers, character=character, move=roll.data["move"])
    turn.amend(roll, {"burned": momentum}, lambda: turn.put(path, rules.reset_of(turn.pack, turn.character(character))))


class BurnMomentum(Rolling, ForCharacter):
    """Burns momentum on the character's open roll, if that makes its outcome better."""

    type: Literal["momentum.burn"]

    def play(self, turn: Turn) -> None:
        Momentum.needed(turn)
        name = turn.able(self.character)["name"]
        if (roll := turn.open_roll(self.character)) is None:
            raise Refusal("no_open_roll", name=name)
        turn.follow(roll.id)
        _burn(turn, self.character, roll)


def _answered(turn: Turn, answer: Answer) -> None:
    if answer.options and answer.cause.move in turn.pack.moves:
        _burn(turn, answer.cause.character, turn.entry(answer.cause.roll or ""))
    else:
        turn.data["quiet"] = True


class MomentumView(TypedDict, total=False):
    momentum_reset: int


class Momentum(Mechanism):
    """A track that is burned after a `challenge` roll, to beat the dice below it. Below 0, it voids an action die."""

    key = "momentum"
    common = True
    commands = (BurnMomentum,)
    answers = {BURN: _answered}

    track: TrackId = "momentum"
    reset: Value = 2
    """Where burning leaves it."""

    def reset_of(self, pack: Pack, character: Character) -> int:
        return track_range(pack, character, self.track).clamp(pack.names(character).reckon(self.reset))

    def modify(self, turn: Turn, plan: Plan) -> None:
        if plan.cause.character and (momentum := turn.number(plan.cause.actor.at("tracks", self.track))) < 0:
            plan.void = -momentum

    def judged(self, turn: Turn, cause: Cause, result: RollResult) -> None:
        if not cause.character or "challenge" not in result:
            return
        track, momentum = words.name_of("tracks", self.track), turn.number(cause.actor.at("tracks", self.track))
        if result["rolled"] == result.get("void"):
            turn.remark(words.message("log.die_void", track=track), "bad")
        if turn.get(cause.actor.at("open_roll", "entry")) == cause.roll and _would_help(result, momentum):
            move = turn.pack.moves[cause.move or ""]
            step = move.way.steps(turn.pack, move)[_beaten(result, momentum)]
            reset = words.signed(self.reset_of(turn.pack, turn.character(cause.character)))
            better = words.outcome(turn.pack, cause.move or "", step.id, step.tone)
            option = Choice(id=BURN, words=words.message("prompt.burn_for", outcome=better, track=track, reset=reset))
            title = words.message("prompt.burn", track=track, value=words.signed(momentum))
            ask(turn, BURN, cause, title, cause.character, [option], least=0, optional=True, goes_first=True)

    def finish(self, turn: Turn, before: State) -> None:
        """The offer lapses with its roll."""
        drop_prompts(
            turn,
            lambda it: (
                it["kind"] == BURN
                and it["entry"] != turn.get(("characters", it["cause"]["character"], "open_roll", "entry"))
            ),
            soft=True,
        )

    @staticmethod
    def character_view(pack: Pack, character: Character) -> MomentumView:
        rules = Momentum.of(pack)
        return {"momentum_reset": rules.reset_of(pack, character)} if rules else {}

    @staticmethod
    def printed(paper: Paper, character: MomentumView, party: Party) -> Printed:
        return Printed({"momentum_reset": character.get("momentum_reset")}, left=1)
