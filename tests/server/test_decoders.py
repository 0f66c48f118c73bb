"""Whatever arrives gets an answer or a closed socket, never a fault, and what is accepted can be read back."""

import json
import random
import re
import socket

import pytest
from websockets.frames import Frame, Opcode

from companion.campaign import jsonl
from companion.campaign.reader import Reader
from companion.server.routes import ROUTES
from companion.table import COMMANDS
from tests.support.playing import GM
from tests.support.random_commands import Maker
from tests.support.socket import Socket

pytestmark = pytest.mark.slow

ODD = [
    *(b"[" * depth + b"]" * depth for depth in (190, 199, 5_000)),
    b'{"a":' * 195 + b"1" + b"}" * 195,
    *(b'"%s"' % text for text in (b"\\ud800", b"a\\udc00b", b"\xff\xc0\x80", b"\xed\xa0\x80", b"\\u0000", b"", b" ")),
    *(json.dumps(text).encode() for text in ("x" * 5_000, "٣d٦", "²", "{0.__class__}", "%s", "../..", "__proto__")),
    *(b"9" * digits for digits in (19, 400, 4_300, 5_000)),
    b'"%s"' % (b"9" * 5_000),
    *(b"1e999", b"-1e999", b"1e-999", b"1e308", b"-0", b"0.5", b"-1", b"NaN", b"Infinity"),
    *(b"null", b"true", b"[]", b"{}", b"[null]", b"[[]]", b'{"":{}}'),
]
ODD_IN_URLS = ["%00", "%ff", "%ed%a0%80", "..%2f..", "%0d%0ax:y", "9" * 5_000, "-1", "%C2%B2", "%5C%5Cx", "%7B0%7D", ""]


def spoiled(rng, message, fields=()):
    """One value, however deep, is swapped for an odd one."""
    holder, key = message, rng.choice([*message, *fields])
    while isinstance(inner := holder.get(key) if isinstance(holder, dict) else holder[key], dict | list) and inner:
        if rng.random() < 0.3:
            break
        holder, key = inner, rng.choice(list(inner) if isinstance(inner, dict) else range(len(inner)))
    holder[key] = "<odd>"
    return json.dumps(message).encode().replace(b'"<odd>"', rng.choice(ODD))


def test_odd_values_in_every_message(server, tmp_path, rounds=12):
    for name in ("mara", "vex"):
        server.command("character.create", character=name, name=name)
    server.command("clock.create", name="Alarm")
    rng, maker, console = random.Random(1), Maker(server.hub.campaign.game.pack), server.socket()
    others = [
        ({"type": "query", "query": "log"}, ["before", "limit"]),
        ({"type": "query", "query": "statistics"}, ["session"] * 3),
        ({"type": "query", "query": "odds", "character": "mara", "move": "sneak_in"}, ["modifier", "dv", "target"]),
        ({"type": "signal", "signal": "overlay.test"}, ["formula"] * 3),
        ({"type": "action.run", "action": "clear"}, []),
        ({"type": "language"}, ["language"]),
    ]
    for _ in range(rounds):
        view = server.state()
        made = [({"type": name} | maker.make(rng, view, name), model.model_fields) for name, model in COMMANDS.items()]
        for message, fields in [*made, *others * 4]:
            data = spoiled(rng, json.loads(json.dumps({"id": str(rng.random())} | message)), fields)
            console.send(data)  # As a binary frame, which may hold any bytes.
            if rng.random() < 0.2:
                assert server.request("POST", "/api/commands", content=data).status_code < 500, data[:200]
        assert "server_fault" not in [message.get("code") for message in console.drain()]
    assert len(server.state()["log"]) > 20
    jsonl.export(server.campaign, tmp_path / "lines")
    jsonl.load(tmp_path / "lines", tmp_path / "again")
    with Reader(tmp_path / "again") as reader:
        assert reader.view(GM) == server.call(lambda hub: hub.view(GM))


def test_odd_values_as_a_commands_id_and_in_the_layout(server):
    for odd in ODD:
        command = b'{"type": "roll", "formula": "1", "id": %s}' % odd
        assert server.request("POST", "/api/commands", content=command).status_code < 500, odd[:40]
        layout = b'{"delay_ms": %s, "watch_delay_ms": %s}' % (odd, odd)
        assert server.request("PUT", "/api/overlay", content=layout).status_code < 500, odd[:40]
        assert server.socket("overlay").greeting["type"] == "snapshot"


def test_odd_greetings(server):
    rng = random.Random(1)
    for _ in range(60):
        hello = {"type": "hello", "key": server.key("overlay"), "language": "pl", "socket": "a", "page": "overlay"}
        stranger = Socket(f"ws://127.0.0.1:{server.port}/ws")
        stranger.send(spoiled(rng, hello, ["preview"]))
        assert stranger.receive()["type"] in ("snapshot", "error")
        stranger.abandon()


@pytest.mark.parametrize(
    ("frame", "code"),
    [
        (Frame(Opcode.TEXT, b'"\xff"').serialize(mask=True), 1007),
        (Frame(Opcode.TEXT, b"{}").serialize(mask=False), 1002),
        (Frame(Opcode.CONT, b"{}").serialize(mask=True), 1002),
        (b"\x81\xff" + b"\x7f" * 8, 1009),
    ],
    ids=["bad UTF-8", "unmasked", "no beginning", "endless"],
)
def test_a_broken_frame_ends_only_its_own_socket(server, frame, code):
    console, viewer = server.socket(), server.socket("watch")
    viewer.connection.socket.sendall(frame)
    assert viewer.close_code() == code
    assert console.ask("roll", formula="1")["type"] == "ack"


def test_odd_addresses_and_bodies_on_every_route(server):
    rng = random.Random(1)
    names = ["lang", "part", "kind", "only", "session", "version", "remote", "name", "key", "paper", "format"]
    paths = [(method, route) for route in ROUTES for method in route.methods]
    for method, route in paths:
        seat = "gm" if not route.seats or "gm" in route.seats else min(route.seats)
        for odd in ODD_IN_URLS if "{" in route.path else rng.sample(ODD_IN_URLS, 2):
            path = re.sub(r"\{\w+\}", odd, route.path) + "?" + "&".join(f"{name}={odd}" for name in names)[:30_000]
            body = rng.choice([body for body in ODD if body != b"{}"])
            assert server.request(method, path, seat, content=body).status_code < 500, (route.path, odd[:20])
    for odd in ODD_IN_URLS:
        for path in ("/static/", "/api/handouts/recap?session=", "/api/handouts/moves?only=", "/api/pack?part=moves."):
            assert server.request("GET", path + odd).status_code < 500, (path, odd[:20])


@pytest.mark.parametrize(
    "name", [b"Host", b"Origin", b"Authorization", b"Accept-Language", b"Content-Length", b"Range"]
)
def test_odd_headers(server, name):
    values = [
        b"",
        b"\xff\xfe",
        b"[",
        b"http://[",
        b"a:b:c",
        b"localhost:99999",
        b"http://x:y",
        b"9" * 5_000,
        b"bytes=9-1",
    ]
    for value in [*values, b"Bearer \xff", b"a; script-src *", b"a..b", b"\xb2"]:
        for path in (b"/play", b"/api/state", b"/static/shared/dom.js"):
            headers = {b"Host": b"localhost", b"Connection": b"close", name: value}
            with socket.create_connection(("127.0.0.1", server.port), 30) as plain:
                plain.sendall(
                    b"GET %s HTTP/1.1\r\n%s\r\n" % (path, b"".join(b"%s: %s\r\n" % it for it in headers.items()))
                )
                answer = plain.makefile("rb").read()
            assert int(answer.split()[1]) < 500, (value[:20], path)
            assert b"script-src *" not in answer
