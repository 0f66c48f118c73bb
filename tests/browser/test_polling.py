"""Pages whose WebSockets fail, as some of Safari's do."""

import asyncio
import contextlib
import time

import pytest
from playwright.sync_api import expect

from companion.serving.polling import PolledSocket
from tests.browser.phones import create, rolls, said, seat
from tests.support.console import Console
from tests.support.relay import Threaded
from tests.support.server import until

FAULTS = {
    "never opens": "window.WebSocket = class { static CONNECTING = 0; static OPEN = 1; static CLOSED = 3;"
    " readyState = 0; close() {} }",
    "is refused": "window.WebSocket = class extends WebSocket { constructor(to) { super(`${to}/nowhere`) } }",
    "keeps dropping": "window.WebSocket = class extends WebSocket { constructor(to) {"
    " super(to); this.addEventListener('message', () => setTimeout(() => this.close(), 20)) } }",
}


def broken(open_page, fault="is refused"):
    def open_(url=None, **options):
        page = open_page(**options)
        page.add_init_script(FAULTS[fault])
        if url:
            page.goto(url)
        return page

    return open_


def polling(server):
    return server.call(lambda hub: [isinstance(screen._transport, PolledSocket) for screen in hub.screens])


@pytest.mark.parametrize("fault", FAULTS)
def test_a_phone_plays_on(server, open_page, fault):
    create(server)
    phone = seat(broken(open_page, fault), server)
    until(lambda: polling(server) == [True])
    phone.tab("Log")
    for number in range(5):
        phone.say(f"line {number}")
    server.command("roll", formula="1d6", label="Hidden", mode="gm")
    server.command("chat", text="From the GM")
    expect(phone.log).to_contain_text("From the GM")
    expect(phone.log).to_contain_text("line 4")
    expect(phone.log).not_to_contain_text("Hidden")
    assert [text for text in said(server) if "line" in text] == [f"line {number}" for number in range(5)]
    phone.page.close()
    until(lambda: not polling(server), 8)


def test_a_roll_whose_answer_is_lost_counts_once_and_a_restart_is_outlasted(server, open_page):
    create(server)
    phone, lost = seat(broken(open_page), server), []

    def lose_the_first_ack(route):
        answer = route.fetch(url=route.request.url.replace("table.lan", "127.0.0.1"))
        if '"ack"' in answer.text() and not lost:
            lost.append(answer)
            return route.abort()
        return route.fulfill(response=answer)

    phone.page.route("**/api/polling/receive*", lose_the_first_ack)
    phone.tap("Any dice")
    server.command("chat", text="Ends the request that was already waiting")
    phone.submit()
    expect(phone.button("Done")).to_be_visible()
    assert (len(lost), len(rolls(server))) == (1, 1)
    phone.page.unroute_all(behavior="ignoreErrors")
    phone.tap("Done")
    phone.tab("Log")
    server.restart()
    server.command("chat", text="Back again")
    expect(phone.log).to_contain_text("Back again")


def test_the_console_the_overlay_and_both_watch_pages_carry_on(server, open_page):
    create(server)
    open_ = broken(open_page)
    gm = Console(open_, server)
    with contextlib.closing(Threaded(link=server.link("watch"))) as relay:
        pages = [open_(link) for link in (server.link("overlay"), server.link("watch"), relay.live().url)]
        server.command("character.set", character="mara", name="Żmija")
        for page in pages:
            expect(page.locator("[data-widget=party]")).to_contain_text("Żmija")
    gm.go("Players")
    gm.click("Replace the keys")
    gm.submit("Replace the keys")
    expect(pages[1].get_by_role("status")).to_contain_text("no longer works")
    server.command("character.set", character="mara", name="Vex")
    expect(pages[0].locator("[data-widget=party]")).to_contain_text("Vex")
    expect(gm.page.get_by_role("banner")).to_contain_text("Connected")


def test_a_server_that_stalls_is_no_reason_to_poll(server, open_page):
    def drop_and_stall(hub):
        for screen in hub.screens:
            screen._transport.abort()
        asyncio.get_running_loop().call_soon(time.sleep, 6)

    open_page(server.link("watch"))
    until(lambda: polling(server))
    server.call(drop_and_stall)
    server.get("/health")
    until(lambda: polling(server))
    assert polling(server) == [False]


def test_a_server_that_was_away_is_no_reason_to_poll(server, open_page):
    create(server)
    phone, asked = seat(open_page, server), []
    phone.page.on("requestfailed", lambda request: asked.append(request.url))
    server.stop()
    until(lambda: phone.page.wait_for_timeout(50) or len(asked) >= 2)
    server.start()
    until(lambda: polling(server))
    assert polling(server) == [False]
