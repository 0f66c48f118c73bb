// What was put away.
/** @import { ById, Clock, Note, Npc, Threat } from "../../shared/types.js" */
import { inOrder } from "../../shared/frames.js";
import { t } from "../../shared/i18n.js";
import { fold, h, smallButton } from "../../ui/kit/index.js";

/**
 * A folded list, each thing with a way back.
 * @param {string} key @param {string} summary A message that takes `count`.
 * @param {[string, { name?: string, title?: string }][]} away @param {(id: string) => unknown} bringBack
 */
export function putAway(key, summary, away, bringBack) {
  const row = (/** @type {(typeof away)[0]} */ [id, { name, title }]) => {
    const back = smallButton(t("gm.bring_back"), () => bringBack(id));
    return h("div.row", { key: id }, h("span.grow", name ?? title), back);
  };
  return away.length > 0 && fold(key, t(summary, { count: away.length }), () => away.map(row));
}

/** @param {App} app @param {"clock" | "npc" | "note" | "threat"} kind */
export function archive(app, kind) {
  /** @type {ById<Clock | Npc | Note | Threat>} */
  const things = app.state[`${kind}s`];
  const away = inOrder(things).filter(([, { archived }]) => archived);
  const bringBack = (/** @type {string} */ id) => app.send({ type: `${kind}.set`, [kind]: id, archived: false });
  return putAway(`archive ${kind}`, "gm.archived", away, bringBack);
}
