// Leading a group, and counting its rolls.
import { dotted, t } from "../../shared/i18n.js";
import { asOptions, aside, chips, fold, toggled } from "../../ui/kit/index.js";
import { titleKey } from "../../ui/log/prompts.js";
import { party } from "../../ui/table/people.js";

/** @type {SheetModule<"group_rolls">} */
export default (app, { track, per_miss: amount }) => {
  /** What is asked of the others by a leader's roll. @param {string} entry */
  const followers = (entry) =>
    Object.values(app.state.prompts).filter((prompt) => prompt.roll && prompt.entry === entry);
  /** @param {string} entry */
  const isCounting = (entry) =>
    Object.values(app.state.prompts).some((prompt) => titleKey(prompt) === "prompt.group" && prompt.entry === entry);
  return {
    moveFields({ id, move, terms }) {
      const others = party(app, id);
      const follows = terms.prompt && isCounting(app.state.prompts[terms.prompt]?.entry);
      if (!move.form.group || !others.length || follows || !app.state.characters[id]) return null;
      const group = terms.group ?? [];
      const title = dotted(t("ui.group.lead"), app.say(group.map((character) => ({ character }))));
      return fold("group", title, () => [
        chips(t("ui.group.who"), asOptions(others), group, (other) => (terms.group = toggled(group, other))),
        aside(t("ui.group.hint", { amount, track: app.pack.tracks[track].name })),
      ]);
    },
    offer(prompt) {
      if (titleKey(prompt) !== "prompt.group") return false;
      const who = app.say(followers(prompt.entry).map(({ answerer = "" }) => ({ character: answerer })));
      return {
        icon: "party",
        early: Boolean(who),
        note: aside(who ? t("ui.group.waiting", { who }) : t("ui.group.ready")),
      };
    },
  };
};
