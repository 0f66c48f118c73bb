"""Neither a kill nor a full disk leaves anything behind."""

import subprocess
import sys

import pytest

from companion import disk
from companion.campaign.library import Library
from companion.campaign.machine import Machine
from tests.support.playing import do
from tests.support.server import companion

pytestmark = pytest.mark.slow

DIES_BEFORE_ITS_FILE_APPEARS = """
import os
from companion import disk
from companion.cli.app import main
disk.move = lambda *_: os._exit(9)
main()
"""


def killed(*arguments):
    assert subprocess.run([sys.executable, "-c", DIES_BEFORE_ITS_FILE_APPEARS, *arguments]).returncode == 9


def on_a_full_disk(*arguments):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    command = [sys.executable, "-B", "-m", "companion", *arguments]
    done = subprocess.run(command, preexec_fn=limit, capture_output=True, encoding="utf-8")
    assert (done.returncode, "Traceback" in done.stderr) == (1, False), done.stderr


def files(*folders):
    return {path for folder in folders for path in folder.rglob("*") if path.is_file() or "partial" in path.name}


@pytest.fixture
async def played(campaign, path, home):
    await do(campaign, "roll", formula="1")
    await campaign.close()
    Library(Machine(home)).remember(path)
    return path


@pytest.mark.parametrize("verb", ["backup", "restore", "restore an export", "export"])
def test_the_next_start_clears_what_a_kill_left(played, home, tmp_path, serve_inside, monkeypatch, verb):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    source = companion(home, "campaign", "export", "-o", tmp_path).stdout.strip() if "an export" in verb else played
    before = files(home, tmp_path)
    killed("campaign", verb.split()[0], source, *(["-o", tmp_path / "a.jsonl"] if verb == "export" else []))
    assert files(home, tmp_path) > before
    monkeypatch.setattr(disk, "temporary_folder", lambda: tmp_path)
    serve_inside(demo=True).stop()
    assert files(home, tmp_path) == before


@pytest.mark.parametrize("verb", ["backup", "restore", "export"])
def test_a_full_disk_leaves_no_part_of_a_campaign(played, home, tmp_path, verb):
    before = files(home, tmp_path)
    on_a_full_disk("campaign", verb, played, "--out", tmp_path / "out.companion")
    assert files(home, tmp_path) == before


@pytest.mark.parametrize("mishap", [killed, on_a_full_disk])
def test_a_new_pack_can_be_tried_again(home, tmp_path, mishap):
    folder = tmp_path / "games" / "mine"
    mishap("pack", "new", folder)
    assert mishap is killed or list(tmp_path.iterdir()) == []
    assert companion(home, "pack", "new", folder).returncode == 0
    assert sorted(path.name for path in folder.iterdir()) == ["pack.schema.json", "pack.yaml"]


def test_a_sweep_spares_work_in_progress_and_other_programs_files(tmp_path):
    first_release, theirs = tmp_path / ".0123456789ab.partial-journal", tmp_path / ".video.partial"
    with disk.scratch(tmp_path) as folder:
        for path in (first_release, theirs, folder / "half"):
            path.touch()
        disk.sweep(tmp_path)
        assert (folder / "half").exists()
    assert list(tmp_path.iterdir()) == [theirs]


@pytest.mark.parametrize("mishap", [killed, on_a_full_disk])
@pytest.mark.parametrize("command", ["import moves.md", "foundry export krawedz", "export krawedz --kind moves"])
def test_an_import_or_an_export_can_be_tried_again(home, tmp_path, monkeypatch, command, mishap):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "moves.md").write_text("## Kick\nWhen you kick, roll+Hard. On a 10+, it opens.\n", encoding="utf-8")
    out = tmp_path / "out"
    mishap(*command.split(), "--out", out)
    assert mishap is killed or not out.exists()
    assert companion(home, *command.split(), "--out", out).returncode == 0
    assert list(out.rglob(".*.partial*")) == []
