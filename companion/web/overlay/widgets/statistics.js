// The evening in figures.
/** @import { Scene, Statistics } from "../types.js" */
import { el } from "../../shared/dom.js";
import { numeral, t } from "../../shared/i18n.js";
import { tint } from "./parts.js";

/** @param {Scene} scene @param {Statistics} figures */
export function statistics({ say, state }, figures) {
  /** @type {(value: string | number, label: string, tone?: string) => HTMLElement} */
  const tile = (value, label, tone) =>
    el("p.figure", { "data-tone": tone }, el(tone ? "span.mark" : "span", label), el("b", value));
  const counts = /** @type {const} */ (["rolls", "scenes", "clocks_filled"]);
  const tones = /** @type {const} */ (["good", "mixed", "bad"]);
  const judged = figures.outcomes.length > 0;
  const rows = figures.characters.map((row) => {
    const split = tones.map(
      (tone) => row[tone] > 0 && el("i.mark", { "data-tone": tone, style: { "flex-grow": row[tone] } }, row[tone]),
    );
    const luck = typeof row.luck === "number" ? `${Math.round(row.luck * 100)}%` : "–";
    return el(
      "tr",
      { style: tint(state?.characters[row.character]) },
      el("td", say({ character: row.character })),
      judged && el("td.outcomes", el("span.split", split)),
      [row.rolls, luck, row.harm].map((cell) => el("td", cell)),
    );
  });
  const heads = ["", ...(judged ? ["outcomes"] : []), "rolls", "luck", "harm"].map((key) =>
    key ? el("th", t(`overlay_stats.${key}`)) : el("td"),
  );
  const feats = /** @type {const} */ (["best", "worst"]).map((key) => {
    const feat = figures[key];
    const words =
      feat && `${t(`overlay_stats.${key}`)}: ${say([{ character: feat.character }, feat.words].filter(Boolean))}`;
    return feat && tile(numeral(feat.total), words ?? "", key === "best" ? "good" : "bad");
  });
  const totals = counts.map((key) => figures[key] > 0 && tile(figures[key], t(`overlay_stats.${key}`)));
  const outcomes = figures.outcomes.map(({ count, words, tone }) => tile(count, say(words), tone));
  return [
    el("div.figures", totals),
    el("div.figures", outcomes),
    rows.length > 0 && el("table.tally", el("thead", el("tr", heads)), el("tbody", rows)),
    el("div.figures.feats", feats),
  ];
}
