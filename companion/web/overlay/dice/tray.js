// The dice widget. Each die is a small canvas that flies over the page; nothing is drawn once they rest.
/** @import { Die, Entry, Scene, Throw, TrayDie, Wave, Widget } from "../types.js" */
/** @import { Body } from "./types.js" */
import { el, setAttribute } from "../../shared/dom.js";
import { numeral, t } from "../../shared/i18n.js";
import { hasCard, isGroupResult } from "../story.js";
import { featOf, markedDice, rereadIn } from "../ways.js";
import { termsOf } from "../widgets/parts.js";
import { BOUNCES, flight, jostle } from "./flight.js";
import { painter } from "./paint.js";
import { solidFor } from "./solids.js";

/** In em: the tray, and a die at its largest. */
const [WIDTH, HEIGHT, DIE] = [26, 12, 6.4];
/** What is left of its height under a roll's terms. */
const LOW = 8;
const [MOST_AT_FIRST, MOST] = [30, 40];
const MOST_PIXELS = 360;

/** A d100 is two d10. The rolled label comes first. @type {(die: Die) => string[][]} */
function labelsOf({ sides, face }) {
  /** @type {(count: number, label: (n: number) => string | number) => string[]} */
  const faces = (count, label) => Array.from({ length: count }, (_, i) => String(label(i)));
  if (sides === "f") return [faces(6, (i) => ["−", "", "+"][(face + 1 + i) % 3])];
  if (sides === "c") return [faces(2, (i) => t((face + i) % 2 ? "overlay.heads" : "overlay.tails"))];
  if (sides === 100)
    return [faces(10, (i) => `${(Math.floor(face / 10) + i) % 10}0`), faces(10, (i) => (face + i) % 10)];
  const count = solidFor(sides).faces.length;
  // Opposite faces add up as on a real die.
  const half = (/** @type {number} */ i) => (face > sides / 2 ? sides + 1 - low(sides + 1 - face, i) : low(face, i));
  const low = (/** @type {number} */ from, /** @type {number} */ i) => ((from - 1 + i) % Math.ceil(sides / 2)) + 1;
  return [faces(count, (i) => (i < count / 2 ? half(i) : sides + 1 - half(count - 1 - i)))];
}

/** The rows and the die's width that make these dice largest. @param {number} count @param {number} height */
const packing = (count, height) =>
  [1, 2, 3, 4]
    .map((rows) => ({ rows, size: Math.min(DIE, WIDTH / Math.ceil(count / rows), height / rows) }))
    .reduce((best, next) => (next.size > best.size ? next : best));

/** What is called out once the dice rest: a critical, a match, the oracle's answer. @param {Scene} scene @param {Entry} roll */
function callOf({ say }, roll) {
  const feat = featOf(roll);
  const words = [(roll.way === "oracle" || feat === "critical") && say(roll.verdict), roll.match && t("overlay.match")];
  const text = words.filter(Boolean).join(" · ");
  return text && el("b.tray-call", { "data-tone": roll.tone }, text);
}

/** @param {Scene} scene @returns {Widget} */
export default function diceWidget(scene) {
  const node = el("div.tray", { "aria-hidden": true });
  /** @type {{ id: string, read: Entry, called: boolean, step(time: number): void } | null} */
  let current = null;
  let [request, expiry, flying] = [0, 0, false];
  // A canvas does not wait for its font.
  document.fonts.load("900 1em Source").catch(() => {});

  function clear() {
    cancelAnimationFrame(request);
    clearTimeout(expiry);
    node.replaceChildren();
    node.className = "tray";
    delete node.dataset.feat;
    [current, flying] = [null, false];
  }

  /** @param {Throw} thrown @param {number} ms */
  function roll({ entry, roll: read, waves }, ms) {
    clear();
    if (!waves.length) return;
    const style = getComputedStyle(node);
    const pixels = parseFloat(style.fontSize) * devicePixelRatio * 1.3;
    const font = `900 100px ${style.fontFamily}`;
    const setting = (/** @type {string} */ name) => /^\s*(#[\da-f]{6})\s*$/i.exec(style.getPropertyValue(name))?.[1];
    const colourOf = (/** @type {TrayDie} */ { by, character = "" }) =>
      by === "roller"
        ? (setting("--dice") ?? scene.state?.characters[character]?.colour ?? setting("--dice-gm"))
        : setting(`--dice-${by}`);
    const caption = node.appendChild(el("p.tray-caption"));
    // Terms that say nothing of the stakes are left to the card.
    const staked = read === entry && read.terms_picked?.some(({ tone }) => tone !== "neutral");
    const terms = node.appendChild((staked && termsOf(scene, read)) || el("ul.terms"));
    const earlier = scene.state?.log.find(({ id }) => id === read.id && read !== entry);
    const marks = earlier ? markedDice(earlier) : [];
    if (read.burned && !earlier?.burned) scene.sound("burn");
    /** @type {ReturnType<typeof makeDie>[]} */
    const dice = [];
    let [launched, unseen] = [0, 0];

    /** @param {Wave} wave */
    function launch(wave) {
      const all = wave.dice.flatMap((die) => labelsOf(die).map((labels) => ({ die, labels })));
      const shown = all.slice(0, dice.length ? MOST - dice.length : MOST_AT_FIRST);
      const count = dice.length + shown.length;
      const { rows, size } = packing(count, read.way ? LOW : HEIGHT);
      const heading = (wave.start || Math.random() < 0.5 ? Math.PI : 0) + (Math.random() - 0.5) * 0.5;
      for (const { die, labels } of shown) {
        const body = { solid: solidFor(labels.length), labels, colour: colourOf(die) ?? "#e8e4da", font };
        const made = makeDie(die, body, wave, heading, Math.min(MOST_PIXELS, Math.round(size * pixels)));
        const was = die.lying && marks[dice.length];
        if (was) mark(made.slot, was);
        if (was && was.mark === "unbeaten" && die.mark === "burned") made.slot.classList.add("burning");
        dice.push(made);
      }
      const columns = Math.ceil(count / rows);
      dice.forEach(({ slot, home }, i) => {
        const row = Math.floor(i / columns);
        const x = (i % columns) - (Math.min(columns, count - row * columns) - 1) / 2;
        Object.assign(home, { x, y: (rows - 1) / 2 - row });
        slot.style.transform = `translate(${x * size}em, ${-home.y * size}em) scale(${size / DIE})`;
        if (!slot.parentNode) node.append(slot);
      });
      unseen += all.length - shown.length;
      const more = unseen ? [t("overlay.more_dice", { count: unseen })] : [];
      // Under marked dice there is no room.
      const above = read.way && !wave.start;
      if (above) terms.append(...wave.words.map((words) => el("li", { "data-tone": "neutral" }, scene.say(words))));
      caption.textContent = scene.say([...(above ? [] : wave.words), ...more]);
      caption.style.top = `calc(50% + ${Math.min(HEIGHT / 2 - 0.6, (rows * size) / 2 + 0.3)}em)`;
    }

    let before = 0;
    /** @param {number} time In throws. */
    function step(time) {
      while (waves[launched]?.start <= time) launch(waves[launched++]);
      if (!launched) return;
      const poses = dice.map((die) => die.pose(time));
      const homes = dice.map((die) => die.home);
      jostle(poses, homes);
      dice.forEach((die, i) => die.move(time, poses[i]));
      const { start, end } = waves[launched - 1];
      const hit = BOUNCES.map((share) => start + share * (end - start)).findIndex((at) => before < at && at <= time);
      const thrown = waves[launched - 1].dice.some(({ lying }) => !lying);
      if (hit >= 0 && thrown && time < Infinity) scene.sound("die", 1 - hit * 0.22);
      before = time;
    }

    const began = performance.now();
    const tick = () => {
      const time = (performance.now() - began) / ms;
      step(time);
      if (time < waves[waves.length - 1].end) request = requestAnimationFrame(tick);
    };
    [current, flying] = [{ id: entry.id, read, called: Boolean(earlier?.match && read.match), step }, true];
    tick();
  }

  return {
    node,
    passing: true,
    roll,
    draw(frame) {
      if (!frame || !current) return;
      if (!flying) {
        // Old dice must not seem to belong to a new card, nor cover a handout.
        const { entry } = frame;
        if (entry && (hasCard(entry) || entry.kind === "show" || entry.lines.some(isGroupResult))) clear();
        if (rereadIn(frame)) clear();
        return;
      }
      cancelAnimationFrame(request);
      current.step(Infinity);
      flying = false;
      node.classList.add("landed");
      // A match that was called when it fell is not called again.
      const call = !current.called && callOf(scene, current.read);
      if (call) node.querySelector(".tray-caption")?.replaceWith(call);
      setAttribute(node, "data-feat", current.called ? null : featOf(current.read));
      expiry = setTimeout(() => {
        node.classList.add("leaving");
        expiry = setTimeout(clear, 400);
      }, scene.layout.card_ms * 0.6);
    },
    clear: (entries) => (!entries || entries.some((id) => id === current?.id || id === current?.read.id)) && clear(),
  };
}

/** Shows what a die at rest means. @param {HTMLElement} slot @param {TrayDie} die */
function mark(slot, die) {
  slot.dataset.face = String(die.face);
  for (const flag of /** @type {const} */ (["dropped", "rerolled", "exploded", "success", "failure"])) {
    slot.classList.toggle(flag, Boolean(die[flag]));
  }
  slot.classList.remove("burning");
  setAttribute(slot, "data-mark", die.mark);
  setAttribute(slot, "data-score", die.score === undefined ? null : numeral(die.score));
}

/** @param {TrayDie} die @param {Body} body @param {Wave} wave @param {number} heading @param {number} pixels */
function makeDie(die, body, wave, heading, pixels) {
  const canvas = /** @type {HTMLCanvasElement} */ (el("canvas", { width: pixels, height: pixels }));
  const paint = painter(canvas, body);
  const shadow = el("i.die-shadow");
  const slot = el(`div.die.${die.by}`, { "data-sides": die.sides }, shadow, canvas);
  const at = flight(body, heading);
  const [start, end] = [wave.start + Math.random() * 0.08, wave.end - Math.random() * 0.1];
  let [resting, drawn] = [false, -1];
  const progress = (/** @type {number} */ now) =>
    die.lying ? 1 : Math.max(0, Math.min(1, (now - start) / (end - start)));
  /** @param {number} now @param {ReturnType<typeof at>} pose */
  function move(now, { x, y, height, rotation }) {
    if (resting) return;
    const time = progress(now);
    if (time !== drawn) paint(rotation, time < 1 ? Math.max(0, time - 0.88) / 0.12 : 1);
    drawn = time;
    canvas.style.transform = `translate(${x * DIE}em, ${(-y - height * 0.45) * DIE}em) scale(${1 + height * 0.22})`;
    shadow.style.transform = `translate(${(x + height * 0.2) * DIE}em, ${-y * DIE}em) scale(${1 / (1 + height * 0.4)})`;
    canvas.style.opacity = shadow.style.opacity = time < 0.08 ? String(time / 0.08) : "";
    resting = now >= wave.end;
    if (resting) mark(slot, die);
  }
  return { slot, move, home: { x: 0, y: 0 }, pose: (/** @type {number} */ now) => at(progress(now)) };
}
