"""The editor's previews: the real phone, overlay and handouts, on a table that is in no campaign."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from companion.packs import builtin_ids
from tests.support.console import DOCK, Console
from tests.support.editing import install
from tests.support.table import cached_game

DEEP = """
format: 1
id: deep
name: The Deep
look: rune
stats:
  nerve: {name: Nerve}
tracks:
  xp: {name: XP, vital: true}
conditions:
  afraid: {name: Afraid, modifies: {dive: -2}}
moves:
  dive:
    name: Dive
    trigger: When you go under.
    stat: nerve
    outcomes:
      strong: You surface.
      weak: {text: You lose something., effects: [{choose: 1, by: gm}]}
      miss: {text: It gets dark., effects: [{track: xp}]}
    options: {lamp: Your lamp, way: Your way}
notes:
  tides: {name: Tides, text: "%s"}
bestiary:
  eel: {name: Lantern eel}
""" % ("The water rises.\\n\\n" * 150)


class Previews(Console):
    def __init__(self, open_page, server, game="The Deep", **options):
        super().__init__(open_page, server, **options)
        if not options.get("link"):
            self.go("Campaigns")
        self.click("Make or change a game")
        self.button(f"Edit: {game}").or_(self.button(f"House rules: {game}")).click()
        self.pane = self.page.get_by_role("region", name="Preview")
        self.phone, self.air, self.paper = (
            self.pane.get_by_title(f"The game on {it}").content_frame for it in ("a phone", "the overlay", "paper")
        )
        self.present_odds = self.pane.locator("tr[aria-current=true]")

    def open(self, part, entry):
        self.click(part, within=self.page.locator(".game-parts"))
        self.click(f"Details: {entry}")

    def press(self, *names):
        self.click(*names, within=self.pane)

    def tap(self, *names):
        for name in names:
            self.phone.get_by_role("button", name=name).last.click()

    def field(self, name):
        return self.page.locator(".game-form").get_by_role("textbox", name=name, exact=True).first


@pytest.fixture
def gm(open_page, server):
    install("deep", DEEP)
    gm = Previews(open_page, server)
    gm.open("Moves", "Dive")
    expect(gm.phone.get_by_text("You surface.")).to_be_visible()
    return gm


def serious(page):
    found = Axe().run(page, options={"iframes": False, "preload": False, "resultTypes": ["violations"]})
    faults = [it for it in found.response["violations"] if it["impact"] in ("serious", "critical")]
    return [(fault["id"], fault["nodes"][0]["html"]) for fault in faults]


def test_what_is_typed_shows_on_all_three_in_the_drafts_look(gm):
    gm.field("Weak hit").fill("You lose <b>heart</b>.")
    expect(gm.phone.get_by_text("You lose <b>heart</b>.")).to_be_visible()
    expect(gm.field("Weak hit")).to_be_focused()
    expect(gm.phone.locator("html")).to_have_attribute("data-look", "rune")
    expect(gm.page.locator("html")).to_have_attribute("data-look", "edge")
    gm.press("Overlay")
    expect(gm.air.locator(".card-text")).to_have_text("You lose <b>heart</b>.")
    expect(gm.air.locator("html")).to_have_attribute("data-theme", "rune")
    gm.field("Weak hit").fill("You lose hope.")
    expect(gm.air.locator(".card-text")).to_have_text("You lose hope.")
    gm.press("Paper")
    expect(gm.paper.get_by_text("You lose hope.")).to_be_visible()


def test_a_test_roll_reaches_no_campaign_overlay_or_phone(gm, server):
    server.command("character.create", character="mara", name="Mara")
    screens = [server.socket("overlay"), server.socket(server.join("mara"))]
    before = server.state()
    for screen in screens:
        screen.drain()
    gm.press("Test roll: 6−")
    expect(gm.phone.get_by_role("status")).to_contain_text("It gets dark.")
    gm.press("Overlay")
    expect(gm.air.locator(".card")).to_contain_text("XP 0 → 1")
    gm.press("Phone")
    gm.tap("Dive", "Roll")
    expect(gm.phone.locator(".result-total")).to_be_visible()
    assert server.state() == before
    assert [screen.frames() for screen in screens] == [[], []]
    assert gm.page.get_by_role("dialog").count() == 0


def test_the_sheet_is_tapped_a_prompt_answered_and_the_table_started_over(gm):
    history = gm.page.evaluate("history.length")
    expect(gm.present_odds).to_contain_text("+128%44%28%")
    gm.tap("Sheet", "Afraid")
    expect(gm.present_odds).to_contain_text("−18%33%58%")
    gm.press("Test roll: 7–9")
    gm.tap("Your call", "Your lamp")
    gm.phone.get_by_role("dialog").locator(".primary").click()
    expect(gm.phone.get_by_role("status")).to_contain_text("Your lamp")
    gm.press("Start over")
    expect(gm.present_odds).to_contain_text("+1")
    expect(gm.phone.get_by_role("status")).to_have_count(0)
    assert gm.page.evaluate("history.length") == history


def test_a_fault_leaves_the_last_picture_dimmed(gm):
    gm.field("How many").fill("@nothing")
    expect(gm.pane.get_by_role("status")).to_have_text("The preview waits until the faults are fixed.")
    expect(gm.pane.locator("[inert]")).to_have_count(1)
    expect(gm.phone.get_by_text("You surface.")).to_be_visible()
    expect(gm.button("Test roll", gm.pane)).to_be_disabled()
    assert serious(gm.page) == []
    gm.field("How many").fill("2")
    expect(gm.pane.locator("[inert]")).to_have_count(0)


def test_a_lost_request_can_be_made_again(gm):
    gm.page.route("**/trial?*", lambda route: route.abort(), times=1)
    gm.field("Strong hit").fill("You soar.")
    gm.press("Try again")
    expect(gm.phone.get_by_text("You soar.")).to_be_visible()


def test_one_request_is_in_flight_and_the_last_words_win(gm):
    held = []
    gm.page.route("**/trial?*", lambda route: held.append(route))
    for text in ("One.", "Two.", "Three."):
        with gm.page.expect_response(lambda it, text=text: "/check" in it.url and text in it.request.post_data):
            gm.field("Strong hit").fill(text)
    gm.press("Test roll: 10+")
    assert len(held) == 1
    gm.page.unroute("**/trial?*")
    expect(gm.phone.get_by_role("status")).to_contain_text("Three.")


def test_paper_keeps_its_frame_and_its_scroll_while_it_is_typed_on(gm):
    gm.open("Notes", "Tides")
    gm.press("Paper", "Enlarge")
    expect(gm.paper.get_by_text("The water rises.")).to_have_count(150)
    root = gm.paper.locator("html")
    root.evaluate("() => scrollTo(0, 300)")
    gm.field("Name").fill("Currents")
    expect(gm.paper.get_by_role("heading", name="Currents")).to_have_count(1)
    assert root.evaluate("() => scrollY") == 300


def test_going_on_air_takes_a_foe_away(gm):
    gm.open("Foes", "Lantern eel")
    expect(gm.phone.get_by_text("Lantern eel")).to_be_visible()
    gm.press("Paper")
    expect(gm.paper.get_by_text("Lantern eel")).to_be_visible()
    gm.switch("On air")
    expect(gm.page.locator("iframe")).to_have_count(0)


def test_it_is_worked_by_keys_with_no_campaign_in_a_narrow_window(open_page, serve_inside):
    server = serve_inside()
    install("deep", DEEP)
    gm = Previews(open_page, server, link=f"{server.url}/gm#{server.hub.setup_key}", viewport=DOCK, color_scheme="dark")
    gm.open("Moves", "Dive")
    gm.button("Test roll", gm.pane).press("Enter")
    expect(gm.phone.get_by_role("status")).to_contain_text("Dive")
    expect(gm.button("Test roll", gm.pane)).to_be_focused()
    gm.page.keyboard.press("Tab")
    gm.page.keyboard.press("Enter")
    expect(gm.phone.get_by_role("status")).to_have_count(0)
    for key in ("Tab", "Tab", "Enter"):
        gm.page.keyboard.press(key)
    expect(gm.phone.get_by_role("dialog", name="Dive")).to_be_visible()
    gm.page.keyboard.press("Escape")
    expect(gm.phone.get_by_role("button", name="Dive")).to_be_focused()
    expect(gm.button("Test roll: 7–9", gm.pane)).to_be_visible()
    assert gm.pane.evaluate("(pane) => pane.scrollWidth <= pane.clientWidth")
    assert serious(gm.page) == []


@pytest.mark.parametrize("game", builtin_ids())
def test_a_move_of_each_game_shows_with_no_serious_fault(open_page, server, game):
    pack = cached_game(game).translated("en")
    name = next(move.name for move in pack.moves.values() if move.way.rolls)
    gm = Previews(open_page, server, pack.name)
    gm.open("Moves", name)
    gm.press("Test roll")
    expect(gm.phone.get_by_role("status").first).to_contain_text(name)
    assert serious(gm.page) + serious(gm.page.main_frame.child_frames[0]) == []
    gm.press("Overlay")
    expect(gm.air.locator(".card-title")).to_contain_text(name)
    gm.press("Paper")
    expect(gm.paper.get_by_role("heading", name=name)).to_be_visible()
