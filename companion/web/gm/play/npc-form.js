// Making and editing an NPC, a group or a vehicle. One made here starts secret.
/** @import { Draft } from "../../hooks.js" */
import { t } from "../../shared/i18n.js";
import { asOptions, bind, chips, edited, segmented, stepper, toggled, worded } from "../../ui/kit/fields.js";
import { aside, fold } from "../../ui/kit/index.js";
import { ownStats } from "../../ui/sheet/stats.js";
import { cast, party } from "../../ui/table/people.js";
import { madeUnseen, typingWarning } from "../air.js";
import { commandDialog, nameField } from "../parts/forms.js";

const NEW_NPC = { name: "", kind: "npc", visibility: "secret", armor: 0, harm: 0, stats: {}, passengers: [] };

export const EXPOSURES = ["secret", "veiled", "described", "public"];

/** @param {string | undefined} visibility @param {(visibility: string) => unknown} pick */
export const exposureField = (visibility, pick) => [
  segmented(t("gm.npc.sees"), worded("gm.npc.sees_", EXPOSURES), visibility, pick),
  aside(t(`gm.npc.about_${visibility}`)),
];

/** @param {App} app @param {string} [id] */
export function openNpcForm(app, id) {
  const npc = id ? app.state.npcs[id] : undefined;
  /** @type {Draft & { name: string }} */
  const original = { ...NEW_NPC, ...npc, ...npc?.own_armor };
  const draft = structuredClone(original);
  const kinds = worded("gm.npc.kind_", ["npc", "group", "vehicle"]);
  const riders = () => asOptions([...party(app), ...cast(app).filter(([, other]) => other.kind !== "vehicle")]);
  const board = (/** @type {string} */ rider) => (draft.passengers = toggled(draft.passengers, rider));
  function stats() {
    const own = app.fromAll("npcStats", draft);
    const rows = ownStats(app).map(([stat, { name }]) =>
      stepper(name, draft.stats[stat] ?? 0, (value) => (draft.stats[stat] = value), { min: -99, max: 99 }),
    );
    return (own.length > 0 || app.fromOne("checkTerms")) && fold("npc-stats", t("gm.npc.stats"), () => [own, rows]);
  }
  commandDialog(app, {
    title: npc ? npc.name : t("gm.npc.add"),
    action: t(npc ? "gm.save" : "gm.create"),
    body: () => [
      !npc && typingWarning(),
      nameField(draft),
      !npc && segmented(t("gm.npc.kind"), kinds, ...bind(draft, "kind")),
      app.fromOne("gmHarm")?.npcFields?.(draft, !npc) ??
        (npc && stepper(t("gm.npc.harm"), ...bind(draft, "harm"), { min: 0 })),
      stepper(t("gm.armor"), ...bind(draft, "armor"), { min: 0 }),
      draft.kind !== "vehicle" && app.fromAll("armorFields", draft),
      draft.kind === "vehicle" ? chips(t("gm.npc.passengers"), riders(), draft.passengers, board) : stats(),
      exposureField(...bind(draft, "visibility")),
    ],
    done: () => madeUnseen(draft.visibility === "secret"),
    command() {
      if (!draft.name.trim()) return false;
      const changes = edited(draft, original);
      if (npc) return !Object.keys(changes).length || { type: "npc.set", npc: id, ...changes };
      if (draft.kind !== "vehicle") delete changes.passengers;
      return { type: "npc.create", kind: draft.kind, ...changes };
    },
  });
}
