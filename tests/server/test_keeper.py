import threading

import pytest

from companion.campaign import file, jsonl
from companion.campaign.backups import Backups
from companion.errors import CompanionError
from companion.server import keeper
from tests.support.server import until

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def no_backup_by_the_clock(monkeypatch):
    monkeypatch.setattr(keeper, "FIRST_SECONDS", 600)


def backed_up(server):
    return [backup.events for backup in Backups(server.home, server.campaign).all()]


def end_a_session(server):
    server.command("session.start")
    server.command("session.end")


def listed(server):
    return server.get("/api/campaigns")["campaigns"]


def test_a_backup_is_made_when_a_session_ends_and_when_the_campaign_closes(server):
    end_a_session(server)
    assert until(lambda: backed_up(server)) == [2]
    server.command("roll", formula="1")
    server.stop()
    assert backed_up(server) == [3, 2]
    assert [path.suffix for path in server.campaign.parent.iterdir()] == [".companion"]


def test_a_backup_is_made_on_opening_and_at_intervals(server, monkeypatch):
    server.command("roll", formula="1")
    server.stop()
    Backups(server.home, server.campaign).all()[0].path.unlink()
    monkeypatch.setattr(keeper, "FIRST_SECONDS", 0)
    monkeypatch.setattr(keeper, "EVERY_SECONDS", 0.05)
    server.start()
    assert until(lambda: backed_up(server)) == [1]
    server.command("roll", formula="2")
    until(lambda: backed_up(server) == [2, 1])


def test_play_goes_on_while_a_backup_hangs(server, monkeypatch):
    begun, release, copy = threading.Event(), threading.Event(), file.copy
    monkeypatch.setattr(file, "copy", lambda *paths: (begun.set(), release.wait(60), copy(*paths)))
    end_a_session(server)
    assert begun.wait(60)
    assert server.socket().ask("roll", formula="1")["type"] == "ack"
    assert backed_up(server) == []
    release.set()
    until(lambda: backed_up(server))


def test_a_failing_backup_is_told_to_the_gm_alone_and_so_is_its_recovery(server, home):
    (home / "backups").write_text("in the way", encoding="utf-8")
    console, phone = server.socket(), server.socket(server.join())
    end_a_session(server)
    assert "No backup could be made" in console.expect("signal", code="backup_failed")["message"]
    server.request("PATCH", f"/api/campaigns/{listed(server)[0]['id']}", json={"name": "A new snapshot"})
    for told_again in (console, server.socket()):
        told_again.expect("signal", code="backup_failed")
    (home / "backups").unlink()
    end_a_session(server)
    console.expect("signal", code="backup_again")
    assert backed_up(server) == [4]
    assert [message for message in phone.drain() if message.get("signal") == "notice"] == []


@pytest.mark.parametrize(
    "damage",
    [lambda data: data[:9_000], lambda data: data.replace(b'Mara"', b"Mara\0"), lambda _: b""],
    ids=["cut short", "a byte changed", "emptied"],
)
def test_a_damaged_campaign_points_to_its_backup_which_takes_its_place(server, serve_inside, damage):
    server.command("character.create", character="mara", name="Mara")
    key, join, path = server.join("mara"), server.key("join"), server.campaign
    state = server.state(key)
    server.stop()
    ruin = damage(path.read_bytes())
    path.write_bytes(ruin)
    backup = Backups(server.home, path).all()[0].path
    with pytest.raises(CompanionError) as refused:
        serve_inside(campaign=path)
    assert str(backup) in str(refused.value)

    server = serve_inside()
    assert "newest good backup" in server.socket().expect("signal", code="damaged")["message"]
    [campaign] = listed(server)
    route = f"/api/campaigns/{campaign['id']}"
    assert "damaged" in campaign["broken"]
    assert server.post(f"{route}/backups/{server.get(f'{route}/backups')['backups'][0]['id']}")["replaced"]
    server.post(f"{route}/open")

    assert (server.state(key), server.key("join")) == (state, join)
    assert ["broken" in campaign for campaign in listed(server)] == [False]
    assert [kept.read_bytes() for kept in path.parent.glob("*.replaced-*")] == [ruin]


def test_a_sound_campaigns_backup_is_restored_beside_it(server):
    end_a_session(server)
    route = f"/api/campaigns/{listed(server)[0]['id']}/backups"
    [backup] = until(lambda: server.get(route)["backups"])
    server.command("roll", formula="1")
    assert not server.post(f"{route}/{backup['id']}")["replaced"]
    assert (len(listed(server)), len(server.state()["log"])) == (2, 3)
    assert server.request("POST", f"{route}/settings.db").json()["code"] == "no_such_backup"


def test_the_console_restores_an_export_and_names_its_bad_line(server, tmp_path):
    server.command("roll", formula="7")
    jsonl.export(server.campaign, tmp_path / "out")
    data, route = (tmp_path / "out").read_bytes(), "/api/campaigns/restore?name=docks.jsonl"
    assert server.request("POST", route, content=data[:2_000]).json()["message"].startswith("docks.jsonl, line 3:")
    server.post(f"/api/campaigns/{server.request('POST', route, content=data).json()['campaign']['id']}/open")
    assert [entry["total"] for entry in server.state()["log"]] == [7]


def test_a_killed_demo_is_cleared_at_the_next_start_and_a_playing_one_is_not(serve, serve_inside, home):
    demo = serve("--demo")
    serve_inside().stop()
    assert len(list((home / "demos").iterdir())) == 1
    demo.kill()
    serve_inside()
    assert list((home / "demos").iterdir()) == []
    assert not (home / "backups").exists()
