// Picking, previewing and printing handouts. The server makes each one; this shows it in a frame.
/** @import { ById, State } from "../../shared/types.js" */
import { inOrder } from "../../shared/frames.js";
import { language, t } from "../../shared/i18n.js";
import { store } from "../../shared/storage.js";
import { paper } from "../../ui/paper.js";
import { bind, chips, languageOptions, segmented, select, toggle, toggled } from "../../ui/kit/fields.js";
import { aside, button, empty, fold, h, redraw } from "../../ui/kit/index.js";
import { party } from "../../ui/table/people.js";
import { covered, coveredNote } from "../air.js";
import { pageHead, pending } from "../parts/forms.js";
import { Preview } from "../parts/preview.js";
import { download, resource } from "../parts/server.js";
import { go } from "../places.js";

/**
 * @typedef {{ id: string, name: string, gm?: boolean }} Item
 * @typedef {Item & { about: string, formats: string[], picks: string[], fills: boolean, gm_copy: boolean, gm_only: boolean, needs_campaign: boolean }} Kind
 */

const blank = () => ({ kind: "moves", only: /** @type {string[]} */ ([]), session: "", filled: true, gm: false });
/** `game` is empty for the one that is being played. */
const fresh = () => ({ ...blank(), style: "standard", lang: "", game: "" });
const choice = fresh();
/** The campaign that the choice was made in. @type {string | undefined} */
let chosenIn;
/** What another page asked for. @type {Partial<typeof choice> | null} */
let asked = null;
/** @type {{ address: string, preview: Preview } | undefined} */
let shown;
/** What can be printed. The last game's stands until the next one's arrives, so that the focus stays. @type {any} */
let listed;
let visits = 0;

/** The part of the table that a kind is made from. @type {ById<(state: State) => unknown>} */
const SOURCES = {
  character: (state) => state,
  shared: (state) => state,
  progress: (state) => state.progress,
  clocks: (state) => state.clocks,
  foes: (state) => state.npcs,
  threats: (state) => state,
  note: (state) => state.notes,
  recap: (state) => state,
};

/** @param {Partial<typeof choice>} wanted */
export function openHandout(wanted) {
  asked = { ...blank(), game: "", ...wanted };
  go("handouts");
}

/** Leaves no choice that was made in another campaign, or of a session that was taken back. @param {App} app */
function settleChoice({ campaign, state, pack }) {
  const needsGms = asked?.only?.some((id) => pack.tables[id]?.gm || pack.notes[id]?.gm);
  Object.assign(choice, chosenIn !== campaign?.id && fresh(), asked, needsGms && { gm: true });
  [chosenIn, asked] = [campaign?.id, null];
  if (Number(choice.session) > state.story.session) choice.session = "";
}

/** @param {Item[]} items */
const asOptions = (items) => items.map(({ id, name }) => ({ id, label: name }));

/** @param {ById<{ name: string, order: number, archived?: boolean }>} things */
const inPlay = (things) => inOrder(things).flatMap(([id, { name, archived }]) => (archived ? [] : { id, name }));

/** The lists to pick from. On air they name only what the stream may see. @param {App} app @param {any} contents @param {Kind} kind */
function listsOf(app, contents, kind) {
  if (kind.gm_only && covered()) return [];
  const gm = choice.gm && !covered();
  /** @param {Item[]} items */
  const open = (items) => items.filter((item) => gm || !item.gm);
  /** @type {ById<Item[]>} */
  const lists = {
    ...contents,
    tables: open(contents.tables),
    rules: open(contents.rules),
    npcs: choice.game ? [] : inPlay(app.state.npcs),
    threats: inPlay(app.state.threats),
    sheets: contents.sheets.length > 1 ? contents.sheets : [],
    progress: inOrder(app.state.progress).flatMap(([id, { name, closed }]) => (closed ? [] : { id, name })),
    characters: party(app).map(([id, { name }]) => ({ id, name })),
    clocks: inOrder(app.state.clocks)
      .filter(([, { archived, visibility, stream }]) => !archived && (gm || (visibility !== "secret" && stream)))
      .map(([id, { name }]) => ({ id, name })),
    notes: inOrder(app.state.notes)
      .filter(([, { archived }]) => !archived)
      .map(([id, { title }]) => ({ id, name: title })),
  };
  const names = kind.fills && !choice.filled ? [] : kind.picks;
  return names.map((name) => ({ name, items: lists[name] })).filter(({ items }) => items.length);
}

/** @param {App} app */
export function handoutsPage(app) {
  settleChoice(app);
  const version = `${visits} ${app.campaign?.id} ${app.campaign?.revision}`;
  const listing = resource(`api/handouts?${new URLSearchParams({ game: choice.game })}`, version);
  const contents = (listed = listing.result ?? listed);
  return h(
    "div.stack.fill",
    { hook: () => (visits++, redraw()) },
    contents ? picker(app, contents) : [pageHead(t("gm.nav.handouts"), t("gm.handouts.about")), pending(listing)],
  );
}

/** @param {App} app */
function gameField(app) {
  /** @type {(Item & { broken?: string })[]} */
  const games = resource("api/games", visits).result?.games ?? [];
  const others = games.filter(({ id, broken }) => id === choice.game || (id !== app.campaign?.game && !broken));
  const pick = (/** @type {string} */ game) => void Object.assign(choice, { game, only: [] });
  return select(t("gm.campaign.game"), choice.game, asOptions([{ id: "", name: app.pack.name }, ...others]), pick);
}

/** The kinds that there are. Another game has no campaign to fill them in from. @param {Kind[]} kinds */
const kindsOf = (kinds) =>
  choice.game
    ? kinds
        .filter((kind) => !kind.needs_campaign)
        .map((kind) => (kind.fills ? { ...kind, fills: false, gm_copy: false, picks: [] } : kind))
    : kinds;

/** @param {App} app @param {Kind} kind @param {string} path */
function follow(app, kind, path) {
  const address = JSON.stringify([path, app.campaign, visits]);
  const preview = shown?.address === address ? shown.preview : new Preview(path);
  preview.follow((!choice.game && app.truth && SOURCES[kind.id]?.(app.truth)) || address);
  return { address, preview };
}

/** @param {App} app @param {any} contents */
function picker(app, contents) {
  const kinds = kindsOf(contents.kinds);
  const kind = kinds.find(({ id }) => id === choice.kind) ?? kinds[0];
  const lists = listsOf(app, contents, kind);
  const only = choice.only.filter((id) => lists.some(({ items }) => items.some((item) => item.id === id)));
  const gm = kind.gm_copy && choice.gm && !covered();
  const session = kind.id === "recap" && choice.session;
  const query = new URLSearchParams({ lang: choice.lang || language(), paper: paper(), style: choice.style });
  if (choice.game) query.set("game", choice.game);
  if (only.length) query.set("only", only.join(","));
  if (session) query.set("session", session);
  if (kind.fills && !choice.filled) query.set("filled", "0");
  if (gm) query.set("gm", "1");
  const path = `api/handouts/${kind.id}?${query}`;
  const hidden = (kind.id === "note" || kind.gm_only) && covered();
  const lacking = (kind.id === "selection" && !only.length) || (kind.id === "note" && !lists.length);
  const before = shown?.preview;
  shown = hidden || lacking ? undefined : follow(app, kind, path);
  const preview = shown?.preview;
  if (before !== preview) before?.drop();
  const disabled = !preview?.page;
  const name = [
    choice.game || app.campaign?.name,
    kind.name,
    session,
    (gm || kind.gm_only) && t("gm.handouts.gm_copy"),
  ];
  /** @param {string} format */
  function save(format) {
    const run = () => download(`${path}&format=${format}`, `${name.filter(Boolean).join(" - ")}.${format}`);
    return button(format === "md" ? "Markdown" : format.toUpperCase(), run, { icon: "download", disabled });
  }
  const stage = () => {
    if (hidden) return coveredNote(app);
    if (!preview) return empty("print", t(kind.id === "note" ? "gm.handouts.no_notes" : "gm.handouts.pick_some"));
    return preview.view(kind.name);
  };
  return [
    pageHead(t("gm.nav.handouts"), t("gm.handouts.about"), [
      kind.formats.map(save),
      button(t("gm.handouts.print_or_pdf"), () => preview?.print(), { kind: "primary", icon: "print", disabled }),
    ]),
    h(
      "div.handout-desk",
      h(
        "div.card.stack.handout-options",
        gameField(app),
        chips(t("gm.handouts.kind"), asOptions(kinds), kind.id, (id) => Object.assign(choice, blank(), { kind: id })),
        aside(kind.about),
        options(app, contents, kind),
        lists.map(({ name, items }) => {
          const count = items.filter(({ id }) => only.includes(id)).length;
          const summary = `${t(`gm.handouts.list_${name}`)}: ${count || t(kind.id === "selection" ? "gm.handouts.none" : "gm.handouts.all")}`;
          const pick = (/** @type {string} */ id) => (choice.only = toggled(only, id));
          return fold(`${kind.id} ${name}`, summary, () => chips("", asOptions(items), only, pick), kind.id === "note");
        }),
      ),
      h("div.framed.handout-stage", stage()),
    ),
  ];
}

/** @param {App} app @param {any} contents @param {Kind} kind */
function options({ state }, contents, kind) {
  const numbers = Array.from({ length: state.story.session }, (_, place) => place + 1);
  const sessions = numbers.map((number) => ({ id: String(number), label: t("gm.story.session", { number }) }));
  const spans = [{ id: "", label: t("gm.handouts.whole") }, ...sessions];
  return [
    kind.id === "recap" && select(t("gm.handouts.covers"), choice.session, spans, (id) => (choice.session = id)),
    kind.fills && toggle(t("gm.handouts.filled"), ...bind(choice, "filled")),
    kind.gm_copy &&
      !covered() &&
      toggle(t("gm.handouts.gm_copy"), ...bind(choice, "gm"), t("gm.handouts.gm_copy_hint")),
    segmented(t("gm.handouts.paper"), asOptions(contents.papers), paper(), (id) => store("paper", id)),
    h(
      "div.pair",
      select(t("gm.handouts.style"), choice.style, asOptions(contents.styles), (id) => (choice.style = id)),
      select(t("gm.language"), choice.lang || language(), languageOptions, (id) => (choice.lang = id)),
    ),
  ];
}
