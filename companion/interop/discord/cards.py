"""Entries and clocks as Discord embeds."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from companion.core.events import DieView, Thrown
from companion.core.views import Entry, ModifierView
from companion.locales import translate
from companion.locales.words import say

Json = dict[str, Any]

# Discord allows 256 for an author, 4,096 for a description, and 6,000 over a message's ten embeds.
MAX_AUTHOR = 120
MAX_DESCRIPTION = 3_000
MAX_PHRASE = 200
MAX_TEXT = 600
MAX_DICE = 30
COLOURS = {"good": 0x2E9E5B, "mixed": 0xE0A020, "bad": 0xD64545, "neutral": 0x7A8194}
FATE_FACES = {-1: "−", 0: "0", 1: "+"}

MARKDOWN = re.compile(r"[\\*_~`|<>#\[\]:-]|(?<=\d)\.(?= )")
# A zero-width space keeps a mention, a bare link and an invitation from being recognised.
LIVE = re.compile(r"(?<=@)|(?<=:)(?=//)|(?<=\w\.)(?=\w+/)")


def length(text: str) -> int:
    """In UTF-16 units, which is never fewer than Discord counts."""
    return len(text.encode("utf-16-le", "replace")) // 2


def size(embed: Json) -> int:
    texts = (embed["description"], embed.get("author", {}).get("name", ""), embed.get("footer", {}).get("text", ""))
    return sum(map(length, texts))


def clipped(text: str, limit: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= limit else f"{text[: limit - 1]}…"


def escaped(text: str, limit: int = MAX_PHRASE) -> str:
    """One line that Discord shows letter for letter."""
    return MARKDOWN.sub(r"\\\g<0>", LIVE.sub("\u200b", clipped(text, limit)))


def _number(value: float, sign: str = "") -> str:
    return f"{value:{sign}.10g}".replace("-", "−")


@dataclass(frozen=True)
class Wording:
    """``view`` is the public view, which alone says whose names may be told."""

    language: str
    glossary: Mapping[str, str]
    view: Mapping[str, Any]

    def entry(self, entry: Entry) -> Json | None:
        """None for an entry that tells of no dice, attack or round."""
        inline = [part for part in entry.get("parts", ()) if isinstance(part, dict)]
        rolled = "total" in entry or inline or entry["side_rolls"]
        fought = entry.get("kind") == "attack" or entry.get("fight") in ("start", "round", "end")
        if entry["hidden"] or entry["undone"] or not (rolled or fought):
            return None
        description = ""
        for line in filter(None, self._lines(entry, inline)):
            if length(description) + length(line) > MAX_DESCRIPTION - 2:
                description += "…"
                break
            description += f"{line}\n"
        embed: Json = {"description": description.strip(), "color": COLOURS[entry["tone"]]}
        if who := clipped(say(entry.get("who"), self.language, self.glossary, self.view), MAX_AUTHOR):
            embed["author"] = {"name": who}  # Discord reads no Markdown here.
        typed = any(die.get("typed") for die in entry.get("dice", ()))
        marks = [name for name, marked in (("amended", entry.get("amended")), ("typed", typed)) if marked]
        if marks:
            embed["footer"] = {"text": " · ".join(translate(self.language, f"discord.{name}") for name in marks)}
        return embed

    def clock(self, clock: Json) -> Json:
        segments, filled = clock["segments"], clock.get("filled")
        if filled is None:
            progress = translate(self.language, "discord.veiled")
        else:
            progress = f"{'●' * filled}{'○' * (segments - filled)} **{filled}/{segments}**"
        if filled == segments:
            progress += f" · {translate(self.language, 'discord.full')}"
        colour = COLOURS["bad" if filled == segments else "neutral"]
        if "colour" in clock:
            colour = int(clock["colour"][1:], 16)
        return {"description": f"**{escaped(clock['name'])}**\n{progress}", "color": colour}

    def _say(self, words: Any, limit: int = MAX_PHRASE) -> str:
        return escaped(say(words, self.language, self.glossary, self.view), limit)

    def _lines(self, entry: Entry, inline: list[Thrown]) -> Iterator[str]:
        if title := self._say(entry.get("title")):
            whom = self._say(entry.get("whom"))
            yield f"**{title}** → {whom}" if whom else f"**{title}**"
        if inline:
            said = (part if isinstance(part, str) else _number(part["total"]) for part in entry["parts"])
            yield escaped(("" if not entry["struck"] else " ").join(said), MAX_TEXT)
            yield from map(self._throw, inline)
        if "total" in entry and "move" in entry and not entry["dice"]:
            yield f"🎲 **{_number(entry['total'])}**"  # A foe's dice would give its numbers away.
        elif "total" in entry:
            yield self._throw(entry, entry.get("modifiers", ()))
        if against := entry.get("against"):
            what, total = self._say(against["words"]), _number(against["total"])
            yield translate(self.language, "discord.against", what=what, total=total)
        verdict, text = self._say(entry.get("verdict")), self._say(entry.get("text"), MAX_TEXT)
        yield " · ".join(filter(None, (verdict and f"**{verdict}**", text)))
        yield from (f"✓ {self._say(words)}" for words in entry["chosen"])
        rolls = entry["side_rolls"]
        if entry.get("kind") == "turns":
            rolls = sorted(rolls, key=lambda roll: -roll["total"])
        yield from (f"{self._say(roll['words'])}: {self._throw(roll)}" for roll in rolls)
        yield from (f"▸ {self._say(line['words'])}" for line in entry["lines"])

    def _throw(self, roll: Entry | Thrown, modifiers: Sequence[ModifierView] = ()) -> str:
        """``2d6 (5, 4) +1 Cool = 10``"""
        faces = [self._face(die) for die in roll["dice"][:MAX_DICE]] + ["…"] * (len(roll["dice"]) > MAX_DICE)
        added = [f"{_number(it['value'], '+')} {self._say(it['words'], 60)}" for it in modifiers]
        terms = [escaped(roll["formula"]), f"({', '.join(faces)})" if faces else "", ", ".join(added[:12])]
        return f"🎲 {' '.join(filter(None, terms))} = **{_number(roll['total'])}**"

    def _face(self, die: DieView) -> str:
        if die["sides"] == "c":
            face = translate(self.language, "discord.heads" if die["face"] else "discord.tails")
        else:
            face = FATE_FACES.get(die["face"], "?") if die["sides"] == "f" else _number(die["face"])
        face += "!" if die.get("exploded") else ""
        return f"~~{face}~~" if die.get("dropped") or die.get("rerolled") else face
