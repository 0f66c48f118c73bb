// A player's own sheet and moves, on paper. The server makes the document, and gives an address that needs no key.
// It is opened by a plain link, since Safari lets only a tap open a tab, and this page may frame nothing.
import { request } from "../shared/http.js";
import { language, t } from "../shared/i18n.js";
import { store } from "../shared/storage.js";
import { paper } from "../ui/paper.js";
import { aside, banner, button, h, icon, openDialog, redraw, segmented } from "../ui/kit/index.js";

/** @typedef {{ address?: string, pdf?: boolean, failure?: string }} Made Empty while it is being made. */

const PAPERS = ["a4", "letter"];

/** @param {App} app @param {string} me */
export const printSection = (app, me) =>
  button(t("player.print"), () => openPrinting(app, me), { key: "print", icon: "print" });

/** @param {App} app @param {string} me */
function openPrinting(app, me) {
  /** By paper and format. @type {Map<string, Made>} */
  const made = new Map();
  const stop = new AbortController();

  /** @param {"html" | "pdf"} format */
  async function make(format) {
    const query = new URLSearchParams({ format, paper: paper(), lang: language() });
    const key = `${paper()} ${format}`;
    made.set(key, {});
    const path = `api/characters/${encodeURIComponent(me)}/print?${query}`;
    const answer = await request(path, { method: "POST", signal: stop.signal });
    made.set(key, answer.type === "result" ? answer.result : { failure: answer.message });
    redraw();
  }

  /** A button that makes it, and then the link to it. @param {"html" | "pdf"} format */
  function offer(format) {
    const known = made.get(`${paper()} ${format}`);
    const [kind, symbol] = format === "html" ? [".primary", "print"] : ["", "download"];
    if (known?.address) {
      const link = { key: format, href: known.address, target: "_blank", rel: "noopener" };
      return h(`a.button${kind}`, link, icon(symbol), t(`player.print.open_${format}`));
    }
    const busy = Boolean(known && !known.failure);
    const label = t(busy ? "player.print.making" : `player.print.make_${format}`);
    return [
      known?.failure && banner("bad", "warning", known.failure, "alert"),
      button(label, () => void make(format), { icon: symbol, disabled: busy }),
    ];
  }

  /** @param {string} id */
  function choosePaper(id) {
    store("paper", id);
    if (!made.has(`${id} html`)) make("html");
  }

  const papers = PAPERS.map((id) => ({ id, label: t(`player.print.${id}`) }));
  make("html");
  openDialog({
    title: () => t("player.print"),
    body: () => [
      aside(t("player.print.about")),
      segmented(t("player.print.paper"), papers, paper(), choosePaper),
      offer("html"),
      aside(t("player.print.how")),
      [...made.values()].some(({ pdf }) => pdf) && offer("pdf"),
    ],
    while: () => app.state.you.characters.includes(me),
    onClose: () => stop.abort(),
  });
}
