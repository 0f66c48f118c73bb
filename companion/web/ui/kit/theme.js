// Light, dark, or as the device says.
import { store, stored } from "../../shared/storage.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
let chosen = stored("theme") ?? "auto";

function paint() {
  const dark = chosen === "auto" ? prefersDark.matches : chosen === "dark";
  document.documentElement.dataset.theme = dark ? "dark" : "light";
}

export const theme = () => chosen;

/** @param {string} name "auto", "light" or "dark". */
export function setTheme(name) {
  store("theme", (chosen = name));
  paint();
}

export function followTheme() {
  paint();
  prefersDark.addEventListener("change", paint);
}
