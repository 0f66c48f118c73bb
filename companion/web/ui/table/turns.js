// The turn order, as the phone and the console draw it.
/** @import { Props } from "../kit/index.js" */
import { numeral, t } from "../../shared/i18n.js";
import { h, icon } from "../kit/index.js";

/** @param {App} app */
export const roundName = (app) => t("log.round", { number: app.state.turns.round ?? 0 });

/** Whoever of this phone's characters has the turn. @param {App} app */
export const myTurn = ({ state }) => state.you.characters.find((id) => id === state.turns.now);

/** Scrolls only the list, and not the page around it. @param {HTMLElement} place */
const bringIntoView = (place) =>
  requestAnimationFrame(() => place.closest("ol")?.scrollTo(place.offsetLeft - 24, place.offsetTop - 24));

/** @param {App} app @param {(id: string, name: string) => Props} [control] Makes each a button. */
export function turnOrder(app, control) {
  const { order = [], now, scores = {}, had } = app.state.turns;
  const places = order.flatMap((id) => {
    const [character, npc] = [app.state.characters[id], app.state.npcs[id]];
    if (!character && !npc) return [];
    const { name } = character ?? npc;
    const dead = character ? character.status.fate === "dead" : npc.dead;
    const marks = [id === now && "now", had?.includes(id) && "had", dead && "out"];
    const props = {
      class: marks,
      "aria-current": id === now ? "true" : null,
      style: { "--colour": character?.colour },
    };
    const sign = dead ? "skull" : npc?.visibility === "secret" ? "lock" : had?.includes(id) && id !== now && "check";
    const told = (dead || had?.includes(id)) && h("span.sr-only", ` ${t(dead ? "ui.npc.dead" : "ui.turns.had")}`);
    const inside = [
      sign && icon(sign),
      h("span.clip", name),
      told,
      id in scores && [" ", h("small", numeral(scores[id]))],
    ];
    return [
      h(
        "li",
        { key: id },
        id === now && h("span", { key: "now", hook: bringIntoView }),
        h(control ? "button.row.place" : "span.row.place", { ...props, ...control?.(id, name) }, inside),
      ),
    ];
  });
  return h("ol.plain.turn-order", { "aria-label": t("ui.turns") }, places);
}
