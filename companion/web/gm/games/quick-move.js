// A move written in the middle of play. It is saved by itself, so a draft that waits in the editor stays a draft.
import { t } from "../../shared/i18n.js";
import { store, stored } from "../../shared/storage.js";
import {
  aside,
  asOptions,
  banner,
  button,
  chips,
  h,
  openDialog,
  redraw,
  smallButton,
  submitButton,
  toast,
} from "../../ui/kit/index.js";
import { party } from "../../ui/table/people.js";
import { covered, typingWarning } from "../air.js";
import { edit, moved } from "../parts/editing.js";
import { pending } from "../parts/forms.js";
import { menuLayer } from "../parts/menu.js";
import { refetch } from "../parts/server.js";
import { at, changesBetween, isWithin, put } from "./data.js";
import { Draft } from "./draft.js";
import { addTyped, newId } from "./form/entries.js";
import { faults } from "./form/frame.js";
import { record } from "./form/record.js";
import { focusOn, spotsTo } from "./form/spots.js";
import { openPaste, pasteDoubts } from "./pasting.js";

/** Its id until it has a name. */
const PATH = ["pack", "moves", "-new"];
const GROUP = ["pack", "groups", "granted"];

/** The work with the move under its own id and, if it is for one character, in a group that nobody has unasked. @param {Draft} draft @param {boolean} granted */
function finished(draft, granted) {
  const [, moves, { value: move }] = spotsTo(draft, PATH);
  const id = newId(moves, move.name);
  let work = put(put(draft.work, PATH, undefined), [...moves.path, id], move);
  if (granted && at(work, ["pack", "groups", move.group, "basic"]) !== false) {
    const group = [...GROUP];
    while (at(work, group) && at(work, group).basic !== false) group[2] += "_";
    work = put(work, group, at(work, group) ?? { name: t("ui.sheet.own_moves"), basic: false });
    work = put(work, [...moves.path, id, "group"], group[2]);
  }
  return { id, work };
}

/** @param {App} app @param {string} game @param {string} [character] */
export async function openQuickMove(app, game, character = "") {
  // What was typed outlasts a reload and the closing of the dialog. A move begun off air stays off air.
  const [aired, unaired] = [`aired move ${app.campaign?.id}`, `move ${app.campaign?.id}`];
  let slot = covered() || !stored(unaired) ? aired : unaired;
  const left = JSON.parse(stored(slot) ?? "null");
  const draft = Object.assign(new Draft(game, false), { focus: PATH, isCovered: covered });
  let [busy, tried] = [false, false];
  const start = (/** @type {object} */ move) => draft.edit(put(draft.work, PATH, move));
  const blank = () => ({ name: "", ...draft.about.move });

  function body() {
    if (!draft.work || !at(draft.work, PATH)) return pending(draft);
    const spot = spotsTo(draft, PATH)[2];
    const isBegun = JSON.stringify(spot.value) !== JSON.stringify(blank());
    if (slot === aired && !covered() && isBegun) slot = (store(aired, null), unaired);
    if (!busy) store(slot, isBegun ? JSON.stringify(spot.value) : null);
    if (!tried) draft.faults = draft.faults.filter(({ code }) => code !== "blank");
    draft.shown.clear();
    const paste = () => openPaste(draft, (move) => (start(move), PATH[2]));
    const whom = [{ id: "", label: t("games.everyone") }, ...asOptions(party(app))];
    return [
      typingWarning(),
      draft.failure && banner("bad", "warning", draft.failure, "alert"),
      draft.faults.some(({ place }) => !isWithin(place, PATH)) &&
        banner("bad", "warning", t("games.quick_faulty"), "alert"),
      h(
        "div.row.wrap.spread.quick-head",
        chips(t("games.for_whom"), whom, character, (id) => (character = id)),
        h(
          "div.row",
          isBegun && smallButton(t("games.start_over"), () => start(blank())),
          smallButton(t("games.paste_move"), paste, { icon: "copy" }),
        ),
      ),
      character && aside(t("games.quick_public")),
      pasteDoubts(draft),
      h("div.stack.game-form", record({ ...spot, label: t("games.the_move") }), faults(spot)),
      draft.about.builtin && aside(t("games.quick_makes")),
      menuLayer(true),
    ];
  }

  /** @param {() => void} close */
  async function submit(close) {
    if (busy || !draft.work) return;
    [busy, tried] = [true, true];
    addTyped(document.querySelector("dialog[open]") ?? document);
    await draft.check();
    if (draft.faults.length) return void (focusOn(draft.faults[0].place), (busy = false));
    const { id, work } = finished(draft, Boolean(character));
    const answer = await draft.ask("save", { changes: changesBetween(draft.saved, work) });
    if (answer.type !== "result") return void (toast(draft.reason(answer), { tone: "bad" }), (busy = false));
    store(slot, null);
    close();
    refetch();
    const { game: saved, not_in_play: reason } = answer.result;
    moved(game, saved);
    if (reason) return void toast(t("games.not_in_play", { reason }), { tone: "bad" });
    if (character && !(await app.send({ type: "character.toggle", character, field: "moves", name: id, on: true })))
      return;
    const place = ["pack", "moves", id];
    const action = covered() ? undefined : { label: t("games.edit"), run: () => edit(saved, place) };
    toast(t("games.quick_done", { name: at(work, place).name }), { tone: "good", action });
  }

  const footer = (/** @type {() => void} */ close) => [
    button(t("ui.close"), close),
    submitButton(t("games.quick_action"), { disabled: busy || !draft.work }),
  ];
  const onClose = () => (draft.isOutOfSight = () => true);
  openDialog({ title: t("games.quick_title"), wide: true, body, footer, submit, onClose });
  await draft.check();
  if (!draft.work) return;
  start(left ?? blank());
  draft.checkSoon(0);
  redraw();
  focusOn([...PATH, "name"]);
}
