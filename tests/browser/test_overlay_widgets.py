import io

import pytest
from PIL import Image

from tests.support.overlay import BOXES, LONG_NAME, overlapping, screen_fixture  # noqa: F401

IN_VIEW = """(selector) => {
  const page = document.querySelector(".shown-body").getBoundingClientRect();
  const inside = (box) => box.left > page.left - 2 && box.right < page.right + 2 && box.bottom < page.bottom + 2;
  const seen = [...document.querySelectorAll(selector)].filter((node) => inside(node.getBoundingClientRect()));
  return seen.map((node) => node.textContent);
}"""


def test_a_blow_a_healing_a_fall_a_revival_and_a_death_each_have_their_moment(screen, server):
    server.command("character.create", character="mara", name="Mara")
    overlay = screen("widget=character&character=mara")
    seen = []
    for command, fields in [
        ("harm", {"amount": 2, "suffer": False}),
        ("heal", {"amount": 1}),
        ("character.set", {"tracks": {"harm": 6}}),
        ("character.revive", {}),
        ("character.die", {}),
    ]:
        overlay.do(command, character="mara", **fields)
        seen.append((*overlay.values(".character", "data-moment"), *overlay.texts(".harm b")))
        overlay.advance(3100)
        assert overlay.count("[data-moment], .moment") == 0
    assert seen == [("blow", "6:00"), ("heal", "3:00"), ("down", "12:00"), ("revival", "11:00"), ("death", "†")]


def test_stress_is_boxes_and_injuries_are_named(screen, serve_inside):
    server = serve_inside(game="firewall")
    server.command("character.create", character="ash", name="Ash")
    server.command("character.set", character="ash", tracks={"stress": 2})
    server.command("harm", character="ash", amount=2, name="Broken arm", suffer=False)
    overlay = screen("widget=party", server=server)
    assert (overlay.count("[data-track=stress] i"), overlay.count("[data-track=stress] .filled")) == (6, 2)
    assert "Broken arm" in overlay.texts(".injury")[0]
    assert overlay.values("html", "data-theme") == ["signal"]


def test_a_clock_is_revealed_ticks_and_fills(screen, server):
    server.command("clock.create", clock="trap", name="Trap", segments=4, filled=1, visibility="secret")
    server.command("clock.create", clock="fog", name="Fog", segments=4, filled=3, visibility="veiled")
    overlay = screen()
    assert (overlay.texts(".clock-name, .clock-count"), overlay.count(".filled")) == (["Fog", "Unknown"], 0)
    seen = []
    for command, fields in [("clock.reveal", {}), ("clock.tick", {"by": 1}), ("clock.tick", {"by": 9})]:
        overlay.do(command, clock="trap", **fields)
        seen.append((*overlay.values("[data-clock=trap]", "data-moment"), overlay.count(".filled")))
    assert seen == [("revealed", 1), ("tick", 2), ("filled", 4)]


def test_a_scene_title_shows_for_a_while(screen):
    overlay = screen()
    overlay.do("story.mark", title="The roof")
    overlay.see(".title")
    assert overlay.texts(".title p") == ["Scene 1", "The roof"]
    overlay.advance(6500)
    assert overlay.count(".title") == 0


def test_a_long_table_turns_its_pages_under_its_heading_until_every_row_was_seen(screen, serve_inside):
    server = serve_inside(game="cyberpunk-red")
    server.put("/api/overlay", {"page_ms": 1000})
    table = server.get("/api/pack?lang=en")["pack"]["tables"]["ip-awards"]
    overlay = screen(server=server)
    overlay.do("show", what="table", item="ip-awards", to="stream")
    overlay.wait("document.querySelector('.shown')")
    pages, seen = int(overlay.texts(".shown-page")[0].split("/")[1]), []
    for _ in range(pages):
        assert overlay.page.evaluate(IN_VIEW, "th") == table["columns"]
        seen += overlay.page.evaluate(IN_VIEW, "td:first-child")
        overlay.advance(1000)
    assert pages > 1
    assert seen == [row[0] for row in table["rows_html"]]


def test_a_note_shows_with_its_picture_only_when_shown_to_the_stream(screen, server):
    file = io.BytesIO()
    Image.new("RGB", (600, 400), "teal").save(file, "PNG")
    picture = server.request("POST", "/api/pictures?kind=note", content=file.getvalue()).json()["picture"]
    server.command("note.create", note="map", title="The map", text="Go **north**.", picture=picture)
    server.command("show", what="note", item="map", to="table")
    overlay = screen()
    assert overlay.count(".shown") == 0
    overlay.do("show", what="note", item="map", to="stream")
    overlay.wait("document.querySelector('.shown img')?.naturalWidth")
    assert overlay.texts(".shown-title, .shown strong") == ["The map", "north"]
    overlay.do("show.clear")
    overlay.wait("!document.querySelector('.shown')")


def test_statistics_count_the_evening(screen, server):
    server.command("character.create", character="mara", name="Mara")
    for faces in ([6, 6], [5, 6], [1, 1]):
        server.command("move", character="mara", move="act_under_pressure", faces=faces)
    server.command("show", what="statistics", to="stream")
    overlay = screen("widget=shown")
    overlay.wait("document.querySelector('.tally')")
    assert overlay.texts(".split i") == ["2", "1"]
    assert overlay.texts(".feats b") == ["12", "2"]


def test_statistics_of_free_rolls_have_no_column_of_outcomes(screen, server):
    server.command("character.create", character="mara", name="Mara")
    server.command("roll", character="mara", formula="1d6")
    server.command("show", what="statistics", to="stream")
    overlay = screen("widget=shown")
    overlay.wait("document.querySelector('.tally')")
    assert (overlay.texts(".tally th"), overlay.count(".tally tbody td")) == (["Rolls", "Luck", "Harm"], 4)


@pytest.mark.parametrize(
    ("size", "theme"),
    [
        ((800, 600), "edge"),
        ((1920, 1080), "neon"),
        ((3840, 2160), "plain"),
        ((1080, 1920), "signal"),
        ((1280, 720), "tome"),
        ((800, 600), "soot"),
        ((1920, 1080), "rune"),
    ],
)
def test_a_crowded_table_in_russian_fits_and_nothing_overlaps(screen, server, size, theme):
    for place in range(6):
        server.command("character.create", character=f"c{place}", name=LONG_NAME)
        server.command("clock.create", name=LONG_NAME, segments=8)
        server.command("move", character=f"c{place}", move="act_under_pressure")
    server.put("/api/overlay", {"dice_ms": 400})
    overlay = screen(f"lang=ru&theme={theme}", size=size)
    overlay.do("story.mark", title=LONG_NAME)
    overlay.see(".title")
    overlay.play("move", character="c0", move="threaten", target="c1", faces=[4, 4])
    boxes = overlay.page.evaluate(BOXES)
    assert [box["name"] for box in boxes] == ["party", "clocks", "feed", "title", "card"]
    assert overlapping(boxes, size) == []
