// Conditions: one tap marks one, and the GM can make one up.
/** @import { Condition, Marked } from "../../shared/types.js" */
/** @import { Sheet } from "./parts.js" */
import { newId } from "../../shared/connection.js";
import { dotted, t } from "../../shared/i18n.js";
import { bind, chips, textField } from "../kit/fields.js";
import { aside, fold, formDialog, h, smallButton } from "../kit/index.js";
import { cast, party } from "../table/people.js";
import { conditionBadges } from "../table/vitals.js";
import { modifierFields, modifiersInWords } from "./modifiers.js";

/** With more than this, each group is folded away. */
const MOST_OPEN = 8;

/** @param {Sheet} sheet */
function openMakeUp({ app, id, character }) {
  const draft = { condition: newId().slice(0, 12), name: "", modifies: {} };
  formDialog(app, {
    title: t("ui.condition.make_up"),
    action: t("ui.add"),
    body: () => [
      textField(t("ui.title"), ...bind(draft, "name"), { maxlength: 80, autofocus: true }),
      modifierFields(app, Object.keys(character.skills ?? {}), ...bind(draft, "modifies"), -1),
    ],
    command: () => Boolean(draft.name.trim()) && { type: "condition.set", character: id, ...draft },
  });
}

/** @param {Sheet} sheet */
export function conditionFields(sheet) {
  const { app, id, character, parts, isShared, mine } = sheet;
  const makesUp = app.isGm && !isShared;
  const marked = character.conditions;
  if (!mine) return marked.length > 0 && h("div.row.wrap", conditionBadges(app, character));
  // What the GM has made up for one sheet is offered for the others too.
  const others = makesUp ? [...party(app), ...cast(app)].map(([, { made_up }]) => made_up) : [];
  /** @type {Record<string, Marked>} */
  const madeUp = Object.assign({}, ...others, character.made_up);
  /** @type {Record<string, Marked & Partial<Condition>>} */
  const all = { ...parts.conditions, ...madeUp };
  const options = Object.entries(all).map(([id, { name, group }]) => ({
    id,
    group: group || t("log.conditions"),
    label: name,
    disabled: !app.isGm && id in madeUp,
  }));
  function flip(/** @type {string} */ condition) {
    const on = !marked.includes(condition);
    const { name, modifies } = (on && madeUp[condition]) || {};
    return app.send({ type: "condition.set", character: id, condition, on, name, modifies });
  }
  const groups = [...new Set(options.map(({ group }) => group))].map((name) => {
    const own = options.filter(({ group }) => group === name);
    if (Object.keys(parts.conditions).length <= MOST_OPEN) return chips(name, own, marked, flip);
    const conditions = marked.filter((it) => own.some((option) => option.id === it));
    const summary = h(
      "span.row.wrap.marks",
      name,
      " ",
      conditionBadges(app, { conditions, made_up: madeUp }, parts.conditions),
    );
    return fold(`marks:${id}:${name}`, summary, () => chips("", own, marked, flip));
  });
  const told = marked.map((it) => [all[it]?.name, all[it]?.text || modifiersInWords(app, all[it]?.modifies)]);
  const makeUp = smallButton(t("ui.condition.make_up"), () => openMakeUp(sheet), { kind: "quiet", icon: "plus" });
  return (
    (options.length > 0 || makesUp) && [
      groups.length > 0 && h("div.stack.mark-groups", groups),
      told.map(([name, text]) => text && aside(dotted(name, text))),
      makesUp && h("div.row", makeUp),
    ]
  );
}
