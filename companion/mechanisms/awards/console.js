// Awarding points by clicking cells of the pack's table. The server works out what each rating comes to.
/** @import { ById, Mechanisms } from "../../shared/types.js" */
import { commandDialog } from "../../gm/parts/forms.js";
import { signed, t } from "../../shared/i18n.js";
import { asOptions, bind, chips, toggle, toggled } from "../../ui/kit/fields.js";
import { aside, banner, button, grid, h, html, smallButton, toast } from "../../ui/kit/index.js";
import { party } from "../../ui/table/people.js";

/** The latest award in words, or "" if a session has begun or ended since. @param {App} app */
function lastAward(app) {
  const entry = app.state.log.findLast(({ kind, undone }) => ["award", "session"].includes(kind) && !undone);
  return entry?.kind === "award" ? t("gm.award.done", { what: app.say(entry.lines?.map(({ words }) => words)) }) : "";
}

/**
 * @param {App} app @param {NonNullable<Mechanisms["awards"]>} awards @param {string} title
 * @param {boolean} [quietly] Without a toast, since the dialog beneath shows the result.
 */
function openAwards(app, awards, title, quietly) {
  const table = app.pack.tables[awards.table];
  const members = party(app).map(([id]) => id);
  const draft = { finished: true, group: 0, characters: members, ratings: /** @type {ById<ById<number>>} */ ({}) };
  let rated = members[0];

  /** @param {string} style @param {number} amount */
  function rate(style, amount) {
    const ratings = (draft.ratings[rated] ??= {});
    if (ratings[style] === amount) delete ratings[style];
    else ratings[style] = amount;
  }

  /** @param {number} amount @param {string} text @param {number} column */
  function cell(amount, text, column) {
    const style = awards.styles[column - 1];
    const holders = style ? party(app).filter(([id]) => draft.ratings[id]?.[style] === amount) : [];
    const pressed = style ? draft.ratings[rated]?.[style] === amount : draft.group === amount;
    const onclick = () => (style ? rate(style, amount) : (draft.group = pressed ? 0 : amount));
    const label = h("span.sr-only", `${table.columns[column + 1]} ${amount} `);
    const names = holders.map(([id, { name }]) => h("span.badge.tone-good", { key: id }, name));
    const everyone = !style && pressed && h("span.badge.tone-good", t("gm.award.everyone"));
    const props = { "aria-pressed": pressed, disabled: !style && !draft.finished, onclick };
    return h("td", h("button.award", props, label, html(text), names, everyone));
  }

  const headings = table.columns.map((name) => h("th", { scope: "col" }, name));
  const row = (/** @type {string[]} */ [amount, ...texts]) => [
    h("th", { scope: "row" }, amount),
    texts.map((text, column) => cell(Number(amount), text, column)),
  ];
  const stylesOfRated = () =>
    (app.state.characters[rated]?.styles ?? [])
      .map((style) => table.columns[awards.styles.indexOf(style) + 2])
      .join(", ");
  const include = (/** @type {string} */ id) => (draft.characters = toggled(draft.characters, id));
  /** The last totals stay up while new ones are fetched. @type {ById<number>} */
  let points = {};
  function recipients() {
    points = app.watch("award", draft)?.points ?? points;
    return asOptions(party(app)).map((option) => ({
      ...option,
      hint: option.id in points ? signed(points[option.id]) : "",
    }));
  }
  commandDialog(app, {
    title,
    action: t("gm.award.action"),
    wide: true,
    body: () => [
      toggle(t("gm.award.finished"), ...bind(draft, "finished"), t("gm.award.how")),
      h(
        "div.award-rater",
        chips(t("gm.award.rating"), asOptions(party(app)), rated, (id) => (rated = id)),
        stylesOfRated() && aside(t("gm.award.styles", { names: stylesOfRated() })),
        chips(t("gm.award.who"), recipients(), draft.characters, include),
      ),
      grid("awards", headings, table.rows_html.map(row)),
    ],
    done: () => quietly || toast(lastAward(app), { tone: "good" }),
    command() {
      const anything =
        (draft.finished && draft.group) || Object.values(draft.ratings).some((own) => Object.keys(own).length);
      return Boolean(anything && draft.characters.length) && { type: "award", ...draft };
    },
  });
}

/** @type {ConsoleModule<"awards">} */
export default (app, rules) => {
  const title = () => t("gm.award.title", { track: app.pack.tracks[rules.track].name });
  return {
    toolbar: () => smallButton(title(), () => openAwards(app, rules, title()), { icon: "star" }),
    wrapUp() {
      if (lastAward(app)) return banner("good", "check", lastAward(app), "status");
      const open = () => openAwards(app, rules, title(), true);
      return party(app).length > 0 && button(title(), open, { icon: "star", kind: "primary" });
    },
  };
};
