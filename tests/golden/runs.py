"""Seeded evenings in every game, recorded whole: the commands, the stored events, each seat's frames, and the handouts.

They play the games as those stood then, from ``games.json.xz``, which is frozen. A change that is meant to alter the
handouts records those again: python -m tests.golden.runs
"""

import json
import lzma
from pathlib import Path

import pymupdf

from companion.errors import CompanionError
from companion.handouts import Options, Played, Source, render
from companion.handouts.pdf import find_browser, open_printer
from companion.packs import Game
from companion.rules.display import describe, glossary
from companion.table import Seat, statistics
from tests.handouts.paper import STATIC, shown
from tests.support.table import GM, ONE, SEATS, TWO, Table

RECORDED = Path(__file__).parent / "recorded"
SENDERS = {seat.id: seat for seat in (GM, ONE, TWO, Seat("bridge"))}


def recorded(name):
    return json.loads(lzma.decompress((RECORDED / f"{name}.json.xz").read_bytes()))


GAMES = {name: Game.from_json(kept) for name, kept in recorded("games").items()}


def play(table, sender, type_, fields):
    """All that one command or query leaves behind."""
    before = {seat: len(sent) for seat, sent in table.sent.items()}
    try:
        if type_.startswith("?"):
            return {"answer": table.query(type_[1:], SENDERS[sender], **fields)}
        table.do(type_, SENDERS[sender], **fields)
    except CompanionError as error:
        return {"refused": error.code, "message": error.message()}
    frames = {seat.id: table.sent[seat][before[seat] :] for seat in SEATS}
    for frame in (frame for sent in frames.values() for frame in sent if "changes" in frame):
        frame["changes"].sort(key=lambda change: change["path"])  # No two overlap, so their order means nothing.
    return {"event": table.events[-1].to_json(), "frames": frames}


def replayed(name, evening):
    table = Table(GAMES[name], evening["seed"], checked=False)
    for sender, type_, fields, _ in evening["run"]:
        play(table, sender, type_, fields)
    return table


def ending(table):
    logs = {seat.id: table.snapshot(seat) for seat in SEATS}
    return {seat: {"state": state, "statistics": statistics(table.pack, state["log"])} for seat, state in logs.items()}


def descriptions(game):
    packs = {language: game.translated(language) for language in game.languages}
    return {code: {"pack": describe(pack), "glossary": glossary(game.pack, pack)} for code, pack in packs.items()}


def handouts(table, printer):
    """The text and the number of pages of each."""
    game, state, found = table.game, table.snapshot(GM), {}
    for language in game.languages:
        pack = game.translated(language)
        played = Played("Golden", state, glossary(game.pack, pack), state["log"])
        asked = [(kind, None, "a4", "standard") for kind in STATIC]
        asked += [(kind, played, "a4", "standard") for kind in ("character", "clocks", "recap")]
        if language == game.languages[0]:
            asked += [(kind, None, *form) for kind in STATIC for form in (("letter", "ink"), ("a4", "large"))]
        for kind, campaign, paper, style in asked:
            source = Source(pack, language, game.machine_written(language), campaign)
            handout = render(kind, source, Options(paper=paper, style=style))
            pages = len(pymupdf.open(stream=printer.print(handout.text)))
            found[f"{handout.filename} {paper} {style}"] = {"text": shown(handout), "pages": pages}
    return found


def record_handouts():
    with open_printer(find_browser()) as printer:
        for name in GAMES:
            whole = recorded(name)
            whole["handouts"] = handouts(replayed(name, whole["evenings"][-1]), printer)
            (RECORDED / f"{name}.json.xz").write_bytes(lzma.compress(json.dumps(whole).encode()))


if __name__ == "__main__":
    record_handouts()
