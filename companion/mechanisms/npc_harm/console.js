import { t } from "../../shared/i18n.js";
import { bind, toggle } from "../../ui/kit/index.js";

/** @type {ConsoleModule<"npc_harm">} */
export default (_app, { passengers }) => ({
  npcHarmFields: ({ kind }, draft) =>
    kind === "vehicle" &&
    passengers.length > 0 &&
    toggle(t("gm.npc.direct"), ...bind(draft, "direct"), t("gm.npc.direct_hint")),
});
