"""What each of Ironsworn's moves does."""

import pytest

from tests.support.ironsworn import MISS, STRONG, WEAK, Party
from tests.support.refusals import refused

PRICE = ["pay_the_price"]
BOND = {"bond": "yes"}


@pytest.fixture
def table():
    return Party()


def with_hound(hero, health=4, asset="hound"):
    hero.do("asset.add", asset=asset, name="Hound", kind="companion", most=4, marked=[0, 1])
    hero.do("asset.set", asset=asset, by=health - 4)
    return hero


@pytest.mark.parametrize(
    ("move", "stat", "strong", "weak", "price"),
    [
        ("face_danger", "edge", 1, 0, True),
        ("secure_an_advantage", "shadow", 0, 1, True),
        ("gather_information", None, 2, 1, True),
        ("compel", "iron", 1, 1, True),
        ("heal", None, 0, 0, True),
        ("resupply", None, 0, 0, True),
        ("make_camp", None, 0, 0, True),
        ("undertake_a_journey", None, 0, 0, True),
        ("sojourn", None, 0, 0, True),
        ("draw_the_circle", None, 1, 0, True),
        ("forge_a_bond", None, 0, 0, True),
        ("test_your_bond", None, 0, 0, True),
        ("enter_the_fray", "wits", 2, 0, True),
        ("strike", "edge", 0, 0, True),
        ("clash", "iron", 0, 0, True),
        ("battle", "heart", 2, 0, True),
        ("swear_an_iron_vow", None, 2, 1, False),
    ],
)
def test_each_outcome_brings_its_momentum_and_a_miss_its_price(table, move, stat, strong, weak, price):
    mara = table.hero(momentum=0)
    for faces, gain in ((STRONG, strong), (WEAK, weak), (MISS, 0)):
        roll = mara.move(move, *faces, stat=stat)
        assert mara.momentum == gain
        assert faces != MISS or mara.offers() == PRICE * price
        mara.undo(roll)


@pytest.mark.parametrize(
    ("move", "stat"),
    [
        ("gather_information", "wits"),
        ("undertake_a_journey", "wits"),
        ("compel", "heart"),
        ("sojourn", "heart"),
        ("linger", "heart"),
        ("draw_the_circle", "heart"),
        ("swear_an_iron_vow", "heart"),
    ],
)
def test_a_bond_adds_one(table, move, stat):
    mara, picked = table.hero(**{stat: 2}), {"stat": stat} if move == "compel" else {}
    assert [mara.odds(move, terms=terms, **picked)["modifier"] for terms in ({}, BOND)] == [2, 3]


# Adventure.


def test_a_bond_is_no_help_to_a_threat(table):
    with refused("term_not_now"):
        table.hero().move("compel", *STRONG, stat="iron", terms=BOND)


@pytest.mark.parametrize(
    ("cost", "after"),
    [("momentum", (1, 5, 5, 5)), ("harm", (2, 4, 5, 5)), ("stress", (2, 5, 4, 5)), ("supply", (2, 5, 5, 4))],
)
def test_danger_faced_weakly_has_one_of_four_costs(table, cost, after):
    mara = table.hero()
    mara.move("face_danger", *WEAK, stat="edge")
    mara.answer(cost)
    if mara.offers():
        mara.accept(*WEAK)
    assert (mara.momentum, mara.health, mara.spirit, table.supply) == after


def test_an_advantage_is_two_momentum_or_one_more_on_the_next_action_roll(table):
    mara = table.hero()
    for option in ("momentum", "act"):
        mara.move("secure_an_advantage", *STRONG, stat="wits")
        mara.answer(option)
    assert mara.momentum == 4
    mara.move("ask_the_oracle", 50)
    assert [mara.move("resupply", *STRONG)["total"] for _ in range(2)] == [7, 6]


@pytest.mark.parametrize("faces", [STRONG, WEAK])
def test_somebody_compelled_may_be_questioned_at_plus_one(table, faces):
    mara = table.hero()
    mara.move("compel", *faces, stat="shadow")
    mara.answer("question")
    assert (mara.accept(*STRONG)["total"], mara.bonuses) == (7, {})


def test_an_ally_takes_the_benefit_of_aid(table):
    mara, vex = table.hero(), table.hero()
    mara.move("aid_your_ally", *WEAK, stat="wits", target=vex)
    for option in ("momentum", "act"):
        mara.move("aid_your_ally", *STRONG, stat="wits", target=vex)
        vex.answer(option)
    assert (mara.momentum, vex.momentum, vex.odds("resupply")["modifier"], vex.conditions) == (2, 5, 1, [])


def test_the_helper_may_keep_the_benefit(table):
    mara, vex = table.hero(), table.hero()
    for faces in (WEAK, STRONG):
        mara.move("aid_your_ally", *faces, stat="wits", target=vex, terms={"keep": "yes"})
    mara.answer("momentum")
    assert (mara.momentum, vex.momentum) == (5, 2)


@pytest.mark.parametrize("fighter", [0, 1])
def test_strong_aid_in_a_fight_gives_both_initiative(table, fighter):
    mara, vex = both = table.hero(), table.hero()
    both[fighter].mark("fighting")
    mara.move("aid_your_ally", *STRONG, stat="wits", target=vex)
    assert [set(hero.conditions) for hero in both] == [{"fighting", "initiative"}] * 2


def test_healing_oneself_rolls_the_lower_of_wits_and_iron(table):
    mara = table.hero(wits=3, iron=1, health=0)
    mara.mark("wounded")
    assert mara.move("heal", *STRONG)["total"] == 7
    assert (mara.health, mara.conditions) == (2, [])


def test_healing_an_ally_rolls_wits_and_a_weak_hit_costs_the_healer(table):
    mara, vex = table.hero(wits=3, iron=1, health=1), table.hero(health=0)
    vex.mark("wounded")
    assert mara.move("heal", *WEAK, target=vex)["total"] == 9
    assert mara.options() == ["supply", "momentum"]
    mara.answer("momentum")
    assert (vex.health, vex.conditions, mara.health, mara.momentum) == (2, [], 1, 1)


def test_healing_a_stranger_rolls_wits_and_changes_no_sheet(table):
    mara = table.hero(wits=3, iron=1, health=1)
    assert (mara.move("heal", *STRONG, terms={"other": "yes"})["total"], mara.health) == (9, 1)


# Travel.


def test_resupplying_weakly_trades_momentum_for_supply(table):
    mara = table.hero()
    table.supply = 1
    mara.move("resupply", *STRONG)
    mara.move("resupply", *WEAK)
    mara.answer("two")
    assert (table.supply, mara.momentum) == (5, 0)


def test_a_good_leg_of_a_journey_may_be_hurried(table):
    mara, road = table.hero(), table.start("road")
    mara.move("undertake_a_journey", *STRONG, progress=road)
    assert (table.track(road)["ticks"], mara.momentum, table.supply) == (8, 2, 5)
    mara.answer("hurry")
    assert (mara.momentum, table.supply) == (3, 4)


@pytest.mark.parametrize(
    ("faces", "options", "closed"),
    [(STRONG, [["momentum", "act"]], True), (WEAK, [], True), (MISS, [["recommit", "stop"]], False)],
)
def test_a_hit_ends_a_journey(table, faces, options, closed):
    mara = table.hero()
    mara.move("reach_your_destination", *faces[1:], progress=table.start("road", ticks=20))
    assert [[option["id"] for option in prompt["options"]] for prompt in mara.prompts()] == options
    assert table.track("road")["closed"] == closed


def test_camp_rolls_supply_and_everyone_picks_different_comforts(table):
    mara, vex = table.hero(health=1), table.hero(spirit=1)
    table.supply = 3
    assert mara.move("make_camp", *STRONG)["total"] == 9
    with refused("repeated_option"):
        mara.answer("recuperate", "recuperate")
    mara.answer("recuperate", "partake")
    vex.answer("relax", "focus")
    assert (mara.health, table.supply, vex.spirit, vex.momentum) == (3, 2, 2, 3)


def test_companions_recover_in_camp_and_on_a_sojourn(table):
    mara = with_hound(with_hound(table.hero(), health=0), health=1, asset="hawk")
    mara.do("asset.add", asset="ward", name="Ward", kind="ritual", most=3)
    mara.do("asset.set", asset="ward", by=-3)
    for move, faces, picks, health in (
        ("make_camp", STRONG, ["recuperate", "partake"], [2, 3, 0]),
        ("sojourn", WEAK, ["recuperate"], [4, 4, 0]),
    ):
        mara.move(move, *faces)
        mara.answer(*picks)
        assert [asset["value"] for asset in mara.assets.values()] == health


def test_preparing_in_camp_helps_only_the_journey(table):
    mara = table.hero()
    mara.move("make_camp", *WEAK)
    mara.answer("prepare")
    assert [mara.move(move, *STRONG)["total"] for move in ("resupply", "undertake_a_journey")] == [6, 7]


# People.


@pytest.mark.parametrize(
    ("faces", "terms", "count"), [(STRONG, {}, 2), (STRONG, BOND, 3), (WEAK, {}, 1), (WEAK, BOND, 2)]
)
def test_a_sojourn_gives_everyone_picks_and_a_bond_one_more(table, faces, terms, count):
    mara, vex = table.hero(), table.hero()
    mara.move("sojourn", *faces, terms=terms)
    assert [prompt["count"] for hero in (mara, vex) for prompt in hero.prompts()] == [count, count]


def test_a_sojourn_clears_debilities_and_restores_tracks(table):
    mara, vex = table.hero(health=0, spirit=0), table.hero(health=1, spirit=1)
    mara.mark("wounded", "shaken")
    table.supply = 0
    mara.move("sojourn", *STRONG, terms=BOND)
    assert {"mend", "hearten"}.isdisjoint(vex.options())
    mara.answer("mend", "hearten", "equip")
    assert (mara.health, mara.spirit, table.supply, mara.conditions, vex.conditions) == (1, 1, 1, [], [])
    vex.answer("recuperate", "consort", "provision")
    assert (vex.health, vex.spirit, table.supply) == (3, 3, 3)


def test_a_wound_is_mended_before_the_rest_that_it_would_block(table):
    mara = table.hero(health=0)
    mara.mark("wounded")
    mara.move("sojourn", *STRONG)
    mara.answer("recuperate", "mend")
    assert mara.health == 3


def test_a_local_vow_is_sworn_at_plus_one(table):
    mara = table.hero()
    mara.move("sojourn", *STRONG)
    mara.answer("plan", "quest")
    assert (mara.momentum, mara.accept(*WEAK)["total"]) == (4, 7)


@pytest.mark.parametrize("track", ["health", "spirit", "supply", "momentum"])
@pytest.mark.parametrize(("faces", "gain"), [(STRONG, 4), (WEAK, 3), (MISS, 0)])
def test_a_staked_recovery_grows_or_is_forfeit(table, track, faces, gain):
    mara = table.hero(health=1, spirit=1, momentum=1)
    table.supply = 1
    mara.move("sojourn", *WEAK)
    mara.answer("stake")
    mara.move("linger", *faces, terms={"stake": track})
    now = {name: mara.tracks.get(name, table.supply) for name in ("health", "spirit", "supply", "momentum")}
    assert (now, mara.prompts()) == (dict.fromkeys(now, 1) | {track: 1 + gain}, [])


def test_each_boast_is_worth_one_momentum(table):
    mara = table.hero()
    mara.move("draw_the_circle", *STRONG)
    mara.answer("first_blow", "blood")
    assert (mara.momentum, mara.conditions, mara.prompts()[0]["roll"]) == (
        5,
        ["fighting"],
        {"move": "endure_harm", "number": 1},
    )
    mara.move("draw_the_circle", *WEAK)
    assert (mara.prompts()[-1]["least"], mara.prompts()[-1]["count"]) == (0, 1)


def test_up_to_three_bonds_are_named_at_the_start(table):
    mara = table.hero()
    for name in ("Ulf", "Greyhithe", "The smith"):
        mara.move("name_a_bond")
        mara.answer(text=name)
    assert (mara.bonds, mara.fields["bonded"]) == (3, "Ulf\nGreyhithe\nThe smith")
    with refused("move_not_now"):
        mara.move("name_a_bond")


@pytest.mark.parametrize(("move", "ticks"), [("forge_a_bond", 2), ("test_your_bond", 1)])
@pytest.mark.parametrize(("reward", "after"), [("spirit", (2, 2)), ("momentum", (1, 4))])
def test_a_strong_bond_brings_spirit_or_momentum(table, move, ticks, reward, after):
    mara = table.hero(spirit=1, bonds=1)
    mara.move(move, *STRONG)
    mara.answer(reward)
    assert (mara.bonds, mara.spirit, mara.momentum) == (ticks, *after)


@pytest.mark.parametrize(
    ("move", "done", "ticks", "offers"),
    [
        ("forge_a_bond", "yes", 2, []),
        ("forge_a_bond", "no", 1, PRICE),
        ("test_your_bond", "yes", 1, []),
        ("test_your_bond", "no", 0, PRICE),
    ],
)
def test_a_weak_bond_hangs_on_a_task(table, move, done, ticks, offers):
    mara = table.hero(bonds=1)
    mara.move(move, *WEAK)
    mara.answer(done)
    assert (mara.bonds, mara.offers()) == (ticks, offers)


def test_a_broken_bond_loses_its_tick(table):
    mara = table.hero(bonds=3)
    assert table.says(mara.move("test_your_bond", *MISS), "Cross their name off")
    assert mara.bonds == 2


def test_a_bond_forged_by_a_vow_may_reroll_any_dice(table):
    mara = table.hero()
    roll = mara.move("forge_a_bond", 6, 2, 9, terms={"served": "yes"})
    assert table.says(roll, "may reroll")
    mara.do("reroll", keep=[0, 1], faces=[3])
    assert (table.entry(roll)["outcome"], mara.bonds, mara.prompts(option="yes")) == ("strong", 1, [])


def test_the_epilogue_rolls_full_boxes_of_bonds(table):
    roll = table.hero(bonds=11, momentum=10).move("write_your_epilogue", 1, 2)
    assert (roll["total"], roll["outcome"], table.prompts()) == (2, "weak", [])


# Vows.


def test_a_vow_that_starts_badly_costs_two_momentum(table):
    mara = table.hero()
    mara.move("swear_an_iron_vow", *MISS)
    mara.answer("press_on")
    assert mara.momentum == 0


def test_a_vow_that_starts_badly_may_be_forsaken(table):
    mara = table.hero()
    mara.move("swear_an_iron_vow", *MISS, progress=table.start("vow"))
    mara.answer("forsake")
    mara.accept()
    mara.accept(*WEAK)
    assert (mara.spirit, table.track("vow")["closed"]) == (3, True)


@pytest.mark.parametrize(
    ("number", "rank"), list(enumerate(["troublesome", "dangerous", "formidable", "extreme", "epic"], 1))
)
def test_a_vows_rank_is_its_xp_and_its_stress(table, number, rank):
    mara, vow = table.hero(), table.start("vow", rank, 20)
    for faces, xp in ((STRONG, number), (WEAK, number - 1), (MISS, 0)):
        roll = mara.move("fulfill_your_vow", *faces[1:], progress=vow)
        assert mara.xp == xp
        mara.undo(roll)
    mara.move("forsake_your_vow", progress=vow)
    mara.accept(*WEAK)
    assert (mara.spirit, table.track(vow)["closed"]) == (5 - number, True)


def test_a_vow_that_is_everybodys_rewards_everybody(table):
    mara, vex = table.hero(), table.hero()
    roll = mara.move("fulfill_your_vow", 1, 2, progress=table.start("ours", ticks=20))
    assert (table.say(roll["verdict"]), mara.xp, vex.xp) == ("Vow fulfilled", 2, 2)
    mara.move("fulfill_your_vow", 1, 2, progress=table.start("own", ticks=20, owner=mara))
    mara.move("fulfill_your_vow", 1, 2, progress=table.start("unowned", ticks=20), terms={"alone": "yes"})
    assert (mara.xp, vex.xp) == (6, 2)


def test_a_vow_half_kept_may_be_followed_by_another_at_plus_one(table):
    mara = table.hero()
    mara.move("fulfill_your_vow", *WEAK[1:], progress=table.start("vow", ticks=20))
    mara.answer("swear")
    assert mara.accept(*STRONG)["total"] == 7


def test_a_vow_that_comes_apart_may_be_forsaken(table):
    mara = table.hero()
    mara.move("fulfill_your_vow", *MISS[1:], progress=table.start("vow", "formidable"))
    mara.answer("forsake")
    mara.accept(*WEAK)
    assert (mara.spirit, table.track("vow")["closed"]) == (2, True)


# Fights.


def test_a_strong_strike_with_a_sword_is_three_marks(table):
    roll = table.hero(iron=3).move("strike", 5, 2, 7, stat="iron", progress=table.start("foe"))
    assert (roll["outcome"], table.track("foe")["ticks"]) == ("strong", 24)


@pytest.mark.parametrize(
    ("move", "faces", "unarmed", "marks", "initiative", "offers"),
    [
        ("strike", STRONG, "yes", 2, True, []),
        ("strike", WEAK, "no", 2, False, []),
        ("strike", MISS, "no", 0, False, PRICE),
        ("clash", STRONG, "no", 2, True, []),
        ("clash", WEAK, "yes", 1, False, PRICE),
        ("clash", MISS, "no", 0, False, PRICE),
    ],
)
def test_each_harm_is_a_mark_and_only_a_strong_hit_has_initiative(
    table, move, faces, unarmed, marks, initiative, offers
):
    mara = table.hero()
    mara.move(move, *faces, stat="iron", progress=table.start("foe", "epic"), terms={"unarmed": unarmed})
    assert (table.track("foe")["ticks"], "initiative" in mara.conditions, mara.offers()) == (marks, initiative, offers)


@pytest.mark.parametrize(("option", "after"), [("harm", (3, 2)), ("momentum", (2, 3))])
def test_a_strong_clash_adds_harm_or_momentum(table, option, after):
    mara = table.hero()
    mara.move("clash", *STRONG, stat="iron", progress=table.start("foe", "epic"))
    mara.answer(option)
    assert (table.track("foe")["ticks"], mara.momentum) == after


@pytest.mark.parametrize(("option", "after"), [("momentum", (4, False)), ("initiative", (2, True))])
def test_a_weak_start_to_a_fight_gives_momentum_or_initiative(table, option, after):
    mara = table.hero()
    mara.move("enter_the_fray", *WEAK, stat="heart")
    mara.answer(option)
    assert (mara.momentum, "initiative" in mara.conditions) == after


def test_any_action_roll_moves_initiative_but_only_in_a_fight(table):
    mara = table.hero()
    mara.move("face_danger", *STRONG, stat="edge")
    assert mara.conditions == []
    mara.move("enter_the_fray", *STRONG, stat="heart")
    mara.move("ask_the_oracle", 1)
    mara.move("fulfill_your_vow", 9, 10, progress=table.start("vow"))
    assert "initiative" in mara.conditions
    mara.move("face_danger", *WEAK, stat="edge")
    assert "initiative" not in mara.conditions
    mara.move("endure_harm", *STRONG)
    assert "initiative" in mara.conditions


def test_initiative_decides_between_strike_and_clash(table):
    mara, foe = table.hero(), table.start("foe")
    mara.mark("fighting")
    with refused("move_not_now"):
        mara.move("strike", *STRONG, stat="iron", progress=foe)
    with refused("move_not_now"):
        mara.move("end_the_fight", 1, 2, progress=foe)
    mara.mark("initiative")
    with refused("move_not_now"):
        mara.move("clash", *STRONG, stat="iron", progress=foe)


def test_a_burn_turns_a_missed_strike_into_harm_and_initiative(table):
    mara = table.hero(momentum=9)
    mara.mark("fighting", "initiative")
    mara.move("strike", 1, 7, 8, stat="iron", progress=table.start("foe"))
    mara.answer("burn")
    assert (table.track("foe")["ticks"], "initiative" in mara.conditions, mara.prompts()) == (24, True, [])


@pytest.mark.parametrize(("faces", "momentum"), [(STRONG, 3), (WEAK, 3), (MISS, 2)])
def test_the_tide_is_turned_once_in_a_fight(table, faces, momentum):
    mara, foe = table.hero(), table.start("foe")
    mara.mark("fighting")
    mara.move("turn_the_tide")
    with refused("move_not_now"):
        mara.move("end_the_fight", 1, 2, progress=foe)
    roll = mara.move("strike", *faces, stat="iron", progress=foe)
    assert (roll["total"], mara.momentum, table.says(roll, "dire")) == (faces[0] + 1, momentum, faces == MISS)
    assert mara.odds("resupply")["modifier"] == 0
    with refused("move_not_now"):
        mara.move("turn_the_tide")
    mara.move("enter_the_fray", *MISS, stat="wits")
    mara.move("turn_the_tide")
    assert "initiative" in mara.conditions


def test_a_burn_that_turns_the_tide_earns_its_momentum_after_the_reset(table):
    mara = table.hero(momentum=9)
    mara.move("turn_the_tide")
    mara.move("strike", 1, 7, 8, stat="iron", progress=table.start("foe"))
    mara.answer("burn")
    assert (mara.momentum, "all_in" in mara.conditions) == (3, False)


@pytest.mark.parametrize(("faces", "options"), [(STRONG, []), (WEAK, [6]), (MISS, [1])])
def test_the_end_of_a_fight_is_the_end_for_everyone(table, faces, options):
    mara, vex = table.hero(), table.hero()
    mara.mark("fighting", "initiative")
    vex.mark("fighting", "tide_spent")
    mara.move("end_the_fight", *faces[1:], progress=table.start("foe", ticks=20))
    assert (mara.conditions, vex.conditions, table.track("foe")["closed"]) == ([], [], True)
    assert [len(prompt["options"]) for prompt in mara.prompts()] == options


@pytest.mark.parametrize(("faces", "initiative"), [(STRONG, True), (WEAK, False), (MISS, False)])
def test_a_fight_goes_on_while_other_foes_stand(table, faces, initiative):
    mara, vex = table.hero(), table.hero()
    mara.mark("fighting", "initiative", "tide_spent")
    vex.mark("fighting", "initiative")
    mara.move("end_the_fight", *faces[1:], progress=table.start("foe", ticks=20), terms={"others": "yes"})
    assert ("initiative" in mara.conditions, vex.conditions) == (initiative, ["fighting", "initiative"])
    assert {"fighting", "tide_spent"} <= set(mara.conditions)


@pytest.mark.parametrize("move", ["strike", "clash"])
@pytest.mark.parametrize(("named", "score"), [({}, 9), ({"stat": "iron"}, 9), ({"stat": "edge"}, 7)])
def test_a_blow_rolls_iron_unless_it_comes_from_afar(table, move, named, score):
    assert table.hero(iron=3, edge=1).move(move, *STRONG, **named)["total"] == score


def test_a_costly_win_may_be_harm_by_the_foes_rank(table):
    mara = table.hero()
    mara.move("end_the_fight", *WEAK[1:], progress=table.start("foe", "formidable", 20))
    mara.answer("harm")
    mara.accept(*WEAK)
    assert mara.health == 2


def test_a_battle_won_weakly_has_a_price(table):
    mara = table.hero()
    mara.mark("fighting")
    mara.move("battle", *WEAK, stat="iron")
    assert (mara.offers(), mara.conditions) == (PRICE, [])


# Suffering.

ENDURING = pytest.mark.parametrize(
    ("move", "track", "stat", "debilities"),
    [
        ("endure_harm", "health", "iron", ["wounded", "maimed"]),
        ("endure_stress", "spirit", "heart", ["shaken", "corrupted"]),
    ],
)


@ENDURING
def test_the_loss_comes_first_and_its_shortfall_off_momentum(table, move, track, stat, debilities):
    mara = table.hero(**{track: 1, stat: 2})
    roll = mara.move(move, 4, 3, 9, number=3)
    assert (mara.tracks[track], mara.momentum, roll["total"], roll["outcome"]) == (0, 0, 6, "weak")
    mara.undo(roll)
    assert (mara.tracks[track], mara.momentum) == (1, 2)


@ENDURING
def test_what_is_left_of_the_track_is_rolled_if_it_is_higher(table, move, track, stat, debilities):
    mara = table.hero(**{stat: 2})
    assert [mara.move(move, *WEAK, **loss)["total"] for loss in ({"number": 2}, {})] == [9, 9]


@ENDURING
def test_enduring_well_gives_momentum_or_trades_it_for_a_point_back(table, move, track, stat, debilities):
    mara = table.hero()
    mara.move(move, *STRONG, number=2)
    mara.answer(track)
    assert (mara.tracks[track], mara.momentum) == (4, 1)
    mara.move(move, *STRONG, number=4)
    assert (mara.tracks[track], mara.momentum, mara.prompts()) == (0, 2, [])


@ENDURING
def test_a_miss_at_zero_marks_a_debility_or_risks_the_table(table, move, track, stat, debilities):
    mara = table.hero()
    mara.move(move, *MISS, number=4)
    assert (mara.momentum, mara.prompts()) == (1, [])
    for marked, debility in enumerate(debilities):
        mara.move(move, *MISS, number=1)
        assert mara.options() == [*debilities[marked:], "table"]
        mara.answer(debility)
    assert mara.conditions == debilities
    mara.move(move, *MISS)
    assert table.says(mara.answer("table", faces=[10]), "Face De")


def test_plain_harm_is_taken_once_and_calls_for_the_roll(table):
    mara = table.hero(health=1, iron=2)
    mara.do("harm", amount=3)
    assert mara.offers() == ["endure_harm"]
    roll = mara.move("endure_harm", 4, 3, 9)
    assert (mara.health, mara.momentum, roll["total"], mara.prompts()) == (0, 0, 6, [])


def test_a_shortfall_that_makes_momentum_negative_can_void_this_very_die(table):
    mara = table.hero(health=0, iron=2, momentum=0)
    assert mara.move("endure_harm", 3, 1, 4, number=3)["total"] == 2


def test_a_burn_does_not_take_the_harm_back(table):
    mara = table.hero(health=1, momentum=9)
    roll = mara.move("endure_harm", 1, 6, 7, number=3)
    mara.answer("burn")
    assert (table.entry(roll)["outcome"], mara.health, mara.momentum, mara.prompts()) == ("weak", 0, 2, [])


def test_a_companion_rolls_its_health_if_that_is_higher(table):
    mara = with_hound(table.hero(heart=1))
    assert mara.move("companion_endure_harm", *STRONG, number=2)["total"] == 8
    assert mara.assets["hound"]["value"] == 3


@pytest.mark.parametrize(
    ("faces", "said", "momentum", "xp"),
    [(WEAK, "cannot help", 0, 0), ((2, 9, 10), "an hour or two", -1, 0), (MISS, "It is dead", -1, 2)],
)
def test_a_companion_at_zero_is_down_dying_or_dead(table, faces, said, momentum, xp):
    mara = with_hound(table.hero(heart=2), health=1)
    roll = mara.move("companion_endure_harm", *faces, number=3)
    assert (roll["total"], table.says(roll, said), mara.momentum, mara.xp) == (faces[0] + 2, True, momentum, xp)


def test_a_companion_with_health_left_survives_a_one(table):
    mara = with_hound(table.hero())
    roll = mara.move("companion_endure_harm", *MISS, number=1)
    assert (table.says(roll, "dead"), mara.momentum, mara.xp) == (False, 1, 0)


BRINK = pytest.mark.parametrize(
    ("move", "quest", "burden"), [("face_death", "death", "cursed"), ("face_desolation", "desolation", "tormented")]
)


def fate(hero):
    return hero.status.get("fate")


@BRINK
def test_the_brink_is_survived_or_ends_the_character(table, move, quest, burden):
    mara, vex = table.hero(), table.hero()
    mara.move(move, *STRONG)
    assert fate(mara) is None
    mara.move(move, *MISS)
    vex.move(move, *WEAK)
    vex.answer("sacrifice")
    assert (fate(mara), fate(vex)) == ("dead", "dead")


def test_momentum_can_still_be_burned_against_death(table):
    mara = table.hero(momentum=9)
    mara.move("face_death", 1, 7, 8)
    mara.answer("burn")
    assert (fate(mara), mara.momentum) == (None, 2)


def test_a_player_can_undo_their_own_death(table):
    mara = table.hero()
    mara.undo(mara.move("face_death", *MISS))
    assert fate(mara) is None


@BRINK
def test_a_quest_buys_life_and_its_burden_lasts_until_it_is_done(table, move, quest, burden):
    mara = table.hero()
    mara.move(move, *WEAK)
    mara.answer("quest")
    mara.accept(*WEAK)
    mara.move("fulfill_your_vow", 1, 2, progress=table.start("other", ticks=20))
    assert (mara.conditions, fate(mara)) == ([burden], None)
    mara.move("fulfill_your_vow", 1, 2, progress=table.start("owed", "extreme", 20), terms={"owed": quest})
    assert mara.conditions == []


@BRINK
def test_missing_the_vow_of_that_quest_ends_the_character(table, move, quest, burden):
    mara = table.hero()
    mara.move(move, *WEAK)
    mara.answer("quest")
    mara.accept(*MISS)
    assert (fate(mara), mara.prompts()) == ("dead", [])


# Where one move leads to the next.


def due(hero):
    return [alert["id"].removeprefix("move:") for alert in hero.status["alerts"]]


def test_the_sheet_calls_for_a_first_vow_and_in_a_fight_for_the_blow_that_fits(table):
    mara = table.hero()
    assert due(mara) == ["swear_an_iron_vow"]
    table.start("vow", kind="vow")
    assert due(mara) == []
    mara.move("enter_the_fray", *STRONG, stat="heart", progress=table.start("foe", kind="fight"))
    assert due(mara) == ["strike"]
    mara.move("strike", *WEAK, progress="foe")
    assert due(mara) == ["clash"]


@pytest.mark.parametrize(("foes", "harm"), [([], 1), (["troublesome", "formidable"], 3)])
def test_harm_as_a_price_starts_at_the_worst_foes_rank(table, foes, harm):
    mara = table.hero()
    table.start("vow", "epic", kind="vow")
    for rank in foes:
        table.start(rank, rank, kind="fight")
    mara.move("pay_the_price", terms={"price": "harm"})
    mara.accept(*WEAK)
    assert mara.health == 5 - harm


@pytest.mark.parametrize(
    ("move", "face", "offers"),
    [
        ("pay_the_price", 2, PRICE),
        ("pay_the_price", 59, []),
        ("pay_the_price", 60, ["endure_harm"]),
        ("pay_the_price", 76, ["endure_stress"]),
        ("pay_the_price", 86, PRICE),
        ("pay_the_price", 100, PRICE * 2),
        ("endure_harm", 10, ["face_death"]),
        ("endure_harm", 35, ["face_death"]),
        ("endure_harm", 36, []),
        ("endure_stress", 10, ["face_desolation"]),
        ("endure_stress", 25, ["forsake_your_vow"]),
        ("endure_stress", 26, []),
    ],
)
def test_a_tables_row_offers_the_move_that_it_names(table, move, face, offers):
    mara = table.hero(health=0, spirit=0)
    table.start("vow", kind="vow")
    if move == "pay_the_price":
        mara.move(move, face)
    else:
        mara.move(move, *MISS)
        mara.answer("table", faces=[face])
    assert mara.offers() == offers


def test_a_match_offers_a_twist(table):
    mara = table.hero()
    mara.move("gather_information", 6, 2, 2)
    assert table.says(mara.accept(3), "An old debt")
    assert table.says(mara.move("seek_inspiration", 8, terms={"about": "stranger"}), "let off an oath")
