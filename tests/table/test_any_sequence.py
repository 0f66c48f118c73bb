"""What holds after any sequence of commands, in every game."""

import functools
import random
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from companion.errors import CompanionError
from companion.packs.folders import builtin_ids
from companion.table import COMMANDS, PUBLIC, Seat, apply, empty_state, statistics
from tests.support.random_commands import TYPES, Maker
from tests.support.table import GM, ONE, TEAM, TWO, Table

pytestmark = pytest.mark.slow

GAMES = builtin_ids()
EXAMPLES = [str(path.parent) for path in sorted((Path(__file__).parents[2] / "docs" / "examples").glob("*/pack.yaml"))]


class Evening:
    def __init__(self, game, seed=0):
        self.table = Table(game, seed, checked=False)
        self.maker = Maker(self.table.pack)
        for seat in (ONE, TWO, GM):
            self.table.character(seat=seat)
        if self.table.pack.mechanisms.harm_clock:
            self.table.character(harm=6)
        if momentum := self.table.pack.mechanisms.momentum:
            for who in self.table.state["characters"]:
                self.table.do("track.change", character=who, track=momentum.track, by=8)

    def play(self, rng, type_):
        """Gives the command's event, or None if it was refused."""
        table, seats = self.table, COMMANDS[type_].seats
        seat = rng.choice([seat for seat in (GM, GM, GM, ONE, TWO, Seat("bridge")) if seat.role in seats])
        try:
            table.do(type_, seat, **self.maker.make(rng, table.screens[GM], type_))
        except CompanionError as error:
            assert "error." not in error.message()
            return None
        return table.events[-1]

    def play_undo_redo(self, rng, type_):
        table = self.table
        before = table.view()
        event = self.play(rng, type_)
        if event is None or event.kind in ("undo", "redo") or event.data.get("final"):
            return
        after, reader = table.view(), GM if table.entry(event.id) else Seat("player", event.author.partition(":")[2])
        table.undo({"id": event.id}, reader)
        assert table.view() in (before, self.without_struck_titles(before, event))
        table.do("redo", reader, entry=event.id)
        assert table.view() in (after, self.without_struck_titles(after, event))

    def without_struck_titles(self, view, event):
        """A title that was struck and typed again stands, but no undo or redo brings it back."""
        strikes = self.table.state["table"].get("struck", {}).values()
        struck, story = [text for strike in strikes for text in strike["texts"]], dict(view["story"])
        for key in {change.path[1] for change in event.changes if change.path[0] == "story"} & story.keys():
            if story[key] in struck:
                del story[key]
            elif isinstance(story[key], dict) and story[key]["title"] in struck:
                story[key] = story[key] | {"title": ""}
        return view | {"story": story}

    def check_ranges(self):
        pack, state = self.table.pack, self.table.state
        for sheet in state["characters"].values():
            for name, value in sheet["tracks"].items():
                most = pack.tracks[name].usual_most if name == "hp" else pack.tracks[name].max
                most = sheet.get("max_hp") if name == "hp" and "max_hp" in sheet else pack.names(sheet).reckon(most)
                assert pack.tracks[name].min <= value <= sheet.get("maxima", {}).get(name, most)
            assert all(pack.stats[name].min <= value <= pack.stats[name].max for name, value in sheet["stats"].items())
            assert all(
                abs(value) <= (pack.mechanisms.bonds.limit if pack.mechanisms.bonds else 3)
                for value in sheet["bonds"].values()
            )
            assert min([sheet.get("armor", 0), *sheet["hold"].values()]) >= 0
        assert all(0 <= clock.get("filled", 0) <= clock["segments"] for clock in state["clocks"].values())
        assert all(0 <= track.get("ticks", 0) <= 40 for track in state["progress"].values())
        for id_, sheet in state["sheets"].items():
            assert sheet.get("tracks", {}).items() <= self.table.screens[GM]["sheets"][id_]["tracks"].items()
        if pool := pack.mechanisms.token_pool:
            assert 0 <= state["table"].get("tokens", 0) <= pool.max
        for being in (*state["characters"].values(), *state["npcs"].values()):
            for item in being.get("items", {}).values():
                assert min(item["count"], item.get("armor", 0)) >= 0 <= item.get("uses", 0) <= item.get("max_uses", 0)
        assert all(0 <= npc.get("hp", 0) <= npc.get("max_hp", 0) for npc in state["npcs"].values())

    def check_replay(self):
        assert functools.reduce(apply, self.table.events, empty_state()) == self.table.state


@pytest.mark.parametrize("game", [*GAMES, TEAM])
def test_the_state_machine(game):
    class Machine(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.evening = Evening(game)

        @rule(seed=st.integers(0, 2**32), type_=st.sampled_from(TYPES))
        def command(self, seed, type_):
            self.evening.play(random.Random(seed), type_)

        @rule(seed=st.integers(0, 2**32), type_=st.sampled_from(TYPES))
        def undo_restores_and_redo_repeats(self, seed, type_):
            self.evening.play_undo_redo(random.Random(seed), type_)

        @invariant()
        def a_snapshot_plus_frames_is_a_fresh_view(self):
            self.evening.table.check_screens()

        @invariant()
        def numbers_stay_in_range(self):
            self.evening.check_ranges()

        @invariant()
        def replay_gives_the_live_state(self):
            self.evening.check_replay()

    quick = settings(
        max_examples=15,
        stateful_step_count=40,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Machine, settings=quick)


def long_evening(game, seed, steps):
    evening, rng = Evening(game, seed), random.Random(seed)
    accepted = set()
    for _ in range(steps):
        # A command that is seldom possible is tried more often.
        type_, count = rng.choice(TYPES + sorted(set(COMMANDS) - accepted) * 3), len(evening.table.events)
        offered = any(prompt["kind"] == "burn" for prompt in evening.table.state["prompts"].values())
        if offered and "momentum.burn" not in accepted and rng.random() < 0.5:
            type_ = "momentum.burn"
        (evening.play_undo_redo if rng.random() < 0.3 else evening.play)(rng, type_)
        accepted |= {type_} if len(evening.table.events) > count else set()
        evening.check_ranges()
    evening.table.check_screens()
    evening.check_replay()
    assert statistics(evening.table.pack, evening.table.snapshot(PUBLIC)["log"])["rolls"] > 0
    return accepted


def test_long_evenings_hold_too_and_reach_every_command():
    accepted = set().union(*(long_evening(game, 1, 600) for game in GAMES + EXAMPLES))
    assert set(COMMANDS) - accepted == set()
