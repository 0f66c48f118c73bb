/** @import { Entry, Move, MoveTerms, Odds } from "../../shared/types.js" */
import { inOrder } from "../../shared/frames.js";
import { dotted, t } from "../../shared/i18n.js";
import { labelled, oddsBar, percent } from "../dice/faces.js";
import { RollOptions } from "../dice/roll-options.js";
import { joiningDice, listed, openRollOf, wayOf } from "../dice/ways.js";
import { aside, h, icon, openDialog, submitButton, textField } from "../kit/index.js";
import { being } from "../table/people.js";
import { dropLapsed, hasStatColumns } from "./picks.js";
import { UNPICKED, rememberPicks, termFields, usualTerms } from "./terms.js";
import { formText, paidTrack, trigger } from "./text.js";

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

/** Whether its form would hold only the button. @param {Move} move */
export function asksNothing({ form, rolls, passive }) {
  const asked = [form.faces, form.number, form.item, form.progress, form.clock, form.label, form.injury, form.modifier];
  return !rolls && !passive && form.target === "none" && !form.terms.length && !asked.some(Boolean);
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
  let question = "";

  const move = () => app.pack.moves[name];
  const complete = () =>
    terms.target !== UNPICKED &&
    (move().form.target !== "character" || terms.target) &&
    !app.fromAll("moveIncomplete", move(), terms).includes(true) &&
    (!move().form.needs_progress || terms.progress) &&
    (!move().form.stat.length || terms.stat);

  /** The real dice that can be typed in, if any. */
  function expected() {
    const { form, roll, rolls } = move();
    if (form.item && form.dv) return { order: t("ui.attack.faces") };
    if (form.faces) return wayOf(roll).expected(odds?.modifier ?? 0);
    if (form.when) return terms.when !== "next" && joiningDice(openRollOf(app, terms.target ?? ""));
    return rolls && {};
  }

  /** What the form still waits for, or why the move cannot be made now. */
  function lacking() {
    if (move().form.stat.length && !terms.stat) return t("error.needs_stat");
    if (terms.target === UNPICKED) return t("error.needs_target");
    if (move().form.needs_progress && !terms.progress) return t("error.needs_progress");
    return (move().form.target !== "character" || terms.target) && app.say(odds?.missing);
  }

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
    const [sheet, unseen] = [being(app, character), options.mode === "self"];
    const fresh = passive
      ? null
      : app.watch("odds", { character, move: name, ...terms, target: terms.target || undefined });
    if (fresh !== undefined) odds = fresh;
    if (fresh) terms.bonuses &&= terms.bonuses.filter((id) => odds?.offers.some((offer) => offer.id === id));
    if (fresh) dropLapsed(form, terms, fresh.terms);
    const crowded = hasStatColumns(app, form);
    return [
      !terms.item && !crowded && trigger(move()),
      form.label &&
        textField(form.label_words || t("ui.move.question"), question, (typed) => (question = typed), {
          maxlength: 200,
        }),
      asked.rolled && h("p.row", { role: "status" }, icon("clock"), rolledNote(asked.rolled)),
      !passive &&
        termFields({ app, id: character, character: sheet, move: move(), terms, fixed: asked.fixed, unseen, odds }),
      !passive && options.view(app, expected(), terms.clock ? ["self"] : []),
      h("div.stack.move-text", crowded && trigger(move()), formText(move(), odds?.outcomes)),
    ];
  }

  function footer() {
    if (move().passive) return null;
    const rolls = move().form.faces && !odds?.free;
    const added = odds && move().form.modifier && !lacking() && wayOf(move().roll).whole(odds.modifier);
    const label = rolls ? [t("ui.roll"), added && h("span", ` ${added}`)] : t("ui.move.make");
    return [
      lacking() ? h("p.forecast.muted", lacking()) : odds && forecast(app, move(), odds),
      submitButton(label, { icon: rolls ? "dice" : "check", disabled: !complete(), "aria-busy": busy }),
    ];
  }

  /** @param {() => void} close */
  async function submit(close) {
    if (busy || !complete() || move().passive) return;
    busy = true;
    const command = { type: "move", character, move: name, ...terms, ...options.terms, label: question || undefined };
    const done = await app.send(command, { early: true });
    busy = false;
    if (!done) return;
    rememberPicks(character, move(), terms);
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

/** What will be added, and the chance of each outcome. @param {App} app @param {Move} move @param {Odds} odds */
function forecast(app, move, { modifiers, modifier, outcomes, free, costs = {} }) {
  const reckoned = Object.entries(costs).filter(([track, amount]) => amount && typeof move.cost[track] === "string");
  const paid = reckoned.map(([track, amount]) => `−${amount} ${paidTrack(app, track).name}`);
  if (!modifiers.length && !outcomes.length && !free && !paid.length) return null;
  const added = listed(app, move.roll, modifiers);
  const chances = labelled(app, outcomes).map(({ label, tone, chance }) =>
    h(`span.tone-${tone}`, `${label}: `, h("b.toned", percent(chance))),
  );
  return h(
    "div.forecast",
    { role: "group", "aria-label": t("ui.move.odds") },
    aside(free ? t("ui.move.free") : dotted(...added, wayOf(move.roll).note?.(modifier), ...paid)),
    outcomes.length > 0 && [oddsBar(outcomes), h("div.row.spread.small.chances", chances)],
  );
}
