// A character's two playstyles.
import { t } from "../../shared/i18n.js";
import { select } from "../../ui/kit/index.js";

/** @type {SheetModule<"awards">} */
export default (app, { table, styles }) => {
  const names = app.pack.tables[table].columns.slice(2);
  const options = [{ id: "", label: "–" }, ...styles.map((id, place) => ({ id, label: names[place] ?? id }))];
  return {
    subtitle: (character) => character.styles.map((style) => names[styles.indexOf(style)]),
    identityFields: ({ character: { styles: own = [] }, save }) =>
      ["primary", "secondary"].map((rank, place) => {
        const pick = (/** @type {string} */ style) =>
          save({ styles: [...new Set(Object.assign([...own], { [place]: style }))].filter(Boolean) });
        return select(t(`ui.sheet.style.${rank}`), own[place], options, pick);
      }),
  };
};
