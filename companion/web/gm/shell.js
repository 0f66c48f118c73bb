// The frame around every page: the top bar, the banners and the way between pages.
/** @import { Props } from "../ui/kit/index.js" */
import { t } from "../shared/i18n.js";
import { empty, h, icon, smallButton } from "../ui/kit/index.js";
import { logAndChat } from "../ui/log/log.js";
import { progressSection } from "../ui/sheet/progress.js";
import { sharedCards } from "../ui/sheet/shared.js";
import { linkStatus } from "../ui/status.js";
import { airSwitch, covered, isOnAir } from "./air.js";
import { banners } from "./banners.js";
import { gamesPage } from "./games/index.js";
import { pairingCode } from "./pairing.js";
import { inObs } from "./parts/dock.js";
import { edited } from "./parts/editing.js";
import { campaignsPage, openNewCampaign } from "./pages/campaigns.js";
import { handoutsPage } from "./pages/handouts.js";
import { notesPage } from "./pages/notes.js";
import { playersPage } from "./pages/players.js";
import { rulesPage } from "./pages/rules.js";
import { settingsPage } from "./pages/settings.js";
import { streamPage } from "./pages/stream.js";
import { threatsPage } from "./play/threats.js";
import { menuLayer, menuProps } from "./parts/menu.js";
import { showingStrip } from "./parts/showing.js";
import { PAGES, PANELS, go, isNarrow, place } from "./places.js";
import { clocksPanel } from "./play/clocks.js";
import { fightPanel } from "./play/fight.js";
import { gmMoves } from "./play/gm-moves.js";
import { npcsPanel } from "./play/npcs.js";
import { partyPanel } from "./play/party.js";
import { inbox } from "./play/prompts.js";
import { storyBar } from "./play/story.js";
import { openShortcuts } from "./shortcuts.js";
import { topBar } from "./top-bar.js";
import { welcome } from "./welcome.js";

/** @param {App} app */
const logPanel = (app) =>
  h("div.pane.log-panel", inbox(app), gmMoves(app), h("h2.sr-only", t("gm.nav.log")), logAndChat(app));

/** @type {Record<string, (app: App) => Child>} */
const VIEWS = {
  play: (app) => [
    h("div.stack.column", showingStrip(app), fightPanel(app), partyPanel(app)),
    h(
      "div.stack.column",
      sharedCards(app),
      progressSection(app),
      app.state.turns.round ? [npcsPanel(app), clocksPanel(app)] : [clocksPanel(app), npcsPanel(app)],
    ),
  ],
  party: (app) => [storyBar(app), showingStrip(app), fightPanel(app), partyPanel(app), sharedCards(app)],
  clocks: (app) => [progressSection(app), clocksPanel(app)],
  npcs: (app) => [fightPanel(app), npcsPanel(app)],
  log: logPanel,
  notes: notesPage,
  threats: threatsPage,
  rules: rulesPage,
  handouts: handoutsPage,
  players: playersPage,
  stream: streamPage,
  campaigns: campaignsPage,
  games: (app) => gamesPage(app, (game) => openNewCampaign(app, game)),
  settings: (app) => settingsPage(app, openShortcuts),
};

/** @param {App} app */
export function shell(app) {
  document.title = app.campaign ? `${app.campaign.name} · Companion` : "Companion";
  const at = place();
  if (app.status === "refused" || (app.truth && !app.isGm)) return lockedOut(app);
  if (!app.campaign && app.status !== "connecting" && at === "games") return gamesAlone(app);
  if (app.status === "online" && !app.campaign) return [welcome(app), menuLayer()];
  if (!app.ready) return lobby(app, "dice", t(app.status === "offline" ? "gm.notice.offline" : "gm.loading"));
  const beside = !isNarrow() && ["play", "notes", "rules"].includes(at);
  const page = h(`div.stack.page.page-${at}`, { key: at }, VIEWS[at](app));
  const work = h("div.work", page, beside && h("div.side", { key: "side" }, logPanel(app)));
  return h(
    "div.console",
    { class: isOnAir() && "on-air" },
    topBar(app),
    navigation(app, at),
    h("main.pane.stage", banners(app), work, menuLayer()),
  );
}

/** A game can be made before any campaign is. @param {App} app */
function gamesAlone(app) {
  // An open game has a button of its own, which saves first.
  const back = (!edited() || covered()) && smallButton(t("games.to_start"), () => go("play"), { icon: "flag" });
  const bar = h("header.row.top-bar", h("h1.grow", "Companion"), back, airSwitch(app));
  const page = h("div.work", h("div.stack.page.page-games", VIEWS.games(app)));
  return h("div.console.alone", bar, h("main.pane.stage", banners(app), page, menuLayer()));
}

/** @param {App} app @param {string} symbol @param {string} text */
const lobby = (app, symbol, text) => h("main.lobby", h("h1", "Companion"), empty(symbol, text), linkStatus(app));

/** A dock is paired. A browser may be too, but more likely wants the GM's link. @param {App} app */
function lockedOut(app) {
  const code = app.status === "refused" && pairingCode(app);
  return h("main.lobby", h("h1", "Companion"), !(code && inObs()) && empty("lock", t("gm.refused")), code);
}

/** @param {App} app @param {string} at */
function navigation(app, at) {
  // The way to the games is through the rules and the campaigns; and to the threats, until there is one, the notes.
  const unused = ["games", !Object.keys(app.state.threats).length && "threats"];
  const pages = Object.entries(PAGES).filter(([name]) => name === at || !unused.includes(name));
  /** @param {string} name @param {string} symbol @param {Props} props */
  const tab = (name, symbol, props) => h("button.tab", props, icon(symbol), h("span", t(`gm.nav.${name}`)));
  const tabs = (isNarrow() ? Object.entries(PANELS) : pages).map(([name, symbol]) =>
    tab(name, symbol, { key: name, "aria-current": name === at && "page", onclick: () => go(name) }),
  );
  const others = () =>
    pages.slice(1).map(([name, icon]) => ({ label: t(`gm.nav.${name}`), icon, run: () => go(name) }));
  const more =
    isNarrow() && tab("more", "more", { "aria-current": at in PAGES && "page", ...menuProps("pages", others) });
  return h("nav.stack.tabs", { "aria-label": t("gm.nav.label") }, tabs, more);
}
