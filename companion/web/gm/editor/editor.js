// The overlay's editor in the GM's console.
/** @import { ById } from "../../shared/types.js" */
import { NUMBERS, THEMES, readLayout } from "../../overlay/layout.js";
import { numeral, t } from "../../shared/i18n.js";
import { bind, chips, languageOptions, segmented, select, stepper, toggle, worded } from "../../ui/kit/fields.js";
import { button, captioned, h, local, redraw, rowCard, section } from "../../ui/kit/index.js";
import { buttonRow } from "../parts/forms.js";
import { resource, signalOverlay } from "../parts/server.js";
import { change, changeWidget, save, set, storedLayout, widgetsOf } from "./draft.js";
import { linksSection } from "./links.js";
import { SHAPES, preview } from "./preview.js";
import { sampleFor } from "./sample.js";

const EVERY_DIE = "d4 + d6 + d8 + d10 + d12 + d20 + d100 + dF";
const TIMES = /** @type {const} */ (["delay_ms", "dice_ms", "card_ms", "title_ms", "page_ms", "watch_delay_ms"]);

/** @param {App} app @param {string} label @param {number} value @param {number[]} limits @param {(value: number) => void} onslide */
function slider(app, label, value, [, min, max], onslide) {
  const oninput = (/** @type {any} */ { target }) => onslide(Number(target.value));
  const input = h("input", { type: "range", min, max, step: 0.05, value, oninput, onchange: () => save(app) });
  const percent = h("span.muted", { "aria-hidden": true }, `${Math.round(value * 100)}%`);
  return h("label.line.editor-slider", captioned(label), input, percent);
}

/** @param {App} app @param {(typeof TIMES)[number]} name @param {number} ms */
function seconds(app, name, ms) {
  const [, least, most] = NUMBERS[name];
  const onchange = (/** @type {any} */ { target }) => {
    const typed = parseFloat(target.value.replace(",", "."));
    const next = Number.isNaN(typed) ? ms : Math.min(most, Math.max(least, Math.round(typed * 100) * 10));
    target.value = numeral(next / 1000);
    set(app, { [name]: next });
  };
  const value = numeral(ms / 1000);
  const input = h("input.input", { value, inputmode: "decimal", autocomplete: "off", onchange, onblur() {} });
  const hint = name.includes("delay") && t(`editor.${name}_hint`);
  const unit = h("span.muted", t("editor.seconds"));
  return h("label.line.editor-seconds", captioned(t(`editor.${name}`), hint), input, unit);
}

/** @param {App} app @param {{ widget: string }} choice */
function widgetSection(app, choice) {
  const layout = readLayout(storedLayout(app));
  const name = choice.widget;
  const { hidden, size, across, always } = layout.widgets[name];
  const put = (/** @type {ById<unknown> | null} */ fields) => (changeWidget(app, name, fields), save(app));
  const options = widgetsOf(app).map((id) => ({
    id,
    label: t(`editor.widget.${id}`),
    hint: layout.widgets[id].hidden && t("editor.off"),
  }));
  const [, min, max] = NUMBERS.feed_rows;
  return section(
    t("editor.widgets"),
    h(
      "div.card.stack",
      chips("", options, name, (id) => (choice.widget = id)),
      sampleFor(app, name) &&
        h("p.small.muted", t(name === "progress" ? "editor.sample_tracks_hint" : "editor.sample_hint")),
      toggle(t("editor.visible"), !hidden, (on) => put({ hidden: !on })),
      slider(app, t("editor.size"), size, NUMBERS.size, (value) => changeWidget(app, name, { size: value })),
      ["turns", "foes", "sheets", "progress", "party", "clocks"].includes(name) &&
        toggle(t("editor.across"), across, (on) => put({ across: on })),
      name === "foes" && toggle(t("editor.always"), always, (on) => put({ always: on })),
      name === "feed" &&
        stepper(t("editor.feed_rows"), layout.feed_rows, (rows) => set(app, { feed_rows: rows }), { min, max }),
      buttonRow(t("editor.reset"), () => put(null), { icon: "undo", small: true }),
    ),
  );
}

/** @param {App} app */
function lookSection(app) {
  const layout = readLayout(storedLayout(app));
  const themes = ["", ...THEMES].map((id) => ({ id, label: t(`editor.theme.${id || "auto"}`) }));
  const languages = [{ id: "", label: t("editor.language_auto") }, ...languageOptions];
  return section(
    t("editor.look"),
    h(
      "div.card.stack",
      chips(t("editor.theme"), themes, layout.theme, (theme) => set(app, { theme })),
      select(t("editor.language"), layout.language, languages, (language) => set(app, { language })),
      slider(app, t("editor.size_all"), layout.size, NUMBERS.size, (size) => change(app, { size })),
      toggle(t("editor.sound"), layout.sound, (sound) => set(app, { sound })),
      layout.sound &&
        slider(app, t("editor.volume"), layout.volume, NUMBERS.volume, (volume) => change(app, { volume })),
    ),
  );
}

/** @param {App} app */
export function overlayEditor(app) {
  const choice = local("editor", () => ({ shape: "16:9", backdrop: "dark", widget: "card", visits: 0 }));
  if (!widgetsOf(app).includes(choice.widget)) choice.widget = "card";
  const layout = readLayout(storedLayout(app));
  // Asked for again whenever the tab is opened, the connection returns or the keys may have changed.
  const links = resource("api/links", [choice.visits, app.status, app.campaign?.id, app.presence.overlay]).result;
  const shapes = Object.keys(SHAPES).map((id) => ({ id, label: id }));
  const backdrops = worded("editor.", ["dark", "bright"]);
  const stage = h(
    "div.card.stack",
    h(
      "div.row.wrap",
      button(t("editor.test"), () => signalOverlay(app, "test"), { icon: "dice", kind: "primary" }),
      button(t("editor.test_all"), () => signalOverlay(app, "test", EVERY_DIE)),
      button(t("editor.clear"), () => signalOverlay(app, "clear"), { icon: "close" }),
      button(t(layout.hold ? "editor.release" : "editor.hold"), () => set(app, { hold: !layout.hold }), {
        icon: layout.hold ? "eye" : "eye-off",
        kind: layout.hold ? "danger" : "",
      }),
    ),
    layout.hold && h("p.banner.tone-mixed", { role: "status" }, t("editor.held")),
    links && preview(app, choice, links.overlay.key),
    h(
      "div.row.wrap",
      h("p.small.muted.grow.roomy", { id: "editor-hint" }, t("editor.hint")),
      segmented("", shapes, ...bind(choice, "shape")),
      segmented("", backdrops, ...bind(choice, "backdrop")),
    ),
  );
  const timing = section(t("editor.timing"), rowCard(TIMES.map((name) => seconds(app, name, layout[name]))));
  const settings = h("div.stack", widgetSection(app, choice), lookSection(app), timing);
  return h(
    "div.editor",
    { key: "editor", hook: () => (choice.visits++, redraw()) },
    h("div.stack.editor-main", stage, links && linksSection(app, links)),
    settings,
  );
}
