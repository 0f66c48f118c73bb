import { t } from "../../shared/i18n.js";
import { button, captioned, h } from "../../ui/kit/index.js";
import { listSection } from "../../ui/sheet/parts.js";

/** @type {SheetModule<"motor_pool">} */
export default (app, { vehicles }) => ({
  sheetSection({ id, character, mine }) {
    const rows = character.motor_pool.map((vehicle) => {
      const [name, label] = [vehicles[vehicle]?.name, t("ui.vehicle.take")];
      const take = () => app.send({ type: "motor_pool.take", character: id, vehicle });
      const action = mine && button(label, take, { small: true, "aria-label": `${label}: ${name}` });
      return h("div.line", { key: vehicle }, captioned(name), action);
    });
    return [85, rows.length > 0 && listSection(t("ui.sheet.motor_pool"), rows)];
  },
});
