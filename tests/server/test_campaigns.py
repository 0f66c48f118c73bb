import base64
import io
import zipfile

import pytest

from companion.campaign import file
from companion.campaign.library import Library, peek
from companion.campaign.machine import Machine
from companion.packs import builtin_ids
from tests.support.server import until

pytestmark = pytest.mark.slow

MOVE = "## Kick the door\nWhen you kick a door in, roll+Hard. On a 10+, it flies open. On a 7-9, it is loud.\n"


def listed(server):
    return {campaign["name"]: campaign for campaign in server.get("/api/campaigns")["campaigns"]}


def test_a_first_run_is_set_up_in_the_browser_with_a_link_that_works_once(serve_inside):
    server = serve_inside()
    once = server.hub.setup_key
    console, overlay = server.socket(once), server.socket("overlay")
    assert (console.greeting["campaign"], overlay.greeting["state"]) == (None, None)
    assert [game["id"] for game in server.get("/api/games", once)["games"]] == builtin_ids()
    assert server.request("GET", "/api/state", once).status_code == 409

    made = server.post("/api/campaigns", {"game": "firewall", "language": "pl", "name": "Tytan", "lan": False}, once)

    assert console.expect("signal", signal="key")["key"] == made["key"] == server.key("gm")
    assert console.expect("snapshot")["campaign"] == overlay.expect("snapshot")["campaign"] == made["campaign"]
    assert server.request("GET", "/api/state", once).status_code == 401
    assert server.restart().socket().greeting["campaign"] == made["campaign"]


def test_a_page_cannot_name_a_path_as_its_game(server, tmp_path):
    answer = server.request("POST", "/api/campaigns", json={"game": "../packs/games/krawedz", "name": "X"})
    assert answer.json()["code"] == "no_such_game"


def test_obs_follows_a_switch_and_phones_wait_for_their_own_campaign(server):
    server.command("character.create", character="mara", name="Mara")
    key, first = server.join("mara"), server.socket().greeting["campaign"]["id"]
    phone, overlay = server.socket(key), server.socket("overlay")
    server.post("/api/campaigns", {"game": "krawedz", "name": "Second"})
    assert overlay.expect("snapshot")["state"]["characters"] == {}
    assert phone.close_code() == 4401
    server.post(f"/api/campaigns/{first}/open")
    assert list(overlay.expect("snapshot")["state"]["characters"]) == ["mara"]
    assert server.state(key)["you"]["characters"] == ["mara"]


def test_a_campaign_is_copied_to_one_file_and_restored_beside_the_original(server):
    server.command("roll", formula="7")
    original = listed(server)["Krawędź"]
    copy = server.request("GET", f"/api/campaigns/{original['id']}/file")
    server.command("roll", formula="8")
    restored = server.request("POST", "/api/campaigns/restore", content=copy.content).json()["campaign"]
    server.post(f"/api/campaigns/{restored['id']}/open")
    assert "kraw%C4%99d%C5%BA.companion" in copy.headers["content-disposition"]
    assert [entry["total"] for entry in server.state()["log"]] == [7]
    server.request("POST", "/api/campaigns/restore", content=copy.content)
    assert set(listed(server)) == {"Krawędź", "Krawędź (restored)", "Krawędź (restored 2)"}


def test_a_bad_file_is_neither_restored_nor_opened_and_play_goes_on(server, home):
    answer = server.request("POST", "/api/campaigns/restore?name=notes.txt", content=b"hello").json()
    assert answer["message"].startswith("notes.txt is not a Companion campaign")
    (home / "campaigns" / "ruin.companion").write_bytes(b"SQLite format 3\0")
    ruin = listed(server)["ruin"]
    assert "damaged" in ruin["broken"]
    assert server.request("POST", f"/api/campaigns/{ruin['id']}/open").json()["code"] == "campaign_damaged"
    server.command("roll", formula="1")


def test_a_campaign_is_renamed_when_open_and_archived_when_not(server):
    first = listed(server)["Krawędź"]["id"]
    assert server.request("POST", f"/api/campaigns/{first}/archive").json()["code"] == "campaign_in_use"
    server.request("PATCH", f"/api/campaigns/{first}", json={"name": "Old"})
    server.post("/api/campaigns", {"game": "krawedz", "name": "New"})
    server.post(f"/api/campaigns/{first}/archive")
    assert {name: (it["open"], it["archived"]) for name, it in listed(server).items()} == {
        "New": (True, False),
        "Old": (False, True),
    }


def test_the_demo_plays_on_the_same_overlay_link_and_leaves_nothing_behind(server):
    overlay, first = server.socket("overlay"), listed(server)["Krawędź"]["id"]
    server.post("/api/demo", {"language": "de"})
    folder = server.hub.campaign.path.parent
    assert overlay.expect("snapshot")["campaign"]["demo"] is True
    until(lambda: "Den Tresor knacken" in [clock["name"] for clock in server.state("overlay")["clocks"].values()])
    server.post(f"/api/campaigns/{first}/open")
    assert (list(listed(server)), folder.exists()) == (["Krawędź"], False)


def test_a_document_is_previewed_then_installed_and_played(server):
    body = {"files": [{"name": "doors.md", "data": base64.b64encode(MOVE.encode()).decode()}], "name": "Firewall"}
    assert server.post("/api/import", body)["counts"]["moves"] == 1
    assert len(server.get("/api/games")["games"]) == len(builtin_ids())
    game = server.post("/api/import", body | {"install": True})["game"]
    server.post("/api/campaigns", {"game": game, "name": "Doors"})
    assert game == "firewall-2"
    assert [move["name"] for move in server.get("/api/pack")["pack"]["moves"].values()] == ["Kick the door"]


def test_a_handout_holds_secrets_only_when_the_gms_copy_is_asked_for(server):
    server.command("clock.create", name="Ambush", segments=4, visibility="secret")
    server.command("clock.create", name="Alarm", segments=4)
    public, private = (server.request("GET", f"/api/handouts/clocks{query}").text for query in ("", "?gm=1"))
    assert ("Alarm" in public, "Ambush" in public, "Ambush" in private) == (True, False, True)
    assert "recap" in [kind["id"] for kind in server.get("/api/handouts")["kinds"]]
    assert server.request("GET", "/api/handouts/nonsense").status_code == 400


def test_the_game_is_exported_for_foundry(server):
    with zipfile.ZipFile(io.BytesIO(server.request("GET", "/api/foundry/export.zip").content)) as archive:
        assert any(b"Act under pressure" in archive.read(name) for name in archive.namelist())


def test_a_restored_campaign_never_points_at_a_network_path(server, tmp_path):
    file.copy(server.campaign, tmp_path / "theirs", game=r"\\their-computer\share\pack")
    restored = Library(Machine(server.home)).restore(tmp_path / "theirs")
    assert peek(restored)["game"] == "krawedz"
