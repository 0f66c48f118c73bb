"""Who may do what, written out in full. A new command, query, signal or route fails here until it is listed."""

import contextlib
import re
import runpy
from pathlib import Path
from typing import get_args

import pytest

from companion.server import messages
from companion.server.routes import ROUTES
from companion.table import COMMANDS
from companion.table.commands.base import Part

SEATS = "gm player overlay watch buttons bridge"
REFUSALS = ("wrong_seat", "forbidden")

WHO_COMMANDS = {
    "gm": """action.delete action.save award character.die character.retire character.revive clock.create clock.move
        clock.reveal clock.set injury.set note.create note.set npc.create npc.harm npc.ram npc.set player.remove
        request.answer roll.adjust roll.request session.end session.start settings.set show show.clear story.mark
        time.pass tokens.change xcard.clear npc.copy threat.create threat.set turns.end turns.join turns.leave
        turns.move turns.next turns.start threat.portent table.guide orphans.forget""",
    "gm player": """advance bond.change bond.set bonus.grant bonus.remove character.create character.release
        character.set character.step character.toggle chat clock.tick entry.apply entry.reveal entry.strike harm heal
        hold.spend motor_pool.take move project.add project.remove prompt.answer prompt.dismiss redo reroll roll
        skill.raise table.draw track.change undo xcard attack condition.set item.add item.give item.remove item.set
        item.step item.use sheet.set progress.create progress.set progress.mark momentum.burn asset.add asset.set
        bond.write bond.erase""",
    "player": "character.claim character.request",
    "bridge": "bridge.roll",
}
WHO_ASKS = {
    "gm": "award",
    "gm player": "odds moves undo",
    "gm player overlay watch buttons": "log statistics",
}
WHO_SIGNALS = {"gm": "overlay.clear overlay.test"}
WHO_CALLS = {
    f"{SEATS} join stranger": """GET:/ GET:/gm GET:/play GET:/overlay GET:/watch GET:/health GET:/favicon.ico
        GET:/locales/{language}.json GET:/fonts/{face}.woff2 GET:/api/prints/{ticket} POST:/api/polling
        POST:/api/polling/send POST:/api/polling/receive POST:/api/pairing""",
    SEATS: "GET:/api/state POST:/api/commands GET:/api/pack",
    "gm player overlay watch buttons": "POST:/api/queries GET:/api/pictures/{picture}",
    "gm player": "POST:/api/pictures",
    "player": "POST:/api/characters/{character}/print",
    "join": "POST:/api/join",
    "buttons": "GET:/do/{action} POST:/do/{action}",
    "gm": """GET:/api/links GET:/api/links/{role}.svg POST:/api/keys/replace GET:/api/network PUT:/api/network
        GET:/api/overlay PUT:/api/overlay GET:/api/games GET:/api/campaigns POST:/api/campaigns
        POST:/api/campaigns/restore PATCH:/api/campaigns/{campaign} POST:/api/campaigns/{campaign}/open
        POST:/api/campaigns/{campaign}/archive GET:/api/campaigns/{campaign}/file GET:/api/campaigns/{campaign}/backups
        POST:/api/campaigns/{campaign}/backups/{backup} POST:/api/demo POST:/api/import GET:/api/foundry/export.zip
        GET:/api/foundry/module.zip GET:/api/handouts GET:/api/handouts/{kind} GET:/api/discord PUT:/api/discord
        GET:/api/bestiary POST:/api/bestiary POST:/api/bestiary/{foe} DELETE:/api/bestiary/{foe}
        POST:/api/games GET:/api/editor/form GET:/api/editor/shelf POST:/api/editor/shelf DELETE:/api/games/{game}
        GET:/api/games/{game}/file POST:/api/games/{game}/bring-back POST:/api/games/{game}/play
        POST:/api/games/{game}/open POST:/api/games/{game}/check POST:/api/games/{game}/save
        POST:/api/games/{game}/rename POST:/api/games/{game}/uses POST:/api/games/{game}/move
        POST:/api/games/{game}/rows POST:/api/games/{game}/trial POST:/api/games/{game}/print
        POST:/api/games/{game}/versions POST:/api/games/{game}/restore POST:/api/games/{game}/todos
        POST:/api/tunnel DELETE:/api/tunnel POST:/api/pairing/confirm POST:/api/browser""",
}
# Well formed, so that only the seat can be the reason for a refusal. Any other field is the word "x".
VALUES = {"character": "mara", "characters": ["mara"], "formula": "1d6", "command": {"type": "undo"}, "what": "note"}
VALUES |= dict.fromkeys(("amount", "by", "total", "value", "danger", "portent"), 1) | {"on": True, "among": []}


def descendants(model):
    return [it for child in model.__subclasses__() for it in (child, *descendants(child))]


def allowed(table):
    return {name: set(seats.split()) for seats, names in table.items() for name in names.split()}


@pytest.fixture
def keys(server):
    server.command("character.create", character="mara", name="Mara")
    return {seat: server.join("mara") if seat == "player" else server.key(seat) for seat in SEATS.split()}


@pytest.fixture(params=["socket", "polled", "http"])
def heard_from(request, server, keys):
    """The seats whose message is not turned away for who they are."""
    sockets = {seat: server.socket(key, polled=request.param == "polled") for seat, key in keys.items()}

    def heard_from_(type_, **fields):
        heard = set()
        for seat, key in keys.items():
            before = server.hub.campaign.now.seq
            if request.param != "http":
                answer = sockets[seat].ask(type_, **fields)
            else:
                answer = server.attempt(type_, key, **fields)
            assert answer.get("code") not in ("server_fault", "unknown_command"), answer
            if answer.get("code") in REFUSALS:
                assert server.hub.campaign.now.seq == before
            else:
                heard.add(seat)
            if type_ in ("character.release", "character.retire", "character.die") and answer["type"] == "ack":
                server.command("undo", entry=answer["entry"])
        return heard

    return heard_from_


def test_every_command_against_every_seat(heard_from):
    def body(model):
        required = [name for name, field in model.model_fields.items() if field.is_required()]
        values = VALUES | {"field": "armor" if "by" in required else "highlights"}
        return {name: values.get(name, "x") for name in required if name not in ("id", "type")}

    assert {name: heard_from(name, **body(model)) for name, model in COMMANDS.items()} == allowed(WHO_COMMANDS)


def test_every_query_against_every_seat(heard_from):
    names = runpy.run_path(str(Path(__file__).parents[2] / "docs" / "make_protocol.py"))["QUERIES"]
    assert {model for model in descendants(Part) if "query" in model.model_fields} == set(names.values())
    assert {name: heard_from("query", query=name) for name in names} == allowed(WHO_ASKS)


def test_every_signal_and_saved_actions_against_every_seat(heard_from):
    names = get_args(messages.Signal.model_fields["signal"].annotation)
    assert {name: heard_from("signal", signal=name) for name in names} == allowed(WHO_SIGNALS)
    assert heard_from("action.run", action="clear") == {"gm", "buttons"}


def test_every_route_against_every_key(server, keys):
    keys |= {"join": server.key("join"), "stranger": "wrong"}

    def let_in(method, path):
        statuses = {seat: server.request(method, path, key, content=b"x").status_code for seat, key in keys.items()}
        assert max(statuses.values()) < 500
        assert server.request(method, path, None).status_code == statuses["stranger"]
        return {seat for seat, status in statuses.items() if status not in (401, 403)}

    found = {f"{verb}:{it.path}": let_in(verb, re.sub("[{}]", "", it.path)) for it in ROUTES for verb in it.methods}
    assert found == allowed(WHO_CALLS)


def test_a_refusal_for_the_kind_of_key_gives_the_id_back(server):
    for path, seat in (("/api/commands", "join"), ("/api/commands", "watch"), ("/api/queries", "bridge")):
        answer = server.request("POST", path, seat, json={"id": "mine", "type": "roll", "formula": "1"})
        assert (answer.status_code, answer.json()["code"], answer.json()["id"]) == (403, "wrong_seat", "mine")


def test_a_player_cannot_act_for_a_character_that_they_do_not_hold(server, keys):
    other, before = server.join(), server.state()
    for name in WHO_COMMANDS["gm player"].split():
        fields = COMMANDS[name].model_fields
        if "character" in fields and name != "character.create":
            body = {field: VALUES.get(field, "x") for field in fields if fields[field].is_required()}
            body |= {"character": "mara", "id": name, "type": name, "move": "act_under_pressure"}
            answer = server.request("POST", "/api/commands", other, json={it: body[it] for it in body if it in fields})
            assert answer.json()["type"] == "error", name
    assert server.state() == before


def test_no_key_reaches_a_log_or_another_seat(server, keys, caplog, capfd, monkeypatch):
    """Not even when a request that carries one makes the server fail."""
    keys["join"] = server.key("join")
    sockets = {seat: server.socket(key) for seat, key in keys.items()}
    with monkeypatch.context() as patch:
        patch.setattr(messages.Messages, "answer", lambda *_: 1 / 0)
        assert server.request("GET", f"/do/clear?key={keys['buttons']}", None).status_code == 500
        sockets["watch"].send({"type": "roll", "key": keys["watch"]})
        sockets["watch"].close_code()
    server.command("roll", formula="1")
    new = server.post("/api/keys/replace", {"seats": ["gm", "join", "buttons", "bridge", "watch"]})
    secret = {*keys.values(), *(link["key"] for link in new.values())}
    for seat, socket in sockets.items():
        with contextlib.suppress(Exception):
            socket.drain()
        assert [key for key in secret if key in "".join(socket.raw)] == [], seat
    logged = [caplog.handler.format(record) for record in caplog.records if not record.name.startswith("httpx")]
    assert "ZeroDivisionError" in "".join(logged)
    assert [key for key in secret if key in "".join([*logged, *capfd.readouterr()])] == []
    caplog.clear()
