"""What happens to Companion's files behind its back."""

import os
import shutil
import subprocess
import sys

import pytest

from companion import disk
from companion.campaign import file
from companion.campaign.backups import Backups
from companion.campaign.library import peek
from companion.campaign.reader import Reader, check_whole
from companion.server import host, keeper
from companion.server.screen import FAULT
from companion.table import Publication, Seat
from tests.support.server import companion, until

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def quick_looks(monkeypatch):
    monkeypatch.setattr(host, "LOOK_SECONDS", 0.02)
    monkeypatch.setattr(keeper, "FIRST_SECONDS", 600)


def roll(server, *totals):
    for total in totals:
        server.command("roll", formula=str(total))


def saved(path):
    check_whole(path)
    with Reader(path) as reader:
        return [entry["total"] for entry in reader.entries(Seat("gm"))]


def shown(server):
    return [entry["total"] for entry in server.state()["log"]]


def route(server):
    return f"/api/campaigns/{server.socket().greeting['campaign']['id']}"


def notices(server):
    return server.call(lambda hub: hub.screens.standing("en"))


def copy_over(source, target):
    """By another program: closing the file in this one would drop SQLite's locks on it."""
    subprocess.run([sys.executable, "-c", "import shutil, sys; shutil.copy(*sys.argv[1:])", source, target], check=True)


REMOVALS = {
    "deleted": lambda path: path.unlink(),
    "renamed": lambda path: path.rename(path.with_name("other.companion")),
    "its log deleted": lambda path: file.beside(path, "-wal").unlink(),
    "its lock deleted": lambda path: file.beside(path, ".lock").unlink(),
    "its folder deleted": lambda path: shutil.rmtree(path.parent.rename(path.parent.with_name("bin"))),
    "its folder renamed": lambda path: path.parent.rename(path.parent.with_name("elsewhere")),
}


@pytest.mark.parametrize("removal", REMOVALS)
def test_a_file_that_goes_in_play_is_put_back_and_the_gm_is_told(server, removal, tmp_path):
    path, console, copy = server.campaign, server.socket(), f"{route(server)}/file"
    roll(server, 1, 2)
    REMOVALS[removal](path)
    roll(server, 3, 4)
    assert saved(path) == shown(server) == [1, 2, 3, 4]
    assert "Nothing is lost" in console.expect("signal", code="file_put_back")["message"]
    (tmp_path / "copy").write_bytes(server.request("GET", copy).content)
    assert saved(tmp_path / "copy") == [1, 2, 3, 4]
    assert "already open" in companion(server.home, "serve", "--port", "0", "--campaign", path).stderr
    assert shown(server.restart()) == [1, 2, 3, 4]


def test_a_file_that_is_swapped_again_while_it_is_put_back_is_never_played(serve_inside, monkeypatch, tmp_path):
    monkeypatch.setattr(host, "LOOK_SECONDS", 600)
    server = serve_inside(game="krawedz")
    path = server.campaign
    file.copy(path, tmp_path / "older")
    roll(server, 1)
    path.unlink()
    with monkeypatch.context() as sync_program:
        sync_program.setattr(disk, "sync_folder", lambda _: (tmp_path / "older").replace(path))
        assert server.attempt("roll", formula="2")["code"] == "not_saved"
    roll(server, 3)
    assert saved(path) == shown(server) == [1, 3]


def test_what_is_acknowledged_after_a_deletion_outlasts_a_kill(serve):
    server = serve("--game", "krawedz")
    roll(server, 1)
    server.campaign.unlink()
    roll(server, 2)
    assert shown(server.restart()) == [1, 2]


def test_a_file_that_goes_just_before_the_end_is_put_back_and_a_renamed_one_is_whole(serve_inside, monkeypatch):
    monkeypatch.setattr(host, "LOOK_SECONDS", 600)
    server = serve_inside(game="krawedz")
    roll(server, 1)
    path = server.campaign
    renamed = path.rename(path.with_name("other.companion"))
    server.stop()
    assert saved(path) == saved(renamed) == [1]


def test_a_file_that_takes_its_place_is_kept_beside_it(server, tmp_path):
    roll(server, 1)
    file.copy(server.campaign, tmp_path / "older")
    roll(server, 2)
    (tmp_path / "older").replace(server.campaign)
    message = server.socket().expect("signal", code="file_replaced")["message"]
    roll(server, 3)
    [aside] = server.campaign.parent.glob("*.replaced-*")
    assert (saved(server.campaign), saved(aside), aside.name in message) == ([1, 2, 3], [1], True)


def test_a_file_that_cannot_be_put_back_refuses_commands_and_can_still_be_saved(serve_inside, tmp_path, monkeypatch):
    monkeypatch.setattr(host, "LOOK_SECONDS", 600)
    path = tmp_path / "stick" / "docks.companion"
    server = serve_inside(campaign=path)
    roll(server, 1)
    shutil.rmtree(path.parent)
    path.parent.touch()
    assert server.attempt("roll", formula="2")["code"] == "not_saved"
    (tmp_path / "copy").write_bytes(server.request("GET", f"{route(server)}/file").content)
    assert saved(tmp_path / "copy") == [1]
    server.stop()
    assert saved(Backups(server.home, path).all()[0].path) == [1]


def test_the_gm_hears_that_it_cannot_be_put_back_and_then_that_it_is(serve_inside, tmp_path):
    path = tmp_path / "stick" / "docks.companion"
    server = serve_inside(campaign=path)
    roll(server, 1)
    server.call(lambda _: (shutil.rmtree(path.parent), path.parent.touch()))
    console = server.socket()
    assert "Save a copy" in console.expect("signal", code="file_gone")["message"]
    until(Backups(server.home, path).all)
    path.parent.unlink()
    console.expect("signal", code="file_put_back")
    roll(server, 2)
    assert (saved(path), len(notices(server))) == ([1, 2], 1)


@pytest.mark.parametrize("rubbish", [False, True])
def test_a_file_that_is_written_over_is_read_afresh_and_its_backup_offered(server, tmp_path, rubbish):
    path, backups, console = server.campaign, f"{route(server)}/backups", server.socket()
    roll(server, 1)
    file.copy(path, tmp_path / "other")
    roll(server, 2, 3)
    Backups(server.home, path).make(peek(path)["id"], 3)
    until(lambda: file.is_new(file.beside(path, "-wal")))
    if rubbish:
        (tmp_path / "other").write_bytes(b"rubbish" * 999)
    copy_over(tmp_path / "other", path)
    console.expect("signal", code="damaged" if rubbish else "fuller_backup")
    console.expect("signal", code="file_overwritten")
    restored = server.post(f"{backups}/{server.get(backups)['backups'][0]['id']}")
    server.post(f"/api/campaigns/{restored['campaign']['id']}/open")
    roll(server, 4)
    assert (saved(path), notices(server)) == ([1, 2, 3, 4], [])


def test_a_file_that_is_only_touched_plays_on(server):
    roll(server, 1)
    os.utime(server.campaign, (1, 1))
    roll(server, 2)
    assert (saved(server.campaign), shown(server), notices(server)) == ([1, 2], [1, 2], [])


def test_a_plain_copy_is_whole_once_play_pauses(server, tmp_path):
    for totals in ([1, 2], [3]):
        roll(server, *totals)
        until(lambda: file.is_new(file.beside(server.campaign, "-wal")))
    copy_over(server.campaign, tmp_path / "plain")
    assert saved(tmp_path / "plain") == [1, 2, 3]


@pytest.fixture
def cut_short(serve, tmp_path):
    """Killed after four events, all in a backup. Without its write-ahead log, the file has two."""
    server = serve("--game", "krawedz")
    server.command("character.create", character="mara", name="Mara")
    server.phone, path = server.join("mara"), server.campaign
    file.copy(path, tmp_path / "checkpointed")
    roll(server, 1, 2)
    server.backup = Backups(server.home, path).make(peek(path)["id"], 4).path
    server.kill()
    shutil.copy(tmp_path / "checkpointed", path)
    file.beside(path, "-wal").unlink()
    return server.start()


def test_a_fuller_backup_is_offered_and_takes_the_place_of_the_short_campaign(cut_short):
    server, backups = cut_short, f"{route(cut_short)}/backups"
    assert f'companion campaign restore "{server.backup}"' in server.output
    assert "has 4 log entries, and this campaign has 2" in server.socket().expect("signal", signal="notice")["message"]
    server.stop()
    assert f"lacks: {server.backup}" in companion(server.home, "campaign", "list").stdout

    phone, join = server.start().socket(server.phone), server.key("join")
    first = server.get(backups)["backups"][0]
    assert (first["events"], first["ahead"]) == (4, True)
    assert server.post(f"{backups}/{first['id']}")["replaced"]
    assert [entry["total"] for entry in phone.expect("snapshot")["state"]["log"][-2:]] == [1, 2]
    assert (phone.ask("roll", formula="3")["type"], server.key("join")) == ("ack", join)
    assert "fuller" not in server.restart().output


def test_a_fuller_backup_goes_beside_a_campaign_that_was_played_on(cut_short):
    roll(cut_short, 9)
    restored = cut_short.post(f"{route(cut_short)}/backups/{cut_short.backup.name}")
    assert (restored["replaced"], restored["campaign"]["name"]) == (False, "Krawędź (restored)")
    assert cut_short.state()["log"][-1]["total"] == 9


def test_entries_that_no_backup_has_are_counted_aloud(serve, tmp_path):
    server = serve("--game", "krawedz")
    path = server.campaign
    file.copy(path, tmp_path / "checkpointed")
    roll(server, 1, 2, 3)
    assert "Missing" not in server.restart().output
    roll(server, 4)
    server.kill()
    shutil.copy(tmp_path / "checkpointed", path)
    file.beside(path, "-wal").unlink()
    shutil.rmtree(server.home / "backups", ignore_errors=True)
    assert "Missing: 4." in server.start().output


@pytest.mark.parametrize("spare", [True, False])
@pytest.mark.parametrize("ruin", [b"", b"rubbish" * 999], ids=["emptied", "rubbish"])
def test_damaged_settings_come_back_from_the_spare_or_the_gm_is_told_what_to_do(server, home, ruin, spare):
    roll(server, 1)
    key = server.key("overlay")
    assert notices(server) == []
    server.stop()
    (home / "settings.db").write_bytes(ruin)
    if not spare:
        (home / "settings.spare").unlink()
    assert "settings.db" in companion(home, "links").stderr
    [notice] = notices(server.start())
    assert ("work as before" if spare else "new overlay link into OBS") in notice
    assert (server.key("overlay") == key, shown(server), notices(server.restart())) == (spare, [1], [])


def test_a_frame_that_cannot_be_made_reconnects_only_its_own_seat(server, monkeypatch, caplog):
    console, overlay, frame = server.socket(), server.socket("overlay"), Publication.frame
    monkeypatch.setattr(Publication, "frame", lambda self, seat: 1 / 0 if seat.role == "overlay" else frame(self, seat))
    server.command("roll", formula="4")
    assert console.expect("frame")["entry"]["total"] == 4
    assert overlay.close_code() == FAULT
    caplog.clear()
