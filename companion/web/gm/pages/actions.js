// Saved actions: plain URLs for a Stream Deck, Streamer.bot or Bitfocus Companion.
/** @import { ById } from "../../shared/types.js" */
/** @import { Option } from "../../ui/kit/fields.js" */
import { inOrder } from "../../shared/frames.js";
import { signed, t } from "../../shared/i18n.js";
import { asOptions, bind, select, stepper, textField } from "../../ui/kit/fields.js";
import { aside, captioned, h, iconButton, smallButton } from "../../ui/kit/index.js";
import { party } from "../../ui/table/people.js";
import { afterPeek, covered, coveredNote } from "../air.js";
import { copyLink } from "../parts/clipboard.js";
import { box, buttonRow, commandDialog, steps } from "../parts/forms.js";

/** The commands on offer, and the fields that each one takes. @param {App} app @returns {ById<string[]>} */
const offered = (app) => ({
  "clock.tick": ["clock", "by"],
  "clock.reveal": ["clock"],
  ...(app.fromOne("harm") && { harm: ["character", "amount"], heal: ["character", "amount"] }),
  roll: ["formula"],
  move: ["character", "move"],
  "table.draw": ["table"],
  "story.mark": [],
  "turns.next": [],
  ...Object.fromEntries(app.fromAll("savedActions").flatMap((types) => types.map((type) => [type, []]))),
  "show.clear": [],
});

/** @param {string} id */
const copyAction = (id) => copyLink("buttons", ({ buttons }) => buttons.url.replace("/do/ACTION", `/do/${id}`));

/** A whole number as a number, and anything else as dice. @param {string} typed */
const amountOf = (typed) => (/^\d+$/.test(typed.trim()) ? Number(typed) : typed.trim());

/** A script may have saved any command, and most have no words. @param {string} type */
function kindName(type) {
  const key = `gm.action.${type.replace(".", "_")}`;
  return t(key) === key ? type : t(key);
}

/** @param {App} app */
export function actionsView(app) {
  /** @param {string} id @param {string} name @param {string} hint @param {boolean} [saved] */
  const row = (id, name, hint, saved) =>
    h(
      "li.line.action",
      { key: id },
      captioned(name, hint),
      smallButton(t("gm.action.copy"), () => copyAction(id), { icon: "copy" }),
      saved &&
        iconButton("trash", t("gm.action.delete", { name }), () => app.send({ type: "action.delete", action: id })),
    );
  const add = afterPeek(app, () => openActionForm(app));
  const guide = steps(t("gm.action.step_copy"), t("gm.action.step_paste"));
  const how = box("info", t("gm.action.how"), guide, aside(t("gm.action.safety")));
  return h(
    "div.halves",
    box(
      "bolt",
      t("gm.action.title"),
      h(
        "ul.plain.rows",
        row("clear", t("gm.keys.clear"), t("gm.action.built_in")),
        row("undo", t("gm.bar.undo"), t("gm.action.built_in")),
        Object.entries(app.state.actions).map(([id, { name, command }]) => row(id, name, kindName(command.type), true)),
      ),
      covered() && coveredNote(app),
      buttonRow(t("gm.action.add"), add, { kind: "primary", icon: "plus" }),
    ),
    how,
  );
}

/** @param {App} app */
function openActionForm(app) {
  const { moves, tables } = app.pack;
  const offers = offered(app);
  // A button cannot ask anything, so it offers only the moves that need no more than the dice.
  const simple = Object.entries(moves).filter(
    ([, { form, passive }]) =>
      !passive && form.faces && form.target !== "character" && !form.stat.length && !form.number,
  );
  /** @type {ById<Option[]>} */
  const lists = {
    clock: asOptions(inOrder(app.state.clocks).filter(([, { archived }]) => !archived)),
    character: asOptions(party(app)),
    move: asOptions(simple),
    table: asOptions(Object.entries(tables).filter(([, { roll }]) => roll)),
  };
  const kinds = Object.keys(offers)
    .filter((type) => offers[type].every((name) => lists[name]?.length !== 0))
    .map((id) => ({ id, label: kindName(id) }));
  /** @type {ById<any>} */
  const draft = { name: "", type: kinds[0].id, by: 1, amount: "1", formula: app.pack.dice };
  for (const [name, list] of Object.entries(lists)) draft[name] = list[0]?.id;
  /** @param {string} name */
  function control(name) {
    if (name === "by")
      return stepper(t("gm.action.field_by"), ...bind(draft, "by"), { min: -24, max: 24, signed: true });
    const [value, set] = bind(draft, name);
    const label = t(`gm.action.field_${name}`);
    return lists[name] ? select(label, value, lists[name], set) : textField(label, value, set, { required: true });
  }
  /** @param {string} name */
  const said = (name) =>
    lists[name]?.find(({ id }) => id === draft[name])?.label ?? (name === "by" ? signed(draft.by) : draft[name]);
  const suggested = () => (offers[draft.type].map(said).join(" · ") || kindName(draft.type)).slice(0, 80);
  commandDialog(app, {
    title: t("gm.action.add"),
    action: t("gm.save"),
    body: () => [
      select(t("gm.action.does"), draft.type, kinds, (type) => (draft.type = type)),
      offers[draft.type].map((name) => h("div", { key: name }, control(name))),
      textField(t("gm.name"), ...bind(draft, "name"), { maxlength: 80, placeholder: suggested() }),
    ],
    command() {
      const fields = offers[draft.type].map((name) => [name, name === "amount" ? amountOf(draft.amount) : draft[name]]);
      const command = { type: draft.type, ...Object.fromEntries(fields) };
      return { type: "action.save", name: draft.name.trim() || suggested(), command };
    },
  });
}
