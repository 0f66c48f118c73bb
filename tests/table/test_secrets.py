"""Two runs that differ only in secrets look the same to those who may not see them."""

import random

import pytest

from companion.errors import CompanionError
from companion.packs.folders import builtin_ids
from companion.table import COMMANDS, PUBLIC
from tests.support.random_commands import TYPES, Maker
from tests.support.table import GM, ONE, TEAM, TWO, Table

# These would announce private rolls, or hand a clock to the second player with its owner, as the GM wishes.
SHARING = {"settings.set", "character.release", "character.retire", "request.answer", "bridge.roll"}


def attempt(table, step, type_, seat, fields):
    table.step, table.rng = step, random.Random(step)
    try:
        return table.do(type_, seat, **fields)
    except CompanionError as error:
        return error.code, error.message()


def without(things, id_):
    return {other: thing for other, thing in things.items() if other != id_}


def secret_command(rng, maker, view, done):
    hidden = {"clock": "hidden"}
    return rng.choice(
        [
            ("clock.create", GM, {"name": "Traitor", "visibility": "secret", "tags": ["threat"]} | hidden),
            ("clock.tick", GM, hidden),
            ("clock.tick", GM, {"clock": "veiled"}),
            ("clock.move", GM, hidden | {"before": "veiled"}),
            ("clock.set", GM, hidden | {"owner": "mara", "name": "Mole"}),
            ("npc.create", GM, {"npc": "spy", "name": "Spy", "kind": "vehicle", "passengers": ["vex"]}),
            ("npc.harm", GM, {"npc": "spy", "amount": 3}),
            ("npc.copy", GM, {"npc": "spy"}),
            ("npc.set", GM, {"npc": "spy", "fields": {"notes": "A plant"}, "skills": {"Lying": 3}}),
            ("item.add", GM, {"character": "spy", "name": "Needle", "damage": "1d6"}),
            ("item.add", GM, {"character": "masked", "name": "Flask", "uses": 2}),
            ("npc.set", GM, {"npc": "masked", "fields": {"notes": str(rng.random())}}),
            ("condition.set", GM, {"character": "spy", "condition": "wired", "name": "Wired"}),
            ("condition.set", GM, {"character": "masked", "condition": "wired", "name": "Wired"}),
            ("move", GM, maker.make(rng, view, "move") | {"character": "spy", "target": None, "tokens": None}),
            ("threat.create", GM, {"threat": "plot", "name": "Plot", "cast": ["masked"]}),
            ("threat.set", GM, {"threat": "plot", "dangers": [{"name": "Mole", "portents": [{"text": "A leak"}]}]}),
            ("threat.portent", GM, {"threat": "plot", "danger": 0, "portent": 0, "done": rng.random() < 0.5}),
            ("clock.set", GM, {"clock": "veiled", "threat": "plot", "steps": ["Whispers"]}),
            ("character.set", GM, {"character": "mara", "fields": {"notes": str(rng.random())}}),
            ("character.set", ONE, {"character": "mara", "fields": {"notes": str(rng.random())}}),
            ("note.create", GM, {"note": "plot", "title": "Plot"}),
            ("show", GM, {"what": "note", "item": "plot", "to": "character", "character": "mara"}),
            ("action.save", GM, {"action": "tick", "name": "Mole", "command": {"type": "clock.tick"} | hidden}),
            ("chat", ONE, {"text": "/w gm I lie"}),
            ("chat", GM, {"text": "/w mara They lie [[1d6]]"}),
            *(
                ("roll", seat, {"formula": "3d6", "mode": mode})
                for seat in (GM, ONE)
                for mode in ("gm", "blind", "self")
            ),
            *(
                ("move", seat, maker.make(rng, view, "move") | {"mode": rng.choice(["gm", "blind"])})
                for seat in (GM, GM, ONE)
            ),
            *((type_, GM, {"entry": rng.choice(done or ["missing"])}) for type_ in ("undo", "redo", "entry.strike")),
        ]
    )


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("game", [*builtin_ids(), TEAM])
def test_secrets_change_nothing_for_other_seats(game, seed, steps=200):
    tables = plain, secretive = Table(game, checked=False), Table(game, checked=False)
    for table in tables:
        table.character(seat=ONE)
        table.character(seat=TWO)
        table.do("clock.create", clock="veiled", name="Fuse", segments=24, visibility="veiled")
        table.do("npc.create", npc="masked", name="Mask", visibility="veiled")
    rng, maker, secrets = random.Random(seed), Maker(plain.pack), []
    for step in range(100, 100 + 2 * steps, 2):
        view = plain.screens[GM] | {
            "log": plain.screens[GM]["log"][4:],
            "npcs": without(plain.screens[GM]["npcs"], "masked"),
        }
        view["clocks"] = without(view["clocks"], "veiled")
        if isinstance(entry := attempt(secretive, step, *secret_command(rng, maker, view, secrets)), dict):
            secrets.append(entry["id"])
        type_ = rng.choice([type_ for type_ in TYPES if type_ not in SHARING])
        seat = rng.choice([seat for seat in (GM, TWO) if seat.role in COMMANDS[type_].seats])
        fields = maker.make(rng, view, type_)
        if "veiled" in fields.get("options", ()):
            continue
        if seat is TWO and secrets and rng.random() < 0.3:
            probes = {"entry": rng.choice(secrets), "clock": "hidden", "target": "spy", "by": "spy", "to": "spy"}
            fields |= {name: value for name, value in probes.items() if isinstance(fields.get(name), str)}
        first = attempt(plain, step + 1, type_, seat, fields)
        if seat is TWO:
            assert attempt(secretive, step + 1, type_, seat, fields) == first
        elif not isinstance(first, tuple) and isinstance(attempt(secretive, step + 1, type_, seat, fields), tuple):
            break  # The GM was stopped by a secret of their own, so the runs now differ in public too.
    else:
        for seat in (TWO, PUBLIC):
            assert secretive.sent[seat] == plain.sent[seat]
            assert secretive.snapshot(seat) == plain.snapshot(seat)
    for seat in (TWO, PUBLIC):
        assert secretive.sent[seat] == plain.sent[seat][: len(secretive.sent[seat])]
    assert len(secrets) > 20
    assert len(secretive.sent[PUBLIC]) > 20


@pytest.mark.parametrize("game", ["krawedz", "cyberpunk-red", "firewall"])
def test_a_characters_next_player_cannot_tell_what_the_last_one_knew(game):
    tables = plain, secretive = Table(game, checked=False), Table(game, checked=False)
    for table in tables:
        table.character(seat=ONE)
        table.character()
    rng, maker, secrets = random.Random(3), Maker(plain.pack), []
    for step in range(100, 250):
        type_, seat, fields = secret_command(rng, maker, plain.screens[GM], secrets)
        its_own = "clock" in fields or type_ == "character.set"  # Its clocks and notes stay with a character.
        if not its_own and isinstance(entry := attempt(secretive, step, type_, seat, fields), dict):
            secrets.append(entry["id"])
    for table in tables:
        attempt(table, 300, "character.release", GM, {"character": "mara"})
        attempt(table, 301, "character.claim", TWO, {"character": "mara"})
    assert len(secrets) > 20
    assert secretive.sent[TWO] == plain.sent[TWO] != []
