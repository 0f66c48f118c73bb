// What needs the GM on whichever page is open: the X-card, a request for a seat, the server's notices.
import { t } from "../shared/i18n.js";
import { linkKey } from "../shared/key.js";
import { store, stored } from "../shared/storage.js";
import { h, icon, iconButton, smallButton } from "../ui/kit/index.js";
import { requestCode } from "../ui/table/people.js";
import { covered, endPeek, isPeeking, peekButton } from "./air.js";
import { openBackups } from "./pages/backups.js";
import { startTunnel } from "./pages/remote.js";
import { copy, copyLink } from "./parts/clipboard.js";
import { dockAddress, inObs } from "./parts/dock.js";
import { jobBanners } from "./parts/jobs.js";
import { change, resource } from "./parts/server.js";
import { go, isNarrow, place } from "./places.js";

const GOOD_NEWS = ["saving_again", "backup_again", "pack_changed", "discord_back"];
const BACKUP_HELPS = ["damaged", "fuller_backup"];
/** A newer notice takes the place of an older one about the same thing. @type {Record<string, string>} */
const SUBJECTS = {
  saving_again: "not_saved",
  backup_again: "backup_failed",
  pack_changed: "pack_broken",
  pack_missing: "pack_broken",
  discord_back: "discord_failing",
  discord_dead: "discord_failing",
};

/** @type {Map<string, { code: string, message: string }>} */
const notices = new Map();
let deadLinkDismissed = false;

/** @param {string} code @param {string} message */
export const keepNotice = (code, message) => notices.set(SUBJECTS[code] ?? code, { code, message });

/** The server repeats after each snapshot those that still stand. */
export const resetNotices = () => notices.clear();

/** @param {string} key @param {string} tone @param {string} symbol @param {Child} text @param {...Child} actions */
function notice(key, tone, symbol, text, ...actions) {
  const role = tone === "bad" ? "alert" : "status";
  const message = h("span.notice-text", text);
  return h(`div.row.wrap.notice.tone-${tone}`, { key, role }, icon(symbol), message, h("span.row", actions));
}

/** @param {App} app */
export function banners(app) {
  if (!app.presence.dead_link) deadLinkDismissed = false;
  const dismiss = (/** @type {() => unknown} */ run) => iconButton("close", t("ui.dismiss"), run);
  const coverNow = smallButton(t("gm.air.cover_now"), () => endPeek(app), { kind: "primary" });
  const copyOverlay = smallButton(t("gm.stream.copy_overlay"), () => copyLink("overlay"));
  const mend = [copyOverlay, dismiss(() => (deadLinkDismissed = true))];
  const keyInDock = inObs() && linkKey && !stored("dock");
  const copyDock = smallButton(t("gm.dock.copy"), () => copy(dockAddress()));
  return h(
    "div.notices",
    app.status === "offline" && notice("offline", "bad", "wifi-off", t("gm.notice.offline")),
    isPeeking() && notice("peek", "mixed", "eye", t("gm.air.peeking"), coverNow),
    somethingCovered(app) && notice("covered", "mixed", "eye-off", t("gm.air.attention"), peekButton(app)),
    app.ready && tableBanners(app),
    app.ready && tunnelNotice(),
    keyInDock &&
      notice(
        "dock",
        "mixed",
        "lock",
        t("gm.dock.old_link"),
        copyDock,
        dismiss(() => store("dock", "told")),
      ),
    jobBanners((kind) => kind !== "import"),
    app.presence.dead_link && !deadLinkDismissed && notice("dead", "mixed", "link", t("gm.notice.dead_link"), mend),
    !covered() &&
      [...notices].map(([subject, { code, message }]) => {
        const [tone, symbol] = GOOD_NEWS.includes(code) ? ["good", "check"] : ["bad", "warning"];
        const close = dismiss(() => notices.delete(subject));
        const help = code === "orphans" ? forgetButton(app) : BACKUP_HELPS.includes(code) && backupsButton(app);
        return notice(subject, tone, symbol, message, help, close);
      }),
  );
}

/** It names no address, and so shows on air too. The players' page says the same in its own box. */
function tunnelNotice() {
  const state = resource("api/network").result?.tunnel.state;
  if (place() === "players" || !["reconnecting", "died"].includes(state)) return null;
  const restart = smallButton(t("gm.remote.restart"), () => (go("players"), startTunnel()), { kind: "primary" });
  const dismiss = iconButton("close", t("ui.dismiss"), () => change("api/tunnel", { method: "DELETE" }));
  return notice("tunnel", "bad", "wifi-off", t(`gm.remote.state_${state}`), state === "died" && [restart, dismiss]);
}

/** @param {App} app */
const forgetButton = (app) =>
  smallButton(
    t("gm.notice.forget_orphans"),
    async () => (await app.send({ type: "orphans.forget" })) && notices.delete("orphans"),
  );

/** With no campaign open, the list below has the button. @param {App} app */
function backupsButton(app) {
  const id = app.campaign?.id;
  return id && smallButton(t("gm.backups.title"), () => openBackups(app, id), { kind: "primary" });
}

/** On air, an X-card, a covered prompt and a fault all look alike, so that the stream cannot tell which it is. @param {App} app */
function somethingCovered({ truth, state }) {
  const prompts = Object.entries(truth?.prompts ?? {}).some(([id, { mine }]) => mine && !state.prompts[id]);
  const faults = [...notices.values()].some(({ code }) => !GOOD_NEWS.includes(code));
  return covered() && (prompts || faults || Boolean(truth?.table.xcard));
}

/** @param {App} app @param {string} request @param {string} character */
function requestNotice(app, request, character) {
  const answer = (/** @type {object} */ fields) => () => app.send({ type: "request.answer", request, ...fields });
  const note = h("span.small", t("gm.request.code", { code: requestCode(request) }), " ", t("gm.request.secrets"));
  const text = [t("gm.request.asks", { name: app.say({ character }) }), " ", note];
  return notice(request, "mixed", "user", text, [
    smallButton(t("gm.request.approve"), answer({}), { kind: "primary" }),
    smallButton(t("gm.request.someone_else"), answer({ someone_else: true })),
    smallButton(t("gm.request.refuse"), answer({ approve: false })),
  ]);
}

/** @param {App} app */
function tableBanners(app) {
  const { state, campaign } = app;
  const count = Object.values(state.prompts).filter(({ mine }) => mine).length;
  const logInSight = isNarrow() ? place() === "log" : ["play", "notes", "rules"].includes(place());
  const raised = [h("strong", t("gm.xcard.raised")), " ", t("gm.xcard.advice")];
  const clear = smallButton(t("gm.xcard.clear"), () => app.send({ type: "xcard.clear" }));
  const openLog = smallButton(t("gm.open"), () => go("log"));
  const leaveDemo = smallButton(t("gm.notice.leave_demo"), () => go("campaigns"));
  return [
    state.table.xcard && notice("xcard", "bad", "hand", raised, clear),
    Object.entries(state.requests).map(([request, { character }]) => requestNotice(app, request, character)),
    count > 0 && !logInSight && notice("prompts", "mixed", "flag", t("gm.prompts.count", { count }), openLog),
    campaign?.demo && place() !== "campaigns" && notice("demo", "neutral", "play", t("gm.notice.demo"), leaveDemo),
  ];
}
