import pytest
from playwright.sync_api import expect

OLD = "delete Array.prototype.findLast; delete Object.hasOwn"


@pytest.mark.parametrize(
    ("seat", "locale", "words"),
    [("join", "pl-PL", "za stara"), ("gm", "fr", "too old"), ("watch", "ru", "слишком стар"), ("overlay", "de", "OBS")],
)
def test_a_browser_that_is_too_old_is_told_so_in_its_language(server, browser, seat, locale, words):
    with browser.new_context(locale=locale) as context:
        page = context.new_page()
        page.add_init_script(OLD)
        page.route("**/main.js", lambda route: route.fulfill(body="syntax too new", content_type="text/javascript"))
        page.goto(server.link(seat))
        expect(page.get_by_role("alert")).to_contain_text(words)
        expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
