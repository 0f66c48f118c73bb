"""The pool of tokens, on the phones, the console and the overlay."""

from playwright.sync_api import expect

from tests.browser.phones import create, rolls, seat
from tests.support.console import Console
from tests.support.table import TEAM


def test_a_token_is_spent_on_one_phone_and_is_gone_on_every_screen(serve_inside, open_page):
    server = serve_inside(game=TEAM)
    create(server)
    create(server, "Vex")
    mara, vex, gm = seat(open_page, server), seat(open_page, server, "Vex"), Console(open_page, server)
    on_air = open_page(server.link("overlay")).locator(".token-pool [role=img]")
    expect(on_air).to_have_attribute("aria-label", "2/5")

    for phone in (mara, vex):
        phone.tap("Act under pressure")
        phone.fill("Team", 2)
    mara.roll(3, 2)
    assert rolls(server)[-1]["total"] == 7
    expect(on_air).to_have_attribute("aria-label", "0/5")
    expect(vex.dialog.get_by_label("Team", exact=True)).to_have_value("0")
    vex.roll(3, 2)
    assert rolls(server)[-1]["total"] == 5

    gm.fill("Team", 4)
    expect(on_air).to_have_attribute("aria-label", "4/5")
    expect(mara.page.get_by_text("4/5")).to_be_attached()


def test_the_overlay_has_room_for_its_name_beside_many_tokens(serve_inside, open_page, tmp_path):
    rules = "id: x\nextends: cyberpunk-red\nmechanisms: {token_pool: {name: Momentum, max: 8}}\n"
    (tmp_path / "pack.yaml").write_text(rules, encoding="utf-8")
    server = serve_inside(game=str(tmp_path))
    create(server)
    overlay = open_page(server.link("overlay"), viewport={"width": 1920, "height": 1080})
    name = overlay.locator(".token-pool .track-name")
    assert name.evaluate("name => name.scrollWidth <= name.clientWidth")
    assert len({token.bounding_box()["y"] for token in overlay.locator(".token-pool i").all()}) == 1
