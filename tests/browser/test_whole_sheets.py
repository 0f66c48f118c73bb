"""Gear, conditions and notes on the phone; foes, threats and GM moves in the console."""

import re

from playwright.sync_api import expect

from tests.browser.phones import Line, create, seat, sheet
from tests.support.console import Console


def on_sheet(open_page, server, name="Mara", **options):
    phone = seat(open_page, server, name, **options)
    phone.tab("Sheet")
    return phone


def test_gear_is_picked_counted_and_handed_over(server, open_page):
    create(server)
    create(server, "Vex")
    mara, vex = on_sheet(open_page, server), on_sheet(open_page, server, "Vex")
    mara.tap("Add: Gear", "Padded vest", "Count, uses and weight")
    mara.fill("Weight of one", "1,5")
    mara.submit()
    mara.tap(re.compile("^Padded vest"), "Count: one more")
    expect(mara.page.get_by_role("main")).to_contain_text("Total weight3")
    mara.tap("Hand to someone", "Vex")
    mara.submit()
    vex.tap(re.compile("^Padded vest"))
    vex.dialog.get_by_role("switch", name="Equipped").check()
    vex.close()
    expect(vex.page.locator(".badge", has_text="Armour")).to_have_text("Armour 1")


def test_a_half_typed_note_survives_a_reconnect_a_reload_and_the_gms_edit(server, open_page):
    create(server, fields={"notes": "Owes Vex"})
    line = Line()
    mara = on_sheet(open_page, server, prepare=line.attach)
    notes = mara.page.get_by_label("Notes", exact=True)
    notes.fill("Owes Vex\nThe key is under")
    line.cut()
    server.command("character.set", character="mara", fields={"notes": "From the GM\nOwes Vex"})
    line.mend()
    expect(mara.page.get_by_role("banner")).not_to_contain_text("Reconnecting")
    expect(notes).to_have_value("Owes Vex\nThe key is under")
    mara.page.reload()
    mara.tab("Sheet")
    expect(notes).to_have_value("From the GM\nOwes Vex\nThe key is under")
    assert sheet(server)["fields"]["notes"].endswith("The key is under")
    notes.fill(notes.input_value() + " the mat")
    notes.blur()
    expect(notes).to_have_value("From the GM\nOwes Vex\nThe key is under the mat")


def test_another_player_reads_the_look_and_not_the_notes(server, open_page):
    create(server, fields={"look": "Tall", "notes": "The mole"})
    create(server, "Vex")
    vex = seat(open_page, server, "Vex")
    vex.tap(re.compile("^Mara"))
    expect(vex.dialog).to_contain_text("Tall")
    expect(vex.dialog).not_to_contain_text("mole")


def test_the_gm_makes_up_a_condition_and_it_is_itemised_on_the_roll(server, open_page):
    create(server)
    gm, mara = Console(open_page, server), seat(open_page, server)
    gm.menu("Mara", "Conditions")
    gm.click("Make up a condition")
    gm.fill("Name", "Dazzled")
    gm.click("Change a roll")
    gm.submit("Add")
    expect(mara.page.get_by_role("region", name="The party")).to_contain_text("Dazzled")
    mara.tap("Seize by force")
    expect(mara.dialog.get_by_role("group", name="Odds")).to_contain_text("Dazzled −1")


def test_a_picked_skill_brings_its_stat_and_ladder_and_a_typed_one_stays_as_typed(serve_inside, open_page):
    red = serve_inside(game="cyberpunk-red")
    create(red)
    mara = on_sheet(open_page, red)
    mara.tap("Add: Skills")
    mara.dialog.get_by_role("combobox").select_option(label="Autofire")
    mara.submit()
    mara.tap("Add: Skills")
    mara.fill("Skill or role ability", "Paramedic")
    mara.submit()
    assert sheet(red)["ladders"] == {"autofire": "difficult", "Paramedic": "skill"}
    mara.tap("Roll: Autofire 1")
    expect(mara.dialog.get_by_role("button", name="REF")).to_have_attribute("aria-pressed", "true")


def test_a_foe_is_given_a_weapon_multiplied_saved_and_placed_again(server, open_page):
    create(server)
    server.command("npc.create", npc="thug", name="Thug", visibility="veiled")
    gm = Console(open_page, server)
    gm.click("Thug", "Add: Gear", "Shotgun")
    gm.submit("Add")
    gm.fill("Notes", "Afraid of dogs")
    gm.click("Save to the bestiary")
    expect(gm.page.locator(".toast")).to_contain_text("Thug is in your bestiary")
    gm.submit("Close")
    gm.click("+3, Three more of these: Thug", "Shotgun: Thug 4")
    expect(gm.log).to_contain_text("Mara: Harm 0 → 3")
    gm.click("Bestiary")
    gm.submit("Place: Thug")
    gm.click("Thug 5")
    expect(gm.dialog.get_by_label("Notes", exact=True)).to_have_value("Afraid of dogs")


def test_a_threat_is_written_and_its_clock_reminds_the_gm(server, open_page):
    gm = Console(open_page, server)
    expect(gm.button("Threats", gm.page.get_by_role("navigation"))).to_have_count(0)
    gm.go("Notes")
    gm.click("Threats", "New threat")
    gm.fill("Name", "The Buyout")
    gm.click("Add a danger", "Add a question")
    gm.fill("Danger 1", "The board")
    gm.fill("Question 1", "Who signs?")
    gm.submit("Save")
    gm.click("Add: Clocks")
    gm.fill("Name", "Eviction")
    gm.fill("3:00", "Letters arrive")
    gm.submit("Create")
    gm.fill("Who signs?", "Her sister")
    gm.card("Eviction").get_by_role("button", name=re.compile("^Tick")).click()
    gm.go("Table")
    expect(gm.log).to_contain_text("Eviction: Letters arrive")
    (threat,) = server.state()["threats"].values()
    assert threat["questions"] == [{"text": "Who signs?", "answer": "Her sister"}]


def test_after_a_miss_the_gms_moves_are_offered_and_can_be_ignored(server, open_page):
    create(server)
    gm = Console(open_page, server)
    offer = gm.page.get_by_role("region", name="GM moves")
    server.command("move", character="mara", move="seize_by_force", faces=[1, 1])
    gm.click("Mara missed: your move?")
    expect(offer).to_contain_text("Call in a debt")
    gm.click("Hide this message", within=offer)
    expect(offer).to_have_count(0)
