"""The game editor, off the happy path."""

import re

import pytest
from playwright.sync_api import expect

from companion import packs
from companion.locales import translate
from companion.packs import folders
from tests.browser.phones import create, seat
from tests.browser.test_console_access import faults
from tests.support.console import DOCK, LAPTOP
from tests.support.editing import install
from tests.support.game_editor import Editor
from tests.support.server import until

TIDE = """\
format: 1
id: tide
name: Low Tide  # working title
stats: {lungs: Lungs, hands: Hands}
tracks: {air: Air}
playbooks: {pilot: {name: Pilot, moves: [dive]}}
moves:
  dive: {name: Dive, stat: lungs, outcomes: {weak: Nearly.}}
  rest: {name: Rest, effects: [{offer: dive}]}
tables:
  finds: {name: Finds, roll: 1d2, rows: [[1, Tin], [2, Key]]}
  plots: {name: SECRET plots, gm: true, roll: 1d2, rows: [[1, SECRET one], [2, SECRET two]]}
bestiary: {eel: SECRET eel}
"""


@pytest.fixture
def file():
    return install("tide", TIDE, de="tables: {finds: {rows: [[1, Dose], [2, Schlüssel]]}}\n")


@pytest.fixture
def server(serve_inside, file):
    return serve_inside(game="tide")


@pytest.fixture
def gm(open_page, server):
    return Editor(open_page, server).open_rules()


def hold(gm, name, action):
    """The request that the action makes, which has not yet left the browser."""
    held = []
    gm.page.route(f"**/{name}?*", lambda route: held.append(route), times=1)
    action()
    until(lambda: gm.page.wait_for_timeout(50) or held)
    return held[0]


def saved():
    return packs.load("tide").written


def paste(field, text):
    field.evaluate(
        """(field, text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", text);
          field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
        }""",
        text,
    )


def test_a_faulty_draft_outlives_a_reload_and_a_restart_and_never_reaches_the_table(gm, server, file):
    gm.part("Tracks")
    gm.details("Air")
    gm.field("Maximum").fill("3 + @lugs")
    expect(gm.field("Maximum")).to_have_accessible_description(re.compile("Did you mean “@lungs”"))
    gm.part("Basics")
    gm.click("Save")
    expect(gm.field("Maximum")).to_be_focused()

    server.stop()
    gm.field("Name", "Air").fill("Breath")
    expect(gm.form.get_by_role("alert")).to_contain_text("This browser holds your changes")
    gm.page.route("**/api/games/**", lambda route: route.abort())
    server.start()
    gm.page.reload()
    gm.page.unroute_all()
    gm.click("1 fault")
    gm.pick("Tracks › Breath › Maximum")
    expect(gm.field("Maximum")).to_have_value("3 + @lugs")
    assert file.read_text(encoding="utf-8") == TIDE

    gm.field("Maximum").fill("3")
    gm.click("Pick for Maximum")
    gm.pick("Lungs")
    gm.save()
    assert server.get("/api/pack")["pack"]["tracks"]["air"]["name"] == "Breath"
    assert saved().tracks["air"].max == "3 + @lungs"


def test_a_change_in_a_text_editor_is_noticed_and_the_gm_picks_which_to_keep(gm, file):
    gm.field("Name").fill("Mine")
    gm.kept()
    file.write_text(theirs := TIDE.replace("Low Tide", "Theirs").replace("Nearly", "Almost"), encoding="utf-8")
    gm.click("Save")
    expect(gm.form.get_by_role("alert")).to_contain_text(re.compile("Theirs.*Mine"))
    assert file.read_text(encoding="utf-8") == theirs
    gm.click("Keep this: Mine")
    gm.save()
    assert file.read_text(encoding="utf-8") == theirs.replace("Theirs", "Mine")

    gm.click("More for this game")
    gm.page.get_by_role("menuitem", name="Earlier versions").click()
    gm.click(re.compile("^Restore"))
    gm.submit("Restore")
    expect(gm.page.get_by_role("dialog")).to_have_count(0)
    expect(gm.field("Name")).to_have_value("Theirs")


def test_two_windows_keep_each_others_changes(gm, open_page, server):
    other = Editor(open_page, server).open_rules()
    gm.field("Name").fill("One")
    gm.kept()
    other.field("About").fill("Two")
    expect(other.field("Name")).to_have_value("One")
    other.save()
    assert (saved().name, saved().about) == ("One", "Two")


def test_renaming_reordering_duplicating_and_deleting_can_be_undone(gm, server):
    create(server, playbook="pilot")
    gm.part("Moves")
    gm.field("Name", "Dive").fill("Plunge")
    gm.menu("Plunge", "Duplicate")
    gm.menu("Rest", "Move up")
    gm.menu("Plunge", "Delete")
    expect(gm.dialog).to_contain_text(re.compile("need mending.*Rest.*taken off.*Pilot"))
    gm.submit("Delete")
    expect(gm.button("1 fault")).to_be_visible()
    gm.page.keyboard.press("Control+z")
    gm.save()
    assert [(id_, it.name) for id_, it in saved().moves.items()] == [
        ("dive", "Plunge"),
        ("rest", "Rest"),
        ("dive_2", "Plunge (copy)"),
    ]
    assert saved().playbooks["pilot"].moves == ["dive"]

    gm.part("Playbooks")
    gm.menu("Pilot", "Delete")
    expect(gm.dialog).to_contain_text("Low Tide: Mara")
    gm.submit("Cancel")
    for _ in range(3):
        gm.click("Undo the last edit")
    gm.save()
    assert [it.name for it in saved().moves.values()] == ["Dive", "Rest"]


def test_rows_are_pasted_and_moved_with_their_translations(gm):
    gm.part("Tables")
    gm.details("Finds")
    gm.menu("row 2", "Move up")
    gm.click("Add a row")
    paste(gm.field("Row 3, column 1"), "3\tRadio\r\n4+\t<b>Map</b>\r\n")
    expect(gm.field("Row 4, column 2")).to_have_value("<b>Map</b>")
    gm.part("Translations")
    gm.field("Radio").fill("Funkgerät")
    gm.save()
    rows = packs.load("tide").translated("de").tables["finds"].rows
    assert rows == [[2, "Schlüssel"], [1, "Dose"], [3, "Funkgerät"], ["4+", "<b>Map</b>"]]


def test_a_pasted_move_fills_in_its_form(gm):
    gm.part("Moves")
    gm.click("Paste a move")
    gm.fill("The move’s text", "Haul\nWhen you haul a net, roll+Hands. On a 10+, it is full. On a 7-9, it tears.")
    gm.submit("Fill in the form")
    expect(gm.field("Stat", "Haul")).to_have_value("hands")
    expect(gm.field("Weak hit", "Haul")).to_have_value(re.compile("tears"))


def test_a_move_written_by_keyboard_in_mid_play_is_on_one_phone_at_once(serve_inside, open_page):
    server = serve_inside(game="firewall")
    for name in ("Mara", "Vex"):
        create(server, name)
    mara, vex, gm = seat(open_page, server), seat(open_page, server, "Vex"), Editor(open_page, server)
    for phone in (mara, vex):
        phone.tab("Moves")

    def write(name):
        expect(gm.field("Name")).to_be_focused()
        gm.page.keyboard.type(name)
        gm.page.keyboard.press("Tab")
        gm.page.keyboard.type("When the lights fail.")

    gm.menu("Mara", "Write a move")
    write("Night eyes")
    gm.page.reload()
    gm.menu("Mara", "Write a move")
    expect(gm.field("Trigger")).to_have_value("When the lights fail.")
    gm.field("Name").press("Enter")
    expect(mara.button(re.compile("^Night eyes"))).to_be_visible()
    expect(mara.page.get_by_text("New move: Night eyes")).to_be_visible()

    gm.page.keyboard.press("m")
    write("Grope")
    gm.field("Name").press("Enter")
    expect(vex.button(re.compile("^Grope"))).to_be_visible()
    expect(vex.button(re.compile("^Night eyes"))).to_have_count(0)
    assert [name for name in folders.installed() if name not in packs.builtin_ids()] == ["firewall-house-rules"]


def test_on_air_nothing_of_the_gms_part_or_of_a_draft_is_drawn(gm, server):
    def page():
        return "".join(frame.content() for frame in gm.page.frames) + str(
            gm.page.evaluate("[...document.querySelectorAll('input, textarea')].map((it) => it.value)")
        )

    gm.field("About").fill("SECRET twist")
    gm.part("Foes")
    gm.details("SECRET eel")
    gm.switch("On air")
    expect(gm.page.get_by_text("The editor is covered")).to_be_visible()
    gm.page.keyboard.type("next")
    assert "SECRET" not in page()
    expect(gm.page.get_by_role("dialog")).to_have_count(0)

    gm.go("Rules")
    gm.click("Write a move")
    gm.effect("Roll on a table", "Strong hit")
    expect(gm.field("Table")).to_contain_text("Finds")
    assert "SECRET" not in page()
    gm.page.keyboard.press("Escape")

    gm.switch("On air")
    gm.click("Write a move")
    gm.field("Name").fill("SECRET move")
    gm.page.keyboard.press("Escape")
    gm.switch("On air")
    gm.click("Write a move")
    expect(gm.field("Name")).to_have_value("")
    assert "SECRET" not in page()
    gm.page.keyboard.press("Escape")
    gm.switch("On air")
    gm.click("Write a move")
    expect(gm.field("Name")).to_have_value("SECRET move")


def test_an_answer_that_comes_after_going_on_air_opens_nothing(gm):
    gm.part("Moves")
    gm.field("Name", "Dive").fill("SECRET dive")
    held = hold(gm, "uses", lambda: gm.menu("SECRET dive", "Delete"))
    gm.switch("On air")
    with gm.page.expect_request_finished(lambda request: "/uses" in request.url):
        held.continue_()
    gm.go("Rules")
    assert "SECRET" not in gm.page.inner_text("body")


def test_on_air_a_fault_in_the_file_is_not_quoted(open_page, server, file):
    gm = Editor(open_page, server)
    gm.switch("On air")
    file.write_bytes(TIDE.replace("{eel: SECRET eel}", "{secret_eel: Eel, secret_eel: Eel}").encode())
    gm.go("Rules")
    gm.click("Write a move")
    expect(gm.dialog).to_contain_text("The game’s own file has faults")
    assert "secret_eel" not in gm.page.content()


def test_a_game_is_copied_renamed_shared_removed_and_dropped_back_in(gm):
    gm.click("All games")
    gm.menu("Low Tide", "Make a copy")
    gm.submit("Create")
    gm.click("All games")
    gm.menu("Low Tide (copy)", "Rename")
    gm.fill("Name", "High Tide")
    gm.submit("Save")
    shared = gm.downloaded(lambda: gm.menu("High Tide", "Share as a file"))
    gm.menu("High Tide", "Remove")
    gm.submit("Remove")
    expect(gm.page.get_by_role("listitem", name="High Tide")).to_have_count(0)

    gm.go("Table")
    transfer = gm.page.evaluate_handle(
        """([name, bytes]) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([new Uint8Array(bytes)], name));
          return transfer;
        }""",
        [shared.suggested_filename, list(shared.path().read_bytes())],
    )
    gm.page.dispatch_event("main", "drop", {"dataTransfer": transfer})
    expect(gm.page.locator(".toast", has_text="High Tide (2) is now among your games")).to_be_visible()
    assert until(lambda: "High Tide (2)" in [it.names["en"] for it in packs.available()])


def test_five_hundred_moves_are_drawn_a_page_at_a_time(serve_inside, open_page):
    moves = "".join(f"  m{it}: {{name: Move {it}, roll: flat, outcomes: {{weak: Nearly.}}}}\n" for it in range(500))
    file = install("many", f"format: 1\nid: many\nname: Many\nmoves:\n{moves}")
    gm = Editor(open_page, serve_inside(game="many")).open_rules()
    gm.part("Moves")
    expect(gm.form.locator(".opener")).to_have_count(50)
    gm.fill("Search in Moves", "move 499")
    gm.details("Move 499")
    with gm.page.expect_request(
        lambda it: it.url.partition("?")[0].endswith("/check") and "Barely" in it.post_data
    ) as sent:
        gm.field("Weak hit").fill("Barely.")
    assert len(sent.value.post_data) < 300
    gm.save()
    assert file.read_text(encoding="utf-8").endswith("weak: {text: Barely.}}}\n")


@pytest.mark.parametrize(
    ("game", "language", "scheme", "viewport"),
    [("blades", "en", "light", LAPTOP), ("cyberpunk-red", "ru", "dark", DOCK)],
)
def test_every_part_fits_and_has_no_serious_fault(serve_inside, open_page, game, language, scheme, viewport):
    server = serve_inside(game=game)
    link = server.link("gm").replace("#", f"?lang={language}#")
    gm = Editor(open_page, server, viewport=viewport, color_scheme=scheme, link=link)
    gm.go(translate(language, "gm.nav.rules"))
    gm.click(translate(language, "games.edit_rules"))
    parts = gm.page.locator(".part:not(.more-parts)")
    expect(parts.first).to_be_visible()
    for part in parts.all():
        part.click()
        for opener in gm.form.locator(".opener").all()[:1]:
            opener.click()
        assert faults(gm.page) == [], part.inner_text()
        assert gm.form.evaluate("form => form.scrollWidth <= form.clientWidth + 1"), part.inner_text()
        assert not re.search(r"\b(games|form)\.[a-z]", gm.form.inner_text())
    gm.click(translate(language, "games.all"))
    gm.click(translate(language, "games.new"))
    assert faults(gm.page) == []


def test_a_written_move_keeps_a_typed_option_and_is_edited_from_the_rules(serve_inside, open_page):
    gm = Editor(open_page, serve_inside(game="dungeon-world"))
    gm.go("Rules")
    gm.click("Write a move")
    gm.field("Name").fill("Drink deep")
    gm.field("Add an option").fill("You forget a name")
    gm.submit("Put it in play")
    gm.page.get_by_role("searchbox").fill("Drink deep")
    expect(gm.page.get_by_text("You forget a name")).to_be_visible()
    gm.page.get_by_role("main").get_by_role("button", name="Edit", exact=True).first.click()
    expect(gm.group("Drink deep")).to_contain_text("House rule")
    gm.page.reload()
    expect(gm.group("Drink deep", "You forget a name")).to_be_visible()


def test_a_fault_is_mended_by_the_button_beside_it(gm):
    gm.part("Tracks")
    gm.details("Air")
    gm.field("Maximum").fill("4 + Lungs")
    gm.click("Make it 4 + @lungs")
    expect(gm.group("Air")).to_contain_text("= 4 + Lungs")
    gm.part("Optional rules")
    gm.form.get_by_role("switch", name="Hit points").click()
    gm.click("Add “HP” to the game")
    gm.save()
    assert list(saved().tracks) == ["air", "hp"]


def test_a_new_game_is_saved_before_a_campaign_starts_with_it(serve_inside, open_page):
    server = serve_inside()
    gm = Editor(open_page, server, link=f"{server.url}/gm#{server.hub.setup_key}")
    gm.click("Make or change a game", "New game")
    gm.fill("Name", "Night Post")
    gm.submit("Create")
    gm.field("About").fill("Letters after dark")
    gm.click("Start a campaign")
    expect(gm.dialog.get_by_role("button", name=re.compile("^Night Post"))).to_have_attribute("aria-pressed", "true")
    assert packs.load("night-post").pack.about == "Letters after dark"
