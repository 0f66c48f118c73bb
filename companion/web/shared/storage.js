// Browser storage, kept apart by page and path prefix. Private windows may refuse it: then it lasts until a reload.

/** @type {Map<string, string | null>} */
const memory = new Map();

/** @param {string} name */
export const slot = (name) => `companion:${location.pathname}:${name}`;

/** @param {string} name */
export const stored = (name) => (memory.has(name) ? (memory.get(name) ?? null) : storedByAnyTab(name));

/** @param {string} name */
export function storedByAnyTab(name) {
  try {
    return localStorage.getItem(slot(name));
  } catch {
    return null;
  }
}

/** Tells whether it will outlast a reload. @param {string} name @param {string | null} value `null` forgets it. */
export function store(name, value) {
  memory.set(name, value);
  try {
    if (value === null) localStorage.removeItem(slot(name));
    else localStorage.setItem(slot(name), value);
    return true;
  } catch {
    return false;
  }
}
