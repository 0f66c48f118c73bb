"""An entry of a fight, told briefly: what it did to whom, and who fell."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from companion.core import Words, words
from companion.core.pack import CLOCK_FACE
from companion.core.views import Entry
from companion.handouts.source import Source

BOOKKEEPING = {"log.attack_of", "log.field.uses", "log.field.armor", "log.field.head_armor"}
"""What every attack does to its weapon, and to the armour that it hits."""
DEAD = words.message("log.npc_dead")
MIDNIGHT = CLOCK_FACE.index("12:00")


def briefly(source: Source, entry: Entry) -> list[str]:
    """Its side rolls without their dice, and its lines with each name said once."""
    say, attack = source.say, "whom" in entry
    rolls = [f"{say(roll['words'])} " + str(roll["total"]).replace("-", "−") for roll in entry.get("side_rolls", ())]
    lines = [_about(line["words"]) for line in entry.get("lines", ())]
    lines = [(who, text) for who, text in lines if text != DEAD or _is_vehicle(source, who)]  # ``falls`` tells it.
    lines = [(who, text) for who, text in lines if not (attack and _is_bookkeeping(text))]
    told = []
    for who, about in groupby(lines, lambda line: line[0]):
        texts = [say(text) for _, text in about]
        told += [say(words.titled(who, ", ".join(texts)))] if who else texts
    return rolls + told


def _is_bookkeeping(said: Words) -> bool:
    if not isinstance(said, dict):
        return False
    return said.get("key") in BOOKKEEPING or any(map(_is_bookkeeping, said.get("params", {}).values()))


def _about(said: Words) -> tuple[Words, Words]:
    """The character or NPC that a line begins with, if any, and the rest of it."""
    key, params = (said.get("key"), said.get("params", {})) if isinstance(said, dict) else (None, {})
    if key == "log.named":
        who, rest = _about(params["what"])
        return who, words.named(rest, params["why"])
    if key == "log.titled" and isinstance(params["title"], dict) and {"character", "npc"} & params["title"].keys():
        return params["title"], params["text"]
    return None, said


def tells_a_death(entry: Entry) -> bool:
    return any(_about(line["words"])[1] == DEAD for line in entry.get("lines", ()))


def falls(source: Source, entries: Sequence[Entry]) -> dict[str, bool]:
    """Who fell by a card and its answers, by name, and whether they died. Only what the card tells its reader."""
    fallen = {source.say(who): False for who in _brought_down(source, entries) if not _is_vehicle(source, who)}
    harm = source.pack.harm
    lowest = words.track_state(source.pack, harm.kept_on, 0) if harm.counts_down else None
    for who, text in (_about(line["words"]) for entry in entries for line in entry.get("lines", ())):
        dead = text == DEAD
        if who and (dead or text == lowest) and not _is_vehicle(source, who):
            fallen[source.say(who)] = dead
    return fallen


def _brought_down(source: Source, entries: Sequence[Entry]) -> Iterator[Words]:
    """Those whose points ran out, or whose harm clock reached midnight."""
    harm, moved = source.pack.harm, dict[tuple[str, str], tuple[int, int]]()
    track = source.pack.tracks.get(harm.kept_on)
    for effect in (effect for entry in entries for effect in entry.get("effects", ())):
        if effect["path"][2:] in (["hp"], ["tracks", harm.kept_on]):
            sheet = effect["path"][0], effect["path"][1]
            moved[sheet] = moved.get(sheet, (effect["before"],))[0], effect["after"]
    for (collection, id_), (before, after) in moved.items():
        if after < 1 <= before if harm.counts_down else track and track.style == "clock" and before < MIDNIGHT <= after:
            yield words.THINGS[collection](id_)


def _is_vehicle(source: Source, who: Words) -> bool:
    return bool(who and source.played and source.played.view["npcs"].get(who.get("npc"), {}).get("kind") == "vehicle")
