// The party at a glance, and what the GM does to one character.
/** @import { Character } from "../../shared/types.js" */
import { inOrder } from "../../shared/frames.js";
import { numeral, signed, t } from "../../shared/i18n.js";
import { openReroll } from "../../ui/dice/roll-options.js";
import { openTray } from "../../ui/dice/tray.js";
import { button, empty, h, icon, openDialog, rowCard, section, sendIfSure, smallButton } from "../../ui/kit/index.js";
import { openMove } from "../../ui/moves/form.js";
import { moveList } from "../../ui/moves/list.js";
import { openCondition } from "../../ui/sheet/condition.js";
import { openCreate } from "../../ui/sheet/create.js";
import { openHeal } from "../../ui/sheet/harm.js";
import { dueMove, holds, inHand } from "../../ui/sheet/in-hand.js";
import { conditionFields } from "../../ui/sheet/marks.js";
import { openEditor, sheetOf } from "../../ui/sheet/parts.js";
import { sheet } from "../../ui/sheet/sheet.js";
import { rolledValue, shownStats } from "../../ui/sheet/stats.js";
import { party, starred } from "../../ui/table/people.js";
import { avatar } from "../../ui/table/pictures.js";
import { conditionBadges, vitals } from "../../ui/table/vitals.js";
import { openJoinCode } from "../pages/joining.js";
import { putAway } from "../parts/archive.js";
import { writeMove } from "../games/index.js";
import { menuButton } from "../parts/menu.js";
import { openAsk } from "./ask.js";
import { openDealHarm } from "./harm.js";
import { awaited } from "./prompts.js";

/** With more than this, a card leaves out those that stand at 0. */
const MOST_TRACKS = 5;

/** @param {App} app */
export function partyPanel(app) {
  const members = party(app);
  const retired = inOrder(app.state.characters).filter(([, character]) => character.retired);
  const create = smallButton(t("gm.party.add"), () => openCreate(app), { icon: "plus" });
  const invite = button(t("gm.join.show"), () => openJoinCode(app), { kind: "primary" });
  const ask = smallButton(t("gm.ask.title"), () => openAsk(app), { icon: "dice" });
  const bringBack = (/** @type {string} */ character) =>
    app.send({ type: "character.retire", character, retired: false });
  return section(
    t("gm.nav.party"),
    [
      members.length > 0 && h("div.toolbar", ask, app.fromAll("toolbar")),
      members.map(([id, character]) => member(app, id, character)),
      !members.length && h("div.card.blank", empty("party", t("gm.party.empty")), invite),
      app.fromAll("partySection"),
      putAway("retired", "gm.party.retired", retired, bringBack),
    ],
    create,
  );
}

/** @param {App} app @param {string} id @param {Character} character */
function member(app, id, character) {
  const { name, status } = character;
  const online = app.presence.seats?.some((/** @type {any} */ seat) => seat.characters?.includes(id));
  const seat = online ? "online" : character.claimed ? "away" : "free";
  /** @param {string} key @param {(app: App, id: string) => unknown} run @param {"primary" | "danger"} [kind] */
  const action = (key, run, kind) => smallButton(t(key), () => run(app, id), { kind });
  const hasVitals = Object.values(app.pack.tracks).some(({ vital }) => vital);
  const heading = h("h3.clip", h("button.name", { onclick: () => openSheet(app, id) }, name));
  const light = h("span.light", { class: online && "lit" }, t(`gm.party.${seat}`));
  return h(
    "article.card.member",
    {
      key: id,
      "aria-label": name,
      class: [status.fate === "down" && "down", app.state.turns.now === id && "acting"],
      style: { "--colour": character.colour },
    },
    hasVitals ? vitals(app, id) : h("span.stack.tight.vitals", avatar(app, id, 56), app.say(status.words)),
    h("div.row.member-name", hasVitals && character.portrait && avatar(app, id, 32), h("div.grow", heading, light)),
    h(
      "div.row.member-actions",
      status.fate === "down"
        ? [action("gm.party.revive", revive, "primary"), action("gm.party.die", letDie, "danger")]
        : status.fate || !app.fromOne("harm")
          ? action("gm.party.sheet", openSheet)
          : [action("gm.harm.short", openDealHarm, "danger"), action("gm.heal.short", openHeal)],
    ),
    menuButton(`character ${id}`, t("gm.more_for", { name }), () => choices(app, id, character)),
    h("div.stack.member-body", figures(app, character), badges(app, id, character), awaited(app, id)),
  );
}

/** Stats and the tracks that the vitals leave out. @param {App} app @param {Character} character */
function figures(app, character) {
  const { stats, tracks, armor } = character;
  const others = Object.entries(app.pack.tracks).filter(([id, { vital }]) => !vital && id in tracks);
  function figure(/** @type {string} */ name, /** @type {string} */ value, star = false) {
    const term = h("dt.muted", name, star && [icon("star"), h("span.sr-only", t("gm.party.highlighted"))]);
    return h("div", { class: star && "starred" }, term, h("dd", value));
  }
  return h(
    "dl.figures",
    shownStats(app).map(
      ([id, { name, short, dots }]) =>
        (!dots || stats[id] > 0) &&
        figure(short || name, rolledValue(app, character, id), starred(app, character).includes(id)),
    ),
    others.map(
      ([id, { name }]) => (others.length <= MOST_TRACKS || tracks[id] !== 0) && figure(name, numeral(tracks[id])),
    ),
    armor > 0 && figure(t("gm.armor"), numeral(armor)),
  );
}

/** @param {App} app @param {string} id @param {Character} character */
function badges(app, id, character) {
  const { status, bonuses, injuries } = character;
  const all = [
    ...Object.values(injuries).map(({ words, dormant }) =>
      h(
        "button.badge",
        { class: !dormant && "tone-bad", onclick: () => openCondition(sheetOf(app, id)) },
        app.say(words),
      ),
    ),
    ...conditionBadges(app, character),
    ...status.alerts.map(({ id: alert, words }) => {
      const move = dueMove(alert);
      if (!move) return h("span.badge.tone-mixed", icon("warning"), app.say(words));
      const onclick = () => openMove(app, { character: id, move });
      return h("button.badge.tone-accent", { onclick }, icon("dice"), app.say(words));
    }),
    ...Object.values(bonuses).map(({ value, words }) => h("span.badge", `${signed(value)} ${app.say(words)}`)),
    ...holds(app, id).map(([move, count]) =>
      h("span.badge", t("gm.party.hold", { count, move: app.pack.moves[move]?.name ?? move })),
    ),
  ];
  return all.length > 0 && h("div.row.wrap.marks", all);
}

/** @param {App} app @param {string} character @param {Character} current */
function choices(app, character, { name, claimed, status, can_reroll }) {
  const [title, text] = [t("gm.party.retire_title", { name }), t("gm.party.retire_text")];
  const question = { title, text, action: t("gm.party.retire") };
  const retire = () => sendIfSure(app, { type: "character.retire", character }, question);
  const release = () => app.send({ type: "character.release", character });
  const die = () => letDie(app, character);
  return [
    { label: t("gm.party.sheet"), icon: "sheet", run: () => openSheet(app, character) },
    { label: t("gm.ask.title"), icon: "send", run: () => openAsk(app, character) },
    { label: t("gm.party.move"), icon: "bolt", run: () => openMoves(app, character) },
    {
      label: t("log.conditions"),
      icon: "warning",
      run: () => openEditor(sheetOf(app, character), t("log.conditions"), conditionFields),
    },
    { label: t("gm.keys.dice"), icon: "dice", run: () => openTray(app, character) },
    { label: t("games.quick_title"), icon: "edit", run: () => writeMove(app, character) },
    can_reroll && { label: t("ui.reroll.last"), icon: "redo", run: () => openReroll(app, character) },
    ...app.fromAll("characterMenu", character),
    status.revivable && { label: t("gm.party.revive"), icon: "heart", run: () => revive(app, character) },
    claimed && { label: t("gm.party.release"), icon: "user", run: release },
    { label: t("gm.party.retire"), icon: "moon", run: retire },
    status.fate !== "dead" && { label: t("gm.party.die"), icon: "skull", danger: true, run: die },
  ];
}

/** @param {App} app @param {string} character */
const revive = (app, character) => app.send({ type: "character.revive", character });

/** @param {App} app @param {string} character */
function letDie(app, character) {
  const [title, text] = [t("gm.party.die_title", { name: app.say({ character }) }), t("gm.party.die_text")];
  const question = { title, text, action: t("gm.party.die"), danger: true };
  return sendIfSure(app, { type: "character.die", character }, question);
}

/** @param {App} app @param {string} id */
const openSheet = (app, id) =>
  openDialog({
    title: () => app.say({ character: id }),
    while: () => app.state.characters[id],
    wide: true,
    body: () => h("div.gm-sheet.stack", holds(app, id).length > 0 && rowCard(inHand(app, id)), sheet(app, id)),
  });

/** @param {App} app @param {string} id */
const openMoves = (app, id) =>
  openDialog({
    title: () => t("gm.party.moves_of", { name: app.say({ character: id }) }),
    while: () => app.state.characters[id],
    body: () => moveList(app, id),
  });
