// A page is one function from state to a tree. Each redraw patches the document to match it, so focus,
// typing and scrolling outlive a live update.
import { SVG, SVG_TAGS, prose, setAttribute } from "../../shared/dom.js";

/**
 * `class` may be a list. `key` keeps an element its own among siblings that come and go.
 * `hook` is given the element once it is in the page.
 * @typedef {{ [handler: `on${string}`]: ((event: any) => unknown) | false | null | undefined } & { hook?: (element: any) => void } & Record<string, any>} Props
 * @typedef {{ tag: string, props: Props, children: Map<string, VNode>, text?: string }} VNode
 * @typedef {VNode | string | number | boolean | null | undefined | Children} Child
 * @typedef {{ [index: number]: Child, length: number, flat: unknown }} Children An array, nested at will.
 * @typedef {Map<string, { vnode: VNode, node: Node }>} Drawn
 */

/** @type {Map<string, VNode>} */
const NOTHING = new Map();
/** @type {WeakMap<Node, Drawn>} */
const drawn = new WeakMap();
/** @type {WeakMap<EventTarget, Props>} */
const latest = new WeakMap();
/** @type {WeakMap<Element, Promise<unknown>>} */
const heldValues = new WeakMap();
/** @type {Map<string, any>} */
const locals = new Map();
/** @type {WeakMap<object, { inputs: unknown[], result: any }>} */
const keptResults = new WeakMap();
/** @type {(() => void)[]} */
const hooks = [];
let paint = () => {};
let scheduled = false;

/**
 * `h("p.note", { onclick }, "text")`, or without props, `h("p.note", "text")`.
 * A button submits its form only if its `type` says so.
 * @param {string} selector @param {Props | Child} [first] @param {...Child} rest @returns {VNode}
 */
export function h(selector, first, ...rest) {
  const isProps = first?.constructor === Object && !Object.hasOwn(/** @type {object} */ (first), "tag");
  const [props, ...children] = /** @type {[Props, ...Child[]]} */ (isProps ? [first, ...rest] : [{}, first, ...rest]);
  const [tag, ...classes] = selector.split(".");
  const names = [classes, props.class].flat().filter(Boolean).join(" ");
  const type = tag === "button" ? "button" : undefined;
  return { tag: tag || "div", props: { type, ...props, class: names || null }, children: keyed(children) };
}

/** Rendered Markdown from the server. @param {string} markup @returns {VNode | null} */
export function html(markup) {
  if (!markup) return null;
  const hook = (/** @type {Element} */ element) => element.append(...prose(markup));
  return h(/^<(p|ul|ol|h\d|table|blockquote|pre|hr)\b/.test(markup) ? "div.prose" : "span", { key: markup, hook });
}

/** What a component remembers between redraws. @template T @param {string} key @param {() => T} initial @returns {T} */
export function local(key, initial) {
  if (!locals.has(key)) locals.set(key, initial());
  return locals.get(key);
}

/**
 * The same result as last time, for as long as its inputs are the same. A kept tree costs a redraw nothing.
 * @template T @param {object} subject @param {unknown[]} inputs @param {() => T} make @returns {T}
 */
export function kept(subject, inputs, make) {
  const known = keptResults.get(subject);
  if (known?.inputs.length === inputs.length && known.inputs.every((input, at) => input === inputs[at]))
    return known.result;
  const result = make();
  keptResults.set(subject, { inputs, result });
  return result;
}

/** @param {string} key */
export const forget = (key) => locals.delete(key);

/** @param {Element} root @param {() => Child} view */
export function mount(root, view) {
  root.replaceChildren();
  paint = () => {
    patchChildren(root, keyed([view()]));
    for (const hook of hooks.splice(0)) hook();
  };
  redraw();
}

export function redraw() {
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(() => {
    scheduled = false;
    paint();
  });
}

/** Leaves a field as the user set it until the server has answered. @param {Element} field @param {unknown} answer */
export function holdValue(field, answer) {
  if (!(answer instanceof Promise)) return;
  heldValues.set(field, answer);
  answer.finally(() => {
    if (heldValues.get(field) === answer) heldValues.delete(field);
    redraw();
  });
}

/**
 * A child without a key is known by its place, counting the gaps that `false` and `null` leave.
 * @param {Child[]} children @param {Map<string, VNode>} found
 */
function keyed(children, found = new Map(), path = "") {
  children.forEach((child, index) => {
    if (Array.isArray(child)) keyed(child, found, `${path}${index}.`);
    else if (child && typeof child === "object" && "tag" in child) {
      const key = `${child.tag}#${child.props.key}`;
      found.set(child.props.key === undefined || found.has(key) ? `${path}${index}${child.tag}` : key, child);
    } else if (typeof child === "number" || (child && child !== true)) {
      found.set(`${path}${index}`, { tag: "", props: {}, children: NOTHING, text: String(child) });
    }
  });
  return found;
}

/** @param {Element} parent @param {Map<string, VNode>} children */
function patchChildren(parent, children) {
  /** @type {Drawn} */
  const before = drawn.get(parent) ?? new Map();
  /** @type {Drawn} */
  const after = new Map();
  if (!before.size && !children.size) return;
  for (const [key, { node }] of before) if (!children.has(key)) discard(/** @type {ChildNode} */ (node));
  let cursor = parent.firstChild;
  for (const [key, vnode] of children) {
    const old = before.get(key);
    const node = old?.node ?? create(vnode);
    if (old?.vnode !== vnode) patch(node, vnode, old?.vnode);
    // Moving an element blurs it, so its neighbours move instead.
    while (cursor && cursor !== node && node.contains(document.activeElement)) {
      const next = /** @type {ChildNode | null} */ (cursor.nextSibling);
      parent.append(cursor);
      cursor = next;
    }
    if (cursor === node) cursor = cursor.nextSibling;
    else parent.insertBefore(node, cursor);
    after.set(key, { vnode, node });
  }
  drawn.set(parent, after);
}

/** @param {ChildNode} node */
function discard(node) {
  // A focused field fires `change` as it is removed, which would save unfinished text.
  if (document.activeElement && node.contains(document.activeElement)) latest.delete(document.activeElement);
  node.remove();
}

/** @param {VNode} vnode @returns {Node} */
function create({ tag, props: { hook } }) {
  if (!tag) return document.createTextNode("");
  const element = SVG_TAGS.has(tag) ? document.createElementNS(SVG, tag) : document.createElement(tag);
  if (hook) hooks.push(() => hook(element));
  return element;
}

/** @param {any} node @param {VNode} vnode @param {VNode} [old] */
function patch(node, { tag, props, children, text }, old) {
  if (!tag) {
    if (text !== old?.text) node.data = text;
    return;
  }
  const previous = old?.props ?? {};
  for (const name of Object.keys({ ...previous, ...props })) {
    const value = props[name];
    if (value === previous[name] || ["key", "hook", "value", "checked"].includes(name)) continue;
    if (name.startsWith("on")) node.addEventListener(name.slice(2), dispatch);
    else if (name !== "style" || JSON.stringify(value) !== JSON.stringify(previous.style))
      setAttribute(node, name, value);
  }
  latest.set(node, props);
  patchChildren(node, children);
  if (heldValues.has(node)) return;
  if ("checked" in props) node.checked = Boolean(props.checked);
  if ("value" in props) patchValue(node, String(props.value ?? ""), props, previous);
}

/** @param {HTMLInputElement} field @param {string} value @param {Props} props @param {Props} previous */
function patchValue(field, value, props, previous) {
  if (field.validity?.customError) return; // Invalid input stays, to be corrected.
  const editing = field === document.activeElement && field.tagName !== "SELECT" && !props.oninput;
  if (editing && field.value !== String(previous.value ?? "")) return;
  if (field.value !== value || field.tagName === "OPTION") field.value = value;
}

/** @param {Event} event */
function dispatch(event) {
  const result = latest.get(/** @type {EventTarget} */ (event.currentTarget))?.[`on${event.type}`];
  if (!result) return;
  Promise.resolve(result(event)).finally(redraw);
  redraw();
}
