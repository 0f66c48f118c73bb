"""Every worked case of a fight, and the rules around them."""

import pytest

from companion.packs import load
from companion.table import PUBLIC, Refusal
from tests.support.table import GM, ONE, TWO, Table


@pytest.fixture
def table():
    return Table("cyberpunk-red")


def foe(table, name="thug", visibility="public", **fields):
    table.do("npc.create", npc=name, name=name.title(), visibility=visibility, **fields)
    return name


def arm(table, who, item="gun", damage="3d6", **fields):
    table.do("item.add", character=who, item=item, name=item.title(), damage=damage, **fields)


def attack(table, who, target, *faces, seat=GM, **terms):
    return table.do("attack", seat, character=who, target=target, faces=faces, **terms)


def dying(table, **numbers):
    mara = table.character(seat=ONE, **numbers)
    table.harm(mara, 99)
    return mara


@pytest.mark.parametrize(("body", "will", "most"), [(6, 6, 40), (7, 6, 45), (2, 3, 25)])
def test_maximum_hit_points_follow_from_body_and_will(table, body, will, most):
    mara = table.character(body=body, will=will)
    assert (mara.hp, mara.maxima["hp"]) == (most, most)
    foe(table, stats={"body": body, "will": will})
    assert table.view()["npcs"]["thug"]["max_hp"] == most


def test_the_maximum_follows_the_stats_until_it_is_set_to_something_else(table):
    mara = table.character(body=6, will=6)
    table.do("character.step", character=mara, field="stats", name="body", by=1)
    assert mara.maxima["hp"] == 45
    table.do("character.set", character=mara, hp=20)
    table.do("character.set", character=mara, stats={"body": 10})
    assert mara.maxima["hp"] == 20
    foe(table, stats={"body": 9, "will": 9}, max_hp=40)
    assert table.view()["npcs"]["thug"]["max_hp"] == 40


@pytest.mark.parametrize(
    ("face", "luck", "total", "outcome"), [(3, 0, 15, "failure"), (4, 0, 16, "success"), (3, 1, 16, "success")]
)
def test_a_shot_must_beat_the_dv(table, face, luck, total, outcome):
    mara, thug = table.character(ref=7, luck=4, skills={"handgun": 5}), foe(table)
    arm(table, mara, attack="ranged", skill="handgun")
    shot = attack(table, mara, thug, face, 1, 2, 3, dv=15, luck=luck)
    assert (shot["total"], shot["outcome"]) == (total, outcome)
    assert table.view()["npcs"][thug]["hp"] == (34 if outcome == "success" else 40)
    assert table.view()["characters"]["mara"]["luck"] == 4 - luck


def test_a_throw_rolls_dex_and_a_weapon_brings_its_own_dv(table):
    mara = table.character(ref=9, dex=4, skills={"Athletics": 2})
    arm(table, mara, attack="thrown", dv=16)
    throw = attack(table, mara, foe(table), 5)
    assert (throw["total"], throw["against"]["total"]) == (11, 16)


@pytest.mark.parametrize(("defence", "outcome"), [(7, "failure"), (6, "success")])
def test_in_melee_a_tie_goes_to_the_defender(table, defence, outcome):
    mara, thug = table.character(dex=6, skills={"Knives": 4}), foe(table, stats={"dex": 5}, skills={"evasion": 3})
    arm(table, mara, "knife", attack="melee", skill="Knives")
    blow = attack(table, mara, thug, 5, defence)
    assert (blow["total"], blow["against"]["total"], blow["outcome"]) == (15, 8 + defence, outcome)


def test_wounds_hinder_both_the_attack_and_the_defence(table):
    mara, thug = table.character(dex=6), foe(table, stats={"dex": 5}, max_hp=30, hp=14)
    table.harm(mara, 40)
    blow = attack(table, mara, thug, 5, 5)
    assert (blow["total"], blow["against"]["total"]) == (7, 8)


def test_the_odds_of_a_defended_attack_count_both_dice(table):
    mara, vex = table.character(dex=5), table.character(dex=5)
    hit, miss = table.query("odds", character=mara, move="attack", target=vex)["outcomes"]
    assert (hit["exact"], miss["exact"]) == ("459/1000", "541/1000")


@pytest.mark.parametrize(
    ("amount", "blow", "lost", "left"),
    [
        (11, {"attack": "ranged"}, 0, 11),
        (14, {"attack": "ranged"}, 3, 10),
        (14, {"attack": "ranged", "ablate": 2}, 3, 9),
        (14, {"piercing": True}, 3, 9),
        (14, {"piercing": 4}, 7, 10),
        (14, {"ap": True}, 14, 11),
        (6, {"attack": "melee"}, 0, 11),
        (10, {"attack": "melee"}, 4, 10),
        (10, {"attack": "martial"}, 4, 10),
        (10, {"attack": "brawling"}, 0, 11),
    ],
)
def test_what_gets_past_sp_11(table, amount, blow, lost, left):
    mara, thug = table.character(armor=11), foe(table, armor=11)
    table.harm(mara, amount, **blow)
    table.do("npc.harm", npc=thug, amount=amount, **blow)
    npc = table.view()["npcs"][thug]
    assert (40 - mara.hp, mara.armor) == (40 - npc["hp"], npc["armor"]) == (lost, left)


def test_a_head_shot_doubles_what_gets_past_the_helmet_and_one_undo_takes_it_all_back(table):
    mara, vex = table.character(ref=10, skills={"handgun": 10}), table.character(armor=11, head_armor=7)
    arm(table, mara, skill="handgun", uses=8)
    before = table.view()
    shot = attack(table, mara, vex, 5, 6, 6, 2, head=True)
    assert shot["total"] == 17
    assert (40 - vex.hp, len(vex.injuries), vex.head_armor, vex.armor) == (19, 1, 6, 11)
    assert mara.items["gun"]["uses"] == 7
    assert [(roll["total"], roll["damage"]) for roll in shot["side_rolls"]] == [(14, True)]
    table.undo(shot)
    assert table.view() == before


def test_two_sixes_injure_though_the_armour_holds(table):
    mara = table.character(armor=13)
    table.harm(mara, "3d6", attack="ranged", faces=[6, 6, 1])
    assert (40 - mara.hp, len(mara.injuries), mara.armor) == (5, 1, 13)


def test_sixes_make_no_injury_of_harm_that_is_no_attack(table):
    mara = table.character(armor=13)
    table.harm(mara, "3d6", faces=[6, 6, 1])
    assert (mara.hp, mara.injuries) == (40, {})


def test_the_best_piece_counts_and_all_wear(table):
    mara = table.character(armor=4)
    for item, fields in {
        "vest": {"armor": 7},
        "coat": {"armor": 11},
        "spare": {"armor": 18, "equipped": False},
    }.items():
        table.do("item.add", character=mara, item=item, name=item, **fields)
    table.harm(mara, 14, attack="ranged")
    assert (mara.hp, mara.armor, mara.own_armor["armor"]) == (37, 10, 3)
    assert [item["armor"] for item in mara.items.values()] == [6, 10, 18]


@pytest.mark.parametrize(
    ("body", "own", "dice"), [(4, "", 1), (5, "", 2), (7, "", 3), (11, "", 4), (3, "2d6", 2), (8, "2d6", 3)]
)
def test_brawling_goes_by_body_and_a_cyberarm_sets_the_least(table, body, own, dice):
    mara = table.character(body=body, dex=9)
    if own:
        arm(table, mara, "cyberarm", own, attack="brawling")
    assert len(attack(table, mara, foe(table), 9, 2)["side_rolls"][0]["dice"]) == dice


def test_only_the_quick_dodge_shots_and_only_those_that_they_know_of(table):
    mara, vex = table.character(ref=5), table.character(ref=7, dex=8, dodges=True)
    arm(table, mara)
    assert "dice" not in attack(table, mara, vex, 5)["against"]
    table.do("character.set", character=vex, stats={"ref": 8})
    assert attack(table, mara, vex, 5, 4, dv=15)["against"]["total"] == 12
    assert attack(table, mara, vex, 5, dv=15, dodge=False)["against"]["total"] == 15


def test_a_vehicle_does_not_dodge_and_its_weak_point_doubles(table):
    mara, van = table.character(dex=15), foe(table, "van", kind="vehicle", armor=11)
    arm(table, mara, "axe", "18", attack="melee")
    assert attack(table, mara, van, 9, head=True)["against"]["total"] == 13
    assert table.view()["npcs"][van]["hp"] == 40 - 2 * (18 - 6)


def test_the_card_counts_attacks_against_the_rate_of_fire(table):
    mara, thug = table.character(ref=9), foe(table)
    arm(table, mara, rate=2)
    table.do("turns.start", faces=[9, 2])
    told = [table.lines(attack(table, mara, thug, 2))[0] for _ in range(3)]
    assert told == [
        "Attack 1 of 2 in this action",
        "Attack 2 of 2 in this action",
        "More attacks than one action allows (2)",
    ]
    for _ in range(2):
        table.do("turns.next")
    assert table.lines(attack(table, mara, thug, 2, head=True)) == ["Aimed at the head"]
    assert table.lines(attack(table, mara, thug, 2)) == ["More attacks than one action allows (2)"]


@pytest.mark.parametrize(("face", "luck", "hp"), [(4, 0, 34), (5, 0, 40), (4, 1, 40), (None, 0, 34)])
def test_a_table_may_let_players_roll_their_own_defence(table, face, luck, hp):
    table.do("settings.set", own_defence=True)
    mara, thug = table.character(seat=ONE, dex=5, luck=3), foe(table, stats={"dex": 5})
    arm(table, thug, "pipe", attack="melee")
    swing = attack(table, thug, mara, 5)
    assert (swing["total"], "outcome" in swing, mara.hp) == (10, False, 40)
    if face:
        table.move(mara, "evade", face, 1, 2, 3, seat=ONE, luck=luck)
    else:
        table.answer("hit", seat=ONE, faces=[1, 2, 3])
    assert (mara.hp, table.prompts()) == (hp, [])
    table.undo(swing)
    assert mara.hp == 40


def test_the_gm_can_turn_a_hit_into_a_miss_and_back(table):
    mara, thug = table.character(ref=9), foe(table, armor=2)
    arm(table, mara, damage="7")
    attack(table, mara, thug, 5)
    for by, left in ((-1, (40, 2)), (1, (35, 1))):
        table.do("roll.adjust", character=mara, by=by)
        assert (table.view()["npcs"][thug]["hp"], table.view()["npcs"][thug]["armor"]) == left


def test_a_death_save_gets_harder_and_one_failure_is_death(table):
    mara = dying(table, body=6)
    first = table.move(mara, "death_save", 5, seat=ONE)
    assert (first["total"], first["outcome"], mara.death_penalty) == (5, "success", 1)
    second = table.move(mara, "death_save", 5, seat=ONE)
    assert (second["total"], second["outcome"], mara.status["fate"]) == (6, "failure", "dead")


def test_a_natural_ten_fails_a_death_save_whatever_the_body(table):
    mara = dying(table, body=12)
    assert table.query("odds", character=mara, move="death_save")["outcomes"][0]["exact"] == "9/10"
    save = table.move(mara, "death_save", 10)
    assert (len(save["dice"]), save["outcome"]) == (1, "failure")


def test_a_failed_death_save_kills_nobody_who_has_hit_points(table):
    mara = table.character(body=2)
    table.move(mara, "death_save", 9)
    assert "fate" not in mara.status


def test_an_attack_on_the_dying_injures_them_and_adds_to_the_penalty(table):
    mara = dying(table, body=6)
    table.do("character.set", character=mara, armor=5)
    table.harm(mara, 5, attack="ranged")
    assert (mara.death_penalty, len(mara.injuries)) == (0, 0)
    table.harm(mara, 6, attack="ranged")
    assert (mara.death_penalty, len(mara.injuries)) == (1, 1)


def test_stabilising_gives_one_hit_point_and_leaves_the_base_penalty(table):
    mara, medic = dying(table, body=9), table.character(tech=6, skills={"First Aid": 4, "paramedic": 2})
    table.harm(mara, 1, attack="ranged")
    table.do("injury.set", character=mara, injury=next(iter(mara.injuries)), grave=True)
    table.move(mara, "death_save", 1)
    assert mara.death_penalty == 3
    failed = table.move(medic, "stabilize", 5, target=mara)
    assert (failed["total"], failed["outcome"], mara.hp) == (15, "failure", 0)
    table.move(medic, "stabilize", 6, target=mara)
    assert (mara.hp, mara.death_penalty, mara.conditions) == (1, 1, ["unconscious"])


@pytest.mark.parametrize(("harm", "dv"), [(1, 10), (25, 13), (40, 15)])
def test_the_wound_sets_the_dv_of_stabilising_even_oneself(table, harm, dv):
    mara = table.character(tech=20)
    table.harm(mara, harm)
    assert table.move(mara, "stabilize", 5, target=mara)["against"]["total"] == dv
    assert mara.hp == max(1, 40 - harm)


def test_the_dying_are_asked_for_a_death_save_as_their_turn_starts(table):
    mara, thug = dying(table, body=9), foe(table, max_hp=5, hp=0)
    table.do("turns.start", faces=[2, 9])
    assert table.prompts() == []
    table.do("turns.next")
    assert [prompt["move"] for prompt in table.prompts(ONE)] == ["death_save"]
    table.do("heal", character=mara, amount=3)
    assert table.prompts() == []
    assert table.lines(table.do("turns.next")) == ["Due now – Thug: Death Save"]
    table.move(thug, "death_save", 1)
    assert table.view()["npcs"][thug]["dead"]


def test_luck_is_a_pool_that_refills_with_the_session(table):
    mara = table.character(luck=3)
    table.move(mara, "check", 2, stat="int", dv=30, luck=2)
    for move, terms in (("check", {"stat": "int", "luck": 2}), ("death_save", {"luck": 1})):
        with pytest.raises(Refusal):
            table.move(mara, move, **terms)
    assert table.view()["characters"]["mara"]["luck"] == 1
    table.do("session.start")
    assert table.view()["characters"]["mara"]["luck"] == 3


def test_initiative_ignores_wounds_explodes_and_rolls_ties_again(table):
    mara, vex, thug = dying(table, ref=6), table.character(ref=4), foe(table, stats={"ref": 2})
    table.do("turns.start", among=[mara, vex, thug], faces=[4, 6, 10, 3, 2, 5])
    turns = table.view(PUBLIC)["turns"]
    assert (turns["order"], turns["scores"]) == ([thug, "vex", "mara"], {thug: 15, "vex": 10, "mara": 10})


def test_house_rules_may_add_the_tables_of_injuries(tmp_path):
    (tmp_path / "pack.yaml").write_text(
        """
format: 1
id: ours
extends: cyberpunk-red
mechanisms: {hit_points: {injuries: {body: {table: body, grave: [7+]}}}, initiative: {criticals: false}}
tables:
  body: {name: Body, roll: 2d6, gm: true, columns: [2d6, Injury], rows: [[2-6, Cracked rib], [7+, Torn lung]]}
""",
        encoding="utf-8",
    )
    table = Table(load(str(tmp_path)))
    mara = table.character()
    table.harm(mara, "2d6", attack="ranged", faces=[6, 6, 1, 1])
    table.harm(mara, "2d6", attack="ranged", faces=[6, 6, 2, 3, 4, 4])
    assert [injury["name"] for injury in mara.injuries.values()] == ["Cracked rib", "Torn lung"]
    assert mara.death_penalty == 1
    assert table.do("turns.start", faces=[10])["side_rolls"][0]["total"] == 10


def test_a_typed_skill_keeps_its_key_and_its_ladder_and_still_serves_a_weapon(table):
    mara = table.character(ref=1, skills={"Autofire": 3, "Shoulder Arms": 4})
    assert (list(mara.skills), mara.next_cost["Autofire"]) == (["Autofire", "Shoulder Arms"], 80)
    arm(table, mara, skill="shoulder_arms")
    assert table.modifiers(attack(table, mara, foe(table), 2)) == [("Reflexes", 1), ("Shoulder Arms", 4)]
    with pytest.raises(Refusal, match="Pick a stat"):
        table.move(mara, "check", skill="Autofire")


@pytest.mark.parametrize("visibility", ["secret", "veiled"])
@pytest.mark.parametrize("kind", ["ranged", "melee"])
def test_a_blow_at_a_hidden_foe_tells_none_of_its_numbers(visibility, kind):
    tables = Table("cyberpunk-red"), Table("cyberpunk-red")
    for table, level in zip(tables, (2, 9), strict=True):
        mara = table.character(seat=ONE, ref=15, dex=15)
        arm(table, mara, attack=kind)
        foe(
            table,
            visibility=visibility,
            armor=level,
            max_hp=3 * level,
            stats={"dex": level, "ref": 8},
            dodges=level > 5,
        )
        seat = GM if visibility == "secret" else ONE
        if seat is ONE:
            assert table.query("odds", ONE, character=mara, move="attack", target="thug")["outcomes"] == []
        defence = [2] if kind == "melee" or level > 5 else []
        hit = attack(table, mara, "thug", 9, *defence, 6, 6, 5, seat=seat)
        assert table.view()["npcs"]["thug"]["hp"] < 3 * level
        table.undo(hit, seat)
    for seat in (ONE, TWO, PUBLIC):
        assert tables[0].sent[seat] == tables[1].sent[seat] != []
        assert ("thug" in str(tables[0].sent[seat]).lower()) == (visibility == "veiled")


@pytest.mark.parametrize("visibility", ["secret", "veiled", "described"])
def test_a_hidden_foes_attack_shows_its_total_and_not_how_it_came_about(table, visibility):
    mara, thug = table.character(seat=ONE), foe(table, visibility=visibility, stats={"ref": 7})
    arm(table, thug, "needler", uses=5)
    shot = attack(table, thug, mara, 8, 1, 2, 3)
    seen = table.entry(shot, ONE)
    assert (seen["total"], seen["outcome"], seen["dice"], seen["modifiers"]) == (15, "success", [], [])
    assert table.lines(shot, ONE) == ["Mara: HP 40 → 34"]
    assert table.modifiers(shot) == [("Reflexes", 7)]
    assert ("eedler" in str(seen), thug in str(seen)) == (visibility != "secret",) * 2


def test_amending_a_save_or_a_stabilising_keeps_the_penalty(table):
    mara, medic = dying(table, body=9), table.character(tech=9)
    table.do("character.set", character=mara, death_penalty=2)
    table.move(medic, "stabilize", 7, target=mara)
    table.do("roll.adjust", character=medic, by=-2)
    assert (mara.hp, mara.death_penalty) == (0, 2)
    assert table.move(mara, "death_save", 7)["outcome"] == "failure"
    table.do("roll.adjust", character=mara, by=-1)
    assert (mara.status.get("fate"), mara.death_penalty) == (None, 3)


@pytest.mark.parametrize(("face", "by", "outcome"), [(8, 2, "success"), (10, -1, "failure")])
def test_only_a_natural_ten_fails_a_save_outright_however_it_is_adjusted(table, face, by, outcome):
    mara = dying(table, body=14)
    save = table.move(mara, "death_save", face)
    table.do("roll.adjust", character=mara, by=by)
    assert table.entry(save)["outcome"] == outcome


def test_the_gm_adjusts_and_rerolls_a_foes_attack_and_tells_nothing_of_it(table):
    mara = table.character(seat=ONE)
    arm(table, foe(table, "sniper", "secret", stats={"ref": 9}), "rifle", damage="7")
    shot = attack(table, "sniper", mara, 5)
    assert (mara.hp, table.view()["npcs"]["sniper"]["open_roll"]) == (33, shot["id"])
    table.do("roll.adjust", character="sniper", by=-2)
    assert (mara.hp, table.entry(shot)["outcome"]) == (40, "failure")
    again = table.do("reroll", character="sniper", faces=[8])
    assert (mara.hp, table.entry(again, ONE)["total"], table.entry(again, ONE)["dice"]) == (33, 15, [])
    assert not any(secret in str(table.sent[ONE]).lower() for secret in ("sniper", "rifle"))


def test_a_reroll_does_not_show_a_veiled_foes_defence(table):
    mara = table.character(seat=ONE, dex=6)
    attack(table, mara, foe(table, visibility="veiled", stats={"dex": 7}), 2, 4, seat=ONE)
    again = table.do("reroll", character=mara, faces=[3])
    assert (again["against"]["total"], table.entry(again, PUBLIC).get("against")) == (11, None)


def test_a_fight_whose_start_was_undone_after_an_attack_can_start_again(table):
    mara, thug = table.character(ref=9), foe(table)
    start = table.do("turns.start", faces=[9, 2])
    attack(table, mara, thug, 2)
    table.undo(start)
    with pytest.raises(Refusal, match="No fight"):
        table.do("turns.next")
    table.do("turns.start", faces=[9, 2])
    assert table.lines(attack(table, mara, thug, 2, 9)) == ["Attack 1 of 2 in this action"]


def test_a_condition_reaches_a_skill_that_was_typed(table):
    mara = table.character(ref=5, skills={"Handgun": 4})
    arm(table, mara, skill="handgun")
    table.do("condition.set", character=mara, condition="hand", name="Broken hand", modifies={"handgun": -3})
    assert attack(table, mara, foe(table), 2)["total"] == 8


def test_somebody_with_two_guns_must_pick_one(table):
    mara = table.character()
    arm(table, mara)
    arm(table, mara, "rifle")
    with pytest.raises(Refusal, match="Pick a weapon"):
        attack(table, mara, foe(table), 9)


def test_damage_that_the_gm_is_asked_for_still_hits_the_head(table):
    mara, thug = table.character(ref=15), foe(table, armor=11, head_armor=4)
    table.do("item.add", character=mara, name="Gun", attack="ranged")
    attack(table, mara, thug, 9, head=True)
    table.answer(value=10)
    assert [table.view()["npcs"][thug][key] for key in ("hp", "armor", "head_armor")] == [28, 11, 3]


def test_the_unconscious_do_not_defend_and_a_dodge_that_the_gm_asks_for_is_rolled(table):
    mara, thug = table.character(seat=ONE), foe(table, stats={"dex": 3})
    arm(table, mara)
    table.do("roll.request", characters=[mara], move="attack", target=thug, dodge=True)
    assert table.answer("roll", seat=ONE, faces=[2, 5])["against"]["total"] == 8
    table.do("condition.set", character=thug, condition="unconscious")
    assert attack(table, mara, thug, 2, 5, item="")["against"]["total"] == 13
