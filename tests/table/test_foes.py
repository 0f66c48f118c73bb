"""NPCs that act, what the table sees of them, and the rest of the GM's side."""

import pytest

from companion.packs import load
from companion.rules.display import describe, glossary
from companion.table import PUBLIC, Refusal, visible_pictures
from tests.support.table import GM, ONE, Table

NAME = {"name", "kind", "order", "dead", "portrait"}
STATE = NAME | {"status", "conditions"}


@pytest.mark.parametrize(
    ("visibility", "keys"),
    [("secret", set()), ("veiled", NAME), ("described", STATE), ("public", STATE | {"hp", "max_hp"})],
)
def test_the_gm_chooses_what_the_table_sees(visibility, keys):
    table = Table("cyberpunk-red")
    table.do("npc.create", npc="guard", foe="contract_guard", visibility=visibility, portrait="face")
    blow = table.do("npc.harm", npc="guard", amount=30)
    for seat in (ONE, PUBLIC):
        assert table.view(seat)["npcs"].get("guard", {}).keys() == keys
        assert visible_pictures(table.pack, table.state, seat) == ({"face"} if keys else set())
    told = {
        "veiled": [],
        "described": ["Contract guard: Seriously wounded"],
        "public": ["Contract guard: Points left 35 → 14"],
    }
    assert (table.entry(blow, ONE) and table.lines(blow, ONE)) == told.get(visibility)


def test_copies_are_numbered_and_as_good_as_new():
    table = Table("cyberpunk-red")
    table.do(
        "npc.create",
        npc="tough",
        foe="street_tough",
        visibility="public",
        items=[{"name": "Coat", "armor": 7, "uses": 2}],
    )
    fresh = table.view()["npcs"]["tough"]
    table.do("npc.harm", npc="tough", amount=30, attack="ranged", critical=True)
    table.do("item.use", character="tough", item=next(iter(fresh["items"])))
    table.do("condition.set", character="tough", condition="prone")
    table.do("npc.create", name="Street tough 2")
    table.do("turns.start")
    copied = table.do("npc.copy", npc="tough", count=3)
    copies = list(table.view()["npcs"].values())[2:]
    assert [npc["name"] for npc in copies] == ["Street tough 2", "Street tough 3", "Street tough 4"]
    differing = dict.fromkeys(("name", "order", "items"))
    assert all(npc | differing == fresh | differing for npc in copies)
    assert list(copies[0]["items"].values()) == list(fresh["items"].values())
    assert len(table.view()["turns"]["order"]) == 4
    table.undo(copied)
    assert (len(table.view()["npcs"]), table.view()["turns"]["order"]) == (2, ["tough"])


@pytest.mark.parametrize("game", ["krawedz", "cyberpunk-red", "firewall"])
def test_every_foe_and_all_gear_can_be_placed_and_can_strike(game):
    table = Table(game, checked=False)
    for foe in table.pack.bestiary:
        mara = table.character()
        table.do("npc.create", npc=foe, foe=foe)
        for item in table.view()["npcs"][foe]["items"]:
            table.do("attack", character=foe, item=item, target=mara, dv=0, modifier=20)
        assert mara.status["tone"] != "good"
    for gear in table.pack.gear:
        table.do("item.add", character=mara, gear=gear)
    assert len(mara.items) == len(table.pack.gear)


def test_a_player_cannot_act_for_an_npc_and_cannot_tell_a_secret_one_from_none():
    table = Table("cyberpunk-red")
    table.character(seat=ONE)
    table.do("npc.create", npc="seen", name="Seen", visibility="public")
    table.do("npc.create", npc="spy", name="Spy")
    commands = {
        "attack": {},
        "move": {"move": "evade"},
        "item.add": {"name": "Gift"},
        "condition.set": {"condition": "prone"},
    }
    for type_, fields in commands.items():
        for npc, code in (("seen", "forbidden"), ("spy", "no_such_character"), ("nobody", "no_such_character")):
            with pytest.raises(Refusal) as refusal:
                table.do(type_, ONE, character=npc, **fields)
            assert refusal.value.code == code
    with pytest.raises(Refusal, match="may not"):
        table.query("odds", ONE, character="seen", move="evade")


def test_an_npc_wins_a_facedown_and_the_player_chooses():
    table = Table("cyberpunk-red")
    mara = table.character(seat=ONE, cool=3)
    table.do("npc.create", npc="boss", name="Boss", visibility="public", stats={"cool": 8}, reputation=2)
    assert table.move("boss", "facedown", 5, 5, target=mara)["total"] == 15
    table.answer("stand", seat=ONE)
    assert [table.say(bonus["words"]) for bonus in mara.bonuses.values()] == ["Lost a facedown (Boss)"]


def test_a_secret_npcs_roll_is_the_gms_alone():
    table = Table("krawedz")
    table.do("settings.set", announce=True)
    table.do("npc.create", npc="spy", name="Spy", stats={"wrath": 2})
    for mode in ("public", "gm"):
        assert table.move("spy", "seize_by_force", 4, 4, mode=mode)["total"] == 10
    assert table.snapshot(ONE)["log"] == table.prompts(ONE) == []


def test_in_krawedz_a_move_takes_its_harm_from_the_weapon():
    table = Table("krawedz")
    mara, vex = table.character(seat=ONE), table.character(armor=1)
    table.do("item.add", character=mara, item="gun", gear="shotgun")
    table.move(mara, "threaten", 6, 6, target=vex, seat=ONE)
    table.do("item.remove", character=mara, item="gun")
    table.answer("take_blow")
    assert (vex.harm, vex.bonds) == (2, {"mara": 2})


def test_in_krawedz_an_attack_seizes_by_force_and_a_foe_does_not_roll():
    table = Table("krawedz")
    mara = table.character(seat=ONE)
    table.do("item.add", character=mara, item="gun", gear="pistol")
    table.do("npc.create", npc="gang", foe="block_gang", visibility="public")
    seized = table.do("attack", ONE, character=mara, item="gun", target="gang", faces=[4, 4])
    assert (seized["move"], seized["outcome"], table.view()["npcs"]["gang"]["harm"]) == ("seize_by_force", "weak", 2)
    assert "total" not in table.do("attack", character="gang", target=mara)
    assert (mara.harm, table.prompts(move="suffer_harm") != []) == (2, True)


def test_in_firewall_both_sides_weapons_count_and_the_gm_is_asked_where_there_is_none():
    table = Table("firewall")
    mara = table.character()
    table.do("npc.create", npc="tech", foe="infected_technician", visibility="public")
    table.move(mara, "commit_violence", 4, 4, target="tech")
    assert len(table.prompts()) == 2
    table.dismiss_all()
    table.do("item.add", character=mara, gear="rail_rifle")
    table.move(mara, "commit_violence", 4, 4, target="tech")
    table.answer("harm")
    assert (table.view()["npcs"]["tech"]["harm"], [it["step"] for it in mara.injuries.values()]) == (3, [2])


def test_a_threats_clocks_tick_together_and_remind_the_gm_of_each_step():
    table = Table("firewall")
    mara = table.character(seat=ONE)
    table.do("threat.create", threat="bloom", name="The Bloom", questions=[{"text": "Who let it in?"}])
    table.do("clock.create", clock="deck", name="Deck 4", threat="bloom", steps=["The vents clog"])
    table.do("clock.create", clock="crew", name="Crew", threat="bloom", visibility="secret")
    table.do("clock.create", clock="other", name="Audit")
    table.move(mara, "quarantine_breach", 1, 1)
    ticked = table.answer("threat:bloom")
    assert [clock["filled"] for clock in table.view()["clocks"].values()] == [1, 1, 0]
    assert "Deck 4: The vents clog" in table.lines(ticked)
    assert not any(word in str(table.sent[ONE]).lower() for word in ("bloom", "vents", "let it in"))


def test_a_miss_invites_a_gm_move_and_opens_no_prompt():
    table = Table("krawedz")
    mara = table.character()
    assert [table.move(mara, "seize_by_force", face, face).get("missed") for face in (5, 1)] == [None, True]
    table.dismiss_all()
    miss = table.move(mara, "seize_by_force", 3, 3)
    assert table.prompts() == []
    table.do("roll.adjust", character=mara, by=1)
    assert "missed" not in table.entry(miss)


@pytest.fixture
def secretive(tmp_path):
    (tmp_path / "pack.yaml").write_text(
        """
format: 1
id: own
name: Own
bestiary: {mole: {name: SECRET mole, text: SECRET text, items: [SECRET knife]}}
gm_moves: {twist: SECRET twist}
notes: {plot: {name: SECRET plot, text: SECRET text, gm: true}}
tables: {loot: {name: SECRET loot, roll: 1d2, gm: true, rows: [[1, Coins], [2, SECRET crown]]}}
""",
        encoding="utf-8",
    )
    return load(str(tmp_path))


def test_the_gms_part_of_a_pack_is_described_to_the_gm_alone(secretive):
    pack = secretive.pack
    assert "SECRET" not in str([describe(pack), glossary(pack, pack)])
    assert all("SECRET" in str(describe(pack, gm=True)[part]) for part in ("bestiary", "gm_moves", "notes", "tables"))


def test_a_gms_table_shows_only_the_row_that_the_gm_draws(secretive):
    table = Table(secretive)
    with pytest.raises(Refusal, match="It has: –"):
        table.do("table.draw", ONE, table="loot")
    with pytest.raises(Refusal, match="the GM's alone"):
        table.do("show", what="table", item="loot")
    assert table.say(table.entry(table.do("table.draw", GM, table="loot", faces=[1]), PUBLIC)["text"]) == "Coins"


def test_a_foe_that_is_declared_dead_in_a_fight_is_told_of_and_not_called_unhurt():
    table = Table("cyberpunk-red")
    table.do("npc.create", npc="guard", foe="contract_guard", visibility="described")
    table.do("turns.start")
    declared = table.do("npc.set", npc="guard", dead=True, armor=3)
    assert table.view(PUBLIC)["npcs"]["guard"].keys() - {"portrait"} == STATE - {"status", "portrait"}
    assert table.lines(declared, PUBLIC) == ["Contract guard: dead"]


def test_a_threat_spends_its_weapon_only_when_it_is_carried_out():
    table = Table("krawedz")
    mara = table.character(seat=ONE)
    table.do("npc.create", npc="thug", name="Thug", visibility="public")
    table.do("item.add", character=mara, gear="grenade", item="grenade")
    table.move(mara, "threaten", 6, 6, seat=ONE, target="thug")
    assert mara.items["grenade"]["uses"] == 1
    table.answer("take_blow")
    assert mara.items["grenade"]["uses"] == 0
    assert table.say(table.move(mara, "seize_by_force", 4, 4, seat=ONE)["title"]) == "Seize by force"


@pytest.mark.parametrize("seed", range(4))
def test_a_hit_that_is_made_stronger_keeps_its_damage_and_its_death(seed):
    table = Table("krawedz", seed)
    mara = table.character()
    table.do("npc.create", npc="thug", name="Thug", visibility="public")
    table.do("item.add", character=mara, name="Shotgun", damage="1d4")
    table.do("attack", character=mara, target="thug", faces=[4, 5, 3, 6])
    amended = table.do("roll.adjust", character=mara, by=1)
    assert [roll["total"] for roll in amended["side_rolls"]] == [3, 6]
    assert [table.view()["npcs"]["thug"][key] for key in ("harm", "dead")] == [3, True]


def test_a_gift_that_an_npc_has_passed_on_cannot_be_taken_back():
    table = Table("krawedz")
    mara, vex = table.character(seat=ONE), table.character()
    table.do("npc.create", npc="thug", name="Thug", visibility="public")
    table.do("item.add", character=mara, gear="grenade", item="grenade")
    gift = table.do("item.give", ONE, character=mara, item="grenade", to="thug")
    (item,) = table.view()["npcs"]["thug"]["items"]
    passed = table.do("item.give", character="thug", item=item, to=vex)
    with pytest.raises(Refusal, match="changed since"):
        table.undo(gift, ONE)
    table.undo(passed)
    table.do("item.use", character="thug", item=item)
    table.undo(gift, ONE)
    assert (list(mara.items), table.view()["npcs"]["thug"]["items"]) == (["grenade"], {})


def test_a_copy_is_restocked_and_leaves_out_a_modifier_that_names_nothing():
    table = Table("cyberpunk-red")
    table.do("npc.create", npc="thug", name="Thug", skills={"Knives": 3})
    table.do("item.add", character="thug", item="knife", name="Knife", modifies={"Knives": 1, "dex": 1})
    table.do("item.use", character="thug", item="knife")
    table.do("npc.set", npc="thug", skills={"Knives": 0})
    table.do("npc.copy", npc="thug")
    (knife,) = list(table.view()["npcs"].values())[1]["items"].values()
    assert (knife["count"], knife["modifies"]) == (1, {"dex": 1})


def test_an_npc_in_a_threats_cast_cannot_be_unmade():
    table = Table("krawedz")
    made = table.do("npc.create", npc="boss", name="Boss")
    table.do("threat.create", name="The buyout", cast=["boss"])
    with pytest.raises(Refusal, match="builds on this"):
        table.undo(made)
