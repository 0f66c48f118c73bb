"""Dungeon World: blows, armour, monsters and death."""

import pytest

from tests.support.table import Table

STRONG, WEAK, MISS = (6, 6), (4, 4), (1, 1)


@pytest.fixture
def table():
    table = Table("dungeon-world")
    table.do("npc.create", npc="troll", foe="troll", visibility="public")
    return table


@pytest.fixture
def mara(table):
    """She has 20 HP and a d10."""
    return table.character(playbook="fighter")


def give(table, character, *gear):
    for id_ in gear:
        table.do("item.add", character=character, item=id_, gear=id_)


def lost(table):
    """The troll has 20 HP and 1 armour."""
    return 20 - table.view()["npcs"]["troll"]["hp"]


def test_armour_adds_a_shield_is_pierced_and_never_wears(table, mara):
    give(table, mara, "plate", "leather", "shield")
    left = []
    for blow in ({}, {"piercing": 2}, {"amount": 3}, {"amount": 2, "piercing": 9}, {"ap": True}):
        table.harm(mara, **{"amount": 7} | blow)
        left.append(mara.hp)
    assert left == [17, 12, 12, 10, 3]
    assert (mara.items["plate"]["armor"], mara.items["shield"]["extra_armor"]) == (3, 1)


def test_the_sheets_own_armour_adds_to_what_is_worn(table):
    mara = table.character(playbook="fighter", armor=1)
    table.do("item.add", character=mara, name="Scale", armor=2)
    table.harm(mara, 5)
    assert mara.hp == 18


@pytest.mark.parametrize(("dice", "loss"), [("b[2d8]+2", 8), ("w[2d8]+2", 4), ("w[2d8]-5", 0)])
def test_the_best_or_worst_die_is_kept_before_the_bonus(table, mara, dice, loss):
    give(table, mara, "leather")
    table.harm(mara, dice, faces=[3, 7])
    assert mara.hp == 20 - loss


@pytest.mark.parametrize(
    ("terms", "loss"),
    [
        ({}, 6),
        ({"cover": "some"}, 5),
        ({"cover": "good"}, 4),
        ({"halved": "yes"}, 3),
        ({"ignores_armor": "yes", "cover": "good"}, 7),
    ],
)
def test_cover_adds_to_armour_and_halving_comes_first(table, mara, terms, loss):
    give(table, mara, "leather")
    table.move(mara, "take_damage", number=7, terms=terms)
    assert mara.hp == 20 - loss


@pytest.mark.parametrize(("playbook", "total"), [("cleric", 6), ("fighter", 8), ("paladin", 8)])
def test_each_clumsy_item_costs_one_unless_armored(table, playbook, total):
    wearer = table.character(playbook=playbook)
    give(table, wearer, "scale", "plate")
    assert table.move(wearer, "parley", *WEAK)["total"] == total


def test_several_attackers_make_the_strongest_blow_plus_one_each(table, mara):
    give(table, mara, "scale")
    for npc, foe in (("one", "goblin"), ("two", "goblin"), ("gnoll", "gnoll_tracker")):
        table.do("npc.create", npc=npc, foe=foe, visibility="public")
    table.do("attack", character="one", joined=["two", "gnoll"], target=mara, faces=[8])
    assert mara.hp == 12
    table.undo()
    table.do("attack", character="one", joined=["two", "gnoll"], target=mara, faces=[5])
    assert mara.hp == 15


def test_every_monster_can_strike_and_dies_at_zero(table, mara):
    assert len(table.pack.bestiary) >= 12
    for foe in table.pack.bestiary:
        table.do("npc.create", npc=f"a_{foe}", foe=foe, visibility="public")
        table.do("attack", character=f"a_{foe}", target=mara, faces=[3])
        assert mara.hp < 20
        table.undo()
        table.do("npc.harm", npc=f"a_{foe}", amount=30)
        assert table.view()["npcs"][f"a_{foe}"]["dead"]


def test_a_weak_hack_deals_damage_and_the_gm_says_whether_the_foe_does(table, mara):
    give(table, mara, "long_sword", "chainmail")
    roll = table.move(mara, "hack_and_slash", *WEAK, 6, target="troll")
    assert (lost(table), mara.hp, table.prompts()[0]["by"]) == (6, 20, "gm")
    table.answer("yes", faces=[5])
    assert mara.hp == 13
    table.undo(roll)
    assert (lost(table), mara.hp) == (0, 20)


@pytest.mark.parametrize(("option", "faces", "damage", "questions"), [("safe", [6], 5, 0), ("press", [6, 4], 9, 1)])
def test_a_strong_hack_may_add_a_d6_and_invite_a_blow(table, mara, option, faces, damage, questions):
    table.move(mara, "hack_and_slash", *STRONG, target="troll")
    assert lost(table) == 0
    table.answer(option, faces=faces)
    assert (lost(table), len(table.prompts())) == (damage, questions)


def test_aid_turns_a_missed_hack_into_damage(table, mara):
    table.move(mara, "hack_and_slash", 3, 3, target="troll")
    table.move(table.character(), "aid", *STRONG, 7, target=mara)
    assert (lost(table), mara.xp) == (6, 0)


def test_forward_changes_the_roll_and_not_the_damage(table, mara):
    table.move(mara, "take_watch", *STRONG)
    assert (table.move(mara, "hack_and_slash", *WEAK, 6, target="troll")["total"], lost(table)) == (9, 5)


def test_a_precise_weapon_hacks_with_dexterity_and_a_bow_stays_out_of_it(table):
    vex = table.character(playbook="thief", str=8, dex=16)
    give(table, vex, "crossbow", "rapier")
    assert (table.move(vex, "hack_and_slash", 3, 3, 4, target="troll")["total"], lost(table)) == (8, 3)
    table.move(vex, "volley", *STRONG, 4, target="troll")
    assert lost(table) == 3 + 4


def test_stun_costs_no_hp(table, mara):
    table.do("item.add", character=mara, name="Sap", damage="@damage", tags=["Stun"])
    table.move(mara, "hack_and_slash", *WEAK, target="troll")
    assert lost(table) == 0


@pytest.mark.parametrize(
    ("option", "faces", "damage", "ammo"),
    [("danger", [6], 5, 3), ("graze", [6, 2], 3, 3), ("graze", [1, 6], 0, 3), ("ammo", [6], 5, 2)],
)
def test_a_weak_volley_costs_safety_damage_or_ammo(table, mara, option, faces, damage, ammo):
    give(table, mara, "fine_bow", "arrows")
    table.move(mara, "volley", *WEAK, target="troll")
    table.answer(option, faces=faces)
    assert (lost(table), mara.items["arrows"]["uses"]) == (damage, ammo)


def test_a_thrown_weapon_has_no_ammo_to_spend(table, mara):
    give(table, mara, "throwing_dagger", "arrows")
    table.move(mara, "volley", *WEAK)
    assert [option["id"] for option in table.prompts()[0]["options"]] == ["danger", "graze"]


def test_defending_holds_three_or_one_and_strikes_back_for_the_level(table):
    mara, vex = table.character(playbook="fighter", level=4, con=13), table.character()
    table.move(mara, "defend", 3, 3)
    assert mara.hold == {"defend": 1}
    table.move(mara, "defend", 4, 5)
    table.do("hold.spend", character=mara, move="defend", option="strike")
    table.move(mara, "strike_back", target="troll")
    table.do("hold.spend", character=mara, move="defend", option="opening")
    table.answer(vex)
    assert (lost(table), [it["value"] for it in vex.bonuses.values()], mara.hold) == (3, [1], {"defend": 1})


def test_at_zero_death_may_offer_a_bargain(table):
    mara = table.character(playbook="fighter")
    table.do("character.set", character=mara, tracks={"hp": 3})
    table.harm(mara, 8)
    assert (mara.hp, table.prompts()[0]["roll"]["move"]) == (0, "last_breath")
    assert table.move(mara, "last_breath", 4, 4)["outcome"] == "weak"
    table.answer("yes")
    assert (mara.hp, mara.status.get("fate")) == (0, None)
    table.undo()
    table.answer("no")
    assert mara.status["fate"] == "dead"


def test_nothing_modifies_the_last_breath(table):
    mara, vex = table.character(playbook="wizard", preparation=1), table.character()
    give(table, mara, "plate", "keg", "shield")
    table.move(vex, "take_watch", *STRONG)
    roll = table.move(mara, "last_breath", 3, 3)
    table.move(vex, "aid", *STRONG, target=mara)
    assert (table.entry(roll)["total"], table.entry(roll)["modifiers"]) == (6, [])


def test_the_doomed_go_when_the_gm_says(table, mara):
    table.harm(mara, 20)
    table.move(mara, "last_breath", *MISS)
    assert (mara.status.get("fate"), table.prompts()[0]["by"]) == (None, "gm")
    table.answer("yes")
    assert mara.status["fate"] == "dead"


def test_the_stable_roll_again_only_for_damage_past_their_armour(table, mara):
    give(table, mara, "scale")
    table.harm(mara, 30)
    table.move(mara, "last_breath", *STRONG)
    table.harm(mara, 2)
    assert not table.prompts()
    table.harm(mara, 3)
    assert [prompt["roll"]["move"] for prompt in table.prompts()] == ["last_breath"]


def test_remedies_are_used_up_and_heal_to_the_maximum_at_most(table, mara):
    vex = table.character(playbook="cleric")
    give(table, mara, "healing_potion")
    give(table, vex, "bandages", "poultices")
    table.harm(mara, 19)
    left = []
    for remedy in ("bandages", "poultices"):
        table.move(vex, "tend_wounds", target=mara, terms={"remedy": remedy})
        left.append((mara.hp, vex.items[remedy]["uses"]))
    table.move(mara, "drink_a_potion")
    assert (left, mara.hp, mara.items["healing_potion"]["count"]) == ([(5, 2), (12, 1)], 20, 0)


def test_an_attack_with_a_bow_is_a_volley(table):
    mara = table.character(playbook="ranger")
    for item, tag in (("bow", "Near"), ("sword", "Close")):
        table.do("item.add", character=mara, item=item, name=item, damage="@damage", tags=[tag])
    assert mara.attack_moves == {"bow": "volley"}
    assert [table.do("attack", character=mara, item=it)["move"] for it in ("bow", "sword")] == [
        "volley",
        "hack_and_slash",
    ]


def test_carrying_nothing_is_never_too_much(table):
    assert table.move(table.character(str=3, wis=10), "discern_realities", 3, 4)["total"] == 7


def test_a_new_hero_may_be_given_more_hp_than_their_scores_allow(table):
    mara = table.character()
    table.do("character.create", character="vex", name="Vex", tracks={"hp": 20})
    vex = table.view()["characters"]["vex"]
    assert (mara.hp, vex["tracks"]["hp"], vex["maxima"]["hp"]) == (10, 20, 20)


@pytest.mark.parametrize(("tag", "move"), [("precise", "hack_and_slash"), ("Near", "volley")])
def test_a_weapon_typed_in_with_only_a_tag_deals_its_wielders_damage(table, tag, move):
    mara = table.character(playbook="fighter", dex=16)
    table.do("item.add", character=mara, name="Heirloom", item="heirloom", tags=[tag])
    assert table.move(mara, move, 3, 3, item="heirloom")["total"] == 8
    table.do("move", character=mara, move="deal_damage", item="heirloom", target="troll", faces=[10])
    assert lost(table) == 9


def test_a_monster_that_dies_is_not_also_said_to_be_down(table):
    table.do("npc.create", npc="gob", name="Gob", max_hp=3, visibility="described")
    assert table.lines(table.do("npc.harm", npc="gob", amount=5))[-1] == "Gob: dead"


def test_a_potion_can_be_poured_into_a_friend(table, mara):
    vex = table.character(playbook="wizard")
    give(table, vex, "healing_potion")
    table.harm(mara, 15)
    table.harm(vex, 3)
    table.move(vex, "drink_a_potion", target=mara)
    assert (mara.hp, vex.hp, vex.items["healing_potion"]["count"]) == (15, 11, 0)


def test_wounds_are_tended_with_whichever_remedy_is_at_hand(table, mara):
    vex = table.character()
    give(table, vex, "poultices")
    table.harm(mara, 10)
    table.move(vex, "tend_wounds", target=mara)
    assert (mara.hp, vex.items["poultices"]["uses"]) == (17, 1)


@pytest.mark.parametrize("own", [True, False])
@pytest.mark.parametrize(("damage", "ap", "left"), [(11, False, 16), (3, False, 20), (11, True, 14)])
def test_a_defender_halves_a_blow_that_has_landed_before_armour(table, mara, own, damage, ap, left):
    defender = mara if own else table.character()
    give(table, mara, "scale")
    table.move(defender, "defend", *STRONG)
    table.harm(mara, damage, ap=ap)
    table.do("hold.spend", character=defender, move="defend", option="halve")
    table.move(defender, "halve_the_blow", target=mara, number=damage, terms={"ignores_armor": "yes" if ap else "no"})
    assert (mara.hp, table.prompts()) == (left, [])


def test_halving_guesses_nothing_once_hp_has_run_out(table, mara):
    table.harm(mara, 60)
    assert ("undo it" in table.lines(table.move(mara, "halve_the_blow", number=60))[0], mara.hp) == (True, 0)


@pytest.mark.parametrize(
    ("faces", "answer", "dying"), [(STRONG, None, False), (WEAK, "yes", False), (MISS, "no", True)]
)
def test_the_fallen_are_dying_until_they_are_stable(table, mara, faces, answer, dying):
    table.harm(mara, 20)
    assert mara.conditions == ["dying"]
    table.move(mara, "last_breath", *faces)
    if answer:
        table.answer(answer)
    assert ("dying" in mara.conditions) == dying
