"""The overlay, and the console as a dock, in a Chromium as old as OBS's."""

import pytest

from tests.platforms import evening
from tests.platforms.evening import DOCK, LOG
from tests.support.overlay import BOXES, LOOKS, overlapping

pytestmark = pytest.mark.parametrize("engine", ["obs"])
CANVAS = (1920, 1080)
# By widget: a part that it draws, and words in that part.
WIDGETS = {
    "dice": (".die[data-face='17']", ""),
    "card": (".card", "Face Danger"),
    "party": (".character", "Żaba"),
    "clocks": (".clock", "The alarm"),
    "sheets": (".sheet", "Supply"),
    "progress": (".progress", "Find the heir"),
    "turns": (".turns", "Bandit"),
    "foes": (".foe", "Bandit"),
    "feed": (".feed-row", "Face Danger"),
    "title": (".title", "The old bridge"),
    "shown": (".shown", "Come alone"),
}


@pytest.fixture
def table(serve_inside):
    """Ironsworn has something for every widget."""
    server = serve_inside(game="ironsworn")
    server.put("/api/overlay", {"language": "en", "card_ms": 120_000, "title_ms": 60_000})
    for name in ("Żaba", "Юра"):
        server.command("character.create", character=f"pc{len(name)}", name=name)
    server.command("condition.set", character="pc4", condition="wounded")
    server.command("clock.create", name="The alarm", segments=6, filled=4)
    server.command("progress.create", name="Find the heir", ticks=9)
    server.command("npc.create", npc="bandit", name="Bandit", visibility="public")
    server.command("note.create", note="letter", title="A letter", text="**Come alone**, at dusk.\n\n- Bring the ring")
    server.command("turns.start", spotlight=True)
    server.command("turns.next", to="pc4")
    return server


def assert_drawn(overlay, name, *widgets):
    """Their words can be read in a screenshot. None is off the canvas or under another."""
    parts = [(f"[data-widget={widget}] {WIDGETS[widget][0]}", WIDGETS[widget][1]) for widget in widgets]
    for part in parts:
        overlay.shows(*part)
    picture = overlay.look(name)
    assert [part for part in parts if not overlay.is_legible(picture, *part)] == []
    assert overlapping(overlay.window.run(BOXES), overlay.size) == []


@pytest.mark.parametrize("theme", LOOKS)
def test_every_widget_is_drawn(table, open_window, theme):
    overlay = open_window(f"overlay-{theme}", table.link("overlay").replace("#", f"?theme={theme}#"), CANVAS)
    overlay.shows(f"html[data-theme={theme}] .character")
    table.command("story.mark", title="The old bridge")
    table.command("move", character="pc4", move="face_danger", stat="edge", faces=[5, 3, 9])
    assert_drawn(overlay, "roll", *(widget for widget in WIDGETS if widget not in ("dice", "shown")))
    table.socket().send({"type": "signal", "signal": "overlay.clear"})
    overlay.lacks(".title")
    # A challenge's dice wear badges, which would be legible even if the dice were blank.
    table.command("roll", formula="1d20+1d12+1d8+1d4", faces=[17, 9, 5, 2])
    assert_drawn(overlay, "dice", "dice")
    table.command("show", what="note", item="letter", to="stream")
    assert_drawn(overlay, "shown", "shown")


def test_the_console_in_a_dock(server, open_window):
    server.command("character.create", character="zaba", name="Żaba")
    gm = open_window("dock", f"{server.url}/gm", DOCK)
    gm.shows(".pairing-code")
    gm.look("pairing")
    server.post("/api/pairing/confirm", {"code": gm.texts(".pairing-code")[0]})
    evening.make_clocks(gm)
    evening.undo_a_tick(gm)
    gm.look("clocks")
    evening.deal_harm(gm, "Żaba")
    gm.look("party")
    evening.go(gm, "Log")
    gm.fill("Message or roll", "/r 2d6+1\n")
    gm.shows(LOG, "2d6")
    gm.look("log")
    evening.go_on_air_and_off(gm)
    evening.preview_a_handout(gm, "Żaba")
    evening.visit_the_other_pages(gm)
    evening.open_the_game_editor(gm)
