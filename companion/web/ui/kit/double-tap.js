// A tap often takes its own button away: a dialog opens or closes, or a row goes. The second half of a double tap
// must not reach whatever is there instead.

const DOUBLE_TAP_MS = 400;

export function guardDoubleTaps() {
  /** @type {{ control: Element, x: number, y: number, until: number }} */
  let tap;

  const changes = new MutationObserver(() => {
    const left = tap.until - performance.now();
    if (left > 0 && tap.control.contains(document.elementFromPoint(tap.x, tap.y))) return;
    changes.disconnect();
    if (left > 0) document.body.animate({ pointerEvents: ["none", "none"] }, left);
  });

  /** @param {MouseEvent} event */
  function remember({ target, detail, clientX: x, clientY: y }) {
    // A click made by the keyboard has no detail.
    if (!detail || !(target instanceof Element)) return;
    const control = target.closest("button, a, label") ?? target;
    tap = { control, x, y, until: performance.now() + DOUBLE_TAP_MS };
    changes.observe(document.body, { subtree: true, childList: true });
  }

  addEventListener("click", remember, { capture: true });
  // A tap that the page ignores lands on the root, and would take the focus from a form that has just opened.
  addEventListener("mousedown", (event) => event.target === document.documentElement && event.preventDefault());
}
