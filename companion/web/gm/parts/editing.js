// Which game is open in the editor, and the ways there.
import { store, stored } from "../../shared/storage.js";
import { call, refetch } from "./server.js";
import { go } from "../places.js";

/** @typedef {{ id: string, name: string, about: string, look: string, languages: string[], builtin: boolean, extends?: string | null, broken?: string, draft: boolean }} Game */

/** Of a game that is shared as a file. */
export const SUFFIX = ".companion-game";

let open = stored("game");
export const edited = () => open;

/** @type {string[] | undefined} */
let wanted;

export function takeWanted() {
  const place = wanted;
  wanted = undefined;
  return place;
}

/** @param {string | null} id With none, the shelf. @param {string[]} [place] */
export function edit(id, place = []) {
  wanted = place;
  if (id !== open) store("game focus", null);
  store("game", (open = id));
  if (!id) refetch();
  go("games");
}

/** The editor follows a built-in game into its new house rules. @param {string} from @param {string} to */
export const moved = (from, to) => open === from && store("game", (open = to));

/** The id of the open campaign's game. @param {{ campaigns: { open: boolean, source: string }[] } | null} listed */
export const inPlay = (listed) => listed?.campaigns.find(({ open }) => open)?.source;

/** @param {string[]} [place] */
export async function editRules(place) {
  const id = inPlay(await call("api/campaigns"));
  if (id) edit(id, place);
}
