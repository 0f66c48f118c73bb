// A link carries its key in the fragment, which no server or proxy logs.
import { store, stored } from "./storage.js";

const MOST_LINKS = 20;

/** The key of the link that opened this page, or "". */
export let linkKey = "";

/** The link's key, or "". It is cleared from the address, so that a shared screen does not show it. */
export function takeFragment() {
  const key = location.hash.slice(1).trim();
  if (key) history.replaceState(null, "", location.pathname + location.search);
  return key;
}

/** Stores the link's key. OBS reopens the same link for ever, so a link seen before never displaces a newer key. */
export function adoptLink() {
  const key = (linkKey = takeFragment());
  const seen = stored("links")?.split(" ") ?? [];
  if (key && (!seen.includes(key) || !stored("key"))) {
    store("links", [...seen, key].slice(-MOST_LINKS).join(" "));
    keepKey(key);
  }
  return currentKey();
}

export const currentKey = () => stored("key") ?? "";

/** @param {string | null} key */
export const keepKey = (key) => store("key", key);
