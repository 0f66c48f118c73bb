"""The socket over plain requests. test_access.py and test_secrets.py cover its seats and secrets."""

import json
import socket

import pytest

from companion.serving import polling
from tests.support.server import until


def opened(server, seat="gm"):
    return server.request("POST", "/api/polling", None, json={"type": "hello", "key": server.key(seat)}).json()


def receive(server, ticket, turn):
    return server.request("POST", f"/api/polling/receive?turn={turn}", ticket)


def screens(server):
    return server.call(lambda hub: len(list(hub.screens)))


def test_it_gets_the_same_messages_as_a_real_socket(server):
    real, polled = server.socket("overlay"), server.socket("overlay", polled=True)
    for number in range(20):
        server.command("chat", text=f"Żółć\n{number}")
    server.post("/api/commands", {"type": "signal", "signal": "overlay.clear"})
    assert real.greeting == polled.greeting
    assert len(heard := real.drain()) == 21
    assert polled.drain() == heard


def test_messages_of_one_request_run_in_order_and_a_repeat_counts_once(server):
    polled = server.socket(polled=True)
    commands = [{"id": str(number), "type": "chat", "text": f"line {number}"} for number in (0, 1, 2, 1)]
    polled.send("\n".join(map(json.dumps, commands)))
    assert [polled.expect("ack")["id"] for _ in commands] == ["0", "1", "2", "1"]
    assert [entry["parts"] for entry in server.state()["log"]] == [["line 0"], ["line 1"], ["line 2"]]


@pytest.mark.parametrize(
    ("key", "origin", "code", "closed"),
    [("wrong", None, "bad_key", 4401), ("gm", "https://other.example", "foreign_origin", 4403)],
)
def test_a_refusal_gives_its_reason_and_no_ticket(server, key, origin, code, closed):
    polled = server.socket(key, origin, polled=True)
    assert (polled.greeting["code"], polled.close_code(), polled.ticket) == (code, closed, None)


def test_a_replaced_key_ends_it(server):
    polled = server.socket("watch", polled=True)
    server.post("/api/keys/replace", {"seats": ["watch"]})
    server.command("chat", text="after")
    assert polled.close_code() == 4401
    assert "after" not in "".join(polled.raw)


def test_a_repeated_request_ends_it_rather_than_skip_a_frame(server):
    ticket = opened(server, "overlay")["ticket"]
    server.command("chat", text="lost on the way")
    assert "lost on the way" in receive(server, ticket, 1).text
    assert receive(server, ticket, 1).json()["code"] == "socket_closed"
    assert receive(server, ticket, 2).status_code == 404
    until(lambda: not screens(server))


def test_a_ticket_opens_no_route(server):
    assert server.request("GET", "/api/state", opened(server)["ticket"]).status_code == 401


def test_a_quiet_table_answers_with_nothing_and_a_page_that_stops_asking_is_gone(server, monkeypatch):
    ticket = opened(server, "overlay")["ticket"]
    monkeypatch.setattr(polling, "HOLD_SECONDS", 0.05)
    monkeypatch.setattr(polling, "ABSENT_SECONDS", 0.5)
    assert receive(server, ticket, 1).json() == {"messages": [], "ticket": ticket}
    until(lambda: not screens(server), 10)


def test_a_page_that_is_closed_is_gone_at_once(server):
    ticket = opened(server, "overlay")["ticket"]
    with socket.create_connection(("127.0.0.1", server.port)) as page:
        head = f"POST /api/polling/receive?turn=1 HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {ticket}\r\n\r\n"
        page.sendall(head.encode())
        server.get("/health")
        assert screens(server) == 1
    until(lambda: not screens(server), polling.HOLD_SECONDS / 2)


def test_a_page_that_reads_nothing_is_dropped(server):
    ticket = opened(server, "overlay")["ticket"]
    server.call(lambda hub: [hub.screens.broadcast({"type": "signal", "x": "x" * 2**20}) for _ in range(4)])
    assert receive(server, ticket, 1).json()["closed"] == 1006


def test_a_message_past_the_limit_is_refused(server):
    answer = server.request("POST", "/api/polling/send", opened(server)["ticket"], content=b" " * (2**18 + 1))
    assert answer.status_code == 413


def test_stopping_the_server_closes_it(server):
    polled = server.socket("overlay", polled=True)
    polled.drain()
    server.stop()
    assert polled.close_code() in (1012, 1006)  # The second, if it was between two requests.
