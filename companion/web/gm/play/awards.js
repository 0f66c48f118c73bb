// Awarding points by clicking cells of the pack's table. The server works out what each rating comes to.
/** @import { ById } from "../../shared/types.js" */
/** @import { App } from "../../ui/app.js" */
import { signed, t } from "../../shared/i18n.js";
import { chips, toggle, toggled } from "../../ui/kit/controls.js";
import { toast } from "../../ui/kit/toasts.js";
import { h, html } from "../../ui/kit/view.js";
import { party } from "../../ui/table/people.js";
import { asOptions, bind, commandDialog } from "../parts/forms.js";

/** The latest award in words, or "" if a session has begun or ended since. @param {App} app */
export function lastAward(app) {
  const entry = app.state.log.findLast(({ kind, undone }) => ["award", "session"].includes(kind) && !undone);
  return entry?.kind === "award" ? t("gm.award.done", { what: app.say(entry.lines?.map(({ words }) => words)) }) : "";
}

/** @param {App} app @param {boolean} [quietly] Where the dialog beneath will tell that it is done. */
export function openAwards(app, quietly) {
  const { awards } = app.pack.mechanisms;
  if (!awards) return;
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
    const style = awards?.styles[column - 1];
    const holders = style ? party(app).filter(([id]) => draft.ratings[id]?.[style] === amount) : [];
    const pressed = style ? draft.ratings[rated]?.[style] === amount : draft.group === amount;
    const onclick = () => (style ? rate(style, amount) : (draft.group = pressed ? 0 : amount));
    return h(
      "td",
      null,
      h(
        "button.award",
        { type: "button", "aria-pressed": pressed, disabled: !style && !draft.finished, onclick },
        h("span.award-name", null, `${table.columns[column + 1]} ${amount} `),
        html(text),
        holders.map(([id, { name }]) => h("span.badge.tone-good", { key: id }, name)),
        !style && pressed && h("span.badge.tone-good", null, t("gm.award.everyone")),
      ),
    );
  }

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
    title: t("gm.award.title", { track: app.pack.tracks[awards.track].name }),
    action: t("gm.award.action"),
    wide: true,
    body: () => [
      toggle(t("gm.award.finished"), ...bind(draft, "finished"), t("gm.award.how")),
      h(
        "div.award-rater",
        null,
        chips(t("gm.award.rating"), asOptions(party(app)), rated, (id) => (rated = id)),
        stylesOfRated() && h("p.small.muted", null, t("gm.award.styles", { names: stylesOfRated() })),
        chips(t("gm.award.who"), recipients(), draft.characters, include),
      ),
      h(
        "table.awards",
        null,
        h(
          "thead",
          null,
          h(
            "tr",
            null,
            table.columns.map((name) => h("th", { scope: "col" }, name)),
          ),
        ),
        h(
          "tbody",
          null,
          table.rows_html.map(([amount, ...texts]) =>
            h(
              "tr",
              null,
              h("th", { scope: "row" }, amount),
              texts.map((text, column) => cell(Number(amount), text, column)),
            ),
          ),
        ),
      ),
    ],
    done: () => quietly || toast(lastAward(app), { tone: "good" }),
    command() {
      const anything =
        (draft.finished && draft.group) || Object.values(draft.ratings).some((own) => Object.keys(own).length);
      return Boolean(anything && draft.characters.length) && { type: "award", ...draft };
    },
  });
}
