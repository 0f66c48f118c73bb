"""Pools, challenges, progress rolls and oracles do all that the other ways do."""

from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from companion.table import PUBLIC
from tests.support.refusals import refused
from tests.support.table import ONE, TWO, Table

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"


@pytest.fixture
def table():
    return Table(str(EXAMPLES / "last-ferry"))


@pytest.fixture
def mara(table):
    return table.character(seat=ONE, playbook="pilot", arms=2, choices={}, learns=["read_the_sky"])


def faces(entry, key="dice"):
    return [(die["face"], not die.get("dropped") if key == "dice" else "success" in die) for die in entry[key]]


def odds(table, who, move, **terms):
    return {
        it["id"]: Fraction(it["exact"]) for it in table.query("odds", character=who, move=move, **terms)["outcomes"]
    }


@pytest.mark.parametrize(
    ("move", "terms", "sides"),
    [
        *(
            ("make_way", {"stat": "arms", "modifier": size - 2}, [6] * (size if size > 0 else 2))
            for size in (-1, 0, 1, 3)
        ),
        ("patch_her_up", {}, [6, 10, 10]),
        ("patch_her_up", {"modifier": 6}, [6, 10, 10]),
        ("tie_up", {"progress": "reach"}, [10, 10]),
        ("read_the_sky", {}, [100]),
    ],
)
def test_the_odds_are_those_of_every_throw(move, terms, sides):
    table = Table(str(EXAMPLES / "last-ferry"), checked=False)
    mara = table.character(arms=2)
    table.do("progress.create", progress="reach", name="Reach", ticks=27)
    throws = product(*(range(1, count + 1) for count in sides))
    counted = Counter(table.move(mara, move, *throw, mode="self", **terms)["outcome"] for throw in throws)
    exact = {name: chance for name, chance in odds(table, mara, move, **terms).items() if chance}
    assert exact == {name: Fraction(count, counted.total()) for name, count in counted.items()}


def test_a_pool_lights_its_best_die_and_both_sixes_of_a_critical(table, mara):
    card = table.move(mara, "make_way", 5, 2, 5, stat="arms", modifier=1)
    assert (card["total"], card["outcome"], faces(card)) == (5, "weak", [(5, True), (2, False), (5, False)])
    card = table.move(mara, "make_way", 6, 6, stat="arms")
    assert (card["total"], card["outcome"], faces(card)) == (6, "critical", [(6, True), (6, True)])


def test_help_throws_one_more_die_and_the_outcome_follows(table, mara):
    vex = table.character(seat=TWO)
    table.do("progress.create", progress="reach", name="Reach", rank="far")
    card = table.move(mara, "make_way", 2, 3, stat="arms", progress="reach", seat=ONE)
    assert (mara.xp, table.view()["sheets"]["boat"]["tracks"]["leaks"]) == (1, 2)
    table.move(vex, "lend_a_hand", 6, target=mara, seat=TWO)
    assert faces(table.entry(card)) == [(2, False), (3, False), (6, True)]
    assert (mara.xp, table.view()["sheets"]["boat"]["tracks"]["leaks"]) == (0, 0)
    assert table.view()["progress"]["reach"]["ticks"] == 4
    assert "amended" in table.cues()
    table.undo(seat=TWO)
    assert (table.entry(card)["outcome"], mara.xp, vex.strain) == ("miss", 1, 0)


def test_help_for_an_empty_pool_reads_its_first_die(table, mara):
    card = table.move(mara, "make_way", 6, 1, stat="eyes")
    table.do("roll.adjust", character=mara, by=1)
    assert faces(table.entry(card)) == [(6, True)]
    table.do("roll.adjust", character=mara, by=1, faces=[6])
    assert faces(table.entry(card)) == [(6, True), (1, False)]


def test_certain_help_that_would_be_wasted_is_refused(table, mara):
    vex, juno = table.character(), table.character()
    table.move(vex, "lend_a_hand", target=mara)
    with refused("has_help"):
        table.move(juno, "lend_a_hand", target=mara)
    assert len(table.move(mara, "make_way", stat="arms")["dice"]) == 3


def test_a_pool_has_twenty_dice_at_most(table, mara):
    assert len(table.move(mara, "make_way", stat="arms", modifier=1_000_000)["dice"]) == 20


def test_a_terms_price_stays_and_its_default_is_shown(table, mara):
    card = table.move(mara, "make_way", 1, 1, 1, stat="arms", terms={"heave": "yes"})
    assert table.modifiers(card) == [("Arms", 2), ("Heave", 1)]
    assert [(it["id"], table.say(it["words"])) for it in card["terms_picked"]] == [("water", "Quick")]
    table.do("roll.adjust", character=mara, lift=2)
    assert (table.entry(card)["outcome"], mara.strain) == ("strong", 2)


def test_an_outcome_is_worded_by_its_terms(table, mara):
    card = table.move(mara, "make_way", 1, 1, stat="arms", terms={"water": "slack"})
    assert table.say(card["text"]) == "You drift, and lose the day."


def test_an_unknown_term_or_option_is_refused(table, mara):
    with refused("unknown_term"):
        table.move(mara, "make_way", stat="arms", terms={"wind": "yes"})
    with refused("unknown_option"):
        table.move(mara, "make_way", stat="arms", terms={"water": "dry"})


def test_a_player_adds_to_the_terms_that_the_gm_asked_for(table, mara):
    table.do("roll.request", characters=[mara], move="make_way", stat="arms", terms={"water": "white"})
    card = table.move(mara, "make_way", terms={"heave": "yes"}, seat=ONE)
    assert (card["terms_picked"][0]["option"], len(card["dice"]), table.prompts(by="player", move="make_way")) == (
        "white",
        3,
        [],
    )


def test_a_challenge_is_capped_loses_ties_and_sees_a_match(table, mara):
    card = table.move(mara, "patch_her_up", 6, 9, 10, modifier=9)
    assert (card["total"], card["outcome"], card["match"]) == (10, "weak", False)
    card = table.move(mara, "patch_her_up", 4, 5, 5)
    assert (card["outcome"], card["match"], faces(card, "challenge")) == ("miss", True, [(5, False), (5, False)])


def test_a_reroll_may_keep_some_dice(table, mara):
    card = table.move(mara, "patch_her_up", 4, 2, 9)
    with refused("out_of_range"):
        table.do("reroll", character=mara, keep=[3])
    table.do("reroll", character=mara, keep=[0, 1], faces=[3])
    assert faces(table.entry(card), "challenge") == [(2, True), (3, True)]


def test_a_private_roll_shows_nothing_and_does_nothing_until_it_is_revealed(table, mara):
    card = table.move(mara, "make_way", 1, 1, stat="arms", mode="gm", seat=ONE)
    assert (table.entry(card, PUBLIC), table.entry(card, TWO), mara.xp) == (None, None, 0)
    table.do("entry.reveal", ONE, entry=card["id"])
    assert (table.entry(card, PUBLIC)["way"], mara.xp) == ("pool", 1)


def test_a_move_is_refused_while_it_lacks_what_it_needs_and_called_for_while_due(table):
    vex = table.character(seat=TWO)
    with refused("move_not_now"):
        table.move(vex, "patch_her_up", seat=TWO)
    table.do("track.change", TWO, sheet="boat", track="leaks", by=3)
    assert [alert["id"] for alert in vex.status["alerts"]] == ["move:patch_her_up"]


def test_a_progress_roll_needs_its_track_and_a_miss_recommits(table, mara):
    table.do("progress.create", ONE, progress="reach", name="Reach", ticks=39)
    with refused("needs_progress"):
        table.move(mara, "tie_up")
    card = table.move(mara, "tie_up", 9, 10, progress="reach", seat=ONE)
    assert (card["total"], card["dice"]) == (9, [])
    assert table.lines(card)[-2:] == ["Reach: Far", "Reach: progress 9.75 → 1"]


def test_a_mark_with_no_track_named_asks_for_one(table, mara):
    table.do("progress.create", progress="reach", name="Reach")
    table.move(mara, "make_way", 6, 1, stat="arms")
    table.answer("reach", seat=ONE)
    assert table.view(PUBLIC)["progress"]["reach"]["boxes"] == 3


def test_a_mark_with_no_track_to_take_it_says_so(table, mara):
    assert table.lines(table.move(mara, "make_way", 6, 1, stat="arms"))[0].startswith("No progress track is open")


def test_a_track_that_fills_is_one_line_on_its_card(table):
    card = table.do("track.change", sheet="boat", track="leaks", by=5)
    assert table.lines(card) == ["The boat: Leaks 0 → 1 (+5)", "The boat: Hull 3 → 2"]


def test_xp_on_a_miss_is_three_lines():
    table = Table(str(EXAMPLES / "xp-on-a-miss"))
    mara = table.character()
    for throw in ((1, 1), (6, 6), (1, 2)):
        table.move(mara, "assess_the_threat", *throw)
    assert mara.xp == 2
