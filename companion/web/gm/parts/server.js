// Calls to the GM's HTTP routes, which redraw the page when they are answered.
import { newId } from "../../shared/connection.js";
import { request } from "../../shared/http.js";
import { language, t } from "../../shared/i18n.js";
import { redraw, toast } from "../../ui/kit/index.js";
import { leftToBrowser } from "./dock.js";
import { requestJob } from "./jobs.js";

/** Names this console's socket, so that it outlives a replacement of the keys. */
export const SOCKET = newId();

/** @type {Map<string, { asked?: string, result?: any, failure?: string }>} */
const resources = new Map();

/**
 * The result, or null after showing the refusal. With `job`, it shows its progress and can be cancelled.
 * @type {(path: string, options?: Parameters<typeof request>[1] & { job?: Parameters<typeof requestJob>[0] }) => Promise<any>}
 */
export async function call(path, options) {
  const answer = await (options?.job ? requestJob(options.job, path, options) : request(path, options));
  if (answer.type === "error" && answer.code !== "cancelled") toast(answer.message, { tone: "bad" });
  redraw();
  return answer.type === "result" ? answer.result : null;
}

/**
 * For use while drawing: what a GET gave last. It is asked for again when the language or `version` changes.
 * @param {string} path @param {unknown} [version] @returns {{ result?: any, failure?: string }}
 */
export function resource(path, version) {
  const known = resources.get(path) ?? {};
  const asked = `${language()} ${version}`;
  if (known.asked !== asked) {
    known.asked = asked;
    resources.set(path, known);
    request(path).then((answer) => {
      if (known.asked !== asked) return;
      if (answer.type === "result") known.result = answer.result;
      known.failure = answer.type === "error" ? answer.message : undefined;
      redraw();
    });
  }
  return known;
}

/** Has everything asked for again when it is next drawn. What is known shows meanwhile. */
export function refetch() {
  for (const known of resources.values()) known.asked = undefined;
  redraw();
}

/** A call that changes something. @type {typeof call} */
export async function change(path, options) {
  const result = await call(path, options);
  const known = resources.get(path);
  if (result && known && options?.method === "PUT") known.result = result;
  refetch();
  return result;
}

/** @param {Blob} blob @param {string} name */
export function saveFile(blob, name) {
  if (leftToBrowser()) return;
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A link cannot carry the key, so the file is fetched first. @param {string} path @param {string} name */
export async function download(path, name) {
  if (leftToBrowser()) return;
  const blob = await call(path, { as: "blob", job: "file" });
  if (blob) saveFile(blob, name);
}

/** Whether it could be sent. @param {App} app @param {"test" | "clear"} name @param {string} [formula] */
export function signalOverlay(app, name, formula) {
  const sent = app.connection.tell({ type: "signal", signal: `overlay.${name}`, formula });
  if (!sent) toast(t("ui.link.unreachable"), { tone: "bad" });
  return sent;
}
