/** @import { ById } from "../../shared/types.js" */
/** @import { App } from "../app.js" */
import { newId } from "../../shared/connection.js";
import { t } from "../../shared/i18n.js";
import { button, stepper, textField } from "../kit/controls.js";
import { openDialog } from "../kit/dialogs.js";
import { h } from "../kit/view.js";
import { COLOURS, colourField, playbookField, statFields, styleFields } from "./parts.js";

/** Where a stat that is never negative starts. */
const MIDDLING = 5;

/** Only the name is needed: the rest can wait for the sheet. @param {App} app @param {(id: string) => void} [onCreated] */
export function openCreate(app, onCreated) {
  const { pack } = app;
  const { harm_clock: clock, hit_points: points } = pack.mechanisms;
  const taken = Object.values(app.state.characters).map(({ colour }) => colour);
  const usual = Object.entries(pack.stats).map(([id, { min, max }]) => [
    id,
    Math.min(max, min < 0 ? 0 : Math.max(min, Math.min(MIDDLING, Math.floor(max / 2)))),
  ]);
  /** @type {ById<any>} */
  const draft = {
    character: newId().slice(0, 12),
    name: "",
    colour: Object.values(COLOURS).find((colour) => !taken.includes(colour)) ?? COLOURS.blue,
    stats: Object.fromEntries(usual),
    highlights: [],
    styles: [],
    armor: 0,
    hp: points ? pack.tracks[points.track].start : undefined,
  };

  /** @param {ById<any>} fields */
  function change(fields) {
    const stats = { ...draft.stats, ...pack.playbooks[fields.playbook]?.stats, ...fields.stats };
    Object.assign(draft, fields, { stats });
  }

  /** @param {() => void} close */
  async function submit(close) {
    if (!(await app.send({ type: "character.create", ...draft, playbook: draft.playbook || undefined }))) return;
    close();
    onCreated?.(draft.character);
  }

  openDialog({
    title: t("ui.create"),
    body: () => [
      textField(t("ui.name"), draft.name, (name) => change({ name }), {
        maxlength: 80,
        autofocus: true,
        hint: t("ui.create.hint"),
      }),
      colourField(draft.colour, change),
      playbookField(app, draft.playbook, change),
      statFields(app, { stats: draft.stats, highlights: draft.highlights }, { save: change }),
      h(
        "div.stack.tight",
        null,
        points &&
          stepper(t("ui.sheet.maximum", { track: pack.tracks[points.track].name }), draft.hp, (hp) => change({ hp }), {
            min: 1,
            max: 10_000,
          }),
        (points || clock) && stepper(t("ui.sheet.armor"), draft.armor, (armor) => change({ armor }), { min: 0 }),
      ),
      styleFields(app, draft.styles, change),
    ],
    footer: () => button(t("ui.create.action"), null, { kind: "primary", submit: true, disabled: !draft.name.trim() }),
    submit,
  });
}
