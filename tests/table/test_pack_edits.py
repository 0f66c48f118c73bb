"""Editing a pack in mid-campaign loses nothing."""

import contextlib
import random

import pytest

from companion.errors import CompanionError
from companion.rules.pack import Pack
from companion.table import COMMANDS, orphans
from tests.support.random_commands import TYPES, Maker
from tests.support.refusals import refused
from tests.support.table import Table

BARE = Pack.model_validate({"format": 1, "id": "bare", "name": "Bare", "stats": {"cool": "Cool"}})


def test_a_removed_stat_or_move_is_reported_and_returns_with_the_pack():
    table = Table("krawedz")
    original, mara = table.pack, table.character(insight=2)
    roll = table.move(mara, "read_person", 6, 6)
    table.move(mara, "sneak_in", 4, 4)
    table.edit_pack(BARE)
    assert orphans(BARE, table.state) == [("move", "read_person"), ("move", "sneak_in"), ("stat", "insight")]
    assert (table.entry(roll), len(mara.status["alerts"])) == (roll, 2)
    with refused("unknown_move"):
        table.move(mara, "read_person")
    assert table.say(table.answer("inside")["chosen"]) == "You get inside."
    table.edit_pack(original)
    assert (mara.insight, mara.hold) == (2, {"read_person": 3})


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "other"), [("krawedz", "cyberpunk-red"), ("cyberpunk-red", "firewall"), ("firewall", "krawedz")]
)
def test_play_goes_on_under_a_wholly_different_pack(game, other):
    table, rng = Table(game, checked=False), random.Random(1)
    for _ in range(3):
        table.character()
    types = [type_ for type_ in TYPES if "gm" in COMMANDS[type_].seats]
    for pack in (table.pack, Table(other).pack, table.pack):
        table.edit_pack(pack)
        maker, before = Maker(pack), len(table.events)
        for type_ in rng.choices(types, k=150):
            with contextlib.suppress(CompanionError):
                table.do(type_, **maker.make(rng, table.screens[next(iter(table.screens))], type_))
        table.check_screens()
        assert len(table.events) > before + 50
