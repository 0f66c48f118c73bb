import contextlib
import json
import socket

import pytest
from websockets.frames import Frame, Opcode

from companion.client import apply_frame
from companion.relay import audience, limits
from tests.support.server import until
from tests.support.socket import Socket

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def quick_sweeps(monkeypatch):
    monkeypatch.setattr(limits, "SWEEP_SECONDS", 0.02)


@pytest.fixture(autouse=True, params=[True, False] if audience.DIRECT else [False], ids=lambda it: f"direct={it}")
def both_ways_of_writing(request, monkeypatch):
    monkeypatch.setattr(audience, "DIRECT", request.param)


@pytest.fixture
def stalled(relay):
    """A viewer on a thin line, who reads no more until ``receive`` is called."""
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    line.connect(("127.0.0.1", relay.port))
    viewer = Socket(f"ws://127.0.0.1:{relay.port}/ws", sock=line, ping_interval=None, close_timeout=0)
    viewer.hello("")
    with viewer.connection.recv_flow_control:
        yield viewer
    viewer.abandon()


def fill_the_line(server, relay):
    """Long chat lines, until somebody is being skipped and has missed one."""
    for count in range(1, 2_000):
        lagging = any(seen is not None for seen in list(relay.relay.audience.viewers.values()))
        server.command("chat", text=f"{count} " + "ж" * 1_900)
        if lagging:
            return count
    raise AssertionError("The relay buffered it all.")


def test_a_lagging_viewer_is_skipped_and_then_given_the_present(server, relay, stalled):
    other = relay.socket()
    sent = fill_the_line(server, relay)
    assert len([other.expect("frame") for _ in range(sent)]) == sent
    buffers = [viewer.transport.get_write_buffer_size() for viewer in list(relay.relay.audience.viewers)]
    assert 0 < max(buffers) < 4 * limits.MAX_UNSENT
    stalled.connection.recv_flow_control.release()
    state = stalled.expect("snapshot")["state"]
    assert len(stalled.raw) - 2 < sent
    server.command("roll", formula="1d6")
    message = stalled.receive()
    state = apply_frame(state, message, 50) if message["type"] == "frame" else message["state"]
    assert state == server.state("watch")
    stalled.connection.recv_flow_control.acquire()


def test_a_viewer_who_never_catches_up_is_dropped_however_much_they_say(server, relay, stalled, monkeypatch):
    fill_the_line(server, relay)
    monkeypatch.setattr(limits, "PING_SECONDS", 0.1)
    monkeypatch.setattr(limits, "SILENT_SECONDS", 0.3)
    monkeypatch.setattr(limits, "MESSAGE_COST", 0)

    def is_gone():
        with contextlib.suppress(OSError):
            stalled.connection.socket.send(Frame(Opcode.PONG, b"").serialize(mask=True))
        return not relay.relay.audience.viewers

    until(is_gone)


def test_a_dead_viewer_is_dropped_and_a_quiet_one_answers_pings(relay, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGE_COST", 0)
    quiet = relay.socket()
    (seat,) = relay.relay.audience.viewers
    joined = seat.heard
    monkeypatch.setattr(limits, "PING_SECONDS", 0.05)
    until(lambda: seat.heard > joined)
    with quiet.connection.recv_flow_control:
        monkeypatch.setattr(limits, "SILENT_SECONDS", 0.2)
        until(lambda: not relay.relay.audience.viewers)


def test_viewers_who_vanish_mid_stream_disturb_nobody(server, relay):
    staying = relay.socket()
    for number in range(10):
        relay.socket().abandon()
        server.command("roll", formula="1d6", label=str(number))
        assert staying.receive()["entry"]["label"] == str(number)
    until(lambda: relay.get("/health")["viewers"] == 1)


def test_a_flood_is_cut_off_and_the_others_watch_on(server, relay):
    flooder, other = relay.socket(), relay.socket()
    flooder.connection.socket.sendall(Frame(Opcode.TEXT, b'{"type":"ping"}').serialize(mask=True) * 500)
    assert flooder.close_code() == 4429
    assert flooder.messages[-1]["code"] == "flooding"
    assert len(flooder.raw) < 200
    server.command("roll", formula="1d6")
    assert other.receive()["type"] == "frame"


def test_a_long_message_ends_the_socket(relay):
    viewer = relay.socket()
    viewer.send("x" * (limits.MAX_MESSAGE + 1))
    assert viewer.close_code() == 1009


def test_nonsense_gets_an_error_in_the_viewers_language(relay):
    viewer = relay.socket(language="pl")
    for text in ("{", "[]", "null", b"\xff", '{"type": {}}', '{"type": "query", "id": []}', "[" * 1_000):
        viewer.send(text)
        assert viewer.receive()["type"] == "error"
    assert "Przekaźnik" in viewer.ask("query", query="log")["message"]
    viewer.send({"type": "language", "language": "de"})
    assert "Relay" in viewer.ask("query", query="log")["message"]


def test_a_message_may_come_in_fragments(relay):
    viewer = relay.socket()
    viewer.connection.send(['{"type":', '"ping"}'])
    assert viewer.receive() == {"type": "pong"}


def test_a_socket_must_say_hello_first_and_soon(relay, monkeypatch):
    rude = Socket(f"ws://127.0.0.1:{relay.port}/ws")
    rude.send({"type": "ping"})
    assert rude.close_code() == 1008
    assert json.loads(rude.raw[0])["code"] == "hello_first"
    mute = Socket(f"ws://127.0.0.1:{relay.port}/ws")
    monkeypatch.setattr(limits, "GREETING_SECONDS", 0.05)
    assert mute.close_code() is None
    assert mute.raw == []


def test_a_full_relay_says_so_and_has_room_again_when_one_leaves(server, start_relay):
    relay = start_relay(link=server.link("watch"), max_viewers=2).live()
    first, _, third = relay.socket(), relay.socket(), relay.socket()
    assert third.greeting["code"] == "relay_full"
    first.connection.close()
    assert first.connection.close_code == 1000
    assert relay.socket().greeting["type"] == "snapshot"
