"""Cards, and the order and time in which things reach the stream."""

import pytest

from tests.support.overlay import screen_fixture  # noqa: F401

HOSTILE = '<img src=x onerror="alert(1)">'


@pytest.fixture
def mara(server):
    server.command("character.create", character="mara", name="Mara", stats={"cool": 1, "wrath": 2})
    return {"character": "mara", "move": "act_under_pressure"}


def clear(overlay):
    overlay.signal(
        lambda: overlay.server.request("GET", "/do/clear", None, params={"key": overlay.server.key("buttons")})
    )


def test_a_card_names_the_move_at_once_and_the_result_when_the_dice_land(screen, mara):
    overlay = screen()
    overlay.do("move", **mara, faces=[4, 3])
    overlay.advance(1350)
    assert overlay.texts(".card p") == ["Mara", "Act under pressure"]
    assert overlay.count("[data-tone=mixed], .feed-row") == 0
    overlay.advance(100)
    assert overlay.texts(".card-total, .card-sum .chip, .term") == ["8", "4", "3", "+1 Cool"]
    assert overlay.values(".card, .feed-row", "data-tone") == ["mixed", "mixed"]


def test_a_widget_on_its_own_page_waits_for_dice_that_it_does_not_draw(screen, server, mara):
    server.command("clock.create", clock="alarm", name="Alarm", segments=6)
    clocks = screen("widget=clocks")
    clocks.do("move", **mara)
    clocks.do("clock.tick", clock="alarm", by=2)
    clocks.advance(1350)
    assert clocks.texts(".clock-count") == ["0 / 6"]
    clocks.advance(100)
    assert clocks.texts(".clock-count") == ["2 / 6"]
    assert clocks.count(".die, .card, .character") == 0


def test_a_high_roll_that_is_bad_news_looks_bad(screen, server, mara):
    server.command("harm", character="mara", amount=2)
    overlay = screen()
    overlay.play("move", character="mara", move="suffer_harm", faces=[6, 6])
    assert (overlay.texts(".card-total"), overlay.values(".card", "data-tone")) == (["14"], ["bad"])


def test_a_card_that_has_left_comes_back_with_the_options_chosen(screen, server, mara):
    overlay = screen()
    overlay.arrange(card_ms=1000)
    overlay.play("move", character="mara", move="seize_by_force", faces=[3, 3])
    overlay.advance(1500)
    assert overlay.count(".card, .die") == 0
    [(prompt, asked)] = server.state()["prompts"].items()
    overlay.do("prompt.answer", prompt=prompt, options=[option["id"] for option in asked["options"][:2]])
    assert (overlay.texts(".card-total"), overlay.count(".chosen"), overlay.count(".die")) == (["8"], 2, 0)


def test_help_amends_the_card_when_the_helpers_dice_land(screen, server, mara):
    server.command("character.create", character="vex", name="Vex")
    overlay = screen()
    overlay.play("move", **mara, faces=[4, 4])
    overlay.advance(2400)
    overlay.do("move", character="vex", move="help", target="mara", faces=[6, 6])
    assert overlay.texts(".feed-total") == ["9"]
    overlay.advance(1450)
    assert (overlay.texts(".card-total"), overlay.values(".card", "data-tone")) == (["10"], ["good"])
    assert "amended" in overlay.texts(".note")


def test_twenty_rolls_at_once_speed_up_and_none_is_lost(screen):
    overlay = screen("widget=card")
    overlay.page.evaluate("""() => {
      window.seen = new Set();
      const note = () => seen.add(document.querySelector(".card-total")?.textContent);
      new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    }""")
    for face in range(1, 21):
        overlay.do("roll", formula="1d20", faces=[face])
    overlay.advance(36_000)  # Unhurried, they would take 74 seconds.
    assert overlay.page.evaluate("[...seen].filter(Boolean)") == [str(face) for face in range(1, 21)]


def test_an_undone_card_leaves_at_once_even_with_a_delay(screen, mara):
    overlay = screen()
    overlay.play("move", **mara)
    overlay.arrange(delay_ms=5000)
    overlay.do("undo")
    assert overlay.count(".card, .die, .feed-row, [data-moment]") == 0


def test_a_roll_undone_within_the_delay_never_shows(screen, mara):
    overlay = screen()
    overlay.arrange(delay_ms=2000)
    overlay.do("move", **mara)
    overlay.do("undo")
    for _ in range(8):
        overlay.advance(500)
        assert overlay.count(".card, .die, .feed-row") == 0


def test_the_delay_holds_everything_back(screen, mara):
    overlay = screen()
    overlay.arrange(delay_ms=2000)
    overlay.do("harm", character="mara", amount=1)
    overlay.advance(1900)
    assert overlay.texts(".harm b") == ["0:00"]
    overlay.advance(200)
    assert overlay.texts(".harm b") == ["3:00"]


def test_clear_takes_away_what_passes_and_what_waits(screen, mara):
    overlay = screen()
    overlay.play("move", **mara)
    overlay.do("story.mark", title="The roof")
    overlay.see(".title")
    overlay.do("move", **mara)
    clear(overlay)
    overlay.advance(5000)
    assert overlay.count(".card, .die, .title, .feed-row") == 0
    assert overlay.count(".character") == 1


def test_a_test_roll_plays_and_leaves_no_trace(screen, server, mara):
    overlay = screen()
    overlay.signal(lambda: server.post("/api/commands", {"id": "1", "type": "signal", "signal": "overlay.test"}))
    overlay.advance(1450)
    assert (overlay.texts(".card-title"), overlay.count(".card-total"), overlay.count(".feed-row")) == (
        ["Test roll"],
        1,
        0,
    )


def test_a_secret_roll_throws_no_dice_until_it_is_revealed(screen, server):
    server.command("settings.set", announce=True)
    overlay = screen()
    entry = overlay.play("roll", formula="3d6", mode="gm", faces=[6, 6, 5])
    assert (overlay.count(".card"), overlay.count(".die, .card-total, .feed-row")) == (1, 0)
    overlay.advance(1000)
    overlay.do("entry.reveal", entry=entry)
    assert (overlay.count(".die"), overlay.count(".card-total")) == (3, 0)
    overlay.advance(1450)
    assert overlay.texts(".card-total") == ["17"]


def test_chat_reaches_the_stream_only_if_it_rolls(screen):
    overlay = screen()
    overlay.play("chat", text="Back in five")
    assert overlay.count(".card") == 0
    overlay.play("chat", text="I jump [[1d6+1]] metres", faces=[3])
    assert overlay.texts(".card-text") == ["I jump 4 metres"]


def test_peoples_text_stays_text(screen):
    overlay = screen()
    overlay.do("character.create", character="x", name=HOSTILE)
    overlay.do("clock.create", name=HOSTILE)
    overlay.do("story.mark", title=HOSTILE)
    overlay.see(".title")
    overlay.play("roll", formula="1d6", label=HOSTILE)
    assert overlay.texts(".character-name, .clock-name, .feed-title, .title-text, .card-title") == [HOSTILE] * 5
    assert overlay.count("img") == 0
