/** @import { Sheet } from "./parts.js" */
import { language, t } from "../../shared/i18n.js";
import { bind, chips, select, stepper, textField } from "../kit/fields.js";
import { aside, button, captioned, formDialog, h, iconButton } from "../kit/index.js";
import { openMove } from "../moves/form.js";
import { listedSkill, skillName, skillOptions } from "../moves/terms.js";
import { listSection, sheetOf } from "./parts.js";

const MOST_CHIPS = 12;

/** The key of the skill that a typed name means: one of the character's, one of the pack's, or a new one. @param {Sheet} sheet @param {string} name */
function skillKey({ app, character }, name) {
  const typed = name.trim().replace(/\s+/g, " ");
  const keys = Object.keys({ ...character.skills, ...app.fromOne("checkTerms")?.skills });
  const same = (/** @type {string} */ other) => other.toLowerCase() === typed.toLowerCase();
  return keys.find((key) => same(key) || same(skillName(app, key))) ?? typed;
}

/** Sets a skill outright, or buys a new one's first level. @param {Sheet} sheet @param {string} [known] */
function openSkill({ app, id, isNpc }, known) {
  const [terms, training] = [app.fromOne("checkTerms"), isNpc ? undefined : app.fromOne("training")];
  const sheet = () => sheetOf(app, id);
  /** Only what the player has touched is sent, so that the rest stays as the sheet or the pack has it. */
  const draft = /** @type {{ name: string, picked?: string, level?: number, kind?: string }} */ ({ name: "" });
  const skill = () => known ?? draft.picked ?? skillKey(sheet(), draft.name);
  const has = (key = skill()) => Object.hasOwn(sheet().character.skills, key);
  const level = () => draft.level ?? (has() ? sheet().character.skills[skill()] : 1);
  const owned = () => Object.keys(sheet().character.skills);
  const listed = () => skillOptions(app, owned()).filter(({ id }) => !has(id));
  function rename(/** @type {string} */ name) {
    if (draft.picked) draft.kind = undefined;
    Object.assign(draft, { name, picked: undefined });
    if (has()) draft.level = draft.kind = undefined;
  }
  function pick(/** @type {string} */ id) {
    rename(id && skillName(app, id));
    if (id) Object.assign(draft, { picked: id, kind: listedSkill(app, id)?.ladder ?? undefined });
  }
  const stat = () => app.pack.stats[listedSkill(app, skill())?.stat ?? ""]?.name;
  const picker = () =>
    listed().length > MOST_CHIPS
      ? select(t("ui.skill.pick"), draft.picked, [{ id: "", label: "…" }, ...listed()], pick)
      : chips("", listed(), skill(), pick);
  const remove = () => sheet().save({ skills: { [skill()]: 0 } });
  formDialog(app, {
    title: known ? skillName(app, known) : t("ui.skill.new"),
    action: t("ui.save"),
    while: () => sheet().character?.skills,
    body: () => [
      !known && [
        picker(),
        textField(t("ui.skill.name"), draft.name, rename, { maxlength: 80, hint: has() && t("ui.skill.had") }),
      ],
      stat() && aside(t("ui.skill.stat", { stat: stat() })),
      stepper(t("ui.skill.level"), level(), (typed) => (draft.level = typed), { min: 1, max: terms?.skill_max }),
      training?.kindField(sheet(), skill(), ...bind(draft, "kind")),
    ],
    footer: (close) => [
      known && button(t("ui.skill.remove"), async () => (await remove()) && close(), { kind: "danger" }),
      !has() && level() === 1 && training?.buyButton(sheet(), skill(), draft.kind, close),
    ],
    command: () =>
      Boolean(skill()) &&
      sheet().setting({
        // An offline phone may not know that the character has the skill, and `add_skills` keeps its level.
        [isNpc || (has() && draft.level !== undefined) ? "skills" : "add_skills"]: { [skill()]: level() },
        ...(draft.kind && training?.saved(skill(), draft.kind)),
      }),
  });
}

/** @param {Sheet} sheet */
export function skills(sheet) {
  const { app, character, mine } = sheet;
  const training = sheet.isNpc ? undefined : app.fromOne("training");
  if (!training && !app.fromOne("checkTerms")) return null;
  const sorted = Object.keys(character.skills).sort((one, other) =>
    skillName(app, one).localeCompare(skillName(app, other), language()),
  );
  const check = (sheet.isNpc ? Object.keys(app.pack.moves) : character.moves).find(
    (move) => app.pack.moves[move]?.form.skill?.default === null,
  );
  const rows = sorted.map((skill) => {
    const [name, level] = [skillName(app, skill), character.skills[skill]];
    const about = [h("b.emblem", level), captioned(name, training?.note(character, skill))];
    const onclick = () => openMove(app, { character: sheet.id, move: check ?? "", terms: { skill } });
    const roll = { "aria-label": `${t("ui.roll")}: ${name} ${level}`, onclick };
    const edit = iconButton("edit", `${t("ui.edit")}: ${name}`, () => openSkill(sheet, skill));
    return h(
      "div.line",
      { key: skill },
      mine && check ? h("button.row.grow.skill.tone-accent", roll, about) : about,
      mine && [training?.raiseButton(sheet, skill), edit],
    );
  });
  return listSection(t("ui.sheet.skills"), rows, { add: mine && (() => openSkill(sheet)) });
}
