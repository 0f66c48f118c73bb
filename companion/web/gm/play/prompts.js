// Every open prompt. The GM's own stand above the log, and a player's on their character's card.
/** @import { Prompt } from "../../shared/types.js" */
import { inOrder } from "../../shared/frames.js";
import { dotted, t } from "../../shared/i18n.js";
import { h, icon, openDialog } from "../../ui/kit/index.js";
import { promptForm } from "../../ui/log/prompts.js";

/** The character in play whose player is asked, if there is one. @param {App} app @param {Prompt} prompt */
function askedOf({ state }, { mine, answerer = "" }) {
  return !mine && state.characters[answerer]?.retired === false ? answerer : null;
}

/** @param {App} app */
export function inbox(app) {
  const own = inOrder(app.state.prompts).filter(([, prompt]) => !askedOf(app, prompt));
  if (!own.length) return null;
  return h(
    "section.inbox",
    { "aria-label": t("gm.prompts.mine") },
    h("div.row.section-head", h("h2", t("gm.prompts.mine")), h("span.count", own.length)),
    own.map(([id]) => promptForm(app, id)),
  );
}

/** What a character's player still has to answer. A click lets the GM answer for them. @param {App} app @param {string} character */
export function awaited(app, character) {
  const theirs = inOrder(app.state.prompts).filter(([, prompt]) => askedOf(app, prompt) === character);
  return theirs.map(([id, { title, move, roll }]) => {
    const onclick = () =>
      openDialog({
        title: t("gm.prompts.answer_for", { name: app.say({ character }) }),
        while: () => app.state.prompts[id],
        body: () => promptForm(app, id),
      });
    const name = app.pack.moves[roll?.move ?? move ?? ""]?.name;
    const what = roll && name ? name : dotted(app.say(title), name);
    return h("button.row.awaited", { key: id, onclick }, icon("clock"), t("gm.prompts.awaited", { what }));
  });
}
