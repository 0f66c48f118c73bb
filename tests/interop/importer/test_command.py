import json
import os
import subprocess
import sys

import pytest

from companion.interop.importer import DocumentError
from companion.packs import load
from tests.support.importing import LAYOUTS, imported

pytestmark = pytest.mark.slow


def companion(*arguments):
    command = [sys.executable, "-m", "companion", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=os.environ | {"LC_ALL": "C"}, check=False)


def test_several_files_become_one_pack_named_after_its_folder(tmp_path):
    done = companion("import", LAYOUTS / "ru.txt", LAYOUTS / "sheet.csv", "--out", tmp_path / "Our game")
    assert "ru.txt, lines 3–4: Действовать под огнём" in done.stdout
    pack = load(tmp_path / "Our game").pack
    assert (pack.id, pack.name, len(pack.moves)) == ("our-game", "Our game", 6)


def test_a_pack_is_replaced_only_when_that_is_asked_for(tmp_path):
    (tmp_path / "pack.yaml").write_text("mine", encoding="utf-8")
    refused = companion("import", LAYOUTS / "sv.txt", "--out", tmp_path)
    assert (refused.returncode, "--overwrite" in refused.stderr) == (1, True)
    assert (tmp_path / "pack.yaml").read_text(encoding="utf-8") == "mine"
    done = companion("import", LAYOUTS / "sv.txt", "--out", tmp_path, "--overwrite", "--json")
    assert json.loads(done.stdout)["counts"]["moves"] == len(load(tmp_path).pack.moves) == 2


@pytest.mark.parametrize("name", ["pack.yml", "Pack.yaml.txt"])
def test_a_pack_under_another_name_is_not_hidden_by_a_new_one(tmp_path, name):
    (tmp_path / name).write_text("mine", encoding="utf-8")
    with pytest.raises(DocumentError, match="already exists"):
        imported("A note.").write(tmp_path)


def test_a_missing_file_is_named_and_nothing_is_written(tmp_path):
    refused = companion("import", LAYOUTS / "sv.txt", tmp_path / "gone.md", "--out", tmp_path / "pack")
    assert (refused.returncode, "gone.md cannot be opened" in refused.stderr) == (1, True)
    assert list(tmp_path.iterdir()) == []


def test_an_import_with_no_moves_warns_and_invites_nobody_to_play(tmp_path):
    done = companion("import", LAYOUTS / "no-moves.md", "--out", tmp_path)
    assert (done.returncode, done.stdout.splitlines()[1].startswith("No moves were found.")) == (0, True)
    assert "it has no moves to roll" in done.stdout
    assert "To play it" not in done.stdout
    assert imported((LAYOUTS / "sv.txt").read_bytes()).report()["warning"] is None


def test_an_exported_folder_imports_again(tmp_path):
    assert companion("foundry", "export", "firewall", "--out", tmp_path, "--lang", "de").returncode == 0
    report = json.loads(companion("import", tmp_path / "foundry", "--json").stdout)
    assert (report["counts"]["moves"], report["pack"]) == (10, None)
