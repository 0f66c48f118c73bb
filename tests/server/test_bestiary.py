"""The GM's saved foes, and the GM's part of a pack."""

import json

import pytest

from companion.server import bestiary
from tests.support.pictures import picture
from tests.support.server import until


@pytest.fixture
def red(serve_inside):
    server = serve_inside(game="cyberpunk-red")
    portrait = server.request("POST", "/api/pictures", content=picture()).json()["picture"]
    server.command(
        "npc.create", npc="boss", foe="chromed_enforcer", name="Żelazna Dama", portrait=portrait, dodges=True
    )
    return server


def start(server, game):
    server.post("/api/campaigns", {"name": f"Another {game}", "game": game})


def test_a_saved_foe_is_placed_whole_and_unhurt_in_another_campaign_of_the_game(red):
    fresh = red.state()["npcs"]["boss"]
    red.command("npc.harm", npc="boss", amount=30, attack="ranged")
    foe = red.post("/api/bestiary", {"npc": "boss"})["foe"]
    start(red, "krawedz")
    assert red.get("/api/bestiary") == {"foes": []}
    start(red, "cyberpunk-red")
    assert red.get("/api/bestiary") == {"foes": [{"id": foe, "name": "Żelazna Dama", "kind": "npc"}]}
    red.post(f"/api/bestiary/{foe}", {"count": 2})
    first, second = red.state()["npcs"].values()
    assert second["name"] == "Żelazna Dama 2"
    assert list(first["items"].values()) == list(fresh["items"].values())
    assert first | {"items": None, "portrait": None} == fresh | {"items": None, "portrait": None}
    shown = (red.request("GET", f"/api/pictures/{first['portrait']}", seat).status_code for seat in ("gm", "watch"))
    assert list(shown) == [200, 404]
    red.command("undo")
    assert red.state()["npcs"] == {}


def test_saving_again_replaces_and_a_full_bestiary_refuses(red, monkeypatch):
    monkeypatch.setattr(bestiary, "MAX_SAVED", 1)
    (foe,) = {red.post("/api/bestiary", {"npc": "boss"})["foe"] for _ in range(2)}
    red.command("npc.set", npc="boss", name="Other")
    assert "1 foes for one game" in red.request("POST", "/api/bestiary", json={"npc": "boss"}).json()["message"]
    assert red.request("DELETE", f"/api/bestiary/{foe}").status_code == 200
    assert red.request("POST", f"/api/bestiary/{foe}").status_code == 404


def test_a_file_that_was_edited_by_hand_is_read_or_named_and_spoils_no_other(red, home):
    red.post("/api/bestiary", {"npc": "boss"})
    folder = home / "bestiary" / "cyberpunk-red"
    (folder / "torn.json").write_bytes(b'{"format": 1, "fie')
    for name, fields in {
        "rat": {"name": "Rat", "stats": {"ref": 3, "gone": 1}},
        "odd": {"name": "Odd", "stats": 7},
    }.items():
        (folder / f"{name}.json").write_text(json.dumps({"format": 1, "fields": fields}), encoding="utf-8-sig")
    listed = [(foe["name"], "broken" in foe) for foe in red.get("/api/bestiary")["foes"]]
    assert listed == [("Odd", False), ("Rat", False), ("torn.json", True), ("Żelazna Dama", False)]
    assert "torn.json cannot be read" in red.request("POST", "/api/bestiary/torn").json()["message"]
    assert "“stats” is not right" in red.request("POST", "/api/bestiary/odd").json()["message"]
    red.post("/api/bestiary/rat")
    assert [npc["stats"]["ref"] for npc in red.state()["npcs"].values()] == [8, 3]


@pytest.mark.parametrize("language", ["en", "pl"])
def test_only_the_gms_seat_gets_the_bestiary_and_the_gm_moves(server, language):
    path = f"/api/pack?lang={language}"
    pack = server.get(path)["pack"]
    secrets = [entry["text"] for part in ("bestiary", "gm_moves") for entry in pack[part].values()]
    assert len(secrets) > 5
    for seat in (server.join(), "overlay", "watch", "buttons", "bridge"):
        told = json.dumps(server.get(path, seat), ensure_ascii=False)
        assert [secret for secret in (*secrets, *pack["bestiary"]) if secret in told] == []


def test_a_foe_and_gear_are_written_in_the_campaigns_language(server):
    server.post("/api/campaigns", {"name": "Po polsku", "game": "krawedz", "language": "pl"})
    server.command("npc.create", npc="foe", foe="collector")
    server.command("item.add", character="foe", gear="shotgun")
    foe = server.state()["npcs"]["foe"]
    assert (foe["name"], [item["name"] for item in foe["items"].values()]) == ("Windykator", ["Pistolet", "Strzelba"])


def test_a_table_that_becomes_the_gms_in_mid_campaign_leaves_everyone_elses_words(serve_inside, tmp_path):
    pack = tmp_path / "ours" / "pack.yaml"
    pack.parent.mkdir()
    rules = "id: ours\nextends: firewall\ntables:\n  twist:\n    name: Twists\n    columns: [d1, Twist]\n"
    rules += "    roll: 1d1\n    rows: [[1, The mole is Vex]]\n"
    pack.write_text(rules, encoding="utf-8")
    server = serve_inside(game=str(pack.parent))
    assert "The mole" in str(server.get("/api/pack", "watch"))
    pack.write_text(rules + "    gm: true\n", encoding="utf-8")
    until(lambda: "twist" not in server.get("/api/pack", "watch")["pack"]["tables"], 20)
    assert "The mole" not in str(server.get("/api/pack", "watch"))
