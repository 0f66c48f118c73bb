// After a miss, the game's GM moves are offered above the log. They are never shown on air.
import { t } from "../../shared/i18n.js";
import { captioned, fold, h, iconButton } from "../../ui/kit/index.js";
import { covered } from "../air.js";

let ignored = "";

/** @param {App} app */
export function gmMoves(app) {
  const moves = Object.entries(app.pack.gm_moves);
  const last = app.state.log
    .filter(({ kind, undone }) => ["move", "story", "session"].includes(kind) && !undone)
    .at(-1);
  if (covered() || !moves.length || !last?.missed || last.id === ignored) return null;
  const list = () => moves.map(([key, { name, text }]) => h("div", { key }, captioned(name, text)));
  return h(
    "section.row.gm-moves",
    { "aria-label": t("ui.rules.gm_moves") },
    fold("gm-moves", t("gm.moves.offer", { who: app.say(last.who) }), list),
    iconButton("close", t("ui.dismiss"), () => (ignored = last.id)),
  );
}
