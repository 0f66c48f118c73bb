// Making and editing an NPC, a group or a vehicle. One made here starts secret.
/** @import { App } from "../../ui/app.js" */
import { t } from "../../shared/i18n.js";
import { chips, fold, segmented, stepper, toggle, toggled } from "../../ui/kit/controls.js";
import { cast, party } from "../../ui/table/people.js";
import { madeUnseen, typingWarning } from "../air.js";
import { asOptions, bind, commandDialog, edited, nameField } from "../parts/forms.js";

/** @param {App} app @param {string} [id] */
export function openNpcForm(app, id) {
  const npc = id ? app.state.npcs[id] : undefined;
  const { hit_points, reputation, checks } = app.pack.mechanisms;
  const usual = hit_points ? app.pack.tracks[hit_points.track].start : 0;
  const original = {
    name: npc?.name ?? "",
    visibility: npc?.visibility ?? "secret",
    armor: npc?.armor ?? 0,
    harm: npc?.harm ?? 0,
    hp: npc?.hp ?? usual,
    max_hp: npc?.max_hp ?? usual,
    reputation: npc?.reputation ?? 0,
    stats: npc?.stats ?? {},
    passengers: npc?.passengers ?? [],
  };
  const draft = structuredClone(original);
  let kind = npc?.kind ?? "npc";
  const kinds = ["npc", "group", "vehicle"].map((id) => ({ id, label: t(`gm.npc.kind_${id}`) }));
  const riders = () => asOptions([...party(app), ...cast(app).filter(([, other]) => other.kind !== "vehicle")]);
  const stats = () => [
    reputation &&
      stepper(app.pack.tracks[reputation.track].name, ...bind(draft, "reputation"), app.pack.tracks[reputation.track]),
    Object.entries(app.pack.stats).map(([stat, { name }]) =>
      stepper(name, draft.stats[stat] ?? 0, (value) => (draft.stats[stat] = value), { min: -99, max: 99 }),
    ),
  ];
  commandDialog(app, {
    title: npc ? npc.name : t("gm.npc.add"),
    action: t(npc ? "gm.save" : "gm.create"),
    body: () => [
      !npc && typingWarning(),
      nameField(draft),
      !npc && segmented(t("gm.npc.kind"), kinds, kind, (picked) => (kind = /** @type {typeof kind} */ (picked))),
      hit_points &&
        stepper(t(kind === "vehicle" ? "gm.npc.structure" : "gm.npc.max_hp"), ...bind(draft, "max_hp"), { min: 1 }),
      npc &&
        (hit_points
          ? stepper(t("gm.npc.hp"), ...bind(draft, "hp"), { min: 0, max: draft.max_hp })
          : stepper(t("gm.npc.harm"), ...bind(draft, "harm"), { min: 0 })),
      stepper(t("gm.armor"), ...bind(draft, "armor"), { min: 0 }),
      kind === "vehicle"
        ? chips(
            t("gm.npc.passengers"),
            riders(),
            draft.passengers,
            (rider) => (draft.passengers = toggled(draft.passengers, rider)),
          )
        : (checks || reputation) && fold("npc-stats", t("gm.npc.stats"), stats),
      toggle(
        t("gm.visibility.secret"),
        draft.visibility === "secret",
        (secret) => (draft.visibility = secret ? "secret" : "public"),
        t("gm.clock.about_secret"),
      ),
    ],
    done: () => madeUnseen(draft.visibility === "secret"),
    command() {
      if (!draft.name.trim()) return false;
      const changes = edited(draft, original);
      if (npc) return !Object.keys(changes).length || { type: "npc.set", npc: id, ...changes };
      if (kind !== "vehicle") delete changes.passengers;
      return { type: "npc.create", kind, ...changes, ...(hit_points ? { max_hp: draft.max_hp } : {}) };
    },
  });
}
