import contextlib
import re

from playwright.sync_api import expect

from tests.support.relay import Threaded, add_mara, add_picture

PATIENCE = 60_000


def test_a_viewer_sees_the_game_on_the_relays_page_and_asks_nobody_else(server, open_page):
    add_mara(server)
    server.command("note.create", note="map", title="The docks", picture=add_picture(server, "blue"))
    with contextlib.closing(Threaded(link=server.link("watch"))) as relay:
        page, answers = open_page(locale="ru", phone=True), []
        page.on("response", lambda response: answers.append((response.url, response.status)))
        page.goto(relay.live().url)
        expect(page.locator("[data-widget=party] img")).to_be_visible(timeout=PATIENCE)

        server.command("roll", formula="2d6+1", label="Leap the gap", faces=[6, 4], character="mara")
        expect(page.locator("[data-widget=log]")).to_contain_text(re.compile(r"Leap the gap.*11"), timeout=PATIENCE)

        portrait = add_picture(server, "green", "portrait")
        server.command("npc.create", npc="gang", foe="block_gang", visibility="veiled", portrait=portrait)
        server.command("turns.start")
        expect(page.locator(".foe img")).to_be_visible(timeout=PATIENCE)
        expect(page.locator(".turns-round")).to_have_text("Раунд 1", timeout=PATIENCE)

        shown = page.locator("[data-widget=shown]")
        server.command("show", what="note", item="map", to="stream")
        expect(shown.locator("img")).to_be_visible(timeout=PATIENCE)
        server.command("show", what="move", item="threaten", to="stream")
        name = server.get("/api/pack?lang=ru")["pack"]["moves"]["threaten"]["name"]
        expect(shown).to_contain_text(name, timeout=PATIENCE)
        server.command("show", what="statistics", to="stream")
        expect(shown).to_contain_text(server.get("/locales/ru.json")["overlay_stats.title"], timeout=PATIENCE)

        assert [(url, status) for url, status in answers if relay.url not in url or status != 200] == []


def test_a_viewer_is_told_while_the_table_is_out_of_reach(server, open_page):
    add_mara(server)
    with contextlib.closing(Threaded(link=server.link("watch"))) as relay:
        page = open_page(relay.live().url, phone=True)
        party, notice = page.locator("[data-widget=party]"), page.get_by_role("status")
        expect(party).to_contain_text("Mara", timeout=PATIENCE)
        server.stop()
        expect(notice).to_contain_text("The table is out of reach", timeout=PATIENCE)
        page.reload()
        expect(notice).to_contain_text("The table is out of reach", timeout=PATIENCE)
        expect(party).to_contain_text("Mara", timeout=PATIENCE)
        server.start()
        expect(page.get_by_text("out of reach")).to_have_count(0, timeout=PATIENCE)
