from pathlib import Path

import pytest

from companion.table import PUBLIC
from tests.support.refusals import refused
from tests.support.table import ONE, TWO, Table


@pytest.fixture
def table():
    return Table(str(Path(__file__).parents[2] / "docs" / "examples" / "last-ferry"))


def boat(table):
    return table.view(PUBLIC)["sheets"]["boat"]


def names(sheet):
    return [item["name"] for item in sheet.items.values()]


def test_a_playbook_gives_gear_only_to_a_character_made_with_its_choices(table):
    walked = table.character(seat=ONE, playbook="pilot", choices={"keepsake": ["pole"]}, learns=["old_friend"])
    assert (names(walked), walked.granted) == (["Tar", "Punt pole"], ["old_friend"])
    assert names(table.character(playbook="pilot")) == []


@pytest.mark.parametrize(
    ("picks", "code"),
    [
        ({"choices": {"keepsake": ["pole", "charts"]}}, "wrong_count_between"),
        ({"choices": {"keepsake": ["crown"]}}, "unknown_option"),
        ({"learns": ["old_friend", "read_the_sky"]}, "wrong_count_between"),
        ({"learns": ["tie_up"]}, "unknown_move"),
    ],
)
def test_a_player_picks_no_more_than_the_playbook_offers(table, picks, code):
    with refused(code):
        table.character(seat=ONE, playbook="pilot", **picks)


def test_a_playbooks_values_and_tracks_are_its_own(table):
    pilot, other = table.character(playbook="pilot", arms=1), table.character(arms=1)
    assert (pilot.maxima["strain"], other.maxima["strain"]) == (5, 3)
    assert (pilot.tracks.get("favours"), other.tracks.get("favours")) == (3, None)


def test_a_playbooks_advance_is_taken_as_often_as_it_may_be(table):
    mara = table.character(seat=ONE, playbook="pilot", eyes=1, xp=20)
    table.do("advance", ONE, character=mara, advance="sharper")
    assert (mara.eyes, mara.xp, mara.can_advance["advances"]) == (2, 15, ["new_move"])
    with refused("unknown_advance"):
        table.do("advance", ONE, character=mara, advance="sharper")


def test_a_full_track_asks_for_what_is_left_to_pick_also_from_a_sheets_stepper(table):
    mara = table.character(seat=ONE, strain=1)
    table.do("condition.set", character=mara, condition="feverish")
    table.do("character.step", ONE, character=mara, field="tracks", name="strain", by=1)
    assert (mara.strain, [it["id"] for it in table.prompts(ONE)[0]["options"]]) == (0, ["voices"])


def test_setting_a_track_outright_sets_nothing_off(table):
    table.do("sheet.set", sheet="boat", tracks={"leaks": 4})
    assert boat(table)["tracks"] == {"leaks": 4, "hull": 3}


def test_a_condition_blocks_a_gain_and_says_so(table):
    mara = table.character(playbook="pilot", favours=1)
    table.do("condition.set", character=mara, condition="feverish")
    card = table.do("track.change", character=mara, track="favours", by=1)
    assert (mara.favours, table.lines(card)) == (1, ["Mara: Favours cannot rise (Feverish)"])


def test_any_player_moves_a_shared_track_and_the_excess_carries_over(table):
    table.character(seat=TWO)
    table.do("track.change", TWO, sheet="boat", track="leaks", by=9)
    assert boat(table)["tracks"] == {"leaks": 1, "hull": 1}
    table.undo(seat=TWO)
    assert boat(table)["tracks"] == {"leaks": 0, "hull": 3}


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"sheet": "raft", "track": "leaks"}, "unknown_sheet"),
        ({"sheet": "boat", "track": "strain"}, "unknown_track"),
        ({"track": "leaks"}, "bad_field"),
        ({"sheet": "boat", "track": "leaks", "reason": "spend"}, "cannot_afford"),
    ],
)
def test_a_bad_change_to_a_shared_track_is_refused(table, fields, code):
    with refused(code):
        table.do("track.change", by=1, **fields)


def test_gear_is_stowed_aboard_and_taken_by_another(table):
    mara, vex = table.character(seat=ONE), table.character(seat=TWO)
    table.do("item.add", ONE, character=mara, item="rope", name="Rope")
    table.do("item.give", ONE, character=mara, item="rope", to="boat")
    table.do("item.give", TWO, character="boat", item="rope", to=vex)
    assert (names(mara), boat(table)["items"], names(vex)) == ([], {}, ["Rope"])


def test_what_was_typed_on_a_shared_sheet_or_a_track_can_be_struck(table):
    named = table.do("sheet.set", ONE, sheet="boat", fields={"name": "Rude word"})
    sworn = table.do("progress.create", ONE, name="Ruder word")
    for entry in (named, sworn):
        table.do("entry.strike", entry=entry["id"])
    assert "Rude" not in str(table.snapshot(PUBLIC))


def test_a_track_that_a_move_has_marked_cannot_be_undone_from_under_it(table):
    mara, made = table.character(), table.do("progress.create", progress="reach", name="Reach")
    table.move(mara, "make_way", 6, 6, stat="arms", progress="reach")
    with refused("undo_blocked"):
        table.undo(made)


def test_a_dangers_doom_comes_with_its_last_portent_and_only_to_the_gm(table):
    danger = {"name": "Flood", "doom": "The weir breaks", "portents": [{"text": "Rain"}, {"text": "Rats"}]}
    table.do("threat.create", threat="river", name="River", dangers=[danger])
    cards = [table.do("threat.portent", threat="river", danger=0, portent=place) for place in (1, 0)]
    assert [table.lines(card) for card in cards] == [[], ["The doom arrives: The weir breaks"]]
    assert table.sent[PUBLIC] == table.sent[ONE] == []
    with refused("no_such_portent"):
        table.do("threat.portent", threat="river", danger=0, portent=2)
