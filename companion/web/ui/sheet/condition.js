// Harm, armour, debilities and injuries.
/** @import { Sheet } from "./parts.js" */
import { t } from "../../shared/i18n.js";
import {
  button,
  captioned,
  chips,
  iconButton,
  named,
  savedText,
  section,
  segmented,
  stepper,
  toggle,
} from "../kit/controls.js";
import { icon } from "../kit/icons.js";
import { h } from "../kit/view.js";
import { injurySteps } from "../moves/terms.js";
import { playing } from "../table/people.js";
import { vitals } from "../table/vitals.js";
import { openHarm, openHeal } from "./harm.js";
import { openEditor, sectionButton } from "./parts.js";

/** The track that the game's harm is kept on, if any. @param {Sheet} sheet */
export const harmTrack = ({ app: { pack } }) => (pack.mechanisms.harm_clock ?? pack.mechanisms.hit_points)?.track;

/** @param {Sheet} sheet */
function injuryFields({ app, id, character }) {
  const steps = injurySteps(app);
  return Object.entries(character.injuries).map(([injury, { name, step, dormant, words }]) => {
    const set = (/** @type {object} */ fields) => app.send({ type: "injury.set", character: id, injury, ...fields });
    return h(
      "div.card.stack",
      { key: injury },
      h(
        "div.row.bottom",
        null,
        h(
          "div.grow",
          null,
          savedText(t("ui.injury.name"), name, (name) => set({ name })),
        ),
        iconButton("trash", t("ui.remove", { name: app.say(words) }), () => set({ step: 0 })),
      ),
      steps.length > 0 && segmented(t("ui.injury.step"), steps, String(step), (step) => set({ step: Number(step) })),
      steps.length > 0 && toggle(t("ui.injury.dormant"), dormant, (dormant) => set({ dormant })),
    );
  });
}

/** @param {Sheet} sheet */
function fields(sheet) {
  const { app, character, save, saveNumber } = sheet;
  const { harm_clock: clock, hit_points: points } = app.pack.mechanisms;
  const name = harmTrack(sheet);
  return [
    name && [
      stepper(app.pack.tracks[name].name, character.tracks[name], saveNumber("tracks", name), {
        min: app.pack.tracks[name].min,
        max: character.maxima[name],
      }),
      points &&
        stepper(
          t("ui.sheet.maximum", { track: app.pack.tracks[name].name }),
          character.maxima[name],
          saveNumber("hp"),
          { min: 1, max: 10_000 },
        ),
      stepper(t("ui.sheet.armor"), character.armor, saveNumber("armor"), { min: 0 }),
    ],
    app.isGm &&
      clock && [
        toggle(t("ui.sheet.stabilized"), character.stabilized, (stabilized) => save({ stabilized })),
        chips(
          t("ui.sheet.debilities"),
          named(clock.debilities),
          character.debilities,
          sheet.flip("debilities", character.debilities),
        ),
      ],
    app.isGm && injuryFields(sheet),
    !name && !Object.keys(character.injuries).length && h("p.muted", null, t("ui.injury.none")),
  ];
}

/** @param {Sheet} sheet */
export function condition(sheet) {
  const { app, id, character, mine } = sheet;
  const { harm_clock: clock, injuries: stepped } = app.pack.mechanisms;
  const track = harmTrack(sheet);
  if (!track && !stepped) return null;
  const injuries = Object.entries(character.injuries);
  const healer = playing(app) === id ? undefined : playing(app);
  const treat = (/** @type {string} */ injury) => () =>
    app.send({ type: "heal", character: id, amount: 1, injury, by: healer });
  const debilities = character.debilities.flatMap((id) => clock?.debilities[id] ?? []);
  const facts = h(
    "div.stack.tight.grow",
    null,
    character.status.text && h("p.small.muted", null, app.say(character.status.text)),
    h(
      "div.row.wrap",
      null,
      h("span.badge", null, icon("shield"), `${t("ui.sheet.armor")} ${character.armor}`),
      character.stabilized && h("span.badge.tone-good", null, t("ui.sheet.stabilized")),
      debilities.map(({ name, stat }) => h("span.badge.tone-bad", null, `${name} · −1 ${app.pack.stats[stat]?.name}`)),
    ),
  );
  const editable = track ? mine : app.isGm && injuries.length > 0;
  return section(
    t("ui.sheet.condition"),
    h(
      "div.card.stack",
      null,
      track && h("div.condition", null, vitals(app, id), facts),
      injuries.map(([key, { words, dormant }]) =>
        h(
          `div.row.tone-${dormant ? "mixed" : "bad"}`,
          { key },
          h("span.emblem", null, icon("heart")),
          captioned(app.say(words)),
          !stepped &&
            (mine || healer) &&
            button(t("ui.injury.treat"), treat(key), {
              small: true,
              "aria-label": `${t("ui.injury.treat")}: ${app.say(words)}`,
            }),
        ),
      ),
      !track && !injuries.length && h("p.muted", null, t("ui.injury.none")),
      (mine || healer) &&
        character.status.fate !== "dead" &&
        h(
          "div.row.even",
          null,
          mine && button(t("ui.harm"), () => openHarm(app, id), { icon: "bolt" }),
          button(t("ui.heal"), () => openHeal(app, id, healer), { icon: "heart" }),
        ),
    ),
    editable &&
      sectionButton("ui.edit", t("ui.sheet.condition"), () => openEditor(sheet, t("ui.sheet.condition"), fields)),
  );
}
