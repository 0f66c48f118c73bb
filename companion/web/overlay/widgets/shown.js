// What the GM shows: a note, a table, a move or the statistics. What is too long turns its own pages.
/** @import { Move, Table, Scene, Shown, Widget } from "../types.js" */
/** @import { Leaf } from "../../shared/dom.js" */
import { el, prose } from "../../shared/dom.js";
import { pictureUrl, request } from "../../shared/http.js";
import { t } from "../../shared/i18n.js";
import { statistics } from "./statistics.js";

/** @param {Table} table */
function tableOf({ columns, rows_html: rows, html }) {
  const headings = columns.map((name) => el("th", name));
  const cell = (/** @type {string} */ text) => el("td", prose(text));
  const body = rows.map((row) => el("tr", row.map(cell)));
  return [...prose(html), el("table", el("thead", el("tr", headings)), el("tbody", body))];
}

/** @param {Move} move */
const moveOf = ({ trigger_html: trigger, html, outcomes, lists }) => [
  el("p.trigger", prose(trigger)),
  ...prose(html),
  ...outcomes.map(({ span, name, tone, html }) =>
    el("div.outcome", { "data-tone": tone }, el("b.mark", span || name), el("div", prose(html))),
  ),
  ...Object.values(lists).flatMap(({ name, options }) => {
    const items = options.map((option) => el("li", prose(option.html)));
    return [name && el("h3", name), el("ul", items)];
  }),
];

/** @param {Scene} scene @param {Shown} shown @returns {Promise<[string, Leaf[]] | null>} */
async function contentOf(scene, { what, item = "" }) {
  if (what === "note") {
    const note = scene.state?.notes[item];
    const src = note?.picture && (await pictureUrl(note.picture));
    const picture =
      src && /** @type {HTMLImageElement} */ (el("img", { src, alt: "", class: note.html ? null : "alone" }));
    if (picture) await picture.decode().catch(() => {});
    else if (note?.picture && !note.html) return null;
    return note ? [note.title, [picture, ...prose(note.html)]] : null;
  }
  const answer = await (what === "statistics"
    ? scene.query(what)
    : request(`api/pack?part=${what}s.${encodeURIComponent(item)}`));
  if (answer.type === "error") return null;
  if (what === "statistics") return [t("overlay_stats.title"), statistics(scene, answer.result)];
  const found = answer.result.pack[`${what}s`][item];
  return found ? [found.name, what === "table" ? tableOf(found) : moveOf(found)] : null;
}

/**
 * Lays the body out in columns as wide as itself, each a page. A table that breaks is cut in two, to keep its heading.
 * @param {HTMLElement} body @param {number} room In pixels. @returns {number} How many pages.
 */
function paginate(body, room) {
  if (!room) return 1;
  const wide = () => body.scrollWidth > body.clientWidth;
  for (let size = 0.92; size > 0.6 && (wide() || (size > 0.8 && body.offsetHeight > room)); size -= 0.08) {
    body.style.fontSize = `${size}em`;
  }
  if (wide()) body.style.overflowWrap = "anywhere";
  if (body.offsetHeight <= room) return 1;
  body.style.height = `${room}px`;
  body.classList.add("paged");
  // The collection is live, so each new part is looked at in its turn.
  for (const table of body.getElementsByTagName("table")) {
    const rows = [...(table.tBodies[0]?.rows ?? [])];
    const lefts = rows.map((row) => row.getBoundingClientRect().left);
    const cut = lefts.findIndex((left) => left > lefts[0] + 9);
    if (cut > 0) table.after(el("table.continued", table.tHead?.cloneNode(true), el("tbody", rows.slice(cut))));
  }
  return Math.round(body.scrollWidth / body.clientWidth);
}

/** @param {Scene} scene @returns {Widget} */
export default function shownWidget(scene) {
  const node = el("div.showing");
  let [key, dismissed, timer] = ["", "", 0];

  /** @type {Widget["draw"]} */
  async function draw(frame) {
    const shown = scene.state?.showing.stream;
    const room = node.parentElement ? parseFloat(getComputedStyle(node.parentElement).maxHeight) : NaN;
    const wanted = shown && shown.entry !== dismissed;
    const look = [
      scene.wording,
      shown?.what === "statistics" && scene.cancellations,
      scene.layout.page_ms,
      room,
      document.documentElement.dataset.theme,
      document.fonts.status,
    ];
    const mine = wanted ? JSON.stringify([shown, scene.state?.notes[shown.item ?? ""], look]) : "";
    if (mine === key) return;
    key = mine;
    const content = wanted && (await contentOf(scene, shown));
    if (mine !== key) return;
    clearInterval(timer);
    if (!content) {
      key = "";
      return node.replaceChildren();
    }
    const [count, body] = [el("span.shown-page"), el("div.shown-body", content[1])];
    const head = el("div.shown-head", el("p.shown-title", content[0]), count);
    node.replaceChildren(el("div.shown.panel", { "data-kind": shown.what, class: frame ? "new" : null }, head, body));
    const pages = paginate(body, room - (node.offsetHeight - body.offsetHeight));
    let page = 0;
    const turn = () => {
      body.scrollLeft = (page % pages) * body.getBoundingClientRect().width;
      count.textContent = `${(page++ % pages) + 1} / ${pages}`;
    };
    if (pages < 2) return;
    turn();
    timer = setInterval(turn, scene.layout.page_ms);
  }

  return {
    node,
    draw,
    clear(entries) {
      if (entries) return;
      dismissed = scene.state?.showing.stream?.entry ?? "";
      draw();
    },
  };
}
