// What the chat box remembers. Going on air puts all of it away, and coming off air or peeking brings it back.

/**
 * @typedef {object} ChatDraft
 * @property {string} text
 * @property {string[]} sent Newest first.
 * @property {number} recalled How far back in `sent` the arrow keys have gone.
 * @property {string[]} unsent Refused lines that did not fit back in the box, which held other text.
 * @property {boolean} locked It was covered in mid-sentence, and takes no typing until it is clicked.
 */

/** @returns {ChatDraft} */
const blank = () => ({ text: "", sent: [], recalled: 0, unsent: [], locked: false });

const own = blank();
/** Replaces `own` while on air. @type {ChatDraft | null} */
let aired = null;
let maskId = 0;

/** The draft that may be on screen now. @param {App} app */
export function currentDraft(app) {
  if (maskId === app.maskId) return aired ?? own;
  maskId = app.maskId;
  if (aired) {
    Object.assign(own, { sent: [...new Set([...aired.sent, ...own.sent])], recalled: 0 });
    for (const text of [aired.text, ...aired.unsent]) if (text) keep(own, text);
  }
  // If the GM was typing a whisper, its remaining keys must not land in the public box or set off shortcuts.
  const typing = Boolean(own.text && document.activeElement?.matches(".chat input"));
  aired = maskId ? { ...blank(), locked: typing } : null;
  return aired ?? own;
}

/** Puts a refused line back to be edited. It shows on air only if it was typed on air. @param {string} text @param {ChatDraft} [typedIn] */
export const giveBack = (text, typedIn) => keep(typedIn === aired ? aired : own, text);

/** @param {ChatDraft} draft @param {string} text */
function keep(draft, text) {
  if (!draft.text) draft.text = text;
  else if (![draft.text, ...draft.unsent].includes(text)) draft.unsent.push(text);
}
