from tests.support.server import until


def test_a_polling_viewer_gets_what_a_socket_gets(server, relay):
    real, polled = relay.socket(), relay.socket(polled=True)
    server.command("roll", formula="2d6", faces=[3, 4])
    server.command("roll", formula="1d6", mode="gm")
    server.command("chat", text="end")
    assert polled.greeting == real.greeting
    assert [polled.expect("frame") for _ in range(2)] == [real.expect("frame") for _ in range(2)]
    assert polled.ask("roll", formula="1")["code"] == "wrong_seat"
    assert relay.get("/health")["viewers"] == 2


def test_it_counts_against_the_relays_room(server, start_relay):
    relay = start_relay(link=server.link("watch"), max_viewers=1).live()
    first, second = relay.socket(polled=True), relay.socket(polled=True)
    assert (second.greeting["code"], second.close_code()) == ("relay_full", 4429)
    assert relay.request("POST", "/api/polling/receive?turn=0", first.ticket).status_code == 404
    until(lambda: relay.get("/health")["viewers"] == 0)


def test_a_body_past_the_limit_is_refused(relay):
    assert relay.request("POST", "/api/polling", content=b" " * 5_000).status_code == 413
