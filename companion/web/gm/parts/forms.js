// What the console's forms share.
/** @import { Command } from "../../shared/messages.js" */
/** @import { App } from "../../ui/app.js" */
/** @import { Dialog } from "../../ui/kit/dialogs.js" */
/** @import { Child } from "../../ui/kit/view.js" */
import { t } from "../../shared/i18n.js";
import { button, textField } from "../../ui/kit/controls.js";
import { openDialog } from "../../ui/kit/dialogs.js";
import { icon } from "../../ui/kit/icons.js";
import { h } from "../../ui/kit/view.js";

/**
 * A field of a draft, as the value and the handler that every control takes.
 * @template T @template {keyof T} K @param {T} draft @param {K} name @returns {[T[K], (value: any) => void]}
 */
export const bind = (draft, name) => [draft[name], (value) => void (draft[name] = value)];

/** The fields of a draft that were edited, so that saving it overwrites nothing that changed meanwhile. @param {object} draft @param {Record<string, unknown>} original */
export const edited = (draft, original) =>
  Object.fromEntries(
    Object.entries(draft).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(original[name])),
  );

/**
 * A dialog that ends in one command. It stays open after a refusal. `command` gives false while the form is
 * incomplete, and true if there is nothing to send.
 * @param {App} app
 * @param {Omit<Dialog, "submit" | "footer"> & { action: string, danger?: boolean, command: () => Command | boolean, done?: () => unknown, cancelled?: () => unknown }} form
 */
export function commandDialog(app, { action, danger, command, done, cancelled, ...dialog }) {
  return openDialog({
    ...dialog,
    footer: (close) => [
      button(t("ui.cancel"), () => (close(), cancelled?.())),
      button(action, null, { kind: danger ? "danger" : "primary", submit: true, disabled: !command() }),
    ],
    async submit(close) {
      const made = command();
      if (!made || (made !== true && !(await app.send(made)))) return;
      close();
      done?.();
    },
  });
}

/** @param {{ name: string }} draft */
export const nameField = (draft) =>
  textField(t("gm.name"), ...bind(draft, "name"), { autofocus: true, required: true, maxlength: 80 });

/** @param {[string, { name: string }][]} things */
export const asOptions = (things) => things.map(([id, { name }]) => ({ id, label: name }));

export const nobody = () => ({ id: "", label: t("gm.nobody") });

/** A button that asks for files. @param {string} label @param {(files: File[]) => unknown} take @param {{ accept?: string, multiple?: boolean }} [props] */
export function fileButton(label, take, props = {}) {
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    const files = [...(target.files ?? [])];
    target.value = "";
    return files.length && take(files);
  };
  return h("label.button", null, icon("upload"), label, h("input.sr-only", { type: "file", onchange, ...props }));
}

/** Makes an element take dropped files. The whole page already accepts the drag. @param {(files: File[]) => unknown} take */
export const dropProps = (take) => ({
  ondrop(/** @type {DragEvent} */ event) {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    return take([...event.dataTransfer.files]);
  },
});

/** @param {string} title @param {string} about @param {Child} [actions] */
export const pageHead = (title, about, actions) =>
  h(
    "div.page-head",
    null,
    h("div.page-title", null, h("h2", null, title), h("p.muted", null, about)),
    actions && h("div.row.wrap", null, actions),
  );

/** @param {string} symbol @param {string} title @param {...Child} children */
export const box = (symbol, title, ...children) =>
  h("section.card.stack.box", { key: title }, h("h3.row", null, icon(symbol), title), children);

/** @param {...Child} items */
export const steps = (...items) =>
  h(
    "ol.steps",
    null,
    items.map((item) => h("li", null, h("div.stack.tight.grow", null, item))),
  );

/** Stands for a resource that has not come. @param {{ failure?: string }} resource */
export const pending = ({ failure }) =>
  failure ? h("p.banner.tone-bad", { role: "alert" }, icon("warning"), failure) : h("p.muted", null, t("gm.loading"));

/** @param {"secret" | "veiled"} visibility */
export const secrecyBadge = (visibility) =>
  h(
    "span.badge.tone-mixed",
    null,
    icon(visibility === "secret" ? "lock" : "eye-off"),
    t(`gm.visibility.${visibility}`),
  );
