// Giving up some of a track: from the sheet, or to pay for a reroll.
import { t } from "../../shared/i18n.js";
import { toggle } from "../../ui/kit/index.js";

/** @type {SheetModule<"sacrifice">} */
export default (app, { track, dice, text }) => ({
  trackChange: (changed) => changed === track && { reasons: ["lose", "sacrifice", "gain"], dice, text },
  rerollFields(draft) {
    const label = t("ui.reroll.pay", { dice, track: app.pack.tracks[track].name });
    return toggle(label, Boolean(draft.sacrifice), (pays) => (draft.sacrifice = pays ? dice : undefined));
  },
});
