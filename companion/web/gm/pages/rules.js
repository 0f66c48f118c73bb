import { t } from "../../shared/i18n.js";
import { h, smallButton } from "../../ui/kit/index.js";
import { rulesBrowser } from "../../ui/rules/browser.js";
import { pageHead } from "../parts/forms.js";
import { openShow, showingStrip } from "../parts/showing.js";
import { openHandout } from "./handouts.js";

/** The rules, each with a way to show it or print it. @param {App} app */
export function rulesPage(app) {
  const actions = (/** @type {"move" | "table"} */ what, /** @type {string} */ id) => [
    !(what === "table" && app.pack.tables[id].gm) &&
      smallButton(t("gm.show.action"), () => openShow(app, what, id), { icon: "show" }),
    smallButton(t("gm.handouts.print"), () => openHandout({ kind: "selection", only: [id] }), { icon: "print" }),
  ];
  return h("div.stack", pageHead(app.pack.name, app.pack.about), showingStrip(app), rulesBrowser(app, { actions }));
}
