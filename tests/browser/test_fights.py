"""Fights, from the console and the phones."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.phones import create, seat, sheet
from tests.support.console import Console

STATS = {"ref": 7, "dex": 6, "body": 14, "will": 14, "luck": 3, "tech": 4}
COUNT_TYPING = "addEventListener('input', ({ target }) => target.type === 'checkbox' || (window.typed = true), true)"


@pytest.fixture
def red(serve_inside):
    server = serve_inside(game="cyberpunk-red")
    for name in ("Mara", "Vex"):
        create(server, name, stats=STATS, armor=11, skills={"handgun": 6, "melee_weapon": 6, "evasion": 4})
    server.command("item.add", character="vex", item="blade", name="Blade", damage="2d6", attack="melee")
    return server


def attacks(server):
    return [entry for entry in server.state()["log"] if entry.get("move") == "attack"]


def until(page, holds):
    for _ in range(600):
        if found := holds():
            return found
        page.wait_for_timeout(50)
    pytest.fail("It never happened.")


def test_two_players_fight_three_foes_for_three_rounds_and_nobody_types_a_number(red, open_page):
    gm = Console(open_page, red)
    phones = {name.lower(): seat(open_page, red, name) for name in ("Mara", "Vex")}
    mara = phones["mara"]
    mara.tab("Sheet")
    mara.tap("Add: Gear")
    mara.fill("Name", "Pistol")
    mara.tap("It is a weapon")
    mara.fill("Damage", "2d6")
    mara.dialog.get_by_role("combobox", name="Skill").select_option(label="Handgun")
    mara.submit()
    mara.tab("Table")
    gm.click("Bestiary")
    gm.fill("How many", 3)
    gm.click("State")
    gm.submit("Place: Contract guard")
    for page in (gm.page, *(phone.page for phone in phones.values())):
        page.evaluate(COUNT_TYPING)

    gm.click("Start a fight")
    gm.submit("Begin")
    for turn in range(15):
        state = red.state()
        now, foes = state["turns"]["now"], state["npcs"]
        assert state["turns"]["round"] == turn // 5 + 1
        for name, phone in phones.items():
            expect(phone.page.get_by_role("banner").get_by_text("Your turn")).to_have_count(int(name == now))
        if phone := phones.get(now):
            target = list(foes.values())[turn % 3]["name"]
            phone.tap(re.compile("^(Pistol|Blade)"), target)
            phone.submit()
            phone.tap("Done")
        else:
            gm.click(("Mara", "Vex")[turn % 2], within=gm.page.get_by_role("group", name="Foes aim at"))
            gm.click(f"Sidearm: {foes[now]['name']}")
        until(gm.page, lambda: len(attacks(red)) == turn + 1)  # noqa: B023
        gm.click("Next turn")
        until(gm.page, lambda: red.state()["turns"]["now"] != now)  # noqa: B023

    assert [page.evaluate("window.typed") for page in (gm.page, mara.page, phones["vex"].page)] == [None] * 3
    assert all("target" in entry and "outcome" in entry for entry in attacks(red))
    assert all(bool(entry["side_rolls"]) == (entry["outcome"] == "success") for entry in attacks(red))
    expect(mara.page.get_by_role("heading", name="Round 4")).to_be_visible()
    expect(mara.page.get_by_role("main")).not_to_contain_text("/35")


def test_the_dying_player_is_asked_for_the_save_and_a_friend_stabilises_them(red, open_page):
    red.command("harm", character="mara", amount=200)
    red.command("turns.start", among=["mara", "vex"], faces=[9, 2])
    mara, vex = seat(open_page, red), seat(open_page, red, "Vex")
    mara.open_waiting()
    mara.dialog.get_by_role("group", name="Your move: Death Save").get_by_role("button", name="Roll").tap()
    mara.roll(3)
    expect(mara.dialog).to_contain_text("Death Save penalty 0 → 1")
    vex.tap("Stabilise: Mara")
    vex.fill("Luck spent", 3)
    vex.roll(9)
    expect(vex.dialog).to_contain_text("Mara: HP 0 → 1")
    assert (sheet(red, "vex")["luck"], sheet(red)["conditions"]) == (0, ["unconscious"])


def test_a_player_rolls_their_own_defence_where_the_table_has_chosen_so(red, open_page):
    red.command("npc.create", npc="tough", foe="street_tough", visibility="veiled")
    gm, mara = Console(open_page, red), seat(open_page, red)
    gm.go("Settings")
    gm.switch("Players roll their own defence")
    gm.go("Table")
    gm.click("Length of pipe: Street tough")
    mara.open_waiting()
    expect(mara.dialog).to_contain_text("Street tough attacks")
    mara.tap(re.compile("^Roll"))
    expect(mara.dialog.get_by_role("group", name="Difficulty")).to_have_count(0)
    mara.fill("Modifier", -30)
    mara.roll(2, 5, 5)
    expect(mara.dialog).to_contain_text("Mara: HP 80 → 76")


def test_armour_piercing_wears_armour_and_does_not_skip_it(red, open_page):
    gm = Console(open_page, red)
    gm.click("Harm", within=gm.card("Mara"))
    gm.fill("Harm", 14)
    gm.switch("Armour-piercing")
    gm.submit("Deal harm")
    assert (sheet(red)["tracks"]["hp"], sheet(red)["armor"]) == (77, 9)


def test_on_air_the_gm_runs_a_fight_and_the_console_shows_no_secret(red, open_page):
    red.command("npc.create", npc="guard", foe="contract_guard", visibility="veiled")
    red.command("npc.create", npc="boss", foe="chromed_enforcer")
    red.command("character.set", character="mara", fields={"notes": "Mara is the mole"})
    red.command("threat.create", name="The Buyout")
    red.command("turns.start", among=["boss", "guard", "mara"], faces=[9, 8, 2])
    gm = Console(open_page, red)
    expect(gm.card("Chromed enforcer")).to_be_visible()
    gm.switch("On air")
    gm.click("Attack 2: Contract guard")
    gm.log.get_by_role("button", name=re.compile("Sidearm")).click()
    gm.click("Mara", within=gm.card("Mara"))
    expect(gm.dialog.get_by_label("Pronouns")).to_be_visible()
    shown = gm.page.content() + str(
        gm.page.evaluate("[...document.querySelectorAll('textarea')].map((it) => it.value)")
    )
    secrets = ("enforcer", "carbine", "mole", "Buyout", "35/35", "Handgun</dt>", "Takes cover")
    assert [secret for secret in secrets if secret in shown] == []


def test_the_gm_drags_the_order_where_it_is_not_rolled(server, open_page):
    for name in ("Mara", "Vex", "Juno"):
        create(server, name)
    gm = Console(open_page, server)
    gm.page.keyboard.press("t")
    gm.submit("Begin")
    order = gm.page.get_by_role("list", name="Turn order").get_by_role("button")
    order.nth(2).drag_to(order.nth(1))
    expect(order).to_have_text(["Mara", "Juno", "Vex"])
    gm.click("Next turn")
    expect(order.nth(1)).to_have_attribute("aria-current", "true")


def test_in_a_fight_a_weapon_waits_for_its_target_and_an_empty_one_is_refilled_in_its_form(red, open_page):
    red.command("item.add", character="mara", item="gun", name="Pistol", damage="2", uses=0, max_uses=8)
    for name in ("Thug", "Boss"):
        red.command("npc.create", npc=name, name=name, visibility="veiled")
    red.command("turns.start")
    mara = seat(open_page, red)
    mara.tap(re.compile("^Pistol"))
    roll = mara.dialog.get_by_role("button", name=re.compile("^Roll"))
    expect(roll).to_be_disabled()
    mara.tap("Thug")
    expect(roll).to_be_enabled()
    red.command("npc.set", npc="Thug", archived=True)
    expect(roll).to_be_disabled()
    mara.tap("Boss", "Refill")
    mara.submit()
    until(mara.page, lambda: sheet(red)["items"]["gun"]["uses"] == 7)
    assert attacks(red)[0]["target"] == "Boss"


def test_a_foes_hit_is_told_to_its_victim_and_in_a_dock_and_the_gm_can_adjust_it(red, open_page):
    red.command("npc.create", npc="thug", name="Thug", visibility="veiled", stats={"ref": 15}, skills={"handgun": 10})
    red.command("item.add", character="thug", name="Gun", damage="15", skill="handgun")
    gm, mara = Console(open_page, red), seat(open_page, red)
    gm.page.set_viewport_size({"width": 300, "height": 700})
    gm.go("NPCs")
    gm.click("Gun: Thug")
    for page in (gm.page, mara.page):
        expect(page.locator(".toast")).to_contain_text("Mara: HP 80 → 76")
    gm.go("Log")
    gm.click("Reroll")
    gm.submit("Reroll")
    until(gm.page, lambda: attacks(red)[-1]["kind"] == "reroll")


def test_a_new_danger_is_typed_where_the_cursor_is(server, open_page):
    server.command("threat.create", threat="buyout", name="The Buyout")
    gm = Console(open_page, server)
    gm.go("Threats")
    gm.click("Add: Dangers")
    expect(gm.dialog.get_by_label("Danger 1", exact=True)).to_be_focused()
