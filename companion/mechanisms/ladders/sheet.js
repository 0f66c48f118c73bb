// Buying skills, at a price that depends on the kind of ladder.
import { t } from "../../shared/i18n.js";
import { button, chips, named, sendIfSure, smallButton } from "../../ui/kit/index.js";
import { skillName } from "../../ui/moves/terms.js";

/** @type {SheetModule<"ladders">} */
export default (app, { track, kinds }) => {
  const [usual] = Object.keys(kinds);
  const currency = app.pack.tracks[track].name;
  return {
    training: {
      note: ({ ladders }, skill) => ladders[skill] !== usual && kinds[ladders[skill]]?.name,
      raiseButton({ id, character }, skill) {
        const [title, level, cost] = [skillName(app, skill), character.skills[skill] + 1, character.next_cost[skill]];
        if (cost === undefined) return null;
        const text = t("ui.skill.raise", { skill: title, level, cost, track: currency });
        const raise = () => sendIfSure(app, { type: "skill.raise", character: id, skill, to: level }, { title, text });
        const disabled = !character.can_raise?.includes(skill);
        return smallButton(`${cost} ${currency}`, raise, { icon: "up", disabled, "aria-label": text });
      },
      kindField({ character }, skill, kind, pick) {
        const had = Object.hasOwn(character.skills, skill);
        const now = had ? character.ladders[skill] : app.fromOne("checkTerms")?.skills[skill]?.ladder;
        return chips(t("ui.skill.kind"), named(kinds), kind ?? now ?? usual, pick);
      },
      saved: (skill, kind) => ({ ladders: { [skill]: kind } }),
      buyButton({ id }, skill, ladder, done) {
        const buy = async () =>
          (await app.send({ type: "skill.raise", character: id, skill, to: 1, ladder })) && done();
        return button(t("ui.skill.buy", { track: currency }), buy, { disabled: !skill });
      },
    },
  };
};
