import pytest

pytestmark = pytest.mark.slow

ROLES = ("gm", "join", "overlay", "watch", "buttons", "bridge")


def status(server, key):
    return server.request("GET", "/api/state", key).status_code


@pytest.mark.parametrize("key", ["", "wrong", "żółć", None, 5])
def test_a_socket_with_a_bad_key_is_told_so_and_closed(server, key):
    socket = server.socket(key)
    assert (socket.greeting["code"], socket.close_code()) == ("bad_key", 4401)


def test_read_only_seats_cannot_command(server):
    for seat in ("overlay", "watch", "buttons", "bridge"):
        assert server.attempt("roll", seat, formula="1")["type"] == "error"
    assert server.socket("join").greeting["code"] == "join_first"
    assert server.state()["log"] == []


def test_only_a_saved_action_takes_its_key_from_the_url(server):
    assert server.request("GET", f"/api/state?key={server.key('gm')}", None).status_code == 401
    assert server.request("GET", f"/do/clear?key={server.key('gm')}", None).status_code == 403


def test_replacing_keys_ends_the_old_ones_while_the_asker_seated_players_and_obs_stay(server):
    server.command("character.create", character="mara", name="Mara")
    old = {role: server.key(role) for role in ROLES}
    seated, loiterer = server.join("mara"), server.join()
    asker, phone, obs = server.socket(socket="mine"), server.socket(seated), server.socket("overlay")
    thieves = [server.socket(key) for key in (old["gm"], old["watch"], old["buttons"], old["bridge"], loiterer)]

    new = server.post("/api/keys/replace", {"socket": "mine"})

    assert [thief.close_code() for thief in thieves] == [4401] * 5
    assert not any(link["key"] in text for link in new.values() for thief in thieves for text in thief.raw)
    assert {status(server, key) for key in (*old.values(), loiterer)} == {401}
    assert asker.expect("signal", signal="key")["key"] == new["gm"]["key"]
    assert obs.expect("signal", signal="key")["key"] == new["overlay"]["key"]
    assert phone.ask("roll", formula="2d6")["type"] == "ack"
    assert len(obs.frames()) == len(asker.frames()) == 1
    server.restart()
    assert [status(server, key) for key in (old["gm"], loiterer, new["gm"]["key"], seated)] == [401, 401, 200, 200]


def test_one_key_can_be_replaced_alone_and_overlays_can_be_cut_too(server):
    before, obs = server.get("/api/links"), server.socket("overlay")
    after = server.post("/api/keys/replace", {"seats": ["overlay"], "keep_overlays": False})
    assert [role for role in ROLES if before[role] != after[role]] == ["overlay"]
    assert obs.close_code() == 4401


def test_a_removed_players_key_ends_at_once_and_for_good(server):
    server.command("character.create", character="mara", name="Mara")
    key = server.join("mara")
    phone = server.socket(key)
    server.command("player.remove", player=phone.greeting["state"]["you"]["player"])
    assert phone.close_code() == 4401
    assert status(server, key) == status(server.restart(), key) == 401


def test_the_console_hears_of_an_overlay_that_tries_a_dead_link(server):
    console = server.socket()
    assert console.expect("signal", signal="presence")["dead_link"] is False
    server.socket("an-old-key", page="overlay")
    console.expect("signal", dead_link=True)


def test_two_servers_share_a_home_and_both_end_a_replaced_key(serve_inside, tmp_path):
    first, second = (serve_inside(game="krawedz", campaign=tmp_path / name) for name in ("a", "b"))
    assert first.key("join") != second.key("join")
    assert status(second, first.join()) == 401
    console = second.socket()
    first.post("/api/keys/replace")
    assert console.close_code() == 4401
    assert status(second, "gm") == 200


def test_no_key_is_in_the_campaign_file(server):
    keys = [server.key(role) for role in ROLES] + [server.join()]
    server.stop()
    assert [key for key in keys if key.encode() in server.campaign.read_bytes()] == []
