"""Blades in the Dark: stress, harm, armour, load and experience."""

import pytest

from tests.support.refusals import refused
from tests.support.table import ONE, Table


@pytest.fixture
def table():
    return Table("blades")


def levels(character):
    return sorted(injury["step"] for injury in character.injuries.values())


def alerts(table, character):
    return [table.say(alert["words"]) for alert in character.status["alerts"]]


def offered(table):
    return [option["id"] for option in table.prompts()[-1]["options"]]


@pytest.mark.parametrize(("faces", "stress"), [((1, 1), 8), ((4, 2), 5), ((6, 2), 3), ((6, 6), 2)])
def test_resisting_costs_six_less_the_die_and_a_critical_clears_one(table, faces, stress):
    mara = table.character(prowl=1, wreck=3, stress=3)
    table.move(mara, "resist", *faces, stat="prowess")
    assert (mara.stress, mara.trauma) == (stress, 0)


def test_the_worst_resistance_roll_still_works(table):
    roll = table.move(table.character(hunt=1), "resist", 1, stat="insight")
    assert (table.say(roll["verdict"]), roll["tone"]) == ("Shaken", "mixed")
    assert "shrinks or vanishes" in table.say(roll["text"])


def test_the_last_box_of_stress_is_a_trauma_and_the_excess_is_lost(table):
    mara = table.character(prowl=1, wreck=1, stress=7, seat=ONE)
    roll = table.move(mara, "resist", 3, 1, stat="prowess", seat=ONE)
    assert (mara.trauma, mara.stress) == (1, 0)
    assert "out of this conflict" in " ".join(table.lines(roll))
    assert offered(table) == ["cold", "haunted", "obsessed", "paranoid", "reckless", "soft", "unstable", "vicious"]
    table.answer("haunted", seat=ONE)
    assert set(mara.conditions) == {"haunted", "sated"}
    table.undo(roll)
    assert (mara.trauma, mara.stress, mara.conditions) == (0, 7, [])


def test_a_forgotten_die_can_take_a_trauma_back(table):
    mara = table.character(prowl=1, stress=7)
    table.move(mara, "resist", 3, stat="prowess")
    table.do("roll.adjust", character=mara, by=1, faces=[5])
    assert (mara.trauma, mara.stress, mara.conditions, table.prompts()) == (0, 8, [], [])


def test_an_action_pushed_into_trauma_still_resolves(table):
    mara = table.character(hunt=1, stress=8)
    roll = table.move(mara, "action", 6, 1, stat="hunt", terms={"extra_die": "push"})
    assert (roll["outcome"], mara.trauma, mara.stress) == ("strong", 1, 0)


def test_no_trauma_is_taken_twice_and_the_fourth_retires(table):
    mara = table.character(trauma=3, stress=8)
    table.do("condition.set", character=mara, condition="cold")
    entry = table.do("track.change", character=mara, track="stress", by=1)
    assert "retires" in " ".join(table.lines(entry))
    assert "cold" not in offered(table)
    assert (mara.trauma, len(alerts(table, mara))) == (4, 1)


def test_harm_climbs_past_a_full_row_and_empties_the_healing_clock(table):
    mara = table.character()
    table.harm(mara, 1)
    table.harm(mara, 1)
    table.do("track.change", character=mara, track="healing", by=2)
    table.harm(mara, 1, name="Winded")
    assert (levels(mara), mara.healing) == ([1, 1, 2], 0)
    table.undo()
    assert (levels(mara), mara.healing) == ([1, 1], 2)


@pytest.mark.parametrize("blows", [[4], [3, 3], [2, 2, 2, 2]])
def test_harm_past_level_three_is_the_gms_to_settle(table, blows):
    mara = table.character()
    said = [" ".join(table.lines(table.harm(mara, level))) for level in blows]
    assert ["fatal unless it is resisted" in lines for lines in said] == [False] * (len(blows) - 1) + [True]


def test_a_rows_penalty_is_offered_while_it_has_harm_and_counts_once(table):
    mara, penalties = table.character(hunt=3), {"lesser_harm": "yes", "moderate_harm": "yes"}
    assert penalties.keys().isdisjoint(table.query("odds", character=mara, move="action", stat="hunt")["terms"])
    for level in (1, 1, 2, 2):
        table.harm(mara, level)
    roll = table.move(mara, "action", 6, 1, stat="hunt", terms=penalties)
    assert (len(roll["dice"]), table.lines(roll)) == (2, ["That makes it limited effect.", "Clock ticks: 1"])
    assert len(table.move(mara, "action", stat="hunt")["dice"]) == 3


def test_severe_harm_calls_for_help_or_a_push(table):
    mara, reminder = table.character(), "With severe harm, this takes somebody's help or a push."
    table.harm(mara, 3)
    assert reminder in table.lines(table.move(mara, "action", stat="hunt"))
    assert reminder not in table.lines(table.move(mara, "action", stat="hunt", terms={"push_to_act": "yes"}))


def test_each_armour_box_serves_once_until_load_is_chosen(table):
    mara, boxes = table.character(seat=ONE), ["armor", "heavy", "special"]
    for used in range(3):
        assert table.query("odds", character=mara, move="use_armor")["terms"]["box"] == boxes[used:]
        table.move(mara, "use_armor", seat=ONE)
        assert (mara.conditions, table.prompts()) == (boxes[: used + 1], [])
    with refused("move_not_now"):
        table.move(mara, "use_armor", seat=ONE)
    table.move(mara, "choose_load", seat=ONE)
    assert mara.conditions == []


def test_armour_that_is_not_in_the_load_is_pointed_out(table):
    mara = table.character()
    assert "not among your gear" in " ".join(table.lines(table.move(mara, "use_armor")))
    table.do("item.add", character=mara, gear="heavy_armor")
    assert "not among your gear" not in " ".join(table.lines(table.move(mara, "use_armor", terms={"box": "heavy"})))


@pytest.mark.parametrize(
    ("terms", "left", "asked"),
    [
        ({"resist": "reduced"}, [2], ["resist"]),
        ({"resist": "avoided"}, [], ["resist"]),
        ({"armor": "yes"}, [2], []),
        ({"armor": "yes", "heavy": "yes"}, [1], []),
        ({"armor": "yes", "special": "yes", "resist": "reduced"}, [], ["resist"]),
    ],
)
def test_dealt_harm_may_be_resisted_and_met_with_armour(table, terms, left, asked):
    mara = table.character(seat=ONE)
    table.harm(mara, 3, name="Run through")
    entry = table.move(mara, "lessen_harm", terms=terms, seat=ONE)
    assert (levels(mara), [prompt["roll"]["move"] for prompt in table.prompts()]) == (left, asked)
    assert set(mara.conditions) == terms.keys() - {"resist"}
    table.undo(entry, ONE)
    assert (levels(mara), mara.conditions) == ([3], [])


def test_harm_is_lessened_before_it_climbs_and_a_used_box_is_not_offered(table):
    mara = table.character(seat=ONE)
    for _ in range(3):
        table.harm(mara, 2)
    table.move(mara, "lessen_harm", terms={"armor": "yes"}, seat=ONE)
    assert levels(mara) == [1, 2, 2]
    assert "armor" not in table.query("odds", character=mara, move="lessen_harm")["terms"]


def test_fatal_harm_that_is_resisted_is_severe(table):
    mara = table.character(seat=ONE)
    table.harm(mara, 4)
    table.move(mara, "lessen_harm", terms={"resist": "reduced"}, seat=ONE)
    assert levels(mara) == [3]


def test_harm_that_is_avoided_leaves_the_healing_clock(table):
    mara = table.character(healing=2, seat=ONE)
    table.harm(mara, 2)
    table.move(mara, "lessen_harm", terms={"resist": "avoided"}, seat=ONE)
    assert (levels(mara), mara.healing) == ([], 2)


def test_harm_stands_once_one_has_rolled_again(table):
    mara = table.character(seat=ONE)
    table.harm(mara, 2)
    table.move(mara, "action", 6, 6, stat="hunt", seat=ONE)
    with refused("move_not_theirs"):
        table.move(mara, "lessen_harm", terms={"armor": "yes"}, seat=ONE)


def test_worn_armour_stops_nothing_by_itself(table):
    mara = table.character()
    table.do("item.add", character=mara, gear="armor")
    table.harm(mara, 2)
    assert levels(mara) == [2]


@pytest.mark.parametrize(("load", "limit"), [("light", 3), ("normal", 5), ("heavy", 6), ("encumbered", 9)])
def test_items_are_declared_up_to_the_chosen_load(table, load, limit):
    mara = table.character()
    table.move(mara, "choose_load", terms={"load": load})
    table.do("item.add", character=mara, gear="climbing_gear")
    table.do("item.add", character=mara, gear="carried_coin", count=limit - 2)
    table.do("item.add", character=mara, gear="trinket")
    assert (mara.load, alerts(table, mara)) == ({"carried": limit, "limit": limit}, [])
    table.do("item.add", character=mara, gear="knife")
    assert alerts(table, mara) == ["More than the load you chose. From 7 to 9 you are encumbered."]
    table.move(mara, "choose_load")
    assert (mara.load, len(mara.items)) == ({"carried": 0, "limit": 5}, 4)


@pytest.mark.parametrize("face", [1, 6])
@pytest.mark.parametrize(("action", "xp"), [("tinker", (1, 0, 0)), ("wreck", (0, 1, 0)), ("sway", (0, 0, 1))])
def test_a_desperate_roll_marks_xp_in_its_attribute_on_any_result(table, action, xp, face):
    mara = table.character(**{action: 1})
    table.move(mara, "action", face, stat=action, terms={"position": "desperate"})
    assert (mara.insight_xp, mara.prowess_xp, mara.resolve_xp) == xp


def test_a_full_attribute_track_buys_a_dot_up_to_three_or_four_with_mastery(table):
    mara = table.character(hunt=3, insight_xp=5)
    table.do("track.change", character=mara, track="insight_xp", by=2)
    assert offered(table) == ["study", "survey", "tinker"]
    table.answer("study")
    assert (mara.study, mara.insight, mara.insight_xp) == (1, 2, 1)
    table.do("condition.set", character="crew", condition="mastery")
    table.do("track.change", character=mara, track="insight_xp", by=5)
    table.answer("hunt")
    assert mara.hunt == 4


def test_the_end_of_a_session_asks_for_three_triggers_and_a_full_playbook_track_is_an_ability(table):
    mara = table.character(playbook_xp=5, seat=ONE)
    table.do("session.start")
    table.do("session.end")
    assert [prompt["roll"]["move"] for prompt in table.prompts(ONE)] == ["end_of_session"]
    entry = table.move(mara, "end_of_session", terms={"own_trigger": "often", "beliefs": "often"}, seat=ONE)
    assert (mara.playbook_xp, table.prompts()) == (1, [])
    assert "An advance. Write a new special ability on your sheet." in table.lines(entry, ONE)
    table.move(mara, "end_of_session", terms={"struggles": "once", "into": "resolve"}, seat=ONE)
    assert mara.resolve_xp == 1


def test_coin_over_four_is_flagged_and_kept(table):
    mara = table.character(coin=4)
    assert alerts(table, mara) == []
    table.do("track.change", character=mara, track="coin", by=2)
    assert (mara.coin, len(alerts(table, mara))) == (6, 1)


def test_stash_holds_forty_and_pays_one_coin_for_two(table):
    mara = table.character(stash=39)
    table.do("track.change", character=mara, track="stash", by=5)
    table.move(mara, "withdraw")
    assert (mara.stash, mara.coin) == (38, 1)
