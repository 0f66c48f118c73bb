// The games on this computer: starting one, and what is done to a game as a whole.
/** @import { Game } from "../parts/editing.js" */
/** @import { Play } from "./types.js" */
import { dotted, t } from "../../shared/i18n.js";
import {
  aside,
  bind,
  button,
  buttonFor,
  captioned,
  confirmDialog,
  fileButton,
  fold,
  h,
  named,
  openDialog,
  optionList,
  section,
  select,
  submitButton,
  toast,
} from "../../ui/kit/index.js";
import { nameField, pageHead, pending } from "../parts/forms.js";
import { menuButton } from "../parts/menu.js";
import { change, download, resource } from "../parts/server.js";
import { clipped } from "./data.js";
import { route } from "./draft.js";
import { SUFFIX, edit, inPlay } from "../parts/editing.js";

const STARTS = ["moves", "pool", "challenge", "checks", "nothing", "copy", "house_rules"];

/** @returns {Game[] | undefined} */
const games = () => resource("api/games").result?.games;

/** @param {string} id @param {string} name */
export const share = (id, name) => download(route(id, "file"), name + SUFFIX);

/** Gives the id of the last that was taken. @param {File[]} files @returns {Promise<string | undefined>} */
export async function receive(files) {
  let id;
  for (const file of files) {
    const received = await change("api/editor/shelf", { body: file });
    if (received) toast(t("games.received", { name: received.name }), { tone: "good" });
    id = received?.game ?? id;
  }
  return id;
}

/** @param {string} title @param {string} action @param {() => Child} body @param {() => Promise<unknown>} send */
function ask(title, action, body, send) {
  let busy = false;
  openDialog({
    title,
    body,
    footer: (close) => [button(t("ui.cancel"), close), submitButton(action, { disabled: busy })],
    async submit(close) {
      busy = true;
      if (await send().finally(() => (busy = false))) close();
    },
  });
}

function openNewGame(start = STARTS[0], game = games()?.[0].id, name = "") {
  const wanted = { name, start, game };
  const starts = STARTS.map((id) => ({ id, label: captioned(t(`games.start.${id}`), t(`games.start.${id}.hint`)) }));
  const sound = named(Object.fromEntries((games() ?? []).filter(({ broken }) => !broken).map((it) => [it.id, it])));
  const body = () => [
    nameField(wanted),
    optionList(t("games.start_from"), starts, ...bind(wanted, "start")),
    ["copy", "house_rules"].includes(wanted.start) &&
      select(t("gm.campaign.game"), wanted.game, sound, (id) => (wanted.game = id)),
  ];
  ask(t("games.new"), t("games.create"), body, async () => {
    const made = await change("api/games", { body: wanted });
    if (made) edit(made.game);
    return made;
  });
}

/** @param {Game} game */
function rename({ id, name }) {
  const wanted = { name };
  ask(
    t("games.rename"),
    t("gm.save"),
    () => nameField(wanted),
    () => change(route(id, "rename"), { body: { text: wanted.name } }),
  );
}

/** @param {Game} game */
async function remove({ id, name }) {
  /** @type {{ name: string, source?: string }[]} */
  const campaigns = resource("api/campaigns").result?.campaigns ?? [];
  const names = campaigns.filter(({ source }) => source === id).map((campaign) => campaign.name);
  const text = [names.length > 0 && t("games.remove_used", { names: names.join(", ") }), t("games.remove_text")]
    .filter(Boolean)
    .join(" ");
  const question = { title: t("games.remove_title", { name }), text, action: t("games.remove"), danger: true };
  if (await confirmDialog(question)) await change(route(id), { method: "DELETE" });
}

/** @param {Game} game */
async function playHere({ id, name }) {
  const question = {
    title: t("games.play_title", { name }),
    text: t("games.play_text"),
  };
  if (await confirmDialog({ ...question, action: t("games.play_here") })) await change(route(id, "play"), { body: {} });
}

/** @param {Game} game @param {Play} play */
function row(game, play) {
  const { id, name, about, builtin, broken } = game;
  const [played, parent] = [inPlay(resource("api/campaigns").result), game.extends].map((wanted) =>
    games()?.find((it) => it.id === wanted),
  );
  const isAkin =
    played && played !== game && [played.id, played.extends].some((it) => it && [id, game.extends].includes(it));
  const actions = () => [
    !broken && { label: t("games.start_campaign"), icon: "play", run: () => play(id) },
    isAkin && { label: t("games.play_here"), icon: "dice", run: () => playHere(game) },
    !builtin && !broken && { label: t("games.rename"), icon: "edit", run: () => rename(game) },
    !broken && {
      label: t("games.copy"),
      icon: "copy",
      run: () => openNewGame("copy", id, clipped(t("games.copy_of", { name }), 80)),
    },
    !builtin && !broken && { label: t("games.share"), icon: "download", run: () => share(id, name) },
    !builtin && { label: t("games.remove"), icon: "trash", danger: true, run: () => remove(game) },
  ];
  const note = broken
    ? h("p.small.tone-bad.toned", t("games.broken"))
    : aside(dotted(parent && t("games.over", { name: parent.name }), !parent && about));
  return h(
    "li.row.wrap.campaign",
    { key: id, "aria-label": name },
    h("div.stack.thing-text", h("h3", name), note),
    game.draft && h("span.badge.tone-mixed", t("games.has_draft")),
    game === played && h("span.badge.tone-good", t("gm.campaign.playing")),
    buttonFor(name, t(builtin ? "games.house_rules" : "games.edit"), () => edit(id)),
    menuButton(`game ${id}`, t("gm.more_for", { name }), actions),
  );
}

/** @param {Play} play */
export function shelfPage(play) {
  const [all, shelf] = [games(), resource("api/editor/shelf").result];
  const head = pageHead(t("gm.nav.games"), t("games.about"), [
    fileButton(t("games.receive"), receive, { multiple: true }),
    button(t("games.new"), () => openNewGame(), { kind: "primary", icon: "plus", disabled: !all }),
  ]);
  if (!all || !shelf) return h("div.stack.game-shelf", head, pending(resource(all ? "api/editor/shelf" : "api/games")));
  const list = (/** @type {boolean} */ builtin) =>
    h(
      "ul.plain.card.rows",
      all.filter((game) => game.builtin === builtin).map((game) => row(game, play)),
    );
  const removed = (/** @type {Game} */ { id, name }) =>
    h(
      "li.row",
      { key: id },
      h("span.grow", name),
      buttonFor(name, t("gm.bring_back"), () => change(route(id, "bring-back"), { body: {} })),
    );
  return h(
    "div.stack.game-shelf",
    head,
    all.some(({ builtin }) => !builtin) && section(t("games.own"), list(false)),
    section(t("games.builtin"), list(true)),
    shelf.removed.length > 0 &&
      fold("removed games", t("games.removed"), () => h("ul.plain.card.rows", shelf.removed.map(removed))),
  );
}
