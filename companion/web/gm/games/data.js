// A game as plain data, which is never changed in place. A key whose value is `undefined` only keeps its place.
/** @import { Change, Path } from "./types.js" */

/** @param {unknown} value @returns {value is Record<string, any>} */
export const isMap = (value) => Boolean(value) && typeof value === "object" && !Array.isArray(value);

/** @param {unknown} value @returns {[string, any][]} */
export const entriesOf = (value) => (isMap(value) ? Object.entries(value).filter(([, it]) => it !== undefined) : []);

/** @param {unknown} value */
export const keysOf = (value) => entriesOf(value).map(([key]) => key);

/** @param {unknown} value */
export const isEmpty = (value) => (Array.isArray(value) ? !value.length : isMap(value) && !keysOf(value).length);

/** @param {any} data @param {Path} path @returns {any} */
export const at = (data, path) =>
  path.reduce(
    (inner, step) => (inner && typeof inner === "object" && Object.hasOwn(inner, step) ? inner[step] : undefined),
    data,
  );

/** @param {any} data @param {Path} path @param {unknown} value @returns {any} */
export function put(data, [step, ...rest], value) {
  if (step === undefined) return value;
  const inner = put(at(data, [step]), rest, value);
  if (!Array.isArray(data)) return { ...(isMap(data) ? data : {}), [step]: inner };
  return data.flatMap((item, index) => (index !== Number(step) ? [item] : inner === undefined ? [] : [inner]));
}

/** It never cuts an emoji in half, which the server would refuse. @param {string} text @param {number} most */
export const clipped = (text, most) => [...text].slice(0, most).join("");

/** @param {Path} path */
export const keyOf = (path) => path.join(".");

/** @param {Path} path @param {Path} outer */
export const isWithin = (path, outer) => outer.every((step, index) => String(path[index]) === String(step));

/** @param {any} was @param {any} now @param {string[]} [path] @returns {Change[]} */
export function changesBetween(was, now, path = []) {
  if (was === now) return [];
  if (!isMap(was) || !isMap(now)) return JSON.stringify(was) === JSON.stringify(now) ? [] : [{ path, was, now }];
  const order = keysOf(now);
  const all = [...new Set([...keysOf(was), ...order])];
  const changes = all.flatMap((key) => changesBetween(at(was, [key]), at(now, [key]), [...path, key]));
  const unmoved = keysOf(Object.fromEntries(all.map((key) => [key, at(now, [key])])));
  return path.length < 2 || String(unmoved) === String(order) ? changes : [...changes, { path, order }];
}

/** An id in the name's own letters. It is never a number, since a script would put such a key first. @param {string} name @param {string[]} taken */
export function freeId(name, taken) {
  const words = name
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{Nd}]+/gu) ?? ["part"];
  const stem = [...words.slice(0, 5).join("_").replace(/^\d/, "n$&")].slice(0, 48).join("");
  let id = stem;
  for (let count = 2; taken.includes(id); count++) id = `${stem}_${count}`;
  return id;
}
