"""Shared sheets, progress tracks, and the party's cards in games that have many kinds of track."""

import pytest
from playwright.sync_api import expect

from companion.paths import PACKAGE
from tests.support.overlay import BOXES, LONG_NAME, LOOKS, overlapping, screen_fixture  # noqa: F401

FERRY = PACKAGE.parent / "docs" / "examples" / "last-ferry"
HOSTILE = '<img src=x onerror="alert(1)">'


@pytest.fixture
def blades(serve_inside):
    server = serve_inside(game="blades")
    server.command("character.create", character="ash", name="Ash", tracks={"stress": 8})
    return server


@pytest.fixture
def iron(serve_inside):
    server = serve_inside(game="ironsworn")
    server.command("character.create", character="ash", name="Ash")
    return server


def test_a_game_without_them_fetches_neither_widget(screen):
    overlay = screen()
    loaded = overlay.page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert [url for url in loaded if any(part in url for part in ("sheets.js", "progress.js", "shared.css"))] == []
    assert overlay.count("[data-widget=sheets] > *, [data-widget=progress] > *") == 0


@pytest.mark.parametrize(("seat", "query"), [("overlay", "widget=sheet&sheet=crew&lang=en"), ("watch", "lang=en")])
def test_a_shared_sheet_shows_its_name_and_vital_tracks(screen, blades, seat, query):
    page = screen(query, server=blades, seat=seat)
    assert page.texts(".sheet-name") == ["Crew"]
    page.do("sheet.set", sheet="crew", fields={"name": HOSTILE}, tracks={"turf": 2})
    assert page.texts(".sheet-kind, .sheet-name") == ["Crew", HOSTILE]
    assert page.values(".sheet .track", "data-track") == ["heat", "wanted", "rep", "coin"]
    assert page.count("[data-track=rep] i") == 10


def test_a_full_heat_track_gets_a_card_and_a_badge(screen, blades):
    overlay = screen(server=blades)
    overlay.do("track.change", sheet="crew", track="heat", by=7)
    assert (overlay.texts(".sheet .moment"), overlay.count(".card")) == (["Heat +7"], 0)
    overlay.do("track.change", sheet="crew", track="heat", by=4)
    assert overlay.texts(".sheet .moment") == ["Wanted +1"]
    assert overlay.texts(".milestone p") == ["Heat: full!", "Wanted 1"]
    assert "Crew: Wanted 0 → 1" in overlay.texts(".card .line")


def test_a_trauma_is_no_healing_and_its_card_names_the_one_chosen(screen, blades):
    overlay = screen(server=blades)
    overlay.do("track.change", character="ash", track="stress", by=1)
    assert overlay.texts(".character[data-moment=alarm] .moment") == ["Trauma +1"]
    [prompt] = blades.state()["prompts"]
    overlay.do("prompt.answer", prompt=prompt, options=["cold"])
    assert overlay.texts(".milestone-text")[0].startswith("Cold")
    tones = dict(zip(overlay.texts(".condition"), overlay.values(".condition", "data-tone"), strict=True))
    assert tones == {"Vice sated": "neutral", "Cold": None}


def test_momentum_runs_both_ways_under_a_maximum_that_moves(screen, iron):
    overlay = screen(server=iron)
    overlay.do("track.change", character="ash", track="momentum", by=-5)
    assert overlay.texts("[data-track=momentum] b, .character .moment") == ["−3", "Momentum −5"]
    assert (overlay.count(".swings i"), overlay.count(".swings .filled"), overlay.count(".below.filled")) == (16, 3, 3)
    overlay.do("condition.set", character="ash", condition="wounded")
    assert overlay.count(".swings i") == 15


def test_a_playbooks_track_is_on_its_own_characters_alone(screen, serve_inside, tmp_path):
    text = (FERRY / "pack.yaml").read_text(encoding="utf-8")
    (tmp_path / "pack.yaml").write_text(text.replace("name: Favours,", "name: Favours, vital: true,"), encoding="utf-8")
    server = serve_inside(game=str(tmp_path))
    server.command("character.create", character="ash", name="Ash", playbook="pilot")
    server.command("character.create", character="bo", name="Bo")
    overlay = screen(server=server)
    assert overlay.values(".character .track", "data-track") == ["strain", "favours", "strain"]


@pytest.mark.parametrize("seat", ["overlay", "watch"])
def test_progress_is_marked_once_the_dice_land(screen, iron, seat):
    page = screen("lang=en", server=iron, seat=seat)
    page.do("progress.create", progress="way", name=HOSTILE, kind="journey", rank="extreme", ticks=5, owner="ash")
    page.see(".progress")
    assert page.texts(".progress-name, .progress-about") == [HOSTILE, "Extreme · Journey · Ash"]
    page.do("move", character="ash", move="undertake_a_journey", progress="way", faces=[6, 1, 2])
    page.advance(1350)
    assert page.values(".ticks i", "data-strokes") == list("4100000000")
    page.advance(100)
    assert page.values(".ticks i", "data-strokes") == list("4300000000")
    assert (page.values(".progress", "data-moment"), page.count(".ticks .gained")) == (["progress"], 1)


def test_a_recommitted_vow_shows_its_new_rank(screen, iron):
    iron.command("progress.create", progress="vow", name="The bell", kind="vow", rank="dangerous", ticks=16)
    overlay = screen(server=iron)
    overlay.play("move", character="ash", move="fulfill_your_vow", progress="vow", faces=[8, 9])
    [(prompt, asked)] = iron.state()["prompts"].items()
    overlay.do("prompt.answer", prompt=prompt, options=[asked["options"][0]["id"]])
    assert overlay.texts(".progress-score, .progress .moment") == ["1", "Formidable"]
    assert "The bell: Formidable" in overlay.texts(".card .line")


def test_of_many_tracks_those_last_touched_stay_and_the_watch_page_has_all(screen, iron):
    for number in range(12):
        iron.command("progress.create", progress=f"t{number}", name=f"Track {number}")
    overlay = screen(server=iron)
    overlay.do("progress.mark", progress="t2")
    shown = overlay.values(".progress:visible", "data-progress")
    assert shown[0] == "t2" and shown[-3:] == ["t9", "t10", "t11"]
    assert overlay.texts(".progress-more") == [f"and {12 - len(shown)} more"]
    assert screen(server=iron, seat="watch").count(".progress") == 12


def test_a_name_that_is_replaced_while_it_waits_never_airs(screen, blades):
    overlay = screen(server=blades)
    overlay.arrange(delay_ms=2000)
    overlay.do("sheet.set", sheet="crew", fields={"name": "Rude"})
    overlay.advance(1000)
    overlay.do("sheet.set", sheet="crew", fields={"name": "Polite"})
    overlay.advance(1100)
    assert overlay.texts(".sheet-name") == ["Polite"]


@pytest.mark.parametrize("size", [(1920, 1080), (1280, 720)])
@pytest.mark.parametrize(
    "widgets", [{}, {"party": {"x": 1, "y": 0}, "clocks": {"x": 0, "y": 0}, "feed": {"x": 0, "y": 1}}]
)
def test_a_crowded_table_overlaps_nowhere_in_any_theme_or_an_older_layout(screen, iron, size, widgets):
    for number in range(7):
        iron.command("progress.create", name=f"{LONG_NAME} {number}", ticks=number * 5)
    for number in range(3):
        iron.command("character.create", name=f"Ally {number}")
        iron.command("clock.create", name=f"Clock {number}", visibility="public")
        iron.command("move", character="ash", move="gather_information")
    overlay = screen(server=iron, size=size)
    overlay.play("move", character="ash", move="gather_information", faces=[1, 9, 9])
    for theme in LOOKS:
        overlay.arrange(theme=theme, widgets=widgets)
        overlay.wait(f"document.documentElement.dataset.theme === '{theme}'")
        overlay.page.evaluate("document.fonts.ready")
        boxes = overlay.page.evaluate(BOXES)
        assert {box["name"] for box in boxes} == {"sheets", "progress", "party", "clocks", "feed", "card"}
        assert overlapping(boxes, size) == [], theme


def open_editor(open_page, server):
    page = open_page(server.link("gm").replace("#", "?lang=en#"))
    page.get_by_text("Stream", exact=True).first.click()
    page.get_by_role("button", name="Layout").click()
    page.locator("[data-handle=party]").wait_for()
    return page


def test_the_editor_offers_only_the_widgets_that_the_game_can_fill(open_page, blades):
    editor = open_editor(open_page, blades)
    expect(editor.locator("[data-handle=sheets]")).to_have_count(1)
    assert editor.locator("[data-handle=progress]").count() == editor.get_by_text("Progress tracks").count() == 0


def test_made_up_tracks_let_their_widget_be_placed(open_page, iron):
    editor = open_editor(open_page, iron)
    editor.locator("[data-handle=progress]").click()
    ranks = editor.frame_locator(".editor iframe").locator(".progress-rank")
    expect(ranks).to_have_text(["Troublesome", "Dangerous", "Formidable"])
    with editor.expect_response(lambda response: response.request.method == "PUT"):
        editor.locator("[data-handle=progress]").press("Shift+ArrowLeft")
    assert iron.get("/api/overlay") == {"widgets": {"progress": {"x": 0.9, "y": 0}}}
    assert iron.state()["progress"] == {}
