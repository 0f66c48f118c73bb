// Making and editing an NPC, a group or a vehicle. One made here starts secret.
/** @import { Draft } from "../../hooks.js" */
import { t } from "../../shared/i18n.js";
import { asOptions, bind, chips, edited, segmented, stepper, toggle, toggled, worded } from "../../ui/kit/fields.js";
import { fold } from "../../ui/kit/index.js";
import { cast, party } from "../../ui/table/people.js";
import { madeUnseen, typingWarning } from "../air.js";
import { commandDialog, nameField } from "../parts/forms.js";

const NEW_NPC = { name: "", kind: "npc", visibility: "secret", armor: 0, harm: 0, stats: {}, passengers: [] };

/** @param {App} app @param {string} [id] */
export function openNpcForm(app, id) {
  const npc = id ? app.state.npcs[id] : undefined;
  /** @type {Draft & { name: string }} */
  const original = { ...NEW_NPC, ...npc };
  const draft = structuredClone(original);
  const kinds = worded("gm.npc.kind_", ["npc", "group", "vehicle"]);
  const riders = () => asOptions([...party(app), ...cast(app).filter(([, other]) => other.kind !== "vehicle")]);
  const board = (/** @type {string} */ rider) => (draft.passengers = toggled(draft.passengers, rider));
  const hide = (/** @type {boolean} */ secret) => (draft.visibility = secret ? "secret" : "public");
  function stats() {
    const own = app.fromAll("npcStats", draft);
    const rows = Object.entries(app.pack.stats).map(([stat, { name }]) =>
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
      draft.kind === "vehicle" ? chips(t("gm.npc.passengers"), riders(), draft.passengers, board) : stats(),
      toggle(t("gm.visibility.secret"), draft.visibility === "secret", hide, t("gm.clock.about_secret")),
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
