// The page of games: the shelf, or one game in the editor.
import { t } from "../../shared/i18n.js";
import { toast } from "../../ui/kit/index.js";
import { Draft } from "./draft.js";
import { editorPage, save } from "./editor.js";
import { edit, edited } from "../parts/editing.js";
import { shelfPage } from "./shelf.js";

export { openQuickMove } from "./quick-move.js";
export { receive } from "./shelf.js";

/** @type {Draft | null} */
let draft = null;

/** The one that is on screen. */
const shown = () => (document.querySelector(".game-editor") && !document.querySelector("dialog[open]") ? draft : null);

/** @param {App} app @param {import("./types.js").Play} play */
export function page(app, play) {
  const id = edited();
  if (!id) return ((draft = null), shelfPage(app, play));
  if (draft?.id !== id) {
    const made = (draft = new Draft(id));
    draft.onSaved = () => draft === made && edit(made.id);
    draft.onChangedElsewhere = () => document.querySelector(".game-editor") && toast(t("games.changed_elsewhere"));
    draft.check();
  }
  return editorPage(app, draft, play);
}

// The GM may be coming back from a text editor, or from another window.
addEventListener("focus", () => draft?.check());
addEventListener("keydown", (event) => {
  const open = shown();
  if (!open || !(event.ctrlKey || event.metaKey) || event.altKey) return;
  const key = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  const isOwnField = event.target instanceof Element && event.target.matches("[type=search], .adder input");
  if (key === "S") save(open);
  else if ((key === "Z" || key === "Y") && !isOwnField) open.go(key === "Y" || event.shiftKey ? "redo" : "undo");
  else return;
  event.preventDefault();
});
