// What is carried, against the limit.
import { numeral } from "../../shared/i18n.js";
import { h } from "../../ui/kit/index.js";
import { meter } from "../../ui/table/vitals.js";

/** @type {SheetModule<"load">} */
export default (app, { name, equipped }) => ({
  load: {
    declared: equipped,
    row({ carried, limit }) {
      const reading = h("span.row.spread", h("b", name), " ", h("b", `${numeral(carried)}/${numeral(limit)}`));
      return h("div.stack.tight", { class: carried > limit && "harmful" }, reading, meter(carried, limit));
    },
  },
  alert: (alert) => alert === "load" && { tone: "mixed", icon: "bag", action: null },
});
