"""The console is safe to show by mistake."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.console import Console
from tests.support.server import PHONE_HOST, until

PAGES = ("Table", "Notes", "Rules", "Handouts", "Players", "Stream", "Campaigns", "Settings")
SECRETS = ("ZClock", "ZOffStream", "ztag", "ZNpc", "ZNote", "ZTableNote", "ZRoll", "ZWhisper", "ZAction", "ztunnel")


@pytest.fixture
def table(serve_inside):
    """Every name that begins with a Z is a secret."""
    server = serve_inside(game="firewall")
    command = server.command
    command("character.create", character="mara", name="Mara")
    player = server.join("mara")
    command("clock.create", clock="open", name="Outbreak", tags=["ztag"])
    command("clock.create", clock="secret", name="ZClock", visibility="secret", tags=["ztag"])
    command("clock.create", clock="off", name="ZOffStream", stream=False, tags=["ztag"])
    command("clock.create", clock="veiled", name="Storm", visibility="veiled", segments=23, filled=17, tags=["ztag"])
    command("npc.create", npc="spy", name="ZNpc")
    command("npc.create", name="Kade", visibility="public", armor=4321)
    command("note.create", title="ZNote")
    command("note.create", note="told", title="ZTableNote")
    command("show", what="note", item="told")
    command("roll", formula="2d6", label="ZRoll", mode="gm")
    command("chat", player, text="/w gm ZWhisper")
    command("action.save", name="ZAction", command={"type": "clock.tick", "clock": "secret"})
    command("harm", character="mara", amount=1, by="spy", suffer=False)
    for answered in (True, False):
        command("move", player, character="mara", move="quarantine_breach", faces=[1, 1])
        [(prompt, asked)] = server.state()["prompts"].items()
        if answered:
            command("prompt.answer", prompt=prompt, options=[asked["options"][0]["id"]])
    command("xcard", player)
    server.put("/api/network", {"public_url": "https://ztunnel.example"})
    return server


def leaks(gm, secrets=SECRETS):
    document = gm.page.content()
    return [secret for secret in secrets if secret in document]


def test_on_air_no_page_holds_a_secret_and_a_reload_keeps_it_so(open_page, table):
    gm = Console(open_page, table)
    figures = ("18/23", "4321", "X-card")
    assert leaks(gm, SECRETS + figures) == [
        *("ZClock", "ZOffStream", "ztag", "ZNpc", "ZTableNote", "ZRoll", "ZWhisper"),
        *figures,
    ]
    gm.switch("On air")
    gm.page.reload()
    expect(gm.card("Storm")).to_contain_text("?/23")
    expect(gm.log).to_contain_text("Outbreak")
    for fold in gm.log.locator("[aria-expanded=false]").element_handles():
        fold.click()
    inside = {
        "Handouts": ("Clocks", "Notes and pictures"),
        "Players": ("I have my own tunnel or proxy",),
        "Stream": ("Buttons",),
    }
    for page in PAGES:
        gm.go(page)
        for name in inside.get(page, ()):
            gm.click(name)
            assert leaks(gm) == [], name
        assert leaks(gm, SECRETS + figures) == [], page


def test_on_air_the_console_draws_what_the_server_gives_the_stream(open_page, table):
    gm = Console(open_page, table)
    covered = gm.page.evaluate("async (state) => (await import('/static/gm/cover.js')).cover(state)", table.state())
    public = table.state("watch")

    def entries(state):
        return [{name: value for name, value in entry.items() if name not in ("mine", "can")} for entry in state["log"]]

    def things(state, kind):
        own = ("order", "stream", "visibility")
        return {
            id_: {name: value for name, value in thing.items() if name not in own and value is not None}
            for id_, thing in state[kind].items()
        }

    assert entries(covered) == entries(public)
    for kind in ("clocks", "npcs", "notes", "showing", "prompts", "actions"):
        assert things(covered, kind) == things(public, kind), kind


def test_on_air_forms_and_the_undo_preview_name_no_secret(open_page, table):
    table.command("clock.tick", clock="secret")
    gm = Console(open_page, table)
    gm.switch("On air")
    for name, within in (("Harm", gm.card("Mara")), ("Outbreak", gm.card("Outbreak")), ("Undo", None)):
        gm.click(name, within=within)
        expect(gm.dialog).to_be_visible()
        assert leaks(gm) == [], name
        gm.submit("Cancel")


def test_on_air_a_blocked_undo_does_not_name_the_secret_in_its_way(open_page, server):
    server.command("character.create", character="mara", name="Mara")
    server.command("clock.create", name="ZClock", visibility="secret", owner="mara")
    gm = Console(open_page, server)
    gm.log.get_by_role("button", name="Mara joins").click()
    gm.switch("On air")
    gm.click("Undo", within=gm.log)
    expect(gm.page.get_by_role("alert")).to_contain_text("A later entry is in the way")
    assert leaks(gm) == []
    gm.peek()
    gm.click("Undo", within=gm.log)
    expect(gm.page.get_by_role("alert").last).to_contain_text("ZClock")


def test_editing_a_clock_on_air_keeps_what_was_covered(open_page, table):
    gm = Console(open_page, table)
    gm.switch("On air")
    gm.click("Storm", within=gm.card("Storm"))
    gm.fill("Name", "Gale")
    gm.submit("Save")
    clock = table.state()["clocks"]["veiled"]
    assert (clock["name"], clock["filled"], clock["tags"]) == ("Gale", 18, ["ztag"])


def test_a_peek_is_asked_for_and_ends_by_itself(open_page, table):
    gm = Console(open_page, table)
    gm.page.clock.install()
    gm.switch("On air")
    expect(gm.page.get_by_text("Something covered needs you.")).to_be_visible()
    gm.peek()
    expect(gm.card("ZClock")).to_be_visible()
    expect(gm.page.get_by_text("Somebody raised the X-card.")).to_be_visible()
    gm.page.clock.fast_forward(31_000)
    expect(gm.card("ZClock")).to_have_count(0)
    assert leaks(gm) == []


def test_going_on_air_takes_down_the_join_code_the_gms_copy_and_half_a_whisper(open_page, table):
    gm = Console(open_page, table)
    gm.fill("Message or roll", "/w Mara ZWhisper")
    gm.go("Handouts")
    gm.click("Clocks")
    gm.switch("GM’s copy")
    expect(gm.page.frame_locator("iframe").locator("body")).to_contain_text("ZClock")
    gm.page.keyboard.press("j")
    gm.click("Remote")
    expect(gm.page.get_by_role("img", name="QR code")).to_be_visible()
    gm.page.keyboard.press("a")
    expect(gm.page.get_by_role("dialog")).to_have_count(0)
    assert leaks(gm) == []
    gm.go("Table")
    expect(gm.page.get_by_label("Message or roll")).to_have_value("")


def test_going_on_air_covers_this_browsers_other_windows(open_page, table):
    gm = Console(open_page, table)
    other = gm.page.context.new_page()
    other.goto(gm.page.url)
    other.get_by_role("switch", name="On air").click()
    expect(gm.card("ZClock")).to_have_count(0)
    assert leaks(gm) == []


def on_air_after_a_reload(page):
    page.reload()
    return page.get_by_role("switch", name="On air").get_attribute("aria-checked") == "true"


def test_a_window_stays_on_air_over_a_reload_when_another_comes_off_air(open_page, table):
    gm = Console(open_page, table)
    private = gm.page.context.new_page()
    private.goto(gm.page.url)
    expect(private.get_by_role("article", name="ZClock", exact=True)).to_be_visible()
    gm.switch("On air")
    private.get_by_role("switch", name="On air", checked=True).click()
    until(lambda: private.evaluate("localStorage['companion:/gm:air']"))
    third = gm.page.context.new_page()
    third.goto(gm.page.url)
    assert [on_air_after_a_reload(page) for page in (gm.page, private, third)] == [True, False, True]
    assert leaks(gm) == []
    third.close()
    gm.switch("On air")
    assert not on_air_after_a_reload(gm.page)


@pytest.mark.parametrize("peeking", [False, True])
def test_covering_takes_down_a_toast_and_a_search_that_name_a_secret(open_page, server, peeking):
    server.command("character.create", character="mara", name="Mara")
    server.command("clock.create", name="ZClock", visibility="secret", owner="mara")
    for note in "abcdef":
        server.command("note.create", note=note, title=note)
        server.command("show", what="note", item=note, to="stream")
    gm = Console(open_page, server)
    if peeking:
        gm.switch("On air")
        gm.peek()
    gm.go("Notes")
    gm.page.get_by_role("searchbox").fill("ZNote")
    gm.log.get_by_role("button", name="Mara joins").click()
    gm.page.clock.install()
    gm.page.clock.pause_at(gm.page.evaluate("Date.now()") / 1000 + 1)
    gm.click("Undo", within=gm.log)
    expect(gm.page.get_by_role("alert")).to_contain_text("ZClock")
    gm.click("Cover now") if peeking else gm.switch("On air")
    expect(gm.page.get_by_role("searchbox")).to_have_value("")
    assert leaks(gm) == []


def test_on_air_a_form_closes_when_another_console_makes_its_subject_secret(open_page, table):
    gm = Console(open_page, table)
    gm.switch("On air")
    gm.click("Outbreak", within=gm.card("Outbreak"))
    expect(gm.dialog).to_be_visible()
    table.command("clock.set", clock="open", visibility="secret")
    expect(gm.page.get_by_role("dialog")).to_have_count(0)


def test_links_are_copied_over_plain_http_and_never_drawn(open_page, server):
    gm = Console(open_page, server)
    links = server.get("/api/links")
    keys = [link["key"] for link in links.values()]
    assert gm.page.evaluate("[navigator.clipboard ?? null, location.hash]") == [None, ""]
    wanted = {
        ("Players", "Copy the join link"): links["join"]["url"],
        ("Players", "Copy the console’s link"): links["gm"]["url"],
        ("Stream", "Copy the overlay’s link"): links["overlay"]["url"],
        ("Settings", "Copy the bridge link"): f"{links['bridge']['url']}#{links['bridge']['key']}",
    }
    for (page, name), link in wanted.items():
        gm.go(page)
        assert gm.copied(name) == link
        assert leaks(gm, keys) == []


def test_replacing_the_keys_keeps_this_console_and_seated_players_and_ends_other_consoles(open_page, server):
    server.command("character.create", character="mara", name="Mara")
    player, old = server.join("mara"), server.key("gm")
    gm, other = Console(open_page, server), Console(open_page, server)
    gm.go("Players")
    gm.click("Replace the keys")
    gm.submit("Replace the keys")
    expect(other.page.get_by_text(re.compile("its key was replaced"))).to_be_visible()
    assert server.request("GET", "/api/state", old).status_code == 401
    assert server.state(player)["you"]["characters"] == ["mara"]

    # A dock reopens the link that it was given.
    gm.page.goto("about:blank")
    gm.page.goto(f"http://{PHONE_HOST}:{server.port}/gm#{old}")
    gm.click("Remove")
    gm.submit("Remove")
    until(lambda: server.request("GET", "/api/state", player).status_code == 401)

    other.page.goto(server.link("gm", PHONE_HOST))
    expect(other.card("Mara")).to_be_visible()
