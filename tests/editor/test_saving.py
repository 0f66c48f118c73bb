import copy
import json
import os
from random import Random

import pytest

from companion import disk, packs
from companion.editor import saving, shelf
from companion.editor.bundles import files_of
from companion.editor.store import MAX_VERSIONS, Store
from companion.errors import CompanionError
from companion.packs import PackError, folders
from companion.packs.texts import as_data
from tests.support.editing import Editing, between, install

HAND_WRITTEN = """\
# yaml-language-server: $schema=pack.schema.json
name: Low Water   # working title
format: 1
id: low-water

stats:
  lungs: Lungs   # breath
  hands: Hands

# The basic moves
moves:
  dive:
    stat: lungs
    name: Dive
    ruling:
    outcomes:
      weak: Nearly.  # too soft?
      miss: {text: "No: sunk", effects: {hold: 1}}
    options: {swim: Swim}

tables:
  finds:
    name: Finds
    rows:
      - [1-3, A tin]
      - [07, A key]  # lucky
"""
GERMAN = """\
# By Oma
stats:
  lungs: Lunge  # or Atem
  hands: Hände
tables:
  finds:
    rows: [[1-3, Dose], [07, Schlüssel]]
"""


@pytest.fixture
def file():
    return install("low-water", HAND_WRITTEN, de=GERMAN)


def text(file):
    return file.read_text(encoding="utf-8")


def refused(call):
    with pytest.raises(CompanionError) as raised:
        call()
    return raised.value.code


@pytest.mark.parametrize("game", packs.builtin_ids())
def test_a_built_in_game_opens_and_saves_unchanged(game):
    original = packs.load(game)
    editing = Editing(game, original.written.language)
    assert editing.faults() == {}
    assert editing.save() == game
    assert list(folders.installed()) == packs.builtin_ids()

    ours = packs.load(editing.set("name", "Ours").save())
    head = {"id": f"{game}-house-rules", "name": "Ours", "extends": game, "language": original.written.language}
    assert as_data(ours.written) == as_data(original.written) | head
    assert len(text(folders.find(ours.source)[0]).splitlines()) == 5
    assert all(ours.untranslated(code) == ["name"] for code in original.translations)


@pytest.mark.parametrize("game", packs.builtin_ids())
def test_a_built_in_games_own_files_survive_a_change_and_its_reversal(game):
    main = folders.find(game)[0]
    languages = {code: path.read_bytes() for code, path in folders.language_files(main).items()}
    file = install("mine", main.read_bytes(), **languages)
    editing = Editing("mine")
    editing.set("look", "plain").save()
    editing.set("look", packs.load(game).written.look).save()
    assert file.read_bytes() == main.read_bytes()
    assert {code: path.read_bytes() for code, path in folders.language_files(file).items()} == languages


def test_a_save_changes_only_the_lines_of_what_changed(file):
    Editing("low-water").set("moves.dive.name", "Plunge").set("stats.salt", {"name": "Salt"}).save()
    added = HAND_WRITTEN.replace("  hands: Hands\n", "  hands: Hands\n  salt: {name: Salt}\n")
    assert text(file) == added.replace("name: Dive", "name: Plunge")
    assert text(file.parent / "lang/de.yaml") == GERMAN


def test_a_file_from_notepad_keeps_its_line_ends_and_mark():
    file = install("low-water", HAND_WRITTEN.replace("\n", "\r\n").encode("utf-8-sig"))
    Editing("low-water").set("name", "Żółw").save()
    assert file.read_bytes() == HAND_WRITTEN.replace("Low Water", "Żółw").replace("\n", "\r\n").encode("utf-8-sig")


def test_house_rules_say_only_what_changes():
    editing = Editing("dungeon-world")
    pack = editing.opened["work"]["pack"]
    editing.set("outcomes.miss.effects", [*pack["outcomes"]["miss"]["effects"], {"clocks": 1}])
    editing.set("tracks.coins.name", "Gold").set("credit", None)
    editing.changes.append({"path": ["pack", "stats"], "order": ["cha", "str", "dex", "con", "int", "wis"]})
    source = editing.save()
    file = folders.find(source)[0]
    assert folders.read(file, file.parent).data | {"name": ""} == {
        **{"format": "1", "id": source, "name": "", "extends": "dungeon-world", "language": "en", "credit": None},
        "outcomes": {"miss": {"also": [{"clocks": "1"}]}},
        "tracks": {"coins": {"name": "Gold"}},
        "order": {"stats": ["cha", "str", "dex", "con", "int", "wis"]},
    }
    assert next(iter(packs.load(source).pack.stats)) == "cha"
    editing.set("tracks.coins.name", "Coins").save()
    assert "tracks" not in text(file)


def test_renaming_a_detachable_move_and_changing_its_stat_keeps_its_mechanism():
    original = packs.load("cyberpunk-red").written
    editing = Editing("cyberpunk-red").set("moves.evade.name", "Duck").set("moves.evade.stat", "ref")
    ours = packs.load(editing.save()).written
    assert (ours.moves["evade"].name, ours.moves["evade"].skill) == ("Duck", original.moves["evade"].skill)
    assert ours.mechanisms == original.mechanisms


def edit_at_random(pack, random):
    section = pack[random.choice([it for it in ("moves", "stats", "tracks", "tables", "outcomes") if pack.get(it)])]
    id_ = random.choice(list(section))
    match random.randrange(5):
        case 0:
            section[id_]["name"] = random.choice(["Yes: no", "07", "null", "# one", "Zażółć 🎲"])
        case 1:
            section[f"{id_}_{random.randrange(9)}"[-60:]] = copy.deepcopy(section[id_])
        case 2:
            section[id_] = section.pop(id_)
        case 3 if section is pack["moves"] and len(section) > 1:
            del section[id_]
        case _ if section is pack["moves"]:
            section[id_]["effects"] = random.sample([*section[id_].get("effects", []), {"clocks": 1}], 1)


@pytest.mark.parametrize("own_copy", [False, True])
@pytest.mark.parametrize("game", ["krawedz", "firewall", "cyberpunk-red"])
def test_whatever_is_saved_opens_as_it_was_edited(game, own_copy):
    random, saves = Random(game), 0
    editing = Editing(shelf.copy(game, "Mine", "en") if own_copy else game)
    while saves < 6:
        wanted = copy.deepcopy(editing.opened["saved"])
        for _ in range(3):
            edit_at_random(wanted["pack"], random)
        editing.changes = between(editing.opened["saved"], wanted)
        if not editing.faults():
            saves += 1
            editing.save()
            saved = editing.opened["saved"]["pack"]
            assert saved | {"id": "", "detachable": []} == wanted["pack"] | {"id": "", "detachable": []}
            assert all(list(saved[it]) == list(wanted["pack"][it]) for it in ("moves", "stats", "tracks", "tables"))


def test_a_game_with_faults_is_not_saved_and_its_draft_is_kept(file):
    editing = Editing("low-water").set("moves.dive.stat", "gills").set("stats.hands.max", "many")
    assert editing.faults().keys() == {"pack.moves.dive.stat", "pack.stats.hands.max"}
    assert refused(editing.save) == "draft_faulty"
    assert text(file) == HAND_WRITTEN
    assert Editing("low-water").opened["work"]["pack"]["stats"]["hands"]["max"] == "many"
    assert Store("low-water").has_draft()


def test_a_misspelt_key_opens_as_a_fault_and_stays_until_it_is_taken_out():
    file = install("low-water", HAND_WRITTEN.replace("    ruling:\n", "    triger: When you dive.\n"))
    editing = Editing("low-water").set("name", "High Water")
    assert editing.faults().keys() == {"pack.moves.dive.triger"}
    assert refused(editing.save) == "draft_faulty"
    editing.set("moves.dive.triger", None).save()
    assert "triger" not in text(file)


def test_a_change_in_a_text_editor_is_merged_or_asked_about(file):
    editing = Editing("low-water").set("moves.dive.name", "Plunge").set("name", "Mine")
    before = editing.check()["stamp"]
    file.write_text(theirs := HAND_WRITTEN.replace("Low Water", "Theirs").replace("Nearly", "Almost"), encoding="utf-8")
    assert editing.check()["stamp"] != before
    assert refused(editing.save) == "draft_clashes"
    assert text(file) == theirs

    assert editing.open().opened["clashes"] == [{"path": ["pack", "name"], "was": "Low Water", "now": "Mine"}]
    editing.save()
    assert text(file) == theirs.replace("name: Dive", "name: Plunge")


def test_a_second_window_cannot_overwrite_a_draft_that_it_has_not_seen(file):
    one, two = Editing("low-water").set("name", "One"), Editing("low-water").set("stats.hands.name", "Two")
    one.check()
    assert refused(two.check) == "draft_stale"
    pack = two.open(*two.changes).opened["work"]["pack"]
    assert (pack["name"], pack["stats"]["hands"]["name"]) == ("One", "Two")


def test_a_move_saved_by_itself_leaves_a_faulty_draft_waiting_in_the_new_house_rules():
    Editing("firewall").set("tracks.stress.max", "many").check()
    quick = Editing("firewall")
    quick.changes = [{"path": ["pack", "moves", "duck"], "now": {"name": "Duck"}}]
    source = quick.ask("save")["game"]
    assert "duck" in packs.load(source).pack.moves
    assert Editing(source).faults().keys() == {"pack.tracks.stress.max"}
    assert (Store("firewall").has_draft(), Store(source).has_draft()) == (False, True)


def test_a_damaged_draft_is_set_aside(file, home):
    Editing("low-water").set("name", "Mine").check()
    (home / "editor/low-water/draft.json").write_bytes(b'{"changes": [{"pa')
    assert refused(lambda: Editing("low-water")) == "draft_damaged"
    assert [path.read_bytes() for path in home.glob("editor/*/*.damaged.json")] == [b'{"changes": [{"pa']
    assert Editing("low-water").changes == []


def test_translations_follow_the_pack(file):
    editing = Editing("low-water").set("stats.hands", None).set("tables.finds.rows", [["1-3", "A tin"]])
    editing.set(["lang", "de", "texts", "moves.dive.name"], "Tauchen")
    editing.set(["lang", "pl"], {"machine_written": True, "texts": {"tables.finds.rows.0.1": "Puszka"}}).save()
    game = packs.load("low-water")
    assert (game.translated("de").moves["dive"].name, game.translated("pl").tables["finds"].rows) == (
        "Tauchen",
        [["1-3", "Puszka"]],
    )
    assert game.machine_written("pl")
    assert text(file.parent / "lang/de.yaml").startswith("# By Oma\nstats:\n  lungs: Lunge  # or Atem\ntables:")
    editing.set(["lang", "pl"], None).save()
    assert packs.load("low-water").languages == ["en", "de"]


def test_a_stray_key_of_a_translation_is_a_fault_and_not_dropped():
    install("low-water", HAND_WRITTEN, de=GERMAN.replace("hands:", "hnads:"))
    assert Editing("low-water").faults().keys() == {"lang.de.texts.stats.hnads.name"}


def test_an_earlier_version_is_restored_byte_for_byte_even_over_a_ruined_file(file):
    editing = Editing("low-water")
    editing.set("name", "Second").set(["lang", "pl"], {"texts": {"name": "Drugi"}}).save()
    [version] = editing.ask("versions")["versions"]
    assert [it["path"] for it in version["changed"]] == [["pack", "name"], ["lang", "pl"]]
    file.write_text("name: [ruined", encoding="utf-8")
    with pytest.raises(PackError):
        editing.open()
    editing.ask("restore", version=version["id"])
    assert (text(file), list(folders.language_files(file))) == (HAND_WRITTEN, ["de"])
    ruined = editing.ask("versions")["versions"][0]["id"]
    assert Store("low-water").version(ruined)["pack.yaml"] == b"name: [ruined"
    with pytest.raises(PackError):
        editing.ask("restore", version=ruined)
    assert text(file) == HAND_WRITTEN


def test_only_the_latest_versions_are_kept():
    store = Store("any")
    for number in range(MAX_VERSIONS + 2):
        store.remember({"pack.yaml": str(number).encode()}, [])
    assert [int(store.version(it)["pack.yaml"]) for it in store.versions()] == list(range(MAX_VERSIONS + 1, 1, -1))


@pytest.mark.parametrize("moves_before_the_cut", range(1, 8))
def test_a_save_that_is_cut_short_leaves_the_old_game_or_the_new(file, monkeypatch, moves_before_the_cut):
    editing = Editing("low-water").set("stats.hands", None)
    editing.check()
    left, move = iter(range(moves_before_the_cut)), disk.move

    def failing(source, target):
        if next(left, None) is None:
            raise OSError(28, "No space left on device")
        move(source, target)

    with monkeypatch.context() as patched:
        patched.setattr(disk, "move", failing)
        assert refused(editing.save) == "game_not_saved"
    assert "hands" not in editing.open().opened["work"]["pack"]["stats"]
    assert ("hands" in packs.load("low-water").pack.stats) == ("hands" in text(file.parent / "lang/de.yaml"))


def test_finishing_a_save_spares_a_file_that_was_edited_since(file):
    disk.write_files(file.parent / disk.REPLACING, {"pack.yaml": b"older"})
    os.utime(file.parent / disk.REPLACING / "pack.yaml", (1, 1))
    assert json.dumps(Editing("low-water").opened["work"]).count("Low Water") == 1
    assert text(file) == HAND_WRITTEN


@pytest.mark.parametrize("locked", ["pack.yaml", "de.yaml"])
def test_a_save_that_a_locked_file_refuses_changes_nothing_now_or_later(file, monkeypatch, locked):
    editing, before, move = Editing("low-water").set("stats.hands", None), files_of(file), disk.move

    def refusing(source, target):
        if target.name == locked and disk.REPLACING in source.parts and disk.REPLACING not in target.parts:
            raise PermissionError(13, "Access is denied")
        move(source, target)

    with monkeypatch.context() as patched:
        patched.setattr(disk, "move", refusing)
        assert refused(editing.save) == "game_not_saved"
        assert "hands" not in editing.open().opened["work"]["pack"]["stats"]
    editing.open()
    assert files_of(file) == before


def test_a_text_editors_save_during_ours_is_not_overwritten(file, monkeypatch):
    editing, loaded, theirs = Editing("low-water").set("name", "New"), saving.loaded, HAND_WRITTEN + "# theirs\n"
    monkeypatch.setattr(saving, "loaded", lambda *asked: (file.write_bytes(theirs.encode()), loaded(*asked))[1])
    assert refused(editing.save) == "game_changed"
    assert text(file) == theirs


def test_a_lone_file_cannot_take_its_neighbours_translations(file):
    (lone := file.with_name("mine.yaml")).write_bytes(b"format: 1\nid: mine\nname: Mine\n")
    editing = Editing(str(lone)).set(["lang", "de"], {"texts": {"name": "Meins"}})
    assert "mine.yaml" in editing.faults()["lang.de"]


def test_a_move_saved_by_itself_clashes_with_a_drafted_namesake(file):
    drafted = Editing("low-water").set("moves.duck", {"name": "Duck", "trigger": "Drafted"})
    drafted.check()
    drafted.ask("save", changes=[{"path": ["pack", "moves", "duck"], "now": {"name": "Duck", "text": "Live"}}])
    assert [clash["path"] for clash in drafted.open().opened["clashes"]] == [["pack", "moves", "duck"]]


def test_a_window_is_not_stale_against_itself_or_a_lost_draft(file, home):
    editing = Editing("low-water").set("name", "One")
    editing.ask("check", edition=0, window="mine")
    assert editing.set("about", "Two").ask("check", edition=0, window="mine")["edition"] == 2
    (home / "editor/low-water/draft.json").unlink()
    assert editing.ask("check", edition=2, window="mine")["edition"] == 3
    assert editing.open().opened["work"]["pack"]["name"] == "One"


@pytest.mark.parametrize(
    ("rules", "language"),
    [
        ("extends: krawedz\nmoves:\n  # to do\n  read_person: {}  # later\n", ""),
        ("extends: firewall\norder:\n  # as it is\n  stats: [nothing]\n", ""),
        ("extends: cyberpunk-red\nstats: {int: null}\n", ""),
        ("outcomes:\nstats: {a: A}\n", "stats: {}  # to do\n"),
        ("tables: {t: {name: T, rows: [[1, Tin]]}}\n", "tables:\n  t:\n    rows:\n      - ['', '']  # to do\n"),
    ],
)
def test_what_a_file_says_to_no_effect_survives_a_save(rules, language):
    head = "format: 1\nid: ours\nname: {}\n".format
    file = install("ours", head("Old") + rules, **({"fr": language} if language else {}))
    before = files_of(file)
    Editing("ours").set("name", "New").save()
    assert files_of(file) == before | {"pack.yaml": (head("New") + rules).encode()}


def test_a_placeholder_goes_with_the_part_that_it_stands_for():
    install("ours", "format: 1\nid: ours\nname: Ours\nstats: {a: A, b: B}\n", de="stats: {a: {}, b: Be}\n")
    Editing("ours").set("stats.a", None).save()
    assert list(packs.load("ours").pack.stats) == ["b"]


def test_a_file_in_utf_16_keeps_its_line_ends():
    file = install("tide", "format: 1\r\nid: tide\r\nname: Tide\r\n".encode("utf-16"))
    Editing("tide").set("name", "New").save()
    assert file.read_bytes() == b"format: 1\r\nid: tide\r\nname: New\r\n"


@pytest.mark.parametrize("head", ["id: tide", "format: 1\nid: low tide", "format: 1"])
def test_a_fault_that_no_form_could_mend_is_left_to_a_text_editor(head):
    install("tide", f"{head}\nname: Tide\n")
    assert refused(lambda: Editing("tide")) == "pack_invalid"


@pytest.mark.parametrize("language", [["x"], {"texts": "x"}, {"texts": {"name": []}}])
def test_a_translation_of_the_wrong_shape_is_refused(file, language):
    assert refused(Editing("low-water").set(["lang", "fr"], language).check) == "bad_field"
