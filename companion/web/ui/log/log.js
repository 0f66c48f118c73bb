/** @import { Entry } from "../../shared/types.js" */
import { t } from "../../shared/i18n.js";
import { button, empty, fold, h, local, redraw, smallButton } from "../kit/index.js";
import { waitingRows } from "../sync/outbox-view.js";
import { card } from "./card.js";
import { chatBox, unsentRows } from "./chat.js";

/** A snapshot holds at least this many entries, so a shorter log is whole. */
const FIRST_PAGE = 50;
const NEAR_TOP_PX = 300;
const AT_END_PX = 24;

/** Top entries, each with its children. A child whose card is not loaded stands alone. @param {Entry[]} log */
export function threads(log) {
  /** @type {Map<string, { entry: Entry, children: Entry[] }>} */
  const found = new Map();
  for (const entry of log) {
    const thread = found.get(entry.card ?? "");
    if (thread) thread.children.push(entry);
    else found.set(entry.id, { entry, children: [] });
  }
  return [...found.values()];
}

/** Cards, with each run of bookkeeping folded into one line. @param {App} app */
function cards(app) {
  /** @type {ReturnType<typeof threads>[]} */
  const runs = [];
  for (const thread of threads(app.state.log)) {
    const run = runs.at(-1);
    if (thread.entry.quiet && run?.[0].entry.quiet) run.push(thread);
    else runs.push([thread]);
  }
  return runs.map((run) => {
    const [{ entry }] = run;
    const all = () => run.map((thread) => card(app, thread.entry, thread.children));
    const last = run[run.length - 1].entry;
    const summary = last.fight && !last.undone ? app.say(last.title) : t("ui.log.quiet", { count: run.length });
    if (entry.quiet) return fold(`quiet:${entry.id}`, summary, all);
    const plain = !run[0].children.length && !entry.lines.length && !entry.side_rolls.length;
    return ["story", "session"].includes(entry.kind) || (entry.fight && plain)
      ? h("div.chapter", { key: entry.id }, all())
      : all()[0];
  });
}

/** Keeps the scroll position as new entries arrive, since Safari has no scroll anchoring. @param {HTMLElement} scroller */
function keepPlace(scroller) {
  const list = /** @type {HTMLElement} */ (scroller.firstElementChild);
  /** @type {Element | undefined} */
  let anchor;
  let height = 0;
  const aboveEnd = () =>
    anchor?.isConnected ? list.getBoundingClientRect().bottom - anchor.getBoundingClientRect().top : height;
  function settle() {
    const moved = aboveEnd() - height;
    if (Math.abs(moved) >= 1 && scroller.scrollTop < -AT_END_PX) scroller.scrollTop -= moved;
    const { top } = scroller.getBoundingClientRect();
    anchor = [...list.querySelectorAll(":scope > article")].find((entry) => entry.getBoundingClientRect().bottom > top);
    height = aboveEnd();
  }
  scroller.addEventListener("scroll", settle);
  new ResizeObserver(settle).observe(list);
}

/** The log, newest last. It fills its parent's height, and loads older entries as it is scrolled up. @param {App} app */
function logView(app) {
  const history = local("history", () => ({ loading: false, away: false }));
  const more = app.moreHistory && (app.truth?.log.length ?? 0) >= FIRST_PAGE;

  async function older() {
    if (history.loading || !app.moreHistory) return;
    history.loading = true;
    await app.loadHistory();
    history.loading = false;
    redraw();
  }

  // The scroller is a reversed column: it rests at the newest entry, and `scrollTop` counts up from there as a negative.
  /** @param {HTMLElement} scroller */
  const hook = (scroller) => {
    history.away = false;
    keepPlace(scroller);
    scroller.addEventListener("scroll", () => {
      const { scrollTop, scrollHeight, clientHeight } = scroller;
      const away = -scrollTop > clientHeight;
      if (away !== history.away) redraw();
      history.away = away;
      if (scrollHeight - clientHeight + scrollTop < NEAR_TOP_PX && scroller.querySelector(".older")) older();
    });
  };
  const toNewest = (/** @type {any} */ event) => event.currentTarget.parentNode.firstChild.scrollTo({ top: 0 });

  return h(
    "div.pane.log",
    { key: "log" },
    h(
      "div.log-scroller",
      { hook, tabindex: 0, role: "log", "aria-label": t("ui.log") },
      h(
        "div.stack.log-entries",
        more && button(t("ui.log.older"), older, { kind: "quiet", class: "older", "aria-busy": history.loading }),
        app.state.log.length ? cards(app) : empty("log", t("ui.log.empty")),
        waitingRows(app, app.outbox.waiting),
        unsentRows(app),
      ),
    ),
    history.away && smallButton(t("ui.log.newest"), toNewest, { kind: "primary", icon: "down", class: "to-newest" }),
  );
}

/** @param {App} app @param {string} [character] Who speaks. */
export const logAndChat = (app, character) => [logView(app), chatBox(app, character)];
