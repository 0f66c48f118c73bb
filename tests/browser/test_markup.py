"""Markup in any name, label or pack stays text on every page."""

import html
import re

import pytest
import yaml
from playwright.sync_api import expect

from companion import packs
from companion.packs.texts import as_data, reworded
from tests.browser.phones import Phone
from tests.support.console import Console

TAG = "<x-y z=1>"
ODD = f"\"'></p>{TAG}&lt;"
PROSE = f"{ODD}\n\n<script>z()</script>\n\n[a](javascript:z()) ![b](health?z) <img src=health?z onerror=z()>"
# A policy would stop a script, but the element must not come to be in the first place.
WATCHER = """
window.found = [];
addEventListener("securitypolicyviolation", (event) => found.push(event.violatedDirective));
new MutationObserver(() => {
  const made = document.querySelector("x-y, [z], [onerror], [href^=javascript], [src*=health], script:not([src])");
  if (made) found.push(made.outerHTML);
}).observe(document, { subtree: true, childList: true, attributes: true });
"""


@pytest.fixture
def table(serve_inside, tmp_path):
    game = packs.load("krawedz")
    texts = {key: f"{text} {PROSE if key.endswith('.text') else ODD}" for key, text in game.texts.items()}
    (tmp_path / "pack.yaml").write_text(
        yaml.safe_dump(reworded(as_data(game.written), texts), sort_keys=False), "utf-8"
    )
    server = serve_inside(game=str(tmp_path))
    server.request("PATCH", f"/api/campaigns/{server.socket().greeting['campaign']['id']}", json={"name": ODD})
    server.put("/api/overlay", {"dice_ms": 400, "card_ms": 120_000, "title_ms": 60_000})
    server.command("character.create", character="mara", name=ODD)
    return server


def play(server):
    server.command("session.start", title=ODD)
    server.command("story.mark", title=ODD)
    server.command("clock.create", clock="alarm", name=ODD, tags=[ODD], owner="mara")
    server.command("npc.create", name=ODD, visibility="public")
    server.command("bonus.grant", character="mara", name=ODD, value=1)
    server.command("action.save", name=ODD, command={"type": "clock.tick", "clock": "alarm"})
    server.command("note.create", note="map", title=ODD, text=PROSE)
    server.command("show", what="note", item="map", to="stream")
    server.command("chat", text=f"{ODD} [[1d6]] {ODD}", character="mara")
    server.command("bridge.roll", "bridge", speaker=ODD, label=ODD, formula=ODD, total=3)
    server.command("move", character="mara", move="sneak_in", faces=[4, 4])
    server.command("roll", formula=f"1d6[{TAG}]", label=f"Last {ODD}")


def test_on_every_page(table, open_page):
    def watched(**options):
        page = open_page(**options)
        page.add_init_script(WATCHER)
        return page

    gm, phone = Console(watched, table), Phone(watched, table)
    phone.page.get_by_role("main").get_by_role("button", name=TAG).tap()
    expect(phone.page.get_by_role("heading", level=1)).to_have_text(ODD)
    screens = [watched(reduced_motion="reduce") for _ in range(2)]
    for page, seat in zip(screens, ("overlay", "watch"), strict=True):
        page.goto(table.link(seat))
        expect(page.locator(".character-name")).to_have_text(ODD, timeout=60_000)
    play(table)
    for page in screens:
        for text in (f"Last {ODD}", "<script>z()</script>"):
            expect(page.locator("body")).to_contain_text(text, timeout=60_000)
        assert page.evaluate("found") == []
        page.close()

    expect(gm.log).to_contain_text(f"Last {ODD}")
    for name in ("Notes", "Rules", "Handouts", "Players", "Stream", "Campaigns", "Settings"):
        gm.go(name)
        expect(gm.page.locator("body")).to_contain_text(ODD)
        unfold(gm.page)
    assert gm.page.evaluate("found") == []

    while phone.page.get_by_role("dialog").count():
        phone.page.keyboard.press("Escape")
    for name in ("Moves", "Sheet", "Table", "Log", "Rules"):
        phone.tab(name)
        expect(phone.page.get_by_role("main")).to_contain_text(ODD)
        unfold(phone.page)
    assert phone.page.evaluate("found") == []


def unfold(page):
    """Lists hold folds of their own."""
    for _ in range(2):
        page.evaluate("document.querySelectorAll('.fold-head[aria-expanded=false]').forEach((head) => head.click())")
        page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")


@pytest.mark.slow
def test_in_every_handout(table):
    play(table)
    for kind in table.get("/api/handouts")["kinds"]:
        picked = {"selection": "sneak_in", "note": "map"}.get(kind["id"], "")
        text = table.request("GET", f"/api/handouts/{kind['id']}?gm=1&only={picked}").text
        assert TAG in html.unescape(text), kind["id"]
        assert re.findall(r'<x-y|<script>z|<img src="?health|href="javascript', text) == [], kind["id"]
