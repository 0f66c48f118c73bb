// The draft as it will be on a phone, on air and on paper.
/** @import { Source } from "./types.js" */
import { t } from "../../../shared/i18n.js";
import { aside, banner, h, kept, segmented, smallButton, toast, worded } from "../../../ui/kit/index.js";
import { paperFrame, screenFrame } from "./frames.js";
import { oddsTable } from "./odds.js";
import { Trial } from "./trial.js";

const TABS = /** @type {const} */ (["phone", "air", "paper"]);
/** A frame is loaded once its tab has been `visited`. */
const choice = { tab: "phone", enlarged: false, visited: new Set() };

/** @param {Trial} trial @param {true | string} roll Or the outcome that it must have. */
async function testRoll(trial, roll) {
  const reply = await trial.play({ roll });
  if (reply.type === "error" && !trial.failure) toast(reply.message, { tone: "bad" });
}

/** @param {Trial} trial */
function note(trial) {
  const { failure } = trial;
  if (failure?.code === "draft_faulty") return banner("mixed", "warning", t("trial.faulty"));
  const again = smallButton(t("jobs.again"), () => trial.refresh());
  return failure && banner("bad", "warning", [h("span.grow", failure.message), again]);
}

/** @param {Trial} trial */
function tableButtons(trial) {
  const { picture, failure } = trial;
  const roll = () => testRoll(trial, true);
  return [
    picture?.rolls
      ? smallButton(t("trial.roll"), roll, { kind: "primary", icon: "dice", disabled: Boolean(failure) })
      : aside(t("trial.apart")),
    smallButton(t("trial.restart"), () => trial.restart(), { kind: "quiet", icon: "undo" }),
  ];
}

/** For use while drawing. A page has one such pane at a time. @param {App} app @param {Source} source */
export function previewPane(app, source) {
  // Going on air starts afresh, since what was shown may be a secret.
  const key = `${source.id}:${app.maskId}`;
  const trial = kept(choice, [key], () => new Trial(source, !app.mask));
  const onPaper = choice.tab === "paper";
  choice.visited.add(choice.tab);
  trial.follow(source, onPaper);

  const frames = TABS.filter((tab) => choice.visited.has(tab)).map((tab) =>
    h(
      "div.trial-screen",
      { key: tab, class: tab, hidden: tab !== choice.tab },
      tab === "paper" ? paperFrame(trial, choice.enlarged) : screenFrame(trial, tab),
    ),
  );
  const enlarge = smallButton(t("trial.enlarge"), () => (choice.enlarged = !choice.enlarged), {
    icon: "search",
    "aria-pressed": choice.enlarged,
  });
  const odds = !onPaper && trial.picture && oddsTable(trial.picture, (outcome) => testRoll(trial, outcome));
  return h(
    "section.stack.tight.trial",
    { key, "aria-label": t("trial.title") },
    segmented("", worded("trial.tab.", [...TABS]), choice.tab, (tab) => (choice.tab = tab)),
    h("div.row.spread.trial-buttons", onPaper ? enlarge : tableButtons(trial)),
    h("div.trial-note.small", { role: "status" }, note(trial)),
    h("div.stack.tight.trial-picture", { inert: Boolean(trial.failure) }, frames, odds),
  );
}
