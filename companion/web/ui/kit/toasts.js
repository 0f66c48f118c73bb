/** @import { Tone } from "../../shared/types.js" */
import { t } from "../../shared/i18n.js";
import { iconButton, smallButton } from "./controls.js";
import { icon } from "./icons.js";
import { h, redraw } from "./view.js";

/** @typedef {{ tone?: Tone, action?: { label: string, run: () => unknown }, news?: boolean, while?: () => unknown }} Options */

const MOST = 3;
const ICONS = { good: "check", mixed: "info", bad: "warning", neutral: "info" };
/** @type {(Options & { text: string })[]} */
let shown = [];

/**
 * A passing message, which takes no focus. `news` is also in the log, so only the latest is kept.
 * It goes early once `while` is false, as when its entry is undone.
 * @param {string} text @param {Options} [options]
 */
export function toast(text, options = {}) {
  const message = { text, ...options };
  if (options.news) dismissNews();
  shown = [...shown.filter((other) => other.text !== text), message].slice(-MOST);
  setTimeout(() => dismiss(message), options.tone === "bad" || options.action ? 9000 : 4500);
  redraw();
}

export function dismissNews() {
  shown = shown.filter(({ news }) => !news);
}

export function dismissToasts() {
  shown = [];
}

/** @param {object} message */
function dismiss(message) {
  shown = shown.filter((other) => other !== message);
  redraw();
}

/** A modal dialog covers the page, so the topmost layer draws them. @param {boolean} topmost */
export function toasts(topmost) {
  shown = shown.filter((message) => !message.while || message.while());
  return h(
    "div.toasts",
    { "aria-live": "polite" },
    (topmost ? shown : []).map((message) => {
      const { text, tone = "neutral", action } = message;
      const act = () => {
        dismiss(message);
        return action?.run();
      };
      return h(
        `div.row.framed.toast.tone-${tone}`,
        { key: text, role: tone === "bad" ? "alert" : null },
        icon(ICONS[tone]),
        h("span.grow", text),
        action && smallButton(action.label, act),
        iconButton("close", t("ui.dismiss"), () => dismiss(message)),
      );
    }),
  );
}
