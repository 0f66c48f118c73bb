"""A whole Foundry module, in each of the forms that people have one in."""

import json
import re
import zipfile

import pytest

from companion.interop.importer import DocumentError, limits
from companion.interop.importer.read.files import read_files
from companion.packs import load
from companion.packs.writing import as_yaml
from tests.support.importing import LAYOUTS
from tests.support.modules import documents, doubts, grants, imported, item, module, move, shell, uid, written, zipped


def unordered(result):
    return json.dumps(result.data, sort_keys=True).replace("'", "")


def test_a_module_is_a_game_under_its_title_with_its_credit():
    pack = imported(module()).pack
    assert (pack.name, pack.id, [it.name for it in pack.outcomes.values()]) == (
        "Night Ferry",
        "night-ferry",
        ["Sunk", "Wet", "Dry"],
    )
    assert pack.credit == "Night Ferry (PbtA), The Ferry Guild\n\nNight Ferry is under Creative Commons BY 4.0."
    assert {id_: stat.name for id_, stat in pack.stats.items()} == {"arm": "Arm", "eye": "Eye"}
    assert (pack.tracks["miles"].max, pack.fields["hat"].options) == (4, {"straw": "Straw", "felt": "Felt"})
    assert pack.conditions["glum"].modifies == {"row": -2}


def test_a_playbook_has_its_own_moves_stats_gear_track_and_advances():
    data = imported(module()).data
    pilot = data["playbooks"]["the_pilot"]
    assert (pilot["moves"], pilot["starts_with"], pilot["gear"]) == (["soundings"], 2, {"pole": 1})
    assert pilot["optional_moves"] == ["night_eyes", "old_charts", "whistle", "shortcut"]
    assert (pilot["stats"], pilot["tracks"]) == ({"arm": -1, "eye": 2}, ["tolls"])
    assert [(it["times"], it.get("gives"), it.get("stat")) for it in pilot["advances"].values()] == [
        (2, "move", None),
        (1, "stat", "eye"),
        (1, None, None),
    ]
    assert data["mechanisms"]["experience"] == {"track": "miles", "advance_at": 4}
    assert data["gear"]["pole"] == {"name": "Pole", "text": "Ash.", "uses": 2, "tags": ["Long"]}
    assert data["moves"]["row"]["outcomes"]["strong"]["effects"] == [{"track": "miles"}]
    assert imported(module()).pack.basic_moves == {"row"}


def test_foes_and_closed_journals_are_the_gms_alone():
    pack = imported(module()).pack
    assert pack.bestiary["pike"].text == "Older than the weir.\n- Bite: It takes the oar."
    shown = pack.public.model_dump_json()
    assert ["Low at noon" in shown, "mayor" in shown, "weir" in shown, "the oar" in shown] == [
        True,
        False,
        False,
        False,
    ]
    assert pack.notes["the_wreck"].text == "The mayor sank it."


@pytest.mark.parametrize("folder", ["", "ferry/", "ferry-main/"])
def test_a_zip_and_a_folder_give_the_same_game(folder, tmp_path):
    wanted = unordered(imported(dict(sorted(module().items()))))
    assert unordered(imported({"module.zip": zipped(module(), folder)})) == wanted
    assert unordered(imported(dict(read_files([written(module(), tmp_path / "Ferry")])))) == wanted


def test_yaml_sources_and_db_files_give_the_same_game():
    packs, wanted = documents(), unordered(imported(module()))
    plain = {pack: json.loads(json.dumps(packs[pack])) for pack in packs}
    sources = {f"src/packs/{pack}/{it['_id']}.yml": as_yaml(it) for pack in plain for it in plain[pack]}
    assert unordered(imported(shell() | sources)) == wanted
    stale = [packs["basic"][0] | {"name": "Paddle"}, move("Bail", "basic"), {"_id": uid("Bail"), "$$deleted": True}]
    packs["basic"][:0] = stale
    lines = {f"packs/{pack}.db": "\n".join(map(json.dumps, packs[pack])) for pack in packs}
    assert unordered(imported(shell() | lines)) == wanted


@pytest.fixture
def release():
    with zipfile.ZipFile(LAYOUTS.with_name("leveldb.zip")) as packs:
        return shell() | {name: packs.read(name) for name in packs.namelist()}


def test_leveldb_gives_the_same_game_and_is_left_as_it_was(release, tmp_path):
    folder = written(release, tmp_path / "ferry")
    result, wanted = imported(dict(read_files([folder]))), imported(module())
    assert unordered(result) == unordered(wanted)
    assert {
        name: (folder / name).read_bytes() for name in release if name.startswith("packs")
    }.items() <= release.items()


@pytest.mark.parametrize(
    "harm", [lambda data: data[: len(data) // 2], lambda data: data[:9] + b"\xff" * 30 + data[39:]]
)
def test_a_damaged_database_is_reported_and_the_rest_arrives(release, harm):
    broken = {
        name: harm(data) for name, data in release.items() if name.startswith("packs/foes/") and name.endswith(".ldb")
    }
    result = imported(release | broken)
    assert ("unreadable", "foes") in doubts(result)
    assert (list(result.pack.playbooks), list(result.pack.bestiary)) == (["the_pilot"], [])


def test_a_file_that_cannot_be_read_is_named_and_stops_nothing():
    result = imported(module() | {"src/packs/basic/torn.json": '{"name": ', "src/packs/basic/empty.json": ""})
    assert [name for code, name in doubts(result) if code == "unreadable"] == ["torn.json", "empty.json"]
    assert "art/cover.webp" in result.report()["text"][-1]["message"]
    assert "row" in result.pack.moves


def test_what_a_playbook_grants_and_a_pack_that_is_not_there_are_reported():
    packs = documents()
    packs["pilot"][0]["system"]["choiceSets"].append(grants("More", "Gone"))
    del packs["foes"]
    assert {("link_lost", "The Pilot"), ("pack_missing", "foes")} <= set(doubts(imported(module(packs))))


def test_language_files_and_babele_become_translations(tmp_path):
    entry = {
        "name": "Rudern",
        "good": "<p>Du kommst an.</p>",
        "mixed": "<p>Wähle 1:</p><ul><li>Spät</li><li>Klamm</li></ul>",
    }
    mapping = {"good": "system.moveResults.success.value", "mixed": "system.moveResults.partial.value"}
    files = {
        "texts/ferry.basic.json": json.dumps({"label": "Züge", "mapping": mapping, "entries": {"Row": entry}}),
        "texts/ferry.tables.json": json.dumps(
            {"label": "T", "entries": {"Catch": {"name": "Fang", "results": {"1-3": "Aale"}}}}
        ),
        "scripts/babele.js": 'babele.register({ module: "ferry", lang: "de", dir: "texts" });',
    }
    imported(module() | files).write(tmp_path)
    game = load(tmp_path)
    german = game.translated("de")
    assert (german.stats["eye"].name, german.tracks["miles"].name, german.moves["row"].name) == (
        "Auge",
        "Meilen",
        "Rudern",
    )
    assert [option.text for option in german.moves["row"].options.values()] == ["Spät", "Klamm"]
    assert (german.tables["catch"].rows, game.pack.moves["row"].name) == ([["1-3", "Aale"], ["4-6", "Mud"]], "Row")


def test_a_class_gets_the_moves_spells_and_gear_that_name_it():
    races = {"0": {"label": "Otter", "description": "You swim."}, "1": {"label": "Heron", "description": "You wade."}}
    arms = {"0": {"label": "Pick a tool", "mode": "radio", "items": [uid("Gaff"), uid("Oilskin")]}}
    monster = {
        "attributes": {
            "hp": {"value": 7, "max": 7},
            "ac": {"value": 1},
            "damage": {"value": "d8", "piercing": "2 piercing"},
        }
    }
    packs = {
        "all": [
            item("The Eeler", "class", hp=6, load=9, damage="d6", races=races, equipment=arms),
            move("Wriggle", "starting", "DEX", **{"class": "The Eeler"}),
            move("Wriggle More", "advanced", requiresLevel=6, requiresMove="Wriggle", **{"class": "The Eeler"}),
            item("Fog", "spell", description="<p>It rises.</p>", spellLevel=1, **{"class": "The Eeler"}),
            item("Gaff", "equipment", itemType="weapon", tags='[{"value":"+1 damage"}]'),
            item("Oilskin", "equipment", tags='[{"value":"1 armor"},{"value":"worn"}]'),
            item("Catfish", "npc", **monster),
        ]
    }
    data = imported({"all.json": json.dumps(packs["all"])}).data
    eeler = data["playbooks"]["the_eeler"]
    assert (eeler["moves"], eeler["optional_moves"], list(eeler["choices"])) == (
        ["wriggle"],
        ["wriggle_more"],
        ["race", "pick_a_tool"],
    )
    assert data["moves"]["wriggle_more"]["text"] == "Requires: Level 6, Wriggle."
    assert data["mechanisms"]["assets"]["cards"]["fog"]["playbooks"] == ["the_eeler"]
    assert (data["gear"]["gaff"]["damage"], data["gear"]["oilskin"]["armor"]) == ("@damage + 1", 1)
    assert data["bestiary"]["catfish"] == {
        "name": "Catfish",
        "hp": 7,
        "armor": 1,
        "items": [{"name": "Harm", "damage": "d8", "piercing": 2}],
    }


def test_what_would_keep_the_game_from_loading_is_left_out_and_listed(tmp_path):
    spells = [item(f"Spell {number:03}", "spell", description="It works.") for number in range(502)]
    result = imported({"all.json": json.dumps([*spells, item("Gaff", "equipment", itemType="weapon", weight=10**6)])})
    assert [code for code, _ in doubts(result)] == ["left_out", "left_out", "too_long", "too_long"]
    assert load(result.write(tmp_path)).pack.gear["gaff"].name == "Gaff"


@pytest.mark.parametrize("name", ["../x.json", "a/../../x.png", "/etc/x.json", "C:\\x.json", "a\\..\\..\\x.json"])
def test_a_zip_that_reaches_outside_itself_is_refused(name):
    with pytest.raises(DocumentError, match="outside the ZIP"):
        imported({"module.zip": zipped(module() | {name: "{}"})})


def test_a_zip_that_unpacks_to_too_much_is_refused():
    with pytest.raises(DocumentError, match="too much for one import"):
        imported({"module.zip": zipped({f"{at}.json": bytes(limits.TOTAL_BYTES // 2) for at in range(3)})})


def test_a_game_of_ours_is_not_taken_for_data():
    with pytest.raises(DocumentError, match="is a game already"):
        imported({"pack.yaml": imported(module()).yaml()})


def test_a_move_of_a_type_that_the_sheet_lacks_goes_to_the_playbook_that_it_names():
    packs = documents()
    packs["basic"] += [item("The Cook", "playbook"), move("Stew", "move", playbook="The Cook")]
    result = imported(module(packs))
    assert (result.pack.playbooks["the_cook"].optional_moves, result.pack.basic_moves) == (["stew"], {"row"})
    assert ("picks_unknown", "The Cook") in doubts(result)


def test_sources_in_a_folder_inside_their_pack_are_that_packs():
    files = {re.sub(r"src/(packs/\w+)/", r"\1/_source/", name): data for name, data in module().items()}
    result = imported(files)
    assert (unordered(result), doubts(result)) == (unordered(imported(module())), doubts(imported(module())))


def test_two_source_files_with_one_id_both_arrive():
    copy = move("Row", "basic") | {"name": "Bail"}
    assert imported(module() | {"src/packs/basic/bail.json": json.dumps(copy)}).pack.basic_moves == {"row", "bail"}


def test_an_adventure_gives_all_that_it_holds_and_its_characters_copies_are_not_doubled():
    items = [move("Row", "basic", text="<p>An older wording.</p>"), move("Juggle", "basic")]
    contents = {
        "items": [move("Row", "basic", "arm")],
        "actors": [{"name": "Mara", "type": "character", "items": items}, *documents()["foes"]],
        "scenes": [{"name": "The Weir"}],
    }
    result = imported({"a.json": json.dumps({"_id": "a", "name": "Flood"} | contents)})
    assert (list(result.pack.moves), list(result.pack.bestiary)) == (["row", "juggle"], ["pike"])
    assert [name for code, name in doubts(result) if code == "other_document"] == ["Mara", "The Weir"]


def test_an_actor_of_a_modules_own_type_is_listed_as_taken_for_a_foe():
    town = item("Weirton", "ferry.town", description="A town.") | {"items": []}
    assert ("type_as_foe", "Weirton") in doubts(imported(module() | {"src/packs/foes/town.json": json.dumps(town)}))


def test_the_notes_of_a_modules_programmers_are_not_taken_for_rules():
    result = imported(module() | {"PLAN.md": "# Test move\n\nWhen you test, roll+Data. On a 10+, yes. On a 7-9, no."})
    assert (result.pack.basic_moves, "PLAN.md" in result.report()["text"][-1]["message"]) == ({"row"}, True)


@pytest.mark.parametrize(
    "deep",
    [{"description": "<div>" * 3000}, {"more": json.loads("[" * 500 + "]" * 500)}, {"tags": "[" * 1_000_000}],
)
def test_a_document_that_is_nested_too_deeply_stops_no_other(deep):
    result = imported(module() | {"src/packs/pilot/deep.json": json.dumps(item("Deep", "equipment", **deep))})
    assert [it.file for it in result.entries if it.code == "unreadable"] == ["src/packs/pilot/deep.json"]
    assert list(result.pack.playbooks) == ["the_pilot"]


def test_a_damaged_zip_stops_no_other_file_and_alone_is_refused(tmp_path):
    written({"ferry.zip": zipped(module()), "torn.zip": zipped(module())[:300]}, tmp_path)
    result = imported(dict(read_files([tmp_path / "ferry.zip", tmp_path / "torn.zip"])))
    assert (("unreadable", "torn.zip") in doubts(result), "row" in result.pack.moves) == (True, True)
    with pytest.raises(DocumentError, match="is damaged"):
        imported(dict(read_files([tmp_path / "torn.zip"])))


def test_a_link_with_no_label_is_its_documents_name_and_never_an_id():
    packs = documents()
    links = f"@UUID[Compendium.ferry.lore.JournalEntry.{uid('Tides')}] and @UUID[Actor.{uid('Gone')}]"
    packs["basic"].append(move("Wait", "basic", text=f"<p>Read {links}</p>"))
    assert imported(module(packs)).pack.moves["wait"].text == "Read Tides and …"
