"""Two evenings that differ only in their secrets look the same through a relay, and in Redis."""

import json
import re
import uuid

import pytest

from companion.relay import limits
from tests.support.inside import Inside
from tests.support.relay import add_picture
from tests.support.server import until

pytestmark = pytest.mark.slow


def blur(record):
    """Times go, and each random id becomes its number in order of appearance."""
    text, ids = re.sub(r'"at": [\d.]+', '"at": 0', json.dumps(record, indent=0, ensure_ascii=False)), {}
    return re.sub(r"\b[0-9a-f]{12,}\b", lambda found: f"id{ids.setdefault(found[0], len(ids))}", text).splitlines()


def evening(home, start_relay, redis_server, *, word, face, extra):
    server, channel = Inside(home, game="krawedz").start(), uuid.uuid4().hex
    try:
        feeder = start_relay(link=server.link("watch"), redis=redis_server.url, channel=channel).live()
        relays = [feeder, start_relay(redis=redis_server.url, channel=channel).live()]
        viewers, record = [relay.socket() for relay in relays], []
        do, picture = server.command, add_picture(server, (face * 40, 0, 0))

        def look():
            """What a newcomer can learn, from either relay or from Redis."""
            for relay in relays:
                relay.catch_up(server)
                newcomer = relay.socket()
                newcomer.send({"id": 1, "type": "query", "query": "statistics"})
                asked = [relay.request("GET", path) for path in (f"/api/pictures/{picture}", "/api/pack?part=overlay")]
                record.append([newcomer.greeting, newcomer.receive(), [(it.status_code, it.text) for it in asked]])
            stock = {name.encode() for name in list(feeder.relay.stock.items)}
            until(lambda: set(redis_server.client.hkeys(f"companion:{channel}")) > stock)
            # The count of messages is in there too, and must not count secret ones.
            _, count, snapshot = redis_server.client.hget(f"companion:{channel}", "snapshot").split(b" ", 2)
            record.append([int(count), json.loads(snapshot)])

        do("character.create", character="mara", name="Mara")
        player = server.join("mara")
        do("clock.create", clock="doom", name=word, segments=face + 2, visibility="secret")
        do("clock.create", clock="storm", name="Storm", segments=8, visibility="veiled")
        do("npc.create", npc="spy", name=word)
        do("note.create", note="plan", title=word, text=word, picture=picture)
        do("show", what="note", item="plan", to="table")
        do("clock.tick", clock="storm", by=face)
        for _ in range(extra):
            do("clock.tick", clock="doom", by=1)
            do("chat", text=f"/w Mara {word}")
            for seat, mode in (("gm", "gm"), (player, "blind"), (player, "self")):
                do("roll", seat, formula=f"{face}d6", label=word, mode=mode)
            do("move", player, character="mara", move="act_under_pressure", mode="gm", faces=[face, face])
            do("undo", player)
        do("move", player, character="mara", move="act_under_pressure", faces=[4, 4])
        hidden = do("roll", formula="1d6", label="Told later", mode="gm", faces=[3])
        look()
        do("entry.reveal", entry=hidden)
        do("undo")
        do("undo", player)
        do("show", what="statistics", to="stream")
        look()
        record.append([[viewer.drain(), viewer.messages] for viewer in viewers])
        server.stop()
        until(lambda: not feeder.get("/health")["live"])
        server.start()
        feeder.live()
        look()
        held = b"".join(redis_server.client.hgetall(f"companion:{channel}").values()).decode()
        for secret in (word, server.key("watch"), player):
            assert secret not in held + json.dumps(record)
        return blur(record)
    finally:
        server.close()


def test_secrets_leave_no_trace_in_a_relay_or_in_redis(tmp_path, start_relay, redis_server, monkeypatch):
    monkeypatch.setattr(limits, "QUERY_SECONDS", 25)
    first = evening(tmp_path / "first", start_relay, redis_server, word="Zanzibar", face=1, extra=0)
    second = evening(tmp_path / "second", start_relay, redis_server, word="Quetzalcoatl", face=5, extra=3)
    assert '"label": "Told later",' in first
    assert '"type": "result",' in first
    assert first == second
