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


def test_the_gm_can_take_what_was_removed_off_the_sheets_and_undo_that():
    table = Table("krawedz")
    mara = table.character(insight=2, cool=1)
    table.move(mara, "read_person", 6, 6)
    table.move(mara, "sneak_in", 4, 4)
    table.edit_pack(BARE)
    lost, forgetting = orphans(BARE, table.state), table.do("orphans.forget")
    assert (orphans(BARE, table.state), mara.status["alerts"], mara.cool) == ([], [], 1)
    table.undo(forgetting)
    assert orphans(BARE, table.state) == lost


def test_uses_that_an_undo_has_left_behind_count_for_nothing():
    table = Table("cyberpunk-red", checked=False)
    mara = table.character()
    table.do("item.add", character=mara, name="Kit", count=2)
    kit = list(mara.items)[-1]
    counting = table.do("item.set", character=mara, item=kit, max_uses=3)
    table.do("item.step", character=mara, item=kit, field="uses", by=-3)
    table.undo(counting)
    with refused("uses_not_counted"):
        table.do("item.step", character=mara, item=kit, field="uses", by=1)
    table.do("item.use", character=mara, item=kit)
    assert mara.items[kit]["count"] == 1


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
