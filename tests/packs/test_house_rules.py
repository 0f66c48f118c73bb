import pytest

from companion.packs import PackError, changed_on_disk, load, user_packs
from tests.support.table import Table

HEAD = "id: ours\nextends: firewall\n"


@pytest.fixture
def ours(write):
    return lambda text, **languages: load(write(text, head=HEAD, **languages))


def test_a_new_name_keeps_the_numbers_and_reaches_every_text(ours):
    game = ours("tracks: {stress: Strain}")
    assert (game.pack.tracks["stress"].name, game.pack.tracks["stress"].max) == ("Strain", 6)
    assert "Stress" not in game.pack.model_dump_json()
    assert game.translated("de").moves["face_the_horrors"].options["stress"].text == "Markiere 1 Strain."


def test_effects_replace_and_also_appends(ours):
    game = ours("moves: {take_harm: {outcomes: {strong: {also: [{hold: 1}]}, weak: {effects: [{hold: 1}]}}}}")
    outcomes = game.pack.moves["take_harm"].outcomes
    assert [type(effect).__name__ for effect in outcomes["strong"].effects] == ["ChangeBlow", "Hold"]
    assert [type(effect).__name__ for effect in outcomes["weak"].effects] == ["Hold"]


def test_null_removes_in_every_language(ours):
    game = ours("moves: {destroy_the_shell: null}")
    assert len(game.pack.moves) == len(game.translated("ru").moves) == 9
    assert len(load("firewall").pack.moves) == 10


def test_translations_carry_over_except_for_changed_texts(ours):
    game = ours("stats: {savvy: Wits, vigor: Might}", pl="stats: {vigor: Krzepa}")
    assert [stat.name for stat in game.translated("pl").stats.values()] == ["Wits", "Krzepa", "Hart", "Trzeźwość"]
    assert game.machine_written("pl")


def test_house_rules_may_be_written_in_a_translation_s_language(ours):
    game = ours("language: de\ntracks: {stress: Belastung}")
    assert game.pack.moves["take_harm"].name == "Schaden erleiden"
    assert game.translated("en").moves["take_harm"].options["stress"].text == "Take all of it, and mark 1 Belastung."


@pytest.mark.parametrize("text", ["tracks: {stres: null}", "tracks: {stres: {max: 8}}"])
def test_a_misspelt_id_suggests_the_game_s_own(write, faults, text):
    [fault] = faults(write(text, head=HEAD))
    assert fault.message().endswith("Did you mean “stress”?")


def test_removing_what_a_move_needs_is_reported(write, faults):
    found = faults(write("stats: {lucidity: null}", head=HEAD))
    assert {fault.place[1] for fault in found} == {"firewall_mandate", "operate_under_cover"}


@pytest.mark.parametrize("parent", ["../mine", "/", "nowhere"])
def test_a_parent_is_an_id_and_never_a_path(write, faults, parent):
    assert [fault.code for fault in faults(write(f"extends: {parent}"))] == ["no_parent"]


def test_packs_cannot_extend_each_other(write, faults):
    write("extends: b", folder=user_packs() / "a")
    write("extends: a", folder=user_packs() / "b")
    assert [fault.code for fault in faults("a")] == ["extends_loop"]


def test_an_edit_of_the_parent_is_noticed(write):
    write(folder=user_packs() / "base")
    game = load(write("extends: base"))
    write("about: Now with more.", folder=user_packs() / "base")
    assert changed_on_disk(game)


@pytest.mark.parametrize(
    ("rules", "lost"),
    [
        ("stats: {luck: null}", {"luck"}),
        ("stats: {body: null}", {"attacks", "death_saves"}),
        ("mechanisms: {hit_points: null, ramming: null}", {"attacks", "death_saves"}),
        ("moves: {death_save: {name: Hang on, roll: none}}", {"death_saves"}),
        ("moves: {attack: {name: Shoot}}", set()),
    ],
)
def test_house_rules_from_before_a_game_had_fights_still_load(tmp_path, rules, lost):
    (tmp_path / "pack.yaml").write_text(f"format: 1\nid: ours\nextends: cyberpunk-red\n{rules}", encoding="utf-8")
    ours, whole = (load(source).pack for source in (str(tmp_path), "cyberpunk-red"))
    assert {it.key for it in whole.mechanisms.on} - {it.key for it in ours.mechanisms.on} - {
        "hit_points",
        "ramming",
    } == lost


def test_a_fault_in_a_detachable_part_is_still_reported(tmp_path):
    rules = "format: 1\nid: ours\nextends: cyberpunk-red\nmechanisms: {attacks: {defence: evadde}}"
    (tmp_path / "pack.yaml").write_text(rules, encoding="utf-8")
    with pytest.raises(PackError, match="evadde"):
        load(str(tmp_path))


def test_a_whole_move_of_their_own_stays_as_it_was_when_the_game_gains_one_with_its_id(tmp_path):
    own = "attack: {name: Attack, roll: check, stat: ref, dv: 15}, stabilize: {name: Patch, roll: check, dv: 12}"
    (tmp_path / "pack.yaml").write_text(f"id: ours\nextends: cyberpunk-red\nmoves: {{{own}}}", encoding="utf-8")
    table = Table(load(str(tmp_path)))
    mara, vex = table.character(ref=5), table.character()
    shot = table.move(mara, "attack", 9, target=vex)
    assert (shot["total"], shot["against"]["total"], shot["lines"]) == (14, 15, [])
    assert table.move(mara, "stabilize", 9, stat="tech")["against"]["total"] == 12
