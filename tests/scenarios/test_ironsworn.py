"""Ironsworn's dice, momentum, debilities, progress and oracle."""

from fractions import Fraction

import pytest

from tests.support.ironsworn import MISS, STRONG, WEAK, Party
from tests.support.refusals import refused
from tests.support.table import ONE, TWO

DEBILITIES = ("wounded", "shaken", "unprepared", "encumbered", "maimed", "corrupted", "cursed", "tormented")


@pytest.fixture
def table():
    return Party()


def chances(odds):
    return {outcome["id"]: Fraction(outcome["exact"]) for outcome in odds["outcomes"]}


def test_a_new_character_starts_full_with_two_momentum(table):
    mara = table.hero()
    assert (mara.tracks, table.supply) == ({"momentum": 2, "health": 5, "spirit": 5, "bonds": 0, "xp": 0}, 5)
    assert table.pack.own_stats == ["edge", "heart", "iron", "shadow", "wits"]
    assert table.pack.creation.scores == [3, 2, 2, 1, 1]


def test_players_run_the_evening_themselves(table):
    mara = table.hero()
    table.do("session.start", ONE)
    table.do("story.mark", ONE, title="The fells")
    mara.move("face_danger", *MISS, stat="edge")
    table.do("prompt.dismiss", ONE, prompt=mara.prompts()[0]["id"])
    table.do("session.end", ONE)
    assert not mara.prompts()


# Action rolls.


@pytest.mark.parametrize(
    ("challenge", "outcome", "match"), [((5, 5), "strong", True), ((5, 6), "weak", False), ((6, 6), "miss", True)]
)
def test_a_score_must_beat_a_die_and_equal_dice_are_a_match(table, challenge, outcome, match):
    roll = table.hero(edge=2).move("face_danger", 4, *challenge, stat="edge")
    assert (roll["total"], roll["outcome"], bool(roll.get("match"))) == (6, outcome, match)
    assert table.says(roll, "twist") == match


def test_a_score_stops_at_ten(table):
    roll = table.hero(iron=3).move("face_danger", 6, 9, 10, stat="iron", modifier=2)
    assert (roll["total"], roll["outcome"]) == (10, "weak")


@pytest.mark.parametrize(
    ("adds", "miss", "weak", "strong"),
    [(0, 355, 190, 55), (1, 271, 238, 91), (2, 199, 262, 139), (3, 139, 262, 199), (4, 91, 238, 271)],
)
def test_the_odds_of_an_action_roll(table, adds, miss, weak, strong):
    odds = table.hero(edge=1).odds("face_danger", stat="edge", modifier=adds - 1)
    assert chances(odds) == {"miss": Fraction(miss, 600), "weak": Fraction(weak, 600), "strong": Fraction(strong, 600)}


# Momentum.


def test_a_burn_resets_momentum_before_the_reward(table):
    mara = table.hero(wits=1, momentum=6)
    roll = mara.move("gather_information", 3, 5, 8)
    assert (roll["outcome"], mara.offers()) == ("miss", ["pay_the_price"])
    burn = mara.do("momentum.burn")
    assert (table.entry(roll)["outcome"], mara.momentum, mara.prompts()) == ("weak", 3, [])
    mara.undo(burn)
    assert (table.entry(roll)["outcome"], mara.momentum, mara.offers()) == ("miss", 6, ["pay_the_price"])


def test_a_burn_is_offered_only_when_it_betters_the_outcome(table):
    mara = table.hero(wits=1, momentum=5)
    mara.move("gather_information", 3, 1, 5)
    assert not mara.prompts(option="burn")
    with refused("burn_is_useless"):
        mara.do("momentum.burn")  # The weak hit's own +1 does not count.
    roll = mara.move("gather_information", 3, 1, 5)
    mara.answer("burn")
    assert (table.entry(roll)["outcome"], mara.momentum) == ("strong", 4)


def test_a_match_stays_through_a_burn(table):
    mara = table.hero(momentum=8)
    roll = mara.move("gather_information", 1, 7, 7)
    burn = mara.answer("burn")
    assert (table.entry(roll)["outcome"], table.entry(roll)["match"]) == ("strong", True)
    assert table.says(burn, "in your favour")


def test_negative_momentum_voids_an_action_die_of_its_size(table):
    mara = table.hero(heart=2, momentum=-3)
    roll = mara.move("face_danger", 3, 1, 4, stat="heart")
    assert (roll["total"], roll["outcome"]) == (2, "weak")
    assert mara.move("face_danger", 2, 1, 4, stat="heart")["total"] == 4
    assert chances(mara.odds("face_danger", stat="heart"))["strong"] == Fraction(139 - 16 + 1, 600)


def test_debilities_drag_momentum_down_and_lower_its_reset(table):
    mara = table.hero(momentum=10)
    mara.mark("wounded", "shaken")
    assert (mara.momentum, mara.maxima["momentum"], mara.momentum_reset) == (8, 8, 0)
    mara.do("condition.set", condition="shaken", on=False)
    assert (mara.momentum, mara.maxima["momentum"], mara.momentum_reset) == (8, 9, 1)


def test_each_debility_counts_and_nothing_else_does(table):
    mara = table.hero()
    mara.mark("fighting", "initiative", "all_in", "tide_spent")
    assert (mara.maxima["momentum"], mara.momentum_reset) == (10, 2)
    mara.mark(*DEBILITIES)
    assert (mara.maxima["momentum"], mara.momentum_reset) == (2, 0)


def test_each_point_of_momentum_lost_below_the_minimum_is_paid_otherwise(table):
    mara = table.hero(momentum=-5)
    mara.change("momentum", -1)
    assert not mara.prompts()
    mara.change("momentum", -3)
    for track in ("health", "supply", "health"):
        mara.accept()
        mara.answer(track)
    assert (mara.momentum, mara.health, table.supply, mara.prompts()) == (-6, 3, 4, [])


def test_a_setback_may_erase_progress_instead(table):
    mara, vow = table.hero(momentum=-6), table.start("vow", ticks=20)
    mara.change("momentum", -2)
    mara.accept()
    mara.answer("progress")
    mara.answer(vow)
    assert (table.track(vow)["ticks"], mara.prompts()) == (4, [])


# Health, spirit and supply.


@pytest.mark.parametrize(("debility", "track"), [("wounded", "health"), ("shaken", "spirit")])
def test_a_debility_blocks_its_track(table, debility, track):
    mara = table.hero(**{track: 2})
    mara.mark(debility)
    mara.change(track, 1)
    assert mara.tracks[track] == 2


def test_the_last_supply_leaves_every_ally_unprepared(table):
    mara, vex, road = table.hero(), table.hero(), table.start("road")
    table.supply = 1
    roll = mara.move("undertake_a_journey", *WEAK, progress=road)
    assert (table.supply, mara.conditions, vex.conditions) == (0, ["unprepared"], ["unprepared"])
    assert (table.track(road)["ticks"], mara.prompts()) == (8, [])
    mara.undo(roll)
    assert (table.supply, mara.conditions, vex.conditions) == (1, [], [])


def test_the_unprepared_gain_no_supply_and_pay_for_further_losses_themselves(table):
    mara, vex = table.hero(), table.hero(health=0)
    table.supply = 0
    mara.move("resupply", *STRONG)
    assert table.supply == 0
    vex.change("supply", -2)
    assert vex.odds("out_of_supply")["terms"]["paid"] == ["momentum", "spirit"]
    vex.move("out_of_supply", terms={"paid": "spirit"})
    vex.accept()
    assert (vex.spirit, vex.momentum, table.prompts()) == (4, 1, [])


# Progress.


@pytest.mark.parametrize(
    ("rank", "ticks"), [("troublesome", 12), ("dangerous", 8), ("formidable", 4), ("extreme", 2), ("epic", 1)]
)
def test_a_milestone_marks_ticks_by_rank(table, rank, ticks):
    table.hero().move("reach_a_milestone", progress=table.start("vow", rank))
    assert table.track("vow")["ticks"] == ticks


def test_allies_share_a_track_which_stops_at_forty(table):
    mara, vex, vow = table.hero(), table.hero(), table.start("vow", "troublesome", 20)
    mara.move("reach_a_milestone", progress=vow)
    vex.move("reach_a_milestone", progress=vow)
    assert table.track(vow)["ticks"] == 40


def test_a_move_that_named_no_track_asks_for_one_of_its_kind(table):
    mara, vow = table.hero(), table.start("vow", kind="vow")
    table.start("wolf", kind="fight")
    mara.move("reach_a_milestone")
    assert mara.options() == [vow]


def test_a_progress_roll_counts_full_boxes_and_no_momentum(table):
    mara = table.hero(momentum=10)
    mara.move("secure_an_advantage", *STRONG, stat="wits")
    mara.answer("act")
    roll = mara.move("fulfill_your_vow", 5, 6, progress=table.start("vow", "extreme", 27))
    assert (roll["total"], roll["outcome"], mara.xp, table.track("vow")["closed"]) == (6, "weak", 3, True)
    with refused("burn_is_useless"):
        mara.do("momentum.burn")


def test_the_odds_of_a_progress_roll(table):
    odds = table.hero().odds("fulfill_your_vow", progress=table.start("vow", ticks=27))
    assert chances(odds) == {"miss": Fraction(1, 4), "weak": Fraction(1, 2), "strong": Fraction(1, 4)}


@pytest.mark.parametrize("move", ["fulfill_your_vow", "reach_your_destination"])
@pytest.mark.parametrize(
    ("before", "after"),
    [(("dangerous", 27), ("formidable", 4)), (("epic", 4), ("epic", 4)), (("extreme", 3), ("epic", 0))],
)
def test_recommitting_raises_the_rank_and_leaves_one_full_box(table, move, before, after):
    mara = table.hero()
    mara.move(move, *MISS[1:], progress=table.start("quest", *before))
    mara.answer("recommit")
    quest = table.track("quest")
    assert (quest["rank"], quest["ticks"], quest["closed"]) == (*after, False)


# Fate.


@pytest.mark.parametrize(
    ("face", "outcome", "match"), [(25, "no", False), (26, "yes", False), (44, "yes", True), (100, "yes", True)]
)
def test_the_oracle_says_yes_to_what_is_likely_from_26(table, face, outcome, match):
    roll = table.hero().move("ask_the_oracle", face, terms={"odds": "likely"})
    assert (roll["outcome"], bool(roll.get("match")), table.says(roll, "twist")) == (outcome, match, match)


@pytest.mark.parametrize(
    ("odds", "percent"),
    [("almost_certain", 90), ("likely", 75), ("fifty_fifty", 50), ("unlikely", 25), ("small_chance", 10), (None, 50)],
)
def test_the_oracles_odds(table, odds, percent):
    asked = table.hero().odds("ask_the_oracle", terms={"odds": odds} if odds else {})
    assert chances(asked)["yes"] == Fraction(percent, 100)


def test_the_price_is_offered_and_never_taken(table):
    mara = table.hero()
    before = mara.tracks
    mara.move("face_danger", *MISS, stat="edge")
    assert (mara.tracks, [prompt["optional"] for prompt in mara.prompts()]) == (before, [True])
    assert table.says(mara.accept(64), "You get hurt")


def test_of_two_prices_the_oracle_is_asked_about_the_likelier(table):
    mara = table.hero()
    mara.move("pay_the_price", terms={"price": "oracle"})
    assert mara.accept(26)["outcome"] == "yes"


@pytest.mark.parametrize(
    ("name", "ends"),
    [
        ("endure_harm", [10, 20, 35, 50, 100]),
        ("endure_stress", [10, 25, 50, 100]),
        ("pay_the_price", [2, 5, 9, 16, 23, 32, 41, 50, 59, 68, 76, 85, 90, 94, 98, 100]),
    ],
)
def test_the_tables_cover_every_face_of_a_d100(table, name, ends):
    spans = [f"{low + 1}-{high}" for low, high in zip([0, *ends], ends, strict=False)]
    assert [row[0] for row in table.pack.tables[name].rows] == spans


# Assets.


def test_players_write_their_own_assets(table):
    mara, _ = table.hero(), table.hero()
    for kind in ("companion", "path", "combat_talent", "ritual"):
        mara.do("asset.add", asset=kind, name=kind, kind=kind, abilities=["One", "Two", "Three"], marked=[0])
    mara.do("asset.set", asset="path", marked=[0, 2])
    assert table.view(TWO)["characters"][mara.id]["assets"]["path"]["marked"] == [0, 2]


def test_an_asset_costs_three_xp_and_an_ability_two(table):
    mara = table.hero(xp=6)
    mara.move("advance")
    mara.move("advance", terms={"buy": "ability"})
    assert mara.xp == 1
    with refused("cannot_afford"):
        mara.move("advance", terms={"buy": "ability"})
