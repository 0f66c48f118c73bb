// Native modal dialogs, which hold the focus and give it back. On a narrow screen they rise from the bottom.
import { t } from "../../shared/i18n.js";
import { keepWayBack } from "./back.js";
import { button, iconButton, submitButton } from "./controls.js";
import { toasts } from "./toasts.js";
import { h, redraw } from "./view.js";

/**
 * @typedef {object} Dialog
 * @property {string | (() => string)} title
 * @property {(close: () => void) => Child} body Called on every redraw.
 * @property {(close: () => void) => Child} [footer]
 * @property {(close: () => void) => unknown} [submit] For Enter, and a `submitButton`.
 * @property {() => unknown} [while] It closes by itself once this is false, as when its subject is undone.
 * @property {() => boolean} [back] For the browser's Back. False if it has no earlier step, and so closes.
 * @property {boolean} [wide]
 * @property {() => void} [onClose]
 * @typedef {Dialog & { id: number, close: () => void, element?: HTMLDialogElement, submitting: number }} Open
 */

/** @type {Open[]} */
let open = [];
let count = 0;

/** @param {Dialog} dialog @returns {() => void} Closes it. */
export function openDialog(dialog) {
  /** @type {Open} */
  const opened = {
    ...dialog,
    id: ++count,
    submitting: 0,
    close() {
      if (!open.includes(opened)) return;
      open = open.filter((other) => other !== opened);
      opened.element?.close();
      dialog.onClose?.();
      redraw();
    },
  };
  open.push(opened);
  redraw();
  return opened.close;
}

export function closeDialogs() {
  for (const dialog of [...open].reverse()) dialog.close();
}

/** Or takes it a step back. False if none is open. */
export function closeTopmost() {
  const topmost = open.at(-1);
  if (topmost?.back?.()) redraw();
  else topmost?.close();
  return Boolean(topmost);
}

/** Closes the forms that still wait for an answer. */
export function closeSubmitted() {
  for (const dialog of open) if (dialog.submitting) dialog.close();
}

/** @typedef {{ title: string, text?: string, body?: () => Child, action?: string, danger?: boolean }} Question */

/** @param {Question} question @returns {Promise<boolean>} */
export function confirmDialog({ title, text, body, action = t("ui.confirm"), danger }) {
  return new Promise((answer) =>
    openDialog({
      title,
      body: () => [text && h("p", text), body?.()],
      footer: (close) => [button(t("ui.cancel"), close), submitButton(action, { kind: danger ? "danger" : "primary" })],
      submit(close) {
        answer(true);
        close();
      },
      onClose: () => answer(false),
    }),
  );
}

/**
 * Every open dialog, and the toasts.
 * @param {boolean} ready Whether there is a table for a dialog's `while` to look at.
 * @param {Child} notice Shown beside each title.
 */
export function dialogs(ready, notice) {
  for (const dialog of open) if (dialog.while && !(ready && dialog.while())) dialog.close();
  keepWayBack(open.length);
  return [open.map((dialog) => frame(dialog, notice)), toasts(!open.length)];
}

/** The press must start on the backdrop too, so that selecting text never closes it. @param {HTMLDialogElement} element @param {() => void} close */
function closeOnBackdrop(element, close) {
  let pressed = false;
  element.addEventListener("mousedown", ({ target }) => (pressed = target === element));
  element.addEventListener("click", ({ target }) => pressed && target === element && close());
}

/** @param {Open} dialog @param {Child} notice */
function frame(dialog, notice) {
  const { id, title, close } = dialog;
  const hook = (/** @type {HTMLDialogElement} */ element) => {
    dialog.element = element;
    closeOnBackdrop(element, close);
    element.showModal();
    /** @type {HTMLElement | null} */ (element.querySelector("[autofocus]") ?? element.querySelector("h2"))?.focus();
  };
  const onsubmit = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    // A tapped button takes no focus on iOS, so the last field would not have reported its change.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    if (!(/** @type {HTMLFormElement} */ (event.currentTarget).reportValidity())) return;
    dialog.submitting++;
    await dialog.submit?.(close);
    dialog.submitting--;
  };
  const [body, footer] = [dialog.body(close), dialog.footer?.(close)];
  const heading = h("h2.grow", { id: `dialog-${id}`, tabindex: -1 }, typeof title === "string" ? title : title());
  const head = h("div.row.dialog-head", heading, notice, iconButton("close", t("ui.close"), close));
  const content = h("div.dialog-body.stack", { tabindex: 0 }, body);
  const form = h("form.pane", { onsubmit }, head, content, footer && h("div.dialog-foot", footer));
  const props = { key: id, class: dialog.wide && "wide", "aria-labelledby": `dialog-${id}`, hook, onclose: close };
  return h("dialog.framed.dialog", props, form, toasts(dialog === open.at(-1)));
}
