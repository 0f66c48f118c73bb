// Harm, armour and injuries, in whichever way the game keeps harm.
/** @import { Draft } from "../../hooks.js" */
/** @import { Sheet } from "./parts.js" */
import { t } from "../../shared/i18n.js";
import { savedText, stepper } from "../kit/fields.js";
import { aside, button, buttonFor, captioned, h, icon, removeButton } from "../kit/index.js";
import { playing } from "../table/people.js";
import { vitals } from "../table/vitals.js";
import { openHarm, openHeal } from "./harm.js";
import { conditionFields } from "./marks.js";
import { openEditor, sheetSection } from "./parts.js";
import { leadingTracks, trackRow } from "./tracks.js";

/** @param {Sheet} sheet */
export function injuryFields({ app, id, character }) {
  return Object.entries(character.injuries).map(([key, injury]) => {
    const set = (/** @type {Draft} */ fields) =>
      app.send({ type: "injury.set", character: id, injury: key, ...fields });
    const name = savedText(t("ui.injury.name"), injury.name, (name) => set({ name }));
    const remove = removeButton(app.say(injury.words), () => set({ step: 0 }));
    const head = h("div.row.ends", h("div.grow", name), remove);
    return h("div.card.stack", { key }, head, app.fromAll("injuryFields", injury, set));
  });
}

/** @param {Sheet} sheet */
function fields(sheet) {
  const { app, character, saveNumber } = sheet;
  const harm = app.fromOne("harm");
  const track = harm?.track;
  const own = character.own_armor ?? character;
  return [
    track && [
      stepper(app.pack.tracks[track].name, character.tracks[track], saveNumber("tracks", track), {
        min: app.pack.tracks[track].min,
        max: character.maxima[track],
      }),
      harm.trackFields?.(sheet),
      stepper(t("ui.sheet.armor"), own.armor, saveNumber("armor"), {
        min: 0,
        hint: character.own_armor && (harm.ownArmor ?? t("ui.sheet.own_armor")),
      }),
      app.fromAll("armorFields", own, saveNumber("head_armor")),
    ],
    app.isGm && [harm?.gmFields?.(sheet), injuryFields(sheet)],
    !track && !Object.keys(character.injuries).length && h("p.muted", t("ui.injury.none")),
  ];
}

/** @param {Sheet} sheet */
export const openCondition = (sheet) => openEditor(sheet, t("ui.sheet.condition"), fields);

/** @param {Sheet} sheet */
export const armorBadges = ({ app, character }) => [
  h("span.badge", icon("shield"), `${t("ui.sheet.armor")} ${character.armor}`),
  app.fromAll("armorBadges", character),
];

/** @param {Sheet} sheet */
export function condition(sheet) {
  const { app, id, character, mine } = sheet;
  const harm = app.fromOne("harm");
  const marks = conditionFields(sheet);
  const leading = leadingTracks(sheet).map((track) => trackRow(sheet, track));
  if (!harm)
    return (
      (marks || leading.length > 0) && sheetSection(t("ui.sheet.condition"), h("div.card.stack", leading, marks), {})
    );
  const { track } = harm;
  const injuries = Object.entries(character.injuries);
  const healer = playing(app) === id ? undefined : playing(app);
  const treat = (/** @type {string} */ injury) => () =>
    app.send({ type: "heal", character: id, amount: 1, injury, by: healer });
  const summary = character.status.text && aside(app.say(character.status.text));
  const facts = h("div.stack.tight.grow", summary, h("div.row.wrap", armorBadges(sheet), harm.badges?.(character)));
  const editable = track ? mine : app.isGm && injuries.length > 0;
  const edit = editable && (() => openCondition(sheet));
  const hurt = mine && button(t("ui.harm"), () => openHarm(app, id), { icon: "bolt" });
  const heal = button(t("ui.heal"), () => openHeal(app, id, healer), { icon: "heart" });
  const usual = () => [
    track && h("div.row.condition", vitals(app, id), facts),
    injuries.map(([key, { words, dormant }]) =>
      h(
        `div.row.tone-${dormant ? "mixed" : "bad"}`,
        { key },
        h("span.emblem", icon("heart")),
        captioned(app.say(words)),
        track && (mine || healer) && buttonFor(app.say(words), t("ui.injury.treat"), treat(key)),
      ),
    ),
    !track && !injuries.length && h("p.muted", t("ui.injury.none")),
  ];
  return sheetSection(
    t("ui.sheet.condition"),
    h(
      "div.card.stack",
      leading,
      harm.card?.(sheet) ?? usual(),
      harm.healing && harm.healing in character.tracks && trackRow(sheet, harm.healing),
      (mine || healer) && character.status.fate !== "dead" && h("div.row.even", hurt, heal),
      app.fromAll("conditionRows", sheet),
      marks,
    ),
    { edit },
  );
}
