// The game editor is loaded only for a GM who opens it.
import { el } from "../../shared/dom.js";
import { t } from "../../shared/i18n.js";
import { h, redraw, toast } from "../../ui/kit/index.js";
import { covered, coveredNote } from "../air.js";
import { SUFFIX, inPlay } from "../parts/editing.js";
import { pageHead, pending } from "../parts/forms.js";
import { call } from "../parts/server.js";

/** @type {typeof import("./page.js") | undefined} */
let loaded;
/** @type {Promise<typeof loaded> | undefined} */
let loading;
let failure = "";

function load() {
  const link = el("link", { rel: "stylesheet", href: "static/gm/games/games.css" });
  const styled = () => new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror })));
  return (loading ??= Promise.all([import("./page.js"), styled()])
    .then(([module]) => (loaded = module))
    // A browser never retries a module's address.
    .catch(() => void toast((failure = t("games.not_loaded")), { tone: "bad" }))
    .finally(redraw));
}

/** @param {App} app @param {string} [character] */
export async function writeMove(app, character) {
  const [module, id] = await Promise.all([load(), call("api/campaigns").then(inPlay)]);
  if (id) await module?.openQuickMove(app, id, character);
}

/** @param {File} file */
export const isSharedGame = ({ name }) => name.toLowerCase().includes(SUFFIX);

/** Gives the id of the last one. @param {File[]} files */
export async function receiveGames(files) {
  const games = files.filter(isSharedGame);
  return games.length ? (await load())?.receive(games) : undefined;
}

/**
 * A draft is as secret as the bestiary, so on air none of the page is drawn.
 * @param {App} app @param {(game: string) => unknown} play Starts a campaign.
 */
export function gamesPage(app, play) {
  if (covered()) return h("div.stack.game-shelf", pageHead(t("gm.nav.games"), t("games.covered")), coveredNote(app));
  if (!loaded) load();
  return loaded ? loaded.page(app, play) : pending({ failure });
}
