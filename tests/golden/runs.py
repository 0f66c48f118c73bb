"""Seeded evenings in every game, recorded whole: the commands, the stored events, each seat's frames, and the handouts.

A change that is meant to alter them records them again: python -m tests.golden.runs
"""

import json
import lzma
import random
from pathlib import Path

import pymupdf

from companion.errors import CompanionError
from companion.handouts import Options, Played, Source, render
from companion.handouts.pdf import find_browser, open_printer
from companion.packs import builtin_ids
from companion.rules.display import describe, glossary
from companion.table import COMMANDS, Seat, statistics
from tests.handouts.paper import STATIC, shown
from tests.support.random_commands import TYPES, Maker
from tests.support.table import GM, ONE, SEATS, TWO, Table

RECORDED = Path(__file__).parent / "recorded"
EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
GAMES = {name: name for name in builtin_ids()} | {
    name: str(EXAMPLES / name) for name in ("firewall-house-rules", "low-tide")
}
SENDERS = {seat.id: seat for seat in (GM, ONE, TWO, Seat("bridge"))}
SEEDS, STEPS = (1, 2), 350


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


def rarer_fields(maker, type_):
    """What the usual random commands leave out."""
    rng, one, some, rules = maker.rng, maker.one, maker.some, maker.pack.mechanisms
    choices = {
        "character.set": {
            "vehicle": {"name": "Volga", "power": 2, "looks": 1, "weakness": 1, "driving": True},
            "styles": some(rules.awards.styles if rules.awards else ()),
            "ladders": {"Dance": one(rules.ladders.kinds if rules.ladders else ())},
            "add_skills": {"dance": 2},
            "debilities": some(rules.harm_clock.debilities if rules.harm_clock else ()),
            "stabilized": rng.random() < 0.5,
            "operations": 3,
            "hold": {one(maker.moves): 2},
            "playbook": one(maker.pack.playbooks),
        },
        "harm": {"ap": True, "name": "Gash", "suffer": rng.random() < 0.5, "amount": "1d6"},
        "npc.harm": {"weak_point": True, "direct": True, "critical": True, "ap": True},
        "npc.set": {"reputation": rng.randint(-5, 5), "stats": {one(maker.pack.stats): 2}},
        "track.change": {"reason": one(["lose", "sacrifice", "spend"]), "label": "Bribe"},
        "reroll": {"sacrifice": "1d6"},
        "advance": {"advance": one(rules.experience.advances if rules.experience else ()), "text": "Scar"},
        "move": {"edge": one(maker.pack.edges), "when": one(["last", "next"])},
    }.get(type_, {})
    return {name: choices[name] for name in some(choices, 3)} if rng.random() < 0.4 else {}


def evening(game, seed, steps=STEPS):
    """Gives the table as it ends, and each step as ``[sender, type, fields, what it left]``."""
    table, rng, run = Table(game, seed, checked=False), random.Random(seed), []
    maker, further = Maker(table.pack), [name for name in table.pack.moves if not table.pack.is_basic(name)]

    def step(sender, type_, fields):
        run.append([sender, type_, fields, play(table, sender, type_, fields)])

    for sender, name in ((ONE.id, "mara"), (TWO.id, "vex"), (GM.id, "juno")):
        step(sender, "character.create", {"character": name, "name": name.title()})
        step(GM.id, "character.set", {"character": name, "moves": further})
    for _ in range(steps):
        type_ = rng.choice(TYPES)
        sender = rng.choice([id_ for id_ in (GM.id, GM.id, *SENDERS) if SENDERS[id_].role in COMMANDS[type_].seats])
        fields = maker.make(rng, table.screens[GM], type_) | rarer_fields(maker, type_)
        if type_ in ("move", "undo", "award"):
            step(sender, "?odds" if type_ == "move" else f"?{type_}", fields)
        step(sender, type_, fields)
    return table, run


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


def recorded(name):
    return json.loads(lzma.decompress((RECORDED / f"{name}.json.xz").read_bytes()))


def record():
    RECORDED.mkdir(exist_ok=True)
    with open_printer(find_browser()) as printer:
        for name, game in GAMES.items():
            evenings = []
            for seed in SEEDS:
                table, run = evening(game, seed)
                evenings.append({"seed": seed, "run": run, "ending": ending(table)})
            whole = {"evenings": evenings, "described": descriptions(table.game), "handouts": handouts(table, printer)}
            (RECORDED / f"{name}.json.xz").write_bytes(lzma.compress(json.dumps(whole).encode()))


if __name__ == "__main__":
    record()
