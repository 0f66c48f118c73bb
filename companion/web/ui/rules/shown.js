// What the GM puts in front of people.
/** @import { Shown, Statistics } from "../../shared/types.js" */
import { numeral, t } from "../../shared/i18n.js";
import { oddsBar, percent, verdict } from "../dice/faces.js";
import { captioned, empty, h, html, local } from "../kit/index.js";
import { moveText, termsText, trigger } from "../moves/text.js";
import { avatar, picture } from "../table/pictures.js";
import { tableView } from "./browser.js";

/** Empty if the thing is gone. @param {App} app @param {Pick<Shown, "what" | "item">} shown */
export function shownTitle(app, { what, item = "" }) {
  if (what === "statistics") return t("ui.statistics");
  if (what === "note") return app.state.notes[item]?.title ?? "";
  return app.pack[what === "move" ? "moves" : "tables"][item]?.name ?? "";
}

/** Without its title. @param {App} app @param {Pick<Shown, "what" | "item">} shown */
export function shownView(app, shown) {
  const { what, item = "" } = shown;
  if (!shownTitle(app, shown)) return null;
  if (what === "move") return [trigger, moveText, termsText].map((part) => part(app.pack.moves[item]));
  if (what === "table") return tableView(app, item);
  return what === "note" ? noteView(app, item) : statisticsView(app);
}

/** A tap on the picture enlarges it. @param {App} app @param {string} id */
export function noteView(app, id) {
  const note = app.state.notes[id];
  const zoom = local(`zoom:${id}`, () => ({ on: false }));
  const image = note.picture && picture(note.picture, note.title);
  const zooming = { title: t("ui.note.zoom"), "aria-pressed": zoom.on, onclick: () => (zoom.on = !zoom.on) };
  return [image && h("div.note-picture", h("button", zooming, image)), html(note.html)];
}

/** @param {App} app */
export function statisticsView(app) {
  /** @type {Statistics | undefined} */
  const figures = app.watch("statistics");
  if (!figures) return figures === undefined && h("progress", { "aria-label": t("ui.statistics") });
  if (!figures.rolls) return empty("dice", t("ui.statistics.none"));
  const outcomes = figures.outcomes.map((outcome) => ({ ...outcome, chance: outcome.count / figures.rolls }));
  const verdicts = outcomes.map(({ tone, words, count }) => verdict(tone, `${app.say(words)}: ${count}`));
  /** @param {string} key @param {number} value */
  const figure = (key, value) => h("div.framed.stat", h("b", value), h("span", t(key)));
  /** @param {string} key @param {Statistics["best"]} roll */
  function record(key, roll) {
    if (!roll) return null;
    const what = app.say([roll.character ? { character: roll.character } : "", roll.words].filter(Boolean));
    return h("div.line", captioned(t(key), what), h("b.emblem", numeral(roll.total)));
  }
  const counts = { rolls: figures.rolls, scenes: figures.scenes, clocks: figures.clocks_filled };
  const tiles = Object.entries(counts).map(([name, count]) => figure(`ui.statistics.${name}`, count));
  const characters = figures.characters.map(({ character, rolls, harm, luck }) => {
    const about = captioned(app.say({ character }), t("ui.statistics.character", { rolls, harm }));
    const lucky = typeof luck === "number" && h("span.badge", t("ui.statistics.luck", { luck: percent(luck) }));
    return h("div.line", avatar(app, character), about, lucky);
  });
  return [
    h("div.stats", tiles),
    oddsBar(outcomes),
    h("div.row.wrap", verdicts),
    h("div.rows", characters, record("ui.statistics.best", figures.best), record("ui.statistics.worst", figures.worst)),
  ];
}
