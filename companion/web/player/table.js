// The first tab: the party, the clocks, the last roll, and the moves nearest to hand.
import { inOrder } from "../shared/frames.js";
import { t } from "../shared/i18n.js";
import { openTray } from "../ui/dice/tray.js";
import { button, h, iconButton, openDialog, redraw, rowCard, section, snug } from "../ui/kit/index.js";
import { card } from "../ui/log/card.js";
import { threads } from "../ui/log/log.js";
import { weaponButtons } from "../ui/moves/attack.js";
import { moveButtons } from "../ui/moves/list.js";
import { dueMove } from "../ui/sheet/in-hand.js";
import { progressSection } from "../ui/sheet/progress.js";
import { sharedCards } from "../ui/sheet/shared.js";
import { sheet } from "../ui/sheet/sheet.js";
import { party } from "../ui/table/people.js";
import { avatar } from "../ui/table/pictures.js";
import { roundName, turnOrder } from "../ui/table/turns.js";
import { clockView, conditionBadges, harmDial, npcView, vitals } from "../ui/table/vitals.js";
import { shownBanners } from "./handouts.js";

const QUICK_MOVES = 6;
const JOLT_MS = 700;
/** The longest word that fits the narrowest card in its smallest type. */
const LETTERS = { member: 11, clock: 13 };
/** Characters who have just been hurt or healed. @type {Map<string, string>} */
const jolted = new Map();

/** @param {string} character @param {string} kind */
export function jolt(character, kind) {
  jolted.set(character, kind);
  setTimeout(() => jolted.delete(character) && redraw(), JOLT_MS);
}

/** @param {string} name @param {keyof typeof LETTERS} card */
const needsRoom = (name, card) => name.split(/[\s-]/).some((word) => word.length > LETTERS[card]);

/** @param {App} app @param {string} me @param {(tab: string) => void} go */
function partyCards(app, me, go) {
  const members = party(app);
  /** @param {string} id */
  const open = (id) =>
    openDialog({ title: t("player.tab.sheet"), body: () => sheet(app, id), while: () => app.state.characters[id] });
  const styles = Object.entries(app.pack.tracks).flatMap(([id, { vital, style }]) =>
    vital ? [harmDial(app, id) ? "clock" : style] : [],
  );
  const longNames = members.some(([, { name }]) => needsRoom(name, "member"));
  const tight = members.length > 3 || longNames;
  const size = members.length < 3 && !app.state.turns.round ? "few" : tight && styles.join() === "clock" ? "many" : "";
  const columns = Math.min(members.length, members.length === 4 || size === "many" || longNames ? 2 : 3);
  const cards = members.map(([id, { name, colour, portrait, conditions, made_up }]) =>
    h(
      "button.card.stack.member",
      {
        key: id,
        class: [id === me && "me", needsRoom(name, "member") && "long-name", jolted.get(id)],
        style: { "--colour": colour },
        onclick: () => (id === me ? go("sheet") : open(id)),
      },
      h("span.row.member-name", portrait && avatar(app, id, 24), snug(name)),
      " ",
      vitals(app, id),
      conditions.length > 0 && h("span.row.wrap.marks", conditionBadges(app, { conditions, made_up })),
    ),
  );
  return h("section.party", { "aria-label": t("player.party"), class: size, style: { "--columns": columns } }, cards);
}

/** @param {App} app */
function clocks(app) {
  const tiles = inOrder(app.state.clocks).map(([clock, { name, owner }]) => {
    const tick = (/** @type {number} */ by) => () => app.send({ type: "clock.tick", clock, by }, { again: true });
    const mine = owner && app.holds(owner);
    const less = iconButton("minus", t("ui.less", { name }), tick(-1));
    const more = iconButton("plus", t("ui.more", { name }), tick(1));
    const props = { key: clock, class: mine ? "owned" : needsRoom(name, "clock") && "long-name" };
    return h("li.card.row", props, clockView(app, clock), mine && h("span.stepper", less, more));
  });
  return tiles.length > 0 && h("ul.plain.clocks", { "aria-label": t("player.clocks") }, tiles);
}

/** @param {App} app @param {string} me @param {(tab: string) => void} go */
function quickMoves(app, me, go) {
  const { moves, status } = app.state.characters[me];
  const due = status.alerts.flatMap(({ id }) => dueMove(id) ?? []);
  const usable = [...new Set([...due, ...moves])].filter((id) => app.pack.moves[id]?.passive === false);
  const tiles = moveButtons(app, me, usable.slice(0, QUICK_MOVES), { brief: true });
  const more = h(
    "div.row.even",
    usable.length > QUICK_MOVES && button(t("player.all_moves"), () => go("moves")),
    button(t("ui.tray"), () => openTray(app, me), { icon: "dice" }),
  );
  return section(t("ui.moves"), [h("div.moves.quick", tiles), more]);
}

/** @param {App} app @param {string} me @param {(tab: string) => void} go */
export function tableTab(app, me, go) {
  const npcs = inOrder(app.state.npcs).map(([id]) => h("div.line", { key: id }, npcView(app, id)));
  const last = threads(app.state.log)
    .filter(({ entry }) => entry.total !== undefined && !entry.undone)
    .at(-1);
  const fighting = Boolean(app.state.turns.round);
  const foes = npcs.length > 0 && section(t("player.npcs"), rowCard(npcs));
  return [
    shownBanners(app),
    fighting && [section(roundName(app), turnOrder(app), null, "turns"), weaponButtons(app, me)],
    partyCards(app, me, go),
    fighting && foes,
    sharedCards(app),
    clocks(app),
    progressSection(app),
    app.fromAll("tableSection", me),
    !fighting && weaponButtons(app, me),
    quickMoves(app, me, go),
    last && section(t("player.last_roll"), card(app, last.entry, last.children)),
    !fighting && foes,
  ];
}
