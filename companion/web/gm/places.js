// Which page is open. A dock has no room for the table's panels side by side, so there each is a page of its own.
import { store, stored } from "../shared/storage.js";
import { redraw } from "../ui/kit/index.js";

/** Pages and their icons. @type {Record<string, string>} */
export const PAGES = {
  play: "dice",
  notes: "note",
  rules: "book",
  handouts: "print",
  players: "user",
  stream: "show",
  campaigns: "flag",
  settings: "settings",
  threats: "warning",
  games: "edit",
};
/** @type {Record<string, string>} */
export const PANELS = { party: "party", clocks: "clock", npcs: "skull", log: "log" };

const narrow = matchMedia("(max-width: 759px)");
narrow.addEventListener("change", redraw);

export const isNarrow = () => narrow.matches;

export function place() {
  const wanted = stored("place") ?? "play";
  if (wanted in PANELS) return isNarrow() ? wanted : "play";
  if (wanted in PAGES && wanted !== "play") return wanted;
  return isNarrow() ? "party" : "play";
}

/** @param {string} name A page or a panel. */
export function go(name) {
  store("place", name);
  redraw();
}
