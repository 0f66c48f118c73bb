"""Remakes docs/images/console.png from a real server and Chromium: ``python docs/make_console_picture.py``."""

from pictures import save, shoot, studio
from PIL import Image

HEIGHT, LAPTOP, DOCK, GAP = 720, 1280, 300, 20
PARTY = {
    "Mara": ((1, 2, -1, 0, 1), 1),
    "Vex": ((2, -1, 0, 1, 1), 2),
    "Juno": ((-1, 0, 1, 2, 1), 4),
    "Oz": ((0, 1, 2, 1, -1), 0),
}


def lay_table(server):
    command = server.command
    [campaign] = server.get("/api/campaigns")["campaigns"]
    server.request("PATCH", f"/api/campaigns/{campaign['id']}", json={"name": "Glass Harbour"})
    for name, (values, harm) in PARTY.items():
        stats = dict(zip(("cool", "wrath", "passion", "insight", "void"), values, strict=True))
        highlights = sorted(stats, key=stats.get)[-2:]
        command(
            "character.create", character=name, name=name, stats=stats, highlights=highlights, tracks={"harm": harm}
        )
        server.socket(server.join(name))
    server.socket("overlay", page="overlay")
    command("session.start")
    command("story.mark", title="Rooftops above the night market")
    command("clock.create", name="The alarm spreads", segments=6, filled=4)
    command("clock.create", name="The mole sells out", segments=8, filled=5, visibility="secret", tags=["heat"])
    command("clock.create", name="Acid storm", segments=4, filled=1, visibility="veiled")
    command("npc.create", npc="kade", name="Kade the fixer", visibility="public", armor=1, harm=1)
    command("npc.create", name="Black van", kind="vehicle", passengers=["kade"], armor=2)
    command("move", character="Mara", move="seize_by_force", faces=[5, 4])
    command("move", character="Vex", move="visit_market", faces=[4, 3])


def main():
    picture = Image.new("RGBA", (LAPTOP + GAP + DOCK, HEIGHT))
    with studio() as (browser, server):
        lay_table(server)
        size = {"width": LAPTOP, "height": HEIGHT}
        page = browser.new_page(viewport=size, color_scheme="dark", reduced_motion="reduce")
        page.goto(server.link("gm"))
        page.get_by_role("article", name="Mara").first.wait_for()
        picture.paste(shoot(page))
        page.get_by_role("switch", name="On air").click()
        page.set_viewport_size({"width": DOCK, "height": HEIGHT})
        page.get_by_role("navigation").get_by_role("button", name="Clocks").click()
        picture.paste(shoot(page), (LAPTOP + GAP, 0))
    save(picture, "console.png")


if __name__ == "__main__":
    main()
