// What a screen says about itself: its connection, language and theme.
import { language, t } from "../shared/i18n.js";
import { chips, languageOptions, segmented, worded } from "./kit/fields.js";
import { aside, h, icon } from "./kit/index.js";
import { setTheme, theme } from "./kit/theme.js";
import { openOutbox } from "./sync/outbox-view.js";

/** The connection, and the way to what waits for it. @param {App} app */
export function linkStatus(app) {
  const online = app.status === "online";
  const count = app.outbox.waiting.length;
  const waiting = [t("ui.link.waiting", { count }), app.ready && icon("forward")];
  return h(
    "span.link-status",
    { role: "status", class: !online ? "tone-bad lost" : count ? "tone-mixed lost" : "tone-good" },
    icon(online ? "wifi" : "wifi-off"),
    h("span", { class: count > 0 && "sr-only" }, t(`ui.link.${app.status}`)),
    count > 0 && h("button", { disabled: !app.ready, onclick: () => openOutbox(app) }, waiting),
  );
}

/** @param {App} app */
export function preferences(app) {
  const themes = worded("ui.theme.", ["auto", "light", "dark"]);
  return [
    chips(t("ui.language"), languageOptions, language(), (code) => app.game.setLanguage(code)),
    (language() !== "en" || app.game.machineWritten) && aside(t("ui.machine_written")),
    segmented(t("ui.theme"), themes, theme(), setTheme),
  ];
}
