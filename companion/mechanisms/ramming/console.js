// A vehicle rams someone or something, or is hit at a weak point.
import { commandDialog } from "../../gm/parts/forms.js";
import { t } from "../../shared/i18n.js";
import { asOptions, aside, bind, select, toggle } from "../../ui/kit/index.js";
import { cast, party } from "../../ui/table/people.js";

/** @type {ConsoleModule<"ramming">} */
export default (app, rules) => {
  /** @param {string} npc */
  function openRam(npc) {
    const draft = { target: "", dodge: true };
    const targets = () => {
      const inside = [npc, ...(app.truth?.npcs[npc].passengers ?? [])];
      const outside = asOptions([...party(app), ...cast(app)]).filter(({ id }) => !inside.includes(id));
      return [{ id: "", label: t("gm.ram.scenery") }, ...outside];
    };
    commandDialog(app, {
      title: t("gm.ram.title", { name: app.say({ npc }) }),
      action: t("gm.ram.action"),
      while: () => app.state.npcs[npc],
      body: () => [
        select(t("gm.ask.target"), draft.target, targets(), (id) => (draft.target = id)),
        draft.target in app.state.characters && rules.dodge && toggle(t("gm.ram.dodge"), ...bind(draft, "dodge")),
        aside(t("gm.ram.about", { dice: rules.dice })),
      ],
      command: () => ({ type: "npc.ram", npc, target: draft.target || undefined, dodge: draft.dodge }),
    });
  }

  return {
    npcMenu: (id) =>
      app.state.npcs[id].kind === "vehicle" && { label: t("gm.ram.action"), icon: "car", run: () => openRam(id) },
    npcHarmFields({ kind }, draft) {
      const hint = t("gm.npc.weak_point_hint", { times: rules.weak_point });
      return kind === "vehicle" && toggle(t("gm.npc.weak_point"), ...bind(draft, "weak_point"), hint);
    },
  };
};
