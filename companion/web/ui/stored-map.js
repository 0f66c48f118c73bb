import { stored } from "../shared/storage.js";

/** Stored as JSON. @param {string} name @returns {Record<string, string>} */
export function storedMap(name) {
  try {
    return JSON.parse(stored(name) ?? "{}");
  } catch {
    return {};
  }
}
