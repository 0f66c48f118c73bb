"""An evening of Dungeon World by taps alone, with real dice: a GM, a fighter, a wizard and the stream."""

import re

from playwright.sync_api import expect

from tests.browser.phones import Phone
from tests.browser.test_playbooks import starting
from tests.browser.test_scenes import Stream, member, open_scene, result
from tests.support.console import Console


def walk(open_page, server, name, playbook, *picks):
    phone = Phone(open_page, server)
    phone.tap("New character")
    phone.fill("Name", name)
    phone.tap("Next", starting(playbook), "Next", "Next", *picks)
    phone.submit()
    expect(phone.page.get_by_role("heading", level=1)).to_have_text(name)
    return phone


def make(phone, move):
    phone.tab("Moves")
    phone.tap(move)
    phone.submit()


def test_two_heroes_meet_goblins_and_death_and_one_gains_a_level(serve_inside, open_page):
    server = serve_inside(game="dungeon-world")
    gm, stream = Console(open_page, server), Stream(open_page, server)
    brakka = walk(open_page, server, "Brakka", "Fighter", "Axe", "Scale armour")
    ilse = walk(open_page, server, "Ilse", "Wizard")
    expect(stream.character("Brakka")).to_contain_text("25/25")
    open_scene(gm, "The sunken stair")
    ilse.tab("Sheet")
    ilse.tap("Add: Bonds")
    ilse.fill("In one sentence", "Brakka owes me her life.")
    ilse.submit()

    # Brakka fells a goblin, whose last thrust gets past her scale and shield.
    gm.click("Bestiary")
    gm.fill("How many", 3)
    gm.click("State")
    gm.submit("Place: Goblin")
    brakka.tap("Hack and Slash", "Goblin 3")
    brakka.roll(3, 3, 4)
    expect(result(brakka)).to_contain_text("Weak hit")
    expect(gm.card("Goblin 3")).to_contain_text("Dead")
    gm.click("Yes", within=gm.prompts)
    gm.prompts.get_by_role("switch", name="Real dice").check()
    gm.fill("Die 1", 6)
    gm.click("Confirm", within=gm.prompts)
    expect(stream.character("Brakka")).to_contain_text("22/25")
    brakka.tap("Done")

    # She fails to cover Ilse, until the bond turns the 6 into a 7 and takes the XP back.
    brakka.tap("Defend")
    brakka.roll(2, 3)
    expect(gm.card("Brakka")).to_contain_text(re.compile(r"XP\s*1"))
    ilse.tab("Table")
    expect(ilse.page.get_by_role("article", name=starting("Brakka: Defend"))).to_be_visible()
    ilse.tap("Aid")
    ilse.roll(3, 3)
    expect(result(brakka)).to_contain_text("Weak hit")
    expect(gm.card("Brakka")).to_contain_text(re.compile(r"XP\s*0"))
    brakka.tap("Done")
    ilse.tap("Done")

    # The other two set on Ilse together, until she meets Death and takes his bargain.
    for left in (13, 7, 1, 0):
        gm.click("Together…: Goblin")
        gm.click("Goblin 2", "Ilse")
        gm.fill("Die 1", 6)
        gm.submit("Attack")
        expect(member(ilse, "Ilse")).to_have_accessible_name(starting(f"Ilse HP {left}/19"))
    ilse.open_waiting()
    ilse.tap("Roll…")
    ilse.roll(4, 4)
    stream.shows_roll("Ilse", "Last Breath", 8)
    ilse.tap("Yes", "Confirm")
    expect(stream.page.locator("body")).to_contain_text(re.compile(r"bargain\? Yes.*The bargain stands"))
    ilse.tap("Done")

    # Brakka takes more loot than she can carry. They camp, and far away a front moves.
    brakka.tab("Sheet")
    for loot in ("Plate armour", "Keg of dwarven stout"):
        brakka.tap("Add: Gear")
        brakka.dialog.get_by_role("combobox").select_option(label=loot)
        brakka.submit()
    brakka.tab("Table")
    expect(brakka.button("Hack and Slash")).to_contain_text("Strength +1")
    make(ilse, "Make Camp")
    expect(stream.character("Ilse")).to_contain_text("10/19")
    gm.go("Notes")
    gm.click("Threats", "New threat", "Add a danger", "Add a portent")
    for label, text in {"Name": "The flood", "Danger 1": "The eel cult", "Portent 1": "The dam cracks"}.items():
        gm.fill(label, text)
    gm.submit("Save")
    gm.click("The dam cracks")
    expect(gm.card("The flood")).to_contain_text("The doom arrives")

    # With 6 XP from earlier days, the session's end pays for a level.
    brakka.tab("Sheet")
    brakka.fill("XP", 6)
    gm.menu("the session", "End session")
    gm.submit("End session")
    brakka.page.get_by_role("button", name="Your call: End of Session").tap()
    brakka.tap("Make the move…")
    brakka.tap(starting("Lived up"), starting("Won a"))
    brakka.submit()
    brakka.tap("Done")
    make(brakka, "Level Up")
    brakka.tap("Constitution", "Confirm")
    expect(stream.character("Brakka")).to_contain_text("23/26")

    recap = server.request("GET", "/api/handouts/recap?session=1").text
    assert re.search("owes me her life.*Hack and Slash.*Aid.*Last Breath.*Make Camp.*Level 1 → 2", recap, re.S)
    assert not re.search("The flood|eel cult|dam cracks", recap)
