// Saved actions: plain URLs for a Stream Deck, Streamer.bot or Bitfocus Companion.
/** @import { ById } from "../../shared/types.js" */
/** @import { App } from "../../ui/app.js" */
import { inOrder } from "../../shared/frames.js";
import { signed, t } from "../../shared/i18n.js";
import { button, captioned, iconButton, select, stepper, textField } from "../../ui/kit/controls.js";
import { h } from "../../ui/kit/view.js";
import { party } from "../../ui/table/people.js";
import { afterPeek, covered, coveredNote } from "../air.js";
import { copyLink } from "../parts/clipboard.js";
import { asOptions, bind, box, commandDialog, steps } from "../parts/forms.js";
import { takesHarm } from "../play/harm.js";

/** The commands on offer, and the fields that each one takes. @type {ById<string[]>} */
const OFFERS = {
  "clock.tick": ["clock", "by"],
  "clock.reveal": ["clock"],
  harm: ["character", "amount"],
  heal: ["character", "amount"],
  roll: ["formula"],
  move: ["character", "move"],
  "table.draw": ["table"],
  "story.mark": [],
  "time.pass": [],
  "show.clear": [],
};

/** @param {string} id */
const copyAction = (id) => copyLink("buttons", ({ buttons }) => buttons.url.replace("/do/ACTION", `/do/${id}`));

/** A whole number as a number, and anything else as dice. @param {string} typed */
const amountOf = (typed) => (/^\d+$/.test(typed.trim()) ? Number(typed) : typed.trim());

/** @param {string} type */
const kindName = (type) => (type in OFFERS ? t(`gm.action.${type.replace(".", "_")}`) : type);

/** @param {App} app */
export function actionsView(app) {
  /** @param {string} id @param {string} name @param {string} hint @param {boolean} [saved] */
  const row = (id, name, hint, saved) =>
    h(
      "li.line.action",
      { key: id },
      captioned(name, hint),
      button(t("gm.action.copy"), () => copyAction(id), { small: true, icon: "copy" }),
      saved &&
        iconButton("trash", t("gm.action.delete", { name }), () => app.send({ type: "action.delete", action: id })),
    );
  return h(
    "div.halves",
    null,
    box(
      "bolt",
      t("gm.action.title"),
      h(
        "ul.plain.rows",
        null,
        row("clear", t("gm.keys.clear"), t("gm.action.built_in")),
        row("undo", t("gm.bar.undo"), t("gm.action.built_in")),
        Object.entries(app.state.actions).map(([id, { name, command }]) => row(id, name, kindName(command.type), true)),
      ),
      covered() && coveredNote(app),
      h(
        "div.row",
        null,
        button(
          t("gm.action.add"),
          afterPeek(app, () => openActionForm(app)),
          { kind: "primary", icon: "plus" },
        ),
      ),
    ),
    box(
      "info",
      t("gm.action.how"),
      steps(t("gm.action.step_copy"), t("gm.action.step_paste")),
      h("p.small.muted", null, t("gm.action.safety")),
    ),
  );
}

/** @param {App} app */
function openActionForm(app) {
  const { moves, tables, mechanisms } = app.pack;
  const draft = {
    name: "",
    type: "",
    clock: "",
    character: "",
    move: "",
    table: "",
    by: 1,
    amount: "1",
    formula: app.pack.dice,
  };
  // A button cannot ask anything, so it offers only the moves that need no more than the dice.
  const simple = Object.entries(moves).filter(
    ([, { form, passive }]) =>
      !passive && form.faces && form.target !== "character" && !form.stat.length && !form.number,
  );
  /** @type {ById<{ id: string, label: string }[]>} */
  const lists = {
    clock: asOptions(inOrder(app.state.clocks).filter(([, { archived }]) => !archived)),
    character: asOptions(party(app)),
    move: asOptions(simple),
    table: asOptions(Object.entries(tables).filter(([, { roll }]) => roll)),
  };
  /** @type {ById<unknown>} */
  const needs = { harm: takesHarm(app), heal: takesHarm(app), "time.pass": mechanisms.harm_clock };
  const kinds = Object.keys(OFFERS)
    .filter((type) => (!(type in needs) || needs[type]) && OFFERS[type].every((name) => lists[name]?.length !== 0))
    .map((id) => ({ id, label: kindName(id) }));
  /** @type {ById<any>} */
  const values = Object.assign(
    draft,
    { type: kinds[0].id },
    ...Object.entries(lists).map(([name, list]) => ({ [name]: list[0]?.id })),
  );
  /** @param {string} name */
  function control(name) {
    if (name === "by")
      return stepper(t("gm.action.field_by"), ...bind(draft, "by"), { min: -24, max: 24, signed: true });
    const set = (/** @type {string} */ value) => (values[name] = value);
    const label = t(`gm.action.field_${name}`);
    return lists[name]
      ? select(label, values[name], lists[name], set)
      : textField(label, values[name], set, { required: true });
  }
  /** @param {string} name */
  const said = (name) =>
    lists[name]?.find(({ id }) => id === values[name])?.label ?? (name === "by" ? signed(draft.by) : values[name]);
  const suggested = () => (OFFERS[draft.type].map(said).join(" · ") || kindName(draft.type)).slice(0, 80);
  commandDialog(app, {
    title: t("gm.action.add"),
    action: t("gm.save"),
    body: () => [
      select(t("gm.action.does"), draft.type, kinds, (type) => (draft.type = type)),
      OFFERS[draft.type].map((name) => h("div", { key: name }, control(name))),
      textField(t("gm.name"), ...bind(draft, "name"), { maxlength: 80, placeholder: suggested() }),
    ],
    command() {
      const fields = OFFERS[draft.type].map((name) => [
        name,
        name === "amount" ? amountOf(draft.amount) : values[name],
      ]);
      return {
        type: "action.save",
        name: draft.name.trim() || suggested(),
        command: { type: draft.type, ...Object.fromEntries(fields) },
      };
    },
  });
}
