import random
import socket

import pytest
from PIL import Image

from companion.relay import limits, site
from companion.serving.pages import pack_part
from tests.support.relay import add_picture
from tests.support.server import until

pytestmark = pytest.mark.slow


def exchange(relay, data):
    """All that comes back until the relay hangs up."""
    with socket.create_connection(("127.0.0.1", relay.port), 30) as connection:
        connection.sendall(data)
        return connection.makefile("rb").read()


def test_the_page_and_all_that_it_asks_for_are_the_tables_own(server, relay):
    paths = [
        "/watch",
        "/static/watch/main.js",
        "/static/overlay/widgets.css",
        "/fonts/sans-black.woff2",
        "/locales/ru.json?only=log.,watch.",
        "/api/pack",
        "/api/pack?lang=fr",
        "/api/pack?part=overlay&lang=pl",
        "/api/pack?part=overlay.nested&lang=pl",
        "/static/overlay/widgets/turns.js?2",
        "/static/overlay/widgets/fight.css",
        "/api/pack?part=moves.threaten&lang=de",
        "/api/pack?part=tables.harm_clock&lang=ru",
        "/api/pack?part=tables.nope",
    ]
    for path in paths:
        ours, theirs = relay.request("GET", path), server.request("GET", path, "watch")
        assert (ours.status_code, ours.content) == (200, theirs.content), path
        assert ours.headers["content-type"] == theirs.headers["content-type"]
        assert ours.headers["x-content-type-options"] == "nosniff"
    assert "script-src 'self';" in relay.request("GET", "/").headers["content-security-policy"]


def test_the_nested_glossary_loses_no_key_that_begins_another():
    glossary = {"a.b.c": "1", "a.b": "2", "a.d.e": "3", "f": "4"}
    whole = {"glossary": glossary, "pack": {"tracks": {}, "mechanisms": {}}}
    assert pack_part(whole, "overlay.nested")["glossary"] == {"a": {"b": "2", "b.c": "1", "d": {"e": "3"}}, "f": "4"}
    assert pack_part(whole, "overlay")["glossary"] == glossary


def test_nothing_else_is_served(relay):
    for path in ["/gm", "/play", "/api/state", "/static/gm/main.js", "/static/../paths.py", "/locales/fr.json", "*"]:
        answer = exchange(relay, f"GET {path} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n".encode())
        assert answer.startswith(b"HTTP/1.1 404"), path


def test_files_are_compressed_and_not_sent_twice(relay):
    path = "/static/overlay/widgets.css"
    first = relay.request("GET", path)
    plain = relay.request("GET", path, headers={"accept-encoding": "identity"})
    assert first.content == plain.content
    assert int(first.headers["content-length"]) < int(plain.headers["content-length"]) / 2
    assert relay.request("GET", path, headers={"if-none-match": first.headers["etag"]}).status_code == 304
    assert relay.request("HEAD", path).headers["content-length"] == first.headers["content-length"]


def test_made_up_word_lists_stop_being_made_and_the_page_still_gets_its_words(relay):
    for number in range(site.MAX_WORD_LISTS):
        assert relay.get(f"/locales/en.json?only=nothing{number}") == {}
    assert relay.get("/locales/pl.json?only=watch.") == relay.get("/locales/pl.json")
    assert "watch.log" in relay.get("/locales/pl.json?only=watch.")


def test_a_large_picture_arrives_whole(server, relay):
    picture = add_picture(server, None, image=Image.frombytes("RGB", (700, 700), random.Random(1).randbytes(1_470_000)))
    server.command("note.create", note="map", title="Map", picture=picture)
    server.command("show", what="note", item="map", to="stream")
    relay.catch_up(server)
    expected = server.request("GET", f"/api/pictures/{picture}").content
    assert len(expected) > 3 * limits.MAX_UNSENT
    assert relay.request("GET", f"/api/pictures/{picture}").content == expected


def test_requests_sent_ahead_are_answered_in_order(relay):
    asks = b"GET /nope HTTP/1.1\r\nHost: x\r\n\r\n" * 50 + b"GET /health HTTP/1.0\r\n\r\n"
    answer = exchange(relay, asks)
    assert answer.count(b"HTTP/1.1 404") == 50
    assert answer.endswith(b'"viewers":0}')


def test_a_host_header_cannot_add_to_the_policy(relay):
    answer = exchange(relay, b"GET / HTTP/1.1\r\nHost: x; script-src *\r\nConnection: close\r\n\r\n")
    assert answer.startswith(b"HTTP/1.1 200")
    assert b"*" not in answer


def test_bad_requests_are_refused_and_hung_up_on(relay):
    cases = {
        b"\x16\x03\x01\x02\x00\x01\x00\x01\xfc\x03\x03\r\n\r\n": b"400",
        b"GET / HTTP/1.1\r\nHost: x\r\nCookie: " + b"a" * limits.MAX_HEAD: b"431",
        b"POST /api/commands HTTP/1.1\r\nHost: x\r\nContent-Length: 999999999\r\n\r\n": b"405",
        b"GET /ws HTTP/1.1\r\nHost: \xff\r\n\r\n": b"426",
        b"GET /ws HTTP/1.1\r\nHost: x\r\nConnection: upgrade\r\nUpgrade: websocket\r\n\r\n": b"400",
    }
    for request, status in cases.items():
        assert exchange(relay, request)[9:12] == status


@pytest.mark.parametrize("opening", [b"", b"GET / HT"])
def test_a_connection_that_dawdles_is_dropped(relay, monkeypatch, opening):
    monkeypatch.setattr(limits, "GREETING_SECONDS", 0.05)
    assert exchange(relay, opening) == b""


def test_idle_connections_cannot_lock_viewers_out(server, start_relay, monkeypatch):
    monkeypatch.setattr(limits, "MIN_GUESTS", 5)
    monkeypatch.setattr(limits, "GREETING_SECONDS", 600)
    relay = start_relay(link=server.link("watch"), max_viewers=5).live()
    watching = relay.socket()
    idle = [socket.create_connection(("127.0.0.1", relay.port), 30) for _ in range(20)]
    assert idle[0].recv(1) == b""
    assert relay.socket().greeting["type"] == "snapshot"
    assert watching.drain() == []
    for connection in idle:
        connection.close()
    until(lambda: relay.get("/health")["viewers"] == 2)
