// Loads the game's mechanisms: see ../hooks.d.ts.
import { el } from "./dom.js";

/** @type {Map<string, Promise<any>>} */
const fetched = new Map();
let failures = 0;

/** A module or a stylesheet, or null. @param {string} file */
async function load(file) {
  // A browser never retries a module's address, so each new attempt has its own.
  const href = new URL(`../mechanisms/${file}${failures ? `?${failures}` : ""}`, import.meta.url).href;
  const link = el("link", { rel: "stylesheet", href });
  const style = () => new Promise((onload, onerror) => document.head.prepend(Object.assign(link, { onload, onerror })));
  if (!fetched.has(file)) fetched.set(file, file.endsWith(".js") ? import(href) : style());
  try {
    return await fetched.get(file);
  } catch (error) {
    console.warn(file, error);
    link.remove();
    fetched.delete(file);
    failures++;
    return null;
  }
}

/**
 * `hooksFor` leaves out what could not be loaded, so that the page works while it tries again.
 * @param {{ pack: { mechanisms: any }, mechanism_files: string[] }} reply @param {string[]} kinds Such as "sheet".
 */
export async function loadMechanisms({ pack, mechanism_files: all }, kinds) {
  const files = all.filter((file) => kinds.includes(file.split(/[/.]/)[1]));
  const modules = await Promise.all(files.map(load));
  const hooksFor = (/** @type {unknown} */ page) =>
    files.flatMap((file, at) => modules[at]?.default?.(page, pack.mechanisms[file.split("/")[0]]) ?? []);
  return { hooksFor, complete: modules.every(Boolean) };
}
