import io
import shutil
import zipfile

import pytest

from companion import packs
from companion.editor import bundles, shelf
from companion.editor.errors import EditorError
from companion.errors import CompanionError
from companion.packs import folders
from companion.packs.texts import as_data
from tests.support.editing import Editing, install

SMALL = "# Mine\nformat: 1\nid: small\nname: Small\nstats: {bold: Bold}\n"


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(out := io.BytesIO(), "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return out.getvalue()


@pytest.mark.parametrize("game", packs.builtin_ids())
def test_a_copy_of_a_built_in_game_is_the_same_game_in_the_gms_language(game):
    original, copied = packs.load(game), packs.load(shelf.copy(game, "Mine", "de"))
    assert copied.written.language == ("de" if "de" in original.languages else "en")
    assert sorted(copied.languages) == sorted(original.languages)
    for code in original.languages:
        assert copied.translated(code) == original.translated(code).model_copy(update={"id": "mine", "name": "Mine"})


def test_a_copy_of_ones_own_game_keeps_its_comments_and_takes_a_free_id():
    install("small", SMALL, pl="name: Mała\nstats: {bold: Odwaga}\n")
    assert shelf.copy("small", "SMALL", "en") == "small-2"
    assert folders.find("small-2")[0].read_text(encoding="utf-8").startswith("# Mine\nformat: 1\nid: small-2\n")
    polish = packs.load("small-2").translated("pl")
    assert (polish.name, polish.stats["bold"].name) == ("SMALL", "Odwaga")


@pytest.mark.parametrize(
    ("name", "id_"), [("../../up", "up"), ("CON", "game-con"), ("🎲", "game"), ("Blades", "blades-2")]
)
def test_a_name_is_never_a_path_or_another_games_id(name, id_):
    assert shelf.house_rules("firewall", name, "en") == id_
    assert packs.load(id_).pack.name == name


def test_a_shared_game_arrives_whole_and_beside_its_namesake():
    file = install("small", SMALL, pl="name: Mała\n")
    assert shelf.receive(shelf.shared("small")) == ("small-2", "Small (2)")
    renamed = SMALL.replace("small", "small-2").replace("Small", "Small (2)").encode()
    assert bundles.files_of(folders.find("small-2")[0]) == bundles.files_of(file) | {"pack.yaml": renamed}


def test_house_rules_over_ones_own_game_take_it_along():
    install("small", SMALL, pl="stats: {bold: Odwaga}\n")
    Editing(ours := shelf.house_rules("small", "Ours", "en")).set("stats.shy", {"name": "Shy"}).save()
    shared, wanted = shelf.shared(ours), as_data(packs.load(ours).written)
    shelf.remove(ours)
    shelf.remove("small")
    game = packs.load(shelf.receive(shared)[0])
    assert as_data(game.written) | {"extends": "small", "id": "ours", "name": "Ours"} == wanted
    assert game.translated("pl").stats["bold"].name == "Odwaga"


@pytest.mark.parametrize(
    "data",
    [
        SMALL.encode("utf-16"),
        zipped({"Small/pack.yaml": SMALL, "Small/lang/pl.yaml": "name: Mała", "__MACOSX/Small/._pack.yaml": "\0"}),
        zipped(
            {"pack.yaml": SMALL, "../evil.yaml": "x", "/lang/de.yaml": "x", "lang/../../x.yaml": "x", "run.py": "x"}
        ),
    ],
    ids=["bare", "compressed folder", "strays"],
)
def test_only_a_games_own_files_are_taken_from_a_shared_file(data, home):
    assert shelf.receive(data) == ("small", "Small")
    written = {path.relative_to(home).as_posix() for path in home.parent.rglob("*") if path.is_file()}
    assert written - {"packs/small/lang/pl.yaml"} == {"packs/small/pack.yaml"}


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (zipped({"pack.yaml": SMALL + "#" * folders.MAX_BYTES}), "game_file_too_large"),
        (
            zipped({"pack.yaml": SMALL} | {f"lang/a{it}.yaml": "#" * 1_900_000 for it in "abcdefghijkl"}),
            "game_file_too_large",
        ),
        (zipped({"pack.yaml": SMALL} | {str(it): "" for it in range(bundles.MAX_MEMBERS)}), "game_file_too_large"),
        (zipped({"pack.yaml": SMALL}, zipfile.ZIP_BZIP2), "not_a_game_file"),
        (zipped({"../pack.yaml": SMALL}), "not_a_game_file"),
        (zipped({"a/pack.yaml": SMALL, "b/pack.yaml": SMALL}), "not_a_game_file"),
        (zipped({"pack.yaml": SMALL})[:-30], "game_file_damaged"),
        (b"", "pack_invalid"),
        (b"id: x\nname: !!python/object/apply:os.getcwd []", "pack_invalid"),
        (b"id: x\nextends: ../../elsewhere", "pack_invalid"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_a_bad_shared_file_is_refused_and_leaves_nothing(data, code, home):
    with pytest.raises(CompanionError) as raised:
        shelf.receive(data)
    assert raised.value.code == code
    assert [path for path in home.parent.rglob("*") if path.is_file()] == []


def test_a_removed_game_comes_back_with_all_that_its_folder_held():
    (install("small", SMALL).parent / "map.png").write_bytes(b"map")
    ours = shelf.house_rules("small", "Ours", "en")
    with pytest.raises(EditorError, match="ours"):
        shelf.remove("small")
    shelf.remove(ours)
    shelf.remove("small")
    assert list(folders.installed()) == packs.builtin_ids()
    assert shelf.listed()["removed"] == [{"id": "ours", "name": "Ours"}, {"id": "small", "name": "Small"}]
    shelf.bring_back("small")
    assert (folders.user_packs() / "small/map.png").read_bytes() == b"map"


def test_a_built_in_game_cannot_be_removed():
    with pytest.raises(EditorError, match="stays as it is"):
        shelf.remove("firewall")


def test_a_shared_game_takes_no_other_games_id_or_draft(home):
    sent = b"format: 1\nid: firewall  # mine\nname: Tide\n"
    id_, name = shelf.receive(sent)
    assert (id_, name, packs.load(id_).pack.id) == ("firewall-2", "Tide (2)", "firewall-2")
    Editing(id_).set("about", "A draft").check()
    shutil.rmtree(home / "packs" / id_)
    assert "about" not in Editing(shelf.receive(sent)[0]).opened["work"]["pack"]
