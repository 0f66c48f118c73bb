"""An evening of Ironsworn with no GM: two phones and the overlay, from the first name to the recap."""

import re

from playwright.sync_api import expect

from tests.browser.phones import Phone

VOW, ROAD, FOE = "Bring the bell home", "Hinter Pass", "The bell-thief"


def starting(text):
    return re.compile(f"^{text}")


def arrive(open_page, server, name, best):
    phone = Phone(open_page, server)
    phone.tap("New character")
    phone.fill("Name", name)
    phone.tap("Next")
    phone.dialog.get_by_role("group", name=best).get_by_role("button", name="3").tap()
    phone.submit()
    expect(phone.page.get_by_role("heading", level=1)).to_have_text(name)
    return phone


def move(phone, name, *, new=None):
    """Opens its form, and starts a dangerous track there if one is named."""
    phone.tab("Moves")
    phone.tap(name)
    if new:
        phone.tap("New…")
        phone.fill("Name", new)
        phone.tap("Dangerous")
        phone.submit()


def reads(phone, *texts, then=("Done",)):
    for text in texts:
        expect(phone.dialog).to_contain_text(text)
    phone.tap(*then)


def test_two_players_swear_a_vow_and_keep_it(serve_inside, open_page):
    server = serve_inside(game="ironsworn")
    kaya, bran = arrive(open_page, server, "Kaya", "Edge"), arrive(open_page, server, "Bran", "Wits")
    stream = open_page(server.link("overlay"), viewport={"width": 1280, "height": 720}, reduced_motion="reduce")
    on_air = expect(stream.locator("body"))
    kaya.tab("Sheet")
    kaya.tap("Add: Assets")
    kaya.fill("Name", "Hound")
    kaya.submit()
    bran.tap("Start session")
    bran.fill("Title", "The Broken Bell")
    bran.submit()

    move(kaya, "Swear an Iron Vow", new=VOW)
    kaya.roll(6, 2, 3)
    reads(kaya, "Strong hit", "Momentum 2 → 4")
    on_air.to_contain_text(VOW)
    bran.tap("Ask the Oracle", "Likely")
    bran.roll(44)
    reads(bran, "Yes from 26", "Match", then=["Close"])

    # Five hard days empty the packs, for both of them.
    for supply in (5, 4, 3, 2, 1):
        move(bran, "Undertake a Journey", new=ROAD if supply == 5 else None)
        bran.roll(3, 3, 9)
        reads(bran, "Weak hit", f"Supply {supply} → {supply - 1}")
    expect(stream.get_by_text("Unprepared", exact=True)).to_have_count(2)
    move(bran, "Reach Your Destination")
    bran.roll(4, 10)
    reads(bran, "Troubled arrival", ROAD)

    # Kaya's blow goes wide until she burns her momentum, which her empty pack resets to 1.
    move(kaya, "Enter the Fray", new=FOE)
    kaya.tap(starting("Heart"))
    kaya.roll(6, 2, 3)
    reads(kaya, "Momentum 4 → 6")
    move(kaya, "Strike")
    kaya.tap(starting("Iron"))
    kaya.roll(1, 5, 5)
    reads(kaya, "Miss", "Match", then=[starting("Burn it")])
    reads(kaya, "Strong hit", "Match", "Momentum 6 → 1", then=["Close"])
    on_air.to_contain_text("burned +6")
    move(kaya, "Companion Endure Harm")
    kaya.fill("Harm", 2)
    kaya.roll(6, 1, 2)
    reads(kaya, "4 → 2", "2 → 3")
    move(kaya, "End the Fight")
    kaya.roll(2, 5)
    reads(kaya, "Victory", FOE)

    # In camp each chooses on their own phone.
    move(kaya, "Make Camp")
    kaya.roll(6, 1, 9)
    reads(kaya, "Weak hit", then=[starting("Sleep"), "Confirm"])
    reads(kaya, "3 → 4")
    bran.open_waiting()
    bran.tap(starting("Think ahead"), "Confirm")
    bran.tab("Table")
    expect(bran.button(starting("Bran Momentum"))).to_contain_text("+3")

    for boxes in (2, 4):
        bran.tap(f"Mark progress: {VOW}")
        expect(bran.button(starting(VOW))).to_have_accessible_name(re.compile(f"{boxes} of 10"))
    bran.tap(starting(VOW), "Fulfill Your Vow")
    bran.roll(1, 3)
    reads(bran, "Vow fulfilled", "Kaya: XP 0 → 2", "Bran: XP 0 → 2")
    on_air.to_contain_text("Fulfill Your Vow")
    kaya.tab("Table")
    kaya.tap("End session", "End session")
    on_air.to_contain_text("The end", ignore_case=True)

    recap = server.request("GET", "/api/handouts/recap?format=md").text
    story = ["The Broken Bell", VOW, "Yes with a match", ROAD, "Unprepared", FOE, "Strong hit with a match", "Hound"]
    for told in [*story, "Make Camp", "Fulfill Your Vow", "XP 0 → 2", "The session ends"]:
        assert told in recap
        recap = recap.partition(told)[2]
