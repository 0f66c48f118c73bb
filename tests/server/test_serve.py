import socket
import sys

import pytest
import segno

from companion.campaign.library import peek
from companion.cli.greeting import HALF_BLOCKS, pick_language, qr_lines
from companion.errors import CompanionError
from companion.server import network
from tests.support.server import companion, free_port

pytestmark = pytest.mark.slow


def test_after_a_kill_everything_is_there_and_the_same_links_work(serve, tmp_path):
    server = serve("--game", "krawedz", "--campaign", tmp_path / "Nasza kampania.db")
    server.command("character.create", character="mara", name="Mara")
    key = server.join("mara")
    harm = {"id": "1", "type": "harm", "character": "mara", "amount": 2}
    ack, links, state = server.post("/api/commands", harm), server.get("/api/links"), server.state(key)
    server.kill()
    assert server.printed_links() == links
    server.start()
    assert server.post("/api/commands", harm) == ack
    assert (server.state(key), server.get("/api/links")) == (state, links)


def test_serve_prints_links_and_a_code_and_after_that_no_key(serve, home):
    server = serve("--game", "krawedz", "--lan")
    links, greeting = server.printed_links(), server.output
    assert all(links[role]["url"] in greeting for role in ("gm", "join", "overlay", "watch"))
    assert "\n".join(qr_lines(links["join"]["url"], light_ink=True)) in greeting
    assert "0.0.0.0" not in greeting

    again = companion(home, "serve")
    assert (again.returncode, "already open" in again.stderr, "Traceback" in again.stderr) == (1, True, False)

    server.request("GET", f"/do/clear?key={links['buttons']['key']}", None)
    server.socket().send(b"\xff")
    server.stop()
    assert server.output == greeting
    if sys.platform != "win32":  # There, `stop` can only kill.
        assert [path.name for path in server.campaign.parent.iterdir()] == ["krawędź.companion"]


def test_a_first_run_prints_only_the_set_up_link(serve):
    server = serve("--lang", "pl")
    assert "Otwórz ten link" in server.output
    assert server.output.count("http://") == 1
    assert server.socket(server.setup_link.partition("#")[2]).greeting["campaign"] is None


def test_a_taken_port_is_explained_and_no_campaign_is_made(serve_inside, home):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(CompanionError, match=rf"Port {port} is already in use.*--port {port + 1}"):
            serve_inside(game="krawedz", port=port)
    assert not (home / "campaigns").exists()


def test_the_port_is_remembered_unless_it_was_left_to_chance(serve_inside):
    port = free_port()
    serve_inside(port=port).stop()
    serve_inside(port=0).stop()
    assert serve_inside(port=None).port == port


def test_a_first_run_steps_past_a_taken_port_and_later_runs_never_do(serve_inside, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        monkeypatch.setattr(network, "DEFAULT_PORT", other.getsockname()[1])
        port = serve_inside(port=None).port
        assert port > other.getsockname()[1]
    with pytest.raises(CompanionError, match=f"Port {port} is already in use"):
        serve_inside(port=None)


def test_each_game_reopens_its_last_campaign_and_no_flag_the_last_of_all(serve_inside):
    def opened(**options):
        server = serve_inside(**options)
        server.stop()
        return server.hub.campaign.path

    first, second = opened(game="krawedz"), opened(game="firewall")
    opened(demo=True)
    assert (opened(), opened(game="krawedz"), opened()) == (second, first, first)
    assert first != second


def test_another_game_is_explained_and_house_rules_are_taken_up(serve_inside, tmp_path):
    path, rules = tmp_path / "c.db", tmp_path / "house.yaml"
    serve_inside(game="firewall", campaign=path).stop()
    with pytest.raises(CompanionError, match=r"a campaign of Firewall.*, not of Krawędź"):
        serve_inside(game="krawedz", campaign=path)
    assert peek(path)["game"] == "firewall"
    rules.write_text("format: 1\nid: house\nname: Our Firewall\nextends: firewall\n", encoding="utf-8")
    assert serve_inside(game=str(rules), campaign=path).get("/api/pack")["pack"]["name"] == "Our Firewall"


def test_a_damaged_campaign_stops_serve_only_if_it_was_asked_for_by_name(serve_inside):
    first = serve_inside(game="krawedz")
    first.stop()
    path = first.campaign
    path.write_bytes(path.read_bytes()[:9_000])
    with pytest.raises(CompanionError, match="damaged"):
        serve_inside(campaign=path)
    for options in ({}, {"game": "krawedz"}):
        console = serve_inside(**options).socket()
        assert console.greeting["campaign"] is None
        assert path.name in console.expect("signal", code="damaged")["message"]
    assert path.stat().st_size == 9_000


def test_behind_a_proxy_the_players_link_is_the_public_one(serve):
    server = serve("--game", "krawedz", "--public-url", "https://games.example/table")
    links = server.printed_links()
    assert links["join"]["url"] == f"https://games.example/table/play#{links['join']['key']}"
    assert links["remote_join"] == links["join"]
    assert server.output.count(links["join"]["url"]) == 1
    assert links["overlay"]["url"].startswith(server.url)


def test_links_names_a_missing_campaign(home, tmp_path):
    done = companion(home, "links", "--campaign", tmp_path / "nothing.db")
    assert (done.returncode, "no campaign at" in done.stderr, (tmp_path / "nothing.db").exists()) == (1, True, False)


@pytest.mark.parametrize("light_ink", [False, True])
def test_the_printed_code_has_the_modules_of_the_real_one(light_ink):
    cells = [[HALF_BLOCKS.index(letter) for letter in line] for line in qr_lines("http://a/#b", light_ink=light_ink)]
    rows = [[int(bool(cell & half) != light_ink) for cell in line] for line in cells for half in (1, 2)]
    assert rows[:-1] == [list(row) for row in segno.make("http://a/#b", error="l", micro=False).matrix_iter(border=3)]


@pytest.mark.parametrize(("system", "language"), [("pl_PL.UTF-8", "pl"), ("German_Germany", "de"), ("C", "en")])
def test_the_terminal_speaks_the_systems_language(monkeypatch, system, language):
    monkeypatch.setenv("LC_ALL", system)
    assert pick_language(None) == language
