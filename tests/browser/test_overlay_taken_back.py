"""What is undone, struck or withdrawn leaves the overlay at once, and never airs if it was still waiting."""

import pytest

from companion.server.landing import Landings
from tests.support.overlay import screen_fixture  # noqa: F401
from tests.support.pictures import picture

RECORDER = """() => {
  window.aired = "";
  const note = () => (aired += document.body.textContent);
  new MutationObserver(note).observe(document.body, { childList: true, subtree: true, characterData: true });
}"""


@pytest.fixture
def delayed(screen, server):
    """An overlay that runs five seconds behind, and keeps all the text that it has ever drawn."""
    server.command("character.create", character="mara", name="Mara")
    server.put("/api/overlay", {"delay_ms": 5000})
    overlay = screen()
    overlay.page.evaluate(RECORDER)
    return overlay


def aired(overlay):
    """Plays out the queue. The shown widget draws between the steps."""
    for _ in range(12):
        overlay.advance(1000)
    return overlay.page.evaluate("aired")


def upload(server, **options):
    return server.request("POST", "/api/pictures?kind=note", content=picture(**options)).json()["picture"]


@pytest.mark.parametrize(
    "taking_back",
    [
        {"type": "undo"},
        {"type": "note.set", "note": "plot", "secret": True},
        {"type": "note.set", "note": "plot", "text": "Somebody did it."},
        {"type": "show.clear"},
    ],
)
def test_a_note_that_is_taken_back_within_the_delay_never_airs(delayed, server, taking_back):
    server.command("note.create", note="plot", title="Plot", text="Vex did it.")
    player = server.join()
    delayed.do("show", what="note", item="plot", to="stream")
    delayed.do("roll", seat=player, formula="1d6", label="Leap")
    delayed.advance(2000)
    delayed.do(taking_back["type"], **taking_back)
    seen = aired(delayed)
    assert ("Vex did it" in seen, "Leap" in seen, "Somebody did it" in seen) == (False, True, "text" in taking_back)


def test_a_note_that_is_taken_back_leaves_without_the_delay(delayed, server):
    server.command("note.create", note="plot", title="Plot")
    delayed.do("show", what="note", item="plot", to="stream")
    assert "Plot" in aired(delayed)
    delayed.do("roll", formula="1d6")
    delayed.do("note.set", note="plot", secret=True)
    assert delayed.count(".shown") == 0


@pytest.mark.parametrize("other_note", [False, True])
def test_a_picture_that_is_replaced_within_the_delay_does_not_air_empty(delayed, server, other_note):
    new = upload(server, size=(64, 20))
    server.command("note.create", note="map", title="Map", picture=upload(server))
    server.command("note.create", note="plan", title="Plan", picture=new)
    delayed.do("show", what="note", item="map", to="stream")
    delayed.advance(2000)
    if other_note:
        delayed.do("show", what="note", item="plan", to="stream")
    else:
        delayed.do("note.set", note="map", picture=new)
    delayed.advance(4000)
    assert delayed.page.evaluate("aired").count("Map") == 0
    delayed.advance(1100)
    delayed.wait("document.querySelector('.shown img')?.naturalWidth === 64")


def test_what_an_undone_entry_did_never_airs_though_a_roll_waits_between(delayed, server):
    private = server.command("roll", formula="1d6", label="Ambush", mode="gm")
    undone = [
        delayed.do("harm", character="mara", amount=1, suffer=False),
        delayed.do("clock.create", name="Mole"),
        delayed.do("story.mark", title="The roof"),
        delayed.do("entry.reveal", entry=private),
    ]
    delayed.do("roll", formula="1d6", label="Leap")
    for entry in undone:
        delayed.do("undo", entry=entry)
    seen = aired(delayed)
    assert [word for word in ("3:00", "Mole", "The roof", "Ambush", "Leap") if word in seen] == ["Leap"]


def test_a_clock_that_is_made_secret_within_the_delay_never_airs(delayed):
    delayed.do("clock.create", clock="mole", name="Mole")
    delayed.do("clock.tick", clock="mole")
    delayed.advance(2000)
    delayed.do("clock.set", clock="mole", visibility="secret")
    assert "Mole" not in aired(delayed)


def test_words_that_are_struck_within_the_delay_never_air(delayed):
    said = [delayed.do("story.mark", title="Rude"), delayed.do("roll", formula="1d6", label="Rude")]
    delayed.do("roll", formula="1d6", label="Leap")
    for entry in said:
        delayed.do("entry.strike", entry=entry)
    seen = aired(delayed)
    assert ("Rude" in seen, "Leap" in seen) == (False, True)


@pytest.mark.parametrize(
    "command", [{"type": "story.mark", "title": "Rude"}, {"type": "roll", "formula": "1d6", "label": "Rude"}]
)
def test_a_struck_title_or_card_goes_at_once_whatever_waits(delayed, command):
    entry = delayed.do(command["type"], **command)
    delayed.advance(6500)
    delayed.see(".title, .card")
    delayed.do("roll", formula="1d6")
    assert "Rude" in delayed.page.text_content("body")
    delayed.do("entry.strike", entry=entry)
    assert "Rude" not in delayed.page.text_content("body")


def test_a_struck_name_goes_at_once_from_a_banner_a_card_and_dice_in_the_air(screen):
    overlay = screen()
    made = overlay.do("character.create", character="rude", name="Rude")
    overlay.do("character.die", character="rude")
    overlay.see(".title")
    overlay.do("roll", formula="1d6", character="rude")
    overlay.advance(2500)
    overlay.arrange(delay_ms=5000)
    assert overlay.texts(".title-text, .waiting .card-who, .character-name") == ["Rude"] * 3
    overlay.do("entry.strike", entry=made)
    assert "Rude" not in overlay.page.text_content("body")


def test_an_undone_roll_leaves_the_statistics_on_show(screen, server):
    rolls = [server.command("roll", formula="2d6") for _ in range(2)]
    server.command("show", what="statistics", to="stream")
    overlay = screen("widget=shown")
    overlay.wait("document.querySelector('.figure b')?.textContent === '2'")
    overlay.do("undo", entry=rolls[0])
    overlay.wait("document.querySelector('.figure b')?.textContent === '1'")


def test_the_server_never_takes_a_roll_for_landed_before_it_has(screen, server):
    """Discord waits by the server's reckoning of the overlay's queue."""
    server.command("character.create", character="mara", name="Mara")
    overlay, heard = screen("widget=feed"), server.socket("overlay")
    overlay.arrange(feed_rows=12)
    burst = [
        [{"type": "roll", "formula": "1d6x", "faces": [6, 6, 6, 6, 1]}],
        [{"type": "harm", "character": "mara", "amount": 1, "suffer": False}, {"type": "roll", "formula": "1"}],
        [{"type": "chat", "text": "[[1d6]]"}, {"type": "move", "character": "mara", "move": "act_under_pressure"}],
        [{"type": "harm", "character": "mara", "amount": "1d2", "suffer": False}, {"type": "roll", "formula": "2d6"}],
    ]
    landings, now = Landings(), 0
    for rolls, commands in enumerate(burst, start=1):
        for command in commands:
            overlay.do(command["type"], **command)
        landed = max(landings.add(frame, due=now, throw=1.4) for frame in heard.frames())
        overlay.advance(round((landed - now) * 1000))
        now = landed
        assert overlay.count(".feed-row") == rolls
