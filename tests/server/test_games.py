"""The editor's routes, at a running table."""

from companion.campaign.errors import CampaignError
from companion.campaign.live import Campaign
from companion.packs import folders
from tests.support.editing import install
from tests.support.server import companion

DUCK = {"path": ["pack", "moves", "duck"], "now": {"name": "Duck", "roll": "flat"}}
TIDE = "format: 1\nid: tide\nname: Tide\nstats: {lungs: Lungs, hands: Hands}\nmoves: {}\n"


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
    id_ = source(server)
    assert server.post(f"/api/games/{id_}/save", {"changes": [DUCK]}) == {"game": id_, "in_play": True}
    assert "# mine" in file.read_text(encoding="utf-8")
    assert "duck" in server.get("/api/pack")["pack"]["moves"]
    server.post("/api/campaigns", {"game": "firewall", "name": "Another"})
    assert server.request("POST", f"/api/games/{id_}/check", json={}).json()["code"] == "no_such_game"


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


def test_the_flags_that_began_a_campaign_still_name_it_under_its_house_rules(serve, tmp_path):
    server = serve("--game", "firewall", "--campaign", file := tmp_path / "ours.companion")
    server.post("/api/games/firewall/save", {"changes": [DUCK]})
    server.restart()
    assert source(server) == "firewall-house-rules"
    assert "Duck" in server.request("GET", "/api/handouts?game=firewall&kind=moves").text
    printed = companion(server.home, "export", "firewall", "--campaign", file, "--out", tmp_path / "out")
    assert printed.returncode == 0, printed.stderr


def test_a_change_to_a_game_minds_the_house_rules_over_it(serve_inside):
    install("tide", TIDE)
    install("ours", "format: 1\nid: ours\nname: Ours\nextends: tide\nmoves: {dive: {name: Dive, stat: lungs}}\n")
    server = serve_inside(game="ours")
    server.command("character.create", character="mara", name="Mara", stats={"lungs": 1})
    uses = server.post("/api/games/tide/uses", {"focus": ["pack", "stats", "lungs"]})
    assert (uses["house_rules"], [it["holders"] for it in uses["campaigns"]]) == (["Ours"], [["Mara"]])
    assert server.post("/api/games/tide/uses", {"focus": ["pack", "stats", "hands"]})["house_rules"] == []
    assert server.post("/api/games/tide/save", {"changes": [DUCK]}) == {"game": "tide", "in_play": True}
    assert (source(server), list(server.get("/api/pack")["pack"]["moves"])) == ("ours", ["duck", "dive"])


def test_a_deletion_names_whoever_still_has_a_choice_from_the_move(serve_inside):
    install("tide", TIDE.replace("{}", "{dive: {name: Dive, effects: [{choose: 1}], options: {a: Air, b: Gold}}}"))
    server = serve_inside(game="tide")
    server.command("character.create", character="mara", name="Mara")
    server.command("move", character="mara", move="dive")
    uses = server.post("/api/games/tide/uses", {"focus": ["pack", "moves", "dive"]})
    assert [it["holders"] for it in uses["campaigns"]] == [["Mara"]]


def test_house_rules_fit_a_game_whose_folder_is_not_named_by_its_id(serve_inside):
    install("by-hand", TIDE)
    server = serve_inside(game="by-hand")
    made = server.post("/api/games", {"name": "Ours", "start": "house_rules", "game": "by-hand"})["game"]
    server.post(f"/api/games/{made}/play")
    assert source(server) == made


def test_a_save_that_the_campaign_cannot_take_says_where_it_went(serve_inside, monkeypatch):
    async def full(*_):
        raise CampaignError("not_saved", reason="disk full", file="ours")

    server = serve_inside(game="firewall")
    monkeypatch.setattr(Campaign, "change_game", full)
    saved = server.post("/api/games/firewall/save", {"changes": [DUCK]})
    assert (saved["game"], saved["in_play"]) == ("firewall-house-rules", False)
    assert "disk full" in saved["not_in_play"]
