"""Steps of an evening of Krawędź, which the console takes on a laptop and in a dock alike."""

PHONE, LAPTOP, DOCK = (360, 740), (1280, 720), (300, 640)
LOG = "[role=log]"
PANELS = ("Party", "Clocks", "NPCs", "Log")


def card(name):
    return f"article[aria-label='{name}']"


def go(gm, name):
    """A dock has a tab for each panel, and a menu for the pages. A laptop has all the panels on one page."""
    if gm.size != DOCK:
        gm.click("Table" if name in PANELS else name, within="nav.tabs")
    elif name in PANELS:
        gm.click(name, within="nav.tabs")
    else:
        gm.click("More", within="nav.tabs")
        gm.click(name, within="[role=menu]")


def make_clocks(gm):
    """The alarm is public and stands at 2 of 8. The traitor is secret."""
    go(gm, "Clocks")
    for name, seen in (("The alarm", "Public"), ("The traitor", "Secret")):
        gm.click("New clock")
        gm.fill("Name", name)
        gm.click("8", seen)
        gm.look("new-clock")
        gm.submit("Create")
    gm.click("Tick The alarm", "Tick The alarm")
    gm.shows(card("The alarm"), "2/8")


def deal_harm(gm, name):
    go(gm, "Party")
    gm.click("Harm", within=card(name))
    gm.click("a shotgun")
    gm.look("harm")
    gm.submit("Deal harm")
    gm.shows(card(name), "9:00")


def undo_a_tick(gm):
    go(gm, "Clocks")
    gm.click("Tick The alarm")
    gm.shows(card("The alarm"), "3/8")
    gm.click("Undo", within="header")
    gm.shows("dialog", "The alarm")
    gm.look("undo")
    gm.submit("Undo")
    gm.shows(card("The alarm"), "2/8")


def go_on_air_and_off(gm):
    go(gm, "Clocks")
    gm.shows(card("The traitor"))
    gm.click("On air")
    gm.lacks("body", "The traitor")
    gm.window.reload()
    gm.shows(card("The alarm"))
    assert "traitor" not in gm.window.run("() => document.documentElement.outerHTML")
    gm.look("on-air")
    gm.click("On air")
    gm.shows(card("The traitor"))


def preview_a_handout(gm, name):
    go(gm, "Handouts")
    gm.shows("iframe.handout >> body", "Act under pressure")
    gm.click("Character sheet")
    gm.shows("iframe.handout >> h1", name)
    gm.window.run("() => document.querySelector('iframe.handout').scrollIntoView({ block: 'nearest' })")
    gm.look("handout")


def visit_the_other_pages(gm):
    for page, selector, text in (
        ("Notes", "button", "New note"),
        ("Players", "h2", ""),
        ("Campaigns", "button", "New campaign"),
        ("Settings", "label", "Language"),
        ("Stream", "button", "Layout"),
    ):
        go(gm, page)
        gm.shows(f".page-{page.lower()} {selector}", text)
        gm.look(page.lower())
    gm.click("Layout")
    gm.shows(".editor iframe >> .clock", "The alarm")
    gm.look("layout")


def open_the_game_editor(gm):
    go(gm, "Rules")
    gm.shows(".page-rules", "Act under pressure")
    gm.look("rules")
    gm.click("Change the rules")
    gm.shows(".game-form")
    if gm.size == DOCK:
        gm.look("game-editor")
        return
    for tab, frame, text in (("Phone", "phone", "Cool"), ("Overlay", "air", "Unhurt"), ("Paper", "paper", "Krawędź")):
        gm.click(tab, within=".trial")
        gm.shows(f".trial-screen.{frame} iframe >> body", text)
        gm.look(f"game-editor-{frame}")
