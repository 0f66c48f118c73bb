"""Follows docs/making-a-game.md in Chromium, to remake its pictures: ``python docs/make_guide_pictures.py``."""

import re

from pictures import save, shoot, studio
from PIL import Image
from playwright.sync_api import expect

# isort: split
from tests.support.game_editor import Editor

WINDOW = {"width": 1280, "height": 800}
DOORS = (
    "d6\tWho opens\n1-2\tNobody. The door swings by itself.\n3-4\tA child, up far too late.\n"
    "5\tThe person who sent the letter.\n6\tYou, ten years older.\n"
)


def picture(gm, name, subject=None):
    """Once the checks and the previews have caught up. A palette makes the file a third of the size."""
    gm.page.mouse.move(0, 0)
    gm.page.evaluate("document.activeElement.blur()")
    gm.page.wait_for_timeout(4000)
    shot = shoot(subject or gm.page, style=".toast { display: none }").convert("RGB")
    save(shot.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=3, dither=Image.Dither.NONE), f"guide-{name}.png")


def to_top(part):
    part.evaluate("(it) => it.scrollIntoView()")


def preview(gm, tab):
    gm.page.get_by_role("region", name="Preview").get_by_text(tab, exact=True).click()


def game_menu(gm, item):
    gm.click("More for this game")
    gm.page.get_by_role("menuitem", name=item).click()


def custom_move(gm):
    gm.go("Rules")
    gm.click("Write a move")
    gm.field("Name").fill("Cut the power")
    gm.field("Trigger").fill("When you pull the main fuse.")
    gm.field("Stat").select_option(label="Savvy")
    gm.field("Strong hit").fill("All goes dark, and you are ready for it.")
    gm.field("Weak hit").fill("All goes dark, and they know where you are.")
    picture(gm, "custom-move", gm.dialog)
    gm.submit("Put it in play")


def house_rule(gm):
    gm.open_rules().part("Outcomes")
    gm.details("Miss")
    gm.effect("Give a bonus", "Miss")
    picture(gm, "house-rule")
    gm.save()


def sheet(gm):
    gm.go("Campaigns")
    gm.click("Make or change a game", "New game")
    gm.fill("Name", "Night Post")
    gm.click(re.compile("^Nothing"))
    gm.submit("Create")
    gm.part("Stats")
    for name in ("Nerve", "Wits", "Heart"):
        gm.add("Add a stat", name)
    gm.part("Tracks")
    gm.add("Add a track", "Breath")
    gm.field("Maximum", "Breath").fill("4")
    gm.click("Pick for Starts at")
    gm.pick("Full")
    gm.part("Outcomes")
    gm.details("Miss")
    gm.field("Usual text", "Miss").fill("The night notices you.")


def move(gm):
    name, winded = "Run the rooftops", "You are winded."
    gm.part("Moves")
    gm.add("Add a move", name)
    gm.field("Trigger", name).fill("When you take the high way across town.")
    gm.field("Stat", name).select_option(label="Nerve")
    gm.field("Strong hit", name).fill("You arrive early, and unseen.")
    gm.field("Weak hit", name).fill("You arrive. Choose 1.")
    for option in (winded, "You look down."):
        gm.add("Add an option", option, name)
    gm.effect("Choose from options", name, "Weak hit")
    gm.details(winded)
    gm.effect("Change a track", name, winded).get_by_label("By how much", exact=True).fill("-1")
    to_top(gm.group(name, "Weak hit"))
    picture(gm, "move")


def formula(gm):
    gm.part("Tracks")
    gm.details("Breath")
    gm.field("Maximum").fill("4 + @nerv")
    picture(gm, "formula")
    gm.field("Maximum").fill("4")
    gm.click("Pick for Maximum")
    gm.pick("Nerve")
    expect(gm.field("Maximum")).to_have_value("4 + @nerve")


def condition(gm):
    gm.part("Conditions")
    gm.add("Add a condition", "Shaken")
    gm.click("Add a roll that it changes")
    gm.pick("Nerve")
    gm.field("Nerve", "Shaken").fill("-1")
    gm.part("Moves")
    gm.details("Run the rooftops")
    gm.details("You look down.")
    gm.effect("Mark a condition", "Run the rooftops", "You look down.")


def playbook(gm):
    gm.add("Add a move", "Second wind")
    gm.effect("Change a track", "Second wind")
    gm.effect("Clear a condition", "Second wind")
    gm.part("Playbooks")
    gm.add("Add a playbook", "The Runner")
    gm.field("Nerve", "The Runner").fill("2")
    gm.click("Second wind", within=gm.group("The Runner", "Starting moves"))


def table(gm):
    gm.part("Tables")
    gm.add("Add a table", "At the door")
    gm.field("Dice", "At the door").fill("1d6")
    gm.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    gm.page.evaluate("(text) => navigator.clipboard.writeText(text)", DOORS)
    gm.field("Heading 1").press("ControlOrMeta+v")
    preview(gm, "Paper")
    picture(gm, "table")


def trial(gm):
    gm.part("Moves")
    gm.details("Run the rooftops")
    preview(gm, "Overlay")
    gm.click("Test roll: 7–9")
    picture(gm, "trial")
    gm.save()


def play(gm):
    game_menu(gm, "Start a campaign with it")
    gm.submit("Start the campaign")
    expect(gm.page.get_by_role("heading", level=1)).to_have_text("Night Post")


def share(gm):
    gm.open_rules()
    with gm.page.expect_download() as download:
        game_menu(gm, "Share as a file")
    gm.click("All games")
    with gm.page.expect_file_chooser() as chooser:
        gm.page.get_by_text("Add a shared game").click()
    chooser.value.set_files(download.value.path())
    expect(gm.button("Edit: Night Post (2)")).to_be_visible()


def get_back(gm):
    gm.open_rules().part("Stats")
    gm.menu("Heart", "Delete")
    gm.kept()
    gm.page.reload()
    gm.kept()
    gm.save()
    game_menu(gm, "Earlier versions")
    gm.button(re.compile("^Restore")).first.click()
    gm.submit("Restore")
    expect(gm.page.get_by_role("dialog")).to_have_count(0)
    gm.part("Stats")
    expect(gm.group("Heart")).to_be_visible()


STEPS = (custom_move, house_rule, sheet, move, condition, playbook, formula, table, trial, play, share, get_back)


def open_console(browser, server):
    for name in ("Mara", "Vex"):
        server.command("character.create", name=name)
    return Editor(browser.new_page, server, link=server.link("gm"), viewport=WINDOW, color_scheme="light")


def main():
    with studio("firewall") as (browser, server):
        gm = open_console(browser, server)
        for step in STEPS:
            step(gm)


if __name__ == "__main__":
    main()
