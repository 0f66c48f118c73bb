// Kinds of attack, aiming, dodging, and the head's armour.
/** @import { Draft } from "../../hooks.js" */
import { t } from "../../shared/i18n.js";
import { aside, bind, chips, h, icon, named, select, stepper, toggle } from "../../ui/kit/index.js";
import { skillName, skillOptions } from "../../ui/moves/terms.js";
import { isWeapon } from "../../ui/moves/weapons.js";

const RANGE = { min: 0, max: 9999 };

/** @type {SheetModule<"attacks">} */
export default (app, { kinds, unarmed, aimed, piercing }) => {
  const [usual] = Object.keys(kinds);
  const kindOf = (/** @type {Draft | undefined} */ item) =>
    kinds[item ? (item.attack ?? usual) : unarmed] ?? kinds[usual];
  /** @param {Draft} draft */
  const piercingField = (draft) =>
    toggle(
      t("ui.attack.piercing"),
      draft.piercing === true,
      (on) => (draft.piercing = on),
      t("ui.attack.piercing_hint", { count: piercing }),
    );
  return {
    attacks: { unarmed: kinds[unarmed].name, isDefended: (item) => kindOf(item).defended },
    moveFields({ move, terms }) {
      if (!move.form.head) return null;
      const vehicle = app.state.npcs[terms.target ?? ""]?.kind === "vehicle";
      const label = t(vehicle ? "ui.attack.weak_point" : "ui.attack.head", { value: String(aimed).replace("-", "−") });
      const unaware = (/** @type {boolean} */ on) => (terms.dodge = on ? false : undefined);
      return [
        toggle(label, Boolean(terms.head), (on) => (terms.head = on)),
        terms.target && !vehicle && toggle(t("ui.attack.unaware"), terms.dodge === false, unaware),
      ];
    },
    weaponFields(draft, skills) {
      const kind = kindOf(draft);
      const none = { id: "", label: kind.skill ? skillName(app, kind.skill) : t("ui.move.no_skill") };
      return [
        chips(
          t("ui.attack.kind"),
          named(kinds),
          draft.attack ?? (draft.damage && usual),
          (id) => (draft.attack = id === draft.attack ? "" : id),
        ),
        kind.by_strength && aside(t("ui.attack.by_strength")),
        select(
          t("ui.move.skill"),
          draft.skill,
          [none, ...skillOptions(app, [...skills, draft.skill])],
          (id) => (draft.skill = id),
        ),
        stepper(t("ui.attack.rate"), draft.rate || kind.rate, (rate) => (draft.rate = rate), { min: 1, max: 100 }),
        !kind.defended && [
          stepper(
            t("ui.attack.dv"),
            draft.dv || (app.pack.moves[app.pack.attack_move ?? ""]?.form.dv?.default ?? 0),
            (dv) => (draft.dv = dv),
            { min: 1, max: 99 },
          ),
          piercingField(draft),
        ],
      ];
    },
    armorFields: (draft, save = (value) => (draft.head_armor = value)) =>
      stepper(t("log.field.head_armor"), draft.head_armor ?? 0, save, RANGE),
    itemFacts: (item) => [
      isWeapon(item) && kindOf(item).name,
      item.rate && t("ui.attack.rate_is", { rate: item.rate }),
      item.piercing === true && t("ui.attack.piercing"),
      item.head_armor && `${t("log.field.head_armor")} ${item.head_armor}`,
    ],
    armorBadges: ({ head_armor }) =>
      head_armor > 0 && h("span.badge", icon("shield"), `${t("log.field.head_armor")} ${head_armor}`),
    conditionRows: ({ character: { dodges }, mine, save }) =>
      mine &&
      dodges !== undefined &&
      toggle(t("ui.attack.dodges"), dodges, (on) => save({ dodges: on }), t("ui.attack.dodges_hint")),
    blowFields({ more }) {
      if (!("attack" in more)) more.attack = usual;
      const options = [...named(kinds), { id: "", label: t("ui.attack.other") }];
      const pick = (/** @type {string} */ id) =>
        Object.assign(more, { attack: id || undefined }, !id && { head: false, piercing: false });
      return [
        chips(t("ui.attack.kind"), options, more.attack ?? "", pick),
        more.attack && [toggle(t("ui.attack.hits_head"), ...bind(more, "head")), piercingField(more)],
      ];
    },
  };
};
