"""A pack's look reaches every screen, and can be read there."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from companion.locales import catalogue
from tests.browser.phones import create, seat
from tests.support.console import Console
from tests.support.overlay import LOOKS, screen_fixture  # noqa: F401


def house_rules(folder, look):
    (folder / "pack.yaml").write_text(f"id: dressed\nname: Dressed\nextends: krawedz\nlook: {look}\n", encoding="utf-8")
    return str(folder)


def faint(page):
    options = {"runOnly": ["color-contrast"], "iframes": False, "preload": False, "resultTypes": ["violations"]}
    return [
        node["html"] for fault in Axe().run(page, options=options).response["violations"] for node in fault["nodes"]
    ]


def themes_fetched(overlay):
    names = overlay.page.evaluate("[...document.styleSheets].map(({ href }) => href)")
    return [name.partition("/themes/")[2] for name in names if "/themes/" in name]


def test_the_editor_has_a_name_for_each():
    assert [look for look in LOOKS if f"editor.theme.{look}" not in catalogue("en")] == []


@pytest.mark.parametrize("look", ["tome", "soot", "rune"])
def test_a_look_with_its_own_palette_is_readable_in_light_and_dark(serve_inside, open_page, tmp_path, look):
    server = serve_inside(game=house_rules(tmp_path, look))
    create(server)
    for faces in ([6, 6], [4, 4], [1, 1]):
        server.command("move", character="mara", move="act_under_pressure", faces=faces)
    for page in (seat(open_page, server).page, Console(open_page, server, reduced_motion="reduce").page):
        expect(page.locator("html")).to_have_attribute("data-look", look)
        page.locator(".verdict").first.wait_for()
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            expect(page.locator("html")).to_have_attribute("data-theme", scheme)
            assert faint(page) == [], scheme


def test_the_overlay_fetches_only_the_theme_that_it_shows(serve_inside, screen, tmp_path):
    overlay = screen(server=serve_inside(game=house_rules(tmp_path, "soot")))
    assert (overlay.values("html", "data-theme"), themes_fetched(overlay)) == (["soot"], ["soot.css"])
    overlay.arrange(theme="rune")
    overlay.see("html[data-theme=rune]")
    assert themes_fetched(overlay) == ["soot.css", "rune.css"]


def test_a_theme_that_does_not_come_holds_nothing_up_and_is_asked_for_again(server, open_page):
    create(server)
    page = open_page()
    page.route("**/themes/*", lambda route: route.abort())
    page.goto(server.link("overlay"))
    expect(page.locator("html[data-theme=plain] .character")).to_be_visible()
    page.unroute_all()
    expect(page.locator("html")).to_have_attribute("data-theme", "edge")
