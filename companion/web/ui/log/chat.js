/** @import { ChatDraft } from "./chat-draft.js" */
import { t } from "../../shared/i18n.js";
import { openTray } from "../dice/tray.js";
import { chips } from "../kit/fields.js";
import { captioned, h, icon, iconButton, inlineForm, openDialog, removeButton, smallButton } from "../kit/index.js";
import { party } from "../table/people.js";
import { currentDraft, giveBack } from "./chat-draft.js";

/** A tap on the button would take the focus, and fold the keyboard away. @param {Event} event */
const keepKeyboard = (event) => event.preventDefault();

/** What can be typed, with examples that fill the box. @param {App} app @param {ChatDraft} draft */
function openHelp(app, draft) {
  const { dice, stats } = app.pack;
  const [stat] = Object.keys(stats);
  const examples = {
    roll: `/r ${dice}+1 # ${t("ui.chat.example")}`,
    ...(stat ? { stat: `/r ${dice}+@${stat}` } : {}),
    gm: `/gmr ${dice}`,
    blind: `/br ${dice}`,
    self: `/sr ${dice}`,
    inline: "[[2d6]]",
  };
  const listeners = [
    ...(app.isGm ? [] : [{ id: "gm", label: t("ui.chat.gm") }]),
    ...party(app)
      .filter(([id]) => !app.state.you.characters.includes(id))
      .map(([, { name }]) => ({ id: name, label: name })),
  ];
  openDialog({
    title: t("ui.chat.help"),
    body(close) {
      const fill = (/** @type {string} */ text) => {
        draft.text = text;
        close();
        /** @type {HTMLElement | null} */ (document.querySelector(".chat input"))?.focus();
      };
      const rows = Object.entries(examples).map(([name, text]) => {
        const example = smallButton(text, () => fill(text));
        return h("div.line", h("span.grow.small", t(`ui.chat.help.${name}`)), example);
      });
      return [
        h("div.rows", rows),
        listeners.length > 0 && chips(t("ui.chat.whisper"), listeners, null, (name) => fill(`/w [${name}] `)),
      ];
    },
  });
}

/** Refused lines that wait to be edited or removed. @param {App} app */
export function unsentRows(app) {
  const draft = currentDraft(app);
  return draft.unsent.map((text) => {
    const drop = () => (draft.unsent = draft.unsent.filter((other) => other !== text));
    const edit = () => {
      const begun = draft.text;
      drop();
      draft.text = text;
      if (begun) giveBack(begun, draft);
    };
    return h(
      "div.row.unsent",
      { key: `unsent:${text}` },
      icon("warning"),
      captioned(text, t("ui.outbox.unsent")),
      iconButton("edit", `${t("ui.edit")}: ${text}`, edit),
      removeButton(text, drop),
    );
  });
}

/** @param {App} app @param {string} [character] */
export function chatBox(app, character) {
  const draft = currentDraft(app);
  const unlock = () => (draft.locked = false);

  async function submit() {
    const { text } = draft;
    if (!text.trim()) return;
    Object.assign(draft, { text: "", recalled: 0, sent: [text, ...draft.sent.filter((old) => old !== text)] });
    document.querySelector(".log-scroller")?.scrollTo({ top: 0 });
    if (!(await app.send({ type: "chat", text, character }, { early: true, again: true }))) giveBack(text, draft);
  }

  /** The arrow keys bring back what was sent. @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key === "Escape") unlock();
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step || draft.text !== (draft.sent[draft.recalled - 1] ?? "")) return;
    event.preventDefault();
    draft.recalled = Math.max(0, Math.min(draft.sent.length, draft.recalled + step));
    draft.text = draft.sent[draft.recalled - 1] ?? "";
  }

  return inlineForm(
    "form.row.chat",
    submit,
    iconButton("dice", t("ui.tray"), () => openTray(app, character)),
    h("input.input", {
      // A new element for each time on air, since the browser's own undo would bring the old text back.
      key: app.maskId,
      hook: (input) => draft.locked && input.focus(),
      value: draft.text,
      readonly: draft.locked,
      maxlength: 2000,
      autocomplete: "off",
      enterkeyhint: "send",
      placeholder: t(draft.locked ? "ui.chat.covered" : "ui.chat.placeholder"),
      "aria-label": t("ui.chat"),
      oninput: ({ target }) => (draft.text = target.value),
      onkeydown,
      onclick: unlock,
      onblur: unlock,
    }),
    draft.text
      ? iconButton("send", t("ui.chat.send"), null, { type: "submit", class: "send", onmousedown: keepKeyboard })
      : iconButton("info", t("ui.chat.help"), () => openHelp(app, draft), { key: "help" }),
  );
}
