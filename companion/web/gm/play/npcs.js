// NPCs, groups and vehicles on the table.
/** @import { Npc } from "../../shared/types.js" */
import { signed, t } from "../../shared/i18n.js";
import { aside, h, icon, iconButton, smallButton } from "../../ui/kit/index.js";
import { openAttack } from "../../ui/moves/attack.js";
import { cast } from "../../ui/table/people.js";
import { avatar } from "../../ui/table/pictures.js";
import { conditionBadges, npcIcon } from "../../ui/table/vitals.js";
import { afterPeek } from "../air.js";
import { openHandout } from "../pages/handouts.js";
import { secrecyBadge } from "../parts/forms.js";
import { menuButton, menuProps } from "../parts/menu.js";
import { openBestiary, saveFoe } from "./bestiary.js";
import { openFight } from "./fight.js";
import { aimField, copyNpc, foeActions } from "./foe-actions.js";
import { openNpcHarm } from "./harm.js";
import { EXPOSURES, openNpcForm } from "./npc-form.js";
import { openNpcSheet } from "./npc-sheet.js";
import { thingsPanel } from "./things.js";

/** @param {App} app */
export function npcsPanel(app) {
  const rows = cast(app).map(([id, npc]) => npcRow(app, id, npc));
  const bestiary = iconButton(
    "book",
    t("gm.bestiary"),
    afterPeek(app, () => openBestiary(app)),
  );
  const start = smallButton(t("gm.fight.start"), () => openFight(app), { icon: "target" });
  const above = [rows.length > 0 && !app.state.turns.round && h("div.toolbar", start), aimField(app)];
  const add = () => openNpcForm(app);
  return thingsPanel(app, "npc", { title: t("gm.npc.heading"), icon: "skull", rows, add, above, more: bestiary });
}

/** @param {App} app @param {string} id @param {Npc} npc */
export function npcRow(app, id, npc) {
  const { name, kind, dead, harm, hp, max_hp, armor, visibility, passengers = [], bonuses = {} } = npc;
  const riders = passengers.flatMap((rider) => (app.state.characters[rider] ?? app.state.npcs[rider])?.name ?? []);
  const down = hp === 0 && !dead;
  const downName =
    kind === "vehicle" ? t("gm.npc.dead_vehicle") : (app.fromOne("gmHarm")?.down?.() ?? t("gm.npc.down"));
  const edit = afterPeek(app, () => openNpcForm(app, id));
  const save = () => saveFoe(app, id);
  const open = afterPeek(app, () => openNpcSheet(app, id, save));
  const set = (/** @type {object} */ fields) => () => app.send({ type: "npc.set", npc: id, ...fields });
  const choices = () => [
    { label: t("gm.party.sheet"), icon: "sheet", run: open },
    { label: t("gm.edit"), icon: "edit", run: edit },
    Boolean(app.pack.npc_attack_move) && {
      label: t("gm.npc.attack"),
      icon: "target",
      run: afterPeek(app, () => openAttack(app, id)),
    },
    ...app.fromAll("npcMenu", id),
    ...[1, 3].map((count) => ({ label: t(`gm.npc.copy_${count}`), icon: "copy", run: () => copyNpc(app, id, count) })),
    { label: t("gm.bestiary.save"), icon: "book", run: save },
    { label: t("gm.handouts.print"), icon: "print", run: () => openHandout({ kind: "foes", only: [id] }) },
    { label: t(dead ? "gm.npc.back" : "gm.npc.out"), icon: dead ? "heart" : "skull", run: set({ dead: !dead }) },
    ...Object.entries(bonuses).map(([bonus, { words }]) => ({
      label: t("gm.npc.drop_bonus", { name: app.say(words) }),
      icon: "close",
      run: () => app.send({ type: "bonus.remove", character: id, bonus }),
    })),
    { label: t("gm.archive"), icon: "trash", run: set({ archived: true }) },
  ];
  const exposures = () =>
    EXPOSURES.map((it) => ({
      label: t(`gm.npc.show_${it}`),
      icon: it === visibility ? "check" : it === "secret" ? "lock" : "eye",
      run: set({ visibility: it }),
    }));
  const amount = hp === undefined ? harm !== undefined && t("gm.npc.harm_taken", { count: harm }) : `${hp}/${max_hp}`;
  return h(
    "article.row.wrap.thing",
    { key: id, "aria-label": name, class: app.state.turns.now === id && "acting" },
    npc.portrait && !dead
      ? h("div.thing-face.thing-icon", avatar(app, id, 46))
      : h("div.emblem.thing-face.thing-icon", { class: (dead || down) && "tone-bad" }, npcIcon(npc)),
    h(
      "div.stack.thing-text",
      h("h3", h("button.name", { onclick: open }, name)),
      h(
        "div.row.wrap.marks",
        h("strong", amount || (!npc.words && app.say(npc.status?.words))),
        Boolean(armor) && h("span.muted", `${t("gm.armor")} ${armor}`),
        dead && h("span.badge.tone-bad", t(`gm.npc.dead_${kind}`)),
        down && h("span.badge.tone-bad", icon("warning"), downName),
        visibility === "secret" && secrecyBadge(visibility),
        (visibility === "veiled" || visibility === "described") &&
          h("span.badge", icon("eye-off"), t(`gm.npc.sees_${visibility}`)),
        conditionBadges(app, npc),
        Object.values(npc.injuries ?? {}).map(({ words }) =>
          h("button.badge.tone-bad", { onclick: open }, app.say(words)),
        ),
        Object.values(bonuses).map(({ value, words }) => h("span.badge", `${signed(value)} ${app.say(words)}`)),
      ),
      npc.words && aside(app.say(npc.words)),
      riders.length > 0 && aside(t("gm.npc.inside", { names: riders.join(", ") })),
    ),
    h(
      "div.row.thing-actions",
      iconButton("eye", t("gm.npc.sees_of", { name }), null, menuProps(`exposure ${id}`, exposures)),
      smallButton(t("gm.harm.short"), () => openNpcHarm(app, id), { kind: "danger" }),
      menuButton(`npc ${id}`, t("gm.more_for", { name }), choices),
    ),
    foeActions(app, id),
  );
}
