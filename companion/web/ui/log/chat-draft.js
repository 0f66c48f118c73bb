// What the chat box remembers. Going on air puts all of it away, and coming off air or peeking brings it back.
/** @import { App } from "../app.js" */

/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {string[]} sent Newest first.
 * @property {number} recalled How far back in `sent` the arrow keys have gone.
 * @property {string[]} unsent Lines that came back while the box held another.
 * @property {boolean} locked It was covered in mid-sentence, and takes no typing until it is clicked.
 */

/** @returns {Draft} */
const blank = () => ({ text: "", sent: [], recalled: 0, unsent: [], locked: false });

const own = blank();
/** Stands in for `own` during one spell on air. @type {Draft | null} */
let aired = null;
let spell = 0;

/** The draft that may be on screen now. @param {App} app */
export function currentDraft(app) {
  if (spell === app.maskedSpell) return aired ?? own;
  spell = app.maskedSpell;
  if (aired) {
    Object.assign(own, { sent: [...new Set([...aired.sent, ...own.sent])], recalled: 0 });
    for (const text of [aired.text, ...aired.unsent]) if (text) keep(own, text);
  }
  // The rest of a whisper must reach neither the new box, where it would be public, nor the keyboard's shortcuts.
  const typing = Boolean(own.text && document.activeElement?.matches(".chat input"));
  aired = spell ? { ...blank(), locked: typing } : null;
  return aired ?? own;
}

/** A line that was not sent comes back to be mended: on air, only if it was typed there. @param {string} text @param {Draft} [typedIn] */
export const giveBack = (text, typedIn) => keep(typedIn === aired ? aired : own, text);

/** @param {Draft} draft @param {string} text */
function keep(draft, text) {
  if (!draft.text) draft.text = text;
  else if (![draft.text, ...draft.unsent].includes(text)) draft.unsent.push(text);
}
