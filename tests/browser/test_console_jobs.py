"""The console shows a long job's progress, and can cancel it."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.support.console import DOCK, LAPTOP, Console
from tests.support.jobs import frozen_worker
from tests.support.server import until


@pytest.fixture
def server(serve):
    return serve("--game", "krawedz")


@pytest.mark.parametrize("viewport", [LAPTOP, DOCK], ids=["laptop", "dock"])
def test_a_handout_shows_its_progress_and_can_be_cancelled_and_tried_again(open_page, server, viewport):
    server.command("chat", text="The door gives way.")
    gm = Console(open_page, server, viewport=viewport)
    sheet = gm.page.frame_locator("iframe").locator("body")
    gm.go("Handouts")
    expect(sheet).to_contain_text("Act under pressure")
    with frozen_worker(server) as worker:
        gm.click("Recap")
        expect(gm.page.get_by_role("progressbar", name="Making the handout.")).to_be_in_viewport()
        gm.click("Cancel")
        until(lambda: not worker.is_running())
    expect(gm.page.get_by_role("progressbar")).to_have_count(0)
    expect(gm.page.get_by_role("alert")).to_have_text("Cancelled.")
    gm.click("Try again")
    expect(sheet).to_contain_text("The door gives way.")


def test_picking_another_handout_stops_the_one_that_is_being_made(open_page, server):
    gm = Console(open_page, server)
    sheet = gm.page.frame_locator("iframe").locator("body")
    gm.go("Handouts")
    expect(sheet).to_contain_text("Act under pressure")
    with frozen_worker(server):
        gm.click("Recap")
        expect(gm.page.get_by_role("progressbar")).to_be_visible()
        gm.click("Character sheet")
        expect(sheet).to_contain_text("Gear and notes")


def test_a_cancelled_import_keeps_what_was_pasted_and_says_when_it_waits_its_turn(open_page, server):
    gm = Console(open_page, server)
    gm.go("Campaigns")
    gm.click("Import a game")
    gm.fill("Paste the text", "Pry\nWhen you pry, roll+Deft. On a 10+, it opens. On a 7-9, it jams.")
    with frozen_worker(server) as worker:
        gm.click("Preview")
        gm.click("Cancel", within=gm.dialog.locator(".job"))
        until(lambda: not worker.is_running())
    expect(gm.dialog.get_by_role("alert")).to_have_count(0)
    with ThreadPoolExecutor() as script, frozen_worker(server):
        console = server.socket()
        script.submit(server.get, "/api/handouts?job=first")
        console.expect("signal", job="first")
        gm.click("Preview")
        expect(gm.dialog.locator(".job")).to_contain_text("Importing. Waiting for another job…")
    expect(gm.dialog.locator(".banner.tone-good")).to_contain_text("1 move")
