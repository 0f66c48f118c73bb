import re

from playwright.sync_api import expect

from tests.browser.phones import create, rolls, seat
from tests.support.pictures import picture


def reading(open_page, server, name="Mara"):
    phone = seat(open_page, server, name)
    phone.tab("Log")
    return phone


def test_typed_rolls_take_labels_stats_and_inline_dice_and_text_stays_text(server, open_page):
    create(server, stats={"cool": 2})
    phone = reading(open_page, server)
    phone.say("/r 1d1+@cool # Jump")
    expect(phone.log.get_by_role("article", name="Mara: Jump · 3")).to_be_visible()
    phone.say("<img src=x> hits [[2d1]] times")
    expect(phone.log.get_by_role("article").last).to_contain_text("<img src=x> hits 2 times")
    expect(phone.page.get_by_role("dialog")).to_have_count(0)


def test_a_bad_formula_is_explained_and_comes_back_to_be_mended(server, open_page):
    create(server)
    phone = reading(open_page, server)
    phone.say("/r 2d6+")
    expect(phone.page.get_by_role("alert")).to_contain_text(server.attempt("roll", formula="2d6+")["message"])
    expect(phone.page.get_by_role("textbox")).to_have_value("/r 2d6+")


def test_a_whisper_is_addressed_by_touch_and_reaches_only_its_listener(server, open_page):
    for name in ("Mara", "Vex", "Juno"):
        create(server, name)
    server.command("character.set", character="vex", name="Vex the Red")
    vex, juno = server.join("vex"), server.join("juno")
    phone = reading(open_page, server)
    phone.tap("What you can type", "Vex the Red")
    phone.page.keyboard.type("run\n")
    expect(phone.log.get_by_role("article").last).to_contain_text("Whisper → Vex the Red")
    assert server.state(vex)["log"][-1]["parts"] == ["run"]
    assert [entry for entry in server.state(juno)["log"] if entry["kind"] == "chat"] == []


def test_a_blind_roll_shows_nothing_until_the_gm_reveals_it(server, open_page):
    create(server)
    phone = reading(open_page, server)
    phone.say("/br 1d1+76")
    expect(phone.log).to_contain_text("The result is hidden from you")
    assert "77" not in phone.log.inner_text()
    server.command("entry.reveal", entry=rolls(server)[0]["id"])
    expect(phone.log).to_contain_text("77")


def test_a_card_is_undone_after_saying_what_goes_with_it_then_redone_and_struck(server, open_page):
    create(server, highlights=["cool"])
    phone = seat(open_page, server)
    phone.tap("Act under pressure")
    phone.roll(6, 6)
    phone.tap("Undo")
    expect(phone.page.get_by_role("dialog", name="Take this back?")).to_contain_text("XP 0 → 1")
    phone.submit()
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    phone.tab("Log")
    card = phone.log.get_by_role("article", name="Act under pressure").first
    expect(card).to_contain_text("Undone")
    expect(card.get_by_role("button").first).to_have_css("text-decoration-line", "line-through")
    card.get_by_role("button").first.tap()
    phone.tap("Redo")
    expect(card.get_by_role("button", name="Undo").first).to_be_visible()
    assert server.state()["characters"]["mara"]["tracks"]["xp"] == 1
    phone.say("my password")
    phone.log.get_by_role("article", name="my password").get_by_role("button").tap()
    phone.tap("Strike the text")
    phone.submit()
    expect(phone.log).not_to_contain_text("my password")


def test_older_history_loads_on_scrolling_and_the_place_is_kept(server, open_page):
    create(server)
    for number in range(130):
        server.command("chat", text=f"Line {number}.")
    phone = reading(open_page, server)
    first = phone.log.get_by_role("article").first
    oldest = phone.log.get_by_role("article", name=first.get_attribute("aria-label"))
    assert "Line 0." not in phone.log.inner_text()
    count = phone.log.get_by_role("article").count()
    oldest.scroll_into_view_if_needed()
    expect(phone.log.get_by_role("article")).not_to_have_count(count)
    expect(oldest).to_be_in_viewport()
    server.command("chat", text="The newest")
    expect(phone.log).to_contain_text("The newest")
    expect(oldest).to_be_in_viewport()
    phone.tap("Newest")
    expect(phone.log.get_by_text("The newest")).to_be_in_viewport()


def test_the_rules_are_searched_without_case_or_accents(server, open_page):
    create(server)
    phone = seat(open_page, server)
    phone.tab("Rules")
    search = phone.page.get_by_role("searchbox")
    search.fill("SNIPER")
    expect(phone.page.get_by_role("cell", name="a sniper rifle")).to_be_visible()
    expect(phone.button(re.compile("Bribe"))).to_have_count(0)
    phone.tap("Settings", "Polski")
    phone.tap("Zamknij")
    search.fill("zagroz przemoca")
    expect(phone.button(re.compile("Zagroź przemocą"))).to_be_visible()


def test_what_the_gm_shows_is_offered_and_then_kept(server, open_page):
    create(server)
    phone = seat(open_page, server)
    map_ = server.request("POST", "/api/pictures?kind=note", content=picture()).json()["picture"]
    server.command("note.create", note="job", title="The job", text="Get the **case** <script>", picture=map_)
    server.command("show", what="note", item="job", to="character", character="mara")
    phone.tap("The job For your eyes only")
    expect(phone.dialog.locator("strong")).to_have_text("case")
    expect(phone.dialog).to_contain_text("<script>")
    expect(phone.dialog.get_by_role("img", name="The job")).to_be_visible()
    phone.close()
    server.command("show.clear")
    phone.tab("Rules")
    phone.tap("The job")
    expect(phone.page.get_by_text("Get the case")).to_be_visible()


def test_only_the_latest_news_covers_the_page_and_none_covers_the_log(server, open_page):
    create(server)
    phone = seat(open_page, server, prepare=lambda page: page.clock.install(time=0))
    phone.page.clock.pause_at(3_600)
    expect(phone.page.get_by_role("banner")).to_contain_text("Connected")
    server.command("chat", text="A shot rings out")
    server.command("harm", character="mara", amount=1, suffer=False)
    expect(phone.page.locator(".toast")).to_have_text([re.compile("^Mara: (?!.*Mara)")])
    phone.tab("Log")
    expect(phone.page.locator(".toast")).to_have_count(0)
