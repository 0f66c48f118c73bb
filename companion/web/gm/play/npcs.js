// NPCs, groups and vehicles on the table, and blows against them.
/** @import { Npc } from "../../shared/types.js" */
/** @import { App } from "../../ui/app.js" */
import { inOrder } from "../../shared/frames.js";
import { signed, t } from "../../shared/i18n.js";
import { button, empty, iconButton, section, select, toggle } from "../../ui/kit/controls.js";
import { icon } from "../../ui/kit/icons.js";
import { h } from "../../ui/kit/view.js";
import { cast, party } from "../../ui/table/people.js";
import { afterPeek, covered, coveredNote } from "../air.js";
import { archive } from "../parts/archive.js";
import { asOptions, bind, commandDialog, secrecyBadge } from "../parts/forms.js";
import { menuButton } from "../parts/menu.js";
import { blowFields, blowTerms, newBlow, woundScale } from "./harm.js";
import { openNpcForm } from "./npc-form.js";

const ICONS = { npc: "user", group: "party", vehicle: "car" };

/** @param {App} app */
export function npcsPanel(app) {
  const present = cast(app);
  return section(
    t("gm.npc.heading"),
    [
      present.length > 0 &&
        h(
          "div.card.rows",
          null,
          present.map(([id, npc]) => row(app, id, npc)),
        ),
      covered() ? coveredNote(app) : !present.length && h("div.card.blank", null, empty("skull", t("gm.npc.empty"))),
      archive(app, "npc", inOrder(app.state.npcs)),
    ],
    button(t("gm.npc.add"), () => openNpcForm(app), { small: true, icon: "plus" }),
  );
}

/** @param {App} app @param {string} id @param {Npc} npc */
function row(app, id, npc) {
  const { name, kind, dead, harm, hp, max_hp, armor, visibility, passengers = [], bonuses = {} } = npc;
  const riders = passengers.flatMap((rider) => (app.state.characters[rider] ?? app.state.npcs[rider])?.name ?? []);
  const down = hp === 0 && !dead;
  const edit = afterPeek(app, () => openNpcForm(app, id));
  const set = (/** @type {object} */ fields) => () => app.send({ type: "npc.set", npc: id, ...fields });
  const choices = () => [
    { label: t("gm.edit"), icon: "edit", run: edit },
    kind === "vehicle" &&
      app.pack.mechanisms.ramming && { label: t("gm.ram.action"), icon: "car", run: () => openRam(app, id) },
    visibility === "public" && { label: t("gm.make_secret"), icon: "lock", run: set({ visibility: "secret" }) },
    { label: t(dead ? "gm.npc.back" : "gm.npc.out"), icon: dead ? "heart" : "skull", run: set({ dead: !dead }) },
    ...Object.entries(bonuses).map(([bonus, { words }]) => ({
      label: t("gm.npc.drop_bonus", { name: app.say(words) }),
      icon: "close",
      run: () => app.send({ type: "bonus.remove", character: id, bonus }),
    })),
    { label: t("gm.archive"), icon: "trash", run: set({ archived: true }) },
  ];
  return h(
    "article.thing",
    { key: id, "aria-label": name, class: visibility === "secret" && "secret" },
    h("div.thing-face.thing-icon", { class: (dead || down) && "tone-bad" }, icon(dead ? "skull" : ICONS[kind])),
    h(
      "div.thing-text",
      null,
      h("h3", null, h("button.name", { type: "button", onclick: edit }, name)),
      h(
        "div.marks",
        null,
        h("strong", null, hp === undefined ? t("gm.npc.harm_taken", { count: harm ?? 0 }) : `${hp}/${max_hp}`),
        Boolean(armor) && h("span.muted", null, `${t("gm.armor")} ${armor}`),
        dead && h("span.badge.tone-bad", null, t(`gm.npc.dead_${kind}`)),
        down && h("span.badge.tone-bad", null, icon("warning"), downName(app, kind)),
        visibility === "secret" && secrecyBadge(visibility),
        Object.values(bonuses).map(({ value, words }) => h("span.badge", null, `${signed(value)} ${app.say(words)}`)),
      ),
      npc.words && h("p.small.muted", null, app.say(npc.words)),
      riders.length > 0 && h("p.small.muted", null, t("gm.npc.inside", { names: riders.join(", ") })),
    ),
    h(
      "div.thing-actions",
      null,
      visibility === "secret" && iconButton("eye", t("gm.reveal", { name }), set({ visibility: "public" })),
      button(t("gm.harm.short"), () => openNpcHarm(app, id), { small: true, kind: "danger" }),
      menuButton(`npc ${id}`, t("gm.more_for", { name }), choices),
    ),
  );
}

/** What no hit points mean: for a person, whatever the game calls that on a character's sheet. @param {App} app @param {Npc["kind"]} kind */
function downName({ pack }, kind) {
  if (kind === "vehicle") return t("gm.npc.dead_vehicle");
  return pack.tracks[pack.mechanisms.hit_points?.track ?? ""]?.states[0]?.name ?? t("gm.npc.down");
}

/** @param {App} app @param {string} npc */
function openNpcHarm(app, npc) {
  const { name, kind } = app.state.npcs[npc];
  const { harm_clock, npc_harm, ramming } = app.pack.mechanisms;
  const draft = { ...newBlow(), weak_point: false, direct: false };
  commandDialog(app, {
    title: t("gm.harm.title_for", { name }),
    action: t("gm.harm.title"),
    wide: Object.keys(harm_clock?.scale ?? {}).length > 0,
    while: () => app.state.npcs[npc],
    body: () => [
      h("div.blow", null, blowFields(app, draft)),
      kind === "vehicle" && [
        ramming &&
          toggle(
            t("gm.npc.weak_point"),
            ...bind(draft, "weak_point"),
            t("gm.npc.weak_point_hint", { times: ramming.weak_point }),
          ),
        Boolean(npc_harm?.passengers.length) &&
          toggle(t("gm.npc.direct"), ...bind(draft, "direct"), t("gm.npc.direct_hint")),
      ],
      woundScale(app, draft),
    ],
    command: () => ({ type: "npc.harm", npc, ...blowTerms(draft), weak_point: draft.weak_point, direct: draft.direct }),
  });
}

/** @param {App} app @param {string} npc */
function openRam(app, npc) {
  let target = "";
  let dodge = true;
  const targets = () => {
    const inside = [npc, ...(app.truth?.npcs[npc].passengers ?? [])];
    const outside = asOptions([...party(app), ...cast(app)]).filter(({ id }) => !inside.includes(id));
    return [{ id: "", label: t("gm.ram.scenery") }, ...outside];
  };
  commandDialog(app, {
    title: t("gm.ram.title", { name: app.say({ npc }) }),
    action: t("gm.ram.action"),
    while: () => app.state.npcs[npc],
    body: () => [
      select(t("gm.ask.target"), target, targets(), (id) => (target = id)),
      target in app.state.characters &&
        app.pack.mechanisms.ramming?.dodge &&
        toggle(t("gm.ram.dodge"), dodge, (on) => (dodge = on)),
      h("p.small.muted", null, t("gm.ram.about", { dice: app.pack.mechanisms.ramming?.dice ?? "" })),
    ],
    command: () => ({ type: "npc.ram", npc, target: target || undefined, dodge }),
  });
}
