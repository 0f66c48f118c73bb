"""Shared sheets and progress tracks, on the phones and the console."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from companion.locales import translate
from tests.browser.phones import create, rolls, seat
from tests.browser.test_playbooks import FERRY, starting
from tests.browser.test_player_access import check, choose
from tests.support.console import DOCK, Console
from tests.support.server import until


@pytest.fixture
def ferry(serve_inside):
    server = serve_inside(game=FERRY)
    create(server, playbook="pilot", stats={"arms": 1}, choices={})
    create(server, "Vex")
    return server


def boat(server):
    return server.state()["sheets"]["boat"]


def reach(server):
    [track] = server.state()["progress"].values()
    return track


def test_a_players_step_sets_a_full_track_off_and_every_screen_follows(ferry, open_page):
    ferry.command("sheet.set", sheet="boat", tracks={"leaks": 3})
    mara, vex, gm = seat(open_page, ferry), seat(open_page, ferry, "Vex"), Console(open_page, ferry)
    mara.tap(starting("The boat"), "Leaks: one more")
    expect(vex.button(starting("The boat"))).to_contain_text("Hull 2/3")
    expect(gm.button(starting("The boat Hull"))).to_contain_text("Hull 2/3")
    mara.fill("Her name", "Patience")
    expect(vex.button(starting("Patience"))).to_be_visible()
    mara.fill("Leaks", 4)
    until(lambda: boat(ferry)["tracks"] == {"leaks": 4, "hull": 2})


def test_gear_is_handed_to_a_shared_sheet_and_taken_from_it_by_another(ferry, open_page):
    mara, vex = seat(open_page, ferry), seat(open_page, ferry, "Vex")
    mara.tab("Sheet")
    mara.tap(starting("Tar"), "Hand to someone", "The boat")
    mara.submit()
    vex.tap(starting("The boat"), "Add: Gear")
    vex.fill("Name", "Bucket")
    vex.submit()
    vex.tap(starting("Tar"), "Hand to someone", "Vex")
    vex.submit()
    assert [it["name"] for it in boat(ferry)["items"].values()] == ["Bucket"]
    assert [it["name"] for it in ferry.state()["characters"]["vex"]["items"].values()] == ["Tar"]


def test_a_crews_conditions_picks_and_alerts(serve_inside, open_page):
    server = serve_inside(game="blades")
    create(server)
    phone = seat(open_page, server)
    phone.tap(starting("Crew Heat"), "At war", "Weak", "Gain, spend or lose Coin")
    phone.fill("How much", 4)
    phone.submit()
    crew = server.state()["sheets"]["crew"]
    assert (crew["conditions"], crew["fields"]["hold"], crew["tracks"]["coin"]) == (["war"], "weak", 6)
    expect(phone.page.locator(".shared-card")).to_contain_text(re.compile("At war.*above 4"))


def test_a_track_is_started_marked_changed_ended_and_opened_again(ferry, open_page):
    phone = seat(open_page, ferry)
    phone.tap("Add: Progress")
    phone.fill("Name", "The Narrows")
    phone.tap("Far", "Mara")
    phone.submit()
    phone.tap("Mark progress: The Narrows", "Mark progress: The Narrows", starting("The Narrows"))
    expect(phone.dialog.get_by_role("img")).to_have_accessible_name("2 of 10")
    phone.tap("Erase")
    expect(phone.dialog.get_by_role("img")).to_have_accessible_name("1 of 10")
    phone.tap("Edit", "Near", "Ticks: one more")
    phone.submit()
    assert (reach(ferry)["rank"], reach(ferry)["ticks"], reach(ferry)["owner"]) == ("near", 5, "mara")
    phone.tap("End it")
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    phone.tap("Ended (1)", starting("The Narrows"), "Open again")
    until(lambda: not reach(ferry)["closed"])


def test_a_box_is_drawn_full_however_few_ticks_fill_it(serve_inside, open_page, tmp_path):
    rules = Path(FERRY, "pack.yaml").read_text(encoding="utf-8").replace("\nprogress:\n", "\nprogress:\n  ticks: 2\n")
    (tmp_path / "pack.yaml").write_text(rules, encoding="utf-8")
    server = serve_inside(game=str(tmp_path / "pack.yaml"))
    create(server)
    server.command("progress.create", name="The Narrows", ticks=7)
    expect(seat(open_page, server).page.locator(".progress-row .ticks .filled")).to_have_count(3)


def test_a_track_leads_to_the_moves_that_work_on_it(ferry, open_page):
    ferry.command("progress.create", name="The Weir")
    ferry.command("progress.create", progress="narrows", name="The Narrows", kind="reach", ticks=28)
    phone = seat(open_page, ferry)
    phone.tap(starting("The Narrows"))
    expect(phone.dialog.get_by_role("group", name="Moves").get_by_role("button")).to_have_text(["Make Way", "Tie Up"])
    phone.tap("Tie Up")
    phone.roll(5, 6)
    assert (rolls(ferry)[-1]["total"], ferry.state()["progress"]["narrows"]["closed"]) == (7, True)


def test_the_gm_has_both_on_air_and_in_a_dock_and_rolls_for_a_character(ferry, open_page):
    ferry.command("progress.create", name="The Narrows", kind="reach")
    gm = Console(open_page, ferry, viewport=DOCK)
    gm.switch("On air")
    gm.click(starting("The boat"), "Hull: one less", "Close")
    until(lambda: boat(ferry)["tracks"]["hull"] == 2)
    gm.go("Clocks")
    gm.click("Mark progress: The Narrows", starting("The Narrows"), "Vex", "Tie Up")
    gm.dialog.locator("[type=submit]").click()
    assert until(lambda: rolls(ferry))[-1]["character"] == "vex"


def test_a_game_without_them_shows_neither(server, open_page):
    create(server)
    for page in (seat(open_page, server).page, Console(open_page, server).page):
        expect(page.locator(".member")).to_be_visible()
        assert page.locator(".shared-card").or_(page.get_by_role("heading", name="Progress")).count() == 0


@pytest.mark.parametrize(("game", "language", "theme"), [("blades", "de", "light"), ("ironsworn", "ru", "dark")])
def test_they_are_accessible_and_fit(serve_inside, open_page, game, language, theme):
    server = serve_inside(game=game)
    create(server)
    if game == "ironsworn":
        server.command("progress.create", name="Worldwide " * 8, ticks=27, owner="mara")
    else:
        server.command("sheet.set", sheet="crew", fields={"name": "W" * 80}, tracks={"coin": 9})
    phone = seat(open_page, server, color_scheme=theme, prepare=choose(language))
    check(phone.page)
    check(Console(open_page, server, color_scheme=theme).page)
    for opener in phone.page.locator(".shared-card, .progress-row > .stack").all():
        opener.tap()
        check(phone.page)
        phone.tap(translate(language, "ui.close"))
