// The GM's console, for a laptop and for an OBS dock.
/** @import { Campaign } from "../shared/types.js" */
import { language } from "../shared/i18n.js";
import { adoptLink } from "../shared/key.js";
import { store } from "../shared/storage.js";
import { App } from "../ui/app.js";
import { coverRefusal, startAir } from "./air.js";
import { keepNotice, resetNotices } from "./banners.js";
import { takeDropped } from "./pages/import.js";
import { tunnelChanged } from "./pages/remote.js";
import { followDock } from "./pairing.js";
import { noteProgress } from "./parts/jobs.js";
import { SOCKET, refetch } from "./parts/server.js";
import { shell } from "./shell.js";
import { listenForShortcuts } from "./shortcuts.js";

/** @type {Campaign | null} */
let known = null;

/** A console starts in its campaign's language, but stays as it is when the GM picks another for the overlay. @param {Campaign | null} campaign */
function keepLanguage(campaign) {
  if (known && known.id === campaign?.id && known.language !== campaign.language) store("language", language());
  known = campaign;
}

/** @type {App} */
const app = new App({
  view: shell,
  findKey: () => followDock(app),
  modules: ["sheet", "console"],
  hello: { socket: SOCKET },
  explain: coverRefusal,
  onSnapshot({ campaign }) {
    keepLanguage(campaign);
    resetNotices();
    refetch();
  },
  onSignal(signal) {
    if (signal.signal === "progress") noteProgress(signal);
    if (signal.signal === "notice") keepNotice(signal.code, signal.message);
    if (signal.signal === "notice" || signal.signal === "tunnel") refetch();
    if (signal.signal === "tunnel") tunnelChanged(app, signal.state);
  },
});

// A file that misses its drop zone would be opened in the console's place.
for (const name of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(name, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}
addEventListener("drop", ({ dataTransfer }) => dataTransfer && takeDropped(app, dataTransfer));
adoptLink();
startAir(app);
listenForShortcuts(app);
await app.start(/** @type {HTMLElement} */ (document.getElementById("console")));
