// The GM adds tokens and takes them away.
import { t } from "../../shared/i18n.js";
import { h, stepper } from "../../ui/kit/index.js";

/** @type {ConsoleModule<"token_pool">} */
export default (app, { name, max }) => ({
  partySection() {
    const left = app.state.table.tokens ?? 0;
    /** @param {number} next @param {number} [by] */
    const change = (next, by = next - left) => app.send({ type: "tokens.change", by }, { again: true });
    return h("div.card", stepper(name, left, change, { min: 0, max, hint: t("ui.tokens.about") }));
  },
});
