import { stepper } from "../../ui/kit/index.js";

/** @type {ConsoleModule<"reputation">} */
export default (app, rules) => ({
  npcStats(draft) {
    const { name, min, max } = app.pack.tracks[rules.track];
    const range = { min, max: typeof max === "number" ? max : undefined };
    return stepper(name, draft.reputation ?? 0, (value) => (draft.reputation = value), range);
  },
});
