// Keys go by their place on the keyboard where the layout has no Latin letters, so they work in Russian too.
import { t } from "../shared/i18n.js";
import { store, stored } from "../shared/storage.js";
import { openTray } from "../ui/dice/tray.js";
import { toggle } from "../ui/kit/fields.js";
import { h, openDialog, redraw } from "../ui/kit/index.js";
import { confirmUndo } from "../ui/log/entry-actions.js";
import { covered, endPeek, isOnAir, peek, setOnAir } from "./air.js";
import { writeMove } from "./games/index.js";
import { openJoinCode } from "./pages/joining.js";
import { PAGES, go, place } from "./places.js";
import { openAsk } from "./play/ask.js";
import { openClockForm } from "./play/clock-form.js";
import { openFight, passTurn } from "./play/fight.js";
import { openDealHarm } from "./play/harm.js";
import { openNpcForm } from "./play/npc-form.js";
import { openMark } from "./play/story.js";
import { clearOverlay, redo, toggleHold } from "./top-bar.js";

const NUMBERED = Object.keys(PAGES).slice(0, 9);

function focusChat() {
  if (!document.querySelector(".log-panel")) go("log");
  setTimeout(() => /** @type {HTMLElement | null} */ (document.querySelector(".chat input"))?.focus());
}

/** The key, the name of its words, and what it does. @type {[string, string, (app: App) => unknown][]} */
const SHORTCUTS = [
  ["A", "air", (app) => !covered() && setOnAir(app, true)],
  ["P", "peek", (app) => (covered() ? peek(app) : isOnAir() && endPeek(app))],
  ["X", "clear", clearOverlay],
  ["Shift+X", "hold", toggleHold],
  ["Ctrl+Z", "undo", (app) => confirmUndo(app)],
  ["Ctrl+Shift+Z", "redo", redo],
  ["/", "chat", focusChat],
  ["D", "dice", (app) => openTray(app)],
  ["R", "ask", (app) => openAsk(app)],
  ["H", "harm", (app) => app.fromOne("harm") && openDealHarm(app)],
  ["C", "clock", (app) => openClockForm(app)],
  ["N", "npc", (app) => openNpcForm(app)],
  ["T", "turn", (app) => (app.state.turns.round ? passTurn(app) : openFight(app))],
  ["S", "scene", (app) => openMark(app, "scene")],
  ["M", "move", (app) => writeMove(app)],
  ["J", "join", openJoinCode],
  ["?", "help", () => openShortcuts()],
];

/** @param {KeyboardEvent} event */
function nameOf({ key, code, ctrlKey, metaKey, shiftKey }) {
  const control = ctrlKey || metaKey ? "Ctrl+" : "";
  if (key === "?" || key === "/") return control + key;
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace(/^(Key|Digit)/, "");
  return control + (shiftKey ? "Shift+" : "") + letter;
}

const enabled = () => stored("shortcuts") !== "off";

/** @param {App} app */
export function listenForShortcuts(app) {
  addEventListener("keydown", (event) => {
    const { target, repeat, altKey, defaultPrevented } = event;
    if (!app.ready || !app.isGm || !enabled() || repeat || altKey || defaultPrevented) return;
    if (target instanceof Element && target.closest("input:not([type=checkbox]), textarea, select")) return;
    const name = nameOf(event);
    const page = NUMBERED[Number(name) - 1];
    const run = page ? () => go(page) : SHORTCUTS.find(([keys]) => keys === name)?.[2];
    // The game editor has its own undo, and what is typed as it is covered must not reach the table.
    if (place() === "games" && name !== "A") return;
    // Going on air cannot wait for a dialog to be closed.
    if (!run || (name !== "A" && document.querySelector("dialog[open], [role=menu]"))) return;
    event.preventDefault();
    Promise.resolve(run(app)).finally(redraw);
  });
}

export function openShortcuts() {
  const row = (/** @type {string} */ keys, /** @type {string} */ name) =>
    h("div.shortcut", h("dt", t(`gm.keys.${name}`)), h("dd", h("kbd", keys)));
  openDialog({
    title: t("gm.keys.title"),
    body() {
      const rows = SHORTCUTS.map(([keys, name]) => row(keys, name));
      return [
        h("dl.rows", row(`1–${NUMBERED.length}`, "pages"), rows),
        toggle(t("gm.keys.enabled"), enabled(), (on) => store("shortcuts", on ? null : "off")),
      ];
    },
  });
}
