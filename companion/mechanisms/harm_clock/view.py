"""How a character with a harm clock stands."""

from typing import Literal, TypedDict, cast

from companion.core import Pack, Paper, State, Words, words
from companion.core.events import Change
from companion.core.harm import is_about_blow
from companion.core.mechanism import Party, Printed
from companion.core.model import Tone
from companion.core.numbers import track_value
from companion.core.views import Status
from companion.mechanisms.harm_clock.settings import DOWN, Settings, Wounded


class HarmClockView(TypedDict):
    debilities: list[str]
    stabilized: bool


class Standing(Settings):
    @staticmethod
    def character_view(pack: Pack, character: Wounded) -> HarmClockView:
        return {"debilities": character.get("debilities", []), "stabilized": bool(character.get("stabilized"))}

    @staticmethod
    def printed(paper: Paper, character: Wounded, party: Party) -> Printed:
        rules = Settings.of(paper.pack)
        rows = (len(rules.debilities) + 1) // 2 if rules else 0
        return Printed({**Standing.character_view(paper.pack, character), "tall": bool(rules)}, left=rows)

    def fate(self, pack: Pack, state: State, character: str) -> Literal["down", "dead"] | None:
        """While one of the blow's prompts is open, an answer may still save the character."""
        harm = track_value(pack, state["characters"][character], self.track) if character in state["characters"] else 0
        if harm < DOWN or any(is_about_blow(prompt, character) for prompt in state["prompts"].values()):
            return None
        return "down" if harm == DOWN else "dead"

    def status(self, pack: Pack, state: State, character: str) -> Status:
        sheet, end = cast(Wounded, state["characters"][character]), self.fate(pack, state, character)
        harm = track_value(pack, sheet, self.track)
        said, text = (words.track_state(pack, self.track, harm, part) for part in ("name", "text"))
        if harm >= DOWN and end is None:
            said, text = words.message("status.in_the_balance"), words.message("status.in_the_balance_text")
        elif self.settles_at < harm < DOWN and sheet.get("stabilized"):
            said = words.message("status.stabilized")
        tone: Tone = "good" if harm == 0 else "mixed" if harm <= self.settles_at else "bad"
        return Status(words=said, text=text, tone=tone, fate=end, revivable=end == "down" or None)

    @staticmethod
    def explain(change: Change) -> tuple[Words, Tone] | None:
        if change.path[2] != "stabilized":
            return None
        return (
            (words.message("status.stabilized"), "good")
            if change.after
            else (words.message("log.not_stabilized"), "bad")
        )
