import { t } from "../../shared/i18n.js";
import { empty, h, rowCard, section, smallButton } from "../../ui/kit/index.js";
import { covered, coveredNote } from "../air.js";
import { archive } from "../parts/archive.js";

/**
 * The panel of clocks or of NPCs.
 * @param {App} app @param {"clock" | "npc"} kind @param {{ title: string, icon: string, rows: Child[], add: () => unknown, above?: Child, more?: Child }} panel
 */
export function thingsPanel(app, kind, { title, icon, rows, add, above, more }) {
  const none = !rows.length && h("div.card.blank", empty(icon, t(`gm.${kind}.empty`)));
  const body = [above, rows.length > 0 && rowCard(rows), covered() ? coveredNote(app) : none, archive(app, kind)];
  return section(title, body, [more, smallButton(t(`gm.${kind}.add`), add, { icon: "plus" })]);
}
