import { t } from "../../shared/i18n.js";
import { h, smallButton } from "../../ui/kit/index.js";
import { rulesBrowser } from "../../ui/rules/browser.js";
import { writeMove } from "../games/index.js";
import { editRules } from "../parts/editing.js";
import { pageHead } from "../parts/forms.js";
import { openShow, showingStrip } from "../parts/showing.js";
import { openHandout } from "./handouts.js";

/** The rules, each with a way to show it or print it. @param {App} app */
export function rulesPage(app) {
  const actions = (/** @type {"move" | "table"} */ what, /** @type {string} */ id) => [
    !(what === "table" && app.pack.tables[id].gm) &&
      smallButton(t("gm.show.action"), () => openShow(app, what, id), { icon: "show" }),
    smallButton(t("gm.handouts.print"), () => openHandout({ kind: "selection", only: [id] }), { icon: "print" }),
    smallButton(t("games.edit"), () => editRules(["pack", `${what}s`, id]), { icon: "edit" }),
  ];
  const changing = [
    smallButton(t("games.quick_title"), () => writeMove(app), { icon: "plus" }),
    smallButton(t("games.edit_rules"), () => editRules(), { icon: "edit" }),
  ];
  return h(
    "div.stack",
    pageHead(app.pack.name, app.pack.about, changing),
    showingStrip(app),
    rulesBrowser(app, { actions }),
  );
}
