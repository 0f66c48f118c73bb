// What needs the GM on whichever page is open: the X-card, a request for a seat, the server's notices.
/** @import { Child } from "../ui/kit/index.js" */
import { t } from "../shared/i18n.js";
import { button, h, icon, iconButton } from "../ui/kit/index.js";
import { requestCode } from "../ui/table/people.js";
import { covered, endPeek, isPeeking, peekButton } from "./air.js";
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
const notice = (key, tone, symbol, text, ...actions) =>
  h(
    `div.row.wrap.notice.tone-${tone}`,
    { key, role: tone === "bad" ? "alert" : "status" },
    icon(symbol),
    h("span.notice-text", text),
    h("span.row", actions),
  );

/** @param {App} app */
export function banners(app) {
  if (!app.presence.dead_link) deadLinkDismissed = false;
  const dismiss = (/** @type {() => unknown} */ run) => iconButton("close", t("ui.dismiss"), run);
  const coverNow = button(t("gm.air.cover_now"), () => endPeek(app), { small: true, kind: "primary" });
  return h(
    "div.notices",
    app.status === "offline" && notice("offline", "bad", "wifi-off", t("gm.notice.offline")),
    isPeeking() && notice("peek", "mixed", "eye", t("gm.air.peeking"), coverNow),
    somethingCovered(app) && notice("covered", "mixed", "eye-off", t("gm.air.attention"), peekButton(app)),
    app.ready && tableBanners(app),
    jobBanners((kind) => kind !== "import"),
    app.presence.dead_link &&
      !deadLinkDismissed &&
      notice(
        "dead",
        "mixed",
        "link",
        t("gm.notice.dead_link"),
        button(t("gm.stream.copy_overlay"), () => copyLink("overlay"), { small: true }),
        dismiss(() => (deadLinkDismissed = true)),
      ),
    !covered() &&
      [...notices].map(([subject, { code, message }]) =>
        notice(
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
      notice(
        "xcard",
        "bad",
        "hand",
        [h("strong", t("gm.xcard.raised")), " ", t("gm.xcard.advice")],
        button(t("gm.xcard.clear"), () => app.send({ type: "xcard.clear" }), small),
      ),
    Object.entries(state.requests).map(([request, { character }]) => {
      const answer = (/** @type {object} */ fields) => () => app.send({ type: "request.answer", request, ...fields });
      return notice(
        request,
        "mixed",
        "user",
        [
          t("gm.request.asks", { name: app.say({ character }) }),
          " ",
          h("span.small", t("gm.request.code", { code: requestCode(request) }), " ", t("gm.request.secrets")),
        ],
        button(t("gm.request.approve"), answer({}), { ...small, kind: "primary" }),
        button(t("gm.request.someone_else"), answer({ someone_else: true }), small),
        button(t("gm.request.refuse"), answer({ approve: false }), small),
      );
    }),
    count > 0 &&
      !logInSight &&
      notice(
        "prompts",
        "mixed",
        "flag",
        t("gm.prompts.count", { count }),
        button(t("gm.open"), () => go("log"), small),
      ),
    app.campaign?.demo &&
      place() !== "campaigns" &&
      notice(
        "demo",
        "neutral",
        "play",
        t("gm.notice.demo"),
        button(t("gm.notice.leave_demo"), () => go("campaigns"), small),
      ),
  ];
}
