import shutil
import sys

import pytest

from companion.server import host
from companion.server.worker import jobs

pytestmark = pytest.mark.slow

PACK = """\
format: 1
id: doors
name: Doors
stats: {hard: Hard, sly: Sly}
moves:
  kick: {name: Kick the door, stat: hard}
  pick: {name: Pick the lock, stat: sly}
"""
SMALLER = PACK.replace(", sly: Sly", "").replace("  pick: {name: Pick the lock, stat: sly}\n", "")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "doors").mkdir()
    save(tmp_path / "doors", PACK)
    return tmp_path / "doors"


@pytest.fixture
def server(serve_inside, folder, monkeypatch):
    monkeypatch.setattr(host, "LOOK_SECONDS", 0.02)
    server = serve_inside(game=str(folder))
    server.command("character.create", character="mara", name="Mara", stats={"sly": 2})
    server.command("move", character="mara", move="pick")
    return server


def save(folder, text):
    (folder / "next").write_text(text, encoding="utf-8")
    (folder / "next").replace(folder / "pack.yaml")


def test_an_edit_reaches_every_screen_and_the_old_log_still_reads(server, folder):
    console, overlay = server.socket(), server.socket("overlay")
    save(folder, SMALLER.replace("Kick the door", "Boot it"))
    assert "Sly" in console.expect("signal", code="orphans")["message"]
    snapshot, pack = overlay.expect("snapshot"), server.get("/api/pack", "overlay")
    assert overlay.greeting["campaign"]["revision"] != snapshot["campaign"]["revision"] == pack["revision"]
    assert [move["name"] for move in pack["pack"]["moves"].values()] == ["Boot it"]
    assert pack["glossary"][snapshot["state"]["log"][-1]["title"]["pack"]] == "Pick the lock"
    server.command("move", character="mara", move="kick")


def test_a_stat_that_is_put_back_has_its_old_value(server, folder):
    console = server.socket()
    save(folder, SMALLER)
    console.expect("snapshot")
    save(folder, PACK)
    assert console.expect("snapshot")["state"]["characters"]["mara"]["stats"]["sly"] == 2


def test_a_broken_pack_is_reported_with_its_line_and_the_copy_plays_on(server, folder):
    console = server.socket()
    save(folder, PACK.replace("stat: hard", "stta: hard"))
    assert "pack.yaml:6" in console.expect("signal", code="pack_broken")["message"]
    server.command("move", character="mara", move="kick")
    save(folder, PACK)
    console.expect("signal", code="pack_changed")


def test_the_copy_plays_on_when_the_folder_is_gone(server, folder):
    server.stop()
    shutil.rmtree(folder)
    server.start().socket().expect("signal", code="pack_missing")
    server.command("move", character="mara", move="pick")
    assert len(server.state()["log"]) == 3


def test_an_edit_made_between_evenings_counts_from_the_first_command(server, folder):
    server.stop()
    save(folder, PACK + "  knock: {name: Knock, stat: sly}\n")
    server.start().command("move", character="mara", move="knock")


def test_a_page_gets_the_pack_in_its_language_and_only_the_part_that_it_needs(serve_inside):
    server = serve_inside(game="krawedz")
    small, table = (
        server.get(f"/api/pack?lang=pl&part={part}", "overlay") for part in ("overlay", "tables.wound-scale")
    )
    assert (small["language"], list(small["pack"]["tracks"])) == ("pl", ["harm"])
    assert (list(table["pack"]["tables"]), "glossary" in table) == (["wound-scale"], False)
    assert server.get("/api/pack?lang=xx")["language"] == "en"


def test_an_edit_is_still_taken_when_the_worker_dies_reading_it(server, folder, monkeypatch):
    console = server.socket()
    with monkeypatch.context() as dying:
        dying.setattr(jobs, "load_game", sys.exit)
        save(folder, PACK.replace("Kick the door", "Boot it"))
        console.expect("signal", code="pack_broken")
    console.expect("signal", code="pack_changed")
    assert "Boot it" in [move["name"] for move in server.get("/api/pack")["pack"]["moves"].values()]
