// Builds elements. A string child is always text.

/**
 * @typedef {Record<string, unknown>} Attributes
 * @typedef {Node | string | number | null | undefined | false} Leaf
 * @typedef {Leaf | Leaf[]} Part
 */

export const SVG = "http://www.w3.org/2000/svg";
export const SVG_TAGS = new Set(["svg", "g", "path", "circle", "rect", "line", "polygon", "polyline", "text"]);

/**
 * `el("p.note.big", { style: { "--colour": colour }, onclick }, "text", child)`. The attributes may be left out.
 * @param {string} selector A tag and its classes. @param {...(Attributes | Part)} parts
 */
export function el(selector, ...parts) {
  const attributes = parts[0]?.constructor === Object ? parts.shift() : null;
  const [tag, ...classes] = selector.split(".");
  const element = SVG_TAGS.has(tag) ? document.createElementNS(SVG, tag) : document.createElement(tag || "div");
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (typeof value === "function") element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else setAttribute(element, name, value);
  }
  if (classes.length) element.classList.add(...classes);
  for (const child of /** @type {Part[]} */ (parts).flat()) {
    if (child || child === 0) element.append(typeof child === "number" ? String(child) : child);
  }
  return /** @type {HTMLElement} */ (element);
}

/**
 * Null and false remove it, except that ARIA spells out its false. `style` is a map, which a strict CSP allows.
 * @param {HTMLElement | SVGElement} element @param {string} name @param {unknown} value
 */
export function setAttribute(element, name, value) {
  const aria = name.startsWith("aria-");
  if (name === "style") {
    element.style.cssText = "";
    for (const [property, setting] of Object.entries(value ?? {})) element.style.setProperty(property, setting ?? "");
  } else if (value === null || value === undefined || (value === false && !aria)) element.removeAttribute(name);
  else element.setAttribute(name, value === true && !aria ? "" : String(value));
}

const PROSE = /^(P|BR|HR|EM|STRONG|S|CODE|PRE|BLOCKQUOTE|UL|OL|LI|H[1-6]|TABLE|THEAD|TBODY|TR|TH|TD)$/;

/** Nodes from the server's rendered Markdown (its `html` fields). Only plain prose tags survive. @param {string} html */
export function prose(html) {
  /** @param {Node} node @returns {Leaf[]} */
  const copy = (node) => {
    if (!(node instanceof Element)) return [node.nodeType === Node.TEXT_NODE && node.textContent];
    const inside = [...node.childNodes].flatMap(copy);
    if (!PROSE.test(node.tagName)) return inside;
    return [el(node.tagName.toLowerCase(), { start: node.getAttribute("start") }, inside)];
  };
  // Markdown aligns table cells by inline styles, which the page's CSP would report.
  const parsed = new DOMParser().parseFromString(html.replace(/<(t[hd]) style="[^"]*">/g, "<$1>"), "text/html");
  return [...el("div", copy(parsed.body)).childNodes];
}
