// How a phone on the table stays noticed: it buzzes, chimes if its player wants that, and can keep its screen lit.
import { play } from "../overlay/sound.js";
import { t } from "../shared/i18n.js";
import { store, stored } from "../shared/storage.js";
import { aside, toast } from "../ui/kit/index.js";
import { toggle } from "../ui/kit/fields.js";

/** A phone that lies unwatched misses the first. */
const MOST_OFFERS = 3;

/** @type {WakeLockSentinel | null} */
let lock = null;
let requesting = false;
let offers = 0;

const isOn = (/** @type {"chime" | "lit"} */ name) => stored(name) === "on";

/** Browsers refuse, and complain, until the page has been touched. @param {number[]} pattern */
export const buzz = (pattern) => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(pattern);

/** The player is asked for something. A phone that cannot buzz offers the sound. @param {number[]} pattern */
export function summon(pattern) {
  buzz(pattern);
  if (isOn("chime")) return play("asked", 1);
  if ("vibrate" in navigator || stored("chime") || offers++ >= MOST_OFFERS) return;
  toast(t("player.chime.offer"), { action: { label: t("player.chime.accept"), run: () => setChime(true) } });
}

/** @param {boolean} on */
function setChime(on) {
  store("chime", on ? "on" : "off");
  if (on) play("asked", 1);
}

/** The browser takes the lock back whenever the page is hidden. False if it refuses, as in a power-saving mode. */
async function holdScreen() {
  if (isOn("lit") && !document.hidden && !requesting && (!lock || lock.released)) {
    requesting = true;
    lock = (await navigator.wakeLock?.request("screen").catch(() => null)) ?? null;
    requesting = false;
  }
  if (!isOn("lit")) await lock?.release();
  return Boolean(lock && !lock.released);
}

/** @param {boolean} on */
async function setLit(on) {
  store("lit", on ? "on" : null);
  if ((await holdScreen()) || !on) return;
  store("lit", null);
  toast(t("player.lit.refused"), { tone: "mixed" });
}

/** Safari grants sound and the lock only in a tap, and so each tap renews them. */
export function keepAlerts() {
  holdScreen();
  document.addEventListener("visibilitychange", holdScreen);
  addEventListener("click", () => (holdScreen(), isOn("chime") && play("", 0)));
}

export const alertSettings = () => [
  toggle(t("player.chime"), isOn("chime"), setChime, t("player.chime.hint")),
  "wakeLock" in navigator
    ? toggle(t("player.lit"), isOn("lit"), setLit, t("player.lit.hint"))
    : aside(t("player.lit.none")),
];
