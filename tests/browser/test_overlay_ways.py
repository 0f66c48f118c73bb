"""Pools, challenges, progress rolls and the oracle on air."""

import pytest

from companion.server.landing import Landings
from tests.support.overlay import screen_fixture  # noqa: F401

RESULTS = ".card-total, .feed-row, .tray-call, [data-mark], [data-score], [data-feat], .moment"
PROWL = {"character": "ash", "move": "action", "stat": "prowl"}
GATHER = {"character": "ash", "move": "gather_information"}
QUESTION = ("Does the warden of the drowned tower remember what my mother swore? " * 3)[:200]


def scale(overlay):
    return overlay.page.evaluate("parseFloat(document.querySelector('.cards').style.fontSize || 1)")


@pytest.fixture
def blades(serve_inside):
    server = serve_inside(game="blades")
    for name in ("Ash", "Bo"):
        server.command("character.create", character=name.lower(), name=name, stats={"prowl": 2})
    return server


@pytest.fixture
def iron(serve_inside):
    server = serve_inside(game="ironsworn")
    server.command("character.create", character="ash", name="Ash", stats={"wits": 1}, tracks={"momentum": 6})
    return server


@pytest.mark.parametrize("seat", ["overlay", "watch"])
def test_a_pool_tumbles_under_its_terms_and_then_its_best_die_is_lit(screen, blades, seat):
    page = screen("lang=en", server=blades, seat=seat)
    page.do("move", **PROWL, terms={"position": "desperate", "extra_die": "push"}, faces=[2, 5, 1])
    page.advance(1200)
    assert page.texts(".tray .terms li") == page.texts(".cards .terms li") == ["Desperate", "Standard"]
    assert (page.count(RESULTS), page.values("[data-character=ash] [data-track=stress]", "data-value")) == (0, ["0"])
    page.advance(250)
    assert page.values(".die[data-mark=best]", "data-face") == page.texts(".cards .chip[data-mark=best]") == ["5"]
    assert page.texts(".cards .term") == ["2d Prowl", "+1d Push"]
    assert page.values("[data-character=ash] [data-track=stress]", "data-value") == ["2"]


def test_an_empty_pool_lights_its_lower_die_and_is_never_critical(screen, blades):
    overlay = screen(server=blades)
    overlay.play("move", **PROWL | {"stat": "sway"}, faces=[6, 6])
    assert (overlay.count(".die[data-mark=best]"), overlay.count("[data-feat]")) == (1, 0)
    assert "the lower of two" in overlay.texts(".note")


def test_a_helpers_die_joins_the_pool_and_may_make_it_critical(screen, blades):
    overlay = screen(server=blades)
    overlay.play("move", **PROWL, faces=[2, 6])
    overlay.advance(15_000)
    overlay.do("move", character="bo", move="assist", target="ash", when="last", faces=[6])
    overlay.advance(1200)
    assert overlay.values(".die", "data-face") == ["2", "6", None]
    assert (overlay.texts(".card-verdict"), overlay.count("[data-feat]")) == (["Full success"], 0)
    overlay.advance(250)
    assert overlay.values(".die", "data-mark") == [None, "best", "best"]
    assert overlay.values(".tray, .card, .feed-row", "data-feat") == ["critical"] * 3
    assert overlay.texts(".tray-call, .card-verdict") == ["Critical"] * 2
    overlay.do("undo")
    assert (overlay.count(".die, [data-feat]"), overlay.texts(".feed-note")) == (0, ["Risky · Standard"])


def test_a_long_card_leaves_out_bookkeeping_before_a_trauma(screen, blades):
    blades.command("character.set", character="ash", tracks={"stress": 8})
    overlay = screen(server=blades)
    overlay.play("move", **PROWL, terms={"position": "desperate", "extra_die": "push"}, faces=[2, 5, 1])
    overlay.do("move", character="bo", move="assist", target="ash", when="last", faces=[6])
    overlay.advance(4000)
    assert overlay.texts(".milestone p") == ["Stress: full!", "Trauma 1"]
    assert overlay.texts(".line[data-tone=bad]:visible")[0].startswith("The strain leaves a trauma")
    assert scale(overlay) > 0.8 and overlay.count(".line[hidden]")


def test_the_trauma_that_is_picked_airs_without_the_old_roll(screen, blades):
    blades.command("character.set", character="ash", tracks={"stress": 8})
    overlay = screen(server=blades)
    overlay.play("move", **PROWL, terms={"extra_die": "push"}, faces=[2, 6, 1])
    [prompt] = blades.state()["prompts"]
    overlay.do("prompt.answer", prompt=prompt, options=["cold"])
    assert (overlay.texts(".card-title"), overlay.count(".card-result, .card-lines")) == (["Trauma 1"], 0)
    assert overlay.texts(".milestone-text")[0].startswith("Cold")
    overlay.do("undo")
    assert overlay.count(".card") == 0


def test_the_feed_names_the_stat_and_what_the_roll_is_for(screen, blades):
    overlay = screen(server=blades)
    overlay.play("move", **PROWL, label="<b>Past</b> the dogs", faces=[2, 6])
    assert overlay.texts(".feed-who, .feed-title") == ["Ash · Prowl", "<b>Past</b> the dogs"]
    assert overlay.texts(".card-title, .card-purpose") == ["Action roll", "<b>Past</b> the dogs"]


def test_the_longest_question_is_whole_on_the_oracles_card(screen, iron):
    overlay = screen(server=iron, size=(1280, 720))
    overlay.play("move", character="ash", move="ask_the_oracle", label=QUESTION, faces=[77])
    assert overlay.texts(".card-purpose") == [QUESTION.strip()] and scale(overlay) > 0.8
    assert overlay.page.locator(".card-purpose").evaluate("(it) => it.scrollHeight - it.clientHeight") < 4


def test_picks_say_whose_they_are_when_several_choose(screen, iron):
    iron.command("character.create", character="bo", name="Bo")
    overlay = screen(server=iron)
    overlay.play("move", character="ash", move="make_camp", faces=[6, 1, 2])
    for prompt, asked in iron.state()["prompts"].items():
        overlay.do("prompt.answer", prompt=prompt, options=[option["id"] for option in asked["options"][:2]])
    assert [pick.split(" · ")[0] for pick in overlay.texts(".chosen:visible")] == ["Ash", "Ash", "Bo", "Bo"]
    assert scale(overlay) > 0.8


def test_a_drawn_row_is_the_largest_line(screen, iron):
    overlay = screen(server=iron)
    overlay.play("move", character="ash", move="pay_the_price", faces=[35])
    sizes = "(all) => all.map((it) => parseFloat(getComputedStyle(it).fontSize))"
    *others, drawn = overlay.page.locator(".chosen, .side-roll, .drawn").evaluate_all(sizes)
    assert overlay.count(".drawn") == 1 and drawn > max(others)


def test_a_burn_repeats_neither_the_match_nor_the_verdict(screen, iron):
    iron.command("progress.create", progress="foe", name="The thief", kind="fight")
    overlay = screen(server=iron)
    overlay.play("move", character="ash", move="strike", progress="foe", faces=[1, 5, 5])
    assert overlay.texts(".tray .terms li, .tray-call") == ["Match!"]
    overlay.advance(2400)
    overlay.play("momentum.burn", character="ash")
    assert overlay.texts(".tray .terms li, .tray-call") == ["Ash: Burns Momentum (+6)"]
    assert (overlay.count(".tray[data-feat]"), overlay.texts(".card")[0].count("Strong hit")) == (0, 1)


def test_damage_that_help_brings_is_the_attackers_and_the_foe_dies_once(screen, serve_inside):
    server = serve_inside(game="dungeon-world")
    for name in ("Ash", "Bo"):
        server.command("character.create", character=name.lower(), name=name, playbook="fighter", stats={"str": 10})
    server.command("npc.create", npc="goblin", name="Goblin", visibility="described", max_hp=3)
    server.command("move", character="ash", move="hack_and_slash", target="goblin", faces=[2, 4])
    overlay = screen(server=server, size=(1280, 720))
    overlay.do("move", character="bo", move="aid", target="ash", faces=[6, 6, 9])
    overlay.advance(3600)
    assert overlay.texts(".tray-caption") + overlay.texts(".damage") == ["Ash: Damage", "Ash: Damage (d10) 9"]
    assert [line for line in overlay.texts(".line") if line.startswith("Goblin")] == ["Goblin: dead"]


def test_a_groups_result_takes_the_place_of_its_leaders(screen, blades):
    overlay = screen(server=blades)
    overlay.play("move", **PROWL, group=["bo"], faces=[2, 3])
    assert overlay.values(".card, .feed-row", "data-tone") == ["neutral"] * 2
    assert overlay.texts(".card-verdict") == ["Rolls with the group"]
    overlay.do("move", **PROWL | {"character": "bo"}, faces=[1, 5])
    overlay.advance(4000)
    [prompt] = blades.state()["prompts"]
    overlay.do("prompt.answer", prompt=prompt, options=["count"])
    assert overlay.texts(".card-verdict") == ["For the whole group: Partial success"]
    assert overlay.values(".card, .follow", "data-tone") == ["mixed", "neutral", "neutral"]
    assert overlay.values(".feed-row", "data-tone") == ["neutral", "neutral", "mixed"]
    assert overlay.texts(".feed-note")[-1] == "Partial success"
    assert overlay.count(".die") == 0


def test_a_burn_is_a_beat_of_its_own_that_flips_the_result(screen, iron):
    overlay = screen(server=iron)
    overlay.play("move", **GATHER, faces=[3, 5, 8])
    assert overlay.values(".die", "data-sides") == ["6", "10", "10"]
    assert overlay.values(".die", "data-score") == ["4", None, None]
    assert overlay.values(".die.rival, .challenge", "data-mark") == ["unbeaten"] * 4
    overlay.advance(2400)
    overlay.do("momentum.burn", character="ash")
    overlay.advance(1200)
    assert overlay.values(".die.burning", "data-face") == ["5"]
    assert overlay.texts(".tray .terms li") == ["Ash: Burns Momentum (+6)"]
    assert (overlay.texts(".card-verdict"), overlay.values("[data-track=momentum]", "data-value")) == (["Miss"], ["6"])
    overlay.advance(250)
    assert overlay.values(".die.rival, .challenge", "data-mark") == ["burned", "unbeaten"] * 2
    assert (overlay.texts(".card-verdict"), overlay.texts(".feed-note")) == (["Weak hit"], ["vs 5, 8 · burned +6"])
    assert overlay.values("[data-track=momentum]", "data-value") == ["3"]


def test_a_voided_die_is_crossed_out_and_a_match_is_called(screen, iron):
    iron.command("character.set", character="ash", tracks={"momentum": -3})
    overlay = screen(server=iron)
    overlay.do("move", **GATHER, faces=[3, 4, 4])
    overlay.advance(1200)
    assert overlay.count(RESULTS) == 0
    overlay.advance(250)
    assert (overlay.count(".die[data-mark=void], .chip[data-mark=void]"), overlay.texts(".card-total")) == (2, ["1"])
    assert overlay.texts(".match, .tray-call") == ["Match!"] * 2


def test_a_progress_roll_throws_the_challenge_dice_alone(screen, iron):
    iron.command("progress.create", progress="vow", name="The bell", kind="vow", rank="dangerous", ticks=27)
    overlay = screen(server=iron)
    overlay.do("move", character="ash", move="fulfill_your_vow", progress="vow", faces=[5, 6])
    overlay.advance(1200)
    assert (overlay.texts(".tray .terms li"), overlay.count(RESULTS), overlay.count(".progress")) == (
        ["Progress: 6"],
        0,
        1,
    )
    overlay.advance(250)
    assert overlay.values(".die", "data-mark") == ["beaten", "unbeaten"]
    assert (overlay.texts(".term"), overlay.texts(".progress.ended .moment")) == (["6 The bell"], ["Ended"])
    assert screen(server=iron).count(".progress") == 0
    overlay.advance(6000)
    assert overlay.count(".progress") == 0


def test_the_oracle_answers_in_a_word(screen, iron):
    overlay = screen(server=iron)
    overlay.play("move", character="ash", move="ask_the_oracle", terms={"odds": "likely"}, faces=[25])
    assert overlay.texts(".feed-total, .card-verdict, .tray-call") == ["No"] * 3
    assert overlay.texts(".card-total, .against") == ["25", "Yes from 26"]


@pytest.mark.parametrize(("game", "marked"), [("blades", "[data-mark=best]"), ("ironsworn", ".rival[data-mark]")])
def test_the_test_roll_is_the_games_own(screen, serve_inside, game, marked):
    server = serve_inside(game=game)
    overlay = screen(server=server)
    overlay.signal(lambda: server.post("/api/commands", {"id": "1", "type": "signal", "signal": "overlay.test"}))
    overlay.advance(1450)
    assert overlay.count(f".die{marked}") and overlay.count(".card-verdict") == 1


def test_the_server_expects_no_landing_before_the_overlays(screen, iron):
    iron.command("progress.create", progress="vow", name="The bell", kind="vow", ticks=27)
    overlay, socket, landings = screen(server=iron), iron.socket("watch"), Landings()
    overlay.do("move", **GATHER, faces=[3, 5, 8])
    overlay.do("momentum.burn", character="ash")
    overlay.do("move", character="ash", move="fulfill_your_vow", progress="vow", faces=[5, 6])
    times = [landings.add(socket.expect("frame"), due=0, throw=1.4) for _ in range(3)]
    assert times == pytest.approx([1.4, 5.2, 9.0])
    overlay.advance(9000)
    assert overlay.texts(".feed-total") == ["4", "6"]


def test_a_phone_waits_for_the_burn_on_air(iron, open_page):
    phone = open_page()
    phone.goto(f"{iron.url}/play")
    frames = iron.socket("gm")
    iron.command("move", **GATHER, faces=[3, 5, 8])
    iron.command("momentum.burn", character="ash")
    burn = [frames.expect("frame") for _ in range(2)][1]
    waits = """async (frame) => {
      const { FrameQueue } = await import("/static/ui/sync/frame-queue.js");
      return new FrameQueue(() => ({})).addWithOverlay(() => {}, frame, false);
    }"""
    assert phone.evaluate(waits, burn) is True


def test_a_yes_or_no_that_follows_a_roll_is_told_in_words(screen, serve_inside):
    server = serve_inside(game="dungeon-world")
    server.command("character.create", character="ash", name="Ash", playbook="fighter")
    server.command("npc.create", npc="troll", name="Troll", visibility="public")
    server.command("move", character="ash", move="hack_and_slash", target="troll", faces=[4, 4])
    [prompt] = (
        id_
        for id_, asked in server.state()["prompts"].items()
        if asked["options"][:1] and asked["options"][0]["id"] == "yes"
    )
    server.command("prompt.answer", prompt=prompt, options=["no"])
    assert screen("lang=en", server=server, seat="watch").texts(".log .chosen")[0].endswith("? No")
