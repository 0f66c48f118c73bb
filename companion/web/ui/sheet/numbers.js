// Stats, tracks and bonds.
/** @import { Track } from "../../shared/types.js" */
/** @import { Sheet } from "./parts.js" */
import { numeral, signed, t } from "../../shared/i18n.js";
import { Amount } from "../dice/amount.js";
import { button, captioned, chips, section, stepper, textField } from "../kit/controls.js";
import { openDialog } from "../kit/dialogs.js";
import { icon } from "../kit/icons.js";
import { h } from "../kit/view.js";
import { party } from "../table/people.js";
import { avatar } from "../table/pictures.js";
import { gauge, trackValue } from "../table/vitals.js";
import { harmTrack } from "./condition.js";
import { openEditor, sectionButton, statFields } from "./parts.js";

/** Letters of stats' names that fit in a row on a small phone. */
const LETTERS_ACROSS = 38;

/** @param {Sheet} sheet */
export function stats(sheet) {
  const { app, character, mine } = sheet;
  const all = Object.entries(app.pack.stats);
  const labels = all.map(([, { name, short }]) => (all.length > 5 && short) || name);
  const tiles = all.map(([id, { name, min }], place) => {
    const highlighted = character.highlights.includes(id);
    return h(
      "li.stat",
      { key: id, class: highlighted && "highlighted", title: name },
      h("span.clip", null, labels[place]),
      " ",
      h("b", null, (min < 0 ? signed : numeral)(character.stats[id] ?? 0)),
      highlighted && [icon("star"), h("span.sr-only", null, ` ${t("ui.sheet.highlighted")}`)],
    );
  });
  const edit = () => openEditor(sheet, t("ui.sheet.stats"), (now) => statFields(app, now.character, now));
  const fit = Math.max(2, Math.min(5, Math.floor(LETTERS_ACROSS / Math.max(...labels.map(({ length }) => length)))));
  const columns = Math.ceil(all.length / Math.ceil(all.length / fit));
  return (
    all.length > 0 &&
    section(
      t("ui.sheet.stats"),
      h("ul.plain.stats", { style: { "--columns": columns } }, tiles),
      mine && sectionButton("ui.edit", t("ui.sheet.stats"), edit),
    )
  );
}

/** Gaining, spending, losing or sacrificing, by a number or by dice. @param {Sheet} sheet @param {string} track */
function openChange({ app, id }, track) {
  const { sacrifice } = app.pack.mechanisms;
  const given = sacrifice?.track === track;
  const reasons = given ? ["lose", "sacrifice", "gain"] : ["gain", "spend", "lose"];
  const amount = new Amount(given ? sacrifice.dice : undefined);
  const draft = { reason: reasons[0], label: "" };
  amount.rolled = given;

  /** @param {() => void} close */
  async function submit(close) {
    const gains = draft.reason === "gain";
    const less = !amount.rolled
      ? -amount.number
      : /^\d*d\d+$/.test(amount.dice)
        ? `-${amount.dice}`
        : `-(${amount.dice})`;
    const change = {
      by: gains ? amount.value : less,
      reason: gains ? "" : draft.reason,
      label: draft.label,
      faces: amount.faces,
    };
    if (await app.send({ type: "track.change", character: id, track, ...change }, { early: true })) close();
  }

  openDialog({
    title: () => `${app.pack.tracks[track].name}: ${numeral(app.state.characters[id].tracks[track])}`,
    while: () => app.state.characters[id] && app.pack.tracks[track],
    body: () => [
      chips(
        "",
        reasons.map((id) => ({ id, label: t(`ui.track.${id}`) })),
        draft.reason,
        (reason) => (draft.reason = reason),
      ),
      given && sacrifice.text && h("p.small.muted", null, sacrifice.text),
      amount.view(t("ui.amount")),
      textField(t("ui.track.why"), draft.label, (label) => (draft.label = label), { maxlength: 200 }),
    ],
    footer: () => button(t("ui.confirm"), null, { kind: "primary", submit: true }),
    submit,
  });
}

/** @param {Sheet} sheet @param {string} id @param {Track} track */
function trackRow(sheet, id, track) {
  const { character, mine, saveNumber } = sheet;
  const [value, most] = [character.tracks[id], character.maxima[id]];
  const state = Object.entries(track.states)
    .filter(([from]) => Number(from) <= value)
    .at(-1)?.[1];
  const picture = gauge(track, value, most);
  const change = () => openChange(sheet, id);
  return h(
    "div.line",
    { key: id, class: track.high_is_bad && "harmful" },
    h("div.grow.stack.tight", null, captioned(track.name, state?.name), picture),
    mine &&
      (track.style !== "boxes" || sheet.app.pack.mechanisms.sacrifice?.track === id) &&
      button(null, change, {
        icon: "more",
        "aria-label": t("ui.track.change", { track: track.name }),
        class: "square",
      }),
    mine
      ? stepper(track.name, value, saveNumber("tracks", id), {
          min: track.min,
          max: most,
          bare: true,
        })
      : h("b", null, trackValue(track, value, most)),
  );
}

/** @param {Sheet} sheet */
export function tracks(sheet) {
  const all = Object.entries(sheet.app.pack.tracks).filter(([id]) => id !== harmTrack(sheet));
  return (
    all.length > 0 &&
    section(
      t("ui.sheet.tracks"),
      h(
        "div.card.rows",
        null,
        all.map(([id, track]) => trackRow(sheet, id, track)),
      ),
    )
  );
}

/** @param {Sheet} sheet */
export function bonds({ app, id, character, mine }) {
  const rules = app.pack.mechanisms.bonds;
  const others = party(app, id);
  if (!rules || !others.length) return null;
  // One step past the limit is how a bond rolls over, which the server works out.
  const reach = rules.limit + (rules.rollover ? 1 : 0);
  const rows = others.map(([target, { name }]) => {
    const value = character.bonds[target] ?? 0;
    /** @param {number} next @param {number} [by] */
    const set = (next, by = Math.abs(next) > rules.limit ? next - value : 0) => {
      const change = by ? { type: "bond.change", by } : { type: "bond.set", value: next };
      return app.send({ ...change, character: id, target }, { again: true });
    };
    const control = stepper(`${rules.name}: ${name}`, value, set, {
      min: -reach,
      max: reach,
      signed: true,
      bare: true,
    });
    return h(
      "div.line",
      { key: target },
      avatar(app, target, 30),
      captioned(name),
      mine ? control : h("b", null, signed(value)),
    );
  });
  return section(rules.name, h("div.card.rows", null, rows));
}
