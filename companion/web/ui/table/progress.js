// The forms that start a progress track and change what it is.
/** @import { Draft } from "../../hooks.js" */
/** @import { ProgressRules } from "../../shared/types.js" */
import { newId } from "../../shared/connection.js";
import { t } from "../../shared/i18n.js";
import { asOptions, bind, chips, edited, named, stepper, textField } from "../kit/fields.js";
import { aside, formDialog } from "../kit/index.js";
import { party } from "./people.js";

/** Only a game that has them has any tracks. @param {App} app */
export const rulesOf = (app) => /** @type {ProgressRules} */ (app.pack.progress);

/** @param {App} app @param {Draft} draft */
function progressFields(app, draft) {
  const { kinds, ranks } = rulesOf(app);
  const owners = [{ id: "", label: t("ui.progress.everybody") }, ...asOptions(party(app))];
  return [
    textField(t("ui.title"), ...bind(draft, "name"), { maxlength: 80, autofocus: true }),
    Object.keys(kinds).length > 1 && chips(t("ui.progress.kind"), named(kinds), ...bind(draft, "kind")),
    chips(t("ui.progress.rank"), named(ranks), ...bind(draft, "rank")),
    ranks[draft.rank]?.text && aside(ranks[draft.rank].text),
    owners.length > 2 && chips(t("ui.progress.owner"), owners, ...bind(draft, "owner")),
  ];
}

/** Starts a track. @param {App} app @param {{ kind?: string, onCreated?: (id: string) => unknown }} [options] */
export function openProgressForm(app, { kind, onCreated } = {}) {
  const { kinds, ranks } = rulesOf(app);
  const progress = newId().slice(0, 12);
  const draft = { name: "", rank: Object.keys(ranks)[0], kind: kind ?? Object.keys(kinds).at(0), owner: "" };
  formDialog(app, {
    title: t("ui.progress.new"),
    action: t("ui.progress.start"),
    while: () => app.pack.progress,
    body: () => progressFields(app, draft),
    command: () => Boolean(draft.name.trim()) && { type: "progress.create", progress, ...draft },
    done: () => onCreated?.(progress),
  });
}

/** @param {App} app @param {string} progress */
export function openProgressEdit(app, progress) {
  const { name, rank, kind, owner = "", ticks } = app.state.progress[progress];
  const original = { name, rank, kind, owner, ticks };
  const [draft, rules] = [{ ...original }, rulesOf(app)];
  formDialog(app, {
    title: name,
    action: t("ui.save"),
    while: () => app.state.progress[progress],
    body: () => [
      progressFields(app, draft),
      stepper(t("ui.progress.ticks"), ...bind(draft, "ticks"), { min: 0, max: rules.boxes * rules.ticks }),
    ],
    command() {
      const changes = edited(draft, original);
      if (!draft.name.trim()) return false;
      return !Object.keys(changes).length || { type: "progress.set", progress, ...changes };
    },
  });
}
