"""One evening with the console, a phone and the watch page, all in the same engine."""

import pytest

from companion.packs import builtin_ids
from companion.serving.polling import PolledSocket
from tests.browser.phones import rolls, said
from tests.platforms import evening
from tests.platforms.evening import LAPTOP, LOG, PHONE
from tests.support.server import PHONE_HOST, until

pytestmark = pytest.mark.parametrize("engine", ["webkit", "firefox"])
REFUSE_SOCKETS = "() => { window.WebSocket = class extends WebSocket { constructor(to) { super(`${to}/none`) } } }"


def roll(phone, *faces):
    phone.fill("Die 1", faces[0])
    phone.fill("Die 2", faces[1])
    phone.submit("Roll*")


def say(page, text):
    page.fill("Message or roll", f"{text}\n")


def make_a_character(phone):
    phone.shows("main", "Who are you playing?")
    phone.look("lobby")
    phone.click("New character")
    phone.fill("Name", "Żaba")
    phone.click("Cool: one more", "Cool: one more", "Green")
    phone.look("new-character")
    phone.submit("Create*")
    phone.shows("h1", "Żaba")


def sneak_in_and_choose(phone):
    phone.click("All moves")
    phone.look("moves")
    phone.click("Sneak in*", "Real dice")
    phone.look("roll")
    roll(phone, 4, 2)
    phone.shows("dialog [role=status]", "8")
    phone.click("Nobody notices you.")
    phone.look("choice")
    phone.click("Confirm", "Done")
    phone.lacks("dialog")


def suffer_harm(phone):
    phone.shows(".dock", "Suffer harm")
    phone.look("asked")
    phone.click("*", within=".dock")
    phone.click("Roll…")
    roll(phone, 1, 1)
    phone.shows("dialog [role=status]", "5")
    phone.click("Done")


def test_an_evening(server, open_window):
    server.put("/api/overlay", {"card_ms": 120_000})
    gm = open_window("console", server.link("gm", PHONE_HOST), LAPTOP)
    phone = open_window("phone", server.link("join", PHONE_HOST), PHONE)
    watch = open_window("watch", server.link("watch", PHONE_HOST), PHONE)

    make_a_character(phone)
    evening.make_clocks(gm)
    phone.shows("main", "The alarm")
    watch.shows(".clock", "The alarm", "2 / 8")

    sneak_in_and_choose(phone)
    gm.shows(LOG, "Sneak in", "Nobody notices you.")
    watch.shows(".log .card", "Sneak in", "8", "Nobody notices you.")

    evening.deal_harm(gm, "Żaba")
    suffer_harm(phone)
    watch.shows(".character", "Żaba", "9:00")
    evening.undo_a_tick(gm)
    phone.click("Table", within="nav")
    phone.look("table")
    for tab, text in (("Sheet", "Cool"), ("Rules", "Act under pressure"), ("Log", "Sneak in")):
        phone.click(f"{tab}*", within="nav")
        phone.shows("main", text)
        phone.look(tab.lower())

    say(phone, "Kto tam?")
    gm.shows(LOG, "Kto tam?")
    say(gm, "/r 1d4+1d6+1d8+1d10+1d12+1d20")
    watch.shows(".die[data-sides='20'][data-face]")
    watch.look("dice")
    phone.shows(LOG, "1d20")
    gm.look("table")

    # A reload keeps the seat, and what is said while the server is down arrives once it is back.
    phone.window.reload()
    phone.shows("h1", "Żaba")
    phone.click("Log*", within="nav")
    server.stop()
    phone.shows("header [role=status]", "Reconnecting")
    say(phone, "Still here")
    phone.look("offline")
    server.start()
    gm.shows(LOG, "Still here")
    gm.click("Tick The alarm")
    watch.shows(".clock", "3 / 8")
    watch.lacks(".live .card")
    watch.look("table")

    assert [entry["total"] for entry in rolls(server) if "move" in entry] == [8, 5]
    assert said(server) == ["Kto tam?", "Still here"]
    assert [page for page in (phone, watch) if "traitor" in page.texts("body")[0]] == []


def test_a_phone_whose_sockets_fail_plays_on_over_requests(server, open_window):
    server.command("character.create", name="Żaba")
    phone = open_window("polling", server.link("join", PHONE_HOST), PHONE)
    phone.click("Żaba*")
    phone.click("Log*", within="nav")
    phone.window.run(REFUSE_SOCKETS)
    server.restart()
    server.command("chat", text="From the GM")
    phone.shows(LOG, "From the GM")
    say(phone, "/r 3d8")
    until(lambda: rolls(server))
    phone.shows(LOG, "3d8")
    assert server.call(lambda hub: [type(screen._transport) for screen in hub.screens]) == [PolledSocket]


def test_the_consoles_other_pages_in_the_dark(server, open_window):
    server.command("character.create", name="Żaba")
    server.command("clock.create", name="The alarm")
    server.command("clock.create", name="The traitor", visibility="secret")
    gm = open_window("console", server.link("gm", PHONE_HOST), LAPTOP)
    evening.go(gm, "Settings")
    gm.click("Dark")
    evening.go_on_air_and_off(gm)
    evening.preview_a_handout(gm, "Żaba")
    evening.visit_the_other_pages(gm)
    evening.open_the_game_editor(gm)


def test_every_game_fits_a_phone(serve_inside, open_window):
    server = serve_inside(game="krawedz")
    phone = open_window("game", server.link("join", PHONE_HOST), PHONE)
    phone.click("Settings", "Dark")
    phone.look("settings")
    for game in builtin_ids():
        server.post("/api/campaigns", {"game": game, "language": "en", "name": game})
        server.command("character.create", name="Юра")
        phone.window.open("about:blank")
        phone.window.open(server.link("join", PHONE_HOST))
        phone.click("Юра*")
        phone.shows("[data-theme=dark] h1", "Юра")
        for tab in ("Table", "Sheet"):
            phone.click(tab, within="nav")
            phone.shows("nav [aria-current]", tab)
            phone.look(f"{game}-{tab.lower()}")
        phone.click("Moves", within="nav")
        phone.click("*", within="main .moves")
        phone.shows("dialog")
        phone.look(f"{game}-move")
        server.command("roll", formula="2d6", label="A test")
        phone.window.open(server.link("watch", PHONE_HOST))
        phone.shows(".log .card", "A test")
        assert phone.is_legible(phone.look(f"{game}-watch"), "select"), game
