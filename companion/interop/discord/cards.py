"""Entries and clocks as Discord embeds."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from companion.core.events import DieView, Thrown
from companion.core.views import CardLine, Entry, ModifierView, SideRoll
from companion.core.words import message, titled
from companion.locales import translate
from companion.locales.words import say

Json = dict[str, Any]

# Discord allows 256 for an author, 4,096 for a description, and 6,000 over a message's ten embeds.
MAX_AUTHOR = 120
MAX_DESCRIPTION = 3_000
MAX_PHRASE = 200
MAX_TITLE = 300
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


def _key(words: Any) -> str | None:
    return words.get("key") if isinstance(words, dict) else None


def _voided(entry: Entry) -> Entry:
    """An action die that counts for nothing is struck out, as a dropped one is."""
    if entry.get("way") == "challenge" and not entry["dice"][0]["value"]:
        return entry | {"dice": [entry["dice"][0] | {"dropped": True}]}
    return entry


def _group_result(entry: Entry) -> CardLine | None:
    return next((line for line in entry["lines"] if _key(line["words"]) == "log.group_result"), None)


def _told(entry: Entry) -> Entry:
    """One of a group's rolls has no verdict of its own, unless it is one that nothing can better."""
    if entry.get("waits") and entry.get("outcome") != "critical":
        return entry | {"tone": "neutral", "verdict": message("overlay.in_group")}
    return entry


@dataclass(frozen=True)
class Wording:
    """``view`` is the public view, which alone says whose names may be told."""

    language: str
    glossary: Mapping[str, str]
    view: Mapping[str, Any]

    def entry(self, entry: Entry) -> Json | None:
        """None for an entry that tells of no dice, attack or round, nor of what a group's dice or a track brought."""
        inline = [part for part in entry.get("parts", ()) if isinstance(part, dict)]
        rolled = "total" in entry or inline or entry["side_rolls"]
        fought = entry.get("kind") == "attack" or entry.get("fight") in ("start", "round", "end")
        followed = "set_off" in entry or _group_result(entry)
        if entry["hidden"] or entry["undone"] or not (rolled or fought or followed):
            return None
        entry, description = _told(entry), ""
        for line in filter(None, self._lines(entry, inline)):
            if length(description) + length(line) > MAX_DESCRIPTION - 2:
                description += "…"
                break
            description += f"{line}\n"
        embed: Json = {"description": description.strip(), "color": COLOURS[entry["tone"]]}
        if who := clipped(say(entry.get("who"), self.language, self.glossary, self.view), MAX_AUTHOR):
            embed["author"] = {"name": who}  # Discord reads no Markdown here.
        typed = any(die.get("typed") for die in (*entry.get("dice", ()), *entry.get("challenge", ())))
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
        group = _group_result(entry)
        if title := self._say(group["words"] if group else entry.get("title"), MAX_TITLE):
            track = entry.get("way") != "progress" and entry.get("progress")  # A progress roll names it below.
            whom = self._say(entry.get("whom", {"progress": track} if track else None))
            yield f"**{title}** → {whom}" if whom else f"**{title}**"
        yield " · ".join(self._say(term["words"]) for term in entry.get("terms_picked") or ())
        if inline:
            said = (part if isinstance(part, str) else _number(part["total"]) for part in entry["parts"])
            yield escaped(("" if not entry["struck"] else " ").join(said), MAX_TEXT)
            yield from map(self._throw, inline)
        if entry.get("way") == "progress" and entry["modifiers"]:
            yield f"{self._terms(entry['modifiers'], first='')} = **{_number(entry['total'])}**"
        elif "total" in entry and "move" in entry and not entry["dice"]:
            yield f"🎲 **{_number(entry['total'])}**"  # A foe's dice would give its numbers away.
        elif entry.get("way") == "pool":
            yield self._pool(entry)
        elif "total" in entry:
            yield self._throw(_voided(entry), entry.get("modifiers", ()))
        yield self._against(entry)
        verdict, text = self._say(entry.get("verdict")), self._say(entry.get("text"), MAX_TEXT)
        match = translate(self.language, "overlay.match") if entry.get("match") else ""
        yield " · ".join(filter(None, (verdict and f"**{verdict}**", match and f"**{match}**", text)))
        yield " · ".join(self._notes(entry))
        yield from (f"✓ {self._say(words)}" for words in entry["chosen"])
        rolls = entry["side_rolls"]
        if entry.get("kind") == "turns":
            rolls = sorted(rolls, key=lambda roll: -roll["total"])
        for roll in rolls:
            by = roll.get("by")
            what = titled(by, roll["words"]) if isinstance(by, dict) and "character" in by else roll["words"]
            yield f"{self._say(what)}: {self._side_roll(roll)}"
        yield from (f"▸ {self._say(line['words'])}" for line in entry["lines"] if line is not group)

    def _against(self, entry: Entry) -> str:
        if challenge := entry.get("challenge"):
            faces = ", ".join(f"{die['face']} {'✓' if die.get('success') else '✗'}" for die in challenge)
            return translate(self.language, "discord.challenge", dice=faces)
        if not (against := entry.get("against")):
            return ""
        what, total = self._say(against["words"]), _number(against["total"])
        if entry.get("way") == "oracle":
            return f"{what} {total}"
        return translate(self.language, "discord.against", what=what, total=total)

    def _notes(self, entry: Entry) -> Iterator[str]:
        """Why the result is not what the dice seem to say."""
        if entry.get("way") == "pool" and entry.get("formula", "").endswith("kl"):
            yield translate(self.language, "overlay.lowest")
        if "challenge" in entry and sum(it["value"] for it in (*entry["dice"], *entry["modifiers"])) > entry["total"]:
            yield translate(self.language, "overlay.capped", total=_number(entry["total"]))
        if burned := entry.get("burned"):
            yield translate(self.language, "overlay.burned", value=_number(burned, "+"))
        if lifted := entry.get("lifted"):
            yield translate(self.language, "overlay.lifted" if lifted > 0 else "overlay.lowered")

    def _pool(self, roll: Entry) -> str:
        """``2d Skirmish, +1d Push (6, 3, 1) → 6``"""
        terms = self._terms(roll["modifiers"], first="", unit=translate(self.language, "overlay.dice", dice=""))
        return f"🎲 {' '.join(filter(None, (terms, self._faces(roll['dice']))))} → **{_number(roll['total'])}**"

    def _side_roll(self, roll: SideRoll) -> str:
        """Dice that join a pool have no sum."""
        return f"🎲 {self._faces(roll['dice'])}" if _key(roll["words"]) == "log.more_dice" else self._throw(roll)

    def _terms(self, modifiers: Sequence[ModifierView], first: str = "+", unit: str = "") -> str:
        """``first`` is the sign of the first."""
        return ", ".join(
            f"{_number(it['value'], '+' if place else first)}{unit} {self._say(it['words'], 60)}"
            for place, it in enumerate(modifiers[:12])
        )

    def _faces(self, dice: Sequence[DieView]) -> str:
        faces = [self._face(die) for die in dice[:MAX_DICE]] + ["…"] * (len(dice) > MAX_DICE)
        return f"({', '.join(faces)})" if faces else ""

    def _throw(self, roll: Entry | Thrown, modifiers: Sequence[ModifierView] = ()) -> str:
        """``2d6 (5, 4) +1 Cool = 10``"""
        terms = [escaped(roll["formula"]), self._faces(roll["dice"]), self._terms(modifiers)]
        return f"🎲 {' '.join(filter(None, terms))} = **{_number(roll['total'])}**"

    def _face(self, die: DieView) -> str:
        if die["sides"] == "c":
            face = translate(self.language, "discord.heads" if die["face"] else "discord.tails")
        else:
            face = FATE_FACES.get(die["face"], "?") if die["sides"] == "f" else _number(die["face"])
        face += "!" if die.get("exploded") else ""
        return f"~~{face}~~" if die.get("dropped") or die.get("rerolled") else face
