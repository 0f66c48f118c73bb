"""The editor's routes, at a running table."""

from companion.packs import folders
from tests.support.editing import install

DUCK = {"path": ["pack", "moves", "duck"], "now": {"name": "Duck", "roll": "flat"}}


def source(server):
    return next(it["source"] for it in server.get("/api/campaigns")["campaigns"] if it["open"])


def test_the_first_house_rule_reaches_the_table_and_outlives_a_restart(serve_inside):
    server = serve_inside(game="firewall")
    server.command("character.create", character="mara", name="Mara")
    saved = server.post("/api/games/firewall/save", {"changes": [DUCK]})
    assert saved == {"game": "firewall-house-rules", "in_play": True}
    server.command("move", server.join("mara"), character="mara", move="duck")

    server.restart()
    assert source(server) == "firewall-house-rules"
    assert "duck" in server.state()["characters"]["mara"]["moves"]
    server.post("/api/games/firewall/play")
    assert "duck" not in server.state()["characters"]["mara"]["moves"]
    assert server.request("POST", "/api/games/blades/play").json()["code"] == "other_game"


def test_a_draft_and_a_refused_save_leave_the_table_alone(serve_inside):
    server = serve_inside(game="firewall")
    before = server.get("/api/pack")["revision"]
    faulty = {"changes": [DUCK | {"now": {"name": "Duck", "stat": "gills"}}], "edition": 0}
    assert server.post("/api/games/firewall/check", faulty)["faults"][0]["place"] == ["pack", "moves", "duck", "stat"]
    assert (
        server.request("POST", "/api/games/firewall/save", json=faulty | {"edition": 1}).json()["code"]
        == "draft_faulty"
    )
    server.restart()
    assert server.get("/api/pack")["revision"] == before
    assert server.post("/api/games/firewall/open")["work"]["pack"]["moves"]["duck"]["stat"] == "gills"


def test_a_game_that_was_started_by_its_path_is_edited_in_place(serve_inside, tmp_path):
    (file := tmp_path / "mine.yaml").write_text(
        "format: 1\nid: mine\nname: Mine  # mine\nmoves: {}\n", encoding="utf-8"
    )
    server = serve_inside(game=str(file))
    assert source(server) == "~"
    assert server.post("/api/games/~/save", {"changes": [DUCK]}) == {"game": "~", "in_play": True}
    assert "# mine" in file.read_text(encoding="utf-8")
    assert "duck" in server.get("/api/pack")["pack"]["moves"]


def test_a_page_cannot_name_a_path_or_change_what_a_game_extends(serve_inside, tmp_path):
    (tmp_path / "pack.yaml").write_text("format: 1\nid: mine\nname: Mine\n", encoding="utf-8")
    server = serve_inside(game="firewall")
    copy = {"name": "Mine", "start": "copy", "game": "../" * 3 + tmp_path.name}
    assert server.request("POST", "/api/games", json=copy).json()["code"] == "no_such_game"
    for change in (
        {"path": ["pack", "extends"], "was": "firewall", "now": "blades"},
        {"path": ["lang", "../x"], "now": {}},
    ):
        assert server.request("POST", "/api/games/firewall/save", json={"changes": [change]}).status_code == 400
    assert list(folders.user_packs().rglob("*")) == []


def test_a_deletion_names_the_campaigns_and_sheets_that_hold_the_part(serve_inside):
    install("tide", "format: 1\nid: tide\nname: Tide\nconditions: {wet: Wet, dry: Dry}\n")
    server = serve_inside(game="tide")
    server.command("character.create", character="mara", name="Mara")
    server.command("condition.set", character="mara", condition="wet", on=True)
    assert server.request("DELETE", "/api/games/tide").json()["code"] == "game_in_play"
    server.post("/api/campaigns", {"game": "firewall", "name": "Other"})

    def holding(id_):
        return server.post("/api/games/tide/uses", {"focus": ["pack", "conditions", id_]})["campaigns"]

    assert (holding("wet"), holding("dry")) == ([{"name": "Tide", "holders": ["Mara"]}], [])
