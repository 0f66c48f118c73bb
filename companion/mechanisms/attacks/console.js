import { t } from "../../shared/i18n.js";
import { toggle } from "../../ui/kit/index.js";

/** @type {ConsoleModule<"attacks">} */
export default (app) => ({
  settings() {
    const set = (/** @type {boolean} */ own_defence) => app.send({ type: "settings.set", own_defence });
    return toggle(t("gm.settings.own_defence"), app.state.settings.own_defence, set, t("gm.settings.own_defence_hint"));
  },
});
