// The tracks of a character or a shared sheet.
/** @import { Sheet } from "./parts.js" */
import { dotted, numeral, t } from "../../shared/i18n.js";
import { Amount } from "../dice/amount.js";
import { bind, chips, stepper, textField, worded } from "../kit/fields.js";
import { aside, button, captioned, formDialog, h } from "../kit/index.js";
import { being } from "../table/people.js";
import { gauge, isSigned, trackValue } from "../table/vitals.js";
import { listSection, openEditor } from "./parts.js";

/** @param {Sheet} sheet @param {string} track */
const specialChange = ({ app, isShared }, track) =>
  (!isShared && app.fromAll("trackChange", track).find(Boolean)) || undefined;

/** Gaining, spending or losing, by a number or by dice. @param {Sheet} sheet @param {string} track */
function openChange(sheet, track) {
  const { app, id, parts, changing } = sheet;
  const { reasons = ["gain", "spend", "lose"], dice, text } = specialChange(sheet, track) ?? {};
  const amount = new Amount(dice);
  const draft = { reason: reasons[0], label: "" };
  amount.rolled = Boolean(dice);
  formDialog(app, {
    title: () => `${parts.tracks[track].name}: ${numeral(being(app, id).tracks[track])}`,
    action: t("ui.confirm"),
    early: true,
    while: () => being(app, id)?.tracks[track] !== undefined,
    body: () => [
      chips("", worded("ui.track.", reasons), ...bind(draft, "reason")),
      text && aside(text),
      amount.view(t("ui.amount")),
      textField(t("ui.track.why"), ...bind(draft, "label"), { maxlength: 200 }),
    ],
    command() {
      const change = draft.reason === "gain" ? { by: amount.value, reason: "" } : { by: amount.negated };
      return changing({ track, ...draft, ...change, faces: amount.faces });
    },
  });
}

/** @param {Sheet} sheet @param {string} id */
export function trackRow(sheet, id) {
  const { app, character, parts, isShared, mine, saveNumber } = sheet;
  const [track, value, most] = [parts.tracks[id], character.tracks[id], character.maxima[id]];
  const more = { icon: "more", "aria-label": t("ui.track.change", { track: track.name }), class: "square" };
  const range = { min: track.min, max: most, signed: isSigned(track), bare: true };
  const notes = isShared ? [] : app.fromAll("trackNote", character, id);
  const label = captioned(track.name, dotted(app.say(character.track_states[id]), ...notes));
  const leaps = !["boxes", "progress"].includes(track.style) && !isSigned(track);
  const long = track.style === "progress" || isSigned(track);
  // A shared sheet is opened seldom, so it has room to say what each is.
  const told = isShared && track.text;
  return h(
    "div.line",
    { key: id, class: [track.high_is_bad && "harmful", (long || told) && "long-track"] },
    h("div.grow.stack.tight", label, !long && gauge(track, value, most)),
    mine && (leaps || specialChange(sheet, id)) && button(null, () => openChange(sheet, id), more),
    mine ? stepper(track.name, value, saveNumber("tracks", id), range) : h("b", trackValue(track, value, most)),
    long && gauge(track, value, most),
    told && aside(told),
  );
}

/** Those that the sheet has, in the pack's order. @param {Sheet} sheet */
const tracksOf = ({ parts, character }) => Object.keys(parts.tracks).filter((id) => id in character.tracks);

/** Those that stand with a character's condition, where no plain harm takes that room. @param {Sheet} sheet */
export function leadingTracks(sheet) {
  const harm = sheet.app.fromOne("harm");
  if (sheet.isShared || (harm && !harm.card)) return [];
  return tracksOf(sheet).filter((id) => sheet.parts.tracks[id].vital && id !== harm?.healing);
}

/** @param {Sheet} sheet */
export function tracks(sheet) {
  const { app, parts, isShared } = sheet;
  const harm = isShared ? undefined : app.fromOne("harm");
  const all = tracksOf(sheet).filter((id) => id !== harm?.track);
  const elsewhere = [...leadingTracks(sheet), harm?.healing];
  const rows = all.filter((id) => !elsewhere.includes(id)).map((id) => trackRow(sheet, id));
  const limited = isShared ? [] : all.filter((id) => parts.tracks[id].style !== "clock");
  const maxima = (/** @type {Sheet} */ { character, save }) =>
    limited.map((id) => {
      const { name, min } = parts.tracks[id];
      return stepper(name, character.maxima[id], (most) => save({ maxima: { [id]: most } }), { min: min + 1 });
    });
  const edit = app.isGm && limited.length > 0 && (() => openEditor(sheet, t("ui.sheet.maxima"), maxima));
  return rows.length > 0 && listSection(t("ui.sheet.tracks"), rows, { edit });
}
