import time
import webbrowser
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

import pytest

from companion.server import pairing
from companion.server.pairing import Pairing
from tests.support.server import until

TUNNEL = {"cf-connecting-ip": "203.0.113.9"}


def ask(server, ticket=None, **headers):
    return server.request("POST", "/api/pairing", ticket, headers=headers).json()


def confirm(server, code, **headers):
    return server.request("POST", "/api/pairing/confirm", headers=headers, json={"code": code}).json()


def let_time_pass(monkeypatch, seconds):
    monkeypatch.setattr(pairing, "time", SimpleNamespace(monotonic=lambda: time.monotonic() + seconds))


def test_the_key_goes_once_to_the_dock_whose_code_was_typed(server):
    dock, other = ask(server), ask(server)
    assert ask(server, dock["ticket"]) == dock
    assert confirm(server, f" {dock['code'][:3]} {dock['code'][3:]}") == {}
    assert "key" not in ask(server, dock["code"])
    assert ask(server, other["ticket"]) == other
    assert ask(server, dock["ticket"]) == {"key": server.key("gm")}
    assert "key" not in ask(server, dock["ticket"])


def test_a_code_expires_and_the_dock_gets_another(server, monkeypatch):
    dock = ask(server)
    let_time_pass(monkeypatch, pairing.CODE_SECONDS)
    assert confirm(server, dock["code"])["code"] == "pairing_code"
    assert ask(server, dock["ticket"])["ticket"] != dock["ticket"]


def test_after_five_wrong_codes_even_the_right_one_waits_a_minute(server, monkeypatch):
    dock = ask(server)
    assert [confirm(server, code)["code"] for code in ("", "1", "x", "²", "1234567")] == ["pairing_code"] * 5
    assert confirm(server, dock["code"])["code"] == "pairing_tries"
    let_time_pass(monkeypatch, pairing.TRIES_SECONDS)
    assert confirm(server, dock["code"]) == {}


def test_nothing_is_paired_through_a_tunnel_or_from_another_site(server):
    server.put("/api/network", {"public_url": "https://far.example"})
    dock = ask(server)
    for headers in (TUNNEL, {"host": "far.example"}, {"origin": "https://far.example"}):
        assert ask(server, **headers)["code"] == "pairing_from_afar"
        assert confirm(server, dock["code"], **headers)["code"] == "pairing_from_afar"
    assert confirm(server, dock["code"]) == {}
    assert ask(server, dock["ticket"], **TUNNEL)["code"] == "pairing_from_afar"
    assert ask(server, dock["ticket"], origin="https://other.example")["code"] == "foreign_origin"


def test_replacing_the_keys_also_ends_a_pairing_that_was_not_collected(server):
    dock = ask(server)
    confirm(server, dock["code"])
    server.post("/api/keys/replace")
    assert server.request("GET", "/api/state", ask(server, dock["ticket"])["key"]).status_code == 401


def test_a_device_that_keeps_asking_costs_no_other_its_code():
    desk = Pairing()
    dock = desk.ask("", "127.0.0.1")
    for _ in range(2 * pairing.MAX_WAITING):
        desk.ask("", "192.168.1.9")
    assert desk.ask(dock["ticket"], "127.0.0.1") == dock


@pytest.fixture
def opened(monkeypatch):
    addresses = []
    monkeypatch.setattr(webbrowser, "get", lambda: None)
    monkeypatch.setattr(webbrowser, "open", addresses.append)
    return addresses


def test_a_dock_opens_the_real_browser_with_a_ticket_that_works_once(server, opened):
    assert server.post("/api/browser", {"place": "a&b #c", "on_air": True}) == {"opened": True}
    (address,) = until(lambda: opened)
    terms = parse_qs(urlsplit(address).query)
    assert address.startswith(f"{server.url}/gm?")
    assert server.key("gm") not in address
    assert (terms["place"], terms["air"]) == (["a&b #c"], ["1"])
    assert [ask(server, terms["ticket"][0]).get("key") for _ in range(2)] == [server.key("gm"), None]


def test_a_console_elsewhere_opens_nothing_on_this_computer(server, opened):
    assert server.request("POST", "/api/browser", headers=TUNNEL).json() == {"opened": False}
    assert opened == []
