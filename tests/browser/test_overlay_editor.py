import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.server import until


@pytest.fixture
def editor(open_page, server):
    server.command("character.create", character="mara", name="Mara")
    page = open_page(server.link("gm").replace("#", "?lang=en#"), permissions=["clipboard-read"])
    page.get_by_text("Stream", exact=True).first.click()
    page.get_by_role("button", name="Layout").click()
    page.frame_locator(".editor iframe").locator(".character").wait_for()
    return page


def saved(page, server, *path):
    """A field of the stored layout, once it is there."""

    def read():
        page.wait_for_timeout(20)
        found = server.get("/api/overlay")
        for name in path:
            found = found.get(name, {})
        return found != {} and [found]

    return until(read)[0]


def test_dragging_a_widget_moves_it_in_obs(editor, server, open_page):
    obs = open_page(server.link("overlay"))
    handle = editor.locator("[data-handle=party]")
    handle.hover()
    editor.mouse.down()
    screen = editor.locator(".editor-screen").bounding_box()
    editor.mouse.move(screen["x"] + screen["width"], screen["y"] + screen["height"], steps=4)
    editor.mouse.up()
    assert saved(editor, server, "widgets", "party") == {"x": 1, "y": 1}
    obs.wait_for_function("() => document.querySelector('.character')?.getBoundingClientRect().top > innerHeight * 0.8")


def test_the_arrow_keys_move_a_widget(editor, server):
    editor.locator("[data-handle=card]").press("Shift+ArrowLeft")
    assert saved(editor, server, "widgets", "card") == {"x": 0.4, "y": 1}


def test_settings_are_saved_in_range_and_reach_the_preview(editor, server):
    editor.get_by_role("button", name="Neon").click()
    editor.frame_locator(".editor iframe").locator("html[data-theme=neon]").wait_for(state="attached")
    for label, typed in (("Overlay delay", "1,5"), ("Dice tumble for", "99")):
        editor.get_by_label(label).fill(typed)
        editor.get_by_label(label).press("Tab")
    editor.locator(".editor").get_by_role("button", name="Hold clear").click()
    saved(editor, server, "hold")
    assert server.get("/api/overlay") == {"theme": "neon", "delay_ms": 1500, "dice_ms": 4000, "hold": True}


def test_a_test_roll_plays_in_the_preview_and_is_not_logged(editor, server):
    before = server.state()["log"]
    editor.get_by_role("button", name="Test roll").click()
    editor.frame_locator(".editor iframe").locator(".card-total").wait_for()
    assert server.state()["log"] == before


def test_the_preview_does_not_count_as_obs(editor, server):
    assert server.socket("gm").expect("signal")["overlay"] is False


def test_a_characters_link_is_copied_and_no_key_is_on_the_page(editor, server):
    editor.get_by_role("button", name="One widget to a source").click()
    editor.get_by_role("button", name="Copy link: Mara").click()
    key = server.key("overlay")
    assert (
        editor.evaluate("navigator.clipboard.readText()")
        == f"{server.url}/overlay?widget=character&character=mara#{key}"
    )
    assert key not in editor.content()


def test_the_start_up_file_waits_for_the_server(editor, server, open_page, tmp_path):
    with editor.expect_download() as download:
        editor.get_by_role("button", name="Download").click()
    download.value.save_as(tmp_path / "start.html")
    server.stop()
    obs = open_page()
    with obs.expect_event("requestfailed"):
        obs.goto((tmp_path / "start.html").as_uri())
    server.start()
    obs.locator(".character").wait_for()


def test_it_is_accessible(editor):
    faults = Axe().run(editor, context={"include": [".editor"], "exclude": ["iframe"]}).response["violations"]
    assert [(fault["id"], fault["nodes"][0]["html"]) for fault in faults] == []


def test_a_made_up_fight_lets_its_widgets_be_placed_and_stays_off_the_stream(editor, server, open_page):
    obs, inside = open_page(server.link("overlay")), editor.frame_locator(".editor iframe")
    editor.locator("[data-handle=foes]").click()
    expect(inside.locator(".foe-name")).to_have_text(["Foe 1", "Foe 2", "Foe 3"])
    expect(inside.locator(".fighter.now")).to_contain_text("Mara")
    editor.locator("[data-handle=foes]").press("Shift+ArrowUp")
    editor.get_by_role("switch", name="Outside fights too").check()
    saved(editor, server, "widgets", "foes", "always")
    assert server.get("/api/overlay") == {"widgets": {"foes": {"x": 0, "y": 0.9, "always": True}}}
    obs.locator(".character").wait_for()
    assert obs.locator(".foe, .fighter").count() == 0
    editor.locator("[data-handle=card]").click()
    expect(inside.locator(".foe, .fighter")).to_have_count(0)
