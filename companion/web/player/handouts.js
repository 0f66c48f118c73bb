// What the GM shows. It is offered and never opened by itself, which would take the focus.
/** @import { Shown } from "../shared/types.js" */
import { inOrder } from "../shared/frames.js";
import { t } from "../shared/i18n.js";
import { captioned, fold, h, icon, openDialog, rowCard, section } from "../ui/kit/index.js";
import { noteView, shownTitle, shownView } from "../ui/rules/shown.js";

/** @param {App} app @param {Shown} shown */
export function openShown(app, shown) {
  openDialog({
    title: () => shownTitle(app, shown),
    body: () => shownView(app, shown),
    while: () => shownTitle(app, shown),
    wide: shown.what === "table",
  });
}

/** @param {App} app */
export function shownBanners(app) {
  const slots = Object.entries(app.state.showing).filter(([, shown]) => shownTitle(app, shown));
  const distinct = new Map(slots.map(([slot, shown]) => [`${shown.what}:${shown.item}`, { slot, shown }]));
  return [...distinct].map(([key, { slot, shown }]) =>
    h(
      "button.banner.shown.tone-accent",
      { key, onclick: () => openShown(app, shown) },
      icon("show"),
      captioned([shownTitle(app, shown), " "], t(slot.startsWith("character:") ? "player.shown.you" : "player.shown")),
      icon("forward"),
    ),
  );
}

/** Every note that this player was ever shown. @param {App} app */
export function keptNotes(app) {
  const notes = inOrder(app.state.notes).map(([id, { title }]) =>
    fold(`handout:${id}`, title, () => noteView(app, id)),
  );
  return notes.length > 0 && section(t("player.handouts"), rowCard(notes));
}
