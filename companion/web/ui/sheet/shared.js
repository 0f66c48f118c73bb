// Sheets that belong to the whole table: a crew, a ship, a party.
import { t } from "../../shared/i18n.js";
import { aside, h, icon, openDialog } from "../kit/index.js";
import { conditionBadges, vitalTrack } from "../table/vitals.js";
import { items } from "./items.js";
import { conditionFields } from "./marks.js";
import { sheetOf, sheetSection } from "./parts.js";
import { tracks } from "./tracks.js";
import { nameField, written } from "./written.js";

/** What the table has called it, if it has a field for that. @param {App} app @param {string} id */
export const sharedName = (app, id) => String(app.state.sheets[id].fields.name || app.pack.sheets[id].name);

/** @param {App} app @param {string} id */
export function sharedSheet(app, id) {
  const [sheet, { text, items: stores }] = [sheetOf(app, id), app.pack.sheets[id]];
  const marks = conditionFields(sheet);
  const alerts = app.state.sheets[id].alerts.map(({ id: key, words }) =>
    h("p.banner.tone-mixed", { key }, icon("warning"), app.say(words)),
  );
  const parts = [
    nameField(sheet),
    text && aside(text),
    alerts,
    tracks(sheet),
    marks && sheetSection(t("ui.sheet.condition"), h("div.card.stack", marks), {}),
    stores && items(sheet),
    written(sheet),
  ];
  return h("div.gm-sheet", h("div.stack.sheet", parts));
}

/** @param {App} app @param {string} id */
function openSharedSheet(app, id) {
  const wide = app.isGm && Object.keys(app.pack.sheets[id].fields).length > 0;
  openDialog({
    title: () => sharedName(app, id),
    while: () => app.state.sheets[id] && app.pack.sheets[id],
    wide,
    body: () => sharedSheet(app, id),
  });
}

/** Each at a glance, as a button that opens it. @param {App} app */
export function sharedCards(app) {
  return Object.entries(app.pack.sheets).map(([id, rules]) => {
    const sheet = app.state.sheets[id];
    if (!sheet) return null;
    const vitals = Object.entries(rules.tracks).filter(([, { vital }]) => vital);
    const marks = [
      ...conditionBadges(app, sheet, rules.conditions),
      ...sheet.alerts.map(({ words }) => h("span.badge.tone-mixed", icon("warning"), app.say(words))),
    ];
    return h(
      "button.card.stack.tight.shared-card",
      { key: `shared:${id}`, onclick: () => openSharedSheet(app, id) },
      h("span.row", h("b.grow.clip", sharedName(app, id)), icon("forward")),
      " ",
      vitals.length > 0 &&
        h(
          "span.shared-vitals",
          { style: { "--columns": vitals.length === 4 ? 2 : Math.min(3, vitals.length) } },
          vitals.map(([name, track]) => vitalTrack(sheet, name, track)),
        ),
      marks.length > 0 && h("span.row.wrap.marks", marks),
    );
  });
}
