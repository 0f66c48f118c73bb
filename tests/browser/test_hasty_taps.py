"""What a form starts with and keeps in sight, and how a slip is mended."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import test_ways_of_rolling
from tests.browser.phones import Phone, create, rolls, seat, sheet
from tests.browser.test_ways_of_rolling import HOUSE, at_moves, outcome, result
from tests.support.console import Console

crew, alone = test_ways_of_rolling.crew, test_ways_of_rolling.alone


def picked(phone, name):
    expect(phone.button(name)).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("game", ["krawedz", "blades"])
def test_two_characters_begun_together_get_two_colours(serve_inside, open_page, game):
    server = serve_inside(game=game)
    phones = {name: Phone(open_page, server) for name in ("Mara", "Vex")}
    for name, phone in phones.items():
        phone.tap("New character")
        phone.fill("Name", name)
    for name, phone in phones.items():
        phone.tap("Create")
        expect(phone.page.get_by_role("heading", level=1)).to_have_text(name)
    assert len({it["colour"] for it in server.state()["characters"].values()}) == 2


@pytest.mark.parametrize("opens", ["Action roll", "X-card"])
def test_a_toast_leaves_a_dialogs_title_and_close_in_sight(crew, open_page, opens):
    mara = seat(open_page, crew)
    mara.tap(opens)
    crew.command("move", character="vex", move="action", stat="prowl", faces=[6])
    expect(mara.dialog.locator(".toast")).to_be_in_viewport(ratio=1)
    toast, head = (mara.dialog.locator(it).bounding_box() for it in (".toast", ".dialog-head"))
    assert toast["y"] >= head["y"] + head["height"] or toast["y"] + toast["height"] <= head["y"]


def test_a_pool_shows_its_penalty_and_clock_and_keeps_the_clock_until_it_is_full(crew, open_page):
    crew.command("harm", character="mara", amount=2, name="Deep cut")
    for prompt in crew.state()["prompts"]:
        crew.command("prompt.dismiss", prompt=prompt)
    mara = at_moves(open_page, crew)
    mara.tap("Action roll", "Skirmish 2")
    for name in (re.compile("^Moderate harm"), "Alarm 0/6", "Desperate"):
        expect(mara.button(name)).to_be_in_viewport(ratio=1)
    mara.tap("Alarm 0/6")
    mara.roll(6, 6)
    mara.tap("Done", "Action roll", "Skirmish 2")
    picked(mara, "Alarm 3/6")
    mara.roll(6, 6)
    mara.tap("Done", "Action roll", "Skirmish 2")
    expect(mara.button("Roll 2d")).to_be_visible()
    expect(mara.button(re.compile("^Alarm"))).to_have_count(0)


def test_the_gm_mends_a_rolls_terms_and_its_clock(crew, open_page):
    gm = Console(open_page, crew)
    crew.command("move", character="mara", move="action", stat="prowl", faces=[6])
    gm.click("Adjust…")
    expect(gm.dialog).not_to_contain_text("Devil's bargain")
    gm.click("Desperate", "Great", "Alarm 0/6", within=gm.dialog)
    gm.submit("Apply")
    assert [term["option"] for term in rolls(crew)[0]["terms_picked"]] == ["desperate", "great"]
    assert (crew.state()["clocks"]["alarm"]["filled"], sheet(crew)["tracks"]["prowess_xp"]) == (3, 1)


def test_a_stat_is_picked_by_hand_and_help_for_a_later_roll_has_no_dice(crew, open_page):
    mara = at_moves(open_page, crew)
    mara.tap("Resist")
    expect(mara.button("Roll")).to_be_disabled()
    mara.tap("Prowess 2")
    expect(mara.dialog).to_contain_text("Resists wounds")
    mara.tap("Close", "Assist")
    expect(mara.button("Make the move")).to_be_enabled()
    expect(mara.dialog.get_by_role("switch", name="Real dice")).to_have_count(0)


def test_a_shared_sheet_asks_for_its_name_first(crew, open_page):
    mara = seat(open_page, crew)
    mara.tap(re.compile("^Crew"))
    expect(mara.dialog.get_by_label("Name", exact=True)).to_be_in_viewport(ratio=1)


def test_a_blow_aims_at_the_only_foe_and_waits_among_several(serve_inside, open_page):
    server = serve_inside(game="dungeon-world")
    create(server, playbook="fighter")
    server.command("npc.create", name="Goblin", visibility="public")
    mara = seat(open_page, server)
    mara.tap("Hack and Slash")
    picked(mara, "Goblin")
    mara.close()
    server.command("npc.create", name="Ogre", visibility="public")
    expect(mara.page.get_by_text("Ogre", exact=True)).to_be_visible()
    mara.tap("Hack and Slash")
    expect(mara.button("Roll")).to_be_disabled()


def test_a_game_without_turns_starts_a_fight_in_the_spotlight(serve_inside, open_page, tmp_path):
    (tmp_path / "pack.yaml").write_text(f"{HOUSE}spotlight: true", encoding="utf-8")
    server = serve_inside(game=str(tmp_path))
    server.command("npc.create", name="Rat")
    gm = Console(open_page, server)
    gm.click("Start a fight")
    picked(gm, "Spotlight")


def test_a_move_that_is_due_is_the_first_to_hand(serve_inside, open_page):
    server = serve_inside(game="dungeon-world")
    create(server, playbook="fighter", tracks={"xp": 8})
    expect(seat(open_page, server).page.locator(".quick .move").first).to_contain_text("Level Up")


def test_an_offered_move_with_nothing_to_fill_in_is_one_tap(serve_inside, open_page):
    server = serve_inside(game="dungeon-world")
    create(server, playbook="fighter", tracks={"xp": 8})
    mara = seat(open_page, server)
    server.command("move", character="mara", move="make_camp")
    mara.open_waiting()
    mara.tap("Make the move")
    expect(mara.button("Constitution")).to_be_visible()


def test_a_form_leaves_out_what_may_not_apply_and_has_one_box_for_a_d100(alone, open_page):
    mara = at_moves(open_page, alone)
    for move, unsaid in (("Pay the Price", "The obvious bad thing"), ("Swear an Iron Vow", "your story ends")):
        mara.tap(move)
        expect(mara.dialog.get_by_role("heading", name=move)).to_be_visible()
        expect(mara.dialog).not_to_contain_text(unsaid)
        mara.close()
    mara.tap("Ask the Oracle")
    mara.dialog.get_by_role("switch", name="Real dice").check()
    mara.fill("Die 1", 44)
    expect(mara.dialog.locator(".face")).to_have_count(1)


def test_a_burn_is_undone_and_the_roll_stays(alone, open_page):
    mara = at_moves(open_page, alone)
    mara.tap("Gather Information")
    mara.roll(3, 5, 8)
    mara.tap(re.compile("^Burn it"), "Undo the burn")
    expect(mara.dialog).to_contain_text("Take this back?")
    mara.submit()
    expect(result(mara)).to_contain_text("Miss")
    assert (outcome(alone), sheet(alone)["tracks"]["momentum"]) == ("miss", 6)
