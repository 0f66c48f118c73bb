"""An original game, made by clicks alone before any campaign exists, and then played and printed."""

import re

from playwright.sync_api import expect

from tests.browser.phones import Phone, rolls
from tests.support.game_editor import Editor
from tests.support.server import until

STATS = ("Nerve", "Wonder", "Duty", "Pride", "Home")
MOVES = {
    "Face the dark": "Nerve",
    "Read the signs": "Wonder",
    "Hold the door": "Duty",
    "Show off": "Pride",
    "Comfort": "Home",
}
CONDITIONS = dict(zip(("Spooked", "Jaded", "Worn out", "Shamed", "Lonely"), MOVES, strict=True))
PLAYBOOKS = {"The Scout": ("Nerve", "Go first"), "The Medium": ("Wonder", "Hear them")}


def write_moves(gm):
    gm.part("Moves")
    for name, stat in MOVES.items():
        gm.add("Add a move", name)
        gm.field("Trigger", name).fill(f"When you {name.lower()}.")
        gm.field("Stat", name).select_option(label=stat)
        gm.field("Strong hit", name).fill("You do it.")
    gm.field("Weak hit", "Comfort").fill("Choose 1.")
    gm.effect("Choose from options", "Comfort", "Weak hit")
    gm.add("Add an option", "The club grows closer.", "Comfort")
    gm.details("The club grows closer.")
    gm.effect("Change the team pool", "Comfort", "The club grows closer.")
    gm.add("Add an option", "You miss home.", "Comfort")
    gm.details("You miss home.")
    gm.effect("Mark a condition", "Comfort", "You miss home.")
    gm.field("Condition").select_option(label="Lonely")

    gm.add("Add a move", "Be changed")
    for by in ("1", "-1"):
        shift = gm.effect("Change a stat", "Be changed")
        shift.get_by_label("Stat", exact=True).select_option(label="A stat that the player picks")
        shift.get_by_label("By how much", exact=True).fill(by)
    for _, move in PLAYBOOKS.values():
        gm.add("Add a move", move)
        gm.effect("Give a bonus", move)


def make_game(gm):
    gm.click("Make or change a game", "New game")
    gm.fill("Name", "Lantern Club")
    gm.click(re.compile("^Nothing"))
    gm.submit("Create")
    for part, label, names in (("Stats", "Add a stat", STATS), ("Conditions", "Add a condition", CONDITIONS)):
        gm.part(part)
        for name in names:
            gm.add(label, name)
    gm.part("Tracks")
    gm.add("Add a track", "XP")
    gm.part("Outcomes")
    gm.details("Miss")
    gm.effect("Change a track", "Miss")
    gm.part("Optional rules")
    gm.switch("Team pool")
    gm.field("What the tokens are called").fill("Club")
    write_moves(gm)

    gm.part("Conditions")
    for name, move in CONDITIONS.items():
        gm.details(name)
        gm.click("Add a roll that it changes")
        gm.pick(move)
        gm.field(move, name).fill("-2")
    gm.part("Playbooks")
    for name, (stat, move) in PLAYBOOKS.items():
        gm.add("Add a playbook", name)
        gm.field(stat, name).fill("2")
        gm.click("Add a move", within=gm.group(name, "Starting moves"))
        gm.pick(move)
        gm.submit("Done")
    gm.save()


def test_a_game_is_made_played_and_printed(serve_inside, open_page):
    server = serve_inside()
    gm = Editor(open_page, server, link=f"{server.url}/gm#{server.hub.setup_key}")
    make_game(gm)
    gm.click("More for this game")
    gm.page.get_by_role("menuitem", name="Start a campaign with it").click()
    gm.submit("Start the campaign")
    expect(gm.page.get_by_role("heading", level=1)).to_have_text("Lantern Club")

    phone = Phone(open_page, server)
    phone.tap("New character")
    phone.fill("Name", "Mara")
    phone.tap(re.compile("^The Scout"), "Create")
    [mara] = until(lambda: server.state()["characters"])

    def sheet():
        return server.state()["characters"][mara]

    def make(move, *faces):
        phone.tab("Moves")
        phone.tap(re.compile(f"^{move}"))
        if faces:
            phone.roll(*faces)
        else:
            phone.submit()

    def answer(option):
        phone.dialog.get_by_role("button", name=re.compile(f"^{option}")).first.tap()
        phone.dialog.get_by_role("button", name="Confirm").first.tap()

    assert ("go_first" in sheet()["moves"], "hear_them" in sheet()["moves"]) == (True, False)
    make("Face the dark", 1, 2)
    assert (rolls(server)[-1]["total"], sheet()["tracks"]["xp"]) == (5, 1)
    phone.tap("Done")
    make("Comfort", 4, 4)
    answer("You miss home")
    until(lambda: sheet()["conditions"] == ["lonely"])
    phone.tap("Done")
    make("Comfort", 5, 5)
    assert rolls(server)[-1]["total"] == 8
    answer("The club grows closer")
    expect(gm.page.get_by_label("Club", exact=True)).to_have_value("4")
    phone.tap("Done")
    make("Be changed")
    answer("Pride")
    until(lambda: sheet()["stats"]["pride"] == 1)
    answer("Nerve")
    until(lambda: sheet()["stats"]["nerve"] == 1)

    gm.go("Handouts")
    gm.click("Character sheet")
    paper = gm.page.frame_locator("iframe.handout").locator("body")
    for word in ("Mara", "The Scout", "Club", *STATS, *CONDITIONS):
        expect(paper).to_contain_text(word)
    gm.click("Moves")
    expect(paper).to_contain_text("The club grows closer.")
