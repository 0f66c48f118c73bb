// The player's page.
import { t } from "../shared/i18n.js";
import { App } from "../ui/app.js";
import { openTray } from "../ui/dice/tray.js";
import { button, closeDialogs, dismissNews, h, redraw } from "../ui/kit/index.js";
import { logAndChat } from "../ui/log/log.js";
import { moveList } from "../ui/moves/list.js";
import { rulesBrowser } from "../ui/rules/browser.js";
import { sheet } from "../ui/sheet/sheet.js";
import { playing } from "../ui/table/people.js";
import { keepAlerts } from "./alerts.js";
import { dock } from "./dock.js";
import { keptNotes } from "./handouts.js";
import { header, noteStatus } from "./header.js";
import { doorstep, lobby } from "./lobby.js";
import { announce, announceNewMove, onFrame } from "./news.js";
import { printSection } from "./print.js";
import { takeSeat } from "./seat.js";
import { tableTab } from "./table.js";
import { tabBar } from "./tabs.js";

/** A laptop has room for the log beside the tabs. */
const wide = matchMedia("(min-width: 900px)");
/** @type {Map<string, number>} */
const scrolled = new Map();
let chosen = "table";
let unread = false;
/** @type {string[]} */
let held = [];

const currentTab = () => (wide.matches && chosen === "log" ? "table" : chosen);
const logInView = () => wide.matches || chosen === "log";

/** @param {string} tab */
function go(tab) {
  scrolled.set(currentTab(), document.querySelector(".page")?.scrollTop ?? 0);
  if (tab === currentTab()) document.querySelector(".page")?.scrollTo({ top: 0 });
  chosen = tab;
  unread &&= !logInView();
  if (logInView()) dismissNews();
}

/** @param {string} name @param {Child} content */
function page(name, content) {
  const hook = (/** @type {Element} */ element) => (element.scrollTop = scrolled.get(name) ?? 0);
  return h("main.page", { key: name, hook }, h("div.stack.column", content));
}

/** @param {App} app @param {string} me */
function content(app, me) {
  const tab = currentTab();
  if (tab === "log") return h("main.pane.log-pane", { key: tab }, logAndChat(app, me));
  if (tab === "sheet") return page(tab, [sheet(app, me), printSection(app, me)]);
  if (tab === "rules") return page(tab, rulesBrowser(app, { first: keptNotes(app) }));
  if (tab === "table") return page(tab, tableTab(app, me, go));
  return page(tab, [button(t("ui.tray"), () => openTray(app, me), { icon: "dice" }), moveList(app, me)]);
}

/** @param {App} app */
function view(app) {
  const seated = app.ready && app.status !== "refused";
  const me = seated ? playing(app) : undefined;
  if (seated) announceNewMove(app);
  if (!me) return h("div.shell", header(app, me), page("lobby", seated ? lobby(app) : doorstep(app)));
  return h(
    "div.shell.seated",
    header(app, me),
    content(app, me),
    wide.matches && h("aside.pane.log-pane", { "aria-label": t("player.tab.log") }, logAndChat(app, me)),
    dock(app, me),
    tabBar(currentTab(), go, { log: !wide.matches, unread }),
  );
}

/** @type {App} */
const app = new App({
  view,
  holdBack: true,
  findKey: takeSeat,
  onHeld: (frame) => announce(app, frame.entry),
  onAck(id) {
    const entry = app.truth?.log.find((entry) => entry.id === id);
    announce(app, entry);
  },
  onFrame(frame) {
    unread ||= !logInView() && frame.entry?.kind === "chat";
    onFrame(app, frame, logInView());
  },
  onSnapshot({ campaign, state }) {
    document.title = campaign?.name ?? "Companion";
    const lost = held.some((id) => !state?.you.characters.includes(id));
    if (lost) closeDialogs();
    held = state?.you.characters ?? [];
  },
  onStatus(status) {
    noteStatus(status);
    if (status === "refused") closeDialogs();
  },
});

keepAlerts();
wide.addEventListener("change", redraw);
app.start(/** @type {Element} */ (document.getElementById("app")));
