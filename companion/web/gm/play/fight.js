// The turn order: starting one, passing the turn, and moving people about in it.
import { t } from "../../shared/i18n.js";
import { RollOptions } from "../../ui/dice/roll-options.js";
import { asOptions, chips, segmented, toggled, worded } from "../../ui/kit/fields.js";
import { aside, h, section, smallButton } from "../../ui/kit/index.js";
import { cast, party } from "../../ui/table/people.js";
import { roundName, turnOrder } from "../../ui/table/turns.js";
import { covered, coveredNote } from "../air.js";
import { dragProps } from "../parts/dragging.js";
import { commandDialog } from "../parts/forms.js";
import { menuButton, menuProps } from "../parts/menu.js";

/** Starts a fight or, during one, brings others in. @param {App} app */
export function openFight(app) {
  const running = Boolean(app.state.turns.round);
  const everyone = () => [...party(app), ...cast(app)].filter(([id]) => !app.state.turns.order?.includes(id));
  const usual = [
    ...party(app).filter(([, { status }]) => status.fate !== "dead"),
    ...cast(app).filter(([, { dead, kind, visibility }]) => !dead && kind !== "vehicle" && visibility !== "secret"),
  ];
  const draft = {
    among: running ? [] : usual.map(([id]) => id),
    spotlight: app.pack.spotlight || Boolean(app.state.turns.had),
  };
  const [rolled, dice] = [app.fromOne("initiative"), new RollOptions()];
  const ways = worded("gm.fight.way_", [rolled ? "rolled" : "list", "spotlight"]);
  const way = () => ways[Number(draft.spotlight)].id;
  const among = () => everyone().flatMap(([id]) => (draft.among.includes(id) ? [id] : []));
  commandDialog(app, {
    title: t(running ? "gm.fight.join" : "gm.fight.start"),
    action: t(running ? "ui.add" : "gm.story.begin"),
    body: () => [
      chips(t("gm.who"), asOptions(everyone()), draft.among, (id) => (draft.among = toggled(draft.among, id))),
      covered() && coveredNote(app),
      !running && [
        segmented("", ways, way(), (id) => (draft.spotlight = id === "spotlight")),
        aside(t(`gm.fight.about_${way()}`)),
      ],
      way() === "rolled" && dice.realDice(),
    ],
    command() {
      const common = { among: among(), faces: dice.terms.faces };
      if (!common.among.length) return false;
      return running
        ? { type: "turns.join", ...common }
        : { type: "turns.start", spotlight: draft.spotlight, ...common };
    },
  });
}

/** @param {App} app @param {string} [to] */
export const passTurn = (app, to) => app.send({ type: "turns.next", to });

/** @param {App} app */
export function fightPanel(app) {
  const { round, order = [], had } = app.state.turns;
  if (!round) return null;
  /** @param {string} character @param {string | undefined} before */
  const move = (character, before) => app.send({ type: "turns.move", character, before });
  const leave = (/** @type {string} */ character) => () => app.send({ type: "turns.leave", character });
  /** @param {string} id @param {string} name */
  function control(id, name) {
    if (had) return { onclick: () => passTurn(app, id) };
    const at = order.indexOf(id);
    const choices = () => [
      { label: t("gm.fight.give", { name }), icon: "play", run: () => passTurn(app, id) },
      at > 0 && { label: t("gm.fight.earlier"), icon: "up", run: () => move(id, order[at - 1]) },
      at < order.length - 1 && { label: t("gm.fight.later"), icon: "down", run: () => move(id, order[at + 2]) },
      { label: t("gm.fight.leave", { name }), icon: "close", run: leave(id) },
    ];
    return { ...menuProps(`turn ${id}`, choices), ...dragProps(id, order, move) };
  }
  const nameOf = (/** @type {string} */ id) => app.say(id in app.state.characters ? { character: id } : { npc: id });
  const choices = () => [
    { label: t("gm.fight.join"), icon: "plus", run: () => openFight(app) },
    ...(had ? order : []).map((id) => ({
      label: t("gm.fight.leave", { name: nameOf(id) }),
      icon: "close",
      run: leave(id),
    })),
    { label: t("gm.fight.end"), icon: "stop", run: () => app.send({ type: "turns.end" }) },
  ];
  const next = smallButton(t("gm.fight.next"), () => passTurn(app), { kind: "primary", icon: "forward" });
  const actions = [next, menuButton("fight", t("gm.more_for", { name: t("ui.turns") }), choices)];
  return h("div.fight", section(roundName(app), turnOrder(app, control), actions, "fight"));
}
