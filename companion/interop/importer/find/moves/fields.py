"""From a move's parts to its fields in a pack."""

import re
from dataclasses import replace

from companion.interop.importer.blocks import Block, markdown
from companion.interop.importer.drafts import Data, Draft, filled, slug
from companion.interop.importer.find.moves.effects import Effect, bonuses, find_effects, full_stop
from companion.interop.importer.find.moves.options import Options
from companion.interop.importer.find.moves.parts import HIT, MovePart
from companion.interop.importer.phrases.lexicon import Lexicon
from companion.interop.importer.phrases.rolls import added_stats, find_roll
from companion.interop.importer.phrases.triggers import is_trigger
from companion.interop.importer.text import Text, capitalized

_ONLY_A_ROLL = r" ?(?:<roll> ?)?(?:\d\w\d+)? ?\+? ?(?:<any_stat> )?\w*\.?"
OUTCOMES = ("critical", "strong", "weak", "miss")


def compose(name: str, parts: list[MovePart], words: Lexicon) -> Draft:
    asked = find_effects(parts, words)
    doubts = list(dict.fromkeys(asked.doubts))
    trigger, parts[0].blocks = _trigger(parts[0].blocks, words)
    rest = [block for part in parts if not part.is_outcome for block in part.blocks]
    lists: dict[str, Data] = {}
    ids = {options: _list_id(options, lists, words) for options in asked.lists}

    def effects(places: list[int]) -> list[Effect]:
        found = []
        for effect in (effect for at in places for effect in asked.effects[at]):
            effect = effect | ({"from": ids[effect["from"]]} if "from" in effect else {})
            found.append({key: value for key, value in effect.items() if (key, value) != ("from", "options")})
        # Of two effects of a kind the later stands: "On a hit, choose 1. On a 10+, choose 2."
        kinds = {(next(iter(each)), each.get("from"), each.get("by"), each.get("label")): each for each in found}
        return list(kinds.values())

    def variant(band: str, *, against_character: bool) -> Data:
        case = [at for at, part in enumerate(parts) if part.against_character == against_character]
        own = [at for at in case if parts[at].band == band]
        shared = band != "miss" and (bool(own) or band != "critical")
        places = [at for at in case if parts[at].band == HIT and shared] + own
        if sum(not parts[at].continued for at in own) > 1 and "outcome_twice" not in doubts:
            doubts.append("outcome_twice")
        texts = [markdown(parts[at].blocks) for at in places]
        gap = "\n\n" if len(own) > 1 or any("\n" in text for text in texts) else " "
        texts[:-1] = [text + "." * text[-1:].isalnum() for text in texts[:-1]]
        if len(texts) > 1 and (label := re.match(r"[^:.]{1,30}: ", texts[0])):  # "For NPCs:" is said once.
            texts[1:] = [capitalized(text.removeprefix(label[0])) for text in texts[1:]]
        return filled({"text": gap.join(filter(None, texts)), "effects": effects(places)})

    bounds = {part.band: part.lowest for part in parts if part.lowest and part.band != HIT}
    ladder = [bounds.get(band, usual) for band, usual in (("weak", 7), ("strong", 10), ("critical", 12))]
    if ladder[0] >= ladder[1] or (ladder[1] >= ladder[2] and any(each.band == "critical" for each in parts)):
        bounds = {}
        doubts.append("odd_ranges")
    outcomes: dict[str, str | Data] = {}
    for band in OUTCOMES:
        usual, against = variant(band, against_character=False), variant(band, against_character=True)
        fields = filled({"from": bounds.get(band), **(usual or against), "against_character": usual and against})
        if fields:
            outcomes[band] = fields["text"] if list(fields) == ["text"] else fields
    if {"strong", "miss"} <= outcomes.keys() and "weak" not in outcomes:
        doubts.append("no_weak_hit")
    plain = lists.pop("options", {}).get("options")
    spend = ids[asked.spend] if asked.spend else "options"
    data = {
        "trigger": trigger.markdown(),
        "text": markdown(rest),
        "effects": effects([at for at, part in enumerate(parts) if not part.is_outcome]),
        "outcomes": outcomes,
        "options": plain,
        "lists": lists,
        "spend": "" if spend == "options" else spend,
    }
    return Draft("moves", {"name": name} | filled(data), doubts=[(code, {}) for code in doubts])


def _list_id(options: Options, lists: dict[str, Data], words: Lexicon) -> str:
    """Add a list to the move's, unless it is there already: documents repeat one under each outcome."""
    entries: Data = {}
    for item in options.items:
        granted = list(bonuses(item.plain, words))
        entry = {"text": item.markdown(), "effects": granted} if granted else item.markdown()
        entries[slug(item.plain, "option", entries, words=4)] = entry
    same = next((key for key, other in lists.items() if other["options"] == entries), None)
    key = same or slug(options.name.partition(" – ")[0], "options", lists, words=3)
    if key == "options" and options.name and not words.field(options.name):
        key = slug("", "list", lists)
    lists.setdefault(key, filled({"name": options.name, "options": entries}))
    return key


def _trigger(blocks: list[Block], words: Lexicon) -> tuple[Text, list[Block]]:
    """The sentence that says when the move is made, and the blocks without it or its labels."""
    blocks = _unlabelled(blocks, words)
    sentences = [
        (at, place, sentence)
        for at, block in enumerate(blocks)
        if block.kind == "paragraph"
        for place, sentence in enumerate(block.text.sentences())
    ]
    rolls = [entry for entry in sentences if find_roll(entry[2].plain, words) or added_stats([entry[2].plain], words)]
    triggers = [entry for entry in sentences if is_trigger(entry[2].plain, words)]
    conditions = [entry for entry in sentences if words("<if> ").match(entry[2].plain)]
    labelled = [entry for entry in sentences[:1] if blocks[0].number]
    best = labelled or [each for each in triggers if each in rolls] or triggers
    best = best or [each for each in conditions if each in rolls] or conditions[:1] or rolls[:1]
    if not best:
        return Text(), blocks
    at, place, trigger = best[0]
    others = blocks[at].text.sentences()
    rest = replace(blocks[at], text=Text.join(others[:place] + others[place + 1 :], " "))
    if at == len(blocks) - 1 and place == len(others) - 1:
        trigger = full_stop(trigger, words)
    return trigger.capitalized(), [*blocks[:at], *([rest] if rest.text else []), *blocks[at + 1 :]]


def _unlabelled(blocks: list[Block], words: Lexicon) -> list[Block]:
    """Drop labels such as "Results:". What "Trigger:" labelled comes first, with a ``number`` to mark it."""
    out: list[Block] = []
    awaited = stat_follows = False
    for block in blocks:
        label, colon, value = block.plain.partition(":")
        part = words.field(label) if colon or block.kind == "heading" else None
        if (part == "stat" or stat_follows) and words(_ONLY_A_ROLL).fullmatch(block.plain if stat_follows else value):
            stat_follows = part == "stat" and not value
        elif part == "trigger" and not value:
            awaited = True
        elif part == "trigger" or awaited:
            kept = block.text[: len(label)] if words("<when>").match(label) and not is_trigger(value, words) else Text()
            text = block.text if awaited else Text.join([kept, block.text[len(label) + 1 :].strip()], " ")
            out.insert(0, Block("paragraph", text, number="1"))
            awaited = False
        elif value or part not in ("results", "text"):
            out.append(block)
    return out
