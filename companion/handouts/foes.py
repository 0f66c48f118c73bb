"""Foe cards: the campaign's NPCs, and the pack's bestiary."""

import re
from dataclasses import dataclass
from itertools import count

from companion.handouts.belongings import Carried, Mark, Written, conditions_of, fields_of, gear_of
from companion.handouts.captions import roll_caption
from companion.handouts.picking import folded, require
from companion.handouts.pictures import data_url
from companion.handouts.progress import blank_track
from companion.handouts.sheets import NOBODY, panel_files, skills_of, stats_of
from companion.handouts.source import Json, Options, Source
from companion.rules.markup import to_plain
from companion.table import MemoryHistory, Refusal, Seat, Stamp, apply, decide, empty_state, parse_command, view

BLANK_CARDS = 6
FEW_LETTERS = 600
LINE = re.compile(r"([-*•] )?(\w+: )?(.+)")
MOST_LETTERS = 1_300
"""A card with more takes the page's width, and may run on to the next."""


@dataclass(frozen=True)
class FoeMove:
    name: str
    roll: str
    trigger: str


def foe_cards(source: Source, options: Options) -> list[Json]:
    """Blank ones, if there is no foe at all."""
    npcs = source.played.listed("npcs") if source.played else {}
    require(options.only, [*npcs, *source.pack.bestiary])
    order = {folded(name): place for place, name in enumerate(options.only)}
    foes = [(id_, npc) for id_, npc in npcs.items() if not order or folded(id_) in order]
    foes += [(id_, _placed(source, id_)) for id_ in source.pack.bestiary if not order or folded(id_) in order]
    foes.sort(key=lambda foe: order.get(folded(foe[0]), 0))
    cards = [_card(source, foe) for _, foe in foes]
    # Only cards that cannot grow are sure to be six to a page, so that blank ones can fill the last.
    even = len(cards) > BLANK_CARDS and all(card["brief"] for card in cards) and options.style != "large"
    return cards + [_card(source, {})] * (-len(cards) % BLANK_CARDS if even else 0 if cards else BLANK_CARDS)


def _placed(source: Source, id_: str) -> Json:
    """The GM's view of a bestiary's entry at an empty table, so that its numbers are those that play would give it."""
    pack, gm, ids = source.pack, Seat("gm"), count()
    command = parse_command({"id": "print", "type": "npc.create", "foe": id_})
    try:
        event = decide(
            pack, empty_state(), gm, command, history=MemoryHistory(), stamp=Stamp(0, lambda: f"i{next(ids)}")
        )
    except Refusal:  # The table would not take it either. What the pack says of it is still worth a card.
        return {"name": pack.bestiary[id_].name, "fields": {"notes": pack.bestiary[id_].text}, "listed": True}
    (npc,) = view(pack, apply(empty_state(), event), gm)["npcs"].values()
    return {**npc, "listed": True}


def _card(source: Source, npc: Json) -> Json:
    pack, being = source.pack, NOBODY | npc
    names = {name: it for rules in pack.mechanisms.on for name, it in rules.printed(source, being, {}).names.items()}
    gear = sorted(gear_of(source, npc, names.get("rolled_with", {})), key=lambda item: not item.weapon)
    fields = [field for field in fields_of(source, npc) if field.value]
    marks = [mark for mark in conditions_of(source, npc) if mark.on]
    moves = [pack.moves[id_] for id_ in npc.get("moves", ())]
    rolls = [FoeMove(move.name, roll_caption(source, move), to_plain(move.trigger)) for move in moves]
    skills = skills_of(source, being) if npc else []
    has_stats = any(being["stats"].values()) if npc else pack.npc_attack_move
    letters = _letters(gear, fields, marks, rolls) + 25 * len(skills)
    return names | {
        "name": being["name"],
        "kind": npc.get("kind", "npc"),
        "about": standing(source, npc),
        "portrait": data_url(source.played, npc.get("portrait")) if source.played else "",
        "counts_down": pack.harm.counts_down and "harm" not in npc,
        "points": pack.tracks[pack.harm.kept_on].name if pack.harm.counts_down else "",
        "hp": npc.get("hp") if npc.get("hp") != npc.get("max_hp") else None,
        "max_hp": npc.get("max_hp"),
        "harm": npc.get("harm") or None,
        "armor": npc.get("armor"),
        "reputation": npc.get("reputation"),
        "stats": stats_of(source, being, filled=bool(npc)) if has_stats else [],
        "skills": skills,
        "gear": gear,
        "moves": rolls,
        "conditions": marks,
        "injuries": [source.say(injury["words"]) for injury in npc.get("injuries", {}).values()],
        "fields": fields,
        "panels": panel_files(source),
        "lists": {field.id: lines for field in fields if (lines := _listed(field.value))},
        "quest": blank_track(source) if pack.progress and not pack.harm.counts_down else None,
        "long": letters > MOST_LETTERS,
        "brief": letters < FEW_LETTERS and not has_stats,
    }


def _listed(text: str) -> list[tuple[bool, str, str]]:
    """The lines of a text that has a list in it: whether each is an item, the word that leads it, and the rest."""
    lines = [found.groups("") for line in text.splitlines() if (found := LINE.fullmatch(line.strip()))]
    return [(bool(dash), lead, rest) for dash, lead, rest in lines] if any(dash for dash, _, _ in lines) else []


def standing(source: Source, npc: Json) -> list[str]:
    """Its kind, and where it stands."""
    about = [source.word(f"foe.{npc['kind']}")] if npc.get("kind", "npc") != "npc" else []
    if not npc or npc.get("listed"):
        return about + [source.word("bestiary")] * bool(npc)
    if npc["dead"]:
        about.append(source.say({"key": "status.dead"}))
    elif npc.get("status", {}).get("tone", "good") != "good":
        about.append(source.say(npc["status"].get("words")))
    characters = source.played.view["characters"] if source.played else {}
    if aboard := [source.say({"character" if it in characters else "npc": it}) for it in npc.get("passengers", ())]:
        about.append(source.word("foe.aboard", who=", ".join(aboard)))
    return about


def _letters(gear: list[Carried], fields: list[Written], marks: list[Mark], moves: list[FoeMove]) -> int:
    """A line that ends early counts for the rest of it too."""
    lines = [f"{item.name} {' '.join(item.details)} {item.notes}" for item in gear]
    lines += [line for field in fields for line in field.value.splitlines()]
    lines += [mark.name + mark.effect for mark in marks] + [move.name + move.roll + move.trigger for move in moves]
    return sum(len(line) + 30 for line in lines)
