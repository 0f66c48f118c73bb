// What a pack's move may ask besides its numbers: its own terms, and the progress track or the clock that it works on.
/** @import { MoveForm, MoveTerms, Odds, Term } from "../../shared/types.js" */
import { inOrder } from "../../shared/frames.js";
import { t } from "../../shared/i18n.js";
import { wayOf } from "../dice/ways.js";
import { aside, captioned, chips, h, optionList, segmented, select } from "../kit/index.js";
import { openProgressForm } from "../table/progress.js";

/** @typedef {Pick<MoveTerms, "terms" | "progress" | "clock">} Picks */

const TICKED = "yes";
const NEW = "+";
/** So many letters fit in one bar on the narrowest phone. */
const BAR_LETTERS = 36;
const MOST_CLOCK_CHIPS = 4;
/** With more stats than this, they stand under their headings. */
const FEW_STATS = 6;

/** @param {Term} term */
export const isBox = ({ options }) => options.length === 1 && options[0].id === TICKED;

/** A box that makes the roll worse, such as a wound. @param {Term} term */
export const isPenalty = (term) => isBox(term) && ((term.options[0].adds ?? 0) < 0 || term.options[0].tone === "bad");

/** @param {Picks} picks @param {Term} term */
export const pickOf = (picks, term) => picks.terms?.[term.id] ?? term.default ?? "";

/** An empty option says "none", also over a default or what a prompt has set. @param {Picks} picks @param {Term} term @param {string} option */
const setPick = (picks, term, option) => (picks.terms = { ...picks.terms, [term.id]: option });

/** The move's terms, with only the options that can be picked now. @param {MoveForm} form @param {Odds["terms"]} open */
export const openTerms = ({ terms }, open = {}) =>
  terms.flatMap((term) =>
    open[term.id] ? { ...term, options: term.options.filter(({ id }) => open[term.id].includes(id)) } : [],
  );

/** Takes back what was picked and is no longer on offer. @param {MoveForm} form @param {Picks} picks @param {Odds["terms"]} open */
export function dropLapsed(form, picks, open = {}) {
  for (const term of form.terms) {
    const [picked, offered] = [picks.terms?.[term.id], open[term.id] ?? []];
    if (picked && !offered.includes(picked)) setPick(picks, term, offered.find((id) => id === term.default) ?? "");
  }
}

/** A term with several options, of which one is picked. @param {string} roll @param {Term} term @param {Picks} picks */
export function choiceField(roll, term, picks) {
  const picked = pickOf(picks, term);
  const options = term.options.map(({ id, name, adds }) => ({
    id,
    label: name,
    hint: adds ? wayOf(roll).part(adds) : "",
  }));
  const fitsBar = options.map(({ label, hint }) => label + hint).join("").length <= BAR_LETTERS;
  const pick = (/** @type {string} */ id) => setPick(picks, term, id === picked && !term.default ? "" : id);
  const about = term.options.find(({ id }) => id === picked)?.text;
  const picker = (term.default && fitsBar ? segmented : chips)(term.name, options, picked, pick);
  return h("div.field", { key: term.id }, picker, about && aside(about));
}

/** Terms that are ticked. @param {string} roll @param {Term[]} boxes @param {Picks} picks */
export function boxFields(roll, boxes, picks) {
  const options = boxes.map(({ id, name, text, options: [{ adds }] }) => {
    return { id, label: captioned(name, text), hint: adds ? wayOf(roll).part(adds) : "" };
  });
  const ticked = boxes.filter((term) => pickOf(picks, term)).map(({ id }) => id);
  function flip(/** @type {string} */ id) {
    for (const term of boxes) if (term.id === id) setPick(picks, term, ticked.includes(id) ? "" : TICKED);
  }
  return boxes.length > 0 && h("div.term-boxes", optionList("", options, ticked, flip));
}

/** The open tracks that a move can work on. @param {App} app @param {MoveForm} form */
export const fittingTracks = (app, { progress: kinds }) =>
  inOrder(app.state.progress).filter(
    ([, { closed, kind }]) => kinds && !closed && (!kind || !kinds.length || kinds.includes(kind)),
  );

/** @param {App} app @param {MoveForm} form @param {Picks} picks */
export function progressField(app, form, picks) {
  if (!form.progress) return null;
  const tracks = fittingTracks(app, form);
  if (!tracks.some(([id]) => id === picks.progress)) picks.progress = undefined;
  const options = tracks.map(([id, { name, boxes }]) => ({
    id,
    label: name,
    hint: `${boxes}/${app.pack.progress?.boxes}`,
  }));
  function pick(/** @type {string} */ id) {
    if (id === NEW) openProgressForm(app, { kind: form.progress?.[0], onCreated: (made) => (picks.progress = made) });
    else picks.progress = id === picks.progress && !form.needs_progress ? undefined : id;
  }
  const only = form.progress.length === 1 && app.pack.progress?.kinds[form.progress[0]]?.name;
  return chips(only || t("ui.move.progress"), [...options, { id: NEW, label: t("ui.move.new") }], picks.progress, pick);
}

/**
 * @param {App} app @param {MoveForm} form @param {Picks} picks
 * @param {{ secrets?: boolean, kept?: string }} [options] Whether a secret clock will do, and one that is offered even if full.
 */
export function clockField(app, form, picks, { secrets = true, kept } = {}) {
  const clocks = inOrder(app.state.clocks).filter(
    ([id, { archived, visibility, filled, segments }]) =>
      form.clock && !archived && (secrets || visibility !== "secret") && (filled !== segments || id === kept),
  );
  if (!clocks.some(([id]) => id === picks.clock)) picks.clock = undefined;
  if (!clocks.length) return null;
  const options = clocks.map(([id, { name, filled, segments }]) => {
    return { id, label: name, hint: filled === undefined ? "" : `${filled}/${segments}` };
  });
  const pick = (/** @type {string} */ id) => (picks.clock = (id !== picks.clock && id) || undefined);
  if (clocks.length <= MOST_CLOCK_CHIPS) return chips(t("ui.move.clock"), options, picks.clock, pick);
  const listed = options.map(({ id, label, hint }) => ({ id, label: `${label} ${hint}` }));
  return select(t("ui.move.clock"), picks.clock, [{ id: "", label: t("ui.move.no_clock") }, ...listed], pick);
}

/** Whether a move's stats are so many that they stand in columns. @param {App} app @param {MoveForm} form */
export const hasStatColumns = ({ pack }, { stat }) =>
  stat.length > FEW_STATS && stat.every((id) => pack.stats[id].under);

/**
 * @param {App} app @param {MoveForm} form @param {{ picked?: string, pick: (id: string) => unknown, hint?: (id: string) => Child }} picking
 */
export function statField(app, form, { picked, pick, hint }) {
  const { stats } = app.pack;
  /** @param {string} label @param {string[]} ids */
  function some(label, ids) {
    const options = ids.map((id) => ({ id, label: stats[id].short || stats[id].name, hint: hint?.(id) }));
    return chips(label, options, picked, pick);
  }
  if (!hasStatColumns(app, form)) return form.stat.length > 0 && some(t("ui.move.stat"), form.stat);
  const headings = [...new Set(form.stat.map((id) => stats[id].under ?? ""))];
  const columns = headings.map((under) =>
    some(
      stats[under]?.name ?? under,
      form.stat.filter((id) => stats[id].under === under),
    ),
  );
  return h("div.stat-columns", { role: "group", "aria-label": t("ui.move.stat") }, columns);
}
