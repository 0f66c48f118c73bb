import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.support.overlay import (
    LOOKS,
    screen_fixture,  # noqa: F401
)

PHONE = {"seat": "watch", "size": (360, 740)}


@pytest.fixture
def evening(server):
    server.command("character.create", character="mara", name="Mara")
    server.command("clock.create", name="Alarm", segments=6)
    server.command("clock.create", name="Traitor", segments=6, visibility="secret")
    server.command("npc.create", npc="gang", foe="block_gang", visibility="public")
    server.command("npc.create", npc="spy", name="Traitor")
    server.command("turns.start", among=["mara", "spy", "gang"], spotlight=True)
    for to in ("mara", "gang", "mara", "gang"):
        server.command("turns.next", to=to)
    server.command("condition.set", character="mara", condition="own", name="Soaked")
    server.command("story.mark", title="The roof")
    for faces in ([6, 6], [4, 4], [1, 1]):
        server.command("move", character="mara", move="act_under_pressure", faces=faces)
    server.command("roll", formula="1d6", label="Ambush", mode="gm")
    return server


def test_a_latecomer_sees_the_table_and_the_log_and_no_secret(screen, evening):
    watch = screen(**PHONE)
    assert watch.texts(".character-name, .clock-name") == ["Mara", "Alarm"]
    assert watch.texts(".log .card-total") == ["2", "8", "12"]
    assert "Traitor" not in watch.page.content() and "Ambush" not in watch.page.content()
    assert watch.count(".die") == 0


def test_it_shows_the_fight_and_tells_rounds_but_not_turns(screen, evening):
    watch = screen(**PHONE)
    assert watch.texts(".turns-round, .fighter-name") == ["Round 2", "Mara", "Block gang"]
    assert watch.texts(".condition, .foe-name, .foe-number") == ["Soaked", "Block gang", "Harm 0"]
    assert watch.texts(".aside")[1:4] == ["Mara: now Soaked", "Round 2: Mara has the spotlight", "A fight begins"]
    watch.do("turns.end")
    assert watch.texts("h2:visible") == ["Characters", "Foes and others", "Clocks", "So far"]


def test_a_roll_joins_the_log_only_when_its_dice_land_and_a_tap_sends_its_card_away(screen):
    watch = screen(**PHONE)
    watch.do("roll", formula="2d6", faces=[2, 5])
    watch.advance(1300)
    assert (watch.count(".die"), watch.count(".card-total")) == (2, 0)
    watch.advance(150)
    assert watch.texts(".card-total") == ["7", "7"]
    watch.page.mouse.click(180, 700)
    assert watch.count(".live .card") == 0


def test_its_own_delay_keeps_a_roll_from_it_while_the_overlay_plays(screen, server):
    server.put("/api/overlay", {"watch_delay_ms": 120_000})
    watch, overlay = screen(**PHONE), screen()
    overlay.play("roll", formula="1d6", faces=[5])
    watch.advance(1450)
    assert (overlay.count(".card-total"), watch.count(".card, .die")) == (1, 0)
    server.put("/api/overlay", {})
    watch.hear()
    watch.advance(1450)
    assert watch.texts(".log .card-total") == ["5"]


def test_it_speaks_the_viewers_language_and_lets_them_change_it(screen, evening):
    watch = screen(**PHONE, locale="ru")
    assert watch.texts("h2:visible")[1] == "Персонажи"
    assert watch.page.evaluate("document.documentElement.scrollWidth") == 360
    watch.page.locator("select").select_option("de")
    watch.wait("document.body.textContent.includes('Charaktere')")


def test_a_dead_link_says_so_and_a_good_one_works_after_it_whether_new_or_seen_before(open_page, evening):
    page = open_page(phone=True)
    for dead in ("old-key", "older-key"):
        page.goto(f"{evening.url}/watch#{dead}")
        page.get_by_text("This link no longer works").wait_for()
        page.goto(evening.link("watch"))
        page.get_by_text("Alarm", exact=True).wait_for()
    page.reload()
    page.get_by_text("Alarm", exact=True).wait_for()


@pytest.mark.parametrize("theme", LOOKS)
def test_it_is_accessible_in_each_theme(open_page, evening, theme):
    evening.put("/api/overlay", {"theme": theme})
    page = open_page(evening.link("watch"), phone=True)
    page.locator(".log .card").first.wait_for()
    assert [(fault["id"], fault["nodes"][0]["html"]) for fault in Axe().run(page).response["violations"]] == []


def test_statistics_keep_a_name_on_one_line(screen, evening):
    evening.command("show", what="statistics", to="stream")
    watch = screen(**PHONE)
    watch.wait("document.querySelector('.tally')")
    lines = """(cell) => {
      const range = new Range();
      range.selectNodeContents(cell);
      return range.getClientRects().length;
    }"""
    assert watch.page.locator(".tally tbody td").first.evaluate(lines) == 1
