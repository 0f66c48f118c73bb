// What a foe does in one tap: an attack with each weapon, and each of its moves.
/** @import { Command } from "../../shared/messages.js" */
import { dotted, t } from "../../shared/i18n.js";
import { RollOptions } from "../../ui/dice/roll-options.js";
import { asOptions, chips, toggled } from "../../ui/kit/fields.js";
import { aside, buttonFor, h, toast } from "../../ui/kit/index.js";
import { summary } from "../../ui/log/entry.js";
import { openMove } from "../../ui/moves/form.js";
import { itemName, weapons } from "../../ui/moves/weapons.js";
import { cast, party } from "../../ui/table/people.js";
import { afterPeek, covered } from "../air.js";
import { commandDialog } from "../parts/forms.js";

let picked = "";

/** @param {App} app */
const targets = (app) => party(app).filter(([, { status }]) => status.fate !== "dead");

/** @param {App} app */
const aim = (app) => (targets(app).find(([id]) => id === picked) ?? targets(app).at(0))?.[0];

/** Where no log is beside the foes, as in a dock, the result is told. @param {App} app */
function tell(app) {
  const entry = app.state.log.filter(({ mine }) => mine).at(-1);
  if (entry && !document.querySelector(".log-panel"))
    toast(dotted(summary(app, entry), ...entry.lines.slice(0, 3).map(({ words }) => app.say(words))), { news: true });
}

/** @param {App} app @param {Command} command */
const act = async (app, command) => (await app.send(command)) && tell(app);

/** The other foes who could strike. @param {App} app @param {string} id */
const allies = (app, id) =>
  cast(app).filter(([other, { dead }]) => other !== id && !dead && weapons(app.truth?.npcs[other] ?? {}).length);

/** Several foes strike one blow. @param {App} app @param {string} id @param {number} each What each of the others adds. */
function openJointAttack(app, id, each) {
  const dice = new RollOptions();
  /** @type {string[]} */
  let joined = [];
  commandDialog(app, {
    title: t("gm.npc.joint_title", { name: app.state.npcs[id].name }),
    action: t("log.attack"),
    while: () => app.state.npcs[id],
    body: () => [
      chips(t("gm.npc.joined"), asOptions(allies(app, id)), joined, (other) => (joined = toggled(joined, other))),
      aside(t("gm.npc.joint_hint", { each })),
      chips(t("ui.move.target"), asOptions(targets(app)), aim(app), (target) => (picked = target)),
      dice.realDice(),
    ],
    command: () =>
      joined.length > 0 && { type: "attack", character: id, joined, target: aim(app), faces: dice.terms.faces },
    done: () => tell(app),
  });
}

/** @param {App} app @param {string} id */
function actions(app, id) {
  // On air the buttons still work, under names that tell nothing.
  const npc = app.truth?.npcs[id];
  if (!npc || npc.dead) return [];
  /** @param {string} name @param {string} kind @param {number} place */
  const label = (name, kind, place) => (covered() ? `${t(kind)} ${place + 1}` : name);
  const attacks = weapons(npc)
    .filter(([, { equipped }]) => equipped)
    .map(([item, weapon], place) => {
      const attack = () => act(app, { type: "attack", character: id, item, target: aim(app) });
      return buttonFor(npc.name, label(itemName(app, weapon), "log.attack", place), attack, { icon: "target" });
    });
  const moves = (npc.moves ?? []).map((move, place) => {
    const { name, form } = app.pack.moves[move];
    const target = form.target === "none" || form.on_self ? undefined : aim(app);
    const make = form.stat.length
      ? afterPeek(app, () => openMove(app, { character: id, move, terms: { target } }))
      : () => act(app, { type: "move", character: id, move, target });
    return buttonFor(npc.name, label(name, "gm.npc.move", place), make, { icon: "dice" });
  });
  const each = attacks.length > 0 && allies(app, id).length > 0 && app.fromOne("gmHarm")?.joint;
  const joint = each
    ? [buttonFor(npc.name, t("gm.npc.joint"), () => openJointAttack(app, id, each), { icon: "party" })]
    : [];
  return [...attacks, ...joint, ...moves];
}

/** Whom the foes' buttons aim at. @param {App} app */
export function aimField(app) {
  const armed = cast(app).some(([id]) => actions(app, id).length);
  return (
    armed && targets(app).length > 0 && chips(t("gm.npc.aim"), asOptions(targets(app)), aim(app), (id) => (picked = id))
  );
}

/** @param {App} app @param {string} npc @param {number} count */
export const copyNpc = (app, npc, count) => app.send({ type: "npc.copy", npc, count });

/** @param {App} app @param {string} id */
export function foeActions(app, id) {
  const all = [...app.fromAll("npcActions", id).filter(Boolean), ...actions(app, id)];
  const { name } = app.state.npcs[id];
  const more = (/** @type {number} */ count) =>
    buttonFor(name, `+${count}`, () => copyNpc(app, id, count), {
      kind: "quiet",
      icon: "copy",
      title: t(`gm.npc.copy_${count}`),
      "aria-label": `+${count}, ${t(`gm.npc.copy_${count}`)}: ${name}`,
    });
  return (
    all.length > 0 && h("div.row.wrap.foe-actions", all, h("span.grow"), !app.state.turns.round && more(1), more(3))
  );
}
