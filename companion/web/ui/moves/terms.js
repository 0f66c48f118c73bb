// The questions that a move asks before it is rolled. Each field writes into `terms`.
/** @import { Character, Move, MoveForm, MoveTerms, Odds, Term } from "../../shared/types.js" */
import { dotted, language, signed, t } from "../../shared/i18n.js";
import { store } from "../../shared/storage.js";
import { modifierStepper } from "../dice/roll-options.js";
import { bind, chips, optionList, segmented, select, stepper } from "../kit/fields.js";
import { asOptions, captioned, fold, h, icon, smallButton, toggled, worded } from "../kit/index.js";
import { storedMap } from "../stored-map.js";
import { being, cast, party } from "../table/people.js";
import {
  boxFields,
  choiceField,
  clockField,
  fittingTracks,
  isBox,
  isPenalty,
  openTerms,
  pickOf,
  progressField,
  statField,
} from "./picks.js";
import { paidTrack } from "./text.js";
import { itemName, lastTarget, readable, weapons } from "./weapons.js";

/**
 * `fixed` lists the terms that a prompt has settled, and `unseen` says that only the roller will see the result.
 * @typedef {{ app: App, id: string, character: Character, move: Move, terms: MoveTerms, fixed: string[], unseen: boolean, odds?: Odds | null }} Asking
 */

export const USUAL_DV = 13;
/** With several foes, or in a fight, a weapon's form waits for a target, so that no shot goes at nobody by mistake. */
export const UNPICKED = "";
const MOST_CHIPS = 8;
/** With more boxes to tick than this, those that neither add to the roll nor warn are folded away. */
const MOST_BOXES = 3;
const OTHER = "?";

/** @param {App} app @param {string} skill A pack's id, or a player's own name for it. */
export function listedSkill(app, skill) {
  const { skills = {}, catalogue = {} } = app.fromOne("checkTerms") ?? {};
  return [skills, catalogue].find((listed) => Object.hasOwn(listed, skill))?.[skill];
}

/** @param {App} app @param {string} skill */
export const skillName = (app, skill) => listedSkill(app, skill)?.name ?? skill;

/** These skills, and then the game's others, each by name. @param {App} app @param {(string | undefined)[]} own */
export function skillOptions(app, own) {
  const { skills, catalogue } = app.fromOne("checkTerms") ?? {};
  /** @type {Map<string, { id: string, label: string }>} */
  const byName = new Map();
  for (const ids of [own, Object.keys({ ...skills, ...catalogue })]) {
    const options = ids.flatMap((id) => (id ? [{ id, label: skillName(app, id) }] : []));
    options.sort((one, other) => one.label.localeCompare(other.label, language()));
    for (const option of options)
      if (!byName.has(option.label.toLowerCase())) byName.set(option.label.toLowerCase(), option);
  }
  return [...byName.values()];
}

/** @param {MoveForm} form */
export const difficultyOptions = ({ dv }) =>
  dv?.choices.map(({ id, name, dv }) => ({ id, label: name, hint: dv })) ?? [];

/** What a sheet last picked for each move, by `pickSlot`. @type {Map<string, MoveTerms>} */
const lastPicks = new Map();
/** @param {string} id @param {Move} move */
const pickSlot = (id, move) => `${id} ${move.name}`;

/**
 * For the next form of this move. A skill that a player named has no stat in the pack, so its last is offered again.
 * @param {string} id @param {Move} move @param {MoveTerms} terms
 */
export function rememberPicks(id, move, { skill, stat, clock }) {
  lastPicks.set(pickSlot(id, move), { stat, clock });
  if (skill && stat) store("stats", JSON.stringify({ ...storedMap("stats"), [skill]: stat }));
}

/** A check starts with its usual stat. Any other choice is the player's, and one between two tends to stay. @param {MoveForm} form @param {MoveTerms} last */
function firstStat({ stat, dv, defaults }, last) {
  if (dv || stat.length < 2) return defaults.stat;
  return stat.length === 2 && stat.includes(last.stat ?? "") ? last.stat : undefined;
}

/** @param {App} app @param {string} id @param {MoveForm} form @param {MoveTerms} preset */
function firstTarget(app, id, form, preset) {
  const foes = form.fits && id in app.state.characters ? cast(app).filter(([, { dead }]) => !dead) : [];
  const fighting = app.state.turns.round && preset.item !== undefined && targetOptions(app, id, true).length;
  return lastTarget(app, id) ?? (foes.length === 1 ? foes[0][0] : foes.length || fighting ? UNPICKED : undefined);
}

/** @param {App} app @param {Move} move @param {string | undefined} skill */
function usualStat(app, move, skill) {
  const stat = listedSkill(app, skill ?? "")?.stat ?? storedMap("stats")[skill ?? ""];
  return stat && move.form.stat.includes(stat) ? stat : undefined;
}

/** @param {Character} sheet */
const usualWeapon = (sheet) => weapons(sheet).find(([, { equipped }]) => equipped)?.[0] ?? "";

/** Terms that can be rolled as they are, wherever the move allows it. @param {App} app @param {string} id @param {Move} move @param {MoveTerms} preset @returns {MoveTerms} */
export function usualTerms(app, id, move, preset) {
  const { form } = move;
  const others = party(app, id);
  const last = lastPicks.get(pickSlot(id, move)) ?? {};
  const tracks = fittingTracks(app, form);
  return {
    ...form.defaults,
    progress: tracks.length === 1 && !form.starts_progress ? tracks[0][0] : undefined,
    ...(preset.dv !== undefined && { difficulty: undefined }),
    target: form.target === "character" && others.length === 1 ? others[0][0] : undefined,
    ...(form.item && {
      item: form.fits ? undefined : usualWeapon(being(app, id)),
      target: firstTarget(app, id, form, preset),
    }),
    stat: usualStat(app, move, preset.skill ?? form.defaults.skill) ?? firstStat(form, last),
    clock: preset.prompt ? undefined : last.clock,
    unticked: [],
    ...preset,
  };
}

/** Whom a sheet can aim at. For an attack, the other side comes first. @param {App} app @param {string} id @param {boolean} attack */
export function targetOptions(app, id, attack, withNpcs = true) {
  const npcs = withNpcs ? cast(app).filter(([other, npc]) => !npc.dead && other !== id) : [];
  const sides = [asOptions(party(app, id)), asOptions(npcs)];
  return (attack && id in app.state.characters ? sides.reverse() : sides).flat();
}

/** @param {Asking} asking */
function target({ app, id, move: { form }, terms }) {
  if (form.target === "none") return null;
  const optional = form.target === "optional";
  const options = targetOptions(app, id, form.item, optional);
  if (form.item && terms.target && !options.some(({ id }) => id === terms.target)) terms.target = UNPICKED;
  if (optional && !options.length) return void (terms.target ||= undefined);
  const nobody = optional ? [{ id: "", label: t(form.on_self ? "ui.move.myself" : "ui.move.someone_else") }] : [];
  const label = t(options.length ? "ui.move.target" : "ui.move.no_target");
  const all = form.item ? [...options, ...nobody] : [...nobody, ...options];
  return chips(
    label,
    all,
    terms.target === UNPICKED ? OTHER : (terms.target ?? ""),
    (pick) => (terms.target = pick || undefined),
  );
}

/** @param {Asking} asking */
function weapon({ app, id, character, move, terms, odds }) {
  if (terms.item && !character.items[terms.item]) terms.item = "";
  // With none named, the server takes the first that suits the move.
  const picked = terms.item ?? odds?.weapons?.[0] ?? "";
  const options = weapons(character)
    .filter(([id]) => !move.form.fits || id === picked || odds?.weapons?.includes(id))
    .map(([id, item]) => ({ id, label: itemName(app, item), hint: readable(app, character, item.damage ?? "") }));
  const none = { id: "", label: app.fromOne("attacks")?.unarmed ?? t("ui.attack.no_weapon") };
  const { uses, max_uses: most } = character.items[picked] ?? {};
  const refill = () => app.send({ type: "item.set", character: id, item: picked, uses: most });
  return (
    move.form.item &&
    options.length > 0 && [
      chips(t("ui.attack.with"), [...options, none], picked, (item) => (terms.item = item)),
      most &&
        !uses &&
        h(
          "div.line",
          h("b.grow", t("ui.item.uses_left", { left: 0, most })),
          smallButton(t("ui.item.refill"), refill, { icon: "redo" }),
        ),
    ]
  );
}

/** Whether the roll meets the target's own, so that it has no DV to pick. @param {Asking} asking */
function isDefended({ app, character, move, terms }) {
  if (!move.form.item) return Boolean(app.state.prompts[terms.prompt ?? ""]?.opposed);
  const stands = terms.target && terms.dodge !== false && app.state.npcs[terms.target]?.kind !== "vehicle";
  return Boolean(stands && app.fromOne("attacks")?.isDefended(character.items[terms.item ?? ""]));
}

/** @param {Asking} asking */
function statAndSkill({ app, character, move, terms }) {
  const { form } = move;
  const adds = character.adds ?? {};
  const added = (/** @type {string} */ id) => (id in adds ? signed(adds[id]) : character.stats[id]);
  const known = new Set([form.skill?.default, terms.skill, ...Object.keys(character.skills)]);
  const skills = [...known].flatMap((id) =>
    id ? [{ id, label: skillName(app, id), hint: character.skills[id] ?? 0 }] : [],
  );
  skills.sort((one, other) => one.label.localeCompare(other.label, language()));
  if (!form.skill?.default)
    skills.unshift(/** @type {any} */ ({ id: "", label: t(form.dv ? "ui.move.no_skill" : "ui.move.best_skill") }));
  const listed = skills.map(({ id, label, hint }) => ({ id, label: id ? `${label} (${hint})` : label }));
  const pickSkill = (/** @type {string} */ skill) => {
    terms.skill = skill || undefined;
    terms.stat = usualStat(app, move, skill) ?? (skill ? undefined : terms.stat);
  };
  const stats = statField(app, form, { picked: terms.stat, pick: (stat) => (terms.stat = stat), hint: added });
  return [
    form.skill &&
      skills.length > 1 &&
      (skills.length > MOST_CHIPS
        ? select(t("ui.move.skill"), terms.skill, listed, pickSkill)
        : chips(t("ui.move.skill"), skills, terms.skill ?? "", pickSkill)),
    stats && h("div.field", stats, !form.dv && h("p.small.muted.stat-about", app.pack.stats[terms.stat ?? ""]?.text)),
  ];
}

/** @param {string} label @param {string | number | undefined} value */
const settled = (label, value) => h("div.line", captioned(label, t("ui.move.fixed")), h("b.emblem", value));

/** @param {Asking} asking */
function difficulty(asking) {
  const { character, move, terms, fixed } = asking;
  const { form } = move;
  if (!form.dv) return null;
  if (isDefended(asking)) return void (terms.dv = terms.difficulty = undefined);
  const usual = (form.item && character.items[terms.item ?? ""]?.dv) || form.dv.default;
  if (fixed.includes("dv") || fixed.includes("difficulty")) {
    const named = form.dv.choices.find(({ id }) => id === terms.difficulty);
    return settled(named?.name ?? t("ui.move.dv"), named?.dv ?? terms.dv);
  }
  const options = [
    { id: "", label: t(usual === null ? "ui.move.no_dv" : "ui.move.usual_dv"), hint: usual },
    ...difficultyOptions(form),
    { id: OTHER, label: t("ui.move.other_dv") },
  ].slice(form.defaults.difficulty ? 1 : 0);
  const pick = (/** @type {string} */ id) => {
    terms.dv = id === OTHER ? (usual ?? USUAL_DV) : undefined;
    terms.difficulty = id && id !== OTHER ? id : undefined;
  };
  return [
    chips(t("ui.move.difficulty"), options, terms.dv === undefined ? (terms.difficulty ?? "") : OTHER, pick),
    terms.dv !== undefined && stepper(t("ui.move.dv"), terms.dv, (dv) => (terms.dv = dv), { min: 0, max: 99 }),
  ];
}

/** @param {Asking} asking */
function number({ app, character, move, terms, fixed }) {
  const asked = move.form.number;
  if (!asked || (terms.target && move.form.target_replaces_number)) return null;
  const paid = asked.spends && character.tracks && paidTrack(app, asked.spends);
  const purse = paid && (paid.sheet ? app.state.sheets[paid.sheet] : character);
  const hint = paid && purse && t("ui.move.you_have", { amount: purse.tracks[paid.id], track: paid.name });
  const [label, value] = [asked.name || t(`ui.move.number.${move.roll}`), terms.number ?? 0];
  const range = fixed.includes("number") ? { min: value, max: value, hint: t("ui.move.fixed") } : { ...asked, hint };
  return stepper(label, value, (typed) => (terms.number = typed), range);
}

/** Those that usually apply start ticked, and the server counts them unless they are unticked. @param {Asking} asking */
function bonuses({ app, terms, odds }) {
  const offers = odds?.offers ?? [];
  const { bonuses: claimed = [], unticked = [] } = terms;
  const options = offers.map(({ id, value, words }) => ({ id, label: app.say(words), hint: signed(value) }));
  const applied = offers.flatMap(({ id, ticked }) =>
    (ticked ? !unticked.includes(id) : claimed.includes(id)) ? id : [],
  );
  function flip(/** @type {string} */ id) {
    if (offers.find((offer) => offer.id === id)?.ticked) terms.unticked = toggled(unticked, id);
    else terms.bonuses = toggled(claimed, id);
  }
  return offers.length > 0 && optionList(t("ui.move.offers"), options, applied, flip);
}

/** @param {App} app @param {{ circumstances?: string[] }} terms */
export function circumstanceChips(app, terms) {
  const all = Object.entries(app.fromOne("checkTerms")?.circumstances ?? {});
  const picked = terms.circumstances ?? [];
  const options = all.map(([id, { name, value }]) => ({ id, label: name, hint: signed(value) }));
  return chips("", options, picked, (id) => (terms.circumstances = toggled(picked, id)));
}

/** The move's own terms. Until the server has said which apply there are none, and offline there are all. @param {Asking} asking */
function ownTerms({ app, move: { form, roll }, terms, fixed, unseen, odds }) {
  const offered = odds || app.status === "online" ? openTerms(form, odds?.terms) : form.terms;
  const isFixed = (/** @type {Term} */ term) => fixed.includes(`terms.${term.id}`);
  const open = offered.filter((term) => !isFixed(term));
  const preset = offered.filter(isFixed).map((term) => {
    const option = term.options.find(({ id }) => id === pickOf(terms, term));
    return (
      option &&
      h("div.line", captioned(term.name, t("ui.move.fixed")), isBox(term) ? icon("check") : h("b", option.name))
    );
  });
  const [choices, boxes] = [
    open.filter((term) => !isBox(term)),
    open.filter((term) => isBox(term) && !isPenalty(term)),
  ];
  const crowded = form.terms.filter(isBox).length > MOST_BOXES;
  const rare = boxes.filter(
    (term) => crowded && term.options[0].adds === 0 && term.options[0].tone === "neutral" && !term.default,
  );
  const ticked = rare.filter((term) => pickOf(terms, term)).map(({ name }) => name);
  return [
    preset,
    boxFields(roll, open.filter(isPenalty), terms),
    !unseen && !fixed.includes("clock") && clockField(app, form, terms),
    choices.map((term) => choiceField(roll, term, terms)),
    boxFields(
      roll,
      boxes.filter((term) => !rare.includes(term)),
      terms,
    ),
    rare.length > 0 &&
      fold("rare-terms", dotted(t("ui.move.more_terms"), ...ticked), () => boxFields(roll, rare, terms)),
  ];
}

/** @param {Asking} asking */
export function termFields(asking) {
  const { app, move, terms } = asking;
  const { form } = move;
  const edges = [
    { id: "", label: t("ui.move.no_edge") },
    ...form.edge.map((id) => ({ id, label: app.pack.edges[id].name })),
  ];
  const whens = worded("ui.move.when.", ["last", "next"]);
  const helped = terms.target && app.state.characters[terms.target];
  const picked = terms.circumstances?.length ? ` (${terms.circumstances.length})` : "";
  return [
    (!form.dv || form.item) && target(asking),
    weapon(asking),
    form.when &&
      helped &&
      helped.open_roll &&
      segmented(t("ui.move.when"), whens, terms.when ?? "last", (when) => (terms.when = /** @type {"last"} */ (when))),
    progressField(app, form, terms),
    statAndSkill(asking),
    difficulty(asking),
    number(asking),
    form.dv && !form.item && !isDefended(asking) && target(asking),
    ownTerms(asking),
    app.fromAll("moveFields", asking),
    edges.length > 1 && chips(t("ui.move.edge"), edges, terms.edge ?? "", (edge) => (terms.edge = edge || undefined)),
    bonuses(asking),
    form.circumstances &&
      fold("circumstances", t("ui.move.circumstances") + picked, () => circumstanceChips(app, terms)),
    form.modifier && modifierStepper(move.roll, ...bind(terms, "modifier")),
  ];
}
