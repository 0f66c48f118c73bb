"""The console as an OBS dock."""

import webbrowser

import pytest
from playwright.sync_api import expect

from tests.support.console import DOCK, Console
from tests.support.server import until


@pytest.fixture
def open_dock(open_page, server):
    def in_obs(**options):
        page = open_page(**options)
        page.add_init_script("window.obsstudio = {}")
        return page

    return lambda link: Console(in_obs, server, link=link, viewport=DOCK)


def pair(gm, dock):
    gm.fill("The dock’s code", dock.page.get_by_label("The dock’s code").inner_text())
    gm.click("Pair")
    expect(dock.page.get_by_role("navigation")).to_be_visible()


def test_a_dock_is_paired_by_its_code_and_again_after_new_keys(server, open_page, open_dock):
    gm = Console(open_page, server)
    gm.go("Stream")
    address = gm.copied("Copy the dock’s address")
    assert address.endswith(f":{server.port}/gm")
    dock = open_dock(address)
    gm.fill("The dock’s code", "12")
    gm.click("Pair")
    expect(gm.page.get_by_role("alert")).to_contain_text("No dock shows this code")
    pair(gm, dock)
    server.restart()
    dock.page.reload()
    expect(dock.page.get_by_role("navigation")).to_be_visible()
    expect(dock.page.get_by_text("address holds your key")).to_have_count(0)

    gm.go("Players")
    gm.click("Replace the keys")
    gm.submit("Replace the keys")
    gm.go("Stream")
    pair(gm, dock)
    assert dock.page.url == address


def test_through_a_tunnel_there_is_no_code(server, open_dock):
    server.put("/api/network", {"public_url": f"http://far.example:{server.port}"})
    dock = open_dock("about:blank")
    with dock.page.expect_response("**/api/pairing*"):
        dock.page.goto(f"http://far.example:{server.port}/gm")
    expect(dock.page.get_by_text("This is not the GM’s link")).to_be_visible()
    expect(dock.page.get_by_label("The dock’s code")).to_have_count(0)


def test_an_old_link_works_and_the_gm_is_told_to_replace_it(server, open_dock):
    dock = open_dock(server.link("gm"))
    expect(dock.page.get_by_text("address holds your key")).to_be_visible()
    dock.page.goto("about:blank")
    dock.page.goto(f"{server.url}/gm")
    expect(dock.page.get_by_role("navigation")).to_be_visible()
    expect(dock.page.get_by_text("address holds your key")).to_have_count(0)


def test_printing_and_downloads_open_the_page_in_the_real_browser(server, open_page, open_dock, monkeypatch):
    opened = []
    monkeypatch.setattr(webbrowser, "get", lambda: None)
    monkeypatch.setattr(webbrowser, "open", opened.append)
    dock = open_dock(server.link("gm"))
    dock.go("Handouts")
    dock.click("Print or save as PDF")
    dock.submit("Open in the browser")
    until(lambda: dock.page.wait_for_timeout(20) or opened)
    gm = Console(open_page, server, link=opened.pop())
    expect(gm.button("Print or save as PDF")).to_be_visible()
    assert gm.page.url == f"{server.url}/gm"

    dock.go("Settings")
    dock.switch("On air")
    dock.page.get_by_role("button", name="module").click()
    dock.submit("Open in the browser")
    until(lambda: dock.page.wait_for_timeout(20) or opened)
    gm = Console(open_page, server, link=opened.pop())
    expect(gm.page.get_by_role("switch", name="On air")).to_be_checked()
