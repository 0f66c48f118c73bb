"""What a streamer counts on without looking."""

import io
import re

from PIL import Image

from companion.paths import PACKAGE
from tests.support.overlay import (
    LOOKS,
    downloads,
    screen_fixture,  # noqa: F401
)
from tests.support.server import until

OVERLAY = PACKAGE / "web" / "overlay"


def alpha(overlay):
    return Image.open(io.BytesIO(overlay.page.screenshot(omit_background=True))).convert("RGBA").getchannel("A")


def test_the_background_is_transparent_and_cards_are_not(screen):
    overlay = screen()
    assert alpha(overlay).getextrema() == (0, 0)
    overlay.do("character.create", name="Mara")
    for theme in LOOKS:
        overlay.arrange(theme=theme)
        overlay.see(f"html[data-theme={theme}]")
        box, seen = overlay.page.locator(".character-body").bounding_box(), alpha(overlay)
        assert seen.crop((box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"])).getextrema() == (
            255,
            255,
        )
        assert seen.crop((0, 150, 800, 600)).getextrema() == (0, 0)


def test_holding_clear_hides_everything_until_it_is_let_go(screen, server):
    server.command("character.create", name="Mara")
    overlay = screen()
    overlay.arrange(hold=True)
    overlay.play("roll", formula="2d6")
    assert alpha(overlay).getextrema() == (0, 0)
    overlay.arrange()
    assert alpha(overlay).getextrema() == (0, 255)


def test_a_reload_shows_the_present_and_plays_nothing(screen, server):
    server.command("character.create", character="mara", name="Mara")
    server.command("harm", character="mara", amount=2)
    server.command("roll", formula="1d6", faces=[4])
    overlay = screen()
    assert overlay.texts(".harm b, .feed-total") == ["6:00", "4"]
    assert overlay.count(".card, .die, [data-moment]") == overlay.page.evaluate("document.getAnimations().length") == 0
    assert server.key("overlay") not in overlay.page.url + overlay.page.content()


def test_it_outlives_the_server_in_silence_and_replays_nothing(screen, server):
    server.command("character.create", character="mara", name="Mara")
    overlay = screen()
    overlay.wait("heard.probe")
    server.stop()
    until(lambda: overlay.page.clock.run_for(100) or overlay.page.evaluate("heard.probe") > 2)
    assert overlay.texts(".character-name") == ["Mara"]
    server.start()
    server.command("roll", formula="1d6", faces=[4])
    until(lambda: overlay.page.clock.run_for(500) or overlay.texts(".feed-total") == ["4"])
    assert overlay.count(".card, .die") == 0


def test_a_page_that_slept_jumps_to_the_present(screen):
    overlay = screen()
    for face in range(1, 5):
        overlay.do("roll", formula="1d6", faces=[face])
    overlay.page.clock.fast_forward(60_000)
    assert (overlay.texts(".feed-total"), overlay.count(".card, .die")) == (["1", "2", "3", "4"], 0)


def test_it_follows_the_open_campaign_into_its_game_and_language(screen, serve_inside):
    server = serve_inside(game="krawedz")
    overlay = screen("lang=", server=server)
    server.post("/api/campaigns", {"game": "cyberpunk-red", "language": "de", "name": "Nachtstadt"})
    server.command("character.create", name="V", hp=35)
    overlay.wait("document.querySelector('.bar')")
    assert overlay.values("html", "data-theme") + overlay.values("html", "lang") == ["neon", "de"]


def test_with_no_campaign_it_is_blank_and_silent(screen, serve_inside):
    assert alpha(screen(server=serve_inside())).getextrema() == (0, 0)


def test_a_dead_link_shows_nothing_and_the_console_is_told(open_page, server):
    page, said, gm = open_page(), [], server.socket("gm")
    page.on("console", lambda message: said.append(message.text))
    page.goto(f"{server.url}/overlay#old-key")
    page.wait_for_selector("html[data-theme]", state="attached")
    gm.expect("signal", dead_link=True)
    assert (page.inner_text("body").strip(), said) == ("", [])


def test_a_nonsensical_layout_does_no_harm(screen):
    overlay = screen("widget=constructor")
    overlay.arrange(theme=7, language=[], size="big", card_ms=-1, widgets={"card": {"x": 99, "y": "low"}, "dice": None})
    overlay.play("roll", formula="1d6", faces=[2])
    box = overlay.page.locator("[data-widget=card]").bounding_box()
    assert overlay.texts(".card-total") == ["2"]
    assert 700 < box["x"] + box["width"] < 800


def test_sound_is_off_until_it_is_asked_for(screen):
    overlay = screen()
    overlay.page.evaluate("""() => {
      window.obsstudio = {};
      window.voices = 0;
      AudioScheduledSourceNode.prototype.stop = () => voices++;
    }""")
    asked = []
    overlay.page.on("request", lambda request: asked.append(request.url))
    overlay.play("roll", formula="1d6")
    assert not [url for url in asked if "sound" in url]
    overlay.arrange(sound=True)
    overlay.advance(2400)
    overlay.play("roll", formula="1d6")
    overlay.wait("voices > 3")


def test_the_streamers_own_css_restyles_cards_and_dice(screen):
    overlay = screen()
    overlay.page.add_style_tag(content="body { --panel: rgb(1, 2, 3); --dice: #00ff00 }")
    overlay.play("roll", formula="1d6")
    assert overlay.page.evaluate("getComputedStyle(document.querySelector('.card')).backgroundColor") == "rgb(1, 2, 3)"
    read = "(canvas) => [...canvas.getContext('2d').getImageData(canvas.width * 0.28, canvas.width * 0.45, 1, 1).data]"
    red, green, blue, _ = overlay.page.locator("canvas").evaluate(read)
    assert green > max(red, blue) + 100


def test_all_that_it_loads_is_under_150_kb_in_every_game_and_language(open_page, server):
    sizes = downloads(server, open_page)
    assert {edition: size for edition, size in sizes.items() if not 50_000 < size < 150_000} == {}


def test_the_reference_names_real_classes_and_every_variable_and_setting():
    reference = (PACKAGE.parent / "docs" / "overlay.md").read_text(encoding="utf-8")
    source = "".join(path.read_text(encoding="utf-8") for path in OVERLAY.rglob("*.*"))
    assert [name for name in re.findall(r"`(\.[\w-]+|--[\w-]+)", reference) if name not in source] == []
    themes = "".join(path.read_text(encoding="utf-8") for path in OVERLAY.glob("themes/*.css"))
    themed = set(re.findall(r"^  (--[\w-]+):", themes, re.MULTILINE))
    settings = re.findall(r"^  (\w+_\w+): \[", (OVERLAY / "layout.js").read_text(encoding="utf-8"), re.MULTILINE)
    assert themed and settings
    assert [name for name in [*themed, *settings] if f"`{name}`" not in reference] == []
