"""Pages load the modules of the mechanisms that the game has on, and no others."""

import contextlib
import re

import pytest
from playwright.sync_api import expect

from companion.paths import PACKAGE
from companion.serving.pages import mechanism_files
from tests.browser.phones import Line, create, seat
from tests.support.console import Console
from tests.support.relay import Threaded

# Krawędź has rerolls on, and they have no browser code of their own, so these stand in for a new mechanism's.
SAMPLE = {
    "sheet.js": """
        import { h, stepper } from "../../ui/kit/index.js";
        export default (app, rules) => ({
          tableSection: (me) => h("p.sample", `${app.state.characters[me].name}: ${rules}`),
          moveFields: ({ terms }) => stepper("Tokens", terms.modifier ?? 0, (value) => (terms.modifier = value)),
        });""",
    "sheet.css": ".sample { color: rgb(1, 2, 3) }",
    "console.js": "export default () => ({ partySection: () => 'For the GM' });",
    "overlay.js": """
        import { el } from "../../shared/dom.js";
        export default (scene, rules) => ({
          party: () => el("p.sample", `${Object.keys(scene.state.characters).length}: ${rules}`),
        });""",
    "overlay.css": ".sample { color: rgb(4, 5, 6) }",
}


@pytest.fixture
def sample(monkeypatch, tmp_path):
    for name, text in SAMPLE.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
        monkeypatch.setitem(mechanism_files(), f"rerolls/{name}", tmp_path / name)


def loaded(page):
    names = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    return {name.partition("/static/mechanisms/")[2] for name in names} - {""}


def test_only_the_modules_of_the_game_in_play_are_loaded(serve_inside, open_page):
    server = serve_inside(game="firewall")
    create(server)
    phone, gm = seat(open_page, server), Console(open_page, server)
    assert loaded(phone.page) == loaded(gm.page) == {"injuries/sheet.js"}

    server.post("/api/campaigns", {"game": "krawedz", "language": "en", "name": "Next"})
    create(server)
    expect(gm.button("Time passes")).to_be_visible()
    assert "harm_clock/console.js" in loaded(gm.page)
    assert not [name for name in loaded(seat(open_page, server).page) if "console" in name]


def test_a_mechanism_comes_and_goes_with_an_edit_of_the_pack(serve_inside, open_page, tmp_path):
    pack, plain = tmp_path / "pack.yaml", "id: ours\nname: Ours\nextends: firewall\n"
    pack.write_text(plain, encoding="utf-8")
    server = serve_inside(game=str(tmp_path))
    create(server)
    create(server, "Vex")
    phone = seat(open_page, server)
    phone.tab("Sheet")
    pack.write_text(f"{plain}mechanisms:\n  bonds: {{name: Trust}}\n", encoding="utf-8")
    expect(phone.page.get_by_role("heading", name="Trust")).to_be_visible()
    pack.write_text(plain, encoding="utf-8")
    expect(phone.page.get_by_role("heading", name="Trust")).to_have_count(0)


def test_a_new_mechanism_reaches_every_page(sample, server, open_page):
    create(server)
    line = Line()
    phone = seat(open_page, server, prepare=line.attach)
    expect(phone.page.get_by_text("Mara: true")).to_have_css("color", "rgb(1, 2, 3)")
    phone.page.locator(".move").first.tap()
    phone.fill("Tokens", 3)
    phone.submit()
    assert line.commands("move")[0]["modifier"] == 3
    expect(Console(open_page, server).page.get_by_text("For the GM")).to_be_visible()

    with contextlib.closing(Threaded(link=server.link("watch"))) as relay:
        shown = [open_page(url).locator(".party .sample") for url in (server.link("overlay"), relay.live().url)]
        for sample in shown:
            expect(sample).to_have_css("color", "rgb(4, 5, 6)")
        create(server, "Vex")
        for sample in shown:
            expect(sample).to_have_text("2: true")
        assert relay.request("GET", "/static/mechanisms/rerolls/sheet.js").status_code == 404


@pytest.mark.parametrize(("role", "colour"), [("join", "rgb(1, 2, 3)"), ("overlay", "rgb(4, 5, 6)")])
def test_a_page_works_without_files_that_failed_and_fetches_them_again(sample, server, open_page, role, colour):
    def block(page):
        page.route("**/mechanisms/rerolls/*", lambda route: route.abort())
        return page

    create(server)
    if role == "join":
        page = seat(open_page, server, prepare=block).page
    else:
        block(page := open_page()).goto(server.link(role))
    expect(page.locator(".party")).to_contain_text("Mara")
    expect(page.locator(".sample")).to_have_count(0)
    page.unroute_all()
    expect(page.locator(".sample")).to_have_css("color", colour)


def test_only_scripts_and_styles_are_served_from_a_mechanisms_folder(server):
    files = [path for path in (PACKAGE / "mechanisms").rglob("*.*") if path.is_file()]
    assert {".js", ".css", ".json"} <= {path.suffix for path in files}
    for path in files:
        answer = server.request("GET", f"/static/{path.relative_to(PACKAGE).as_posix()}", None)
        assert answer.status_code == (200 if path.suffix in (".js", ".css") else 404), path


def test_no_page_reads_a_mechanisms_settings_by_name():
    scripts = (PACKAGE / "web").rglob("*.js")
    readers = {path.name for path in scripts if re.search(r"\.mechanisms\b", path.read_text(encoding="utf-8"))}
    assert readers == {"mechanisms.js"}
