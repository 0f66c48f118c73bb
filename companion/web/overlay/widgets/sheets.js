// A card for each shared sheet that has vital tracks: a crew, a ship, a party.
/** @import { Scene, SharedSheet, Widget } from "../types.js" */
import { el } from "../../shared/dom.js";
import { makeRoom } from "../room.js";
import { alarmOf, drawGauge, gaugesOf, swingOf } from "./gauges.js";
import { fitList, keyed, moment, squeezed, tags } from "./parts.js";

/** @param {Scene} scene @param {string} id @param {SharedSheet} sheet */
function modelOf({ pack, say }, id, sheet) {
  const { tracks = {}, tones = {} } = pack?.sheets[id] ?? {};
  const gauges = gaugesOf(tracks, sheet).map((gauge) => {
    return gauge.style === "number" ? { ...gauge, state: say(sheet.track_states[gauge.id]) } : gauge;
  });
  const conditions = sheet.conditions.map((it) => {
    return { name: say({ pack: `sheets.${id}.conditions.${it}.name` }), tone: tones[it] };
  });
  return { id, kind: say({ pack: `sheets.${id}.name` }), name: String(sheet.fields.name ?? ""), gauges, conditions };
}

/** @param {Scene} scene @param {string | null} [only] One sheet's id. @returns {Widget} */
export default function sheetsWidget(scene, only) {
  const node = el("div.sheets.list");
  const update = keyed(scene, node, (/** @type {ReturnType<typeof modelOf>} */ model, was) => {
    const { id, kind, name, gauges, conditions } = model;
    const card = el(
      "div.sheet.panel",
      { "data-sheet": id },
      el("div.sheet-head", name && el("p.sheet-kind", kind), squeezed("p.sheet-name", name || kind, 22)),
      gauges.map((gauge) => drawGauge(gauge, was?.gauges)),
      tags(conditions, was?.conditions),
    );
    const swing = swingOf(gauges, was?.gauges);
    if (swing) moment(card, swing.kind, swing.text);
    return card;
  });
  return {
    node,
    draw(frame) {
      const models = Object.entries(scene.state?.sheets ?? {})
        .map(([id, sheet]) => modelOf(scene, id, sheet))
        .filter(({ id, gauges }) => gauges.length && (!only || id === only));
      const find = update(
        models.map((model) => [model.id, model]),
        frame,
      );
      fitList(node);
      makeRoom(scene.layout);
      for (const { id, gauges } of models) {
        const [alarm, card] = [frame && alarmOf(scene, frame, id, gauges), find(id)];
        if (!alarm || !card) continue;
        moment(card, alarm.kind, alarm.text);
        scene.sound("filled");
      }
    },
  };
}
