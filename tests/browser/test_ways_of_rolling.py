"""Pools, challenges, progress rolls and the oracle, with their terms, on phones and the console."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.phones import create, rolls, seat, sheet
from tests.browser.test_player_access import check
from tests.support.console import Console
from tests.support.server import until

HOUSE = """
format: 1
id: toll-road
name: Toll Road
credit: Written by the toll keeper.
outcomes: {miss: Miss, hit: {name: Hit, from: 7}}
stats:
  might: {name: Might, min: 1, max: 18, adds: {1: -1, 9: 0, 16: 2}}
  guile: {name: Guile, min: 1, max: 18, adds: {1: -1, 9: 0, 16: 2}}
tracks:
  hp: {name: HP, max: 20, start: max, vital: true}
sheets:
  wagon: {name: The wagon, tracks: {silver: {name: Silver, max: 20, start: 9}}}
tags:
  unwieldy: {name: Unwieldy, text: It gets in the way.}
mechanisms:
  hit_points: {armor: adds, at_zero: out, joint: 1}
moves:
  shove: {name: Shove, roll: stat, stats: [might, guile], outcomes: {hit: It gives., miss: It holds.}}
  bribe: {name: Bribe, text: The gate opens., cost: {silver: "@might + 1"}}
  rest: {name: Rest, text: You catch your breath., needs: {if: "@hp < 20"}}
"""


@pytest.fixture
def crew(serve_inside):
    server = serve_inside(game="blades")
    for name in ("Mara", "Vex"):
        create(server, name, stats={"skirmish": 2, "prowl": 1})
    server.command("clock.create", clock="alarm", name="Alarm", segments=6, visibility="public")
    return server


@pytest.fixture
def alone(serve_inside):
    server = serve_inside(game="ironsworn")
    create(server, stats={"edge": 2, "heart": 2, "iron": 3, "shadow": 1, "wits": 1}, tracks={"momentum": 6})
    return server


@pytest.fixture
def house(serve_inside, tmp_path):
    (tmp_path / "pack.yaml").write_text(HOUSE, encoding="utf-8")
    server = serve_inside(game=str(tmp_path))
    create(server, stats={"might": 16, "guile": 8})
    return server


def at_moves(open_page, server, name="Mara", **options):
    phone = seat(open_page, server, name, **options)
    phone.tab("Moves")
    return phone


def result(phone):
    return phone.dialog.locator(".result[role=status]")


def dice(within, words):
    return within.get_by_role("img", name=re.compile(words))


def outcome(server):
    return [entry for entry in rolls(server) if entry["kind"] == "move"][-1]["outcome"]


def test_a_pool_is_rolled_on_its_terms_against_a_clock(crew, open_page):
    mara = at_moves(open_page, crew, color_scheme="dark")
    mara.tap("Action roll")
    expect(mara.button("Roll")).to_be_disabled()
    mara.dialog.get_by_role("group", name="Prowess").get_by_role("button", name="Skirmish 2").tap()
    mara.tap("Desperate", "Push +1d", "Alarm 0/6")
    expect(mara.button("Roll 3d")).to_be_enabled()
    expect(mara.dialog.get_by_role("group", name="Odds", exact=True)).to_contain_text("Skirmish +2d · Push +1d")
    mara.dialog.get_by_role("switch", name="Real dice").check()
    expect(mara.dialog.get_by_text("3 dice, in any order.")).to_be_visible()
    check(mara.page)
    mara.roll(6, 6, 2)
    expect(result(mara)).to_contain_text(re.compile("Position Desperate.*Effect Standard.*Critical"))
    expect(dice(result(mara), r"6 \(counts.*6 \(counts.*2 \(does not count")).to_be_visible()
    check(mara.page)
    assert (crew.state()["clocks"]["alarm"]["filled"], sheet(crew)["tracks"]["stress"]) == (3, 2)
    mara.tap("Done")
    mara.tab("Log")
    mara.log.get_by_role("button", name="Action roll").tap()
    expect(mara.log.get_by_text("The die that counts")).to_be_visible()
    check(mara.page)


def test_an_empty_pool_is_explained(crew, open_page):
    mara = at_moves(open_page, crew)
    mara.tap("Action roll", "Sway 0")
    expect(mara.dialog.get_by_role("group", name="Odds", exact=True)).to_contain_text("roll two, and the lower counts")
    mara.roll(6, 3)
    expect(dice(result(mara), r"6 \(does not count.*3 \(counts")).to_be_visible()


def test_a_term_is_offered_only_while_it_applies_and_rare_ones_are_folded(crew, open_page):
    mara = at_moves(open_page, crew)
    hindered, set_up = re.compile("^Moderate harm"), re.compile("^Set up")
    mara.tap("Action roll", "Skirmish 2")
    expect(mara.button("Roll 2d")).to_be_visible()
    expect(mara.button(hindered).or_(mara.button(set_up))).to_have_count(0)
    crew.command("harm", character="mara", amount=2, name="Deep cut")
    mara.tap(hindered, "More options", set_up)
    expect(mara.button("Roll 1d")).to_be_visible()
    crew.command("undo")
    expect(mara.button("Roll 2d")).to_be_visible()
    mara.roll(5, 1)
    expect(result(mara)).to_contain_text("Set up")


def test_the_gm_presets_terms_and_a_clock_and_leaves_the_rest_to_the_player(crew, open_page):
    crew.command("clock.create", name="Betrayal", visibility="secret")
    mara, gm = seat(open_page, crew), Console(open_page, crew)
    gm.click("Ask for a roll")
    gm.click("Mara", "Prowl", "Controlled", "Limited", "Limited", "Alarm 0/6", within=gm.dialog)
    expect(gm.dialog).not_to_contain_text("Betrayal")
    gm.submit("Ask")
    mara.open_waiting()
    mara.tap("Roll…")
    for preset in ("Prowl 1", "Standard", "Alarm 0/6"):
        expect(mara.button(preset)).to_have_attribute("aria-pressed", "true")
    expect(mara.dialog.locator(".line", has_text="Position")).to_contain_text(re.compile("Already set.*Controlled"))
    expect(mara.button("Only me")).to_be_disabled()
    mara.tap("Great")
    mara.roll(6)
    assert [term["option"] for term in rolls(crew)[-1]["terms_picked"]] == ["controlled", "great"]
    assert crew.state()["clocks"]["alarm"]["filled"] == 3


def test_help_adds_a_real_die_to_a_pool_that_was_rolled(crew, open_page):
    vex = seat(open_page, crew, "Vex")
    crew.command("move", character="mara", move="action", stat="prowl", faces=[2])
    vex.tab("Log")
    vex.tap("Assist")
    expect(vex.button("Just made")).to_have_attribute("aria-pressed", "true")
    vex.roll(6)
    assert rolls(crew)[0]["outcome"] == "strong"


def test_the_gm_adds_a_real_die_lifts_the_outcome_and_rerolls_some_dice(crew, open_page):
    gm = Console(open_page, crew)
    crew.command("move", character="mara", move="action", stat="prowl", faces=[2])
    gm.click("Adjust…", "More or fewer dice: one more")
    gm.switch("Real dice")
    gm.fill("Die 1", 4)
    gm.submit("Apply")
    assert outcome(crew) == "weak"
    gm.click("Reroll", "d6: 4")
    gm.fill("Die 1", 1)
    gm.submit("Reroll")
    assert [die["face"] for die in rolls(crew)[0]["dice"]] == [1, 4]
    gm.click("Adjust…", "Outcome: one more")
    gm.submit("Apply")
    assert outcome(crew) == "strong"
    expect(gm.log.get_by_text("Outcome +1", exact=True)).to_be_visible()


def test_a_leader_sees_who_has_yet_to_roll_and_takes_the_best_result(crew, open_page):
    mara, vex = at_moves(open_page, crew), seat(open_page, crew, "Vex")
    mara.tap("Action roll", "Prowl 1", "Alarm 0/6", "Lead a group", "Vex")
    mara.roll(2)
    expect(mara.dialog).to_contain_text("Still to roll: Vex")
    expect(result(mara).locator(".verdict.tone-neutral")).to_have_text("Group roll")
    expect(mara.button("Take the best result")).not_to_have_class(re.compile("primary"))
    vex.open_waiting()
    vex.tap("Roll…")
    expect(vex.button("Roll 1d")).to_be_visible()
    expect(vex.button("Lead a group")).to_have_count(0)
    vex.roll(6)
    expect(mara.dialog).to_contain_text("Everyone has rolled.")
    expect(mara.button("Take the best result")).to_have_class(re.compile("primary"))
    mara.tap("Take the best result")
    for phone in (mara, vex):
        expect(phone.dialog.locator(".entry", has_text="For the whole group")).to_be_visible()
        expect(phone.page.locator(".toast")).to_have_count(0)
    assert (crew.state()["clocks"]["alarm"]["filled"], sheet(crew)["tracks"]["stress"]) == (2, 1)


def test_the_rules_give_a_moves_cases_and_terms(crew, open_page):
    mara = seat(open_page, crew)
    mara.tab("Rules")
    mara.page.get_by_role("button", name=re.compile("^Action roll")).tap()
    expect(mara.page.locator(".case", has_text="Desperate")).to_have_count(2)
    expect(mara.page.get_by_role("listitem").filter(has_text="Position:")).to_contain_text("Controlled")
    check(mara.page)


@pytest.mark.parametrize(("answer", "ends", "momentum"), [("^Burn it", "weak", 3), ("^Keep this result", "miss", 6)])
def test_the_burn_is_offered_first_and_answered_in_one_tap(alone, open_page, answer, ends, momentum):
    mara = at_moves(open_page, alone)
    mara.tap("Gather Information")
    expect(mara.button("Roll +1")).to_be_visible()
    mara.roll(3, 5, 8)
    expect(dice(result(mara), r"5 \(not beaten.*8 \(not beaten")).to_be_visible()
    expect(mara.dialog.locator(".prompt").first).to_contain_text("Burn your Momentum (+6)?")
    check(mara.page)
    mara.tap(re.compile(answer))
    expect(mara.button(re.compile(answer))).to_have_count(0)
    assert (outcome(alone), sheet(alone)["tracks"]["momentum"]) == (ends, momentum)
    expect(result(mara).get_by_text("Momentum +6 burned")).to_have_count(int(ends == "weak"))


def test_a_cancelled_die_and_a_match_show_and_a_reroll_keeps_dice(alone, open_page):
    alone.command("character.set", character="mara", tracks={"momentum": -3})
    mara = at_moves(open_page, alone, color_scheme="dark")
    mara.tap("Face Danger", "Heart 2")
    mara.roll(3, 9, 9)
    expect(dice(result(mara), r"3 \(cancelled")).to_be_visible()
    expect(result(mara)).to_contain_text("Match")
    check(mara.page)
    mara.tap("Reroll", "d6: 3")
    mara.button("d10: 9").first.tap()
    check(mara.page)
    mara.roll(1)
    expect(dice(result(mara), r"9 \(not beaten.*1 \(beaten")).to_be_visible()


def test_a_progress_roll_waits_for_a_track_which_can_be_started_in_its_form(alone, open_page):
    alone.command("progress.create", name="To the coast", kind="journey", rank="dangerous")
    mara = at_moves(open_page, alone)
    mara.tap("Fulfill Your Vow")
    expect(mara.button("Roll")).to_be_disabled()
    expect(mara.button(re.compile("To the coast"))).to_have_count(0)
    mara.tap("New…")
    mara.fill("Name", "Find the heir")
    mara.submit()
    expect(mara.button("Find the heir 0/10")).to_have_attribute("aria-pressed", "true")
    expect(mara.button("Roll")).to_be_enabled()


def test_the_only_fitting_track_is_picked_already(alone, open_page):
    alone.command("progress.create", name="Find the heir", kind="vow", rank="extreme", ticks=27)
    mara = at_moves(open_page, alone)
    expect(mara.button("Gather Information")).to_contain_text("Strong hit 15%")
    for asks_first in ("Fulfill Your Vow", "Ask the Oracle"):
        expect(mara.button(asks_first)).not_to_contain_text("%")
    mara.tap("Fulfill Your Vow")
    expect(mara.dialog.get_by_role("group", name="Odds", exact=True)).to_contain_text("Score 6")
    mara.roll(5, 6)
    expect(result(mara)).to_contain_text(re.compile("Find the heir.*Vow half kept"))


def test_the_oracle_says_yes_or_no_by_the_odds_picked(alone, open_page):
    mara = at_moves(open_page, alone)
    mara.tap("Ask the Oracle", "Likely")
    mara.fill("Your question", "Is it locked?")
    expect(mara.dialog.get_by_role("group", name="Odds", exact=True)).to_contain_text("Yes: 75%")
    mara.roll(25)
    expect(result(mara).locator(".verdict")).to_have_text("No")
    expect(mara.dialog.get_by_role("heading", level=2)).to_contain_text("Is it locked?")


def test_with_no_gm_a_phone_runs_the_evening(alone, open_page):
    mara = seat(open_page, alone)
    mara.tap("Start session")
    mara.submit()
    mara.tap("New scene")
    mara.fill("Title", "The ford")
    mara.submit()
    expect(mara.page.get_by_role("banner")).to_contain_text("The ford")
    assert mara.page.get_by_role("main").get_by_text("Session 1").bounding_box()["height"] < 30
    mara.tap("X-card", "Raise the X-card")
    expect(mara.button("Lower the card")).to_be_visible()
    check(mara.page)
    mara.tap("Lower the card")
    until(lambda: not alone.state()["table"]["xcard"])
    mara.tap("Face Danger", "Edge 2")
    expect(mara.dialog.get_by_role("group", name="Who sees it").get_by_role("button")).to_have_count(2)
    alone.command("character.set", character="mara", tracks={"momentum": 0})
    mara.roll(3, 1, 9)
    mara.tap("Skip", "Done", "End session")
    mara.submit()
    expect(mara.button("Start session")).to_be_visible()
    assert alone.state()["prompts"] == {}


def test_a_table_that_has_a_gm_after_all_takes_the_evening_back(alone, open_page):
    mara, gm = seat(open_page, alone), Console(open_page, alone)
    expect(mara.button("Start session")).to_be_visible()
    gm.go("Settings")
    gm.switch("This table has a GM")
    expect(mara.button("Start session")).to_have_count(0)
    mara.tap("Face Danger")
    expect(mara.button("To GM")).to_be_visible()


def test_a_track_of_no_kind_serves_and_its_long_name_fits(alone, open_page):
    alone.command("progress.create", name="W" * 80, rank="epic")
    mara = at_moves(open_page, alone)
    mara.tap("Fulfill Your Vow")
    mara.roll(5, 6)
    expect(result(mara)).to_contain_text("W" * 80)
    check(mara.page)
    mara.close()
    mara.tab("Log")
    check(mara.page)


def test_a_move_offers_only_the_weapons_that_suit_it(serve_inside, open_page):
    server = serve_inside(game="dungeon-world")
    create(server, playbook="ranger")
    server.command("item.add", character="mara", gear="hunters_bow")
    server.command("item.add", character="mara", name="Knife", damage="@damage")
    mara = seat(open_page, server)
    mara.tap("Hack and Slash")
    expect(mara.button("Knife d8")).to_have_attribute("aria-pressed", "true")
    expect(mara.button(re.compile("bow"))).to_have_count(0)
    mara.close()
    mara.page.get_by_role("group", name="Weapon").get_by_role("button", name="bow").tap()
    expect(mara.dialog.get_by_role("heading", name="Volley")).to_be_visible()


def test_a_form_gives_what_a_score_adds_what_a_formula_costs_and_what_stands_in_the_way(house, open_page):
    mara = at_moves(open_page, house)
    expect(mara.button("Bribe")).to_contain_text("costs Silver")
    mara.tap("Shove", "Guile −1")
    expect(mara.button("Roll −1")).to_be_visible()
    mara.tap("Close", "Bribe")
    expect(mara.dialog).to_contain_text("−3 Silver")
    mara.tap("Close", "Rest")
    expect(mara.dialog.locator(".forecast")).to_contain_text("Rest")


def test_the_rules_show_the_tags_and_the_credit(house, open_page):
    mara, gm = seat(open_page, house), Console(open_page, house)
    mara.tab("Rules")
    gm.go("Rules")
    for page in (mara.page, gm.page):
        expect(page.get_by_text("It gets in the way.")).to_be_visible()
        expect(page.get_by_text("Written by the toll keeper.")).to_be_visible()


def test_foes_strike_one_blow_together(house, open_page):
    for name, damage in (("Rat", "1d4"), ("Ogre", "1d10"), ("Imp", "1d4")):
        house.command("npc.create", name=name, items=[{"name": "Teeth", "damage": damage}])
    gm = Console(open_page, house)
    gm.click("Together…: Rat")
    gm.click("Ogre", "Imp", within=gm.dialog)
    gm.switch("Real dice")
    gm.fill("Die 1", 9)
    gm.submit("Attack")
    assert sheet(house)["tracks"]["hp"] == 9


def test_portents_are_ticked_in_any_order_and_the_last_brings_the_doom(house, open_page):
    house.command("threat.create", threat="flood", name="The flood", dangers=[{"name": "The dam"}])
    gm = Console(open_page, house)
    gm.go("Threats")
    gm.click("Edit")
    for number, text in enumerate(("A crack", "A leak", ""), 1):
        gm.click("Add a portent")
        gm.fill(f"Portent {number}", text)
    gm.fill("Impending doom", "The valley drowns")
    gm.submit("Save")
    gm.click("A leak")
    expect(gm.button("A leak")).to_have_attribute("aria-pressed", "true")
    gm.click("Edit")
    gm.fill("Portent 1", "A long crack")
    gm.submit("Save")
    expect(gm.card("The flood")).to_contain_text("Impending doom")
    gm.click("A long crack")
    expect(gm.card("The flood").locator(".banner.tone-bad")).to_contain_text("The valley drowns")
    [danger] = house.state()["threats"]["flood"]["dangers"]
    assert danger["portents"] == [{"text": "A long crack", "done": True}, {"text": "A leak", "done": True}]
