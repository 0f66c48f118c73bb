import { t } from "../../shared/i18n.js";
import { h } from "../../ui/kit/index.js";

/** @type {ConsoleModule<"session_end">} */
export default (app, move) => ({
  sessionEnd: () => h("p", t("gm.story.end_move", { move: app.pack.moves[move].name })),
});
