// Stats and tracks.
/** @import { Track } from "../../shared/types.js" */
/** @import { Sheet } from "./parts.js" */
import { numeral, signed, t } from "../../shared/i18n.js";
import { Amount } from "../dice/amount.js";
import { bind, chips, stepper, textField, worded } from "../kit/fields.js";
import { aside, button, captioned, formDialog, h, icon } from "../kit/index.js";
import { starred } from "../table/people.js";
import { gauge, trackValue } from "../table/vitals.js";
import { listSection, openEditor, sheetSection, statFields } from "./parts.js";

/** Letters of stats' names that fit in a row on a small phone. */
const LETTERS_ACROSS = 38;

/** @param {Sheet} sheet */
export function stats(sheet) {
  const { app, character, mine } = sheet;
  const all = Object.entries(app.pack.stats);
  const labels = all.map(([, { name, short }]) => (all.length > 5 && short) || name);
  const tiles = all.map(([id, { name, min }], place) => {
    const highlighted = starred(app, character).includes(id);
    return h(
      "li.framed.stat",
      { key: id, class: highlighted && "highlighted", title: name },
      h("span.clip", labels[place]),
      " ",
      h("b", (min < 0 ? signed : numeral)(character.stats[id] ?? 0)),
      highlighted && [icon("star"), h("span.sr-only", ` ${t("ui.sheet.highlighted")}`)],
    );
  });
  const edit = () => openEditor(sheet, t("ui.sheet.stats"), (now) => statFields(app, now));
  const fit = Math.max(2, Math.min(5, Math.floor(LETTERS_ACROSS / Math.max(...labels.map(({ length }) => length)))));
  const columns = Math.ceil(all.length / Math.ceil(all.length / fit));
  const list = h("ul.plain.stats", { style: { "--columns": columns } }, tiles);
  return all.length > 0 && sheetSection(t("ui.sheet.stats"), list, { edit: mine && edit });
}

/** @param {App} app @param {string} track */
const specialChange = (app, track) => app.fromAll("trackChange", track).find(Boolean) || undefined;

/** Gaining, spending or losing, by a number or by dice. @param {Sheet} sheet @param {string} track */
function openChange({ app, id }, track) {
  const { reasons = ["gain", "spend", "lose"], dice, text } = specialChange(app, track) ?? {};
  const amount = new Amount(dice);
  const draft = { reason: reasons[0], label: "" };
  amount.rolled = Boolean(dice);
  formDialog(app, {
    title: () => `${app.pack.tracks[track].name}: ${numeral(app.state.characters[id].tracks[track])}`,
    action: t("ui.confirm"),
    early: true,
    while: () => app.state.characters[id] && app.pack.tracks[track],
    body: () => [
      chips("", worded("ui.track.", reasons), ...bind(draft, "reason")),
      text && aside(text),
      amount.view(t("ui.amount")),
      textField(t("ui.track.why"), ...bind(draft, "label"), { maxlength: 200 }),
    ],
    command() {
      const change = draft.reason === "gain" ? { by: amount.value, reason: "" } : { by: amount.negated };
      return { type: "track.change", character: id, track, ...draft, ...change, faces: amount.faces };
    },
  });
}

/** @param {Sheet} sheet @param {string} id @param {Track} track */
function trackRow(sheet, id, track) {
  const { app, character, mine, saveNumber } = sheet;
  const [value, most] = [character.tracks[id], character.maxima[id]];
  const more = { icon: "more", "aria-label": t("ui.track.change", { track: track.name }), class: "square" };
  const range = { min: track.min, max: most, bare: true };
  return h(
    "div.line",
    { key: id, class: track.high_is_bad && "harmful" },
    h("div.grow.stack.tight", captioned(track.name, app.say(character.track_states[id])), gauge(track, value, most)),
    mine && (track.style !== "boxes" || specialChange(app, id)) && button(null, () => openChange(sheet, id), more),
    mine ? stepper(track.name, value, saveNumber("tracks", id), range) : h("b", trackValue(track, value, most)),
  );
}

/** @param {Sheet} sheet */
export function tracks(sheet) {
  const all = Object.entries(sheet.app.pack.tracks).filter(([id]) => id !== sheet.app.fromOne("harm")?.track);
  const rows = all.map(([id, track]) => trackRow(sheet, id, track));
  const limited = all.filter(([, { style }]) => style !== "clock");
  const maxima = (/** @type {Sheet} */ { character, save }) =>
    limited.map(([id, { name, min }]) =>
      stepper(name, character.maxima[id], (most) => save({ maxima: { [id]: most } }), { min: min + 1 }),
    );
  const edit = sheet.app.isGm && limited.length > 0 && (() => openEditor(sheet, t("ui.sheet.maxima"), maxima));
  return rows.length > 0 && listSection(t("ui.sheet.tracks"), rows, { edit });
}
