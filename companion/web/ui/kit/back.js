// The browser's Back closes the topmost dialog, since each dialog has an entry in the history.
// A dialog closed in another way leaves its entry for the next dialog to reuse, because `history.back()` is
// asynchronous and would close one that opens straight after.

/** How many history entries the dialogs have added. */
let depth = history.state?.depth ?? 0;
let address = location.href;
/** A page in a frame does not follow Back, since it shares the history of the page around it. */
let following = false;

/** For use while drawing. @param {number} dialogs How many are open. */
export function keepWayBack(dialogs) {
  address = location.href;
  while (following && depth < dialogs) history.pushState({ depth: ++depth }, "");
}

/** @param {() => boolean} closeTopmost False if no dialog is open. */
export function followBack(closeTopmost) {
  following = true;
  addEventListener("popstate", ({ state }) => {
    const from = depth;
    depth = state?.depth ?? 0;
    // A new link was opened in this tab, and the page is about to load again.
    if (location.hash) return;
    // An older entry may still name a language that the reader has changed since.
    history.replaceState(state, "", address);
    if (depth < from && !closeTopmost()) history.back();
  });
}
