import { t } from "../../shared/i18n.js";
import { buttonFor, captioned, h } from "../../ui/kit/index.js";
import { listSection } from "../../ui/sheet/parts.js";

/** @type {SheetModule<"motor_pool">} */
export default (app, { vehicles }) => ({
  sheetSection({ id, character, mine }) {
    const rows = character.motor_pool.map((vehicle) => {
      const name = vehicles[vehicle]?.name;
      const take = () => app.send({ type: "motor_pool.take", character: id, vehicle });
      return h("div.line", { key: vehicle }, captioned(name), mine && buttonFor(name, t("ui.vehicle.take"), take));
    });
    return [85, rows.length > 0 && listSection(t("ui.sheet.motor_pool"), rows)];
  },
});
