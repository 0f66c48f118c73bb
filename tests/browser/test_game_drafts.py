"""A draft outlives whatever happens between the page and the server."""

import copy

import pytest
from playwright.sync_api import expect

from tests.browser.test_game_editor import TIDE, hold
from tests.support.editing import install
from tests.support.game_editor import Editor
from tests.support.server import until

FILL_STORAGE = """() => {
  for (let size = 2 ** 22, key = 0; size >= 1; )
    try { localStorage.setItem(`full ${key++}`, "x".repeat(size)); } catch { size = Math.floor(size / 2); }
}"""


@pytest.fixture
def file():
    return install("tide", TIDE)


@pytest.fixture
def server(serve_inside, file):
    return serve_inside(game="tide")


@pytest.fixture
def gm(open_page, server):
    return Editor(open_page, server).open_rules()


def come_back(gm):
    with gm.page.expect_response(lambda response: "/check" in response.url):
        gm.page.evaluate("dispatchEvent(new Event('focus'))")


def has(gm, about):
    gm.kept()
    expect(gm.field("About")).to_have_value(about)
    expect(gm.form.get_by_role("alert")).to_have_count(0)


def test_the_page_writes_a_damaged_draft_again(gm, server, home):
    gm.field("About").fill("An hour of work")
    gm.kept()
    (home / "editor/tide/draft.json").write_bytes(b"")
    come_back(gm)
    come_back(gm)
    has(gm, "An hour of work")
    assert server.post("/api/games/tide/open")["work"]["pack"]["about"] == "An hour of work"


def test_typing_while_the_file_is_broken_does_not_clash_with_itself(gm, file):
    file.write_bytes(f"{TIDE}oops: [\n".encode())
    gm.field("About").fill("One")
    expect(gm.form.get_by_role("alert")).to_be_visible()
    gm.field("About").fill("One two")
    come_back(gm)
    file.write_bytes(TIDE.encode())
    come_back(gm)
    has(gm, "One two")


def test_a_reload_before_the_servers_answer_loses_nothing(gm, server):
    held = hold(gm, "check", lambda: gm.field("About").fill("One"))
    server.post("/api/games/tide/check", held.request.post_data_json)
    gm.field("About").fill("One two")
    gm.page.reload()
    has(gm, "One two")


def test_two_tabs_without_a_server_keep_the_changes_of_both(gm):
    other = copy.copy(gm)
    other.page = gm.page.context.new_page()
    other.page.goto(gm.page.url)
    other.open_rules()
    gm.page.context.route("**/api/games/**", lambda route: route.abort())
    gm.field("About").fill("First tab")
    other.field("Name").fill("Second tab")
    gm.page.close()
    other.page.context.unroute_all()
    other.page.reload()
    has(other, "First tab")
    expect(other.field("Name")).to_have_value("Second tab")


def test_a_reload_asks_first_when_neither_server_nor_browser_can_hold_the_changes(gm):
    gm.page.evaluate(FILL_STORAGE)
    gm.page.route("**/api/games/**", lambda route: route.abort())
    gm.field("About").fill("Work")
    expect(gm.form.get_by_role("alert")).not_to_contain_text("This browser holds")
    asked = []
    gm.page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    gm.page.reload()
    assert asked == ["beforeunload"]


def test_an_open_editor_follows_its_draft_into_new_house_rules(serve_inside, open_page):
    server = serve_inside(game="firewall")
    gm = Editor(open_page, server).open_rules()
    gm.field("Name").fill("Ours")
    gm.kept()
    server.post("/api/games/firewall/save", {"changes": [{"path": ["pack", "moves", "duck"], "now": {"name": "Duck"}}]})
    come_back(gm)
    gm.save()
    assert until(lambda: server.get("/api/pack")["pack"]["name"] == "Ours")
    assert "duck" in server.get("/api/pack")["pack"]["moves"]
