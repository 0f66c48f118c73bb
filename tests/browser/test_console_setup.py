"""Campaigns, imports, handouts, the stream and other tools, from the console."""

import zipfile
from contextlib import closing
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.console import Console
from tests.support.discord import TOKEN, MockDiscord
from tests.support.server import until

MOVES = """## Defy the tide
When you swim against the current, roll+Grit. On a 10+, you make it. On a 7-9, you make it, but lose something.
"""


@pytest.fixture
def gm(open_page, server):
    return Console(open_page, server)


@pytest.fixture
def first_run(open_page, serve_inside):
    server = serve_inside()
    return server, Console(open_page, server, link=f"{server.url}/gm#{server.hub.setup_key}")


def heading(gm):
    return gm.page.get_by_role("heading", level=1)


def test_a_first_run_asks_for_the_game_the_language_a_name_and_phones(first_run):
    server, gm = first_run
    gm.page.get_by_role("button", name="Firewall").click()
    gm.fill("Campaign name", "Cold Front")
    gm.switch("Players will join on their phones")
    gm.click("Deutsch", "Kampagne beginnen")
    expect(heading(gm)).to_have_text("Cold Front")
    gm.page.reload()
    expect(gm.button("Sitzung starten")).to_be_visible()
    [campaign] = server.get("/api/campaigns")["campaigns"]
    assert (campaign["game"], campaign["language"], server.get("/api/network")["lan"]) == ("Firewall", "de", False)


def test_pasted_moves_are_previewed_reported_and_played(first_run):
    server, gm = first_run
    gm.switch("Players will join on their phones")
    gm.page.get_by_role("button", name="Your own game").click()
    gm.fill("Paste the text", MOVES)
    gm.click("Preview")
    expect(gm.dialog).to_contain_text("2d6 + Grit")
    assert all(game["builtin"] for game in server.get("/api/games", server.hub.setup_key)["games"])
    gm.fill("Name of the game", "Undertow")
    gm.click("Report")
    expect(gm.dialog).to_contain_text("Pasted text.txt")
    gm.submit("Keep it and play")
    expect(gm.page.get_by_role("button", name="Undertow", pressed=True)).to_be_visible()
    gm.click("Start the campaign", "New character")
    gm.fill("Name", "Ren")
    gm.submit("Create")
    gm.menu("Ren", "Make a move")
    gm.dialog.get_by_role("button", name="Defy the tide").click()
    gm.dialog.locator("[type=submit]").click()
    until(lambda: server.state()["log"][-1].get("outcome"))


def test_a_dropped_file_that_cannot_be_read_is_explained_and_the_pasted_text_is_kept(gm):
    gm.go("Campaigns")
    gm.click("Import a game")
    gm.fill("Paste the text", MOVES)
    make = "() => { const data = new DataTransfer(); data.items.add(new File(['%PDF-'], 'torn.pdf')); return data; }"
    gm.dialog.get_by_label("Paste the text").dispatch_event("drop", {"dataTransfer": gm.page.evaluate_handle(make)})
    gm.click("Preview")
    expect(gm.dialog.get_by_role("alert")).to_contain_text("torn.pdf")
    gm.click("Back", "Remove torn.pdf", "Preview")
    expect(gm.dialog).to_contain_text("Defy the tide")


def test_a_campaign_is_copied_left_archived_and_restored(gm, server):
    server.command("character.create", name="Mara")
    gm.go("Campaigns")
    copy = gm.downloaded(lambda: gm.menu("Krawędź", "Save a copy as one file"))
    assert copy.suggested_filename.endswith(".companion")
    gm.click("New campaign")
    gm.fill("Campaign name", "Second")
    gm.click("Start the campaign")
    expect(heading(gm)).to_have_text("Second")
    expect(gm.card("Mara")).to_have_count(0)
    gm.go("Campaigns")
    gm.menu("Krawędź", "Archive")
    expect(gm.button("Archived: 1")).to_be_visible()
    gm.page.get_by_label("Restore from a file").set_input_files(copy.path())
    gm.click("Open")
    expect(gm.card("Mara")).to_be_visible()


def test_a_damaged_campaign_is_explained_beside_the_ways_on(open_page, serve):
    first = serve("--game", "krawedz")
    file = first.campaign
    first.stop()
    file.write_bytes(b"not a campaign" * 100)
    server = serve()
    gm = Console(open_page, server, link=server.setup_link)
    expect(gm.page.get_by_role("alert")).to_contain_text(file.name)
    expect(gm.button("Backups")).to_be_visible()
    expect(gm.button("Open")).to_have_count(0)
    expect(gm.page.get_by_text("Restore from a file")).to_be_visible()


def test_the_demo_says_that_it_is_one_and_leads_back(gm):
    gm.go("Campaigns")
    gm.click("Watch the demo", "Play your own", "Open")
    expect(heading(gm)).to_have_text("Krawędź")
    expect(gm.button("Play your own")).to_have_count(0)


def test_the_first_runs_demo_plays_the_game_that_is_picked(open_page, serve_inside):
    server = serve_inside()
    gm = Console(open_page, server, link=f"{server.url}/gm#{server.hub.setup_key}")
    gm.page.locator(".game.look-signal").click()
    expect(gm.page.locator(".game.look-signal")).to_have_attribute("aria-pressed", "true")
    gm.click("Watch the demo")
    expect(gm.page.get_by_text("Kestrel").first).to_be_visible()


def test_a_handout_is_picked_previewed_printed_and_saved(gm):
    gm.go("Handouts")
    gm.click("Reference tables", "A4", "Tables: all", "Wound scale")
    sheet = gm.page.frame_locator("iframe").locator("body")
    expect(sheet).to_contain_text("a shotgun")
    expect(sheet).not_to_contain_text("passengers")
    gm.page.evaluate("document.querySelector('iframe').contentWindow.print = () => (document.body.id = 'printed'); 0")
    gm.click("Print or save as PDF")
    expect(gm.page.locator("#printed")).to_have_count(1)
    saved = gm.downloaded(lambda: gm.click("HTML"))
    assert "a shotgun" in saved.path().read_text(encoding="utf-8")


def test_a_tunnels_address_gives_a_remote_link_beside_the_rooms(gm, server):
    gm.go("Players")
    gm.click("I have my own tunnel or proxy")
    expect(gm.page.get_by_text(f"Point it at http://127.0.0.1:{server.port}")).to_be_visible()
    gm.fill("The tunnel’s address", "|  https://far-away.example  |")
    gm.click("Use this address")
    assert gm.copied("Copy the remote link") == f"https://far-away.example/play#{server.key('join')}"
    assert "far-away" not in gm.copied("Copy the join link")


def test_the_join_code_waits_until_phones_are_let_in_and_then_explains_the_usual_causes(gm, server):
    gm.click("Show the join code")
    expect(gm.dialog).to_contain_text("cannot reach the table")
    gm.switch("Let phones on this network join")
    expect(gm.dialog.get_by_role("img", name="QR code")).to_be_visible()
    gm.click("If a phone cannot connect")
    for cause in ("firewall", "Public", "Guest"):
        expect(gm.dialog).to_contain_text(cause)


def test_a_saved_action_is_a_url_that_ticks_its_clock(gm, server):
    server.command("clock.create", clock="alarm", name="Alarm")
    gm.go("Stream")
    gm.click("Buttons", "New action", "Segments: one more")
    gm.submit("Save")
    url = urlsplit(gm.copied("Copy URL", gm.page.get_by_role("listitem").filter(has_text="Alarm · +2")))
    assert server.request("GET", f"{url.path}?{url.query}", None).status_code == 200
    assert server.state()["clocks"]["alarm"]["filled"] == 2


def test_the_overlay_is_seen_cleared_and_held_clear_and_a_dead_link_is_reported(gm, server):
    bar = gm.page.get_by_role("banner")
    expect(bar).to_contain_text("No overlay")
    overlay = server.socket("overlay", page="overlay")
    expect(gm.button("Overlay")).to_be_visible()
    gm.click("Clear")
    overlay.expect("signal", signal="overlay.clear")
    server.put("/api/overlay", {"delay_ms": 500})
    gm.click("Hold clear")
    expect(bar).to_contain_text("Overlay held")
    assert server.get("/api/overlay") == {"delay_ms": 500, "hold": True}
    server.socket("an-old-key", page="overlay")
    expect(gm.page.get_by_text("a link that no longer works")).to_be_visible()


def test_settings_reach_the_table(gm, server):
    gm.go("Settings")
    for name in ("Phones wait for the dice", "Announce private rolls", "Trade moves"):
        gm.switch(name)
    wanted = {"wait_for_dice": False, "announce": True, "groups_off": ["trade"], "own_defence": False}
    until(lambda: server.state()["settings"] == wanted)


def test_a_webhook_is_connected_and_never_shown(gm):
    with closing(MockDiscord()) as discord:
        gm.go("Settings")
        gm.fill("Webhook URL", discord.url)
        expect(gm.page.get_by_label("Webhook URL")).to_have_attribute("type", "password")
        gm.click("Connect")
        expect(gm.button("Disconnect")).to_be_visible()
        assert discord.messages
        assert TOKEN not in gm.page.content()


def test_foundrys_documents_and_module_are_downloaded(gm):
    gm.go("Settings")
    for name, inside in (("Export for Foundry", ".json"), ("Download the module", "module.json")):
        names = zipfile.ZipFile(gm.downloaded(lambda name=name: gm.click(name)).path()).namelist()
        assert any(file.endswith(inside) for file in names)


def test_the_console_says_when_the_server_is_gone_and_comes_back_by_itself(open_page, serve):
    server = serve("--game", "krawedz")
    server.command("clock.create", clock="alarm", name="Alarm")
    gm = Console(open_page, server)
    server.kill()
    expect(gm.page.get_by_role("alert")).to_contain_text("Companion is not answering")
    server.start()
    expect(gm.page.get_by_role("alert")).to_have_count(0)
    gm.click("Tick Alarm")
    expect(gm.card("Alarm")).to_contain_text("1/")


def test_removing_a_player_frees_their_character_and_ends_their_key(gm, server):
    server.command("character.create", character="mara", name="Mara")
    key = server.join("mara")
    gm.go("Players")
    gm.click("Remove")
    gm.submit("Remove")
    until(lambda: not server.state()["characters"]["mara"]["claimed"])
    assert server.attempt("roll", seat=key, formula="1d6")["code"] == "bad_key"


def test_a_new_campaign_asks_before_it_drops_the_phones(gm, server):
    phone = server.socket(server.join())
    expect(gm.page.get_by_role("banner")).to_contain_text("1 phone")
    gm.go("Campaigns")
    gm.click("New campaign")
    gm.fill("Campaign name", "Second")
    gm.click("Start the campaign")
    expect(gm.dialog).to_contain_text("Players are connected")
    gm.submit("Cancel")
    assert phone.ask("roll", formula="1")["type"] == "ack"
    gm.click("Start the campaign")
    expect(gm.dialog).to_contain_text("Players are connected")
    gm.click("Switch")
    expect(heading(gm)).to_have_text("Second")


def test_shutting_phones_out_asks_while_any_is_connected(open_page, server):
    server.put("/api/network", {"lan": True})
    server.socket(server.join())
    gm = Console(open_page, server)
    expect(gm.page.get_by_role("banner")).to_contain_text("1 phone")
    gm.go("Players")
    gm.switch("Let phones on this network join")
    gm.submit("Cancel")
    expect(gm.page.get_by_role("switch", name="Let phones on this network join")).to_be_checked()
    gm.switch("Let phones on this network join")
    gm.submit("Disconnect")
    until(lambda: not server.get("/api/network")["lan"])


def test_campaigns_of_one_name_show_their_files(gm, server):
    server.post("/api/campaigns", {"game": "krawedz", "name": "Krawędź"})
    gm.go("Campaigns")
    for name in ("krawędź.companion", "krawędź-2.companion"):
        expect(gm.page.get_by_text(name)).to_be_visible()
