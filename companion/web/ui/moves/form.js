/** @import { Entry, MoveTerms, Odds } from "../../shared/types.js" */
import { inOrder } from "../../shared/frames.js";
import { dotted, signed, t } from "../../shared/i18n.js";
import { oddsBar, percent } from "../dice/faces.js";
import { RollOptions } from "../dice/roll-options.js";
import { aside, h, icon, openDialog, submitButton } from "../kit/index.js";
import { being } from "../table/people.js";
import { UNPICKED, rememberStat, termFields, usualTerms } from "./terms.js";
import { moveText, trigger } from "./text.js";

/** The private roll that has answered a prompt, and has yet to take effect. @param {App} app @param {string} prompt */
export const rolledFor = (app, prompt) => app.state.log.find(({ answers, undone }) => answers === prompt && !undone);

/** @param {Entry} rolled */
export const rolledNote = ({ hidden }) => t(hidden ? "ui.prompt.rolled_blind" : "ui.prompt.rolled");

/**
 * If a prompt asks for this move, its terms apply even when the move is opened from the list.
 * @param {App} app @param {string} character @param {string} move @param {MoveTerms} given
 * @returns {{ preset: MoveTerms, fixed: string[], rolled?: Entry }}
 */
function askedTerms(app, character, move, given) {
  const asking = inOrder(app.state.prompts).filter(([id, { answerer, roll }]) => {
    /** @type {Record<string, unknown>} */
    const set = { ...given, ...roll };
    const fits = Object.entries(given).every(([term, value]) => set[term] === value);
    return given.prompt ? id === given.prompt : answerer === character && roll?.move === move && fits;
  });
  const [prompt, { roll, fixed = [] } = {}] = asking.filter(([id]) => !rolledFor(app, id)).at(-1) ?? [];
  const rolled = !prompt && asking.length ? rolledFor(app, asking[0][0]) : undefined;
  return { preset: { ...roll, ...given, prompt }, fixed, rolled };
}

/** @param {App} app @param {{ character: string, move: string, terms?: MoveTerms }} asked */
export function openMove(app, { character, move: name, terms: given = {} }) {
  if (!app.pack.moves[name]) return;
  let asked = askedTerms(app, character, name, given);
  let terms = usualTerms(app, character, app.pack.moves[name], asked.preset);

  const options = new RollOptions();
  /** The last odds stay up while new ones are fetched. @type {Odds | null | undefined} */
  let odds;
  let busy = false;

  const move = () => app.pack.moves[name];
  const complete = () =>
    terms.target !== UNPICKED &&
    (move().form.target !== "character" || terms.target) &&
    !app.fromAll("moveIncomplete", move(), terms).includes(true) &&
    (!move().form.stat.length || terms.stat);

  /** Prompts may come and go while the form is open. It switches to another only once its own is gone. */
  function follow() {
    const { prompt } = terms;
    if (busy || (prompt && app.state.prompts[prompt] && !rolledFor(app, prompt))) return;
    asked = askedTerms(app, character, name, given);
    if (asked.preset.prompt !== prompt) terms = usualTerms(app, character, move(), asked.preset);
  }

  function body() {
    follow();
    const { passive, form } = move();
    const sheet = being(app, character);
    const fresh = passive
      ? null
      : app.watch("odds", { character, move: name, ...terms, target: terms.target || undefined });
    if (fresh !== undefined) odds = fresh;
    if (fresh) terms.bonuses &&= terms.bonuses.filter((id) => odds?.offers.some((offer) => offer.id === id));
    return [
      !terms.item && trigger(move()),
      asked.rolled && h("p.row", { role: "status" }, icon("clock"), rolledNote(asked.rolled)),
      !passive && termFields({ app, id: character, character: sheet, move: move(), terms, fixed: asked.fixed, odds }),
      !passive && options.view(form.faces || move().rolls, form.item && form.dv ? t("ui.attack.faces") : ""),
      h("div.stack.move-text", moveText(move(), odds?.outcomes)),
    ];
  }

  function footer() {
    if (move().passive) return null;
    const rolls = move().form.faces && !odds?.free;
    const added = odds?.modifier && move().form.modifier ? h("span", ` ${signed(odds.modifier)}`) : null;
    const label = rolls ? [t("ui.roll"), added] : t("ui.move.make");
    return [
      move().form.stat.length > 0 && !terms.stat
        ? h("p.forecast.muted", t("error.needs_stat"))
        : terms.target === UNPICKED
          ? h("p.forecast.muted", t("error.needs_target"))
          : odds && forecast(app, odds),
      submitButton(label, { icon: rolls ? "dice" : "check", disabled: !complete(), "aria-busy": busy }),
    ];
  }

  /** @param {() => void} close */
  async function submit(close) {
    if (busy || !complete() || move().passive) return;
    busy = true;
    const command = { type: "move", character, move: name, ...terms, ...options.terms };
    const done = await app.send(command, { early: true });
    busy = false;
    if (!done) return;
    rememberStat(terms);
    close();
  }

  openDialog({
    title: () => move().name,
    body,
    footer,
    submit,
    while: () =>
      move() &&
      being(app, character)?.items &&
      (busy || !given.prompt || (app.state.prompts[given.prompt] && !rolledFor(app, given.prompt))),
  });
}

/** What will be added, and the chance of each outcome. @param {App} app @param {Odds} odds */
function forecast(app, { modifiers, outcomes, free }) {
  if (!modifiers.length && !outcomes.length && !free) return null;
  const added = modifiers.map(({ value, words }) => `${app.say(words)} ${signed(value)}`);
  const chances = outcomes.map(({ words, span, tone, chance }) =>
    h(`span.tone-${tone}`, `${span || app.say(words)}: `, h("b.toned", percent(chance))),
  );
  return h(
    "div.forecast",
    { role: "group", "aria-label": t("ui.move.odds") },
    aside(free ? t("ui.move.free") : dotted(...added)),
    outcomes.length > 0 && [oddsBar(outcomes), h("div.row.spread.small", chances)],
  );
}
