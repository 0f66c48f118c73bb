"""Handouts in a browser's window."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from companion.handouts import KINDS, Options, contents, render
from companion.handouts.export import export, plan
from tests.handouts import awkward
from tests.handouts.evening import firefight, front, heist
from tests.handouts.paper import EDITIONS, STATIC, builtin
from tests.handouts.story_games import EVENINGS, delve, score, vow

OVERFULL = """[...document.querySelectorAll('.card')].filter(card => {
    const edge = card.getBoundingClientRect(), padding = parseFloat(getComputedStyle(card).paddingBottom);
    const foot = card.querySelector('footer')?.getBoundingClientRect();
    const last = card.lastElementChild.getBoundingClientRect();
    return card.scrollWidth > card.clientWidth || last.bottom > edge.bottom - padding + 1 || foot?.height < 16;
}).map(card => card.textContent)"""
TOO_WIDE = "document.documentElement.scrollWidth - 360"


def show(page, handout):
    page.set_content(handout.text)
    page.evaluate("document.fonts.ready")


@pytest.mark.parametrize("style", ["standard", "large"])
def test_no_card_holds_more_than_fits_on_it(open_page, style):
    page = open_page()
    strained = [awkward.endless_move(), awkward.many_moves(40), awkward.japanese(), awkward.hostile()]
    for source in [*(builtin(*edition) for edition in EDITIONS), *strained]:
        show(page, render("cards", source, Options(style=style)))
        assert page.locator(".card").count() % 9 == 0
        assert page.evaluate(OVERFULL) == []


@pytest.mark.parametrize("game", ["krawedz", "cyberpunk-red", "firewall"])
def test_a_phone_never_scrolls_sideways_and_reads_large_type(open_page, game):
    page = open_page(phone=True)
    for kind in STATIC:
        show(page, render(kind, builtin(game, "ru")))
        assert page.evaluate(TOO_WIDE) <= 0, kind
        assert page.evaluate("parseFloat(getComputedStyle(document.querySelector('.card, .form') ?? "
                             "document.querySelector('.sheet')).fontSize)") >= 15  # fmt: skip


def test_a_campaigns_handouts_fit_a_phone(open_page):
    page = open_page(phone=True)
    for kind in ("recap", "note", "character", "clocks"):
        show(page, render(kind, heist().source("gm", "de")))
        assert page.evaluate(TOO_WIDE) <= 0, kind
    for evening, kind in ((firefight, "character"), (firefight, "foes"), (firefight, "recap"), (front, "threats")):
        show(page, render(kind, evening().source("gm", "de")))
        assert page.evaluate(TOO_WIDE) <= 0, kind


@pytest.mark.parametrize("evening", EVENINGS)
def test_a_story_games_handouts_fit_a_phone(open_page, evening):
    page, source = open_page(phone=True), evening().source("gm")
    for kind in {kind["id"] for kind in contents(source)["kinds"]} - {"selection"}:
        show(page, render(kind, source))
        assert page.evaluate(TOO_WIDE) <= 0, kind


def test_an_exported_folder_is_browsed_with_no_script_and_no_other_request(open_page, tmp_path):
    export(plan([heist().source()], Options()), tmp_path)
    page, requests = open_page(java_script_enabled=False), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((tmp_path / "index.html").as_uri())
    page.get_by_role("link", name="Neon Rain: Character sheet").click()
    assert page.get_by_role("heading", name="Mara").is_visible()
    assert [url.rsplit("/")[-1] for url in requests if not url.startswith("data:")] == [
        "index.html",
        "neon-rain-character.html",
    ]


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "selection"])
def test_axe_finds_no_serious_fault(open_page, kind):
    page = open_page(bypass_csp=True)
    evening = {"threats": front, "foes": firefight, "playbooks": delve, "shared": score, "progress": vow}.get(
        kind, heist
    )
    show(page, render(kind, evening().source("gm")))
    faults = Axe().run(page).response["violations"]
    assert [
        (fault["id"], fault["nodes"][0]["html"]) for fault in faults if fault["impact"] in ("serious", "critical")
    ] == []
