// The reset on a sheet, the offer to burn, and the burn on a roll's card.
import { signed, t } from "../../shared/i18n.js";
import { h, icon, smallButton } from "../../ui/kit/index.js";
import { confirmUndo } from "../../ui/log/entry-actions.js";
import { titleKey } from "../../ui/log/prompts.js";

/** @type {SheetModule<"momentum">} */
export default (app, { track }) => ({
  offer: (prompt) =>
    titleKey(prompt) === "prompt.burn" && {
      icon: "bolt",
      accept: { type: "momentum.burn", character: prompt.character },
      decline: t("ui.burn.decline"),
    },
  trackNote: ({ maxima, momentum_reset = 0 }, id) =>
    id === track && t("ui.track.resets", { most: signed(maxima[id]), reset: signed(momentum_reset) }),
  resultActions({ id }) {
    const burn = app.state.log.find(
      (it) => it.parent === id && titleKey(it) === "log.burn" && it.can?.includes("undo"),
    );
    return burn && smallButton(t("ui.burn.undo"), () => confirmUndo(app, burn.id), { icon: "undo" });
  },
  rollMarks: ({ burned }) =>
    burned !== undefined &&
    h(
      "span.verdict.tone-accent",
      icon("bolt"),
      t("ui.burn.done", { track: app.pack.tracks[track].name, value: signed(burned) }),
    ),
});
