"""Remakes docs/images/overlay*.* from a real server and Chromium: ``python docs/make_pictures.py``."""

import random

from pictures import IMAGES, save, shoot, studio
from PIL import Image, ImageDraw, ImageFilter, ImageOps

FRAME_MS = 40
PARTY = {"mara": ("Mara", "#e5484d"), "vex": ("Vex", "#3e8bff"), "juno": ("Juno", "#f5b83d")}
# CSS animations do not follow Playwright's clock, so each frame moves them on by itself.
STEP = """(ms) => document.getAnimations().forEach((animation) => {
  const at = (animation.at = (animation.at ?? -ms) + ms);
  if (at >= animation.effect.getComputedTiming().endTime) return animation.finish();
  animation.pause();
  animation.currentTime = at;
})"""


def city(size):
    """Stands in for the stream's video: a skyline, out of focus."""
    rng, (width, height) = random.Random(7), (1600, 900)
    top, bottom = (14, 16, 44), (150, 62, 84)
    fade = Image.linear_gradient("L").resize((width, height))
    picture = Image.composite(Image.new("RGB", fade.size, bottom), Image.new("RGB", fade.size, top), fade)
    pen = ImageDraw.Draw(picture)
    walls = [(52, 36, 74), (20, 18, 38)]
    for wall, highest in zip(walls, (240, 420), strict=True):
        left = -20
        while left < width:
            wide, roof = rng.randrange(70, 170), highest + rng.randrange(260)
            pen.rectangle((left, roof, left + wide, height), wall)
            for _ in range(26):
                x, y = left + 8 + 16 * rng.randrange(wide // 16 - 1), roof + 14 + 22 * rng.randrange(24)
                pen.rectangle((x, y, x + 7, y + 10), rng.choice([(255, 196, 110), (110, 210, 235), (150, 110, 120)]))
            left += wide + rng.randrange(30)
    return ImageOps.fit(picture.filter(ImageFilter.GaussianBlur(5)), size).convert("RGBA")


def shoot_over(page, backdrop):
    shot = shoot(page, omit_background=True).convert("RGBA")
    return Image.alpha_composite(backdrop, shot).convert("RGB")


def lay_table(server):
    server.put("/api/overlay", {"language": "en", "card_ms": 120_000})
    for id_, (name, colour) in PARTY.items():
        server.command("character.create", character=id_, name=name, colour=colour, stats={"cool": 1, "wrath": 2})
    server.command("harm", character="vex", amount=4, suffer=False)
    server.command("harm", character="juno", amount=1, suffer=False)
    server.command("clock.create", clock="alarm", name="The alarm", segments=6, filled=4, colour="#d9381e")
    server.command("clock.create", clock="vault", name="Cracking the vault", segments=8, filled=3, colour="#1d8a99")
    server.command("move", character="juno", move="sneak_in", faces=[1, 3])
    server.command("move", character="vex", move="act_under_pressure", faces=[4, 3])
    for prompt in server.state()["prompts"]:
        server.command("prompt.dismiss", prompt=prompt)


def open_overlay(browser, server, width, height, query=""):
    page = browser.new_page(viewport={"width": width, "height": height})
    page.goto(server.link("overlay").replace("#", f"{query}#"))
    page.wait_for_selector("html[data-theme]", state="attached")
    page.wait_for_load_state("networkidle")
    return page


def stills(browser, server):
    whole = open_overlay(browser, server, 1280, 720)
    themes = [
        open_overlay(browser, server, 420, 400, f"?widget=roll&theme={name}")
        for name in ("edge", "neon", "signal", "plain", "tome", "soot", "rune")
    ]
    server.command("move", character="mara", move="act_under_pressure", faces=[6, 4])
    sheet = city((1680, 800)).convert("RGB")
    for place, page in enumerate(themes):
        page.wait_for_selector(".card-result")
        page.wait_for_timeout(800)
        left, top = (place * 420, 0) if place < 4 else (place * 420 - 1470, 400)
        sheet.paste(shoot_over(page, sheet.crop((left, top, left + 420, top + 400)).convert("RGBA")), (left, top))
        page.close()
    save(sheet, "overlay-themes.png")
    save(shoot_over(whole, city((1280, 720))), "overlay.png")
    whole.close()
    server.command("undo")


def editor(browser, server):
    page = browser.new_page(viewport={"width": 1280, "height": 760}, color_scheme="dark")
    page.goto(server.link("gm").replace("#", "?lang=en#"))
    page.get_by_text("Stream", exact=True).first.click()
    page.get_by_role("button", name="Layout").click()
    page.frame_locator(".editor iframe").locator(".character").first.wait_for()
    page.get_by_role("button", name="Every die").click()
    page.frame_locator(".editor iframe").locator(".card-result").wait_for()
    page.wait_for_timeout(800)
    save(shoot(page), "overlay-editor.png")
    page.close()


def animation(browser, server):
    size = (832, 468)
    server.put("/api/overlay", {"language": "en", "size": 1.25, "widgets": {"dice": {"y": 0.3}}})
    page = browser.new_page(viewport={"width": size[0], "height": size[1]})
    page.clock.install(time=0)
    page.goto(server.link("overlay"))
    page.wait_for_selector(".character")
    page.wait_for_load_state("networkidle")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    backdrop, frames = city(size), []

    def film(seconds):
        page.wait_for_timeout(500)
        for _ in range(round(seconds * 1000 / FRAME_MS)):
            page.clock.run_for(FRAME_MS)
            page.evaluate(STEP, FRAME_MS)
            frames.append(shoot_over(page, backdrop))

    film(0.3)
    server.command("move", character="mara", move="act_under_pressure", faces=[2, 1])
    film(3.9)
    server.command("harm", character="mara", amount=3, suffer=False)
    film(1.6)
    server.command("clock.tick", clock="alarm", by=2)
    film(2.6)
    page.close()
    write_gif(frames, IMAGES / "overlay.gif")


def write_gif(frames, path):
    """One palette for all, so that only what moves is stored again."""
    width, height = frames[0].size
    samples = frames[::12]
    strip = Image.new("RGB", (width, height * len(samples)))
    for place, frame in enumerate(samples):
        strip.paste(frame, (0, place * height))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]
    first.save(path, save_all=True, append_images=rest, duration=FRAME_MS, loop=0, optimize=True)


def main():
    with studio() as (browser, server):
        lay_table(server)
        for make in (stills, editor, animation):
            make(browser, server)


if __name__ == "__main__":
    main()
