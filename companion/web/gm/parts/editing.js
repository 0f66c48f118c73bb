// Which game is open in the editor, and the ways there.
import { store, stored } from "../../shared/storage.js";
import { call, refetch } from "./server.js";
import { go } from "../places.js";

/** @typedef {{ id: string, name: string, about: string, look: string, languages: string[], builtin: boolean, extends?: string | null, broken?: string }} Game */

/** Of a game that is shared as a file. */
export const SUFFIX = ".companion-game";

let open = stored("game");
export const edited = () => open;

/** @param {string | null} id With none, the shelf. */
export function edit(id) {
  store("game", (open = id));
  if (!id) refetch();
  go("games");
}

/** The id of the open campaign's game. @param {{ campaigns: { open: boolean, source: string }[] } | null} listed */
export const inPlay = (listed) => listed?.campaigns.find(({ open }) => open)?.source;

export async function editRules() {
  const id = inPlay(await call("api/campaigns"));
  if (id) edit(id);
}
