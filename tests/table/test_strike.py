import pytest

from companion.table import PUBLIC
from tests.support.table import GM, ONE, TWO, Table


@pytest.fixture
def table():
    table = Table("krawedz")
    table.character(seat=ONE)
    return table


def anywhere(table):
    return "oops" in str([table.snapshot(seat) for seat in (GM, ONE, PUBLIC)]).lower()


def strike(table, entry, seat=GM):
    return table.do("entry.strike", seat, entry=entry["id"])


TYPED = [
    ("roll", {"formula": "1d6[oops]", "label": "oops"}),
    ("chat", {"text": "oops [[1d6[oops]]]"}),
    ("story.mark", {"title": "oops"}),
    ("session.start", {"title": "oops"}),
    ("bonus.grant", {"character": "mara", "name": "oops", "value": 1}),
    ("project.add", {"character": "mara", "name": "oops"}),
    ("roll.request", {"characters": ["mara"], "move": "steal", "label": "oops"}),
    ("track.change", {"character": "mara", "track": "hvc", "by": "-1d6[oops]", "label": "oops"}),
    ("clock.create", {"name": "oops"}),
    ("npc.create", {"name": "oops", "visibility": "public"}),
    ("character.create", {"name": "oops", "vehicle": {"name": "oops too"}}),
    ("character.set", {"character": "mara", "name": "oops"}),
]


@pytest.mark.parametrize(("type_", "fields"), TYPED)
def test_a_struck_text_leaves_every_screen_and_blocks_no_undo(table, type_, fields):
    before, entry = table.view(), table.do(type_, **fields)
    assert "oops" in str(table.snapshot(ONE))
    strike(table, entry)
    assert (anywhere(table), table.entry(entry).get("total")) == (False, entry.get("total"))
    table.undo(entry)
    assert (anywhere(table), table.view()) == (False, before)
    table.do("redo")
    assert not anywhere(table)


@pytest.mark.parametrize(("type_", "fields"), TYPED)
def test_what_is_undone_can_be_struck_and_comes_back_struck(table, type_, fields):
    entry = table.do(type_, **fields)
    table.undo(entry)
    strike(table, entry)
    assert not anywhere(table)
    table.do("redo")
    assert not anywhere(table)


@pytest.mark.parametrize(("type_", "fields"), TYPED)
def test_the_strike_itself_can_be_undone(table, type_, fields):
    entry = table.do(type_, **fields)
    before = table.view()
    table.undo(strike(table, entry))
    assert (table.view(), table.entry(entry)) == (before, entry)


def test_striking_the_entry_that_revealed_a_thing_strikes_its_name(table):
    table.do("npc.create", npc="spy", name="Oops")
    table.do("clock.create", clock="plot", name="Oops", visibility="secret")
    strike(table, table.do("npc.set", npc="spy", visibility="public"))
    strike(table, table.do("clock.reveal", clock="plot"))
    assert (anywhere(table), table.view(PUBLIC)["npcs"]["spy"]["name"]) == (False, "(struck out)")


@pytest.mark.parametrize("struck_first", [True, False])
def test_undoing_the_next_scene_does_not_bring_a_struck_title_back(table, struck_first):
    first = table.do("story.mark", title="oops")
    if struck_first:
        strike(table, first)
    second = table.do("story.mark", level="act", title="Docks")
    strike(table, first)
    table.undo(second)
    assert (anywhere(table), table.view()["story"]["scene"]) == (False, {"number": 1, "title": ""})


def test_a_corrected_name_is_kept_and_the_old_one_never_returns(table):
    created = table.do("character.create", character="kit", name="Oops")
    table.move("kit", "steal")
    renamed = table.do("character.set", character="kit", name="Kit")
    assert "Oops" not in str(table.snapshot(PUBLIC))
    strike(table, created)
    assert table.view()["characters"]["kit"]["name"] == "Kit"
    table.undo(renamed)
    assert not anywhere(table)


def test_later_entries_lose_their_copy_of_the_text_and_keep_their_own(table):
    granted = table.do("bonus.grant", character="mara", name="oops", value=1)
    table.do("bonus.grant", character="mara", name="Aim", value=1)
    roll = table.move("mara", "steal", unticked=[])
    strike(table, granted)
    assert table.modifiers(table.entry(roll))[1:] == [("(struck out)", 1), ("Aim", 1)]
    table.undo(roll)
    assert not anywhere(table)


def test_striking_a_blow_or_a_roll_leaves_the_characters_name(table):
    strike(table, table.harm("mara", 1))
    strike(table, table.move("mara", "steal"))
    assert table.view()["characters"]["mara"]["name"] == "Mara"


def test_a_player_strikes_no_name_that_is_not_theirs(table):
    created = table.do("character.create", TWO, character="vex", name="Vex")
    table.do("character.release", character="vex")
    table.do("clock.create", clock="debt", name="Debt", owner="mara")
    strike(table, created, TWO)
    strike(table, table.do("clock.tick", ONE, clock="debt"), ONE)
    assert (table.view()["characters"]["vex"]["name"], table.view()["clocks"]["debt"]["name"]) == ("Vex", "Debt")


def test_an_undone_message_cannot_be_read_until_it_is_redone(table):
    said = table.do("chat", ONE, text="oops")
    table.undo(said, ONE)
    assert (anywhere(table), table.say(table.entry(said)["title"])) == (False, "(taken back)")
    table.do("redo", ONE)
    assert table.entry(said)["parts"] == ["oops"]


def test_a_struck_title_that_is_typed_again_stands_but_no_redo_brings_it_back(table):
    strike(table, table.do("session.start", title="oops"))
    table.do("session.end")
    again = table.do("session.start", title="oops")
    assert table.view()["story"]["title"] == "oops"
    table.undo(again)
    table.do("redo")
    assert table.view()["story"] == {"session": 2, "running": True}
