// What the turn order and the foes' cards are both made of.
import { el } from "../../shared/dom.js";

/**
 * A name in two lines at most. It may be cut short, but never the number that tells one of a kind from the next.
 * @param {string} selector @param {string} name
 */
export function numbered(selector, name) {
  const [, stem = name, number] = /^(.+)( \d{1,3})$/.exec(name) ?? [];
  const words = stem.split(" ");
  const first = words.splice(0, Math.floor(words.length / 2)).join(" ");
  const last = el("span.numbered-end", el("span", words.join(" ")), number && el("b", number));
  return el(`${selector}.numbered`, first && el("span", `${first} `), last);
}
