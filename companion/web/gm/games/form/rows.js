// A table's rows under its columns' headings. Cells copied from a spreadsheet are pasted at any cell.
/** @import { Form, Spot } from "../types.js" */
import { t } from "../../../shared/i18n.js";
import { aside, h, local, smallButton, toast } from "../../../ui/kit/index.js";
import { menuButton } from "../../parts/menu.js";
import { at, keyOf, put } from "../data.js";
import { addButton, faults } from "./frame.js";
import { arranging, itemsOf, rearranged } from "./lists.js";
import { focusOn, inside } from "./spots.js";
import { growing } from "./value.js";

const PAGE = 100;
/** @type {Form} */
const CELLS = { kind: "list", of: { kind: "value", typed: ["text"], options: [], among: [] } };

/** @param {string} text */
const cellValue = (text) => (String(parseInt(text)) === text ? Number(text) : text);

/** @param {Spot} spot */
export function rows(spot) {
  const { draft, path } = spot;
  const memory = local(`rows ${draft.id} ${keyOf(path)}`, () => ({ most: PAGE }));
  const headings = inside(/** @type {Spot} */ (spot.parent), "columns", {
    form: CELLS,
    lapses: true,
  });
  const all = itemsOf(spot).map((row) => [row].flat());
  const width = Math.max(itemsOf(headings).length, ...all.map((row) => row.length)) || 2;
  const columns = [...Array(width).keys()];
  const padded = (/** @type {unknown[]} */ row = [], length = width) =>
    Array.from({ length }, (_, index) => row[index] ?? "");

  /** Row -1 is the headings. The table grows to take the cells. @param {number} top @param {number} left @param {string[][]} cells */
  function withCells(top, left, cells) {
    const old = [at(draft.work, headings.path) ?? [], ...itemsOf({ ...spot, value: at(draft.work, path) })].map((row) =>
      [row].flat(),
    );
    const length = Math.max(width, ...cells.map((row) => left + row.length));
    const grown = Array.from({ length: Math.max(old.length, top + 1 + cells.length) }, (_, index) =>
      padded(old[index], length),
    );
    cells.forEach((row, down) =>
      grown[top + 1 + down].splice(left, row.length, ...(top + down < 0 ? row : row.map(cellValue))),
    );
    const [head, ...body] = grown;
    return put(
      put(draft.work, headings.path, head.some(Boolean) ? head : undefined),
      path,
      body.length ? body : undefined,
    );
  }

  /** @param {number} row @param {number} column @param {unknown} value */
  function cell(row, column, value) {
    const place = row < 0 ? [...headings.path, column] : [...path, row, column];
    /** @param {ClipboardEvent} event */
    async function onpaste(event) {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (!/[\t\n]/.test(text.trim())) return;
      event.preventDefault();
      const answer = await draft.ask("rows", { changes: [], text });
      if (answer.type === "error") toast(draft.reason(answer), { tone: "bad" });
      if (answer.type !== "result") return;
      const [work, dice] = [withCells(row, column, answer.result.rows), [...path.slice(0, -1), "roll"]];
      const heading = String(at(work, [...headings.path, 0]));
      draft.edit(!at(work, dice) && /^\d*d\d+$/i.test(heading) ? put(work, dice, heading.toLowerCase()) : work);
    }
    const label =
      row < 0 ? t("games.heading", { column: column + 1 }) : t("games.cell", { row: row + 1, column: column + 1 });
    const oninput = (/** @type {any} */ { target }) =>
      draft.edit(withCells(row, column, [[target.value]]), keyOf(place));
    const faulty = draft.faultsWithin(place).length > 0;
    const props = { value: String(value ?? ""), "aria-label": label, "aria-invalid": faulty || null, oninput, onpaste };
    return h("div.grow", { "data-place": keyOf(place) }, growing(row < 0 ? { ...props, placeholder: label } : props));
  }

  /** @param {number[]} order */
  function arrangeColumns(order) {
    let work = itemsOf(headings).length ? rearranged(headings, order) : draft.work;
    for (const index of all.keys()) work = rearranged(inside(spot, index, { form: CELLS }), order, work);
    draft.edit(work);
  }
  /** @param {number[]} order @param {number} to */
  function arrangeRows(order, to) {
    draft.edit(rearranged(spot, order, draft.work, padded()));
    memory.most = Math.max(memory.most, to + 1);
    focusOn([...path, to, 0]);
  }
  const head = columns.map((column) => {
    const menu = menuButton(keyOf([...headings.path, column]), t("games.column_menu", { column: column + 1 }), () =>
      arranging(columns, column, arrangeColumns, { across: true }),
    );
    return h("th", { scope: "col" }, h("div.row", cell(-1, column, itemsOf(headings)[column]), menu));
  });
  const body = all.slice(0, memory.most).map((row, index) => {
    const menu = menuButton(keyOf([...path, index]), t("games.row_menu", { row: index + 1 }), () =>
      arranging([...all.keys()], index, arrangeRows),
    );
    const mend = faults(inside(spot, index, { form: CELLS }));
    return [
      h(
        "tr",
        { "data-place": keyOf([...path, index]) },
        columns.map((column) => h("td", cell(index, column, row[column]))),
        h("td", menu),
      ),
      mend && h("tr", h("td", { colspan: width + 1 }, mend)),
    ];
  });
  const addColumn = () =>
    all.length || itemsOf(headings).length
      ? arrangeColumns([...columns, -1])
      : draft.edit(put(draft.work, headings.path, padded([], width + 1)));
  return [
    h(
      "div.sheet-grid",
      { class: at(spot.parent?.value, ["roll"]) && "rolled" },
      h("table", h("thead", h("tr", head, h("td"))), h("tbody", body)),
    ),
    faults(headings),
    all.length > memory.most &&
      smallButton(t("games.show_more", { number: all.length - memory.most }), () => (memory.most += PAGE)),
    h(
      "div.row.wrap",
      addButton(t("games.add_row"), () => arrangeRows([...all.keys(), -1], all.length)),
      addButton(t("games.add_column"), addColumn),
    ),
    aside(t("games.paste_rows")),
  ];
}
