"""Dungeon World: the eight classes, their races and their starting moves."""

import pytest

from tests.support.table import ONE, Table

STRONG, WEAK, MISS = (6, 6), (4, 4), (1, 1)


@pytest.fixture
def table():
    table = Table("dungeon-world")
    table.do("npc.create", npc="foe", name="Foe", max_hp=50, visibility="public")
    return table


def hero(table, playbook, stats=None, **choices):
    picks = {id_: picked.split() for id_, picked in choices.items()}
    return table.character(playbook=playbook, choices=picks, **stats or {})


def lost(table):
    return 50 - table.view()["npcs"]["foe"]["hp"]


def item(character, name):
    return next(it for it in character.items.values() if it["name"] == name)


@pytest.mark.parametrize(
    ("playbook", "hp", "die", "load", "slots", "moves"),
    [
        ("bard", 6, 6, 9, 6, 4),
        ("cleric", 8, 6, 10, 4, 5),
        ("druid", 6, 6, 6, 4, 5),
        ("fighter", 10, 10, 12, 4, 3),
        ("paladin", 10, 10, 12, 4, 4),
        ("ranger", 8, 8, 11, 4, 4),
        ("thief", 6, 8, 9, 4, 5),
        ("wizard", 4, 4, 7, 3, 5),
    ],
)
def test_a_class_sets_hp_damage_load_and_bonds(table, playbook, hp, die, load, slots, moves):
    mara = table.character(playbook=playbook, con=15, str=16)
    assert (mara.hp, mara.fields["damage"], mara.load["limit"]) == (hp + 15, f"d{die}", load + 2)
    assert (mara.level, mara.bond_slots, len(table.pack.playbooks[playbook].moves)) == (1, slots, moves)
    assert [playbook.title(), hp, f"d{die}", load, slots] in table.pack.tables["classes"].rows
    table.move(mara, "deal_damage", die, target="foe")
    assert lost(table) == die


@pytest.mark.parametrize("playbook", ["bard", "cleric", "druid", "fighter", "paladin", "ranger", "thief", "wizard"])
def test_a_player_starts_armed_and_can_make_every_move_of_their_class_and_race(table, playbook):
    book = table.pack.playbooks[playbook]
    picks = {id_: list(choice.options)[: choice.count] for id_, choice in book.choices.items()}
    assert "alignment" in picks
    for race, option in book.choices["race"].options.items():
        mara = table.character(race, seat=ONE, playbook=playbook, choices=picks | {"race": [race]})
        assert any("damage" in it for it in mara.items.values())
        assert mara.load["carried"] <= mara.load["limit"]
        for move in (*book.moves, *option.moves):
            assert move in mara.moves
            if not table.pack.moves[move].passive:
                assert table.move(mara, move, seat=ONE)["move"] == move


def test_starting_coins_come_with_the_class_or_a_choice(table):
    party = [
        hero(table, "thief"),
        hero(table, "fighter", supplies="coins shield"),
        hero(table, "bard", supplies="coins"),
    ]
    assert [it.coins for it in (*party, hero(table, "wizard"))] == [10, 22, 3, 0]


def test_a_signature_weapon_is_built_from_its_choices(table):
    mara = hero(table, "fighter", weapon="axe", weapon_range="close", enhancements="spiked sharp")
    axe = item(mara, "Signature axe")
    assert (axe["weight"], axe["piercing"], axe["tags"]) == (3, 2, ["Close"])
    table.move(mara, "hack_and_slash", *WEAK, 5, target="foe")
    assert lost(table) == 6


@pytest.mark.parametrize(
    ("playbook", "race", "move", "term", "added"),
    [
        ("fighter", "dwarf", "parley", "drinking", 2),
        ("fighter", "elf", "hack_and_slash", "favoured", 3),
        ("fighter", "halfling", "defy_danger", "small", 1),
        ("thief", "human", "spout_lore", "crime", 1),
        ("thief", "human", "discern_realities", "crime", 1),
    ],
)
def test_a_race_offers_its_edge_to_nobody_else(table, playbook, race, move, term, added):
    mara, vex = hero(table, playbook, {"con": 16, "dex": 18}, race=race), hero(table, playbook)
    stat = "wis" if move == "defy_danger" else None
    assert table.move(mara, move, *MISS, stat=stat, terms={term: "yes"})["total"] == 2 + added
    assert term not in table.query("odds", character=vex, move=move).get("terms", {})


def test_a_halfling_thief_deals_two_more_at_range_only(table):
    mara = hero(table, "thief", race="halfling", arms="blades", ranged="bow")
    table.move(mara, "volley", *STRONG, 3, target="foe")
    table.move(mara, "hack_and_slash", *WEAK, 3, target="foe")
    assert lost(table) == 5 + 3


def test_arcane_art_heals_adds_a_d4_once_or_doubles_the_next_aid(table):
    bard, vex = hero(table, "bard"), table.character(playbook="fighter")
    table.do("character.set", character=vex, tracks={"hp": 5})
    table.move(bard, "arcane_art", *MISS, target=vex)
    table.move(bard, "arcane_art", *WEAK, 6, target=vex)
    assert vex.hp == 11
    table.move(bard, "arcane_art", *STRONG, target=vex, terms={"art": "damage"})
    table.move(vex, "deal_damage", 5, 3, target="foe")
    table.move(vex, "deal_damage", 5, target="foe")
    assert lost(table) == 8 + 5
    table.move(bard, "arcane_art", *STRONG, target=vex, terms={"art": "aid"})
    roll = table.move(vex, "parley", *WEAK)
    table.move(bard, "aid", *STRONG, target=vex)
    assert (table.entry(roll)["total"], vex.conditions) == (10, [])


@pytest.mark.parametrize(("playbook", "renewal"), [("cleric", "commune"), ("wizard", "prepare_spells")])
def test_casting_penalties_pile_up_until_spells_are_renewed(table, playbook, renewal):
    mara, cast = hero(table, playbook), f"cast_a_spell_{playbook}"
    for _ in range(2):
        table.move(mara, cast, *WEAK)
        table.answer("penalty")
    assert table.move(mara, cast, *STRONG)["total"] == 10
    table.move(mara, renewal)
    assert table.move(mara, cast, *STRONG)["total"] == 12


def test_spells_are_written_in_and_prepared(table):
    mara = table.character(seat=ONE, playbook="wizard")
    table.do("asset.add", ONE, character=mara, asset="light", kind="spell", name="Light", ready=True)
    assert mara.assets["light"]["ready"]


def test_each_new_shape_has_its_own_hold_even_on_a_miss(table):
    mara, held = hero(table, "druid"), []
    for faces in (MISS, WEAK, STRONG):
        table.move(mara, "shapeshifter", *faces)
        held.append(mara.hold["shapeshifter"])
    table.do("hold.spend", character=mara, move="shapeshifter", option="stop")
    assert (held, mara.hold.get("shapeshifter", 0), mara.xp) == ([1, 2, 3], 0, 1)


def test_druids_and_foraging_rangers_eat_no_ration_and_a_halflings_song_heals_all(table):
    druid, ranger = hero(table, "druid", race="halfling"), hero(table, "ranger", race="human")
    table.do("item.add", character=druid, gear="dungeon_rations")
    table.move(ranger, "make_camp", terms={"forage": "yes"})
    table.move(druid, "make_camp")
    assert [item(it, "Dungeon rations")["uses"] for it in (druid, ranger)] == [5, 5]
    for character in (druid, ranger):
        table.harm(character, 10, ap=True)
    table.answer("roll", faces=[2, 5])
    assert (druid.hp, ranger.hp) == (8, 13)


@pytest.mark.parametrize(("faces", "paladins_hp"), [(STRONG, 20), (WEAK, 14)])
def test_a_weak_laying_on_of_hands_takes_on_the_wounds_past_any_armour(table, faces, paladins_hp):
    paladin, vex = hero(table, "paladin"), table.character(playbook="thief")
    table.do("character.set", character=vex, tracks={"hp": 2})
    table.move(paladin, "lay_on_hands", *faces, 6, target=vex)
    assert (vex.hp, paladin.hp) == (8, paladins_hp)


def test_a_paladin_takes_on_no_more_wounds_than_there_were(table):
    paladin, vex = hero(table, "paladin"), table.character(playbook="thief")
    table.harm(vex, 2)
    table.move(paladin, "lay_on_hands", *WEAK, 8, target=vex)
    assert (vex.hp, paladin.hp) == (16, 18)


def test_a_hero_with_no_class_yet_has_the_least_load_and_bonds_of_any(table):
    mara = table.character()
    table.do("item.add", character=mara, gear="dagger")
    assert (mara.load["limit"], mara.bond_slots) == (6, 3)
    assert table.move(mara, "defy_danger", *WEAK, stat="dex")["total"] == 8


def test_a_quest_takes_boons_and_vows_and_is_written_down(table):
    mara = hero(table, "paladin")
    table.move(mara, "quest")
    table.answer("lies", "voice")
    table.answer("truth")
    table.answer(text="Slay the Pale Choir")
    assert mara.fields["quest"] == "Slay the Pale Choir"


def test_a_companion_adds_its_numbers(table):
    mara, vex = hero(table, "ranger", companion_build="fierce"), hero(table, "thief")
    table.move(mara, "called_shot", *STRONG, 4, target="foe", terms={"together": "yes"})
    table.move(mara, "take_damage", number=5, terms={"shielded": "yes"})
    assert (lost(table), mara.hp) == (7, 15)
    for move in ("hunt_and_track", "discern_realities", "parley"):
        assert table.move(mara, move, *WEAK, terms={"cunning_help": "yes"})["total"] == 9
    assert table.move(vex, "interfere", *WEAK, target=mara, terms={"beast": "yes"})["total"] == 10


def test_a_weak_called_shot_only_disables(table):
    roll = table.move(hero(table, "ranger"), "called_shot", *WEAK, target="foe", terms={"spot": "arms"})
    assert (table.say(roll["text"]), lost(table)) == ("They drop what they hold.", 0)


def test_an_elf_ranger_does_a_job_on_a_journey_without_rolling(table):
    done = table.move(hero(table, "ranger", race="elf"), "elf_ranger", terms={"job": "scout"})
    assert (done["outcome"], "dice" in done, "trouble first" in table.say(done["text"])) == ("strong", False, True)


def test_a_backstab_adds_a_d6_and_makes_an_opening(table):
    mara = hero(table, "thief", arms="rapier")
    table.move(mara, "backstab", *STRONG, target="foe")
    table.answer("damage", "opening", faces=[5, 4])
    table.answer("yes")
    assert (lost(table), [it["value"] for it in mara.bonuses.values()]) == (9, [1])


def test_a_poisoner_brews_three_more_doses_of_their_own_poison(table):
    mara = hero(table, "thief", poison="bloodweed")
    table.move(mara, "poisoner")
    assert [(it["name"], it["uses"]) for it in mara.items.values() if "Dangerous" in it.get("tags", ())] == [
        ("Bloodweed", 3)
    ] * 2


@pytest.mark.parametrize("playbook", ["cleric", "wizard"])
def test_a_casting_names_its_spell(table, playbook):
    roll = table.move(table.character(playbook=playbook), f"cast_a_spell_{playbook}", 6, 6, label="Light")
    assert table.say(roll["title"]) == "Cast a Spell: Light"
