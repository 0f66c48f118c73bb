// A table may have a GM after all.
import { t } from "../../shared/i18n.js";
import { toggle } from "../../ui/kit/index.js";

/** @type {ConsoleModule<"no_gm">} */
export default (app) => ({
  settings() {
    const set = (/** @type {boolean} */ guided) => app.send({ type: "table.guide", guided });
    return toggle(t("gm.settings.guided"), Boolean(app.state.table.guided), set, t("gm.settings.guided_hint"));
  },
});
