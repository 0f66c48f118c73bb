// Putting a note, a table, a move or the statistics in front of people, and taking it down.
/** @import { Shown } from "../../shared/types.js" */
import { t } from "../../shared/i18n.js";
import { optionList } from "../../ui/kit/fields.js";
import { captioned, h, icon, smallButton } from "../../ui/kit/index.js";
import { shownTitle } from "../../ui/rules/shown.js";
import { party } from "../../ui/table/people.js";
import { commandDialog } from "./forms.js";

/** @param {App} app @param {string} slot "stream", "table" or "character:ID". */
export function audienceOf(app, slot) {
  const [kind, character] = slot.split(":");
  return character ? app.say({ character }) : t(`gm.show.${kind}`);
}

/** @param {App} app @param {Shown["what"]} what @param {string} [item] */
export function openShow(app, what, item) {
  let slot = "table";
  const options = () =>
    ["table", "stream", ...party(app).map(([id]) => `character:${id}`)].map((id) => ({
      id,
      label: id.includes(":") ? t("gm.show.only", { name: audienceOf(app, id) }) : audienceOf(app, id),
    }));
  commandDialog(app, {
    title: t("gm.show.title", { name: shownTitle(app, { what, item }) }),
    action: t("gm.show.action"),
    while: () => shownTitle(app, { what, item }),
    body: () => optionList(t("gm.show.to"), options(), slot, (id) => (slot = id)),
    command() {
      const [to, character] = slot.split(":");
      return { type: "show", what, item, to, character };
    },
  });
}

/** What is being shown now. @param {App} app */
export function showingStrip(app) {
  const rows = Object.entries(app.state.showing).map(([slot, shown]) =>
    h("p", { key: slot }, captioned(shownTitle(app, shown), audienceOf(app, slot))),
  );
  if (!rows.length) return null;
  const stop = smallButton(t("gm.show.stop"), () => app.send({ type: "show.clear" }));
  const group = { role: "group", "aria-label": t("gm.show.now") };
  return h("div.banner.showing.tone-accent", group, icon("show"), h("div.grow", rows), stop);
}
