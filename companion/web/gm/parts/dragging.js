/** @type {string | null} */
let dragged = null;

/**
 * Lets one of a list be dragged onto another, whose place it takes.
 * @param {string} id @param {string[]} order @param {(id: string, before: string | undefined) => unknown} move
 */
export const dragProps = (id, order, move) => ({
  draggable: "true",
  ondragstart: () => (dragged = id),
  ondragend: () => (dragged = null),
  ondragover: (/** @type {DragEvent} */ event) => order.includes(dragged ?? "") && event.preventDefault(),
  ondrop() {
    if (!dragged || dragged === id || !order.includes(dragged)) return;
    return move(dragged, order.indexOf(dragged) < order.indexOf(id) ? order[order.indexOf(id) + 1] : id);
  },
});
