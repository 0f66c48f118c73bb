// The browser's Back closes the topmost dialog, since each dialog has an entry in the history.
// A dialog that closes otherwise leaves its entry for the next one: a page's own step back comes late, and would
// race with a dialog that opens at once.

/** How many of the dialogs' entries lie behind the page's own. */
let depth = history.state?.depth ?? 0;
let address = location.href;

/** For use while drawing. @param {number} dialogs How many are open. */
export function keepWayBack(dialogs) {
  address = location.href;
  while (depth < dialogs) history.pushState({ depth: ++depth }, "");
}

/** @param {() => boolean} closeTopmost False if no dialog is open. */
export function followBack(closeTopmost) {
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
