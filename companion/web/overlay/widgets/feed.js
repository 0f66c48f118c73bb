// The last few rolls, the newest at the bottom.
/** @import { Entry, Scene, Widget } from "../types.js" */
import { el } from "../../shared/dom.js";
import { dotted, numeral, signed, t } from "../../shared/i18n.js";
import { hasCard, isGroupResult, titleOf } from "../story.js";
import { asTold, featOf } from "../ways.js";
import { fit, keyed, tint } from "./parts.js";

/** A roll, or what a group's rolls come to. @param {Entry} entry */
const hasRow = (entry) =>
  hasCard(entry) ? entry.total !== undefined : !entry.undone && entry.lines.some(isGroupResult);

/** What the total alone does not tell: the terms, the dice to beat, a critical, a match. @param {Scene} scene @param {Entry} entry */
function notesOf({ say }, entry) {
  const { terms_picked: terms = [], challenge = [], burned, waits } = entry;
  const feat = featOf(entry);
  return [
    waits && t("log.group_action"),
    feat && (feat === "match" ? t("overlay.match") : say(entry.verdict)),
    challenge.length > 0 && `${t("overlay.against")} ${challenge.map(({ face }) => face).join(", ")}`,
    burned && t("overlay.burned", { value: signed(burned) }),
    ...terms.map(({ words }) => say(words)),
  ];
}

/** @param {Scene} scene @param {Entry} entry */
function modelOf(scene, entry) {
  const { say, state } = scene;
  const { kind, who, label, formula, verdict, tone, way, total = 0, character = "", modifiers } = asTold(entry);
  const [name, purpose] = titleOf(entry).map(say);
  const first = /^(pool|challenge)$/.test(way ?? "") && modifiers?.[0]?.words;
  const group = entry.lines.find(isGroupResult);
  return {
    who: dotted(say(who), first && Object(first).pack?.startsWith("stats.") && say(first)),
    title: kind === "move" || kind === "draw" || label || group ? purpose || name : formula,
    verdict: say(verdict),
    colour: state?.characters[character]?.colour,
    tone,
    total: group ? "" : way === "oracle" ? say(verdict) : numeral(total),
    feat: featOf(entry),
    note: group ? say(Object(group.words).params.outcome) : way && dotted(...notesOf(scene, entry)),
  };
}

/** @param {Scene} scene @returns {Widget} */
export default function feedWidget(scene) {
  const node = el("ol.feed");
  /** @type {string[]} */
  let gone = [];
  const update = keyed(scene, node, (/** @type {ReturnType<typeof modelOf>} */ row, was) =>
    el(
      `li.feed-row.panel${row.note ? ".noted" : ""}`,
      { "data-tone": row.tone, "data-feat": row.feat, class: was === null ? "new" : null, style: tint(row) },
      el("div", el("p.feed-who", row.who), el("p.feed-title", row.title), row.note && el("p.feed-note", row.note)),
      el("b.feed-total.mark", { "aria-label": row.verdict || null }, row.total),
    ),
  );
  /** @type {Widget["draw"]} */
  function draw(frame) {
    const { log = [], story } = scene.state ?? {};
    const rolls = log.filter((entry) => hasRow(entry) && entry.session === story?.session);
    const rows = rolls.filter(({ id }) => !gone.includes(id)).slice(-scene.layout.feed_rows);
    update(
      rows.map((entry) => [entry.id, modelOf(scene, entry)]),
      frame,
    );
    fit(node);
  }
  return {
    node,
    draw,
    clear(entries) {
      if (entries) return;
      gone = (scene.state?.log ?? []).map(({ id }) => id);
      draw();
    },
  };
}
