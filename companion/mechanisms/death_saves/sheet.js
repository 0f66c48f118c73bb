// The penalty on a sheet, the injuries that add to it, and the ways to the save and to stabilising.
import { t } from "../../shared/i18n.js";
import { button, h, smallButton, stepper, toggle } from "../../ui/kit/index.js";
import { openMove } from "../../ui/moves/form.js";
import { party } from "../../ui/table/people.js";

/** @type {SheetModule<"death_saves">} */
export default (app, { move, stabilize }) => ({
  tableSection(character) {
    const tend = (/** @type {string} */ target) => () =>
      openMove(app, { character, move: stabilize, terms: target === character ? {} : { target } });
    return party(app).map(
      ([id, { name, dying }]) =>
        dying && button(`${app.pack.moves[stabilize].name}: ${name}`, tend(id), { key: id, icon: "heart" }),
    );
  },
  conditionRows({ character: { death_penalty: penalty }, mine, save }) {
    if (penalty === undefined) return null;
    const [label, set] = [t("mod.death_penalty"), (/** @type {number} */ death_penalty) => save({ death_penalty })];
    return mine ? stepper(label, penalty, set, { min: 0, max: 99 }) : h("p.small.muted", `${label}: ${penalty}`);
  },
  injuryFields: (injury, set) => toggle(t("ui.injury.grave"), Boolean(injury.grave), (grave) => set({ grave })),
  alert(alert, character) {
    const roll = smallButton(t("ui.roll"), () => openMove(app, { character, move }), { icon: "dice" });
    return alert === "death_save" && { tone: "bad", icon: "skull", action: app.holds(character) && roll };
  },
});
