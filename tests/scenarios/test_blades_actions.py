"""Blades in the Dark: the pool, the action roll and teamwork."""

from fractions import Fraction

import pytest

from companion.table import PUBLIC, statistics
from tests.support.refusals import refused
from tests.support.table import ONE, TWO, Table


@pytest.fixture
def table():
    table = Table("blades")
    table.do("clock.create", clock="vault", name="The vault", segments=8)
    return table


def act(table, character, *faces, stat="prowl", **terms):
    return table.move(character, "action", *faces, stat=stat, terms=terms, clock="vault")


def ticks(table):
    return table.view()["clocks"]["vault"]["filled"]


def odds(table, character, **fields):
    return table.query("odds", character=character, move="action", stat="prowl", **fields)


def test_an_attribute_counts_its_actions_that_have_a_dot(table):
    mara = table.character(hunt=2, study=1, prowl=3)
    assert (mara.insight, mara.prowess, mara.resolve) == (2, 1, 0)


def test_a_new_scoundrel_shares_out_seven_dots_and_two_at_most(table):
    assert (table.pack.creation.points, table.pack.creation.most, len(table.pack.own_stats)) == (7, 2, 12)


@pytest.mark.parametrize(
    ("pool", "throws", "miss", "weak", "strong", "critical"),
    [
        (0, 36, 27, 8, 1, 0),
        (1, 6, 3, 2, 1, 0),
        (2, 36, 9, 16, 10, 1),
        (3, 216, 27, 98, 75, 16),
        (4, 1296, 81, 544, 500, 171),
    ],
)
def test_the_odds_of_a_pool(table, pool, throws, miss, weak, strong, critical):
    found = {it["id"]: Fraction(it["exact"]) * throws for it in odds(table, table.character(prowl=pool))["outcomes"]}
    assert found == {"miss": miss, "weak": weak, "strong": strong, "critical": critical}


@pytest.mark.parametrize("modifier", [0, -2])
@pytest.mark.parametrize(("faces", "outcome"), [((6, 6), "strong"), ((6, 3), "miss")])
def test_an_empty_pool_reads_the_lower_of_two_and_is_never_critical(table, modifier, faces, outcome):
    assert table.move(table.character(), "action", *faces, stat="sway", modifier=modifier)["outcome"] == outcome


def test_an_assisted_and_pushed_desperate_critical(table):
    mara, vex = table.character(skirmish=1), table.character()
    table.move(vex, "assist", target=mara)
    roll = act(table, mara, 6, 6, 2, stat="skirmish", position="desperate", extra_die="push")
    assert (roll["outcome"], ticks(table), mara.stress, vex.stress, mara.prowess_xp) == ("critical", 3, 2, 1, 1)
    assert "That makes it great effect." in table.lines(roll)
    table.undo(roll)
    assert (ticks(table), mara.stress, mara.prowess_xp, len(mara.bonuses)) == (0, 0, 0, 1)


def test_an_action_is_risky_and_standard_unless_the_gm_says_otherwise(table):
    mara = table.character(prowl=1)
    roll = act(table, mara, 4)
    assert table.say(roll["text"]) == "You pull it off, and face a consequence."
    assert (ticks(table), mara.prowess_xp, table.prompts()) == (2, 0, [])


@pytest.mark.parametrize(
    ("effect", "usual", "critical"),
    [("zero", 0, 1), ("limited", 1, 2), ("standard", 2, 3), ("great", 3, 5), ("extreme", 5, 5)],
)
def test_effect_ticks_a_clock_and_a_critical_adds_a_level(table, effect, usual, critical):
    mara = table.character(prowl=2)
    for faces, expected in (((3, 1), 0), ((5, 1), usual), ((6, 1), usual), ((6, 6), critical)):
        act(table, mara, *faces, effect=effect)
        assert ticks(table) == expected
        table.undo()


@pytest.mark.parametrize(
    ("position", "face", "told", "suggested"),
    [
        ("controlled", 4, "minor consequence", "level 1 harm, a complication (1 tick)"),
        ("controlled", 2, "try again as risky", ""),
        ("risky", 4, "a consequence", "level 2 harm, a complication (2 ticks)"),
        ("risky", 2, "a consequence", "level 2 harm, a complication (2 ticks)"),
        ("desperate", 4, "severe consequence", "level 3 harm, a complication (3 ticks)"),
        ("desperate", 2, "severe consequence", "level 3 harm, a complication (3 ticks)"),
    ],
)
def test_position_sets_the_consequence_and_the_gm_alone_is_told_its_size(table, position, face, told, suggested):
    roll = act(table, table.character(prowl=1), face, position=position)
    assert told in table.say(roll["text"])
    assert suggested in " ".join(table.lines(roll))
    assert "harm" not in " ".join(table.lines(roll, PUBLIC))


@pytest.mark.parametrize("position", ["risky", "desperate"])
@pytest.mark.parametrize(("face", "fitting"), [(4, ["less effect"]), (2, ["a lost chance"])])
def test_only_a_success_can_lose_effect_and_only_a_failure_the_chance(table, position, face, fitting):
    told = " ".join(table.lines(act(table, table.character(prowl=1), face, position=position)))
    assert [consequence for consequence in ("less effect", "a lost chance") if consequence in told] == fitting


@pytest.mark.parametrize(("choice", "expected"), [("press_on", 2), ("back_off", 0)])
def test_a_controlled_partial_success_may_back_off(table, choice, expected):
    act(table, table.character(prowl=1, seat=ONE), 5, position="controlled")
    assert ticks(table) == 0
    table.answer(choice, seat=ONE)
    assert ticks(table) == expected


def test_each_push_costs_two_stress(table):
    mara = table.character(prowl=1)
    table.harm(mara, 3)
    roll = act(table, mara, 6, 1, extra_die="push", push_effect="yes", push_to_act="yes")
    assert (len(roll["dice"]), ticks(table), mara.stress) == (2, 3, 6)


def test_a_devils_bargain_takes_the_place_of_the_pushed_die_only(table):
    mara = table.character(prowl=1)
    assert odds(table, mara)["terms"]["extra_die"] == ["push", "bargain"]
    roll = act(table, mara, 6, 1, extra_die="bargain", push_effect="yes")
    assert (len(roll["dice"]), ticks(table), mara.stress) == (2, 3, 2)
    assert "The bargain's price is due, whatever the dice say." in table.lines(
        act(table, mara, 1, 1, extra_die="bargain")
    )


def test_a_set_up_lifts_zero_effect_to_limited(table):
    act(table, table.character(prowl=1), 6, effect="zero", set_up="yes")
    assert ticks(table) == 1


def test_a_forgotten_die_changes_the_ticks_and_keeps_the_price(table):
    mara = table.character(prowl=1)
    roll = act(table, mara, 6, position="desperate", push_effect="yes")
    table.do("roll.adjust", character=mara, by=1, faces=[6])
    assert (table.entry(roll)["outcome"], ticks(table), mara.stress, mara.prowess_xp) == ("critical", 5, 2, 1)


def test_only_one_teammate_assists(table):
    mara, vex, juno = table.character(prowl=1), table.character(), table.character()
    table.move(vex, "assist", target=mara)
    with refused("has_help"):
        table.move(juno, "assist", target=mara)
    assert (odds(table, mara)["modifier"], juno.stress) == (2, 0)


def test_an_assist_waits_through_a_resistance_roll(table):
    mara, vex = table.character(prowl=1), table.character()
    table.move(vex, "assist", target=mara)
    assert len(table.move(mara, "resist", 6, stat="prowess")["dice"]) == 1
    assert odds(table, mara)["modifier"] == 2


def test_a_group_takes_its_best_result_and_the_leader_pays_for_each_miss(table):
    mara, vex, juno = table.character(prowl=2, seat=ONE), table.character(prowl=1, seat=TWO), table.character(prowl=1)
    table.move(mara, "action", 2, 3, stat="prowl", group=[vex, juno], clock="vault", seat=ONE)
    table.move(vex, "action", 5, seat=TWO)
    table.move(juno, "action", 1)
    assert "For the whole group: Partial success" in table.lines(table.answer("count", seat=ONE))
    assert (ticks(table), mara.stress, vex.stress, juno.stress) == (2, 2, 0, 0)


def test_sixes_in_a_group_do_not_combine_and_each_desperate_roller_marks_xp(table):
    mara, vex = table.character(prowl=1), table.character(prowl=1)
    table.move(mara, "action", 6, stat="prowl", terms={"position": "desperate"}, group=[vex], clock="vault")
    table.move(vex, "action", 6)
    assert "For the whole group: Full success" in table.lines(table.answer("count"))
    assert (ticks(table), mara.stress, mara.prowess_xp, vex.prowess_xp) == (2, 0, 1, 1)


def test_only_the_groups_result_has_consequences_and_only_an_outsider_assists(table):
    mara, vex, juno = table.character(prowl=1), table.character(prowl=1), table.character()
    table.move(mara, "action", 6, stat="prowl", group=[vex])
    with refused("in_the_group"):
        table.move(mara, "assist", target=vex)
    table.move(juno, "assist", target=vex)
    assert {"text", "missed"}.isdisjoint(table.move(vex, "action", 1, 2))
    assert table.pack.moves["action"].outcomes["strong"].text in table.lines(table.answer("count"))


def test_whoever_protects_may_resist(table):
    mara, vex = table.character(), table.character()
    table.move(mara, "protect", target=vex)
    assert [(it["answerer"], it["roll"]["move"]) for it in table.prompts()] == [("mara", "resist")]


def test_a_flashback_costs_the_stress_that_the_gm_names(table):
    mara = table.character()
    table.move(mara, "flashback", number=2)
    assert mara.stress == 2


@pytest.mark.parametrize(
    ("fields", "dice"), [({}, 1), ({"number": 3}, 3), ({"number": 3, "modifier": -1}, 2), ({"stat": "hunt"}, 2)]
)
def test_a_fortune_roll_is_one_die_or_a_trait(table, fields, dice):
    assert len(table.move(table.character(hunt=2), "fortune", **fields)["dice"]) == dice


@pytest.mark.parametrize(
    ("faces", "opening"),
    [((3, 1), "desperate"), ((5, 1), "risky"), ((6, 1), "controlled"), ((6, 6), "already behind you")],
)
def test_engagement_sets_the_opening_position(table, faces, opening):
    terms = {"nerve": "daring", "approach": "weak_spot", "mark": "higher"}
    roll = table.move(table.character(), "engagement", *faces, terms=terms)
    assert len(roll["dice"]) == 2
    assert opening in table.say(roll["text"])


def test_the_evenings_tally_uses_the_games_own_names_for_outcomes(table):
    mara = table.character(prowl=1)
    act(table, mara, 2)
    table.move(mara, "resist", 2, stat="prowess")
    (count,) = statistics(table.pack, table.snapshot()["log"])["outcomes"]
    assert (table.say(count["words"]), count["tone"], count["count"]) == ("Bad outcome", "bad", 2)


@pytest.mark.parametrize(("face", "position"), [(2, "desperate"), (4, "risky"), (6, "controlled")])
def test_the_first_action_starts_from_the_engagements_position(table, face, position):
    mara = table.character(prowl=1)
    table.move(mara, "engagement", face)
    assert [act(table, mara, 6)["terms_picked"][0]["option"] for _ in range(2)] == [position, "risky"]


@pytest.mark.parametrize("move", ["group_action", "set_up"])
def test_leading_and_setting_up_open_an_action_roll(table, move):
    table.move(table.character(seat=ONE), move, seat=ONE)
    assert [prompt["roll"]["move"] for prompt in table.prompts()] == ["action"]
