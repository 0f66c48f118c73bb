// A move's text, read by the importer into its form.
/** @import { Draft } from "./draft.js" */
import { t } from "../../shared/i18n.js";
import { banner, bullets, button, h, openDialog, submitButton, textField } from "../../ui/kit/index.js";

/** What the importer was unsure of, by the move that it made. @type {WeakMap<Draft, { id: string, lines: string[] }>} */
const doubts = new WeakMap();

/** @param {Draft} draft @param {(move: any) => string} take Puts it in the draft, and gives its id. */
export function openPaste(draft, take) {
  let [text, failure, busy] = ["", "", false];
  openDialog({
    title: t("games.paste_move"),
    wide: true,
    body: () => [
      failure && banner("bad", "warning", failure, "alert"),
      textField(t("games.paste_label"), text, (typed) => (text = typed), {
        multiline: true,
        rows: 10,
        autofocus: true,
        hint: t("games.paste_hint"),
      }),
    ],
    footer: (close) => [
      button(t("ui.cancel"), close),
      submitButton(t("games.paste_action"), { disabled: busy || !text.trim() }),
    ],
    async submit(close) {
      busy = true;
      const answer = await draft.ask("move", { text });
      busy = false;
      if (answer.type !== "result") return void (failure = draft.reason(answer));
      const { move, doubts: lines, others } = answer.result;
      close();
      doubts.set(draft, {
        id: take(move),
        lines: [...lines, t("games.paste_effects"), ...(others ? [t("games.paste_others", { number: others })] : [])],
      });
    },
  });
}

/** While the pasted move is open. @param {Draft} draft */
export function pasteDoubts(draft) {
  const { id, lines = [] } = doubts.get(draft) ?? {};
  if (!lines.length || draft.focus[2] !== id) return null;
  const list = bullets(lines.map((line) => h("li", line)));
  return h(
    "div.banner.tone-mixed",
    { role: "status" },
    h("div.stack.tight", h("strong", t("games.paste_doubts")), list),
  );
}
