import pytest
from playwright.sync_api import expect

from companion.server import limits
from tests.support.cloudflared import ADDRESS, CONNECTED, CREATED, EXIT, LOST, Cloudflared
from tests.support.console import Console


@pytest.fixture
def program(browser, tmp_path, monkeypatch):
    return Cloudflared(tmp_path / "programs", monkeypatch)


@pytest.fixture
def gm(open_page, server):
    console = Console(open_page, server)
    console.go("Players")
    return console


def test_two_clicks_install_it_and_show_the_link_and_its_code(gm, server, program):
    program.offer_installer("winget")
    gm.click("Invite remote players", "Install it with winget")
    expect(gm.dialog.get_by_role("img", name="QR code")).to_be_visible()
    expect(gm.dialog).to_contain_text(f"{ADDRESS}/play#{server.key('join')}")
    gm.click("Close")
    expect(gm.page.get_by_text("needs the relay")).to_be_visible()
    gm.click("Close the tunnel")
    expect(gm.button("Invite remote players")).to_be_visible()


def test_on_air_a_death_is_told_on_any_page_and_no_link_is_shown(gm, program):
    program.install()
    gm.switch("On air")
    gm.click("Invite remote players")
    expect(gm.page.get_by_text("The tunnel is open")).to_be_visible()
    gm.go("Rules")
    program.prints(LOST)
    expect(gm.page.get_by_role("alert")).to_contain_text("is trying again")
    program.prints(f"ERR Serve tunnel error at {ADDRESS}", EXIT)
    expect(gm.page.get_by_role("alert")).to_contain_text("The tunnel has stopped")
    program.will_print(*CREATED, CONNECTED)
    gm.click("Open a new tunnel")
    expect(gm.page.get_by_text("The tunnel is open")).to_be_visible()
    expect(gm.page.get_by_role("dialog")).to_have_count(0)
    assert "trycloudflare" not in gm.page.content()


def test_a_remembered_quick_tunnel_is_replaced_in_one_click(gm, server, program):
    program.install()
    server.put("/api/network", {"public_url": "https://last-week.trycloudflare.com"})
    gm.page.reload()
    gm.click("Open a new tunnel")
    expect(gm.dialog).to_contain_text(ADDRESS)


def test_a_viewer_whose_page_loaded_too_late_is_told_why_it_waits(server, open_page):
    server.put("/api/network", {"public_url": ADDRESS})
    for _ in range(limits.MAX_TUNNEL_VIEWERS):
        server.socket("watch", ADDRESS, page="watch")
    page = open_page()
    page.add_init_script("window.WebSocket = class extends WebSocket { constructor(to) { super(`${to}/no`) } }")
    page.route("**/api/polling", lambda route: route.continue_(headers={"cf-connecting-ip": "203.0.113.9"}))
    page.goto(server.link("watch"))
    expect(page.get_by_role("status")).to_contain_text("Too many people are watching")
