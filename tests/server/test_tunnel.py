import contextlib

import psutil
import pytest

from companion.campaign.machine import Machine
from companion.server import limits, tunnel
from tests.support.cloudflared import (
    ADDRESS,
    CONNECTED,
    CREATED,
    EXIT,
    FORGOTTEN,
    LOST,
    OFFLINE,
    STARTING,
    Cloudflared,
)
from tests.support.server import until

VISITOR = {"host": ADDRESS.removeprefix("https://")}


@pytest.fixture
def program(tmp_path, monkeypatch):
    return Cloudflared(tmp_path / "programs", monkeypatch)


def reaches(server, state):
    until(lambda: server.get("/api/network")["tunnel"]["state"] == state)
    return server.get("/api/network")


def opened(server, program):
    program.install()
    server.post("/api/tunnel")
    return reaches(server, "open")


def has_ended(program):
    with contextlib.suppress(psutil.NoSuchProcess):
        return psutil.Process(program.runs()[-1][0]).status() == psutil.STATUS_ZOMBIE
    return True


def test_one_request_gives_a_remote_link_once_the_tunnel_is_connected(server, program):
    program.install()
    program.will_print(*CREATED)
    console = server.socket()
    for _ in range(2):
        assert server.post("/api/tunnel")["tunnel"]["state"] == "starting"
    ((_, arguments),) = until(program.runs)
    assert (arguments[0], arguments[-2:]) == ("tunnel", ["--url", server.url])
    assert "remote" not in server.get("/api/links")
    program.prints(CONNECTED)
    console.expect("signal", signal="tunnel", state="open")
    assert server.get("/api/links")["remote"]["join"]["url"] == f"{ADDRESS}/play#{server.key('join')}"
    assert server.request("GET", "/play", None, headers=VISITOR).status_code == 200
    assert Machine(server.home).get("public_url", "") == ""


def test_closing_it_ends_the_program_and_brings_the_gms_own_address_back(server, program):
    server.put("/api/network", {"public_url": "https://own.example"})
    opened(server, program)
    assert server.request("DELETE", "/api/tunnel").json()["public_url"] == "https://own.example"
    assert server.request("GET", "/play", None, headers=VISITOR).status_code == 421
    until(lambda: has_ended(program))


def test_a_pasted_address_takes_its_place(server, program):
    opened(server, program)
    network = server.put("/api/network", {"public_url": "https://own.example"})
    assert (network["public_url"], network["tunnel"]["state"]) == ("https://own.example", "off")


def test_a_new_one_forgets_a_quick_tunnel_that_was_pasted(server, program):
    server.put("/api/network", {"public_url": "https://last-week.trycloudflare.com"})
    opened(server, program)
    assert server.request("DELETE", "/api/tunnel").json()["public_url"] is None


def test_a_server_that_was_stopped_has_nothing_to_report(server, program):
    opened(server, program)
    server.restart()
    until(lambda: has_ended(program))
    assert server.get("/api/network")["tunnel"]["state"] == "off"


def test_it_ends_with_a_server_that_is_killed_and_the_next_one_says_so(serve, program, monkeypatch):
    monkeypatch.setenv("PATH", str(program.folder))
    served = serve("--game", "krawedz")
    opened(served, program)
    assert not has_ended(program)
    served.kill()
    until(lambda: has_ended(program))
    assert served.start().get("/api/network")["tunnel"]["state"] == "died"


@pytest.mark.parametrize("last_words", [(LOST, EXIT), (LOST, FORGOTTEN)])
def test_a_tunnel_that_died_is_noticed_and_can_be_replaced(server, program, last_words):
    opened(server, program)
    program.prints(*last_words)
    assert reaches(server, "died")["public_url"] is None
    until(lambda: has_ended(program))
    program.will_print(*(line.replace("calm", "new") for line in CREATED), CONNECTED)
    assert opened(server, program)["public_url"] == ADDRESS.replace("calm", "new")


def test_a_lost_connection_keeps_the_link_and_comes_back(server, program):
    opened(server, program)
    program.prints(LOST)
    assert reaches(server, "reconnecting")["public_url"] == ADDRESS
    program.prints(CONNECTED)
    reaches(server, "open")


def test_without_the_internet_it_fails_with_the_programs_reason(server, program):
    program.install()
    program.will_print(*STARTING, OFFLINE, EXIT)
    server.post("/api/tunnel")
    network = reaches(server, "failed")
    assert (network["tunnel"]["detail"], network["public_url"]) == (OFFLINE, None)


def test_one_that_never_connects_is_given_up(server, program, monkeypatch):
    monkeypatch.setattr(tunnel, "START_SECONDS", 3)
    program.install()
    program.will_print(*CREATED)
    server.post("/api/tunnel")
    assert reaches(server, "failed")["public_url"] is None
    until(lambda: not program.runs() or has_ended(program))


def test_with_no_installer_it_says_that_the_program_is_missing(server, program):
    assert server.post("/api/tunnel", {"install": True})["tunnel"] == {
        "state": "missing",
        "detail": "",
        "installer": None,
    }


@pytest.mark.parametrize(("installer", "package"), [("winget", "Cloudflare.cloudflared"), ("brew", "cloudflared")])
def test_it_is_installed_only_when_asked_and_then_starts(server, program, installer, package):
    program.offer_installer(installer)
    assert server.post("/api/tunnel")["tunnel"] == {"state": "missing", "detail": "", "installer": installer}
    assert program.runs(installer) == []
    assert server.post("/api/tunnel", {"install": True})["tunnel"]["state"] == "installing"
    assert reaches(server, "open")["public_url"] == ADDRESS
    assert package in program.runs(installer)[0][1]


def test_a_failed_install_gives_its_reason(server, program):
    program.offer_installer("winget", works=False)
    server.post("/api/tunnel", {"install": True})
    assert "1602" in reaches(server, "not_installed")["tunnel"]["detail"]


@pytest.mark.parametrize(("address", "capped"), [(ADDRESS, True), ("https://own.example", False)])
def test_the_audience_leaves_most_of_a_quick_tunnel_to_the_table(server, address, capped):
    server.put("/api/network", {"public_url": address})
    console, player = server.socket(), server.join()
    crowd = [server.socket("watch", address, page="watch") for _ in range(limits.MAX_TUNNEL_VIEWERS + 1)]
    assert [it.greeting.get("code") for it in crowd[-2:]] == [None, "audience_full" if capped else None]
    page = server.request("GET", "/watch", None, headers={"origin": address, "accept-language": "pl"})
    assert (page.status_code, "zbyt wiele" in page.text, "static/" in page.text) == (
        (503, True, False) if capped else (200, False, True)
    )
    assert ["relay" in it["message"] for it in console.drain() if it.get("code") == "audience_full"] == [True] * capped
    for seat, origin in ((player, address), ("overlay", address), ("watch", None)):
        assert server.socket(seat, origin).greeting["type"] == "snapshot"


def test_relays_have_a_few_places_of_their_own_and_a_freed_place_is_taken(server):
    server.put("/api/network", {"public_url": ADDRESS})
    crowd = [server.socket("watch", ADDRESS, page="watch") for _ in range(limits.MAX_TUNNEL_VIEWERS)]
    relays = [server.socket("watch", ADDRESS) for _ in range(limits.TUNNEL_RELAYS + 1)]
    assert [it.greeting["type"] for it in relays[-2:]] == ["snapshot", "error"]
    for gone in (crowd[0], *relays):
        gone.abandon()
    until(lambda: server.socket("watch", ADDRESS, page="watch").greeting["type"] == "snapshot")
