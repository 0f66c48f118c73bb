"""A page in any engine, worked with real clicks and keys, by the names that a person sees."""

import io
import time

from PIL import Image

PATIENCE_S = 60
# It gives the middle of a control once a click there would reach it, and until then the reason why not.
AIM = r"""async (name, within) => {
  const text = (node) => node.nodeType === Node.TEXT_NODE ? node.data
    : node.nodeType !== Node.ELEMENT_NODE || node.matches("[aria-hidden=true], select, textarea") ? ""
    : node.getAttribute("aria-label") ?? [...node.childNodes].map(text).join(" ");
  const nameOf = (node) => (node.getAttribute("aria-label") ?? text(node.labels?.[0] ?? node))
    .replace(/\s+/g, " ").trim();
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  const controls = [...(within ? top.querySelectorAll(within) : [top])]
    .flatMap((root) => [...root.querySelectorAll("button, a, input, textarea, summary, [role=menuitem]")])
    .filter((node) => node.getClientRects().length && !node.disabled);
  const fits = (own) => name.endsWith("*") ? own.startsWith(name.slice(0, -1)) : own === name;
  const control = controls.find((node) => fits(nameOf(node)));
  if (!control) return `there is only ${controls.map(nameOf).join(" | ")}`;
  if (!("clickedAt" in window)) addEventListener("click", () => (window.clickedAt = performance.now()), true);
  if (performance.now() - (window.clickedAt ??= -Infinity) < 450) return "it would be half of a double tap";
  const middle = () => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  const hit = () => document.elementFromPoint(...middle());
  const reached = () => [control, ...(control.labels ?? [])].some((node) => node.contains(hit()));
  if (!reached()) control.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
  const before = middle().join();
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const sliding = document.getAnimations().some(({ playState, effect }) =>
    playState === "running" && effect.target.contains(control) && effect.getComputedTiming().endTime < Infinity);
  if (sliding || before !== middle().join()) return "it is moving";
  return reached() ? middle() : `it is under ${hit()?.outerHTML.slice(0, 200)}`;
}"""
TEXTS = """(selector) => {
  const [outer, inner] = selector.split(" >> ");
  const found = [...document.querySelectorAll(outer)];
  return (inner ? found.flatMap((frame) => [...(frame.contentDocument?.querySelectorAll(inner) ?? [])]) : found)
    .filter((node) => node.getClientRects().length).map((node) => node.textContent);
}"""
AT_REST = """async () => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const brief = ({ playState, effect }) => playState === "running" && effect.getComputedTiming().endTime < 5000;
  return document.fonts.status === "loaded" && !document.getAnimations().some(brief);
}"""
MISFITS = """() => {
  const wide = [...document.querySelectorAll("html, main.pane, #app main, header, .page, .column, .side, .dialog-body")]
    .filter((node) => node.scrollWidth > node.clientWidth + 1 && node.clientWidth);
  const outside = [...document.querySelectorAll("dialog[open], .dialog-foot, nav, [role=menu]")].filter((node) => {
    const { left, top, right, bottom } = node.getBoundingClientRect();
    return Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1;
  });
  const tag = (node) => node.cloneNode().outerHTML;
  return [...wide.map((node) => `too wide: ${tag(node)}`), ...outside.map((node) => `off the screen: ${tag(node)}`)];
}"""
# Where some words are written in it, or with no words the middle of it.
INK = """(selector, words) => {
  const part = document.querySelector(selector);
  const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
  while (words && !texts.nextNode().data.includes(words));
  const range = new Range();
  range.selectNodeContents(texts.currentNode);
  const { left, top, right, bottom, width, height } = (words ? range : part).getBoundingClientRect();
  const [x, y] = words ? [0, 0] : [width / 3, height / 3];
  return [left + x, top + y, right - x, bottom - y].map(Math.round);
}"""


def wait(look, holds=bool):
    """Looks until what it sees holds. A failure says what it saw last."""
    deadline = time.monotonic() + PATIENCE_S
    while not holds(seen := look()):
        assert time.monotonic() < deadline, seen
        time.sleep(0.1)
    return seen


class Page:
    """A name that ends in ``*`` is the start of one. A selector looks into a frame with ``iframe >> h1``."""

    def __init__(self, window, size, pictures):
        self.window, self.size, self._pictures = window, size, pictures

    def click(self, *names, within=None):
        """In the topmost dialog, if one is open."""
        for name in names:
            self.window.click(*self._aim(name, within))

    def _aim(self, name, within):
        return wait(lambda: self.window.run(AIM, name, within), lambda seen: isinstance(seen, list))

    def fill(self, name, text):
        self.click(name)
        wait(lambda: self.window.run("() => document.activeElement.matches('input, textarea')"))
        self.window.run("() => document.activeElement.select()")
        self.window.type(str(text))

    def submit(self, name):
        """Clicks a button that closes the topmost dialog, and waits until that one is gone."""
        self._aim(name, "form")
        top = self.window.run(
            "() => [...document.querySelectorAll('dialog[open]')].pop().getAttribute('aria-labelledby')"
        )
        self.click(name)
        self.lacks(f"dialog[aria-labelledby={top}]")

    def texts(self, selector):
        return self.window.run(TEXTS, selector)

    def shows(self, selector, *texts):
        wait(lambda: self.texts(selector), lambda seen: seen and all(text in " ".join(seen) for text in texts))

    def lacks(self, selector, text=""):
        wait(lambda: self.texts(selector), lambda seen: not any(text in one for one in seen))

    def save(self, name):
        picture = self.window.screenshot()
        self._pictures.with_name(f"{self._pictures.name}-{name}.png").write_bytes(picture)
        return Image.open(io.BytesIO(picture)).convert("RGB")

    def look(self, name):
        """Saves a screenshot once nothing moves, and checks that all fits the window."""
        wait(lambda: self.window.run(AT_REST))
        picture = self.save(name)
        misfits = self.window.run(MISFITS)
        assert not misfits, (name, misfits)
        return picture

    def is_legible(self, picture, selector, words=""):
        """Whether a screenshot has both light and dark pixels there."""
        darkest, lightest = picture.crop(self.window.run(INK, selector, words)).convert("L").getextrema()
        return lightest - darkest > 120
