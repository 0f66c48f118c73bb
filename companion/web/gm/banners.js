// What needs the GM on whichever page is open: the X-card, a request for a seat, the server's notices.
/** @import { App } from "../ui/app.js" */
/** @import { Child } from "../ui/view.js" */
import { t } from "../shared/i18n.js";
import { button, iconButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { requestCode } from "../ui/request-code.js";
import { h } from "../ui/view.js";
import { covered, endPeek, isPeeking, peek } from "./air.js";
import { openBackups } from "./pages/backups.js";
import { copyLink } from "./parts/clipboard.js";
import { jobBanners } from "./parts/jobs.js";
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
const banner = (key, tone, symbol, text, ...actions) =>
  h(
    `div.notice.tone-${tone}`,
    { key, role: tone === "bad" ? "alert" : "status" },
    icon(symbol),
    h("span.notice-text", null, text),
    h("span.row", null, actions),
  );

/** @param {App} app */
export function banners(app) {
  if (!app.presence.dead_link) deadLinkDismissed = false;
  const dismiss = (/** @type {() => unknown} */ run) => iconButton("close", t("ui.dismiss"), run);
  return h(
    "div.notices",
    null,
    app.status === "offline" && banner("offline", "bad", "wifi-off", t("gm.notice.offline")),
    isPeeking() &&
      banner(
        "peek",
        "mixed",
        "eye",
        t("gm.air.peeking"),
        button(t("gm.air.cover_now"), () => endPeek(app), { small: true, kind: "primary" }),
      ),
    somethingCovered(app) &&
      banner(
        "covered",
        "mixed",
        "eye-off",
        t("gm.air.attention"),
        button(t("gm.air.peek"), () => peek(app), { small: true }),
      ),
    app.ready && tableBanners(app),
    jobBanners((kind) => kind !== "import"),
    app.presence.dead_link &&
      !deadLinkDismissed &&
      banner(
        "dead",
        "mixed",
        "link",
        t("gm.notice.dead_link"),
        button(t("gm.stream.copy_overlay"), () => copyLink("overlay"), { small: true }),
        dismiss(() => (deadLinkDismissed = true)),
      ),
    !covered() &&
      [...notices].map(([subject, { code, message }]) =>
        banner(
          subject,
          GOOD_NEWS.includes(code) ? "good" : "bad",
          GOOD_NEWS.includes(code) ? "check" : "warning",
          message,
          BACKUP_HELPS.includes(code) && backupsButton(app),
          dismiss(() => notices.delete(subject)),
        ),
      ),
  );
}

/** With no campaign open, the list below has the button. @param {App} app */
function backupsButton(app) {
  const id = app.campaign?.id;
  return id && button(t("gm.backups.title"), () => openBackups(app, id), { small: true, kind: "primary" });
}

/** On air, an X-card, a covered prompt and a fault all look alike, so that the stream cannot tell which it is. @param {App} app */
function somethingCovered({ truth, state }) {
  const prompts = Object.entries(truth?.prompts ?? {}).some(([id, { mine }]) => mine && !state.prompts[id]);
  const faults = [...notices.values()].some(({ code }) => !GOOD_NEWS.includes(code));
  return covered() && (prompts || faults || Boolean(truth?.table.xcard));
}

/** @param {App} app */
function tableBanners(app) {
  const { state } = app;
  const small = { small: true };
  const count = Object.values(state.prompts).filter(({ mine }) => mine).length;
  const logInSight = isNarrow() ? place() === "log" : ["play", "notes", "rules"].includes(place());
  return [
    state.table.xcard &&
      banner(
        "xcard",
        "bad",
        "hand",
        [h("strong", null, t("gm.xcard.raised")), " ", t("gm.xcard.advice")],
        button(t("gm.xcard.clear"), () => app.send({ type: "xcard.clear" }), small),
      ),
    Object.entries(state.requests).map(([request, { character }]) => {
      const answer = (/** @type {object} */ fields) => () => app.send({ type: "request.answer", request, ...fields });
      return banner(
        request,
        "mixed",
        "user",
        [
          t("gm.request.asks", { name: app.say({ character }) }),
          " ",
          h("span.small", null, t("gm.request.code", { code: requestCode(request) }), " ", t("gm.request.secrets")),
        ],
        button(t("gm.request.approve"), answer({}), { ...small, kind: "primary" }),
        button(t("gm.request.someone_else"), answer({ someone_else: true }), small),
        button(t("gm.request.refuse"), answer({ approve: false }), small),
      );
    }),
    count > 0 &&
      !logInSight &&
      banner(
        "prompts",
        "mixed",
        "flag",
        t("gm.prompts.count", { count }),
        button(t("gm.open"), () => go("log"), small),
      ),
    app.campaign?.demo &&
      place() !== "campaigns" &&
      banner(
        "demo",
        "neutral",
        "play",
        t("gm.notice.demo"),
        button(t("gm.notice.leave_demo"), () => go("campaigns"), small),
      ),
  ];
}
