// An NPC's hit points.
import { t } from "../../shared/i18n.js";
import { bind, optionalNumber, stepper } from "../../ui/kit/index.js";

/** @type {ConsoleModule<"hit_points">} */
export default (app, { track, maximum, npc, joint }) => ({
  gmHarm: {
    joint,
    npcFields(draft, isNew) {
      const { start, max } = app.pack.tracks[track];
      const most = draft.max_hp ?? npc ?? (Number(start) || Number(max) || undefined);
      const label = t(draft.kind === "vehicle" ? "gm.npc.structure" : "gm.npc.max_hp");
      if (most === undefined || (isNew && maximum && draft.kind !== "vehicle"))
        return optionalNumber(label, ...bind(draft, "max_hp"), t("ui.sheet.from_stats"));
      return [
        stepper(label, most, (value) => (draft.max_hp = value), { min: 1 }),
        !isNew && stepper(t("gm.npc.hp"), draft.hp ?? most, (value) => (draft.hp = value), { min: 0, max: most }),
      ];
    },
    down: () => app.pack.tracks[track].states[0]?.name,
  },
});
