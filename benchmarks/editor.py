"""The game editor with 500 moves, beside the same game with 20: ``python -m benchmarks.editor``.

Each game is Firewall with its ten moves copied, about 1 kB a move, and their texts made different so that no cache can
answer for a copy. The real ``serve`` plays it, and the console is open in Chromium. The two take turns in rounds.

In a round the Moves list is opened, then a move. A sentence is typed into it, a key every 100 ms, and the game is
saved. Keys and clicks are timed in the page, from the event until the next frame is painted. That includes the wait for
the frame, so a key's own work is also timed: its script and layout. The check and the preview that follow the typing,
and the save, are timed as the browser's requests.

Last, a custom move is written in the middle of play, on a server that has just started and has no worker yet. The time
runs from the shortcut until the move is on a phone. The script takes no time to think or to type.
"""

import argparse
import contextlib
import itertools
import re
import shutil
import statistics
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, Page, expect, sync_playwright

from benchmarks.handouts import reworded
from benchmarks.rig import report, servers
from companion import packs
from companion.packs.texts import as_data
from companion.packs.writing import as_yaml
from tests.browser.phones import Phone
from tests.support.game_editor import Editor
from tests.support.server import Served

SIZES = (20, 500)
SENTENCE = " And then it is worse."
FRAME_MS = 16.7
# A message that is posted from a frame's callback arrives once that frame is painted.
STOPWATCH = """() => {
  window.times = { keydown: [], click: [], work: [] };
  performance.setResourceTimingBufferSize(10000);
  const painted = ({ type, timeStamp }) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => times[type].push(performance.now() - timeStamp);
    port2.postMessage(0);
  });
  let began;
  for (const type of ["keydown", "click"]) addEventListener(type, painted, true);
  addEventListener("input", () => (began = performance.now()), true);
  addEventListener("input", () => (document.body.offsetHeight, times.work.push(performance.now() - began)));
  const plain = fetch;
  let [waiting, last] = [0, 0];
  window.fetch = (...asked) => (waiting++, plain(...asked).finally(() => (waiting--, (last = performance.now()))));
  window.settle = async () => {
    do await new Promise((done) => setTimeout(done, 500));
    while (waiting || performance.now() - last < 500);
  };
}"""
REQUESTS = """(name) => performance.getEntriesByType("resource")
  .filter((it) => new URL(it.name).pathname.endsWith(`/${name}`)).map((it) => it.duration)"""

# Playwright's own waits look ever more seldom.
UNTIL = "async () => {{ while (!({})) await new Promise((done) => setTimeout(done, 10)); }}"


def write_game(folder: Path, moves: int) -> Path:
    data = as_data(packs.load("firewall").written)
    data["moves"] = {
        f"{id_}_{copy}" if copy else id_: reworded(move, copy)
        for copy in range(moves // len(data["moves"]))
        for id_, move in data["moves"].items()
    }
    folder.mkdir(parents=True)
    (folder / "pack.yaml").write_text(as_yaml(data | {"id": folder.name}), encoding="utf-8")
    return folder


def open_console(browser: Browser, served: Served) -> Editor:
    gm = Editor(browser.new_page, served, link=served.link("gm"))
    gm.page.get_by_role("navigation").wait_for()
    return gm


class Side:
    def __init__(self, stack: contextlib.ExitStack, browser: Browser, game: Path) -> None:
        served, _ = stack.enter_context(servers.table(game.parent, game, stats={}))
        self.gm = open_console(browser, served).open_rules()
        self.page = self.gm.page
        self.page.evaluate(STOPWATCH)
        self.samples: dict[str, list[float]] = defaultdict(list)

    def do(self, action: Callable[[], object]) -> None:
        self.page.evaluate("Object.values(times).forEach((it) => it.splice(0)), performance.clearResourceTimings()")
        action()
        self.page.evaluate("settle()")

    def play_round(self, number: int) -> None:
        gm, page, samples = self.gm, self.page, self.samples
        self.do(partial(gm.part, "Basics"))
        self.do(partial(gm.part, "Moves"))
        samples["opening the Moves list"] += page.evaluate("times.click")
        self.do(gm.form.locator(".opener").nth(number % 5).click)
        gm.field("Trigger").press("End")
        self.do(partial(page.keyboard.type, SENTENCE, delay=100))
        samples["a key, to its painted frame"] += page.evaluate("times.keydown")
        samples["a key's script and layout"] += page.evaluate("times.work")
        samples["a check"].append(page.evaluate(REQUESTS, "check")[-1])
        samples["the preview"].append(page.evaluate(REQUESTS, "trial")[0])
        self.do(gm.save)
        samples["a save"] += page.evaluate(REQUESTS, "save")


def custom_move(browser: Browser, folder: Path, game: Path | str) -> tuple[int, float]:
    """The GM's actions, each a key, a click or a filled field; and the seconds."""

    def open_phone(phone: bool, **options: object) -> Page:
        return browser.new_page(viewport={"width": 360, "height": 740}, has_touch=phone, **options)

    with contextlib.closing(Served(folder / "home", "--game", game)) as served:
        served.start().command("character.create", character="mara", name="Mara")
        gm, phone = open_console(browser, served), Phone(open_phone, served, link=served.link("join")).play("Mara")
        phone.tab("Moves")
        servers.wait_until_idle(served.process.pid)
        actions = [
            lambda: (gm.page.keyboard.press("m"), gm.page.evaluate(UNTIL.format("document.querySelector('.piece')"))),
            lambda: gm.field("Name").fill("Cut the power"),
            lambda: gm.field("Trigger").fill("When you pull the main fuse."),
            lambda: gm.field("Stat").select_option(label="Savvy"),
            lambda: gm.field("Strong hit").fill("All goes dark."),
            lambda: gm.field("Weak hit").fill("All goes dark, and they know where you are."),
            lambda: gm.click("Put it in play"),
        ]
        began = time.perf_counter()
        for action in actions:
            action()
        phone.page.evaluate(UNTIL.format("document.body.textContent.includes('Cut the power')"))
        taken = time.perf_counter() - began
        expect(phone.button(re.compile("^Cut the power"))).to_be_visible()
        for page in (gm.page, phone.page):
            page.close()
    return len(actions), taken


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--moves", type=int, default=3, help="custom moves for each game")
    asked, written = parser.parse_args(), defaultdict(list)
    with servers.scratch() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        with contextlib.ExitStack() as stack:
            few, many = sides = [Side(stack, browser, write_game(folder / f"{it}" / "game", it)) for it in SIZES]
            for side in sides:
                stack.callback(side.page.close)
                side.play_round(0)
                side.samples.clear()
            for number, side in itertools.product(range(asked.rounds), sides):
                side.play_round(number)
        for number, size in itertools.product(range(asked.moves), (None, *SIZES)):
            (home := folder / f"custom-{number}-{size}").mkdir()
            actions, taken = custom_move(browser, home, write_game(home / "game", size) if size else "firewall")
            written[f"{size} moves" if size else "Firewall, which gains house rules"].append(taken)

    medians = {name: [statistics.median(side.samples[name]) for side in sides] for name in few.samples}
    report.print_machine()
    report.print_table(
        ("median ms", *(f"{it} moves" for it in SIZES), "ratio", f"p95 with {SIZES[1]}"),
        [(name, a, b, b / a, report.percentile(many.samples[name], 0.95)) for name, (a, b) in medians.items()],
    )
    report.print_table(
        (f"a custom move, in {actions} actions", "median s", "worst s"),
        [(name, statistics.median(taken), max(taken)) for name, taken in written.items()],
    )
    report.print_targets(
        (f"a key's script and layout with {SIZES[1]} moves, ms", medians["a key's script and layout"][1], FRAME_MS),
        (f"a check with {SIZES[1]} moves, ms", medians["a check"][1], 500),
    )


if __name__ == "__main__":
    main()
