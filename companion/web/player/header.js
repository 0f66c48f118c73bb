// Always in view: whom this phone plays, the connection, and the X-card.
import { t } from "../shared/i18n.js";
import { store } from "../shared/storage.js";
import { button, captioned, iconButton, section, smallButton } from "../ui/kit/controls.js";
import { confirmDialog, h, icon, openDialog, redraw, sendIfSure } from "../ui/kit/index.js";
import { statisticsView } from "../ui/rules/shown.js";
import { linkStatus, preferences } from "../ui/status.js";
import { avatar } from "../ui/table/pictures.js";
import { myTurn } from "../ui/table/turns.js";
import { alertSettings } from "./alerts.js";
import { characterPicker } from "./lobby.js";

const LONG_OFFLINE_MS = 20_000;
let linkMayBeOld = false;
let offlineTimer = 0;

/** A quick tunnel that has ended never comes back under its name. @param {string} status */
export function noteStatus(status) {
  clearTimeout(offlineTimer);
  linkMayBeOld = false;
  if (status === "offline" && location.hostname.endsWith(".trycloudflare.com"))
    offlineTimer = setTimeout(() => ((linkMayBeOld = true), redraw()), LONG_OFFLINE_MS);
}

/** Nothing may show who raised it, so there is no toast and the button loses its focus. @param {App} app */
async function raiseXCard(app) {
  const question = { title: t("player.xcard"), text: t("player.xcard.hint"), action: t("player.xcard.raise") };
  if (!(await confirmDialog({ ...question, danger: true }))) return;
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  await app.send({ type: "xcard" });
}

/** @param {App} app @param {string} character @param {() => void} close */
async function release(app, character, close) {
  const { name } = app.state.characters[character];
  const question = { title: t("player.release", { name }), text: t("player.release.hint") };
  if (await sendIfSure(app, { type: "character.release", character }, question)) close();
}

/** @param {App} app @param {string | undefined} me */
function openMenu(app, me) {
  const statistics = () =>
    openDialog({ title: t("ui.statistics"), body: () => statisticsView(app), while: () => true });
  openDialog({
    title: () => t("player.menu"),
    body(close) {
      const mine = me && app.ready && app.state.characters[me];
      return [
        preferences(app),
        alertSettings(),
        mine && [
          button(t("ui.statistics"), statistics, { icon: "dice" }),
          section(t("player.characters"), characterPicker(app, close)),
          button(t("player.release", { name: mine.name }), () => release(app, me, close), { kind: "quiet" }),
        ],
      ];
    },
  });
}

/** @param {App} app @param {string | undefined} me */
export function header(app, me) {
  const seated = app.ready && app.status !== "refused";
  const scene = seated && app.state.story.scene?.title;
  const acting = seated && myTurn(app);
  const raised = captioned(t("player.xcard.raised"), t("player.xcard.raised.hint"));
  const heading = h("h1.clip", me ? app.state.characters[me].name : (app.campaign?.name ?? "Companion"));
  const line = h("div.row.top-line", linkStatus(app), scene && h("span.clip.muted", scene));
  return h(
    "header.top",
    h(
      "div.row.top-bar",
      me && avatar(app, me, 36),
      h("div.grow", heading, line),
      seated && smallButton(t("player.xcard"), () => raiseXCard(app), { class: "xcard-button" }),
      iconButton("settings", t("player.menu"), () => openMenu(app, me)),
    ),
    linkMayBeOld && h("p.banner.tone-mixed.small", { role: "alert" }, icon("link"), t("player.link_may_be_old")),
    acting &&
      h(
        "div.row.your-turn",
        { role: "alert", key: app.state.turns.round },
        icon("play"),
        acting === me ? t("player.your_turn") : t("log.turn", { who: app.say({ character: acting }) }),
        acting !== me && smallButton(t("player.switch"), () => store("character", acting)),
      ),
    seated &&
      app.state.table.xcard &&
      h("div.row.xcard", { role: "alert" }, icon("close"), raised, app.fromAll("xcardActions")),
  );
}
