"""Things done out of order, or by the wrong person, in the three open games."""

import pytest

from companion.table import PUBLIC, Seat, statistics
from tests.support.refusals import refused
from tests.support.table import ONE, TWO, Table


@pytest.fixture
def blades():
    table = Table("blades")
    table.do("clock.create", clock="vault", name="Vault", segments=8)
    return table


@pytest.fixture
def iron():
    return Table("ironsworn")


def heat(table, by):
    return table.do("track.change", sheet="crew", track="heat", by=by)


def test_a_track_that_has_filled_is_undone_in_order(blades):
    first, second = heat(blades, 5), heat(blades, 5)
    with refused("undo_blocked"):
        blades.undo(first)
    for entry in (second, first):
        blades.undo(entry)
    assert [blades.view()["sheets"]["crew"]["tracks"][it] for it in ("heat", "wanted")] == [0, 0]


def test_a_track_that_has_not_filled_is_undone_in_any_order(blades):
    first = heat(blades, 2)
    heat(blades, 3)
    blades.undo(first)
    assert blades.view()["sheets"]["crew"]["tracks"]["heat"] == 3


def test_a_secret_clock_cannot_be_named_in_a_request_and_one_hidden_since_does_not_stop_the_roll(blades):
    mara = blades.character(seat=ONE)
    blades.do("roll.request", characters=[mara], move="action", stat="hunt", clock="vault")
    blades.do("clock.set", clock="vault", visibility="secret")
    with refused("clock_secret"):
        blades.do("roll.request", characters=[mara], move="action", clock="vault")
    assert blades.move(mara, "action", 6, 6, seat=ONE)["outcome"] == "strong"
    assert blades.view()["clocks"]["vault"]["filled"] == 0


def test_the_position_that_the_gm_asked_for_binds_the_player(blades):
    mara = blades.character(seat=ONE)
    blades.do("roll.request", characters=[mara], move="action", stat="hunt", terms={"position": "desperate"})
    assert blades.prompts(ONE)[0]["fixed"] == ["terms.position"]
    card = blades.move(mara, "action", terms={"position": "controlled", "effect": "great"}, seat=ONE)
    assert [it["option"] for it in card["terms_picked"]] == ["desperate", "great"]


def test_a_player_ticks_no_clock_out_of_the_gms_sight(blades):
    with refused("gm_must_see"):
        blades.move(blades.character(seat=ONE), "action", stat="hunt", clock="vault", mode="self", seat=ONE)


def test_a_card_does_not_name_a_secret_clock(blades):
    blades.do("clock.set", clock="vault", visibility="secret")
    blades.move(blades.character(hunt=1), "action", 6, stat="hunt", clock="vault")
    assert "vault" not in str(blades.snapshot(PUBLIC)["log"][-1]).lower()


def test_a_hidden_npcs_pool_does_not_tell_its_size(blades):
    blades.do("npc.create", npc="spy", name="Spy", stats={"hunt": 3}, visibility="veiled")
    card = blades.entry(blades.move("spy", "action", stat="hunt"), PUBLIC)
    assert (card["formula"], card["dice"], card["modifiers"]) == ("", [], [])


def test_a_counted_roll_stands_until_the_count_is_undone(blades):
    mara, vex = blades.character(seat=ONE, prowl=1), blades.character(seat=TWO, prowl=1)
    blades.move(mara, "action", 1, stat="prowl", group=[vex], seat=ONE)
    private = blades.move(vex, "action", 6, mode="gm", seat=TWO)
    blades.do("entry.apply", entry=private["id"])
    count = blades.answer("count", seat=ONE)
    assert count["tone"] == "good"
    with refused("cannot_undo"):
        blades.undo(private)
    for entry in (count, private):
        blades.undo(entry)
    assert len(blades.prompts(TWO, answerer=vex)) == 1


def test_nobody_follows_a_group_that_was_dismissed_nor_does_a_dead_character(blades):
    mara, vex, juno = blades.character(), blades.character(), blades.character()
    blades.do("character.die", character=juno)
    blades.move(mara, "action", stat="prowl", group=[vex, juno])
    assert [it["answerer"] for it in blades.prompts()] == ["vex", "mara"]
    blades.do("prompt.dismiss", prompt=blades.prompts(option="count")[0]["id"])
    assert blades.prompts() == []


def test_no_character_takes_a_shared_sheets_id(blades):
    with refused("id_taken"):
        blades.character("crew", seat=ONE)


def test_others_wait_while_momentum_may_be_burned(iron):
    mara, vex = iron.character(seat=ONE, momentum=9), iron.character(seat=TWO)
    iron.move(mara, "make_camp", 1, 2, 8, seat=ONE)
    theirs = iron.prompts(answerer=vex)[0]
    with refused("wait_for_roller"):
        iron.answer(theirs["options"][0]["id"], prompt=theirs, seat=TWO)
    iron.do("momentum.burn", ONE, character=mara)
    assert iron.prompts(answerer=vex)[0]["count"] == 2


@pytest.mark.parametrize("track", [{"kind": "fight"}, {"closed": True}])
def test_only_an_open_vow_is_fulfilled(iron, track):
    iron.do("progress.create", progress="it", name="It", ticks=40)
    iron.do("progress.set", progress="it", **track)
    with refused("progress_unfit"):
        iron.move(iron.character(), "fulfill_your_vow", progress="it")


def test_an_assets_track_stays_in_range_when_its_length_is_undone(iron):
    mara = iron.character()
    iron.do("asset.add", character=mara, asset="hound", name="Hound", most=2)
    longer = iron.do("asset.set", character=mara, asset="hound", most=5)
    iron.do("asset.set", character=mara, asset="hound", by=-1)
    iron.undo(longer)
    assert mara.assets["hound"]["value"] == 2


def test_players_run_the_evening_only_with_a_character_and_without_a_gm(iron):
    iron.character(seat=ONE)
    with refused("forbidden"):
        iron.do("session.start", Seat("player", "stranger"))
    iron.do("session.start", ONE)
    iron.do("roll.request", characters=["mara"], move="face_danger")
    assert iron.prompts(ONE)[0]["can"] == ["dismiss"]
    iron.do("table.guide")
    assert iron.prompts(ONE)[0]["can"] == []
    with refused("forbidden"):
        iron.do("session.end", ONE)


def test_health_that_is_lost_counts_as_harm(iron):
    iron.harm(iron.character(), 2)
    assert iron.cues() == ["blow"]
    assert statistics(iron.pack, iron.snapshot()["log"])["characters"][0]["harm"] == 2


def test_the_gm_mends_position_effect_and_clock_after_the_roll(blades):
    mara = blades.character(prowl=1)
    card = blades.move(mara, "action", 4, stat="prowl", terms={"position": "desperate"})
    blades.do("roll.adjust", character=mara, terms={"position": "risky", "effect": "great"}, clock="vault")
    assert [it["option"] for it in blades.entry(card)["terms_picked"]] == ["risky", "great"]
    assert (mara.prowess_xp, blades.view()["clocks"]["vault"]["filled"]) == (0, 3)
    assert blades.entry(card, PUBLIC)["clock"] == "vault"
    with refused("unknown_term"):
        blades.do("roll.adjust", character=mara, terms={"extra_die": "push"})
    blades.undo()
    assert (mara.prowess_xp, blades.view()["clocks"]["vault"]["filled"]) == (1, 0)


def test_what_a_roll_is_for_is_on_its_card_and_can_be_struck(blades):
    mara = blades.character(seat=ONE)
    blades.do("roll.request", characters=[mara], move="action", stat="hunt", label="Rude word")
    asked, own = blades.move(mara, "action", seat=ONE), blades.move(mara, "fortune", label="Is it raining?")
    assert [blades.say(it["title"]) for it in (asked, own)] == [
        "Action roll: Rude word",
        "Fortune roll: Is it raining?",
    ]
    blades.do("entry.strike", entry=asked["id"])
    assert "Rude" not in str(blades.snapshot(PUBLIC))


def test_whoever_has_made_the_closing_move_is_not_asked_for_it_until_the_next_session(blades):
    mara, _ = blades.character(), blades.character()
    blades.do("session.start")
    blades.move(mara, "end_of_session")
    blades.do("session.end")
    assert [it["answerer"] for it in blades.prompts(move="end_of_session")] == ["vex"]
    blades.do("session.start")
    blades.do("session.end")
    assert [it["answerer"] for it in blades.prompts(move="end_of_session")] == ["vex", "mara"]
