// Harm as the GM deals it, to a character or an NPC.
/** @import { Form } from "../../ui/kit/index.js" */
import { t } from "../../shared/i18n.js";
import { asOptions, bind, chips, select, worded } from "../../ui/kit/fields.js";
import { h } from "../../ui/kit/index.js";
import { Blow } from "../../ui/sheet/harm.js";
import { cast, party } from "../../ui/table/people.js";
import { commandDialog, nobody } from "../parts/forms.js";

/**
 * @param {App} app @param {Blow} blow
 * @param {Omit<Form, "action" | "body"> & { fields: () => Child, before?: () => Child }} form
 */
function blowDialog(app, blow, { fields, before, ...form }) {
  const examples = app.fromOne("gmHarm")?.examples;
  commandDialog(app, {
    ...form,
    action: t("gm.harm.title"),
    wide: Boolean(examples),
    body: () => [before?.(), h("div.stack.blow", blow.fields()), fields(), examples && examples(blow)],
  });
}

/** @param {App} app @param {string} [victim] */
export function openDealHarm(app, victim) {
  const blow = new Blow(app, true);
  const draft = { character: victim ?? "", by: "", suffer: "usual" };
  const move = app.pack.moves[blow.harm?.move ?? ""];
  const calls = worded("gm.harm.suffer_", ["usual", "always", "never"]);
  const others = () => asOptions([...party(app, draft.character), ...cast(app)]);
  blowDialog(app, blow, {
    title: victim ? t("gm.harm.title_for", { name: app.say({ character: victim }) }) : t("gm.harm.title"),
    before: () => !victim && chips(t("gm.who"), asOptions(party(app)), ...bind(draft, "character")),
    fields: () => [
      blow.nameField(),
      h(
        "div.pair",
        select(t("gm.harm.by"), draft.by, [nobody(), ...others()], (by) => (draft.by = by)),
        move && select(t("gm.harm.suffer", { move: move.name }), draft.suffer, calls, (id) => (draft.suffer = id)),
      ),
    ],
    command: () =>
      Boolean(draft.character) && {
        type: "harm",
        character: draft.character,
        ...blow.terms,
        name: blow.name,
        by: draft.by || undefined,
        suffer: { always: true, never: false }[draft.suffer],
      },
  });
}

/** @param {App} app @param {string} npc */
export function openNpcHarm(app, npc) {
  const [blow, draft] = [new Blow(app, true), {}];
  blowDialog(app, blow, {
    title: t("gm.harm.title_for", { name: app.state.npcs[npc].name }),
    while: () => app.state.npcs[npc],
    fields: () => app.fromAll("npcHarmFields", app.state.npcs[npc], draft),
    command: () => ({ type: "npc.harm", npc, ...blow.terms, ...draft }),
  });
}
