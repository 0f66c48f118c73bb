// The campaigns on this computer: switching, copying to one file, restoring and archiving.
/** @import { Game } from "../parts/editing.js" */
import { LANGUAGES, dotted, language, t } from "../../shared/i18n.js";
import { aside, button, fileButton, fold, smallButton, submitButton } from "../../ui/kit/controls.js";
import { textField } from "../../ui/kit/fields.js";
import { h, openDialog, toast } from "../../ui/kit/index.js";
import { edit } from "../parts/editing.js";
import { box, dateAndTime, halves, pageHead, pending } from "../parts/forms.js";
import { menuButton } from "../parts/menu.js";
import { change, download, resource } from "../parts/server.js";
import { openBackups } from "./backups.js";
import { openImport } from "./import.js";
import { enter, newCampaign } from "./new-campaign.js";

/** @typedef {{ id: string, name: string, game: string, language: string, played: number, size: number, file: string, open: boolean, archived: boolean, demo: boolean, broken?: string }} Listed */

const SUFFIX = ".companion";

/** @param {App} app */
export const campaignsPage = (app) => [
  pageHead(t("gm.nav.campaigns"), t("gm.campaign.about"), [
    restoreButton(),
    button(t("gm.campaign.new"), () => openNewCampaign(app), { kind: "primary", icon: "plus" }),
  ]),
  halves(campaignList(app), [
    box(
      "book",
      t("gm.import.title"),
      h("p.muted", t("gm.import.about")),
      h(
        "div.row.wrap",
        button(t("games.open_shelf"), () => edit(null), { icon: "edit" }),
        button(t("gm.import.open"), () => openImport((game) => openNewCampaign(app, game)), { icon: "upload" }),
      ),
    ),
    box("play", t("gm.campaign.demo_title"), h("p.muted", t("gm.campaign.demo_about")), h("div.row", demoButton(app))),
  ]),
];

/** @param {App} app @param {string} [game] */
export function openNewCampaign(app, game) {
  const form = newCampaign(app, game);
  openDialog({
    title: t("gm.campaign.new"),
    wide: true,
    body: form.fields,
    footer: (close) => [button(t("ui.cancel"), close), form.button()],
    submit: async (close) => (await form.submit()) && close(),
  });
}

/** Plays the game if it is a built-in one, and else the first of those. @param {App} app @param {string} [wanted] */
export function demoButton(app, wanted = app.campaign?.game) {
  const games = /** @type {Game[] | undefined} */ (resource("api/games").result?.games);
  const game = games?.find(({ id, builtin }) => builtin && id === wanted)?.id;
  return button(t("gm.campaign.demo"), () => enter(app, "api/demo", { language: language(), game }), { icon: "play" });
}

export function restoreButton() {
  /** @param {File[]} files */
  async function restore([file]) {
    const path = `api/campaigns/restore?name=${encodeURIComponent(file.name)}`;
    const restored = await change(path, { body: file, job: "restore" });
    if (restored) toast(t("gm.campaign.restored", { name: restored.campaign.name }), { tone: "good" });
  }
  return fileButton(t("gm.campaign.restore"), restore);
}

/** @param {App} app */
export function campaignList(app) {
  const found = resource("api/campaigns");
  /** @type {Listed[] | undefined} */
  const campaigns = found.result?.campaigns;
  if (!campaigns) return pending(found);
  const hasNamesake = (/** @type {Listed} */ { id, name }) => campaigns.some((it) => it.name === name && it.id !== id);
  const draw = (/** @type {Listed} */ campaign) => row(app, campaign, hasNamesake(campaign));
  const list = (/** @type {Listed[]} */ some) => some.length > 0 && h("ul.plain.card.rows", some.map(draw));
  const away = campaigns.filter(({ archived, open }) => archived && !open);
  return [
    list(campaigns.filter((campaign) => !away.includes(campaign))),
    away.length > 0 && fold("archived campaigns", t("gm.archived", { count: away.length }), () => list(away)),
  ];
}

/** @param {App} app @param {Listed} campaign @param {boolean} hasNamesake */
function row(app, campaign, hasNamesake) {
  const { id, name, game, played, open, archived, demo, broken } = campaign;
  const path = `api/campaigns/${encodeURIComponent(id)}`;
  function rename() {
    let typed = name;
    const body = () => textField(t("gm.name"), typed, (text) => (typed = text), { autofocus: true, maxlength: 80 });
    const save = () => typed.trim() && change(path, { method: "PATCH", body: { name: typed.trim() } });
    const footer = () => submitButton(t("gm.save"));
    openDialog({ title: t("gm.campaign.rename"), body, footer, submit: (close) => (close(), save()) });
  }
  const today = new Date().toLocaleDateString("sv");
  const copy = () => download(`${path}/file`, `${name} ${today}${SUFFIX}`);
  const shelve = () => change(`${path}/archive`, { body: { archived: !archived } });
  const choices = () => [
    open && { label: t("gm.campaign.rename"), icon: "edit", run: rename },
    { label: t("gm.campaign.copy"), icon: "download", run: copy },
    !demo && { label: t("gm.backups.title"), icon: "undo", run: () => openBackups(app, id) },
    !open && { label: t(archived ? "gm.bring_back" : "gm.archive"), icon: archived ? "undo" : "trash", run: shelve },
  ];
  const about = aside(dotted(game, LANGUAGES[campaign.language], dateAndTime(played)));
  const fault = broken && h("p.small.tone-bad.toned", broken);
  return h(
    "li.row.campaign",
    { key: id, "aria-label": name },
    h("div.stack.thing-text", h("h3", name), about, hasNamesake && aside(campaign.file), fault),
    open
      ? h("span.badge.tone-good", t(demo ? "gm.campaign.demo_title" : "gm.campaign.playing"))
      : broken
        ? smallButton(t("gm.backups.title"), () => openBackups(app, id), { kind: "primary" })
        : smallButton(t("gm.open"), () => enter(app, `${path}/open`, {})),
    menuButton(`campaign ${id}`, t("gm.more_for", { name }), choices),
  );
}
