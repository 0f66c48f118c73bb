"""Sort a document's blocks into moves, tables and notes. Every block ends up in one of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from companion.interop.importer.blocks import GUESSED, Block, markdown, span
from companion.interop.importer.drafts import Draft, skipped
from companion.interop.importer.find.moves import MoveFinder
from companion.interop.importer.find.sections import Section, split_sections
from companion.interop.importer.find.tables import find_tables, unfold_moves
from companion.interop.importer.phrases.lexicon import Lexicon
from companion.interop.importer.phrases.outcomes import find_marks

_NOTE_LENGTH = 30_000


def find(blocks: Sequence[Block], title: str, words: Lexicon) -> list[Draft]:
    """``title`` names what comes before the first heading."""
    found = split_sections(list(unfold_moves(blocks, words)), words)
    finder = MoveFinder(found, words)
    drafts: list[Draft] = []
    bare: list[Block] = []  # Headings with nothing under them.
    for section, following in pairwise([*found, Section(None)]):
        moves, left = finder.find(section)
        named = section.heading is not None and any(draft.lines[0] == section.heading.lines[0] for draft in moves)
        alone = len(found) == 1 and len(left) == 1
        tables, left = find_tables(left, "" if named else section.title or (title if alone else ""), words)
        left = [block for block in left if block.text]
        if section.heading and not (moves or tables or left):
            if following.parent is not section or (section.level >= GUESSED and bare):
                bare.append(section.heading)
            else:
                drafts.append(skipped(section.title, "heading", section.heading.lines))
            continue
        drafts += [*_headings(bare), *moves, *tables, *notes(section.title or title, left, words)]
        bare = []
    return sorted([*drafts, *_headings(bare)], key=lambda draft: draft.lines[0])


def _headings(bare: list[Block]) -> Iterator[Draft]:
    if bare:
        text = markdown(Block("paragraph", block.text) for block in bare[1:])
        yield Draft("notes", {"name": bare[0].plain, "text": text[: _NOTE_LENGTH * 3]}, span(bare))


def notes(name: str, blocks: Sequence[Block], words: Lexicon) -> Iterator[Draft]:
    """The text as a note, or as several if it is longer than a note may be."""
    runs: list[list[Block]] = [[]]
    length = 0
    for block in blocks:
        for start in range(0, len(block.text), _NOTE_LENGTH):
            part = block.text[start : start + _NOTE_LENGTH]
            if length + len(part) > _NOTE_LENGTH:
                runs.append([])
                length = 0
            runs[-1].append(replace(block, text=part))
            length += len(part) + 4
    for run in filter(None, runs):
        draft = Draft("notes", {"name": name, "text": markdown(run)}, span(run))
        marks = [(block, mark) for block in run for mark in find_marks(block.text, words) if not mark.name]
        if len({mark.low for _, mark in marks}) > 1:
            block, mark = marks[0]
            draft.doubts.append(("maybe_move", {"line": block.text.lines[mark.start]}))
        yield draft
