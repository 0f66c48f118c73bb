"""A scene of each game, by clicks alone: a GM, two phones, an overlay, and a server that is killed halfway."""

import re

from playwright.sync_api import expect

from tests.browser.phones import Phone
from tests.support.console import Console
from tests.support.nginx import NAME, nginx


class Stream:
    """The overlay. Cards come and go by the clock, so this reads only what stays: the feed, the party, the clocks."""

    def __init__(self, open_page, server):
        self.page = open_page(server.link("overlay").replace("#", "?lang=en#"), viewport={"width": 960, "height": 540})

    def shows_roll(self, who, title, total):
        expect(self.page.locator(".feed-row").last).to_have_text(f"{who}{title}{total}")

    def character(self, name):
        return self.page.locator(".character", has_text=name)

    @property
    def clocks(self):
        return self.page.locator(".clock-name, .clock-count")


def newcomer(open_page, server, name, **fields):
    phone = Phone(open_page, server)
    phone.tap("New character")
    for label, value in ({"Name": name} | fields).items():
        phone.fill(label, value)
    phone.submit()
    expect(phone.page.get_by_role("heading", level=1)).to_have_text(name)
    return phone


def open_scene(gm, title):
    gm.click("Start session")
    gm.submit("Begin")
    gm.click("New scene")
    gm.fill("Title", title)
    gm.submit("Begin")


def result(phone):
    return phone.dialog.get_by_role("status")


def member(phone, name):
    return phone.page.get_by_role("region", name="The party").get_by_role("button", name=re.compile(f"^{name}"))


def crash(server, gm, *phones):
    """Nobody reloads anything: each page says that it is cut off, and comes back by itself."""
    server.kill()
    expect(gm.page.get_by_text("Companion is not answering")).to_be_visible()
    for phone in phones:
        expect(phone.page.get_by_role("banner")).to_contain_text("Reconnecting")
    server.start()
    for phone in phones:
        expect(phone.page.get_by_role("banner")).to_contain_text("Connected")
    expect(gm.page.get_by_role("banner")).to_contain_text("2 phones")
    expect(gm.page.get_by_role("banner")).not_to_contain_text("No overlay")


def test_krawedz_from_the_first_run_to_the_recap(serve, open_page):
    server = serve()
    gm = Console(open_page, server, link=server.setup_link)
    gm.page.get_by_role("button", name="Krawędź").click()
    gm.fill("Campaign name", "Ashes")
    gm.switch("Players will join on their phones")
    gm.click("English", "Start the campaign")
    expect(gm.page.get_by_role("heading", level=1)).to_have_text("Ashes")
    stream = Stream(open_page, server)
    mara, vex = newcomer(open_page, server, "Mara"), newcomer(open_page, server, "Vex")
    open_scene(gm, "The docks")
    gm.click("New clock")
    gm.fill("Name", "Alarm")
    gm.submit("Create")
    gm.click("Tick Alarm")

    mara.tap("Seize by force")
    mara.roll(4, 4)
    stream.shows_roll("Mara", "Seize by force", 8)
    mara.tap("You get off lightly.")
    expect(stream.clocks).to_have_count(0)

    crash(server, gm, mara, vex)

    mara.tap("You do terrible harm.", "Confirm", "Done")
    expect(gm.log).to_contain_text(re.compile("You get off lightly.*You do terrible harm"))
    expect(stream.character("Mara").locator(".harm b")).to_have_text("0:00")
    gm.click("Harm", within=gm.card("Mara"))
    gm.click("a shotgun")
    gm.submit("Deal harm")
    expect(stream.character("Mara").locator(".harm b")).to_have_text("9:00")
    expect(member(vex, "Mara")).to_contain_text("9:00")
    mara.open_waiting()
    mara.tap("Roll…")
    mara.roll(1, 1)
    stream.shows_roll("Mara", "Suffer harm", 5)
    mara.tap("Done")
    gm.click("Choose none", within=gm.prompts)
    gm.click("Reveal Alarm")
    expect(stream.clocks.first).to_have_text("Alarm")
    expect(vex.page.get_by_role("list", name="Clocks")).to_contain_text("1 of")

    member(vex, "Mara").tap()
    vex.tap("Heal")
    vex.submit()
    expect(stream.character("Mara").locator(".harm b")).to_have_text("6:00")
    gm.menu("the session", "End session")
    gm.submit("End session")
    gm.submit("Open the recap")
    expect(gm.page.frame_locator("iframe").locator("body")).to_contain_text(
        re.compile("The docks.*Seize by force.*Suffer harm", re.S)
    )


def test_cyberpunk_red_with_a_check_that_outlives_the_server(serve, open_page):
    server = serve("--game", "cyberpunk-red")
    gm, stream = Console(open_page, server), Stream(open_page, server)
    mara = newcomer(open_page, server, "Mara", **{"Maximum HP": 40})
    vex = newcomer(open_page, server, "Vex")
    open_scene(gm, "The overpass")
    gm.click("Ask for a roll", "Everyone", "REF")
    gm.fill("DV", 13)
    gm.submit("Ask")

    mara.open_waiting()
    mara.tap("Roll…")
    mara.roll(3)
    expect(result(mara)).to_contain_text(re.compile("DV 13.*8.*Failure"))
    stream.shows_roll("Mara", "Skill check", 8)
    mara.tap("Done")
    expect(stream.character("Mara")).to_contain_text("40/40")
    gm.click("Harm", within=gm.card("Mara"))
    gm.fill("Harm", 22)
    gm.submit("Deal harm")
    expect(stream.character("Mara")).to_contain_text("18/40")

    crash(server, gm, mara, vex)

    vex.open_waiting()
    vex.tap("Roll…")
    vex.roll(10, 4)
    expect(result(vex)).to_contain_text(re.compile("DV 13.*19.*Success"))
    stream.shows_roll("Vex", "Skill check", 19)
    vex.tap("Done")
    expect(member(vex, "Mara")).to_contain_text("18")
    gm.click("Undo", within=gm.page.get_by_role("banner"))
    gm.submit("Undo")
    expect(stream.character("Mara")).to_contain_text("40/40")
    gm.click("Award IP", re.compile("^Group 40"))
    gm.submit("Award")
    vex.tab("Sheet")
    expect(vex.page.get_by_role("spinbutton", name="IP", exact=True)).to_have_value("40")


def test_firewall_with_a_whisper_an_injury_and_a_new_phone(serve, open_page):
    server = serve("--game", "firewall")
    gm, stream = Console(open_page, server), Stream(open_page, server)
    mara, vex = newcomer(open_page, server, "Mara"), newcomer(open_page, server, "Vex")
    open_scene(gm, "The airlock")

    mara.tap("Assess the Threat")
    mara.roll(4, 4)
    stream.shows_roll("Mara", "Assess the Threat", 8)
    mara.fill("Or in your own words", "Who sent it?")
    mara.tap("Confirm", "Done")
    vex.tab("Log")
    vex.say("/w gm I pocket the drive")
    expect(gm.log).to_contain_text(re.compile(r"Who sent it\?.*I pocket the drive"))
    gm.click("Harm", within=gm.card("Vex"))
    gm.click("Severe")
    gm.fill("Injury", "Burn")
    gm.submit("Deal harm")
    expect(stream.character("Vex")).to_contain_text("Burn (Severe)")

    crash(server, gm, mara, vex)

    vex.page.close()
    spare = Phone(open_page, server)
    spare.tap(re.compile("Vex"), "Ask the GM")
    gm.click("Approve")
    spare.open_waiting()
    spare.tap("Roll…")
    spare.roll(6, 6)
    expect(stream.character("Vex")).to_contain_text("Burn (Moderate)")
    mara.tab("Sheet")
    mara.tap("Stress: one more")
    expect(stream.character("Mara").locator("[data-track=stress] .filled")).to_have_count(1)
    mara.tab("Log")
    expect(mara.log).to_contain_text("Burn")
    expect(mara.log).not_to_contain_text("I pocket the drive")


def test_the_console_and_a_phone_play_behind_a_path_prefix(server, open_page, tmp_path):
    with nginx(server, tmp_path) as port:
        address = f"https://{NAME}:{port}/table"
        at_home = Console(open_page, server)
        at_home.go("Players")
        at_home.click("I have my own tunnel or proxy")
        at_home.fill("The tunnel\N{RIGHT SINGLE QUOTATION MARK}s address", address)
        at_home.click("Use this address")
        link = at_home.copied("Copy the remote link")
        assert link.startswith(f"{address}/play#")
        at_home.page.close()

        gm = Console(open_page, server, link=f"{address}/gm#{server.key('gm')}", ignore_https_errors=True)
        phone = Phone(open_page, server, link=link, ignore_https_errors=True)
        phone.tap("New character")
        phone.fill("Name", "Mara")
        phone.submit()
        phone.tap("Act under pressure")
        phone.roll(6, 5)
        expect(gm.log).to_contain_text(re.compile("Act under pressure.*11"))
        gm.click("Harm", within=gm.card("Mara"))
        gm.click("a shotgun")
        gm.submit("Deal harm")
        phone.tap("Done")
        expect(member(phone, "Mara")).to_contain_text("9:00")
        gm.go("Handouts")
        expect(gm.page.frame_locator("iframe").locator("body")).to_contain_text("Act under pressure")

    answers = re.findall(r'"\w+ (\S+) \S+" (\d+)', (tmp_path / "access.log").read_text(encoding="utf-8"))
    assert answers
    assert [(path, status) for path, status in answers if 400 <= int(status) != 499] == []
