// The GM's clocks: ticking, revealing, ordering and putting away.
/** @import { Clock } from "../../shared/types.js" */
import { inOrder } from "../../shared/frames.js";
import { t } from "../../shared/i18n.js";
import { h, icon, iconButton } from "../../ui/kit/index.js";
import { clock as face } from "../../ui/table/vitals.js";
import { dragProps } from "../parts/dragging.js";
import { secrecyBadge } from "../parts/forms.js";
import { menuButton } from "../parts/menu.js";
import { openClockForm } from "./clock-form.js";
import { thingsPanel } from "./things.js";

/** @param {App} app */
export function clocksPanel(app) {
  const running = inOrder(app.state.clocks).filter(([, { archived }]) => !archived);
  const order = running.map(([id]) => id);
  const rows = running.map(([id, clock]) => clockRow(app, id, clock, order));
  return thingsPanel(app, "clock", { title: t("gm.nav.clocks"), icon: "clock", rows, add: () => openClockForm(app) });
}

/** @param {App} app @param {string} id @param {Clock} clock @param {string[]} order @param {Child} [below] */
export function clockRow(app, id, clock, order, below) {
  const { name, segments, filled, unequal, visibility, owner, stream, tags = [] } = clock;
  const full = filled !== undefined && filled >= segments;
  /** Two quick clicks are two ticks. @param {number} by @param {boolean} stopped */
  function step(by, stopped) {
    const [symbol, key] = by > 0 ? ["plus", "gm.clock.tick"] : ["minus", "gm.clock.untick"];
    const tick = () => !stopped && app.send({ type: "clock.tick", clock: id, by }, { again: true });
    return iconButton(symbol, t(key, { name }), tick, { "aria-disabled": stopped });
  }
  /** @param {string} clock @param {string | undefined} before */
  const move = (clock, before) => app.send({ type: "clock.move", clock, before });
  return h(
    "article.row.wrap.thing",
    {
      key: id,
      "aria-label": name,
      style: { "--fill": clock.colour },
      ...dragProps(id, order, move),
    },
    h("div.thing-face", face({ segments, filled, unequal })),
    h(
      "div.stack.thing-text",
      h("h3", h("button.name", { onclick: () => openClockForm(app, id) }, name)),
      h(
        "div.row.wrap.marks",
        h("strong", `${filled ?? "?"}/${segments}`),
        full && h("span.badge.tone-bad", t("gm.clock.full")),
        visibility !== "public" && secrecyBadge(visibility),
        stream === false && h("span.badge", t("gm.clock.off_stream")),
        owner && h("span.badge", icon("user"), app.say({ character: owner })),
        tags.map((tag) => h("span.muted", `#${tag}`)),
      ),
    ),
    h(
      "div.row.thing-actions",
      visibility !== "public" &&
        iconButton("eye", t("gm.reveal", { name }), () => app.send({ type: "clock.reveal", clock: id })),
      h("div.stepper", step(-1, filled === 0), step(1, full)),
      menuButton(`clock ${id}`, t("gm.more_for", { name }), () => choices(app, id, clock, order)),
    ),
    below,
  );
}

/** @param {App} app @param {string} clock @param {Clock} current @param {string[]} order */
function choices(app, clock, { visibility, stream }, order) {
  const at = order.indexOf(clock);
  const set = (/** @type {object} */ fields) => () => app.send({ type: "clock.set", clock, ...fields });
  const move = (/** @type {string | undefined} */ before) => () => app.send({ type: "clock.move", clock, before });
  return [
    { label: t("gm.edit"), icon: "edit", run: () => openClockForm(app, clock) },
    visibility !== "veiled" && { label: t("gm.clock.veil"), icon: "eye-off", run: set({ visibility: "veiled" }) },
    visibility !== "secret" && { label: t("gm.make_secret"), icon: "lock", run: set({ visibility: "secret" }) },
    { label: t(stream ? "gm.clock.take_off" : "gm.clock.put_on"), icon: "show", run: set({ stream: !stream }) },
    at > 0 && { label: t("gm.move_up"), icon: "up", run: move(order[at - 1]) },
    at < order.length - 1 && { label: t("gm.move_down"), icon: "down", run: move(order[at + 2]) },
    { label: t("gm.archive"), icon: "trash", run: set({ archived: true }) },
  ];
}
