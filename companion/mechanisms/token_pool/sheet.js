// The pool on the phone, and spending from it before a move.
import { t } from "../../shared/i18n.js";
import { captioned, h, rowCard, stepper } from "../../ui/kit/index.js";

/** @type {SheetModule<"token_pool">} */
export default (app, { name, max }) => {
  const left = () => app.state.table.tokens ?? 0;
  return {
    tableSection: () => rowCard(h("div.line", captioned(name, t("ui.tokens.about")), h("b", `${left()}/${max}`))),
    moveFields({ move, terms }) {
      if (!move.form.tokens) return null;
      const most = Math.min(move.form.tokens, left());
      // Somebody else may spend them while this form is open.
      if (terms.tokens) terms.tokens = Math.min(terms.tokens, most);
      const range = { min: 0, max: most, hint: t("ui.tokens.left", { left: left() }) };
      return stepper(name, terms.tokens ?? 0, (tokens) => (terms.tokens = tokens), range);
    },
  };
};
