import itertools

import pytest

from companion.relay import sharing
from tests.support.relay import add_mara
from tests.support.server import until

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def quick_beats(monkeypatch):
    monkeypatch.setattr(sharing, "BEAT_SECONDS", 0.2)
    monkeypatch.setattr(sharing, "RETRY_SECONDS", 0.05)


@pytest.fixture
def feeder(server, redis_server, start_relay):
    return start_relay(link=server.link("watch"), redis=redis_server.url).live()


@pytest.fixture
def follower(feeder, redis_server, start_relay):
    return start_relay(redis=redis_server.url).live()


def labels(state):
    return [entry.get("label") for entry in state["log"]]


def test_a_follower_passes_on_the_same_frames(server, feeder, follower):
    near, far = feeder.socket(), follower.socket()
    for number in range(20):
        server.command("roll", formula="1d6", label=f"Roll {number}")
        near.expect("frame")
    for _ in range(20):
        far.expect("frame")
    assert far.raw == near.raw


def test_a_late_follower_gets_the_view_the_pack_pictures_and_statistics(server, feeder, redis_server, start_relay):
    portrait = add_mara(server)
    server.command("move", character="mara", move="act_under_pressure")
    server.command("show", what="statistics", to="stream")
    follower = start_relay(redis=redis_server.url.replace("redis", "valkey"))
    follower.catch_up(server)
    for path in ("/api/pack?lang=ru&part=overlay", f"/api/pictures/{portrait}"):
        assert follower.request("GET", path).content == server.request("GET", path, "watch").content
    viewer = follower.socket()
    assert until(lambda: viewer.ask("query", query="statistics").get("result"))["rolls"] == 1


def test_a_restart_of_redis_mid_stream_heals(server, feeder, follower, redis_server, start_relay):
    near, far = feeder.socket(), follower.socket()
    server.command("roll", formula="1d6", label="Before")
    assert far.expect("frame")["entry"]["label"] == "Before"
    redis_server.kill()
    portrait = add_mara(server)
    server.command("roll", formula="1d6", label="During")
    assert [near.expect("frame")["entry"]["kind"] for _ in range(4)][-1] == "roll"
    until(lambda: "redis_away" in feeder.told and "redis_away" in follower.told)
    assert labels(follower.state()) == ["Before"]
    redis_server.start()
    follower.catch_up(server)
    far.drain()
    server.command("roll", formula="1d6", label="After")
    assert far.expect("frame")["entry"]["label"] == "After"
    newcomer = start_relay(redis=redis_server.url).live()
    for relay in (follower, newcomer):
        assert relay.request("GET", f"/api/pictures/{portrait}").status_code == 200
        assert relay.get("/api/pack?lang=pl")["language"] == "pl"


def test_an_emptied_redis_is_filled_again(server, follower, redis_server, start_relay):
    until(lambda: redis_server.client.hlen("companion:table") == 5)
    redis_server.client.delete("companion:table")
    newcomer = start_relay(redis=redis_server.url)
    newcomer.catch_up(server)
    assert newcomer.get("/api/pack?lang=de")["language"] == "de"


@pytest.mark.parametrize("lost", [0, 2], ids=["first", "last"])
def test_a_lost_message_is_noticed_and_a_snapshot_mends_it(server, follower, monkeypatch, lost):
    hear, counter = sharing.Follower._hear, itertools.count()

    async def lossy(self, post):
        if not (post.text and next(counter) == lost):
            await hear(self, post)

    monkeypatch.setattr(sharing.Follower, "_hear", lossy)
    viewer = follower.socket()
    for label in "abc":
        server.command("roll", formula="1d6", label=label)
    assert "abc"[lost] in labels(viewer.expect("snapshot")["state"])
    follower.catch_up(server)


def test_a_second_feeder_stands_by_and_takes_over(server, feeder, follower, redis_server, start_relay):
    spare = start_relay(link=server.link("watch"), redis=redis_server.url).live()
    until(lambda: "standing_by" in spare.told)
    viewer = follower.socket()
    server.command("roll", formula="1d6", label="Once")
    viewer.expect("frame")
    feeder.stop()
    until(lambda: "feeding" in spare.told)
    server.command("roll", formula="1d6", label="Twice")
    follower.catch_up(server)
    assert len([text for text in viewer.raw if '"Once"' in text and '"frame"' in text]) == 1


def test_channels_keep_tables_apart(server, feeder, redis_server, start_relay, monkeypatch):
    monkeypatch.setattr(sharing, "SILENT_SECONDS", 1)
    other = start_relay(redis=redis_server.url, channel="another")
    until(lambda: "no_feeder" in other.told)
    assert other.state() is None


def test_a_follower_outlives_rubbish_on_its_channel(server, follower, redis_server):
    redis_server.client.publish("companion:table", "rubbish")
    until(lambda: "foreign_channel" in follower.told)
    server.command("roll", formula="1d6")
    follower.catch_up(server)


def test_a_replaced_key_blanks_the_followers_and_empties_redis(server, follower, redis_server):
    viewer = follower.socket()
    server.post("/api/keys/replace", {"seats": ["watch"]})
    assert viewer.expect("snapshot")["state"] is None
    assert redis_server.client.hkeys("companion:table") == [b"snapshot"]


def test_a_wrong_password_stops_the_relay_and_is_not_repeated(redis_server, start_relay):
    relay = start_relay(redis=redis_server.url.replace(redis_server.PASSWORD, "swordfish"))
    assert until(lambda: relay.error).code == "relay_redis_password"
    assert "swordfish" not in str(relay.error)


def test_a_followers_viewers_are_told_when_the_table_goes_and_comes_back(
    server, feeder, redis_server, start_relay, monkeypatch
):
    monkeypatch.setattr(sharing, "SILENT_SECONDS", 1)
    viewer = start_relay(redis=redis_server.url).live().socket(live=True)
    server.stop()
    viewer.expect("signal", signal="live", live=False)
    server.start()
    assert viewer.expect("signal", signal="live", live=True)
