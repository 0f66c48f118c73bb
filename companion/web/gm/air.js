// The "on air" switch, which is remembered, and the peek, which is not.
/** @import { Failure } from "../shared/messages.js" */
import { t } from "../shared/i18n.js";
import { store, stored } from "../shared/storage.js";
import { closeDialogs, confirmDialog, dismissToasts, h, icon, redraw, smallButton, toast } from "../ui/kit/index.js";
import { cover } from "./cover.js";
import { closeMenu } from "./parts/menu.js";

const PEEK_MS = 30_000;
const TYPING_MS = 10_000;

// The browser stores "on" when a window goes on air, and "partly" once one has come off air while another has not.
// A window keeps its own switch in its name, which outlives a reload and is shared with no other.
const [ON, OFF] = ["on air", "off air"];

let onAir = window.name === ON || stored("air") === "on" || (stored("air") === "partly" && window.name !== OFF);
let peeking = false;
let timer = 0;
let typedAt = 0;

export const isOnAir = () => onAir;
export const isPeeking = () => peeking;
export const covered = () => onAir && !peeking;

/** @param {App} app */
function applyAir(app) {
  app.mask = covered() ? cover : null;
  // A dialog, a menu or a toast may hold a secret of its own, such as a draft, the join code or a refusal's reason.
  if (covered()) {
    closeDialogs();
    closeMenu();
    dismissToasts();
  }
  redraw();
}

/** @param {App} app @param {boolean} on */
export function setOnAir(app, on) {
  onAir = on;
  window.name = on ? ON : OFF;
  store("air", on ? "on" : null);
  endPeek(app);
}

/** Going on air in one of this browser's windows covers the others too. Coming off air uncovers no other. @param {App} app */
export function startAir(app) {
  if (onAir) window.name = ON;
  applyAir(app);
  addEventListener("input", () => (typedAt = Date.now()), true);
  addEventListener("storage", ({ key, newValue }) => {
    if (!key?.endsWith(":air")) return;
    if (newValue === "on" && !covered()) setOnAir(app, true);
    if (newValue === null && onAir) store("air", "partly");
  });
}

/** @param {App} app */
export function endPeek(app) {
  clearTimeout(timer);
  peeking = false;
  applyAir(app);
}

/** Whether secrets may be drawn, after asking if they are covered. @param {App} app */
export async function peek(app) {
  if (!covered()) return true;
  const question = { title: t("gm.air.peek_title"), text: t("gm.air.peek_text"), action: t("gm.air.peek_now") };
  if (!(await confirmDialog({ ...question, danger: true }))) return false;
  peeking = true;
  applyAir(app);
  // It waits for an open dialog and for a pause in the typing, so that nothing typed is lost.
  const isInUse = () => document.querySelector("dialog[open]") || Date.now() - typedAt < TYPING_MS;
  const lapse = () => (isInUse() ? (timer = setTimeout(lapse, 1000)) : endPeek(app));
  timer = setTimeout(lapse, PEEK_MS);
  return true;
}

/** Wraps an action that shows a secret, so that it asks first. @param {App} app @param {() => unknown} action */
export const afterPeek = (app, action) => async () => (await peek(app)) && action();

/** @param {App} app */
export const peekButton = (app) => smallButton(t("gm.air.peek"), () => peek(app));

/** Stands where something is covered. It reads the same whether or not there is anything to cover. @param {App} app */
export const coveredNote = (app) =>
  h("div.row.small.muted.covered", icon("eye-off"), h("span.grow", t("gm.air.covered")), peekButton(app));

/** The server names the entry that blocks an undo, which may be a secret one. @param {Failure} failure */
export const coverRefusal = ({ code, message }) =>
  covered() && code === "undo_blocked" ? t("gm.air.blocked") : message;

/** Warns that a secret typed into this form is on stream. */
export const typingWarning = () => covered() && h("p.banner.tone-mixed.small", icon("warning"), t("gm.air.typing"));

/** Confirms a new secret, which is not drawn while on air. @param {boolean} secret */
export const madeUnseen = (secret) => secret && covered() && toast(t("gm.air.made"), { tone: "good" });

/** @param {App} app */
export function airSwitch(app) {
  const props = { role: "switch", "aria-checked": onAir, title: t("gm.air.about") };
  const onclick = () => setOnAir(app, !onAir);
  return h("button.row.air-switch", { ...props, onclick }, h("span.air-lamp"), t("gm.air.on_air"));
}
