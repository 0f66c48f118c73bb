// Asking players for a move, or for a check against a DV. It waits on their phones with these terms filled in.
/** @import { Move } from "../../shared/types.js" */
/** @import { Picks } from "../../ui/moves/picks.js" */
import { t } from "../../shared/i18n.js";
import { asOptions, bind, chips, field, named, select, stepper, textField, toggled } from "../../ui/kit/fields.js";
import { aside, fold, h, html } from "../../ui/kit/index.js";
import { boxFields, choiceField, clockField, isBox, progressField, statField } from "../../ui/moves/picks.js";
import { USUAL_DV, circumstanceChips, difficultyOptions, skillName, skillOptions } from "../../ui/moves/terms.js";
import { cast, party } from "../../ui/table/people.js";
import { commandDialog } from "../parts/forms.js";

const EVERYONE = "*";

/** @param {Move | undefined} move */
const blankTerms = (move) => ({
  target: "",
  stat: "",
  skill: "",
  edge: "",
  difficulty: "",
  dv: move?.form.dv?.default ?? USUAL_DV,
  modifier: 0,
  /** @type {string[]} */
  circumstances: [],
  .../** @type {Picks} */ ({}),
});

/** @param {App} app @param {string} [asked] */
export function openAsk(app, asked) {
  const members = party(app).map(([id]) => id);
  const draft = { characters: asked ? [asked] : members.length === 1 ? members : [], move: "", label: "" };
  const open = () =>
    Object.entries(app.pack.moves).filter(
      ([id, { passive }]) => !passive && draft.characters.every((who) => app.state.characters[who]?.moves.includes(id)),
    );
  let terms = blankTerms(undefined);
  const pick = (/** @type {string} */ id) => {
    draft.move = id;
    terms = blankTerms(app.pack.moves[id]);
  };
  const everyone = members.length > 1 ? [{ id: EVERYONE, label: t("gm.ask.everyone") }] : [];
  const include = (/** @type {string} */ id) =>
    (draft.characters = id === EVERYONE ? members : toggled(draft.characters, id));
  pick(open()[0]?.[0] ?? "");
  commandDialog(app, {
    title: t("gm.ask.title"),
    action: t("gm.ask.action"),
    body() {
      const move = app.pack.moves[draft.move];
      return [
        chips(t("gm.who"), [...asOptions(party(app)), ...everyone], draft.characters, include),
        select(t("gm.ask.move"), draft.move, asOptions(open()), pick),
        move?.trigger_html && aside(html(move.trigger_html)),
        move && termFields(app, move, terms),
        textField(t("gm.ask.label"), ...bind(draft, "label"), { maxlength: 200 }),
      ];
    },
    command() {
      if (!draft.characters.length || !open().some(([id]) => id === draft.move)) return false;
      const { dv, terms: picks = {}, ...rest } = terms;
      const made = (/** @type {object} */ all) => Object.fromEntries(Object.entries(all).filter(([, value]) => value));
      const plain = app.pack.moves[draft.move].form.dv && !terms.difficulty;
      return { type: "roll.request", ...draft, ...made(rest), terms: made(picks), ...(plain ? { dv } : {}) };
    },
  });
}

/** @param {App} app @param {Move} move @param {ReturnType<typeof blankTerms>} terms */
function termFields(app, { form, roll }, terms) {
  // What the GM leaves unpicked is the player's to pick.
  const own = form.terms.map((term) => ({ ...term, default: null }));
  const boxes = own.filter(isBox);
  const theirs = { id: "", label: t("gm.ask.their_pick") };
  const targets = asOptions([...party(app), ...(form.target === "optional" ? cast(app) : [])]);
  const levels = difficultyOptions(form);
  const pickLevel = (/** @type {string} */ id) =>
    Object.assign(terms, { difficulty: id, dv: levels.find((level) => level.id === id)?.hint });
  const flip = (/** @type {"stat" | "edge"} */ name) => (/** @type {string} */ id) =>
    (terms[name] = terms[name] === id ? "" : id);
  return [
    form.target !== "none" &&
      select(t("gm.ask.target"), terms.target, [theirs, ...targets], (id) => (terms.target = id)),
    progressField(app, { ...form, needs_progress: false }, terms),
    statField(app, form, { picked: terms.stat, pick: flip("stat") }),
    own.map((term) => !isBox(term) && choiceField(roll, term, terms)),
    clockField(app, form, terms, { secrets: false }),
    boxes.length > 0 && fold("ask-terms", t("ui.move.more_terms"), () => boxFields(roll, boxes, terms)),
    form.skill && skillField(app, terms),
    levels.length > 0 && chips(t("gm.ask.difficulty"), levels, terms.difficulty, pickLevel),
    form.dv &&
      stepper(t("gm.ask.dv"), terms.dv, (dv) => Object.assign(terms, { dv, difficulty: "" }), { min: 0, max: 99 }),
    form.circumstances &&
      fold("ask-circumstances", t("gm.ask.circumstances", { count: terms.circumstances.length }), () =>
        circumstanceChips(app, terms),
      ),
    form.edge.length > 0 && chips(t("gm.ask.edge"), named(app.pack.edges), terms.edge, flip("edge")),
    form.modifier &&
      stepper(t(roll === "pool" ? "ui.pool.more" : "gm.ask.modifier"), ...bind(terms, "modifier"), {
        min: -30,
        max: 30,
        signed: true,
      }),
  ];
}

/** The pack's skills and those that the party has named. @param {App} app @param {{ skill: string }} terms */
function skillField(app, terms) {
  const ids = skillOptions(
    app,
    party(app).flatMap(([, { skills }]) => Object.keys(skills)),
  ).map(({ id }) => id);
  const oninput = (/** @type {any} */ { target }) =>
    (terms.skill = ids.find((id) => skillName(app, id) === target.value) ?? target.value);
  const options = ids.map((id) => h("option", { value: skillName(app, id) }));
  const props = { list: "asked-skills", maxlength: 80, placeholder: t("gm.ask.their_pick"), oninput };
  return [
    field(t("gm.ask.skill"), h("input.input", { ...props, value: skillName(app, terms.skill) })),
    h("datalist", { id: "asked-skills" }, options),
  ];
}
