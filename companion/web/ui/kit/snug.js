// Text in a narrow card. Few browsers can hyphenate Russian or Polish, so a long word gets smaller type instead,
// down to the smallest that the pages use. A word that is still too long is broken.
import { h } from "./view.js";

const SMALLEST = "0.8125rem";

/** @param {HTMLElement} element */
function fit(element) {
  Object.assign(element.style, { fontSize: "", overflowWrap: "normal" });
  const share = element.clientWidth / element.scrollWidth;
  element.style.overflowWrap = "";
  if (share < 1) element.style.fontSize = `max(${SMALLEST}, ${share - 0.02}em)`;
}

// A size that changes inside the observer's own call is reported as an error.
const observer = new ResizeObserver((entries) =>
  requestAnimationFrame(() => entries.forEach(({ target }) => fit(/** @type {HTMLElement} */ (target)))),
);

document.fonts.addEventListener("loadingdone", () =>
  /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".snug")).forEach(fit),
);

/** @param {HTMLElement} element */
function hook(element) {
  fit(element);
  observer.observe(element);
}

/** @param {string} text @param {Child} [before] */
export const snug = (text, before) => h("span.snug", { key: text, hook }, before, text);
