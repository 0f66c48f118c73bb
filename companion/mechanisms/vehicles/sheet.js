// A character's own vehicle.
/** @import { Vehicle } from "../../shared/types.js" */
/** @import { Sheet } from "../../ui/sheet/parts.js" */
import { signed, t } from "../../shared/i18n.js";
import { bind, captioned, edited, formDialog, h, stepper, textField, toggle } from "../../ui/kit/index.js";
import { listSection } from "../../ui/sheet/parts.js";

/** @type {Vehicle} */
const NO_VEHICLE = { name: "", power: 0, looks: 0, weakness: 0, armor: 0, driving: false };
const TRAITS = /** @type {const} */ (["power", "looks", "weakness"]);

/** @param {Sheet} sheet */
function openVehicle({ app, id, character: { vehicle = NO_VEHICLE } }) {
  const draft = { ...vehicle };
  const range = { min: -9, max: 9, signed: true };
  formDialog(app, {
    title: t("ui.sheet.vehicle"),
    action: t("ui.save"),
    while: () => app.state.characters[id],
    body: () => [
      textField(t("ui.title"), ...bind(draft, "name"), { maxlength: 200 }),
      TRAITS.map((trait) => stepper(t(`ui.vehicle.${trait}`), ...bind(draft, trait), range)),
      stepper(t("ui.sheet.armor"), ...bind(draft, "armor"), { min: 0 }),
    ],
    command: () => ({ type: "character.set", character: id, vehicle: edited(draft, { ...vehicle }) }),
  });
}

/** @param {Sheet} sheet @param {Vehicle} car */
function rows({ mine, save }, car) {
  const traits = TRAITS.map((trait) => `${t(`ui.vehicle.${trait}`)} ${signed(car[trait])}`);
  const about = [...traits, `${t("ui.sheet.armor")} ${car.armor}`].join(" · ");
  return [
    h("div.line", captioned(car.name || t("ui.sheet.vehicle"), about)),
    mine && toggle(t("ui.vehicle.driving"), car.driving, (driving) => save({ vehicle: { driving } })),
  ];
}

/** @type {SheetModule<"vehicles">} */
export default (_app, rules) => ({
  sheetSection(sheet) {
    const { vehicle, moves } = sheet.character;
    const edit = sheet.mine && (() => openVehicle(sheet));
    const shown = vehicle || moves.includes(rules.move);
    return [80, shown && listSection(t("ui.sheet.vehicle"), vehicle ? rows(sheet, vehicle) : [], { edit })];
  },
});
