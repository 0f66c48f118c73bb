// The interface's words. companion/locales does the same in Python.
/** @import { ById, State, Words } from "./types.js" */
import { stored } from "./storage.js";

/** Each language under its own name. @type {ById<string>} */
export const LANGUAGES = { en: "English", pl: "Polski", ru: "Русский", de: "Deutsch" };
const NAMES = /** @type {const} */ ([
  ["character", "characters"],
  ["npc", "npcs"],
  ["clock", "clocks"],
  ["progress", "progress"],
]);

let current = "en";
let wanted = "";
let plurals = new Intl.PluralRules(current);
/** @type {ById<string | ById<string>>} */
let messages = {};

export const language = () => current;

/**
 * `?lang`, else the stored pick, else the first of `preferred` that the interface has, else the browser's.
 * @param {...(string | null | undefined)} preferred
 */
export function pickLanguage(...preferred) {
  const asked = new URLSearchParams(location.search).get("lang");
  const candidates = [asked, stored("language"), ...preferred, ...navigator.languages];
  const codes = candidates.map((tag) => (tag ?? "").toLowerCase().split("-")[0]);
  return codes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
}

/** False if the words could not be fetched: those in use stay. @param {string} code @param {string[]} [only] Key prefixes. */
export async function loadLanguage(code, only = []) {
  wanted = code;
  try {
    const response = await fetch(`locales/${code}.json${only.length ? `?only=${only.join(",")}` : ""}`);
    if (!response.ok) return false;
    const loaded = await response.json();
    if (wanted !== code) return true;
    messages = loaded;
  } catch {
    return false;
  }
  current = document.documentElement.lang = code;
  plurals = new Intl.PluralRules(code);
  return true;
}

/** @param {string} key @param {ById<string | number>} [params] `count` picks the plural form. */
export function t(key, params = {}) {
  const message = messages[key] ?? key;
  const form = typeof params.count === "number" ? plurals.select(params.count) : "other";
  const text = typeof message === "string" ? message : (message[form] ?? message.other);
  return text.replace(/\{(\w+)\}/g, (whole, name) => String(params[name] ?? whole));
}

/** @param {Words} words @param {ById<string>} glossary @param {State | null} state Gives today's names. @returns {string} */
export function say(words, glossary, state) {
  if (words === null || words === undefined) return "";
  if (typeof words !== "object") return String(words);
  if (Array.isArray(words)) return words.map((part) => say(part, glossary, state)).join(", ");
  if ("pack" in words) return glossary[words.pack] ?? "…";
  if ("key" in words) {
    const params = Object.entries(words.params ?? {});
    const said = params.map(([name, value]) => [name, typeof value === "number" ? value : say(value, glossary, state)]);
    return t(words.key, Object.fromEntries(said));
  }
  const [kind, things] = NAMES.find(([name]) => name in words) ?? NAMES[0];
  return state?.[things][/** @type {ById<string>} */ (words)[kind]]?.name ?? t(`log.unknown_${kind}`);
}

/** A number with a true minus sign, and at most two decimals. @param {number} value */
export const numeral = (value) =>
  value.toLocaleString(current, { maximumFractionDigits: 2, useGrouping: false }).replace("-", "−");

/** +1, 0, −2. @param {number} value */
export const signed = (value) => (value > 0 ? "+" : "") + numeral(value || 0);

/** The parts that are not empty, with a dot between them. @param {...unknown} parts */
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");
