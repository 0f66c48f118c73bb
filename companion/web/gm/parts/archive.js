/** @import { App } from "../../ui/app.js" */
import { t } from "../../shared/i18n.js";
import { button, fold } from "../../ui/kit/controls.js";
import { h } from "../../ui/kit/view.js";

/**
 * Those of a list that were put away, folded, each with a way back.
 * @param {App} app @param {"clock" | "npc" | "note"} kind @param {[string, { name?: string, title?: string, archived?: boolean }][]} things
 */
export function archive(app, kind, things) {
  const away = things.filter(([, { archived }]) => archived);
  if (!away.length) return null;
  return fold(`archive ${kind}`, t("gm.archived", { count: away.length }), () =>
    away.map(([id, { name, title }]) =>
      h(
        "div.row",
        { key: id },
        h("span.grow", null, name ?? title),
        button(t("gm.bring_back"), () => app.send({ type: `${kind}.set`, [kind]: id, archived: false }), {
          small: true,
        }),
      ),
    ),
  );
}
