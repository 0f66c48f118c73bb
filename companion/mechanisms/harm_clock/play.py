"""What follows a blow: getting worse, being stabilised, and dying (the rulebook's "Rany i leczenie")."""

from typing import Literal, cast

from companion.core import Cause, Command, Refusal, State, Turn, Words, words
from companion.core.commands import Ids
from companion.core.harm import is_about_blow
from companion.core.mechanism import Effect, Who
from companion.core.prompts import YES_OR_NO, Answer, agreed, ask, drop_prompts
from companion.core.state import Prompt
from companion.mechanisms.harm_clock.blows import Blows
from companion.mechanisms.harm_clock.settings import DEAD, DOWN, Settings, Wounded


class PassTime(Command):
    """Lets time pass, for wounds that worsen or mend."""

    type: Literal["time.pass"]
    characters: Ids | None = None
    """Left out: everyone."""

    def play(self, turn: Turn) -> None:
        rules = Settings.needed(turn)
        turn.log("time", words.message("log.time_passes"))
        for id_ in turn.party() if self.characters is None else dict.fromkeys(self.characters):
            stable, path = cast(Wounded, turn.character(id_)).get("stabilized"), rules.path(turn, id_)
            harm = turn.number(path)
            if harm < rules.settles_at:
                turn.add(path, -1)
            elif harm == rules.settles_at or harm >= DOWN or stable:
                continue
            elif harm < DOWN - 1:
                turn.add(path, 1)
            elif not any(_may_worsen(prompt, id_) for prompt in turn.state["prompts"].values()):
                title = words.message("prompt.worsen", who=words.character(id_))
                ask(turn, "worsen", Cause(id_), title, None, YES_OR_NO)
        turn.admit_no_change()


def _may_worsen(prompt: Prompt, character: str) -> bool:
    return prompt["kind"] == "worsen" and prompt["cause"]["character"] == character


def worsen(turn: Turn, answer: Answer) -> None:
    if agreed(turn, answer):
        rules = Blows.needed(turn)
        if turn.number(rules.path(turn, answer.cause.character)) != DOWN - 1:
            raise Refusal("clock_moved_since")
        rules.mark(turn, answer.cause.character, 1)


def set_stabilized(turn: Turn, character: str, stabilized: bool) -> None:
    turn.set(("characters", character, "stabilized"), stabilized or None)


class Stabilize(Effect):
    stabilize: Who

    def aims_at_target(self) -> bool:
        return self.stabilize == "target"

    def happen(self, turn: Turn, cause: Cause) -> None:
        if who := cause.who(self.stabilize):
            set_stabilized(turn, who, True)


class Play(Blows):
    def change_track(self, turn: Turn, character: str, track: str, by: int, why: Words = None) -> int:
        """New harm ends stabilisation, however it is marked."""
        moved = turn.add(("characters", character, "tracks", track), by, why)
        if moved > 0 and track == self.track:
            set_stabilized(turn, character, False)
        return moved

    def guard(self, turn: Turn, character: str, track: str) -> None:
        """From 12:00 on, only the GM moves the clock."""
        if track == self.track and not turn.is_gm and turn.number(self.path(turn, character)) >= DOWN:
            raise Refusal("only_the_gm_now")

    def heal(self, turn: Turn, character: str, amount: int) -> int:
        if turn.number(self.path(turn, character)) >= DEAD:
            raise Refusal("dead_for_good", name=turn.character(character)["name"])
        self.guard(turn, character, self.track)
        return -turn.add(self.path(turn, character), -amount)

    def decide_fate(self, turn: Turn, character: str, *, dead: bool) -> None:
        path = self.path(turn, character)
        if not dead and (harm := turn.number(path)) != DOWN:
            raise Refusal("dead_for_good" if harm > DOWN else "not_down", name=turn.character(character)["name"])
        drop_prompts(turn, lambda prompt: is_about_blow(prompt, character) or _may_worsen(prompt, character))
        turn.put(path, DEAD if dead else DOWN - 1)

    def finish(self, turn: Turn, before: State) -> None:
        """Any command may settle a death, since it may close the last of a blow's prompts."""
        prompts_changed = turn.state["prompts"] is not before["prompts"]
        for id_, sheet in turn.state["characters"].items():
            changed = prompts_changed or sheet is not before["characters"].get(id_)
            if changed and (now := turn.fate(id_)) and now != self.fate(turn.pack, before, id_):
                turn.remark(words.message(f"log.fate.{now}", who=words.character(id_)), "bad")
                turn.data.pop("quiet", None)

    def refuse_the_dead(self, name: str) -> Refusal:
        return Refusal("only_the_gm_now")
