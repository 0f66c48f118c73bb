"""A table with no server: commands go straight to ``decide``, and every one is checked on its way out."""

import copy
import itertools
import json
import random
from functools import cache
from pathlib import Path

from companion.dice import Dice
from companion.locales import LANGUAGES
from companion.locales.words import say
from companion.packs import load
from companion.rules.display import glossary
from companion.table import (
    PUBLIC,
    Event,
    MemoryHistory,
    Publication,
    Seat,
    Stamp,
    amended,
    answer_query,
    apply,
    decide,
    empty_state,
    parse_command,
    view,
    view_entry,
)

GM = Seat("gm")
ONE, TWO = Seat("player", "one"), Seat("player", "two")
SEATS = (GM, ONE, TWO, PUBLIC)
TEAM = str(Path(__file__).parents[2] / "docs" / "examples" / "team-edge")
"""House rules with the one mechanism that no built-in game has."""
cached_game = cache(load)


def patch(screen, frame):
    """What a page does with a frame."""
    for change in frame["changes"]:
        *owners, key = change["path"]
        branch = screen
        for owner in owners:
            branch = branch[owner]
        if "after" in change:
            branch[key] = copy.deepcopy(change["after"])
        else:
            del branch[key]
    log = {entry["id"]: entry for entry in screen["log"] if entry["id"] not in frame["removed"]}
    log |= {entry["id"]: entry for entry in [*frame["updates"], *([frame["entry"]] if "entry" in frame else [])]}
    screen["log"] = sorted(log.values(), key=lambda entry: entry["at"])


def words_in(value):
    if isinstance(value, dict):
        if value.keys() in ({"key"}, {"key", "params"}, {"pack"}):
            yield value
        value = list(value.values())
    if isinstance(value, list):
        for inner in value:
            yield from words_in(inner)


class Character:
    """``mara.harm``, ``mara.wrath`` and ``mara.bonds`` read the sheet as it is now."""

    def __init__(self, table, id_):
        self.table, self.id = table, id_

    def __getattr__(self, name):
        sheet = self.table.view()["characters"][self.id]
        return (sheet | sheet["stats"] | sheet["tracks"])[name]


def plain(value):
    if isinstance(value, Character):
        return value.id
    if isinstance(value, dict):
        return {plain(key): plain(inner) for key, inner in value.items()}
    return [plain(inner) for inner in value] if isinstance(value, list | tuple) else value


class Table:
    def __init__(self, game, seed=0, checked=True, language="en"):
        self.checked, self.language = checked, language
        self.game = cached_game(game) if isinstance(game, str) else game
        self.pack = self.game.pack
        self.glossary = glossary(self.pack, self.pack)
        self.state, self.history, self.events = empty_state(), MemoryHistory(), []
        self.rng, self.step = random.Random(seed), 0
        self.screens = {seat: self.snapshot(seat) for seat in SEATS}
        self.sent = {seat: [] for seat in SEATS}

    def do(self, type_, seat=GM, **fields):
        """Gives the entry as its sender sees it."""
        command = parse_command({"id": "1", "type": type_, **plain(fields)})
        self.step, ids = self.step + 1, itertools.count()
        stamp = Stamp(float(self.step), lambda: f"id{self.step:05}-{next(ids):02}", "", self.language, self._glossary)
        dice = Dice(self.rng, getattr(command, "faces", ()))
        event = decide(self.pack, self.state, seat, command, dice, history=self.history, stamp=stamp)
        stored = Event.from_json(json.loads(json.dumps(event.to_json())))
        assert stored == event
        self._publish(stored)
        return self.entry(stored.id, seat)

    def _glossary(self, language):
        return self.glossary | glossary(self.game.pack, self.game.translated(language))

    def _publish(self, event):
        before, self.state = self.state, apply(self.state, event)
        pairs = [(self.history.get(entry.id), entry) for entry in amended(event, self.history)]
        self.history.add(event)
        self.events.append(event)
        publication = Publication(self.pack, before, self.state, event, pairs)
        for seat in SEATS:
            if publication.needs_snapshot(seat):
                self.screens[seat] = self.snapshot(seat)
                self.sent[seat].append(self.snapshot(seat))
            elif frame := publication.frame(seat):
                self.sent[seat].append(json.loads(json.dumps(frame)))
                patch(self.screens[seat], self.sent[seat][-1])
                self._check_words(frame)
        if self.checked:
            self.check_screens()

    def check_screens(self):
        for seat in SEATS:
            assert self.screens[seat] == self.snapshot(seat), "a snapshot plus its frames must equal a fresh view"

    def _check_words(self, frame):
        for words in words_in(frame):
            if "pack" in words:
                assert words["pack"] in self.glossary
            else:
                for language in LANGUAGES:
                    assert say(words, language, self.glossary, {}) != words["key"]

    def edit_pack(self, pack):
        self.pack = pack
        self.glossary |= glossary(pack, pack)
        self.screens = {seat: self.snapshot(seat) for seat in SEATS}

    # Reading.

    def view(self, seat=GM):
        return view(self.pack, self.state, seat)

    def snapshot(self, seat=GM):
        log = [seen for event in self.history.entries.values() if (seen := view_entry(event, self.state, seat))]
        return json.loads(json.dumps(self.view(seat) | {"log": log}))

    def entry(self, entry, seat=GM):
        return view_entry(self.history.get(entry["id"] if isinstance(entry, dict) else entry), self.state, seat)

    def say(self, words, seat=GM, language="en"):
        return say(words, language, self.glossary, self.view(seat))

    def lines(self, entry, seat=GM):
        return [self.say(line["words"], seat) for line in self.entry(entry, seat)["lines"]]

    def modifiers(self, entry):
        return [(self.say(part["words"]), part["value"]) for part in entry["modifiers"]]

    def cues(self, seat=PUBLIC):
        return [cue["kind"] for cue in self.sent[seat][-1]["cues"]]

    def query(self, name, seat=GM, **fields):
        return answer_query(self.pack, self.state, seat, {"query": name, **plain(fields)}, self.history)

    def prompts(self, seat=GM, **wanted):
        """Oldest first. ``option`` finds those that offer it."""
        found = [{"id": id_} | prompt for id_, prompt in self.view(seat)["prompts"].items()]
        option = wanted.pop("option", None)
        return [
            prompt
            for prompt in sorted(found, key=lambda prompt: prompt["order"])
            if all(prompt.get(name) == plain(value) for name, value in wanted.items())
            and (option is None or option in [offered["id"] for offered in prompt["options"]])
        ]

    # Playing.

    def character(self, name=None, *, seat=GM, **numbers):
        """``table.character(harm=2, wrath=2, armor=1)``: stats and tracks go by their own names."""
        name = name or ("mara", "vex", "juno", "kit")[len(self.state["characters"])]
        stats = {key: numbers.pop(key) for key in list(numbers) if key in self.pack.stats}
        tracks = {key: numbers.pop(key) for key in list(numbers) if key in self.pack.tracks and key != "hp"}
        self.do("character.create", seat, character=name, name=name.title(), stats=stats, tracks=tracks, **numbers)
        return Character(self, name)

    def move(self, character, move, *faces, seat=GM, **terms):
        return self.do("move", seat, character=character, move=move, faces=faces, **terms)

    def harm(self, character, amount, **fields):
        return self.do("harm", character=character, amount=amount, **fields)

    def answer(self, *options, seat=GM, prompt=None, **fields):
        """Answers the newest prompt that offers the first option."""
        prompt = prompt or self.prompts(option=plain(options[0]) if options else None)[-1]
        return self.do("prompt.answer", seat, prompt=prompt["id"], options=options, **fields)

    def dismiss_all(self):
        for prompt in self.prompts():
            self.do("prompt.dismiss", prompt=prompt["id"])

    def undo(self, entry=None, seat=GM):
        return self.do("undo", seat, **({"entry": entry["id"]} if entry else {}))
