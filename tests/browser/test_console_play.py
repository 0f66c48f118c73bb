"""An evening at the table, from the console, by clicks."""

import re

import pytest
from playwright.sync_api import expect

from companion.paths import PACKAGE
from companion.table.commands import COMMANDS
from tests.support.console import DOCK, Console
from tests.support.pictures import picture
from tests.support.server import until


def only(things):
    [thing] = things.values()
    return thing


def seated(server, **sheet):
    server.command("character.create", character="mara", name="Mara", **sheet)
    server.command("character.create", character="vex", name="Vex", **sheet)
    return server


def mara(server):
    return server.state()["characters"]["mara"]


@pytest.fixture
def gm(open_page, server):
    return Console(open_page, seated(server, armor=1))


@pytest.fixture
def red(serve_inside):
    return seated(serve_inside(game="cyberpunk-red"), hp=40, stats={"ref": 6})


def test_the_console_sends_every_command_that_the_gm_has():
    folders = [PACKAGE / "web" / "gm", PACKAGE / "web" / "ui", PACKAGE / "mechanisms"]
    code = "".join(path.read_text(encoding="utf-8") for folder in folders for path in folder.rglob("*.js"))
    commands = [name for name, model in COMMANDS.items() if "gm" in model.seats and name != "xcard"]
    assert commands
    assert [name for name in commands if f'"{name}"' not in code] == []


def test_harm_is_picked_from_the_wound_scale_with_its_piercing_and_an_attacker(gm, server):
    gm.click("Harm", within=gm.card("Mara"))
    gm.click("being hit by a car ap")
    gm.choose("Attacker", "Vex")
    gm.choose("Suffer harm", "No")
    gm.submit("Deal harm")
    expect(gm.card("Mara")).to_contain_text("9:00")
    assert (mara(server)["tracks"]["harm"], mara(server)["bonds"]["vex"]) == (3, 3)
    assert server.state()["prompts"] == {}


def test_time_passes_for_those_picked_and_spares_the_stabilised(gm, server):
    server.command("character.create", character="oz", name="Oz")
    for character in ("mara", "vex", "oz"):
        server.command("character.set", character=character, tracks={"harm": 4})
    gm.menu("Vex", "Stabilise")
    gm.click("Time passes", re.compile("^Oz"))
    gm.submit("Let time pass")
    assert [sheet["tracks"]["harm"] for sheet in server.state()["characters"].values()] == [5, 4, 4]


def test_at_twelve_the_gm_revives_or_lets_die(gm, server):
    for character in ("mara", "vex"):
        server.command("character.set", character=character, tracks={"harm": 6})
    gm.click("Revive", within=gm.card("Mara"))
    gm.click("Let die", within=gm.card("Vex"))
    gm.submit("Let die")
    expect(gm.card("Vex")).to_contain_text("Dead")
    gm.click("More for Vex")
    expect(gm.page.get_by_role("menuitem", name="Retire")).to_be_visible()
    expect(gm.page.get_by_role("menuitem", name="Revive")).to_have_count(0)
    gm.page.keyboard.press("Escape")
    gm.click("Heal", within=gm.card("Mara"))
    gm.submit("Heal")
    assert mara(server)["tracks"]["harm"] == 4


def test_a_number_is_edited_on_the_sheet(gm, server):
    gm.click("Mara")
    gm.fill("VERs", 12)
    until(lambda: mara(server)["tracks"]["vers"] == 12)


def test_a_retired_character_can_be_brought_back(gm, server):
    gm.menu("Mara", "Retire")
    gm.submit("Retire")
    expect(gm.card("Mara")).to_have_count(0)
    gm.click("Retired: 1", "Bring back")
    expect(gm.card("Mara")).to_be_visible()


def test_a_clock_starts_secret_ticks_once_a_click_and_is_revealed_in_one(gm, server):
    gm.click("New clock")
    gm.fill("Name", "Alarm")
    gm.fill("Tags", "heat, #police")
    gm.click("8")
    gm.submit("Create")
    gm.button("Tick Alarm").click(click_count=3)
    expect(gm.card("Alarm")).to_contain_text("3/8")
    assert only(server.state()["clocks"])["tags"] == ["heat", "police"]
    assert server.state("watch")["clocks"] == {}
    gm.click("Reveal Alarm")
    until(lambda: server.state("watch")["clocks"])
    assert only(server.state("watch")["clocks"])["filled"] == 3


def test_editing_a_clock_keeps_a_tick_that_came_meanwhile(gm, server):
    server.command("clock.create", clock="alarm", name="Alarm")
    gm.click("Alarm")
    gm.fill("Name", "Siren")
    server.command("clock.tick", clock="alarm", by=2)
    gm.click("More options")
    gm.choose("Owner", "Mara")
    gm.submit("Save")
    clock = only(server.state()["clocks"])
    assert (clock["name"], clock["filled"], clock["owner"]) == ("Siren", 2, "mara")


def test_clocks_are_reordered_veiled_and_archived(gm, server):
    for name in "ABC":
        server.command("clock.create", clock=name, name=name)
    names = gm.page.locator(".thing h3")
    gm.menu("A", "Move down")
    expect(names).to_have_text(["B", "A", "C"])
    gm.card("C").drag_to(gm.card("B"), source_position={"x": 5, "y": 5})
    expect(names).to_have_text(["C", "B", "A"])
    gm.menu("A", "Show with progress veiled")
    gm.menu("B", "Keep off the stream")
    gm.menu("C", "Archive")
    expect(names).to_have_text(["B", "A"])
    assert "filled" not in only(server.state("watch")["clocks"])
    gm.click("Archived: 1", "Bring back")
    expect(names).to_have_count(3)


def test_a_blow_to_a_secret_vehicle_asks_which_passengers_it_reaches(gm, server):
    gm.click("New NPC", "Vehicle", "Mara")
    gm.fill("Name", "Van")
    gm.submit("Create")
    assert server.state("watch")["npcs"] == {}
    gm.click("Harm", within=gm.card("Van"))
    gm.click("a shotgun")
    gm.switch("Straight at the passengers")
    gm.submit("Deal harm")
    gm.click("Mara", "Confirm", within=gm.prompts)
    expect(gm.card("Mara")).to_contain_text("6:00")


def test_a_players_prompt_shows_on_their_card_and_the_gm_can_answer_it(gm, server):
    server.join("mara")
    server.command("move", character="mara", move="sneak_in", faces=[4, 4])
    expect(gm.prompts).to_have_count(0)
    gm.click(re.compile("^Waiting"), within=gm.card("Mara"))
    gm.dialog.locator("[aria-pressed]").first.click()
    gm.submit("Confirm")
    assert server.state()["prompts"] == {}


def test_undo_says_what_goes_with_it_and_redo_brings_it_back(gm, server):
    server.command("harm", character="mara", amount=3, by="vex", suffer=False)
    gm.click("Undo", within=gm.page.get_by_role("banner"))
    expect(gm.dialog).to_contain_text("Hx")
    gm.submit("Undo")
    expect(gm.card("Mara")).to_contain_text("0:00")
    gm.click("Redo", within=gm.page.get_by_role("banner"))
    expect(gm.dialog).to_contain_text("Hx")
    gm.submit("Redo")
    expect(gm.card("Mara")).to_contain_text("6:00")


def test_a_session_is_started_cut_into_scenes_and_ends_in_its_recap(gm, server):
    gm.click("Start session")
    gm.submit("Begin")
    gm.click("New scene")
    gm.fill("Title", "The docks")
    gm.submit("Begin")
    assert server.state("watch")["story"]["scene"]["title"] == "The docks"
    gm.menu("the session", "End session")
    gm.submit("End session")
    gm.submit("Open the recap")
    expect(gm.page.frame_locator("iframe").locator("body")).to_contain_text("The docks")


def test_a_note_with_a_picture_is_shown_to_one_player_and_taken_back(gm, server):
    keys = [server.join(character) for character in ("mara", "vex")]
    gm.go("Notes")
    gm.click("New note")
    file = {"name": "Old map.png", "mimeType": "image/png", "buffer": picture()}
    gm.dialog.get_by_label("Choose a picture").set_input_files(file)
    expect(gm.dialog.get_by_role("img", name="Old map")).to_be_visible()
    gm.submit("Save")
    gm.click("Show", "Only Mara")
    gm.submit("Show")
    assert [len(server.state(key)["notes"]) for key in keys] == [1, 0]
    assert "picture" in only(server.state(keys[0])["notes"])
    gm.menu("Old map", "Take back from everyone")
    until(lambda: not server.state(keys[0])["notes"])


def test_a_note_outlives_a_dialog_closed_by_mistake(gm):
    gm.go("Notes")
    gm.click("New note")
    gm.fill("Text", "Three pages of lore")
    gm.page.keyboard.press("Escape")
    gm.click("New note")
    expect(gm.dialog.get_by_label("Text")).to_have_value("Three pages of lore")


def test_a_table_of_the_rules_is_shown_on_the_stream_and_taken_down(gm, server):
    gm.go("Rules")
    gm.click(re.compile("^Wound scale", re.I), "Show", "The table and the stream")
    gm.submit("Show")
    assert server.state("watch")["showing"]["stream"]["item"] == "wound-scale"
    gm.click("Stop showing")
    until(lambda: not server.state("watch")["showing"])


def test_the_x_card_and_a_seat_request_reach_the_gm_on_any_page(gm, server):
    gm.go("Settings")
    old, new = server.join("mara"), server.join()
    server.command("xcard", old)
    server.command("character.request", new, character="mara")
    gm.click("Approve", "Lower the card")
    until(lambda: not server.state()["table"]["xcard"])
    assert server.state(new)["you"]["characters"] == ["mara"]


def test_a_check_is_asked_for_with_its_dv_and_circumstances(open_page, red):
    gm = Console(open_page, red)
    gm.click("Ask for a roll", "Everyone", "REF", "Circumstances: 0", re.compile("^Under stress"))
    gm.fill("Skill", "Drive Land Vehicle")
    gm.fill("DV", 15)
    gm.submit("Ask")
    asked = [prompt["roll"] for prompt in red.state()["prompts"].values()]
    assert asked == [{"move": "check", "stat": "ref", "skill": "drive", "dv": 15, "circumstances": ["stress"]}] * 2


def test_points_are_awarded_by_clicking_cells(open_page, red):
    gm = Console(open_page, red)
    gm.click("Award IP", re.compile("^Group 40"), re.compile("^Warrior 60"))
    gm.click("Vex", within=gm.dialog.get_by_role("group", name="Click cells to rate"))
    gm.click(re.compile("^Explorer 20"))
    expect(gm.dialog.get_by_role("group", name="Who is awarded")).to_contain_text(re.compile(r"Mara \+60.*Vex \+40"))
    gm.submit("Award")
    assert [sheet["tracks"]["ip"] for sheet in red.state()["characters"].values()] == [60, 40]
    expect(gm.page.locator(".toast")).to_contain_text(re.compile("Awarded. Mara.*60, Vex.*40"))


def test_after_a_session_the_award_is_offered_until_it_is_made(open_page, red):
    red.command("session.start")
    gm = Console(open_page, red)
    gm.page.get_by_role("group", name="Session and scene").get_by_role("button").last.click()
    gm.page.get_by_role("menuitem", name="End session").click()
    gm.submit("End session")
    gm.click("Award IP", re.compile("^Group 40"))
    gm.submit("Award")
    expect(gm.dialog.get_by_role("status")).to_contain_text(re.compile("Awarded. Mara.*40, Vex.*40"))
    expect(gm.button("Award IP")).to_have_count(0)
    red.command("undo")
    expect(gm.button("Award IP")).to_be_visible()


def test_with_hit_points_the_gm_lets_a_character_die_and_brings_them_back(open_page, red):
    gm = Console(open_page, red)
    gm.menu("Mara", "Let die")
    gm.submit("Let die")
    expect(gm.card("Mara")).to_contain_text("Dead")
    gm.menu("Mara", "Revive")
    expect(gm.card("Mara")).to_contain_text("Unhurt")


def test_an_npc_and_a_vehicle_with_no_hit_points_left_are_marked(open_page, red):
    for name, kind in (("Thug", "npc"), ("Van", "vehicle")):
        red.command("npc.create", npc=kind, name=name, kind=kind, max_hp=10)
        red.command("npc.harm", npc=kind, amount=12)
    gm = Console(open_page, red)
    expect(gm.card("Thug")).to_contain_text("Mortally wounded")
    expect(gm.card("Van")).to_contain_text("Wrecked")
    red.command("npc.set", npc="npc", hp=1)
    expect(gm.card("Thug")).not_to_contain_text("Mortally wounded")


def test_the_overlays_language_leaves_every_console_in_its_own(open_page, server):
    gm, dock = Console(open_page, server), Console(open_page, server)
    gm.go("Settings")
    gm.choose("Language of the overlay, and of phones at first", "Polski")
    for console in (gm, dock):
        until(lambda page=console.page: page.evaluate("localStorage['companion:/gm:language']"))
        console.page.reload()
        expect(console.button("Settings")).to_be_visible()
    assert server.socket("overlay").greeting["campaign"]["language"] == "pl"


def test_a_vehicle_is_shot_at_a_weak_point_and_rams_a_pedestrian(open_page, red):
    gm = Console(open_page, red)
    gm.click("New NPC", "Vehicle")
    for label, value in {"Name": "Van", "Structural points": 90, "Armour": 11}.items():
        gm.fill(label, value)
    gm.submit("Create")
    gm.click("Harm", within=gm.card("Van"))
    gm.fill("Harm", 18)
    gm.switch("Weak point")
    gm.submit("Deal harm")
    expect(gm.card("Van")).to_contain_text("76/90")
    gm.menu("Van", "Ram")
    gm.choose("Target", "Mara")
    gm.switch("May try to dodge")
    gm.submit("Ram")
    assert mara(red)["tracks"]["hp"] <= 40 - 6


def test_an_injury_is_named_and_graded_in_a_dock(open_page, serve_inside):
    gm = Console(open_page, seated(serve_inside(game="firewall")), viewport=DOCK)
    gm.click("Harm", within=gm.card("Mara"))
    gm.click("Severe")
    gm.fill("Injury", "Torn shoulder")
    gm.submit("Deal harm")
    expect(gm.card("Mara")).to_contain_text("Torn shoulder (Severe)")


def test_shortcuts_follow_the_keys_place_in_a_russian_layout_and_leave_typing_alone(gm):
    gm.page.keyboard.press("/")
    expect(gm.page.get_by_label("Message or roll")).to_be_focused()
    gm.page.keyboard.type("c a x")
    expect(gm.page.get_by_label("Message or roll")).to_have_value("c a x")
    expect(gm.page.get_by_role("dialog")).to_have_count(0)
    gm.page.locator("body").dispatch_event("keydown", {"key": "\N{CYRILLIC SMALL LETTER ES}", "code": "KeyC"})
    expect(gm.page.get_by_role("dialog", name="New clock")).to_be_visible()


def test_a_live_update_keeps_the_focus_and_what_is_typed(gm, server):
    gm.click("New clock")
    gm.page.keyboard.type("Ala")
    server.command("clock.create", name="Other")
    expect(gm.page.locator(".thing")).to_have_count(1)
    gm.page.keyboard.type("rm")
    expect(gm.dialog.get_by_label("Name")).to_have_value("Alarm")
