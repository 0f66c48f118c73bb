"""One score of Blades in the Dark and its aftermath, by taps alone and with real dice."""

import re

from playwright.sync_api import expect

from tests.browser.phones import Phone
from tests.support.console import LAPTOP, Console


def starting(text):
    return re.compile(f"^{re.escape(text)}")


def shows(place, *texts):
    for text in texts:
        expect(place).to_contain_text(text)


def done(phone, *texts):
    """Reads the result, and puts it away."""
    shows(phone.dialog, *texts)
    phone.tap("Done")
    expect(phone.page.get_by_role("dialog")).to_have_count(0)


def scoundrel(phone, name, dots, vice):
    phone.tap("New character")
    phone.fill("Name", name)
    phone.tap("Next", *(f"{action}: one more" for action in dots.split()), "Next", vice)
    phone.submit()
    expect(phone.page.get_by_role("heading", level=1)).to_have_text(name)
    return phone


def test_the_ash_cats_crack_a_vault_and_pay_for_it(serve_inside, open_page):
    server = serve_inside(game="blades")
    gm = Console(open_page, server)
    arlyn = scoundrel(Phone(open_page, server), "Arlyn", "Finesse Finesse Prowl Prowl Skirmish Survey Sway", "Luxury")
    bazso = scoundrel(Phone(open_page, server), "Bazso", "Skirmish Skirmish Wreck Prowl Tinker Tinker Hunt", "Stupor")
    stream = open_page(server.link("overlay"), viewport=LAPTOP, reduced_motion="reduce")
    party, crew, clocks = (stream.locator(f"[data-widget={name}]") for name in ("party", "sheets", "clocks"))
    arlyn.tap(starting("Crew"))
    arlyn.fill("Name", "The Ash Cats")
    arlyn.close()
    gm.click("Start session")
    gm.fill("Title", "The counting house")
    gm.submit("Begin")
    for name, seen in (("The vault", "Public"), ("The informer", "Secret")):
        gm.click("New clock")
        gm.fill("Name", name)
        gm.click("8", seen)
        gm.submit("Create")

    # The score opens badly, but with a push and a friend's help the first lock gives.
    arlyn.tab("Moves")
    arlyn.tap("Choose load", "Light: 3", "Make the move")
    done(arlyn, "Light: 3")
    arlyn.tap("Engagement", "Stealth", starting("Daring"))
    arlyn.roll(2, 3)
    shows(arlyn.dialog, "You open in a desperate position.")
    bazso.tap("All moves", "Assist", "Make the move")
    done(bazso, "Stress 0 → 1")
    arlyn.tap("Roll…", starting("Finesse"), "Push +1d", starting("The vault"))
    arlyn.roll(6, 6, 2, 1)
    done(arlyn, "Critical", "Assist (Bazso) +1d", "Stress 0 → 2", "Prowess XP 0 → 1", "The vault: 0 → 3")

    # They creep on together. Her die serves both, and he pays for his own.
    bazso.tap("Action roll", starting("Prowl"), starting("The vault"), "Lead a group", "Arlyn")
    bazso.roll(2)
    arlyn.open_waiting()
    arlyn.tap("Roll…")
    arlyn.roll(5, 1)
    done(arlyn, "Group roll")
    bazso.tap("Take the best result")
    done(bazso, "For the whole group: Partial success", "Stress 1 → 2", "The vault: 3 → 5")

    # He resists the worst of a guard's blade, and breaks the door and himself.
    gm.click("Harm", within=gm.card("Bazso"))
    gm.click(re.compile("Moderate harm"))
    gm.fill("Injury", "Slashed arm")
    gm.submit("Deal harm")
    bazso.open_waiting()
    bazso.tap("Make the move…", starting("Resisted in part"), "Make the move", "Roll…", starting("Prowess"))
    bazso.roll(1, 1, 1)
    done(bazso, "Stress 2 → 7")
    shows(gm.card("Bazso"), "Slashed arm (level 1)")
    bazso.tap("Action roll", starting("Wreck"), "Great", "Push +1d")  # The vault is still picked.
    bazso.roll(6, 3)
    bazso.tap(starting("Reckless"), "Confirm")
    done(bazso, "Trauma 0 → 1", "The vault: 5 → 8")
    shows(party, "Slashed arm", "Reckless")
    shows(clocks, "The vault", "8 / 8")

    # Payoff leads to heat, and heat to an entanglement, which the GM picks.
    arlyn.tap("Payoff", "The target's Tier: one more", "Make the move")
    shows(arlyn.dialog, "Coin 2 → 8", "Rep 0 → 3")
    arlyn.tap("Make the move…", "Wild", starting("A prominent target"), starting("Somebody was"), "Make the move")
    shows(arlyn.dialog, "Wanted 0 → 1")
    arlyn.tap("Roll…")
    arlyn.roll(5)
    gm.click(starting("Rivals"), "Confirm", within=gm.prompts)
    done(arlyn, "A neutral faction")
    shows(crew, "The Ash Cats", re.compile(r"Coin\s*8"))

    # Downtime, and experience.
    arlyn.tap("Indulge vice")
    arlyn.roll(2)
    done(arlyn, "Stress 2 → 0")
    bazso.tap("Recover", "Treat yourself")
    bazso.roll(6, 6)
    done(bazso, "5 ticks of healing.")
    expect(party).not_to_contain_text("Slashed arm")
    gm.menu("the session", "End session")
    gm.submit("End session")
    arlyn.open_waiting()
    arlyn.tap("Make the move…")
    arlyn.tap("Challenge +2")
    arlyn.submit()
    done(arlyn, "Playbook XP 0 → 2")

    recap = server.request("GET", "/api/handouts/recap").text
    assert re.search("The counting house.*Critical.*Slashed arm.*Reckless.*Payoff.*Rivals.*Recover", recap, re.S)
    assert "The informer" not in recap + stream.content() + arlyn.page.content()
