// A console whose address holds no key: it shows a code for the GM to type, or a dock has sent it a ticket.
import { request } from "../shared/http.js";
import { t } from "../shared/i18n.js";
import { keepKey } from "../shared/key.js";
import { store } from "../shared/storage.js";
import { h, redraw } from "../ui/kit/index.js";
import { setOnAir } from "./air.js";

const ASK_MS = 1000;

/** With no ticket, or one that has expired, it gives a new one and its code. @param {string} ticket */
const askForKey = (ticket) => request("api/pairing", { method: "POST", key: ticket });

/** In a browser that a dock has opened: goes to the dock's page, and trades its ticket for the key. @param {App} app */
export async function followDock(app) {
  const asked = new URLSearchParams(location.search);
  const [ticket, page] = [asked.get("ticket"), asked.get("place")];
  if (page === null) return;
  history.replaceState(null, "", location.pathname);
  store("place", page);
  if (asked.get("air") === "1") setOnAir(app, true);
  const answer = ticket && (await askForKey(ticket));
  if (answer && answer.type === "result" && answer.result.key) keepKey(answer.result.key);
}

const pairing = { ticket: "", code: "", waiting: false };

/** @param {App} app */
async function waitForKey(app) {
  pairing.waiting = true;
  while (app.status === "refused") {
    const answer = await askForKey(pairing.ticket);
    const { key, ticket = pairing.ticket, code = "" } = answer.type === "result" ? answer.result : {};
    if (answer.type === "error" && answer.code === "pairing_from_afar") return;
    if (code !== pairing.code) redraw();
    Object.assign(pairing, { ticket, code });
    if (key) {
      keepKey(key);
      app.connection.reconnect();
    }
    await new Promise((resume) => setTimeout(resume, ASK_MS));
  }
  Object.assign(pairing, { code: "", waiting: false });
}

/** For a console that has no key. Nothing, where it cannot be paired. @param {App} app */
export function pairingCode(app) {
  if (!pairing.waiting) waitForKey(app);
  return (
    pairing.code &&
    h(
      "div.stack.centred.pairing",
      h("p", t("gm.dock.type_code", { page: t("gm.nav.stream"), tab: t("gm.stream.setup") })),
      h("output.pairing-code", { "aria-label": t("gm.dock.code") }, pairing.code.replace(/^.../, "$& ")),
    )
  );
}
