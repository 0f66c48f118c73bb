"""A passage is the blocks from one trigger up to the next. It may turn out to be a move."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from companion.interop.importer.blocks import Block
from companion.interop.importer.find.moves.parts import band_of, marks_in, move_length
from companion.interop.importer.phrases.lexicon import Lexicon
from companion.interop.importer.phrases.outcomes import Mark, find_marks
from companion.interop.importer.phrases.rolls import Roll, added_stats, find_roll, split_heading

MOST_MARKS = 40  # Text with more outcomes than this is a book about moves, not one move.


@dataclass(slots=True)
class Passage:
    blocks: list[Block]
    roll: Roll | None = None
    marks: list[Mark] = field(default_factory=list)
    is_move: bool = False
    against_character: list[Block] = field(default_factory=list)  # The move once more, for a player character.

    @classmethod
    def of(cls, blocks: list[Block], words: Lexicon) -> "Passage":
        own = blocks[: move_length(blocks, words)]
        return cls(blocks, roll_of(own, words), [mark for marks in marks_in(own, words) for mark in marks])

    @property
    def bands(self) -> set[str]:
        return {band_of(mark, self.marks[:MOST_MARKS])[0] for mark in self.marks[:MOST_MARKS]}


def roll_of(blocks: Sequence[Block], words: Lexicon) -> Roll | None:
    """The roll that comes before the outcomes, with the stats of any list of approaches."""
    texts = []
    for block, marks in zip(blocks, marks_in(blocks, words), strict=True):
        texts.append(block.plain[: marks[0].start] if marks else block.plain)
        if marks:
            break
    rolls = [roll for text in texts if (roll := find_roll(text, words))]
    roll = min(rolls, key=lambda roll: (roll.kind == "flat", roll.guessed), default=None)
    below = (find_roll(block.plain, words) for block in blocks[len(texts) :] if words(r"\(?<roll>").match(block.plain))
    roll = roll or next((each for each in below if each and each.kind == "stat"), None)
    for text in texts:
        label, colon, value = text.partition(":")
        if colon and not (roll and roll.stats) and words.field(label) == "stat":
            roll = split_heading(f"x ({value.strip(' .')})", words)[2] or roll
            roll = replace(roll, guessed=False) if roll else None
    added = added_stats(texts, words) if roll or any(find_marks(block.text, words) for block in blocks) else ()
    added = added if len(added) > 1 or roll is None else tuple(stat for stat in added if stat[0].isupper())
    added = () if roll and roll.kind == "any" and len(added) == 1 else added  # One stat after "any" is an example.
    if roll is None or (roll.kind in ("flat", "any") and added and not words("<no_stat>").search(texts[0][roll.at :])):
        return Roll("stat", added, dice=roll.dice if roll else "") if added else None
    if roll.kind == "stat":
        others = [stat for each in rolls if each.kind == "stat" and not each.guessed for stat in each.stats]
        listed = added_stats([text for text, block in zip(texts, blocks, strict=False) if block.kind == "item"], words)
        offered = listed if len(listed) > 1 else ()
        if roll.guessed and offered:
            return Roll("stat", offered, dice=roll.dice)
        stats = {stat.casefold(): stat for stat in (*others, *offered)} if len(roll.stats[0].split()) == 1 else {}
        return replace(roll, stats=tuple(({stat.casefold(): stat for stat in roll.stats} | stats).values()))
    return roll
