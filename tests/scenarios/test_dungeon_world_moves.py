"""Dungeon World: the roll, the basic and special moves, and growing."""

from fractions import Fraction

import pytest

from companion.table import PUBLIC
from tests.support.refusals import refused
from tests.support.table import ONE, Table

STRONG, WEAK, MISS = (6, 6), (4, 4), (1, 1)
DEBILITIES = {"str": "weak", "dex": "shaky", "con": "sick", "int": "stunned", "wis": "confused", "cha": "scarred"}


@pytest.fixture
def table():
    return Table("dungeon-world")


def modifier(table, character, move="defy_danger", **fields):
    return table.query("odds", character=character, move=move, **fields)["modifier"]


def mark(table, character, *conditions):
    for condition in conditions:
        table.do("condition.set", character=character, condition=condition, on=True)


def choices(table):
    return [(prompt["by"], prompt["count"], len(prompt["options"])) for prompt in table.prompts()]


def test_six_is_a_miss_that_marks_xp_seven_is_weak_and_ten_is_strong(table):
    mara = table.character(playbook="fighter", str=16)
    rolls = [table.move(mara, "hack_and_slash", *faces) for faces in ((2, 2), (2, 3), (4, 4))]
    assert [(roll["total"], roll["outcome"]) for roll in rolls] == [(6, "miss"), (7, "weak"), (10, "strong")]
    assert mara.xp == 1
    table.undo(rolls[0])
    assert mara.xp == 0


def test_every_rolled_move_marks_one_xp_on_a_miss(table):
    mara, vex = table.character(playbook="fighter"), table.character()
    rolled = [name for name, move in table.pack.moves.items() if move.way.rolls]
    for name in rolled:
        table.move(mara, name, *MISS, target=vex if name in ("aid", "interfere") else None, stat="wis")
    assert mara.xp == len(rolled) == 29


@pytest.mark.parametrize(
    ("scores", "added", "miss", "weak", "strong"),
    [
        ((1, 3), -3, 30, 6, 0),
        ((4, 5), -2, 26, 9, 1),
        ((6, 8), -1, 21, 12, 3),
        ((9, 12), 0, 15, 15, 6),
        ((13, 15), 1, 10, 16, 10),
        ((16, 17), 2, 6, 15, 15),
        ((18,), 3, 3, 12, 21),
    ],
)
def test_a_score_gives_its_modifier_and_its_odds(table, scores, added, miss, weak, strong):
    for score in scores:
        odds = table.query("odds", character=table.character(wis=score), move="discern_realities")
        found = {it["id"]: Fraction(it["exact"]) * 36 for it in odds["outcomes"]}
        assert (odds["modifier"], found) == (added, {"miss": miss, "weak": weak, "strong": strong})


@pytest.mark.parametrize(("stat", "debility"), DEBILITIES.items())
def test_a_debility_is_held_once_and_lowers_one_modifier_but_no_score(table, stat, debility):
    mara = table.character(playbook="bard")
    mark(table, mara, debility, debility)
    assert {it: modifier(table, mara, stat=it) for it in DEBILITIES} == dict.fromkeys(DEBILITIES, 0) | {stat: -1}
    assert (mara.stats[stat], mara.hp) == (10, 16)


def test_a_shaky_volley_misses(table):
    mara = table.character(dex=13)
    mark(table, mara, "shaky")
    roll = table.move(mara, "volley", 3, 3)
    assert (roll["total"], roll["outcome"], mara.xp) == (6, "miss", 1)


def test_a_modifier_stops_at_minus_three(table):
    mara = table.character(playbook="bard", str=3)
    mark(table, mara, "weak")
    assert (modifier(table, mara, stat="str"), mara.load["limit"]) == (-3, 6)


@pytest.mark.parametrize(
    ("move", "stat", "strong", "weak"),
    [
        ("spout_lore", "int", [], []),
        ("discern_realities", "wis", [("player", 3, 6)], [("player", 1, 6)]),
        ("parley", "cha", [], []),
        ("supply", "cha", [], []),
        ("outstanding_warrants", "cha", [], [("gm", 1, 3)]),
        ("undertake_a_perilous_journey", "wis", [], []),
        ("bend_bars_lift_gates", "str", [("player", 3, 4)], [("player", 2, 4)]),
        ("turn_undead", "wis", [], []),
        ("cast_a_spell_cleric", "wis", [], [("player", 1, 3)]),
        ("cast_a_spell_wizard", "int", [], [("player", 1, 3)]),
        ("arcane_art", "cha", [], [("gm", 1, 2)]),
        ("i_am_the_law", "cha", [("gm", 1, 3)], [("gm", 1, 3)]),
        ("hunt_and_track", "wis", [("player", 1, 2)], []),
        ("tricks_of_the_trade", "dex", [], []),
        ("backstab", "dex", [("player", 2, 4)], [("player", 1, 4)]),
    ],
)
def test_each_move_rolls_its_stat_and_opens_its_choices(table, move, stat, strong, weak):
    mara = table.character(**{stat: 13})
    for faces, total, expected in ((STRONG, 13, strong), (WEAK, 9, weak)):
        assert (table.move(mara, move, *faces)["total"], choices(table)) == (total, expected)
        table.dismiss_all()


def test_discerning_gives_one_forward_on_the_answers(table):
    mara = table.character()
    table.move(mara, "discern_realities", *WEAK)
    assert table.move(mara, "spout_lore", *WEAK)["total"] == 8
    assert table.move(mara, "defy_danger", *WEAK, stat="dex", bonuses=list(mara.bonuses))["total"] == 9
    assert not mara.bonuses


def test_bonds_fill_the_slots_of_the_class_and_count_one_way(table):
    mara, vex = table.character(playbook="wizard"), table.character(playbook="bard")
    for text in ("Vex owes me.", "Vex knows too much.", "I like Vex."):
        table.do("bond.write", character=mara, target=vex, text=text)
    with refused("no_bond_slot"):
        table.do("bond.write", character=mara, target=vex, text="One more.")
    assert (modifier(table, mara, "aid", target=vex), modifier(table, vex, "interfere", target=mara)) == (3, 0)


def test_a_miss_is_judged_after_aid(table):
    mara, vex = table.character(), table.character()
    roll = table.move(mara, "spout_lore", 3, 3)
    aid = table.move(vex, "aid", *WEAK, target=mara)
    assert (table.entry(roll)["outcome"], mara.xp) == ("weak", 0)
    table.undo(aid)
    assert (table.entry(roll)["outcome"], mara.xp) == ("miss", 1)


def test_aid_and_interference_each_count_once(table):
    mara, *others = (table.character(name) for name in ("mara", "vex", "juno", "kit", "ash"))
    roll, totals = table.move(mara, "spout_lore", 3, 4), []
    for other, move in zip(others, ("aid", "aid", "interfere", "interfere"), strict=True):
        table.move(other, move, *STRONG, target=mara)
        totals.append(table.entry(roll)["total"])
    assert (totals, mara.xp) == ([8, 8, 6, 6], 1)


@pytest.mark.parametrize(
    ("weight", "penalty", "overloaded"), [(9, 0, False), (10, -1, False), (11, -1, False), (12, -1, True)]
)
def test_weight_over_the_load_costs_one_and_then_calls_for_a_choice(table, weight, penalty, overloaded):
    mara = table.character(playbook="thief", wis=13)
    table.do("item.add", character=mara, name="Loot", weight=weight)
    roll = table.move(mara, "discern_realities", 5, 4)
    assert (roll["total"], choices(table)[0][1]) == (10 + penalty, 1 if penalty else 3)
    assert any("Overloaded" in line for line in table.lines(roll)) == overloaded


def test_a_hundred_coins_weigh_one_and_weakness_lowers_the_load(table):
    mara = table.character(playbook="fighter", str=16, coins=250)
    mark(table, mara, "weak")
    assert mara.load == {"carried": 2, "limit": 13}


def test_camp_costs_a_ration_and_heals_half_rounded_up(table):
    mara = table.character(playbook="cleric", con=13)
    table.do("character.set", character=mara, tracks={"hp": 4})
    table.do("item.add", character=mara, item="food", name="Dungeon rations", uses=3)
    table.move(mara, "make_camp")
    assert (mara.hp, mara.items["food"]["uses"], table.prompts()) == (15, 2, [])
    table.move(mara, "make_camp", terms={"sleepless": "yes"})
    assert (mara.hp, mara.items["food"]["uses"]) == (15, 1)


def test_camp_offers_a_level_that_is_due(table):
    mara = table.character(playbook="thief", xp=8)
    table.move(mara, "make_camp")
    table.answer("roll")
    assert (mara.level, mara.xp) == (2, 0)


def test_a_good_watch_gives_the_whole_camp_one_forward(table):
    mara, vex = table.character(), table.character()
    table.move(mara, "take_watch", *STRONG)
    assert [table.move(it, "parley", *WEAK)["total"] for it in (mara, vex, vex)] == [9, 9, 8]


def test_a_journey_is_worded_for_the_job_and_reminds_the_gm_of_empty_ones(table):
    roll = table.move(table.character(), "undertake_a_perilous_journey", *STRONG, terms={"job": "quartermaster"})
    assert "1 ration fewer" in table.say(roll["text"])
    assert ("counts as a 6" in table.lines(roll)[0], table.lines(roll, PUBLIC)) == (True, [])
    assert "spends the journey's rations" in table.lines(roll)[0]


@pytest.mark.parametrize(("faces", "count"), [((4, 4), 3), ((3, 3), 1), (MISS, 1)])
def test_carousing_costs_a_hundred_and_each_further_hundred_adds_one(table, faces, count):
    mara = table.character(playbook="bard", coins=350)
    roll = table.move(mara, "carouse", *faces, number=2)
    assert (roll["total"], mara.coins, choices(table)) == (sum(faces) + 2, 50, [("player", count, 4)])


def test_a_player_cannot_carouse_on_credit(table):
    mara = table.character(seat=ONE, playbook="bard", coins=199)
    with refused("move_not_now"):
        table.move(mara, "carouse", seat=ONE, number=1)


def test_each_promise_helps_to_recruit_and_a_refusal_hurts_the_next_try(table):
    mara = table.character()
    assert modifier(table, mara, "recruit", terms=dict.fromkeys(("pay", "aim", "shares", "reputation"), "yes")) == 4
    table.move(mara, "recruit", *WEAK)
    table.answer("yes")
    assert [table.move(mara, move, *STRONG)["total"] for move in ("supply", "recruit", "recruit")] == [12, 11, 12]


@pytest.mark.parametrize(
    ("days", "healer", "cured"), [(1, "no", 0), (2, "no", 0), (3, "no", 1), (2, "yes", 1), (4, "yes", 2)]
)
def test_rest_restores_all_hp_and_cures_debilities_by_the_day(table, days, healer, cured):
    mara = table.character(playbook="thief")
    table.do("character.set", character=mara, tracks={"hp": 1})
    mark(table, mara, "weak", "sick", "shaky")
    table.move(mara, "recover", number=days, terms={"healer": healer})
    if cured:
        table.answer(*("weak", "sick")[:cured])
    assert (mara.hp, len(mara.conditions), table.prompts()) == (16, 3 - cured, [])


def test_preparation_is_gained_by_bolstering_and_spent_one_to_a_roll(table):
    mara = table.character()
    with refused("term_not_now"):
        table.move(mara, "parley", terms={"prepared": "yes"})
    table.move(mara, "bolster")
    table.move(mara, "bolster", terms={"time": "month"})
    assert (table.move(mara, "parley", *WEAK, terms={"prepared": "yes"})["total"], mara.preparation) == (9, 3)


def test_a_level_costs_its_number_plus_seven_and_more_con_brings_hp(table):
    mara = table.character(playbook="cleric", level=2, xp=11, con=15)
    table.do("character.set", character=mara, tracks={"hp": 10})
    levelled = table.move(mara, "level_up")
    table.answer("con")
    assert (mara.level, mara.xp, modifier(table, mara, "defend"), mara.hp, mara.maxima["hp"]) == (3, 2, 2, 11, 24)
    table.undo(levelled)
    assert (mara.level, mara.xp, mara.con, mara.hp, mara.maxima["hp"]) == (2, 11, 15, 10, 23)


def test_the_sheet_calls_for_a_level_once_it_can_be_paid(table):
    mara = table.character(playbook="thief", xp=7)
    with refused("cannot_afford"):
        table.move(mara, "level_up")
    assert not mara.status["alerts"]
    table.move(mara, "parley", *MISS)
    assert [alert["id"] for alert in mara.status["alerts"]] == ["move:level_up"]


@pytest.mark.parametrize(
    ("playbook", "level", "second_list", "spell"),
    [("thief", 4, False, False), ("thief", 5, True, False), ("wizard", 1, False, True)],
)
def test_a_level_reminds_of_what_to_write_and_raises_no_score_past_18(table, playbook, level, second_list, spell):
    said = " ".join(table.lines(table.move(table.character(playbook=playbook, level=level, xp=20, dex=18), "level_up")))
    assert ("advanced move" in said, "levels 6 to 10" in said, "spellbook" in said) == (True, second_list, spell)
    assert [option["id"] for option in table.prompts()[0]["options"]] == ["str", "con", "int", "wis", "cha"]


def test_after_level_ten_comes_a_choice_and_no_level(table):
    mara = table.character(playbook="wizard", level=10, xp=18)
    assert (table.lines(table.move(mara, "level_up")), choices(table), mara.xp) == ([], [("player", 1, 3)], 18)
    table.answer("apprentice")
    assert (mara.level, mara.xp) == (10, 1)


def test_the_end_of_a_session_asks_everyone_and_gives_one_xp_for_each_yes(table):
    mara, vex = table.character(), table.character()
    table.do("session.start")
    table.do("session.end")
    for character, picked in (
        (mara, ("bond", "alignment", "discovery", "foe", "loot")),
        (vex, ("discovery", "foe", "loot")),
    ):
        entry = table.move(character, "end_of_session", terms=dict.fromkeys(picked, "yes"))
        assert table.lines(entry)[0].endswith(f"XP 0 → {len(picked)}")
    assert (mara.xp, vex.xp, table.prompts()) == (5, 3, [])


def test_a_front_is_secret_and_its_doom_comes_with_the_last_portent_in_any_order(table):
    portents = [{"text": "Wells turn bitter"}, {"text": "The crypt opens"}]
    danger = {"name": "The Pale Choir", "portents": portents, "doom": "Pestilence"}
    table.do("threat.create", threat="front", name="Under Harrow", dangers=[danger])
    ticks = [table.do("threat.portent", threat="front", danger=0, portent=at) for at in (1, 0)]
    assert ["Pestilence" in " ".join(table.lines(tick)) for tick in ticks] == [False, True]
    assert "Choir" not in str([table.sent[seat] for seat in (ONE, PUBLIC)])


def test_a_level_may_name_its_score_at_once(table):
    mara = table.character(playbook="cleric", con=15, xp=8)
    table.move(mara, "level_up", stat="con")
    assert (mara.level, mara.con, mara.hp, table.prompts()) == (2, 16, 24, [])
