import pytest

from companion.relay import limits, upstream
from companion.server.guard import Guard
from companion.server.messages import Messages
from tests.support.relay import add_mara, add_picture
from tests.support.server import until

pytestmark = pytest.mark.slow


def test_a_viewer_gets_the_same_bytes_as_at_the_table(server, relay):
    direct, relayed = server.socket("watch"), relay.socket()
    server.command("character.create", character="mara", name="Мара Żółć")
    server.command("move", character="mara", move="act_under_pressure")
    server.command("undo")
    server.put("/api/overlay", {"theme": "neon"})
    for viewer in (direct, relayed):
        viewer.expect("signal", signal="overlay.layout")
    assert len(direct.raw) == 5
    assert relayed.raw == direct.raw


def test_a_late_viewer_gets_the_present(server, relay):
    early = relay.socket()
    server.command("clock.create", clock="alarm", name="Alarm", segments=6)
    for number in range(60):
        server.command("roll", formula="1d6", label=f"Roll {number}")
    server.command("undo")
    server.put("/api/overlay", {"theme": "neon"})
    early.expect("signal")
    assert relay.socket().greeting == server.socket("watch").greeting


def test_the_watch_delay_holds_for_a_relay(server, relay):
    server.put("/api/overlay", {"watch_delay_ms": 600_000})
    server.command("roll", formula="1d6", label="Too soon")
    viewer = relay.socket()
    server.put("/api/overlay", {"watch_delay_ms": 599_000})
    until(lambda: relay.socket().greeting["overlay"] == {"watch_delay_ms": 599_000})
    assert viewer.frames() == []
    server.put("/api/overlay", {})
    assert viewer.expect("frame")["entry"]["label"] == "Too soon"


def test_viewers_stay_through_a_restart_of_the_table(server, relay):
    server.command("roll", formula="1d6", label="Before")
    relay.catch_up(server)
    viewer = relay.socket()
    assert relay.get("/api/pack?lang=pl")
    server.stop()
    until(lambda: not relay.get("/health")["live"])
    assert relay.state()["log"][-1]["label"] == "Before"
    assert relay.get("/api/pack?lang=pl")["language"] == "pl"
    server.start()
    relay.live()
    server.command("roll", formula="1d6", label="After")
    assert viewer.receive()["entry"]["label"] == "After"


def test_it_waits_for_a_table_that_starts_later_and_says_so(server, start_relay, monkeypatch):
    monkeypatch.setattr(upstream, "COMPLAIN_SECONDS", 0.05)
    link = server.link("watch")
    server.stop()
    relay = start_relay(link=link)
    viewer = relay.socket()
    assert viewer.greeting["state"] is None
    assert relay.request("GET", "/api/pack").json()["code"] == "no_campaign"
    until(lambda: "table_away" in relay.told)
    server.start()
    assert viewer.expect("snapshot")["campaign"]["game"] == "krawedz"


def test_another_campaign_brings_its_own_pack_and_ends_the_old_pictures(server, relay):
    portrait = add_mara(server)
    relay.catch_up(server)
    viewer = relay.socket()
    assert relay.request("GET", f"/api/pictures/{portrait}").status_code == 200
    server.post("/api/campaigns", {"game": "firewall", "name": "Second"})
    assert viewer.expect("snapshot")["campaign"]["name"] == "Second"
    assert relay.get("/api/pack?lang=en") == server.get("/api/pack?lang=en", "watch")
    assert relay.request("GET", f"/api/pictures/{portrait}").status_code == 404


@pytest.mark.parametrize("seat", ["gm", "overlay", "join", "buttons", "bridge", "player"])
def test_any_other_key_is_refused_before_anything_is_passed_on(server, start_relay, seat):
    server.command("clock.create", clock="doom", name="Doom", segments=4, visibility="secret")
    key = server.join() if seat == "player" else server.key(seat)
    relay = start_relay(link=f"{server.url}/watch#{key}")
    assert until(lambda: relay.error).code == "relay_not_watch"
    assert relay.relay.mirror.count == 0
    assert key not in str(relay.error)


def test_the_set_up_key_is_refused_with_no_campaign_open(serve_inside, start_relay):
    server = serve_inside()
    relay = start_relay(link=f"{server.url}/gm#{server.hub.setup_key}")
    assert until(lambda: relay.error).code == "relay_not_watch"


def test_a_replaced_key_blanks_the_viewers_and_stops_the_relay(server, relay):
    viewer = relay.socket()
    server.post("/api/keys/replace", {"seats": ["watch"]})
    assert viewer.expect("snapshot")["state"] is None
    assert until(lambda: relay.error).code == "relay_key_refused"


def test_nothing_that_viewers_ask_reaches_the_table(server, relay, monkeypatch):
    picture = add_picture(server, "red")
    server.command("note.create", note="map", title="Map", picture=picture)
    server.command("show", what="statistics", to="stream")
    relay.catch_up(server)
    until(lambda: len(relay.relay.stock.items) == 5)
    heard = []

    def spy(owner, name):
        original = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given: heard.append(given) or original(*given))

    spy(Guard, "__call__")
    spy(Messages, "answer")
    paths = ["/", "/api/pack?lang=ru", "/api/pack?lang=xx&part=moves.nope", f"/api/pictures/{picture}", "/api/state"]
    for path in [*paths, "/api/pictures/nope", "/api/links", "/do/undo", "/locales/de.json", "/fonts/sans.woff2"]:
        for method in ("GET", "POST"):
            relay.request(method, path)
    viewer = relay.socket()
    assert viewer.ask("query", query="statistics")["type"] == "result"
    for query in ({"query": "statistics", "session": "all"}, {"query": "log"}, {"query": "odds"}):
        assert viewer.ask("query", **query)["code"] == "relay_not_shown"
    assert heard == []
    server.socket("watch").ask("query", query="statistics")
    assert len(heard) == 2


def test_it_takes_no_command_even_with_the_gms_key(server, relay):
    key, before = server.key("gm"), server.state()
    viewer = relay.socket(key)
    assert viewer.greeting["state"]["you"]["role"] == "watch"
    assert viewer.ask("roll", formula="1d6")["code"] == "wrong_seat"
    assert viewer.ask("signal", signal="overlay.clear")["code"] == "wrong_seat"
    assert relay.attempt("roll", key, formula="1d6")["code"] == "wrong_method"
    assert server.state() == before


def test_statistics_are_there_while_they_are_shown_and_keep_up(server, relay, monkeypatch):
    monkeypatch.setattr(limits, "QUERY_SECONDS", 25)  # The first count waits for a worker to start.
    viewer = relay.socket()
    server.command("roll", formula="2d6")
    assert viewer.ask("query", query="statistics")["code"] == "relay_not_shown"
    server.command("show", what="statistics", to="stream")
    relay.catch_up(server)
    assert viewer.ask("query", query="statistics")["result"]["rolls"] == 1
    server.command("roll", formula="2d6")
    relay.catch_up(server)
    expected = server.post("/api/queries", {"query": "statistics"}, "watch")["result"]
    assert expected["rolls"] == 2
    until(lambda: viewer.ask("query", query="statistics")["result"] == expected)


def test_a_picture_is_there_only_while_it_is_on_stream(server, relay):
    path = f"/api/pictures/{(picture := add_picture(server, 'red'))}"
    server.command("note.create", note="map", title="Map", picture=picture)
    viewer = relay.socket()
    assert relay.request("GET", path).status_code == 404
    server.command("show", what="note", item="map", to="stream")
    viewer.expect("frame")
    assert relay.request("GET", path).content == server.request("GET", path).content
    server.command("note.set", note="map", secret=True)
    viewer.expect("frame")
    assert relay.request("GET", path).status_code == 404


def test_what_cannot_be_fetched_is_refused_for_now_and_fetched_later(server, start_relay, monkeypatch):
    async def fail(*_):
        return None

    fetch, broken = upstream.Upstream.fetch, [True]
    monkeypatch.setattr(upstream.Upstream, "fetch", lambda *given: (fail if broken else fetch)(*given))
    monkeypatch.setattr(limits, "STOCK_SECONDS", 0.05)
    relay = start_relay(link=server.link("watch")).live()
    assert relay.request("GET", "/api/pack").status_code == 503
    broken.clear()
    until(lambda: relay.request("GET", "/api/pack").status_code == 200)


def test_a_relay_can_follow_a_relay(server, relay, start_relay):
    second = start_relay(link=f"{relay.url}/watch#any").live()
    viewer = second.socket()
    server.command("show", what="statistics", to="stream")
    assert viewer.expect("frame")["entry"]["kind"] == "show"
    assert until(lambda: viewer.ask("query", query="statistics").get("result"))["rolls"] == 0
    assert second.get("/api/pack?lang=de") == server.get("/api/pack?lang=de", "watch")


@pytest.mark.parametrize("through", [0, 1], ids=["directly", "through another relay"])
def test_viewers_who_ask_are_told_when_the_table_goes_and_comes_back(server, relay, start_relay, through):
    near = start_relay(link=f"{relay.url}/watch#any").live() if through else relay
    early, plain = near.socket(live=True), near.socket()
    assert early.drain() == []
    server.stop()
    assert early.expect("signal", signal="live")["live"] is False
    late = near.socket(live=True)
    assert late.receive() == {"type": "signal", "signal": "live", "live": False}
    server.start()
    for viewer in (early, late):
        assert viewer.expect("signal", signal="live")["live"] is True
    assert plain.drain() == []
