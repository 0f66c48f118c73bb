"""Fields, items, conditions and maxima, in any game."""

import pytest

from companion.dice import DiceError
from companion.packs import load
from companion.table import PUBLIC, Refusal
from tests.support.table import GM, ONE, TWO, Table

GAME = """
format: 1
id: own
name: Own
stats: {dex: Dexterity, wis: Wisdom}
tracks: {harm: {name: Harm, max: 9}, xp: XP}
edges: {advantage: {name: Advantage, dice: 3d6kh2}, disadvantage: {name: Disadvantage, dice: 3d6kl2}}
fields:
  age: {name: Age, kind: number}
  punch: {name: Punch, kind: dice}
  drive: {name: Drive, kind: pick, options: {fame: Fame, gold: Gold}, private: true}
conditions:
  shaky: {name: Shaky, modifies: {dex: -1}}
  afraid: {name: Afraid, modifies: {all: -1, fight: -2}}
  blind: {name: Blind, modifies: {all: disadvantage}}
  blessed: {name: Blessed, modifies: {notice: +1d4}}
gear:
  rations: {name: Rations, text: Dry., uses: 5, weight: 0.5, tags: [food]}
moves:
  fight: {name: Fight, stat: dex, outcomes: {miss: {effects: [{mark: afraid}]}, strong: {effects: [{clear: afraid}]}}}
  notice: {name: Notice, stat: wis}
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    (folder / "pack.yaml").write_text(GAME, encoding="utf-8")
    return load(str(folder))


@pytest.fixture
def table(game):
    return Table(game)


@pytest.fixture
def mara(table):
    return table.character(seat=ONE)


def test_private_fields_reach_only_the_player_and_the_gm(table, mara):
    table.character(seat=TWO)
    table.do("character.set", ONE, character=mara, fields={"pronouns": "she/her", "age": 31, "punch": "1d6+@dex"})
    told = {seat: len(table.sent[seat]) for seat in (TWO, PUBLIC)}
    table.do("character.set", ONE, character=mara, fields={"notes": "I did it", "drive": "gold"})
    table.undo(seat=ONE)
    table.do("redo", ONE)
    for seat in (GM, ONE):
        assert table.view(seat)["characters"]["mara"]["fields"]["notes"] == "I did it"
    for seat in (TWO, PUBLIC):
        assert table.view(seat)["characters"]["mara"]["fields"] == {
            "pronouns": "she/her",
            "age": 31,
            "punch": "1d6+@dex",
        }
        assert len(table.sent[seat]) == told[seat]


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"hair": "red"}, "no field “hair”"),
        ({"age": "old"}, "“Age” is not right: it must be a whole number"),
        ({"drive": "love"}, "not among the choices: fame, gold"),
        ({"look": "x" * 201}, "“Look” is not right: it is too long. Shorten it to 200"),
        ({"notes": "x" * 8001}, "Shorten it to 8000"),
        ({"punch": "1d"}, "▶"),
    ],
)
def test_a_field_that_does_not_fit_is_refused_by_name(table, mara, fields, said):
    with pytest.raises((Refusal, DiceError), match=said):
        table.do("character.set", character=mara, fields=fields)


@pytest.mark.parametrize(
    ("was", "theirs", "mine", "both"),
    [
        ("a\nb\nc", "a\nb\nc\nd", "A\nb\nc", "A\nb\nc\nd"),
        ("a\nb\nc", "a\nc", "a\nb\nc\nd", "a\nc\nd"),
        ("a", "theirs", "mine", "theirs\nmine"),
        ("", "theirs", "mine", "theirs\nmine"),
        ("a", "a\nsame", "a\nsame", "a\nsame"),
        ("a", "a\nnew", "", "new"),
    ],
)
def test_two_people_editing_one_text_lose_nothing(table, mara, was, theirs, mine, both):
    table.do("item.add", character=mara, item="diary", name="Diary", notes=was)
    table.do("character.set", character=mara, fields={"notes": was})
    for seat, text in ((GM, theirs), (ONE, mine)):
        table.do("character.set", seat, character=mara, fields={"notes": text}, were={"notes": was})
        table.do("item.set", seat, character=mara, item="diary", notes=text, notes_were=was)
    assert mara.fields["notes"] == mara.items["diary"]["notes"] == both


def test_gear_is_counted_used_and_weighed(table, mara):
    table.do("item.add", ONE, character=mara, item="food", gear="rations")
    table.do("item.add", ONE, character=mara, item="torch", name="Torch", count=2, weight=1)
    table.do("item.step", ONE, character=mara, item="food", by=2)
    assert (mara.weight, mara.items["food"]["notes"], mara.items["food"]["tags"]) == (3.5, "Dry.", ["food"])
    assert table.lines(table.do("item.use", ONE, character=mara, item="food")) == ["Mara: Rations (uses) 5 → 4"]
    for _ in range(2):
        table.do("item.use", ONE, character=mara, item="torch")
    with pytest.raises(Refusal, match="Torch is used up"):
        table.do("item.use", ONE, character=mara, item="torch")
    table.do("item.set", ONE, character=mara, item="food", name="Hardtack", max_uses=0, weight=0)
    assert mara.items["food"].keys() == {"name", "order", "count", "equipped", "notes", "tags"}


def test_an_item_is_handed_over_whole_or_in_part_and_only_by_its_owner(table, mara):
    vex = table.character(seat=TWO)
    table.do("item.add", character=mara, item="vest", name="Vest", count=3, armor=2)
    with pytest.raises(Refusal, match="not your character"):
        table.do("item.give", TWO, character=mara, item="vest", to=vex)
    given = table.do("item.give", ONE, character=mara, item="vest", to=vex, count=1)
    assert table.say(given["title"]) == "Hands over Vest → Vex"
    assert (mara.items["vest"]["count"], vex.items["vest"]["count"], mara.armor, vex.armor) == (2, 1, 2, 0)
    table.do("item.give", ONE, character=mara, item="vest", to=vex)
    assert (mara.items, mara.armor, len(vex.items)) == ({}, 0, 2)


def test_an_undo_brings_back_no_part_of_an_item_that_is_gone(table, mara):
    table.do("item.add", character=mara, item="vest", name="Vest", armor=1)
    worn_out = table.do("item.set", character=mara, item="vest", armor=0)
    table.do("item.remove", character=mara, item="vest")
    with pytest.raises(Refusal, match="Gone: Vest"):
        table.undo(worn_out)


def test_a_sheet_holds_a_hundred_items(table, mara):
    table.checked = False
    for _ in range(100):
        table.do("item.add", character=mara, name="Pebble")
    with pytest.raises(Refusal, match="100 different items"):
        table.do("item.add", character=mara, name="Pebble")


def test_with_no_attack_move_a_weapon_deals_its_damage_outright(table, mara):
    vex = table.character(dex=2)
    table.do("item.add", character=mara, name="Mail", armor=2)
    table.do("item.add", character=vex, item="axe", name="Axe", damage="1d6+@dex", piercing=1)
    table.do("attack", character=vex, item="axe", target=mara, faces=[4])
    assert mara.harm == 5


def test_conditions_and_equipped_items_change_the_rolls_that_they_name(table, mara):
    for condition in ("shaky", "afraid"):
        table.do("condition.set", ONE, character=mara, condition=condition, on=True)
    table.do("item.add", character=mara, item="lens", name="Lens", modifies={"wis": 2})
    assert mara.conditions == ["shaky", "afraid"]
    assert table.modifiers(table.move(mara, "fight", 5, 5))[1:] == [("Shaky", -1), ("Afraid", -2)]
    assert table.modifiers(table.move(mara, "notice"))[1:] == [("Lens", 2), ("Afraid", -1)]
    table.do("item.set", character=mara, item="lens", equipped=False)
    table.do("condition.set", ONE, character=mara, condition="afraid", on=False)
    assert table.modifiers(table.move(mara, "notice"))[1:] == []


@pytest.mark.parametrize(
    ("marked", "edge", "formula"),
    [(["blind"], None, "3d6kl2"), (["blind"], "advantage", "2d6"), (["blessed", "blind"], None, "3d6kl2+1d4")],
)
def test_a_condition_may_call_for_other_dice(table, mara, marked, edge, formula):
    for condition in marked:
        table.do("condition.set", character=mara, condition=condition)
    roll = table.move(mara, "notice", edge=edge)
    assert roll["formula"].replace(" ", "") == formula
    assert table.modifiers(roll)[-1] == ("Blind (Disadvantage)", 0)


def test_a_move_marks_and_clears_a_condition(table, mara):
    assert table.lines(table.move(mara, "fight", 1, 1)) == ["Mara: now Afraid"]
    table.move(mara, "fight", 6, 6)
    assert mara.conditions == []


def test_only_the_gm_makes_up_a_condition_or_clears_it(table, mara):
    made_up = {"character": mara, "condition": "burning", "name": "On fire", "modifies": {"all": -2}}
    with pytest.raises(Refusal, match="may not"):
        table.do("condition.set", ONE, **made_up)
    with pytest.raises(Refusal, match="no condition “burning”"):
        table.do("condition.set", character=mara, condition="burning")
    table.do("condition.set", **made_up)
    assert table.modifiers(table.move(mara, "notice"))[-1] == ("On fire", -2)
    with pytest.raises(Refusal, match="Only the GM"):
        table.do("condition.set", ONE, character=mara, condition="burning", on=False)


def test_the_gm_changes_one_characters_maximum(table, mara):
    vex = table.character(xp=5)
    with pytest.raises(Refusal, match="may not"):
        table.do("character.set", ONE, character=mara, maxima={"xp": 8})
    raised = table.do("character.set", character=mara, maxima={"xp": 8})
    table.do("character.set", character=vex, maxima={"xp": 3})
    table.do("track.change", character=mara, track="xp", by=20)
    assert (mara.xp, mara.maxima["xp"], vex.xp) == (8, 8, 3)
    table.undo(raised)
    assert (mara.xp, mara.maxima["xp"]) == (5, 5)


def test_the_harm_clock_has_no_other_maximum():
    table = Table("krawedz")
    with pytest.raises(Refusal, match="rules fix the maximum of Harm"):
        table.do("character.set", character=table.character(), maxima={"harm": 9})


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("character.set", {"character": "mara", "fields": {"look": "RUDE", "notes": "Mine"}}),
        ("character.create", {"name": "Vex", "fields": {"look": "RUDE", "notes": "Mine"}}),
        ("item.add", {"character": "mara", "name": "Knife", "notes": "RUDE", "tags": ["RUDE tag"]}),
        ("condition.set", {"character": "thug", "condition": "odd", "name": "RUDE"}),
    ],
)
def test_a_strike_takes_a_sheets_public_texts_and_leaves_the_private_ones(command, fields):
    table = Table("cyberpunk-red")
    table.character()
    table.do("npc.create", npc="thug", name="Thug", visibility="described")
    table.do("entry.strike", entry=table.do(command, **fields)["id"])
    assert "RUDE" not in str(table.snapshot(PUBLIC))
    assert ("Mine" in str(table.view())) == ("fields" in fields)


def test_a_strike_follows_an_item_that_was_handed_on():
    table = Table("cyberpunk-red")
    mara, vex = table.character(), table.character()
    added = table.do("item.add", character=mara, item="gun", name="RUDE", damage="1d6", uses=3)
    table.do("item.give", character=mara, item="gun", to=vex)
    table.do("attack", character=vex, target=mara)
    table.do("entry.strike", entry=added["id"])
    assert "RUDE" not in str(table.snapshot(PUBLIC))


def test_two_notes_typed_at_once_keep_the_lines_that_they_have_in_common():
    table = Table("krawedz")
    mara = table.character()
    for text in ("GM\n---\nOwes", "Me\n---\nOwed"):
        table.do("character.set", character=mara, fields={"notes": text}, were={"notes": ""})
    assert mara.fields["notes"] == "GM\n---\nOwes\nMe\n---\nOwed"


def test_no_damage_makes_a_weapon_a_plain_item():
    table = Table("krawedz")
    mara = table.character()
    table.do("item.add", character=mara, item="gun", gear="pistol")
    table.do("item.set", character=mara, item="gun", damage=0)
    assert "damage" not in mara.items["gun"]
