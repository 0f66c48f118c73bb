// Forms that end in a command.
/** @import { Command } from "../../shared/messages.js" */
/** @import { Dialog, Question } from "./dialogs.js" */
import { submitButton } from "./controls.js";
import { confirmDialog, openDialog } from "./dialogs.js";
import { h } from "./view.js";

/**
 * @typedef {object} Sending
 * @property {string} action The main button's label.
 * @property {string} [icon]
 * @property {() => Command | boolean} command False while the form is incomplete, and true if nothing needs sending.
 * @property {boolean} [early] Close at the server's answer, without waiting for the overlay's dice.
 * @property {() => unknown} [done]
 * @typedef {Omit<Dialog, "submit"> & Sending} Form Its `footer` stands before the main button.
 */

/** A dialog that ends in one command. It stays open after a refusal. @param {App} app @param {Form} form */
export function formDialog(app, { action, icon, command, early, done, footer, ...dialog }) {
  return openDialog({
    ...dialog,
    footer: (close) => [footer?.(close), submitButton(action, { icon, disabled: !command() })],
    async submit(close) {
      const made = command();
      if (!made || (made !== true && !(await app.send(made, { early })))) return;
      close();
      done?.();
    },
  });
}

/** A form outside a dialog. @param {string} selector @param {() => unknown} submit @param {...Child} children */
export const inlineForm = (selector, submit, ...children) =>
  h(selector, { onsubmit: (event) => (event.preventDefault(), submit()) }, children);

/** Whether it was confirmed and accepted. @param {App} app @param {Command} command @param {Question} question */
export const sendIfSure = async (app, command, question) => (await confirmDialog(question)) && app.send(command);
