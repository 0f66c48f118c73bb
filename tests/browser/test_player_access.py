"""Every screen fits a small phone, is worded, and passes axe-core."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from companion.locales import catalogue, translate
from companion.paths import PACKAGE
from tests.browser.phones import Phone, create, rolls, seat
from tests.support.server import until

SIDEWAYS = """[...document.querySelectorAll("body, .page, .dialog-body, .log-scroller")]
    .filter((pane) => pane.scrollWidth > pane.clientWidth).map((pane) => pane.className)"""
NO_WORD_IS_BROKEN = r"""() => {
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    for (const { 0: word, index } of texts.currentNode.data.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (range.getClientRects().length > 1) return false;
    }
  }
  return true;
}"""


def check(page):
    found = Axe().run(page, options={"preload": False, "resultTypes": ["violations"]}).response["violations"]
    assert [(fault["id"], fault["nodes"][0]["html"]) for fault in found] == []
    assert page.evaluate(SIDEWAYS) == []
    assert re.findall(r"\b(?:ui|player|log)\.[a-z_]+|undefined|NaN|\[object", page.inner_text("body")) == []


@pytest.mark.parametrize(
    ("game", "language", "theme"),
    [("krawedz", "ru", "light"), ("cyberpunk-red", "de", "dark"), ("firewall", "pl", "light")],
)
def test_each_screen_is_accessible_and_fits(serve_inside, open_page, game, language, theme):
    server = serve_inside(game=game)
    create(server)
    create(server, "Vex")
    server.command("character.set", character="vex", name="W" * 80)
    server.command("harm", character="mara", amount=2)
    server.command("clock.create", name="Alarm", visibility="veiled")
    server.command("chat", text="W" * 200 + " [[2d6]]")
    phone = Phone(open_page, server, color_scheme=theme, prepare=choose(language))
    page = phone.page
    expect(phone.button(translate(language, "ui.create"))).to_be_visible()
    check(page)
    phone.play("Mara")
    check(page)
    page.locator(".move").first.tap()
    check(page)
    if game == "cyberpunk-red":
        phone.dialog.get_by_role("group", name=translate(language, "ui.move.stat")).get_by_role("button").first.tap()
    phone.submit()
    expect(phone.dialog.get_by_role("status")).to_be_visible()
    check(page)
    page.keyboard.press("Escape")
    for tab in ("moves", "sheet", "log", "rules"):
        phone.tab(translate(language, f"player.tab.{tab}"))
        check(page)


def test_what_waits_to_be_sent_is_accessible_and_fits(server, open_page):
    create(server)
    phone = seat(open_page, server)
    phone.tab("Log")
    server.stop()
    phone.say("W" * 200)
    expect(phone.button("1 to send")).to_be_visible()
    check(phone.page)
    phone.tap("1 to send")
    expect(phone.button("Discard all")).to_be_enabled()
    check(phone.page)


def choose(language):
    return lambda page: page.add_init_script(f"localStorage.setItem('companion:/play:language', '{language}')")


def test_a_move_is_rolled_by_keyboard_and_the_focus_comes_back(server, open_page):
    create(server)
    phone = seat(open_page, server)
    move = phone.page.get_by_role("button", name="Act under pressure", exact=True)
    move.press("Enter")
    modifier = phone.dialog.get_by_role("spinbutton", name="Modifier")
    modifier.press("ArrowUp")
    modifier.press("Enter")
    expect(phone.dialog.get_by_role("status")).to_be_visible()
    phone.page.keyboard.press("Escape")
    expect(move).to_be_focused()
    assert sum(part["value"] for part in rolls(server)[0]["modifiers"]) == 1


def test_every_message_that_the_pages_name_exists():
    folders = [PACKAGE / "web" / name for name in ("shared", "ui", "player")] + [PACKAGE / "mechanisms"]
    source = "".join(path.read_text(encoding="utf-8") for folder in folders for path in folder.rglob("*.js"))
    named = set(re.findall(r'"((?:ui|player|gm)\.[a-z_.]+)"', source))
    assert len(named) > 100
    prefixes = {key[: found.end()] for key in catalogue("en") for found in re.finditer(r"[._]", key)}
    assert named - catalogue("en").keys() - prefixes == set()


@pytest.mark.parametrize("others", [["Константин"], ["Константин", "Oz", "Przemysław Brzęczyszczykiewicz"]])
def test_long_words_stay_whole_and_readable_in_narrow_cards(server, open_page, others):
    for number, name in enumerate(["Mara", "Исследователь", *others]):
        server.command("character.create", character=f"c{number}", name=name, tracks={"harm": 6 - number})
    for name in ("Разоблачение", "Достопримечательность"):
        server.command("clock.create", name=name, visibility="public")
    phone = seat(open_page, server, link=server.link("join").replace("#", "?lang=ru#"))
    expect(phone.page.get_by_role("main")).to_contain_text("Клиническая")
    until(lambda: phone.page.evaluate(NO_WORD_IS_BROKEN))
    server.command("character.set", character="c1", name="W" * 40)
    expect(phone.page.get_by_role("main")).to_contain_text("W" * 40)
    sizes = phone.page.locator(".snug").evaluate_all("all => all.map((one) => getComputedStyle(one).fontSize)")
    assert min(float(size.removesuffix("px")) for size in sizes) == 13


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_nothing_moves_for_whoever_asks_for_reduced_motion(open_page, server, motion, moves):
    server.command("character.create", character="mara", name="Mara")
    phone = Phone(open_page, server, reduced_motion=motion).play("Mara")
    phone.tap(re.compile("^Act under pressure"))
    expect(phone.dialog).to_be_visible()
    animated = """[...document.querySelectorAll("*")].map((node) => getComputedStyle(node))
        .some((style) => style.animationName !== "none" || parseFloat(style.transitionDuration) > 0)"""
    assert phone.page.evaluate(animated) is moves
