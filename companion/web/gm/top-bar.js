// What is at hand on every page: who is connected, undo, clearing the overlay, and the "on air" switch.
import { t } from "../shared/i18n.js";
import { bullets, h, icon, iconButton, sendIfSure, smallButton, toast } from "../ui/kit/index.js";
import { summary } from "../ui/log/entry.js";
import { confirmUndo } from "../ui/log/entry-actions.js";
import { linkStatus } from "../ui/status.js";
import { airSwitch } from "./air.js";
import { connected } from "./pages/seats.js";
import { call, signalOverlay } from "./parts/server.js";
import { go, isNarrow } from "./places.js";
import { storyBar } from "./play/story.js";

/** @param {App} app */
export const clearOverlay = (app) => signalOverlay(app, "clear") && toast(t("gm.bar.cleared"), { tone: "good" });

/** @param {App} app */
export const toggleHold = (app) =>
  call("api/overlay", { method: "PUT", body: { ...app.overlay, hold: !app.overlay.hold } });

/** Says what comes back before bringing it back. An undo older than the loaded log is left to the server. @param {App} app */
export async function redo(app) {
  const log = app.truth?.log ?? [];
  const undone = new Set(log.filter((entry) => entry.undone).map(({ id }) => id));
  const entry = log.findLast(({ kind, mine, entry = "" }) => kind === "undo" && mine && undone.has(entry))?.entry;
  if (!entry) return app.send({ type: "redo" });
  function body() {
    const [top, ...children] = app.state.log.filter(({ id, card }) => id === entry || card === entry);
    if (top?.id !== entry) return h("p", t("ui.mode.secret"));
    const lines = [top, ...children].flatMap(({ lines = [] }) => lines.map(({ words }) => h("li", app.say(words))));
    return [h("strong", summary(app, top)), lines.length > 0 && bullets(lines)];
  }
  return sendIfSure(app, { type: "redo", entry }, { title: t("gm.bar.redo_title"), body, action: t("gm.bar.redo") });
}

/** @param {App} app */
export function topBar(app) {
  const phones = connected(app, "player");
  const hold = Boolean(app.overlay.hold);
  const overlay = hold ? "held" : app.presence.overlay ? "on" : "off";
  const light = (/** @type {string} */ page, /** @type {boolean} */ on, /** @type {string} */ text) =>
    h("button.light", { class: on && "lit", onclick: () => go(page) }, text);
  const players = light("players", phones > 0, t("gm.bar.phones", { count: phones }));
  const stream = light("stream", overlay === "on", t(`gm.bar.overlay_${overlay}`));
  const lights = h("div.row.wrap.lights", linkStatus(app), players, stream);
  return h(
    "header.row.top-bar",
    h("div.brand", h("h1.clip", app.campaign?.name), lights),
    !isNarrow() && storyBar(app),
    h(
      "div.tools",
      iconButton("undo", t("gm.bar.undo"), () => confirmUndo(app)),
      iconButton("redo", t("gm.bar.redo"), () => redo(app)),
      h(
        "div.row.overlay-tools",
        { role: "group", "aria-label": t("gm.seat.overlay") },
        icon("show"),
        smallButton(t("gm.bar.clear"), () => clearOverlay(app), { title: t("gm.keys.clear") }),
        smallButton(t("gm.bar.hold"), () => toggleHold(app), { "aria-pressed": hold, title: t("gm.keys.hold") }),
      ),
    ),
    airSwitch(app),
  );
}
