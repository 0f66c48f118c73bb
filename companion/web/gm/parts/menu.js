// One pop-up menu at a time. It is drawn above the page, so no scrolling column clips it.
import { h, icon, iconButton, redraw } from "../../ui/kit/index.js";

/** @typedef {{ label: string, icon: string, run: () => unknown, danger?: boolean } | false | null | undefined} Item */

const GAP = 6;
/** @type {{ key: string, opener: HTMLElement, items: Item[] } | null} */
let open = null;

export function closeMenu() {
  open?.opener.focus();
  open = null;
  redraw();
}

/** Makes a button open a menu. @param {string} key @param {() => Item[]} items */
export const menuProps = (key, items) => ({
  "aria-haspopup": "menu",
  "aria-expanded": open?.key === key,
  onclick: (/** @type {any} */ event) => (open = { key, opener: event.currentTarget, items: items() }),
});

/** @param {string} key @param {string} label @param {() => Item[]} items */
export const menuButton = (key, label, items) => iconButton("more", label, null, menuProps(key, items));

/** @param {HTMLElement} menu @param {HTMLElement} opener */
function settle(menu, opener) {
  const { right, bottom, top } = opener.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = menu;
  const fitsBelow = bottom + height + GAP * 2 < innerHeight;
  menu.style.left = `${Math.max(GAP, Math.min(right, innerWidth - GAP) - width)}px`;
  menu.style.top = `${fitsBelow ? bottom + GAP : Math.max(GAP, top - height - GAP)}px`;
  menu.querySelector("button")?.focus();
}

/** @param {KeyboardEvent & { currentTarget: HTMLElement }} event */
function onkeydown(event) {
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const at = buttons.findIndex((button) => button === document.activeElement);
  const next = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
  if (next !== undefined) buttons.at(next % buttons.length)?.focus();
  else if (event.key === "Escape" || event.key === "Tab") closeMenu();
  else return;
  event.preventDefault();
}

/** @param {Item} item */
function menuItem(item) {
  if (!item) return null;
  const onclick = () => {
    closeMenu();
    return item.run();
  };
  return h("button.row", { role: "menuitem", class: item.danger && "danger", onclick }, icon(item.icon), item.label);
}

/** A modal dialog covers the page's layer, so one that has menus draws its own. */
export function menuLayer(inDialog = false) {
  if (!open || Boolean(open.opener.closest("dialog")) !== inDialog) return null;
  const { key, opener, items } = open;
  const label = opener.getAttribute("aria-label") ?? opener.textContent;
  const hook = (/** @type {HTMLElement} */ menu) => settle(menu, opener);
  const menu = h("div.framed.menu", { role: "menu", "aria-label": label, onkeydown, hook }, items.map(menuItem));
  return h("div.menu-layer", { key, onclick: (event) => event.target === event.currentTarget && closeMenu() }, menu);
}
