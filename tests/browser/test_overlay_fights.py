"""The turn order, foes and conditions, and an attack from its roll to the bar."""

import pytest

from companion.server.landing import Landings
from tests.browser.phones import Phone
from tests.support.overlay import BOXES, LONG_NAME, overlapping, screen_fixture  # noqa: F401
from tests.support.pictures import picture
from tests.support.server import until

HOSTILE = '<img src=x onerror="alert(1)">'
SHOT = {"character": "mara", "item": "gun", "target": "thug", "dv": 10, "faces": [8, 1, 2, 3]}


@pytest.fixture
def red(serve_inside):
    server = serve_inside(game="cyberpunk-red")
    server.command("character.create", character="mara", name="Mara", hp=40, stats={"ref": 7})
    server.command("npc.create", npc="thug", name="Thug", visibility="public", max_hp=30, stats={"ref": 4})
    for who in ("mara", "thug"):
        server.command("item.add", character=who, item="gun", name="Gun", damage="3d6", attack="ranged")
    return server


@pytest.fixture
def fight(red):
    red.command("turns.start", faces=[5, 5])
    return red


def told(overlay):
    """The roll's total, its damage, and the numbers of Mara and the foe."""
    parts = (".card-total", ".card .damage", ".character .track > b", ".foe-number")
    return ["".join(overlay.texts(part)) for part in parts]


def test_a_fight_brings_its_widgets_and_takes_them_away(screen, red):
    overlay = screen(server=red)
    assert overlay.count(".turns, .foe") == 0
    overlay.do("turns.start", faces=[2, 9])
    assert (overlay.count(".die"), overlay.texts(".tray-caption"), overlay.count(".turns")) == (2, ["Initiative"], 0)
    overlay.advance(1450)
    overlay.see(".fighter", ".foe", ".title")
    assert overlay.texts(".fighter-name, .fighter-score") == ["Thug", "13", "Mara", "9"]
    assert overlay.texts(".title") == ["A fight begins"]
    for now, round_ in (("Mara", 1), ("Thug", 2)):
        overlay.do("turns.next")
        assert overlay.texts(".turns-round, .now .fighter-name") == [f"Round {round_}", now]
    overlay.do("turns.end")
    assert (overlay.count(".turns, .foe, .card, .feed-row"), overlay.texts(".title")) == (0, ["The fight is over"])


def test_the_spotlight_marks_who_has_had_it(screen, red):
    red.command("turns.start", spotlight=True)
    overlay = screen("widget=turns", server=red)
    assert (overlay.count(".fighter"), overlay.count(".now, .had, .fighter-score")) == (2, 0)
    for to in ("thug", "mara"):
        overlay.do("turns.next", to=to)
    assert overlay.values(".had", "data-fighter") + overlay.values(".now", "data-fighter") == ["thug", "mara"]


def test_a_foe_shows_as_much_as_the_gm_allows_and_is_veiled_without_the_delay(screen, fight):
    portrait = fight.request("POST", "/api/pictures?kind=portrait", content=picture()).json()["picture"]
    fight.command("npc.set", npc="thug", portrait=portrait)
    fight.command("condition.set", character="thug", condition="prone")
    fight.put("/api/overlay", {"delay_ms": 5000})
    overlay = screen(server=fight)
    overlay.see(".foe img")
    seen = [overlay.texts(".foe p, .foe b, .foe li, .enemy .fighter-score")]
    for visibility in ("described", "veiled", "secret"):
        overlay.do("roll", formula="1d6")
        overlay.do("npc.set", npc="thug", visibility=visibility)
        seen.append(overlay.texts(".foe p, .foe b, .foe li, .enemy .fighter-score"))
    assert seen == [["9", "Thug", "Unhurt", "30/30", "Prone"], ["Thug", "Unhurt", "Prone"], ["Thug"], []]
    assert overlay.texts(".fighter-name") == ["Mara"]


def test_a_foe_that_dies_stays_and_is_marked(screen, fight):
    overlay = screen(server=fight)
    overlay.do("npc.set", npc="thug", dead=True)
    assert overlay.values(".foe", "data-moment") + overlay.values(".enemy, .foe", "data-fate") == [
        "death",
        "dead",
        "dead",
    ]
    assert (overlay.texts(".foe-status"), overlay.count(".foe .bar")) == (["Dead"], 0)


def test_a_bystander_is_shown_only_once_attacked_or_if_foes_are_always_shown(screen, red):
    always = screen("widget=foes&always=1", server=red)
    assert always.texts(".foe-name") == ["Thug"]
    red.command("turns.start", among=["mara"])
    overlay = screen(server=red)
    overlay.arrange(widgets={"foes": {"always": True}})
    assert overlay.texts(".foe-name") == ["Thug"]
    overlay.arrange()
    assert overlay.count(".foe") == 0
    overlay.do("attack", **SHOT)
    overlay.advance(3600)
    assert overlay.texts(".foe-number") == ["24/30"]


def test_conditions_show_on_a_character_and_bring_no_card(screen, red):
    overlay = screen(server=red)
    overlay.do("condition.set", character="mara", condition="prone")
    overlay.do("condition.set", character="mara", condition="own", name=HOSTILE)
    overlay.do("item.use", character="mara", item="gun")
    assert overlay.texts(".character .condition") == ["Prone", HOSTILE]
    assert overlay.count(".card, .feed-row, img") == 0


def test_an_attack_tells_its_roll_then_its_damage_and_then_moves_the_bar(screen, fight):
    overlay, alone = screen(server=fight), screen("widget=foes", server=fight)
    overlay.do("attack", **SHOT)
    alone.hear()
    seen = []
    for ms in (1350, 100, 1300, 100, 600, 100):
        overlay.advance(ms)
        alone.advance(ms)
        seen.append(told(overlay))
        assert alone.texts(".foe-number") == seen[-1][-1:]
        assert ("→ 24" in overlay.page.text_content(".card")) == (seen[-1][-1] == "24/30")
    waiting, rolled = ["", "", "40/40", "30/30"], ["15", "", "40/40", "30/30"]
    damage, landed = ["15", "Damage (3d6) 6", "40/40", "30/30"], ["15", "Damage (3d6) 6", "40/40", "24/30"]
    assert seen == [waiting, rolled, rolled, damage, damage, landed]
    assert (overlay.values(".foe", "data-moment"), overlay.texts(".moment")) == (["blow"], ["−6"])


def test_a_veiled_foe_throws_only_its_damage(screen, fight):
    fight.command("npc.set", npc="thug", visibility="veiled")
    overlay = screen(server=fight)
    overlay.do("attack", **SHOT | {"character": "thug", "target": "mara"})
    assert (told(overlay), overlay.count(".die")) == (["12", "", "40/40", ""], 0)
    overlay.advance(2150)
    assert (told(overlay), overlay.count(".die")) == (["12", "Damage (3d6) 6", "40/40", ""], 3)
    overlay.advance(700)
    assert (told(overlay)[2], overlay.values(".character", "data-moment")) == ("34/40", ["blow"])


def test_a_blow_at_a_veiled_foe_is_marked_with_no_number(screen, fight):
    fight.command("npc.set", npc="thug", visibility="veiled")
    overlay = screen("widget=foes", server=fight)
    overlay.do("attack", **SHOT)
    overlay.advance(3550)
    assert overlay.texts(".moment") == ["Hit"]


def test_a_failed_defence_brings_the_damage(screen, fight):
    fight.join("mara")
    fight.command("settings.set", own_defence=True)
    fight.command("item.add", character="thug", item="bat", name="Bat", damage="2d6", attack="melee")
    overlay = screen(server=fight)
    overlay.do("attack", character="thug", item="bat", target="mara", faces=[9])
    overlay.advance(3800)
    assert told(overlay)[:3] == ["9", "", "40/40"]
    [prompt] = fight.state()["prompts"]
    overlay.do("move", character="mara", move="evade", prompt=prompt, faces=[2, 3, 4])
    overlay.advance(2850)
    assert told(overlay)[:3] == ["2", "Damage (2d6) 7", "40/40"]
    overlay.advance(700)
    assert told(overlay)[2] == "33/40"


def test_a_foe_that_does_not_roll_strikes_in_the_same_order(screen, server):
    server.command("character.create", character="mara", name="Mara")
    server.command("npc.create", npc="gang", foe="block_gang", visibility="public")
    overlay = screen()
    overlay.do("attack", character="gang", target="mara")
    seen = []
    for ms in (50, 700, 700):
        overlay.advance(ms)
        seen.append(overlay.texts(".harm b, .card-who, .card .damage"))
    who = "Block gang → Mara"
    assert seen == [["0:00", who], ["0:00", who, "Harm 2"], ["6:00", who, "Harm 2"]]


@pytest.mark.parametrize("ms", [500, 2000, 3000, 4000])
def test_an_undo_takes_back_an_attack_at_any_point(screen, fight, ms):
    overlay = screen(server=fight)
    overlay.do("attack", **SHOT)
    overlay.advance(ms)
    overlay.do("undo")
    for _ in range(4):
        assert (told(overlay), overlay.count(".card, .die, .feed-row, .moment")) == (["", "", "40/40", "30/30"], 0)
        overlay.advance(1000)


def test_a_phone_learns_of_a_blow_when_the_overlays_bar_moves(screen, fight, open_page):
    overlay = screen(server=fight)
    frames = []

    def prepare(page):
        page.clock.install(time=1_000_000)
        page.on("websocket", lambda socket: socket.on("framereceived", frames.append))

    page = Phone(open_page, fight, prepare=prepare).play("Mara").page
    overlay.hear()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    fight.command("attack", **SHOT | {"character": "thug", "target": "mara"})
    until(lambda: page.evaluate("1") and any("side_rolls" in str(it) and '"damage":true' in str(it) for it in frames))
    page.clock.run_for(3400)
    assert "34" not in page.inner_text("main")
    page.clock.run_for(200)
    assert "34" in page.inner_text("main")


@pytest.mark.parametrize("game", ["cyberpunk-red", "krawedz"])
def test_the_server_never_takes_an_attack_for_landed_before_it_has(screen, serve_inside, game):
    server = serve_inside(game=game)
    server.command("character.create", character="mara", name="Mara")
    server.command("npc.create", npc="thug", name="Thug", visibility="veiled")
    server.command("item.add", character="thug", item="gun", name="Gun", damage="2")
    overlay, heard = screen(server=server), server.socket("overlay")
    overlay.do("attack", character="thug", item="gun", target="mara", dv=0, modifier=20)
    [frame] = heard.frames()
    overlay.advance(round(Landings().add(frame, due=0, throw=1.4) * 1000))
    assert overlay.values(".character", "data-moment") == ["blow"]


def crowd(server, party, foes):
    for place in range(party):
        server.command("character.create", name=LONG_NAME)
        server.command("clock.create", name=LONG_NAME)
        server.command("roll", formula="2d6", label=f"{place}")
    for place in range(foes):
        server.command("npc.create", npc=f"n{place}", name=f"{LONG_NAME} {place}", visibility="public", max_hp=30)
    server.command("turns.start")
    server.command("turns.next", to="n0")


@pytest.mark.parametrize(
    ("size", "theme"),
    [
        ((800, 600), "edge"),
        ((1920, 1080), "neon"),
        ((1280, 720), "plain"),
        ((1080, 1920), "signal"),
        ((1280, 720), "tome"),
        ((800, 600), "soot"),
        ((1920, 1080), "rune"),
    ],
)
def test_a_crowded_fight_fits_and_keeps_whoever_acts_in_view(screen, red, size, theme):
    crowd(red, 5, 20)
    overlay = screen(f"lang=ru&theme={theme}", server=red, size=size)
    overlay.do("turns.next", to="n19")
    overlay.do("attack", **SHOT | {"target": "n18"})
    overlay.advance(6000)
    boxes = overlay.page.evaluate(BOXES)
    assert [box["name"] for box in boxes] == ["turns", "foes", "party", "clocks", "feed", "card"]
    assert overlapping(boxes, size) == []
    assert overlay.values(".fighter.now", "data-fighter") + overlay.values(".foe.now", "data-foe") == ["n19", "n19"]
    assert overlay.texts("[data-foe=n18] .foe-number") == ["24/30"]
    assert overlay.count(".fighter") + int(overlay.texts(".turns-more")[0]) == 27
    assert (overlay.count(".foe"), overlay.texts(".foes-more")) == (13, ["и ещё 8"])


@pytest.mark.parametrize(
    "widgets",
    [
        {"party": {"x": 0, "y": 1}},
        {"party": {"x": 0.5, "y": 0, "across": True}, "clocks": {"x": 0, "y": 1}},
        {"card": {"x": 0.5, "y": 0}, "feed": {"x": 0, "y": 1}},
    ],
)
def test_a_layout_from_before_fights_gains_them_where_nothing_must_move(screen, red, widgets):
    red.command("clock.create", name="Alarm")
    red.put("/api/overlay", {"widgets": widgets, "card_ms": 120_000})
    overlay = screen(server=red, size=(1920, 1080))
    overlay.play("roll", formula="1d6")
    before = overlay.page.evaluate(BOXES)
    overlay.do("turns.start", spotlight=True)
    overlay.see(".fighter", ".foe")
    overlay.wait("!document.getAnimations().length")
    after = [box for box in overlay.page.evaluate(BOXES) if box["name"] != "title"]
    assert (after[2:], overlapping(after, (1920, 1080))) == (before, [])


def asked_for(overlay):
    return " ".join(overlay.page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)"))


def test_only_what_is_shown_is_fetched(screen, red):
    red.put("/api/overlay", {"widgets": {"feed": {"hidden": True}}})
    whole, alone = screen(server=red), screen("widget=party", server=red)
    rare = ("turns.js", "foes.js", "fight.css", "overlay_fight.", "shown", "overlay_stats.", "title", "feed")
    assert [name for name in rare if name in asked_for(whole)] == []
    assert [name for name in (*rare, "dice/", "card", "clocks") if name in asked_for(alone)] == []
    whole.arrange()
    whole.see(".feed")


def test_whatever_fails_to_load_is_tried_again(screen, red):
    names = ("turns", "foes", "party", "clocks", "feed", "shown", "title", "card", "dice")
    red.command("turns.start")
    red.command("show", what="statistics", to="stream")
    red.put("/api/overlay", {"widgets": {name: {"hidden": True} for name in names}})
    overlay, failed = screen(server=red), set()

    def fail_once(route):
        file = route.request.url.partition("?")[0]
        route.continue_() if file in failed else (failed.add(file), route.abort())

    for pattern in ("**/static/**", "**/locales/**"):
        overlay.page.route(pattern, fail_once)
    overlay.arrange()
    overlay.do("story.mark", title="The roof")
    until(lambda: overlay.advance(3000) or overlay.count(".widget > *") == len(names))
    overlay.see(".figure")
    assert overlay.texts(".turns-round") == ["Round 1"]
    assert overlay.page.evaluate("getComputedStyle(document.querySelector('.fighter')).display") == "flex"
    overlay.console[:] = [line for line in overlay.console if not line.startswith("Failed to load resource")]
