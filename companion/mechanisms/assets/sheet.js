// Cards that players write themselves.
/** @import { Draft } from "../../hooks.js" */
/** @import { Asset } from "../../shared/types.js" */
/** @import { Sheet } from "../../ui/sheet/parts.js" */
import { newId } from "../../shared/connection.js";
import { inOrder } from "../../shared/frames.js";
import { t } from "../../shared/i18n.js";
import { aside, bind, button, captioned, chips, edited, formDialog, h, iconButton } from "../../ui/kit/index.js";
import { named, optionList, stepper, textField, toggle, toggled } from "../../ui/kit/index.js";
import { listSection, sheetSection } from "../../ui/sheet/parts.js";

const PARAGRAPH = { multiline: true, rows: 2, maxlength: 2000 };
const USUAL_TRACK = 4;

/** @param {Sheet["character"]} character */
const cardsOf = ({ assets = {} }) => inOrder(/** @type {Record<string, Asset & { order: number }>} */ (assets));

/** @type {SheetModule<"assets">} */
export default (app, { name: title, kinds }) => {
  const [usual] = Object.keys(kinds);
  const kindOf = (/** @type {{ kind?: string }} */ { kind = usual }) => kinds[kind] ?? kinds[usual];

  /** @param {Draft} draft */
  function fields(draft) {
    const kind = kindOf(draft);
    function pick(/** @type {string} */ id) {
      // A kind's own track comes and goes with it, unless the player has changed its length.
      if (draft.most === (kind.track ? USUAL_TRACK : 0)) draft.most = kinds[id].track ? USUAL_TRACK : 0;
      draft.kind = id;
    }
    const abilities = Array.from({ length: Math.max(kind.abilities, draft.abilities.length) }, (_, at) => {
      const write = (/** @type {string} */ text) =>
        (draft.abilities = Array.from(Object.assign([...draft.abilities], { [at]: text }), (it) => it ?? ""));
      return textField(t("ui.asset.ability", { number: at + 1 }), draft.abilities[at] ?? "", write, PARAGRAPH);
    });
    const length = { min: 0, max: 20, hint: t("ui.asset.track_hint") };
    return [
      Object.keys(kinds).length > 1 && chips(t("ui.progress.kind"), named(kinds), draft.kind, pick),
      kind.text && aside(kind.text),
      textField(t("ui.title"), ...bind(draft, "name"), { maxlength: 80, required: true }),
      abilities,
      textField(t("log.field.notes"), ...bind(draft, "notes"), { ...PARAGRAPH, rows: abilities.length ? 2 : 5 }),
      stepper(kind.track || t("ui.asset.track"), ...bind(draft, "most"), length),
    ];
  }

  /** @param {string} character */
  function openNew(character) {
    const most = kinds[usual].track ? USUAL_TRACK : 0;
    const draft = { asset: newId().slice(0, 12), name: "", kind: usual, notes: "", abilities: [], most };
    formDialog(app, {
      title,
      action: t("ui.add"),
      body: () => fields(draft),
      command() {
        const marked = kindOf(draft).abilities ? [0] : [];
        return Boolean(draft.name.trim()) && { type: "asset.add", character, ...draft, marked };
      },
    });
  }

  /** @param {string} character @param {string} asset @param {Asset} card */
  function openEdit(character, asset, { name = "", kind = usual, notes = "", abilities = [], most = 0 }) {
    const original = { name, kind, notes, abilities, most };
    const draft = { ...original };
    const remove = () => app.send({ type: "asset.set", character, asset, remove: true });
    formDialog(app, {
      title: name,
      action: t("ui.save"),
      while: () => app.state.characters[character]?.assets?.[asset],
      body: () => fields(draft),
      footer: () => button(t("ui.skill.remove"), remove, { icon: "trash", kind: "danger" }),
      command() {
        const changes = edited(draft, original);
        if (!draft.name.trim()) return false;
        return !Object.keys(changes).length || { type: "asset.set", character, asset, ...changes };
      },
    });
  }

  /** @param {Sheet} sheet @param {string} asset @param {Asset} card */
  function cardView({ id, mine }, asset, card) {
    const { name = "", notes, abilities = [], marked = [], ready = false, most, value = 0 } = card;
    const kind = kindOf(card);
    const set = (/** @type {Draft} */ changes) =>
      app.send({ type: "asset.set", character: id, asset, ...changes }, { again: true });
    const options = Array.from({ length: Math.max(kind.abilities, abilities.length) }, (_, at) => ({
      id: String(at),
      label: h("span.small.written", abilities[at] || t("ui.asset.ability", { number: at + 1 })),
      disabled: !mine,
    }));
    const had = marked.map(String);
    const track = kind.track || t("ui.asset.track");
    const step = (/** @type {number} */ next, by = next - value) => set({ by });
    return h(
      "article.card.stack.tight",
      { key: asset, "aria-label": name },
      h(
        "div.row",
        captioned(name, Object.keys(kinds).length > 1 && kind.name),
        !mine && ready && h("span.badge.tone-good", kind.ready),
        mine && iconButton("edit", `${t("ui.edit")}: ${name}`, () => openEdit(id, asset, card)),
      ),
      notes && h("p.small.written", notes),
      options.length > 0 && optionList("", options, had, (at) => set({ marked: toggled(had, at).map(Number) })),
      mine && kind.ready && toggle(kind.ready, ready, (on) => set({ ready: on })),
      most &&
        (mine
          ? stepper(track, value, step, { min: 0, max: most, hint: `${value}/${most}` })
          : h("p.row.spread", track, " ", h("b", `${value}/${most}`))),
    );
  }

  return {
    sheetSection(sheet) {
      const cards = cardsOf(sheet.character).map(([id, card]) => cardView(sheet, id, card));
      const add = sheet.mine && (() => openNew(sheet.id));
      return [45, cards.length ? sheetSection(title, cards, { add }) : add && listSection(title, [], { add })];
    },
    moveFields({ character, move, terms }) {
      if (!move.form.asset) return null;
      const tracked = cardsOf(character).filter(([, { most }]) => most);
      if (!tracked.some(([id]) => id === terms.asset)) terms.asset = tracked.at(0)?.[0];
      const options = tracked.map(([id, { name, value, most }]) => ({ id, label: name, hint: `${value}/${most}` }));
      return options.length ? chips(title, options, ...bind(terms, "asset")) : aside(t("ui.asset.none"));
    },
    moveIncomplete: (move, terms) => Boolean(move.form.asset) && !terms.asset,
    describe: ({ type }) => type.startsWith("asset.") && title,
  };
};
