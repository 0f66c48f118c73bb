// Threats: each a secret front, with its dangers, clocks, cast and open questions on one page.
/** @import { Danger, Threat } from "../../shared/types.js" */
import { inOrder } from "../../shared/frames.js";
import { t } from "../../shared/i18n.js";
import { asOptions, chips, optionList, savedText } from "../../ui/kit/fields.js";
import { button, captioned, empty, h, icon, local, rowCard, section, smallButton } from "../../ui/kit/index.js";
import { covered, coveredNote } from "../air.js";
import { archive } from "../parts/archive.js";
import { pageHead } from "../parts/forms.js";
import { menuButton } from "../parts/menu.js";
import { openClockForm } from "./clock-form.js";
import { clockRow } from "./clocks.js";
import { aimField } from "./foe-actions.js";
import { npcRow } from "./npcs.js";
import { openHandout } from "../pages/handouts.js";
import { openThreatForm } from "./threat-form.js";

/** @param {App} app */
export function threatsPage(app) {
  const view = local("threat", () => ({ open: "" }));
  const running = inOrder(app.state.threats).filter(([, { archived }]) => !archived);
  const [id, threat] = running.find(([id]) => id === view.open) ?? running[0] ?? [];
  const create = () => openThreatForm(app, undefined, (made) => (view.open = made));
  const add = !covered() && button(t("gm.threat.add"), create, { kind: "primary", icon: "plus" });
  return [
    pageHead(t("gm.nav.threats"), t("gm.threat.about"), add),
    covered() ? coveredNote(app) : !threat && h("div.card.blank", empty("warning", t("gm.threat.empty"))),
    running.length > 1 && chips("", asOptions(running), id, (picked) => (view.open = picked)),
    threat && front(app, id, threat),
    archive(app, "threat"),
  ];
}

/** @param {App} app @param {string} id */
function clocks(app, id) {
  const own = inOrder(app.state.clocks).filter(([, { threat, archived }]) => threat === id && !archived);
  const order = own.map(([clock]) => clock);
  return own.map(([clock, current]) => {
    const { steps = [], filled = 0, segments } = current;
    const items = steps
      .slice(0, segments)
      .map((step, at) => step && h("li", { value: at + 1, class: at < filled && "reached" }, step));
    return clockRow(app, clock, current, order, steps.length > 0 && h("ol.small.threat-steps", items));
  });
}

/** Its portents are ticked in any order, and with the last comes its doom. @param {App} app @param {string} threat @param {Danger} it @param {number} danger */
function dangerRow(app, threat, { name, text, portents = [], doom }, danger) {
  const options = portents.map((portent, at) => ({ id: String(at), label: portent.text }));
  const passed = options.filter((_, at) => portents[at].done).map(({ id }) => id);
  const tick = (/** @type {string} */ at) =>
    app.send({ type: "threat.portent", threat, danger, portent: Number(at), done: !passed.includes(at) });
  const doomed = portents.length > 0 && passed.length === portents.length;
  const ending = captioned(t(doomed ? "log.doom" : "gm.threat.doom"), doom);
  return h(
    "div.stack.tight",
    h("div.written", captioned(name, text)),
    portents.length > 0 && optionList(t("gm.threat.portents"), options, passed, tick),
    (doom || doomed) && h(`div.banner.tone-${doomed ? "bad" : "neutral"}`, icon("skull"), ending),
  );
}

/** @param {App} app @param {string} id @param {Threat} threat */
function front(app, id, { name, text, dangers = [], questions = [], cast = [] }) {
  const set = (/** @type {object} */ fields) => app.send({ type: "threat.set", threat: id, ...fields });
  const edit = () => openThreatForm(app, id);
  const choices = () => [
    { label: t("gm.handouts.print"), icon: "print", run: () => openHandout({ kind: "threats", only: [id] }) },
    { label: t("gm.archive"), icon: "trash", run: () => set({ archived: true }) },
  ];
  /** @param {string} key @param {Child[]} rows @param {() => unknown} add */
  const part = (key, rows, add) => {
    const title = t(`gm.threat.${key}`);
    const more = smallButton(t("ui.add"), add, {
      kind: "quiet",
      icon: "plus",
      "aria-label": `${t("ui.add")}: ${title}`,
    });
    return section(title, rowCard(rows.length ? rows : h("p.muted", t("ui.none_yet"))), more);
  };
  const asked = questions.map(({ text, answer }, at) => {
    const save = (/** @type {string} */ typed) =>
      set({ questions: questions.map((it, place) => (place === at ? { text, answer: typed } : it)) });
    return h("div", savedText(text, answer, save, { maxlength: 200, placeholder: t("gm.threat.open") }));
  });
  const people = cast.flatMap((npc) =>
    app.state.npcs[npc]?.archived === false ? [npcRow(app, npc, app.state.npcs[npc])] : [],
  );
  return h(
    "article.stack",
    { key: id, "aria-label": name },
    h(
      "div.row",
      h("h3.grow.threat-name", name),
      smallButton(t("gm.edit"), edit, { icon: "edit" }),
      menuButton(`threat ${id}`, t("gm.more_for", { name }), choices),
    ),
    text && h("p.written", text),
    h(
      "div.threat-parts",
      h(
        "div.stack",
        part(
          "dangers",
          dangers.map((it, at) => dangerRow(app, id, it, at)),
          () => openThreatForm(app, id, undefined, "dangers"),
        ),
        part("questions", asked, () => openThreatForm(app, id, undefined, "questions")),
      ),
      h(
        "div.stack",
        part("clocks", clocks(app, id), () => openClockForm(app, undefined, id)),
        part("cast", people, edit),
        people.length > 0 && aimField(app),
      ),
    ),
  );
}
