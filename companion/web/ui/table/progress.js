// Progress tracks: vows, journeys and fights, which anybody at the table may change.
/** @import { Draft } from "../../hooks.js" */
import { newId } from "../../shared/connection.js";
import { t } from "../../shared/i18n.js";
import { bind, chips, named, textField } from "../kit/fields.js";
import { formDialog } from "../kit/index.js";

/** @param {App} app @param {Draft} draft */
function progressFields({ pack }, draft) {
  const { kinds = {}, ranks = {} } = pack.progress ?? {};
  return [
    textField(t("ui.title"), ...bind(draft, "name"), { maxlength: 80, autofocus: true }),
    Object.keys(kinds).length > 1 && chips(t("ui.progress.kind"), named(kinds), ...bind(draft, "kind")),
    chips(t("ui.progress.rank"), named(ranks), ...bind(draft, "rank")),
  ];
}

/** Starts a track. @param {App} app @param {{ kind?: string, onCreated?: (id: string) => unknown }} [options] */
export function openProgressForm(app, { kind, onCreated } = {}) {
  const { kinds = {}, ranks = {} } = app.pack.progress ?? {};
  const progress = newId().slice(0, 12);
  const draft = { name: "", rank: Object.keys(ranks)[0], kind: kind ?? Object.keys(kinds).at(0) };
  formDialog(app, {
    title: t("ui.progress.new"),
    action: t("ui.progress.start"),
    body: () => progressFields(app, draft),
    command: () => Boolean(draft.name.trim()) && { type: "progress.create", progress, ...draft },
    done: () => onCreated?.(progress),
  });
}
