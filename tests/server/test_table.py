import json

import pytest

from companion.table import Publication


@pytest.fixture
def mara(server):
    server.command("character.create", character="mara", name="Mara", stats={"cool": 1})
    return server.join("mara")


def test_a_move_reaches_every_screen_as_one_frame_and_then_its_ack(server, mara):
    phone, overlay = server.socket(mara), server.socket("overlay")
    ack = phone.ask("move", character="mara", move="act_under_pressure", faces=[5, 4])
    own = [message for message in phone.messages if message["type"] in ("frame", "ack")]
    (frame,) = overlay.frames()
    assert [message["type"] for message in own] == ["frame", "ack"]
    assert (frame["entry"]["id"], frame["entry"]["total"], frame["entry"]["outcome"]) == (ack["entry"], 10, "strong")


def test_the_snapshot_is_the_state_that_http_gives(server, mara):
    for seat in ("gm", mara, "overlay", "watch", "buttons"):
        assert server.socket(seat).greeting["state"] == server.state(seat)


def test_secrets_never_reach_a_socket_that_may_not_see_them(server, mara):
    others = [server.socket(seat) for seat in (mara, "overlay", "watch", "buttons", "bridge")]
    console = server.socket("gm")
    server.command("clock.create", clock="ambush", name="Ambush", segments=4, visibility="secret")
    server.command("clock.tick", clock="ambush")
    server.command("roll", formula="1d6+7700", label="Ambush roll", mode="gm")
    server.command("undo")
    assert len(console.frames()) == 4
    assert [socket.frames() for socket in others] == [[]] * 5
    late = [server.socket(seat) for seat in (mara, "overlay", "watch")]
    assert "ambush" not in "".join(text for socket in others + late for text in socket.raw).lower()


def test_claiming_a_character_brings_a_new_snapshot(server):
    server.command("character.create", character="vex", name="Vex")
    phone = server.socket(server.join())
    phone.send({"id": "1", "type": "character.claim", "character": "vex"})
    assert phone.expect("snapshot")["state"]["you"]["characters"] == ["vex"]


def test_a_command_sent_on_the_socket_and_again_over_http_counts_once(server):
    body = {"id": 7, "type": "roll", "formula": "2d6"}
    console = server.socket()
    console.send(json.dumps(body) + "\r\n")
    assert console.expect("ack") == server.post("/api/commands", body)
    assert len(server.state()["log"]) == 1


def test_a_refusal_is_a_4xx_in_the_askers_language(server):
    body = {"id": "1", "type": "clock.tick", "clock": "nothing"}
    english, polish = (server.request("POST", f"/api/commands?lang={code}", json=body) for code in ("en", "pl"))
    console = server.socket(language="de")
    console.send({"type": "language", "language": "pl"})
    assert (english.status_code, english.json()["id"]) == (400, "1")
    assert (
        english.json()["message"] != polish.json()["message"] == console.ask("clock.tick", clock="nothing")["message"]
    )


BAD = [
    "",
    "not json",
    "[]",
    "null",
    '{"type": ["roll"]}',
    '{"id": {}, "type": "roll", "formula": "1"}',
    '{"id": "1", "type": "roll", "formula": NaN}',
    '{"id": "\\ud800", "type": "roll", "formula": "1"}',
    '{"id": "1", "type": "query", "query": {}}',
    '{"id": "1", "type": "query", "query": "log", "before": 5}',
    '{"id": "1", "type": "signal", "signal": "key"}',
    '{"id": "1", "type": "action.run"}',
    "[" * 50_000,
    b"\xff\xfe",
]


def test_nonsense_gets_an_error_and_the_socket_stays_open(server):
    console = server.socket()
    for message in BAD:
        console.send(message)
        assert console.expect("error")["code"] != "server_fault", message
        assert server.request("POST", "/api/commands", content=message).status_code == 400, message
    assert console.ask("roll", formula="1")["type"] == "ack"


def test_queries_are_answered_and_never_stored(server, mara):
    for total in (1, 2, 3):
        last = server.command("roll", mara, formula=f"1d1*{total}")
    phone, before = server.socket(mara), server.state()
    odds = phone.ask("query", query="odds", character="mara", move="act_under_pressure")["result"]
    older = server.post("/api/queries", {"query": "log", "before": last, "limit": 2}, seat="watch")["result"]
    assert odds["modifier"] == 1
    assert ([entry["total"] for entry in older["entries"]], older["more"]) == ([1, 2], True)
    assert server.state() == before


def test_statistics_cover_one_game_session_and_only_what_the_seat_saw(server, mara):
    def rolls(seat, **terms):
        return server.post("/api/queries", {"query": "statistics", **terms}, seat=seat)["result"]["rolls"]

    for modes in (["public"], ["public", "public", "gm"]):
        server.command("session.start")
        for mode in modes:
            server.command("roll", character="mara", formula="2d6", mode=mode)
        server.command("session.end")
    assert [rolls("overlay"), rolls("overlay", session=1), rolls("overlay", session="all")] == [2, 1, 3]


def test_a_test_roll_and_a_clear_reach_the_overlay_and_are_not_logged(server):
    overlay, audience, console = server.socket("overlay"), server.socket("watch"), server.socket()
    console.send({"type": "signal", "signal": "overlay.test", "formula": "1d1+4"})
    console.send({"type": "signal", "signal": "overlay.clear"})
    assert overlay.expect("signal", signal="overlay.test")["entry"]["total"] == 5
    overlay.expect("signal", signal="overlay.clear")
    assert (audience.drain(), server.state()["log"]) == ([], [])
    assert server.socket(server.join()).ask("signal", signal="overlay.clear")["code"] == "wrong_seat"


def test_the_gm_sees_who_is_connected_and_phones_learn_only_of_the_overlay(server, mara):
    server.put("/api/overlay", {"delay_ms": 500, "dice_ms": 1000})
    server.socket("overlay", preview=True)
    phone = server.socket(mara)
    assert phone.expect("signal") == {"type": "signal", "signal": "presence", "overlay": False, "reveal_ms": 1500}
    overlay = server.socket("overlay")
    phone.expect("signal", overlay=True)
    seats = server.socket().expect("signal", signal="presence")["seats"]
    assert sorted((seat["role"], seat["characters"], seat["count"]) for seat in seats) == [
        ("gm", [], 1),
        ("overlay", [], 1),
        ("player", ["mara"], 1),
    ]
    overlay.abandon()
    phone.expect("signal", overlay=False)


def test_the_layout_reaches_the_overlay_at_once_and_outlasts_a_restart(server):
    overlay = server.socket("overlay")
    server.put("/api/overlay", {"theme": "neon", "actions": ["private"]})
    assert overlay.expect("signal", signal="overlay.layout")["overlay"] == {"theme": "neon"}
    assert server.restart().socket("overlay").greeting["overlay"] == {"theme": "neon"}
    assert server.request("PUT", "/api/overlay", json={"css": "x" * 70_000}).status_code == 413


def test_the_gm_is_told_when_nothing_can_be_saved_and_when_it_can_again(server):
    console = server.socket()
    server.call(lambda hub: hub.campaign._writer.write(lambda sql: sql.execute("PRAGMA query_only = ON")))
    assert server.attempt("roll", server.key("gm"), formula="1")["code"] == "not_saved"
    assert "readonly" in console.expect("signal", code="not_saved")["message"]
    server.socket().expect("signal", code="not_saved")
    server.command("roll", formula="2")
    console.expect("signal", code="saving_again")
    assert [entry["total"] for entry in server.state()["log"]] == [2]


def test_a_command_that_cannot_be_shown_is_saved_and_the_screens_reconnect(server, monkeypatch, caplog):
    overlay = server.socket("overlay")
    with monkeypatch.context() as broken:
        broken.setattr(Publication, "frame", lambda *_: 1 / 0)
        server.command("roll", formula="7")
    assert overlay.close_code() == 1011
    assert server.socket("overlay").greeting["state"]["log"][-1]["total"] == 7
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()
