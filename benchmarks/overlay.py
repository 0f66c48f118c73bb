"""What the overlay costs OBS: its download, idle frames, growth over a long evening, and frame times with no GPU.

python benchmarks/overlay.py [--rolls 2000]
"""

import argparse
import json
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.support.overlay import downloads
from tests.support.server import Served

TEN_DICE = "1d4+2d6+1d8+2d10+2d12+2d20"
BATCH = 20
# The page's time runs 15 times as fast. Long timers are the connection's, and stay as they are.
# A stall of a third of a second then counts as sleep, so on a busy machine the page skips a few cards.
HURRY = """
const [now, since, later, began] = [Date.now, performance.now.bind(performance), setTimeout, Date.now()];
Date.now = () => began + (now() - began) * 15;
performance.now = () => since() * 15;
window.setTimeout = (run, ms) => later(run, ms < 5000 ? ms / 15 : ms);
window.cards = 0;
new MutationObserver((changes) => {
  for (const { addedNodes } of changes) cards += [...addedNodes].some((node) => node.dataset?.moment === "landed");
}).observe(document, { childList: true, subtree: true });
"""
# The gaps between frames for as long as `selector` matches, from the moment that it does.
GAPS = """(selector) => (window.gaps = new Promise((done) => {
  const times = [];
  const tick = (time) => {
    if (document.querySelector(selector)) times.push(time);
    else if (times.length) return done(times.slice(1).map((later, i) => later - times[i]));
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
})) && 0"""


def open_overlay(browser, server, size=(1920, 1080), script=""):
    page = browser.new_page(viewport={"width": size[0], "height": size[1]})
    page.add_init_script(script)
    page.goto(server.link("overlay").replace("#", "?lang=en#"))
    page.wait_for_selector(".character")
    page.wait_for_load_state("networkidle")
    return page


def download(browser, server):
    def visit(link):
        page = browser.new_page()
        page.goto(link)
        return page

    sizes = downloads(server, visit)
    most = max(sizes, key=sizes.get)
    print("Download without fonts and portraits, uncompressed:")
    print(f"  {min(sizes.values()) / 1000:.1f} to {sizes[most] / 1000:.1f} kB (most: {' in '.join(most)})")


def frames_drawn(browser, page, work):
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline.frame"])
    work()
    return sum(event["name"] == "DrawFrame" for event in json.loads(browser.stop_tracing())["traceEvents"])


def idle(browser, server):
    server.put("/api/overlay", {"card_ms": 2000})
    page = open_overlay(browser, server)

    def roll():
        server.command("move", character="c0", move="act_under_pressure")
        server.command("clock.tick", clock="alarm")
        page.wait_for_selector(".card-total")

    busy = frames_drawn(browser, page, roll)
    page.wait_for_timeout(5000)
    still = frames_drawn(browser, page, lambda: page.wait_for_timeout(15_000))
    print(f"Frames drawn: {busy} during one roll, {still} in 15 s of idling after it")
    page.close()


def frame_times(browser, server):
    server.put("/api/overlay", {"card_ms": 1000})
    for size in ((1920, 1080), (3840, 2160)):
        page, gaps = open_overlay(browser, server, size), []
        for _ in range(5):
            page.evaluate(GAPS, ".tray:not(.landed) .die")
            server.command("roll", formula=TEN_DICE, character="c0")
            gaps += page.evaluate("gaps")
            page.wait_for_timeout(2500)
        page.close()
        late = sum(gap > 25 for gap in gaps) / len(gaps)
        print(
            f"Ten dice at {size[0]}x{size[1]}, GPU off, 5 rolls: {1000 / statistics.mean(gaps):.0f} fps; frame time "
            f"median {statistics.median(gaps):.1f} ms, 95th percentile {statistics.quantiles(gaps, n=20)[-1]:.1f} ms; "
            f"{late:.0%} of frames miss 60 fps"
        )


def growth(browser, server, rolls):
    server.put("/api/overlay", {"dice_ms": 400, "card_ms": 2000})
    page = open_overlay(browser, server, (800, 600), HURRY)
    devtools = page.context.new_cdp_session(page)
    print("Rolls sent  Cards shown  JS heap (kB)  DOM nodes  Listeners")
    for sent in range(BATCH, rolls + 1, BATCH):
        for turn in range(BATCH // 2):
            server.command("move", character=f"c{turn % 4}", move="act_under_pressure")
            server.command("roll", formula="1d20+1d8", label=f"Roll {sent}.{turn}")
        page.locator(".feed-title").get_by_text(f"Roll {sent}.{turn}").wait_for(timeout=120_000)
        if sent % max(BATCH, rolls // 5) == 0:
            page.wait_for_timeout(1000)
            devtools.send("HeapProfiler.collectGarbage")
            heap, dom = devtools.send("Runtime.getHeapUsage")["usedSize"], devtools.send("Memory.getDOMCounters")
            shown = page.evaluate("cards")
            print(f"{sent:>10}  {shown:>11}  {heap / 1000:>12.0f}  {dom['nodes']:>9}  {dom['jsEventListeners']:>9}")
    page.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rolls", type=int, default=2000)
    rolls = parser.parse_args().rolls
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Served(Path(folder) / "home", "--game", "krawedz").start()
        try:
            for place, name in enumerate(("Mara", "Vex", "Juno", "Ash")):
                server.command("character.create", character=f"c{place}", name=name)
            server.command("clock.create", clock="alarm", name="Alarm", segments=8)
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
            print(f"Chromium {browser.version}")
            idle(browser, server)
            frame_times(browser, server)
            growth(browser, server, rolls)
            download(browser, server)
        finally:
            server.close()


if __name__ == "__main__":
    main()
