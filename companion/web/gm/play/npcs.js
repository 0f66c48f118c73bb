// NPCs, groups and vehicles on the table.
/** @import { Npc } from "../../shared/types.js" */
import { signed, t } from "../../shared/i18n.js";
import { aside, h, icon, iconButton, smallButton } from "../../ui/kit/index.js";
import { cast } from "../../ui/table/people.js";
import { npcIcon } from "../../ui/table/vitals.js";
import { afterPeek } from "../air.js";
import { secrecyBadge } from "../parts/forms.js";
import { menuButton } from "../parts/menu.js";
import { openNpcHarm } from "./harm.js";
import { openNpcForm } from "./npc-form.js";
import { thingsPanel } from "./things.js";

/** @param {App} app */
export function npcsPanel(app) {
  const rows = cast(app).map(([id, npc]) => row(app, id, npc));
  return thingsPanel(app, "npc", { title: t("gm.npc.heading"), icon: "skull", rows, add: () => openNpcForm(app) });
}

/** @param {App} app @param {string} id @param {Npc} npc */
function row(app, id, npc) {
  const { name, kind, dead, harm, hp, max_hp, armor, visibility, passengers = [], bonuses = {} } = npc;
  const riders = passengers.flatMap((rider) => (app.state.characters[rider] ?? app.state.npcs[rider])?.name ?? []);
  const down = hp === 0 && !dead;
  const downName =
    kind === "vehicle" ? t("gm.npc.dead_vehicle") : (app.fromOne("gmHarm")?.down?.() ?? t("gm.npc.down"));
  const edit = afterPeek(app, () => openNpcForm(app, id));
  const set = (/** @type {object} */ fields) => () => app.send({ type: "npc.set", npc: id, ...fields });
  const choices = () => [
    { label: t("gm.edit"), icon: "edit", run: edit },
    ...app.fromAll("npcMenu", id),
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
    "article.row.wrap.thing",
    { key: id, "aria-label": name },
    h("div.emblem.thing-face.thing-icon", { class: (dead || down) && "tone-bad" }, npcIcon(npc)),
    h(
      "div.stack.thing-text",
      h("h3", h("button.name", { onclick: edit }, name)),
      h(
        "div.row.wrap.marks",
        h("strong", hp === undefined ? t("gm.npc.harm_taken", { count: harm ?? 0 }) : `${hp}/${max_hp}`),
        Boolean(armor) && h("span.muted", `${t("gm.armor")} ${armor}`),
        dead && h("span.badge.tone-bad", t(`gm.npc.dead_${kind}`)),
        down && h("span.badge.tone-bad", icon("warning"), downName),
        visibility === "secret" && secrecyBadge(visibility),
        Object.values(bonuses).map(({ value, words }) => h("span.badge", `${signed(value)} ${app.say(words)}`)),
      ),
      npc.words && aside(app.say(npc.words)),
      riders.length > 0 && aside(t("gm.npc.inside", { names: riders.join(", ") })),
    ),
    h(
      "div.row.thing-actions",
      visibility === "secret" && iconButton("eye", t("gm.reveal", { name }), set({ visibility: "public" })),
      smallButton(t("gm.harm.short"), () => openNpcHarm(app, id), { kind: "danger" }),
      menuButton(`npc ${id}`, t("gm.more_for", { name }), choices),
    ),
  );
}
