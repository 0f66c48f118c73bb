// A move's odds at a few modifiers. Each outcome's heading makes a test roll that has it.
/** @import { Picture } from "./types.js" */
import { numeral, say, signed, t } from "../../../shared/i18n.js";
import { oddsBar, percent } from "../../../ui/dice/faces.js";
import { wayOf } from "../../../ui/dice/ways.js";
import { h, smallButton } from "../../../ui/kit/index.js";

/** Folded, it has only the present row, and leaves the phone more room. */
let unfolded = true;

/** @param {Picture} picture @param {(outcome: string) => unknown} roll */
export function oddsTable({ odds, game, subject, phone }, roll) {
  if (!odds.length) return null;
  const way = game.pack.moves[subject.id].roll;
  const headings = odds[0].outcomes.map(({ id, span, words, tone }) => {
    const label = span || game.pack.outcomes[id]?.name || say(words, game.glossary, phone);
    const title = t("trial.roll_outcome", { outcome: label });
    const props = { class: [`tone-${tone}`, span && "trial-span"], title, "aria-label": title };
    return h(
      "th",
      { scope: "col" },
      smallButton(label, () => roll(id), props),
    );
  });
  const shown = odds.filter(({ now }) => now || unfolded);
  const rows = shown.map(({ modifier, outcomes, now }) =>
    h(
      "tr",
      { "aria-current": now && "true" },
      h("th", { scope: "row" }, way === "progress" ? numeral(modifier) : wayOf(way).whole(modifier) || signed(0)),
      outcomes.map(({ chance, exact }) => h("td", { title: exact }, percent(chance))),
      h("td.trial-bar", oddsBar(outcomes)),
    ),
  );
  const fold = { kind: /** @type {const} */ ("quiet"), icon: unfolded ? "down" : "up", "aria-expanded": unfolded };
  const title = smallButton(t("trial.odds"), () => (unfolded = !unfolded), fold);
  const head = h("tr", h("th", { scope: "col" }, title), headings, h("td"));
  return h("table.trial-odds.small", { "aria-label": t("trial.odds") }, h("thead", head), h("tbody", rows));
}
