"""The screen that stays lit, and the sound for a phone that cannot buzz."""

from playwright.sync_api import expect

from tests.browser.phones import create, seat

IPHONE = """
delete Navigator.prototype.vibrate;
window.tones = 0;
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at) };
"""
WAKE_LOCK = """
window.locks = [];
navigator.wakeLock.request = async () => {
  if (window.saving) throw new DOMException("", "NotAllowedError");
  locks.push({ released: false, async release() { this.released = true } });
  return locks.at(-1);
};
"""
HELD = "count => locks.filter((lock) => !lock.released).length === count"


def ask(server, character="mara"):
    server.command("roll.request", characters=[character], move="act_under_pressure")


def test_a_phone_that_cannot_buzz_is_offered_a_sound(server, open_page):
    create(server)
    create(server, "Vex")
    phone = seat(open_page, server, prepare=lambda page: page.add_init_script(IPHONE))
    ask(server)
    expect(phone.page.get_by_text("cannot buzz")).to_be_visible()
    assert phone.page.evaluate("tones") == 0
    phone.tap("Turn on")
    phone.page.reload()
    phone.tab("Log")
    ask(server, "vex")
    server.command("chat", text="Meanwhile")
    expect(phone.log).to_contain_text("Meanwhile")
    assert phone.page.evaluate("tones") == 0
    ask(server)
    phone.page.wait_for_function("() => tones > 0")
    expect(phone.page.get_by_text("cannot buzz")).to_have_count(0)


def test_the_screen_stays_lit_until_it_is_switched_off(server, open_page):
    create(server)
    phone = seat(open_page, server, link=server.link("join"), prepare=lambda page: page.add_init_script(WAKE_LOCK))
    page, switch = phone.page, phone.page.get_by_role("switch", name="Keep the screen on")
    phone.tap("Settings")
    switch.tap()
    page.wait_for_function(HELD, arg=1)
    page.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_function(HELD, arg=1)
    page.reload()
    page.wait_for_function(HELD, arg=1)
    phone.tap("Settings")
    switch.tap()
    page.wait_for_function(HELD, arg=0)
    page.evaluate("window.saving = true")
    switch.tap()
    expect(page.get_by_text("Power saving")).to_be_visible()
    expect(switch).not_to_be_checked()


def test_on_plain_http_it_says_what_to_do_in_place_of_the_switch(server, open_page):
    create(server)
    phone = seat(open_page, server)
    phone.tap("Settings")
    expect(phone.dialog).to_contain_text("lengthen the phone’s auto-lock")
    expect(phone.dialog.get_by_role("switch", name="Keep the screen on")).to_have_count(0)
