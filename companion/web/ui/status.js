// What a screen says about itself: its connection, language and theme.
import { language, t } from "../shared/i18n.js";
import { aside, chips, h, icon, languageOptions, segmented, worded } from "./kit/index.js";
import { setTheme, theme } from "./kit/theme.js";
import { openOutbox } from "./sync/outbox-view.js";

/** The connection, and the way to what waits for it. @param {App} app */
export function linkStatus(app) {
  const online = app.status === "online";
  const count = app.outbox.waiting.length;
  const state = t(`ui.link.${app.status}`);
  const waiting = t("ui.link.waiting", { count });
  return h(
    "span.link-status",
    { role: "status", class: !online ? "tone-bad lost" : count ? "tone-mixed lost" : "tone-good" },
    icon(online ? "wifi" : "wifi-off"),
    h("span", { class: count > 0 && "sr-only" }, state),
    count > 0 &&
      h(
        "button",
        { type: "button", disabled: !app.ready, onclick: () => openOutbox(app) },
        waiting,
        app.ready && icon("forward"),
      ),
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
