/** @import { Sheet } from "./parts.js" */
import { language, t } from "../../shared/i18n.js";
import { button, captioned, chips, iconButton, named, section, stepper, textField } from "../kit/controls.js";
import { confirmDialog, openDialog } from "../kit/dialogs.js";
import { h } from "../kit/view.js";
import { openMove } from "../moves/form.js";
import { skillName } from "../moves/terms.js";
import { sectionButton, sheetOf } from "./parts.js";

/** The key of the skill that a typed name means: one of the character's, one of the pack's, or a new one. @param {Sheet} sheet @param {string} name */
function skillKey({ app, character }, name) {
  const typed = name.trim().replace(/\s+/g, " ");
  const keys = Object.keys({ ...character.skills, ...app.pack.mechanisms.checks?.skills });
  const same = (/** @type {string} */ other) => other.toLowerCase() === typed.toLowerCase();
  return keys.find((key) => same(key) || same(skillName(app, key))) ?? typed;
}

/** Sets a skill outright, or buys a new one's first level. @param {Sheet} sheet @param {string} [known] */
function openSkill({ app, id, save }, known) {
  const { checks, ladders } = app.pack.mechanisms;
  const character = () => app.state.characters[id];
  /** Only what the player has touched is sent, so that the rest stays as the sheet or the pack has it. */
  const draft = /** @type {{ name: string, level?: number, ladder?: string }} */ ({ name: "" });
  const skill = () => known ?? skillKey(sheetOf(app, id), draft.name);
  const had = () => Object.hasOwn(character().skills, skill());
  const level = () => draft.level ?? (had() ? character().skills[skill()] : 1);
  const ladder = () =>
    draft.ladder ??
    (had() ? character().ladders[skill()] : checks?.skills[skill()]?.ladder) ??
    Object.keys(ladders?.kinds ?? {})[0];
  const listed = () => named(checks?.skills ?? {}).filter(({ id }) => !Object.hasOwn(character().skills, id));
  function rename(/** @type {string} */ name) {
    draft.name = name;
    if (had()) draft.level = draft.ladder = undefined;
  }
  const set = () =>
    save({
      // This phone may not know that the character has the skill, as when it is offline.
      [had() && draft.level !== undefined ? "skills" : "add_skills"]: { [skill()]: level() },
      ladders: draft.ladder ? { [skill()]: draft.ladder } : {},
    });
  const remove = () => save({ skills: { [skill()]: 0 } });
  const buy = () => app.send({ type: "skill.raise", character: id, skill: skill(), to: 1, ladder: draft.ladder });
  openDialog({
    title: known ? skillName(app, known) : t("ui.skill.new"),
    while: character,
    body: () => [
      !known && [
        textField(t("ui.skill.name"), draft.name, rename, { maxlength: 80, hint: had() && t("ui.skill.had") }),
        chips("", listed(), skill(), (pick) => rename(skillName(app, pick))),
      ],
      stepper(t("ui.skill.level"), level(), (typed) => (draft.level = typed), { min: 1, max: checks?.skill_max }),
      ladders && chips(t("ui.skill.kind"), named(ladders.kinds), ladder(), (pick) => (draft.ladder = pick)),
    ],
    footer: (close) => [
      known && button(t("ui.skill.remove"), async () => (await remove()) && close(), { kind: "danger" }),
      !had() &&
        ladders &&
        level() === 1 &&
        button(
          t("ui.skill.buy", { track: app.pack.tracks[ladders.track].name }),
          async () => (await buy()) && close(),
          { disabled: !skill() },
        ),
      button(t("ui.save"), null, { kind: "primary", submit: true, disabled: !skill() }),
    ],
    submit: async (close) => (await set()) && close(),
  });
}

/** @param {Sheet} sheet @param {string} skill */
function raiseButton({ app, id, character }, skill) {
  const track = app.pack.mechanisms.ladders?.track;
  const cost = character.next_cost[skill];
  if (!track || cost === undefined) return null;
  const params = {
    skill: skillName(app, skill),
    level: character.skills[skill] + 1,
    cost,
    track: app.pack.tracks[track].name,
  };
  const raise = async () =>
    (await confirmDialog({ title: params.skill, text: t("ui.skill.raise", params), action: t("ui.confirm") })) &&
    app.send({ type: "skill.raise", character: id, skill, to: params.level });
  return button(`${cost} ${params.track}`, raise, {
    small: true,
    icon: "up",
    disabled: character.tracks[track] < cost,
    "aria-label": t("ui.skill.raise", params),
  });
}

/** @param {Sheet} sheet */
export function skills(sheet) {
  const { app, character, mine } = sheet;
  const { checks, ladders } = app.pack.mechanisms;
  if (!checks && !ladders) return null;
  const sorted = Object.keys(character.skills).sort((one, other) =>
    skillName(app, one).localeCompare(skillName(app, other), language()),
  );
  const check = character.moves.find((move) => app.pack.moves[move]?.form.skill?.default === null);
  const rows = sorted.map((skill) => {
    const [name, ladder] = [skillName(app, skill), character.ladders[skill]];
    const about = [
      h("b.emblem", null, character.skills[skill]),
      captioned(name, ladder !== Object.keys(ladders?.kinds ?? {})[0] && ladders?.kinds[ladder]?.name),
    ];
    const roll = () => openMove(app, { character: sheet.id, move: check ?? "", terms: { skill } });
    return h(
      "div.line",
      { key: skill },
      mine && check
        ? h(
            "button.row.grow.skill",
            { type: "button", "aria-label": `${t("ui.roll")}: ${name} ${character.skills[skill]}`, onclick: roll },
            about,
          )
        : about,
      mine && [
        raiseButton(sheet, skill),
        iconButton("edit", `${t("ui.edit")}: ${name}`, () => openSkill(sheet, skill)),
      ],
    );
  });
  return section(
    t("ui.sheet.skills"),
    h("div.card.rows", null, rows.length ? rows : h("p.muted", null, t("ui.none_yet"))),
    mine && sectionButton("ui.add", t("ui.sheet.skills"), () => openSkill(sheet)),
  );
}
