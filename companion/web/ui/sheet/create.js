/** @import { Draft } from "../../hooks.js" */
import { newId } from "../../shared/connection.js";
import { t } from "../../shared/i18n.js";
import { bind, stepper, textField } from "../kit/fields.js";
import { formDialog, h } from "../kit/index.js";
import { colourField, nextColour, playbookField } from "./parts.js";
import { statFields } from "./stats.js";
import { hasWalk, openWalk } from "./walk.js";

/** Only the name is needed: the rest can wait for the sheet. @param {App} app @param {(id: string) => void} [onCreated] */
export function openCreate(app, onCreated) {
  const { pack } = app;
  const blank = { character: newId().slice(0, 12), name: "" };
  if (hasWalk(app)) return openWalk(app, blank, onCreated);
  /** @type {Draft} */
  const draft = { ...blank, stats: pack.starting_stats, armor: 0 };

  /** @param {Draft} fields */
  function change(fields) {
    const stats = { ...draft.stats, ...pack.playbooks[fields.playbook]?.stats, ...fields.stats };
    Object.assign(draft, fields, { stats });
  }

  const editing = { character: draft, save: change };
  formDialog(app, {
    title: t("ui.create"),
    action: t("ui.create.action"),
    body: () => [
      textField(t("ui.name"), ...bind(draft, "name"), { maxlength: 80, autofocus: true, hint: t("ui.create.hint") }),
      colourField(draft.colour ?? nextColour(app), change),
      playbookField(app, draft.playbook, change),
      statFields(app, editing),
      h(
        "div.stack.tight",
        app.fromAll("createFields", draft),
        app.fromOne("harm")?.track && stepper(t("ui.sheet.armor"), ...bind(draft, "armor"), { min: 0 }),
        app.fromAll("armorFields", draft),
      ),
      app.fromAll("identityFields", editing),
    ],
    command() {
      // With `choices`, a playbook brings its gear.
      const playbook = draft.playbook ? { choices: {} } : { playbook: undefined };
      return Boolean(draft.name.trim()) && { type: "character.create", ...draft, ...playbook };
    },
    done: () => onCreated?.(draft.character),
  });
}
