from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from companion.table import PUBLIC
from tests.support.refusals import refused
from tests.support.table import ONE, Table


@pytest.fixture
def table():
    return Table("cyberpunk-red")


def check(table, who, *faces, **terms):
    return table.move(who, "check", *faces, stat="ref", skill="drive", **terms)


@pytest.fixture
def v(table):
    """Base 8."""
    return table.character("v", ref=5, skills={"drive": 3}, hp=35, seat=ONE)


@pytest.mark.parametrize(("die", "total", "outcome"), [(5, 13, "failure"), (6, 14, "success")])
def test_a_check_must_beat_the_dv(table, v, die, total, outcome):
    roll = check(table, v, die, dv=13)
    assert (roll["total"], roll["outcome"], roll["against"]["total"]) == (total, outcome, 13)


@pytest.mark.parametrize(("faces", "total"), [((10, 10, 10), 28), ((1, 7), 2), ((1, 1, 1), 8), ((1, 10, 5), -1)])
def test_criticals_add_or_subtract_one_die_and_never_chain(table, v, faces, total):
    roll = check(table, v, *faces)
    assert (roll["total"], len(roll["dice"]), "outcome" in roll) == (total, 2, False)


def test_circumstances_add_up(table):
    roll = check(table, table.character(ref=8, skills={"drive": 4}), 4, circumstances=["night", "stress"])
    assert (roll["total"], [value for _, value in table.modifiers(roll)]) == (13, [8, 4, -1, -2])


def test_low_light_and_darkness_are_alternatives(table, v):
    assert check(table, v, 5, circumstances=["night", "darkness"])["total"] == 9


def test_the_ten_circumstances(table):
    values = [case.value for case in table.pack.mechanisms.checks.circumstances.values()]
    assert sorted(values) == [-4] * 4 + [-2] * 4 + [-1] * 2


def test_skills_are_named_by_the_player(table):
    v = table.character(int=6, skills={"Library Search": 4})
    assert table.move(v, "check", 2, stat="int", skill="library search")["total"] == 12
    assert table.move(v, "check", 2, stat="int", skill="Dance", modifier=2)["total"] == 10
    with refused("needs_stat"):
        table.move(v, "check", skill="Dance")


@pytest.mark.parametrize(
    ("hp", "penalty", "alerts"), [(18, 0, []), (17, -2, ["wounded"]), (0, -4, ["wounded", "death_save"])]
)
def test_wounds_weigh_on_checks(table, v, hp, penalty, alerts):
    table.harm(v, 35 - hp)
    assert (v.hp, check(table, v, 5)["total"] - 13, [alert["id"] for alert in v.status["alerts"]]) == (
        hp,
        penalty,
        alerts,
    )


def test_damage_that_gets_through_wears_the_armour(table):
    v = table.character(armor=11, hp=40)
    table.harm(v, 11)
    assert (v.hp, v.armor) == (40, 11)
    table.harm(v, "3d6", faces=[6, 6, 3])
    assert (v.hp, v.armor) == (36, 10)
    table.do("heal", character=v, amount=99)
    assert v.hp == 40


def test_a_critical_injury_costs_five_past_the_armour(table):
    v = table.character(armor=11, hp=40)
    table.harm(v, 4, critical=True, name="Broken ribs")
    assert (v.hp, [injury["name"] for injury in v.injuries.values()]) == (35, ["Broken ribs"])


def test_the_odds_of_a_check_match_every_throw_counted_out(table, v):
    totals = [8 + a + {10: b, 1: -b}.get(a, 0) for a, b in product(range(1, 11), repeat=2)]
    for dv in (0, 9, 13, 17, 21, 28):
        odds = table.query("odds", character=v, move="check", stat="ref", skill="drive", dv=dv)["outcomes"]
        assert Fraction(odds[0]["exact"]) == Fraction(sum(total > dv for total in totals), 100)


def test_the_gm_asks_for_a_check_and_its_dv_binds(table, v):
    table.do("roll.request", characters=[v], move="check", stat="ref", skill="drive", dv=15)
    [prompt] = table.prompts(ONE, mine=True)
    roll = table.move(v, "check", 6, prompt=prompt["id"], dv=2, seat=ONE)
    assert (roll["total"], roll["outcome"], table.prompts()) == (14, "failure", [])


class TestImprovement:
    def test_a_skill_costs_twenty_a_level(self, table):
        v = table.character(ip=100, skills={"drive": 3})
        table.do("skill.raise", character=v, skill="drive")
        assert (v.skills, v.ip) == ({"drive": 4}, 20)
        with refused("cannot_afford"):
            table.do("skill.raise", character=v, skill="drive")

    def test_difficult_skills_and_roles_cost_more(self, table):
        v = table.character(skills={"Autofire": 3, "nomad": 4}, ladders={"Autofire": "difficult"})
        assert v.next_cost == {"Autofire": 160, "nomad": 300}

    def test_no_level_is_skipped_and_ten_is_the_top(self, table):
        v = table.character(ip=1000, skills={"drive": 3, "evasion": 10})
        with refused("one_level_at_a_time"):
            table.do("skill.raise", character=v, skill="drive", to=5)
        with refused("out_of_range"):
            table.do("skill.raise", character=v, skill="evasion")

    def test_a_second_raise_in_one_session_needs_the_gm(self, table):
        v = table.character(ip=1000, seat=ONE)
        for _ in range(2):
            table.do("skill.raise", ONE, character=v, skill="drive")
        assert (v.skills, v.ip) == ({"drive": 1}, 980)
        table.answer("yes")
        table.do("session.start")
        table.do("skill.raise", ONE, character=v, skill="drive")
        assert (v.skills, v.ip, table.prompts()) == ({"drive": 3}, 880, [])

    def test_a_finished_mission_gives_the_group_value_or_better(self, table):
        a, b = table.character(), table.character()
        table.do("award", finished=True, group=40, ratings={a: {"warrior": 60}, b: {"explorer": 20}})
        assert (a.ip, b.ip) == (60, 40)

    def test_an_unfinished_mission_gives_the_higher_style_and_not_the_groups(self, table):
        a = table.character(styles=["warrior", "explorer"])
        table.do("award", finished=False, group=80, ratings={a: {"warrior": 20, "explorer": 30}})
        assert a.ip == 30
        with refused("unknown_option"):
            table.do("award", group=35)


class TestReputation:
    @pytest.mark.parametrize(("fame", "die", "outcome"), [(4, 3, "success"), (4, 4, "failure"), (-4, 1, "success")])
    def test_recognition_rolls_under_the_size_of_the_reputation(self, table, v, fame, die, outcome):
        roll = table.move(v, "recognition", die, target=table.character(reputation=fame))
        assert (roll["total"], roll["outcome"]) == (die, outcome)
        assert [line["tone"] for line in roll["lines"]] == (
            [] if outcome == "failure" else ["good" if fame > 0 else "bad"]
        )

    def test_a_cowards_name_counts_against_them_and_a_tie_does_nothing(self, table):
        a, b = table.character(cool=6, reputation=-3), table.character(cool=5, reputation=2)
        roll = table.move(a, "facedown", 8, 4, target=b)
        assert (roll["total"], roll["against"]["total"], roll["outcome"], table.prompts()) == (11, 11, "tie", [])

    def test_the_loser_who_stands_takes_two_against_that_opponent_until_beating_them(self, table):
        a, b, c = table.character(), table.character(), table.character()
        table.move(a, "facedown", 9, 2, target=b)
        assert table.prompts()[0]["answerer"] == "vex"
        table.answer("stand")
        assert [check(table, b, 5, target=other)["total"] for other in (a, c, a)] == [3, 5, 3]
        assert table.move(a, "facedown", 5, 7, target=b)["outcome"] == "tie"
        table.move(b, "facedown", 10, 5, 2, target=a)
        assert b.bonuses == {}

    def test_an_npc_can_be_faced_down_and_keeps_its_numbers_secret(self, table, v):
        table.do("npc.create", npc="boss", name="Boss", stats={"cool": 4}, reputation=1, visibility="public")
        assert table.query("odds", ONE, character=v, move="facedown", target="boss")["outcomes"] == []
        assert table.move(v, "facedown", 9, 2, target="boss", seat=ONE)["against"]["total"] == 7
        table.answer("stand")
        assert table.move(v, "facedown", 2, 2, target="boss")["against"]["total"] == 5

    def test_the_odds_of_a_facedown_match_every_throw_counted_out(self, table, v):
        die = [a + {10: b, 1: -b}.get(a, 0) for a, b in product(range(1, 11), repeat=2)]
        counts = Counter((mine > theirs + 2) - (mine < theirs + 2) for mine, theirs in product(die, repeat=2))
        odds = table.query("odds", character=v, move="facedown", number=2)["outcomes"]
        assert [Fraction(outcome["exact"]) for outcome in odds] == [Fraction(counts[n], 10_000) for n in (1, 0, -1)]


class TestVehicles:
    @pytest.fixture
    def car(self, table):
        table.do("npc.create", npc="car", name="Car", kind="vehicle", hp=50, armor=11, visibility="public")
        return lambda id_="car": table.view()["npcs"][id_]

    def test_driving_needs_a_check_up_to_nine(self, table):
        a, b = (table.character(ref=6, skills={"drive": level}) for level in (3, 4))
        rolled, free = table.move(a, "drive", 1, 2), table.move(b, "drive")
        assert (rolled["against"]["total"], rolled["outcome"]) == (10, "failure")
        assert (free["outcome"], "dice" in free) == ("success", False)

    def test_a_manoeuvre_has_its_own_dv(self, table, v):
        assert sorted(entry.dv for entry in table.pack.moves["maneuver"].dvs.values()) == [13] * 4 + [17] * 3
        assert [table.move(v, "maneuver", 8, difficulty=name)["outcome"] for name in ("swerve", "bootleg")] == [
            "success",
            "failure",
        ]
        with refused("needs_difficulty"):
            table.move(v, "maneuver")

    def test_a_weak_point_is_hard_to_hit_and_doubles_what_gets_past(self, table, v, car):
        assert table.move(v, "weak_point", 5, stat="ref")["total"] == 2
        table.do("npc.harm", npc="car", amount=18, weak_point=True)
        assert (car()["hp"], car()["armor"]) == (36, 10)

    def test_ramming_rolls_once_for_both_and_gives_everyone_whiplash(self, table, v, car):
        table.do("npc.create", npc="bike", name="Bike", kind="vehicle", hp=20, visibility="public")
        table.do("npc.set", npc="car", passengers=[v])
        ram = table.do("npc.ram", npc="car", target="bike", faces=[4] * 6)
        assert (car()["hp"], car("bike")["hp"], v.hp) == (37, 0, 30)
        assert [table.say(injury["words"]) for injury in v.injuries.values()] == ["Whiplash"]
        assert "may drive on" in table.lines(ram, PUBLIC)[-1]

    @pytest.mark.parametrize(("die", "hp"), [(9, 35), (8, 18)])
    def test_a_pedestrian_may_dodge_at_thirteen(self, table, v, car, die, hp):
        table.do("character.set", character=v, stats={"dex": 5})
        table.do("npc.ram", npc="car", target=v)
        table.answer("roll", faces=[die, *[2] * 6], seat=ONE)
        assert (v.hp, car()["hp"]) == (hp, 50 if hp == 35 else 49)

    @pytest.mark.parametrize(("rank", "vehicles"), [(0, 0), (1, 4), (4, 4), (5, 7), (7, 10), (10, 14)])
    def test_the_motor_pool_grows_with_the_rank(self, table, rank, vehicles):
        assert len(table.character(skills={"nomad": rank}).motor_pool) == vehicles

    def test_a_nomad_takes_a_vehicle_of_their_rank(self, table):
        nomad = table.character(skills={"nomad": 5}, seat=ONE)
        with refused("rank_too_low"):
            table.do("motor_pool.take", ONE, character=nomad, vehicle="yacht")
        for vehicle in ("roadbike", "helicopter"):
            table.do("motor_pool.take", ONE, character=nomad, vehicle=vehicle)
        assert [npc["name"] for npc in table.view(ONE)["npcs"].values()] == ["Helicopter"]


def test_a_vehicle_that_shares_a_characters_id_is_still_the_one_that_rams():
    table = Table("cyberpunk-red")
    table.do("npc.create", npc="van", name="Black Van", kind="vehicle", visibility="public")
    namesake = table.character("van")
    card = table.do("npc.ram", npc="van", faces=[1] * 6)
    assert table.say(card["who"]) == "Black Van"
    assert (namesake.hp, table.view()["npcs"]["van"]["hp"]) == (namesake.maxima["hp"], namesake.maxima["hp"] - 6)
