// The party at a glance, and what the GM does to one character.
/** @import { Character } from "../../shared/types.js" */
/** @import { App } from "../../ui/app.js" */
import { inOrder } from "../../shared/frames.js";
import { numeral, signed, t } from "../../shared/i18n.js";
import { openTray } from "../../ui/dice/tray.js";
import { button, empty, fold, section } from "../../ui/kit/controls.js";
import { confirmDialog, openDialog } from "../../ui/kit/dialogs.js";
import { icon } from "../../ui/kit/icons.js";
import { h } from "../../ui/kit/view.js";
import { moveList } from "../../ui/moves/list.js";
import { openCreate } from "../../ui/sheet/create.js";
import { openHeal } from "../../ui/sheet/harm.js";
import { holds, inHand, openReroll } from "../../ui/sheet/in-hand.js";
import { sheet } from "../../ui/sheet/sheet.js";
import { party } from "../../ui/table/people.js";
import { avatar } from "../../ui/table/pictures.js";
import { vitals } from "../../ui/table/vitals.js";
import { openJoinCode } from "../pages/invite.js";
import { menuButton } from "../parts/menu.js";
import { openAsk } from "./ask.js";
import { openAwards } from "./awards.js";
import { openHarm, openTimePasses, takesHarm } from "./harm.js";
import { awaited } from "./prompts.js";

/** @param {App} app */
export function partyPanel(app) {
  const { harm_clock, awards } = app.pack.mechanisms;
  const members = party(app);
  const retired = inOrder(app.state.characters).filter(([, character]) => character.retired);
  const create = button(t("gm.party.add"), () => openCreate(app), { small: true, icon: "plus" });
  const invite = button(t("gm.join.show"), () => openJoinCode(app), { kind: "primary" });
  return section(
    t("gm.nav.party"),
    [
      members.length > 0 &&
        h(
          "div.toolbar",
          null,
          button(t("gm.ask.title"), () => openAsk(app), { small: true, icon: "dice" }),
          harm_clock && button(t("gm.time.title"), () => openTimePasses(app), { small: true, icon: "clock" }),
          awards && button(awardTitle(app), () => openAwards(app), { small: true, icon: "star" }),
        ),
      members.map(([id, character]) => member(app, id, character)),
      !members.length && h("div.card.blank", null, empty("party", t("gm.party.empty")), invite),
      retired.length > 0 &&
        fold("retired", t("gm.party.retired", { count: retired.length }), () =>
          retired.map(([character, { name }]) =>
            h(
              "div.row",
              { key: character },
              h("span.grow", null, name),
              button(t("gm.bring_back"), () => app.send({ type: "character.retire", character, retired: false }), {
                small: true,
              }),
            ),
          ),
        ),
    ],
    create,
  );
}

/** @param {App} app */
const awardTitle = ({ pack }) => t("gm.award.title", { track: pack.tracks[pack.mechanisms.awards?.track ?? ""].name });

/** @param {App} app @param {string} id @param {Character} character */
function member(app, id, character) {
  const { name, status } = character;
  const online = app.presence.seats?.some((/** @type {any} */ seat) => seat.characters?.includes(id));
  const seat = online ? "online" : character.claimed ? "away" : "free";
  const small = { small: true };
  const injured = app.pack.mechanisms.injuries && Object.keys(character.injuries).length > 0;
  const hasVitals = Object.values(app.pack.tracks).some(({ vital }) => vital);
  return h(
    "article.card.member",
    {
      key: id,
      "aria-label": name,
      class: [status.fate === "down" && "down", injured && "injured"].filter(Boolean).join(" "),
      style: { "--colour": character.colour },
    },
    hasVitals ? vitals(app, id) : h("span.vitals", null, avatar(app, id, 56), app.say(status.words)),
    h(
      "div.member-name",
      null,
      hasVitals && character.portrait && avatar(app, id, 32),
      h(
        "div.grow",
        null,
        h("h3.clip", null, h("button.name", { type: "button", onclick: () => openSheet(app, id) }, name)),
        h("span.light", { class: online && "lit" }, t(`gm.party.${seat}`)),
      ),
    ),
    h(
      "div.member-actions",
      null,
      status.fate === "down"
        ? [
            button(t("gm.party.revive"), () => app.send({ type: "character.revive", character: id }), {
              ...small,
              kind: "primary",
            }),
            button(t("gm.party.die"), () => letDie(app, id), { ...small, kind: "danger" }),
          ]
        : status.fate || !takesHarm(app)
          ? button(t("gm.party.sheet"), () => openSheet(app, id), small)
          : [
              button(t("gm.harm.short"), () => openHarm(app, id), { ...small, kind: "danger" }),
              button(t("gm.heal.short"), () => openHeal(app, id), small),
            ],
    ),
    menuButton(`character ${id}`, t("gm.more_for", { name }), () => choices(app, id, character)),
    h("div.member-body", null, figures(app, character), badges(app, id, character), awaited(app, id)),
  );
}

/** Stats and the tracks that the vitals leave out. @param {App} app @param {Character} character */
function figures({ pack }, { stats, tracks, highlights, armor }) {
  const figure = (/** @type {string} */ name, /** @type {string} */ value, starred = false) =>
    h(
      "div",
      { class: starred && "starred" },
      h("dt", null, name, starred && [icon("star"), h("span.sr-only", null, t("gm.party.highlighted"))]),
      h("dd", null, value),
    );
  return h(
    "dl.figures",
    null,
    Object.entries(pack.stats).map(([id, { name, short, min }]) =>
      figure(short || name, (min < 0 ? signed : numeral)(stats[id] ?? 0), highlights.includes(id)),
    ),
    Object.entries(pack.tracks).map(([id, { name, vital }]) => !vital && figure(name, numeral(tracks[id] ?? 0))),
    armor > 0 && figure(t("gm.armor"), numeral(armor)),
  );
}

/** @param {App} app @param {string} id @param {Character} character */
function badges(app, id, { status, bonuses, injuries }) {
  const all = [
    ...Object.values(injuries).map(({ words, dormant }) =>
      h("span.badge", { class: !dormant && "tone-bad" }, app.say(words)),
    ),
    ...status.alerts.map(({ words }) => h("span.badge.tone-mixed", null, icon("warning"), app.say(words))),
    ...Object.values(bonuses).map(({ value, words }) => h("span.badge", null, `${signed(value)} ${app.say(words)}`)),
    ...holds(app, id).map(([move, count]) =>
      h("span.badge", null, t("gm.party.hold", { count, move: app.pack.moves[move]?.name ?? move })),
    ),
  ];
  return all.length > 0 && h("div.marks", null, all);
}

/** @param {App} app @param {string} character @param {Character} current */
function choices(app, character, { name, claimed, stabilized, status, can_reroll }) {
  const { harm_clock } = app.pack.mechanisms;
  const send = (/** @type {string} */ type, fields = {}) => app.send({ type, character, ...fields });
  const retire = async () =>
    (await confirmDialog({
      title: t("gm.party.retire_title", { name }),
      text: t("gm.party.retire_text"),
      action: t("gm.party.retire"),
    })) && send("character.retire");
  return [
    { label: t("gm.party.sheet"), icon: "sheet", run: () => openSheet(app, character) },
    { label: t("gm.ask.title"), icon: "send", run: () => openAsk(app, character) },
    { label: t("gm.party.move"), icon: "bolt", run: () => openMoves(app, character) },
    { label: t("gm.keys.dice"), icon: "dice", run: () => openTray(app, { character }) },
    can_reroll && { label: t("ui.reroll.last"), icon: "redo", run: () => openReroll(app, character) },
    harm_clock &&
      !status.fate && {
        label: t(stabilized ? "gm.party.unstabilize" : "gm.party.stabilize"),
        icon: "heart",
        run: () => send("character.set", { stabilized: !stabilized }),
      },
    status.revivable && { label: t("gm.party.revive"), icon: "heart", run: () => send("character.revive") },
    claimed && { label: t("gm.party.release"), icon: "user", run: () => send("character.release") },
    { label: t("gm.party.retire"), icon: "moon", run: retire },
    status.fate !== "dead" && {
      label: t("gm.party.die"),
      icon: "skull",
      danger: true,
      run: () => letDie(app, character),
    },
  ];
}

/** @param {App} app @param {string} character */
async function letDie(app, character) {
  const title = t("gm.party.die_title", { name: app.say({ character }) });
  if (await confirmDialog({ title, text: t("gm.party.die_text"), action: t("gm.party.die"), danger: true }))
    await app.send({ type: "character.die", character });
}

/** @param {App} app @param {string} id */
const openSheet = (app, id) =>
  openDialog({
    title: () => app.say({ character: id }),
    while: () => app.state.characters[id],
    wide: true,
    body: () =>
      h(
        "div.gm-sheet.stack",
        null,
        holds(app, id).length > 0 && h("div.card.rows", null, inHand(app, id)),
        sheet(app, id),
      ),
  });

/** @param {App} app @param {string} id */
const openMoves = (app, id) =>
  openDialog({
    title: () => t("gm.party.moves_of", { name: app.say({ character: id }) }),
    while: () => app.state.characters[id],
    body: () => moveList(app, id),
  });
