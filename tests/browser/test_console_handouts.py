"""The console's handouts page, and paper against the screens."""

import re

import pytest
from playwright.sync_api import expect

from tests.handouts.evening import house_rules
from tests.support.console import Console

PRINTER = """document.addEventListener("load", ({ target }) => {
  if (target.tagName !== "IFRAME") return;
  target.contentWindow.print = () => (document.body.dataset.printed = target.contentDocument.body.innerText);
}, true)"""


@pytest.fixture
def gm(open_page, server):
    console = Console(open_page, server)
    console.page.evaluate(PRINTER)
    console.go("Handouts")
    return console


def sheet(gm):
    return gm.page.frame_locator("iframe").locator("body")


def printed(gm):
    gm.click("Print or save as PDF")
    return gm.page.locator("body[data-printed]").get_attribute("data-printed")


def test_the_preview_and_its_lists_follow_the_table(gm, server):
    gm.click("Character sheet")
    expect(sheet(gm)).to_contain_text("Gear and notes")
    server.command("character.create", name="Mara")
    expect(sheet(gm)).to_contain_text("Mara")
    server.command("character.create", name="Vex")
    gm.click("Characters: all", "Vex")
    expect(sheet(gm).locator("h1")).to_have_text(["Vex"])


def test_print_prints_the_table_as_it_is_though_the_preview_is_behind(gm, server):
    entry = server.command("chat", text="A slur")
    gm.page.clock.install()
    gm.page.clock.pause_at(gm.page.evaluate("Date.now() / 1000 + 5"))
    gm.click("Recap")
    expect(sheet(gm)).to_contain_text("A slur")
    server.command("entry.strike", entry=entry)
    server.command("chat", text="Onwards")
    expect(sheet(gm)).to_contain_text("A slur")
    text = printed(gm)
    assert ("Onwards" in text, "A slur" in text) == (True, False)


def test_print_says_so_when_it_cannot_ask_the_table(gm):
    expect(sheet(gm)).to_contain_text("Act under pressure")
    gm.page.route("**/api/handouts/**", lambda route: route.abort())
    gm.click("Print or save as PDF")
    expect(gm.page.locator(".toast")).to_be_visible()
    expect(gm.page.locator("body[data-printed]")).to_have_count(0)


def test_nothing_that_was_chosen_follows_into_another_campaign(gm, server):
    server.command("session.start")
    gm.click("Recap")
    gm.choose("Covers", "Session 1")
    gm.choose("Style", "Large print")
    gm.switch("GM’s copy")
    expect(sheet(gm)).to_contain_text("holds secrets")
    server.post("/api/campaigns", {"game": "firewall", "name": "Cold Sleep"})
    server.command("session.start")
    expect(sheet(gm)).to_contain_text("Assess the Threat")
    expect(gm.page.get_by_role("combobox", name="Style")).to_have_value("standard")
    gm.click("Recap")
    expect(sheet(gm).locator("h1")).to_have_text("The story so far")
    expect(sheet(gm)).not_to_contain_text("holds secrets")


def test_a_session_that_is_taken_back_is_no_longer_chosen(gm, server):
    server.command("session.start")
    gm.click("Recap")
    gm.choose("Covers", "Session 1")
    expect(sheet(gm).locator("h1")).to_have_text("Session 1")
    server.command("undo")
    expect(sheet(gm).locator("h1")).to_have_text("The story so far")


def test_another_game_is_printed_without_the_campaign(gm, server):
    server.command("character.create", name="Mara")
    gm.click("Character sheet")
    gm.choose("Game", "Cyberpunk RED")
    expect(sheet(gm)).to_contain_text("Critical injuries")
    expect(gm.button("Recap")).to_have_count(0)
    expect(gm.button("Characters: all")).to_have_count(0)
    assert "Mara" not in printed(gm)
    gm.click("Moves")
    expect(sheet(gm)).to_contain_text("Facedown")
    gm.choose("Game", "Krawędź")
    expect(sheet(gm)).to_contain_text("Act under pressure")


def test_a_note_keeps_its_lines_on_the_screen_and_on_paper(gm, server):
    server.command("note.create", title="Ransom", text="Pier 9\nMidnight")
    gm.go("Notes")
    assert "Pier 9\nMidnight" in gm.card("Ransom").inner_text()
    gm.menu("Ransom", "Print")
    assert "Pier 9\nMidnight" in printed(gm)


@pytest.mark.parametrize(("kind", "picks"), [("Foe cards", "NPCs: all"), ("Threat sheets", "Threats: all")])
def test_foes_and_threats_are_picked_one_by_one_and_covered_on_air(gm, server, kind, picks):
    for name in ("Zeppelin", "Barge"):
        server.command("npc.create", name=name)
        server.command("threat.create", name=name)
    gm.click(kind)
    expect(sheet(gm)).to_contain_text("Barge")
    gm.click(picks, "Zeppelin")
    expect(sheet(gm)).not_to_contain_text("Barge")
    assert "zeppelin" in printed(gm).lower()
    gm.switch("On air")
    expect(gm.page.locator("iframe")).to_have_count(0)
    expect(gm.page.get_by_role("main")).not_to_contain_text(re.compile("Zeppelin|Bestiary|NPCs:"))
    expect(gm.button("Print or save as PDF")).to_be_disabled()


def test_the_gms_copy_of_the_screen_becomes_the_public_one_on_air(gm):
    gm.click("GM screen")
    gm.switch("GM’s copy")
    expect(sheet(gm)).to_contain_text("Call in a debt")
    gm.switch("On air")
    expect(sheet(gm)).to_contain_text("Wound scale")
    expect(sheet(gm)).not_to_contain_text("Call in a debt")


def test_a_table_of_the_gms_prints_from_the_rules_and_is_not_listed_on_air(open_page, serve_inside, tmp_path):
    (folder := tmp_path / "ours").mkdir()
    house_rules(folder)
    gm = Console(open_page, serve_inside(game=str(folder)))
    gm.go("Rules")
    gm.page.get_by_role("button", name="Zeppelin twists").click()
    gm.click("Print")
    expect(sheet(gm)).to_contain_text("Zeppelin lands")
    gm.switch("On air")
    gm.click("Tables: none")
    expect(gm.button("Prices")).to_be_visible()
    expect(gm.page.get_by_role("main")).not_to_contain_text("Zeppelin")
    expect(gm.page.locator("iframe")).to_have_count(0)


def test_a_game_offers_only_the_kinds_that_it_has(gm):
    expect(gm.page.get_by_role("button", name="Character sheet")).to_be_visible()
    expect(gm.page.get_by_role("button", name=re.compile("Playbooks|Shared sheet|Progress tracks"))).to_have_count(0)
    gm.choose("Game", "Dungeon World")
    gm.click("Playbooks", "Playbooks: all", "Thief")
    expect(sheet(gm).locator("h1")).to_have_text(["Thief", "Thief"])
    gm.choose("Game", "Blades in the Dark")
    gm.click("Shared sheet")
    expect(sheet(gm).locator("h1")).to_have_text(["Crew"])
