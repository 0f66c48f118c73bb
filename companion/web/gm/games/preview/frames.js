// The phone, the overlay and the handout, each in a frame. So each has its own styles, look, dialogs and memory.
/** @import { Trial } from "./trial.js" */
import { language, t } from "../../../shared/i18n.js";
import { h, kept } from "../../../ui/kit/index.js";

/** A sheet of either paper with a little room around it, in pixels. */
const PAPER_WIDTH = 840;
/** The stylesheets of the real pages. */
const STYLES = { phone: ["ui/ui.css", "player/player.css"], air: ["overlay/widgets.css", "overlay/stage.css"] };

/** @param {keyof typeof STYLES} name */
function pageOf(name) {
  const own = `gm/games/preview/${name}`;
  const links = [...STYLES[name], `${own}.css`].map((file) => `<link rel="stylesheet" href="static/${file}">`);
  return `<!doctype html><title>Companion</title>${links.join("")}<script type="module" src="static/${own}.js"></script><body>`;
}

/**
 * A frame that is loaded once, and then `fill`ed whenever one of the `inputs` has changed.
 * @param {Trial} trial @param {string} name @param {object} props @param {unknown[]} inputs @param {(frame: HTMLIFrameElement) => void} fill
 */
function frame(trial, name, props, inputs, fill) {
  const loaded = kept(trial, [], () => /** @type {Map<string, HTMLIFrameElement>} */ (new Map()));
  const element = loaded.get(name);
  if (element?.contentDocument) kept(element.contentDocument, inputs, () => fill(element));
  const onload = (/** @type {any} */ { target }) => void loaded.set(name, target);
  return h("iframe", { title: t(`trial.frame.${name}`), onload, ...props });
}

/** @param {Trial} trial @param {keyof typeof STYLES} name */
export function screenFrame(trial, name) {
  const inputs = [trial.picture, language(), document.documentElement.dataset.theme];
  return frame(trial, name, { srcdoc: pageOf(name) }, inputs, ({ contentWindow }) =>
    contentWindow?.dispatchEvent(new CustomEvent("trial", { detail: trial })),
  );
}

/** Changes the page in place, so that it keeps its fonts and its scroll. @param {Document} shown @param {string} html */
function reprint(shown, html) {
  const { documentElement: root, head, body } = new DOMParser().parseFromString(html, "text/html");
  for (const { name, value } of root.attributes) shown.documentElement.setAttribute(name, value);
  const [was, now] = [shown.head, head].map((it) => it.querySelector("style"));
  if (was?.textContent !== now?.textContent) shown.head.replaceChildren(...head.querySelectorAll("title, style"));
  shown.body.replaceChildren(...body.childNodes);
}

/** @param {Trial} trial @param {boolean} enlarged At its true size, and not shrunk to fit. */
export function paperFrame(trial, enlarged) {
  // The page has no script, and the sandbox would run none.
  const props = { srcdoc: "<!doctype html>", sandbox: "allow-same-origin", width: PAPER_WIDTH };
  const fill = (/** @type {HTMLIFrameElement} */ { contentDocument }) =>
    contentDocument && trial.page && reprint(contentDocument, trial.page);
  /** @param {HTMLElement} box */
  const hook = (box) =>
    new ResizeObserver(() => {
      if (box.clientWidth) box.style.setProperty("--fit", String(Math.min(1, box.clientWidth / PAPER_WIDTH)));
    }).observe(box);
  return h(
    "div.trial-paper",
    { hook, class: enlarged && "enlarged" },
    frame(trial, "paper", props, [trial.page], fill),
  );
}
