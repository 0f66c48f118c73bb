import { t } from "../shared/i18n.js";
import { h, icon } from "../ui/kit/index.js";

/** Each tab's icon. */
const TABS = { table: "party", moves: "dice", sheet: "sheet", log: "log", rules: "book" };

/** @param {string} current @param {(tab: string) => void} go @param {{ log?: boolean, unread?: boolean }} [options] */
export function tabBar(current, go, { log = true, unread = false } = {}) {
  const buttons = Object.entries(TABS).map(([tab, symbol]) => {
    if (tab === "log" && !log) return null;
    const marks = { class: tab === "log" && unread && "unread", "aria-current": tab === current ? "page" : null };
    return h("button", { key: tab, ...marks, onclick: () => go(tab) }, icon(symbol), t(`player.tab.${tab}`));
  });
  return h("nav.tabs", buttons);
}
